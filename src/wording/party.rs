//! The party: its rules, its result and its awards.

use super::catalogue::t;
use super::names::listed;
use super::players::called;
use crate::game::{Award, Party, PartyRules, PartyWord, Player};
use crate::session::Game;

/// How a party is played and scored, a paragraph for each.
pub fn party_basics(is_dealt: bool) -> Vec<String> {
    vec![t!("party-rules", tries = PartyRules::TRIES), party_scoring(is_dealt)]
}

pub fn party_scoring(is_dealt: bool) -> String {
    match is_dealt {
        true => t!("party-rules-dealt", bonus = PartyWord::BONUS),
        false => t!("party-rules-setter", bonus = PartyWord::BONUS),
    }
}

/// The rules that apply to this one.
pub fn party_rules(game: &Game) -> Vec<String> {
    let mut paragraphs = party_basics(game.play.setup().words.source.is_list());
    paragraphs
        .extend(game.play.players().contains(&Player::Child).then(|| t!("party-rules-helped")));
    paragraphs
}

pub fn party_result(game: &Game, party: &Party) -> String {
    match &Vec::from_iter(party.leaders().into_iter().map(|player| called(&game.names[player])))[..]
    {
        [winner] => t!("party-won", name = winner),
        leaders => t!("party-tied", names = listed(leaders)),
    }
}

/// Its title, and what it was given for.
pub fn award(award: Award) -> (String, String) {
    let (id, count) = match award {
        Award::BestGuess(count) => ("best-guess", count),
        Award::MostFinished(count) => ("most-finished", count),
        Award::TrickiestWord(count) => ("trickiest-word", count),
        Award::LongestWord(count) => ("longest-word", count),
        Award::LongestStreak(count) => ("longest-streak", count),
        Award::MostBlanks(count) => ("most-blanks", count),
        Award::Blanks(count) => ("blanks", count),
        Award::Guesses(count) => ("guesses", count),
        Award::GoodCompany => ("good-company", 0),
    };
    (t!(format!("award-{id}")), t!(format!("award-{id}-note"), count = count))
}
