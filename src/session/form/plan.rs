//! The one place where answers become a game's set-up.

use std::num::NonZeroU32;

use super::{Activity, Field, Form, LengthKind, Options, Origin};
use crate::game::{
    Goal, HouseRules, Length, Level, Name, NameTooLong, Player, Roster, Rules, Secret, SecretError,
};
use crate::play::{ListFacts, Mode, Setup, Source, Words};
use crate::session::Session;
use crate::words::challenge::{self, CodeError};
use crate::words::{Entry, daily};

/// A game that is about to begin.
#[derive(Clone, Debug)]
pub struct Plan {
    pub setup: Setup,
    /// One for each of its players.
    pub names: Vec<Name>,
    /// The word that was typed, or sent as a code.
    pub(in crate::session) word: Option<Entry>,
    pub is_practice: bool,
}

/// An answer that will not do, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Objection(pub Field, pub Reason);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    NameTooLong,
    SameName(Name),
    /// A solo player cannot be called Computer.
    ReservedName,
    /// Too few or too many for a night.
    PlayerCount,
    Secret(SecretError),
    Code(CodeError),
    NoPath,
    /// [`Origin::NewList`] is chosen, and no list has been typed.
    NoList,
    NoSuchPack(String),
    Date,
    Tries,
    Throws,
}

impl Form {
    pub fn plan(&self, session: &Session) -> Result<Plan, Objection> {
        let options = self.settled(self.options.clone());
        let (names, players) = who(&options)?.into_iter().unzip();
        let Options { coin, ties, games, gestures, .. } = options;
        let mode = match options.activity {
            Activity::Duel => Mode::Duel { coin, ties },
            Activity::Rpslk => Mode::Rpslk { gestures, length: length(&options)? },
            Activity::Party => Mode::Night { games, rounds: options.rounds.0, ties },
            _ => solo(&options)?,
        };
        let house = HouseRules { gentle: options.gentle.is_on(), ..options.house };
        let length = self.list().map_or(0, |file| file.reading.entries.len());
        let list = ListFacts { length, ..ListFacts::default() };
        let mut setup = Setup { players, mode, words: Words::default(), house, list, seed: 0 };

        let mut word = None;
        if setup.has_words() {
            let source;
            (source, word) = self.source(session)?;
            let language = self.pack().map_or(options.language, |pack| pack.language());
            setup.words = Words { source, language, layout: self.layout() };
        }
        let is_practice = match setup.words.source {
            Source::Daily(_) => !options.date.trim().is_empty() || !setup.has_usual_rules(),
            ref source => *source == Source::Typed,
        };
        Ok(Plan { setup, names, word: word.map(Entry::from), is_practice })
    }

    /// With the word, if the answers hold it.
    fn source(&self, session: &Session) -> Result<(Source, Option<Secret>), Objection> {
        let Options { words, code, word, date, language, .. } = &self.options;
        let source = match (words, self.full_path(), self.pack()) {
            (_, Some(path), _) => Source::File(path.to_string_lossy().into_owned()),
            (_, _, Some(pack)) => Source::Pack(pack.name.to_owned()),
            (Origin::Pack(name), ..) => {
                return Err(Objection(Field::WORDS, Reason::NoSuchPack(name.clone())));
            }
            (Origin::File, ..) => return Err(Objection(Field::FILE, Reason::NoPath)),
            (Origin::NewList, ..) => return Err(Objection(Field::WORDS, Reason::NoList)),
            (Origin::Players, ..) => Source::Players,
            (Origin::AllPacks, ..) => Source::AllPacks,
            (Origin::Missed, ..) => Source::Missed,
            (Origin::Date, ..) if date.trim().is_empty() => Source::Daily(session.today()),
            (Origin::Date, ..) => {
                Source::Daily(daily::parse_day(date).ok_or(Objection(Field::DATE, Reason::Date))?)
            }
            (Origin::Code, ..) => {
                let word = challenge::decode(code)
                    .map_err(|it| Objection(Field::CODE, Reason::Code(it)))?;
                return Ok((Source::Challenge, Some(word)));
            }
            (Origin::Word, ..) => {
                let word = Secret::in_language(word, *language);
                return Ok((
                    Source::Typed,
                    Some(word.map_err(|it| Objection(Field::WORD, Reason::Secret(it)))?),
                ));
            }
        };
        Ok((source, None))
    }
}

/// The name Computer means the computer, which comes after the people.
fn who(options: &Options) -> Result<Vec<(Name, Player)>, Objection> {
    let (mut who, mut computer) = (Vec::<(Name, Player)>::new(), options.computer);
    let places = options.places();
    for &place in &places {
        let object = |reason| Objection(Field::NAMES[place], reason);
        let name = options.name(place).map_err(|NameTooLong| object(Reason::NameTooLong))?;
        if who.iter().any(|(other, _)| other.is(&name)) {
            return Err(object(Reason::SameName(name)));
        } else if !name.is(&Name::computer()) {
            who.push((name, if options.is_child(place) { Player::Child } else { Player::Adult }));
        } else if options.activity.is_for_one() {
            return Err(object(Reason::ReservedName));
        } else if computer.is_some() && options.activity != Activity::Party {
            return Err(object(Reason::SameName(name)));
        } else {
            computer = computer.or(Some(Level::Medium));
        }
    }
    who.extend(computer.map(|level| (Name::computer(), Player::Computer(level))));
    if options.activity == Activity::Party && !Roster::SIZES.contains(&who.len()) {
        return Err(Objection(
            Field::NAMES[places.last().copied().unwrap_or(0)],
            Reason::PlayerCount,
        ));
    }
    Ok(who)
}

fn solo(options: &Options) -> Result<Mode, Objection> {
    let is_list = options.words.is_list();
    let goal = match options.activity {
        Activity::Run => Goal::HighScore,
        _ if options.words == Origin::Missed || is_list && options.whole_list.is_on() => {
            Goal::WholeList
        }
        _ => Goal::OneWord,
    };
    Ok(Mode::Solo {
        goal,
        tries: parse_tries(&options.tries).map_err(|reason| Objection(Field::TRIES, reason))?,
        difficulty: if is_list { options.difficulty } else { None },
        // In a run, a word could turn into one already played.
        shifty: options.shifty && is_list && goal == Goal::OneWord,
    })
}

fn length(options: &Options) -> Result<Length, Objection> {
    let count = || parse_throws(&options.count).map_err(|reason| Objection(Field::COUNT, reason));
    Ok(match options.length {
        LengthKind::OneThrow => Length::SINGLE,
        LengthKind::BestOf => Length::BestOf(count()?),
        LengthKind::Throws => Length::Throws(count()?),
    })
}

pub fn parse_tries(text: &str) -> Result<u16, Reason> {
    let tries = text.trim().parse().ok();
    tries.filter(|tries| (1..=Rules::MAX_TRIES).contains(tries)).ok_or(Reason::Tries)
}

pub fn parse_throws(text: &str) -> Result<NonZeroU32, Reason> {
    text.trim().parse().map_err(|_| Reason::Throws)
}
