//! The drawings in assets/drawings, whose README gives their format.

use super::icon::Icon;
use super::prelude::*;
use crate::game::Seat;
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
}

macro_rules! sheets {
    ($subject:literal: $($size:literal),+) => {
        &[$(Sheet(include_str!(concat!("../../../assets/drawings/", $subject, "-", $size, ".txt")))),+]
    };
}

impl Subject {
    fn of(icon: Icon) -> Self {
        match icon {
            Icon::Trophy => Self::Trophy,
            Icon::Duel | Icon::Solo | Icon::Rpslk => Self::Games,
            Icon::Rock | Icon::Paper | Icon::Scissors | Icon::Lizard | Icon::Spock => Self::Hands,
            Icon::Heads | Icon::Tails | Icon::Turning | Icon::Edge => Self::Coin,
            _ => Self::Icons,
        }
    }

    /// Smallest first.
    fn sheets(self) -> &'static [Sheet] {
        match self {
            Self::Gallows => sheets!("gallows": "small", "medium", "large", "huge", "giant"),
            Self::Balloons => sheets!("balloons": "small", "medium", "large", "huge", "giant"),
            Self::AsciiBalloons => {
                sheets!("balloons-ascii": "small", "medium", "large", "huge", "giant")
            }
            Self::Hands => sheets!("hands": "small", "medium", "large", "huge"),
            Self::Coin => sheets!("coin": "small", "medium", "large", "huge"),
            Self::Trophy => sheets!("trophy": "small", "medium", "large", "huge"),
            Self::Games => sheets!("menu": "medium", "large", "huge"),
            Self::Icons => sheets!("icons": "medium", "large", "huge"),
        }
    }

    /// The largest sheet that fits `room`.
    fn sheet(self, room: Size) -> Option<Sheet> {
        self.sheets().iter().copied().take_while(|sheet| fits(sheet.size(), room)).last()
    }

    /// How much of `room` a drawing of it would take.
    pub fn size_in(self, room: Size) -> Size {
        self.sheet(room).map_or(Size::ZERO, Sheet::size)
    }
}

/// One subject at one size: named frames that share an origin, so that they can be overlaid.
#[derive(Clone, Copy)]
struct Sheet(&'static str);

impl Sheet {
    fn size(self) -> Size {
        let sides = self.0.lines().next().and_then(|line| line.split_once('x'));
        let (width, height) = sides.unwrap_or_default();
        Size::new(width.parse().unwrap_or(0), height.parse().unwrap_or(0))
    }

    /// Each character of a frame: its place, itself and its ink.
    fn strokes(self, frame: &str) -> impl Iterator<Item = (Position, char, char)> + use<> {
        let from_frame = self.0.split_once(&format!("=== {frame}\n")).unwrap_or_default().1;
        let (picture, inks) = from_frame.split_once("--- inks\n").unwrap_or_default();
        let strokes = (0..).zip(picture.lines().zip(inks.lines())).flat_map(|(y, (row, inks))| {
            let cells = (0..).zip(row.chars().zip(inks.chars()));
            cells.map(move |(x, (symbol, ink))| (Position::new(x, y), symbol, ink))
        });
        strokes.filter(|&(_, symbol, _)| symbol != ' ')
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

/// The largest size of a picture that fits, or nothing if even the smallest does not.
pub struct Drawing<'a> {
    subject: Subject,
    frames: Vec<String>,
    seat: Seat,
    theme: &'a Theme,
}

impl<'a> Drawing<'a> {
    pub fn new(icon: impl Into<Icon>, theme: &'a Theme) -> Self {
        let icon = icon.into();
        Self::layered(Subject::of(icon), vec![<&str>::from(icon).into()], theme)
    }

    /// Frames laid over each other, from the back to the front.
    pub(super) fn layered(subject: Subject, frames: Vec<String>, theme: &'a Theme) -> Self {
        Self { subject, frames, seat: Seat::One, theme }
    }

    /// In that seat's colour. The second seat's faces the other way.
    pub fn for_seat(self, seat: Seat) -> Self {
        Self { seat, ..self }
    }

    pub(super) fn size_in(&self, room: Size) -> Size {
        self.subject.size_in(room)
    }
}

impl Widget for Drawing<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(sheet) = self.subject.sheet(area.as_size()) else { return };
        let area = centred(area, sheet.size().width, sheet.size().height);
        for (at, symbol, ink) in self.frames.iter().flat_map(|frame| sheet.strokes(frame)) {
            let (x, symbol) = match self.seat {
                Seat::One => (area.x + at.x, symbol),
                Seat::Two => (area.right().saturating_sub(at.x + 1), mirrored(symbol)),
            };
            if let Some(cell) = buf.cell_mut((x, area.y + at.y)) {
                cell.set_char(symbol).set_style(style_of(ink, self.seat, self.theme));
            }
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
            let smallest = Subject::of(icon).sheets()[0];
            assert!(smallest.strokes(icon.into()).next().is_some(), "{icon:?}");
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
                    let is_sound = |(at, _, ink)| bounds.contains(at) && ink != ' ';
                    assert!(sheet.strokes(frame).next().is_some(), "{subject:?} {frame}");
                    assert!(sheet.strokes(frame).all(is_sound), "{subject:?} {frame}");
                }
            }
        }
        assert!(Subject::Gallows.sheets().iter().all(|sheet| sheet.0.is_ascii()));
    }
}
