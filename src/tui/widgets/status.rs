//! How a word stands, beside its picture: whose turn it is, the tries left, the news and the clue.

use super::banner::{Banner, Font};
use super::prelude::*;
use crate::game::Hangman;
use crate::tui::text::{spaced, wrap};
use crate::wording::t;

/// What has just happened.
pub enum News {
    Good(String),
    Bad(String),
    /// Neither, such as why a key did nothing.
    Notice(String),
    Quiet(String),
}

pub struct StatusPane<'a> {
    pub word: &'a Hangman,
    pub headline: Span<'a>,
    /// Puts the headline on a band of its colour, under this name in large letters if they fit.
    pub name_on_band: Option<&'a str>,
    /// The first of them counts the tries.
    pub counters: Vec<String>,
    pub news: News,
    pub clue: Option<&'a str>,
    pub ui: &'a Ui<'a>,
}

impl StatusPane<'_> {
    fn counters(&self, columns: u16) -> Vec<Line<'static>> {
        let (theme, word) = (&self.ui.theme, self.word);
        let mut lines = wrap(&self.counters.join("\n"), columns, theme.strong);
        if self.ui.scale > Scale::Small && 2 * word.rules().tries() <= columns {
            let pip =
                |n| if n < word.misses() { Span::styled("✗ ", theme.bad) } else { "○ ".into() };
            lines.insert(1, (0..word.rules().tries()).map(pip).collect());
        }
        lines
    }

    /// It keeps its row when there is none, so that nothing jumps at the first guess.
    fn news(&self, columns: u16) -> Vec<Line<'static>> {
        let theme = &self.ui.theme;
        let lit = |text: &str, style: Style| {
            let lines = textwrap::wrap(text, usize::from(columns.saturating_sub(2)));
            let lit = |line| Span::styled(format!(" {line} "), style.reversed()).into();
            lines.iter().map(lit).collect()
        };
        match &self.news {
            News::Good(text) => lit(text, theme.good),
            News::Bad(text) => lit(text, theme.bad),
            News::Notice(text) => wrap(text, columns, theme.title),
            News::Quiet(text) => wrap(text, columns, theme.muted),
        }
    }

    /// The letters in the order guessed, and the wrong words from the latest back. Short of
    /// `height`, the letters give way, since the keys show them too.
    fn guesses(&self, columns: u16, height: u16) -> Vec<Line<'static>> {
        let (theme, word, wrong) = (&self.ui.theme, self.word, self.ui.theme.bad.not_bold());
        let label =
            if word.guessed().is_empty() { String::new() } else { t!("board-guessed") + " " };
        let mut letters = Line::from(Span::styled(label, theme.muted));
        let is_airy = letters.width() + 2 * word.guessed().len() <= usize::from(columns) + 1;
        letters.extend(word.guessed().iter().map(|&letter| {
            let style = if word.secret().contains(letter) { theme.good } else { wrong };
            Span::styled(format!("{}{}", word.upper(letter), if is_airy { " " } else { "" }), style)
        }));
        let board = word.board();
        let words = board.wrong_words().iter().rev().map(|word| format!("✗ {}", word.upper()));
        let mut lines = wrap(&Vec::from_iter(words).join("  "), columns, wrong);
        lines.retain(|line| line.width() > 0);
        if lines.len() < height.into() {
            lines.insert(0, letters);
        }
        lines.truncate(height.into());
        lines
    }

    /// All that must be shown: the headline, the counters, the news and the clue.
    fn paragraphs(&self, columns: u16) -> [Vec<Line<'static>>; 4] {
        let clue = self.clue.map(|clue| t!("board-clue", clue = clue));
        [
            wrap(&self.headline.content, columns, self.headline.style),
            self.counters(columns),
            self.news(columns),
            clue.map_or_else(Vec::new, |clue| wrap(&clue, columns, self.ui.theme.accent)),
        ]
    }

    pub(super) fn least_height(&self, columns: u16) -> u16 {
        self.paragraphs(columns).concat().len() as u16
    }
}

impl Widget for StatusPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (ui, band_style) = (self.ui, self.headline.style.reversed());
        let [headline, counters, mut news, clue] = self.paragraphs(area.width);
        let spare = area.height.saturating_sub(self.least_height(area.width));
        let guesses = self.guesses(area.width, spare);
        let spare = spare - guesses.len() as u16;
        news.extend(guesses);
        // Small letters cut out of a solid colour look nothing like the capitals on the tiles.
        let room = Size::new(area.width.saturating_sub(2), spare.min(Font::Wide.size().height));
        let name = self.name_on_band.filter(|name| ui.is_roomy && !name.is_empty());
        let name = name.and_then(|name| Banner::fit_as_written(name, band_style, room, ui));
        let name_height = name.as_ref().map_or(0, |name| name.size().height);
        let padding = if self.name_on_band.is_some() && spare > name_height + 2 { 2 } else { 0 };
        let head_height = name_height + headline.len() as u16 + padding;
        let body = spaced(vec![counters, news, clue], area.height.saturating_sub(head_height + 1));

        let [head, below] = stack(area, [head_height, body.len() as u16], 1);
        let [top, text] = stack(head, [name_height, headline.len() as u16], 0);
        if self.name_on_band.is_some() {
            buf.set_style(head, band_style);
        }
        name.render(top, buf);
        for (lines, place) in [(headline, text), (body, below)] {
            let (is_centred, text) =
                (ui.is_roomy || self.name_on_band.is_some(), Paragraph::new(lines));
            if is_centred { text.centered() } else { text }.render(place, buf);
        }
    }
}
