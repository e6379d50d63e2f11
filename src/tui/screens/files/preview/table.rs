//! The preview's table: the file's own rows and columns, marked with what each is played as.

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Cell, Row, Table};

use super::{Control, Fate, PreviewScreen};
use crate::lists::{Role, SkipReason, TableColumn, TableRow};
use crate::tui::keys::Action;
use crate::tui::layout::rows;
use crate::tui::text::{shorten, widest};
use crate::tui::ui::Ui;
use crate::tui::widgets::row_pitch;
use crate::wording::t;

/// The mark of the focus, and the tick in its box.
const TICK_WIDTH: u16 = 5;
/// A column that cannot have this much, or all that it needs, is left out.
const LEAST_WIDTH: u16 = 8;
const MOST_COLUMNS: usize = 24;

struct Placed<'a> {
    column: &'a TableColumn,
    role: Option<Role>,
    /// Its role over its header, or both on one line where rows are scarce.
    heading: Vec<String>,
    width: u16,
}

impl PreviewScreen {
    pub(super) fn draw_table(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, gap) = (&ui.theme, ui.scale.pick(1, 2, 3));
        let has_headers = self.file.reading.columns.iter().any(|column| column.header.is_some());
        let top = 1 + u16::from(has_headers && area.height > 6);
        let columns = self.shown_columns(area.width.saturating_sub(TICK_WIDTH), gap, top);
        let pitch = ui.scale.pick(1, 1, row_pitch(self.rows.len() + 1, area.height));
        let body_top = top + pitch - 1;
        let room = usize::from(area.height.saturating_sub(body_top).div_ceil(pitch));
        let focus = if let Control::Row(place) = self.focus { Some(place) } else { None };
        // The row after the focus stays in sight, so that it is plain when there are more.
        let first =
            focus.map_or(0, |at| (at + 2).min(self.rows.len()).saturating_sub(room).min(at));

        let row = |(offset, place): (u16, usize)| {
            ui.clicks.add(rows(area, offset, 1), Action::ChooseValue(place));
            let ((row, fate), has_focus) = (self.row(place), focus == Some(place));
            let tick = match fate {
                Fate::Played => "[✓]",
                _ if fate.has_tick() => "[ ]",
                _ => " - ",
            };
            let tick = match has_focus {
                true => Line::from(vec!["▸ ".into(), Span::styled(tick, theme.selected)]),
                false => Line::styled(format!("  {tick}"), theme.accent),
            };
            let cells = columns.iter().map(|shown| {
                let style = match shown.role.filter(|_| fate == Fate::Played) {
                    Some(Role::Word) => theme.strong,
                    Some(Role::Clue) => theme.base,
                    None => theme.muted,
                };
                Cell::new(shorten(cell(row, shown.column), shown.width)).style(style)
            });
            Row::new([Cell::new(tick)].into_iter().chain(cells)).bottom_margin(pitch - 1)
        };
        let body =
            (body_top..).step_by(pitch.into()).zip((first..self.rows.len()).take(room)).map(row);
        let heading = |shown: &Placed| {
            let lines = shown.heading.iter().map(|text| Line::raw(shorten(text, shown.width)));
            let style = if shown.role.is_some() { theme.title } else { theme.muted };
            Cell::new(Text::from_iter(lines)).style(style)
        };
        let header = Row::new([Cell::default()].into_iter().chain(columns.iter().map(heading)));
        let widths = [TICK_WIDTH].into_iter().chain(columns.iter().map(|shown| shown.width));
        let table = Table::new(body, widths.map(Length)).column_spacing(gap);
        frame.render_widget(table.header(header.height(top).bottom_margin(pitch - 1)), area);
    }

    /// In the file's order. The words and the clues get their room first.
    fn shown_columns(&self, mut room: u16, gap: u16, heading_height: u16) -> Vec<Placed<'_>> {
        let reading = &self.file.reading;
        let mut shown = Vec::from_iter(self.roles().into_iter().zip(&reading.columns));
        shown.sort_by_key(|(role, _)| (role.is_none(), *role == Some(Role::Clue)));
        shown.truncate(MOST_COLUMNS);
        let measured = |(role, column): (Option<Role>, _)| {
            let heading = heading(column, role, heading_height);
            let rows =
                self.rows.iter().filter(|(_, fate)| *fate != Fate::Skipped(SkipReason::Title));
            let cells = rows.map(|&(at, _)| cell(&reading.rows[at], column));
            Placed { column, role, width: widest(cells).max(widest(&heading)), heading }
        };
        let mut shown = Vec::from_iter(shown.into_iter().map(measured));
        let least = |shown: &[Placed]| -> u16 {
            shown.iter().map(|shown| shown.width.min(LEAST_WIDTH) + gap).sum()
        };
        while least(&shown) > room {
            shown.pop();
        }
        // Narrow columns leave the rest of their share to wide ones. The unplayed come last.
        shown.sort_by_key(|shown| (shown.role.is_none(), shown.width));
        for place in 0..shown.len() {
            let is_alike = |other: &&Placed| other.role.is_some() == shown[place].role.is_some();
            let sharing = shown[place..].iter().filter(is_alike).count();
            let reserved = least(&shown[place + sharing..]);
            let share = room.saturating_sub(reserved) / sharing as u16;
            shown[place].width = shown[place].width.min(share.saturating_sub(gap));
            room = room.saturating_sub(shown[place].width + gap);
        }
        shown.sort_by_key(|shown| shown.column.number);
        shown
    }

    /// Where groups stand side by side, the columns of the others are not played.
    fn roles(&self) -> Vec<Option<Role>> {
        let (reading, group) = (&self.file.reading, &self.file.layout.group);
        let heads = |column: &TableColumn, name: &str| {
            column.header.as_deref().is_some_and(|header| name.split(" / ").last() == Some(header))
        };
        let mut is_played = true;
        let role = |column: &TableColumn| {
            if reading.groups.iter().any(|group| heads(column, &group.name)) {
                is_played = group.as_ref().is_none_or(|name| heads(column, name));
            }
            column.role.filter(|_| is_played)
        };
        reading.columns.iter().map(role).collect()
    }
}

fn cell<'a>(row: &'a TableRow, column: &TableColumn) -> &'a str {
    row.cells.get(column.number - 1).map_or("", String::as_str)
}

fn heading(column: &TableColumn, role: Option<Role>, height: u16) -> Vec<String> {
    let role = role.map(|role| match role {
        Role::Word => t!("preview-word-heading"),
        Role::Clue => t!("preview-clue-heading"),
    });
    match height {
        1 => Vec::from_iter(role.or(column.header.clone())),
        _ => [role, column.header.clone()].map(Option::unwrap_or_default).into(),
    }
}
