//! A run of solo words with an end: the last life, or the last word of a list.

use rand::Rng;

use super::choices::{Choices, Game, Goal, Plan, SoloOptions};
use super::solo::SoloMatch;
use crate::game::score::{LIVES, Points, RunStage};
use crate::game::{Hangman, Level, Status};
use crate::words::{Deal, Entry, WordList, fingerprint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedWord {
    pub entry: Entry,
    pub won: bool,
    /// Nothing, unless the run is for a high score.
    pub points: Points,
}

/// It holds the words played but not their list, which may be very long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub choices: Choices,
    pub options: SoloOptions,
    goal: Goal,
    played: Vec<PlayedWord>,
    /// How many words there are to play in all.
    length: usize,
    /// In a retry, the words that stand in for the list.
    retried: Option<Vec<Entry>>,
    ended_early: bool,
}

impl Run {
    /// `list` is the one that `choices` names.
    pub fn new(choices: Choices, options: SoloOptions, goal: Goal, list: &WordList) -> Self {
        Self::resume(choices, options, goal, Vec::new(), list.count_unplayed(&[]), None)
    }

    pub fn resume(
        choices: Choices,
        options: SoloOptions,
        goal: Goal,
        played: Vec<PlayedWord>,
        length: usize,
        retried: Option<Vec<Entry>>,
    ) -> Self {
        Self { choices, options, goal, played, length, retried, ended_early: false }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn again(&self) -> Plan {
        Plan { choices: self.choices.clone(), game: Game::Run(self.options, self.goal) }
    }

    /// The next word, and its deal for the record of words dealt, which `dealt` is (as for
    /// [`WordList::deal`]). `None` if the run is over, or the list has no new word left.
    pub fn deal(
        &mut self,
        list: &WordList,
        dealt: &[i64],
        rng: &mut impl Rng,
    ) -> Option<(SoloMatch, Deal)> {
        if self.is_over() {
            return None;
        }
        let retried = self.retried.clone().map(WordList::Own);
        let words = retried.as_ref().unwrap_or(list);
        let played = self.played.iter().map(|word| fingerprint(word.entry.word.text()));
        let played: Vec<_> = played.collect();
        self.length = played.len() + words.count_unplayed(&played);
        let (choices, options) = self.next_choices();
        let deal = words.deal_unplayed(options.difficulty, &played, dealt, rng)?;
        Some((SoloMatch::new(choices, options, deal.entry.clone(), Some(list)), deal))
    }

    /// No word is shifty, since it could turn into one already played. High scores must compare,
    /// so there the run sets the level and the tries, and repeats are free for everyone.
    fn next_choices(&self) -> (Choices, SoloOptions) {
        let mut choices = self.choices.clone();
        let mut options = SoloOptions { shifty: false, ..self.options };
        if let Some(RunStage { level, tries }) = self.stage() {
            (options.difficulty, options.tries) = (Some(level), tries);
            choices.house.free_repeats = true;
        }
        (choices, options)
    }

    fn stage(&self) -> Option<RunStage> {
        (self.goal() == Goal::HighScore).then(|| RunStage::after(self.played.len()))
    }

    /// How hard the word to play now is, in a high-score run.
    pub fn level(&self) -> Option<Level> {
        self.stage().map(|stage| stage.level)
    }

    /// Takes a finished word. One that is unfinished or already recorded changes nothing.
    pub fn record(&mut self, word: &Hangman) {
        let recorded = self.played.iter().any(|played| played.entry.word == *word.secret());
        if word.is_over() && !recorded && !self.is_over() {
            let points = self.level().map(|level| Points::of(word, level, self.streak()));
            let won = word.status() == Status::Won;
            self.played.push(PlayedWord {
                entry: word.into(),
                won,
                points: points.unwrap_or_default(),
            });
        }
    }

    pub fn played(&self) -> &[PlayedWord] {
        &self.played
    }

    pub fn solved(&self) -> u32 {
        self.played.iter().map(|word| u32::from(word.won)).sum()
    }

    pub fn missed(&self) -> impl Iterator<Item = &Entry> {
        self.played.iter().filter(|word| !word.won).map(|word| &word.entry)
    }

    pub fn score(&self) -> u32 {
        self.played.iter().map(|word| word.points.total()).fold(0, u32::saturating_add)
    }

    /// The words solved since the last one missed.
    pub fn streak(&self) -> usize {
        self.played.iter().rev().take_while(|word| word.won).count()
    }

    /// The lives left, in a high-score run.
    pub fn lives(&self) -> Option<usize> {
        (self.goal() == Goal::HighScore).then(|| LIVES.saturating_sub(self.missed().count()))
    }

    /// The N and M of "word N of M", for the word to play now or else the last one played.
    pub fn progress(&self) -> (usize, usize) {
        (self.played.len() + usize::from(!self.is_over()), self.length)
    }

    pub fn is_over(&self) -> bool {
        self.ended_early || self.played.len() >= self.length || self.lives() == Some(0)
    }

    /// The score stands.
    pub fn end_early(&mut self) {
        self.ended_early |= !self.is_over();
    }

    pub fn ended_early(&self) -> bool {
        self.ended_early
    }

    /// A run through only the words missed, if there are any.
    pub fn retry(&self) -> Option<Self> {
        let missed: Vec<_> = self.missed().cloned().collect();
        let (choices, length) = (self.choices.clone(), missed.len());
        (length > 0).then(|| {
            Self::resume(choices, self.options, Goal::WholeList, Vec::new(), length, Some(missed))
        })
    }

    /// The words of a retry.
    pub fn retried(&self) -> Option<&[Entry]> {
        self.retried.as_deref()
    }
}
