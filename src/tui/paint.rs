//! Turns the difference between two frames into terminal codes.
//!
//! ratatui's own backend sends the terminal's 16 colours as indexes into 256, which terminals with
//! fewer ignore, and under `NO_COLOR` it sends a code that cancels bold and reverse.

use std::io::{self, Write};

use crossterm::terminal::{Clear, ClearType};
use crossterm::{QueueableCommand, cursor::MoveTo};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

const MODIFIERS: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

/// `shown` is what is on the screen, if that is known. The style is the default before and after.
pub fn paint(shown: Option<&Buffer>, frame: &Buffer, codes: &mut Vec<u8>) -> io::Result<()> {
    if let Some(shown) = shown {
        return paint_cells(shown.diff_iter(frame), codes);
    }
    codes.queue(Clear(ClearType::All))?;
    let cells = frame.area.positions().zip(&frame.content).map(|(at, cell)| (at.x, at.y, cell));
    paint_cells(cells.filter(|(_, _, cell)| **cell != Cell::EMPTY), codes)
}

fn paint_cells<'a>(
    cells: impl Iterator<Item = (u16, u16, &'a Cell)>,
    codes: &mut Vec<u8>,
) -> io::Result<()> {
    let style_of = |cell: &Cell| (cell.fg, cell.bg, cell.modifier);
    let (mut cursor, mut style) = (None, style_of(&Cell::EMPTY));
    for (x, y, cell) in cells {
        if cursor != Some((x, y)) {
            codes.queue(MoveTo(x, y))?;
        }
        if std::mem::replace(&mut style, style_of(cell)) != style {
            set_style(cell, codes)?;
        }
        codes.extend(cell.symbol().as_bytes());
        // After a wide character the next change is two cells on, so the cursor is placed afresh.
        cursor = Some((x + 1, y));
    }
    if style == style_of(&Cell::EMPTY) { Ok(()) } else { set_style(&Cell::EMPTY, codes) }
}

fn set_style(cell: &Cell, codes: &mut Vec<u8>) -> io::Result<()> {
    codes.extend(b"\x1b[0");
    for (_, code) in MODIFIERS.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier)) {
        write!(codes, ";{code}")?;
    }
    set_colour(cell.fg, 30, codes)?;
    set_colour(cell.bg, 40, codes)?;
    codes.write_all(b"m")
}

/// `base` is 30 for ink and 40 for paper.
fn set_colour(colour: Color, base: u8, codes: &mut Vec<u8>) -> io::Result<()> {
    match colour {
        Color::Indexed(index @ 0..8) => write!(codes, ";{}", base + index),
        Color::Indexed(index @ 8..16) => write!(codes, ";{}", base + 60 + index - 8),
        Color::Indexed(index) => write!(codes, ";{};5;{index}", base + 8),
        // Themes are made of indexes, and otherwise of the terminal's default.
        _ => Ok(()),
    }
}
