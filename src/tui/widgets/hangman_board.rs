//! One word in play, in either Hangman game: the picture and its status, the word, and the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::Input;

use super::banner::{Banner, Font};
use super::confetti::Confetti;
use super::gallows::Gallows;
use super::keyboard::Keyboard;
use super::text_field::TextField;
use super::word_tiles::{Tile, WordTiles};
use crate::game::Hangman;
use crate::tui::animation::Effect;
use crate::tui::layout::{Scale, centred, rows, stack};
use crate::tui::text::{spaced, wrap};
use crate::tui::ui::Ui;
use crate::wording::t;
use crate::words::ScreenKeys;

pub struct HangmanBoard<'a> {
    pub word: &'a Hangman,
    pub alphabet: &'a ScreenKeys,
    /// In block letters, on a large window.
    pub banner: Span<'a>,
    pub headline: Span<'a>,
    pub counter: String,
    pub message: Span<'a>,
    /// While a whole word is being typed, it takes the place of the keys.
    pub whole_word: Option<&'a Input>,
    pub ui: &'a Ui<'a>,
}

impl HangmanBoard<'_> {
    fn status(&self, room: Size) -> Vec<Line<'static>> {
        let (theme, word) = (&self.ui.theme, self.word);
        let wrapped = |span: &Span| wrap(&span.content, room.width, span.style);
        let mut tries = wrap(&self.counter, room.width, theme.strong);
        if self.ui.scale > Scale::Small && 2 * word.rules().tries() <= room.width {
            let pip =
                |n| if n < word.misses() { Span::styled("✗ ", theme.bad) } else { "○ ".into() };
            tries.insert(1, (0..word.rules().tries()).map(pip).collect());
        }
        let clue = if word.is_over() { word.clue() } else { word.shown_clue() };
        let clue = clue.map(|clue| wrap(&t!("board-clue", clue = clue), room.width, theme.accent));
        let mut message = wrapped(&self.message);
        // The message keeps its row when it is empty, so that nothing jumps at the first guess.
        message.resize(message.len().max(1), Line::default());
        let mut paragraphs =
            vec![wrapped(&self.headline), tries, message, clue.unwrap_or_default()];
        if paragraphs.iter().map(Vec::len).sum::<usize>() < room.height.into() {
            paragraphs[2].push(self.guessed(room.width));
        }
        spaced(paragraphs, room.height)
    }

    /// The letters in the order guessed.
    fn guessed(&self, columns: u16) -> Line<'static> {
        let (theme, guessed) = (&self.ui.theme, self.word.guessed());
        let label = if guessed.is_empty() { String::new() } else { t!("board-guessed") + " " };
        let label = Span::styled(label, theme.muted);
        let gap =
            if label.width() + 2 * guessed.len() <= usize::from(columns) + 1 { " " } else { "" };
        let letters = guessed.iter().map(|&letter| {
            let style =
                if self.word.secret().contains(letter) { theme.good } else { theme.bad.not_bold() };
            Span::styled(format!("{}{gap}", self.word.upper(letter)), style)
        });

        [label].into_iter().chain(letters).collect()
    }

    /// The word has first call on the room, after the least that the picture and the keys need.
    fn areas(&self, area: Rect, tiles: &WordTiles, keyboard: &Keyboard) -> [Rect; 3] {
        let scale = self.ui.scale;
        let beside = |scene: u16, keys: u16| {
            Size::new(area.width, area.height.saturating_sub(scene + keys + scale.pick(1, 2, 2)))
        };
        let (mut least_scene, mut least_keys) =
            scale.pick((5, 2), (9, 3), (if area.height >= 50 { 26 } else { 16 }, 9));
        if !tiles.has_block_letters_in(beside(least_scene, least_keys))
            && tiles.has_block_letters_in(beside(9, 3))
        {
            (least_scene, least_keys) = (9, 3);
        }
        let word_room = beside(least_scene, least_keys);
        let word = tiles.height_in(word_room);
        let most_keys = match scale {
            // A small window needs the room for the result.
            Scale::Small if self.word.is_over() => 0,
            // Keys are boxed only under larger tiles, or they would look like more of the word.
            _ if tiles.has_block_letters_in(word_room) => 9,
            _ => 5,
        };
        let room = Size::new(area.width, beside(least_scene, word).height.min(most_keys));
        let keys = keyboard.height_in(room).max(room.height.min(3));
        let gap = scale.pick(1, 1, 1 + area.height.saturating_sub(least_scene + word + keys) / 6);
        let above_word = if scale == Scale::Small && keys > 0 { 0 } else { gap };
        let scene = area.height.saturating_sub(above_word + word + gap + keys);
        [
            rows(area, 0, scene),
            rows(area, scene + above_word, word),
            rows(area, area.height - keys, keys),
        ]
    }

    fn render_scene(&self, area: Rect, buf: &mut Buffer) {
        let (ui, word) = (self.ui, self.word);
        let gallows = Gallows {
            misses: word.misses(),
            tries: word.rules().tries(),
            status: word.status(),
            gentle: word.rules().is_gentle() || ui.settings.gentle,
            ascii: ui.settings.ascii,
            pose: ui.frame_of(Effect::Win).unwrap_or(0) / 2,
            theme: &ui.theme,
        };
        let picture = gallows.subject().size_in(Size::new(area.width / 2, area.height));
        let margin = ui.scale.pick(0, 0, area.width / 30);
        let left = picture.width + 2 * margin + ui.scale.pick(1, 2, 2);
        let mut status = Rect { x: area.x + left, width: area.width - left, ..area };
        let mut lines = self.status(status.as_size());
        if lines.len() > area.height.into() {
            // A long clue matters more than the picture.
            (status, lines) = (area, self.status(area.as_size()));
        } else {
            let shake = ui.frame_of(Effect::Miss).map_or(0, |frame| 1 - frame as i32 % 2);
            let place = Rect { x: area.x + margin, width: picture.width, ..area };
            gallows.render(place.offset(Offset::new(shake, 0)), buf);
        }
        // It is never as large as the word can be.
        let spare = status.height.saturating_sub(lines.len() as u16);
        let room =
            Size::new(status.width, spare.min(ui.scale.pick(0, 0, Font::Wide.size().height)));
        let banner = Banner::fit(&self.banner.content, self.banner.style, room, ui);
        let letters = banner.as_ref().map_or(Size::ZERO, Banner::size);
        if banner.is_some() {
            lines = self.status(Size::new(status.width, status.height - letters.height));
        }
        // Room is kept for a clue, so that the lines stay where they are when it comes.
        let height = (lines.len() as u16).max(ui.scale.pick(6, 8, 9));
        let [top, text] = stack(status, [letters.height, height], 1);
        banner.render(Rect { width: letters.width, ..top }, buf);
        Paragraph::new(lines).render(text, buf);
    }
}

impl Widget for HangmanBoard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (ui, word) = (self.ui, self.word);
        let in_large_font =
            self.alphabet.letters().next().is_some_and(|key| Font::has(key.upper()));
        let tiles = Tile::row(word.secret(), &word.board(), word.status());
        let tiles = WordTiles { tiles, in_large_font, ui };
        let keyboard = Keyboard { alphabet: self.alphabet, word, ui };

        let [scene, middle, keys] = self.areas(area, &tiles, &keyboard);
        self.render_scene(scene, buf);
        tiles.render(middle, buf);
        match self.whole_word {
            Some(input) => {
                let field_height = if keys.height > 3 { 3 } else { 1 };
                let [label, field] = stack(centred(keys, 38, keys.height), [1, field_height], 0);
                Line::styled(t!("board-whole-word"), ui.theme.accent).render(label, buf);
                TextField { input, theme: &ui.theme }.render(field, buf);
            }
            None => keyboard.render(keys, buf),
        }
        Confetti(ui).render(scene, buf);
    }
}
