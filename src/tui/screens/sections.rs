//! The parts of the scoreboard panel that several screens show.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::game::{Name, Placing, Seat};
use crate::matches::{Night, Outcome, Seats, Series};
use crate::session::HighScore;
use crate::tui::layout::Scale;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Scoreboard, Section};
use crate::wording::{self, t};

/// A small window has no panel, so there the score stands beside the title.
pub fn match_title(title: String, [first, second]: [u32; 2], ui: &Ui) -> String {
    if ui.scale == Scale::Small { format!("{title} · {first} – {second}") } else { title }
}

/// The panel beside a duel or RPSLK: this match and its `history`, and one more table.
pub fn match_scoreboard<'a>(
    seats: &'a Seats,
    scores: [u32; 2],
    to_move: Option<Seat>,
    history: Vec<Section<'a>>,
    ui: &'a Ui,
) -> Scoreboard<'a> {
    let score = |seat| {
        let marker = if to_move == Some(seat) { "▸" } else { " " };
        let name = format!("{marker}{}", wording::player(seats.player(seat)));
        (Span::styled(name, ui.theme.seat(seat)), scores[seat.index()].to_string())
    };
    let mut sections = vec![Section::default().rows(Seat::BOTH.map(score))];
    sections.extend(history);
    sections.push(match (&ui.records.series, ui.records.head_to_head) {
        (Some(Series::Night(night)), _) => night_table(night, ui),
        (_, Some(tally)) => {
            let wins = Seat::BOTH.into_iter().zip([tally.wins, tally.losses]);
            let row =
                |(seat, wins)| (format!(" {}", wording::called(&seats[seat])), format!("{wins}"));
            Section::titled(t!("panel-head-to-head")).rows(wins.map(row))
        }
        (_, None) => practice(ui),
    });
    let figure = format!("{}-{}", scores[0], scores[1]);
    Scoreboard::new(sections, ui).figure(figure, t!("panel-this-match"))
}

/// A player's colour for the whole of a night, which fades once they have left.
pub fn colour_in(night: &Night, name: &Name, ui: &Ui) -> Style {
    let chair = night.chair(name).filter(|_| night.present().any(|player| player.name == *name));
    chair.map_or(ui.theme.muted, |chair| ui.theme.player(chair))
}

pub fn night_table<'a>(night: &Night, ui: &Ui) -> Section<'a> {
    let row = |Placing { place, player, won, .. }: Placing<&Name>| {
        let score = night.points(player).map_or(won.to_string(), |points| points.to_string());
        let name = format!("{place} {}", wording::called(player));
        (Span::styled(name, colour_in(night, player, ui)), score)
    };
    let title = match night.is_one_party() {
        true => t!("party-points"),
        false => t!("panel-night", played = night.played(), total = night.progress().1),
    };
    Section::titled(title).rows(night.table().into_iter().map(row))
}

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
    let (state, streak) = match daily.and_then(|daily| daily.days.last()?.1) {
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

pub fn practice<'a>(ui: &Ui) -> Section<'a> {
    Section::titled(t!("panel-practice"))
        .row(Span::styled(t!("panel-not-recorded"), ui.theme.muted), "")
}
