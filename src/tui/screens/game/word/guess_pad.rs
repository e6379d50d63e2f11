//! Turns keys into guesses, and turns slips away for free.

use crate::game::{Guess, Hangman};
use crate::tui::screens::prelude::*;

#[derive(Default)]
pub struct GuessPad {
    /// The whole-word field, while it is open.
    pub whole_word: Option<Input>,
    /// Why the last key did nothing.
    pub objection: Option<String>,
}

impl GuessPad {
    pub fn bindings(&self, word: &Hangman) -> Vec<Binding> {
        if self.whole_word.is_some() {
            let guess = keys::enter(|| t!("do-guess"));
            return vec![guess, keys::TEXT, keys::F1_HELP, keys::TO_LETTERS];
        }
        let clue = if word.has_clue_to_buy() { keys::BUY_CLUE } else { keys::BUY_CLUE.minor() };
        vec![keys::GUESS, keys::WHOLE_WORD, clue, keys::GIVE_UP, keys::HELP, keys::MENU]
    }

    /// The guess that an action comes to, if any.
    pub fn update(&mut self, action: Action, word: &Hangman) -> Option<Guess> {
        let read = self.read(action, word);
        self.objection = read.as_ref().err().cloned();
        read.ok()?
    }

    fn read(&mut self, action: Action, word: &Hangman) -> Result<Option<Guess>, String> {
        let unless_slip = |guess, typed: &str| match word.slip(&guess, typed) {
            Some(slip) => Err(wording::slip(slip)),
            None => Ok(Some(guess)),
        };
        match (action, &mut self.whole_word) {
            (Action::Switch, field) => *field = field.is_none().then(Input::default),
            (Action::Confirm, Some(input)) => {
                let attempt = word.read_word(input.value()).map_err(wording::secret_error)?;
                return unless_slip(Guess::Word(attempt), input.value());
            }
            (_, Some(input)) => action.edit(input),
            (Action::Clue, _) if word.shown_clue().is_some() => {
                return Err(t!("outcome-clue"));
            }
            (Action::Clue, _) => return Ok(Some(Guess::Clue)),
            (Action::Type(key), _) => {
                let typed = key.to_string();
                let letter = word.read_letter(&typed).map_err(|_| t!("board-letters-only"))?;
                return unless_slip(Guess::Letter(letter), &typed);
            }
            _ => {}
        }
        Ok(None)
    }
}
