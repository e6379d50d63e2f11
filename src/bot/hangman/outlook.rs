//! All that the guesser makes of one board.

use super::alphabet::Letters;
use super::lookahead::Candidate;
use super::pattern::{self, Cell, Pattern};
use super::unseen::Unseen;
use super::vocabulary::Vocabulary;
use super::weights::Weights;
use crate::game::Board;

/// How much the known words count together, beside about 1 for all unseen ones.
const KNOWN_WORDS: f64 = 0.3;
/// How much the words of known phrases count together, within a phrase.
const PHRASE_WORDS: f64 = 0.3;
/// How much each known phrase counts. It swamps the rest as soon as a few letters agree.
const KNOWN_PHRASE: f64 = 0.01;

pub struct Outlook {
    pub untried: Letters,
    /// The known words that fit, if the board is one word.
    pub candidates: Vec<Candidate>,
    /// The known words or phrases that fit the whole board, each counted once.
    pub known: Weights,
    /// Every spelling that fits, known or not, weighed by how likely it is.
    pub likely: Weights,
    /// As many as in `known`; for a new phrase, the known words that fit its unfinished ones.
    pub fitting: usize,
}

impl Outlook {
    pub fn new(board: &Board, vocabulary: &Vocabulary, unseen: &Unseen) -> Self {
        let untried = pattern::untried(board);
        let each_known = KNOWN_WORDS / vocabulary.words().len().max(1) as f64;
        let word = |cells: &[Cell]| {
            let pattern = Pattern { cells, untried };
            let candidates = vocabulary.candidates(pattern, board.wrong_words());
            let known: Weights = candidates.iter().map(|word| (word.letters, 1.0)).collect();
            let likely = unseen.weights(pattern).or(&known.times(each_known));
            Self { untried, fitting: candidates.len(), candidates, known, likely }
        };
        let (words, phrases) = (pattern::words(board), vocabulary.phrases(board));
        if let ([cells], []) = (&words[..], &phrases[..]) {
            return word(cells);
        }

        let mut word_by_word = Weights::from_iter([(Letters::default(), 1.0)]);
        let mut fitting_words = 0;
        for cells in &words {
            let Self { likely, fitting, .. } = word(cells);
            let usual = vocabulary.phrase_words(Pattern { cells, untried });
            word_by_word = word_by_word.then(&likely.or(&usual.times(PHRASE_WORDS)));
            fitting_words += if cells.contains(&None) { fitting } else { 0 };
        }
        let known: Weights = phrases.iter().map(|&letters| (letters, 1.0)).collect();
        Self {
            untried,
            candidates: Vec::new(),
            known,
            likely: word_by_word.or(&known.times(KNOWN_PHRASE)),
            fitting: if phrases.is_empty() { fitting_words } else { phrases.len() },
        }
    }
}
