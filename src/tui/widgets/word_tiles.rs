//! The word, in the largest tiles that fit.

use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;

use super::banner::{Banner, Font, in_font_letters};
use super::panel::outline;
use super::prelude::*;
use crate::game::{self, Board, Secret, Slot, Status};
use crate::tui::animation::Effect;
use crate::tui::text::keep_in_place;
use crate::words::ScreenKeys;

/// One place of the word.
struct Tile {
    face: Face,
    /// Empty while it is hidden, so that it cannot be shown.
    text: String,
    /// Which way it runs. Hebrew and Arabic run from the right, but numbers in them do not.
    level: Level,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Hidden,
    Found,
    JustFound,
    /// Shown only because the word is lost.
    Missed,
    Punctuation,
    Space,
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
    shape(Some(Font::Giant), 20, 9, 21),
    shape(Some(Font::Giant), 18, 9, 18),
    shape(Some(Font::Tall), 12, 9, 13),
    shape(Some(Font::Tall), 10, 9, 10),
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
            let face = match (slot, status) {
                (Slot::Given(' '), _) => Face::Space,
                (Slot::Given(_), _) => Face::Punctuation,
                (Slot::Found(key), _) if board.guessed().last() != Some(&key) => Face::Found,
                (Slot::Found(_), _) | (Slot::Hidden, Status::Won) => Face::JustFound,
                (Slot::Hidden, Status::Playing) => Face::Hidden,
                (Slot::Hidden, Status::Lost) => Face::Missed,
            };
            let text = match text {
                _ if matches!(face, Face::Hidden | Face::Space) => "",
                "(" if level.is_rtl() => ")",
                ")" if level.is_rtl() => "(",
                _ => text,
            };
            Tile { face, text: text.into(), level }
        };
        let tiles = game::tiles(&upper).zip(board.slots()).map(place).collect();
        // The keys show the script, so the size of the tiles gives nothing away.
        let first_key = ScreenKeys::of_secret(secret).letters().next();
        Self { tiles, in_large_font: first_key.is_some_and(|key| Font::has(key.upper())), ui }
    }

    /// How many of the rows of `room` it would take, and the font of its letters if they are large.
    pub fn fit(&self, room: Size) -> (u16, Option<Font>) {
        let (shape, lines) = self.arrange(room);
        (shape.height * lines.len() as u16, shape.font)
    }

    fn arrange(&self, room: Size) -> (TileShape, Vec<&[Tile]>) {
        let widest = self.tiles.iter().map(|tile| tile.text.cell_width()).max().unwrap_or(0);
        let longest = self.tiles.split(|tile| tile.face == Face::Space).map(<[_]>::len).max();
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
        // A large window can spare a row above and below the tallest letters.
        let padded = |shape: TileShape| match (shape.height, self.ui.scale) {
            (9, Scale::Large) => TileShape { height: 11, ..shape },
            _ => shape,
        };
        let fitting = SHAPES.into_iter().filter(is_allowed).map(padded).map(arranged).find(fits);
        fitting.unwrap_or_else(|| arranged(shape(None, widest.max(1), 1, widest.max(1))))
    }

    fn render_tile(&self, tile: &Tile, shape: TileShape, mut area: Rect, buf: &mut Buffer) {
        let theme = &self.ui.theme;
        let flip = self.ui.frame_of(Effect::Flip).or(self.ui.frame_of(Effect::Win));
        let (mut face, mut text) = (tile.face, tile.text.as_str());
        if let (Face::JustFound, Some(frame @ 0..3)) = (face, flip) {
            // It turns about its upright axis: the back narrows to an edge, and the face widens.
            let width = if frame == 1 { 1 } else { area.width.div_ceil(2) | 1 };
            area = centred(area, width, area.height);
            (face, text) = if frame < 2 { (Face::Hidden, "") } else { (face, text) };
        }
        let (border, ink) = match face {
            Face::Hidden => (outline(BorderType::Thick, theme.accent), theme.accent),
            Face::Found | Face::JustFound => (outline(BorderType::Thick, theme.good), theme.strong),
            Face::Missed => (outline(BorderType::Rounded, theme.bad), theme.bad),
            Face::Punctuation | Face::Space => (Block::new(), theme.strong),
        };
        if shape.height == 1 {
            // Underscores with no gap between them could not be counted.
            let blank = if shape.pitch == 1 { "□" } else { "_" };
            let text = if face == Face::Hidden { blank } else { text };
            let ink = if face == Face::Missed { ink.underlined() } else { ink };
            buf.set_stringn(area.x, area.y, text, area.width.into(), ink);
            keep_in_place(&mut buf[area.as_position()]);
            return;
        }
        let small = Line::from(Span::styled(text, ink)).centered();
        let large = shape.font.zip(in_font_letters(text));
        let large = large.map(|(font, text)| Banner { text, style: ink, font });
        let Some(large) = large.filter(|large| large.size().width < area.width) else {
            small.render(centred(area, area.width, 1), buf);
            return border.render(area, buf);
        };
        // The font leaves its last row empty.
        large.render(rows(area, 1, area.height), buf);
        // It draws an accent roughly or not at all, so that is shown again on the border.
        if text.nfd().count() > 1 { border.title(small) } else { border }.render(area, buf);
    }
}

/// Breaks at spaces, and inside a word only if it is longer than a line.
fn wrap(mut tiles: &[Tile], per_line: usize) -> Vec<&[Tile]> {
    let mut lines = Vec::new();
    while tiles.len() > per_line {
        let space = tiles[..=per_line].iter().rposition(|tile| tile.face == Face::Space);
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
            let levels = Vec::from_iter(line.iter().map(|tile| tile.level));
            let order = ParagraphBidiInfo::reorder_visual(&levels).into_iter();
            for (index, place) in order.zip(places).filter(|(_, place)| !place.is_empty()) {
                self.render_tile(&line[index], shape, place, buf);
            }
        }
    }
}
