//! What several screens show alike: parts of the scoreboard panel, a prompt, the hand-over and a
//! victory.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Widget};

use crate::game::{Name, Placing, Seat};
use crate::matches::{Night, Outcome, Player, Seats, Series};
use crate::session::HighScore;
use crate::tui::layout::{centred, rows};
use crate::tui::text::wrap;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Icon, Poster, Scoreboard, Section};
use crate::wording::{self, t};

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
        [
            Span::styled(
                format!("{marker}{}", wording::player(seats.player(seat))),
                ui.theme.seat(seat),
            ),
            scores[seat.index()].to_string().into(),
        ]
    };
    let mut sections = vec![Section::default().rows(Seat::BOTH.map(score))];
    sections.extend(history);
    sections.push(match (&ui.records.series, ui.records.head_to_head) {
        (Some(Series::Night(night)), _) => night_table(night, ui),
        (_, Some(tally)) => {
            let wins = |seat: Seat| {
                [
                    format!(" {}", wording::called(&seats[seat])).into(),
                    [tally.wins, tally.losses][seat.index()].to_string().into(),
                ]
            };
            Section::titled(t!("panel-head-to-head")).rows(Seat::BOTH.map(wins))
        }
        (_, None) => practice(ui),
    });
    Scoreboard {
        figure: Some((format!("{}-{}", scores[0], scores[1]), t!("panel-this-match"))),
        sections,
        ui,
    }
}

/// A player's colour for the whole of a night, which fades once they have left.
pub fn colour_in(night: &Night, name: &Name, ui: &Ui) -> Style {
    let chair = night.chair(name).filter(|_| night.present().any(|player| player.name == *name));
    chair.map_or(ui.theme.muted, |chair| ui.theme.player(chair))
}

pub fn night_table<'a>(night: &Night, ui: &Ui) -> Section<'a> {
    let row = |Placing { place, player, won, .. }: Placing<&Name>| {
        let score = night.points(player).map_or(won.to_string(), |points| points.to_string());
        [
            Span::styled(
                format!("{place} {}", wording::called(player)),
                colour_in(night, player, ui),
            ),
            score.into(),
        ]
    };
    if night.is_one_party() {
        return Section::titled(t!("party-points")).rows(night.table().into_iter().map(row));
    }
    let (played, (_, length)) = (night.played(), night.progress());
    Section::titled(t!("panel-night", played = played, total = length))
        .rows(night.table().into_iter().map(row))
}

/// The matches won in this sitting, with a star for whoever leads.
pub fn tonight<'a>(ui: &'a Ui) -> Section<'a> {
    let (theme, scores) = (&ui.theme, &ui.records.tonight);
    if scores.is_empty() {
        return Section::default().row(Span::styled(t!("panel-no-matches"), theme.muted), "");
    }
    Section::default().rows(scores.iter().take(ui.scale.pick(6, 6, 12)).map(|score| {
        let (mark, style) = if score.leads { ("★", theme.strong) } else { (" ", theme.base) };
        [
            Span::styled(format!("{mark} {}", wording::called(&score.name)), style),
            score.wins.to_string().into(),
        ]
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
        Some([label.into(), figure.filter(|&figure| figure > 0)?.to_string().into()])
    });
    Section::default().row(t!("activity-daily"), state).rows(figures)
}

/// The best runs so far.
pub fn high_scores<'a>(ui: &'a Ui) -> Section<'a> {
    let row = |(place, score): (usize, &HighScore)| {
        let style = if score.is_current { ui.theme.accent } else { ui.theme.base };
        [
            Span::styled(format!("{place} {}", wording::called(&score.name)), style),
            wording::high_score(score).into(),
        ]
    };
    Section::titled(t!("high-scores")).rows((1..).zip(&ui.records.high_scores).map(row))
}

pub fn practice<'a>(ui: &Ui) -> Section<'a> {
    Section::titled(t!("panel-practice"))
        .row(Span::styled(t!("panel-not-recorded"), ui.theme.muted), "")
}

/// A poster that asks for something, the field for the answer, and a remark under that.
pub fn prompt(frame: &mut Frame, area: Rect, poster: Poster, field: impl Widget, remark: Span) {
    let below = poster.render_above(5, area, frame.buffer_mut());
    frame.render_widget(field, centred(rows(below, 0, 3), (area.width / 2).max(38), 3));
    let remark = wrap(&remark.content, below.width, remark.style);
    frame.render_widget(Paragraph::new(remark).centered(), rows(below, 3, 2));
}

pub fn hand_over<'a>(done: &str, next: &Player, style: Style, ui: &'a Ui) -> Poster<'a> {
    let poster = Poster::new(ui)
        .icon(Icon::Keyboard)
        .banner(wording::called(&next.name), style)
        .say(done, ui.theme.base);
    match next.computer {
        Some(_) => poster.say(t!("coin-first", name = wording::called(&next.name)), style),
        None => poster.say(t!("hand-over", name = wording::called(&next.name)), style),
    }
}

pub fn victory<'a>(seats: &Seats, winner: Seat, ui: &'a Ui) -> Poster<'a> {
    let style = ui.theme.seat(winner);
    let poster = Poster::new(ui).icon(Icon::Trophy).banner(wording::called(&seats[winner]), style);
    poster.say(t!("match-won", name = wording::called(&seats[winner])), style)
}
