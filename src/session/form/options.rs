//! The answers so far. Flags, the text menu and the full-screen forms all fill in these.

use std::path::PathBuf;

use strum::IntoStaticStr;

use super::question::{Choice, Field, LengthKind, Origin, Toggle};
use crate::game::{
    Coin, Gestures, Language, Level, Name, NameError, NightGames, Roster, Rules, Seat, Ties,
};
use crate::lists::ListLayout;
use crate::session::{Portion, Settings};

pub const MOST_PLAYERS: usize = *Roster::SIZES.end();

/// Something to play from a menu. Its text is the id that its choices are remembered under.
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
    pub fn is_for_one(self) -> bool {
        matches!(self, Self::Solo | Self::Run | Self::Daily | Self::Challenge)
    }
}

/// What a form knows of the user's list that it has been given.
#[derive(Clone)]
pub(super) struct KnownList {
    pub file: PathBuf,
    /// Empty until it has been read.
    pub portions: Vec<Portion>,
    /// Whether the player has had a say in how it is read.
    pub is_previewed: bool,
}

/// Text is kept as it was typed, and read when the plan is made.
#[derive(Clone)]
pub struct Options {
    pub activity: Activity,

    pub names: [String; MOST_PLAYERS],
    pub computer: Option<Level>,
    /// Whoever of these plays gets extra help.
    pub helped: Vec<Name>,

    pub words: Origin,
    pub language: Language,
    pub file: String,
    pub layout: ListLayout,
    pub(super) list: Option<KnownList>,
    pub code: String,
    pub date: String,
    pub word: String,

    pub free_repeats: bool,
    /// `Auto` is gentle for First Words.
    pub gentle: Toggle,

    pub coin: Option<Coin>,
    pub ties: Ties,
    pub difficulty: Option<Level>,
    pub tries: String,
    pub shifty: bool,
    /// `Auto` plays the player's own lists to their end.
    pub whole_list: Toggle,
    pub length_kind: LengthKind,
    pub throws: String,
    pub gestures: Gestures,
    /// `None` leaves it to the number of players.
    pub games: Option<NightGames>,
    pub rounds: Option<usize>,
}

impl Options {
    /// Plain mode's, which no setting changes.
    pub fn plain(activity: Activity) -> Self {
        Self {
            activity,
            names: Default::default(),
            computer: None,
            helped: Vec::new(),
            words: match activity {
                Activity::Duel | Activity::Night | Activity::Rpslk => Origin::Players,
                Activity::Solo | Activity::Run => Origin::AllPacks,
                Activity::Daily => Origin::Date,
                Activity::Challenge => Origin::Code,
            },
            language: Language::default(),
            file: String::new(),
            layout: ListLayout::default(),
            list: None,
            code: String::new(),
            date: String::new(),
            word: String::new(),
            free_repeats: false,
            gentle: Toggle::Off,
            coin: None,
            ties: Ties::Round,
            difficulty: None,
            tries: Rules::SOLO_TRIES.to_string(),
            shifty: false,
            whole_list: Toggle::Off,
            length_kind: LengthKind::OneThrow,
            throws: "3".to_owned(),
            gestures: Gestures::Five,
            games: Some(NightGames::Both),
            rounds: None,
        }
    }

    /// Those of a command that plays in the full screen.
    pub fn full_screen(activity: Activity, settings: Settings) -> Self {
        Self {
            free_repeats: settings.free_repeats,
            gentle: if settings.gentle { Toggle::On } else { Toggle::Auto },
            whole_list: Toggle::Auto,
            ..Self::plain(activity)
        }
    }

    /// Those of the full-screen menu, where no script is waiting for the released defaults.
    pub fn menu(activity: Activity, settings: Settings) -> Self {
        Self {
            language: settings.spoken().language(),
            length_kind: LengthKind::BestOf,
            games: None,
            ties: if activity == Activity::Night { Ties::Misses } else { Ties::Round },
            ..Self::full_screen(activity, settings)
        }
    }

    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Helped(place, is_helped) => {
                let Ok(name) = self.name(place) else { return };
                self.helped.retain(|helped| helped.key() != name.key());
                self.helped.extend(is_helped.then_some(name));
            }
            Choice::Opponent(level) => self.computer = level,
            // The same words again keep their group and layout.
            Choice::Words(_) if choice.id() == Choice::Words(self.words.clone()).id() => {}
            Choice::Words(origin) => {
                (self.words, self.layout, self.list) = (origin, ListLayout::default(), None);
            }
            Choice::Group(portion) => self.layout.group = portion.group(),
            Choice::Language(language) => self.language = language,
            Choice::FreeRepeats(is_free) => self.free_repeats = is_free,
            Choice::Gentle(toggle) => self.gentle = toggle,
            Choice::Coin(coin) => self.coin = coin,
            Choice::Ties(ties) => self.ties = ties,
            Choice::Difficulty(level) => self.difficulty = level,
            Choice::Shifty(is_shifty) => self.shifty = is_shifty,
            Choice::WholeList(toggle) => self.whole_list = toggle,
            Choice::Length(kind) => self.length_kind = kind,
            Choice::Gestures(gestures) => self.gestures = gestures,
            Choice::Games(games) => self.games = Some(games),
            Choice::Rounds(rounds) => self.rounds = rounds,
        }
    }

    pub(super) fn text(&self, field: Field) -> &str {
        match field {
            Field::Name(place) => &self.names[place],
            Field::File => &self.file,
            Field::Code => &self.code,
            Field::Date => &self.date,
            Field::Word => &self.word,
            Field::Tries => &self.tries,
            Field::Count => &self.throws,
            _ => "",
        }
    }

    pub fn set_text(&mut self, field: Field, text: String) {
        match field {
            Field::Name(place) => self.names[place] = text,
            Field::File => {
                (self.file, self.layout, self.list) = (text, ListLayout::default(), None)
            }
            Field::Code => self.code = text,
            Field::Date => self.date = text,
            Field::Word => self.word = text,
            Field::Tries => self.tries = text,
            Field::Count => self.throws = text,
            _ => {}
        }
    }

    pub fn name(&self, place: usize) -> Result<Name, NameError> {
        Name::new(&self.names[place], if place == 0 { Seat::One } else { Seat::Two })
    }

    /// Whether a night has three or more, for whom the party comes first.
    pub(super) fn is_a_crowd(&self) -> bool {
        let named = self.names.iter().filter(|name| !name.trim().is_empty()).count();
        named + usize::from(self.computer.is_some()) >= 3
    }

    pub(super) fn games(&self) -> NightGames {
        self.games.unwrap_or(if self.is_a_crowd() { NightGames::Party } else { NightGames::Both })
    }

    pub(super) fn is_helped(&self, place: usize) -> bool {
        let name = self.name(place);
        name.is_ok_and(|name| self.helped.iter().any(|helped| helped.key() == name.key()))
    }
}
