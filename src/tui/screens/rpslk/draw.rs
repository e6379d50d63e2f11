//! How each step of RPSLK looks.

use ratatui::Frame;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Offset, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{RpslkScreen, ThrowStep};
use crate::game::{Gesture, Pick, Seat, Throw};
use crate::matches::Kind;
use crate::tui::animation::Effect;
use crate::tui::keys::Action;
use crate::tui::layout::{Scale, across, centred, rows, stack};
use crate::tui::screens::{posters, sections};
use crate::tui::text::{addressed, shorten, spaced, wrap};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Banner, Drawing, Scoreboard, Section, Subject, card, panel_with_side};
use crate::wording::{self, t};

/// Each beat of the count-in lasts four frames.
const COUNT_IN: [&str; 3] = ["3", "2", "1"];

impl RpslkScreen {
    pub(super) fn draw_step(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (rpslk, seats) = (self.game.rpslk(), &self.game.seats);
        let (game, length) = (wording::game_title(Kind::Rpslk), wording::length(rpslk.length()));
        let title = sections::match_title(format!("{game} · {length}"), self.shown_scores(ui), ui);
        let (main, side) = panel_with_side(frame, area, [title, t!("scoreboard")], ui);
        if let Some(side) = side {
            frame.render_widget(self.scoreboard(side.height, ui), side);
        }
        match (self.step, rpslk.to_pick(), rpslk.conceded(), rpslk.throws().last()) {
            (ThrowStep::Picking { .. }, Some(seat), ..) => self.draw_cards(frame, main, seat, ui),
            (ThrowStep::HandOver, Some(seat), ..) => {
                let (done, style) = (t!("rpslk-first-pick"), ui.theme.seat(seat));
                frame.render_widget(posters::hand_over(&done, seats.player(seat), style, ui), main);
            }
            (_, _, Some(loser), _) => {
                let how = t!("match-conceded", name = wording::called(&seats[loser]));
                frame.render_widget(posters::victory(seats, loser.other(), how, ui), main);
            }
            (.., Some(&throw)) => self.draw_throw(frame, main, throw, ui),
            _ => {}
        }
    }

    /// The last throw stays off the scoreboard until the count-in is over.
    fn shown_throws(&self, ui: &Ui) -> (&[Throw], &[Throw]) {
        let throws = self.game.rpslk().throws();
        throws.split_at(throws.len().saturating_sub(ui.frame_of(Effect::CountIn).is_some().into()))
    }

    fn shown_scores(&self, ui: &Ui) -> [u32; 2] {
        let hidden = self.shown_throws(ui).1.first().and_then(|throw| throw.winner().seat());
        Seat::BOTH.map(|seat| self.game.rpslk().score(seat) - u32::from(hidden == Some(seat)))
    }

    fn scoreboard<'a>(&'a self, height: u16, ui: &'a Ui) -> Scoreboard<'a> {
        let throws = self.shown_throws(ui).0;
        let pick = |throw: &Throw, seat| {
            let is_winner = throw.winner().seat() == Some(seat);
            let style = if is_winner { ui.theme.seat(seat).underlined() } else { ui.theme.muted };
            Span::styled(wording::pick(throw.pick(seat)), style)
        };
        let row = |throw| (pick(throw, Seat::One), pick(throw, Seat::Two));
        let latest = &throws[throws.len().saturating_sub((height / 5).into())..];
        let history = vec![Section::titled(t!("panel-throws")).rows(latest.iter().map(row))];
        let to_move = self.game.rpslk().to_pick().filter(|_| self.step != ThrowStep::Reveal);
        sections::match_scoreboard(&self.game.seats, self.shown_scores(ui), to_move, history, ui)
    }

    fn draw_cards(&self, frame: &mut Frame, area: Rect, seat: Seat, ui: &Ui) {
        let (theme, seats) = (&ui.theme, &self.game.seats);
        let cards = self.game.rpslk().gestures().all();
        let [name, other] = [seat, seat.other()].map(|seat| wording::called(&seats[seat]));
        let advice = match seats.computer() {
            Some(_) => t!("rpslk-computer-picked"),
            None => addressed(&other, area.width, |name| t!("look-away", name = name)),
        };
        let headline = addressed(&name, area.width, |name| t!("rpslk-pick", name = name));
        let headline = Line::styled(headline, theme.seat(seat));
        let lines: Vec<_> = cards.chunks(ui.scale.pick(5, 3, 3)).collect();
        let pitch = area.width / lines[0].len() as u16;
        let room = Size::new(
            pitch - ui.scale.pick(0, 2, 2),
            (area.height - 3) / lines.len() as u16 - ui.scale.pick(2, 2, 3),
        );
        let hand = Subject::Hands.size_in(room);
        let card = Size::new(pitch.min(hand.width + 12), hand.height + ui.scale.pick(2, 2, 3));
        let name = t!("rpslk-pick-banner", name = name);
        let spare = (area.height - 4).saturating_sub(card.height * lines.len() as u16);
        let banner = Banner::fit(&name, theme.seat(seat), Size::new(area.width, spare), ui);
        let letters = banner.as_ref().map_or(0, |banner| banner.size().height);
        let [letters, text, table] = stack(area, [letters, 2, card.height * lines.len() as u16], 1);
        frame.render_widget(banner, letters);
        frame.render_widget(Paragraph::new(vec![headline, advice.into()]).centered(), text);
        for (number, line) in (0..).zip(lines) {
            let row = rows(table, number * card.height, card.height);
            let places = across(row, line.len(), card.width, pitch.min(card.width + 2));
            for (&gesture, place) in line.iter().zip(places) {
                self.draw_card(frame, place, gesture, seat, ui);
            }
        }
    }

    fn draw_card(&self, frame: &mut Frame, area: Rect, gesture: Gesture, seat: Seat, ui: &Ui) {
        let is_selected = self.step == ThrowStep::Picking { selected: Some(gesture.index()) };
        let ((block, style), name) = (card(is_selected, ui), wording::gesture(gesture));
        let key = Span::styled(gesture.key().to_string(), ui.theme.accent);
        let picture = if ui.scale == Scale::Small {
            let label = Paragraph::new(vec![Span::styled(name, style).into(), key.into()]);
            frame.render_widget(label.centered(), rows(area, area.height - 2, 2));
            rows(area, 0, area.height - 2)
        } else {
            let label = [" ".into(), key, " ".into(), Span::styled(format!(" {name} "), style)];
            let block = block.title_bottom(Line::from_iter(label).centered());
            frame.render_widget(&block, area);
            block.inner(area)
        };
        frame.render_widget(Drawing::new(gesture, &ui.theme).for_seat(seat), picture);
        ui.clicks.add(area, Action::Choose(gesture.index()));
    }

    fn draw_throw(&self, frame: &mut Frame, area: Rect, throw: Throw, ui: &Ui) {
        let (theme, beat) = (&ui.theme, ui.frame_of(Effect::CountIn));
        let (headline, paragraphs) = self.verdict(throw, area.width, ui);
        let mut lines = spaced(paragraphs, ui.scale.pick(0, 6, 8));
        let room = Size::new(area.width, ui.scale.pick(0, 0, area.height / 5));
        let letters = if room.height >= 8 { 8 } else { room.height.min(4) };
        let spare =
            area.height.saturating_sub(lines.len() as u16 + letters + ui.scale.pick(2, 3, 6));
        let hand = Subject::Hands.size_in(Size::new(area.width / 2, spare));
        let [top, hands, text] = stack(area, [letters, hand.height + 2, lines.len() as u16], 2);

        let count = beat.map(|frame| COUNT_IN[frame as usize / 4 % COUNT_IN.len()]);
        let headline = count.map_or(headline, |count| Span::styled(count, theme.gold));
        frame.render_widget(Banner::fit(&headline.content, headline.style, room, ui), top);
        if let Some(count) = count {
            lines = vec![Line::styled(format!("{count}…"), theme.strong)];
        }
        frame.render_widget(Paragraph::new(lines).centered(), text);
        let stage = centred(hands, (4 * hand.width).max(40), hands.height);
        let is_raised = ui.scale > Scale::Small && beat.is_some_and(|frame| frame % 4 < 2);
        let bounce = Offset::new(0, -i32::from(is_raised));
        let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).areas(stage);
        for (seat, half) in Seat::BOTH.into_iter().zip(halves) {
            // During the count-in, both hands are fists.
            let pick = beat.is_none().then(|| throw.pick(seat));
            let gesture = pick.and_then(Pick::gesture).unwrap_or(Gesture::Rock);
            let place = rows(half, 0, hand.height).offset(bounce);
            frame.render_widget(Drawing::new(gesture, theme).for_seat(seat), place);
            let name = shorten(&wording::called(&self.game.seats[seat]), half.width - 1);
            let mut label = vec![Line::styled(name, theme.seat(seat))];
            label.extend(pick.map(|pick| Line::styled(wording::pick(pick), theme.strong)));
            frame.render_widget(Paragraph::new(label).centered(), rows(half, hand.height, 2));
        }
    }

    /// What came of a throw: a few words for block letters, and the lines under the hands.
    fn verdict(&self, throw: Throw, columns: u16, ui: &Ui) -> (Span<'_>, Vec<Vec<Line<'_>>>) {
        let (theme, seats) = (&ui.theme, &self.game.seats);
        let rule = wording::rule(throw).unwrap_or_default();
        let winner = self.game.rpslk().winner().unwrap_or(throw.winner()).seat();
        let style = winner.map_or(theme.strong, |seat| theme.seat(seat));
        let name = winner.map(|seat| wording::called(&seats[seat])).unwrap_or_default();
        let (headline, result) = match winner {
            Some(_) if self.is_over() => (
                t!("wins", name = &name),
                addressed(&name, columns - 2, |name| t!("match-won", name = name)),
            ),
            Some(seat) => (
                t!("rpslk-gesture-banner", gesture = wording::pick(throw.pick(seat))),
                addressed(&name, columns, |name| t!("rpslk-throw-won", name = name)),
            ),
            None if self.is_over() => (t!("tie-banner"), t!("rpslk-match-tied")),
            None => (t!("tie-banner"), t!("rpslk-throw-tied")),
        };
        let result = match self.is_over() {
            true => Span::styled(format!(" {result} "), style.reversed()),
            false => Span::styled(result, style),
        };
        let mut paragraphs = vec![wrap(&rule, columns, theme.strong), vec![result.into()]];
        let habit = self.game.habit().map(wording::habit);
        paragraphs.extend(habit.map(|habit| wrap(&habit, columns.min(70), theme.base)));
        (Span::styled(headline, style), paragraphs)
    }
}
