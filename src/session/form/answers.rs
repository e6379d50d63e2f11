//! How a form's answers become a [`Setup`].

use std::{fmt::Display, num::NonZeroU32};

use super::{Answer, Field, Form, Objection};
use crate::game::{Coin, Gestures, Length, Level, Name, Rules, Seat};
use crate::matches::{DuelSetup, Kind, RpslkSetup, Seats, Setup, SoloSetup, Source};
use crate::session::today;
use crate::words::{challenge, daily};

impl Form {
    fn text(&self, field: Field) -> &str {
        match self.answer(field) {
            Some(Answer::Text(text) | Answer::Hidden(text) | Answer::Number(text)) => text.trim(),
            _ => "",
        }
    }

    fn level(&self, field: Field) -> Option<Level> {
        Level::ALL.get(self.chosen(field).checked_sub(1)?).copied()
    }

    fn read<T, E: Display>(
        &self,
        field: Field,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, Objection> {
        parse(self.text(field)).map_err(|error| Objection(field, error.to_string()))
    }

    fn name(&self, seat: Seat) -> Result<Name, Objection> {
        self.read(Field::Name(seat), |text| Name::new(text, seat))
    }

    fn seats(&self) -> Result<Seats, Objection> {
        let (first, computer) = (self.name(Seat::One)?, self.level(Field::Opponent));
        let (second, last_asked) = match computer {
            Some(_) => (Name::computer(), Seat::One),
            None => (self.name(Seat::Two)?, Seat::Two),
        };
        self.read(Field::Name(last_asked), |_| Seats::new(first, second, computer))
    }

    fn source(&self) -> Result<Source, Objection> {
        match self.one_off() {
            None => Ok(self.lists[self.chosen(Field::Words)].clone()),
            Some(Field::Code) => self.read(Field::Code, challenge::decode).map(Source::Challenge),
            Some(Field::Word) => self.read(Field::Word, str::parse).map(Source::Word),
            Some(Field::Date) if self.text(Field::Date).is_empty() => Ok(Source::Daily(today())),
            Some(Field::Date) => self.read(Field::Date, daily::parse_day).map(Source::PastDaily),
            Some(file) => self.read(file, |path| match path {
                "" => Err("enter the path of a word list"),
                // Dragging a file onto a terminal may quote its path.
                path => Ok(Source::File(path.trim_matches(['"', '\'']).into())),
            }),
        }
    }

    pub fn finish(&self) -> Result<Setup, Objection> {
        let free_repeats = self.chosen(Field::Repeats) == 1;
        Ok(match self.kind {
            Kind::Duel => {
                let coin = [None, Some(Coin::Heads), Some(Coin::Tails)][self.chosen(Field::Coin)];
                Setup::Duel(DuelSetup {
                    seats: self.seats()?,
                    coin,
                    free_repeats,
                    ..DuelSetup::default()
                })
            }
            Kind::Solo => {
                let (player, source) = (self.name(Seat::One)?, self.source()?);
                Setup::Solo(SoloSetup {
                    player,
                    rules: Rules::solo(self.read(Field::Tries, parse_tries)?, free_repeats),
                    difficulty: self.level(Field::Difficulty).filter(|_| source.is_list()),
                    shifty: self.chosen(Field::Shifty) == 1 && source.is_list(),
                    source,
                    language: Default::default(),
                })
            }
            Kind::Rpslk => Setup::Rpslk(RpslkSetup {
                seats: self.seats()?,
                length: match self.chosen(Field::Length) {
                    0 => Length::SINGLE,
                    1 => Length::BestOf(self.read(Field::Count, parse_throws)?),
                    _ => Length::Throws(self.read(Field::Count, parse_throws)?),
                },
                gestures: [Gestures::Five, Gestures::Traditional][self.chosen(Field::Gestures)],
            }),
        })
    }
}

pub fn parse_tries(text: &str) -> Result<u16, String> {
    let tries = text.parse().ok().filter(|tries| (1..=Rules::MAX_TRIES).contains(tries));
    tries.ok_or_else(|| format!("tries are a number from 1 to {}", Rules::MAX_TRIES))
}

pub fn parse_throws(text: &str) -> Result<NonZeroU32, &'static str> {
    text.parse().map_err(|_| "throws are a whole number, 1 or more")
}
