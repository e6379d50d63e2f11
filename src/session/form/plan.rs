//! The one place where answers become a [`Plan`].

use std::num::NonZeroU32;

use super::options::{Activity, Options};
use super::question::{Field, LengthKind, Origin, Toggle};
use crate::game::{
    HouseRules, Language, Length, Level, Name, NameError, Roster, Rules, Secret, SecretError,
};
use crate::matches::{
    Choices, DuelOptions, Game, Goal, Lineup, LineupError, NightOptions, Plan, Player,
    RpslkOptions, SoloOptions, Source, Words,
};
use crate::session::{Listing, today};
use crate::words::challenge::{self, CodeError};
use crate::words::daily;

/// An answer that will not do, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection(pub Field, pub Reason);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Name(NameError),
    Lineup(LineupError),
    Secret(SecretError),
    Code(CodeError),
    NoPath,
    Date,
    Tries,
    Throws,
}

impl Options {
    pub fn plan(&self) -> Result<Plan, Objection> {
        let words = self.words()?;
        let is_for_beginners =
            matches!(&self.words, Origin::Pack(Listing::BuiltIn(pack)) if pack.is_for_beginners());
        let gentle = self.gentle == Toggle::On || self.gentle == Toggle::Auto && is_for_beginners;
        let house = HouseRules { gentle, free_repeats: self.free_repeats };
        let choices = Choices { who: self.who()?, words, house };
        let game = match self.activity {
            Activity::Duel => Game::Duel(DuelOptions { coin: self.coin, ties: self.ties }),
            Activity::Rpslk => {
                Game::Rpslk(RpslkOptions { gestures: self.gestures, length: self.length()? })
            }
            Activity::Night => Game::Night(NightOptions {
                games: self.games(),
                rounds: self.rounds,
                ties: self.ties,
            }),
            Activity::Run => Game::Run(self.solo()?, Goal::HighScore),
            Activity::Solo if self.stops_at_the_end() => Game::Run(self.solo()?, Goal::WholeList),
            Activity::Solo | Activity::Daily | Activity::Challenge => Game::Solo(self.solo()?),
        };
        Ok(Plan { choices, game })
    }

    fn who(&self) -> Result<Lineup, Objection> {
        let places: Vec<_> = match self.activity {
            Activity::Night => self.named_places().collect(),
            Activity::Duel | Activity::Rpslk if self.computer.is_none() => vec![0, 1],
            _ => vec![0],
        };
        let (mut players, mut computer) = (Vec::new(), self.computer);
        for &place in &places {
            let name = self.name(place);
            let name = name.map_err(|error| Objection(Field::Name(place), Reason::Name(error)))?;
            if self.activity == Activity::Night && name.key() == Name::computer().key() {
                computer = computer.or(Some(Level::Medium));
            } else {
                players.push(Player { is_helped: self.is_helped(place), ..Player::person(name) });
            }
        }
        players.extend(computer.map(Player::computer));
        if self.activity == Activity::Night && !Roster::SIZES.contains(&players.len()) {
            return Err(self.blame_lineup(LineupError::Count));
        }
        Lineup::new(players).map_err(|error| match self.activity {
            Activity::Night => self.blame_lineup(error),
            _ => Objection(Field::Name(places.len() - 1), Reason::Name(NameError::Same)),
        })
    }

    fn named_places(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.names.len()).filter(|&place| !self.names[place].trim().is_empty())
    }

    fn blame_lineup(&self, error: LineupError) -> Objection {
        Objection(Field::Name(self.named_places().next_back().unwrap_or(0)), Reason::Lineup(error))
    }

    pub(super) fn words(&self) -> Result<Words, Objection> {
        let source = match &self.words {
            Origin::Players => Source::Players,
            Origin::AllPacks => Source::AllPacks,
            Origin::Pack(pack) => Source::Pack(pack.name().to_owned()),
            Origin::Missed => Source::Missed,
            Origin::File if self.file.trim().is_empty() => {
                return Err(Objection(Field::File, Reason::NoPath));
            }
            Origin::File => Source::File(self.file.clone().into()),
            Origin::Code => Source::Challenge(
                challenge::decode(&self.code)
                    .map_err(|error| Objection(Field::Code, Reason::Code(error)))?,
            ),
            Origin::Word => Source::Word(
                Secret::in_language(&self.word, self.language)
                    .map_err(|error| Objection(Field::Word, Reason::Secret(error)))?,
            ),
            Origin::Date if self.date.trim().is_empty() => Source::Daily(today()),
            Origin::Date => Source::PastDaily(
                daily::parse_day(&self.date).ok_or(Objection(Field::Date, Reason::Date))?,
            ),
        };
        // The text menu's Solo Hangman has always dealt the English word of the day.
        let is_english = self.activity == Activity::Solo && source.day().is_some();
        let language = if is_english { Language::default() } else { self.language };
        Ok(Words { source, language, layout: self.layout.clone() })
    }

    fn stops_at_the_end(&self) -> bool {
        match (self.whole_list, &self.words) {
            (Toggle::On, words) => words.is_list(),
            (Toggle::Auto, Origin::File | Origin::Pack(Listing::Own { .. })) => !self.shifty,
            // They are done with once each is solved.
            (_, words) => matches!(words, Origin::Missed),
        }
    }

    fn solo(&self) -> Result<SoloOptions, Objection> {
        Ok(SoloOptions {
            tries: parse_tries(&self.tries).map_err(|reason| Objection(Field::Tries, reason))?,
            difficulty: self.difficulty.filter(|_| self.words.is_list()),
            shifty: self.shifty && self.words.is_list(),
        })
    }

    fn length(&self) -> Result<Length, Objection> {
        let throws =
            || parse_throws(&self.throws).map_err(|reason| Objection(Field::Count, reason));
        Ok(match self.length_kind {
            LengthKind::OneThrow => Length::SINGLE,
            LengthKind::BestOf => Length::BestOf(throws()?),
            LengthKind::Throws => Length::Throws(throws()?),
        })
    }
}

pub fn parse_tries(text: &str) -> Result<u16, Reason> {
    let tries = text.trim().parse().ok();
    tries.filter(|tries| (1..=Rules::MAX_TRIES).contains(tries)).ok_or(Reason::Tries)
}

pub fn parse_throws(text: &str) -> Result<NonZeroU32, Reason> {
    text.trim().parse().map_err(|_| Reason::Throws)
}
