//! Trouble with stored data, and why a game cannot start.

use super::catalogue::t;
use super::lists::{list_card, list_refusal};
use super::names::language;
use super::players::called;
use super::refusals::{name_error, secret_error};
use crate::game::text::printable;
use crate::game::{Roster, Rules};
use crate::matches::LineupError;
use crate::session::form::Reason;
use crate::session::{DataKind, ListError, Notice, Repair, StartError, StoreError};
use crate::words::challenge::CodeError;

pub fn notice(notice: &Notice) -> String {
    let text = match notice {
        Notice::NotSaving(error) => t!("notice-not-saving", cause = store_error(error)),
        Notice::SavingAgain => t!("notice-saving-again"),
        Notice::Repaired(Repair { aside, lost }) if lost.is_empty() => {
            t!("notice-repaired", path = aside.display().to_string())
        }
        Notice::Repaired(Repair { aside, lost }) => {
            let lost = Vec::from_iter(lost.iter().copied().map(contents)).join(", ");
            t!("notice-repaired-with-loss", path = aside.display().to_string(), lost = lost)
        }
        Notice::Unopened(error) => t!("notice-sorry", cause = store_error(error)),
        Notice::EndedElsewhere => t!("notice-ended-elsewhere"),
        Notice::Discarded => t!("notice-discarded"),
        Notice::Unstorable(error) => t!("notice-unstorable", cause = store_error(error)),
        Notice::ResultsLost(count) => t!("notice-results-lost", count = *count),
        Notice::MovesLost(error) => t!("notice-moves-lost", cause = store_error(error)),
        Notice::ChangesLost(error) => t!("notice-changes-lost", cause = store_error(error)),
        Notice::Unsure(reading) => {
            let doubts = list_card(reading).into_iter();
            Vec::from_iter(doubts.chain([t!("notice-check-list")])).join(" ")
        }
        Notice::FewWords(count) => t!("notice-few-words", count = *count),
        Notice::ListGone => t!("notice-list-gone"),
        Notice::UnknownLanguage(code) => t!("notice-unknown-language", code = code.to_string()),
        Notice::ComputerCannotPlay(code) => {
            t!("notice-computer-cannot-play", language = language(*code))
        }
    };
    printable(&text)
}

/// The cause of some trouble, as a clause that can follow a colon.
pub fn store_error(error: &StoreError) -> String {
    match error {
        StoreError::NoHome => t!("trouble-no-home"),
        StoreError::NotReady => t!("trouble-not-ready"),
        StoreError::Locked => t!("trouble-locked"),
        StoreError::ReadOnly => t!("trouble-read-only"),
        StoreError::Disk => t!("trouble-disk"),
        StoreError::NoFileLocks => t!("trouble-no-locks"),
        StoreError::NoSharedMapping => t!("trouble-no-mapping"),
        StoreError::Damaged => t!("trouble-damaged"),
        StoreError::UnreadableSave => t!("trouble-unreadable-save"),
        StoreError::NameTaken(_) => t!("trouble-name-taken"),
        StoreError::NameReserved => t!("trouble-name-reserved"),
        StoreError::NoSuchPlayer(name) => t!("trouble-no-player", name = name.as_str()),
        StoreError::Newer(path) => t!("trouble-newer", path = path.display().to_string()),
        StoreError::Folder(path, error) => {
            t!("trouble-folder", path = path.display().to_string(), cause = error.to_string())
        }
    }
}

fn contents(contents: DataKind) -> String {
    match contents {
        DataKind::Names => t!("stored-names"),
        DataKind::SavedGames => t!("stored-games"),
        DataKind::Results => t!("stored-results"),
        DataKind::Totals => t!("stored-totals"),
        DataKind::Rivalries => t!("stored-rivalries"),
        DataKind::Charts => t!("stored-charts"),
        DataKind::Tonight => t!("stored-tonight"),
        DataKind::HighScores => t!("stored-high-scores"),
        DataKind::DealtWords => t!("stored-dealt"),
        DataKind::MissedWords => t!("stored-missed"),
        DataKind::LastPlayers => t!("stored-last-players"),
        DataKind::Settings => t!("stored-settings"),
    }
}

pub fn objection(reason: &Reason) -> String {
    match reason {
        Reason::Name(error) => name_error(*error),
        Reason::Lineup(error) => lineup_error(error),
        Reason::Secret(error) => secret_error(*error),
        Reason::Code(CodeError::Empty) => t!("objection-no-code"),
        Reason::Code(CodeError::Typo) => t!("objection-code-typo"),
        Reason::Code(CodeError::Newer) => t!("objection-newer-code"),
        Reason::NoPath => t!("objection-no-path"),
        Reason::Date => t!("objection-date"),
        Reason::Tries => t!("objection-tries", most = Rules::MAX_TRIES),
        Reason::Throws => t!("objection-throws"),
    }
}

pub fn lineup_error(error: &LineupError) -> String {
    let (least, most) = Roster::SIZES.into_inner();
    match error {
        LineupError::Count => t!("objection-player-count", least = least, most = most),
        LineupError::SameName(name) => t!("objection-same-name", name = called(name)),
    }
}

pub fn start_error(error: &StartError) -> String {
    match error {
        StartError::Lineup(error) => lineup_error(error),
        StartError::List(ListError::Unreadable(error)) => list_refusal(error),
        StartError::List(ListError::NoSuchPack(name)) => t!("objection-no-pack", name = name),
        StartError::List(ListError::NoPacksIn(code)) => {
            t!("objection-no-packs", language = language(*code))
        }
        StartError::List(ListError::NothingMissed) => t!("objection-nothing-missed"),
        StartError::List(ListError::Empty) => t!("objection-no-words"),
    }
}
