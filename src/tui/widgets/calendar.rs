//! The last weeks of daily words, a row a week.

use jiff::civil::Date;

use super::prelude::*;
use crate::play::Outcome;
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
        let weekday = |day: Date| day.weekday().to_monday_zero_offset() as usize;
        let weeks: Vec<_> = self.days.chunk_by(|_, next| weekday(next.0) > 0).collect();
        let gap = u16::from(area.height > 2 * weeks.len() as u16);
        let shown = usize::from(area.height.div_ceil(gap + 1)).saturating_sub(1);
        let latest = weeks[weeks.len().saturating_sub(shown)..].iter().enumerate();
        let rows = latest.map(|(row, week)| {
            let mut cells = vec![Span::default(); 8];
            for &(day, status) in *week {
                let (mark, style) = match status {
                    Some(Outcome::Won) => ('✓', theme.good.reversed()),
                    Some(_) => ('✗', theme.bad),
                    None => (' ', theme.muted),
                };
                cells[weekday(day) + 1] = Span::styled(format!("{mark}{:2}", day.day()), style);
                if day.day() == 1 || row == 0 {
                    cells[0] = Span::styled(t!("month", month = day.month()), theme.title);
                }
            }
            Row::new(cells).top_margin(gap)
        });
        let names = (1..=7).map(|day| format!("{:>3}", t!("weekday", day = day)));
        let header = Row::new([String::new()].into_iter().chain(names)).style(theme.title);
        // The months have a column of their own, and an empty one balances it.
        let width = (area.width / 9).clamp(4, 6);
        let table = Table::new(rows, [width; 8]).header(header).column_spacing(0);
        table.render(centred(area, 9 * width, area.height), buf);
    }
}
