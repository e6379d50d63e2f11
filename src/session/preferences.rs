//! What is kept from one run to the next: settings, forms' answers, and how each list is read.

use std::collections::HashMap;
use std::path::Path;

use super::settings::{Setting, Settings};
use super::storage::Storage;
use crate::lists::ListLayout;
use crate::store::{Change, Store};

pub struct Preferences<'a>(pub(super) &'a mut Storage);

impl Preferences<'_> {
    pub fn settings(self) -> Settings {
        let mut settings = Settings::default();
        for (name, text) in self.all() {
            if let Ok(setting) = name.parse() {
                settings.value(setting).set(&text);
            }
        }
        settings
    }

    /// Each setting is written alone, so that this run's flags are not saved with it.
    pub fn save_setting(self, setting: Setting, text: &str) {
        self.save([(<&str>::from(setting).to_owned(), text.to_owned())]);
    }

    /// How the player last chose to have this file read, if they ever did.
    pub fn layout(self, file: &Path) -> Option<ListLayout> {
        serde_json::from_str(&self.of_file("list", file)?).ok()
    }

    /// The group is kept apart, since only forms go back to it.
    pub(super) fn save_layout(self, file: &Path, layout: &ListLayout) {
        let json = serde_json::json!(ListLayout { group: None, ..layout.clone() }).to_string();
        self.save_of_file("list", file, json);
    }

    pub(super) fn of_file(self, kind: &str, file: &Path) -> Option<String> {
        // Merely looking at a list makes no data file.
        if self.0.is_unmade() { None } else { self.all().remove(&file_key(kind, file)) }
    }

    pub(super) fn save_of_file(self, kind: &str, file: &Path, value: String) {
        self.save([(file_key(kind, file), value)]);
    }

    pub(super) fn all(self) -> HashMap<String, String> {
        let mut all = self.0.read(Store::preferences);
        for change in self.0.changes() {
            if let Change::Preference(name, value) = change {
                all.insert(name.clone(), value.clone());
            }
        }
        all
    }

    pub(super) fn save(self, changes: impl IntoIterator<Item = (String, String)>) {
        for (name, value) in changes {
            self.0.push(Change::Preference(name, value));
        }
        // With no game given, there is none that could be overtaken.
        self.0.save(None).ok();
    }
}

fn file_key(kind: &str, file: &Path) -> String {
    format!("{kind}.{}", file.canonicalize().as_deref().unwrap_or(file).display())
}
