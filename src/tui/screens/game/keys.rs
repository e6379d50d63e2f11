//! The rest of the table of key bindings: those that only a game has.

use super::action::GameAction as G;
use crate::terminal::Key::{self, Char, Ctrl};
use crate::tui::action::Action::{self, Game};
pub use crate::tui::keys::*;
use crate::wording::t;

pub const INSIST: Binding = bind(|| t!("do-use-it"), &[(Ctrl('y'), Game(G::Insist))]);
pub const SUGGEST: Binding = bind(|| t!("do-suggest"), &[(Ctrl('n'), Game(G::Suggest))]);
pub const TO_CLUE: Binding =
    bind(|| t!("do-set-a-clue"), &[(Key::Down, Game(G::Clue)), (Key::Up, Game(G::Clue))]);
pub const TO_SECRET: Binding =
    bind(|| t!("do-retype"), &[(Key::Esc, Game(G::Clue)), (Key::Up, Game(G::Clue))]);
pub const WHOLE_WORD: Binding = tab(|| t!("do-whole-word"));
pub const TO_LETTERS: Binding =
    bind(|| t!("do-letters"), &[(Key::Esc, Action::Switch), (Key::Tab, Action::Switch)]);
pub const BUY_CLUE: Binding = bind(|| t!("do-buy-clue"), &[(Char('!'), Game(G::Clue))]);
pub const HURRY: Binding =
    bind(|| t!("do-hurry"), &[(Char(' '), Action::Confirm), (Key::Enter, Action::Confirm)]);
pub const REVIEW: Binding = tab(|| t!("do-review"));
pub const GIVE_UP: Binding = bind(|| t!("do-give-up"), &[(Ctrl('g'), Game(G::OfferToGiveUp))]);
pub const JOIN_OR_LEAVE: Binding =
    bind(|| t!("do-reseat"), &[(Ctrl('p'), Game(G::OfferToJoinOrLeave))]);
pub const COPY: Binding = bind(|| t!("do-copy"), &[(Char('c'), Game(G::Copy))]);
pub const ANOTHER_DAY: Binding = bind(|| t!("do-another-day"), &[(Char('d'), Game(G::AnotherDay))]);
pub const CHALLENGE_BACK: Binding =
    bind(|| t!("do-challenge-back"), &[(Char('r'), Game(G::ChallengeBack))]);
