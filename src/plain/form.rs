//! A game's options, asked one at a time.

use std::io;

use super::Plain;
use super::players::picked_name;
use crate::game::text::printable;
use crate::session::form::{
    Activity, Answer, Field, Form, Objection, Options, Plan, Question, Typing, Words,
};

/// Scripts answer "A game with options" line by line, so its questions and words stay as released.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialogue {
    Released,
    Full,
}

impl Dialogue {
    fn asks(self, question: &Question) -> bool {
        use Field::*;
        let is_released =
            matches!(
                question.field,
                Name(_) | Opponent | Coin | Repeats | Words | File | Word | Code | Date
            ) || matches!(question.field, Difficulty | Tries | Shifty | Length | Count | Gestures);
        self == Self::Full || is_released
    }

    /// How many of the choices are listed. The released list of words ends with the typed word,
    /// before the packs in other languages.
    fn offers(self, answer: &Answer) -> usize {
        let Answer::OneOf { choices, .. } = answer else { return 0 };
        let typed_word = choices.iter().position(|choice| {
            let mut options = Options::default();
            choice.choose(&mut options);
            options.words == Words::Word
        });
        typed_word.filter(|_| self == Self::Released).map_or(choices.len(), |last| last + 1)
    }

    fn word(self, field: Field, label: &str) -> &str {
        match (field, label) {
            _ if self == Self::Full => label,
            (Field::Coin, "Who starts") => "Coin",
            (Field::Coin, "Toss a coin") => "Toss it",
            (Field::Coin, "Player 1") => "Heads",
            (Field::Coin, "Player 2") => "Tails",
            (Field::Repeats, "A letter twice") => "Repeats",
            (Field::Repeats, "Costs a try") => "Cost a try",
            (Field::Repeats, "Is free") => "Free",
            (Field::Shifty, "The word") => "Setter",
            (Field::Shifty, "Stays the same") => "Honest",
            (Field::Shifty, "Dodges you") => "Shifty",
            (Field::Length, "How long") => "Match",
            (Field::Gestures, "Hands") => "Gestures",
            (Field::Gestures, "The classic three") => "Traditional",
            _ => label,
        }
    }
}

impl Plain<'_> {
    pub fn ask_form(&mut self, form: Form) -> io::Result<Plan> {
        self.fill_in(form, Dialogue::Full)
    }

    pub(super) fn fill_in(&mut self, mut form: Form, dialogue: Dialogue) -> io::Result<Plan> {
        self.io.say("An empty line keeps the answer in brackets.")?;
        if dialogue == Dialogue::Full {
            self.offer_names(&form.known)?;
        }
        if form.activity == Activity::Night {
            self.io.say("To leave a player out, type a hyphen.")?;
        }
        // An answer can add or drop later questions, so the list is read afresh each time.
        for place in 0.. {
            let Some(question) = form.questions().into_iter().nth(place) else { break };
            if dialogue.asks(&question) {
                self.put(&question, &mut form, dialogue)?;
            }
        }
        loop {
            let Objection(field, reason) = match form.plan() {
                Ok(plan) => return Ok(plan),
                Err(objection) => objection,
            };
            self.io.object(reason)?;
            form.question(field)
                .map_or(Ok(()), |question| self.put(&question, &mut form, dialogue))?;
        }
    }

    fn put(&mut self, question: &Question, form: &mut Form, dialogue: Dialogue) -> io::Result<()> {
        let label = dialogue.word(question.field, question.label);
        let line = match &question.answer {
            Answer::OneOf { choices, chosen } => {
                let labels =
                    choices[..dialogue.offers(&question.answer)].iter().map(
                        |choice| match dialogue.word(question.field, &choice.label) {
                            label if dialogue == Dialogue::Released || choice.detail.is_empty() => {
                                format!("{label} - {}", choice.note)
                            }
                            label => {
                                format!("{label} - {} ({} solved)", choice.note, choice.detail)
                            }
                        },
                    );
                choices[self.choose(label, &labels.collect::<Vec<_>>(), *chosen)?]
                    .choose(&mut form.options);
                return Ok(());
            }
            Answer::Typed { kind: Typing::Secret, .. } => {
                self.io.ask(&format!("{label}: "), true)?
            }
            Answer::Typed { text, hint, .. } => match printable(text) {
                kept if kept.is_empty() => self.io.ask(&format!("{label} ({hint}): "), false)?,
                kept => self.io.ask(&format!("{label} [{kept}]: "), false)?,
            },
        };
        let can_pick = dialogue == Dialogue::Full && question.typing() == Some(Typing::Name);
        match if can_pick { picked_name(&line, &form.known).to_owned() } else { line } {
            text if text.trim().is_empty() => {}
            // An empty line keeps a name, so leaving a player out needs a mark of its own.
            text if can_pick && text.trim() == "-" => question.answer_with("", &mut form.options),
            text => question.answer_with(&text, &mut form.options),
        }
        Ok(())
    }

    /// Lists numbered choices and returns the index of the one picked.
    pub(super) fn choose(
        &mut self,
        what: &str,
        choices: &[String],
        usual: usize,
    ) -> io::Result<usize> {
        for (number, choice) in (1..).zip(choices) {
            self.io.say(format_args!("{number}) {choice}"))?;
        }
        self.io.insist(&format!("{what} [{}]: ", usual + 1), false, |line| {
            match line.trim().parse() {
                _ if line.trim().is_empty() => Ok(usual),
                Ok(number) if (1..=choices.len()).contains(&number) => Ok(number - 1),
                _ => Err(format!("please enter a number from 1 to {}", choices.len())),
            }
        })
    }
}
