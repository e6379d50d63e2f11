//! Turns keys into guesses, in every Hangman game, and words what came of them.

use tui_input::Input;

use crate::game::{Guess, Hangman, Refusal, Status, Verdict};
use crate::tui::animation::Effect;
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::widgets::News;
use crate::wording::{self, t};

#[derive(Default)]
pub struct GuessPad {
    /// The whole-word field, while it is open.
    pub whole_word: Option<Input>,
    objection: Option<String>,
}

impl GuessPad {
    pub fn bindings(&self, word: &Hangman) -> Vec<Binding> {
        if self.whole_word.is_some() {
            let guess = keys::enter(|| t!("do-guess"));
            return vec![guess, keys::TEXT, keys::F1_HELP, keys::BACK_TO_LETTERS];
        }
        let clue = if word.has_clue_to_buy() { keys::CLUE } else { keys::CLUE.minor() };
        vec![keys::GUESS, keys::WHOLE_WORD, clue, keys::GIVE_UP, keys::HELP, keys::MENU]
    }

    /// The guess that an action comes to, if any.
    pub fn update(&mut self, action: Action, word: &Hangman) -> Option<Guess> {
        self.objection = None;
        match (action, &mut self.whole_word) {
            (Action::GiveUpWord, _) => return Some(Guess::GiveUp),
            (Action::WholeWord, field) => *field = field.is_none().then(Input::default),
            (Action::Confirm, Some(input)) => match word.read_word(input.value()) {
                Ok(attempt) => match word.word_slip(&attempt) {
                    Some(slip) => self.object(wording::word_slip(slip)),
                    None => {
                        self.whole_word = None;
                        return Some(Guess::Word(attempt));
                    }
                },
                Err(error) => self.object(wording::secret_error(error)),
            },
            (_, Some(input)) => keys::edit(input, action),
            (Action::Clue, None) if word.shown_clue().is_some() => self.object(t!("outcome-clue")),
            (Action::Clue, None) => return Some(Guess::Clue),
            (Action::Type(c), None) => match (word.slip(c), word.read_letter(&c.to_string())) {
                (Some(slip), _) => self.object(wording::slip(slip)),
                (None, Ok(letter)) => return Some(Guess::Letter(letter)),
                (None, Err(_)) => self.object(t!("board-letters-only")),
            },
            (_, None) => {}
        }
        None
    }

    fn object(&mut self, reason: String) {
        self.objection = Some(reason);
    }

    pub fn or_object<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|reason| self.object(wording::refusal(reason))).ok()
    }

    /// Why the last key did nothing, or else what the last guess did.
    pub fn news(&self, word: &Hangman) -> News {
        match &self.objection {
            Some(objection) => News::Notice(objection.clone()),
            None if self.whole_word.is_some() => News::Quiet(String::new()),
            None if word.turns().is_empty() => News::Quiet(t!("board-type-a-letter")),
            None => last_guess(word),
        }
    }
}

/// The clue once it is paid for, or the word is over.
pub fn clue(word: &Hangman) -> Option<&str> {
    if word.is_over() { word.clue() } else { word.shown_clue() }
}

/// What a word's latest guess did.
pub fn last_guess(word: &Hangman) -> News {
    let Some(turn) = word.turns().last() else { return News::Quiet(String::new()) };
    let outcome = wording::outcome_of(turn, word);
    match turn.verdict {
        Verdict::Hit | Verdict::RightWord => News::Good(outcome),
        Verdict::Clue { .. } => News::Notice(outcome),
        verdict if verdict.costs_a_try() => News::Bad(outcome),
        _ => News::Notice(outcome),
    }
}

/// The animation that follows a word's latest guess.
pub fn animation(word: &Hangman) -> Option<Command> {
    Some(Command::Animate(match (word.status(), word.turns().last()?.verdict) {
        (Status::Won, _) => Effect::Win,
        (_, Verdict::Hit) => Effect::Flip,
        (_, verdict) if verdict.costs_a_try() => Effect::Miss,
        _ => return None,
    }))
}
