//! The party, and coming and going.

use super::catalogue::t;
use super::names::listed;
use super::players::called;
use crate::game::{PartyRules, Roster, Unseated};
use crate::matches::{PartyMatch, Reseating, SeatError, WordMatch};

/// How any party is played.
pub fn party_basics() -> String {
    t!("party-rules", tries = PartyRules::TRIES, bonus = PartyRules::FINISHING_POINTS)
}

/// The rules that apply to this one.
pub fn party_rules(game: &PartyMatch) -> Vec<String> {
    let mut paragraphs = vec![party_basics()];
    paragraphs.extend((!game.is_dealt()).then(|| t!("party-rules-setter")));
    let is_helped = game.choices.who.players().iter().any(|player| player.is_helped);
    paragraphs.extend(is_helped.then(|| t!("party-rules-helped")));
    paragraphs
}

pub fn party_result(game: &PartyMatch) -> String {
    let leaders = game.party().leaders().into_iter().map(|player| &game.player(player).name);
    match &Vec::from_iter(leaders)[..] {
        [winner] => t!("party-won", name = called(winner)),
        leaders => t!("party-tied", names = listed(leaders.iter().copied().map(called))),
    }
}

pub fn seat_error(error: SeatError, change: &Reseating) -> String {
    let (Reseating::Join { name, .. } | Reseating::Leave(name)) = change;
    let (name, (least, most)) = (called(name), Roster::SIZES.into_inner());
    match error {
        SeatError::LateComputer => t!("comings-late-computer"),
        SeatError::Unseated(Unseated::Full | Unseated::TooFew) => {
            t!("objection-player-count", least = least, most = most)
        }
        SeatError::Unseated(Unseated::AlreadyHere) => t!("comings-already-here", name = name),
        SeatError::Unseated(Unseated::NotHere) => t!("comings-not-here", name = name),
        SeatError::Unseated(Unseated::NotNow) => t!("comings-not-now"),
    }
}
