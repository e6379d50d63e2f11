//! What the player should be told, though play goes on.

use crate::game::{Language, NightGames};
use crate::lists::Reading;
use crate::matches::{Game, Plan};
use crate::store::{Repair, StoreError};
use crate::words::dictionary;

#[derive(Debug)]
pub enum Notice {
    NotSaving(StoreError),
    SavingAgain,
    Repaired(Repair),
    /// A saved game could not be taken up.
    Unopened(StoreError),
    // The current game no longer counts, for one of three causes.
    EndedElsewhere,
    Discarded,
    Unstorable(StoreError),
    /// This many finished matches gave way to another window's.
    ResultsLost(usize),
    // What was still unsaved when the program ended.
    MovesLost(StoreError),
    ChangesLost(StoreError),
    /// How a list was read, which may not be what was meant. Its entries are in play, and not here.
    Unsure(Box<Reading>),
    /// A series ends early, since its list can no longer be read.
    ListGone,
    /// A party needs more words than its list has, which is this many.
    FewWords(usize),
    UnknownLanguage(Language),
    ComputerCannotPlay(Language),
}

impl Notice {
    /// What is worth knowing before this game begins.
    pub fn before(Plan { choices, game }: &Plan) -> Option<Self> {
        let language = choices.words.language;
        let has_words = match game {
            Game::Rpslk(_) => false,
            Game::Night(options) => options.games != NightGames::Rpslk,
            _ => true,
        };
        let computer_guesses = choices.who.computer().is_some() && has_words;
        if !language.is_known() {
            return Some(Self::UnknownLanguage(language));
        }
        (computer_guesses && !dictionary::knows(language))
            .then_some(Self::ComputerCannotPlay(language))
    }
}
