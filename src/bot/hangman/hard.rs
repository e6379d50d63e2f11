//! The hard level: the likeliest letter, unless another loses fewer known words.

use super::alphabet::{Code, Letters};
use super::lookahead::losses;
use super::outlook::Outlook;
use super::pattern::{self, Pattern};
use super::vocabulary::Vocabulary;
use crate::game::Board;

/// How many of the letters commonest among the known words are played out.
const SHORTLIST: usize = 8;
/// What a certain hit is worth, as a share of the known words that fit.
const WORTH_OF_A_HIT: f64 = 0.05;

/// A letter of the only known word that fits, if there is just one. Such boards are the commonest
/// of all, and weighing unseen words on them would triple the time for little gain.
pub fn spell_out(board: &Board, vocabulary: &Vocabulary) -> Option<Code> {
    let [cells] = &pattern::words(board)[..] else { return None };
    let pattern = Pattern { cells, untried: pattern::untried(board) };
    let [only] = vocabulary.candidates(pattern, board.wrong_words())[..] else { return None };
    only.letters.best_by(Code::popularity)
}

pub fn choose(outlook: Outlook, tries: u16) -> Option<Code> {
    let Outlook { untried, mut candidates, known, likely, .. } = outlook;
    let mut lost = |code| losses(&mut candidates, code, untried, tries.into());
    let likeliest = untried.best_by(|code| likely.chance(code))?;
    if lost(likeliest) == 0 {
        return Some(likeliest);
    }
    let commonest = untried.ranked_by(|code| known.chance(code)).take(SHORTLIST);
    let shortlist: Letters = commonest.chain([likeliest]).collect();
    shortlist
        .best_by(|code| WORTH_OF_A_HIT * known.total() * likely.chance(code) - lost(code) as f64)
}
