//! The drawings in assets/drawings, whose README gives their format.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::icon::Icon;
use crate::game::Seat;
use crate::tui::layout::{centred, fits};
use crate::tui::theme::Theme;

/// Something that has been drawn in several sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum Subject {
    Gallows,
    Balloons,
    AsciiBalloons,
    Hands,
    Coin,
    Trophy,
    Games,
    Icons,
    Marks,
}

macro_rules! sheets {
    ($subject:literal: $($size:literal),+) => {
        &[$(Sheet(include_str!(concat!("../../../assets/drawings/", $subject, "-", $size, ".txt")))),+]
    };
}

impl Subject {
    pub fn of(icon: Icon) -> Self {
        match icon {
            Icon::Trophy => Self::Trophy,
            Icon::Tick | Icon::Miss => Self::Marks,
            Icon::Duel | Icon::Solo | Icon::Rpslk => Self::Games,
            Icon::Rock | Icon::Paper | Icon::Scissors | Icon::Lizard | Icon::Spock => Self::Hands,
            Icon::Heads | Icon::Tails | Icon::Turning | Icon::Edge => Self::Coin,
            _ => Self::Icons,
        }
    }

    /// Smallest first.
    fn sheets(self) -> &'static [Sheet] {
        match self {
            Self::Gallows => sheets!("gallows": "small", "medium", "large", "huge"),
            Self::Balloons => sheets!("balloons": "small", "medium", "large", "huge"),
            Self::AsciiBalloons => sheets!("balloons-ascii": "small", "medium", "large", "huge"),
            Self::Hands => sheets!("hands": "small", "medium", "large", "huge"),
            Self::Coin => sheets!("coin": "small", "medium", "large", "huge"),
            Self::Trophy => sheets!("trophy": "small", "medium", "large", "huge"),
            Self::Marks => sheets!("marks": "medium", "large"),
            Self::Games => sheets!("menu": "medium", "large", "huge"),
            Self::Icons => sheets!("icons": "medium", "large", "huge"),
        }
    }

    /// The largest sheet that fits `room`.
    pub(super) fn sheet(self, room: Size) -> Option<Sheet> {
        self.sheets().iter().copied().take_while(|sheet| fits(sheet.size(), room)).last()
    }

    /// How much of `room` a drawing of it would take.
    pub fn size_in(self, room: Size) -> Size {
        self.sheet(room).map_or(Size::ZERO, Sheet::size)
    }
}

/// One subject at one size: named frames that share an origin, so that they can be overlaid.
#[derive(Clone, Copy)]
pub(super) struct Sheet(&'static str);

/// One character of a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stroke {
    at: Position,
    symbol: char,
    ink: char,
}

impl Sheet {
    pub fn size(self) -> Size {
        let sides = self.0.lines().next().and_then(|line| line.split_once('x'));
        let size =
            sides.and_then(|(width, height)| Some((width.parse().ok()?, height.parse().ok()?)));
        size.unwrap_or_default().into()
    }

    pub fn strokes(self, frame: &str) -> impl Iterator<Item = Stroke> + use<> {
        let from_frame = self.0.split_once(&format!("=== {frame}\n")).unwrap_or_default().1;
        let (picture, inks) = from_frame.split_once("--- inks\n").unwrap_or_default();
        (0..).zip(picture.lines().zip(inks.lines())).flat_map(|(y, (symbols, inks))| {
            let cells = (0..).zip(symbols.chars().zip(inks.chars()));
            let strokes =
                cells.map(move |(x, (symbol, ink))| Stroke { at: (x, y).into(), symbol, ink });
            strokes.filter(|stroke| stroke.symbol != ' ')
        })
    }

    /// Draws strokes in the middle of `area`. Player 2's face the other way.
    pub fn draw(
        self,
        strokes: impl IntoIterator<Item = Stroke>,
        seat: Seat,
        theme: &Theme,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let area = centred(area, self.size().width, self.size().height);
        for Stroke { at, symbol, ink } in strokes {
            let (x, symbol) = match seat {
                Seat::One => (area.x + at.x, symbol),
                Seat::Two => (area.right().saturating_sub(at.x + 1), mirrored(symbol)),
            };
            if let Some(cell) = buf.cell_mut((x, area.y + at.y)) {
                cell.set_char(symbol).set_style(style_of(ink, seat, theme));
            }
        }
    }
}

fn style_of(ink: char, seat: Seat, theme: &Theme) -> Style {
    match ink {
        'y' => theme.gold,
        'r' => theme.bad,
        'g' => theme.good,
        'b' => theme.accent,
        'm' => theme.title,
        'c' => theme.sky,
        'd' => theme.faint,
        'p' => theme.seat(seat),
        _ => theme.strong,
    }
}

fn mirrored(symbol: char) -> char {
    const PAIRS: [[char; 2]; 6] =
        [['/', '\\'], ['(', ')'], ['<', '>'], ['[', ']'], ['{', '}'], ['`', '\'']];
    let pair = PAIRS.iter().find(|pair| pair.contains(&symbol));
    pair.map_or(symbol, |&[left, right]| if symbol == left { right } else { left })
}

/// The largest size of an icon that fits, or nothing if even the smallest does not.
pub struct Drawing<'a> {
    pub icon: Icon,
    pub seat: Seat,
    pub theme: &'a Theme,
}

impl<'a> Drawing<'a> {
    pub fn new(icon: impl Into<Icon>, theme: &'a Theme) -> Self {
        Self { icon: icon.into(), seat: Seat::One, theme }
    }
}

impl Widget for Drawing<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if let Some(sheet) = Subject::of(self.icon).sheet(area.as_size()) {
            sheet.draw(sheet.strokes(self.icon.into()), self.seat, self.theme, area, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_icon_is_drawn() {
        for &icon in Icon::VARIANTS {
            assert!(
                Subject::of(icon).sheets()[0].strokes(icon.into()).next().is_some(),
                "{icon:?}"
            );
        }
    }

    #[test]
    fn every_size_has_every_frame_within_its_bounds() {
        let frames = |sheet: &Sheet| sheet.0.lines().filter_map(|line| line.strip_prefix("=== "));
        for subject in Subject::VARIANTS {
            for sheet in subject.sheets() {
                assert!(frames(sheet).eq(frames(&subject.sheets()[0])), "{subject:?}");
                let bounds = Rect::from(sheet.size());
                for frame in frames(sheet) {
                    let is_sound = |stroke: Stroke| bounds.contains(stroke.at) && stroke.ink != ' ';
                    assert!(sheet.strokes(frame).next().is_some(), "{subject:?} {frame}");
                    assert!(sheet.strokes(frame).all(is_sound), "{subject:?} {frame}");
                }
            }
        }
        assert!(Subject::Gallows.sheets().iter().all(|sheet| sheet.0.is_ascii()));
    }
}
