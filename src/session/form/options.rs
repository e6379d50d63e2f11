//! The answers so far. Flags, the text menu and the full-screen forms all fill in these.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::game::{
    Coin, Gestures, HouseRules, Language, Level, Name, NameTooLong, NightGames, PartyLength,
    Roster, Rules, Seat, Ties,
};
use crate::lists::ListLayout;
use crate::session::settings::Settings;
use crate::session::value::{Named, Value};

pub const MOST_PLAYERS: usize = *Roster::SIZES.end();

/// Something to play, with a form of its own. Its text is the id that its answers are remembered
/// under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Activity {
    Duel,
    Solo,
    Rpslk,
    /// Any game night. In the menu it is a party, unless the form is told otherwise.
    Party,
    Run,
    Daily,
    /// The daily word, with its date and its language to choose.
    #[strum(serialize = "daily")]
    AnotherDay,
    Challenge,
}

impl Activity {
    pub fn is_for_one(self) -> bool {
        !matches!(self, Self::Duel | Self::Rpslk | Self::Party)
    }
}

/// Text is kept as it was typed, and read when the plan is made.
#[derive(Clone)]
pub struct Options {
    pub activity: Activity,
    pub names: [String; MOST_PLAYERS],
    pub computer: Option<Level>,
    /// Whoever of these plays gets extra help.
    pub children: Vec<Name>,
    pub words: Origin,
    pub language: Language,
    pub file: String,
    /// Empty, unless one was chosen.
    pub group: String,
    /// How to read the file. Its group is not used.
    pub layout: ListLayout,
    pub code: String,
    pub date: String,
    pub word: String,
    pub house: HouseRules,
    /// It overrules the house rule, and is usual for a pack of first words.
    pub gentle: Switch,
    pub coin: Option<Coin>,
    pub ties: Ties,
    pub difficulty: Option<Level>,
    pub tries: String,
    pub shifty: bool,
    /// Usual for the player's own lists.
    pub whole_list: Switch,
    pub length: LengthKind,
    pub count: String,
    pub gestures: Gestures,
    pub games: NightGames,
    pub rounds: Rounds,
}

impl Options {
    /// Plain mode's, which no setting changes.
    pub fn plain(activity: Activity) -> Self {
        Self {
            activity,
            names: Default::default(),
            computer: None,
            children: Vec::new(),
            words: match activity {
                Activity::Duel | Activity::Party | Activity::Rpslk => Origin::Players,
                Activity::Solo | Activity::Run => Origin::AllPacks,
                Activity::Daily | Activity::AnotherDay => Origin::Date,
                Activity::Challenge => Origin::Code,
            },
            language: Language::default(),
            file: String::new(),
            group: String::new(),
            layout: ListLayout::default(),
            code: String::new(),
            date: String::new(),
            word: String::new(),
            house: HouseRules::default(),
            gentle: Switch::chosen(false),
            coin: None,
            ties: Ties::Round,
            difficulty: None,
            tries: Rules::SOLO_TRIES.to_string(),
            shifty: false,
            whole_list: Switch::chosen(false),
            length: LengthKind::OneThrow,
            count: "3".to_owned(),
            gestures: Gestures::Five,
            games: NightGames::Both,
            rounds: Rounds(None),
        }
    }

    /// Those of a command that plays in the full screen.
    pub fn full_screen(activity: Activity, settings: Settings) -> Self {
        // The daily word is the same for everyone.
        let is_daily = matches!(activity, Activity::Daily | Activity::AnotherDay);
        let free_repeats = settings.free_repeats && !is_daily;
        Self {
            house: HouseRules { free_repeats, ..HouseRules::default() },
            gentle: Switch::default(),
            whole_list: Switch::default(),
            ..Self::plain(activity)
        }
    }

    /// Those of the full-screen menu, where no script is waiting for a command's defaults.
    pub fn menu(activity: Activity, settings: Settings) -> Self {
        Self {
            language: settings.spoken().language(),
            length: LengthKind::BestOf,
            games: NightGames::Party,
            ties: if activity == Activity::Party { Ties::Misses } else { Ties::Round },
            ..Self::full_screen(activity, settings)
        }
    }

    /// An empty name is that of its seat.
    pub fn name(&self, place: usize) -> Result<Name, NameTooLong> {
        Name::new(&self.names[place], if place == 0 { Seat::One } else { Seat::Two })
    }

    pub fn is_child(&self, place: usize) -> bool {
        self.name(place).is_ok_and(|name| self.children.iter().any(|child| child.is(&name)))
    }

    pub fn set_child(&mut self, place: usize, is_child: bool) {
        if let Ok(name) = self.name(place) {
            self.children.retain(|child| !child.is(&name));
            self.children.extend(is_child.then_some(name));
        }
    }

    /// The places of the people who play, counted from 0.
    pub(super) fn places(&self) -> Vec<usize> {
        match self.activity {
            Activity::Party => {
                (0..MOST_PLAYERS).filter(|&at| !self.names[at].trim().is_empty()).collect()
            }
            Activity::Duel | Activity::Rpslk if self.computer.is_none() => vec![0, 1],
            _ => vec![0],
        }
    }
}

/// Where words come from.
#[derive(Clone, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Origin {
    Players,
    AllPacks,
    /// A built-in pack or one of the player's own, by its name.
    Pack(String),
    Missed,
    /// A list that is yet to be typed. Once it is saved, it is a pack.
    NewList,
    // These need something typed as well.
    File,
    Code,
    Date,
    Word,
}

impl Origin {
    pub(super) fn is_list(&self) -> bool {
        matches!(self, Self::AllPacks | Self::Pack(_) | Self::Missed | Self::File)
    }

    /// The origin with this id, which is `pack:NAME` for a pack.
    pub fn of(id: &str) -> Option<Self> {
        id.strip_prefix("pack:").map(|name| Self::Pack(name.to_owned())).or(id.parse().ok())
    }
}

impl Value for Origin {
    fn get(&self) -> String {
        match self {
            Self::Pack(name) => format!("pack:{name}"),
            _ => <&str>::from(self).to_owned(),
        }
    }

    fn set(&mut self, text: &str) {
        *self = Self::of(text).unwrap_or(self.clone());
    }
}

/// A yes or no that follows the words being played, until the player chooses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Switch {
    chosen: Option<bool>,
    pub(super) usual: bool,
}

impl Switch {
    pub fn chosen(is_on: bool) -> Self {
        Self { chosen: Some(is_on), usual: false }
    }

    pub fn is_on(self) -> bool {
        self.chosen.unwrap_or(self.usual)
    }
}

impl Value for Switch {
    fn choices(&self) -> Vec<String> {
        self.is_on().choices()
    }

    fn get(&self) -> String {
        self.is_on().get()
    }

    fn set(&mut self, text: &str) {
        self.chosen = [false, true].into_iter().find(|it| it.get() == text).or(self.chosen);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum LengthKind {
    OneThrow,
    BestOf,
    Throws,
}

impl Named for LengthKind {}

/// The party's rounds, if they were chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounds(pub Option<usize>);

impl Value for Rounds {
    fn choices(&self) -> Vec<String> {
        let all = [None].into_iter().chain(PartyLength::ROUNDS.map(Some));
        all.map(|rounds| Self(rounds).get()).collect()
    }

    fn get(&self) -> String {
        self.0.map_or("none".to_owned(), |rounds| rounds.to_string())
    }

    fn set(&mut self, text: &str) {
        self.0 = text.parse().ok().filter(|rounds| PartyLength::ROUNDS.contains(rounds));
    }
}
