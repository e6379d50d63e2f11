//! The look that the screens' tables share.

use ratatui::Frame;
use ratatui::buffer::CellWidth;
use ratatui::layout::Constraint::{self, Length};
use ratatui::layout::Rect;
use ratatui::widgets::{Row, Table, TableState};

use crate::tui::action::Action;
use crate::tui::layout::rows;
use crate::tui::ui::Ui;

/// A table's rows are set apart if all of them then fit in `height`.
pub fn row_pitch(count: usize, height: u16) -> u16 {
    if 2 * count < height.into() { 2 } else { 1 }
}

/// A column of a fixed width is widened to fit its heading, unless it is hidden by a width of 0.
pub fn table<'a>(
    columns: &[(impl AsRef<str>, Constraint)],
    rows: Vec<Row<'a>>,
    height: u16,
    ui: &Ui,
) -> Table<'a> {
    let gap = row_pitch(rows.len(), height) - 1;
    let header =
        Row::new(columns.iter().map(|(name, _)| name.as_ref().to_owned())).style(ui.theme.title);
    let widths = columns.iter().map(|(name, width)| match *width {
        Length(least @ 1..) => Length(least.max(name.as_ref().cell_width())),
        other => other,
    });
    Table::new(rows.into_iter().map(|row| row.bottom_margin(gap)), widths)
        .header(header.bottom_margin(gap))
        .column_spacing(ui.scale.pick(1, 1, 3))
        .row_highlight_style(ui.theme.selected)
}

/// Draws a [`table`] of `count` rows that can be clicked, and returns where the selected one is.
pub fn show_table(
    frame: &mut Frame,
    area: Rect,
    table: Table,
    count: usize,
    selected: usize,
    ui: &Ui,
) -> Rect {
    let mut state = TableState::new().with_selected(selected);
    frame.render_stateful_widget(table, area, &mut state);
    let pitch = row_pitch(count, area.height);
    for (place, offset) in (state.offset()..count).zip((pitch..area.height).step_by(pitch.into())) {
        ui.clicks.add(rows(area, offset, 1), Action::Choose(place));
    }
    rows(area, pitch * (1 + selected.saturating_sub(state.offset())) as u16, 1)
}
