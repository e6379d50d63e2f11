//! What a setting or a form's answer can hold, as the text that is stored.

use std::str::FromStr;

use strum::VariantNames;

use crate::game::{Coin, Gestures, Language, Level, NightGames, Ties};

const NONE: &str = "none";

pub trait Value {
    /// The id of each choice, in order. There are none where the value is typed.
    fn choices(&self) -> Vec<String> {
        Vec::new()
    }

    fn get(&self) -> String;

    /// Text that is not one of the choices changes nothing.
    fn set(&mut self, text: &str);
}

/// An enum whose variants' names are its choices.
pub trait Named: Copy + FromStr + Into<&'static str> + VariantNames {}

impl Named for Coin {}
impl Named for Gestures {}
impl Named for Level {}
impl Named for NightGames {}
impl Named for Ties {}

impl<T: Named> Value for T {
    fn choices(&self) -> Vec<String> {
        T::VARIANTS.iter().map(|&name| name.to_owned()).collect()
    }

    fn get(&self) -> String {
        Into::<&str>::into(*self).to_owned()
    }

    fn set(&mut self, text: &str) {
        *self = text.parse().unwrap_or(*self);
    }
}

impl<T: Named> Value for Option<T> {
    fn choices(&self) -> Vec<String> {
        [NONE].iter().chain(T::VARIANTS).map(|&name| name.to_owned()).collect()
    }

    fn get(&self) -> String {
        self.map_or(NONE, Into::into).to_owned()
    }

    fn set(&mut self, text: &str) {
        *self = if text == NONE { None } else { text.parse().ok().or(*self) };
    }
}

impl Value for bool {
    fn choices(&self) -> Vec<String> {
        vec![false.get(), true.get()]
    }

    fn get(&self) -> String {
        if *self { "on" } else { "off" }.to_owned()
    }

    fn set(&mut self, text: &str) {
        *self = text == "on" || *self && text != "off";
    }
}

impl Value for String {
    fn get(&self) -> String {
        self.clone()
    }

    fn set(&mut self, text: &str) {
        text.clone_into(self);
    }
}

impl Value for Language {
    fn choices(&self) -> Vec<String> {
        Self::on_offer().map(|it| it.get()).collect()
    }

    fn get(&self) -> String {
        if self.is_named() { self.code() } else { NONE }.to_owned()
    }

    fn set(&mut self, text: &str) {
        *self = if text == NONE { Self::default() } else { text.parse().unwrap_or(*self) };
    }
}
