//! Trouble with stored data, and other notices.

use super::catalogue::t;
use super::names::language;
use crate::game::text::printable;
use crate::session::{DataKind, Notice, Repair, StoreError};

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
        Notice::Unopened(error) => apology(error),
        Notice::Overtaken => t!("moved-on"),
        Notice::Discarded => t!("notice-discarded"),
        Notice::Unstorable(error) => t!("notice-unstorable", cause = store_error(error)),
        Notice::ResultsLost(count) => t!("notice-results-lost", count = *count),
        Notice::MovesLost(error) => t!("notice-moves-lost", cause = store_error(error)),
        Notice::ChangesLost(error) => t!("notice-changes-lost", cause = store_error(error)),
        Notice::PacksInstead => t!("notice-packs-instead"),
        Notice::DailyIsPractice => t!("notice-daily-is-practice"),
        Notice::FewWords(count) => t!("notice-few-words", count = *count),
        Notice::ListGone => t!("notice-list-gone"),
        Notice::UnknownLanguage(code) => t!("notice-unknown-language", code = code.to_string()),
        Notice::ComputerCannotPlay(code) => {
            t!("notice-computer-cannot-play", language = language(*code))
        }
    };
    printable(&text)
}

/// Some trouble, as a whole sentence.
pub fn apology(error: &StoreError) -> String {
    printable(&t!("notice-sorry", cause = store_error(error)))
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
        StoreError::Overtaken(_) | StoreError::Discarded => t!("trouble-other-window"),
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
        DataKind::Charts => t!("stored-charts"),
        DataKind::DealtWords => t!("stored-dealt"),
        DataKind::MissedWords => t!("stored-missed"),
        DataKind::LastPlayers => t!("stored-last-players"),
        DataKind::Settings => t!("stored-settings"),
    }
}
