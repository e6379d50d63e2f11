//! One solo word, fixed or shifty.

use super::setup::{SoloSetup, Source};
use crate::bot::shifty;
use crate::game::{Guess, Hangman, Language, Lettering, Refusal, Secret, Verdict};
use crate::words::{Entry, Pack, ScreenKeys, WordList};

/// Keeps a shifty move and its save small, however long the list.
const MOST_DECOYS: usize = 500;

#[derive(Debug)]
pub struct SoloMatch {
    pub setup: SoloSetup,
    pub alphabet: ScreenKeys,
    word: Hangman,
    /// The other words that a shifty setter can still switch to.
    decoys: Vec<Entry>,
}

impl SoloMatch {
    /// `list` is where `entry` was dealt from, if from a list.
    pub fn new(setup: SoloSetup, entry: Entry, list: Option<&WordList>) -> Self {
        let secret = in_chosen_language(entry.word, &setup);
        let alphabet =
            list.map_or_else(|| ScreenKeys::of_secret(&secret), |list| list.alphabet(&secret));
        let word = Hangman::new(secret, entry.clue.as_deref(), setup.rules);
        let decoys = list.filter(|_| setup.shifty).map(|list| decoys(&word, list));
        Self::resume(setup, alphabet, word, decoys.unwrap_or_default())
    }

    pub fn resume(
        setup: SoloSetup,
        alphabet: ScreenKeys,
        word: Hangman,
        decoys: Vec<Entry>,
    ) -> Self {
        Self { setup, alphabet, word, decoys }
    }

    pub fn word(&self) -> &Hangman {
        &self.word
    }

    /// The title of the pack that the word is from.
    pub fn category(&self) -> Option<&'static str> {
        let pack = match &self.setup.source {
            Source::Pack(name) => Pack::named_in_any_language(name).copied(),
            // It may yet dodge into another pack.
            Source::AllPacks if self.setup.shifty => None,
            Source::AllPacks | Source::Daily(_) | Source::PastDaily(_) => {
                Pack::holding(self.word.secret())
            }
            Source::File(_) | Source::Word(_) | Source::Challenge(_) => None,
        };
        pack.map(Pack::title)
    }

    pub fn decoys(&self) -> &[Entry] {
        &self.decoys
    }

    pub fn guess(&mut self, guess: Guess) -> Result<Verdict, Refusal> {
        if !self.decoys.is_empty() {
            self.dodge(&guess)?;
        }
        self.word.guess(guess)
    }

    fn dodge(&mut self, guess: &Guess) -> Result<(), Refusal> {
        let own = Entry::from(&self.word);
        let open: Vec<_> = [&own].into_iter().chain(&self.decoys).collect();
        let candidates = open.iter().map(|entry| (&entry.word, entry.clue.as_deref()));
        if let Some((&chosen, others)) = shifty::dodge(&self.word, guess, candidates).split_first()
        {
            self.word.switch_secret(open[chosen].word.clone(), open[chosen].clue.as_deref())?;
            self.decoys = others.iter().map(|&index| open[index].clone()).collect();
        }
        Ok(())
    }

    /// The same choices again. After a one-off word, the packs take over: the English
    /// ones, if the language has none.
    pub fn next_word(&self) -> SoloSetup {
        let mut setup = self.setup.clone();
        if !setup.source.is_list() {
            setup.source = Source::AllPacks;
            if Pack::of_language(setup.language).is_empty() {
                setup.language = Language::default();
            }
        }
        setup
    }
}

/// The player's choice of language holds for their own words, unless those name one.
fn in_chosen_language(word: Secret, setup: &SoloSetup) -> Secret {
    match setup.source {
        Source::File(_) | Source::Word(_) => word.or_under(Lettering::Of(setup.language)),
        _ => word,
    }
}

/// Words of the same shape, spread evenly over the list.
fn decoys(word: &Hangman, list: &WordList) -> Vec<Entry> {
    let board = word.board();
    let fits = |entry: &Entry| entry.word != *word.secret() && board.fits(&entry.word);
    let alike =
        |entry: Entry| Entry { word: entry.word.or_under(word.secret().lettering()), ..entry };
    let all: Vec<_> = list.entries().map(alike).filter(fits).collect();
    let step = all.len().div_ceil(MOST_DECOYS).max(1);
    all.into_iter().step_by(step).collect()
}
