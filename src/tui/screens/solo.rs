//! Solo Hangman: one word, by itself or in a run, and the record beside it.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::give_up::{Ends, Stakes};
use super::guess_pad::{self, GuessPad};
use super::{rules, sections};
use crate::game::score::LIVES;
use crate::game::{Status, text::clean};
use crate::matches::{Goal, Kind, MatchView, Outcome, PlayedWord, Run, Series, SoloMatch, Source};
use crate::session::form::Activity;
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::Scale;
use crate::tui::text::marked;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{HangmanBoard, News, Scoreboard, Section, StatusPane, panel_with_side};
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
                    return format!("{} · {}", wording::points(run.score()), hearts(lives));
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

    fn player(&self, ui: &Ui) -> Section<'static> {
        let name = wording::player(self.game.choices.who.first());
        Section::default().row(Span::styled(name, ui.theme.accent), "")
    }

    fn record_panel<'a>(&self, height: u16, ui: &'a Ui) -> Scoreboard<'a> {
        let player = self.player(ui);
        let Some(record) = ui.records.solo else {
            return Scoreboard::new(vec![player, sections::practice(ui)], ui);
        };
        let totals = player
            .row(t!("panel-streak"), record.streak.to_string())
            .row(t!("panel-best-streak"), record.best_streak.to_string())
            .row(t!("panel-won"), record.tally.wins.to_string())
            .row(t!("panel-lost"), record.tally.losses.to_string());
        let daily = ui.records.daily.iter().flat_map(|daily| {
            [(t!("panel-days-in-a-row"), daily.streak), (t!("panel-most-days"), daily.best_streak)]
        });
        let daily = daily.map(|(label, days)| (label, days.to_string()));
        let recent = ui.records.recent_words.iter().take((height / 2).into());
        let recent =
            recent.map(|game| (marked(game.outcome == Outcome::Won, wording::summary(game)), ""));
        let sections =
            vec![totals.rows(daily), Section::titled(t!("panel-recent-words")).rows(recent)];
        Scoreboard::new(sections, ui).figure(record.streak, t!("figure-in-a-row"))
    }

    fn run_panel<'a>(&self, run: &Run, height: u16, ui: &'a Ui) -> Scoreboard<'a> {
        let player = self.player(ui);
        let word = |played: &PlayedWord| {
            let points = run.lives().map(|_| played.points.total().to_string());
            (marked(played.won, played.entry.word.written()), points.unwrap_or_default())
        };
        let latest = &run.played()[run.played().len().saturating_sub((height / 2).into())..];
        let so_far = Section::titled(t!("panel-so-far")).rows(latest.iter().map(word));
        let Some(lives) = run.lives() else {
            let (_, length) = run.progress();
            let totals = player
                .row(t!("panel-solved"), run.solved().to_string())
                .row(t!("panel-missed"), run.missed().count().to_string());
            let figure = format!("{}/{length}", self.number(run));
            return Scoreboard::new(vec![totals, so_far], ui).figure(figure, t!("figure-word"));
        };
        let totals = player
            .row(t!("panel-score"), run.score().to_string())
            .rows(ui.records.score_to_beat().map(|best| (t!("panel-to-beat"), best.to_string())))
            .row(t!("panel-word"), self.number(run).to_string())
            .row(t!("panel-lives"), Span::styled(hearts(lives), ui.theme.bad));
        let caption = t!("figure-points", count = run.score());
        Scoreboard::new(vec![totals, so_far], ui).figure(run.score(), caption)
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
                Stakes { has_word: true, seats: None, series: self.goal.map(|_| Ends::Run) }.offer()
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
            let scoreboard = match run {
                Some(run) => self.run_panel(run, side.height, ui),
                None => self.record_panel(side.height, ui),
            };
            frame.render_widget(scoreboard, side);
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
            name_on_band: None,
            counters: vec![t!("solo-tries", count = word.tries_left())],
            news: self.news(run),
            clue: guess_pad::clue(word),
            ui,
        };
        let (alphabet, whole_word) = (&self.game.keys, self.pad.whole_word.as_ref());
        let has_balloons = word.rules().is_gentle();
        frame.render_widget(HangmanBoard { status, has_balloons, alphabet, whole_word }, main);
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

fn hearts(lives: usize) -> String {
    Vec::from_iter((0..LIVES).map(|life| if life < lives { "♥" } else { "·" })).join(" ")
}
