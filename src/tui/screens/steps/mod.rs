//! The steps of one word in a duel or a party, and what keys do in each.

mod draw;

use std::time::Duration;

use tui_input::Input;

use super::guess_pad::{self, GuessPad};
use super::secret_pad::SecretPad;
use crate::game::Guess;
use crate::matches::{Need, WordMatch};
use crate::tui::animation::Effect;
use crate::tui::command::{Command, Dialog};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Finding, Job};
use crate::tui::widgets::Icon;
use crate::wording::{self, t};
use crate::words::Entry;

/// How long the computer holds back each guess, so that it can be watched.
const COMPUTER_PACE: Duration = Duration::from_millis(1100);

pub enum WordStep {
    /// The match has not been asked yet, or its word has still to be dealt.
    Waiting,
    Secret(SecretPad),
    /// The setter has asked for a word, and the others must not see what is offered.
    LookAway,
    Choosing {
        words: Vec<Entry>,
        selected: usize,
    },
    HandOver,
    Clue {
        input: Input,
        objection: Option<String>,
    },
    Guessing(GuessPad),
    /// `decision` is its next guess, and how many words still fit.
    ComputerGuessing {
        decision: Option<(Guess, usize)>,
        is_hurried: bool,
    },
    WordOver,
    MatchOver,
}

/// Whether a person has set the word for other people, and may still think again.
fn is_fresh(game: &dyn WordMatch) -> bool {
    game.can_take_back() && game.view().choices().who.people().count() > 1
}

impl WordStep {
    /// Moves to whatever the match is waiting for.
    pub fn go_on(&mut self, game: &mut dyn WordMatch) -> Option<Command> {
        *self = match game.advance() {
            Need::Secret(_) => Self::Secret(SecretPad::default()),
            Need::Deal => return Some(Command::Deal),
            Need::Saving => return Command::save_then(Some(Command::Act(Action::GoOn))),
            _ if is_fresh(game) && !matches!(self, Self::HandOver) => Self::HandOver,
            Need::Guess(_) => Self::Guessing(GuessPad::default()),
            Need::Computer(_) => Self::ComputerGuessing { decision: None, is_hurried: false },
            Need::Ruling => Self::WordOver,
            Need::Nothing => Self::MatchOver,
        };
        matches!(self, Self::MatchOver).then_some(Command::Animate(Effect::Win))
    }

    fn after_guess(&mut self, game: &mut dyn WordMatch) -> Option<Command> {
        if game.word()?.is_over() {
            game.doubt_spelling();
            *self = Self::WordOver;
        } else {
            // In a party, the turn may have passed to or from the computer.
            self.go_on(game);
        }
        Command::save_then(guess_pad::animation(game.word()?))
    }

    fn after_move<E>(&mut self, made: Result<(), E>, game: &mut dyn WordMatch) -> Option<Command> {
        made.ok().and_then(|()| Command::save_then(self.go_on(game)))
    }

    /// Whether the next word is still to be set.
    pub fn is_setting(&self) -> bool {
        matches!(self, Self::Waiting | Self::Secret(_) | Self::LookAway | Self::Choosing { .. })
    }

    pub fn bindings(&self, game: &dyn WordMatch) -> Vec<Binding> {
        let own = match (self, game.word()) {
            (Self::Guessing(pad), Some(word)) => {
                let take_back = is_fresh(game).then_some(keys::TAKE_BACK.minor());
                return pad.bindings(word).into_iter().chain(take_back).collect();
            }
            (Self::Secret(pad), _) => {
                let mut bindings = pad.bindings();
                if game.has_suggestions() {
                    bindings.insert(2, keys::SUGGEST);
                }
                return [bindings, vec![keys::GIVE_UP.minor(), keys::F1_HELP, keys::MENU]].concat();
            }
            (Self::LookAway, _) => {
                return vec![keys::enter(|| t!("do-show")), keys::HELP, keys::BACK];
            }
            (Self::Choosing { .. }, _) => {
                let numbers = keys::letters("1-3", || t!("do-choose")).minor();
                return vec![keys::MOVE, keys::CHOOSE, numbers, keys::HELP, keys::BACK];
            }
            (Self::Clue { .. }, _) => {
                return vec![keys::DONE, keys::TEXT, keys::F1_HELP, keys::BACK];
            }
            (Self::HandOver, _) => {
                let clue = keys::CLUE.doing(|| t!("do-set-a-clue"));
                vec![keys::enter(|| t!("do-ready")), clue, keys::TAKE_BACK]
            }
            (Self::ComputerGuessing { .. }, _) => vec![keys::HURRY, keys::GIVE_UP.minor()],
            (Self::WordOver, _) if game.notes().awaits_ruling => {
                vec![keys::GO_ON, keys::MISSPELT, keys::REVIEW]
            }
            (Self::WordOver, _) => vec![keys::GO_ON, keys::REVIEW],
            (Self::MatchOver, _) => vec![keys::GO_ON],
            _ => vec![keys::GO_ON, keys::GIVE_UP.minor()],
        };
        [own, vec![keys::HELP, keys::MENU]].concat()
    }

    pub fn update(&mut self, action: Action, game: &mut dyn WordMatch) -> Option<Command> {
        match (&mut *self, action) {
            (Self::WordOver, Action::Confirm | Action::Back) if game.notes().awaits_ruling => {
                game.let_word_stand();
                return Command::save_then(Some(Command::Act(action)));
            }
            (Self::Clue { .. }, Action::Back) => *self = Self::HandOver,
            (Self::LookAway | Self::Choosing { .. }, Action::Back) | (_, Action::GoOn) => {
                return self.go_on(game);
            }
            (_, Action::Back) => return Some(Command::Menu),
            (_, Action::Concede(seat)) => return self.after_move(game.resign(seat.index()), game),
            // The guesser has the keyboard by now, and may have hit the key by accident.
            (Self::Guessing(_), Action::OfferToTakeBack) => {
                let (title, question) = (t!("retype-title"), t!("retype-question"));
                let dialog =
                    Dialog::cautious(title, Icon::Keyboard, question, t!("retype-decline"));
                let take_back = Command::Act(Action::TakeBack);
                return Some(Command::Ask(dialog.or(t!("retype-accept"), take_back)));
            }
            (_, Action::OfferToTakeBack | Action::TakeBack) => {
                return self.after_move(game.take_back_secret(), game);
            }
            (_, Action::OfferToCallMisspelt) => {
                let text = t!("misspelt-question", word = game.word()?.secret().written());
                let dialog = Dialog::cautious(
                    t!("misspelt-title"),
                    Icon::Book,
                    text,
                    t!("misspelt-decline"),
                );
                let call = Command::Act(Action::CallMisspelt);
                return Some(Command::Ask(dialog.or(t!("misspelt-accept"), call)));
            }
            (_, Action::CallMisspelt) => return self.after_move(game.call_misspelt(), game),
            (Self::Secret(_), Action::Suggest) => *self = Self::LookAway,
            (Self::Secret(pad), _) => {
                let secret = pad.update(action, game.language())?;
                return self.after_move(game.set_secret(secret), game);
            }
            (Self::LookAway, _) => {
                *self = Self::Choosing { words: game.suggestions(), selected: 0 }
            }
            (Self::Choosing { words, selected }, _) => {
                let chosen = keys::choose(selected, words.len(), action)?;
                let word = words.get(chosen)?.clone();
                return self.after_move(game.take_word(word), game);
            }
            (Self::HandOver, Action::Clue) => {
                let input = game.word()?.clue().unwrap_or_default().into();
                *self = Self::Clue { input, objection: None };
            }
            (Self::Clue { input, objection }, Action::Confirm) => {
                match game.set_clue(input.value()) {
                    Ok(()) => return Command::save_then(self.go_on(game)),
                    Err(error) => *objection = Some(wording::clue_error(error)),
                }
            }
            (Self::Clue { input, .. }, _) => keys::edit(input, action),
            (Self::Guessing(pad), _) => {
                let guess = pad.update(action, game.word()?)?;
                pad.or_object(game.guess(guess))?;
                return self.after_guess(game);
            }
            (Self::ComputerGuessing { decision, .. }, Action::TimeUp) => {
                game.guess(decision.take()?.0).ok()?;
                return self.after_guess(game);
            }
            (Self::ComputerGuessing { is_hurried, .. }, _) => *is_hurried = true,
            (Self::WordOver, Action::Review) => {
                return Some(Command::Review(Box::new(game.word()?.clone())));
            }
            (_, Action::Confirm) => return self.go_on(game),
            _ => {}
        }
        None
    }

    pub fn job(&self, game: &dyn WordMatch) -> Option<Job> {
        let Self::ComputerGuessing { decision: None, .. } = self else { return None };
        let turn = game.computer_turn()?;
        Some(Box::new(|| {
            let (guess, fitting) = turn.answer();
            Finding::Guess(guess, fitting)
        }))
    }

    pub fn receive(&mut self, finding: Finding, game: &mut dyn WordMatch) {
        match (self, finding) {
            (Self::ComputerGuessing { decision, .. }, Finding::Guess(guess, fitting)) => {
                *decision = Some((guess, fitting));
            }
            // It is refused only if no word is due, and then none is wanted.
            (_, Finding::Word(entry)) => drop(game.take_word(entry)),
            _ => {}
        }
    }

    pub fn pause(&self) -> Option<Duration> {
        let Self::ComputerGuessing { decision: Some(_), is_hurried } = self else { return None };
        Some(if *is_hurried { Duration::ZERO } else { COMPUTER_PACE })
    }
}
