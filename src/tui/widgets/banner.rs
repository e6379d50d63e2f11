//! Large block letters.

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::pixel::QUADRANTS;
use ratatui::widgets::Widget;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::tui::layout::{centred, fits};
use crate::tui::symbols::Symbols;
use crate::tui::ui::Ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Giant,
    Tall,
    Wide,
    Narrow,
}

impl Font {
    /// The cells that one letter takes.
    pub fn size(self) -> Size {
        match self {
            Self::Giant => Size::new(16, 8),
            Self::Tall => Size::new(8, 8),
            Self::Wide => Size::new(8, 4),
            Self::Narrow => Size::new(4, 4),
        }
    }

    /// Quarter blocks have no likeness in ASCII, and half blocks none on the console.
    pub fn is_legible(self, ui: &Ui) -> bool {
        match self {
            Self::Giant | Self::Tall => true,
            Self::Wide => ui.symbols != Symbols::Console,
            Self::Narrow => ui.symbols == Symbols::All,
        }
    }

    /// The font has Western European and Greek letters.
    pub fn has(c: char) -> bool {
        matches!(c, ' '..='~' | '¡'..='ÿ' | 'Α'..='ω')
    }
}

/// `text` in the font's letters, with the plain letter for an accented one that the font lacks.
pub(super) fn in_font_letters(text: &str) -> Option<String> {
    let mut letters = String::new();
    for c in text.nfc() {
        match c {
            _ if Font::has(c) => letters.push(c),
            'Œ' => letters += "OE",
            'œ' => letters += "oe",
            '’' => letters.push('\''),
            _ => letters.extend(c.nfkd().filter(|&part| !is_combining_mark(part))),
        }
    }
    letters.chars().all(Font::has).then_some(letters)
}

pub struct Banner {
    pub text: String,
    pub style: Style,
    pub font: Font,
}

impl Banner {
    /// `text` in capitals of the largest font that fits `room`, if any does and has its letters.
    pub fn fit(text: &str, style: Style, room: Size, ui: &Ui) -> Option<Self> {
        Self::fit_as_written(&text.to_uppercase(), style, room, ui)
    }

    pub fn fit_as_written(text: &str, style: Style, room: Size, ui: &Ui) -> Option<Self> {
        let text = in_font_letters(text)?;
        let fonts = [Font::Giant, Font::Tall, Font::Wide, Font::Narrow].into_iter();
        let banner = |font| Self { text: text.clone(), style, font };
        fonts.map(banner).find(|banner| banner.font.is_legible(ui) && fits(banner.size(), room))
    }

    pub fn size(&self) -> Size {
        let letter = self.font.size();
        Size::new(letter.width.saturating_mul(self.text.chars().count() as u16), letter.height)
    }
}

impl Widget for Banner {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let glyphs = Vec::from_iter(self.text.chars().filter_map(glyph));
        let Size { width, height } = self.font.size();
        // A cell shows two by two dots, and a glyph's eight by eight pixels are spread over those.
        let is_ink = |x: u16, y: u16| {
            let (column, row) = (usize::from(x * 4 / width), usize::from(y * 4 / height));
            glyphs.get(column / 8).is_some_and(|glyph| glyph[row] >> (column % 8) & 1 == 1)
        };
        let symbol = |x: u16, y: u16| {
            let dots = (0..4).filter(|dot| is_ink(2 * x + dot % 2, 2 * y + dot / 2));
            QUADRANTS[dots.map(|dot| 1 << dot).sum::<usize>()]
        };
        // The font's letters lean to the left of their boxes, so it is the ink that is centred.
        let inked = || (0..self.size().width).filter(|&x| (0..height).any(|y| symbol(x, y) != ' '));
        let Some((left, right)) = inked().min().zip(inked().max()) else { return };
        let area = centred(area, right + 1 - left, height);
        for at in area.intersection(buf.area).positions() {
            let symbol = symbol(left + at.x - area.x, at.y - area.y);
            buf[at].set_char(symbol).set_style(self.style.not_bold());
        }
    }
}

fn glyph(c: char) -> Option<[u8; 8]> {
    BASIC_FONTS.get(c).or_else(|| LATIN_FONTS.get(c)).or_else(|| GREEK_FONTS.get(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accented_text_is_drawn_whole() {
        let german = ("Gru\u{308}ße", "GRÜSSE");
        for (text, shown) in
            [german, ("¡Año!", "¡AÑO!"), ("l’œuf ça\u{202f}!", "L'OEUF ÇA !"), ("Şule", "SULE")]
        {
            assert_eq!(in_font_letters(&text.to_uppercase()).as_deref(), Some(shown));
            for letter in shown.chars().filter(|&letter| letter != ' ') {
                let mut buffer = Buffer::empty(Rect::new(0, 0, 8, 8));
                Banner { text: letter.into(), style: Style::new(), font: Font::Tall }
                    .render(buffer.area, &mut buffer);
                assert!(buffer.content.iter().any(|cell| cell.symbol() == "█"), "{letter}");
            }
        }
        assert_eq!(in_font_letters("Иван"), None);
    }
}
