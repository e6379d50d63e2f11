//! The state of the full-screen game. Updating it does no I/O.

use std::cell::Cell;
use std::time::Instant;

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Clear, Paragraph};

use super::animation::{Animation, Effect};
use super::command::Command;
use super::keys::{self, Action};
use super::layout::{LARGEST, ROOMY, SMALLEST, Scale, centred, fits, rows};
use super::screens::{HelpScreen, Screen};
use super::symbols::Symbols;
use super::text::wrap;
use super::theme::Theme;
use super::ui::{Clicks, Ui};
use super::view::View;
use super::widgets::Footer;
use crate::game::Seat;
use crate::matches::Series;
use crate::session::{Records, Settings, ThemeName};
use crate::terminal::{Event, Key, KeyUse};
use crate::wording::t;

pub struct App {
    pub screen: Screen,
    /// Help, a question or a review, shown in place of the screen; the last is on top.
    pub overlays: Vec<Screen>,
    pub settings: Settings,
    pub records: Records,
    /// Shown until the next key.
    pub notices: Vec<String>,
    pub is_saving: bool,
    /// What the terminal can draw, unless the settings ask for ASCII.
    pub symbols: Symbols,
    has_colour: bool,
    animation: Option<Animation>,
    /// When the screen's pause began.
    paused_at: Option<Instant>,
    /// From the last frame, since a click is aimed at what was seen.
    pub clicks: Clicks,
    is_too_small: bool,
    /// Something was left out of the text being typed, so the next Enter must not accept it unseen.
    is_garbled: bool,
}

impl App {
    pub fn new(screen: Screen, settings: Settings, has_colour: bool) -> Self {
        Self {
            screen,
            overlays: Vec::new(),
            settings,
            records: Records::default(),
            notices: Vec::new(),
            is_saving: true,
            symbols: Symbols::All,
            has_colour,
            animation: None,
            paused_at: None,
            clicks: Clicks::default(),
            is_too_small: false,
            is_garbled: false,
        }
    }

    pub fn view(&self) -> &dyn View {
        self.overlays.last().unwrap_or(&self.screen).view()
    }

    pub fn view_mut(&mut self) -> &mut dyn View {
        self.overlays.last_mut().unwrap_or(&mut self.screen).view_mut()
    }

    pub fn update(&mut self, event: Event) -> Option<Command> {
        let bindings = self.view().bindings();
        let actions = match event {
            Event::Key(Key::Ctrl('c')) => return Some(Command::Interrupt),
            Event::Key(Key::Ctrl('z')) => return Some(Command::Suspend),
            Event::Key(Key::Ctrl('l')) | Event::Redraw => return Some(Command::Repaint),
            // A move that cannot be seen is an accident.
            _ if self.is_too_small => return None,
            Event::Garbled => {
                self.notices = vec![t!("garbled")];
                self.is_garbled = keys::takes_text(&bindings);
                return None;
            }
            Event::Key(Key::Enter) if std::mem::take(&mut self.is_garbled) => return None,
            Event::Key(key) => Vec::from_iter(keys::action_for(&bindings, key)),
            Event::Paste(text) if keys::takes_text(&bindings) => {
                let line = text.trim_start_matches(['\r', '\n']).split(['\r', '\n']).next();
                line.unwrap_or_default().chars().map(Action::Type).collect()
            }
            Event::Click { column, row } if self.wants_mouse() => {
                Vec::from_iter(self.clicks.at(Position::new(column, row)))
            }
            Event::Paste(_) | Event::Click { .. } => return None,
        };
        (self.animation, self.clicks) = (None, Clicks::default());
        self.is_garbled &= matches!(actions[..], [Action::Type(_), ..]);
        if !self.is_garbled {
            self.notices.clear();
        }
        if actions == [Action::Help] {
            self.overlays.push(HelpScreen::new(self.view().rules(), &bindings).into());
            return None;
        }
        actions.into_iter().fold(None, |_, action| self.view_mut().update(action))
    }

    pub fn key_use(&self) -> KeyUse {
        keys::key_use(&self.view().bindings())
    }

    pub fn animate(&mut self, effect: Effect, now: Instant) {
        self.animation = self.settings.animation.then_some(Animation { effect, start: now });
    }

    pub fn is_playing(&self, effect: Effect) -> bool {
        self.animation.is_some_and(|animation| animation.effect == effect)
    }

    /// Lets time pass: animations and pauses end.
    pub fn tick(&mut self, now: Instant) -> Option<Command> {
        self.animation = self.animation.filter(|animation| animation.frame(now).is_some());
        self.paused_at = self.view().pause().and(self.paused_at.or(Some(now)));
        self.pause_ends().filter(|&end| end <= now)?;
        self.paused_at = None;
        self.view_mut().update(Action::TimeUp)
    }

    fn pause_ends(&self) -> Option<Instant> {
        let haste = if self.settings.animation { 1 } else { 3 };
        Some(self.paused_at? + self.view().pause()? / haste)
    }

    /// When something next changes by itself; `None` on an idle screen.
    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        let frame = self.animation.map(|animation| animation.next_frame(now));
        frame.into_iter().chain(self.pause_ends()).min()
    }

    /// The mouse is left to the terminal where text is there to be selected.
    pub fn wants_mouse(&self) -> bool {
        self.settings.mouse && !matches!(self.screen, Screen::Share(_))
    }

    /// In a night, players keep their own colours whichever seats they have.
    fn chairs(&self) -> Option<[usize; 2]> {
        let Series::Night(night) = self.records.series.as_ref()? else { return None };
        let seats = self.screen.view().game()?.seats()?;
        Some([night.chair(&seats[Seat::One])?, night.chair(&seats[Seat::Two])?])
    }

    pub fn draw(&mut self, frame: &mut Frame, now: Instant) {
        let mut theme =
            Theme::new(if self.has_colour { self.settings.theme } else { ThemeName::Monochrome });
        theme.seated_players = self.chairs().unwrap_or(theme.seated_players);
        let (window, scale) = (frame.area(), Scale::of(frame.area().as_size()));
        (self.clicks, self.is_too_small) = (Clicks::default(), scale.is_none());
        if theme.base.bg.is_some() {
            frame.buffer_mut().set_style(window, theme.base);
        }
        let Some(scale) = scale else {
            let plea = t!("window-too-small", size = SMALLEST.to_string());
            let plea = wrap(&plea, window.width, theme.strong);
            let area = centred(window, window.width, plea.len() as u16);
            return frame.render_widget(Paragraph::new(plea).centered(), area);
        };
        let animation =
            self.animation.and_then(|playing| Some((playing.effect, playing.frame(now)?)));
        let ui = Ui {
            theme,
            scale,
            is_roomy: fits(ROOMY, window.as_size()),
            symbols: if self.settings.ascii { Symbols::Ascii } else { self.symbols },
            settings: self.settings,
            records: &self.records,
            animation,
            clicks: &self.clicks,
            cursor: &Cell::default(),
        };
        self.draw_screen(frame, centred(window, LARGEST.width, LARGEST.height), &ui);
        ui.symbols.restrict(frame.buffer_mut());
        if let Some(cursor) = ui.cursor.get() {
            frame.set_cursor_position(cursor);
        }
    }

    fn draw_screen(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let last = area.height - 1;
        self.view().draw(frame, rows(area, 0, last), ui);
        let footer = Footer { bindings: self.view().bindings(), is_saving: self.is_saving, ui };
        frame.render_widget(footer, rows(area, last, 1));

        let notices =
            self.notices.iter().flat_map(|text| wrap(text, area.width - 2, Style::new().bold()));
        let notices: Vec<_> = notices.collect();
        let height = last.min(notices.len() as u16);
        let banner = rows(area, last - height, height);
        frame.render_widget(Clear, banner);
        let style = ui.theme.base.patch(ui.theme.title).reversed();
        frame.render_widget(Paragraph::new(notices).centered().style(style), banner);
    }
}
