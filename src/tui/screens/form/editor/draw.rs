//! How the editor looks: a table with one cell open for typing, and then a field for the name.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Row};

use super::{Editor, texts};
use crate::tui::layout::{Scale, centred};
use crate::tui::text::{shorten, wrap};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Icon, Poster, TextField, panel, prompt, show_table, table};
use crate::wording::t;

const WIDEST: u16 = 96;

impl Editor {
    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, count) = (&ui.theme, t!("group-note", count = self.entries.len()));
        let title = self.own_name.clone().unwrap_or_else(|| t!("editor-title"));
        let mut inner = panel(frame, area, &format!("{title} · {count}"), ui);
        let poster = Poster::titled(Icon::Book, t!("editor-banner"), ui);
        let remark = match (&self.objection, &self.naming) {
            (Some(objection), _) => Span::styled(objection, theme.bad),
            (_, Some(_)) => Span::styled(t!("editor-name-advice"), theme.muted),
            _ if !self.is_on_new_row() => Span::styled(t!("editor-change-advice"), theme.muted),
            _ if self.entries.is_empty() => Span::styled(t!("editor-first-advice"), theme.muted),
            _ => Span::styled(t!("editor-next-advice"), theme.muted),
        };
        if let Some(input) = &self.naming {
            let poster = poster.say(t!("editor-name"), theme.accent);
            return prompt(frame, inner, poster, TextField { input, ui }, remark);
        }
        if ui.scale == Scale::Large {
            inner = poster.render_above(inner.height * 2 / 3, inner, frame.buffer_mut());
        }
        let [list, foot] =
            Layout::vertical([Fill(1), Length(2)]).areas(centred(inner, WIDEST, u16::MAX));
        frame.render_widget(
            Paragraph::new(wrap(&remark.content, foot.width, remark.style)).centered(),
            foot,
        );
        self.draw_table(frame, list, ui);
    }

    fn draw_table(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let theme = &ui.theme;
        let widths = [Length(3), Fill(1), Fill(ui.scale.pick(1, 2, 2))];
        let columns = Layout::horizontal(widths).spacing(ui.scale.pick(1, 1, 3));
        let [_, words, clues] = columns.areas(area);
        let row = |place: usize| {
            let [word, clue] = match self.entries.get(place) {
                _ if place == self.row => self.cells.each_ref().map(ToString::to_string),
                entry => entry.map(texts).unwrap_or_default(),
            };
            Row::new([
                Span::styled(
                    format!("{:3}", place + 1),
                    if place == self.row { theme.selected } else { theme.muted },
                ),
                Span::styled(shorten(&word, words.width), theme.strong),
                Span::raw(shorten(&clue, clues.width)),
            ])
        };
        let rows = Vec::from_iter((0..=self.entries.len()).map(row));
        let headings = [String::new(), t!("column-word"), t!("editor-clue-heading")];
        let headings = Vec::from_iter(headings.into_iter().zip(widths));
        let (count, table) = (rows.len(), table(&headings, rows, area.height, ui));
        let row =
            show_table(frame, area, table.row_highlight_style(Style::new()), count, self.row, ui);
        let cell = if self.is_on_clue { clues } else { words }.intersection(row);
        frame.render_widget(" ".repeat(cell.width.into()), cell);
        frame.buffer_mut().set_style(cell, theme.strong.underlined());
        frame.render_widget(
            TextField { input: &self.cells[usize::from(self.is_on_clue)], ui },
            cell,
        );
    }
}
