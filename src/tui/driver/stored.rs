//! The commands that show or change saved games and players.

use super::Driver;
use crate::game::Name;
use crate::session::StoreError;
use crate::tui::command::{Command, Dialog};
use crate::tui::screens::{DialogScreen, SavedScreen, ScoresScreen};
use crate::tui::widgets::Icon;
use crate::wording::{self, t};

impl Driver<'_> {
    pub(super) fn show_saved_games(&mut self) {
        let games = self.session.saved_games().list();
        self.show(SavedScreen::new(games));
    }

    pub(super) fn show_scores(&mut self) {
        let standings = self.session.scores().standings(u32::MAX);
        self.show(ScoresScreen::new(standings));
        self.look_up_records();
        self.app.records.high_scores = self.session.scores().high_scores();
    }

    pub(super) fn rename(&mut self, old: Name, new: &Name) {
        match self.session.people().rename(&old, new) {
            Err(StoreError::NameTaken(owner)) => {
                let text = wording::merge_question(&old, &owner);
                let dialog =
                    Dialog::cautious(t!("merge-title"), Icon::Disk, text, t!("merge-decline"));
                let merge = Command::Merge(old, owner);
                self.cover(DialogScreen::new(dialog.or(t!("merge-accept"), merge)));
            }
            renamed => self.after_changing_players(renamed),
        }
    }

    pub(super) fn after_changing_players(&mut self, changed: Result<(), StoreError>) {
        match changed {
            Ok(()) => self.show_scores(),
            Err(error) => self.complain(t!("notice-sorry", cause = wording::store_error(&error))),
        }
    }
}
