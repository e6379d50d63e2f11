//! Which of a table's columns hold the words, the clues and the groups, judged by its first rows.

use std::collections::HashSet;

use super::header::{Header, heads_groups};
use super::layout::{Column, Columns, Layout};
use super::marker::{Markers, are_numbered};
use super::reading::{Doubt, Role, TableColumn};
use super::table::{Contents, Row, Table, sample};
use super::{doubt, separator::Separator, title, vocabulary::*};

pub struct Shape<'a> {
    /// The last line of the titles and the header.
    pub skip: u32,
    /// The header's cells, or none.
    pub names: Vec<&'a str>,
    /// `None` where every cell is a word of its own.
    pub columns: Option<Columns<usize>>,
    /// Cells past this number come from separators inside an unquoted clue.
    pub width: usize,
    /// The column that names each row's group.
    pub group: Option<usize>,
    /// Whether each part of the list opens with a bare title, such as `Animals`.
    pub has_titles: bool,
    pub doubts: Vec<Doubt>,
    /// The first rows of entries, without their markers and labels.
    grid: Vec<Vec<&'a str>>,
}

impl<'a> Shape<'a> {
    pub fn of(table: &'a Table, contents: &Contents, layout: &Layout) -> Self {
        let (markers, chosen) =
            (table.markers, layout.columns.as_ref().or(contents.columns.as_ref()));
        let rows = || table.rows().filter(|row| !(contents.is_typed() && row.is_comment()));
        let cells = |row: &Row<'a>| cut(row.text, 1 << 16).split('\t').collect::<Vec<_>>();
        let is_named = |row: &Row<'a>| chosen.is_some_and(|it| is_named_in(it, &cells(row)));
        let labels = rows().take(10).find(|row| heads_groups(&cells(row)));
        let named = rows().take(20).find(is_named);
        let top = named.or(rows().take_while(|row| row.line <= table.skip).last());
        let header = top.and_then(|row| Header::of(&cells(&row)));
        let is_header = |row: &Row| {
            named.is_some() || header.is_some() || !contents.is_typed() || names_words(row.text)
        };
        let names = labels.or(top.filter(is_header)).map_or(Vec::new(), |row| cells(&row));
        let skip = named.map_or(table.skip, |row| row.line.max(table.skip));
        let body = sample(rows().skip_while(|row| row.line <= skip));

        let (mut grid, mut labelled) = (Vec::new(), HashSet::new());
        for mut row in body.iter().map(cells).filter(|it| !heads_groups(it) && !are_numbered(it)) {
            let first = row.iter_mut().find(|cell| !cell.is_empty());
            let label = first.filter(|it| markers != Markers::None && title::names_its_row(it));
            let label = label.map(std::mem::take);
            row.iter_mut().for_each(|cell| *cell = markers.strip(cell));
            labelled.extend(label.filter(|_| row.iter().filter(|it| has_letter(it)).count() > 1));
            grid.extend(row.iter().any(|cell| has_letter(cell)).then_some(row));
        }
        let has_titles = markers != Markers::None && title::heads_each_part(&body, markers);
        let mut shape = Self {
            skip,
            names,
            columns: None,
            width: 0,
            group: None,
            has_titles,
            doubts: vec![],
            grid,
        };

        let separator = contents.separator.as_ref();
        let places = chosen.map(|chosen| places(chosen, &shape.names));
        let is_row_each = labelled.len() * 4 > shape.grid.len() * 3;
        let may_be_runs = markers != Markers::None && header.is_none();
        match (&places, header) {
            (Some(Ok(places)), _) => shape.choose(*places, separator),
            _ if labels.is_some() || shape.numbers_its_words() => {}
            (_, Some(header)) => shape.align(header),
            _ if may_be_runs && (is_row_each || is_runs(&shape.grid, separator)) => {
                let is_even = labelled.is_empty() && doubt::is_even(&shape.grid);
                shape.doubts.extend(is_even.then_some(Doubt::EveryCell));
            }
            _ => shape.guess(separator),
        }
        let is_free = |&at: &usize| shape.role(at).is_none() || shape.columns.is_none();
        let mut free = (0..shape.names.len()).filter(is_free).filter(|_| labels.is_none());
        shape.group = free.find(|&at| is_in(GROUP, &name(shape.names[at])));
        let is_sure = chosen.is_some() || header.is_some_and(|header| header.names_word);
        let is_wide = !is_sure && separator != Some(&Separator::Space) && shape.has_spare_column();
        shape.doubts.extend(is_wide.then_some(Doubt::UnnamedColumns));
        shape.doubts.extend(places.and_then(Result::err));
        if layout.skip.is_none() && shape.names.is_empty() && doubt::opens_with_names(&shape.grid) {
            shape.doubts.extend(body.first().map(|row| Doubt::MayBeHeader(row.line)));
        }
        shape
    }

    pub fn described(&self) -> Vec<TableColumn> {
        let shown = |cell: &&str| Some(single_spaced(cut(cell, 200))).filter(|it| !it.is_empty());
        let column = |at: usize| {
            let (header, first) = (self.names.get(at).and_then(shown), self.column(at).next());
            let first_cell =
                first.as_ref().and_then(shown).or(header.as_ref().and(Some("".into())))?;
            Some(TableColumn { number: at + 1, header, first_cell, role: self.role(at) })
        };
        (0..self.widest().max(self.names.len())).filter_map(column).collect()
    }

    fn role(&self, at: usize) -> Option<Role> {
        match self.columns {
            Some(columns) if columns.word == at => Some(Role::Word),
            Some(columns) => (columns.clue == Some(at)).then_some(Role::Clue),
            None if self.names.get(at).is_some_and(|it| is_in(CLUE, &name(it))) => Some(Role::Clue),
            None => (self.group != Some(at)).then_some(Role::Word),
        }
    }

    fn choose(&mut self, chosen: Columns<usize>, separator: Option<&Separator>) {
        let needed = chosen.word.max(chosen.clue.unwrap_or(0)) + 1;
        // Cells that only go on with a sentence make no column, nor do the spaces in a last clue.
        let is_spaced = |row: &[&str]| row.get(1).is_some_and(|cell| cell.starts_with(' '));
        let widths =
            self.grid.iter().map(|row| if is_spaced(row) { row.len() } else { tight(row) });
        let width = widths.max().filter(|_| separator != Some(&Separator::Space)).unwrap_or(0);
        (self.columns, self.width) = (Some(chosen), needed.max(width));
        let widest = self.widest().max(self.names.len());
        self.doubts.extend((needed > widest).then_some(Doubt::NoColumnPast(widest)));
    }

    /// Moves a header's columns past a number column that it does not name.
    fn align(&mut self, Header { columns: Columns { word, clue }, width, .. }: Header) {
        let shift = self.first_text_column().saturating_sub(word.min(clue.unwrap_or(word)));
        let is_wider = self.grid.iter().all(|row| row.len() >= width + shift);
        let shift = if is_wider || self.texts_in(word) == 0 { shift } else { 0 };
        self.columns = Some(Columns { word: word + shift, clue: clue.map(|clue| clue + shift) });
        self.width = width + shift;
    }

    /// With no header: the first column of text, and the next one in use.
    fn guess(&mut self, separator: Option<&Separator>) {
        let word = self.first_text_column();
        let clue = (word + 1..self.widest()).find(|&at| self.texts_in(at) > 0).unwrap_or(word + 1);
        let further = self.grid.iter().filter_map(|row| row.get(clue + 1..)).map(tight).min();
        self.width =
            clue + 1 + further.filter(|_| separator != Some(&Separator::Space)).unwrap_or(0);
        let is_reversed = most(&self.grid, |row| row.get(word..).is_some_and(asks_first));
        let (word, clue) = if is_reversed { (clue, word) } else { (word, clue) };
        self.columns = Some(Columns { word, clue: Some(clue) });
    }

    /// Whether the header is like `Week, Word 1, Word 2`.
    fn numbers_its_words(&self) -> bool {
        let count = |list| self.names.iter().filter(|cell| is_in(list, &name(cell))).count();
        count(WORD) > 1 && count(CLUE) == 0
    }

    /// Whether there is more than the words, their clues, and numbers or groups before them.
    fn has_spare_column(&self) -> bool {
        let Some(Columns { word, .. }) = self.columns else { return false };
        let mut spare = (0..self.widest()).filter(|&at| self.role(at).is_none());
        spare.any(|at| {
            self.column(at).any(|it| !it.starts_with(' ') && (at > word || has_letter(it)))
        })
    }

    fn first_text_column(&self) -> usize {
        let most = (0..self.widest()).map(|at| self.texts_in(at)).max().unwrap_or(0);
        (0..self.widest()).find(|&at| self.texts_in(at) * 3 >= most).unwrap_or(0)
    }

    fn widest(&self) -> usize {
        self.grid.iter().map(Vec::len).max().unwrap_or(1)
    }

    fn texts_in(&self, at: usize) -> usize {
        self.column(at).filter(|cell| has_letter(cell)).count()
    }

    fn column(&self, at: usize) -> impl Iterator<Item = &'a str> {
        self.grid.iter().filter_map(move |row| row.get(at).copied()).filter(|it| words(it) > 0)
    }
}

fn places(chosen: &Columns, names: &[&str]) -> Result<Columns<usize>, Doubt> {
    let place = |column: &Column| match column {
        Column::Index(at) => Ok(*at),
        Column::Header(wanted) => (names.iter())
            .position(|own| single_spaced(own).to_lowercase() == wanted.to_lowercase())
            .ok_or_else(|| Doubt::NoSuchHeader(wanted.clone())),
    };
    Ok(Columns { word: place(&chosen.word)?, clue: chosen.clue.as_ref().map(place).transpose()? })
}

/// Whether these cells are the header that the chosen columns are named after.
fn is_named_in(chosen: &Columns, cells: &[&str]) -> bool {
    places(chosen, &[]).is_err() && places(chosen, cells).is_ok()
}

/// People put a space after a comma in a sentence; spreadsheets put none before a column.
fn tight(cells: &[&str]) -> usize {
    cells.iter().filter(|cell| !cell.starts_with(char::is_whitespace)).count()
}

/// Whether a sentence comes first and a short answer second. A saying and its topic do not count.
fn asks_first(cells: &[&str]) -> bool {
    let [first, second, ..] = cells else { return false };
    let is_asked = first.trim_end().ends_with(['?', '.']) || first.contains("__");
    let is_sentence = is_asked || (is_capitalised(first) && !is_capitalised(second));
    is_sentence && words(first) > 2 && words(second) <= 2 && has_letter(second)
}

/// Whether every cell is a word of its own, as in `cat, dog, fish`.
fn is_runs(grid: &[Vec<&str>], separator: Option<&Separator>) -> bool {
    let texts = grid.iter().map(|row| row.iter().copied().filter(|cell| has_letter(cell)));
    let rows: Vec<Vec<_>> = texts.map(Iterator::collect).collect();
    let is_listed = separator.and_then(Separator::delimiter).is_some_and(|it| it != "\t");
    let has_clue = |row: &Vec<&str>| match row[..] {
        [word, clue, ..] => {
            words(clue) > words(word) || is_capitalised(clue) && !is_capitalised(word)
        }
        _ => false,
    };
    // One typed run leaves a separator hanging at each line break.
    let hangs = |row: &Vec<&str>| {
        row.len() > 2 && row[1].starts_with(' ') && words(row[row.len() - 1]) == 0
    };
    match (&rows[..], grid) {
        ([row], _) => match row[..] {
            [] | [_] => false,
            [word, clue] => is_listed && words(clue) <= words(word),
            _ => row.len() > 4 || words(row[1]) < 3 || row[2..].iter().all(|it| words(it) == 1),
        },
        _ if most(&rows, has_clue) => false,
        (_, [full @ .., last]) if !hangs(last) && full.iter().all(hangs) => true,
        ([full @ .., _], _) => {
            let thirds: Vec<_> = rows.iter().filter_map(|row| row.get(2)).collect();
            let cells = || rows.iter().flatten();
            // In `cat,small, furry` the spacing changes where the clue's own commas begin.
            let is_even = |row: &[&str]| row[1].starts_with(' ') || !row[2].starts_with(' ');
            full.iter().filter(|row| row.len() > 2 && is_even(row)).count() * 3 >= full.len() * 2
                && cells().filter(|cell| words(cell) > 2).count() * 10 <= cells().count()
                && thirds.iter().collect::<HashSet<_>>().len() * 4 > thirds.len() * 3
        }
        _ => false,
    }
}
