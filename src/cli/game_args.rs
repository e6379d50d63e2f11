//! Each game's flags, and the answers that they give its form.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::{Args, Subcommand};
use strum::VariantNames;

use super::list_args::ListArgs;
use super::parsers::{self, Names, one_of};
use crate::game::{Coin, Gestures, Language, Level, Name, NightGames, PartyLength, Rules, Ties};
use crate::session::form::{Activity, LengthKind, Options, Origin, Rounds, Switch};

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum GameArgs {
    /// Hangman for two: take turns to set a word
    #[command(
        after_help = "Examples:\n  arcade duel --players Ann,Bo\n  arcade duel --vs medium\n  \
                            arcade duel --players Ann,Mia --helped Mia --words spelling.csv"
    )]
    Duel {
        #[command(flatten)]
        opponents: Opponents,
        /// Fix the toss: on heads, player 1 sets the first word
        #[arg(long, value_name = "SIDE", ignore_case = true, value_parser = one_of::<Coin>(Coin::VARIANTS))]
        coin: Option<Coin>,
        #[command(flatten)]
        ties: TieArgs,
        #[command(flatten)]
        hangman: HangmanArgs,
    },
    /// Hangman for one
    #[command(after_help = "Examples:\n  arcade solo --pack ocean --difficulty easy\n  \
                            arcade solo --words spelling.csv\n  arcade solo --shifty --tries 12")]
    Solo(SoloArgs),
    /// Rock, Paper, Scissors, Lizard, Spock
    #[command(
        after_help = "Examples:\n  arcade rpslk --best-of 3\n  arcade rpslk --vs hard --throws 20"
    )]
    Rpslk {
        #[command(flatten)]
        opponents: Opponents,
        /// Play until someone has more than half of N; ties do not count
        #[arg(long, value_name = "N", value_parser = parsers::throws, conflicts_with = "throws")]
        best_of: Option<NonZeroU32>,
        /// Play exactly N throws
        #[arg(long, value_name = "N", value_parser = parsers::throws)]
        throws: Option<NonZeroU32>,
        /// Rock, Paper and Scissors only
        #[arg(long)]
        traditional: bool,
    },
    /// Game night: two to six players, and one winner
    #[command(after_help = "Examples:\n  arcade night --players Ann,Bo,Cy --games party\n  \
                            arcade night --players Ann,Bo --vs easy --games rpslk")]
    Night {
        /// Two to six names; `Computer` is the computer
        #[arg(long, value_name = "A,B,C...", value_parser = parsers::party)]
        players: Option<Names>,
        /// The party is for everyone at once, and the others for each pair [default: duel,rpslk]
        #[arg(long, value_name = "GAMES", value_delimiter = ',', ignore_case = true)]
        #[arg(value_parser = one_of::<NightGames>(&["party", "duel", "rpslk"]))]
        games: Vec<NightGames>,
        /// How many words each player has in the party [default: 2, or 1 for four or more]
        #[arg(long, value_name = "N", value_parser = parse_rounds)]
        rounds: Option<usize>,
        /// The computer joins in, at this level
        #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of::<Level>(Level::VARIANTS))]
        vs: Option<Level>,
        #[command(flatten)]
        ties: TieArgs,
        #[command(flatten)]
        hangman: HangmanArgs,
    },
}

#[derive(Debug, Args)]
pub struct Opponents {
    /// The players' names; one is enough with --vs
    #[arg(long, value_name = "A,B", value_parser = parsers::pair)]
    players: Option<Names>,
    /// Play against the computer
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of::<Level>(Level::VARIANTS))]
    vs: Option<Level>,
}

#[derive(Debug, Args)]
pub struct TieArgs {
    /// A tied duel round means another round, or is won by whoever has more tries left
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of::<Ties>(Ties::VARIANTS))]
    ties: Option<Ties>,
}

#[derive(Debug, Args)]
pub struct SoloArgs {
    /// The name on the scoreboard [default: the last solo player]
    #[arg(long, value_name = "A", value_parser = parsers::name)]
    player: Option<Name>,
    /// The misses that lose the word
    #[arg(long, value_name = "N", value_parser = parsers::tries, default_value_t = Rules::SOLO_TRIES)]
    tries: u16,
    /// How hard a word to deal
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of::<Level>(Level::VARIANTS))]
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
    #[arg(long, value_name = "W", group = "source", value_parser = parsers::secret)]
    word: Option<String>,
    /// Play only the words of your lists that you have missed
    #[arg(long, group = "source", conflicts_with = "shifty")]
    missed: bool,
    /// Play a friend's challenge: its code, or the whole command that they sent
    #[arg(long, num_args = 1.., group = "source", conflicts_with = "language")]
    code: Vec<String>,
    /// Play today's word; a flag that changes its rules makes it practice
    #[arg(long, group = "source")]
    daily: bool,
    /// With --daily, another day's word as practice
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parsers::day, requires = "daily")]
    #[arg(conflicts_with_all = ["word", "words", "pack", "code", "missed"])]
    date: Option<String>,
    #[command(flatten)]
    hangman: HangmanArgs,
}

// The choices of every Hangman game, other than its players' names. As a doc comment, clap would
// take this for the description of each game.
#[derive(Debug, Args)]
pub struct HangmanArgs {
    /// These players are children, who get a gentle game and three more tries
    #[arg(long, value_name = "NAMES", value_parser = parsers::party)]
    helped: Option<Names>,
    /// Deal from your own list
    #[arg(long, value_name = "FILE", groups = ["source", "list"])]
    words: Option<PathBuf>,
    /// Deal from one pack; `arcade words --packs` lists them
    #[arg(long, value_name = "NAME", groups = ["source", "list"])]
    pack: Option<String>,
    /// The language of the words, such as de, es or fr
    #[arg(long, value_name = "CODE", value_parser = parsers::language)]
    language: Option<Language>,
    /// For young players: balloons, a free clue and free repeats
    #[arg(long)]
    gentle: bool,
    /// Each word comes with its clue, for free
    #[arg(long)]
    clues_first: bool,
    /// A repeated letter costs nothing
    #[arg(long)]
    free_repeats: bool,
    #[command(flatten)]
    list: ListArgs,
}

impl GameArgs {
    pub fn activity(&self) -> Activity {
        match self {
            Self::Duel { .. } => Activity::Duel,
            Self::Solo(solo) if solo.run => Activity::Run,
            Self::Solo(solo) if solo.daily => Activity::Daily,
            Self::Solo(solo) if !solo.code.is_empty() => Activity::Challenge,
            Self::Solo(_) => Activity::Solo,
            Self::Rpslk { .. } => Activity::Rpslk,
            Self::Night { .. } => Activity::Party,
        }
    }

    /// A flag that was not given leaves its option as it is.
    pub fn apply(&self, options: &mut Options) {
        match self {
            Self::Duel { opponents, coin, ties, hangman } => {
                seat(&opponents.players, opponents.vs, options);
                options.coin = coin.or(options.coin);
                options.ties = ties.ties.unwrap_or(options.ties);
                hangman.apply(options);
            }
            Self::Solo(solo) => solo.apply(options),
            Self::Rpslk { opponents, best_of, throws, traditional } => {
                seat(&opponents.players, opponents.vs, options);
                if let Some(count) = best_of.or(*throws) {
                    options.length =
                        if throws.is_some() { LengthKind::Throws } else { LengthKind::BestOf };
                    options.count = count.to_string();
                }
                options.gestures =
                    if *traditional { Gestures::Traditional } else { options.gestures };
            }
            Self::Night { players, games, rounds, vs, ties, hangman } => {
                seat(players, *vs, options);
                options.games =
                    games.iter().copied().reduce(NightGames::with).unwrap_or(options.games);
                options.rounds = Rounds(rounds.or(options.rounds.0));
                options.ties = ties.ties.unwrap_or(options.ties);
                hangman.apply(options);
            }
        }
    }
}

fn seat(players: &Option<Names>, computer: Option<Level>, options: &mut Options) {
    if let Some(Names(names)) = players {
        options.names =
            std::array::from_fn(|at| names.get(at).map(Name::to_string).unwrap_or_default());
    }
    options.computer = computer.or(options.computer);
}

impl SoloArgs {
    fn apply(&self, options: &mut Options) {
        if let Some(player) = &self.player {
            options.names[0] = player.to_string();
        }
        if let Some(word) = &self.word {
            (options.words, options.word) = (Origin::Word, word.clone());
        } else if self.missed {
            options.words = Origin::Missed;
        }
        (options.code, options.date) = (self.code.join(" "), self.date.clone().unwrap_or_default());
        options.tries = self.tries.to_string();
        (options.difficulty, options.shifty) = (self.difficulty, self.shifty);
        options.whole_list = if self.all { Switch::chosen(true) } else { options.whole_list };
        self.hangman.apply(options);
    }
}

impl HangmanArgs {
    fn apply(&self, options: &mut Options) {
        options.children.extend(self.helped.clone().unwrap_or_default().0);
        self.list.apply(self.words.as_deref(), self.pack.as_deref(), options);
        options.language = self.language.unwrap_or(options.language);
        options.gentle = if self.gentle { Switch::chosen(true) } else { options.gentle };
        options.house.clues_first |= self.clues_first;
        options.house.free_repeats |= self.free_repeats;
    }
}

fn parse_rounds(text: &str) -> Result<usize, String> {
    let (least, most) = PartyLength::ROUNDS.into_inner();
    let rounds = text.parse().ok().filter(|rounds| PartyLength::ROUNDS.contains(rounds));
    rounds.ok_or_else(|| format!("Rounds are a number from {least} to {most}."))
}
