//! The choices on the Settings screen. They apply to the full-screen game only.

use std::str::FromStr;

use super::{Result, Store};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThemeName {
    #[default]
    Terminal,
    HighContrast,
    ColourBlind,
    Monochrome,
    Neon,
}

impl ThemeName {
    pub const ALL: [Self; 5] =
        [Self::Terminal, Self::HighContrast, Self::ColourBlind, Self::Monochrome, Self::Neon];

    /// The name on the command line and in stored data.
    pub fn name(self) -> &'static str {
        match self {
            Self::Terminal => "terminal",
            Self::HighContrast => "high-contrast",
            Self::ColourBlind => "colour-blind",
            Self::Monochrome => "monochrome",
            Self::Neon => "neon",
        }
    }
}

impl FromStr for ThemeName {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let text = text.to_lowercase().replace("color", "colour");
        let theme = Self::ALL.into_iter().find(|theme| theme.name() == text);
        theme.ok_or_else(|| format!("the themes are {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Ascii,
    Animation,
    Mouse,
    FreeRepeats,
    Gentle,
}

impl Switch {
    pub const ALL: [Self; 5] =
        [Self::Ascii, Self::Animation, Self::Mouse, Self::FreeRepeats, Self::Gentle];

    fn name(self) -> &'static str {
        match self {
            Self::Ascii => "ascii",
            Self::Animation => "animation",
            Self::Mouse => "mouse",
            Self::FreeRepeats => "free-repeats",
            Self::Gentle => "gentle",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    switches: [bool; Switch::ALL.len()],
}

impl Default for Settings {
    fn default() -> Self {
        let switches =
            Switch::ALL.map(|switch| matches!(switch, Switch::Animation | Switch::Mouse));
        Self { theme: ThemeName::default(), switches }
    }
}

impl Settings {
    pub fn is_on(self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }
}

impl Store {
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::default();
        let mut all = self.connection.prepare("SELECT name, value FROM settings")?;
        for row in all.query_map([], |row| <(String, String)>::try_from(row))? {
            let (name, value) = row?;
            if name == "theme" {
                settings.theme = value.parse().unwrap_or_default();
            } else if let Some(switch) = Switch::ALL.into_iter().find(|each| each.name() == name) {
                settings.set(switch, value == "on");
            }
        }
        Ok(settings)
    }

    // Each setting is written alone, so neither this run's flags nor stale values are saved with it.

    pub fn save_theme(&self, theme: ThemeName) -> Result<()> {
        self.save_setting("theme", theme.name())
    }

    pub fn save_switch(&self, switch: Switch, on: bool) -> Result<()> {
        self.save_setting(switch.name(), if on { "on" } else { "off" })
    }

    fn save_setting(&self, name: &str, value: &str) -> Result<()> {
        self.connection.execute("REPLACE INTO settings VALUES (?, ?)", [name, value])?;
        Ok(())
    }
}
