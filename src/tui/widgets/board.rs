//! A Hangman word on screen, for both games. It drops what it must to fit.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::gallows::{self, Size};
use super::keyboard::{self, Keyboard};
use super::text::{fit, paragraph};
use super::word_row;
use crate::game::{Hangman, Status};
use crate::session::Switch;
use crate::tui::animation::Effect;
use crate::tui::canvas::{Canvas, beside, is_roomy, narrowed, spaced};
use crate::tui::theme::Theme;
use crate::words::Alphabet;

const STATUS_WIDTH: u16 = 28;
/// The counter and the message, when there is no room for a picture.
const BARE_STATUS_ROWS: u16 = 2;

pub struct Board<'a> {
    pub word: &'a Hangman,
    /// Stands for a hidden letter.
    pub blank: &'static str,
    pub headline: Vec<Line<'static>>,
    pub counter: String,
    pub message: Span<'static>,
    pub foot: Foot<'a>,
}

/// What goes under the word.
pub enum Foot<'a> {
    Keyboard {
        alphabet: &'a Alphabet,
        clickable: bool,
    },
    /// These must be seen, so the picture gives way to them.
    Lines(Vec<Line<'static>>),
}

impl Board<'_> {
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let (theme, roomy) = (canvas.theme, is_roomy(area));
        let clue = if self.word.is_over() { self.word.clue() } else { self.word.shown_clue() };
        let most_clue = if roomy { 3 * (area.width - 10) } else { 2 * area.width };
        let clue = clue.map(|clue| format!("Clue: {}", fit(clue, most_clue)));
        let clue_width = area.width - if roomy { 4 } else { 0 };
        let clue =
            paragraph(&clue.unwrap_or_default(), clue_width, theme.accent.not_bold().italic());
        // Rows are kept for the clue, so that nothing jumps when it appears.
        let clue_rows =
            (clue.len() as u16).max(if roomy && self.word.clue().is_some() { 2 } else { 0 });
        let tiles = self.tiles(&theme);

        let choices = [
            (roomy.then_some(Size::Large), Some(keyboard::Size::Keys)),
            (Some(Size::Small), Some(keyboard::Size::Keys)),
            (Some(Size::Small), Some(keyboard::Size::Strip)),
            (Some(Size::Small), None),
            (None, None),
        ];
        let mut layouts = choices.into_iter().skip(usize::from(!roomy)).map(|(picture, keys)| {
            let (keyboard, foot_rows) = match (&self.foot, keys) {
                (Foot::Keyboard { alphabet, .. }, Some(size)) => {
                    let keyboard = Keyboard::new(alphabet, size, area.width);
                    let rows = keyboard.height();
                    (Some(keyboard), rows)
                }
                (Foot::Keyboard { .. }, None) => (None, 0),
                (Foot::Lines(lines), _) => {
                    (None, (lines.len() as u16).max(if roomy { 3 } else { 0 }))
                }
            };
            let middle_rows = picture.map_or(BARE_STATUS_ROWS, |size| size.columns_and_rows().1);
            let mut heights = [self.headline.len() as u16, middle_rows, 0, clue_rows, foot_rows];
            let left = area.height.saturating_sub(heights.iter().sum());
            // The last choice must do, even if the clue is pushed off the bottom.
            let last_resort =
                || word_row::lines(&tiles, area.width, 5).filter(|_| picture.is_none());
            let word = word_row::lines(&tiles, area.width - 2, left).or_else(last_resort)?;
            heights[2] = word.len() as u16;
            // With no clue between them, the word needs air to stand apart from the keyboard.
            let most_gap = if roomy && clue_rows == 0 { 2 } else { 1 };
            Some((picture, keyboard, word, spaced(area, &heights, most_gap)))
        });
        let Some((picture, keyboard, word, places)) = layouts.find_map(|layout| layout) else {
            return;
        };

        self.draw_middle(canvas, places[1], picture);
        canvas.stack(places[0], 0, self.headline);
        canvas.stack(places[2], 0, word);
        canvas.stack(places[3], 0, clue);
        match (self.foot, keyboard) {
            (Foot::Lines(lines), _) => canvas.stack(places[4], 0, lines),
            (Foot::Keyboard { clickable, .. }, Some(keyboard)) => {
                keyboard.draw(canvas, places[4], &self.word.board(), clickable);
            }
            (Foot::Keyboard { .. }, None) => {}
        }
    }

    /// A lost word shows the letters that were missed, underlined.
    fn tiles(&self, theme: &Theme) -> Vec<Span<'static>> {
        let (status, whole) = (self.word.status(), self.word.secret().upper());
        let tile = |(shown, letter): (Option<String>, &str)| match (shown, status) {
            (Some(shown), Status::Won) => Span::styled(shown, theme.good),
            (Some(shown), _) => Span::styled(shown, theme.strong),
            (None, Status::Lost) => Span::styled(letter.to_owned(), theme.bad.underlined()),
            (None, _) => Span::styled(self.blank, theme.accent),
        };
        self.word.spelling_upper().into_iter().zip(crate::game::tiles(&whole)).map(tile).collect()
    }

    fn draw_middle(&self, canvas: &mut Canvas, area: Rect, picture: Option<Size>) {
        let (theme, word) = (canvas.theme, self.word);
        let counter = Line::styled(self.counter.clone(), theme.strong);
        let Some(size) = picture else {
            let message = Line::styled(fit(&self.message.content, area.width), self.message.style);
            return canvas.stack(area, 0, vec![counter, message]);
        };
        let (columns, _) = size.columns_and_rows();
        let gap = if size == Size::Large { 3 } else { 1 };
        let (left, status) = beside(narrowed(area, columns + gap + STATUS_WIDTH), columns + gap);
        let lines = if word.status() == Status::Won {
            gallows::cheer(size, canvas.frame_of(Effect::Win).unwrap_or(0), &theme)
        } else {
            let gentle = canvas.settings.is_on(Switch::Gentle);
            gallows::picture(word.misses(), word.rules().tries(), size, gentle, &theme)
        };
        let shake = canvas.frame_of(Effect::Miss).map_or(0, |frame| u16::from(frame % 2 == 0));
        for (row, line) in (0..).zip(lines) {
            canvas.line(beside(left, shake).1, row, line);
        }

        let mut lines = vec![counter, self.pips(&theme)];
        let air = || (size == Size::Large).then(Line::default);
        lines.extend(air());
        lines.extend(self.guessed(&theme, size));
        lines.extend(air());
        lines.extend(paragraph(&self.message.content, STATUS_WIDTH, self.message.style));
        for (row, line) in (u16::from(size == Size::Large)..).zip(lines) {
            canvas.line(status, row, line);
        }
    }

    /// One mark a try, or a bar when there are too many for that.
    fn pips(&self, theme: &Theme) -> Line<'static> {
        let (misses, tries) =
            (usize::from(self.word.misses()), usize::from(self.word.rules().tries()));
        let space = if 2 * tries <= STATUS_WIDTH.into() { " " } else { "" };
        let marks = tries.min(STATUS_WIDTH.into());
        let spent = (misses * marks).div_ceil(tries);
        Line::from(vec![
            Span::styled(format!("✗{space}").repeat(spent), theme.bad),
            Span::styled(format!("○{space}").repeat(marks - spent), theme.muted),
        ])
    }

    /// The letters in the order guessed.
    fn guessed(&self, theme: &Theme, size: Size) -> Vec<Line<'static>> {
        let letters = self.word.guessed();
        if letters.is_empty() {
            return vec![Line::default()];
        }
        let is_spaced = size == Size::Large && letters.len() <= 23 || letters.len() <= 9;
        let letters: Vec<_> = letters.iter().map(|letter| letter.upper().to_string()).collect();
        let letters = letters.join(if is_spaced { " " } else { "" });
        let label =
            if size == Size::Small && letters.chars().count() > 19 { "" } else { "Guessed: " };
        let lines = paragraph(&format!("{label}{letters}"), STATUS_WIDTH, theme.base);
        lines.into_iter().take(2).collect()
    }
}
