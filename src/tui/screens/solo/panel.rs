//! The scoreboard beside a solo word.

use ratatui::text::Span;

use super::SoloScreen;
use crate::game::score::LIVES;
use crate::matches::{Outcome, PlayedWord, Run};
use crate::tui::screens::sections;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Scoreboard, Section, mark};
use crate::wording::{self, t};

pub fn hearts(lives: usize) -> String {
    Vec::from_iter((0..LIVES).map(|life| if life < lives { "♥" } else { "·" })).join(" ")
}

impl SoloScreen {
    pub(super) fn scoreboard<'a>(
        &'a self,
        run: Option<&'a Run>,
        height: u16,
        ui: &'a Ui,
    ) -> Scoreboard<'a> {
        let player = Section::default()
            .row(Span::styled(wording::player(self.game.choices.who.first()), ui.theme.accent), "");
        match run {
            Some(run) => self.run_sections(player, run, height, ui),
            None => self.record_sections(player, height, ui),
        }
    }

    fn record_sections<'a>(&self, player: Section<'a>, height: u16, ui: &'a Ui) -> Scoreboard<'a> {
        let Some(record) = ui.records.solo else {
            return Scoreboard { figure: None, sections: vec![player, sections::practice(ui)], ui };
        };
        let totals = player
            .row(t!("panel-streak"), record.streak.to_string())
            .row(t!("panel-best-streak"), record.best_streak.to_string())
            .row(t!("panel-won"), record.tally.wins.to_string())
            .row(t!("panel-lost"), record.tally.losses.to_string());
        let daily = ui.records.daily.iter().flat_map(|daily| {
            [(t!("panel-days-in-a-row"), daily.streak), (t!("panel-most-days"), daily.best_streak)]
        });
        let daily = daily.map(|(label, days)| [label.into(), days.to_string().into()]);
        let recent = ui.records.recent_words.iter().take((height / 2).into());
        let recent = recent.map(|game| {
            [
                format!("{} {}", mark(game.outcome == Outcome::Won), wording::summary(game)).into(),
                "".into(),
            ]
        });
        let sections =
            vec![totals.rows(daily), Section::titled(t!("panel-recent-words")).rows(recent)];
        let figure = Some((record.streak.to_string(), t!("figure-in-a-row")));
        Scoreboard { figure, sections, ui }
    }

    fn run_sections<'a>(
        &self,
        player: Section<'a>,
        run: &'a Run,
        height: u16,
        ui: &'a Ui,
    ) -> Scoreboard<'a> {
        let word = |played: &PlayedWord| {
            let points = run.lives().map(|_| played.points.total().to_string());
            [
                format!("{} {}", mark(played.won), played.entry.word.written()).into(),
                points.unwrap_or_default().into(),
            ]
        };
        let latest = &run.played()[run.played().len().saturating_sub((height / 2).into())..];
        let so_far = Section::titled(t!("panel-so-far")).rows(latest.iter().map(word));
        let Some(lives) = run.lives() else {
            let (_, length) = run.progress();
            let totals = player
                .row(t!("panel-solved"), run.solved().to_string())
                .row(t!("panel-missed"), run.missed().count().to_string());
            let figure = Some((format!("{}/{length}", self.number(run)), t!("figure-word")));
            return Scoreboard { figure, sections: vec![totals, so_far], ui };
        };
        let totals = player
            .row(t!("panel-score"), run.score().to_string())
            .rows(
                ui.records
                    .score_to_beat()
                    .map(|best| [t!("panel-to-beat").into(), best.to_string().into()]),
            )
            .row(t!("panel-word"), self.number(run).to_string())
            .row(t!("panel-lives"), Span::styled(hearts(lives), ui.theme.bad));
        let sections = vec![totals, so_far];
        Scoreboard {
            figure: Some((run.score().to_string(), t!("figure-points", count = run.score()))),
            sections,
            ui,
        }
    }
}
