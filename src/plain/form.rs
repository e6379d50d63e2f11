//! A game's options, asked one at a time.

use std::io;

use super::Plain;
use crate::game::text::printable;
use crate::matches::Setup;
use crate::session::form::{Answer, Form, Objection, Question};

impl Plain<'_> {
    pub(super) fn fill_in(&mut self, mut form: Form) -> io::Result<Setup> {
        self.io.say("An empty line keeps the answer in brackets.")?;
        // An answer can add or drop later questions, so the list is read afresh each time.
        for place in 0.. {
            let Some(question) = form.questions().nth(place).cloned() else { break };
            self.put(question, &mut form)?;
        }
        loop {
            let Objection(field, reason) = match form.finish() {
                Ok(setup) => return Ok(setup),
                Err(objection) => objection,
            };
            self.io.object(reason)?;
            let question = form.questions().find(|question| question.field == field).cloned();
            question.map_or(Ok(()), |question| self.put(question, &mut form))?;
        }
    }

    fn put(&mut self, question: Question, form: &mut Form) -> io::Result<()> {
        let Question { field, label, hint, .. } = question;
        match form.answer_mut(field) {
            Some(Answer::OneOf { choices, chosen }) => {
                let labels =
                    choices.iter().map(|choice| format!("{} - {}", choice.label, choice.note));
                *chosen = self.choose(label, &labels.collect::<Vec<_>>(), *chosen)?;
            }
            Some(Answer::Hidden(text)) => *text = self.io.ask(&format!("{label}: "), true)?,
            Some(Answer::Text(text) | Answer::Number(text)) => {
                let prompt = match printable(text) {
                    kept if kept.is_empty() => format!("{label} ({hint}): "),
                    kept => format!("{label} [{kept}]: "),
                };
                let line = self.io.ask(&prompt, false)?;
                if !line.trim().is_empty() {
                    *text = line;
                }
            }
            None => {}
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
