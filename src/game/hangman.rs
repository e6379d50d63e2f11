//! One word being guessed, in either Hangman game.

use super::board::{Board, Slot, slots};
use super::clue::blanked;
use super::guess::{Guess, Refusal, Turn, Verdict};
use super::rules::{RepeatCost, Rules};
use super::slip::Slip;
use super::word::{Letter, LetterError, Secret, SecretError, tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// A secret and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hangman {
    secret: Secret,
    clue: Option<String>,
    /// The clue with the secret blanked out of it.
    blanked_clue: Option<String>,
    rules: Rules,
    turns: Vec<Turn>,
    guessed: Vec<Letter>,
    misses: u16,
    status: Status,
}

impl Hangman {
    pub fn new(secret: Secret, clue: Option<&str>, rules: Rules) -> Self {
        let clue = clue.map(super::text::clean).filter(|clue| !clue.is_empty());
        Self {
            blanked_clue: clue.as_deref().map(|clue| blanked(clue, &secret)),
            secret,
            clue,
            rules,
            turns: Vec::new(),
            guessed: Vec::new(),
            misses: 0,
            status: Status::Playing,
        }
    }

    /// A typed letter, as the key that it is in this word's language.
    pub(crate) fn read_letter(&self, typed: &str) -> Result<Letter, LetterError> {
        Letter::read(typed, self.secret.language())
    }

    /// A typed whole-word guess, in this word's language.
    pub(crate) fn read_word(&self, typed: &str) -> Result<Secret, SecretError> {
        Secret::in_language(typed, self.secret.language())
    }

    /// Why a guess, which was read from `typed`, is better turned away than charged for.
    pub(crate) fn slip(&self, guess: &Guess, typed: &str) -> Option<Slip> {
        match guess {
            Guess::Letter(_) => {
                Slip::of_key(typed.trim().chars().next()?, &self.secret, &self.guessed)
            }
            Guess::Word(word) => Slip::of_word(word, &self.secret, self.board().wrong_words()),
            Guess::Clue | Guess::GiveUp => None,
        }
    }

    /// Whether `letter` was guessed, or another key that finds it.
    pub(crate) fn has_tried(&self, letter: Letter) -> bool {
        letter.found_among(&self.guessed, self.secret.language()).is_some()
    }

    /// A key in the upper case of this word's language.
    pub(crate) fn upper(&self, letter: Letter) -> char {
        self.secret.language().upper(letter.lower())
    }

    pub fn guess(&mut self, guess: Guess) -> Result<Verdict, Refusal> {
        let verdict = self.judge(&guess)?;
        if let (Guess::Letter(letter), Verdict::Hit | Verdict::Miss) = (&guess, verdict) {
            self.guessed.push(*letter);
        }
        self.misses += u16::from(verdict.costs_a_try());
        if self.secret.is_spelled_by(&self.guessed) || verdict == Verdict::RightWord {
            self.status = Status::Won;
        } else if self.tries_left() == 0 || verdict == Verdict::GaveUp {
            self.status = Status::Lost;
        }
        self.turns.push(Turn { guess, verdict });
        Ok(verdict)
    }

    fn judge(&self, guess: &Guess) -> Result<Verdict, Refusal> {
        if self.is_over() {
            return Err(Refusal::OutOfTurn);
        }
        Ok(match guess {
            Guess::Letter(letter) if self.has_tried(*letter) => Verdict::Repeat {
                charged: match self.rules.repeats {
                    RepeatCost::Free => false,
                    RepeatCost::ChargedWhenWrong => !self.secret.contains(*letter),
                    RepeatCost::Charged => true,
                },
            },
            Guess::Letter(letter) if self.secret.contains(*letter) => Verdict::Hit,
            Guess::Letter(_) => Verdict::Miss,
            Guess::Word(word) if self.secret.matches(word) => Verdict::RightWord,
            Guess::Word(_) => Verdict::WrongWord,
            Guess::Clue if self.clue.is_none() => return Err(Refusal::NoClue),
            Guess::Clue if self.clue_taken() => Verdict::Clue { charged: false },
            Guess::Clue if self.tries_left() == 1 => return Err(Refusal::LastTry),
            Guess::Clue => Verdict::Clue { charged: true },
            Guess::GiveUp => Verdict::GaveUp,
        })
    }

    /// Swaps the secret for one that agrees with all that has been shown, the clue included.
    pub fn switch_secret(&mut self, secret: Secret, clue: Option<&str>) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::OutOfTurn);
        }
        let mut switched = Self::new(secret, clue, self.rules);
        for turn in &self.turns {
            if switched.guess(turn.guess.clone()) != Ok(turn.verdict) {
                return Err(Refusal::Inconsistent);
            }
        }
        if switched.spelling() != self.spelling() || switched.shown_clue() != self.shown_clue() {
            return Err(Refusal::Inconsistent);
        }
        *self = switched;
        Ok(())
    }

    pub fn board(&self) -> Board {
        let wrong_words = self.turns.iter().filter_map(|turn| match turn {
            Turn { guess: Guess::Word(word), verdict: Verdict::WrongWord } => Some(word.clone()),
            _ => None,
        });
        Board::new(&self.secret, self.guessed.clone(), wrong_words.collect(), self.tries_left())
    }

    /// The board as it stood before each turn, with that turn.
    pub fn replay(&self) -> impl Iterator<Item = (Board, &Turn)> {
        let mut word = Self::new(self.secret.clone(), self.clue(), self.rules);
        self.turns.iter().map_while(move |turn| {
            let before = word.board();
            word.guess(turn.guess.clone()).ok().map(|_| (before, turn))
        })
    }

    /// Each place of the word in its own lower-case spelling, or `None` while it is hidden.
    pub fn spelling(&self) -> Vec<Option<&str>> {
        self.mask(self.secret.text())
    }

    /// As [`Self::spelling`], in upper case.
    pub fn spelling_upper(&self) -> Vec<Option<String>> {
        let upper = self.secret.upper();
        self.mask(&upper).into_iter().map(|tile| tile.map(str::to_owned)).collect()
    }

    fn mask<'a>(&self, text: &'a str) -> Vec<Option<&'a str>> {
        let shows = |slot| slot != Slot::Hidden || self.status == Status::Won;
        let slots = slots(&self.secret, &self.guessed);
        tiles(text).zip(slots).map(|(tile, slot)| shows(slot).then_some(tile)).collect()
    }

    pub fn secret(&self) -> &Secret {
        &self.secret
    }

    /// The clue as it was written, which may give the word away.
    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    /// The clue, if it is free or has been paid for. Until the word is over, that is blanked out.
    pub fn shown_clue(&self) -> Option<&str> {
        match (self.clue_taken(), self.is_over()) {
            (false, _) => None,
            (true, false) => self.blanked_clue.as_deref(),
            (true, true) => self.clue(),
        }
    }

    pub(crate) fn has_clue_to_buy(&self) -> bool {
        self.clue().is_some() && !self.clue_taken()
    }

    fn clue_taken(&self) -> bool {
        self.rules.has_free_clue() || self.turns.iter().any(|turn| turn.guess == Guess::Clue)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Each guessed letter once, in the order guessed.
    pub fn guessed(&self) -> &[Letter] {
        &self.guessed
    }

    pub fn misses(&self) -> u16 {
        self.misses
    }

    pub fn tries_left(&self) -> u16 {
        self.rules.tries() - self.misses
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_over(&self) -> bool {
        self.status != Status::Playing
    }
}
