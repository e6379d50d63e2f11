//! The choices on the Settings screen. They apply to the full-screen game only.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// Its text is the name on the command line and in stored data.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum ThemeName {
    #[default]
    Terminal,
    HighContrast,
    #[strum(to_string = "colour-blind", serialize = "color-blind")]
    ColourBlind,
    Monochrome,
    Neon,
}

impl ThemeName {
    pub const ALL: [Self; 5] =
        [Self::Terminal, Self::HighContrast, Self::ColourBlind, Self::Monochrome, Self::Neon];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A setting that is on or off. Its text is the name in stored data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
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

impl super::Session {
    pub fn settings(&mut self) -> Settings {
        let mut settings = Settings::default();
        for (name, value) in self.preferences() {
            if name == "theme" {
                settings.theme = value.parse().unwrap_or_default();
            } else if let Ok(switch) = name.parse() {
                settings.set(switch, value == "on");
            }
        }
        settings
    }

    // Each setting is written alone, so neither this run's flags nor stale values are saved with it.

    pub fn save_theme(&mut self, theme: ThemeName) {
        self.save_preferences(vec![("theme".to_owned(), theme.to_string())]);
    }

    pub fn save_switch(&mut self, switch: Switch, on: bool) {
        let value = if on { "on" } else { "off" };
        self.save_preferences(vec![(switch.to_string(), value.to_owned())]);
    }
}
