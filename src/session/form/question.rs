//! One question of a form. Each answer carries what it does to the options.

use super::options::{Field, Options};

/// Finds one option among all of them.
pub type Place<T> = fn(&mut Options) -> &mut T;

pub struct Question {
    pub field: Field,
    pub label: &'static str,
    /// Kept under "More options".
    pub is_extra: bool,
    pub answer: Answer,
}

pub enum Answer {
    OneOf { choices: Vec<Choice>, chosen: usize },
    Typed { text: String, kind: Typing, hint: &'static str, place: Place<String> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Name,
    Text,
    Number,
    /// Never shown, and never remembered.
    Secret,
}

pub struct Choice {
    pub label: String,
    pub note: String,
    /// A figure to show beside it.
    pub detail: String,
    choose: Box<dyn Fn(&mut Options)>,
}

impl Choice {
    pub fn choose(&self, options: &mut Options) {
        (self.choose)(options);
    }
}

impl Question {
    /// The answer as it stands: the label of the choice, or the text.
    pub fn text(&self) -> &str {
        match &self.answer {
            Answer::OneOf { choices, chosen } => &choices[*chosen].label,
            Answer::Typed { text, .. } => text,
        }
    }

    /// The reverse of [`Self::text`]. A label that is no longer offered changes nothing.
    pub fn answer_with(&self, text: &str, options: &mut Options) {
        match &self.answer {
            Answer::OneOf { choices, .. } => {
                let choice = choices.iter().find(|choice| choice.label == text);
                choice.into_iter().for_each(|choice| choice.choose(options));
            }
            Answer::Typed { place, .. } => text.clone_into(place(options)),
        }
    }

    pub fn typing(&self) -> Option<Typing> {
        match self.answer {
            Answer::Typed { kind, .. } => Some(kind),
            Answer::OneOf { .. } => None,
        }
    }

    /// What the answer means, or what to type.
    pub fn note(&self) -> &str {
        match &self.answer {
            Answer::OneOf { choices, chosen } => &choices[*chosen].note,
            Answer::Typed { hint, .. } => hint,
        }
    }
}

/// Collects questions, with their answers as `options` has them.
pub(super) struct Asking {
    pub options: Options,
    pub questions: Vec<Question>,
    /// Whether the questions from here on are extras.
    pub is_extra: bool,
}

impl Asking {
    /// Each choice is a value, its label and a note. There is at least one.
    pub fn one_of<'a, T: Clone + PartialEq + 'static>(
        &mut self,
        field: Field,
        label: &'static str,
        place: Place<T>,
        choices: impl IntoIterator<Item = (T, &'a str, &'a str)>,
    ) {
        let (current, mut chosen) = (place(&mut self.options), 0);
        let choice = |(number, (value, label, note)): (usize, (T, &str, &str))| {
            if value == *current {
                chosen = number;
            }
            let choose = Box::new(move |options: &mut Options| *place(options) = value.clone());
            Choice { label: label.into(), note: note.into(), detail: String::new(), choose }
        };
        let choices = choices.into_iter().enumerate().map(choice).collect();
        self.add(field, label, Answer::OneOf { choices, chosen });
    }

    pub fn typed(
        &mut self,
        field: Field,
        label: &'static str,
        place: Place<String>,
        kind: Typing,
        hint: &'static str,
    ) {
        let text = place(&mut self.options).clone();
        self.add(field, label, Answer::Typed { text, kind, hint, place });
    }

    fn add(&mut self, field: Field, label: &'static str, answer: Answer) {
        self.questions.push(Question { field, label, is_extra: self.is_extra, answer });
    }
}
