//! Each game's flags, and what they do to its options.

use std::{num::NonZeroU32, path::PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use jiff::civil::Date;

use super::list_args::ListArgs;
use crate::game::{
    Coin, Gestures, Language, Level, Name, NightGames, RoundRobin, Rules, Seat, Secret,
};
use crate::lists::Layout;
use crate::matches::{NightError, Source};
use crate::session::form::{
    Activity, LengthKind, Options, Toggle, Words, parse_throws, parse_tries,
};
use crate::words::daily::parse_day;

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Game {
    /// Hangman for two: take turns to set a word
    #[command(after_help = "Examples:\n  arcade duel --players Ann,Bo\n  arcade duel --vs medium")]
    Duel(DuelArgs),
    /// Hangman for one
    #[command(after_help = "Examples:\n  arcade solo --pack ocean --difficulty easy\n  \
                            arcade solo --words spelling.csv\n  arcade solo --shifty --tries 12")]
    Solo(SoloArgs),
    /// Rock, Paper, Scissors, Lizard, Spock
    #[command(
        after_help = "Examples:\n  arcade rpslk --best-of 3\n  arcade rpslk --vs hard --throws 20"
    )]
    Rpslk(RpslkArgs),
    /// Game night: two to six players, and one winner
    #[command(
        after_help = "Examples:\n  arcade night --players Ann,Bo,Cy\n  arcade night --players Ann,Bo --vs easy --games rpslk"
    )]
    Night(NightArgs),
}

impl Game {
    pub fn args(&self) -> &dyn GameArgs {
        match self {
            Self::Duel(args) => args,
            Self::Solo(args) => args,
            Self::Rpslk(args) => args,
            Self::Night(args) => args,
        }
    }
}

pub trait GameArgs {
    fn activity(&self) -> Activity;

    /// A flag that was not given leaves its option as it is.
    fn apply(&self, options: &mut Options);

    fn list_options(&self) -> Layout {
        Layout::default()
    }

    fn is_practice(&self) -> bool {
        false
    }
}

#[derive(Debug, Args)]
struct Opponents {
    /// The players' names; one is enough with --vs
    #[arg(long, value_name = "A,B", value_parser = parse_pair)]
    players: Option<Names>,
    /// Play against the computer
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = levels())]
    vs: Option<Level>,
}

impl Opponents {
    fn apply(&self, options: &mut Options) {
        self.players.iter().for_each(|names| names.apply(options));
        options.computer = self.vs.or(options.computer);
    }
}

#[derive(Debug, Args)]
struct HangmanArgs {
    /// A repeated letter costs nothing
    #[arg(long)]
    free_repeats: bool,
    /// For young players: balloons, a free clue and free repeats
    #[arg(long)]
    gentle: bool,
    /// The language of the words, such as de, es or fr
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
}

impl HangmanArgs {
    fn apply(&self, options: &mut Options) {
        options.free_repeats |= self.free_repeats;
        options.gentle = if self.gentle { Toggle::On } else { options.gentle };
        options.language = self.language.unwrap_or(options.language);
    }
}

#[derive(Debug, Args)]
pub struct DuelArgs {
    #[command(flatten)]
    opponents: Opponents,
    /// Fix the toss: on heads, player 1 sets the first word
    #[arg(long, value_name = "SIDE", ignore_case = true, value_parser = coins())]
    coin: Option<Coin>,
    #[command(flatten)]
    hangman: HangmanArgs,
}

impl GameArgs for DuelArgs {
    fn activity(&self) -> Activity {
        Activity::Duel
    }

    fn apply(&self, options: &mut Options) {
        self.opponents.apply(options);
        self.hangman.apply(options);
        options.coin = self.coin.or(options.coin);
    }
}

#[derive(Debug, Args)]
pub struct SoloArgs {
    /// The name on the scoreboard [default: the last solo player]
    #[arg(long, value_name = "A", value_parser = |text: &str| Name::new(text, Seat::One))]
    player: Option<Name>,
    /// The misses that lose the word
    #[arg(long, value_name = "N", value_parser = parse_tries, default_value_t = Rules::SOLO_TRIES)]
    tries: u16,
    #[command(flatten)]
    hangman: HangmanArgs,
    /// How hard a word to deal
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = levels())]
    #[arg(conflicts_with_all = ["word", "code", "daily"])]
    difficulty: Option<Level>,
    /// The word keeps changing to dodge you, but never contradicts itself
    #[arg(long, conflicts_with_all = ["word", "code", "daily"])]
    shifty: bool,
    /// A high-score run: three lives, and words that get harder
    #[arg(long, conflicts_with_all = ["word", "code", "daily", "all", "shifty", "difficulty", "tries"])]
    run: bool,
    /// Play every word of the list or pack once, then retry those missed
    #[arg(long, conflicts_with_all = ["word", "code", "daily", "shifty"])]
    all: bool,
    /// Practise with this word
    #[arg(long, value_name = "W", group = "source")]
    #[arg(value_parser = |text: &str| Secret::new(text).map(|_| text.to_owned()))]
    word: Option<String>,
    /// Deal from your own list
    #[arg(long, value_name = "FILE", groups = ["source", "list"])]
    words: Option<PathBuf>,
    /// Deal from one pack; `arcade words --packs` lists them
    #[arg(long, value_name = "NAME", groups = ["source", "list"])]
    pack: Option<String>,
    /// Play a friend's challenge
    #[arg(long, group = "source", conflicts_with = "language")]
    code: Option<String>,
    /// Play today's word
    #[arg(long, group = "source", conflicts_with = "language")]
    daily: bool,
    /// With --daily, another day's word as practice
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_day, requires = "daily")]
    #[arg(conflicts_with_all = ["word", "words", "pack", "code"])]
    date: Option<Date>,
    #[command(flatten)]
    list: ListArgs,
}

impl GameArgs for SoloArgs {
    fn activity(&self) -> Activity {
        match self {
            Self { run: true, .. } => Activity::Run,
            Self { daily: true, date: None, .. } => Activity::Daily,
            Self { code: Some(_), .. } => Activity::Challenge,
            _ => Activity::Solo,
        }
    }

    fn apply(&self, options: &mut Options) {
        self.hangman.apply(options);
        if let Some(player) = &self.player {
            options.names[0] = player.to_string();
        }
        let source = (self.words.clone().map(Source::File))
            .or(self.pack.clone().map(Source::Pack))
            .or(self.date.map(Source::PastDaily));
        options.words = match &self.word {
            Some(_) => Words::Word,
            None => Words::From(source.unwrap_or(Source::AllPacks)),
        };
        options.word = self.word.clone().unwrap_or_default();
        options.code = self.code.clone().unwrap_or_default();
        options.tries = self.tries.to_string();
        (options.difficulty, options.shifty) = (self.difficulty, self.shifty);
        options.whole_list = if self.all { Toggle::On } else { options.whole_list };
    }

    fn list_options(&self) -> Layout {
        self.list.layout()
    }

    fn is_practice(&self) -> bool {
        self.word.is_some() || self.date.is_some()
    }
}

#[derive(Debug, Args)]
pub struct RpslkArgs {
    #[command(flatten)]
    opponents: Opponents,
    /// Play until someone has more than half of N; ties do not count
    #[arg(long, value_name = "N", value_parser = parse_throws, conflicts_with = "throws")]
    best_of: Option<NonZeroU32>,
    /// Play exactly N throws
    #[arg(long, value_name = "N", value_parser = parse_throws)]
    throws: Option<NonZeroU32>,
    /// Rock, Paper and Scissors only
    #[arg(long)]
    traditional: bool,
}

impl GameArgs for RpslkArgs {
    fn activity(&self) -> Activity {
        Activity::Rpslk
    }

    fn apply(&self, options: &mut Options) {
        self.opponents.apply(options);
        for (length_kind, count) in
            [(LengthKind::BestOf, self.best_of), (LengthKind::Throws, self.throws)]
        {
            if let Some(count) = count {
                (options.length_kind, options.throws) = (length_kind, count.to_string());
            }
        }
        options.gestures = if self.traditional { Gestures::Traditional } else { options.gestures };
    }
}

#[derive(Debug, Args)]
pub struct NightArgs {
    /// Two to six names; `Computer` is the computer
    #[arg(long, value_name = "A,B,C...", value_parser = parse_party)]
    players: Option<Names>,
    /// The games that everyone plays against everyone [default: duel,rpslk]
    #[arg(long, value_name = "GAMES", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["duel", "rpslk"]).try_map(|name| name.to_lowercase().parse::<NightGames>()))]
    games: Vec<NightGames>,
    /// The computer joins in, at this level
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = levels())]
    vs: Option<Level>,
}

impl GameArgs for NightArgs {
    fn activity(&self) -> Activity {
        Activity::Night
    }

    fn apply(&self, options: &mut Options) {
        self.players.iter().for_each(|names| names.apply(options));
        options.computer = self.vs.or(options.computer);
        let together = |one, other| if one == other { one } else { NightGames::Both };
        options.games = self.games.iter().copied().reduce(together).unwrap_or(options.games);
    }
}

#[derive(Clone, Debug)]
struct Names(Vec<Name>);

impl Names {
    fn apply(&self, options: &mut Options) {
        options.names =
            std::array::from_fn(|place| self.0.get(place).map(Name::to_string).unwrap_or_default());
    }
}

/// An empty name is that of its seat.
fn parse_pair(text: &str) -> Result<Names, String> {
    match text.split(',').collect::<Vec<_>>() {
        names if names.len() <= Seat::BOTH.len() => parse_names(names.into_iter().zip(Seat::BOTH)),
        _ => Err("give two names, with one comma between them".to_owned()),
    }
}

/// A stray comma adds no player.
fn parse_party(text: &str) -> Result<Names, String> {
    match text.split(',').filter(|name| !name.trim().is_empty()).collect::<Vec<_>>() {
        names if names.len() <= *RoundRobin::PLAYERS.end() => {
            parse_names(names.into_iter().map(|name| (name, Seat::One)))
        }
        _ => Err(NightError::PlayerCount.to_string()),
    }
}

fn parse_names<'a>(names: impl Iterator<Item = (&'a str, Seat)>) -> Result<Names, String> {
    let names = names.map(|(text, seat)| Name::new(text, seat).map_err(|error| error.to_string()));
    names.collect::<Result<_, _>>().map(Names)
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
}

fn coins() -> impl TypedValueParser<Value = Coin> {
    let side =
        |side: String| if side.eq_ignore_ascii_case("heads") { Coin::Heads } else { Coin::Tails };
    PossibleValuesParser::new(["heads", "tails"]).map(side)
}
