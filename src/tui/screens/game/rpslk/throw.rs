//! The count-in, and then both hands with the rule that decided between them.

use crate::game::{Gesture, Pick, Rpslk, Seat, Throw};
use crate::tui::screens::game::versus;
use crate::tui::screens::prelude::*;

/// Each beat of the count-in lasts four frames.
const COUNT_IN: [&str; 3] = ["3", "2", "1"];

pub fn draw(frame: &mut Frame, area: Rect, game: &Game, throw: Throw, ui: &Ui) {
    let (theme, beat) = (&ui.theme, ui.frame_of(Effect::CountIn));
    let (headline, lines) = match beat.map(|frame| COUNT_IN[frame as usize / 4 % COUNT_IN.len()]) {
        Some(count) => {
            (Span::styled(count, theme.gold), vec![Line::styled(format!("{count}…"), theme.strong)])
        }
        None => verdict(game, throw, area.width, ui),
    };
    // The usual verdict's room is kept from the start, so that the hands stay where they are.
    let text = (lines.len() as u16).max(ui.scale.pick(2, 3, 3));
    let room = Size::new(area.width, ui.scale.pick(0, 0, area.height / 5));
    let letters = if room.height >= 8 { 8 } else { room.height.min(4) };
    let spare = area.height.saturating_sub(text + letters + ui.scale.pick(2, 3, 6));
    let hand = Subject::Hands.size_in(Size::new(area.width / 2, spare));
    let [top, hands, text] = stack(area, [letters, hand.height + 2, text], 2);
    frame.render_widget(Banner::fit(&headline.content, headline.style, room, ui), top);
    frame.render_widget(Paragraph::new(lines).centered(), text);

    let stage = centred(hands, (4 * hand.width).max(40), hands.height);
    let is_raised = ui.scale > Scale::Small && beat.is_some_and(|frame| frame % 4 < 2);
    let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).areas(stage);
    for (seat, half) in Seat::BOTH.into_iter().zip(halves) {
        // During the count-in, both hands are fists.
        let pick = beat.is_none().then(|| throw.pick(seat));
        let drawing = Drawing::new(pick.and_then(Pick::gesture).unwrap_or(Gesture::Rock), theme);
        let place = rows(half, 0, hand.height).offset(Offset::new(0, -i32::from(is_raised)));
        frame.render_widget(drawing.for_seat(seat), place);
        let name = shorten(&versus::name(game, seat), half.width - 1);
        let mut label = vec![Line::styled(name, theme.seat(seat))];
        label.extend(pick.map(|pick| Line::styled(wording::pick(pick), theme.strong)));
        frame.render_widget(Paragraph::new(label).centered(), rows(half, hand.height, 2));
    }
}

/// What came of a throw: a few words for block letters, and the lines under the hands.
fn verdict<'a>(game: &Game, throw: Throw, columns: u16, ui: &Ui) -> (Span<'a>, Vec<Line<'a>>) {
    let (theme, of_match) = (&ui.theme, game.play.rpslk().and_then(Rpslk::winner));
    let winner = of_match.unwrap_or(throw.winner()).seat();
    let style = winner.map_or(theme.strong, |seat| theme.seat(seat));
    let name = &winner.map(|seat| versus::name(game, seat)).unwrap_or_default();
    let (headline, result) = match (winner, of_match) {
        (Some(_), Some(_)) => (
            t!("rpslk-wins-banner", name = name),
            addressed(name, columns - 2, |name| t!("match-won", name = name)),
        ),
        (Some(seat), None) => (
            t!("rpslk-gesture-banner", gesture = wording::pick(throw.pick(seat))),
            addressed(name, columns, |name| t!("rpslk-throw-won", name = name)),
        ),
        (None, Some(_)) => (t!("tie-banner"), t!("rpslk-match-tied")),
        (None, None) => (t!("tie-banner"), t!("rpslk-throw-tied")),
    };
    let result = match of_match {
        Some(_) => Span::styled(format!(" {result} "), style.reversed()),
        None => Span::styled(result, style),
    };
    let rule = wording::rule(throw).unwrap_or_default();
    let mut paragraphs = vec![wrap(&rule, columns, theme.strong), vec![result.into()]];
    let habit = game.play.habit().as_ref().map(wording::habit);
    paragraphs.extend(habit.map(|habit| wrap(&habit, columns.min(70), theme.base)));
    (Span::styled(headline, style), spaced(paragraphs, ui.scale.pick(0, 6, 8)))
}
