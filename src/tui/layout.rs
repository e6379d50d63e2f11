//! The three sizes of window, and placing things whose size is already known.

use ratatui::layout::{Rect, Size};

pub const SMALLEST: Size = Size::new(40, 12);
/// From this size, the word is in block letters.
pub const ROOMY: Size = Size::new(100, 30);
/// Of a window larger than this, only the middle is used.
pub const LARGEST: Size = Size::new(210, 64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    Small,
    /// From 80x24: tiles, and a panel at the side.
    Medium,
    /// From 120x36: large drawings and figures.
    Large,
}

impl Scale {
    /// `None` if the window is too small to play in.
    pub fn of(window: Size) -> Option<Self> {
        let scales = [
            (Self::Large, Size::new(120, 36)),
            (Self::Medium, Size::new(80, 24)),
            (Self::Small, SMALLEST),
        ];
        scales.into_iter().find(|&(_, least)| fits(least, window)).map(|(scale, _)| scale)
    }

    /// The one of three values that is meant for this scale.
    pub fn pick<T>(self, small: T, medium: T, large: T) -> T {
        match self {
            Self::Small => small,
            Self::Medium => medium,
            Self::Large => large,
        }
    }
}

pub fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}

/// The middle of `area`. `Rect::centered` would run the layout solver twice for each tile and key.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// `height` rows of `area`, from `offset` down, as far as it has them.
pub fn rows(area: Rect, offset: u16, height: u16) -> Rect {
    let offset = offset.min(area.height);
    Rect { y: area.y + offset, height: height.min(area.height - offset), ..area }
}

/// Bands of these heights down the middle of `area`, up to `gap` apart. An empty one has no gap.
pub fn stack<const N: usize>(area: Rect, heights: [u16; N], gap: u16) -> [Rect; N] {
    let gaps = heights.iter().filter(|&&height| height > 0).count().saturating_sub(1) as u16;
    let spare = area.height.saturating_sub(heights.iter().sum());
    let gap = gap.min(spare.checked_div(gaps).unwrap_or(0));
    let mut offset = (spare - gap * gaps).div_ceil(2);
    heights.map(|height| {
        let band = rows(area, offset, height);
        offset += if height > 0 { height + gap } else { 0 };
        band
    })
}

/// `count` places of one width across the middle of `area`, each `pitch` on from the last.
pub fn across(area: Rect, count: usize, width: u16, pitch: u16) -> impl Iterator<Item = Rect> {
    let count = count as u16;
    let left = centred(area, count.saturating_sub(1) * pitch + width, area.height).x;
    (0..count).map(move |place| Rect { x: left + place * pitch, width, ..area }.intersection(area))
}
