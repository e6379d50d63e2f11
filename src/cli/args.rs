//! The command line.

use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand};
use strum::VariantNames;

use super::game_args::GameArgs;
use super::list_args::ListArgs;
use super::parsers;
use crate::game::{Language, Rules};
use crate::session::{Interface, Settings, ThemeName};
use crate::terminal;

const EXAMPLES: &str = "\
Examples:
  arcade                               Open the menu
  arcade duel --players Ann,Bo         Two people at one keyboard
  arcade night --games party           Three or more guess one word together
  arcade solo --pack animals           Guess a word from one pack
  arcade solo --daily                  Today's word, the same for everyone
  arcade rpslk --vs hard --best-of 9   Try to outwit the computer
  arcade solo --plain                  Text only, for scripts
  arcade --verbose                     Text only, for screen readers

Environment:
  ARCADE_HOME   The folder for scores, saved games, settings and your packs
  NO_COLOR      No colour, unless --theme is given
  LANG          The language of the full-screen game; LANGUAGE, LC_ALL and LC_MESSAGES overrule it";

/// Hangman Duel, Solo Hangman and Rock, Paper, Scissors, Lizard, Spock in your terminal
#[derive(Debug, Parser)]
#[command(name = "arcade", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub flags: Flags,
}

impl Cli {
    pub fn read() -> Result<Self, clap::Error> {
        // Tidying the help means building every command, which a game should not wait for.
        Self::try_parse().map_err(|error| tidy_command().try_get_matches().err().unwrap_or(error))
    }
}

/// Every command accepts the game options, but those that only print do not list them.
fn tidy_command() -> clap::Command {
    let mut arcade = Cli::command();
    arcade.build();
    arcade.mut_subcommands(|command| match command.get_name() {
        "stats" | "words" | "solve" | "completions" | "man" | "licences" => {
            command.mut_args(|arg| if arg.is_global_set() { arg.hide(true) } else { arg })
        }
        _ => command,
    })
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for any game")]
pub struct Flags {
    /// Plain text; also chosen when input or output is no terminal
    #[arg(long, global = true)]
    pub plain: bool,
    /// Plain mode prints each piped line after its prompt
    #[arg(long, global = true)]
    pub echo: bool,
    /// Plain mode does not show secrets as they are typed, and so need not scroll them away
    #[arg(long, global = true)]
    pub hide_secrets: bool,
    /// Plain mode prints the clue after each word
    #[arg(long, global = true)]
    pub show_clue: bool,
    /// Plain mode reviews the guesses after each word
    #[arg(long, global = true)]
    pub review: bool,
    /// Plain mode for screen readers: spells out the word and the score, and hides secrets
    #[arg(long, global = true)]
    pub verbose: bool,
    /// The same seed and input give the same game, as practice
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Colours for this run
    #[arg(long, global = true, value_name = "NAME", ignore_case = true, value_parser = parsers::one_of::<ThemeName>(ThemeName::VARIANTS))]
    pub theme: Option<ThemeName>,
    /// The language of the full-screen game for this run: en, de, es or fr
    #[arg(long, global = true, value_name = "CODE")]
    #[arg(value_parser = |code: &str| Interface::of(code).ok_or("The game speaks en, de, es and fr."))]
    pub interface: Option<Interface>,
    /// Draw with ASCII only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Show no animations
    #[arg(long, global = true)]
    pub no_animation: bool,
}

impl Flags {
    /// The settings for this run.
    pub fn over(&self, saved: Settings) -> Settings {
        let locale = terminal::preferred_languages().iter().find_map(|code| Interface::of(code));
        Settings {
            theme: self.theme.unwrap_or(saved.theme),
            interface: self.interface.unwrap_or(saved.interface),
            locale: locale.unwrap_or(Interface::En),
            ascii: saved.ascii || self.ascii,
            animation: saved.animation && !self.no_animation,
            ..saved
        }
    }
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum CliCommand {
    #[command(flatten)]
    Game(GameArgs),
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
    Challenge {
        /// The language of the secret, such as de, es or fr
        #[arg(long, value_name = "CODE", value_parser = parsers::language)]
        language: Option<Language>,
    },
    /// Let the hard opponent guess words
    #[command(
        after_help = "Examples:\n  arcade solve zebra\n  arcade solve --language de Käse\n  arcade words --pack food | arcade solve"
    )]
    Solve(SolveArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
    /// Print the licence, and the word lists' copyright notices
    #[command(alias = "licenses")]
    Licences,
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
    #[arg(long, value_name = "CODE", value_parser = parsers::language, conflicts_with = "dictionary")]
    pub language: Option<Language>,
    /// The name and size of each of a list's groups, such as its weeks
    #[arg(long, requires = "list", conflicts_with = "group")]
    pub groups: bool,
    #[command(flatten)]
    pub list: ListArgs,
}

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// The words; read from standard input if there are none
    #[arg(value_name = "WORD", value_parser = parsers::secret)]
    pub words: Vec<String>,
    /// The language of the words: en, de, es or fr
    #[arg(long, value_name = "CODE", value_parser = parsers::computer_language)]
    pub language: Option<Language>,
    /// The misses that lose a word
    #[arg(long, value_name = "N", value_parser = parsers::tries, default_value_t = Rules::DUEL_TRIES)]
    pub tries: u16,
}
