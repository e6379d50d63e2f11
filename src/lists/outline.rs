//! What each row of a table is. A heading is known by its shape among the other rows.

use super::names::{Name, label};
use super::table::{Contents, Row, Table, sample};
use super::{columns, layout::ListLayout, separator::Separator, shape::*};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Comment,
    /// A title, or the name of the group below it.
    Heading,
    /// A heading that could also be a word.
    LikelyHeading,
    Header,
    /// It names groups that stand side by side.
    Labels,
    Entry,
}

/// What most rows of a table look like.
struct Looks {
    top: u32,
    has_items: bool,
    is_lower_case: bool,
    is_double_spaced: bool,
    has_parts: bool,
    has_single_words: bool,
    has_no_phrase: bool,
    /// Whether few rows are like `w/c 5 Sept` and the first stands apart, and whether it recurs.
    has_numbered_top: bool,
    has_numbered_parts: bool,
}

pub fn kinds(rows: &[Row], table: &Table, contents: &Contents, layout: &ListLayout) -> Vec<Kind> {
    if !contents.is_typed() {
        let kind = |at| if at == 0 && table.has_header { Kind::Header } else { Kind::Entry };
        return (0..rows.len()).map(kind).collect();
    }
    let looks = Looks::of(&sample(&table.text));
    let mut kinds =
        Vec::from_iter((0..rows.len()).map(|at| looks.kind(&rows[at], rows.get(at + 1))));
    let is_header = |at: usize| {
        let Some(row) = rows.get(at) else { return false };
        let next = &rows.get(at + 1).copied().unwrap_or_default();
        let is_set_off = contents.is_spreadsheet || looks.is_lower_case && is_capitalised(row.text);
        let names_words = is_set_off && next.is_lone() && Name::Word.is(row.text);
        names_words && layout.skip.is_none() || columns::is_header(row, next, layout)
    };
    let skipped = rows.partition_point(|row| Some(row.line) <= layout.skip);
    // What stands above the first heading or header is a title, unless it looks like words.
    let is_note =
        |row: &Row| is_capitalised(row.text) && (!is_item(row) || row.text.contains(":\t"));
    let notes = rows.iter().take(9).take_while(|row| row.is_comment() || is_note(row)).count();
    let header = (0..=notes).find(|&at| is_header(at) || kinds.get(at) == Some(&Kind::Labels));
    let heading = (0..=notes).find(|&at| kinds.get(at) == Some(&Kind::Heading));
    let heading = heading.filter(|&at| at == 1 || rows[..at].iter().all(|it| words(it.text) > 1));
    let gap = (1..=notes).find(|&at| rows.get(at).is_some_and(|row| row.follows_blank));
    let gap =
        gap.filter(|&at| looks.is_lower_case && rows[..at].iter().all(|it| words(it.text) > 1));
    let titles =
        if layout.skip.is_some() { skipped } else { header.or(heading.max(gap)).unwrap_or(0) };

    let (mut names, mut is_first, mut opens_part) = (Vec::new(), true, true);
    for (at, (row, kind)) in rows.iter().zip(&mut kinds).enumerate() {
        let may_head = (opens_part || row.follows_blank) && !row.is_lone();
        let is_alike = || columns::is_certain(row) || row.cells().first() == names.first();
        *kind = match *kind {
            Kind::Comment | Kind::Labels => *kind,
            _ if at + 1 == skipped && !row.is_lone() => Kind::Header,
            _ if at < skipped || at == 0 && header == Some(1) => Kind::Heading,
            Kind::Entry if at < titles => looks.heading_or_word(row.content()),
            _ if (is_first || may_head && is_alike()) && is_header(at) => Kind::Header,
            _ if names.len() > 1 && row.text.split('\t').eq(names.iter().copied()) => Kind::Header,
            Kind::LikelyHeading if is_first && layout.skip.is_some() => Kind::Entry,
            kind => kind,
        };
        names = if *kind == Kind::Header { row.cells() } else { names };
        is_first &= !matches!(kind, Kind::Header | Kind::Entry);
        opens_part = *kind != Kind::Entry;
    }
    kinds
}

impl Looks {
    fn of(rows: &[Row]) -> Self {
        let (top, rest) = rows.split_first().map_or((0, rows), |(first, rest)| (first.line, rest));
        let stems =
            Vec::from_iter(rows.iter().map(|it| stem(it.content()).filter(|_| !is_item(it))));
        let has_digit = |row: &Row| is_item(row) && stem(unmarked(row.cells()[0])).is_some();
        let are_few =
            stems.iter().flatten().count() * 2 < rows.len() && !rows.iter().any(has_digit);
        let first = stems.iter().position(Option::is_some);
        let first = first.filter(|&at| are_few && (at == 0 || rows[at].follows_blank));
        let recurs =
            |at: usize| stems.get(at + 1) == Some(&None) && stems[at + 1..].contains(&stems[at]);
        let phrases = rest.iter().filter(|row| words(row.text) > 1).count();
        Self {
            top,
            has_single_words: phrases * 2 < rest.len(),
            has_no_phrase: phrases == 0 && rest.len() > 4,
            has_items: most(rest, is_item),
            is_lower_case: most(rest, |row| !is_capitalised(row.text)),
            has_parts: rest.iter().any(|row| row.follows_blank && is_capitalised(row.text)),
            is_double_spaced: most(rest, |row| row.follows_blank),
            has_numbered_top: first.is_some(),
            has_numbered_parts: first.is_some_and(recurs),
        }
    }

    fn kind(&self, row: &Row, next: Option<&Row>) -> Kind {
        let text = unmarked(row.content());
        let is_apart = row.line == self.top || row.follows_blank && !self.is_double_spaced;
        let is_label = label(text.trim_start_matches(['#', ' '])).is_some();
        // A label may happen to hold the separator, as `Week 3 - Pets` does.
        let is_over_pairs = |it: &Row| !it.is_lone() && !it.text.contains(char::is_numeric);
        let is_split = || text.matches(['\t', ',']).count() == 1 && next.is_some_and(is_over_pairs);
        let is_numbered = || !is_item(row) && stem(text).is_some();
        match row.is_lone() {
            _ if row.is_comment() && !is_label && !text.starts_with("##") => Kind::Comment,
            _ if row.is_comment() => Kind::Heading,
            false if (is_apart || is_label) && !side_by_side(row).is_empty() => Kind::Labels,
            is_lone if is_label && (is_lone || is_split()) => Kind::Heading,
            false => Kind::Entry,
            true if text.ends_with(':')
                && (is_apart || self.is_lower_case && is_capitalised(text)) =>
            {
                Kind::Heading
            }
            true if is_numbered() && self.has_numbered_parts => Kind::Heading,
            true if is_numbered() && is_apart && self.has_numbered_top => {
                if Name::List.is_in(text) { Kind::Heading } else { Kind::LikelyHeading }
            }
            true if !is_apart || is_item(row) || !is_capitalised(text) => Kind::Entry,
            true => {
                next.map_or(Kind::Entry, |next| self.kind_above(text, row.line == self.top, next))
            }
        }
    }

    /// For a capitalised cell that stands alone, at the top or after a blank row.
    fn kind_above(&self, text: &str, is_top: bool, next: &Row) -> Kind {
        let is_named = Name::List.is_in(text);
        let is_over_gap = next.follows_blank && !self.is_double_spaced;
        let is_long = self.has_single_words && (is_named || self.is_lower_case && words(text) > 2);
        let is_title =
            is_top && (is_over_gap || words(text) > 1 && (is_long || self.has_no_phrase));
        let is_unlike =
            self.is_lower_case && (self.has_parts || is_named) || self.has_items && is_item(next);
        if next.text.starts_with("===") || self.has_items && is_marked(next.text) {
            Kind::Heading
        } else if is_title || is_unlike {
            self.heading_or_word(text)
        } else {
            Kind::Entry
        }
    }

    /// `Spelling words` is no word, but `Spelling Bee` could be.
    fn heading_or_word(&self, text: &str) -> Kind {
        let is_named = text.rsplit(' ').take(1).any(|word| Name::List.is(word));
        let is_long = words(text) > 3 && (self.is_lower_case || Name::List.is_in(text));
        let is_entry = is_plain(text) && !is_long || Separator::own_split(text).is_some();
        if is_entry && !is_named { Kind::LikelyHeading } else { Kind::Heading }
    }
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
