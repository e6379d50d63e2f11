//! Solo Hangman: one word, by itself or in a run.

mod panel;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::give_up::Stakes;
use super::guess_pad::{self, GuessPad};
use super::rules;
use crate::game::{Status, text::clean};
use crate::matches::{Goal, Kind, MatchView, Run, Series, SoloMatch, Source};
use crate::session::form::Activity;
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::Scale;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{HangmanBoard, News, StatusPane, panel_with_side};
use crate::wording::{self, t};

pub struct SoloScreen {
    pub game: SoloMatch,
    /// What the run that this word belongs to is for.
    goal: Option<Goal>,
    /// Looked up once, and not for every frame.
    category: Option<String>,
    pad: GuessPad,
}

impl SoloScreen {
    pub fn new(game: SoloMatch, goal: Option<Goal>) -> Self {
        let category = game.category().map(wording::category);
        Self { category, game, goal, pad: GuessPad::default() }
    }

    /// The word's number in its run, which has already moved on if the word is over.
    fn number(&self, run: &Run) -> usize {
        run.played().len() + usize::from(!self.game.word().is_over())
    }

    fn title(&self, run: Option<&Run>, ui: &Ui) -> String {
        // A group that was typed as a number says nothing.
        let group = self.game.choices.words.layout.group.as_deref();
        let group = group.filter(|name| name.contains(char::is_alphabetic));
        let game = group.map_or_else(|| wording::game_title(Kind::Solo), clean);
        let detail = match (run, self.game.source()) {
            (Some(run), _) => match run.lives() {
                Some(lives) if ui.scale == Scale::Small => {
                    return format!("{} · {}", wording::points(run.score()), panel::hearts(lives));
                }
                Some(_) => t!("activity-run"),
                None => t!("solo-word-of", number = self.number(run), total = run.progress().1),
            },
            (_, Source::Daily(day) | Source::PastDaily(day)) => {
                t!("solo-daily", date = day.to_string())
            }
            (_, Source::Challenge(_)) => t!("challenge-banner"),
            _ => return game,
        };
        format!("{game} · {detail}")
    }

    fn news(&self, run: Option<&Run>) -> News {
        let word = self.game.word();
        let scored =
            run.filter(|_| self.goal == Some(Goal::HighScore)).and_then(|run| run.played().last());
        match (word.status(), scored) {
            (Status::Won, Some(played)) => News::Notice(wording::points_won(played.points)),
            (Status::Playing, _) if word.turns().is_empty() && self.game.options.shifty => {
                News::Notice(t!("shifty"))
            }
            _ => self.pad.news(word),
        }
    }
}

impl View for SoloScreen {
    fn bindings(&self) -> Vec<Binding> {
        let next = match (self.goal, self.game.source().day()) {
            _ if !self.game.word().is_over() => return self.pad.bindings(self.game.word()),
            (Some(_), _) => || t!("do-go-on"),
            (None, Some(_)) => || t!("do-share"),
            (None, None) => || t!("do-next-word"),
        };
        vec![keys::enter(next), keys::REVIEW, keys::HELP, keys::MENU]
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        Some(match action {
            Action::Back => Command::Menu,
            Action::GoOn => return None,
            Action::OfferToGiveUp => {
                Stakes { has_word: true, seats: None, end_series: self.goal.map(|_| t!("end-run")) }
                    .offer()
            }
            _ if !self.game.word().is_over() => {
                let guess = self.pad.update(action, self.game.word())?;
                self.pad.or_object(self.game.guess(guess))?;
                Command::save_then(guess_pad::animation(self.game.word()))?
            }
            Action::Review => Command::Review(Box::new(self.game.word().clone())),
            Action::Confirm if self.goal.is_some() => Command::ShowSeries,
            Action::Confirm if self.game.source().day().is_some() => Command::ShareDaily,
            Action::Confirm => Command::start(self.game.next_word()),
            _ => return None,
        })
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, word) = (&ui.theme, self.game.word());
        let run = if let Some(Series::Run(run)) = &ui.records.series { Some(run) } else { None };
        let (main, side) =
            panel_with_side(frame, area, [self.title(run, ui), t!("scoreboard")], ui);
        if let Some(side) = side {
            frame.render_widget(self.scoreboard(run, side.height, ui), side);
        }
        let (headline, style) = match (word.status(), self.category.as_deref()) {
            (Status::Playing, Some(category)) => {
                (t!("board-category", category = category), theme.title)
            }
            (Status::Playing, None) => {
                (t!("solo-guess", name = wording::called(self.game.player())), theme.title)
            }
            (Status::Won, _) => (t!("solo-won"), theme.good),
            (Status::Lost, _) => (t!("solo-lost", word = word.secret().written()), theme.bad),
        };
        let status = StatusPane {
            word,
            headline: Span::styled(headline, style),
            turn: None,
            counter: t!("solo-tries", count = word.tries_left()),
            news: self.news(run),
            ui,
        };
        let board = HangmanBoard {
            status,
            alphabet: &self.game.keys,
            whole_word: self.pad.whole_word.as_ref(),
        };
        frame.render_widget(board, main);
    }

    fn rules(&self) -> Vec<String> {
        let activity =
            if self.goal == Some(Goal::HighScore) { Activity::Run } else { Activity::Solo };
        let mut rules = rules::hangman(activity, Some(self.game.word().rules()));
        rules.extend(self.game.choices.who.first().is_helped.then(rules::extra_help));
        rules.extend(self.game.options.shifty.then(|| t!("shifty")));
        rules
    }

    fn game(&self) -> Option<MatchView<'_>> {
        Some(MatchView::Solo(&self.game))
    }
}
