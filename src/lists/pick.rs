//! The one pass over a table's rows, which follows its plan and keeps track of the group.

use super::entries::{Entries, MAX_CELL_BYTES};
use super::layout::{Columns, ListLayout};
use super::plan::{TablePlan, label_in};
use super::table::{Contents, MAX_COLUMNS, Row, SAMPLED_ROWS, Table, rows};
use super::{header, marker, reading::SkipReason, separator::clue_split, title, vocabulary::*};

pub struct EntryPicker<'p, 'a> {
    pub found: &'p mut Entries<'a>,
    pub contents: &'a Contents,
    pub layout: &'a ListLayout,
    pub table: &'a Table,
    pub plan: &'p TablePlan<'a>,
}

impl<'a> EntryPicker<'_, 'a> {
    pub fn pick(mut self) {
        let (plan, is_typed) = (self.plan, self.contents.is_typed());
        // A header further down may name other columns, or other groups side by side.
        let (mut columns, mut labels) = (plan.columns, Vec::new());
        // The last heading like `Week 3`, under which other headings fall.
        let mut outer = String::new();
        self.enter("");
        for row in rows(&self.table.text) {
            (self.found.row, self.found.span) = (row, 0..MAX_COLUMNS);
            // Nearly every line of a long list is a bare word, and has nothing to look for.
            let is_plain = columns.is_some_and(|it| it.word == 0) && labels.is_empty();
            let is_inside = row.line > plan.skip && !row.follows_blank;
            if is_plain && is_inside && row.text.chars().all(char::is_alphabetic) {
                self.found.add(row.text, "");
                continue;
            }
            let cells = row.cells();
            let has_labels = || match labels.is_empty() {
                true => header::heads_groups(&cells),
                false => cells.iter().any(|cell| label(cell).is_some()),
            };
            if is_typed && is_comment(row.text) {
                title::in_comment(&row).into_iter().for_each(|name| self.head(name, &mut outer));
            } else if is_typed && has_labels() {
                self.found.skip(SkipReason::Header);
                labels = cells.into_iter().enumerate().filter(|it| label(it.1).is_some()).collect();
            } else if self.is_header(row, &cells) {
                self.found.skip(SkipReason::Header);
                let is_new = cells != plan.names && self.layout.columns.is_none();
                columns = if is_new { header::columns(&cells) } else { plan.columns };
            } else if row.line <= plan.skip || is_typed && self.is_title(row, &cells) {
                self.head(marker::strip(row.content()), &mut outer);
                self.found.skip(SkipReason::Title);
            } else if !labels.is_empty() {
                self.side_by_side(&cells, &labels);
            } else {
                self.entries(row, &cells, columns);
            }
        }
    }

    /// Whether the row is the header or, as pasted lists have, a repeat of it or a further one.
    fn is_header(&self, row: Row, cells: &[&str]) -> bool {
        let TablePlan { skip, names, .. } = self.plan;
        // Below the top, a lone `word` is a word.
        let is_same = cells == names && (row.line <= *skip || cells.len() > 1);
        let is_marked = !names.is_empty() || is_capitalised(row.text);
        let may_be = row.follows_blank || is_marked && (row.line as usize) < SAMPLED_ROWS;
        let is_alike = || cells.first() == names.first() && header::columns(cells).is_some();
        let is_another = || header::is_certain(cells) || row.follows_blank && is_alike();
        is_same || may_be && self.contents.is_typed() && is_another()
    }

    /// Whether a row below the top heads a part of the list.
    fn is_title(&self, row: Row, cells: &[&str]) -> bool {
        let text = cut(row.content(), MAX_CELL_BYTES);
        let is_apart = row.follows_blank && title::stands_alone(&row);
        // As in `Week 3 - Pets` among words and their clues.
        let is_word = |at| self.plan.columns.is_some_and(|it| it.word == at);
        title::is_heading(marker::strip(text))
            || is_apart && (self.plan.has_titles || title::names_a_list(text))
            || is_capitalised(text) && label_in(cells).is_some_and(is_word)
    }

    fn head(&mut self, text: &str, outer: &mut String) {
        let name = cut(text, 200);
        if label(name).is_some() {
            *outer = format!("{} / ", name.trim_end_matches(':'));
            self.enter(name);
        } else if self.found.row.line > self.plan.skip || self.contents.tables.len() == 1 {
            self.enter(&[outer, name].concat());
        }
    }

    /// Makes the group with this name, in this table, the one that words join.
    fn enter(&mut self, name: &str) {
        let (table, name) = (self.table.name.as_str(), name.trim_end_matches([' ', ':', '-', '–']));
        let is_echo = label(table).is_some() && label(name) == label(table);
        let name = match name {
            _ if is_echo || !has_letter(name) || name.contains("__") => table,
            _ if self.contents.tables.len() == 1 => name,
            _ => &format!("{table} / {name}"),
        };
        self.found.enter(name);
    }

    /// The entries of a row, one of whose cells may name its group.
    fn entries(&mut self, row: Row, cells: &[&str], columns: Option<Columns<usize>>) {
        let (plan, is_typed) = (self.plan, self.contents.is_typed());
        let group = plan.group.filter(|&at| cells.get(at).is_some_and(|it| words(it) > 0));
        let is_free = |&at: &usize| is_typed && columns.is_none_or(|it| it.word != at);
        let name = group.or_else(|| label_in(cells).filter(is_free));
        if let Some(at) = name {
            // A bare number is named after its column.
            let kind = plan.names.get(at).filter(|_| !has_letter(cells[at]));
            self.enter(&format!("{} {}", kind.unwrap_or(&""), cut(cells[at], 200)));
        }
        match columns {
            Some(columns) if name.is_some() && plan.has_runs_in_cells => {
                self.run(cells.get(columns.word).unwrap_or(&"").split(','));
            }
            Some(columns) => self.word_and_clue(cells, columns),
            None => {
                let cells = row.text.split('\t').enumerate();
                self.run(cells.filter(|it| Some(it.0) != name).map(|(_, cell)| cell));
            }
        }
    }

    /// A row with a word, and perhaps a number before it and a clue after it, under each label.
    fn side_by_side(&mut self, cells: &[&str], labels: &[(usize, &str)]) {
        for (at, &(start, name)) in labels.iter().enumerate() {
            let span = start..labels.get(at + 1).map_or(MAX_COLUMNS, |next| next.0);
            let cell = |at| cells.get(at).copied().filter(|_| span.contains(&at)).unwrap_or("");
            let word = start + usize::from(words(cell(start)) > 0 && !has_letter(cell(start)));
            self.enter(name);
            match self.plan.columns.filter(|_| self.layout.columns.is_some()) {
                Some(chosen) if span.contains(&chosen.word) => self.word_and_clue(cells, chosen),
                None if has_letter(cell(word)) || has_letter(cell(word + 1)) => {
                    self.found.span = span.clone();
                    self.add(cell(word), cell(word + 1));
                }
                _ => {}
            }
        }
    }

    fn word_and_clue(&mut self, cells: &[&str], columns: Columns<usize>) {
        let word = cut(cells.get(columns.word).unwrap_or(&""), MAX_CELL_BYTES);
        if cells.len() == 1 && self.contents.is_typed() && self.layout.separator.is_none() {
            // The line may still have a clue, written in a way of its own.
            let line = word.split(" # ").next().unwrap_or(word);
            return match clue_split(marker::strip(line)) {
                Some(split) => self.found.add(unquoted(split.head), unquoted(split.tail)),
                None => self.add(line, ""),
            };
        }
        let after = columns.clue.and_then(|at| cells.get(at..)).unwrap_or(&[]);
        let delimiter = self.contents.delimiter().unwrap_or("");
        // A comma with a space after it is the clue's own, unless all the columns are spaced so.
        let has_columns = self.plan.names.len() > 2 || self.layout.columns.is_some();
        let is_open = !(has_columns && is_spaced(cells));
        // So is any comma past the last column that the plan knows of.
        let is_last = !has_columns && columns.clue == Some(self.plan.width - 1);
        let goes_on = |cell: &&&str| match delimiter {
            "" => false,
            _ => delimiter == " " || is_last && words(cell) > 0 || is_open && cell.starts_with(' '),
        };
        let parts = after.len().min(1 + after.iter().skip(1).take_while(goes_on).count());
        let clue = after[..parts].join(delimiter);
        let clue = if columns.clue == Some(0) { self.bare(&clue) } else { &clue };
        self.add(word, if clue.starts_with(char::is_whitespace) { unquoted(clue) } else { clue });
    }

    /// Cells that are each a word.
    fn run<'c>(&mut self, cells: impl Iterator<Item = &'c str>) {
        let cells = cells.filter(|cell| !marker::strip(cell).chars().all(is_padding));
        let mut cells = cells.map(str::trim).peekable();
        while let Some(mut word) = cells.next() {
            // The list may end as a sentence does.
            if cells.peek().is_none() {
                word = word.strip_prefix("and ").unwrap_or(word);
                word = word.strip_suffix('.').filter(|bare| !bare.contains('.')).unwrap_or(word);
            }
            self.add(word, "");
        }
    }

    fn add(&mut self, word: &str, clue: &str) {
        let word = self.bare(unquoted(cut(word, MAX_CELL_BYTES)));
        self.found.add(word, clue);
    }

    /// Programs write no markers, so in their files whatever looks like one is part of the word.
    fn bare<'c>(&self, cell: &'c str) -> &'c str {
        let is_typed = self.contents.is_typed();
        if is_typed { marker::strip_end(unquoted(marker::strip(cell))) } else { cell }
    }
}
