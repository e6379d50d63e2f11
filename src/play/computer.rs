//! The computer's part in a game: its words, guesses and picks, and the shifty word's dodges.

use rand::rngs::ChaCha8Rng;

use super::guesser;
use super::moves::{Move, Need};
use super::state::{Play, Stage, dice};
use crate::bot::rpslk::{Habit, Predictor, habit};
use crate::bot::shifty;
use crate::game::{Board, Guess, Level, Pick, Seat};
use crate::words::{Entry, Pack, WordList, easy_words};

/// How many of its latest throws the computer learns from again when a match is resumed, which
/// bounds the wait.
const THROWS_RECALLED: usize = 3000;
/// These keep a shifty move quick, however long the list.
const MOST_SEARCHED: usize = 20_000;
const MOST_DECOYS: usize = 500;

/// All that the computer needs for its next guess. It can be answered on another thread.
#[derive(Debug)]
pub struct ComputerTurn {
    board: Board,
    level: Level,
    rng: ChaCha8Rng,
}

impl ComputerTurn {
    /// The guess, and how many of the words that the computer knows still fit.
    pub fn answer(mut self) -> (Guess, usize) {
        guesser::think(&self.board, self.level, &mut self.rng)
    }
}

/// The computer's side of one game. It keeps what it has learnt, so as not to learn it again for
/// every throw.
#[derive(Clone, Debug, Default)]
pub struct Opponent {
    predictor: Option<Predictor>,
    throws_seen: usize,
}

impl Opponent {
    /// Its word or its pick, when that is what `play` waits for. Dealt words are not its to give.
    pub fn next_move(&mut self, play: &Play) -> Option<Move> {
        let level = play.setup.computer()?;
        let Stage::Rpslk(rpslk) = &play.stage else {
            let language = play.setup.words.language;
            let packs = Some(Pack::of_language(language)).filter(|packs| !packs.is_empty());
            let list = WordList::of_packs(packs.unwrap_or(Pack::of_language(Default::default())));
            let deal = list.deal(Some(level), &play.words_played, &mut play.dice_for_move())?;
            return Some(Move::Word(deal.entry));
        };
        let throws = rpslk.throws();
        if throws.is_empty() || self.predictor.is_none() {
            self.predictor = Some(Predictor::new(level, rpslk.gestures()));
            self.throws_seen = throws.len().saturating_sub(THROWS_RECALLED);
        }
        let predictor = self.predictor.as_mut()?;
        throws.iter().skip(self.throws_seen).for_each(|&throw| predictor.observe(throw));
        self.throws_seen = throws.len();
        let matches = play.night().map_or(0, |night| night.played() as u64);
        let gesture = predictor.pick(&mut dice(&play.setup, matches << 32 | throws.len() as u64));
        Some(Move::Pick(Seat::Two, Pick::Gesture(gesture)))
    }
}

impl Play {
    fn dice_for_move(&self) -> ChaCha8Rng {
        dice(&self.setup, 1 + self.moves.len() as u64)
    }

    /// What the computer has to think about, when it is its turn to guess.
    pub fn computer_turn(&self) -> Option<ComputerTurn> {
        let Need::ComputerGuess(player) = self.need() else { return None };
        let (board, level) = (self.word()?.board(), self.players[player].level()?);
        Some(ComputerTurn { board, level, rng: self.dice_for_move() })
    }

    /// Whether the computer has just had to guess a word with letters that it does not know.
    pub fn was_beyond_computer(&self) -> bool {
        let is_computers = self.guesser().is_some_and(|player| self.players[player].is_computer());
        is_computers
            && self.word().is_some_and(|word| word.is_over() && !guesser::can_spell(word.secret()))
    }

    /// What gave the player away, once an RPSLK match against the computer is over.
    pub fn habit(&self) -> Option<Habit> {
        let rpslk = self.rpslk().filter(|rpslk| rpslk.winner().is_some())?;
        self.computer_rival()?;
        habit(rpslk.throws(), rpslk.gestures())
    }

    /// Easy words with their clues, for a setter who asks for one.
    pub fn suggestions(&self) -> Vec<Entry> {
        easy_words(self.setup.words.language, &self.words_played, &mut self.dice_for_move())
    }

    /// Few languages have any.
    pub fn has_suggestions(&self) -> bool {
        !Pack::of_language(self.setup.words.language).is_empty()
    }

    /// The switch with which a shifty word meets `guess`, if another word of `list` does better.
    pub fn dodge(&self, guess: &Guess, list: &WordList) -> Option<Move> {
        let word = self.word()?;
        let (own, board) = (Entry::from(word), word.board());
        let searched = list.entries().step_by(list.len().div_ceil(MOST_SEARCHED).max(1));
        let decoys: Vec<_> =
            searched.filter(|it| it.word != own.word && board.fits(&it.word)).collect();
        let spread = decoys.iter().step_by(decoys.len().div_ceil(MOST_DECOYS).max(1));
        let open: Vec<_> = [&own].into_iter().chain(spread).collect();
        let candidates = open.iter().map(|entry| (&entry.word, entry.clue.as_deref()));
        let chosen = *shifty::dodge(word, guess, candidates).first()?;
        (chosen > 0).then(|| Move::Switch(open[chosen].clone()))
    }
}
