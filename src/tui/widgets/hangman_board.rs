//! One word in play, in any Hangman game: the picture and its status, the clue, the word, the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};
use tui_input::Input;

use super::banner::Font;
use super::confetti::Confetti;
use super::gallows::Gallows;
use super::keyboard::Keyboard;
use super::status::StatusPane;
use super::text_field::TextField;
use super::word_tiles::WordTiles;
use crate::tui::animation::Effect;
use crate::tui::layout::{Scale, centred, rows, stack};
use crate::wording::t;
use crate::words::ScreenKeys;

pub struct HangmanBoard<'a> {
    pub status: StatusPane<'a>,
    pub alphabet: &'a ScreenKeys,
    /// While a whole word is being typed, it takes the place of the keys.
    pub whole_word: Option<&'a Input>,
}

impl HangmanBoard<'_> {
    /// The word has first call on the room, after the least that the picture and the keys need.
    /// Returns the places of those three, and the word's font.
    fn areas(
        &self,
        area: Rect,
        tiles: &WordTiles,
        keyboard: &Keyboard,
    ) -> ([Rect; 3], Option<Font>) {
        let StatusPane { word, ui, .. } = self.status;
        let (least_scene, least_keys) = ui.scale.pick((5, 2), (11, 3), (11, 3));
        let beside = |taken: u16| Size::new(area.width, area.height.saturating_sub(taken + 1));
        let (height, font) = tiles.fit(beside(least_scene + least_keys));
        let spare = beside(least_scene + height).height;
        let most_keys = match font {
            // A small window needs the room for the result.
            _ if ui.scale == Scale::Small && word.is_over() => 0,
            // Keys are boxed only under larger tiles, or they would look like more of the word.
            Some(_) if spare >= 16 => 9,
            _ => 5,
        };
        let room = Size::new(area.width, spare.min(most_keys));
        let keys = keyboard.height_in(room).max(room.height.min(3));
        let gap = 1 + (spare - keys) / 12;
        let scene = area.height.saturating_sub(height + gap + keys);
        let bottom = rows(area, area.height - keys, keys);
        ([rows(area, 0, scene), rows(area, scene, height), bottom], font)
    }

    /// Draws the clue just above the word, and returns the rest. Its rows are kept free before it
    /// comes, so that nothing jumps.
    fn render_clue(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let StatusPane { word, ui, .. } = self.status;
        let (lines, kept) = match ui.scale {
            Scale::Small => (Vec::new(), u16::from(word.is_over())),
            _ => (self.status.clue(area.width), 2 + area.height / 20),
        };
        let most = area.height.saturating_sub(self.status.least_height(area.width));
        let height = (lines.len() as u16).max(kept).min(most);
        let [text] = stack(rows(area, area.height - height, height), [lines.len() as u16], 0);
        Paragraph::new(lines).centered().render(text, buf);
        rows(area, 0, area.height - height)
    }

    fn render_scene(&self, font: Option<Font>, area: Rect, buf: &mut Buffer) {
        let StatusPane { word, ui, .. } = self.status;
        let gallows = Gallows::of(word, ui);
        let picture = gallows.subject().size_in(Size::new(area.width * 3 / 7, area.height));
        let margin = ui.scale.pick(0, 0, area.width / 50);
        let left = picture.width + 2 * margin + ui.scale.pick(1, 2, 2);
        let mut status = Rect { x: area.x + left, width: area.width - left, ..area };
        if picture.width == 0 || self.status.least_height(status.width) > area.height {
            // The words matter more than the picture.
            status = area;
        } else {
            let shake = ui.frame_of(Effect::Miss).map_or(0, |frame| 1 - frame as i32 % 2);
            let place = Rect { x: area.x + margin, width: picture.width, ..area };
            gallows.render(place.offset(Offset::new(shake, 0)), buf);
        }
        let tallest = match font {
            Some(Font::Giant) if area.height >= 20 => Font::Giant.size().height,
            _ if ui.is_roomy => Font::Wide.size().height,
            _ => 0,
        };
        self.status.render(tallest, centred(status, u16::MAX, picture.height.max(20)), buf);
    }
}

impl Widget for HangmanBoard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let StatusPane { word, ui, .. } = self.status;
        let tiles = WordTiles::new(word.secret(), &word.board(), word.status(), ui);
        let keyboard = Keyboard { alphabet: self.alphabet, word, ui };

        let ([top, middle, keys], font) = self.areas(area, &tiles, &keyboard);
        let scene = self.render_clue(top, buf);
        self.render_scene(font, scene, buf);
        tiles.render(middle, buf);
        match self.whole_word {
            Some(input) => {
                let field_height = if keys.height > 3 { 3 } else { 1 };
                let [label, field] = stack(centred(keys, 38, keys.height), [1, field_height], 0);
                Line::styled(t!("board-whole-word"), ui.theme.accent).render(label, buf);
                TextField { input, ui }.render(field, buf);
            }
            None => {
                keyboard.render(keys, buf);
                // A guess may come from an input method too.
                ui.cursor.set(Some((area.x + area.width / 2, middle.bottom()).into()));
            }
        }
        Confetti(ui).render(scene, buf);
    }
}
