//! Makes an old save a set-up and its moves.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::Timestamp;

use super::saves::{Choices, NightEvent, OldMatch, OldSeries, OldWord, PartyMove, RunWord, Save};
use crate::game::{
    Coin, Gestures, Goal, Guess, Hangman, HouseRules, Length, PartyWord, Player, Seat, Status,
};
use crate::play::{ListFacts, Mode, Move, Need, Play, Setup};
use crate::store::game::{Game, GameId};
use crate::words::WordList;

impl Save {
    /// `None` if the rules refuse it. It holds only the results that the old tables lack, which
    /// are those of a match that today's rules have ended, and a lone finished word's.
    pub fn replay(&self, id: GameId, list: Option<Arc<WordList>>) -> Option<Game> {
        let (names, players) = self.lineup();
        let setup = self.setup(&players, list.as_deref())?;
        let history = |offset| {
            let play = Play::new(Setup { seed: setup.seed.wrapping_add(offset), ..setup.clone() });
            let mut game = Game::new(Some(id), play.ok()?, names.clone(), Timestamp::now());
            let is_in_play = self.replay_series(&mut game, &players)?;
            Some((game, is_in_play))
        };
        // A night's coins come from its seed, so one is found that tosses the coin of its duel.
        let has_its_coin = |(game, is_in_play): &(Game, bool)| match (game.play.duel(), self.coin())
        {
            (Some(duel), Some(coin)) => duel.coin() == coin || !is_in_play,
            _ => true,
        };
        let (mut game, is_in_play) = (0..64).map_while(history).find(has_its_coin)?;
        (game.list, game.results) = (list, Vec::new());
        if is_in_play {
            self.replay_match(&mut game, &players)?;
        }
        game.touched = self.touched;
        (game.names.len() == game.play.players().len()).then_some(game)
    }

    fn coin(&self) -> Option<Coin> {
        let OldMatch::Duel { heads, .. } = self.current else { return None };
        Some(if heads { Coin::Heads } else { Coin::Tails })
    }

    fn setup(&self, players: &[Player], list: Option<&WordList>) -> Option<Setup> {
        let &Choices { gentle, free_repeats, tries, difficulty, shifty, .. } = self.choices();
        let (mut players, words) = (players.to_vec(), self.words());
        let mut facts = ListFacts::default();
        if let Some(list) = list.filter(|list| words.source.is_users_list() && list.len() > 1) {
            let letters: BTreeSet<_> = list.words().flat_map(str::chars).collect();
            facts = ListFacts { length: list.len(), letters: letters.into_iter().collect() };
        }
        if let (OldMatch::Solo { alphabet, .. }, true) =
            (&self.current, words.source.is_users_list())
        {
            facts.letters.clone_from(alphabet);
        }
        let mode = match (&self.series, &self.current) {
            (Some(OldSeries::Run { goal, length, retried, .. }), _) => {
                facts.length = *length;
                let goal = if retried.is_some() { Goal::Retry } else { *goal };
                Mode::Solo { goal, tries, difficulty, shifty: false }
            }
            (Some(OldSeries::Night { games, ties, starters, rounds, .. }), current) => {
                let mut rounds = *rounds;
                players.truncate(starters.unwrap_or(usize::MAX));
                if let OldMatch::Party { starters, rounds: settled, .. } = current {
                    rounds = Some(*settled);
                    players =
                        players.iter().zip(starters).map(|(&it, &help)| helped(it, help)).collect();
                }
                Mode::Night { games: games.parse().ok()?, rounds, ties: ties.unwrap_or_default() }
            }
            (None, OldMatch::Solo { decoys, .. }) => {
                // Decoys are only part of a list, which has the word in play too.
                facts.length = facts.length.max(decoys.len() + 1);
                Mode::Solo { goal: Goal::OneWord, tries, difficulty, shifty }
            }
            (None, OldMatch::Duel { ties, .. }) => {
                Mode::Duel { coin: self.coin(), ties: ties.unwrap_or_default() }
            }
            (None, &OldMatch::Rpslk { traditional, best_of, count, .. }) => Mode::Rpslk {
                gestures: if traditional { Gestures::Traditional } else { Gestures::Five },
                length: if best_of { Length::BestOf(count) } else { Length::Throws(count) },
            },
            (None, OldMatch::Party { .. }) => return None,
        };
        let house = HouseRules { gentle, free_repeats, ..HouseRules::default() };
        let seed = self.touched.as_microsecond().cast_unsigned();
        Some(Setup { players, mode, words, house, list: facts, seed })
    }

    /// Makes the moves that stand for a night's or a run's earlier matches, whose own were not
    /// kept. Returns whether the current match is still to be replayed.
    fn replay_series(&self, game: &mut Game, players: &[Player]) -> Option<bool> {
        let is_party = matches!(self.current, OldMatch::Party { .. });
        let is_party_result = |event: &NightEvent| matches!(event, NightEvent::Party { .. });
        match &self.series {
            None => return Some(true),
            // A party in play has its own comings and goings.
            Some(OldSeries::Night { results, .. })
                if is_party && !results.iter().any(is_party_result) =>
            {
                return Some(true);
            }
            Some(OldSeries::Night { results, .. }) => {
                results.iter().try_for_each(|event| make(game, event.as_move(players)?))?;
            }
            Some(OldSeries::Run { played, .. }) => replay_run(game, played)?,
        }
        go_on(game)?;
        Some(!self.is_counted && !is_party)
    }

    fn replay_match(&self, game: &mut Game, players: &[Player]) -> Option<()> {
        match &self.current {
            OldMatch::Solo { word, .. } => replay_word(game, word, self.is_counted),
            OldMatch::Duel { words, awaits_ruling, .. } => {
                for (number, word) in (1..).zip(words) {
                    if !game.play.is_match_over() {
                        replay_word(game, word, number < words.len() || *awaits_ruling)?;
                    }
                }
                Some(())
            }
            OldMatch::Rpslk { picks, .. } => {
                let gestures = game.play.rpslk()?.gestures();
                for throw in 0..picks[0].len().max(picks[1].len()) {
                    for seat in [Seat::Two, Seat::One] {
                        if let Some(&key) = picks[seat.index()].as_bytes().get(throw) {
                            make(game, Move::Pick(seat, gestures.pick(key.into())))?;
                        }
                    }
                }
                Some(())
            }
            OldMatch::Party { moves, .. } => replay_party(game, moves, players),
        }
    }
}

impl NightEvent {
    fn as_move(&self, players: &[Player]) -> Option<Move> {
        Some(match *self {
            Self::Won(seat) => Move::Concede(Seat::BOTH.get(seat)?.other()),
            Self::Joined { joined } => Move::Join(joined, *players.get(joined)?),
            Self::Left { left } => Move::Leave(left),
            Self::Party { ref points } => {
                // A party that is ended with no points has no result, and this one was a tie.
                let lift = u32::from(points.iter().all(|&own| own == 0));
                Move::CarryOver {
                    points: points.iter().map(|own| own + lift).collect(),
                    ends_party: true,
                }
            }
        })
    }
}

fn replay_run(game: &mut Game, played: &[RunWord]) -> Option<()> {
    for RunWord { entry, won, .. } in played {
        let entry = entry.load()?;
        let guess = if *won { Guess::Word(entry.word.clone()) } else { Guess::GiveUp };
        make(game, Move::Word(entry))?;
        make(game, Move::Guess(guess))?;
    }
    let total = |word: &RunWord| word.points.into_iter().fold(0, u32::saturating_add);
    make(game, Move::CarryOver { points: played.iter().map(total).collect(), ends_party: false })
}

fn replay_word(game: &mut Game, old: &OldWord, is_finished: bool) -> Option<()> {
    make(game, Move::Word(old.entry.load()?))?;
    let guesses = old.guesses_at(game.play.word()?.clone(), is_finished);
    guesses.into_iter().try_for_each(|guess| make(game, Move::Guess(guess)))
}

fn replay_party(game: &mut Game, moves: &[PartyMove], players: &[Player]) -> Option<()> {
    // A word that was taken back or ruled misspelt counts for nothing.
    let mut standing: Vec<&PartyMove> = Vec::new();
    for old in moves {
        if matches!(old, PartyMove::TakeBack | PartyMove::Misspelt) {
            standing.truncate(standing.iter().rposition(|it| matches!(it, PartyMove::Set(_)))?);
        } else {
            standing.push(old);
        }
    }
    standing.into_iter().try_for_each(|old| match *old {
        PartyMove::Set(ref entry) => make(game, Move::Word(entry.load()?)),
        PartyMove::Guess(ref old) => party_guess(game, old.at(game.play.word()?.secret())?),
        PartyMove::Join { player, is_helped } => {
            make(game, Move::Join(player, helped(*players.get(player)?, is_helped)))
        }
        PartyMove::Leave { player } => make(game, Move::Leave(player)),
        PartyMove::TakeBack | PartyMove::Misspelt => None,
    })
}

/// Makes a guess, and gives the points that release 1.2 gave for it. The guesser had one for each
/// blank filled and three for finishing. The setter had one for each try used or given up.
fn party_guess(game: &mut Game, guess: Guess) -> Option<()> {
    let (Need::Guess(guesser) | Need::ComputerGuess(guesser)) = game.play.need() else {
        return None;
    };
    let party = game.play.party()?;
    let (PartyWord { setter, hangman: before, .. }, mut points) =
        (party.latest()?, party.all_points());
    let mut after = before.clone();
    after.guess(guess.clone()).ok()?;
    let shown = |word: &Hangman| word.spelling().iter().flatten().count() as u32;
    let (filled, tries) = (shown(&after) - shown(before), before.tries_left());
    let (guessers, setters) = match after.status() {
        Status::Playing => (filled, tries - after.tries_left()),
        Status::Won => (filled + 3, 0),
        Status::Lost => (0, tries),
    };
    points[guesser] += guessers;
    setter.iter().for_each(|&setter| points[setter] += u32::from(setters));

    let carry_over = Move::CarryOver { points, ends_party: false };
    if after.status() != Status::Lost {
        return make(game, Move::Guess(guess)).and_then(|()| make(game, carry_over));
    }
    // The points go first, since a lost word whose ruling was still open may end the party.
    make(game, carry_over)?;
    // Giving up used to lose the word for everyone, and now drops one guesser out.
    while !game.play.word()?.is_over() {
        make(game, Move::Guess(guess.clone()))?;
    }
    Some(())
}

fn helped(player: Player, is_helped: bool) -> Player {
    match player {
        Player::Computer(_) => player,
        _ if is_helped => Player::Child,
        _ => Player::Adult,
    }
}

/// Makes a move. The old formats did not keep the step from one word or match to the next.
fn make(game: &mut Game, made: Move) -> Option<()> {
    if matches!(made, Move::Word(_) | Move::Concede(_)) {
        go_on(game)?;
    }
    game.apply(made, game.touched).ok().map(drop)
}

fn go_on(game: &mut Game) -> Option<()> {
    if game.play.need() == Need::Next { make(game, Move::Next) } else { Some(()) }
}
