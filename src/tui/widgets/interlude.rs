//! The moments between moves that two-player games share.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::art;
use super::text::named;
use crate::game::Seat;
use crate::matches::Seats;
use crate::tui::animation::Effect;
use crate::tui::canvas::{Canvas, is_roomy};
use crate::tui::theme::Theme;

/// A line that begins with a player's name, in their colour.
pub fn addressed(
    seats: &Seats,
    seat: Seat,
    rest: &str,
    columns: u16,
    theme: &Theme,
) -> Line<'static> {
    Line::styled(named(&seats[seat], rest, columns), theme.players[seat.index()])
}

pub fn hand_over(canvas: &mut Canvas, area: Rect, done: &'static str, seats: &Seats, to: Seat) {
    let theme = canvas.theme;
    let picture = if is_roomy(area) { art::KEYBOARD.lines(0, theme.border) } else { Vec::new() };
    let over = addressed(seats, to, ", take the keyboard", area.width, &theme);
    let ready = Line::styled("Press Enter when ready.", theme.muted);
    canvas.spread(area, vec![picture, vec![done.into()], vec![over], vec![ready]]);
}

pub fn victory(canvas: &mut Canvas, area: Rect, headline: Line<'static>, score: String) {
    let theme = canvas.theme;
    let frame = canvas.frame_of(Effect::Win).unwrap_or(0) as usize;
    // Confetti falls a row each frame, on a scatter that only looks random.
    for piece in 0..usize::from(area.width) {
        let scatter = (piece * piece * 31 + piece * 17) % 101;
        let (x, y) = (piece as u16, ((scatter + frame) % usize::from(area.height.max(1))) as u16);
        if x.abs_diff(area.width / 2) > 9 {
            let speck = Span::styled(["*", "+", "·"][piece % 3], theme.festive[piece % 5]);
            canvas.line(Rect { x: area.x + x, width: 1, ..area }, y, speck);
        }
    }
    let score = Line::styled(score, theme.strong);
    canvas.spread(area, vec![art::TROPHY.lines(0, theme.title), vec![headline], vec![score]]);
}
