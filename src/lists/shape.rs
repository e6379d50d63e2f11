//! Which of a table's columns hold the words, the clues and the groups, and how sure that is.

use super::grid::{Grid, Places};
use super::header::{Header, heads_groups};
use super::layout::{Column, Columns, Layout};
use super::reading::{Doubt, Role, TableColumn};
use super::{doubt, marker::Markers, title, vocabulary::*};
use super::{row::Row, row::sample, table::Contents, table::Table};

pub struct Shape<'a> {
    /// The last line of the titles and the header.
    pub skip: u32,
    /// The header's cells, or none.
    pub names: Vec<&'a str>,
    /// `None` where every cell is a word of its own.
    pub places: Option<Places>,
    /// The column that names each row's group.
    pub group: Option<usize>,
    /// Whether each part of the list opens with a bare title, such as `Animals`.
    pub has_titles: bool,
    /// Whether the cells in the words' column are like `cat, dog, owl`.
    pub has_runs_in_cells: bool,
    pub doubts: Vec<Doubt>,
    grid: Grid<'a>,
}

impl<'a> Shape<'a> {
    pub fn of(table: &'a Table, contents: &'a Contents, layout: &Layout) -> Self {
        let chosen = layout.columns.as_ref().or(contents.columns.as_ref());
        let is_guessed = table.markers != Markers::None;
        let rows = || table.rows().filter(|row| !(contents.is_typed() && row.is_comment()));
        let named = rows().take(20).find(|row| chosen.is_some_and(|it| names(row, it)));
        let skip = named.map_or(table.skip, |row| row.line.max(table.skip));
        let body = sample(rows().skip_while(|row| row.line <= skip));
        let grid = Grid::new(&body, table.markers, contents.separator.as_ref());

        let top = named.or_else(|| rows().take_while(|row| row.line <= skip).last());
        let header = top.and_then(|row| Header::of(&row.cells()));
        let is_known = named.is_some() || header.is_some() || !contents.is_typed();
        let is_skipped_table = |row: &Row| layout.skip.is_some() && row.content().contains('\t');
        let top = top.filter(|row| is_known || names_words(row.text) || is_skipped_table(row));
        let labels = rows().take(10).find(|row| is_guessed && heads_groups(&row.cells()));
        let names = labels.or(top).map_or(Vec::new(), |row| row.cells());
        let count = |list| names.iter().filter(|cell| is_in(list, &name(cell))).count();

        let found = chosen.map(|chosen| find(chosen, &names));
        let mut doubts = Vec::new();
        let places = match (&found, header) {
            (Some(Ok(columns)), _) => Some(grid.chosen(*columns)),
            // As in `Week 1, Week 2` and `Week, Word 1, Word 2`.
            _ if labels.is_some() || (count(WORD) > 1 && count(CLUE) == 0 && is_known) => None,
            (_, Some(header)) => Some(grid.under(header)),
            _ if is_guessed && grid.is_runs() => {
                doubts.extend(doubt::is_even(&grid).then_some(Doubt::EveryCell));
                None
            }
            _ => Some(grid.guess()),
        };
        let widest = grid.widest().max(names.len());
        let is_named = header.is_some_and(|header| header.names_word) && count(WORD) < 2;
        doubts.extend(match (found, places) {
            (Some(Err(doubt)), _) => Some(doubt),
            (Some(_), Some(it)) if it.clue.max(Some(it.word)) >= Some(widest) => {
                Some(Doubt::NoColumnPast(widest))
            }
            (None, Some(it)) if !is_named && grid.has_spare_column(it) => {
                Some(Doubt::UnnamedColumns)
            }
            _ => None,
        });
        if layout.skip.is_none() && names.is_empty() && doubt::opens_with_names(&grid) {
            doubts.extend(body.first().map(|row| Doubt::MayBeHeader(row.line)));
        }

        let is_free =
            |at| labels.is_none() && places.is_none_or(|it| it.word != at && it.clue != Some(at));
        let group = (0..names.len()).find(|&at| is_free(at) && is_in(GROUP, &name(names[at])));
        let words = places.map_or(Vec::new(), |places| grid.column(places.word).collect());
        let has_runs_in_cells = most(&words, |cell| cell.matches(',').count() > 1);
        let has_titles = is_guessed && title::heads_each_part(&sample(rows()), table.markers);
        Self { skip, names, places, group, has_titles, has_runs_in_cells, doubts, grid }
    }

    pub fn columns(&self) -> Vec<TableColumn> {
        let shown = |cell: Option<&str>| single_spaced(cut(cell.unwrap_or(""), 200));
        let columns = (0..self.grid.widest().max(self.names.len())).map(|at| TableColumn {
            number: at + 1,
            header: Some(shown(self.names.get(at).copied())).filter(|it| !it.is_empty()),
            first_cell: shown(self.grid.column(at).next()),
            role: self.role(at),
        });
        columns.filter(|column| column.header.is_some() || !column.first_cell.is_empty()).collect()
    }

    fn role(&self, at: usize) -> Option<Role> {
        match self.places {
            Some(places) if places.word == at => Some(Role::Word),
            Some(places) => (places.clue == Some(at)).then_some(Role::Clue),
            None if self.names.get(at).is_some_and(|it| is_in(CLUE, &name(it))) => Some(Role::Clue),
            None => (self.group != Some(at)).then_some(Role::Word),
        }
    }
}

fn find(chosen: &Columns, names: &[&str]) -> Result<Columns<usize>, Doubt> {
    let place = |column: &Column| match column {
        Column::Index(at) => Ok(*at),
        Column::Header(wanted) => (names.iter())
            .position(|own| single_spaced(own).to_lowercase() == wanted.to_lowercase())
            .ok_or_else(|| Doubt::NoSuchHeader(wanted.clone())),
    };
    Ok(Columns { word: place(&chosen.word)?, clue: chosen.clue.as_ref().map(place).transpose()? })
}

/// Whether `row` is the header that the chosen columns are named after.
fn names(row: &Row, chosen: &Columns) -> bool {
    find(chosen, &[]).is_err() && find(chosen, &row.cells()).is_ok()
}
