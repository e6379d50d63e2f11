//! The end of a run: the high scores, or how a list went.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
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
use crate::tui::text::marked;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{Confetti, Icon, Poster, panel, table};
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

    /// Returns the poster over the table, and the table's rows.
    fn high_scores<'a>(&self, ui: &'a Ui) -> (Poster<'a>, Vec<Row<'a>>) {
        let (theme, scores) = (&ui.theme, &ui.records.high_scores);
        let poster = match own_place(ui) {
            Some(0) => {
                Poster::new(ui).icon(Icon::Trophy).banner(t!("run-record-banner"), theme.gold)
            }
            _ => Poster::titled(Icon::Star, t!("run-over-banner"), ui),
        };
        let poster =
            poster.say(t!("run-over", result = wording::run_result(&self.run)), theme.strong);
        let row = |(place, score): (usize, &HighScore)| {
            Row::new([
                format!("{place:2} {}", wording::called(&score.name)),
                format!("{:>6}", wording::high_score(score)),
                format!("{:>6}", score.words),
                wording::day(score.finished).to_string(),
            ])
        };
        let mut rows: Vec<_> = (1..).zip(scores).map(row).collect();
        rows.extend(rows.is_empty().then(|| Row::new([t!("run-no-scores")]).style(theme.muted)));
        (poster, rows)
    }

    /// As `high_scores`, for a list.
    fn summary<'a>(&self, ui: &'a Ui) -> (Poster<'a>, Vec<Row<'a>>) {
        let poster = match self.offers_retry() {
            true => Poster::titled(Icon::Book, t!("list-done-banner"), ui),
            false => {
                Poster::new(ui).icon(Icon::Trophy).banner(t!("list-perfect-banner"), ui.theme.good)
            }
        };
        let poster = poster.say(wording::run_result(&self.run), ui.theme.strong);
        let row = |played: &PlayedWord| {
            let word = marked(played.won, played.entry.word.written());
            let word = Line::styled(word, if played.won { ui.theme.good } else { ui.theme.bad });
            Row::new([word, Line::raw(played.entry.clue.as_deref().unwrap_or_default().to_owned())])
        };
        // The words to learn come first.
        let mut played: Vec<_> = self.run.played().iter().collect();
        played.sort_by_key(|played| played.won);
        (poster, played.into_iter().map(row).collect())
    }
}

/// Where the run that has just ended stands among the high scores.
fn own_place(ui: &Ui) -> Option<usize> {
    ui.records.high_scores.iter().position(|score| score.is_current)
}

impl View for RunScreen {
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match self.offers_retry() {
            true => vec![keys::enter(|| t!("do-retry-the-missed"))],
            false => vec![keys::enter(|| t!("do-play-again"))],
        };
        bindings.extend((self.run.goal() == Goal::WholeList).then_some(keys::SCROLL));
        [bindings, vec![keys::HELP, keys::MENU]].concat()
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::Back => Some(Command::Menu),
            Action::Confirm if self.offers_retry() => Some(Command::RetryMissed),
            Action::Confirm => Some(Command::start(self.run.again())),
            _ => {
                let step = |row| keys::step(row, self.run.played().len(), action);
                self.selected = Some(self.selected.map_or(0, step));
                None
            }
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (title, (poster, rows), selected, width) = match self.run.goal() {
            Goal::HighScore => (t!("activity-run"), self.high_scores(ui), own_place(ui), 60),
            Goal::WholeList => (t!("list-end"), self.summary(ui), self.selected, 100),
        };
        let columns = match self.run.goal() {
            Goal::HighScore => vec![
                (t!("high-scores"), Fill(1)),
                (t!("panel-score"), Length(6)),
                (t!("panel-solved"), Length(6)),
                (t!("column-date"), Length(ui.scale.pick(0, 10, 10))),
            ],
            Goal::WholeList => vec![(t!("column-word"), Fill(1)), (t!("column-clue"), Fill(2))],
        };
        let area = panel(frame, area, &title, ui);
        let count = rows.len().min(24) as u16 + 1;
        let height =
            if 2 * count <= area.height * 2 / 5 { 2 * count } else { count.min(area.height - 2) };
        let place = centred(poster.render_above(height, area, frame.buffer_mut()), width, height);
        let mut state = TableState::new().with_selected(selected);
        frame.render_stateful_widget(table(&columns, rows, height, ui), place, &mut state);
        frame.render_widget(Confetti(ui), area);
    }

    fn rules(&self) -> Vec<String> {
        match self.run.goal() {
            Goal::HighScore => [rules::of(Activity::Run), vec![rules::extra_help()]].concat(),
            Goal::WholeList => rules::of(Activity::Solo),
        }
    }
}
