//! The hard level's answers to boards that come up in word after word.

use std::collections::HashMap;
use std::sync::Mutex;

use super::Decision;
use crate::game::Board;

/// A board that fewer known words fit seldom comes up again, and is quick to work out.
const WORTH_KEEPING: usize = 2;
/// Room for every such board of the dictionary, and a bound on memory for endless input.
const CAPACITY: usize = 50_000;

/// It only saves time: an answer is the same whether or not it was kept.
#[derive(Default)]
pub struct Memo(Mutex<HashMap<Board, Decision>>);

impl Memo {
    pub fn recall(&self, board: &Board) -> Option<Decision> {
        self.0.lock().ok()?.get(board).cloned()
    }

    pub fn keep(&self, board: &Board, decision: &Decision) {
        if decision.fitting >= WORTH_KEEPING
            && let Ok(mut kept) = self.0.lock()
            && kept.len() < CAPACITY
        {
            kept.insert(board.clone(), decision.clone());
        }
    }
}
