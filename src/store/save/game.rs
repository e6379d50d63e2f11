//! The stored form of a match.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::solo::SavedSolo;
use super::word::{SavedEntry, SavedLettering, SavedWord};
use crate::game::{
    Coin, Duel, Gesture, Gestures, Hangman, Length, Letter, Name, Pick, Rpslk, Rules, Seat,
};
use crate::matches::{DuelMatch, Match, MatchView, RpslkMatch, Seats, SoloMatch};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedMatch {
    Duel {
        computer: Option<String>,
        seed: u64,
        heads: bool,
        free_repeats: bool,
        #[serde(default)]
        gentle: bool,
        #[serde(default)]
        lettering: SavedLettering,
        words: Vec<SavedWord>,
        #[serde(default)]
        taken_back: u32,
        /// The seat that gave up the match, as 0 or 1.
        conceded: Option<usize>,
    },
    Solo {
        #[serde(flatten)]
        setup: SavedSolo,
        alphabet: String,
        word: SavedWord,
        decoys: Vec<SavedEntry>,
    },
    Rpslk {
        computer: Option<String>,
        seed: u64,
        traditional: bool,
        best_of: bool,
        count: NonZeroU32,
        /// Each seat's keys in order, with `?` for Unknown.
        picks: [String; 2],
        conceded: Option<usize>,
    },
}

impl SavedMatch {
    pub fn of(game: MatchView) -> Self {
        let computer = game.computer().map(|level| level.to_string());
        match game {
            MatchView::Duel(game) => Self::Duel {
                computer,
                seed: game.seed,
                heads: game.duel().coin() == Coin::Heads,
                free_repeats: game.duel().rules().free_repeats(),
                words: game.duel().words().map(|(_, word)| SavedWord::of(word)).collect(),
                gentle: game.duel().rules().is_gentle(),
                lettering: SavedLettering::of(game.lettering()),
                taken_back: game.taken_back(),
                conceded: game.duel().conceded().map(Seat::index),
            },
            MatchView::Solo(game) => Self::Solo {
                setup: SavedSolo::of(&game.setup),
                alphabet: game.alphabet.letters().map(Letter::lower).collect(),
                word: SavedWord::of(game.word()),
                decoys: game.decoys().iter().map(SavedEntry::of).collect(),
            },
            MatchView::Rpslk(game) => {
                let rpslk = game.rpslk();
                let (Length::BestOf(count) | Length::Throws(count)) = rpslk.length();
                Self::Rpslk {
                    computer,
                    seed: game.seed,
                    traditional: rpslk.gestures() == Gestures::Traditional,
                    best_of: matches!(rpslk.length(), Length::BestOf(_)),
                    count,
                    picks: Seat::BOTH.map(|seat| keys_of(rpslk, seat)),
                    conceded: rpslk.conceded().map(Seat::index),
                }
            }
        }
    }

    pub fn replay(self, [first, second]: [Name; 2]) -> Option<Match> {
        let level = |name: Option<String>| name.map(|name| name.parse()).transpose().ok();
        Some(match self {
            Self::Duel {
                computer,
                seed,
                heads,
                free_repeats,
                gentle,
                lettering,
                words,
                taken_back,
                conceded,
            } => {
                let coin = if heads { Coin::Heads } else { Coin::Tails };
                let mut duel = Duel::with_rules(coin, Rules::duel(free_repeats).gentle_if(gentle));
                for word in words {
                    let (secret, guesses) = word.load()?;
                    duel.set_secret(secret, word.clue.as_deref()).ok()?;
                    for guess in guesses {
                        duel.guess(guess).ok()?;
                    }
                }
                if let Some(seat) = conceded {
                    duel.concede(*Seat::BOTH.get(seat)?).ok()?;
                }
                let seats = Seats::new(first, second, level(computer)?).ok()?;
                Match::Duel(DuelMatch::resume(seats, duel, lettering.load()?, seed, taken_back))
            }
            Self::Solo { setup, alphabet, word, decoys } => {
                let (secret, guesses) = word.load()?;
                let setup = setup.load(first, Some(&secret))?;
                let mut hangman = Hangman::new(secret, word.clue.as_deref(), setup.rules);
                for guess in guesses {
                    hangman.guess(guess).ok()?;
                }
                let decoys = decoys.into_iter().map(SavedEntry::load).collect::<Option<_>>()?;
                Match::Solo(SoloMatch::resume(setup, alphabet.chars().collect(), hangman, decoys))
            }
            Self::Rpslk { computer, seed, traditional, best_of, count, picks, conceded } => {
                let gestures = if traditional { Gestures::Traditional } else { Gestures::Five };
                let length = if best_of { Length::BestOf(count) } else { Length::Throws(count) };
                let mut rpslk = Rpslk::new(gestures, length);
                for throw in 0..picks[0].len().max(picks[1].len()) {
                    for seat in Seat::BOTH {
                        if let Some(&key) = picks[seat.index()].as_bytes().get(throw) {
                            rpslk.pick(seat, gestures.pick(key.into())).ok()?;
                        }
                    }
                }
                if let Some(seat) = conceded {
                    rpslk.concede(*Seat::BOTH.get(seat)?).ok()?;
                }
                let seats = Seats::new(first, second, level(computer)?).ok()?;
                Match::Rpslk(RpslkMatch::resume(seats, rpslk, seed))
            }
        })
    }
}

fn keys_of(rpslk: &Rpslk, seat: Seat) -> String {
    let waiting = rpslk.waiting().filter(|(picker, _)| *picker == seat).map(|(_, pick)| pick);
    let picks = rpslk.throws().iter().map(|throw| throw.pick(seat)).chain(waiting);
    picks.map(|pick: Pick| pick.gesture().map_or('?', Gesture::key)).collect()
}
