//! Draws the app: its screen or top overlay, the footer, and any notices.

use std::cell::Cell;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Clear, Paragraph};

use super::app::App;
use super::layout::{LARGEST, ROOMY, SMALLEST, Scale, centred, fits, rows};
use super::screens::game;
use super::symbols::Symbols;
use super::text::wrap;
use super::theme::Theme;
use super::ui::{Clicks, Ui};
use super::widgets::Footer;
use crate::session::ThemeName;
use crate::wording::t;

/// What the terminal can show, whatever the settings ask for.
#[derive(Clone, Copy)]
pub struct Window {
    pub has_colour: bool,
    pub symbols: Symbols,
}

impl Window {
    pub fn draw(self, frame: &mut Frame, app: &mut App) {
        app.clicks = Clicks::default();
        let (cx, area) = (&app.context, frame.area());
        let mut theme =
            Theme::new(if self.has_colour { cx.settings.theme } else { ThemeName::Monochrome });
        if let Some(game) = cx.session.game() {
            game::colours::colour_players(&mut theme, game);
        }
        if theme.base.bg.is_some() {
            frame.buffer_mut().set_style(area, theme.base);
        }
        let Some(scale) = Scale::of(area.as_size()) else {
            let plea = t!("window-too-small", size = SMALLEST.to_string());
            let plea = wrap(&plea, area.width, theme.strong);
            let area = centred(area, area.width, plea.len() as u16);
            return frame.render_widget(Paragraph::new(plea).centered(), area);
        };
        let ui = Ui {
            theme,
            scale,
            is_roomy: fits(ROOMY, area.as_size()),
            symbols: if cx.settings.ascii { Symbols::Ascii } else { self.symbols },
            settings: cx.settings,
            session: cx.session,
            records: &cx.records,
            animation: cx.animation.and_then(|it| Some((it.effect, it.frame(cx.now)?))),
            clicks: &app.clicks,
            cursor: &Cell::default(),
        };
        let area = centred(area, LARGEST.width, LARGEST.height);
        let (main, footer) = (rows(area, 0, area.height - 1), rows(area, area.height - 1, 1));
        match app.overlays.last() {
            Some(overlay) => overlay.draw(frame, main, &ui),
            None => app.screen.draw(frame, main, &ui),
        }
        frame.render_widget(Footer { bindings: app.bindings(), ui: &ui }, footer);
        draw_notices(frame, main, &cx.notices, &theme);
        ui.symbols.restrict(frame.buffer_mut());
        if let Some(cursor) = ui.cursor.get() {
            frame.set_cursor_position(cursor);
        }
    }
}

fn draw_notices(frame: &mut Frame, area: Rect, notices: &[String], theme: &Theme) {
    let wrapped = |text: &String| wrap(text, area.width - 2, Style::new().bold());
    let lines: Vec<_> = notices.iter().flat_map(wrapped).collect();
    let banner = rows(area, area.height.saturating_sub(lines.len() as u16), area.height);
    frame.render_widget(Clear, banner);
    let style = theme.base.patch(theme.title).reversed();
    frame.render_widget(Paragraph::new(lines).centered().style(style), banner);
}
