//! Each game's flags, and what they do to its options.

use std::num::NonZeroU32;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use jiff::civil::Date;

use super::choice_args::{HangmanArgs, Names, Opponents, levels, parse_party};
use crate::game::{Coin, Gestures, Level, Name, NightGames, PartyRules, Rules, Seat, Secret, Ties};
use crate::plain::objections::reason;
use crate::session::form::{self, Activity, LengthKind, Options, Origin, Reason, Toggle};
use crate::session::{Library, ListError};
use crate::words::daily;

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum GameArgs {
    /// Hangman for two: take turns to set a word
    #[command(
        after_help = "Examples:\n  arcade duel --players Ann,Bo\n  arcade duel --vs medium\n  \
                            arcade duel --players Ann,Mia --helped Mia --words spelling.csv"
    )]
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

impl GameArgs {
    pub fn activity(&self) -> Activity {
        match self {
            Self::Duel(_) => Activity::Duel,
            Self::Solo(SoloArgs { run: true, .. }) => Activity::Run,
            Self::Solo(SoloArgs { daily: true, .. }) => Activity::Daily,
            Self::Solo(SoloArgs { code: Some(_), .. }) => Activity::Challenge,
            Self::Solo(_) => Activity::Solo,
            Self::Rpslk(_) => Activity::Rpslk,
            Self::Night(_) => Activity::Night,
        }
    }

    /// Why its options do not go together, where clap cannot tell.
    pub fn conflict(&self) -> Option<&'static str> {
        let Self::Night(NightArgs { rounds: Some(_), games, .. }) = self else { return None };
        (!games.contains(&NightGames::Party))
            .then_some("--rounds is for the party, so it needs --games party")
    }

    /// A flag that was not given leaves its option as it is.
    pub fn apply(&self, options: &mut Options, library: &Library) -> Result<(), ListError> {
        match self {
            Self::Duel(args) => args.apply(options),
            Self::Solo(args) => args.apply(options),
            Self::Rpslk(args) => args.apply(options),
            Self::Night(args) => args.apply(options),
        }
        self.hangman().map_or(Ok(()), |hangman| hangman.apply(options, library))
    }

    pub fn hangman(&self) -> Option<&HangmanArgs> {
        match self {
            Self::Duel(args) => Some(&args.hangman),
            Self::Solo(args) => Some(&args.hangman),
            Self::Night(args) => Some(&args.hangman),
            Self::Rpslk(_) => None,
        }
    }

    pub fn helped(&self) -> &[Name] {
        self.hangman().map_or(&[], HangmanArgs::helped)
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Self::Solo(args) if args.word.is_some() || args.date.is_some())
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
    ties: TieArgs,
    #[command(flatten)]
    hangman: HangmanArgs,
}

impl DuelArgs {
    fn apply(&self, options: &mut Options) {
        self.opponents.apply(options);
        options.coin = self.coin.or(options.coin);
        options.ties = self.ties.ties.unwrap_or(options.ties);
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
    /// Play only the words of your lists that you have missed
    #[arg(long, group = "source", conflicts_with = "shifty")]
    missed: bool,
    /// Play a friend's challenge
    #[arg(long, group = "source", conflicts_with = "language")]
    code: Option<String>,
    /// Play today's word
    #[arg(long, group = "source")]
    daily: bool,
    /// With --daily, another day's word as practice
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_day, requires = "daily")]
    #[arg(conflicts_with_all = ["word", "words", "pack", "code", "missed"])]
    date: Option<Date>,
    #[command(flatten)]
    hangman: HangmanArgs,
}

impl SoloArgs {
    fn apply(&self, options: &mut Options) {
        if let Some(player) = &self.player {
            options.names[0] = player.to_string();
        }
        match self {
            Self { word: Some(_), .. } => options.words = Origin::Word,
            Self { missed: true, .. } => options.words = Origin::Missed,
            _ => {}
        }
        options.date = self.date.map(|date| date.to_string()).unwrap_or_default();
        options.word = self.word.clone().unwrap_or_default();
        options.code = self.code.clone().unwrap_or_default();
        options.tries = self.tries.to_string();
        (options.difficulty, options.shifty) = (self.difficulty, self.shifty);
        options.whole_list = if self.all { Toggle::On } else { options.whole_list };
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

impl RpslkArgs {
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
    /// The party is for everyone at once, and the others for each pair [default: duel,rpslk]
    #[arg(long, value_name = "GAMES", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["party", "duel", "rpslk"]).try_map(|name| name.to_lowercase().parse::<NightGames>()))]
    games: Vec<NightGames>,
    /// How many words each player has in the party [default: 2, or 1 for four or more]
    #[arg(long, value_name = "N", value_parser = parse_rounds)]
    rounds: Option<usize>,
    /// The computer joins in, at this level
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = levels())]
    vs: Option<Level>,
    #[command(flatten)]
    ties: TieArgs,
    #[command(flatten)]
    hangman: HangmanArgs,
}

impl NightArgs {
    fn apply(&self, options: &mut Options) {
        self.players.iter().for_each(|names| names.apply(options));
        options.computer = self.vs.or(options.computer);
        options.games = self.games.iter().copied().reduce(NightGames::with).or(options.games);
        options.rounds = self.rounds.or(options.rounds);
        options.ties = self.ties.ties.unwrap_or(options.ties);
    }
}

#[derive(Debug, Args)]
struct TieArgs {
    /// A tied duel round means another round, or is won by whoever has more tries left
    #[arg(long, value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["round", "misses"]).try_map(|name| name.parse::<Ties>()))]
    ties: Option<Ties>,
}

pub fn parse_tries(text: &str) -> Result<u16, String> {
    form::parse_tries(text).map_err(reason)
}

fn parse_throws(text: &str) -> Result<NonZeroU32, String> {
    form::parse_throws(text).map_err(reason)
}

fn parse_rounds(text: &str) -> Result<usize, String> {
    let (least, most) = PartyRules::ROUNDS.into_inner();
    let rounds = text.parse().ok().filter(|rounds| PartyRules::ROUNDS.contains(rounds));
    rounds.ok_or_else(|| format!("rounds are a number from {least} to {most}"))
}

fn parse_day(text: &str) -> Result<Date, String> {
    daily::parse_day(text).ok_or_else(|| reason(Reason::Date))
}

fn coins() -> impl TypedValueParser<Value = Coin> {
    let side =
        |side: String| if side.eq_ignore_ascii_case("heads") { Coin::Heads } else { Coin::Tails };
    PossibleValuesParser::new(["heads", "tails"]).map(side)
}
