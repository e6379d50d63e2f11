//! The hands to pick from, each on a card with its keys and what it beats.

use super::{NUMBER_ROW, has_letters, is_against_computer, number_labels};
use crate::game::{Gesture, Seat};
use crate::tui::screens::game::versus;
use crate::tui::screens::prelude::*;

/// `seat` is whose turn it is.
pub fn draw(
    frame: &mut Frame,
    area: Rect,
    game: &Game,
    seat: Seat,
    selected: Option<usize>,
    ui: &Ui,
) {
    let Some(rpslk) = game.play.rpslk() else { return };
    let (hands, is_alone) = (rpslk.gestures().all(), is_against_computer(&game.play));
    // Of one line of cards and two, that with the larger hands.
    let border = match ui.is_roomy {
        true => Size::new(2, 5),
        false => {
            if ui.scale == Scale::Small {
                Size::new(0, 5)
            } else {
                Size::new(2, 3)
            }
        }
    };
    let plan = |per_line: usize| {
        let (lines, pitch) = (hands.len().div_ceil(per_line) as u16, area.width / per_line as u16);
        let height = ((area.height - 1) / lines).saturating_sub(border.height);
        (Subject::Hands.size_in(Size::new(pitch - border.width, height)), per_line, lines, pitch)
    };
    let (hand, per_line, lines, pitch) =
        std::cmp::max_by_key(plan(3), plan(hands.len()), |plan| plan.0.height);
    let size = Size::new(pitch.min(hand.width + 12), hand.height + border.height);
    let spare = area.height.saturating_sub(lines * size.height);

    let [name, other] = [seat, seat.other()].map(|seat| versus::name(game, seat));
    let columns = if spare < 2 { area.width / 2 - 1 } else { area.width };
    let advice = match (is_alone, rpslk.has_picked(seat.other())) {
        (true, _) => t!("rpslk-computer-picked"),
        (_, true) => addressed(&other, columns, |name| t!("rpslk-has-picked", name = name)),
        (_, false) => t!("rpslk-or-at-once", keys = number_labels(rpslk.gestures())[2]),
    };
    let headline = addressed(&name, columns, |name| t!("rpslk-pick", name = name));
    let headline = Span::styled(headline, ui.theme.seat(seat));
    let text = match spare {
        ..2 => vec![Line::from(vec![headline, " · ".into(), advice.into()])],
        _ => vec![headline.into(), advice.into()],
    };
    let room = Size::new(area.width, spare.saturating_sub(4));
    let banner = Banner::fit(&t!("rpslk-pick-banner", name = name), ui.theme.seat(seat), room, ui);
    let letters = banner.as_ref().map_or(0, |banner| banner.size().height);
    let [letters, top, table] = stack(area, [letters, text.len() as u16, lines * size.height], 1);
    frame.render_widget(banner, letters);
    frame.render_widget(Paragraph::new(text).centered(), top);
    for (number, line) in (0..).zip(hands.chunks(per_line)) {
        let row = rows(table, number * size.height, size.height);
        let places = across(row, line.len(), size.width, pitch.min(size.width + 2));
        for (&hand, place) in line.iter().zip(places) {
            let is_selected = selected == Some(hand.index());
            Card { hand, hands, seat, is_selected, is_alone }.draw(frame, place, ui);
        }
    }
}

struct Card {
    hand: Gesture,
    /// All that are in play.
    hands: &'static [Gesture],
    seat: Seat,
    is_selected: bool,
    /// Against the computer, there is only the first player's number.
    is_alone: bool,
}

impl Card {
    fn draw(self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, (block, style)) = (&ui.theme, card(self.is_selected, ui));
        let [first, second] = Seat::BOTH.map(|seat| {
            let number = &NUMBER_ROW[5 * seat.index() + self.hand.index()..][..1];
            let is_shown = seat == Seat::One || !self.is_alone;
            Span::styled(if is_shown { number } else { "" }, theme.seat(seat))
        });
        let letter = has_letters(ui.settings).then(|| format!("{} ", self.hand.key()));
        let letter = Span::styled(letter.unwrap_or_default(), theme.accent);
        let name = Span::styled(wording::gesture(self.hand), style);
        let beaten = self.hands.iter().filter(|&&other| self.hand.beats(other));
        let beaten = Vec::from_iter(beaten.map(|&other| wording::gesture(other)));
        // Short of room, the last of what it beats stands in the card's border.
        let beats_row = area.height - if ui.scale == Scale::Medium && !ui.is_roomy { 2 } else { 3 };
        let (picture, beats) = if ui.scale == Scale::Small {
            let keys = Line::from(vec![first, " ".into(), letter, second]);
            frame.render_widget(
                Paragraph::new(vec![name.into(), keys]).centered(),
                rows(area, 3, 2),
            );
            (
                rows(area, 0, 3),
                wrap(&t!("rpslk-beats", hands = beaten.join(" ")), area.width, theme.muted),
            )
        } else {
            let label = Line::from(vec![" ".into(), letter, name, " ".into()]);
            frame.render_widget(block.title(label.centered()), area);
            let inner = area.inner(Margin::new(1, 1));
            frame.render_widget(justified(first, second, inner.width), inner);
            let mut beats = t!("rpslk-beats", hands = wording::listed(&beaten));
            if widest([&beats]) > inner.width {
                beats = beats.replacen(&format!("{} ", beaten[0]), &format!("{}\n", beaten[0]), 1);
            }
            let mut beats = wrap(&beats, inner.width, theme.strong.not_bold());
            // A second line may stand in the border.
            for line in beats.iter_mut().skip(1) {
                *line = Line::styled(format!(" {line} "), line.style);
            }
            (rows(inner, 0, beats_row - 1), beats)
        };
        frame.render_widget(Drawing::new(self.hand, theme).for_seat(self.seat), picture);
        frame.render_widget(Paragraph::new(beats).centered(), rows(area, beats_row, 3));
        ui.clicks.add(area, Action::Choose(self.hand.index()));
    }
}
