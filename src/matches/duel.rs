//! A duel between two people, or a person and the computer.

use super::choices::{Category, Choices, DuelOptions, Game, Plan, Source};
use super::guesser;
use super::lineup::{LineupError, Seats};
use super::rng::{GameRng, rng_for_move};
use crate::game::{
    Board, ClueError, Coin, Duel, DuelPhase, Guess, Language, Lettering, Level, Refusal, Rules,
    Seat, Secret, Verdict, check_clue,
};
use crate::words::{Entry, Pack, WordList, fingerprint};

#[derive(Debug)]
pub struct DuelMatch {
    pub choices: Choices,
    pub seats: Seats,
    pub seed: u64,
    /// The rules for the words that people set. A saved duel keeps those that it began with.
    pub lettering: Lettering,
    duel: Duel,
}

/// What a duel needs in order to go on.
#[derive(Debug)]
pub enum Need {
    /// A secret from the person in this seat.
    Secret(Seat),
    /// A word from the pack or list, which the session deals.
    Deal,
    /// A guess from a person. `just_set` if the computer has this moment set the word.
    Guess {
        guesser: Seat,
        just_set: bool,
    },
    Computer(Box<ComputerTurn>),
    Over {
        winner: Seat,
    },
}

/// All that the computer needs for its next guess. It can be answered on another thread.
#[derive(Debug)]
pub struct ComputerTurn {
    board: Board,
    level: Level,
    rng: GameRng,
}

impl ComputerTurn {
    /// The guess, and how many of the words that the computer knows still fit.
    pub fn answer(mut self) -> (Guess, usize) {
        guesser::think(&self.board, self.level, &mut self.rng)
    }
}

impl DuelMatch {
    pub fn new(choices: Choices, options: DuelOptions, seed: u64) -> Result<Self, LineupError> {
        let seats = Seats::of(&choices.who)?;
        let coin = options.coin.unwrap_or_else(|| Coin::toss(&mut rng_for_move(seed, 0)));
        let helped = Seat::BOTH.into_iter().filter(|&seat| seats.player(seat).is_helped).collect();
        let rules = Rules::duel(false).under(choices.house);
        let duel = Duel::with_rules(coin, rules, helped, options.ties);
        Ok(Self { lettering: Lettering::Of(choices.words.language), choices, seats, seed, duel })
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// Lets the computer set its word if that is due, and says what the match then waits for.
    /// Until this is called, a word that has just ended stays the latest, to be shown.
    pub fn advance(&mut self) -> Need {
        let just_set = self.let_computer_set().is_ok();
        match (self.duel.phase(), self.computer_turn()) {
            (DuelPhase::Won(winner), _) => Need::Over { winner },
            (DuelPhase::Setting(_), _) if self.is_dealt() => Need::Deal,
            (DuelPhase::Setting(setter), _) => Need::Secret(setter),
            (DuelPhase::Guessing(_), Some(turn)) => Need::Computer(Box::new(turn)),
            (DuelPhase::Guessing(guesser), None) => Need::Guess { guesser, just_set },
        }
    }

    /// Whether the game deals the words, so that nobody sets one.
    pub fn is_dealt(&self) -> bool {
        self.choices.words.source.is_list()
    }

    pub fn language(&self) -> Language {
        self.lettering.language()
    }

    pub fn set_secret(&mut self, secret: Secret) -> Result<(), Refusal> {
        self.duel.set_secret(secret.or_under(self.lettering), None)
    }

    /// Puts a word in play that nobody at the table has chosen.
    pub fn take_word(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.duel.set_secret(entry.word, entry.clue.as_deref())
    }

    /// Gives the word in play a clue, until the first guess. An empty one is no clue.
    pub fn set_clue(&mut self, clue: &str) -> Result<(), ClueError> {
        let word = self.duel.latest().filter(|_| self.can_take_back()).ok_or(Refusal::OutOfTurn)?;
        let secret = word.1.secret().clone();
        check_clue(&secret, clue)?;
        self.take_back_secret()?;
        Ok(self.duel.set_secret(secret, Some(clue))?)
    }

    /// Whether the word in play is a person's, and nothing has been guessed at it yet.
    pub fn can_take_back(&self) -> bool {
        !self.is_dealt()
            && self.duel.may_take_back().is_some_and(|setter| !self.seats.is_computer(setter))
    }

    pub fn take_back_secret(&mut self) -> Result<(), Refusal> {
        if !self.can_take_back() {
            return Err(Refusal::OutOfTurn);
        }
        self.duel.take_back_secret()
    }

    /// The person in `seat` gives up the match, and loses it.
    pub fn concede(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.duel.concede(self.seats.person(seat)?)
    }

    /// That of the latest word, if it is from a pack.
    pub fn category(&self) -> Option<Category> {
        let (guesser, word) = self.duel.latest()?;
        let pack = match &self.choices.words.source {
            Source::Players if self.seats.is_computer(guesser.other()) => {
                Pack::holding(word.secret())
            }
            source => source.pack_of(word.secret()),
        };
        pack.map(|pack| Category::of(word.secret(), pack))
    }

    /// If it is the computer's turn to set a word, it does: one from the packs, at its level.
    /// They are the English ones if the duel's language has none.
    fn let_computer_set(&mut self) -> Result<(), Refusal> {
        let DuelPhase::Setting(setter) = self.duel.phase() else {
            return Err(Refusal::OutOfTurn);
        };
        let level = self.seats.player(setter).computer.filter(|_| !self.is_dealt());
        let level = level.ok_or(Refusal::OutOfTurn)?;
        let played = self.duel.words().map(|(_, word)| fingerprint(word.secret().text()));
        let played: Vec<_> = played.collect();
        let packs = Some(Pack::of_language(self.language())).filter(|packs| !packs.is_empty());
        let deal = WordList::of_packs(packs.unwrap_or(Pack::ENGLISH)).deal(
            Some(level),
            &played,
            &mut self.rng(),
        );
        self.take_word(deal.ok_or(Refusal::OutOfTurn)?.entry)
    }

    pub fn guess(&mut self, guess: Guess) -> Result<Verdict, Refusal> {
        self.duel.guess(guess)
    }

    /// What the computer has to think about, when it is its turn to guess.
    pub fn computer_turn(&self) -> Option<ComputerTurn> {
        let (guesser, word) = self.duel.latest()?;
        let level = self.seats.computer()?;
        let its_turn = self.duel.phase() == DuelPhase::Guessing(guesser);
        (self.seats.is_computer(guesser) && its_turn).then(|| ComputerTurn {
            board: word.board(),
            level,
            rng: self.rng(),
        })
    }

    /// Whether the computer was just set a word with letters that it cannot guess.
    pub fn was_beyond_computer(&self) -> bool {
        self.duel.latest().is_some_and(|(guesser, word)| {
            let foreign = !guesser::can_spell(word.secret());
            self.seats.is_computer(guesser) && word.is_over() && foreign
        })
    }

    pub fn rematch(&self) -> Plan {
        let options = DuelOptions { coin: None, ties: self.duel.ties() };
        Plan { choices: self.choices.clone(), game: Game::Duel(options) }
    }

    fn rng(&self) -> GameRng {
        let moves: usize = self.duel.words().map(|(_, word)| 1 + word.turns().len()).sum();
        rng_for_move(self.seed, 1 + moves)
    }
}
