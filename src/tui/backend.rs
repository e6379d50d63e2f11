//! ratatui's crossterm backend, with remedies for what real terminals do differently.

use std::io::{self, Write};

use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::layout::{Position, Size};

use crate::terminal;

/// A window may claim 65,535 cells each way; this bounds the memory that costs.
const LARGEST: Size = Size::new(1000, 400);

/// A cell to draw, after its column and row.
type PlacedCell<'a> = (u16, u16, &'a Cell);

/// Gathers a frame's codes and sends them in one write, which cannot fail: a terminal that is gone
/// is noticed by the next read.
#[derive(Default)]
pub struct FrameWriter {
    codes: Vec<u8>,
}

impl FrameWriter {
    fn crossterm(&mut self) -> CrosstermBackend<impl Write> {
        CrosstermBackend::new(&mut self.codes)
    }

    /// Blanks a row, and then writes each phrase of it from its own place. Within a phrase the
    /// terminal moves the cursor, so however wide it makes a letter, the next does not cover it.
    fn draw_uncertain(&mut self, row: &[PlacedCell]) -> io::Result<()> {
        let mut row = row.to_vec();
        row.dedup_by(|next, wide| next.0 < wide.0 + wide.2.cell_width());
        let mut blanks = Vec::new();
        for &(x, y, cell) in &row {
            let blank = Cell::default().set_style(cell.style()).clone();
            blanks.extend((x..x + cell.cell_width()).map(|x| (x, y, blank.clone())));
        }
        self.crossterm().draw(blanks.iter().map(|(x, y, blank)| (*x, *y, blank)))?;

        let is_blank = |change: &PlacedCell| change.2.symbol() == " ";
        let is_ornament =
            |change: &PlacedCell| change.2.symbol().starts_with(|c| matches!(c, '─'..='▟'));
        let are_joined = |one: &PlacedCell, next: &PlacedCell| {
            !(is_blank(one) && is_blank(next) || is_ornament(one) || is_ornament(next))
        };
        for phrase in row.chunk_by(are_joined).filter(|phrase| !phrase.iter().all(is_blank)) {
            let places = (phrase[0].0..).zip(phrase);
            self.crossterm().draw(places.map(|(x, &(_, y, cell))| (x, y, cell)))?;
        }
        Ok(())
    }
}

impl Backend for FrameWriter {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = PlacedCell<'a>>>(&mut self, content: I) -> io::Result<()> {
        let (uncertain, certain): (Vec<_>, Vec<_>) =
            content.partition(|(.., cell)| cell.diff_option == CellDiffOption::AlwaysUpdate);
        if !certain.is_empty() {
            self.crossterm().draw(certain.into_iter())?;
        }
        uncertain.chunk_by(|one, next| one.1 == next.1).try_for_each(|row| self.draw_uncertain(row))
    }

    fn flush(&mut self) -> io::Result<()> {
        let codes = std::mem::take(&mut self.codes);
        terminal::show(with_basic_colours(&String::from_utf8_lossy(&codes)).as_bytes());
        Ok(())
    }

    fn size(&self) -> io::Result<Size> {
        let (columns, rows) = terminal::size();
        Ok(Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height)))
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }

    /// The answer would race the one reader of input, so the terminal is never asked.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.crossterm().set_cursor_position(position)
    }

    /// The full-screen mode keeps the cursor hidden, and text fields draw their own in its place.
    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn clear(&mut self) -> io::Result<()> {
        self.crossterm().clear()
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.crossterm().clear_region(region)
    }
}

/// Terminals disagree about emoji and about letters with marks, as in Hindi, Tamil and Bengali.
fn has_certain_width(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    symbol.len() == 1 || symbol.chars().nth(1).is_none() && cell.cell_width() == 1
}

/// Such a symbol may spill over its neighbours, so its row is sent whole, now and once it is gone.
pub fn resend_uncertain_rows(buffer: &mut Buffer) {
    for row in buffer.content.chunks_mut(buffer.area.width.max(1).into()) {
        if !row.iter().all(has_certain_width) {
            for cell in row {
                cell.set_diff_option(CellDiffOption::AlwaysUpdate);
            }
        }
    }
}

/// crossterm writes even the first 16 colours as indexes into 256, which a terminal with 16 ignores.
fn with_basic_colours(codes: &str) -> String {
    let mut parts = codes.split("\x1b[38;5;");
    let mut basic = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (index, rest) = part.split_at(part.find([';', 'm']).unwrap_or(0));
        basic += &match index.parse::<u8>() {
            Ok(index @ 0..8) => format!("\x1b[3{index}{rest}"),
            Ok(index @ 8..16) => format!("\x1b[9{}{rest}", index - 8),
            _ => format!("\x1b[38;5;{part}"),
        };
    }
    basic
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    fn row(text: &str) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 12, 1));
        buffer.set_string(0, 0, text, Style::new());
        buffer.set_string(10, 0, "|", Style::new());
        resend_uncertain_rows(&mut buffer);
        buffer
    }

    /// vt100 measures character by character, as tmux does, and so disagrees with ratatui.
    #[test]
    fn text_of_uncertain_width_moves_nothing_and_leaves_nothing() {
        for name in ["Ann❤️Lee", "किताब", "தமிழ்", "বাংলা", "ராஜா, x", "👩‍👩‍👧 x"]
        {
            let (mut screen, mut shown) = (vt100::Parser::default(), row(""));
            shown.reset();
            for wanted in [name, "Bo"] {
                let frame = row(wanted);
                let mut backend = FrameWriter::default();
                backend.draw(shown.diff_iter(&frame)).unwrap();
                screen.process(&backend.codes);
                assert_eq!(screen.screen().cell(0, 10).unwrap().contents(), "|", "{name}");
                assert!(screen.screen().contents().starts_with(wanted), "{name}");
                shown = frame;
            }
            assert_eq!(screen.screen().contents().trim_end(), "Bo        |", "{name}");
        }
    }

    #[test]
    fn only_the_first_sixteen_colours_are_rewritten() {
        let codes = "\x1b[38;5;2;49ma\x1b[1;2H[38;5;1m\x1b[38;5;12mb\x1b[38;5;99;48;5;233m";
        let basic = "\x1b[32;49ma\x1b[1;2H[38;5;1m\x1b[94mb\x1b[38;5;99;48;5;233m";
        assert_eq!(with_basic_colours(codes), basic);
    }
}
