//! What stands between a word and its clue in a line of text.

use std::cmp::Reverse;

use self::Separator::*;
use super::shape::{is_in_word, most, words};

/// Parsed from a name such as `comma` or `commas`, or from the text itself.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Separator {
    #[strum(serialize = "nothing", serialize = "none", serialize = "")]
    Nothing,
    #[strum(serialize = "tabs", serialize = "tab", serialize = "\t", serialize = "\\t")]
    Tab,
    #[strum(serialize = "semicolons", serialize = "semicolon", serialize = ";")]
    Semicolon,
    #[strum(serialize = "bars", serialize = "bar", serialize = "pipe", serialize = "|")]
    Bar,
    #[strum(serialize = "commas", serialize = "comma", serialize = ",")]
    Comma,
    #[strum(serialize = "dashes", serialize = "dash")]
    Dash,
    /// Or an arrow.
    #[strum(serialize = "equals signs", serialize = "equals")]
    Equals,
    #[strum(serialize = "colons", serialize = "colon")]
    Colon,
    /// Columns lined up with the space bar.
    Spaces,
    #[strum(serialize = "single spaces", serialize = "space", serialize = " ")]
    Space,
    /// As in `cat (a pet)`.
    #[strum(serialize = "brackets")]
    Brackets,
    #[strum(default)]
    Text(String),
}

impl Separator {
    /// Those to offer a player. All but the last two are guessed.
    pub const USUAL: &[Self] =
        &[Tab, Semicolon, Bar, Comma, Dash, Equals, Colon, Spaces, Brackets, Space, Nothing];

    /// The ways to write it. One with a single way makes any number of columns, and others two.
    pub(super) fn marks(&self) -> Vec<&str> {
        match self {
            Nothing => vec![],
            Tab => vec!["\t"],
            Semicolon => vec![";"],
            Bar => vec!["|"],
            Comma => vec![","],
            Dash => vec!["- ", "– ", "—"],
            Equals => vec!["==>", "=>", "-->", "->", "→", "="],
            Colon => vec![":", "："],
            Spaces => vec!["   ", "\u{3000}"],
            Brackets => vec![" (", " ["],
            Space => vec![" "],
            Text(text) => vec![text],
        }
    }

    /// `line` cut where this first stands, unless that is in a number or a quoted word.
    pub(super) fn split<'a>(&self, line: &'a str) -> Option<[&'a str; 2]> {
        let quoted = line.strip_prefix('"').and_then(|it| it.find('"')).map_or(0, |end| end + 2);
        let find = |mark: &str| Some((quoted + line[quoted..].find(mark)?, Reverse(mark.len())));
        let (at, Reverse(length)) = self.marks().into_iter().filter_map(find).min()?;
        let (head, tail) = (&line[..at], &line[at + length..]);
        let is_number = head.ends_with(char::is_numeric) && tail.starts_with(char::is_numeric);
        // As in `pre- and post-war`.
        let goes_on = tail.starts_with("and ") && !head.ends_with(' ');
        match self {
            Brackets => Some([head, tail.trim_end().strip_suffix([')', ']'])?]),
            Comma if is_number && tail.get(3..4) == Some(" ") => None,
            Colon if is_number => None,
            Dash | Colon | Spaces if tail.is_empty() || goes_on => None,
            _ => Some([head, tail]),
        }
    }

    /// The one that stands on most lines, whether usual or any other run of punctuation.
    pub(super) fn likeliest(lines: &[&str]) -> Self {
        let ends_run = |c: char| is_in_word(c) || c.is_numeric() || " \t,;|_".contains(c);
        let runs = lines.iter().take(5).flat_map(|line| line.split(ends_run)).map(str::trim);
        let is_usual =
            |run: &str| Self::USUAL.iter().flat_map(Self::marks).any(|it| it.trim() == run);
        let others = runs.filter(|run| lines.len() > 1 && !is_usual(run)).take(10);
        let all = Self::USUAL[..9].iter().cloned().chain(others.map(|run| Text(run.into())));
        let ranked = all.filter_map(|it| Some((it.rank(lines)?, it)));
        ranked.max_by_key(|(rank, _)| *rank).map_or(Nothing, |(_, best)| best)
    }

    /// A line cut where it plainly goes from a word to its clue, whatever the others do.
    pub(super) fn own_split(line: &str) -> Option<[&str; 2]> {
        line.find(|c| c != ' ' && !is_in_word(c))?;
        let firm =
            Self::USUAL[..7].iter().filter_map(|it| it.split(line).filter(|own| it.is_clue(own)));
        firm.min_by_key(|[head, _]| head.len())
    }

    /// Programs put no space after a separator, and a clue is longer than its word. Prose with a
    /// comma or a colon in it does neither.
    fn is_clue(&self, [head, tail]: &[&str; 2]) -> bool {
        let defines =
            words(head) <= 2 && words(tail.split(',').next().unwrap_or(tail)) > words(head) + 1;
        let goes_on = [" and ", " or ", " but "].iter().any(|and| tail.starts_with(and));
        let is_prose =
            matches!(self, Comma | Colon) && tail.starts_with(' ') && (goes_on || !defines);
        words(head) > 0 && words(tail) > 0 && !is_prose
    }

    /// How well it fits, unless it is unlikely. Ties go to the shorter word.
    fn rank(&self, lines: &[&str]) -> Option<([usize; 2], Reverse<usize>)> {
        let splits = Vec::from_iter(lines.iter().filter_map(|line| self.split(line)));
        let is_tight = |it: &&[&str; 2]| *self == Tab || !it[1].starts_with(' ');
        let tight = splits.iter().filter(is_tight).count();
        let is_clue = |split: &[&str; 2]| self.is_clue(split);
        let (is_rare, is_usual) =
            (splits.len() * 2 < lines.len(), splits.len() * 4 >= lines.len() * 3);
        let is_likely = match self {
            // A table may have clues for only a few of its words.
            Tab | Semicolon | Bar | Comma if is_rare => tight > 0 && splits.iter().any(is_clue),
            Spaces | Brackets | Text(_) => {
                splits.len() * 2 > lines.len().max(2) && most(&splits, is_clue)
            }
            _ if is_usual && (lines.len() > 1 || matches!(self, Comma | Tab)) => true,
            _ => !is_rare && most(&splits, |it| is_clue(it) || words(it[0]) == 1),
        };
        let counts = match self {
            Brackets => [0, 0],
            // Not when it only trails lines that are split some other way.
            Tab if splits.iter().any(|it| words(it[1]) > 0 || Self::own_split(it[0]).is_none()) => {
                [splits.len(), usize::MAX]
            }
            Comma | Semicolon | Spaces => [splits.len(), tight],
            _ => [splits.len(); 2],
        };
        is_likely.then(|| (counts, Reverse(splits.iter().map(|it| it[0].len()).sum())))
    }
}
