//! The rows of a form, and the answers on offer. Most go by their ids: see form.ftl.

use std::path::Path;

use super::catalogue::t;
use super::names::{language, pack_note, pack_title};
use super::players::called;
use crate::game::{Name, Rules, Seat, text::clean};
use crate::session::form::{Field, Figure, Form, Input, Origin, Question};
use crate::session::{Listing, Portion};

pub fn label(field: Field, form: &Form) -> String {
    match field.input {
        Input::Name(_) if form.options.activity.is_for_one() => t!("ask-player"),
        Input::Name(place) => t!("ask-player-number", number = place + 1),
        _ => t!(format!("ask-{}", field.id)),
    }
}

/// The answer as it stands.
pub fn answer(Question { field, answer, .. }: &Question, form: &Form) -> String {
    match (field.input, Name::new(answer, Seat::One)) {
        (Input::Choice, _) => choice(*field, answer, form).0,
        (Input::Name(_), Ok(name)) if name.as_str() == answer => called(&name),
        _ => answer.clone(),
    }
}

/// What the answer means, or what to type.
pub fn note(Question { field, answer, .. }: &Question, form: &Form) -> String {
    match field.input {
        Input::Choice => choice(*field, answer, form).1,
        Input::Name(..2) => t!("ask-player-note"),
        Input::Name(_) => t!("ask-another-player-note"),
        Input::Text | Input::Number | Input::Secret => t!(format!("ask-{}-note", field.id)),
    }
}

/// What the switch beside a name does.
pub fn child_note() -> String {
    t!("ask-child-note", tries = Rules::CHILDS_EXTRA_TRIES)
}

/// The label and the note of one of a row's choices.
pub fn choice(field: Field, id: &str, form: &Form) -> (String, String) {
    let said = |part| t!(format!("answer-{}{part}", field.id), choice = id);
    match (Origin::of(id), id.parse()) {
        (Some(Origin::Pack(name)), _) if field == Field::WORDS => match form.listing(&name) {
            Some(&Listing::BuiltIn(pack)) if pack.language().is_foreign() => {
                (pack_title(pack), pack_note(pack))
            }
            Some(&Listing::BuiltIn(pack)) => {
                (t!("english-pack", title = pack_title(pack)), pack_note(pack))
            }
            _ => (name, t!("words-own-pack-note")),
        },
        (_, Ok(code)) if field == Field::LANGUAGE => (language(code), said("-note")),
        _ if field == Field::GROUP => match form.portion(id) {
            Some(part) => (portion(part), t!("group-note", count = part.count())),
            None => (id.to_owned(), String::new()),
        },
        _ => (said(""), said("-note")),
    }
}

pub fn portion(portion: &Portion) -> String {
    match portion {
        Portion::Whole(_) => t!("group-whole"),
        Portion::FirstSheet(_) => t!("group-first-sheet"),
        Portion::Group(group) => group.name.clone(),
    }
}

pub fn figure(figure: Figure) -> String {
    match figure {
        Figure::Solved { solved, words } => format!("{solved}/{words}"),
        Figure::Words(count) => t!("group-note", count = count),
    }
}

pub fn file_name(path: &Path) -> String {
    clean(&path.file_name().unwrap_or_default().to_string_lossy())
}
