//! RPSLK's pictures: the cards to pick from, and two hands facing each other.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::art::{HANDS, ICONS, mirrored};
use super::text::width;
use crate::game::{Gesture, Pick, Seat};
use crate::tui::canvas::{Canvas, beside, narrowed};
use crate::tui::keys::Action;

const WIDE_CARD: u16 = 10;

pub fn card_height(roomy: bool) -> u16 {
    if roomy { 9 } else { 4 }
}

pub fn draw_cards(canvas: &mut Canvas, area: Rect, gestures: &[Gesture], cursor: usize) {
    let theme = canvas.theme;
    let has_pictures = area.height >= card_height(true);
    // Five cards fill 40 columns exactly when each is as wide as its name.
    let is_tight = WIDE_CARD * gestures.len() as u16 > area.width;
    let card_width =
        |gesture: &Gesture| if is_tight { width(gesture.name()) + 2 } else { WIDE_CARD };
    let used: u16 = gestures.iter().map(card_width).sum();
    let gaps = gestures.len() as u16 - 1;
    let gap = (area.width.saturating_sub(used + 2) / gaps).min(2);
    let mut rest = narrowed(area, used + gap * gaps);
    for (place, gesture) in gestures.iter().enumerate() {
        let (card, after) = beside(rest, card_width(gesture));
        rest = beside(after, gap).1;
        let is_current = place == cursor;
        canvas.outline(card, if is_current { theme.accent } else { theme.border });
        let mut lines = Vec::new();
        if has_pictures {
            lines.extend(ICONS.lines(gesture.index(), theme.festive[place]));
            lines.push(Line::default());
        }
        let name =
            Span::styled(gesture.name(), if is_current { theme.selected } else { theme.strong });
        let key = if is_current {
            format!("▸{} ", gesture.key())
        } else {
            format!(" {} ", gesture.key())
        };
        lines.extend([name.into(), Line::styled(key, theme.accent)]);
        canvas.stack(card, 1, lines);
        canvas.on_click(card, Action::Choose(place));
    }
}

pub fn hand_height(roomy: bool) -> u16 {
    if roomy { 8 } else { 4 }
}

/// Player 2's hand is mirrored, so that the two face each other.
pub fn hand(pick: Pick, seat: Seat, roomy: bool, style: Style) -> Vec<Line<'static>> {
    let Some(gesture) = pick.gesture() else {
        return vec![Line::default(), Line::styled("?", style)];
    };
    let rows = if roomy { HANDS } else { ICONS }.rows(gesture.index());
    let facing = |row: String| if seat == Seat::Two { mirrored(&row) } else { row };
    rows.into_iter().map(|row| Line::styled(facing(row), style)).collect()
}
