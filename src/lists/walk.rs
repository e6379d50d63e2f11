//! The pass over every row, which tells headings from entries and keeps track of the group.

use super::entries::{Found, MAX_CELL_BYTES};
use super::header::{Header, heads_groups, labels};
use super::{grid::Places, layout::Layout, marker::Markers, marker::are_numbered, picker::Picker};
use super::{reading::Reason, shape::Shape, title, vocabulary::*};
use super::{row::MAX_COLUMNS, row::Row, table::Contents};

/// Below this line a header is looked for only under a heading, since looking is slow.
const LAST_STRAY_HEADER: u32 = 1000;

pub fn gather<'a>(
    contents: &'a Contents,
    shapes: &[Shape],
    layout: &Layout,
    found: &mut Found<'a>,
) {
    let mut cells = Vec::new();
    for (at, (table, shape)) in contents.tables.iter().zip(shapes).enumerate() {
        found.begin_table(at);
        let picker = Picker { contents, markers: table.markers, places: shape.places };
        let is_chosen = layout.columns.is_some();
        let mut walk = Walk { found, picker, shape, is_chosen, side_by_side: Vec::new() };
        for row in table.rows() {
            cells.clear();
            cells.extend(row.text.split('\t').take(MAX_COLUMNS));
            walk.row(row, &mut cells);
        }
    }
}

struct Walk<'w, 'a> {
    found: &'w mut Found<'a>,
    picker: Picker<'w>,
    shape: &'w Shape<'w>,
    /// Whether the player chose the columns.
    is_chosen: bool,
    /// The first column and the name of each group, where they stand side by side.
    side_by_side: Vec<(usize, String)>,
}

impl<'a> Walk<'_, 'a> {
    fn row(&mut self, row: Row<'a>, cells: &mut Vec<&'a str>) {
        let follows_heading = self.found.begin_row(row);
        let Picker { contents, markers, places } = self.picker;
        let (is_guessed, is_beside) = (markers != Markers::None, !self.side_by_side.is_empty());
        let is_title = self.shape.has_titles && title::stands_alone(&row, markers);
        let group = self.shape.group.filter(|&at| cells.get(at).is_some_and(|it| words(it) > 0));
        let first = cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        if contents.is_typed() && row.is_comment() {
            title::in_comment(&row).into_iter().for_each(|name| self.found.head(name));
        } else if is_guessed && (heads_groups(cells) || is_beside && !labels(cells).is_empty()) {
            self.head_side_by_side(cells);
        } else if self.is_header(cells, follows_heading) {
            self.found.skip(Reason::Header);
        } else if row.line <= self.shape.skip || is_title {
            self.found.title(row.content());
        } else if is_beside {
            self.side_by_side(cells);
        } else if let Some(at) = group {
            // A bare number is named after its column.
            let kind = if has_letter(cells[at]) { "" } else { self.shape.names[at] };
            self.found.enter(&format!("{kind} {}", cut(cells[at], MAX_CELL_BYTES)));
            self.entries(cells, Some(at));
        } else if !is_guessed || !title::names_its_row(cells[first]) {
            self.entries(cells, None);
        } else if cells.len() > first + 1 && places.is_none_or(|it| it.word != first) {
            self.found.head(cells[first]);
            self.entries(cells, Some(first));
        } else if is_capitalised(row.text) {
            self.found.title(row.content());
        } else {
            self.entries(cells, None);
        }
    }

    /// The entries of a row, one of whose cells may be the `name` of its group.
    fn entries(&mut self, cells: &mut Vec<&'a str>, name: Option<usize>) {
        let Self { found, picker, .. } = self;
        let texts = found.row.text.split('\t').enumerate().filter(|(at, _)| Some(*at) != name);
        let is_run = !self.is_chosen && picker.markers != Markers::None && are_numbered(cells);
        match picker.places.filter(|_| !is_run) {
            _ if found.leaves_out_row() => {}
            None => picker.run(found, texts.map(|(_, text)| text)),
            Some(Places { word, .. }) if name.is_some() && self.shape.has_runs_in_cells => {
                picker.run(found, cells.get(word).into_iter().flat_map(|cell| cell.split(',')));
            }
            Some(places) => picker.row(found, places, cells),
        }
    }

    /// Whether the row is the header or, as pasted lists have, a repeat of it or a further one.
    fn is_header(&mut self, cells: &[&str], follows_heading: bool) -> bool {
        let (line, Shape { skip, names, .. }) = (self.found.row.line, self.shape);
        // Below the top, a lone `word` is a word.
        if cells.len() == 1 || cells == names || self.picker.markers == Markers::None {
            return cells == names && (line <= *skip || cells.len() > 1);
        }
        let may_be = follows_heading || (!names.is_empty() && line < LAST_STRAY_HEADER);
        let is_expected = follows_heading && !names.is_empty();
        let header = may_be.then(|| Header::of(cells)).flatten();
        let header = header.filter(|it| it.is_certain || (is_expected && it.names_word));
        if let Some(Header { word, clue, width, .. }) =
            header.filter(|_| !self.is_chosen && line > *skip)
        {
            self.picker.places = Some(Places { word, clue, width });
        }
        header.is_some()
    }

    fn head_side_by_side(&mut self, cells: &[&str]) {
        self.found.skip(Reason::Header);
        let labels = labels(cells).into_iter();
        match self.picker.places.filter(|_| self.is_chosen) {
            Some(chosen) => {
                labels.filter(|&at| at <= chosen.word).for_each(|at| self.found.head(cells[at]))
            }
            None => self.side_by_side = labels.map(|at| (at, cut(cells[at], 200).into())).collect(),
        }
    }

    /// A row with a word, and perhaps a number before it and a clue after it, for each group.
    fn side_by_side(&mut self, cells: &[&str]) {
        for (at, (start, name)) in self.side_by_side.iter().enumerate() {
            let end = self.side_by_side.get(at + 1).map_or(MAX_COLUMNS, |next| next.0);
            let own = cells.iter().take(end).skip(*start);
            let mut own = own.skip_while(|cell| words(cell) > 0 && !has_letter(cell));
            let [word, clue] = [own.next(), own.next()].map(|cell| cell.copied().unwrap_or(""));
            self.found.enter(name);
            self.found.span = *start..end;
            if words(word) + words(clue) > 0 && !self.found.leaves_out_row() {
                self.picker.item(self.found, word, clue);
            }
        }
    }
}
