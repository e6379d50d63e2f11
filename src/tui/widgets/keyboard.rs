//! The on-screen keyboard.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::text::width;
use crate::game::{Board, Letter, Slot};
use crate::tui::canvas::{Canvas, beside, narrowed};
use crate::tui::keys::Action;
use crate::words::Alphabet;

const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Keys,
    /// One column a letter, in the alphabet's order.
    Strip,
}

pub struct Keyboard {
    size: Size,
    key_width: u16,
    rows: Vec<Vec<Letter>>,
}

impl Keyboard {
    pub fn new(alphabet: &Alphabet, size: Size, columns: u16) -> Self {
        let widest = alphabet.letters().map(|letter| width(&letter.upper().to_string())).max();
        let key_width = widest.unwrap_or(1).max(1) + if size == Size::Keys { 3 } else { 0 };
        let mut letters: Vec<_> = alphabet.letters().collect();
        let mut rows = Vec::new();
        let has_a_to_z = Letter::a_to_z().all(|letter| letters.contains(&letter));
        if size == Size::Keys && has_a_to_z && columns + 1 >= 10 * key_width {
            rows.extend(QWERTY.map(|row| row.chars().filter_map(Letter::new).collect()));
            letters.retain(|letter| !letter.lower().is_ascii());
        }
        let row_count = letters.len().div_ceil((columns / key_width).max(1).into()).max(1);
        rows.extend(letters.chunks(letters.len().div_ceil(row_count).max(1)).map(Vec::from));
        Self { size, key_width, rows }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, board: &Board, clickable: bool) {
        let theme = canvas.theme;
        for (y, row) in (0..).zip(&self.rows) {
            let last_gap = u16::from(self.size == Size::Keys);
            let mut rest = narrowed(area, row.len() as u16 * self.key_width - last_gap);
            for &letter in row {
                let is_found = board.slots().contains(&Slot::Found(letter));
                let c = letter.upper();
                let face = match (self.size, is_found, board.guessed().contains(&letter)) {
                    (Size::Keys, true, _) => Span::styled(format!("[{c}]"), theme.good),
                    (Size::Keys, _, true) => Span::styled(format!("·{c}·"), theme.bad.not_bold()),
                    (Size::Keys, ..) => Span::raw(format!(" {c} ")),
                    (Size::Strip, true, _) => Span::styled(c.to_string(), theme.good.reversed()),
                    (Size::Strip, _, true) => Span::styled("·", theme.bad),
                    (Size::Strip, ..) => Span::raw(c.to_string()),
                };
                let key = canvas.line(rest, y, face);
                if clickable {
                    canvas.on_click(key, Action::Type(letter.lower()));
                }
                rest = beside(rest, self.key_width).1;
            }
        }
    }
}
