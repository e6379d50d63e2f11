//! What a table's first rows show: where its entries start, and which columns hold them.

use std::collections::HashSet;

use super::header::{self, HeaderName};
use super::layout::{Columns, ListLayout};
use super::reading::{Doubt, Role, TableColumn};
use super::table::{Contents, Row, Table, rows, sample};
use super::{marker, title, vocabulary::*};

/// A header is looked for in this many rows.
const TOP_ROWS: usize = 10;

#[derive(Default)]
pub struct TablePlan<'a> {
    /// The last line of the titles and the header.
    pub skip: u32,
    /// The header's cells, or none.
    pub names: Vec<&'a str>,
    /// `None` where every cell is a word of its own.
    pub columns: Option<Columns<usize>>,
    /// The column that names each row's group.
    pub group: Option<usize>,
    /// Whether a bare title, such as `Animals`, may open a part of the list.
    pub has_titles: bool,
    /// Whether the cells in the words' column are like `cat, dog, owl`.
    pub has_runs_in_cells: bool,
    pub doubts: Vec<Doubt>,
    /// The first rows of entries, with a label such as `Week 3` left blank.
    pub body: Vec<Vec<&'a str>>,
    /// The line of each of those rows.
    pub lines: Vec<u32>,
    pub width: usize,
}

impl<'a> TablePlan<'a> {
    pub fn of(table: &'a Table, contents: &Contents, layout: &ListLayout) -> Self {
        let is_typed = contents.is_typed();
        let rows = || rows(&table.text).filter(|row| !(is_typed && is_comment(row.text)));
        let top = sample(rows());
        let titles = if is_typed && layout.skip.is_none() { title::count(&top) } else { 0 };
        let header = match is_typed {
            true => find_header(&top, titles, contents, layout),
            false => top.first().filter(|_| table.has_header),
        };
        let skip = header.or(top[..titles].last()).map(|row| row.line).max(layout.skip);
        let mut plan = Self {
            skip: skip.unwrap_or(0),
            names: header.map_or(Vec::new(), Row::cells),
            has_titles: title::stand_apart(&top),
            ..Self::default()
        };
        let is_left_out = |row: &&Row| row.line < plan.skip && layout.skip.is_none();
        let lost = top[titles..].iter().filter(is_left_out).find(|row| !title::is_note(row));
        plan.doubts.extend(lost.map(|row| Doubt::UnlikeTheRest(row.line)));

        let labels = plan.fill_body(&sample(rows().filter(|row| Some(row.line) > skip)), contents);
        plan.choose_columns(labels, contents, layout);

        let is_free = |at| plan.columns.is_none_or(|it| it.word != at && it.clue != Some(at));
        let names_group = |at: usize| is_in(GROUP, &name(plan.names[at]));
        let group = (0..plan.names.len()).find(|&at| is_free(at) && names_group(at));
        plan.group = group.filter(|_| !header::heads_groups(&plan.names));
        let words = plan.columns.map_or(Vec::new(), |it| plan.column(it.word).collect());
        plan.has_runs_in_cells = most(&words, |cell| cell.matches(',').count() > 1);
        plan
    }

    /// Returns how many different labels opened a row of several words.
    fn fill_body(&mut self, rows: &[Row<'a>], contents: &Contents) -> usize {
        let mut labels = HashSet::new();
        for row in rows {
            let mut cells = row.cells();
            let at = label_in(&cells).filter(|_| contents.is_typed());
            let label = at.map(|at| std::mem::take(&mut cells[at]));
            labels.extend(label.filter(|_| texts(&cells) > 1));
            let follows_header = !self.names.is_empty() && self.body.is_empty();
            let is_heading = contents.is_typed() && title::is_heading(row.content());
            if texts(&cells) > 0 && !is_heading && !(follows_header && header::is_certain(&cells)) {
                self.lines.push(row.line);
                self.body.push(cells);
            }
        }
        self.width = self.body.iter().map(Vec::len).max().unwrap_or(1).max(self.names.len());
        labels.len()
    }

    fn choose_columns(&mut self, labels: usize, contents: &Contents, layout: &ListLayout) {
        let named = header::columns(&self.names);
        let chosen = layout.columns.as_ref().or(contents.columns.as_ref());
        // As in `Week 1, Week 2`, in `Week, Word 1, Word 2`, and in rows like `Week 1, cat, dog`.
        let says_runs = header::heads_groups(&self.names)
            || HeaderName::Word.count(&self.names) > 1 && HeaderName::Clue.count(&self.names) == 0
            || named.is_none() && labels * 4 > self.body.len() * 3;
        match chosen.map(|chosen| chosen.places(&self.names)) {
            Some(Ok(columns)) => self.columns = Some(columns),
            Some(Err(name)) => self.doubts.push(Doubt::NoSuchHeader(name)),
            None if says_runs => {}
            None if named.is_none() && contents.is_typed() && self.is_runs(contents) => {
                let is_plain = matches!(&self.body[..], [only] if texts(only) > 2);
                self.doubts.extend((!is_plain).then_some(Doubt::EveryCell));
            }
            None => self.columns = named.or_else(|| Some(self.guess())),
        }
        let last = self.columns.map(|it| it.clue.unwrap_or(0).max(it.word));
        if chosen.is_some() && last >= Some(self.width) {
            self.doubts.push(Doubt::NoColumnPast(self.width));
        }
    }

    /// With no header: the first column of text and the next, unless questions come first.
    fn guess(&self) -> Columns<usize> {
        let texts_in = |at| self.column(at).filter(|cell| has_letter(cell)).count();
        let most_texts = (0..self.width).map(texts_in).max().unwrap_or(0);
        let word = (0..self.width).find(|&at| texts_in(at) * 3 >= most_texts).unwrap_or(0);
        let clue = (word + 1..self.width).find(|&at| texts_in(at) > 0).unwrap_or(word + 1);
        let asks = |row: &Vec<&str>| row.get(clue).is_some_and(|it| is_question(row[word], it));
        let (word, clue) = if most(&self.body, asks) { (clue, word) } else { (word, clue) };
        Columns { word, clue: Some(clue) }
    }

    /// Whether every cell is a word of its own, as in `cat, dog, fish`.
    fn is_runs(&self, contents: &Contents) -> bool {
        let numbers = |row: &[&str]| row.iter().filter_map(|it| marker::after_number(it)).count();
        let has_clue = |row: &Vec<&str>| {
            let mut texts = row.iter().map(|it| marker::strip(it)).filter(|it| has_letter(it));
            let (word, next) = (texts.next().unwrap_or(""), texts.next().unwrap_or(""));
            words(next) > words(word) || is_capitalised(next) && !is_capitalised(word)
        };
        let is_long = |row: &Vec<&str>| {
            let is_even = |third: &&str| is_spaced(row) || !third.starts_with(' ');
            row.get(2).is_some_and(is_even) && (texts(row) > 2 || is_spaced(row))
        };
        // Topics and parts of speech repeat down their column, and words do not.
        let distinct = |at| self.column(at).collect::<HashSet<_>>().len();
        let is_varied = |at| distinct(at) * 4 >= self.column(at).count() * 3;
        match &self.body[..] {
            rows if most(rows, |row| numbers(row) > 1) => true,
            [row] if texts(row) > 2 => texts(row) > 4 || row.iter().all(|cell| words(cell) < 3),
            rows if most(rows, has_clue) => false,
            [row] => texts(row) == 2 && contents.delimiter().is_some(),
            rows @ [full @ .., _] => {
                (most(full, is_long) || most(rows, is_long)) && (0..self.width).all(is_varied)
            }
            [] => false,
        }
    }

    /// The cells of a column that are not empty, without their markers.
    pub fn column(&self, at: usize) -> impl Iterator<Item = &'a str> {
        let cells = self.body.iter().filter_map(move |row| row.get(at));
        cells.map(|cell| marker::strip(cell)).filter(|cell| words(cell) > 0)
    }

    fn role(&self, at: usize) -> Option<Role> {
        match self.columns {
            Some(columns) if columns.word == at => Some(Role::Word),
            Some(columns) => (columns.clue == Some(at)).then_some(Role::Clue),
            None if self.names.get(at).map(|it| HeaderName::of(it)) == Some(HeaderName::Clue) => {
                Some(Role::Clue)
            }
            None => (self.group != Some(at)).then_some(Role::Word),
        }
    }

    pub fn described_columns(&self) -> Vec<TableColumn> {
        let shown = |cell: Option<&str>| single_spaced(cut(cell.unwrap_or(""), 200));
        let columns = (0..self.width).map(|at| TableColumn {
            number: at + 1,
            header: Some(shown(self.names.get(at).copied())).filter(|it| !it.is_empty()),
            first_cell: shown(self.column(at).next()),
            role: self.role(at),
        });
        columns.filter(|column| column.header.is_some() || !column.first_cell.is_empty()).collect()
    }
}

/// The place of a first cell that names its row, as `Week 3` does.
pub fn label_in(cells: &[&str]) -> Option<usize> {
    cells.iter().position(|cell| !cell.is_empty()).filter(|&at| title::names_its_row(cells[at]))
}

fn find_header<'r, 'a>(
    rows: &'r [Row<'a>],
    titles: usize,
    contents: &Contents,
    layout: &ListLayout,
) -> Option<&'r Row<'a>> {
    let top = &rows[..rows.len().min(TOP_ROWS)];
    let by_name = layout.columns.as_ref().filter(|columns| columns.places(&[]).is_err());
    let is_named = |cells: &[&str]| by_name.is_some_and(|columns| columns.places(cells).is_ok());
    let is_header = |&(at, row): &(usize, &Row)| {
        // `question,answer` below `hot,cold` is one more entry, so only notes may stand above it.
        let is_first = top[..at].iter().skip(titles).all(title::is_note);
        let cells = row.cells();
        let is_likely = is_first && at + 1 < rows.len() && header::columns(&cells).is_some();
        // Below a part of the list, it is only the header of the next part.
        let is_of_a_part = |row: &Row| marker::marks(row.text) || title::is_heading(row.content());
        let is_top = is_first || !top[..at].iter().any(is_of_a_part);
        let is_guessed =
            layout.skip.is_none() && (is_likely || is_top && header::is_certain(&cells));
        is_named(&cells) || is_guessed || is_first && header::heads_groups(&cells)
    };
    let found = top.iter().enumerate().find(is_header).map(|(_, row)| row);
    found.or_else(|| match layout.skip {
        Some(0) => None,
        // It is the last line that was skipped, or an unmistakable one right after.
        Some(skip) => {
            let (above, below) = rows.split_at(rows.partition_point(|row| row.line <= skip));
            let next = below.first().filter(|row| header::is_certain(&row.cells()));
            next.or(above.last().filter(|row| row.content().contains('\t')))
        }
        // `Word` alone is set apart by its capital, unless a spreadsheet has it.
        None => {
            let (row, rest) = rows[titles..].split_first().filter(|it| !it.1.is_empty())?;
            let is_above = rest[0].follows_blank || !most(rest, |it| is_capitalised(it.text));
            let is_apart = is_capitalised(row.text) && is_above;
            ((is_apart || contents.is_spreadsheet) && names_words(row.text)).then_some(row)
        }
    })
}

/// Whether a sentence comes first and a short answer second. A saying and its topic do not count.
fn is_question(first: &str, second: &str) -> bool {
    let is_asked = first.trim_end().ends_with(['?', '.']) || first.contains("__");
    let is_sentence = is_asked || (is_capitalised(first) && !is_capitalised(second));
    is_sentence && words(marker::strip(first)) > 2 && words(second) <= 2 && has_letter(second)
}
