//! A line of text being edited, in the clear or masked.

use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;

use super::panel::outline;
use super::prelude::*;

/// Shows the text round the cursor. Given three rows, it draws a box too.
pub struct TextField<'a> {
    pub input: &'a Input,
    pub ui: &'a Ui<'a>,
}

impl Widget for TextField<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        if area.height >= 3 {
            let block =
                outline(BorderType::Rounded, self.ui.theme.accent).padding(Padding::horizontal(1));
            (&block).render(area, buf);
            area = block.inner(area);
        }
        let area = centred(area, area.width, 1);
        let scroll = self.input.visual_scroll(area.width.saturating_sub(1).into());
        let text = Line::styled(self.input.value(), self.ui.theme.strong);
        Paragraph::new(text).scroll((0, scroll as u16)).render(area, buf);
        let x = area.x + self.input.visual_cursor().saturating_sub(scroll) as u16;
        let cursor = Rect { x, width: 1, ..area }.intersection(area);
        buf.set_style(cursor, self.ui.theme.selected);
        self.ui.cursor.set(cursor.positions().next());
    }
}

/// One dot for each character. It keeps none of the text, so it cannot give a secret away.
pub fn masked(input: &Input) -> Input {
    let before: String = input.value().chars().take(input.cursor()).collect();
    let dots = "•".repeat(input.value().graphemes(true).count());
    Input::new(dots).with_cursor(before.graphemes(true).count())
}
