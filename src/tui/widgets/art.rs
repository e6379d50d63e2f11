//! The drawings in assets/art. A file holds one or more frames, parted by `~` lines.

use ratatui::style::Style;
use ratatui::text::Line;

#[derive(Clone, Copy)]
pub struct Art(&'static str);

pub const TITLE: Art = Art(include_str!("../../../assets/art/title.txt"));
/// Large, then small; each is followed by its map of parts.
pub const GALLOWS: Art = Art(include_str!("../../../assets/art/gallows.txt"));
pub const BALLOONS: Art = Art(include_str!("../../../assets/art/balloons.txt"));
/// Two large frames, then two small.
pub const CHEER: Art = Art(include_str!("../../../assets/art/cheer.txt"));
/// In the order of `Gesture::ALL`.
pub const HANDS: Art = Art(include_str!("../../../assets/art/hands.txt"));
pub const ICONS: Art = Art(include_str!("../../../assets/art/icons.txt"));
/// Heads, tails, half turned, edge on.
pub const COIN: Art = Art(include_str!("../../../assets/art/coin.txt"));
/// A calendar, an envelope, sliders and a screen of text.
pub const MENU: Art = Art(include_str!("../../../assets/art/menu.txt"));
const DIGITS: Art = Art(include_str!("../../../assets/art/digits.txt"));
pub const TROPHY: Art = Art(include_str!("../../../assets/art/trophy.txt"));
pub const EYES_SHUT: Art = Art(include_str!("../../../assets/art/eyes-shut.txt"));
pub const KEYBOARD: Art = Art(include_str!("../../../assets/art/keyboard.txt"));

impl Art {
    /// The rows of a frame, padded to one width so that they can be centred together.
    pub fn rows(self, frame: usize) -> Vec<String> {
        let rows = self.0.split("~\n").nth(frame).unwrap_or_default().lines();
        let width = rows.clone().map(|row| row.chars().count()).max().unwrap_or(0);
        rows.map(|row| format!("{row:width$}")).collect()
    }

    pub fn lines(self, frame: usize, style: Style) -> Vec<Line<'static>> {
        self.rows(frame).into_iter().map(|row| Line::styled(row, style)).collect()
    }
}

pub fn large_number(number: usize, style: Style) -> Vec<Line<'static>> {
    let text = number.to_string();
    let digits: Vec<_> = text.bytes().map(|digit| DIGITS.rows((digit - b'0').into())).collect();
    let row = |y: usize| digits.iter().map(|rows| rows[y].as_str()).collect::<Vec<_>>().join(" ");
    (0..digits[0].len()).map(|y| Line::styled(row(y), style)).collect()
}

pub fn mirrored(row: &str) -> String {
    const PAIRS: [(char, char); 3] = [('/', '\\'), ('(', ')'), ('<', '>')];
    let flip = |c| match PAIRS.iter().find(|pair| pair.0 == c || pair.1 == c) {
        Some(&(left, right)) if c == left => right,
        Some(&(left, _)) => left,
        None if c == '`' => '\'',
        None => c,
    };
    row.chars().rev().map(flip).collect()
}
