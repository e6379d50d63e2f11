//! The word, in the largest tiles that fit.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_normalization::UnicodeNormalization;

use super::banner::{Banner, Font};
use crate::game::{self, Board, Secret, Slot, Status};
use crate::tui::animation::Effect;
use crate::tui::layout::{Scale, across, centred, rows};
use crate::tui::ui::Ui;

/// One place of the word. A hidden tile does not know its letter, so it cannot show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tile {
    Hidden,
    Found {
        letter: String,
        is_new: bool,
    },
    /// Shown only because the word is lost.
    Missed(String),
    Punctuation(String),
    Space,
}

impl Tile {
    pub fn row(secret: &Secret, board: &Board, status: Status) -> Vec<Self> {
        let upper = secret.upper();
        let tile = |(text, slot): (&str, &Slot)| match (*slot, status) {
            (Slot::Given(' '), _) => Self::Space,
            (Slot::Given(_), _) => Self::Punctuation(text.into()),
            (Slot::Found(key), _) => {
                Self::Found { letter: text.into(), is_new: board.guessed().last() == Some(&key) }
            }
            (Slot::Hidden, Status::Playing) => Self::Hidden,
            (Slot::Hidden, Status::Won) => Self::Found { letter: text.into(), is_new: true },
            (Slot::Hidden, Status::Lost) => Self::Missed(text.into()),
        };
        game::tiles(&upper).zip(board.slots()).map(tile).collect()
    }

    fn text(&self) -> &str {
        match self {
            Self::Found { letter: text, .. } | Self::Missed(text) | Self::Punctuation(text) => text,
            Self::Hidden | Self::Space => "",
        }
    }
}

#[derive(Clone, Copy)]
struct Shape {
    font: Option<Font>,
    width: u16,
    height: u16,
    /// From one tile's left edge to the next one's.
    pitch: u16,
}

const fn shape(font: Option<Font>, width: u16, height: u16, pitch: u16) -> Shape {
    Shape { font, width, height, pitch }
}

/// Largest first. A shape one row high has no border.
const SHAPES: [Shape; 14] = [
    shape(Some(Font::Giant), 19, 11, 20),
    shape(Some(Font::Tall), 13, 11, 14),
    shape(Some(Font::Tall), 11, 11, 11),
    shape(Some(Font::Wide), 11, 6, 12),
    shape(Some(Font::Wide), 11, 6, 11),
    shape(Some(Font::Narrow), 8, 6, 8),
    shape(Some(Font::Narrow), 6, 6, 6),
    shape(None, 9, 5, 10),
    shape(None, 5, 3, 6),
    shape(None, 5, 3, 5),
    shape(None, 3, 3, 4),
    shape(None, 3, 3, 3),
    shape(None, 2, 1, 2),
    shape(None, 1, 1, 1),
];

pub struct WordTiles<'a> {
    pub tiles: Vec<Tile>,
    /// False for a script that the large font lacks.
    pub in_large_font: bool,
    pub ui: &'a Ui<'a>,
}

impl WordTiles<'_> {
    /// How many of the rows of `room` it would take.
    pub fn height_in(&self, room: Size) -> u16 {
        let (shape, lines) = self.arrange(room);
        shape.height * lines.len() as u16
    }

    pub fn has_block_letters_in(&self, room: Size) -> bool {
        self.arrange(room).0.font.is_some()
    }

    fn arrange(&self, room: Size) -> (Shape, Vec<&[Tile]>) {
        let widest = self.tiles.iter().map(|tile| tile.text().cell_width()).max().unwrap_or(0);
        let longest = self.tiles.split(|tile| *tile == Tile::Space).map(<[_]>::len).max();
        let is_allowed = |shape: &Shape| match (shape.font, self.ui.scale) {
            (Some(font), Scale::Large) => self.in_large_font && font.is_legible(self.ui),
            (Some(_), _) => false,
            _ if shape.height == 1 => widest <= shape.width,
            (None, scale) => shape.height <= scale.pick(3, 3, 5) && widest <= shape.width - 2,
        };
        let per_line = |shape: Shape| usize::from(room.width / shape.pitch).max(1);
        let arranged = |shape| (shape, wrap(&self.tiles, per_line(shape)));
        let fits = |(shape, lines): &(Shape, Vec<_>)| {
            let breaks_a_word = shape.height > 1 && longest > Some(per_line(*shape));
            !breaks_a_word && shape.height * lines.len() as u16 <= room.height
        };
        let fitting = SHAPES.into_iter().filter(is_allowed).map(arranged).find(fits);
        fitting.unwrap_or_else(|| arranged(shape(None, widest.max(1), 1, widest.max(1))))
    }

    fn render_tile(&self, tile: &Tile, shape: Shape, mut area: Rect, buf: &mut Buffer) {
        let theme = &self.ui.theme;
        let flip = self.ui.frame_of(Effect::Flip).or(self.ui.frame_of(Effect::Win));
        let mut tile = tile;
        if let (Tile::Found { is_new: true, .. }, Some(frame @ 0..3)) = (tile, flip) {
            // It turns about its upright axis: the back narrows to an edge, and the face widens.
            let width = if frame == 1 { 1 } else { area.width.div_ceil(2) | 1 };
            area = centred(area, width, area.height);
            tile = if frame < 2 { &Tile::Hidden } else { tile };
        }
        let (border, ink) = match tile {
            Tile::Hidden => (Some((BorderType::Thick, theme.accent)), theme.accent),
            Tile::Found { .. } => (Some((BorderType::Thick, theme.good)), theme.strong),
            Tile::Missed(_) => (Some((BorderType::Rounded, theme.bad)), theme.bad),
            Tile::Punctuation(_) | Tile::Space => (None, theme.strong),
        };
        if shape.height == 1 {
            // Underscores with no gap between them could not be counted.
            let blank = if shape.pitch == 1 { "□" } else { "_" };
            let text = if *tile == Tile::Hidden { blank } else { tile.text() };
            let ink = if let Tile::Missed(_) = tile { ink.underlined() } else { ink };
            buf.set_stringn(area.x, area.y, text, area.width.into(), ink);
            return;
        }
        let is_exact = render_letter(tile.text(), shape.font, ink, area, buf);
        if let Some((kind, style)) = border {
            // An accent that the large font lacks is shown on the border.
            let accented = Line::styled(if is_exact { "" } else { tile.text() }, ink).centered();
            Block::bordered()
                .border_type(kind)
                .border_style(style)
                .title(accented)
                .render(area, buf);
        }
    }
}

/// Returns false if the letter had to be drawn without its accent.
fn render_letter(
    text: &str,
    font: Option<Font>,
    style: Style,
    tile: Rect,
    buf: &mut Buffer,
) -> bool {
    let has_all = |text: &String| !text.is_empty() && text.chars().all(Font::has);
    let large = [text.to_owned(), text.nfd().take(1).collect()].into_iter().find(has_all);
    let Some((font, large)) = font.filter(|font| font.size().width < tile.width).zip(large) else {
        Line::from(Span::styled(text, style)).centered().render(centred(tile, tile.width, 1), buf);
        return true;
    };
    // The font leaves its last column and row empty, so a letter sits right of and below the middle.
    let area =
        Rect { x: tile.x + 1, y: tile.y + 1, width: tile.width - 1, height: tile.height - 1 };
    let is_exact = large == text;
    Banner { text: large, style, font }.render(area, buf);
    is_exact
}

/// Breaks at spaces, and inside a word only if it is longer than a line.
fn wrap(mut tiles: &[Tile], per_line: usize) -> Vec<&[Tile]> {
    let mut lines = Vec::new();
    while tiles.len() > per_line {
        let space = tiles[..=per_line].iter().rposition(|tile| *tile == Tile::Space);
        lines.push(&tiles[..space.unwrap_or(per_line)]);
        tiles = &tiles[space.map_or(per_line, |space| space + 1)..];
    }
    lines.push(tiles);
    lines
}

impl Widget for WordTiles<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (shape, lines) = self.arrange(area.as_size());
        let area = centred(area, area.width, shape.height * lines.len() as u16);
        for (number, line) in (0..).zip(lines) {
            let row = rows(area, number * shape.height, shape.height);
            let places = across(row, line.len(), shape.width, shape.pitch);
            for (tile, place) in line.iter().zip(places).filter(|(_, place)| !place.is_empty()) {
                self.render_tile(tile, shape, place, buf);
            }
        }
    }
}
