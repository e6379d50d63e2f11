//! The letters as keys. A hit is lit and a miss is struck out, so neither needs colour.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::game::{Hangman, Letter};
use crate::session::KeyLayout;
use crate::tui::keys::Action;
use crate::tui::layout::{across, centred, fits, rows};
use crate::tui::ui::Ui;
use crate::words::ScreenKeys;

#[derive(Clone, Copy)]
struct KeyShape {
    key: Size,
    /// From one key to the next, across and down.
    pitch: Size,
}

const fn shape(width: u16, height: u16, across: u16, down: u16) -> KeyShape {
    KeyShape { key: Size::new(width, height), pitch: Size::new(across, down) }
}

/// Largest first.
const SHAPES: [KeyShape; 8] = [
    shape(9, 3, 10, 3),
    shape(7, 3, 8, 3),
    shape(5, 3, 6, 3),
    shape(3, 1, 5, 2),
    shape(3, 1, 4, 2),
    shape(3, 1, 5, 1),
    shape(3, 1, 4, 1),
    shape(3, 1, 3, 1),
];

pub struct Keyboard<'a> {
    pub alphabet: &'a ScreenKeys,
    pub word: &'a Hangman,
    pub ui: &'a Ui<'a>,
}

impl Keyboard<'_> {
    /// How many of the rows of `room` it would take. No keys are shown if not all of them fit.
    pub fn height_in(&self, room: Size) -> u16 {
        self.arrange(room).map_or(0, |(shape, keys)| extent(shape, &keys).height)
    }

    fn arrange(&self, room: Size) -> Option<(KeyShape, Vec<Vec<Letter>>)> {
        let letters: Vec<_> = self.alphabet.letters().collect();
        let in_order = |per_row: usize| letters.chunks(per_row.max(1)).map(Vec::from).collect();
        let usual = as_on_a_keyboard(&letters, self.ui.settings.keyboard);
        let usual = usual.unwrap_or_else(|| in_order(letters.len().div_ceil(3)));
        let fewest_rows = letters.len().div_ceil(usize::from(room.width / 3).max(1)).max(1);
        [usual, in_order(letters.len().div_ceil(fewest_rows))].into_iter().find_map(|keys| {
            let shape = SHAPES.into_iter().find(|&shape| fits(extent(shape, &keys), room))?;
            Some((shape, keys))
        })
    }

    fn render_key(&self, letter: Letter, area: Rect, buf: &mut Buffer) {
        let (theme, is_boxed) = (&self.ui.theme, area.height > 1);
        let is_hit = self.word.has_tried(letter).then(|| self.word.secret().contains(letter));
        let (border, edges, edge_style, style) = match is_hit {
            None if is_boxed => (Some(theme.faint), [" "; 2], theme.faint, theme.strong),
            None => (None, ["[", "]"], theme.faint, theme.strong),
            Some(true) => {
                (Some(theme.good), [" "; 2], theme.good.reversed(), theme.good.reversed())
            }
            Some(false) => (None, ["-"; 2], theme.bad.not_bold(), theme.bad.not_bold()),
        };
        if let Some(border) = border.filter(|_| is_boxed) {
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(border)
                .render(area, buf);
        }
        let label = Span::styled(self.word.upper(letter).to_string(), style);
        let is_wide = label.content.cell_width() > 1;
        let [left, right] = edges.map(|edge| Span::styled(edge, edge_style));
        let face = if is_wide { vec![label, right] } else { vec![left, label, right] };
        Line::from(face).render(centred(area, 3, 1), buf);
        self.ui.clicks.add(area, Action::Type(letter.lower()));
    }
}

fn extent(shape: KeyShape, keys: &[Vec<Letter>]) -> Size {
    let span =
        |count: usize, key, pitch| (count as u16).checked_sub(1).map_or(0, |n| n * pitch + key);
    let longest = keys.iter().map(Vec::len).max().unwrap_or(0);
    let width = span(longest, shape.key.width, shape.pitch.width);
    Size::new(width, span(keys.len(), shape.key.height, shape.pitch.height))
}

/// The layout's rows, with a language's further letters at their ends. `None` for another script.
fn as_on_a_keyboard(letters: &[Letter], layout: KeyLayout) -> Option<Vec<Vec<Letter>>> {
    let layout = match layout {
        _ if !letters.iter().any(|letter| letter.lower() == 'a') => return None,
        KeyLayout::Qwerty => ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
        KeyLayout::Qwertz => ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
        KeyLayout::Azerty => ["azertyuiop", "qsdfghjklm", "wxcvbn"],
        KeyLayout::Alphabetical => return None,
    };
    let find = |c| letters.iter().copied().find(|letter| letter.lower() == c);
    // On a Turkish keyboard, the usual place of I belongs to the one with no dot.
    let key = |c| find('ı').filter(|_| c == 'i').or_else(|| find(c));
    let mut keys: Vec<Vec<_>> = layout.map(|row| row.chars().filter_map(key).collect()).into();
    let placed = keys.concat();
    for &letter in letters.iter().filter(|letter| !placed.contains(letter)) {
        keys.iter_mut().min_by_key(|row| row.len())?.push(letter);
    }
    Some(keys)
}

impl Widget for Keyboard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some((shape, keys)) = self.arrange(area.as_size()) else { return };
        for (number, letters) in (0..).zip(keys) {
            let row = rows(area, number * shape.pitch.height, shape.key.height);
            let places = across(row, letters.len(), shape.key.width, shape.pitch.width);
            for (letter, place) in letters.into_iter().zip(places) {
                self.render_key(letter, place, buf);
            }
        }
    }
}
