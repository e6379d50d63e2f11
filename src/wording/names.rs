//! What games, gestures, levels and languages are called.

use std::fmt::Display;

use super::catalogue::t;
use crate::game::{Gesture, Language, Level, Pick};
use crate::play::Kind;
use crate::session::{MenuEntry, form::Activity};
use crate::words::Pack;

pub fn game_title(game: Kind) -> String {
    match game {
        Kind::Duel => t!("game-duel"),
        Kind::Solo => t!("game-solo"),
        Kind::Rpslk => t!("game-rpslk"),
        Kind::Party => t!("game-party"),
        Kind::Night => t!("activity-night"),
        Kind::Run => t!("activity-run"),
    }
}

pub fn activity_title(activity: Activity) -> String {
    match activity {
        Activity::Duel => game_title(Kind::Duel),
        Activity::Solo => game_title(Kind::Solo),
        Activity::Rpslk => game_title(Kind::Rpslk),
        Activity::Party => game_title(Kind::Party),
        Activity::Run => game_title(Kind::Run),
        Activity::Daily | Activity::AnotherDay => t!("activity-daily"),
        Activity::Challenge => t!("activity-challenge"),
    }
}

pub fn menu_title(entry: MenuEntry) -> String {
    match entry {
        MenuEntry::Play(activity) => activity_title(activity),
        MenuEntry::Challenges => t!("menu-challenges"),
        MenuEntry::Scoreboard => t!("scoreboard"),
        MenuEntry::Settings => t!("settings-title"),
    }
}

/// One word, for a narrow column or for block letters.
pub fn short_title(game: Kind) -> String {
    match game {
        Kind::Duel => t!("game-duel-short"),
        Kind::Solo => t!("game-solo-short"),
        Kind::Rpslk => t!("game-rpslk-short"),
        _ => game_title(game),
    }
}

pub fn chart_title(game: Kind) -> String {
    if game == Kind::Rpslk { t!("chart-picks") } else { t!("chart-misses") }
}

pub fn gesture(gesture: Gesture) -> String {
    t!(format!("gesture-{gesture}").to_lowercase())
}

pub fn pick(pick: Pick) -> String {
    pick.gesture().map_or_else(|| t!("gesture-unknown"), gesture)
}

pub fn level(level: Level) -> String {
    t!(format!("level-{level}"))
}

/// A language that the catalogue does not name goes by its code.
pub fn language(language: Language) -> String {
    t!("language-name", code = language.code())
}

pub fn pack_title(pack: Pack) -> String {
    t!("pack-title", name = pack.name, title = pack.title())
}

pub fn pack_note(pack: Pack) -> String {
    t!("pack-note", name = pack.name, note = pack.description())
}

/// Such as `Ann, Bo and Cy`.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => {
            t!("list-and", others = others.join(", "), last = last)
        }
        _ => items.concat(),
    }
}
