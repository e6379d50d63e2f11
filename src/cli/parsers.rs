//! Reads the flags' values. What a form would refuse is refused in the same words.

use std::num::NonZeroU32;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::game::{Language, Name, Roster, Seat, Secret};
use crate::session::form::{self, Reason};
use crate::wording::{objection, secret_error};
use crate::words::{daily, dictionary};

/// Takes the variants of an enum that have these names.
pub fn one_of<T>(names: &[&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    let value =
        |&name| PossibleValue::new(name).aliases((name == "colour-blind").then_some("color-blind"));
    PossibleValuesParser::new(names.iter().map(value)).try_map(|name| name.to_lowercase().parse())
}

#[derive(Clone, Debug, Default)]
pub struct Names(pub Vec<Name>);

pub fn name(text: &str) -> Result<Name, String> {
    Name::new(text, Seat::One).map_err(|_| objection(&Reason::NameTooLong))
}

/// An empty name is that of its seat.
pub fn pair(text: &str) -> Result<Names, String> {
    if text.split(',').count() > Seat::BOTH.len() {
        return Err("Give two names, with one comma between them.".to_owned());
    }
    let names = text.split(',').zip(Seat::BOTH).map(|(text, seat)| Name::new(text, seat));
    names.collect::<Result<_, _>>().map(Names).map_err(|_| objection(&Reason::NameTooLong))
}

/// A stray comma adds no player.
pub fn party(text: &str) -> Result<Names, String> {
    let names = text.split(',').filter(|name| !name.trim().is_empty());
    if names.clone().count() > *Roster::SIZES.end() {
        return Err(objection(&Reason::PlayerCount));
    }
    names.map(name).collect::<Result<_, _>>().map(Names)
}

/// It stays as it was typed until its language is known.
pub fn secret(text: &str) -> Result<String, String> {
    Secret::new(text).map(|_| text.to_owned()).map_err(secret_error)
}

pub fn tries(text: &str) -> Result<u16, String> {
    form::parse_tries(text).map_err(|reason| objection(&reason))
}

pub fn throws(text: &str) -> Result<NonZeroU32, String> {
    form::parse_throws(text).map_err(|reason| objection(&reason))
}

pub fn day(text: &str) -> Result<String, String> {
    daily::parse_day(text).map(|day| day.to_string()).ok_or_else(|| objection(&Reason::Date))
}

pub fn language(code: &str) -> Result<Language, &'static str> {
    code.parse().map_err(|_| "A language is a code of two or three letters, such as es.")
}

pub fn computer_language(code: &str) -> Result<Language, &'static str> {
    let known = Some(language(code)?).filter(|&language| dictionary::knows(language));
    known.ok_or("The computer knows only en, de, es and fr.")
}
