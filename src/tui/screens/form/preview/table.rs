//! The preview's table: the file's own rows and columns, marked with what each is played as.

use ratatui::widgets::{Cell, HighlightSpacing};

use super::{Control, Preview, has_tick};
use crate::lists::{Reading, SkipReason, TableRow};
use crate::session::ListFile;
use crate::tui::screens::prelude::*;

/// The mark of the focus, and the tick in its box.
const TICK_WIDTH: u16 = 5;
/// Only as many columns are shown as can each have this much.
const LEAST_WIDTH: u16 = 10;

/// In the order in which columns get their room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Word,
    Clue,
    Unplayed,
}

pub(super) struct TableColumn {
    pub place: usize,
    pub header: String,
    pub first_cell: String,
    pub role: Role,
    width: u16,
}

/// Those that hold anything.
pub(super) fn columns_of(reading: &Reading) -> Vec<TableColumn> {
    let header = reading.rows.iter().find(|row| row.skipped == Some(SkipReason::Header));
    let is_body =
        |row: &&TableRow| !matches!(row.skipped, Some(SkipReason::Header | SkipReason::Title));
    let body = Vec::from_iter(reading.rows.iter().filter(is_body));
    let column = |place: usize| {
        let cells = body.iter().map(|row| cell(row, place));
        let is = |side: usize| {
            body.iter().flat_map(|row| &row.columns).any(|it| it[side] == Some(place as u8))
        };
        let header = header.map_or("", |row| cell(row, place)).to_owned();
        let first_cell = cells.clone().find(|it| !it.is_empty()).unwrap_or("").to_owned();
        let role = if is(0) {
            Role::Word
        } else if is(1) {
            Role::Clue
        } else {
            Role::Unplayed
        };
        TableColumn { place, width: widest(cells.chain([&*header])), header, first_cell, role }
    };
    let count = reading.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    (0..count).map(column).filter(|column| column.width > 0).collect()
}

fn cell(row: &TableRow, place: usize) -> &str {
    row.cells.get(place).map_or("", String::as_str)
}

impl Preview {
    pub(super) fn draw_table(&self, frame: &mut Frame, area: Rect, file: &ListFile, ui: &Ui) {
        let (theme, gap) = (&ui.theme, ui.scale.pick(1, 2, 3));
        let has_headers = area.height > 6 && self.columns.iter().any(|it| !it.header.is_empty());
        let pitch = ui.scale.pick(1, 1, row_pitch(self.rows.len() + 1, area.height));
        // Doubts go by the file's lines.
        let numbers = file.reading.rows.last().map_or(0, |row| row.line.to_string().len() + 1);
        let numbers = ui.scale.pick(0, numbers, numbers);
        let columns =
            self.fitted(area.width.saturating_sub(TICK_WIDTH + numbers as u16 + gap), gap);
        let focus = if let Control::Row(place) = self.focus { Some(place) } else { None };

        let row = |place: usize| {
            let row = self.row(place, file);
            let tick = match row.skipped {
                None => "[✓]",
                _ if has_tick(row) => "[ ]",
                _ => " - ",
            };
            let tick = Span::styled(
                tick,
                if focus == Some(place) { theme.selected } else { theme.accent },
            );
            let cells = columns.iter().map(|&(column, width)| {
                let style = match (row.skipped, column.role) {
                    (None, Role::Word) => theme.strong,
                    (None, Role::Clue) => theme.base,
                    _ => theme.muted,
                };
                Cell::new(shorten(cell(row, column.place), width)).style(style)
            });
            let number =
                if numbers > 0 { format!("{:>numbers$}", row.line) } else { String::new() };
            let tick = Line::from(vec![tick, Span::styled(number, theme.muted)]);
            Row::new([Cell::new(tick)].into_iter().chain(cells)).bottom_margin(pitch - 1)
        };
        let heading = |&(column, width): &(&TableColumn, u16)| {
            let (role, style) = match column.role {
                Role::Word => (t!("preview-word-heading"), theme.title),
                Role::Clue => (t!("preview-clue-heading"), theme.title),
                Role::Unplayed if has_headers => (String::new(), theme.muted),
                Role::Unplayed => (column.header.clone(), theme.muted),
            };
            let lines = [&role, &column.header].map(|text| Line::raw(shorten(text, width)));
            Cell::new(Text::from_iter(lines)).style(style)
        };
        let header = Row::new([Cell::default()].into_iter().chain(columns.iter().map(heading)));
        let header = header.height(1 + u16::from(has_headers)).bottom_margin(pitch - 1);
        let widths = [3 + numbers as u16]
            .into_iter()
            .chain(columns.iter().map(|&(_, width)| width))
            .map(Length);
        // The row after the focus stays in sight, so that it is plain when there are more.
        let top = u16::from(has_headers) + pitch;
        let room = usize::from(area.height.saturating_sub(top) / pitch);
        let first =
            focus.map_or(0, |at| (at + 2).min(self.rows.len()).saturating_sub(room).min(at));
        let shown = (first..self.rows.len()).take(room);
        for (offset, place) in (top..).step_by(pitch.into()).zip(shown.clone()) {
            ui.clicks.add(rows(area, offset, 1), Action::ChooseValue(place));
        }
        let table = Table::new(shown.map(row), widths).header(header).column_spacing(gap);
        let table = table.highlight_symbol("▸ ").highlight_spacing(HighlightSpacing::Always);
        let mut state = TableState::new().with_selected(focus.map(|at| at - first));
        frame.render_stateful_widget(table, area, &mut state);
    }

    /// The columns that there is room for, in the file's order, each with its width.
    fn fitted(&self, room: u16, gap: u16) -> Vec<(&TableColumn, u16)> {
        let mut shown = Vec::from_iter(&self.columns);
        shown.sort_by_key(|column| column.role);
        shown.truncate(usize::from(room / LEAST_WIDTH).clamp(2, 12));
        shown.sort_by_key(|column| column.place);
        // Narrow columns get all that they need, and wide ones share the rest if it is short.
        let need = |column: &TableColumn| column.width.max(LEAST_WIDTH - 2);
        let is_short = shown.iter().map(|it| u32::from(need(it) + gap)).sum::<u32>() > room.into();
        let wish = |column: &&TableColumn| match need(column) {
            need if !is_short || need <= room / shown.len() as u16 => Length(need),
            _ => Fill(if column.role == Role::Unplayed { 1 } else { 2 }),
        };
        let layout = Layout::horizontal(shown.iter().map(wish)).flex(Flex::Start).spacing(gap);
        let areas = layout.split(Rect::new(0, 0, room, 1));
        shown.into_iter().zip(areas.iter().map(|area| area.width)).collect()
    }
}
