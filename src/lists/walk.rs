//! The pass over every row, which tells headings from entries and finds each word and clue.

use super::entries::{Found, MAX_CELL_BYTES};
use super::header::{Header, heads_groups, labels};
use super::layout::{Columns, Layout};
use super::marker::{Markers, are_numbered, numbered_items};
use super::separator::{Separator, Split, splits};
use super::table::{Contents, Row};
use super::{reading::Reason, shape::Shape, title, vocabulary::*};

const MAX_COLUMNS: usize = 1 << 14;
/// Below this line a header is looked for only under a heading, since looking is slow.
const LAST_STRAY_HEADER: u32 = 1000;

pub fn gather<'a>(
    contents: &'a Contents,
    shapes: &[Shape],
    layout: &Layout,
    mut found: Found<'a>,
) -> Found<'a> {
    let mut cells = Vec::new();
    for (at, (table, shape)) in contents.tables.iter().zip(shapes).enumerate() {
        found.enter(at, "");
        let mut walk = Walk {
            found: &mut found,
            contents,
            layout,
            shape,
            table: at,
            markers: table.markers,
            columns: shape.columns,
            width: shape.width,
            label: String::new(),
            heading_line: 0,
            side_by_side: Vec::new(),
        };
        for row in table.rows() {
            cells.clear();
            cells.extend(row.text.split('\t').take(MAX_COLUMNS));
            walk.row(row, &mut cells);
        }
    }
    found
}

struct Walk<'w, 'a> {
    found: &'w mut Found<'a>,
    contents: &'w Contents,
    layout: &'w Layout,
    shape: &'w Shape<'w>,
    table: usize,
    markers: Markers,
    /// The shape's, until a header further down names others.
    columns: Option<Columns<usize>>,
    width: usize,
    /// The last heading like `Week 3`, under which other headings fall.
    label: String,
    heading_line: u32,
    /// The first column and the name of each group, where they stand side by side.
    side_by_side: Vec<(usize, String)>,
}

impl<'a> Walk<'_, 'a> {
    fn row(&mut self, row: Row<'a>, cells: &mut Vec<&'a str>) {
        let follows_heading = self.found.row.line == self.heading_line;
        self.found.row = row;
        let (is_typed, is_top) = (self.markers != Markers::None, row.line <= self.shape.skip);
        let first = cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        if self.contents.is_typed() && row.is_comment() {
            title::in_comment(&row).into_iter().for_each(|name| self.head(name));
        } else if is_typed
            && (heads_groups(cells) || self.is_side_by_side() && !labels(cells).is_empty())
        {
            self.head_side_by_side(cells);
        } else if self.is_header(cells, follows_heading) {
            self.found.skip(Reason::Header);
        } else if is_top || self.shape.has_titles && title::stands_alone(&row, self.markers) {
            self.title(row.content());
        } else if self.is_side_by_side() {
            self.groups(cells);
        } else if let Some(at) =
            self.shape.group.filter(|&at| cells.get(at).is_some_and(|it| words(it) > 0))
        {
            // A bare number is named after its column.
            let kind = if has_letter(cells[at]) { "" } else { self.shape.names[at] };
            self.found.enter(self.table, &single_spaced(&format!("{kind} {}", cells[at])));
            self.entries(cells, Some(at));
        } else if is_typed && title::names_its_row(cells[first]) {
            if cells.len() == first + 1 || self.columns.is_some_and(|it| it.word == first) {
                return self.title(row.content());
            }
            self.head(cells[first]);
            self.entries(cells, Some(first));
        } else {
            self.entries(cells, None);
        }
    }

    fn is_side_by_side(&self) -> bool {
        !self.side_by_side.is_empty()
    }

    /// Whether the row is the header or, as pasted lists have, a repeat of it or a further one.
    fn is_header(&mut self, cells: &[&str], follows_heading: bool) -> bool {
        let (line, Shape { skip, names, .. }) = (self.found.row.line, self.shape);
        // Below the top, a lone `word` is a word.
        if cells.len() == 1 || cells == names || self.markers == Markers::None {
            return cells == names && (line <= *skip || cells.len() > 1);
        }
        let is_expected = follows_heading && !names.is_empty();
        let may_be = is_expected
            || (*skip..LAST_STRAY_HEADER).contains(&line) && self.layout.skip != Some(0);
        let header = may_be.then(|| Header::of(cells)).flatten();
        let Some(header) = header.filter(|it| it.is_certain || is_expected && it.names_word) else {
            return false;
        };
        if self.layout.columns.is_none() && line > *skip {
            (self.columns, self.width) = (Some(header.columns), header.width);
        }
        true
    }

    fn title(&mut self, text: &str) {
        self.head(text);
        self.found.skip(Reason::Title);
    }

    /// Begins the group that a heading names.
    fn head(&mut self, text: &str) {
        let text = single_spaced(cut(text, MAX_CELL_BYTES));
        let name = text.trim_end_matches(':');
        self.heading_line = self.found.row.line;
        if label(name).is_some() {
            self.label = name.to_owned();
            self.found.enter(self.table, name);
        } else if has_letter(name) {
            let outer = if self.label.is_empty() { "" } else { &format!("{} / ", self.label) };
            self.found.enter(self.table, &[outer, name].concat());
        }
    }

    fn head_side_by_side(&mut self, cells: &[&str]) {
        self.found.skip(Reason::Header);
        self.heading_line = self.found.row.line;
        let mut groups = labels(cells).into_iter().map(|at| (at, single_spaced(cells[at])));
        match self.columns.filter(|_| self.layout.columns.is_some()) {
            Some(chosen) => {
                groups.rfind(|it| it.0 <= chosen.word).iter().for_each(|it| self.head(&it.1))
            }
            None => self.side_by_side = groups.collect(),
        }
    }

    /// A row with a word, and perhaps a number before it and a clue after it, for each group.
    fn groups(&mut self, cells: &[&str]) {
        for at in 0..self.side_by_side.len() {
            let (start, name) = &self.side_by_side[at];
            let end = self.side_by_side.get(at + 1).map_or(cells.len(), |next| next.0);
            let own = cells.iter().take(end).skip(*start);
            let mut own = own.skip_while(|cell| words(cell) > 0 && !has_letter(cell));
            let [word, clue] = [own.next(), own.next()].map(|cell| cell.copied().unwrap_or(""));
            self.found.enter(self.table, name);
            if words(word) + words(clue) > 0 && !self.is_unticked() {
                self.item(word, clue);
            }
        }
    }

    fn is_unticked(&mut self) -> bool {
        let is_unticked = self.layout.left_out.contains(cut(self.found.row.text, MAX_CELL_BYTES));
        is_unticked.then(|| self.found.skip(Reason::Unticked)).is_some()
    }

    /// The entries of a row, one of whose cells may be the name of its group.
    fn entries(&mut self, cells: &mut Vec<&'a str>, name: Option<usize>) {
        let text = self.found.row.text;
        let is_run =
            self.markers != Markers::None && self.layout.columns.is_none() && are_numbered(cells);
        match self.columns.filter(|_| !is_run) {
            _ if self.is_unticked() => {}
            None => self
                .run(text.split('\t').enumerate().filter(|it| Some(it.0) != name).map(|it| it.1)),
            // Nearly every line of a long list is a bare word, and has nothing to look for.
            Some(Columns { word: 0, .. }) if text.chars().all(char::is_alphabetic) => {
                self.found.add(text, "")
            }
            Some(Columns { word: 0, .. }) if cells.len() == 1 && self.contents.is_loose => {
                self.line()
            }
            Some(columns) => match self.pick(columns, cells) {
                (words, _)
                    if name.is_some() && words.matches(',').count() > 1 && cells.len() == 2 =>
                {
                    self.run(words.split(','))
                }
                (word, clue) => self.item(word, &clue),
            },
        }
    }

    /// The word and the clue in one row's cells.
    fn pick(&self, columns: Columns<usize>, cells: &mut Vec<&'a str>) -> (&'a str, String) {
        let filled = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |at| at + 1);
        let delimiter = self.contents.separator.as_ref().and_then(Separator::delimiter);
        if delimiter == Some("\t") {
            // Typists press Tab as often as it takes to line a row up.
            let mut spare_tabs = 0..filled.saturating_sub(self.width);
            cells.retain(|cell| !cell.trim().is_empty() || spare_tabs.next().is_none());
        }
        let cell = |at: usize| cells.get(at).copied().unwrap_or("");
        let (Some(clue), Some(delimiter)) = (columns.clue, delimiter.filter(|&it| it != "\t"))
        else {
            return (cell(columns.word), columns.clue.map_or("", cell).to_owned());
        };
        // A spreadsheet pads short rows, so only a sentence's own commas count as the clue's.
        let in_sentence = (clue + 1..filled).take_while(|&at| cell(at).starts_with(' ')).count();
        let surplus = cells.len().saturating_sub(self.width);
        let overflow = filled.saturating_sub(self.width).max(in_sentence.min(surplus));
        let word = if columns.word > clue { columns.word + overflow } else { columns.word };
        (cell(word), cells.get(clue..=clue + overflow).unwrap_or(&[]).join(delimiter))
    }

    /// A row of one cell, which may still have a clue written its own way.
    fn line(&mut self) {
        let row = self.found.row;
        let text = row.text.split_once(" # ").map_or(row.text, |(text, _comment)| text).trim();
        let item = self.markers.strip(cut(text, MAX_CELL_BYTES));
        if let Some(split) = splits(item).filter(Split::is_clue).min_by_key(|it| it.head.len()) {
            self.found.add(unquoted(split.head), unquoted(split.tail.trim_end_matches([',', ';'])));
        } else if row.follows_blank && !self.markers.marks(row.text) && title::names_a_list(item) {
            self.title(item);
        } else {
            numbered_items(text).for_each(|item| self.item(item.trim_end_matches([',', ';']), ""));
        }
    }

    /// Cells that are each a word.
    fn run(&mut self, cells: impl Iterator<Item = &'a str>) {
        let mut cells = cells.filter(|cell| !cell.chars().all(is_padding)).enumerate().peekable();
        while let Some((at, mut word)) = cells.next() {
            // The list may end as a sentence does.
            if at > 0 && cells.peek().is_none() {
                word = word.trim().strip_prefix("and ").unwrap_or(word.trim());
                word = word.strip_suffix('.').filter(|bare| !bare.contains('.')).unwrap_or(word);
            }
            self.item(word, "");
        }
    }

    fn item(&mut self, word: &str, clue: &str) {
        let word = self.markers.strip(unquoted(word));
        if self.markers != Markers::None && clue.trim().is_empty() && title::is_heading(word) {
            return self.title(word);
        }
        self.found.add(self.markers.strip_end(unquoted(word)), clue);
    }
}
