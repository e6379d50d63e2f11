//! The command line. Scripts rely on these names, so they are only ever added to.

use std::{num::NonZeroU16, num::NonZeroU32, path::PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use jiff::civil::Date;

use crate::game::{Coin, Language, Level, Name, NameError, Rules, Seat, Secret};
use crate::session::ThemeName;
use crate::session::form::{parse_throws, parse_tries};
use crate::words::daily::parse_day;
use crate::words::reader::{Columns, ListOptions, Separator};

const EXAMPLES: &str = "\
Examples:
  arcade                               Open the menu
  arcade duel --players Ann,Bo         Two people at one keyboard
  arcade solo --pack animals           Guess a word from one pack
  arcade solo --daily                  Today's word, the same for everyone
  arcade rpslk --vs hard --best-of 9   Try to outwit the computer
  arcade solo --plain                  Text only, for screen readers and scripts

Environment:
  ARCADE_HOME   The folder for scores, saved games, settings and your packs
  NO_COLOR      No colour anywhere";

/// Hangman Duel, Solo Hangman and Rock, Paper, Scissors, Lizard, Spock in your terminal
#[derive(Debug, Parser)]
#[command(name = "arcade", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for any command")]
pub struct Flags {
    /// Plain text; also chosen when input or output is no terminal
    #[arg(long, global = true)]
    pub plain: bool,
    /// Plain mode prints each piped line after its prompt
    #[arg(long, global = true)]
    pub echo: bool,
    /// Plain mode reads secrets without echo and prints no 300 newlines
    #[arg(long, global = true)]
    pub hide_secrets: bool,
    /// Plain mode prints the clue after each word
    #[arg(long, global = true)]
    pub show_clue: bool,
    /// Plain mode reviews the guesses after each word
    #[arg(long, global = true)]
    pub review: bool,
    /// The same seed and input give the same game, as practice
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Colours for this run
    #[arg(long, global = true, value_name = "NAME", ignore_case = true, value_parser = themes())]
    pub theme: Option<ThemeName>,
    /// Draw with ASCII only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Show no animations
    #[arg(long, global = true)]
    pub no_animation: bool,
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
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
    /// Go on with the most recent unfinished game
    Resume,
    /// Print the scoreboard
    Stats {
        /// As JSON, for scripts
        #[arg(long)]
        json: bool,
    },
    /// Print words and clues as the game reads them
    #[command(after_help = "Examples:\n  arcade words --packs\n  arcade words spelling.csv")]
    Words(WordsArgs),
    /// Turn a secret into a code for `solo --code`
    Challenge,
    /// Let the hard opponent guess words
    #[command(
        after_help = "Examples:\n  arcade solve zebra\n  arcade words --pack food | arcade solve"
    )]
    Solve {
        /// The words; read from standard input if there are none
        #[arg(value_name = "WORD")]
        words: Vec<Secret>,
        /// The misses that lose a word
        #[arg(long, value_name = "N", value_parser = parse_tries, default_value_t = Rules::DUEL_TRIES)]
        tries: u16,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
    /// Print the licence, and the dictionary's copyright notice
    #[command(alias = "licenses")]
    Licences,
}

#[derive(Debug, Args)]
pub struct Opponents {
    /// The players' names; one is enough with --vs
    #[arg(long, value_name = "A,B", value_parser = parse_players)]
    pub players: Option<[Name; 2]>,
    /// Play against the computer
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = levels())]
    pub vs: Option<Level>,
}

#[derive(Debug, Args)]
pub struct DuelArgs {
    #[command(flatten)]
    pub opponents: Opponents,
    /// Fix the toss: on heads, player 1 sets the first word
    #[arg(long, value_name = "SIDE", ignore_case = true, value_parser = coins())]
    pub coin: Option<Coin>,
    /// A repeated letter costs nothing
    #[arg(long)]
    pub free_repeats: bool,
}

#[derive(Debug, Args)]
pub struct SoloArgs {
    /// The name on the scoreboard [default: the last solo player]
    #[arg(long, value_name = "A", value_parser = |text: &str| Name::new(text, Seat::One))]
    pub player: Option<Name>,
    /// The misses that lose the word
    #[arg(long, value_name = "N", value_parser = parse_tries, default_value_t = Rules::SOLO_TRIES)]
    pub tries: u16,
    /// A repeated letter costs nothing
    #[arg(long)]
    pub free_repeats: bool,
    /// How hard a word to deal
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = levels())]
    #[arg(conflicts_with_all = ["word", "code", "daily"])]
    pub difficulty: Option<Level>,
    /// The word keeps changing to dodge you, but never contradicts itself
    #[arg(long, conflicts_with_all = ["word", "code", "daily"])]
    pub shifty: bool,
    /// Practise with this word
    #[arg(long, value_name = "W", group = "source")]
    pub word: Option<Secret>,
    /// Deal from your own list
    #[arg(long, value_name = "FILE", groups = ["source", "list"])]
    pub words: Option<PathBuf>,
    /// Deal from one pack; `arcade words --packs` lists them
    #[arg(long, value_name = "NAME", groups = ["source", "list"])]
    pub pack: Option<String>,
    /// Play a friend's challenge
    #[arg(long, group = "source")]
    pub code: Option<String>,
    /// Play today's word
    #[arg(long, group = "source")]
    pub daily: bool,
    /// With --daily, another day's word as practice
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_day, requires = "daily")]
    #[arg(conflicts_with_all = ["word", "words", "pack", "code"])]
    pub date: Option<Date>,
    /// The language of the words, such as es; alone, it deals from that language's packs
    #[arg(long, value_name = "CODE", conflicts_with_all = ["code", "daily"])]
    pub language: Option<Language>,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Debug, Args)]
pub struct RpslkArgs {
    #[command(flatten)]
    pub opponents: Opponents,
    /// Play until someone has more than half of N; ties do not count
    #[arg(long, value_name = "N", value_parser = parse_throws, conflicts_with = "throws")]
    pub best_of: Option<NonZeroU32>,
    /// Play exactly N throws
    #[arg(long, value_name = "N", value_parser = parse_throws)]
    pub throws: Option<NonZeroU32>,
    /// Rock, Paper and Scissors only
    #[arg(long)]
    pub traditional: bool,
}

#[derive(Debug, Args)]
pub struct WordsArgs {
    /// Your own list; how it was read goes to standard error
    #[arg(groups = ["source", "list"])]
    pub file: Option<PathBuf>,
    /// One pack
    #[arg(long, value_name = "NAME", groups = ["source", "list"])]
    pub pack: Option<String>,
    /// The names of the packs
    #[arg(long, group = "source")]
    pub packs: bool,
    /// The dictionary that the computer knows
    #[arg(long, group = "source")]
    pub dictionary: bool,
    /// The language of your list, such as es; alone, it prints that language's packs
    #[arg(long, value_name = "CODE", conflicts_with = "dictionary")]
    pub language: Option<Language>,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for a list that is misread")]
#[group(requires = "list")]
pub struct ListArgs {
    /// What stands between word and clue: any text, or tab, space, dash or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub separator: Option<Separator>,
    /// The columns of the word and of its clue, counted from 1
    #[arg(long, value_name = "WORD[,CLUE]", value_parser = parse_columns)]
    pub columns: Option<Columns>,
    /// How many rows at the top to leave out, blank ones included
    #[arg(long, value_name = "N")]
    pub skip: Option<u32>,
    /// The text encoding, such as windows-1250 or macintosh
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    pub encoding: Option<String>,
}

impl ListArgs {
    pub fn options(self) -> ListOptions {
        let Self { separator, columns, skip, encoding } = self;
        ListOptions { separator, columns, skip, encoding, language: None }
    }
}

fn parse_columns(text: &str) -> Result<Columns, &'static str> {
    let index = |text: &str| text.trim().parse().ok().map(|n: NonZeroU16| usize::from(n.get()) - 1);
    match text.split(',').map(index).collect::<Vec<_>>()[..] {
        [Some(word)] => Ok(Columns { word, clue: None }),
        [Some(word), clue @ Some(other)] if word != other => Ok(Columns { word, clue }),
        _ => Err("give the word's column and, if you like, another for the clue, as in 1,2"),
    }
}

fn parse_encoding(label: &str) -> Result<String, &'static str> {
    let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
    let unknown = "give the name of an encoding, such as utf-8, windows-1250 or macintosh";
    encoding.map(|encoding| encoding.name().to_owned()).ok_or(unknown)
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
}

fn themes() -> impl TypedValueParser<Value = ThemeName> {
    let names = ThemeName::ALL.map(|theme| match theme {
        ThemeName::ColourBlind => PossibleValue::new(theme.name()).alias("color-blind"),
        _ => PossibleValue::new(theme.name()),
    });
    PossibleValuesParser::new(names).try_map(|name| name.parse::<ThemeName>())
}

fn coins() -> impl TypedValueParser<Value = Coin> {
    let side =
        |side: String| if side.eq_ignore_ascii_case("heads") { Coin::Heads } else { Coin::Tails };
    PossibleValuesParser::new(["heads", "tails"]).map(side)
}

fn parse_players(text: &str) -> Result<[Name; 2], String> {
    let name = |text, seat| Name::new(text, seat).map_err(|error: NameError| error.to_string());
    match text.split(',').collect::<Vec<_>>()[..] {
        [first] => Ok([name(first, Seat::One)?, Name::of_seat(Seat::Two)]),
        [first, second] => Ok([name(first, Seat::One)?, name(second, Seat::Two)?]),
        _ => Err("give two names, with one comma between them".to_owned()),
    }
}
