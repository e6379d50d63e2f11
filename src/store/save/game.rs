//! The stored form of a match.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::choices::{SavedChoices, SavedSolo};
use super::party::SavedParty;
use super::word::{SavedEntry, SavedLettering, SavedWord};
use crate::game::{
    Coin, Gesture, Gestures, Hangman, Length, Letter, Name, Pick, Rpslk, Seat, Ties,
};
use crate::matches::{DuelMatch, DuelOptions, Match, MatchView, RpslkMatch, SoloMatch, WordMatch};
use crate::words::Entry;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedMatch {
    Duel {
        #[serde(flatten)]
        choices: SavedChoices,
        seed: u64,
        heads: bool,
        ties: Option<String>,
        #[serde(default)]
        lettering: SavedLettering,
        words: Vec<SavedWord>,
        /// The seat that gave up the match, as 0 or 1.
        conceded: Option<usize>,
        #[serde(default)]
        awaits_ruling: bool,
    },
    Party(SavedParty),
    Solo {
        #[serde(flatten)]
        setup: SavedSolo,
        alphabet: String,
        word: SavedWord,
        decoys: Vec<SavedEntry>,
    },
    Rpslk {
        #[serde(flatten)]
        choices: SavedChoices,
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
        match game {
            MatchView::Duel(game) => Self::Duel {
                choices: SavedChoices::of(&game.choices),
                seed: game.notes.seed,
                awaits_ruling: game.notes.awaits_ruling,
                heads: game.duel().coin() == Coin::Heads,
                ties: Some(game.duel().ties().to_string()),
                words: game.duel().words().map(|(_, word)| SavedWord::of(word)).collect(),
                lettering: SavedLettering::of(game.notes.lettering),
                conceded: game.duel().conceded().map(Seat::index),
            },
            MatchView::Party(game) => Self::Party(SavedParty::of(game)),
            MatchView::Solo(game) => Self::Solo {
                setup: SavedSolo::of(&game.choices, game.options),
                alphabet: game.keys.letters().map(Letter::lower).collect(),
                word: SavedWord::of(game.word()),
                decoys: game.decoys().iter().map(SavedEntry::of).collect(),
            },
            MatchView::Rpslk(game) => {
                let rpslk = game.rpslk();
                let (Length::BestOf(count) | Length::Throws(count)) = rpslk.length();
                Self::Rpslk {
                    choices: SavedChoices::of(&game.choices),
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

    pub fn replay(self, people: Vec<Name>) -> Option<Match> {
        Some(match self {
            Self::Duel {
                choices,
                seed,
                heads,
                ties,
                lettering,
                words,
                conceded,
                awaits_ruling,
            } => {
                let (mut choices, lettering) = (choices.load(people, None)?, lettering.load()?);
                choices.words.language = lettering.language();
                let coin = Some(if heads { Coin::Heads } else { Coin::Tails });
                let options = DuelOptions { coin, ties: load_ties(ties)? };
                let mut game = DuelMatch::new(choices, options, seed).ok()?;
                (game.notes.lettering, game.notes.awaits_ruling) = (lettering, awaits_ruling);
                for saved in words {
                    let (word, guesses) = saved.load()?;
                    game.take_word(Entry { word, clue: saved.clue.map(Into::into) }).ok()?;
                    for guess in guesses {
                        game.guess(guess).ok()?;
                    }
                }
                if let Some(seat) = conceded {
                    game.resign(seat).ok()?;
                }
                Match::Duel(game)
            }
            Self::Party(party) => Match::Party(party.replay(people)?),
            Self::Solo { setup, alphabet, word, decoys } => {
                let (secret, guesses) = word.load()?;
                let (choices, options) = setup.load(people, Some(&secret))?;
                let rules = SoloMatch::rules(&choices, options);
                let mut hangman = Hangman::new(secret, word.clue.as_deref(), rules);
                for guess in guesses {
                    hangman.guess(guess).ok()?;
                }
                let decoys = decoys.into_iter().map(SavedEntry::load).collect::<Option<_>>()?;
                let keys = alphabet.chars().collect();
                Match::Solo(SoloMatch::resume(choices, options, keys, hangman, decoys))
            }
            Self::Rpslk { choices, seed, traditional, best_of, count, picks, conceded } => {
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
                Match::Rpslk(RpslkMatch::resume(choices.load(people, None)?, rpslk, seed).ok()?)
            }
        })
    }
}

pub fn load_ties(name: Option<String>) -> Option<Ties> {
    name.map_or(Some(Ties::Round), |name| name.parse().ok())
}

fn keys_of(rpslk: &Rpslk, seat: Seat) -> String {
    let waiting = rpslk.waiting().filter(|(picker, _)| *picker == seat).map(|(_, pick)| pick);
    let picks = rpslk.throws().iter().map(|throw| throw.pick(seat)).chain(waiting);
    picks.map(|pick: Pick| pick.gesture().map_or('?', Gesture::key)).collect()
}
