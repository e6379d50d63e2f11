//! Large block letters.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;
use tui_big_text::{BigText, PixelSize};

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

pub struct Banner<'a> {
    pub text: &'a str,
    pub style: Style,
    pub font: Font,
}

impl<'a> Banner<'a> {
    /// `text` in the largest font that fits `room`, if any does and the font has its letters.
    pub fn fit(text: &'a str, style: Style, room: Size, ui: &Ui) -> Option<Self> {
        let fonts = [Font::Giant, Font::Tall, Font::Wide, Font::Narrow].into_iter();
        let mut banners =
            fonts.filter(|font| font.is_legible(ui)).map(|font| Self { text, style, font });
        banners.find(|banner| fits(banner.size(), room)).filter(|_| text.chars().all(Font::has))
    }

    pub fn size(&self) -> Size {
        let letter = self.font.size();
        Size::new(letter.width.saturating_mul(self.text.chars().count() as u16), letter.height)
    }
}

impl Widget for Banner<'_> {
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
