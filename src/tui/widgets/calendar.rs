//! The last weeks of daily words, a row a week.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::matches::Outcome;
use crate::tui::layout::centred;
use crate::tui::theme::Theme;
use crate::wording::t;

pub struct Calendar<'a> {
    /// In order, ending today. As many of the latest weeks as fit are shown.
    pub days: &'a [(Date, Option<Outcome>)],
    pub theme: &'a Theme,
}

impl Widget for Calendar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let weekday = |day: Date| day.weekday().to_monday_zero_offset() as u16;
        let weeks: Vec<_> = self.days.chunk_by(|_, next| weekday(next.0) > 0).collect();
        let pitch = Size::new(
            (area.width / 9).clamp(4, 6),
            if area.height > 2 * weeks.len() as u16 { 2 } else { 1 },
        );
        // The months have a column of their own, and an empty one balances it.
        let area = centred(area, 9 * pitch.width, area.height);
        let mut put = |column: u16, row: u16, span: Span| {
            let cell = Rect::new(area.x + column * pitch.width, area.y + row * pitch.height, 4, 1);
            span.render(cell.intersection(area), buf);
        };
        for column in 1..=7 {
            put(
                column,
                0,
                Span::styled(format!("{:>3}", t!("weekday", day = column)), theme.title),
            );
        }
        let shown = usize::from(area.height.div_ceil(pitch.height)).saturating_sub(1);
        for (row, week) in (1..).zip(&weeks[weeks.len().saturating_sub(shown)..]) {
            let month_start = week.iter().find(|(day, _)| day.day() == 1);
            if let Some((day, _)) = month_start.or(week.first().filter(|_| row == 1)) {
                put(0, row, Span::styled(t!("month", month = day.month()), theme.title));
            }
            for &(day, outcome) in *week {
                let span = match outcome {
                    Some(Outcome::Won) => {
                        Span::styled(format!("✓{:2}", day.day()), theme.good.reversed())
                    }
                    Some(_) => Span::styled(format!("✗{:2}", day.day()), theme.bad),
                    None => Span::styled(format!(" {:2}", day.day()), theme.muted),
                };
                put(weekday(day) + 1, row, span);
            }
        }
    }
}
