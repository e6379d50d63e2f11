//! Why a move, some text or a game was turned down, as whole sentences.

use super::catalogue::t;
use super::lists::{list_refusal, list_refusal_with_advice};
use super::names::language;
use super::players::called;
use crate::game::{MAX_CLUE_CHARS, Name, Refusal, Roster, Rules, Secret, SecretError, Slip};
use crate::session::form::{Objection, Reason};
use crate::session::{ListError, NotSaved, StartError};
use crate::words::challenge::CodeError;

pub fn secret_error(error: SecretError) -> String {
    match error {
        SecretError::NoLetter => t!("secret-no-letter"),
        SecretError::TooLong => t!("secret-too-long", most = Secret::MAX_CHARS),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::OutOfTurn => t!("refusal-out-of-turn"),
        Refusal::NoClue => t!("refusal-no-clue"),
        Refusal::LastTry => t!("refusal-last-try"),
        Refusal::Inconsistent => t!("refusal-inconsistent"),
        Refusal::LongClue => t!("clue-too-long", most = MAX_CLUE_CHARS),
        Refusal::TooMany | Refusal::TooFew => objection(&Reason::PlayerCount),
        Refusal::AlreadyHere => t!("players-already-here"),
        Refusal::NotHere => t!("players-not-here"),
        Refusal::NoBreak => t!("players-not-now"),
        Refusal::LateComputer => t!("players-late-computer"),
    }
}

pub fn slip(slip: Slip) -> String {
    match slip {
        Slip::AnotherSpelling { typed, key } => {
            t!("slip-another-spelling", typed = typed.to_string(), key = key.to_string())
        }
        Slip::OtherScript => t!("slip-other-script"),
        Slip::LoneJamo => t!("slip-lone-jamo"),
        Slip::WrongLength { typed, wanted } => {
            t!("slip-wrong-length", typed = typed, wanted = wanted)
        }
        Slip::WordAlreadyTried => t!("slip-word-tried"),
    }
}

pub fn objection(reason: &Reason) -> String {
    let (least, most) = Roster::SIZES.into_inner();
    match reason {
        Reason::NameTooLong => t!("name-too-long", most = Name::MAX_CHARS),
        Reason::SameName(name) => t!("objection-same-name", name = called(name)),
        Reason::ReservedName => t!("objection-reserved-name"),
        Reason::PlayerCount => t!("objection-player-count", least = least, most = most),
        Reason::Secret(error) => secret_error(*error),
        Reason::Code(CodeError::Empty) => t!("objection-no-code"),
        Reason::Code(CodeError::Typo) => t!("objection-code-typo"),
        Reason::Code(CodeError::Newer) => t!("objection-newer-code"),
        Reason::NoPath => t!("objection-no-path"),
        Reason::NoList => t!("objection-no-list"),
        Reason::NoSuchPack(name) => t!("objection-no-pack", name = crate::game::text::clean(name)),
        Reason::Date => t!("objection-date"),
        Reason::Tries => t!("objection-tries", most = Rules::MAX_TRIES),
        Reason::Throws => t!("objection-throws"),
    }
}

pub fn start_error(error: &StartError) -> String {
    match error {
        StartError::Answer(Objection(_, reason)) => objection(reason),
        StartError::List(ListError::Unreadable(error)) => list_refusal(error),
        StartError::List(ListError::NoSuchPack(name)) => {
            objection(&Reason::NoSuchPack(name.clone()))
        }
        StartError::List(ListError::NoPacksIn(code)) => {
            t!("objection-no-packs", language = language(*code))
        }
        StartError::List(ListError::NothingMissed) => t!("objection-nothing-missed"),
        StartError::List(ListError::Empty) => t!("objection-no-words"),
    }
}

/// The same for plain mode and the command line, with the flag or the command that may help.
pub fn start_advice(error: &StartError) -> String {
    match error {
        StartError::List(ListError::Unreadable(error)) => list_refusal_with_advice(error),
        StartError::List(ListError::NoSuchPack(_) | ListError::NoPacksIn(_))
        | StartError::Answer(Objection(_, Reason::NoSuchPack(_))) => {
            [start_error(error), t!("plain-see-packs")].join(" ")
        }
        _ => start_error(error),
    }
}

pub fn not_saved(error: &NotSaved) -> String {
    match error {
        NotSaved::BadName => t!("editor-bad-name"),
        NotSaved::NameReserved | NotSaved::NameTaken => t!("editor-name-reserved"),
        NotSaved::NoFolder => t!("notice-sorry", cause = t!("trouble-no-home")),
        NotSaved::Failed(error) => t!("notice-sorry", cause = error.kind().to_string()),
    }
}
