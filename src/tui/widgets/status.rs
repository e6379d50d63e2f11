//! How a word stands, beside its picture: whose turn it is, the tries left and the latest news.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::banner::{Banner, Font};
use super::drawing::Drawing;
use super::icon::Icon;
use crate::game::{Hangman, Status};
use crate::tui::layout::{Scale, centred, rows, stack};
use crate::tui::text::{spaced, wrap};
use crate::tui::ui::Ui;
use crate::wording::t;

/// Large figures stand in two columns, each at least this wide.
const LEAST_COLUMN: u16 = 28;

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
    /// The name of whoever is to guess. It puts the headline on a band of the headline's colour.
    pub turn: Option<&'a str>,
    /// The first of them counts the tries.
    pub counters: Vec<String>,
    pub news: News,
    pub ui: &'a Ui<'a>,
}

impl StatusPane<'_> {
    fn headline(&self, columns: u16) -> Vec<Line<'static>> {
        wrap(&self.headline.content, columns, self.headline.style)
    }

    fn tries(&self, columns: u16) -> Vec<Line<'static>> {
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
            lines
                .iter()
                .map(|line| Span::styled(format!(" {line} "), style.reversed()).into())
                .collect()
        };
        match &self.news {
            News::Good(text) => lit(text, theme.good),
            News::Bad(text) => lit(text, theme.bad),
            News::Notice(text) => wrap(text, columns, theme.title),
            News::Quiet(text) => wrap(text, columns, theme.muted),
        }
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

    pub(super) fn clue(&self, columns: u16) -> Vec<Line<'static>> {
        let clue = if self.word.is_over() { self.word.clue() } else { self.word.shown_clue() };
        clue.map_or_else(Vec::new, |clue| {
            wrap(&t!("board-clue", clue = clue), columns, self.ui.theme.accent)
        })
    }

    /// What follows the headline. A small window has no other place for the clue.
    fn paragraphs(&self, columns: u16) -> [Vec<Line<'static>>; 3] {
        let clue = if self.ui.scale == Scale::Small { self.clue(columns) } else { Vec::new() };
        [self.tries(columns), self.news(columns), clue]
    }

    /// The fewest rows that say it all.
    pub(super) fn least_height(&self, columns: u16) -> u16 {
        (self.headline(columns).len() + self.paragraphs(columns).concat().len()) as u16
    }

    /// Draws the headline in the middle of a band, as tall as `spare` more rows allow. Returns the rest.
    fn render_band(&self, name: &str, spare: u16, area: Rect, buf: &mut Buffer) -> Rect {
        let (ui, style) = (self.ui, self.headline.style.reversed());
        // Small letters cut out of a solid colour look nothing like the capitals on the tiles.
        let room = Size::new(area.width.saturating_sub(2), spare.min(Font::Wide.size().height));
        let name = Banner::fit_as_written(name, style, room, ui)
            .filter(|name| ui.is_roomy && !name.text.is_empty());
        let letters = name.as_ref().map_or(0, |name| name.size().height);
        let lines = self.headline(area.width);
        let padding =
            if name.is_some() { (spare - letters).min(2) } else { 2 * u16::from(spare > 2) };
        let band = rows(area, 0, letters + lines.len() as u16 + padding);
        buf.set_style(band, style);
        let [top, text] = stack(band, [letters, lines.len() as u16], 0);
        name.render(top, buf);
        Paragraph::new(lines).centered().render(text, buf);
        rows(area, band.height + u16::from(spare > letters + padding + 1), area.height)
    }

    /// The tries left as a large figure, and the news under a large mark. `None` if they do not fit.
    fn render_large(
        &self,
        headline: &[Line],
        tallest: u16,
        area: Rect,
        buf: &mut Buffer,
    ) -> Option<()> {
        let (ui, word, width) = (self.ui, self.word, (area.width / 2).min(48));
        let mut texts = [self.tries(width), self.news(width)];
        texts[1].push(self.guessed(width));
        let text_height = texts.iter().map(Vec::len).max()? as u16;
        let spare = area.height.checked_sub(headline.len() as u16 + text_height)?;
        let room = Size::new(width, spare.min(tallest));
        let style = if word.tries_left() > 2 { ui.theme.gold } else { ui.theme.bad };
        let figure = Banner::fit(&word.tries_left().to_string(), style, room, ui)
            .filter(|_| width >= LEAST_COLUMN)?;

        let (font, height) = (figure.font, figure.size().height);
        let [top, body] =
            stack(area, [headline.len() as u16, height + text_height], 1 + area.height / 20);
        Paragraph::new(headline.to_vec()).centered().render(top, buf);
        let [left, right] = [0, width].map(|offset| Rect {
            x: centred(body, 2 * width, 1).x + offset,
            width,
            ..body
        });
        figure.render(rows(left, 0, height), buf);
        let place = rows(right, 0, height);
        match (word.status(), &self.news) {
            (Status::Won, _) | (Status::Playing, News::Good(_)) => {
                Drawing::new(Icon::Tick, &ui.theme).render(place, buf)
            }
            (Status::Lost, _) | (_, News::Bad(_)) => {
                Drawing::new(Icon::Miss, &ui.theme).render(place, buf)
            }
            _ => Banner { text: "?".into(), style: ui.theme.faint, font }.render(place, buf),
        }
        for (lines, column) in texts.into_iter().zip([left, right]) {
            Paragraph::new(lines).centered().render(rows(column, height, text_height), buf);
        }
        Some(())
    }

    /// No figure is taller than `tallest`, so that none outdoes the word.
    pub(super) fn render(&self, tallest: u16, mut area: Rect, buf: &mut Buffer) {
        let mut headline = self.headline(area.width);
        if let Some(name) = self.turn {
            let spare = area.height.saturating_sub(self.least_height(area.width));
            (area, headline) = (self.render_band(name, spare, area, buf), Vec::new());
        }
        if self.render_large(&headline, tallest, area, buf).is_some() {
            return;
        }
        let mut paragraphs = [&[headline], &self.paragraphs(area.width)[..]].concat();
        if paragraphs.iter().map(Vec::len).sum::<usize>() < area.height.into() {
            paragraphs[2].push(self.guessed(area.width));
        }
        let lines = spaced(paragraphs, area.height);
        let (height, text) = (lines.len() as u16, Paragraph::new(lines));
        let text = if self.turn.is_some() { text.centered() } else { text };
        text.render(rows(area, area.height.saturating_sub(height).div_ceil(2), height), buf);
    }
}
