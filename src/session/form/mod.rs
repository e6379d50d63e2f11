//! The questions asked before a game, and the answers so far.
//!
//! The full-screen game shows a form all at once and plain mode asks it line by line.

mod answers;
mod questions;

pub use answers::{parse_throws, parse_tries};

use crate::game::Seat;
use crate::matches::{Kind, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name(Seat),
    Opponent,
    Coin,
    Repeats,
    Words,
    File,
    Word,
    Code,
    Date,
    Difficulty,
    Tries,
    Shifty,
    Length,
    Count,
    Gestures,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    pub note: String,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Text(String),
    /// Text that is never shown.
    Hidden(String),
    Number(String),
    OneOf {
        choices: Vec<Choice>,
        chosen: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Question {
    pub field: Field,
    pub label: &'static str,
    /// What to type; choices have notes of their own.
    pub hint: &'static str,
    pub answer: Answer,
}

/// An answer that will not do, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection(pub Field, pub String);

#[derive(Clone, Debug)]
pub struct Form {
    pub kind: Kind,
    questions: Vec<Question>,
    /// The lists among the choices of `Field::Words`, which come before `ONE_OFFS`.
    lists: Vec<Source>,
}

const ONE_OFFS: [(Field, &str, &str); 4] = [
    (Field::File, "A file", "Your own list, from anywhere"),
    (Field::Code, "A challenge", "A friend's word, sent as a code"),
    (Field::Date, "A daily word", "Today's, or another day's as practice"),
    (Field::Word, "A typed word", "Practice with a word that someone types"),
];

impl Form {
    /// The questions that the answers so far make relevant, in order.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(|question| match question.field {
            Field::Name(Seat::Two) => self.chosen(Field::Opponent) == 0,
            Field::Count => self.chosen(Field::Length) != 0,
            Field::File | Field::Code | Field::Date | Field::Word => {
                self.one_off() == Some(question.field)
            }
            Field::Difficulty | Field::Shifty => matches!(self.one_off(), None | Some(Field::File)),
            _ => true,
        })
    }

    pub fn answer_mut(&mut self, field: Field) -> Option<&mut Answer> {
        let question = self.questions.iter_mut().find(|question| question.field == field);
        question.map(|question| &mut question.answer)
    }

    fn answer(&self, field: Field) -> Option<&Answer> {
        let question = self.questions.iter().find(|question| question.field == field);
        question.map(|question| &question.answer)
    }

    fn chosen(&self, field: Field) -> usize {
        match self.answer(field) {
            Some(Answer::OneOf { chosen, .. }) => *chosen,
            _ => 0,
        }
    }

    /// The file, code, date or word that the choice of words calls for.
    pub fn one_off(&self) -> Option<Field> {
        let Answer::OneOf { chosen, .. } = self.answer(Field::Words)? else { return None };
        let place = chosen.checked_sub(self.lists.len())?;
        ONE_OFFS.get(place).map(|(field, ..)| *field)
    }
}
