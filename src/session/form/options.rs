//! Every choice that is made before a game, and the one place where choices become a [`Plan`].
//!
//! Flags, the text menu and the full-screen forms all fill in the same [`Options`].

use std::fmt::Display;
use std::num::NonZeroU32;

use strum::IntoStaticStr;

use crate::game::{
    Coin, Gestures, Language, Length, Level, Name, NightGames, RoundRobin, Rules, Seat, Secret,
};
use crate::matches::{
    DuelSetup, Goal, Kind, Night, NightSetup, RpslkSetup, RunSetup, Seats, Setup, SoloSetup, Source,
};
use crate::session::{Settings, today};
use crate::words::{Pack, challenge, daily};

pub const MOST_PLAYERS: usize = *RoundRobin::PLAYERS.end();
const GENTLE_PACK: &str = "first-words";

/// Something to play from a menu. Its text is the name that its choices are remembered under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Activity {
    Duel,
    Solo,
    Rpslk,
    Night,
    Run,
    Daily,
    Challenge,
}

impl Activity {
    pub fn title(self) -> &'static str {
        match self {
            Self::Duel => Kind::Duel.title(),
            Self::Solo => Kind::Solo.title(),
            Self::Rpslk => Kind::Rpslk.title(),
            Self::Night => "Game night",
            Self::Run => "High-score run",
            Self::Daily => "Daily word",
            Self::Challenge => "Play a challenge",
        }
    }

    pub fn is_for_one(self) -> bool {
        matches!(self, Self::Solo | Self::Run | Self::Daily | Self::Challenge)
    }
}

/// What a question is about. Its `Debug` text is the name that its answer is remembered under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Counted from 0.
    Name(usize),
    Opponent,
    Coin,
    Repeats,
    Gentle,
    Language,
    Words,
    File,
    Word,
    Code,
    Date,
    Difficulty,
    Tries,
    Shifty,
    WholeList,
    Length,
    Count,
    Gestures,
    Games,
}

/// An answer that will not do, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection(pub Field, pub String);

/// Where solo words come from: a source, or one that has yet to be typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Words {
    From(Source),
    File,
    Code,
    Date,
    Word,
}

/// An option that can be left to the words being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toggle {
    Off,
    On,
    Auto,
}

impl Toggle {
    fn is_on(self, when_auto: bool) -> bool {
        self == Self::On || self == Self::Auto && when_auto
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LengthKind {
    OneThrow,
    BestOf,
    Throws,
}

/// Text is kept as it was typed, and read when the plan is made.
#[derive(Clone)]
pub struct Options {
    pub names: [String; MOST_PLAYERS],
    pub computer: Option<Level>,
    pub coin: Option<Coin>,
    pub free_repeats: bool,
    /// `Auto` is gentle for First Words.
    pub gentle: Toggle,
    pub language: Language,
    pub words: Words,
    pub file: String,
    pub code: String,
    pub date: String,
    pub word: String,
    pub difficulty: Option<Level>,
    pub tries: String,
    pub shifty: bool,
    /// `Auto` plays the player's own lists to their end.
    pub whole_list: Toggle,
    pub length_kind: LengthKind,
    pub throws: String,
    pub gestures: Gestures,
    pub games: NightGames,
}

/// Plain mode's options, which no setting changes.
impl Default for Options {
    fn default() -> Self {
        Self {
            names: Default::default(),
            computer: None,
            coin: None,
            free_repeats: false,
            gentle: Toggle::Off,
            language: Language::default(),
            words: Words::From(Source::AllPacks),
            file: String::new(),
            code: String::new(),
            date: String::new(),
            word: String::new(),
            difficulty: None,
            tries: Rules::SOLO_TRIES.to_string(),
            shifty: false,
            whole_list: Toggle::Off,
            length_kind: LengthKind::OneThrow,
            throws: "3".to_owned(),
            gestures: Gestures::Five,
            games: NightGames::Both,
        }
    }
}

/// What is about to be played.
#[derive(Clone, Debug)]
pub enum Plan {
    Match(Setup),
    Night(NightSetup),
    Run(RunSetup),
}

impl Options {
    pub fn full_screen(settings: Settings) -> Self {
        Self {
            free_repeats: settings.free_repeats,
            gentle: if settings.gentle { Toggle::On } else { Toggle::Auto },
            whole_list: Toggle::Auto,
            ..Self::default()
        }
    }

    pub fn plan(&self, activity: Activity) -> Result<Plan, Objection> {
        let solo = |source| self.solo(source).map(|setup| Plan::Match(Setup::Solo(setup)));
        match activity {
            Activity::Duel => Ok(Plan::Match(Setup::Duel(DuelSetup {
                seats: self.seats()?,
                coin: self.coin,
                free_repeats: self.free_repeats,
                gentle: self.gentle.is_on(false),
                language: self.language,
            }))),
            Activity::Rpslk => Ok(Plan::Match(Setup::Rpslk(RpslkSetup {
                seats: self.seats()?,
                gestures: self.gestures,
                length: self.length()?,
            }))),
            Activity::Night => self.night().map(Plan::Night),
            Activity::Solo => match self.source(&self.words)? {
                list if list.is_list()
                    && self.whole_list.is_on(is_own_list(&list) && !self.shifty) =>
                {
                    Ok(Plan::Run(RunSetup { solo: self.solo(list)?, goal: Goal::WholeList }))
                }
                source => solo(source),
            },
            Activity::Run => {
                let solo = self.solo(self.source(&self.words)?)?;
                Ok(Plan::Run(RunSetup { solo, goal: Goal::HighScore }))
            }
            Activity::Daily => solo(Source::Daily(today())),
            Activity::Challenge => solo(self.source(&Words::Code)?),
        }
    }

    fn name(&self, seat: Seat) -> Result<Name, Objection> {
        blame(Field::Name(seat.index()), Name::new(&self.names[seat.index()], seat))
    }

    fn seats(&self) -> Result<Seats, Objection> {
        let first = self.name(Seat::One)?;
        match self.computer {
            Some(_) => blame(Field::Name(0), Seats::new(first, Name::computer(), self.computer)),
            None => blame(Field::Name(1), Seats::new(first, self.name(Seat::Two)?, None)),
        }
    }

    fn night(&self) -> Result<NightSetup, Objection> {
        let mut setup =
            NightSetup { players: Vec::new(), computer: self.computer, games: self.games };
        let mut last = 0;
        for (place, text) in
            self.names.iter().enumerate().filter(|(_, text)| !text.trim().is_empty())
        {
            match blame(Field::Name(place), Name::new(text, Seat::One))? {
                name if name.key() == Name::computer().key() => {
                    setup.computer = self.computer.or(Some(Level::Medium));
                }
                name => setup.players.push(name),
            }
            last = place;
        }
        blame(Field::Name(last), Night::new(setup.clone())).map(|_| setup)
    }

    fn length(&self) -> Result<Length, Objection> {
        let throws = || blame(Field::Count, parse_throws(self.throws.trim()));
        Ok(match self.length_kind {
            LengthKind::OneThrow => Length::SINGLE,
            LengthKind::BestOf => Length::BestOf(throws()?),
            LengthKind::Throws => Length::Throws(throws()?),
        })
    }

    fn source(&self, words: &Words) -> Result<Source, Objection> {
        match words {
            Words::From(source) => Ok(source.clone()),
            Words::Code => blame(Field::Code, challenge::decode(&self.code)).map(Source::Challenge),
            Words::Word => {
                blame(Field::Word, Secret::in_language(&self.word, self.language)).map(Source::Word)
            }
            Words::Date if self.date.trim().is_empty() => Ok(Source::Daily(today())),
            Words::Date => blame(Field::Date, daily::parse_day(&self.date)).map(Source::PastDaily),
            Words::File if self.path().is_empty() => {
                blame(Field::File, Err("enter the path of a word list"))
            }
            Words::File => Ok(Source::File(self.path().into())),
        }
    }

    /// Dragging a file onto a terminal may quote its path.
    pub fn path(&self) -> &str {
        self.file.trim().trim_matches(['"', '\''])
    }

    fn solo(&self, source: Source) -> Result<SoloSetup, Objection> {
        let player = self.name(Seat::One)?;
        let rules =
            Rules::solo(blame(Field::Tries, parse_tries(self.tries.trim()))?, self.free_repeats);
        let is_for_beginners =
            matches!(&source, Source::Pack(name) if name.eq_ignore_ascii_case(GENTLE_PACK));
        Ok(SoloSetup {
            player,
            rules: rules.gentle_if(self.gentle.is_on(is_for_beginners)),
            difficulty: self.difficulty.filter(|_| source.is_list()),
            shifty: self.shifty && source.is_list(),
            language: self.language,
            source,
        })
    }
}

fn is_own_list(source: &Source) -> bool {
    match source {
        Source::Pack(name) => Pack::named_in_any_language(name).is_none(),
        other => matches!(other, Source::File(_)),
    }
}

fn blame<T>(field: Field, result: Result<T, impl Display>) -> Result<T, Objection> {
    result.map_err(|error| Objection(field, error.to_string()))
}

pub fn parse_tries(text: &str) -> Result<u16, String> {
    let tries = text.parse().ok().filter(|tries| (1..=Rules::MAX_TRIES).contains(tries));
    tries.ok_or_else(|| format!("tries are a number from 1 to {}", Rules::MAX_TRIES))
}

pub fn parse_throws(text: &str) -> Result<NonZeroU32, &'static str> {
    text.parse().map_err(|_| "throws are a whole number, 1 or more")
}
