//! How the preview looks: its controls, its doubts, its table, and the words that come of it.

use super::{Control, Preview, doubts, has_tick, portion, table::TableColumn};
use crate::lists::Columns;
use crate::session::ListFile;
use crate::tui::screens::prelude::*;

/// The widest line has room for fewer words than this.
const MOST_SAMPLED: usize = 100;

impl Preview {
    pub fn draw(&self, frame: &mut Frame, area: Rect, file: &ListFile, ui: &Ui) {
        let (name, count) = (wording::form::file_name(&file.path), file.reading.entries.len());
        let title = |file: &str| t!("preview-title", file = file, count = count);
        let controls = self.controls(file);
        let focus = controls.iter().position(|&stop| stop == self.focus);
        let fields = controls.iter().map(|&stop| self.field(stop, file)).collect();
        let fields = Fields { fields, focus: focus.unwrap_or(controls.len()), ui };
        let titled = |frame: &mut Frame, area: Rect| {
            let room = area.width.saturating_sub(5);
            panel(frame, area, &addressed(&name, room, title), ui)
        };

        let (choices, remarks, table) = match ui.scale {
            // With the focus in it, the table has the whole window.
            Scale::Small if focus.is_none() => (Rect::ZERO, Rect::ZERO, titled(frame, area)),
            Scale::Small => {
                let inner = titled(frame, area);
                let doubts =
                    self.remarks(Rect { height: inner.height / 3, ..inner }, file, ui).len();
                let height = (controls.len() as u16).min(inner.height * 3 / 5 - doubts as u16);
                let heights = [Length(height), Length(doubts as u16), Fill(1)];
                let [choices, remarks, table] = Layout::vertical(heights).areas(inner);
                (choices, remarks, table)
            }
            Scale::Medium => {
                let height = (controls.len() as u16).max(area.height / 4 + 1) + 2;
                let [top, table] = Layout::vertical([Length(height), Fill(1)]).areas(area);
                let top = panel(frame, top, &t!("preview-heading"), ui);
                let [choices, remarks] =
                    Layout::horizontal([Length(40), Fill(1)]).spacing(1).areas(top);
                (Rect { height: controls.len() as u16, ..choices }, remarks, titled(frame, table))
            }
            Scale::Large => {
                let [side, table] = Layout::horizontal([Length(56), Fill(1)]).areas(area);
                let side = panel(frame, side, &t!("preview-heading"), ui);
                let room = side.height / 4;
                let height = fields.height_in(side.height - room - 1);
                let poster = Poster::new(ui).icon(Icon::Book);
                let below = poster.render_above(height + 1 + room, side, frame.buffer_mut());
                let [choices, remarks] = stack(below, [height, room], 1);
                (choices, remarks, titled(frame, table))
            }
        };
        frame.render_widget(fields, choices);
        frame.render_widget(Paragraph::new(self.remarks(remarks, file, ui)), remarks);
        let [table, outcome] =
            Layout::vertical([Fill(1), Length(1)]).spacing(ui.scale.pick(0, 0, 1)).areas(table);
        self.draw_table(frame, table, file, ui);
        frame.render_widget(self.outcome(outcome.width, file, ui), outcome);
    }

    /// The doubts as far as they fit, or else what to do here.
    fn remarks(&self, area: Rect, file: &ListFile, ui: &Ui) -> Vec<Line<'static>> {
        let (doubts, theme) = (doubts(file), &ui.theme);
        if area.is_empty() || doubts.is_empty() && ui.scale == Scale::Small {
            return Vec::new();
        }
        let mut paragraphs =
            Vec::from_iter(doubts.iter().map(|it| wrap(it, area.width, theme.title)));
        let advice = wrap(&self.advice(), area.width, theme.muted);
        if paragraphs.concat().len() + advice.len() <= area.height.into() {
            paragraphs.push(advice);
        }
        let mut lines = spaced(paragraphs, area.height);
        if lines.len() > area.height.into() {
            lines.truncate(usize::from(area.height) - 1);
            lines.push(Line::styled(t!("preview-more-doubts"), theme.muted));
        }
        lines
    }

    fn advice(&self) -> String {
        match self.focus {
            Control::Play => t!("preview-play-advice"),
            Control::Group => t!("preview-group-advice"),
            Control::Words => t!("preview-words-advice"),
            Control::Clues => t!("preview-clues-advice"),
            Control::MoreOptions => t!("preview-more-advice"),
            Control::Separator => t!("preview-separator-advice"),
            Control::Skip => t!("preview-skip-advice"),
            Control::Reset => t!("preview-reset-advice"),
            Control::Row(_) => t!("preview-row-advice"),
        }
    }

    /// The words as they will be played, which cells alone do not tell, or why a row gives none.
    fn outcome(&self, width: u16, file: &ListFile, ui: &Ui) -> Line<'static> {
        let entries = file.reading.entries.iter().take(MOST_SAMPLED);
        let words = Vec::from_iter(entries.map(|entry| entry.word.written())).join(", ");
        let row =
            if let Control::Row(place) = self.focus { Some(self.row(place, file)) } else { None };
        let skipped = row.filter(|row| !has_tick(row)).and_then(|it| Some((it.line, it.skipped?)));
        let (text, style) = match skipped {
            _ if words.is_empty() => (t!("preview-no-words"), ui.theme.bad),
            Some(skipped) => (wording::skipped_line(skipped), ui.theme.title),
            _ => (t!("preview-words", words = words), ui.theme.good),
        };
        Line::styled(shorten(&text, width), style)
    }

    fn field(&self, stop: Control, file: &ListFile) -> FieldRow {
        let (reading, columns) = (&file.reading, self.in_force());
        let name = |at: usize| column_name(&self.columns[at]);
        let choice = FieldRow::choice;
        match stop {
            Control::Play | Control::Row(_) => FieldRow::button(t!("preview-play")),
            Control::MoreOptions if self.shows_extras => FieldRow::button(t!("form-fewer")),
            Control::MoreOptions => FieldRow::button(t!("form-more")),
            Control::Reset => FieldRow::button(t!("preview-reset")),
            Control::Group => {
                choice(t!("ask-group"), wording::form::portion(&file.portions[portion(file)]))
            }
            Control::Words => {
                let column = columns.map_or_else(|| t!("preview-as-marked"), |it| name(it.word));
                choice(t!("preview-word-column"), column)
            }
            Control::Clues => {
                let has_clues = reading.entries.iter().any(|entry| entry.clue.is_some());
                let column = match columns {
                    Some(Columns { clue: Some(clue), .. }) => name(clue),
                    None if has_clues => t!("preview-as-marked"),
                    _ => t!("preview-no-column"),
                };
                choice(t!("preview-clue-column"), column)
            }
            Control::Separator => {
                let separator = reading.separator.as_ref().map(wording::separator_name);
                choice(t!("preview-separator"), separator.unwrap_or_default())
            }
            Control::Skip => choice(t!("preview-skip"), t!("preview-rows", count = reading.skip)),
        }
    }
}

/// With no header, a column is known by what it starts with.
fn column_name(column: &TableColumn) -> String {
    match &*column.header {
        "" => t!("preview-column-from", cell = column.first_cell.as_str()),
        header => header.to_owned(),
    }
}
