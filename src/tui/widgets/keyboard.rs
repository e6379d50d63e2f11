//! The letters as keys. A hit is lit and a miss is struck out, so neither needs colour.

use super::panel::outline;
use super::prelude::*;
use crate::game::{Hangman, Letter};
use crate::session::KeyLayout;
use crate::tui::action::Action;
use crate::words::ScreenKeys;

/// A key's size, and the gap to the next across and down.
type KeyShape = (Size, Size);

/// Largest first.
const SHAPES: [KeyShape; 8] = [
    (Size::new(9, 3), Size::new(1, 0)),
    (Size::new(7, 3), Size::new(1, 0)),
    (Size::new(5, 3), Size::new(1, 0)),
    (Size::new(3, 1), Size::new(2, 1)),
    (Size::new(3, 1), Size::new(1, 1)),
    (Size::new(3, 1), Size::new(2, 0)),
    (Size::new(3, 1), Size::new(1, 0)),
    (Size::new(3, 1), Size::new(0, 0)),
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
        let (edges, edge_style, style) = match is_hit {
            None if is_boxed => ([" "; 2], theme.faint, theme.strong),
            None => (["[", "]"], theme.faint, theme.strong),
            Some(true) => ([" "; 2], theme.good.reversed(), theme.good.reversed()),
            Some(false) => (["-"; 2], theme.bad.not_bold(), theme.bad.not_bold()),
        };
        if is_boxed && is_hit != Some(false) {
            outline(BorderType::Rounded, edge_style.not_reversed()).render(area, buf);
        }
        let label = Span::styled(self.word.upper(letter).to_string(), style);
        let is_wide = label.content.cell_width() > 1;
        let [left, right] = edges.map(|edge| Span::styled(edge, edge_style));
        let face = if is_wide { vec![label, right] } else { vec![left, label, right] };
        Line::from(face).render(centred(area, 3, 1), buf);
        self.ui.clicks.add(area, Action::Type(letter.lower()));
    }
}

fn extent((key, gap): KeyShape, keys: &[Vec<Letter>]) -> Size {
    let span = |count: usize, key: u16, gap: u16| (count as u16 * (key + gap)).saturating_sub(gap);
    let longest = keys.iter().map(Vec::len).max().unwrap_or(0);
    Size::new(span(longest, key.width, gap.width), span(keys.len(), key.height, gap.height))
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
        let Some(((key, gap), keys)) = self.arrange(area.as_size()) else { return };
        for (number, letters) in (0..).zip(keys) {
            let row = rows(area, number * (key.height + gap.height), key.height);
            let places = across(row, letters.len(), key.width, key.width + gap.width);
            for (letter, place) in letters.into_iter().zip(places) {
                self.render_key(letter, place, buf);
            }
        }
    }
}
