//! The word, in the largest tiles that fit.

use std::ops::Range;

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;

use super::banner::{Banner, Font};
use crate::game::{self, Board, Secret, Slot, Status};
use crate::tui::animation::Effect;
use crate::tui::layout::{across, centred, rows};
use crate::tui::text::keep_in_place;
use crate::tui::ui::Ui;
use crate::words::ScreenKeys;

/// One place of the word. A hidden tile does not know its letter, so it cannot show it.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Tile {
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
    fn new(text: &str, slot: Slot, board: &Board, status: Status) -> Self {
        match (slot, status) {
            (Slot::Given(' '), _) => Self::Space,
            (Slot::Given(_), _) => Self::Punctuation(text.into()),
            (Slot::Found(key), _) => {
                Self::Found { letter: text.into(), is_new: board.guessed().last() == Some(&key) }
            }
            (Slot::Hidden, Status::Playing) => Self::Hidden,
            (Slot::Hidden, Status::Won) => Self::Found { letter: text.into(), is_new: true },
            (Slot::Hidden, Status::Lost) => Self::Missed(text.into()),
        }
    }

    fn text(&self) -> &str {
        match self {
            Self::Found { letter: text, .. } | Self::Missed(text) | Self::Punctuation(text) => text,
            Self::Hidden | Self::Space => "",
        }
    }
}

#[derive(Clone, Copy)]
struct TileShape {
    font: Option<Font>,
    width: u16,
    height: u16,
    /// From one tile's left edge to the next one's.
    pitch: u16,
}

const fn shape(font: Option<Font>, width: u16, height: u16, pitch: u16) -> TileShape {
    TileShape { font, width, height, pitch }
}

/// Largest first. A shape one row high has no border. Most block letters are of an even width.
const SHAPES: [TileShape; 15] = [
    shape(Some(Font::Giant), 20, 11, 21),
    shape(Some(Font::Giant), 18, 11, 18),
    shape(Some(Font::Tall), 12, 11, 13),
    shape(Some(Font::Tall), 10, 11, 10),
    shape(Some(Font::Wide), 12, 6, 13),
    shape(Some(Font::Wide), 10, 6, 10),
    shape(Some(Font::Narrow), 7, 6, 7),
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
    /// In the order of reading.
    tiles: Vec<Tile>,
    /// Which way each tile runs. Hebrew and Arabic run from the right, but numbers in them do not.
    levels: Vec<Level>,
    /// False for a script that the large font lacks.
    in_large_font: bool,
    ui: &'a Ui<'a>,
}

impl<'a> WordTiles<'a> {
    pub fn new(secret: &Secret, board: &Board, status: Status, ui: &'a Ui) -> Self {
        let upper = secret.upper();
        let (bidi, mut offset) = (ParagraphBidiInfo::new(&upper, None), 0);
        let place = |(text, &slot): (&str, &Slot)| {
            let level = bidi.levels[offset];
            offset += text.len();
            let text = match text {
                "(" if level.is_rtl() => ")",
                ")" if level.is_rtl() => "(",
                _ => text,
            };
            (Tile::new(text, slot, board, status), level)
        };
        let (tiles, levels) = game::tiles(&upper).zip(board.slots()).map(place).unzip();
        // The keys show the script, so the size of the tiles gives nothing away.
        let first_key = ScreenKeys::of_secret(secret).letters().next();
        Self {
            tiles,
            levels,
            in_large_font: first_key.is_some_and(|key| Font::has(key.upper())),
            ui,
        }
    }

    /// How many of the rows of `room` it would take, and the font of its letters if they are large.
    pub fn fit(&self, room: Size) -> (u16, Option<Font>) {
        let (shape, lines) = self.arrange(room);
        (shape.height * lines.len() as u16, shape.font)
    }

    fn arrange(&self, room: Size) -> (TileShape, Vec<Range<usize>>) {
        let widest = self.tiles.iter().map(|tile| tile.text().cell_width()).max().unwrap_or(0);
        let longest = self.tiles.split(|tile| *tile == Tile::Space).map(<[_]>::len).max();
        let is_allowed = |shape: &TileShape| match shape.font {
            Some(font) => self.ui.is_roomy && self.in_large_font && font.is_legible(self.ui),
            None if shape.height == 1 => widest <= shape.width,
            None => (shape.height == 3 || self.ui.is_roomy) && widest <= shape.width - 2,
        };
        let per_line = |shape: TileShape| usize::from(room.width / shape.pitch).max(1);
        let arranged = |shape| (shape, wrap(&self.tiles, per_line(shape)));
        let fits = |(shape, lines): &(TileShape, Vec<_>)| {
            let breaks_a_word = shape.height > 1 && longest > Some(per_line(*shape));
            !breaks_a_word && shape.height * lines.len() as u16 <= room.height
        };
        let fitting = SHAPES.into_iter().filter(is_allowed).map(arranged).find(fits);
        fitting.unwrap_or_else(|| arranged(shape(None, widest.max(1), 1, widest.max(1))))
    }

    fn render_tile(&self, tile: &Tile, shape: TileShape, mut area: Rect, buf: &mut Buffer) {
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
            keep_in_place(&mut buf[area.as_position()]);
            return;
        }
        let is_exact = render_letter(tile.text(), shape.font, ink, area, buf);
        if let Some((kind, style)) = border {
            // An accent is shown again on the border.
            let accented = Line::styled(if is_exact { "" } else { tile.text() }, ink).centered();
            Block::bordered()
                .border_type(kind)
                .border_style(style)
                .title(accented)
                .render(area, buf);
        }
    }
}

/// Returns false if the letter has an accent, which the large font draws roughly or not at all.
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
    let is_exact = text.nfd().count() == 1;
    // The font leaves its last row empty.
    Banner { text: large, style, font }.render(rows(tile, 1, tile.height), buf);
    is_exact
}

/// Breaks at spaces, and inside a word only if it is longer than a line.
fn wrap(tiles: &[Tile], per_line: usize) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    while tiles.len() - start > per_line {
        let space = tiles[start..=start + per_line].iter().rposition(|tile| *tile == Tile::Space);
        lines.push(start..start + space.unwrap_or(per_line));
        start += space.map_or(per_line, |space| space + 1);
    }
    lines.push(start..tiles.len());
    lines
}

impl Widget for WordTiles<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (shape, lines) = self.arrange(area.as_size());
        let area = centred(area, area.width, shape.height * lines.len() as u16);
        for (number, line) in (0..).zip(lines) {
            let row = rows(area, number * shape.height, shape.height);
            let places = across(row, line.len(), shape.width, shape.pitch);
            let order = ParagraphBidiInfo::reorder_visual(&self.levels[line.clone()]);
            let tiles = order.into_iter().map(|index| &self.tiles[line.start + index]);
            for (tile, place) in tiles.zip(places).filter(|(_, place)| !place.is_empty()) {
                self.render_tile(tile, shape, place, buf);
            }
        }
    }
}
