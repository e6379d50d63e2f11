//! One word in play, in any Hangman game: the picture and the status, the word, and the keys.

use tui_input::Input;

use super::confetti::Confetti;
use super::gallows::Gallows;
use super::keyboard::Keyboard;
use super::panel::outline;
use super::prelude::*;
use super::status::StatusPane;
use super::text_field::TextField;
use super::word_tiles::WordTiles;
use crate::tui::animation::Effect;
use crate::wording::t;
use crate::words::ScreenKeys;

const CARD_HEIGHT: u16 = 20;

pub struct HangmanBoard<'a> {
    pub status: StatusPane<'a>,
    /// Balloons in place of the gallows.
    pub has_balloons: bool,
    pub alphabet: &'a ScreenKeys,
    /// While a whole word is being typed, it takes the place of the keys.
    pub whole_word: Option<&'a Input>,
}

impl HangmanBoard<'_> {
    /// The places of the scene, the word and the keys. The word has first call on the room, after
    /// the least that the others need, and then the picture.
    fn areas(&self, area: Rect, tiles: &WordTiles, keyboard: &Keyboard) -> [Rect; 3] {
        let StatusPane { word, clue, ui, .. } = self.status;
        let (least_scene, least_keys) = ui.scale.pick((5, 2), (11, 3), (11, 3));
        let beside = |taken: u16| Size::new(area.width, area.height.saturating_sub(taken + 1));
        let (height, font) = tiles.fit(beside(least_scene + least_keys));
        let spare = beside(least_scene + height).height;
        let most_keys = match ui.scale {
            // A small window needs the room for the result, or for a wrong word beside the clue.
            Scale::Small if word.is_over() => 0,
            Scale::Small if clue.is_some() && !word.board().wrong_words().is_empty() => 2,
            // Keys are boxed only under larger tiles, or they would look like more of the word.
            _ if font.is_some() && spare >= 18 => 9,
            _ if ui.is_roomy && spare < 8 => 3,
            _ => 5,
        };
        let room = Size::new(area.width, spare.min(most_keys));
        let keys = keyboard.height_in(room).max(room.height.min(3));
        let gap = 1 + (spare - keys) / 12;
        let scene = area.height.saturating_sub(height + gap + keys);
        [rows(area, 0, scene), rows(area, scene, height), rows(area, area.height - keys, keys)]
    }

    /// The picture and the status stand side by side, over the middle of the word.
    fn render_scene(self, area: Rect, buf: &mut Buffer) {
        let StatusPane { word, ui, .. } = self.status;
        let gallows = Gallows::new(word, self.has_balloons, ui);
        let picture = gallows.size_in(Size::new(area.width / 2, area.height));
        let gap = ui.scale.pick(1, 2, area.width / 25);
        let text_width = (area.width - picture.width - gap).min(picture.width.max(40));
        if picture.width == 0 || self.status.least_height(text_width) > area.height {
            // The words matter more than the picture.
            return self.status.render(area, buf);
        }
        let columns = Layout::horizontal([Length(picture.width), Length(text_width)]);
        let [left, mut right] = columns.flex(Flex::Center).spacing(gap).areas(area);
        let shake = ui.frame_of(Effect::Miss).map_or(0, |frame| 1 - frame as i32 % 2);
        gallows.render(left.offset(Offset::new(shake, 0)), buf);
        if picture.height >= CARD_HEIGHT
            && self.status.least_height(text_width - 4) < CARD_HEIGHT / 2
        {
            // Beside a large picture, a few lines of text need a frame to hold their own.
            let card = centred(right, text_width, CARD_HEIGHT);
            outline(BorderType::Rounded, ui.theme.faint).render(card, buf);
            right = card.inner(Margin::new(2, 1));
        }
        self.status.render(right, buf);
    }
}

impl Widget for HangmanBoard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let StatusPane { word, ui, .. } = self.status;
        let tiles = WordTiles::new(word.secret(), &word.board(), word.status(), ui);
        let keyboard = Keyboard { alphabet: self.alphabet, word, ui };
        let [scene, middle, keys] = self.areas(area, &tiles, &keyboard);
        tiles.render(middle, buf);
        if let Some(input) = self.whole_word {
            let field_height = if keys.height > 3 { 3 } else { 1 };
            let [label, field] = stack(centred(keys, 38, keys.height), [1, field_height], 0);
            Line::styled(t!("board-whole-word"), ui.theme.accent).render(label, buf);
            TextField { input, ui }.render(field, buf);
        } else {
            keyboard.render(keys, buf);
            // A guess may come from an input method too.
            ui.cursor.set(Some((area.x + area.width / 2, middle.bottom()).into()));
        }
        self.render_scene(scene, buf);
        Confetti(ui).render(scene, buf);
    }
}
