//! How hard a word is to guess, judged against its own list, so any language works.

use std::collections::HashMap;

use crate::game::{Letter, Level};

/// Splits the words into thirds by [`hardness`], and gives the level of each in order.
pub fn levels<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Vec<Level> {
    let ranks = ranks(words.clone());
    let mut order: Vec<_> = words.map(|word| hardness(word, &ranks)).zip(0..).collect();
    order.sort_unstable();
    let mut levels = vec![Level::Easy; order.len()];
    for (place, &(_, index)) in order.iter().enumerate() {
        levels[index] = Level::ALL[(2 * place + 1) * 3 / (2 * order.len())];
    }
    levels
}

/// Each letter's place in the list's order of frequency.
fn ranks<'a>(words: impl Iterator<Item = &'a str>) -> HashMap<Letter, usize> {
    let mut counts = HashMap::<Letter, u64>::new();
    for letter in words.flat_map(str::chars).filter_map(Letter::new) {
        *counts.entry(letter).or_default() += 1;
    }
    let mut letters: Vec<_> = counts.into_iter().collect();
    letters.sort_unstable_by_key(|&(letter, count)| (std::cmp::Reverse(count), letter));
    letters.into_iter().map(|(letter, _)| letter).zip(0..).collect()
}

/// The misses, in hundredths, made before an average place of the word is filled by someone who
/// tries the commonest letters first.
fn hardness(word: &str, ranks: &HashMap<Letter, usize>) -> usize {
    let letters = word.chars().filter_map(Letter::new);
    let mut places: Vec<_> = letters.filter_map(|letter| ranks.get(&letter)).collect();
    places.sort_unstable();
    let by_letter = places.chunk_by(|a, b| a == b).enumerate();
    let misses: usize = by_letter.map(|(hits, same)| (same[0] - hits) * same.len()).sum();
    misses * 100 / places.len().max(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Pack;

    #[test]
    fn rare_letters_make_a_word_hard_whatever_its_length() {
        let words: Vec<_> = Pack::words_in(Default::default())
            .chain(["tea", "buzzword", "entertainer", "fox"])
            .collect();
        let levels = levels(words.iter().copied());
        assert!(levels.ends_with(&[Level::Easy, Level::Hard, Level::Easy, Level::Hard]));
    }
}
