//! The scores that stand beside the menu, the scoreboard and a game alike.

use crate::play::Outcome;
use crate::session::HighScore;
use crate::tui::screens::prelude::*;

/// The matches won in this sitting, with a star for whoever leads.
pub fn tonight<'a>(ui: &'a Ui) -> Section<'a> {
    let (theme, scores) = (&ui.theme, &ui.records.tonight);
    if scores.is_empty() {
        return Section::default().row(Span::styled(t!("panel-no-matches"), theme.muted), "");
    }
    Section::default().rows(scores.iter().take(ui.scale.pick(6, 6, 12)).map(|score| {
        let (mark, style) = if score.leads { ("★", theme.strong) } else { (" ", theme.base) };
        let name = format!("{mark} {}", wording::called(&score.name));
        (Span::styled(name, style), score.wins.to_string())
    }))
}

/// What there is to come back for: today's word, the streak and the high score.
pub fn today<'a>(ui: &Ui) -> Section<'a> {
    let (theme, daily) = (&ui.theme, ui.records.daily.as_ref());
    let (state, streak) = match daily.and_then(|daily| daily.todays()) {
        None => (Span::styled(t!("today-open"), theme.accent), t!("today-at-stake")),
        Some(Outcome::Won) => {
            (Span::styled(t!("today-solved"), theme.good), t!("panel-days-in-a-row"))
        }
        Some(_) => (Span::styled(t!("today-missed"), theme.bad), t!("panel-days-in-a-row")),
    };
    let figures = [
        (streak, daily.map(|daily| daily.streak)),
        (t!("today-to-beat"), ui.records.score_to_beat()),
    ];
    let figures = figures.into_iter().filter_map(|(label, figure)| {
        Some((label, figure.filter(|&figure| figure > 0)?.to_string()))
    });
    Section::default().row(t!("activity-daily"), state).rows(figures)
}

/// The best runs so far.
pub fn high_scores<'a>(ui: &'a Ui) -> Section<'a> {
    let row = |(place, score): (usize, &HighScore)| {
        let style = if score.is_current { ui.theme.accent } else { ui.theme.base };
        let name = format!("{place} {}", wording::called(&score.name));
        (Span::styled(name, style), wording::high_score(score))
    };
    Section::titled(t!("high-scores")).rows((1..).zip(&ui.records.high_scores).map(row))
}
