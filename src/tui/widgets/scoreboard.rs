//! The scoreboard panel beside a game.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::text::{fit, paragraph};
use crate::game::Seat;
use crate::matches::{Outcome, Seats};
use crate::session::{Card, Rival, Tally};
use crate::tui::canvas::{Canvas, justified};
use crate::tui::theme::Theme;

/// Player 1's stored record, as the driver last looked it up.
pub struct AllTime {
    /// Whether it includes the current match's result.
    pub is_over: bool,
    /// `None` in practice.
    pub card: Option<Card>,
    pub daily_streak: Option<u32>,
}

pub fn practice(columns: u16, theme: &Theme) -> Vec<Line<'static>> {
    paragraph("Practice: this game is not recorded.", columns, theme.muted)
}

pub fn mark(outcome: Outcome, theme: &Theme) -> Span<'static> {
    match outcome {
        Outcome::Won => Span::styled("✓ ", theme.good),
        Outcome::Lost => Span::styled("✗ ", theme.bad),
        Outcome::Tied => Span::styled("= ", theme.muted),
    }
}

/// Both players' scores, the match so far, and their record against each other.
pub struct Versus<'a> {
    pub seats: &'a Seats,
    pub scores: [String; 2],
    pub to_move: Option<Seat>,
    /// Oldest first; the oldest are dropped to fit.
    pub history: Vec<Line<'static>>,
    /// `None` while it would give away a result that is still to be shown.
    pub all_time: Option<&'a AllTime>,
}

impl Versus<'_> {
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let mut lines = vec![Line::default()];
        for seat in Seat::BOTH {
            let marker = if self.to_move == Some(seat) { "▸" } else { " " };
            let name =
                Span::styled(format!("{marker} {}", self.seats[seat]), theme.players[seat.index()]);
            lines.push(justified(
                name,
                Span::styled(&self.scores[seat.index()], theme.strong),
                area.width,
            ));
        }
        lines.push(Line::default());
        let record = self.record(area.width, &theme);
        let record_top = area.height.saturating_sub(record.len() as u16);
        let room = usize::from(record_top).saturating_sub(lines.len() + 1);
        lines.extend_from_slice(&self.history[self.history.len().saturating_sub(room)..]);
        for (row, line) in (0..record_top).zip(lines).chain((record_top..).zip(record)) {
            canvas.line(area, row, line);
        }
    }

    fn record(&self, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
        let Some(all_time) = self.all_time else { return Vec::new() };
        let Some(card) = &all_time.card else { return practice(columns, theme) };
        let is_rival = |rival: &Rival| match rival {
            Rival::Computer(level) => self.seats.computer() == Some(*level),
            Rival::Person(name) => {
                self.seats.computer().is_none() && name.key() == self.seats[Seat::Two].key()
            }
        };
        let tally = card.rivals.iter().find(|(rival, _)| is_rival(rival)).map(|(_, tally)| *tally);
        let Tally { wins, losses, .. } = tally.unwrap_or_default();
        let level = self.seats.computer().map(|level| format!(", {level}")).unwrap_or_default();
        let mut lines = vec![Line::styled(fit(&format!("All-time{level}"), columns), theme.title)];
        for (seat, wins) in Seat::BOTH.into_iter().zip([wins, losses]) {
            let name = Span::raw(format!("  {}", self.seats[seat]));
            lines.push(justified(name, Span::raw(wins.to_string()), columns));
        }
        lines
    }
}
