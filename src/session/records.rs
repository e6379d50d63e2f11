//! What is remembered between games: players, scores and preferences.

use jiff::civil::Date;

use super::Session;
use crate::game::Name;
use crate::matches::Kind;
use crate::store::{Card, LastPlayers, Preferences, Standing, StoreError};

impl Session {
    pub fn last_players(&mut self) -> LastPlayers {
        self.storage.read(|store| store.last_players())
    }

    /// Up to `most` of the players who have finished a game, the latest first.
    pub fn standings(&mut self, most: u32) -> Vec<Standing> {
        self.storage.read(|store| store.standings(most))
    }

    /// `None` until the player has finished a game of this kind.
    pub fn card(&mut self, player: &Name, kind: Kind) -> Option<Card> {
        self.storage.read(|store| store.card(player, kind))
    }

    pub fn all_cards(&mut self) -> Result<Vec<(Name, Kind, Card)>, StoreError> {
        self.storage.attempt(|store| store.all_cards())
    }

    /// The player's run of daily words, unless the current match is practice.
    pub fn daily_streak(&mut self, player: &Name, day: Date) -> Option<u32> {
        (!self.is_practice()).then(|| self.storage.read(|store| store.daily_streak(player, day)))
    }

    pub fn rename_player(&mut self, old: &Name, new: &Name) -> Result<(), StoreError> {
        self.storage.attempt(|store| store.rename(old, new))
    }

    pub fn remove_player(&mut self, name: &Name) -> Result<(), StoreError> {
        self.storage.attempt(|store| store.remove(name))
    }

    pub(super) fn preferences(&mut self) -> Preferences {
        self.storage.read(|store| store.preferences())
    }

    pub(super) fn save_preferences(&mut self, changes: Vec<(String, String)>) {
        self.storage.write(|store| store.save_preferences(&changes));
    }
}
