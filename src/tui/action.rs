//! What a key, a click or a dialog's answer means to a screen.

use tui_input::{Input, InputRequest};

use crate::game::{Seat, text::is_printable};
use crate::terminal::LONGEST_PASTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Confirm,
    Back,
    Help,
    Up,
    Down,
    Left,
    Right,
    /// A row or card, by its place.
    Choose(usize),
    /// One of a row's values, by its place.
    ChooseValue(usize),
    /// A guess, a pick, a shortcut or text.
    Type(char),
    Edit(InputRequest),
    /// Several lines have been pasted, and wait in the context.
    Paste,
    /// The other view of the same thing, such as a list's table.
    Switch,
    /// Ticks or unticks the selected row: a word of a list, or a player who is a child.
    Tick,
    /// The same, for the row in this place.
    TickRow(usize),
    Rename,
    Remove,
    /// A dialog's yes to the question that the screen has just asked.
    Agree,
    /// What the screen waits for may have come.
    Wake,
    /// A key or click that means nothing here. It only ends an animation and any notice.
    Skip,
    // Only a game has the rest.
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

impl Action {
    /// Moves a selection one step round a ring of `count`. Only an arrow moves it.
    pub fn step(self, place: usize, count: usize) -> usize {
        match self {
            Self::Up | Self::Left if count > 0 => (place + count - 1) % count,
            Self::Down | Self::Right if count > 0 => (place + 1) % count,
            _ => place,
        }
    }

    /// The place that it chooses in a numbered list. An arrow only moves the selection.
    pub fn choose(self, selected: &mut usize, count: usize) -> Option<usize> {
        *selected = self.step(*selected, count);
        match self {
            Self::Confirm => Some(*selected),
            Self::Choose(place) => Some(place),
            Self::Type(digit) => Some(digit.to_digit(10)?.checked_sub(1)? as usize),
            _ => None,
        }
    }

    /// Applies it to a line of text.
    pub fn edit(self, input: &mut Input) {
        input.handle(match self {
            Self::Type(_) if input.value().len() >= LONGEST_PASTE => return,
            Self::Type(c) if c.is_whitespace() => InputRequest::InsertChar(' '),
            Self::Type(c) if is_printable(c) => InputRequest::InsertChar(c),
            Self::Left => InputRequest::GoToPrevChar,
            Self::Right => InputRequest::GoToNextChar,
            Self::Edit(request) => request,
            _ => return,
        });
    }
}
