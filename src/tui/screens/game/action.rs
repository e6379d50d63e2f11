//! The actions and places that only a game has. The rest of the app passes them on unread.

use crate::game::{Seat, Secret};

/// It comes to a screen as `Action::Game`, from a binding, a click or a dialog's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    /// Keeps a secret that looks like a typo.
    Insist,
    /// Asks for words to choose a secret from.
    Suggest,
    Clue,
    OfferToGiveUp,
    GiveUpWord,
    Concede(Seat),
    /// Ends a night or a run as it stands.
    End,
    OfferToJoinOrLeave,
    Join,
    Leave(usize),
    Copy,
    AnotherDay,
    ChallengeBack,
}

/// A screen other than the one where the game stands, for `Place::AroundGame`.
#[derive(Clone)]
pub enum GamePlace {
    /// How the match ended, before a night goes on to its table.
    Result,
    /// That table.
    NightTable,
    /// The finished word behind a summary.
    Word,
    /// Making one. The menu leads here too.
    Challenge,
    /// The code of a challenge that has just been made.
    Code(Secret),
}

/// An overlay, for `Popup::Game`.
#[derive(Clone)]
pub enum GamePopup {
    Review,
    Join,
}
