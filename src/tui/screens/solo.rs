//! Solo Hangman.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::Status;
use crate::matches::{Kind, Setup, SoloMatch, Source};
use crate::session::Switch;
use crate::tui::canvas::{Canvas, is_roomy, justified};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Cue, Request, View};
use crate::tui::widgets::board::{Board, Foot};
use crate::tui::widgets::guess_pad::{self, GuessPad};
use crate::tui::widgets::scoreboard::{self, AllTime};
use crate::tui::widgets::text::{fit, named, paragraph};
use crate::words::{Pack, daily};
use crate::{game::text::clean, wording};

pub struct SoloScreen {
    pub game: SoloMatch,
    pub all_time: AllTime,
    pad: GuessPad,
}

impl SoloScreen {
    pub fn new(game: SoloMatch, all_time: AllTime) -> Self {
        Self { game, all_time, pad: GuessPad::default() }
    }

    fn title(&self) -> String {
        let setup = &self.game.setup;
        let source = match &setup.source {
            Source::AllPacks | Source::Word(_) => None,
            Source::Pack(name) => Pack::named(name).map(|pack| pack.title().to_owned()),
            Source::File(path) => path.file_stem().map(|name| clean(&name.to_string_lossy())),
            Source::Challenge(_) => Some("Challenge".to_owned()),
            Source::Daily(day) | Source::PastDaily(day) => Some(format!("Daily {day}")),
        };
        let parts = [Kind::Solo.title().to_owned()]
            .into_iter()
            .chain(setup.shifty.then(|| "Shifty".to_owned()));
        parts
            .chain(source)
            .chain(setup.difficulty.map(|level| level.to_string()))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// A finished daily word's summary.
    fn summary(&self) -> Option<[String; 3]> {
        let day = self.game.setup.source.day().filter(|_| self.game.word().is_over())?;
        Some(daily::summary(day, self.game.word(), self.all_time.daily_streak))
    }

    fn draw_record(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let name = Line::styled(fit(self.game.setup.player.as_str(), area.width), theme.players[0]);
        let mut lines = vec![Line::default(), name, Line::default()];
        if let Some(card) = &self.all_time.card {
            let record = card.record;
            let figures = [
                ("Won", Some(record.tally.wins)),
                ("Lost", Some(record.tally.losses)),
                ("Streak", Some(record.streak)),
                ("Best streak", Some(record.best_streak)),
                ("Daily streak", self.all_time.daily_streak),
            ];
            lines.extend(figures.into_iter().filter_map(|(label, figure)| {
                Some(justified(
                    label.into(),
                    Span::styled(figure?.to_string(), theme.strong),
                    area.width,
                ))
            }));
            // A short list may deal one of these again, so they wait until the word is over.
            let recent = if self.game.word().is_over() { &card.recent[..] } else { &[] };
            if !recent.is_empty() {
                lines.extend([Line::default(), Line::styled("Recent words", theme.title)]);
            }
            lines.extend(recent.iter().map(|game| {
                let word = fit(&game.summary, area.width - 2);
                Line::from(vec![scoreboard::mark(game.outcome, &theme), word.into()])
            }));
        } else {
            lines.extend(scoreboard::practice(area.width, &theme));
        }
        for (row, line) in (0..).zip(lines) {
            canvas.line(area, row, line);
        }
    }
}

impl View for SoloScreen {
    fn bindings(&self) -> Vec<Binding> {
        if !self.game.word().is_over() {
            return self.pad.bindings(self.game.word());
        }
        let next = if self.summary().is_some() { "share" } else { "next word" };
        vec![keys::enter(next), keys::REVIEW, keys::HELP, keys::MENU]
    }

    fn act(&mut self, action: Action, cue: &mut Cue) {
        if !self.game.word().is_over() {
            if self.pad.act(action, cue, |guess| self.game.guess(guess)).is_some() {
                cue.effect = guess_pad::effect(self.game.word());
            }
            return;
        }
        cue.request = match (action, self.summary()) {
            (Action::Confirm, Some(summary)) => Some(Request::Share {
                title: "Daily word",
                hint: "Paste this into a chat. It spoils nothing.",
                lines: summary.into(),
            }),
            (Action::Confirm, None) => Some(Request::Start(Setup::Solo(self.game.next_word()))),
            (Action::Review, _) => Some(Request::Review(Box::new(self.game.word().clone()))),
            (Action::Back, _) => Some(Request::Menu),
            _ => None,
        };
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (theme, word) = (canvas.theme, self.game.word());
        let (main, side) = canvas.panels(&self.title(), "Scoreboard");
        if let Some(side) = side {
            self.draw_record(canvas, side);
        }
        let headline = match word.status() {
            Status::Playing => {
                let prompt = named(&self.game.setup.player, ", guess the word", main.width);
                vec![Line::styled(prompt, theme.players[0])]
            }
            Status::Won => vec![Line::styled("You guessed it!", theme.good)],
            Status::Lost => paragraph(
                &format!("Oh no, the word was {}", word.secret().text()),
                main.width,
                theme.bad,
            ),
        };
        let message = match self.pad.message(word, &theme) {
            blank if blank.content.is_empty() && self.game.setup.shifty => {
                Span::styled(wording::SHIFTY, theme.title)
            }
            message => message,
        };
        let foot = match self.summary().filter(|_| is_roomy(main)) {
            Some(summary) => {
                Foot::Lines(summary.map(|line| Line::raw(fit(&line, main.width))).into())
            }
            None if word.is_over() => {
                Foot::Keyboard { alphabet: &self.game.alphabet, clickable: false }
            }
            None => self.pad.foot(&self.game.alphabet, main.width, &theme),
        };
        let blank = if canvas.settings.is_on(Switch::Ascii) { "_" } else { "•" };
        let counter = format!("Remaining tries: {}", word.tries_left());
        Board { word, blank, headline, counter, message, foot }.draw(canvas, main);
    }

    fn rules(&self) -> Vec<String> {
        let mut rules = super::help::rules_of(Kind::Solo);
        rules.extend(self.game.setup.shifty.then(|| wording::SHIFTY.to_owned()));
        rules
    }
}
