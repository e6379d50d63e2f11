//! The hard level: the likeliest letter, unless another loses fewer known words.

use super::keys::{Code, LETTERS, Letters};
use super::lexicon::Word;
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

/// The weight of the words that are lost by guessing `code`, and the commonest letter ever after.
fn losses(words: &mut [Word], code: Code, untried: Letters, tries: usize) -> f64 {
    let untried = untried.except(code.into());
    words.sort_by_key(|word| word.spelling.places(code));
    let outcomes = words.chunk_by_mut(|a, b| a.spelling.places(code) == b.spelling.places(code));
    let lost = outcomes.map(|alike| {
        let missed = !alike.iter().any(|word| word.letters.contains(code));
        greedy_losses(alike, untried, tries.saturating_sub(usize::from(missed)))
    });
    lost.sum()
}

fn greedy_losses(words: &mut [Word], untried: Letters, tries: usize) -> f64 {
    if tries == 0 {
        return words.iter().map(|word| f64::from(word.weight)).sum();
    }
    // Every miss rules out a word and a letter.
    if words.len().min(untried.len()) <= tries {
        return 0.0;
    }
    let mut counts = [0.0; LETTERS];
    for word in &*words {
        word.letters.iter().for_each(|code| counts[code.index()] += word.weight);
    }
    let commonest = untried.best_by(|code| counts[code.index()]);
    commonest.map_or(0.0, |code| losses(words, code, untried, tries))
}
