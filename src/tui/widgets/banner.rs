//! Large block letters.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;
use tui_big_text::{BigText, PixelSize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::tui::layout::{centred, fits};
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

    /// Quarter blocks have no likeness in ASCII.
    pub fn is_legible(self, ui: &Ui) -> bool {
        self != Self::Narrow || !ui.settings.ascii
    }

    /// The font has Western European and Greek letters.
    pub fn has(c: char) -> bool {
        matches!(c, ' '..='~' | '¡'..='ÿ' | 'Α'..='ω')
    }
}

/// `text` in the font's capitals, with the plain letter for an accented one that the font lacks.
fn capitals(text: &str) -> Option<String> {
    let mut capitals = String::new();
    for c in text.to_uppercase().nfc() {
        match c {
            _ if Font::has(c) => capitals.push(c),
            'Œ' => capitals += "OE",
            '’' => capitals.push('\''),
            _ => capitals.extend(c.nfkd().filter(|&part| !is_combining_mark(part))),
        }
    }
    capitals.chars().all(Font::has).then_some(capitals)
}

pub struct Banner {
    pub text: String,
    pub style: Style,
    pub font: Font,
}

impl Banner {
    /// `text` in capitals of the largest font that fits `room`, if any does and has its letters.
    pub fn fit(text: &str, style: Style, room: Size, ui: &Ui) -> Option<Self> {
        let text = capitals(text)?;
        let fonts = [Font::Giant, Font::Tall, Font::Wide, Font::Narrow].into_iter();
        let mut banners = fonts.filter(|font| font.is_legible(ui)).map(|font| Self {
            text: text.clone(),
            style,
            font,
        });
        banners.find(|banner| fits(banner.size(), room))
    }

    pub fn size(&self) -> Size {
        let letter = self.font.size();
        Size::new(letter.width.saturating_mul(self.text.chars().count() as u16), letter.height)
    }
}

impl Widget for Banner {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = centred(area, self.size().width, self.size().height);
        let pixels = match self.font {
            Font::Giant | Font::Tall => PixelSize::Full,
            Font::Wide => PixelSize::HalfHeight,
            Font::Narrow => PixelSize::Quadrant,
        };
        let lines = [self.text.into()];
        let style = self.style.not_bold();
        BigText::builder().pixel_size(pixels).lines(lines).style(style).build().render(area, buf);
        if self.font == Font::Giant {
            // A cell is twice as tall as it is wide, so two side by side make a square pixel.
            for y in area.top()..area.bottom() {
                for x in (0..area.width).rev() {
                    buf[(area.x + x, y)] = buf[(area.x + x / 2, y)].clone();
                }
            }
        }
    }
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
            assert_eq!(capitals(text).as_deref(), Some(shown));
            for letter in shown.chars().filter(|&letter| letter != ' ') {
                let mut buffer = Buffer::empty(Rect::new(0, 0, 8, 8));
                Banner { text: letter.into(), style: Style::new(), font: Font::Tall }
                    .render(buffer.area, &mut buffer);
                assert!(buffer.content.iter().any(|cell| cell.symbol() == "█"), "{letter}");
            }
        }
        assert_eq!(capitals("Иван"), None);
    }
}
