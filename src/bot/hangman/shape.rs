//! What a board shows of one word, or of a part of one.

use super::keys::{Code, Keys, Letters};
use super::spelling::Spelling;
use crate::game::{Board, Slot};

/// A found letter, or `None` for a blank.
pub type Cell = Option<Code>;

#[derive(Clone, Copy)]
pub struct Shape<'a> {
    pub cells: &'a [Cell],
    /// The letters not yet guessed, which are all that a blank can hold.
    pub untried: Letters,
}

impl Shape<'_> {
    /// Whether a spelling of the same length would show as this.
    pub fn fits(self, spelling: Spelling) -> bool {
        let mut places = spelling.codes().zip(self.cells);
        places.all(|(code, cell)| cell.map_or(self.untried.contains(code), |found| found == code))
    }

    /// Each way to cut the shape into a front and a back, neither of them empty.
    pub fn cuts(self) -> impl Iterator<Item = (Self, Self)> {
        (1..self.cells.len()).map(move |at| {
            let (front, back) = self.cells.split_at(at);
            (Self { cells: front, ..self }, Self { cells: back, ..self })
        })
    }
}

/// The board's words. Punctuation and letters without a key divide them as spaces do.
pub fn words(board: &Board, keys: &Keys) -> Vec<Vec<Cell>> {
    let cell = |slot: &Slot| match *slot {
        Slot::Hidden => Some(None),
        Slot::Found(letter) => keys.code(letter.lower()).map(Some),
        Slot::Given(_) => None,
    };
    let words = board.slots().split(|slot| cell(slot).is_none()).filter(|word| !word.is_empty());
    words.map(|word| word.iter().filter_map(cell).collect()).collect()
}
