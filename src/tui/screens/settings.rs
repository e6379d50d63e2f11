//! Settings. A change applies and is saved at once.

use ratatui::text::{Line, Span};

use crate::session::{Settings, Switch, ThemeName};
use crate::tui::canvas::{Canvas, is_roomy, narrowed, spaced};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Cue, Request, View};
use crate::tui::widgets::gallows::{self, Size};
use crate::tui::widgets::list::{self, List};
use crate::tui::widgets::text::paragraph;
use crate::wording::sentence;

const ROWS: usize = 1 + Switch::ALL.len();

pub struct SettingsScreen {
    settings: Settings,
    /// Row 0 is the theme, and the switches follow.
    selected: usize,
}

impl SettingsScreen {
    pub fn new(settings: Settings) -> Self {
        Self { settings, selected: 0 }
    }

    fn change(&mut self, action: Action, cue: &mut Cue) {
        match self.selected.checked_sub(1).map(|row| Switch::ALL[row]) {
            Some(switch) => {
                let on = !self.settings.is_on(switch);
                self.settings.set(switch, on);
                cue.ask(Request::SaveSwitch(switch, on));
            }
            None => {
                let place = keys::step(self.settings.theme as usize, ThemeName::ALL.len(), action);
                self.settings.theme = ThemeName::ALL[place];
                cue.ask(Request::SaveTheme(self.settings.theme));
            }
        }
    }

    /// Each row's label, value and explanation.
    fn rows(&self) -> Vec<(&'static str, String, &'static str)> {
        let theme = sentence(self.settings.theme.name().replace("high-", "high "), ' ');
        let switches = Switch::ALL.map(|switch| {
            let (label, note) = match switch {
                Switch::Ascii => ("ASCII only", "For fonts without lines and blocks"),
                Switch::Animation => ("Animations", "The coin, the count-in, a miss, a win"),
                Switch::Mouse => ("Mouse", "Turn it off to select text as usual"),
                Switch::FreeRepeats => ("Free repeats", "A repeated letter costs nothing"),
                Switch::Gentle => ("Gentle picture", "Balloons in place of the gallows"),
            };
            (label, if self.settings.is_on(switch) { "On" } else { "Off" }.to_owned(), note)
        });
        [("Theme", theme.trim().to_owned(), "The colours; NO_COLOR overrides them")]
            .into_iter()
            .chain(switches)
            .collect()
    }
}

impl View for SettingsScreen {
    fn bindings(&self) -> Vec<Binding> {
        vec![
            keys::up_down("move"),
            keys::left_right("change"),
            keys::CHANGE.minor(),
            keys::HELP,
            keys::MENU,
        ]
    }

    fn act(&mut self, action: Action, cue: &mut Cue) {
        match action {
            Action::Back => cue.ask(Request::Menu),
            Action::Up | Action::Down => self.selected = keys::step(self.selected, ROWS, action),
            Action::Choose(row) => {
                self.selected = row;
                self.change(Action::Right, cue);
            }
            _ => self.change(action, cue),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (main, side) = canvas.panels("Settings", "Preview");
        if let Some(side) = side {
            let size = if side.height >= 14 { Size::Large } else { Size::Small };
            let picture = gallows::picture(3, 6, size, self.settings.is_on(Switch::Gentle), &theme);
            let keys = [("[A] ", theme.good), ("·B· ", theme.bad), (" C ", theme.base)];
            let keys: Line =
                keys.into_iter().map(|(face, style)| Span::styled(face, style)).collect();
            canvas.spread(side, vec![picture, vec![keys]]);
        }
        let (rows, pitch) = (self.rows(), if is_roomy(main) { 2 } else { 1 });
        let places = spaced(main, &[(ROWS as u16 - 1) * pitch + 1, 1], pitch);
        let lines = rows.iter().enumerate().map(|(row, (label, value, _))| {
            list::option(label, value, row == self.selected, (16, 18), &theme)
        });
        let area = narrowed(places[0], 36);
        List { rows: lines.collect(), selected: self.selected, pitch, click: Action::Choose }
            .draw(canvas, area);
        canvas.stack(places[1], 0, paragraph(rows[self.selected].2, main.width, theme.muted));
    }

    fn rules(&self) -> Vec<String> {
        vec!["Settings are saved as you change them. Plain mode does not use them.".to_owned()]
    }
}
