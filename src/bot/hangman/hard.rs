//! The hard level: the likeliest letter, unless another loses fewer known words.

use super::alphabet::{Code, Letters};
use super::lookahead::losses;
use super::outlook::Outlook;

/// How many of the letters commonest among the known words are played out.
const SHORTLIST: usize = 8;
/// What a certain hit is worth, as a share of the known words that fit.
const WORTH_OF_A_HIT: f64 = 0.05;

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
