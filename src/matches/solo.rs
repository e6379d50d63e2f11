//! One solo word, fixed or shifty.

use super::choices::{Category, Choices, Game, Plan, SoloOptions, Source, Words};
use crate::bot::shifty;
use crate::game::{Guess, Hangman, Language, Lettering, Name, Refusal, Rules, Secret, Verdict};
use crate::words::{Entry, Pack, ScreenKeys, WordList};

/// Keeps a shifty move and its save small, however long the list.
const MOST_DECOYS: usize = 500;

#[derive(Debug)]
pub struct SoloMatch {
    pub choices: Choices,
    pub options: SoloOptions,
    pub keys: ScreenKeys,
    word: Hangman,
    /// The other words that a shifty setter can still switch to.
    decoys: Vec<Entry>,
}

impl SoloMatch {
    /// `list` is where `entry` was dealt from, if from a list.
    pub fn new(
        choices: Choices,
        options: SoloOptions,
        entry: Entry,
        list: Option<&WordList>,
    ) -> Self {
        let secret = in_chosen_language(entry.word, &choices.words);
        let keys =
            list.map_or_else(|| ScreenKeys::of_secret(&secret), |list| list.screen_keys(&secret));
        let word = Hangman::new(secret, entry.clue.as_deref(), Self::rules(&choices, options));
        let decoys = list.filter(|_| options.shifty).map(|list| decoys(&word, list));
        Self::resume(choices, options, keys, word, decoys.unwrap_or_default())
    }

    pub fn resume(
        choices: Choices,
        options: SoloOptions,
        keys: ScreenKeys,
        word: Hangman,
        decoys: Vec<Entry>,
    ) -> Self {
        Self { choices, options, keys, word, decoys }
    }

    /// The daily word is the same for everyone, so nobody is helped with it.
    pub fn rules(choices: &Choices, options: SoloOptions) -> Rules {
        let rules = Rules::solo_under(options.tries, choices.house);
        let is_helped = choices.who.first().is_helped && choices.words.source.day().is_none();
        if is_helped { rules.helped() } else { rules }
    }

    pub fn word(&self) -> &Hangman {
        &self.word
    }

    pub fn player(&self) -> &Name {
        &self.choices.who.first().name
    }

    pub fn source(&self) -> &Source {
        &self.choices.words.source
    }

    /// A shifty word has only as much of one as it cannot dodge out of.
    pub fn category(&self) -> Option<Category> {
        let pack = self.source().pack_of(self.word.secret())?;
        match self.source() {
            _ if !self.options.shifty => Some(Category::of(self.word.secret(), pack)),
            Source::AllPacks => None,
            _ => Some(Category { pack, own: None }),
        }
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
    pub fn next_word(&self) -> Plan {
        let mut choices = self.choices.clone();
        let Words { source, language, .. } = &mut choices.words;
        if !source.is_list() {
            *source = Source::AllPacks;
            if Pack::of_language(*language).is_empty() {
                *language = Language::default();
            }
        }
        Plan { choices, game: Game::Solo(self.options) }
    }
}

/// The player's choice of language holds for their own words, unless those name one.
fn in_chosen_language(word: Secret, words: &Words) -> Secret {
    match words.source {
        Source::File(_) | Source::Word(_) => word.or_under(Lettering::Of(words.language)),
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
