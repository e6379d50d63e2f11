//! What the player should be told, though play goes on. None of it names a word.

use crate::game::Language;
use crate::store::{Repair, StoreError};

#[derive(Debug)]
pub enum Notice {
    NotSaving(StoreError),
    SavingAgain,
    Repaired(Repair),
    /// A saved game could not be taken up.
    Unopened(StoreError),
    /// Another window had moved first, and the game in play is now as it stands there.
    Overtaken,
    // The game in play no longer counts, for one of two causes.
    Discarded,
    Unstorable(StoreError),
    /// This many finished matches gave way to another window's.
    ResultsLost(usize),
    // What was still unsaved when the program ended.
    MovesLost(StoreError),
    ChangesLost(StoreError),
    // A saved game's list is gone, so a run ends and any other game deals from the packs.
    ListGone,
    PacksInstead,
    /// A party needs more words than its list has, which is this many.
    FewWords(usize),
    UnknownLanguage(Language),
    ComputerCannotPlay(Language),
    /// A flag has changed the daily word's rules.
    DailyIsPractice,
}
