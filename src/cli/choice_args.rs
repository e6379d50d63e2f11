//! The flags for what every game shares: who plays, which words and the house rules.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::list_args::ListArgs;
use crate::game::{Language, Level, Name, Roster, Seat, text::clean};
use crate::matches::LineupError;
use crate::plain::objections;
use crate::session::form::{Options, Origin, Reason, Toggle};
use crate::session::{Library, ListError};

// The choices of every Hangman game, other than its players' names. As a doc comment, clap would
// take this for the description of each game.
#[derive(Debug, Args)]
pub struct HangmanArgs {
    /// Extra help for these players: a gentle game and three more tries
    #[arg(long, value_name = "NAMES", value_parser = parse_party)]
    helped: Option<Names>,
    /// Deal from your own list
    #[arg(long, value_name = "FILE", groups = ["source", "list"])]
    words: Option<PathBuf>,
    /// Deal from one pack; `arcade words --packs` lists them
    #[arg(long, value_name = "NAME", groups = ["source", "list"])]
    pack: Option<String>,
    /// The language of the words, such as de, es or fr
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// For young players: balloons, a free clue and free repeats
    #[arg(long)]
    gentle: bool,
    /// A repeated letter costs nothing
    #[arg(long)]
    free_repeats: bool,
    #[command(flatten)]
    list: ListArgs,
}

impl HangmanArgs {
    pub fn helped(&self) -> &[Name] {
        self.helped.as_ref().map_or(&[], |names| &names.0)
    }

    pub fn names_a_list(&self) -> bool {
        self.words.is_some() || self.pack.is_some()
    }

    /// A flag that was not given leaves its option as it is.
    pub fn apply(&self, options: &mut Options, library: &Library) -> Result<(), ListError> {
        options.helped.extend_from_slice(self.helped());
        if let Some(file) = &self.words {
            (options.words, options.file) = (Origin::File, file.to_string_lossy().into_owned());
            options.layout = self.list.layout();
        }
        if let Some(name) = &self.pack {
            let pack = library.packs().into_iter().find(|pack| pack.is_called(name));
            options.words = Origin::Pack(pack.ok_or_else(|| ListError::NoSuchPack(clean(name)))?);
            options.layout = self.list.layout();
        }
        options.language = self.language.unwrap_or(options.language);
        options.gentle = if self.gentle { Toggle::On } else { options.gentle };
        options.free_repeats |= self.free_repeats;
        Ok(())
    }
}

#[derive(Debug, Args)]
pub struct Opponents {
    /// The players' names; one is enough with --vs
    #[arg(long, value_name = "A,B", value_parser = parse_pair)]
    players: Option<Names>,
    /// Play against the computer
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = levels())]
    vs: Option<Level>,
}

impl Opponents {
    pub fn apply(&self, options: &mut Options) {
        self.players.iter().for_each(|names| names.apply(options));
        options.computer = self.vs.or(options.computer);
    }
}

#[derive(Clone, Debug)]
pub struct Names(Vec<Name>);

impl Names {
    pub fn apply(&self, options: &mut Options) {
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
pub fn parse_party(text: &str) -> Result<Names, String> {
    match text.split(',').filter(|name| !name.trim().is_empty()).collect::<Vec<_>>() {
        names if names.len() <= *Roster::SIZES.end() => {
            parse_names(names.into_iter().map(|name| (name, Seat::One)))
        }
        _ => Err(objections::reason(Reason::Lineup(LineupError::Count))),
    }
}

fn parse_names<'a>(names: impl Iterator<Item = (&'a str, Seat)>) -> Result<Names, String> {
    let names = names.map(|(text, seat)| Name::new(text, seat).map_err(|error| error.to_string()));
    names.collect::<Result<_, _>>().map(Names)
}

pub fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
}
