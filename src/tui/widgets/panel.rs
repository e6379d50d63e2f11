//! The frames round a screen, and the look that its tables and charts share.

use ratatui::Frame;
use ratatui::buffer::CellWidth;
use ratatui::layout::Constraint::{self, Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Borders, Padding, Row, Table};

use crate::tui::layout::Scale;
use crate::tui::text::shorten;
use crate::tui::ui::Ui;

/// Draws a titled frame and returns what is inside it. A small window can only spare the top line.
pub fn panel(frame: &mut Frame, area: Rect, title: &str, ui: &Ui) -> Rect {
    let title = format!(" {} ", shorten(title, area.width.saturating_sub(5)));
    let block = Block::new()
        .borders(ui.scale.pick(Borders::TOP, Borders::ALL, Borders::ALL))
        .border_type(BorderType::Rounded)
        .border_style(ui.theme.border)
        .padding(ui.scale.pick(Padding::ZERO, Padding::horizontal(1), Padding::horizontal(2)))
        .title(vec![Span::styled("─", ui.theme.border), Span::styled(title, ui.theme.title)]);
    frame.render_widget(&block, area);
    block.inner(area)
}

/// As [`panel`], with a narrow one beside it unless the window is small.
pub fn panel_with_side(
    frame: &mut Frame,
    area: Rect,
    titles: [impl AsRef<str>; 2],
    ui: &Ui,
) -> (Rect, Option<Rect>) {
    panels(frame, area, titles.each_ref().map(AsRef::as_ref), 24, ui)
}

/// As [`panel_with_side`], with the side at least `least_width` wide.
pub fn panels(
    frame: &mut Frame,
    area: Rect,
    [title, side_title]: [&str; 2],
    least_width: u16,
    ui: &Ui,
) -> (Rect, Option<Rect>) {
    if ui.scale == Scale::Small {
        return (panel(frame, area, title, ui), None);
    }
    let side_width = least_width + ui.scale.pick(0, 0, 4);
    let [main, side] = Layout::horizontal([Fill(1), Length(side_width)]).areas(area);
    (panel(frame, main, title, ui), Some(panel(frame, side, side_title, ui)))
}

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

/// The rows for a chart's bars and labels. A single result is a low bar, not a tower.
pub fn chart_height(counts: impl Iterator<Item = u32>) -> u16 {
    2 * counts.max().unwrap_or(0).min(10) as u16 + 1
}
