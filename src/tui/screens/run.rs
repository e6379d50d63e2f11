//! The end of a run: the high scores, or how a list went.

use ratatui::Frame;
use ratatui::layout::Constraint::{self, Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Row, TableState};

use super::rules;
use crate::matches::{Goal, PlayedWord, Run};
use crate::session::HighScore;
use crate::session::form::Activity;
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::centred;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{Confetti, Icon, Poster, mark, panel, table};
use crate::wording::{self, t};

pub struct RunScreen {
    run: Run,
    /// The row of the table that is kept in view, once an arrow has been pressed.
    selected: Option<usize>,
}

impl RunScreen {
    pub fn new(run: Run) -> Self {
        Self { run, selected: None }
    }

    fn offers_retry(&self) -> bool {
        self.run.goal() == Goal::WholeList && self.run.missed().next().is_some()
    }

    fn draw_high_scores(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, scores) = (&ui.theme, &ui.records.high_scores);
        let own = scores.iter().position(|score| score.is_current);
        let poster = match own {
            Some(0) => {
                Poster::new(ui).icon(Icon::Trophy).banner(t!("run-record-banner"), theme.gold)
            }
            _ => Poster::new(ui).icon(Icon::Star).banner(t!("run-over-banner"), theme.title),
        };
        let poster =
            poster.say(t!("run-over", result = wording::run_result(&self.run)), theme.strong);
        let row = |(place, score): (usize, &HighScore)| {
            let figures = [wording::high_score(score), score.words.to_string()]
                .map(|figure| Line::raw(format!("{figure:>6}")));
            let name = Line::raw(format!("{place:2} {}", wording::called(&score.name)));
            Row::new(
                [name]
                    .into_iter()
                    .chain(figures)
                    .chain([wording::day(score.finished).to_string().into()]),
            )
        };
        let date = Length(ui.scale.pick(0, 10, 10));
        let columns = [
            (t!("high-scores"), Fill(1)),
            (t!("panel-score"), Length(6)),
            (t!("panel-solved"), Length(6)),
            (t!("column-date"), date),
        ];
        let mut rows: Vec<_> = (1..).zip(scores).map(row).collect();
        rows.extend(rows.is_empty().then(|| Row::new([t!("run-no-scores")]).style(theme.muted)));
        self.draw_table(frame, area, poster, (&columns, rows), own, ui);
    }

    fn draw_summary(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let poster = match self.offers_retry() {
            true => Poster::new(ui).icon(Icon::Book).banner(t!("list-done-banner"), ui.theme.title),
            false => {
                Poster::new(ui).icon(Icon::Trophy).banner(t!("list-perfect-banner"), ui.theme.good)
            }
        };
        let poster = poster.say(wording::run_result(&self.run), ui.theme.strong);
        let row = |played: &PlayedWord| {
            let word = format!("{} {}", mark(played.won), played.entry.word.written());
            let word = Line::styled(word, if played.won { ui.theme.good } else { ui.theme.bad });
            Row::new([word, Line::raw(played.entry.clue.as_deref().unwrap_or_default().to_owned())])
        };
        // The words to learn come first.
        let mut played: Vec<_> = self.run.played().iter().collect();
        played.sort_by_key(|played| played.won);
        let rows = played.into_iter().map(row).collect();
        self.draw_table(
            frame,
            area,
            poster,
            (&[(t!("column-word"), Fill(1)), (t!("column-clue"), Fill(2))], rows),
            None,
            ui,
        );
    }

    fn draw_table<'a>(
        &self,
        frame: &mut Frame,
        area: Rect,
        poster: Poster,
        (columns, rows): (&[(String, Constraint)], Vec<Row<'a>>),
        marked: Option<usize>,
        ui: &Ui,
    ) {
        let count = rows.len().min(24) as u16 + 1;
        let height =
            if 2 * count <= area.height * 2 / 5 { 2 * count } else { count.min(area.height - 2) };
        let below = poster.render_above(height, area, frame.buffer_mut());
        let mut state = TableState::new().with_selected(self.selected.or(marked));
        let width = if self.run.goal() == Goal::HighScore { 60 } else { 100 };
        frame.render_stateful_widget(
            table(columns, rows, height, ui),
            centred(below, width, height),
            &mut state,
        );
    }
}

impl View for RunScreen {
    fn bindings(&self) -> Vec<Binding> {
        let enter = keys::enter(if self.offers_retry() {
            || t!("do-retry-the-missed")
        } else {
            || t!("do-play-again")
        });
        let scroll =
            (self.run.goal() == Goal::WholeList).then_some(keys::up_down(|| t!("do-scroll")));
        [enter].into_iter().chain(scroll).chain([keys::HELP, keys::MENU]).collect()
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::Back => Some(Command::Menu),
            Action::Confirm if self.offers_retry() => Some(Command::RetryMissed),
            Action::Confirm => Some(Command::start(self.run.again())),
            _ => {
                self.selected = Some(
                    self.selected.map_or(0, |row| keys::step(row, self.run.played().len(), action)),
                );
                None
            }
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let is_scored = self.run.goal() == Goal::HighScore;
        let inner =
            panel(frame, area, &if is_scored { t!("activity-run") } else { t!("list-end") }, ui);
        if is_scored {
            self.draw_high_scores(frame, inner, ui);
        } else {
            self.draw_summary(frame, inner, ui);
        }
        frame.render_widget(Confetti(ui), inner);
    }

    fn rules(&self) -> Vec<String> {
        match self.run.goal() {
            Goal::HighScore => [rules::of(Activity::Run), vec![rules::extra_help()]].concat(),
            Goal::WholeList => rules::of(Activity::Solo),
        }
    }
}
