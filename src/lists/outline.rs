//! What each row of a table is. A heading is known by its shape among the other rows.

use super::columns::{chosen, is_certain, named};
use super::names::{Name, label};
use super::table::{Row, sample};
use super::{layout::ListLayout, separator::Separator, shape::*};

/// A title has at most this many lines.
const TITLE_LINES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A title, or the name of the group below it.
    Heading,
    /// A heading that could also be a word.
    LikelyHeading,
    Header,
    /// It names groups that stand side by side.
    Labels,
    /// An entry that could also be a title.
    LikelyEntry,
    Entry,
}

/// For rows that a person typed, without their remarks.
pub fn kinds(rows: &[Row], is_spreadsheet: bool, layout: &ListLayout) -> Vec<Kind> {
    let looks = Looks::of(&sample(rows.iter().copied()));
    let next = |at: usize| rows.get(at + 1).copied().unwrap_or_default();
    let skipped = rows.partition_point(|row| Some(row.line) <= layout.skip);
    // A player who says how many lines to skip has said where the titles end.
    let is_top = |at: usize| at == skipped || rows[at].line <= looks.top;
    let names_part = |row: Row| row.follows_blank && Name::List.is_in(row.text);
    let is_told = |at: usize| layout.skip.is_some() && is_top(at) && !names_part(rows[at]);
    let kind = |at: usize| looks.kind(&rows[at], &next(at), is_told(at));
    let mut kinds = Vec::from_iter((0..rows.len()).map(kind));
    let is_header = |at: usize| {
        let Some(row) = rows.get(at) else { return false };
        let is_asked = |it| chosen(it, &[]).is_err() && chosen(it, &row.cells()).is_ok();
        let is_certain = is_certain(row) && (layout.skip != Some(0) || is_capitalised(row.text));
        let is_set_off = is_spreadsheet || looks.is_lower_case && is_capitalised(row.text);
        let names_words = is_set_off && next(at).is_lone() && Name::Word.is(row.text);
        // In a list of the languages' names, the next row would pass for a header too.
        let is_named = named(&row.cells()).is_some() && named(&next(at).cells()).is_none();
        let may_guess = layout.skip.is_none() || at > skipped;
        layout.columns.as_ref().is_some_and(is_asked)
            || is_certain
            || may_guess && (names_words || is_named)
    };
    // What stands above the first header or heading is a title, unless it looks like words.
    let notes = rows.iter().take(9).take_while(|row| row.is_comment() || is_note(row)).count();
    let header = (0..=notes).find(|&at| is_header(at) || kinds.get(at) == Some(&Kind::Labels));
    let is_heading = |it: &Kind| matches!(it, Kind::Heading | Kind::LikelyHeading);
    let heading = kinds.iter().take(notes + 1).position(is_heading);
    let heading =
        heading.filter(|&at| at <= looks.opening || at == 1 && kinds[at] == Kind::Heading);
    let titles = if layout.skip.is_some() { 0 } else { header.or(heading).unwrap_or(0) };

    let (mut names, mut is_first, mut opens_part) = (Vec::new(), true, true);
    for (at, (row, kind)) in rows.iter().zip(&mut kinds).enumerate() {
        let may_head = (opens_part || row.follows_blank) && !row.is_lone();
        let is_alike = || is_certain(row) || row.cells().first() == names.first();
        *kind = match *kind {
            Kind::Labels => Kind::Labels,
            _ if at + 1 == skipped && !row.is_lone() => Kind::Header,
            _ if at < skipped || at == 0 && header == Some(1) => Kind::Heading,
            Kind::Entry | Kind::LikelyEntry if at < titles => looks.heading_or_word(row.content()),
            _ if (is_first || may_head && is_alike()) && is_header(at) => Kind::Header,
            _ if names.len() > 1 && row.text.split('\t').eq(names.iter().copied()) => Kind::Header,
            kind => kind,
        };
        names = if *kind == Kind::Header { row.cells() } else { names };
        opens_part = !matches!(kind, Kind::Entry | Kind::LikelyEntry);
        is_first &= opens_part && *kind != Kind::Header;
    }
    kinds
}

/// What most rows of a table look like, below those that could be its title.
struct Looks {
    /// How many capitalised phrases open the table, and the first and last line of a title.
    opening: usize,
    first: u32,
    top: u32,
    /// Whether one of them is like `Oak School`.
    has_name: bool,
    rows: usize,
    phrases: usize,
    has_items: bool,
    is_lower_case: bool,
    is_double_spaced: bool,
    has_parts: bool,
    /// Whether few rows are like `w/c 5 Sept` and the first stands apart, and whether it recurs.
    has_numbered_top: bool,
    has_numbered_parts: bool,
}

impl Looks {
    fn of(rows: &[Row]) -> Self {
        let is_phrase = |row: &&Row| words(row.content()) > 1;
        let top = rows.iter().take(TITLE_LINES).take_while(|row| is_note(row) && is_phrase(row));
        let opening = top.count();
        let (top, rest) = rows.split_at(opening.max(1).min(rows.len()));
        let stems =
            Vec::from_iter(rows.iter().map(|it| stem(it.content()).filter(|_| !is_item(it))));
        let has_digit = |row: &Row| is_item(row) && stem(unmarked(row.cells()[0])).is_some();
        let are_few =
            stems.iter().flatten().count() * 2 < rows.len() && !rows.iter().any(has_digit);
        let first = stems.iter().position(Option::is_some);
        let first = first.filter(|&at| are_few && (at < top.len() || rows[at].follows_blank));
        let recurs =
            |at: usize| stems.get(at + 1) == Some(&None) && stems[at + 1..].contains(&stems[at]);
        Self {
            opening,
            first: top.first().map_or(0, |row| row.line),
            top: top.last().map_or(0, |row| row.line),
            has_name: top.iter().any(|row| row.text.split(' ').skip(1).any(is_capitalised)),
            rows: rest.len(),
            phrases: rest.iter().filter(is_phrase).count(),
            has_items: most(rest, is_item),
            is_lower_case: most(rest, |row| !is_capitalised(row.text)),
            is_double_spaced: most(rest, |row| row.follows_blank),
            has_parts: rest.iter().any(|row| row.follows_blank && is_capitalised(row.text)),
            has_numbered_top: first.is_some(),
            has_numbered_parts: first.is_some_and(recurs),
        }
    }

    fn kind(&self, row: &Row, next: &Row, is_told: bool) -> Kind {
        let text = unmarked(row.content());
        let is_apart = row.line <= self.top || row.follows_blank && !self.is_double_spaced;
        let is_label = label(text).is_some();
        // A label may happen to hold the separator, as `Week 3 - Pets` does.
        let is_over_pairs = || !next.is_lone() && !next.text.contains(char::is_numeric);
        let is_split = || text.matches(['\t', ',']).count() == 1 && is_over_pairs();
        let is_set_off = is_apart || self.is_lower_case && is_capitalised(text);
        let is_numbered = || !is_item(row) && stem(text).is_some();
        match row.is_lone() {
            _ if row.is_comment() => Kind::Heading,
            false if (is_apart || is_label) && !side_by_side(row).is_empty() => Kind::Labels,
            is_lone if is_label && (is_lone || is_split()) => Kind::Heading,
            false => Kind::Entry,
            true if text.ends_with(':') && is_set_off => Kind::Heading,
            true if self.has_numbered_parts && is_numbered() => Kind::Heading,
            true if is_told || !is_apart => Kind::Entry,
            true if self.has_numbered_top && is_numbered() => {
                if Name::List.is_in(text) {
                    Kind::Heading
                } else {
                    Kind::LikelyHeading
                }
            }
            true if !is_note(row) || next.text.is_empty() => Kind::Entry,
            true => self.kind_above(row, next),
        }
    }

    /// For a capitalised cell that stands alone, at the top or after a blank row.
    fn kind_above(&self, row: &Row, next: &Row) -> Kind {
        let (text, is_top) = (row.content(), row.line <= self.top);
        let is_named = Name::List.is_in(text);
        let is_over_items = self.has_items && is_item(next);
        let is_over_gap = is_top && next.follows_blank && !self.is_double_spaced;
        let is_over_words = is_top && words(text) > 1 && self.phrases * 2 < self.rows;
        let is_long = self.is_lower_case && words(text) > 2 || self.phrases == 0 && self.rows > 4;
        let signs = [is_over_items, is_over_gap, is_over_words && is_long];
        // One sign is too little to drop several lines, which may be `New York` and `San Diego`.
        let needed = if is_top && self.opening > 1 { 2 } else { 1 };
        let is_title = signs.into_iter().filter(|&it| it).count() >= needed
            || is_named && (self.is_lower_case || is_over_words || is_over_items)
            || self.is_lower_case && (self.has_parts || is_over_gap);
        let stands_out = is_over_words && self.has_name && self.phrases * 3 + 2 < self.rows;
        if next.text.starts_with("===") || self.has_items && is_marked(next.text) {
            Kind::Heading
        } else if is_title {
            self.heading_or_word(text)
        } else if row.line == self.first && words(text) > 1 && names_a_list(text) {
            Kind::LikelyHeading
        } else if row.line == self.top && (is_over_items || is_over_gap || stands_out) {
            Kind::LikelyEntry
        } else {
            Kind::Entry
        }
    }

    /// `Spelling words` is no word, but `Spelling Bee` could be.
    fn heading_or_word(&self, text: &str) -> Kind {
        let is_long = words(text) > 3 && (self.is_lower_case || Name::List.is_in(text));
        let is_entry = is_plain(text) && !is_long || Separator::own_split(text).is_some();
        if is_entry && !names_a_list(text) { Kind::LikelyHeading } else { Kind::Heading }
    }
}

fn names_a_list(text: &str) -> bool {
    text.rsplit(' ').take(1).any(|word| Name::List.is(word))
}

/// Whether a row could be a title, or a remark such as `Class:, 2B`.
fn is_note(row: &Row) -> bool {
    is_capitalised(row.text) && (!is_item(row) || row.text.contains(":\t"))
}

fn is_item(row: &Row) -> bool {
    !row.is_lone() || is_marked(row.text)
}

/// What stands before the number of a name or a date. Neither `12` nor `R2D2` has one.
fn stem(text: &str) -> Option<&str> {
    let stem = text[..cut(text, 100).find(char::is_numeric)?].trim();
    let is_date = stem.is_empty() && text.matches(['-', '/', '.']).count() == 2;
    let is_name = has_letter(text) && (words(text) > 1 || !stem.is_ascii());
    (is_date || is_name || label(text).is_some()).then_some(stem)
}

/// The cells that head groups side by side, as in `Week 1, Clue, Week 2, Clue`, with their columns.
pub fn side_by_side<'a>(row: &Row<'a>) -> Vec<(usize, &'a str)> {
    let is_label =
        |it: &str| !is_marked(it) && stem(it).is_some() && !Name::Word.is(it) && !Name::Clue.is(it);
    let labels =
        Vec::from_iter(row.text.split('\t').take(250).enumerate().filter(|it| is_label(it.1)));
    if matches!(labels[..], [a, b, ..] if stem(a.1) == stem(b.1)) { labels } else { Vec::new() }
}
