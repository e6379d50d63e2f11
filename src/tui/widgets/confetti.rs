//! Confetti for a win. It falls only on empty cells, so it never hides a word.

use super::prelude::*;
use crate::tui::animation::Effect;

/// One piece falls for each so many cells.
const SPARSENESS: u32 = 40;

/// Draws nothing unless a win is being animated.
pub struct Confetti<'a>(pub &'a Ui<'a>);

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(frame) = self.0.frame_of(Effect::Win) else { return };
        let (width, height) = (u32::from(area.width), u32::from(area.height));
        for piece in 0..area.area() / SPARSENESS {
            // Scattered by a fixed hash, so that drawing needs no random numbers.
            let scatter = (piece * piece + 1).wrapping_mul(0x9e37_79b9) >> 8;
            let x = area.x + (scatter % width) as u16;
            let y = area.y + ((scatter / width + frame * (1 + piece % 2)) % height) as u16;
            let neighbours = x.saturating_sub(1)..=x + 1;
            if neighbours.filter_map(|x| buf.cell((x, y))).all(|cell| cell.symbol() == " ") {
                let shape = ['*', '+', '•'][(piece + frame) as usize % 3];
                buf[(x, y)].set_char(shape).set_style(self.0.theme.festive(piece as usize));
            }
        }
    }
}
