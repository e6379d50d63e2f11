//! Settings. A change applies and is saved at once.

use strum::VariantArray;

use crate::game::{Guess, Hangman, Letter, Rules, Secret};
use crate::session::{KeyLayout, Setting, Settings};
use crate::tui::screens::prelude::*;
use crate::words::ScreenKeys;

#[derive(Default)]
pub struct SettingsScreen {
    selected: usize,
}

/// A setting's label, and what it does.
fn described(setting: Setting) -> (String, String) {
    match setting {
        Setting::Theme => (t!("setting-theme"), t!("setting-theme-note")),
        Setting::Interface => (t!("setting-interface"), t!("setting-interface-note")),
        Setting::Keyboard => (t!("setting-keyboard"), t!("setting-keyboard-note")),
        Setting::FreeRepeats => (t!("setting-free-repeats"), t!("setting-free-repeats-note")),
        Setting::Animation => (t!("setting-animation"), t!("setting-animation-note")),
        Setting::Mouse => (t!("setting-mouse"), t!("setting-mouse-note")),
        Setting::Ascii => (t!("setting-ascii"), t!("setting-ascii-note")),
    }
}

fn shown_value(setting: Setting, mut settings: Settings) -> String {
    match (setting, settings.keyboard) {
        (Setting::Keyboard, KeyLayout::Alphabetical) => t!("keyboard-alphabetical"),
        _ => t!("setting-value", value = settings.value(setting).get()),
    }
}

impl SettingsScreen {
    fn change(&self, arrow: Action, cx: &mut Context) {
        let setting = Setting::VARIANTS[self.selected];
        let value = cx.settings.value(setting);
        let choices = value.choices();
        let place = choices.iter().position(|choice| *choice == value.get()).unwrap_or(0);
        let chosen = &choices[arrow.step(place, choices.len())];
        value.set(chosen);
        cx.session.preferences().save_setting(setting, chosen);
        if setting == Setting::Interface {
            wording::speak(cx.settings.spoken());
        }
    }

    fn draw_preview(frame: &mut Frame, area: Rect, ui: &Ui) -> Option<()> {
        let rules = Rules::solo(Rules::DUEL_TRIES);
        let mut word = Hangman::new(Secret::new("arcade").ok()?, None, rules);
        let guesses = "easton".chars().filter_map(Letter::new).map(Guess::Letter);
        for guess in guesses {
            word.guess(guess).ok()?;
        }
        let gallows = Gallows::new(&word, false, ui);
        let keyboard = Keyboard { alphabet: &ScreenKeys::default(), word: &word, ui };
        let keys_height = keyboard.height_in(area.as_size());
        let room = Rect { height: area.height - keys_height, ..area }.as_size();
        let [picture, keys] = stack(area, [gallows.size_in(room).height, keys_height], 2);
        frame.render_widget(gallows, picture);
        frame.render_widget(keyboard, keys);
        Some(())
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let change = keys::left_right(|| t!("do-change"));
        vec![keys::MOVE, change, keys::CHANGE.minor(), keys::HELP, keys::MENU]
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Back => return Nav::Go(Place::Menu),
            Action::Left | Action::Right => self.change(action, cx),
            Action::Choose(row) => {
                self.selected = row;
                self.change(Action::Right, cx);
            }
            _ => self.selected = action.step(self.selected, Setting::VARIANTS.len()),
        }
        Nav::Stay
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let preview_width = ui.scale.pick(0, 36, area.width * 9 / 20);
        let [main, preview] = Layout::horizontal([Fill(1), Length(preview_width)]).areas(area);
        if ui.scale > Scale::Small {
            let preview = panel(frame, preview, &t!("settings-preview"), ui);
            Self::draw_preview(frame, preview, ui);
        }
        let main = panel(frame, main, &t!("settings-title"), ui);
        let field = |&setting: &Setting| {
            FieldRow::choice(described(setting).0, shown_value(setting, ui.settings))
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

    pub fn rules(&self) -> Vec<String> {
        vec![t!("settings-help")]
    }
}
