//! The catalogue of sentences in assets/locales, in the language that is being spoken.

use std::borrow::Cow;
use std::cell::RefCell;

use i18n_embed::fluent::FluentLanguageLoader;
use i18n_embed::unic_langid::LanguageIdentifier;
use i18n_embed::{I18nAssets, LanguageLoader};

use crate::session::Interface;

/// A sentence from the catalogue. Its id and the names of its arguments are checked as it compiles.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let ($($name,)*) = ($($value,)*);
        let text = $crate::wording::CATALOGUE
            .with_borrow(|catalogue| i18n_embed_fl::fl!(catalogue, $id $(, $name = $name)*));
        #[cfg(test)]
        $crate::wording::SAID.with_borrow_mut(|said| said.insert($id, text.clone()));
        text
    }};
}

pub(crate) use t;

thread_local! {
    /// One thread does all the talking, so the language need not be handed to every function.
    pub static CATALOGUE: RefCell<FluentLanguageLoader> = RefCell::new(load(Interface::En));
    /// The latest text of each message, for a test to look for on the screen.
    #[cfg(test)]
    pub static SAID: RefCell<std::collections::BTreeMap<&'static str, String>> = RefCell::default();
}

/// Changes the language. Plain mode is always in English, which is where it starts.
pub fn speak(language: Interface) {
    CATALOGUE.set(load(language));
}

pub fn source(language: Interface) -> &'static str {
    match language {
        Interface::Auto | Interface::En => include_str!("../../assets/locales/en/arcade.ftl"),
        Interface::De => include_str!("../../assets/locales/de/arcade.ftl"),
        Interface::Es => include_str!("../../assets/locales/es/arcade.ftl"),
        Interface::Fr => include_str!("../../assets/locales/fr/arcade.ftl"),
    }
}

/// One language's file.
struct Embedded(&'static str);

impl I18nAssets for Embedded {
    fn get_files(&self, _path: &str) -> Vec<Cow<'_, [u8]>> {
        vec![self.0.as_bytes().into()]
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String>> {
        Box::new(std::iter::empty())
    }
}

/// Every catalogue is complete, so each is its own fallback and no other has to be parsed.
fn load(language: Interface) -> FluentLanguageLoader {
    let code: LanguageIdentifier = <&str>::from(language).parse().unwrap_or_default();
    let catalogue = FluentLanguageLoader::new("arcade", code);
    // This fails only for a file that is missing, and an `Embedded` always has one.
    let _ = catalogue.load_fallback_language(&Embedded(source(language)));
    // The marks that isolate an argument are direction-changing characters.
    catalogue.set_use_isolating(false);
    catalogue
}
