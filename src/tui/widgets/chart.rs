//! Charts as lines of text, so that they can be set out with the rest of a page.

use ratatui::text::{Line, Span};

use super::text::{fit, width};
use crate::tui::theme::Theme;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Counts on top, then `height` rows of bars, then labels.
pub fn columns(
    bars: &[(String, u32)],
    room: u16,
    height: u64,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let pitch = (usize::from(room) / bars.len().max(1)).clamp(2, 10);
    let tallest = u64::from(bars.iter().map(|bar| bar.1).max().unwrap_or(0).max(1));
    let row = |cell: &dyn Fn(&(String, u32)) -> String, style| {
        Line::styled(
            bars.iter().map(|bar| format!("{:^pitch$}", cell(bar))).collect::<String>(),
            style,
        )
    };
    let count = |&(_, count): &(String, u32)| match count {
        0 => String::new(),
        _ if count < 1000 || count.to_string().len() < pitch => count.to_string(),
        _ => format!("{}k", count / 1000),
    };
    let mut lines = vec![row(&count, theme.base)];
    for level in (0..height).rev() {
        let bar = |&(_, count): &(String, u32)| {
            let eighths =
                (u64::from(count) * height * 8).div_ceil(tallest).saturating_sub(level * 8);
            let is_baseline = level == 0 && count == 0;
            if is_baseline { "·" } else { EIGHTHS[eighths.min(8) as usize] }
                .repeat(pitch - 1 - usize::from(pitch > 4))
        };
        lines.push(row(&bar, theme.accent.not_bold()));
    }
    lines.push(row(&|(label, _)| fit(label, pitch as u16), theme.muted));
    lines
}

/// A share of a whole, as a bar `length` long and a percentage.
pub fn gauge(label: &str, share: f32, length: u16, style: ratatui::style::Style) -> Line<'static> {
    let filled = (share.clamp(0.0, 1.0) * f32::from(length)).round() as usize;
    let pad = " ".repeat(8_u16.saturating_sub(width(label)).into());
    Line::from(vec![
        Span::raw(format!("{label}{pad}")),
        Span::styled("▆".repeat(filled), style),
        Span::raw("·".repeat(usize::from(length) - filled)),
        Span::raw(format!("{:>5}", crate::wording::percent(share))),
    ])
}
