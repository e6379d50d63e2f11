//! The flags that say how a word list is laid out.

use std::num::NonZeroU16;

use clap::Args;

use crate::lists::{Column, Columns, ListLayout, Separator};

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Options for your own list")]
#[group(requires = "list")]
pub struct ListArgs {
    /// One group of the list, such as a week or a sheet, by its name or number, or all
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// What stands between word and clue: any text, or tab, space, dash or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Option<Separator>,
    /// The columns of the word and of its clue, by header or counted from 1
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
    pub fn layout(&self) -> ListLayout {
        let Self { group, separator, columns, skip, encoding } = self.clone();
        ListLayout { separator, columns, skip, encoding, group, ..ListLayout::default() }
    }
}

fn parse_columns(text: &str) -> Result<Columns, &'static str> {
    let column = |text: &str| match text.parse::<NonZeroU16>() {
        Ok(number) => Some(Column::Index(usize::from(number.get()) - 1)),
        Err(_) => text.contains(char::is_alphabetic).then(|| Column::Header(text.to_owned())),
    };
    match &text.split(',').map(str::trim).map(column).collect::<Vec<_>>()[..] {
        [Some(word)] => Ok(Columns { word: word.clone(), clue: None }),
        [Some(word), clue @ Some(other)] if word != other => {
            Ok(Columns { word: word.clone(), clue: clue.clone() })
        }
        _ => Err("give the word's column and, if you like, another for the clue, as in 1,2"),
    }
}

fn parse_encoding(label: &str) -> Result<String, &'static str> {
    let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
    let unknown = "give the name of an encoding, such as utf-8, windows-1250 or macintosh";
    encoding.map(|encoding| encoding.name().to_owned()).ok_or(unknown)
}
