//! The choices on the Settings screen. They apply to the full-screen game only.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::value::{Named, Value};
use crate::game::Language;

/// The text of a variant is its name on the command line and in stored data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "UPPERCASE")]
pub enum KeyLayout {
    #[default]
    Qwerty,
    Qwertz,
    Azerty,
    #[strum(to_string = "A to Z")]
    Alphabetical,
}

/// The language of the full-screen game, by its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Interface {
    /// That of the user's locale, and failing that English.
    #[default]
    Auto,
    En,
    De,
    Es,
    Fr,
}

impl Interface {
    /// `None` unless the game speaks the language of a code such as `de` or `de_AT.UTF-8`.
    pub fn of(code: &str) -> Option<Self> {
        code.parse::<Language>().ok()?.code().parse().ok()
    }

    /// The language that words follow. The English ones name none.
    pub fn language(self) -> Language {
        let language = <&str>::from(self).parse().ok();
        language.filter(|language: &Language| language.is_foreign()).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub interface: Interface,
    /// What [`Interface::Auto`] stands for in this run.
    pub locale: Interface,
    pub theme: ThemeName,
    pub keyboard: KeyLayout,
    pub ascii: bool,
    pub animation: bool,
    pub mouse: bool,
    pub free_repeats: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            interface: Interface::Auto,
            locale: Interface::En,
            theme: ThemeName::default(),
            keyboard: KeyLayout::default(),
            ascii: false,
            animation: true,
            mouse: true,
            free_repeats: false,
        }
    }
}

/// One of the [`Settings`]. Its text is its name in stored data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Theme,
    Interface,
    Keyboard,
    FreeRepeats,
    Animation,
    Mouse,
    Ascii,
}

impl Named for Interface {}
impl Named for KeyLayout {}
impl Named for ThemeName {}

impl Settings {
    pub fn spoken(self) -> Interface {
        if self.interface == Interface::Auto { self.locale } else { self.interface }
    }

    pub fn value(&mut self, setting: Setting) -> &mut dyn Value {
        match setting {
            Setting::Interface => &mut self.interface,
            Setting::Theme => &mut self.theme,
            Setting::Keyboard => &mut self.keyboard,
            Setting::FreeRepeats => &mut self.free_repeats,
            Setting::Animation => &mut self.animation,
            Setting::Mouse => &mut self.mouse,
            Setting::Ascii => &mut self.ascii,
        }
    }
}
