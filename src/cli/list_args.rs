//! The flags that say how a word list is laid out.

use std::num::NonZeroU16;

use clap::Args;

use crate::words::reader::{Columns, ListOptions, Separator};

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Options for a list that is misread")]
#[group(requires = "list")]
pub struct ListArgs {
    /// What stands between word and clue: any text, or tab, space, dash or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Option<Separator>,
    /// The columns of the word and of its clue, counted from 1
    #[arg(long, value_name = "WORD[,CLUE]", value_parser = parse_columns)]
    columns: Option<Columns>,
    /// How many rows at the top to leave out, blank ones included
    #[arg(long, value_name = "N")]
    skip: Option<u32>,
    /// The text encoding, such as windows-1250 or macintosh
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<String>,
}

impl ListArgs {
    pub fn options(&self) -> ListOptions {
        let Self { separator, columns, skip, encoding } = self.clone();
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
