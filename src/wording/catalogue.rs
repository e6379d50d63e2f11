//! The catalogue of sentences in assets/locales, in the language that is being spoken.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::session::Interface;

/// A sentence from the catalogue. A test checks each id, and the names of its arguments.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::sentence(
            &$id,
            FromIterator::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([
                $((stringify!($name), $value.into())),*
            ]),
        )
    };
}

pub(crate) use t;

/// A language's files, with those that a first frame needs first.
macro_rules! files {
    ($code:literal $(, $more:literal)*) => {
        files!(@ $code: "common", "games", "screens", "form", "notices", "lists" $(, $more)*)
    };
    (@ $code:literal: $($name:literal),+) => {
        &[$(include_str!(concat!("../../assets/locales/", $code, "/", $name, ".ftl"))),+]
    };
}

pub fn files(language: Interface) -> &'static [&'static str] {
    match language {
        Interface::Auto | Interface::En => files!("en", "plain"),
        Interface::De => files!("de"),
        Interface::Es => files!("es"),
        Interface::Fr => files!("fr"),
    }
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Each file is parsed only when a sentence is not among those before it.
    unread: std::slice::Iter<'static, &'static str>,
}

impl Catalogue {
    fn new(language: Interface) -> Self {
        let mut bundle =
            FluentBundle::new(vec![<&str>::from(language).parse().unwrap_or_default()]);
        // The marks that isolate an argument are direction-changing characters.
        bundle.set_use_isolating(false);
        Self { bundle, unread: files(language).iter() }
    }

    fn format(&mut self, id: &str, arguments: &FluentArgs) -> Option<String> {
        while !self.bundle.has_message(id) {
            let file = FluentResource::try_new((*self.unread.next()?).to_owned());
            self.bundle.add_resource_overriding(file.ok()?);
        }
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

thread_local! {
    /// One thread does all the talking, so the language need not be handed to every function.
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(Catalogue::new(Interface::En));
    /// The latest text of each message, for a test to look for on the screen.
    #[cfg(test)]
    pub static SAID: RefCell<std::collections::BTreeMap<String, String>> = RefCell::default();
}

/// Changes the language. Plain mode is always in English, which is where it starts.
pub fn speak(language: Interface) {
    CATALOGUE.set(Catalogue::new(language));
}

/// What [`t`] stands for. A sentence that the catalogue lacks shows as its id.
pub fn sentence(id: &str, arguments: FluentArgs) -> String {
    let text = CATALOGUE.with_borrow_mut(|catalogue| catalogue.format(id, &arguments));
    #[cfg(test)]
    SAID.with_borrow_mut(|said| said.insert(id.to_owned(), text.clone().expect(id)));
    text.unwrap_or_else(|| id.to_owned())
}
