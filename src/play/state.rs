//! A game as it stands, and how each move changes it.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::moves::{Move, Need, Played};
use super::results::{self, PlayerResult};
use super::setup::{Mode, Setup};
use crate::game::{
    Coin, Contest, Duel, DuelPhase, Gestures, Guess, Hangman, Length, Night, Party, PartyPhase,
    Player, Refusal, Rpslk, Rules, Seat, Solo, Ties, Verdict, check_clue,
};
use crate::words::{Entry, fingerprint};

/// What is on the table: the whole game, or the latest match of a night.
#[derive(Clone, Debug)]
pub enum Stage {
    Solo(Solo),
    Duel(Duel),
    Rpslk(Rpslk),
    Party(Party),
}

#[derive(Clone, Debug)]
pub struct Play {
    pub(super) setup: Setup,
    pub(super) moves: Vec<Move>,
    /// Everyone who has arrived.
    pub(super) players: Vec<Player>,
    pub(super) night: Option<Night>,
    pub(super) stage: Stage,
    /// Who has each seat of a match for two.
    pub(super) pair: [usize; 2],
    /// The fingerprint of every word so far.
    pub(super) words_played: Vec<i64>,
    /// Whether a finished word or match is still on show.
    awaits_next: bool,
    /// Whether a player has made a move.
    pub(super) is_begun: bool,
}

impl Play {
    /// Refuses a set-up with too few or too many players for its game.
    pub fn new(setup: Setup) -> Result<Self, Refusal> {
        let players = setup.players.clone();
        let (mut night, mut pair) = (None, [0, 1]);
        let stage = match (setup.mode, &players[..]) {
            (Mode::Solo { goal, tries, .. }, &[player]) => {
                // The daily word is the same for everyone, so nobody is helped with it.
                let player =
                    if setup.words.source.day().is_some() { Player::Adult } else { player };
                Stage::Solo(Solo::new(goal, tries, setup.house, player, setup.list.length))
            }
            (Mode::Duel { coin, ties }, &[first, second]) => {
                new_duel(&setup, [first, second], coin.unwrap_or(toss(&setup, 0)), ties)
            }
            (Mode::Rpslk { gestures, length }, [_, _]) => {
                Stage::Rpslk(Rpslk::new(gestures, length))
            }
            (Mode::Night { games, .. }, _) => {
                let computer = players.iter().position(|player| player.is_computer());
                let new = Night::new(players.len(), computer, games).ok_or(Refusal::TooFew)?;
                let stage;
                (stage, pair) = next_match(&setup, &players, &new);
                night = Some(new);
                stage
            }
            _ => return Err(Refusal::TooFew),
        };
        let (moves, words_played, awaits_next, is_begun) = (Vec::new(), Vec::new(), false, false);
        Ok(Self { setup, moves, players, night, stage, pair, words_played, awaits_next, is_begun })
    }

    /// The game after these moves, if the rules allow them all.
    pub fn replay(setup: Setup, moves: Vec<Move>) -> Result<Self, Refusal> {
        let mut play = Self::new(setup)?;
        for made in moves {
            play.apply(made)?;
        }
        Ok(play)
    }

    pub fn need(&self) -> Need {
        let is_computer = |player: usize| self.players[player].is_computer();
        let is_dealt = self.setup.words.source.is_list();
        let secret = |setter| {
            if is_dealt || is_computer(setter) { Need::Deal } else { Need::Secret(setter) }
        };
        let guess = |player| {
            if is_computer(player) { Need::ComputerGuess(player) } else { Need::Guess(player) }
        };
        match &self.stage {
            _ if self.is_over() => Need::Nothing,
            _ if self.awaits_next => Need::Next,
            Stage::Solo(solo) if solo.needs_a_word() => Need::Deal,
            Stage::Solo(_) => Need::Guess(0),
            Stage::Duel(duel) => match duel.phase() {
                DuelPhase::Setting(seat) => secret(self.seated(seat)),
                DuelPhase::Guessing(seat) => guess(self.seated(seat)),
                DuelPhase::Won(_) => Need::Next,
            },
            Stage::Party(party) => match party.phase() {
                PartyPhase::Setting(owner) => secret(owner),
                PartyPhase::Guessing(guesser) => guess(guesser),
                PartyPhase::Over => Need::Next,
            },
            // The computer commits to its pick before the player is even asked.
            Stage::Rpslk(rpslk) if is_computer(self.pair[1]) && !rpslk.has_picked(Seat::Two) => {
                Need::Deal
            }
            Stage::Rpslk(rpslk) => rpslk.to_pick().map_or(Need::Next, Need::Pick),
        }
    }

    /// Makes a move, and says what came of it. A move that is refused changes nothing.
    pub fn apply(&mut self, made: Move) -> Result<Played, Refusal> {
        let (need, was_match_over) = (self.need(), self.is_match_over());
        let mut played = Played::default();
        match (made.clone(), need, &mut self.stage) {
            (_, Need::Nothing, _) => return Err(Refusal::OutOfTurn),
            (Move::Word(entry), Need::Deal, _) => self.set_word(entry)?,
            (Move::Word(entry), Need::Secret(_), _) => {
                check_clue(entry.clue.as_deref().unwrap_or_default())?;
                self.set_word(entry)?;
            }
            (Move::Clue(clue), ..) => {
                check_clue(&clue)?;
                let word = self.take_back()?.word;
                self.set_word(Entry { word, clue: Some(clue.into()) })?;
            }
            (Move::TakeBack, ..) => drop(self.take_back()?),
            (Move::Switch(entry), Need::Guess(_), Stage::Solo(solo)) => {
                solo.switch_secret(entry.word, entry.clue.as_deref())?;
            }
            (Move::Guess(guess), Need::Guess(player) | Need::ComputerGuess(player), _) => {
                played.verdict = Some(self.guess(guess, player)?);
                self.awaits_next = self.word().is_some_and(Hangman::is_over);
            }
            (Move::Pick(seat, pick), _, Stage::Rpslk(rpslk)) => {
                played.throw = rpslk.pick(seat, pick)?
            }
            (Move::Concede(seat), _, Stage::Duel(duel)) => duel.concede(seat)?,
            (Move::Concede(seat), _, Stage::Rpslk(rpslk)) => rpslk.concede(seat)?,
            (Move::Join(number, player), ..) => self.join(number, player)?,
            (Move::Leave(number), ..) => self.leave(number)?,
            (Move::Next, Need::Next, _) => self.go_on(),
            (Move::End, _, Stage::Solo(solo)) if self.setup.is_series() => solo.end_early(),
            (Move::End, _, Stage::Party(party)) if !was_match_over => party.end_early(),
            (Move::End, ..) if self.night.is_some() => {}
            (Move::CarryOver { points, .. }, _, Stage::Solo(solo)) => solo.carry_over(&points),
            (Move::CarryOver { points, ends_party }, _, Stage::Party(party)) => {
                party.carry_over(&points);
                if ends_party {
                    party.end_early();
                }
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        played.results = self.count_results(&made, was_match_over);
        self.is_begun |= need != Need::Deal;
        self.moves.push(made);
        Ok(played)
    }

    fn set_word(&mut self, Entry { word, clue }: Entry) -> Result<(), Refusal> {
        let print = fingerprint(word.text());
        match &mut self.stage {
            Stage::Solo(solo) => solo.set_secret(word, clue.as_deref()),
            Stage::Duel(duel) => duel.set_secret(word, clue.as_deref()),
            Stage::Party(party) => party.set_secret(word, clue.as_deref()),
            Stage::Rpslk(_) => Err(Refusal::OutOfTurn),
        }?;
        self.words_played.push(print);
        Ok(())
    }

    fn take_back(&mut self) -> Result<Entry, Refusal> {
        let entry = self.word().map(Entry::from).ok_or(Refusal::OutOfTurn)?;
        match (self.can_take_back(), &mut self.stage) {
            (true, Stage::Duel(duel)) => duel.take_back(),
            (true, Stage::Party(party)) => party.take_back().map(drop),
            _ => Err(Refusal::OutOfTurn),
        }?;
        self.words_played.pop();
        Ok(entry)
    }

    fn guess(&mut self, guess: Guess, player: usize) -> Result<Verdict, Refusal> {
        match &mut self.stage {
            Stage::Solo(solo) => solo.guess(guess),
            Stage::Duel(duel) => duel.guess(guess),
            Stage::Party(party) => party.guess(guess, self.players[player]),
            Stage::Rpslk(_) => Err(Refusal::OutOfTurn),
        }
    }

    fn go_on(&mut self) {
        self.awaits_next = false;
        if let Some(night) = &self.night
            && self.is_match_over()
        {
            (self.stage, self.pair) = next_match(&self.setup, &self.players, night);
        }
    }

    fn join(&mut self, number: usize, player: Player) -> Result<(), Refusal> {
        if player.is_computer() && self.players.get(number) != Some(&player) {
            return Err(Refusal::LateComputer);
        }
        self.night_at_a_break()?.join(number)?;
        match self.players.get_mut(number) {
            Some(returning) => *returning = player,
            None => self.players.push(player),
        }
        self.reseat();
        Ok(())
    }

    fn leave(&mut self, number: usize) -> Result<(), Refusal> {
        self.night_at_a_break()?.leave(number)?;
        self.reseat();
        Ok(())
    }

    fn night_at_a_break(&mut self) -> Result<&mut Night, Refusal> {
        match (self.has_a_break(), &mut self.night) {
            (true, Some(night)) => Ok(night),
            _ => Err(Refusal::NoBreak),
        }
    }

    /// After somebody has come or gone, a match that has not begun gives way to the one now due.
    fn reseat(&mut self) {
        let is_match_over = self.is_match_over();
        match (&self.night, &mut self.stage) {
            (Some(night), _) if is_match_over || night.is_over() => {}
            (Some(night), Stage::Party(party)) => party.reseat(night.roster().clone()),
            (Some(night), _) => {
                (self.stage, self.pair) = next_match(&self.setup, &self.players, night)
            }
            (None, _) => {}
        }
    }

    /// Takes a match that `made` has ended into the night's table, and gives all that it decided.
    fn count_results(&mut self, made: &Move, was_match_over: bool) -> Vec<PlayerResult> {
        let ends_match = !was_match_over && self.is_match_over();
        let mut results = match (&self.stage, made) {
            (Stage::Solo(_), Move::Guess(_)) if self.awaits_next => results::of_solo_word(self),
            _ if ends_match => results::of_match(self),
            _ => Vec::new(),
        };
        let winner = self.match_winner();
        if let Some(night) = &mut self.night {
            match (&self.stage, winner) {
                _ if !ends_match => {}
                (Stage::Party(party), _) if party.has_a_result() => {
                    night.record_party(&party.all_points())
                }
                (_, Some(winner)) => night.record(winner),
                _ => {}
            }
            if *made == Move::End {
                night.end_early();
            }
        }
        self.awaits_next |= ends_match;
        if self.is_over() {
            results.extend(results::of_series(self));
        }
        results
    }
}

/// The match that a night is due to play, and who has its seats.
fn next_match(setup: &Setup, players: &[Player], night: &Night) -> (Stage, [usize; 2]) {
    let Some(pairing) = night.next() else {
        return (Stage::Party(Party::new(setup.party_rules(), night.roster().clone())), [0, 1]);
    };
    let stage = match (pairing.contest, setup.mode) {
        (Contest::Duel, Mode::Night { ties, .. }) => {
            let pair = pairing.players.map(|player| players[player]);
            new_duel(setup, pair, toss(setup, night.played()), ties)
        }
        _ => Stage::Rpslk(Rpslk::new(Gestures::Five, Length::BEST_OF_THREE)),
    };
    (stage, pairing.players)
}

fn new_duel(setup: &Setup, pair: [Player; 2], coin: Coin, ties: Ties) -> Stage {
    let rules = pair.map(|player| Rules::DUEL.under(setup.house).for_player(player));
    Stage::Duel(Duel::new(coin, rules, ties))
}

/// The coin of the duel that follows `played` matches.
fn toss(setup: &Setup, played: usize) -> Coin {
    Coin::toss(&mut dice(setup, played as u64))
}

/// Each use of chance has a stream of its own, so a resumed game goes on as it would have. ChaCha8
/// gives the same numbers on every platform and in every version of rand.
pub(super) fn dice(setup: &Setup, stream: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(setup.seed);
    rng.set_stream(stream);
    rng
}
