//! Solo Hangman: one word, by itself or in a run, and the record beside it.

use super::word::{WordView, outcome};
use super::{moves, versus};
use crate::game::{Goal, Hangman, Solo, Status, text::clean};
use crate::lists::ALL_GROUPS;
use crate::play::{Kind, Outcome, Play, Source};
use crate::session::Session;
use crate::tui::screens::prelude::*;

pub struct SoloScreen(Box<WordView>);

impl SoloScreen {
    pub fn new(game: &Game) -> Self {
        Self(WordView::new(&game.play).into())
    }

    pub fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let Some(play) = cx.session.game().map(|game| &game.play) else { return Vec::new() };
        let next = match play.setup().words.source.is_shared() {
            _ if !self.0.is_over() || play.setup().is_series() => return self.0.bindings(play),
            true => keys::enter(|| t!("do-share")),
            false => keys::enter(|| t!("do-next-word")),
        };
        vec![next, keys::REVIEW, keys::HELP, keys::MENU]
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        let setup = cx.session.game().map(|game| game.play.setup());
        let has_a_sequel = setup.is_some_and(|it| it.is_series() || it.words.source.is_shared());
        match action {
            Action::Confirm if self.0.is_over() && !has_a_sequel => {
                moves::start(Session::play_again, cx)
            }
            _ => self.0.update(action, cx),
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, Some(game)) = (&ui.theme, ui.session.game()) else { return };
        let Some(solo) = game.play.solo() else { return };
        let titles = [title(&game.play, solo, ui), t!("scoreboard")];
        let (main, side) = panel_with_side(frame, area, titles, ui);
        if let Some(side) = side {
            let name = Span::styled(wording::player(game, 0), theme.player(0));
            let (player, most) = (Section::default().row(name, ""), (side.height / 2).into());
            let scoreboard = match solo.goal() {
                Goal::OneWord => record_panel(player, most, ui),
                _ => run_panel(player, solo, most, ui),
            };
            frame.render_widget(scoreboard, side);
        }
        self.0.draw(frame, main, game, ui, |status| {
            let word = status.word;
            let (headline, style) = match (word.status(), self.0.category.map(wording::pack_title))
            {
                (Status::Won, _) => (t!("solo-won"), theme.good),
                (Status::Lost, _) => (t!("solo-lost", word = word.secret().written()), theme.bad),
                (_, Some(category)) => (t!("board-category", category = category), theme.title),
                (_, None) => {
                    (t!("solo-guess", name = wording::called(&game.names[0])), theme.title)
                }
            };
            status.headline = Span::styled(headline, style);
            match (word.status(), solo.last_points()) {
                (Status::Won, Some(won)) => status.news = News::Notice(wording::points_won(won)),
                _ if word.turns().is_empty() && game.play.setup().is_shifty() => {
                    status.news = News::Notice(t!("shifty"));
                }
                _ => {}
            }
        });
    }
}

fn title(play: &Play, solo: &Solo, ui: &Ui) -> String {
    let (words, (number, total)) = (&play.setup().words, solo.progress());
    let group = words.layout.group.as_deref().filter(|&name| name != ALL_GROUPS);
    let game = group.map_or_else(|| wording::game_title(Kind::Solo), clean);
    let detail = match (solo.lives(), &words.source) {
        (Some(lives), _) if ui.scale == Scale::Small => {
            return format!("{} · {}", wording::points(solo.score()), hearts(lives));
        }
        (Some(_), _) => t!("activity-run"),
        _ if play.setup().is_series() => t!("solo-word-of", number = number, total = total),
        (_, Source::Daily(day)) => t!("solo-daily", date = day.to_string()),
        (_, Source::Challenge) => t!("challenge-banner"),
        _ => return game,
    };
    format!("{game} · {detail}")
}

/// `most` is how many words it may list.
fn record_panel<'a>(player: Section<'a>, most: usize, ui: &'a Ui) -> Scoreboard<'a> {
    let Some(record) = ui.records.solo else {
        return Scoreboard::new(vec![player, versus::practice(ui)], ui);
    };
    let mut totals = player
        .row(t!("panel-streak"), record.streak.to_string())
        .row(t!("panel-best-streak"), record.best_streak.to_string())
        .row(t!("panel-won"), record.tally.wins.to_string())
        .row(t!("panel-lost"), record.tally.losses.to_string());
    if let Some(daily) = &ui.records.daily {
        totals = totals
            .row(t!("panel-days-in-a-row"), daily.streak.to_string())
            .row(t!("panel-most-days"), daily.best_streak.to_string());
    }
    let recent = ui.records.recent_words.iter().take(most);
    let recent = recent.map(|it| (marked(it.outcome == Outcome::Won, wording::summary(it)), ""));
    let sections = vec![totals, Section::titled(t!("panel-recent-words")).rows(recent)];
    Scoreboard::new(sections, ui).figure(record.streak, t!("figure-in-a-row"))
}

fn run_panel<'a>(player: Section<'a>, run: &Solo, most: usize, ui: &'a Ui) -> Scoreboard<'a> {
    let row = |(word, points): (&Hangman, u32)| {
        (outcome(word), if run.lives().is_some() { points.to_string() } else { String::new() })
    };
    let latest = run.finished().rev().take(most).rev();
    let (so_far, (number, length)) =
        (Section::titled(t!("panel-so-far")).rows(latest.map(row)), run.progress());
    let Some(lives) = run.lives() else {
        let totals = player
            .row(t!("panel-solved"), run.solved().to_string())
            .row(t!("panel-missed"), run.missed().count().to_string());
        let figure = format!("{number}/{length}");
        return Scoreboard::new(vec![totals, so_far], ui).figure(figure, t!("figure-word"));
    };
    let totals = player
        .row(t!("panel-score"), run.score().to_string())
        .rows(ui.records.score_to_beat().map(|best| (t!("panel-to-beat"), best.to_string())))
        .row(t!("panel-word"), number.to_string())
        .row(t!("panel-lives"), Span::styled(hearts(lives), ui.theme.bad));
    let caption = t!("figure-points", count = run.score());
    Scoreboard::new(vec![totals, so_far], ui).figure(run.score(), caption)
}

fn hearts(lives: usize) -> String {
    Vec::from_iter((0..Solo::LIVES).map(|life| if life < lives { "♥" } else { "·" })).join(" ")
}
