//! Why the rules turned down a move or some text, as whole sentences.

use super::catalogue::t;
use crate::game::{
    ClueError, MAX_CLUE_CHARS, Name, NameError, Refusal, Secret, SecretError, Slip, WordSlip,
};

pub fn secret_error(error: SecretError) -> String {
    match error {
        SecretError::NoLetter => t!("secret-no-letter"),
        SecretError::TooLong => t!("secret-too-long", most = Secret::MAX_CHARS),
    }
}

pub fn name_error(error: NameError) -> String {
    match error {
        NameError::TooLong => t!("name-too-long", most = Name::MAX_CHARS),
        NameError::Same => t!("name-same"),
    }
}

pub fn clue_error(error: ClueError) -> String {
    match error {
        ClueError::TooLong => t!("clue-too-long", most = MAX_CLUE_CHARS),
        ClueError::HoldsTheWord => t!("clue-holds-word"),
        ClueError::Refused(reason) => refusal(reason),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::OutOfTurn => t!("refusal-out-of-turn"),
        Refusal::NoClue => t!("refusal-no-clue"),
        Refusal::LastTry => t!("refusal-last-try"),
        Refusal::Inconsistent => t!("refusal-inconsistent"),
    }
}

pub fn word_slip(slip: WordSlip) -> String {
    match slip {
        WordSlip::WrongLength { typed, wanted } => {
            t!("slip-wrong-length", typed = typed, wanted = wanted)
        }
        WordSlip::AlreadyTried => t!("slip-word-tried"),
    }
}

pub fn slip(slip: Slip) -> String {
    match slip {
        Slip::AnotherSpelling { typed, key } => {
            t!("slip-another-spelling", typed = typed.to_string(), key = key.to_string())
        }
        Slip::OtherScript => t!("slip-other-script"),
        Slip::LoneJamo => t!("slip-lone-jamo"),
    }
}
