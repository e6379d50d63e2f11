//! Text to copy: a challenge code, or a daily summary with its calendar. It has no side borders to
//! get in a selection.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Paragraph};

use crate::game::Status;
use crate::matches::Outcome;
use crate::tui::command::{Command, DailySummary, Shared};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{across, centred, stack};
use crate::tui::text::wrap;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{Calendar, Icon, Poster};
use crate::wording::{self, t};
use crate::words::daily::Mark;

const WIDEST: u16 = 70;
/// The sizes of a daily summary's squares, largest first.
const SQUARES: [(u16, u16); 3] = [(7, 3), (5, 3), (3, 1)];

pub struct ShareScreen {
    shared: Shared,
    /// What is copied, which depends on whether ASCII is on.
    text: String,
    is_copied: bool,
}

impl ShareScreen {
    pub fn new(shared: Shared, ascii: bool) -> Self {
        Self { text: shared.text(ascii), shared, is_copied: false }
    }

    /// Draws a line above and below `area`, and returns what is between them.
    fn draw_card(&self, frame: &mut Frame, area: Rect, [title, hint]: [&str; 2], ui: &Ui) -> Rect {
        let hint = if self.is_copied { &t!("share-copied") } else { hint };
        let block = Block::new()
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_style(ui.theme.border)
            .title(Line::styled(format!(" {title} "), ui.theme.title).centered())
            .title_bottom(Line::styled(format!(" {hint} "), ui.theme.base).centered());
        frame.render_widget(&block, area);
        block.inner(area)
    }

    fn draw_challenge(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let columns = area.width.min(WIDEST);
        let text = wrap(&self.text, columns, ui.theme.strong);
        let poster = Poster::titled(Icon::Envelope, t!("challenge-banner"), ui);
        let below = poster.render_above(text.len() as u16 + 2, area, frame.buffer_mut());

        let (title, hint) = (t!("share-challenge"), t!("share-challenge-hint"));
        let card = self.draw_card(frame, centred(below, columns, u16::MAX), [&title, &hint], ui);
        frame.render_widget(Paragraph::new(text).centered(), card);
    }

    fn draw_daily(&self, frame: &mut Frame, area: Rect, summary: &DailySummary, ui: &Ui) {
        let DailySummary { lines: [title, result], marks, is_solved } = summary;
        let (theme, daily) = (&ui.theme, ui.records.daily.as_ref());
        let fits = |&(width, height): &(u16, u16)| {
            (width + 1) * marks.len() as u16 <= area.width && 6 * height < area.height
        };
        let (width, height) = SQUARES.into_iter().find(fits).unwrap_or((1, 1));
        let pitch = (width + 1).min(area.width / marks.len().max(1) as u16).max(1);
        let columns = (pitch * marks.len() as u16).max(WIDEST).min(area.width);
        let result = wrap(result, columns, theme.strong);
        let news = daily.map(|daily| wording::daily_news(daily, ui.records.next_daily));
        let news = news.map_or_else(Vec::new, |news| wrap(&news, columns, theme.accent));
        let card = height + result.len() as u16 + 2 + 3 * u16::from(ui.is_roomy);
        let text = card + news.len() as u16 + ui.scale.pick(0, 2, 2);
        let weeks = area.height.saturating_sub(text + ui.scale.pick(0, 6, 12));
        let weeks = daily.map_or(0, |_| weeks.min(if area.height >= 44 { 15 } else { 8 }));

        let poster = match is_solved {
            true => Poster::new(ui).icon(Icon::Trophy).banner(t!("solo-won-banner"), theme.good),
            false => Poster::new(ui).icon(Icon::Calendar).banner(t!("solo-lost-banner"), theme.bad),
        };
        let below = poster.render_above(text + weeks, area, frame.buffer_mut());
        let [card, streak, calendar] =
            stack(centred(below, columns, u16::MAX), [card, news.len() as u16, weeks], 1);
        let card = self.draw_card(frame, card, [title, &t!("share-daily-hint")], ui);
        let [squares, last_line] = stack(card, [height, result.len() as u16], 1);
        // They are drawn, and only copied as emoji, since terminals disagree about the width of those.
        for (mark, square) in marks.iter().zip(across(squares, marks.len(), width, pitch)) {
            let (symbol, style) = match mark {
                Mark::Hit => ("✓", theme.good),
                Mark::Clue => ("?", theme.gold),
                Mark::Miss => ("✗", theme.bad),
            };
            frame.buffer_mut().set_style(square, style.reversed());
            frame.render_widget(symbol, centred(square, 1, 1));
        }
        frame.render_widget(Paragraph::new(result).centered(), last_line);
        frame.render_widget(Paragraph::new(news).centered(), streak);
        let status = |outcome| if outcome == Outcome::Won { Status::Won } else { Status::Lost };
        let day = |&(day, outcome): &(_, Option<_>)| (day, outcome.map(status));
        let days = daily.map(|daily| Vec::from_iter(daily.days.iter().map(day)));
        frame.render_widget(days.as_deref().map(|days| Calendar { days, theme }), calendar);
    }
}

impl View for ShareScreen {
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![keys::COPY];
        bindings.extend(matches!(self.shared, Shared::Daily(_)).then_some(keys::ANOTHER_DAY));
        [bindings, vec![keys::enter(keys::MENU.does).minor(), keys::HELP, keys::MENU]].concat()
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        self.is_copied = action == Action::Copy;
        Some(match action {
            Action::Copy => Command::Copy(self.text.clone()),
            Action::AnotherDay => Command::AnotherDay,
            _ => Command::Menu,
        })
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        match &self.shared {
            Shared::Challenge(_) => self.draw_challenge(frame, area, ui),
            Shared::Daily(summary) => self.draw_daily(frame, area, summary, ui),
        }
    }

    fn rules(&self) -> Vec<String> {
        vec![t!("share-help")]
    }
}
