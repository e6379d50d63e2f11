//! Text to copy: a challenge code, or a daily summary with its calendar. It has no side borders to
//! get in a selection.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Paragraph};

use crate::tui::command::{Command, Shared};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{centred, stack};
use crate::tui::text::wrap;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{Calendar, Icon, Poster};
use crate::wording::{self, t};

pub struct ShareScreen {
    shared: Shared,
    /// What is copied, which depends on whether ASCII is on.
    text: String,
    is_copied: bool,
}

impl ShareScreen {
    pub fn new(shared: Shared, ascii: bool) -> Self {
        Self { text: shared.text(ascii).to_owned(), shared, is_copied: false }
    }
}

impl View for ShareScreen {
    fn bindings(&self) -> Vec<Binding> {
        vec![keys::COPY, keys::enter(|| t!("do-menu")).minor(), keys::HELP, keys::MENU]
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        self.is_copied = action == Action::Copy;
        Some(if self.is_copied { Command::Copy(self.text.clone()) } else { Command::Menu })
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, columns) = (&ui.theme, area.width.min(70));
        let (icon, title, hint, daily) = match self.shared {
            Shared::Challenge(_) => {
                (Icon::Envelope, t!("share-challenge"), t!("share-challenge-hint"), None)
            }
            Shared::Daily { .. } => (
                Icon::Calendar,
                t!("activity-daily"),
                t!("share-daily-hint"),
                ui.records.daily.as_ref(),
            ),
        };
        let hint = if self.is_copied { t!("share-copied") } else { hint };
        // The squares are left to the copy, since terminals disagree about their width.
        let text = wrap(self.shared.text(true), columns, theme.strong);
        let news = daily.map(|daily| {
            wrap(&wording::daily_news(daily, ui.records.next_daily), columns, theme.accent)
        });
        let news = news.unwrap_or_default();
        let heights = [text.len() as u16 + 2, news.len() as u16];
        let weeks =
            area.height.saturating_sub(heights.iter().sum::<u16>() + ui.scale.pick(0, 8, 12));
        let weeks = daily.map_or(0, |_| weeks.min(if area.height >= 44 { 15 } else { 8 }));
        let height = heights.iter().sum::<u16>() + weeks + ui.scale.pick(0, 2, 2);

        let poster = Poster::new(ui).icon(icon).banner(&title, theme.title);
        let below = poster.render_above(height, area, frame.buffer_mut());
        let [summary, streak, calendar] =
            stack(centred(below, columns, u16::MAX), [heights[0], heights[1], weeks], 1);
        let block = Block::new()
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_style(theme.border)
            .title(Line::styled(format!(" {title} "), theme.title).centered())
            .title_bottom(Line::styled(format!(" {hint} "), theme.base).centered());
        frame.render_widget(Paragraph::new(text).centered().block(block), summary);
        frame.render_widget(Paragraph::new(news).centered(), streak);
        frame.render_widget(daily.map(|daily| Calendar { days: &daily.days, theme }), calendar);
    }

    fn rules(&self) -> Vec<String> {
        vec![t!("share-help")]
    }
}
