//! The choices on the Settings screen. They apply to the full-screen game only.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub keyboard: KeyLayout,
    pub ascii: bool,
    pub animation: bool,
    pub mouse: bool,
    pub free_repeats: bool,
    pub gentle: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            keyboard: KeyLayout::default(),
            ascii: false,
            animation: true,
            mouse: true,
            free_repeats: false,
            gentle: false,
        }
    }
}

/// One of the [`Settings`]. Its text is its name in stored data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Theme,
    Keyboard,
    Gentle,
    FreeRepeats,
    Animation,
    Mouse,
    Ascii,
}

/// What a setting can hold, as the text that is stored.
pub trait Value {
    fn choices(&self) -> &'static [&'static str];
    fn get(&self) -> &'static str;
    /// Text that is not one of the choices changes nothing.
    fn set(&mut self, text: &str);
}

impl Value for bool {
    fn choices(&self) -> &'static [&'static str] {
        &["off", "on"]
    }

    fn get(&self) -> &'static str {
        self.choices()[usize::from(*self)]
    }

    fn set(&mut self, text: &str) {
        *self = text == "on" || *self && text != "off";
    }
}

macro_rules! named_values {
    ($($name:ty),+) => {$(
        impl Value for $name {
            fn choices(&self) -> &'static [&'static str] {
                Self::VARIANTS
            }

            fn get(&self) -> &'static str {
                self.into()
            }

            fn set(&mut self, text: &str) {
                *self = text.parse().unwrap_or(*self);
            }
        }
    )+};
}

named_values!(ThemeName, KeyLayout);

impl Settings {
    pub fn value(&mut self, setting: Setting) -> &mut dyn Value {
        match setting {
            Setting::Theme => &mut self.theme,
            Setting::Keyboard => &mut self.keyboard,
            Setting::Gentle => &mut self.gentle,
            Setting::FreeRepeats => &mut self.free_repeats,
            Setting::Animation => &mut self.animation,
            Setting::Mouse => &mut self.mouse,
            Setting::Ascii => &mut self.ascii,
        }
    }
}
