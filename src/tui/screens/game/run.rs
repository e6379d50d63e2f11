//! The end of a run: the high scores, or how a list went.

use super::moves;
use super::word::outcome;
use crate::game::{Hangman, Solo, Status};
use crate::session::{HighScore, Session};
use crate::tui::screens::prelude::*;

#[derive(Default)]
pub struct RunScreen {
    /// The row of the table that is kept in view, once an arrow has been pressed.
    selected: Option<usize>,
}

/// A poster, and the columns and rows of the table under it.
type Page<'a> = (Poster<'a>, Vec<(String, Constraint)>, Vec<Row<'a>>);

fn offers_retry(run: &Solo) -> bool {
    run.lives().is_none() && run.missed().next().is_some()
}

impl RunScreen {
    pub fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let run = cx.session.game().and_then(|game| game.play.solo());
        let mut bindings = match run.is_some_and(offers_retry) {
            true => vec![keys::enter(|| t!("do-retry-the-missed"))],
            false => vec![keys::enter(|| t!("do-play-again"))],
        };
        bindings.extend(run.and_then(Solo::lives).is_none().then_some(keys::SCROLL));
        [bindings, vec![keys::HELP, keys::MENU]].concat()
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, cx.session.game().and_then(|game| game.play.solo())) {
            (Action::Back, _) | (_, None) => Nav::Go(Place::Menu),
            (Action::Confirm, Some(run)) if offers_retry(run) => {
                moves::start(Session::retry_missed, cx)
            }
            (Action::Confirm, _) => moves::start(Session::play_again, cx),
            (_, Some(run)) => {
                let step = |row| action.step(row, run.finished().len());
                self.selected = Some(self.selected.map_or(0, step));
                Nav::Stay
            }
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let Some(run) = ui.session.game().and_then(|game| game.play.solo()) else { return };
        let own_place = ui.records.high_scores.iter().position(|score| score.is_current);
        let (title, (poster, columns, rows), selected, width) = match run.lives() {
            Some(_) => (t!("activity-run"), high_scores(run, own_place, ui), own_place, 60),
            None => (t!("list-end"), list_results(run, ui), self.selected, 100),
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
}

fn high_scores<'a>(run: &Solo, own_place: Option<usize>, ui: &'a Ui) -> Page<'a> {
    let poster = match own_place {
        Some(0) => {
            Poster::new(ui).icon(Icon::Trophy).banner(t!("run-record-banner"), ui.theme.gold)
        }
        _ => Poster::titled(Icon::Star, t!("run-over-banner"), ui),
    };
    let columns = vec![
        (t!("high-scores"), Fill(1)),
        (t!("panel-score"), Length(6)),
        (t!("panel-solved"), Length(6)),
        (t!("column-date"), Length(ui.scale.pick(0, 10, 10))),
    ];
    let row = |(place, score): (usize, &HighScore)| {
        Row::new([
            format!("{place:2} {}", wording::called(&score.name)),
            format!("{:>6}", wording::high_score(score)),
            format!("{:>6}", score.words),
            wording::day(score.finished).to_string(),
        ])
    };
    let mut rows: Vec<_> = (1..).zip(&ui.records.high_scores).map(row).collect();
    rows.extend(rows.is_empty().then(|| Row::new([t!("run-no-scores")]).style(ui.theme.muted)));
    (poster.say(t!("run-over", result = wording::run_result(run)), ui.theme.strong), columns, rows)
}

fn list_results<'a>(run: &'a Solo, ui: &'a Ui) -> Page<'a> {
    let poster = match offers_retry(run) {
        true => Poster::titled(Icon::Book, t!("list-done-banner"), ui),
        false => {
            Poster::new(ui).icon(Icon::Trophy).banner(t!("list-perfect-banner"), ui.theme.good)
        }
    };
    let columns = vec![(t!("column-word"), Fill(1)), (t!("column-clue"), Fill(2))];
    let row = |word: &'a Hangman| {
        let style = if word.status() == Status::Won { ui.theme.good } else { ui.theme.bad };
        Row::new([Line::styled(outcome(word), style), word.clue().unwrap_or_default().into()])
    };
    // The words to learn come first.
    let solved = run.finished().map(|(word, _)| word).filter(|word| word.status() == Status::Won);
    let rows = run.missed().chain(solved).map(row).collect();
    (poster.say(wording::run_result(run), ui.theme.strong), columns, rows)
}
