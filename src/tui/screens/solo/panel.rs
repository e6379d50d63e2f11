//! The scoreboard beside a solo word.

use ratatui::text::Span;

use super::SoloScreen;
use crate::game::score::LIVES;
use crate::matches::{Outcome, PlayedWord, Run};
use crate::tui::screens::sections;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Scoreboard, Section, mark};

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
            .row(Span::styled(self.game.setup.player.as_str(), ui.theme.accent), "");
        let mut scoreboard = match run {
            Some(run) => self.run_sections(player, run, height, ui),
            None => self.record_sections(player, height, ui),
        };
        scoreboard.sections.push(sections::tonight("Tonight", ui));
        scoreboard
    }

    fn record_sections<'a>(&self, player: Section<'a>, height: u16, ui: &'a Ui) -> Scoreboard<'a> {
        let Some(record) = ui.records.solo else {
            return Scoreboard { figure: None, sections: vec![player, sections::practice(ui)], ui };
        };
        let totals = player
            .row("Streak", record.streak.to_string())
            .row("Best streak", record.best_streak.to_string())
            .row("Won", record.tally.wins.to_string())
            .row("Lost", record.tally.losses.to_string());
        let daily =
            ui.records.daily.iter().flat_map(|daily| {
                [("Days in a row", daily.streak), ("Most days", daily.best_streak)]
            });
        let daily = daily.map(|(label, days)| [label.into(), days.to_string().into()]);
        let recent = ui.records.recent_words.iter().take((height / 6).into());
        let recent = recent.map(|game| {
            [format!("{} {}", mark(game.outcome == Outcome::Won), game.summary).into(), "".into()]
        });
        let others = [
            Section::titled("Daily word").rows(daily),
            Section::titled("Recent words").rows(recent),
        ];
        let figure = Some((record.streak.to_string(), "in a row"));
        Scoreboard { figure, sections: [totals].into_iter().chain(others).collect(), ui }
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
                format!("{} {}", mark(played.won), played.entry.word.text()).into(),
                points.unwrap_or_default().into(),
            ]
        };
        let latest = &run.played()[run.played().len().saturating_sub((height / 5).into())..];
        let so_far = Section::titled("So far").rows(latest.iter().map(word));
        let Some(lives) = run.lives() else {
            let (_, length) = run.progress();
            let totals = player
                .row("Solved", run.solved().to_string())
                .row("Missed", run.missed().count().to_string());
            let figure = Some((format!("{}/{length}", self.number(run)), "word"));
            return Scoreboard { figure, sections: vec![totals, so_far], ui };
        };
        let totals = player
            .row("Score", run.score().to_string())
            .rows(
                ui.records.score_to_beat().map(|best| ["To beat".into(), best.to_string().into()]),
            )
            .row("Word", self.number(run).to_string())
            .row("Lives", Span::styled(hearts(lives), ui.theme.bad));
        let sections = vec![totals, sections::high_scores((height / 10).into(), ui), so_far];
        Scoreboard { figure: Some((run.score().to_string(), "points")), sections, ui }
    }
}
