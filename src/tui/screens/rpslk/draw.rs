//! How each step of RPSLK looks.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{RpslkScreen, Stage};
use crate::game::{Gesture, Length, Pick, Seat, Throw, Winner};
use crate::matches::Kind;
use crate::tui::animation::Effect;
use crate::tui::canvas::{Canvas, above, half, is_roomy, spaced};
use crate::tui::theme::Theme;
use crate::tui::widgets::scoreboard::Versus;
use crate::tui::widgets::text::{fit, named, paragraph};
use crate::tui::widgets::{art, hands, interlude};
use crate::wording;

const MOST_PIPS: u32 = 5;

impl RpslkScreen {
    pub(super) fn draw_stage(&self, canvas: &mut Canvas) {
        let rpslk = self.game.rpslk();
        let counting = canvas.frame_of(Effect::CountIn);
        // During the count-in the last throw has been made, but nothing may show it yet.
        let scores = Seat::BOTH.map(|seat| {
            let unseen = rpslk.throws().last().filter(|_| counting.is_some());
            rpslk.score(seat)
                - u32::from(unseen.is_some_and(|throw| throw.winner().seat() == Some(seat)))
        });
        let mut title = format!("{} · {}", Kind::Rpslk.title(), wording::length(rpslk.length()));
        if rpslk.length() != Length::SINGLE {
            title += &format!(" · {} – {}", scores[0], scores[1]);
        }
        let (main, side) = canvas.panels(&title, "Scoreboard");
        if let Some(side) = side {
            self.draw_scoreboard(canvas, side, scores, counting.is_some());
        }
        match (self.stage, rpslk.to_pick(), rpslk.throws().last()) {
            (Stage::Picking { cursor }, Some(seat), _) => {
                self.draw_cards(canvas, main, seat, cursor)
            }
            (Stage::HandOver, Some(seat), _) => {
                interlude::hand_over(canvas, main, "The first pick is in.", &self.game.seats, seat);
            }
            (_, _, Some(&throw)) => self.draw_throw(canvas, main, throw, counting),
            _ => {}
        }
    }

    fn draw_cards(&self, canvas: &mut Canvas, area: Rect, seat: Seat, cursor: usize) {
        let (theme, seats) = (canvas.theme, &self.game.seats);
        let places = spaced(area, &[1, hands::card_height(is_roomy(area)), 1], 2);
        canvas.centred(
            places[0],
            0,
            interlude::addressed(seats, seat, ", pick", area.width, &theme),
        );
        hands::draw_cards(canvas, places[1], self.game.rpslk().gestures().all(), cursor);
        let advice = match seats.computer() {
            Some(_) => "The computer has already picked.",
            None => "Press a letter to keep it secret.",
        };
        canvas.centred(places[2], 0, Span::styled(advice, theme.muted));
    }

    fn draw_throw(&self, canvas: &mut Canvas, area: Rect, throw: Throw, counting: Option<u32>) {
        let (theme, roomy) = (canvas.theme, is_roomy(area));
        let result = self.result(throw, area.width, &theme);
        // On a small screen a long result takes the hands' room.
        let hand_rows = Some(hands::hand_height(roomy))
            .filter(|rows| rows + 2 + result.len() as u16 <= area.height);
        let result_rows = (result.len() as u16).max(if roomy { 5 } else { 0 });
        let places = spaced(area, &[1, hand_rows.unwrap_or(0), 1, result_rows], u16::from(roomy));
        for seat in Seat::BOTH {
            let half = |place| half(place, seat);
            let style = theme.players[seat.index()];
            let name = fit(self.game.seats[seat].as_str(), half(area).width - 1);
            canvas.centred(half(places[0]), 0, Span::styled(name, style));
            let mut hand = match counting {
                Some(_) => hands::hand(Pick::Gesture(Gesture::Rock), seat, roomy, style),
                None if throw.winner().seat() == Some(seat.other()) => {
                    hands::hand(throw.pick(seat), seat, roomy, theme.muted)
                }
                None => hands::hand(throw.pick(seat), seat, roomy, style),
            };
            if counting.is_some_and(|frame| frame % 4 < 2) && !hand.is_empty() {
                hand.remove(0);
            }
            canvas.stack(half(places[1]), 0, hand);
            if counting.is_none() {
                canvas.centred(
                    half(places[2]),
                    0,
                    Span::styled(throw.pick(seat).to_string(), theme.strong),
                );
            }
        }
        canvas.centred(
            above(places[1], places[1].height / 2).1,
            0,
            Span::styled("vs", theme.muted),
        );
        let count = |frame: u32| match 3 - frame as usize / 4 % 3 {
            number if roomy => art::large_number(number, theme.title),
            number => vec![Line::styled(number.to_string(), theme.title)],
        };
        canvas.stack(places[3], 0, counting.map_or(result, count));
    }

    /// The rule that decided the throw, who won it and, at the end, who won the match and why.
    fn result(&self, throw: Throw, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
        let (rpslk, seats) = (self.game.rpslk(), &self.game.seats);
        let rule = throw.rule().map(|(winner, verb, loser)| format!("{winner} {verb} {loser}"));
        let mut lines = vec![Line::raw(rule.unwrap_or_default())];
        lines.push(match throw.winner().seat() {
            Some(winner) => interlude::addressed(seats, winner, " wins!", columns, theme),
            None => Line::styled("Tie!", theme.strong),
        });
        if rpslk.length() != Length::SINGLE {
            let verdict = rpslk.winner().map(Winner::seat).map(|winner| match winner {
                Some(winner) => named(&seats[winner], " wins the match! ", columns - 1),
                None => "The match is a tie! ".to_owned(),
            });
            lines.extend(
                verdict.map(|verdict| Line::styled(format!(" {verdict}"), theme.good.reversed())),
            );
        }
        let habit = self.game.habit().map(|habit| habit.to_string());
        lines.extend(paragraph(&habit.unwrap_or_default(), columns, theme.accent.not_bold()));
        lines
    }

    fn draw_scoreboard(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        scores: [u32; 2],
        is_counting: bool,
    ) {
        let (theme, rpslk) = (canvas.theme, self.game.rpslk());
        let scores = scores.map(|score| match rpslk.length().wins_needed() {
            Some(needed) if needed <= MOST_PIPS => {
                (0..needed).map(|pip| if pip < score { " ●" } else { " ○" }).collect()
            }
            _ => score.to_string(),
        });
        let seen = &rpslk.throws()[..rpslk.throws().len().saturating_sub(is_counting.into())];
        let latest = seen.iter().skip(seen.len().saturating_sub(area.height.into()));
        let mut history = Vec::from_iter(seen.first().map(|_| Line::styled("Throws", theme.title)));
        history.extend(latest.map(|throw| {
            let winner = throw.winner().seat();
            let style = |seat: Seat| {
                if winner == Some(seat) { theme.players[seat.index()] } else { theme.base }
            };
            let sign = winner.map_or(" = ", |seat| [" > ", " < "][seat.index()]);
            let [first, second] =
                Seat::BOTH.map(|seat| Span::styled(format!("{:8}", throw.pick(seat)), style(seat)));
            Line::from(vec![first, sign.into(), second])
        }));
        let to_move = rpslk.to_pick().filter(|_| !matches!(self.stage, Stage::Reveal));
        let all_time = (!is_counting).then_some(&self.all_time);
        Versus { seats: &self.game.seats, scores, to_move, history, all_time }.draw(canvas, area);
    }
}
