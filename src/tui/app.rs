//! The state of the full-screen game. Updating it does no I/O, and drawing only reads it.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::animation::{Animation, Effect};
use super::canvas::{Canvas, above, narrowed, spaced};
use super::keys::{self, Action};
use super::screens::{Help, Overlay, Screen};
use super::theme::{Theme, ascii_for};
use super::view::{Cue, Errand, Request, View};
use super::widgets::{footer, text::paragraph};
use crate::session::{Settings, Switch, ThemeName};
use crate::terminal::{Event, Key};

const SMALLEST: (u16, u16) = (40, 12);
const LARGEST: (u16, u16) = (96, 28);

pub struct App {
    pub screen: Screen,
    /// Help or a review, over the screen; the last is on top.
    pub overlays: Vec<Overlay>,
    pub settings: Settings,
    /// Shown until the next key.
    pub notices: Vec<String>,
    pub is_saving: bool,
    colour: bool,
    animation: Option<Animation>,
}

impl App {
    pub fn new(screen: Screen, settings: Settings, colour: bool) -> Self {
        let (overlays, notices) = (Vec::new(), Vec::new());
        Self { screen, overlays, settings, notices, is_saving: true, colour, animation: None }
    }

    fn view(&self) -> &dyn View {
        self.overlays.last().map_or(self.screen.view(), Overlay::view)
    }

    /// `area` is the window, which gives a click its meaning.
    pub fn update(&mut self, event: Event, area: Rect, now: Instant) -> Option<Request> {
        let bindings = self.view().bindings();
        let actions = match event {
            Event::Key(Key::Ctrl('c')) => return Some(Request::Terminal(Errand::Interrupt)),
            Event::Key(Key::Ctrl('z')) => return Some(Request::Terminal(Errand::Suspend)),
            Event::Key(Key::Ctrl('l')) => return Some(Request::Terminal(Errand::Repaint)),
            Event::Redraw | Event::Garbled => return None,
            // A move that cannot be seen is an accident.
            _ if is_too_small(area) => return None,
            Event::Key(key) => Vec::from_iter(keys::action_for(&bindings, key)),
            Event::Paste(text) if keys::takes_text(&bindings) => {
                let line = text.trim_start_matches(['\r', '\n']).split(['\r', '\n']).next();
                line.unwrap_or_default().chars().map(Action::Type).collect()
            }
            Event::Paste(_) => return None,
            Event::Click { .. } if !self.wants_mouse() => return None,
            Event::Click { column, row } => {
                let hotspots = self.draw(&mut Buffer::empty(area), now);
                let hit = hotspots
                    .into_iter()
                    .rfind(|(spot, _)| spot.contains(Position::new(column, row)));
                Vec::from_iter(hit.map(|(_, action)| action))
            }
        };
        self.animation = None;
        self.notices.clear();
        let mut cue = Cue::at(now);
        for action in actions {
            match self.overlays.last_mut() {
                _ if action == Action::Help => {
                    self.overlays.push(Overlay::Help(Help::new(self.view().rules(), &bindings)));
                }
                Some(overlay) => overlay.view_mut().act(action, &mut cue),
                None => self.screen.view_mut().act(action, &mut cue),
            }
        }
        self.animate(cue.effect, now);
        cue.request
    }

    pub fn animate(&mut self, effect: Option<Effect>, now: Instant) {
        if let Some(effect) = effect.filter(|_| self.settings.is_on(Switch::Animation)) {
            self.animation = Some(Animation { effect, start: now });
        }
    }

    /// Lets time pass: animations end, and the computer moves unless help is open.
    pub fn tick(&mut self, now: Instant) {
        self.animation = self.animation.filter(|animation| animation.frame(now).is_some());
        if let (Screen::Duel(duel), true) = (&mut self.screen, self.overlays.is_empty()) {
            let mut cue = Cue::at(now);
            duel.tick(&mut cue);
            self.animate(cue.effect, now);
        }
    }

    /// When something next changes by itself; `None` on an idle screen.
    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        let computer = match &self.screen {
            Screen::Duel(duel) if self.overlays.is_empty() => duel.computer_is_due(),
            _ => None,
        };
        self.animation.map(|animation| animation.next_frame(now)).into_iter().chain(computer).min()
    }

    /// The mouse is left to the terminal where text is there to be selected.
    pub fn wants_mouse(&self) -> bool {
        self.settings.is_on(Switch::Mouse) && !matches!(self.screen, Screen::Share(_))
    }

    /// Returns the places that can be clicked.
    pub fn draw(&self, buffer: &mut Buffer, now: Instant) -> Vec<(Rect, Action)> {
        let theme =
            Theme::new(if self.colour { self.settings.theme } else { ThemeName::Monochrome });
        let playing =
            self.animation.and_then(|playing| Some((playing.effect, playing.frame(now)?)));
        let mut canvas = Canvas::new(buffer, theme, self.settings, playing);
        let window = canvas.area;
        if is_too_small(window) {
            let (columns, rows) = SMALLEST;
            let plea = format!("Needs {columns}x{rows}: please enlarge the window.");
            canvas.spread(window, vec![paragraph(&plea, window.width, theme.strong)]);
        } else {
            self.draw_screen(&mut canvas, stage(window));
        }
        let hotspots = canvas.hotspots;
        if self.settings.is_on(Switch::Ascii) {
            for cell in &mut buffer.content {
                if let Some(ascii) = ascii_for(cell.symbol()) {
                    cell.set_symbol(ascii);
                }
            }
        }
        hotspots
    }

    fn draw_screen(&self, canvas: &mut Canvas, stage: Rect) {
        let style = canvas.theme.bad;
        let notice: Vec<_> =
            self.notices.iter().flat_map(|text| paragraph(text, stage.width, style)).collect();
        let (banner, below) = above(stage, notice.len() as u16);
        // A notice pushes the screen down if there is room, and otherwise covers its top.
        let room = if below.height >= SMALLEST.1 { below } else { stage };
        canvas.area = above(room, room.height - 1).0;
        self.view().draw(canvas);
        footer::draw(canvas, room, &self.view().bindings(), self.is_saving);
        canvas.blank(banner);
        canvas.stack(banner, 0, notice);
    }
}

fn is_too_small(window: Rect) -> bool {
    window.width < SMALLEST.0 || window.height < SMALLEST.1
}

/// The middle of the window, which is all that is used of a large one.
fn stage(window: Rect) -> Rect {
    spaced(narrowed(window, LARGEST.0), &[LARGEST.1], 0)[0]
}
