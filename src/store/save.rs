//! The stored form of a match: the actual words and every move, the computer's too.
//!
//! These types are the format, apart from the live ones so that those are free to change.
//! Loading replays the moves through the rules, so a save cannot hold an impossible game.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{Result, StoreError, veil};
use crate::game::{
    Coin, Duel, Gesture, Gestures, Guess, Hangman, Length, Letter, Name, Pick, Rpslk, Rules, Seat,
    Secret,
};
use crate::matches::{
    DuelMatch, Match, MatchView, RpslkMatch, Seats, SoloMatch, SoloSetup, Source,
};
use crate::words::Entry;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Save {
    Duel {
        computer: Option<String>,
        seed: u64,
        heads: bool,
        free_repeats: bool,
        words: Vec<SavedWord>,
    },
    Solo {
        source: SavedSource,
        difficulty: Option<String>,
        shifty: bool,
        tries: u16,
        free_repeats: bool,
        alphabet: String,
        word: SavedWord,
        decoys: Vec<(String, Option<Box<str>>)>,
    },
    Rpslk {
        computer: Option<String>,
        seed: u64,
        traditional: bool,
        best_of: bool,
        count: NonZeroU32,
        /// Each seat's keys in order, with `?` for Unknown.
        picks: [String; 2],
    },
}

#[derive(Serialize, Deserialize)]
struct SavedWord {
    secret: String,
    clue: Option<String>,
    guesses: Vec<SavedGuess>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedGuess {
    Letter(char),
    Word(String),
    Clue,
    GiveUp,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedSource {
    AllPacks,
    Pack(String),
    File(String),
    Challenge,
    Daily(String),
}

pub fn encode(game: MatchView) -> Result<Vec<u8>> {
    let json = serde_json::to_vec(&Save::of(game)).map_err(|_| StoreError::UnreadableSave)?;
    Ok(veil::toggle(json))
}

/// Names are stored apart from the save, so that they follow a rename.
pub fn decode(bytes: Vec<u8>, names: [Name; 2]) -> Result<Match> {
    let save = serde_json::from_slice::<Save>(&veil::toggle(bytes)).ok();
    save.and_then(|save| save.replay(names)).ok_or(StoreError::UnreadableSave)
}

impl Save {
    fn of(game: MatchView) -> Self {
        let computer = game.computer().map(|level| level.to_string());
        match game {
            MatchView::Duel(game) => Self::Duel {
                computer,
                seed: game.seed,
                heads: game.duel().coin() == Coin::Heads,
                free_repeats: game.duel().rules().free_repeats(),
                words: game.duel().words().map(|(_, word)| SavedWord::of(word)).collect(),
            },
            MatchView::Solo(game) => Self::Solo {
                source: SavedSource::of(&game.setup.source),
                difficulty: game.setup.difficulty.map(|level| level.to_string()),
                shifty: game.setup.shifty,
                tries: game.setup.rules.tries(),
                free_repeats: game.setup.rules.free_repeats(),
                alphabet: game.alphabet.letters().map(Letter::lower).collect(),
                word: SavedWord::of(game.word()),
                decoys: (game.decoys().iter())
                    .map(|entry| (entry.word.text().to_owned(), entry.clue.clone()))
                    .collect(),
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
                }
            }
        }
    }

    fn replay(self, [first, second]: [Name; 2]) -> Option<Match> {
        let level = |name: Option<String>| name.map(|name| name.parse()).transpose().ok();
        Some(match self {
            Self::Duel { computer, seed, heads, free_repeats, words } => {
                let mut duel =
                    Duel::new(if heads { Coin::Heads } else { Coin::Tails }, free_repeats);
                for word in words {
                    duel.set_secret(word.secret.parse().ok()?, word.clue.as_deref()).ok()?;
                    for guess in word.guesses {
                        duel.guess(guess.load()?).ok()?;
                    }
                }
                let seats = Seats::new(first, second, level(computer)?).ok()?;
                Match::Duel(DuelMatch::resume(seats, duel, seed))
            }
            Self::Solo {
                source,
                difficulty,
                shifty,
                tries,
                free_repeats,
                alphabet,
                word,
                decoys,
            } => {
                let rules = Rules::solo(tries, free_repeats);
                let mut hangman =
                    Hangman::new(word.secret.parse().ok()?, word.clue.as_deref(), rules);
                for guess in word.guesses {
                    hangman.guess(guess.load()?).ok()?;
                }
                let source = source.load(hangman.secret())?;
                let difficulty = level(difficulty)?;
                let setup = SoloSetup { player: first, rules, source, difficulty, shifty };
                let entry =
                    |(word, clue): (String, _)| Some(Entry { word: word.parse().ok()?, clue });
                let decoys = decoys.into_iter().map(entry).collect::<Option<_>>()?;
                Match::Solo(SoloMatch::resume(setup, alphabet.chars().collect(), hangman, decoys))
            }
            Self::Rpslk { computer, seed, traditional, best_of, count, picks } => {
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

impl SavedWord {
    fn of(word: &Hangman) -> Self {
        let guesses = word.turns().iter().map(|turn| match &turn.guess {
            Guess::Letter(letter) => SavedGuess::Letter(letter.lower()),
            Guess::Word(word) => SavedGuess::Word(word.text().to_owned()),
            Guess::Clue => SavedGuess::Clue,
            Guess::GiveUp => SavedGuess::GiveUp,
        });
        Self {
            secret: word.secret().text().to_owned(),
            clue: word.clue().map(str::to_owned),
            guesses: guesses.collect(),
        }
    }
}

impl SavedGuess {
    fn load(self) -> Option<Guess> {
        Some(match self {
            Self::Letter(c) => Guess::Letter(Letter::new(c)?),
            Self::Word(word) => Guess::Word(word.parse().ok()?),
            Self::Clue => Guess::Clue,
            Self::GiveUp => Guess::GiveUp,
        })
    }
}

impl SavedSource {
    fn of(source: &Source) -> Self {
        match source {
            Source::AllPacks => Self::AllPacks,
            Source::Pack(name) => Self::Pack(name.clone()),
            Source::File(path) => Self::File(path.to_string_lossy().into_owned()),
            Source::Word(_) | Source::Challenge(_) => Self::Challenge,
            Source::Daily(day) | Source::PastDaily(day) => Self::Daily(day.to_string()),
        }
    }

    fn load(self, secret: &Secret) -> Option<Source> {
        Some(match self {
            Self::AllPacks => Source::AllPacks,
            Self::Pack(name) => Source::Pack(name),
            Self::File(path) => Source::File(path.into()),
            Self::Challenge => Source::Challenge(secret.clone()),
            Self::Daily(day) => Source::Daily(day.parse().ok()?),
        })
    }
}
