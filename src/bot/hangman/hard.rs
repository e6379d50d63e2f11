//! The hard level: the likeliest letter, unless another loses fewer known words.

use super::keys::{Code, Letters};
use super::lookahead::losses;
use super::outlook::Outlook;

/// With more known words than this, playing them out takes long and changes nothing.
const MOST_PLAYED_OUT: usize = 1000;
/// How many of the letters commonest among the known words are played out.
const SHORTLIST: usize = 8;
/// What a certain hit is worth, as a share of all that fits.
const WORTH_OF_A_HIT: f64 = 0.05;

pub fn choose(outlook: Outlook, tries: u16) -> Option<Code> {
    let Outlook { untried, mut candidates, known, likely, .. } = outlook;
    let likeliest = untried.best_by(|code| likely.chance(code))?;
    if candidates.len() > MOST_PLAYED_OUT {
        return Some(likeliest);
    }
    let mut lost = |code| losses(&mut candidates, code, untried, tries.into());
    if lost(likeliest) == 0.0 {
        return Some(likeliest);
    }
    let commonest = untried.ranked_by(|code| known.chance(code)).take(SHORTLIST);
    let shortlist: Letters = commonest.chain([likeliest]).collect();
    shortlist.best_by(|code| WORTH_OF_A_HIT * likely.total() * likely.chance(code) - lost(code))
}
