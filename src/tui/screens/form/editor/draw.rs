//! How the editor looks: a table with one cell open for typing, and then a field for the name.

use super::{Editor, texts};
use crate::tui::screens::prelude::*;

/// A short list is drawn with empty lines up to this many, like a page for a spelling test.
const LEAST_LINES: usize = 10;
const SIDE_WIDTH: u16 = 24;

impl Editor {
    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, count) = (&ui.theme, t!("group-note", count = self.entries.len()));
        let name = self.own_name.clone().unwrap_or_else(|| t!("editor-title"));
        let title = format!("{name} · {count}");
        let (remark, style) = match (&self.objection, &self.naming) {
            (Some(objection), _) => (objection.clone(), theme.bad),
            (_, Some(_)) => (t!("editor-name-advice"), theme.muted),
            _ if !self.is_on_new_row() => (t!("editor-change-advice"), theme.base),
            _ if self.entries.is_empty() => (t!("editor-first-advice"), theme.base),
            _ => (t!("editor-next-advice"), theme.base),
        };
        if let Some(input) = &self.naming {
            let poster = Poster::titled(Icon::Book, t!("editor-banner"), ui);
            let (inner, field) = (panel(frame, area, &title, ui), TextField { input, ui });
            let poster = poster.say(t!("editor-name"), theme.accent);
            return prompt(frame, inner, poster, field, Span::styled(remark, style));
        }
        let (titles, side_width) = ([&*title, &t!("help-title")], SIDE_WIDTH.max(area.width / 4));
        let (main, side) = panel_with_wide_side(frame, area, titles, side_width, ui);
        let [list, foot] = Layout::vertical([Fill(1), Length(ui.scale.pick(2, 0, 0))]).areas(main);
        frame.render_widget(
            Poster::new(ui).icon(Icon::Book).say(remark, style),
            side.unwrap_or(foot),
        );
        let poster = Poster::new(ui).banner(t!("editor-banner"), theme.title);
        let height = list.height * ui.scale.pick(4, 4, 3) / 4;
        let list = poster.render_above(height, list, frame.buffer_mut());
        self.draw_table(frame, centred(list, 100, height), ui);
    }

    fn draw_table(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, widths) = (&ui.theme, [Length(3), Fill(2), Fill(ui.scale.pick(2, 3, 4))]);
        let [_, words, clues] =
            Layout::horizontal(widths).spacing(ui.scale.pick(1, 1, 3)).areas(area);
        let ruled = |text: &str, column: Rect, style| match text {
            "" => Span::styled("·".repeat(column.width.into()), theme.faint),
            _ => Span::styled(shorten(text, column.width), style),
        };
        let row = |place: usize| {
            let ([word, clue], style) = match self.entries.get(place) {
                _ if place == self.row => {
                    (self.cells.each_ref().map(Input::to_string), theme.selected)
                }
                entry => (entry.map(texts).unwrap_or_default(), theme.muted),
            };
            let number = Span::styled(format!("{:2} ", place + 1), style);
            Row::new([number, ruled(&word, words, theme.strong), ruled(&clue, clues, theme.base)])
        };
        let count = LEAST_LINES.max(self.entries.len() + 1);
        let headings = [String::new(), t!("column-word"), t!("editor-clue-heading")];
        let columns = Vec::from_iter(headings.into_iter().zip(widths));
        let table = table(&columns, (0..count).map(row).collect(), area.height, ui);
        let table = table.row_highlight_style(Style::new());
        let row = show_table(frame, area, table, count, self.row, ui);

        let column = usize::from(self.is_on_clue);
        let cell = [words, clues][column].intersection(row);
        frame.render_widget(Span::styled(" ".repeat(cell.width.into()), theme.base), cell);
        frame.render_widget(TextField { input: &self.cells[column], ui }, cell);
    }
}
