//! The rules as help words them.

use crate::game::{Gestures, Rules, Seat, Ties};
use crate::matches::{DuelMatch, PartyMatch};
use crate::session::form::Activity;
use crate::wording::{self, t};

/// Before a game, when its options are not yet known.
pub fn of(activity: Activity) -> Vec<String> {
    match activity {
        Activity::Rpslk => who_beats_what(Gestures::Five),
        Activity::Night => vec![wording::party_basics(), t!("night-rules")],
        _ => hangman(activity, None),
    }
}

pub fn duel(game: &DuelMatch) -> Vec<String> {
    let mut paragraphs = hangman(Activity::Duel, Some(game.duel().rules()));
    if game.duel().ties() == Ties::Misses {
        paragraphs[1] = t!("rules-duel-scoring-by-tries");
    }
    let is_helped = Seat::BOTH.iter().any(|&seat| game.seats.player(seat).is_helped);
    paragraphs.extend(is_helped.then(extra_help));
    paragraphs
}

pub fn party(game: &PartyMatch) -> Vec<String> {
    let clue = if game.choices.house.gentle { t!("rules-clue-free") } else { t!("rules-clue") };
    let costs = [t!("rules-costs"), t!("rules-repeats-free"), clue].join(" ");
    [wording::party_rules(game), vec![costs, t!("rules-accents")]].concat()
}

pub fn extra_help() -> String {
    t!("rules-helped", tries = Rules::HELPED_TRIES)
}

/// `rules` are those in force, if they are not the usual ones.
pub fn hangman(activity: Activity, rules: Option<Rules>) -> Vec<String> {
    let mut paragraphs = match activity {
        Activity::Duel => {
            vec![t!("rules-duel", tries = Rules::DUEL_TRIES), t!("rules-duel-scoring")]
        }
        Activity::Daily => vec![t!("rules-daily")],
        Activity::Run => vec![t!("run-rules"), wording::scoring()],
        _ => vec![t!("rules-solo")],
    };
    let repeats = match activity {
        Activity::Run => None,
        _ if rules.is_some_and(Rules::free_repeats) => Some(t!("rules-repeats-free")),
        Activity::Duel => Some(t!("rules-repeats-duel")),
        _ => Some(t!("rules-repeats-solo")),
    };
    let clue =
        if rules.is_some_and(Rules::is_gentle) { t!("rules-clue-free") } else { t!("rules-clue") };
    let costs = [t!("rules-costs")].into_iter().chain(repeats).chain([clue]);
    paragraphs.extend([Vec::from_iter(costs).join(" "), t!("rules-accents")]);
    paragraphs
}

pub fn who_beats_what(gestures: Gestures) -> Vec<String> {
    vec![wording::who_beats_what(gestures), t!("rules-rpslk-ties")]
}
