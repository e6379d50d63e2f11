//! The frames round a screen and its cards.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Borders, Padding};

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
    panel_with_wide_side(frame, area, titles.each_ref().map(AsRef::as_ref), 24, ui)
}

/// As [`panel_with_side`], with the side at least `least_width` wide.
pub fn panel_with_wide_side(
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

/// The frame of something that can be picked, and the style of its label.
pub fn card(is_selected: bool, ui: &Ui) -> (Block<'static>, Style) {
    match is_selected {
        true => (outline(BorderType::Thick, ui.theme.accent), ui.theme.selected),
        false => (outline(BorderType::Rounded, ui.theme.border), ui.theme.strong),
    }
}

pub(super) fn outline(kind: BorderType, style: Style) -> Block<'static> {
    Block::bordered().border_type(kind).border_style(style)
}
