//! Settings. A change applies and is saved at once.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Paragraph;
use strum::VariantArray;

use crate::game::{Guess, Hangman, HouseRules, Letter, Rules, Secret};
use crate::session::{KeyLayout, Setting, Settings};
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{Scale, centred, stack};
use crate::tui::text::wrap;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{FieldRow, Fields, Gallows, Icon, Keyboard, Poster, panel};
use crate::wording::t;
use crate::words::ScreenKeys;

pub struct SettingsScreen {
    settings: Settings,
    selected: usize,
}

/// A setting's label, and what it does.
fn described(setting: Setting) -> (String, String) {
    match setting {
        Setting::Theme => (t!("setting-theme"), t!("setting-theme-note")),
        Setting::Interface => (t!("setting-interface"), t!("setting-interface-note")),
        Setting::Keyboard => (t!("setting-keyboard"), t!("setting-keyboard-note")),
        Setting::Gentle => (t!("setting-gentle"), t!("setting-gentle-note")),
        Setting::FreeRepeats => (t!("setting-free-repeats"), t!("setting-free-repeats-note")),
        Setting::Animation => (t!("setting-animation"), t!("setting-animation-note")),
        Setting::Mouse => (t!("setting-mouse"), t!("setting-mouse-note")),
        Setting::Ascii => (t!("setting-ascii"), t!("setting-ascii-note")),
    }
}

fn shown_value(setting: Setting, mut settings: Settings) -> String {
    let is_alphabetical = settings.keyboard == KeyLayout::Alphabetical;
    let stored = settings.value(setting).get();
    match setting {
        Setting::Keyboard if is_alphabetical => t!("keyboard-alphabetical"),
        Setting::Keyboard => stored.to_owned(),
        _ => t!("setting-value", value = stored),
    }
}

impl SettingsScreen {
    pub fn new(settings: Settings) -> Self {
        Self { settings, selected: 0 }
    }

    fn change(&mut self, action: Action) -> Option<Command> {
        let setting = *Setting::VARIANTS.get(self.selected)?;
        let value = self.settings.value(setting);
        let place = value.choices().iter().position(|&choice| choice == value.get())?;
        value.set(value.choices()[keys::step(place, value.choices().len(), action)]);
        Some(Command::SaveSetting(setting, value.get()))
    }

    fn draw_preview(frame: &mut Frame, area: Rect, ui: &Ui) -> Option<()> {
        let Settings { gentle, free_repeats, .. } = ui.settings;
        let rules = Rules::duel_under(HouseRules { gentle, free_repeats });
        let mut word = Hangman::new(Secret::new("arcade").ok()?, None, rules);
        let guesses = "easton".chars().filter_map(Letter::new).map(Guess::Letter);
        for guess in guesses {
            word.guess(guess).ok()?;
        }
        let gallows = Gallows::new(&word, gentle, ui);
        let keyboard = Keyboard { alphabet: &ScreenKeys::default(), word: &word, ui };
        let keys_height = keyboard.height_in(area.as_size());
        let room = Rect { height: area.height - keys_height, ..area }.as_size();
        let [picture, keys] = stack(area, [gallows.size_in(room).height, keys_height], 2);
        frame.render_widget(gallows, picture);
        frame.render_widget(keyboard, keys);
        Some(())
    }
}

impl View for SettingsScreen {
    fn bindings(&self) -> Vec<Binding> {
        let change = keys::left_right(|| t!("do-change"));
        vec![keys::MOVE, change, keys::CHANGE.minor(), keys::HELP, keys::MENU]
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::Back => return Some(Command::Menu),
            Action::Left | Action::Right => return self.change(action),
            Action::Choose(row) => {
                self.selected = row;
                return self.change(Action::Right);
            }
            _ => self.selected = keys::step(self.selected, Setting::VARIANTS.len(), action),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let preview_width = ui.scale.pick(0, 36, area.width * 9 / 20);
        let [main, preview] = Layout::horizontal([Fill(1), Length(preview_width)]).areas(area);
        if ui.scale > Scale::Small {
            let preview = panel(frame, preview, &t!("settings-preview"), ui);
            Self::draw_preview(frame, preview, ui);
        }
        let main = panel(frame, main, &t!("settings-title"), ui);
        let field = |&setting: &Setting| FieldRow::Choice {
            label: described(setting).0,
            value: shown_value(setting, self.settings),
        };
        let fields = Setting::VARIANTS.iter().map(field).collect();
        let fields = Fields { fields, focus: self.selected, ui };
        let height = fields.height_in(main.height - 3);
        let poster = Poster::titled(Icon::Sliders, t!("settings-title"), ui);
        let below = poster.render_above(height + 3, main, frame.buffer_mut());
        let [list, note] = stack(centred(below, 56, u16::MAX), [height, 2], 1);
        frame.render_widget(fields, list);
        let text = wrap(&described(Setting::VARIANTS[self.selected]).1, note.width, ui.theme.muted);
        frame.render_widget(Paragraph::new(text).centered(), note);
    }

    fn rules(&self) -> Vec<String> {
        vec![t!("settings-help")]
    }
}
