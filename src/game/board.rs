//! What the guesser can see of a word.

use super::language::Language;
use super::word::{Letter, Secret, key_of, tiles};

/// One place in the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Hidden,
    Found(Letter),
    /// A space, digit or punctuation mark, which shows from the start.
    Given(char),
}

/// The public view of a word in play. It holds nothing of the secret that is still hidden.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    slots: Vec<Slot>,
    guessed: Vec<Letter>,
    wrong_words: Vec<Secret>,
    tries_left: u16,
    language: Language,
}

impl Board {
    pub(super) fn new(
        secret: &Secret,
        guessed: Vec<Letter>,
        wrong_words: Vec<Secret>,
        tries_left: u16,
    ) -> Self {
        let slots = slots(secret, &guessed).collect();
        Self { slots, guessed, wrong_words, tries_left, language: secret.language() }
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// Each guessed letter once, in the order guessed.
    pub fn guessed(&self) -> &[Letter] {
        &self.guessed
    }

    /// Whole-word attempts that failed.
    pub fn wrong_words(&self) -> &[Secret] {
        &self.wrong_words
    }

    pub fn tries_left(&self) -> u16 {
        self.tries_left
    }

    /// How many places are still hidden.
    pub(super) fn blanks(&self) -> u32 {
        self.slots.iter().filter(|&&slot| slot == Slot::Hidden).count() as u32
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// Whether `word` would have led to exactly this board.
    pub fn fits(&self, word: &Secret) -> bool {
        slots(word, &self.guessed).eq(self.slots.iter().copied())
            && !self.wrong_words.iter().any(|wrong| word.matches(wrong))
    }
}

pub(super) fn slots(secret: &Secret, guessed: &[Letter]) -> impl Iterator<Item = Slot> {
    let language = secret.language();
    tiles(secret.text()).map(move |tile| match key_of(tile, language) {
        Some(own) => own.found_among(guessed, language).map_or(Slot::Hidden, Slot::Found),
        None => Slot::Given(tile.chars().next().unwrap_or(' ')),
    })
}
