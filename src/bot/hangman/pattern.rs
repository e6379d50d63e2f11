//! What a board shows of one word, or of a part of one.

use super::alphabet::{Code, Letters};
use crate::game::{Board, Slot};

/// A found letter, or `None` for a blank.
pub type Cell = Option<Code>;

#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    pub cells: &'a [Cell],
    /// The letters not yet guessed, which are all that a blank can hold.
    pub untried: Letters,
}

impl Pattern<'_> {
    /// Each way to cut the pattern into a front and a back, neither of them empty.
    pub fn cuts(self) -> impl Iterator<Item = (Self, Self)> {
        (1..self.cells.len()).map(move |at| {
            let (front, back) = self.cells.split_at(at);
            (Self { cells: front, ..self }, Self { cells: back, ..self })
        })
    }
}

pub fn untried(board: &Board) -> Letters {
    Letters::ALL.except(board.guessed().iter().copied().filter_map(Code::of).collect())
}

/// The board's words. Punctuation and letters outside `a` to `z` divide them as spaces do.
pub fn words(board: &Board) -> Vec<Vec<Cell>> {
    let cell = |slot: &Slot| match *slot {
        Slot::Hidden => Some(None),
        Slot::Found(letter) => Code::of(letter).map(Some),
        Slot::Given(_) => None,
    };
    let words = board.slots().split(|slot| cell(slot).is_none()).filter(|word| !word.is_empty());
    words.map(|word| word.iter().filter_map(cell).collect()).collect()
}
