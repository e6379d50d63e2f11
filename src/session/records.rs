//! What is remembered between games: players, scores and preferences.

use std::collections::HashMap;

use jiff::{civil::Date, tz::TimeZone};

use super::Session;
use crate::game::Name;
use crate::matches::{Kind, Seats};
use crate::store::{
    Card, Change, DailyRecord, HighScore, LastPlayers, Preferences, Recent, Record, Standing,
    Store, StoreError, Tally, TonightScore,
};
use crate::words::daily;

/// Stands for today's daily word wherever a past word is shown.
const MASK: &str = "today's word";

impl Session {
    pub fn last_players(&mut self) -> LastPlayers {
        self.storage.read(Store::last_players)
    }

    /// Everyone who has given a name, the latest first.
    pub fn known_players(&mut self) -> Vec<Name> {
        self.storage.read(Store::known_players)
    }

    /// Whether the daily word must ask who is playing, since each person has only one go.
    pub fn is_soloist_in_doubt(&mut self) -> bool {
        self.known_players().len() > 1
    }

    /// Up to `most` of the players who have finished a game, the latest first.
    pub fn standings(&mut self, most: u32) -> Vec<Standing> {
        self.storage.read(|store| store.standings(most))
    }

    /// The duels and RPSLK matches won by everyone who has finished one in this sitting.
    pub fn tonight(&mut self) -> Vec<TonightScore> {
        let now = (self.clock)();
        self.storage.read(|store| store.tonight(now))
    }

    /// Player 1's duels and RPSLK matches against player 2.
    pub fn head_to_head(&mut self, seats: &Seats) -> Tally {
        self.storage.read(|store| store.head_to_head(seats))
    }

    pub fn record(&mut self, player: &Name, kind: Kind) -> Record {
        self.storage.read(|store| store.record(player, kind))
    }

    /// The player's latest solo words, the newest first.
    pub fn recent_words(&mut self, player: &Name) -> Vec<Recent> {
        let mut words = self.storage.read(|store| store.recent(player, Kind::Solo));
        self.mask_daily_word(&mut words);
        words
    }

    /// `None` until the player has finished a game of this kind.
    pub fn card(&mut self, player: &Name, kind: Kind) -> Option<Card> {
        let mut card = self.storage.read(|store| store.card(player, kind))?;
        if kind == Kind::Solo {
            self.mask_daily_word(&mut card.recent);
        }
        Some(card)
    }

    pub fn all_cards(&mut self) -> Result<Vec<(Name, Kind, Card)>, StoreError> {
        // Merely asking for the scores makes no file.
        if self.storage.is_unmade() {
            return Ok(Vec::new());
        }
        let mut cards = self.storage.try_read(Store::all_cards)?;
        self.mask_daily_word(cards.iter_mut().flat_map(|(.., card)| &mut card.recent));
        Ok(cards)
    }

    /// Whoever is looking at the screen may not have played today's word yet.
    fn mask_daily_word<'a>(&self, games: impl IntoIterator<Item = &'a mut Recent>) {
        let mut games: Vec<_> = games.into_iter().collect();
        if games.is_empty() {
            return;
        }
        // Finding the time zone is slow, so it waits until a word might be today's somewhere.
        let now = (self.clock)();
        let utc = now.to_zoned_datetime(TimeZone::UTC).date();
        for day in [utc.yesterday(), Ok(utc), utc.tomorrow()].into_iter().flatten() {
            let Some(entry) = daily::entry(day) else { continue };
            for game in games.iter_mut().filter(|game| game.summary == entry.word.text()) {
                if now.to_zoned_datetime(TimeZone::system()).date() == day {
                    game.summary = MASK.to_owned();
                }
            }
        }
    }

    /// How many different words of each built-in pack a player has solved, by the pack's name.
    /// It is empty for someone new.
    pub fn solved_counts(&mut self, player: &Name) -> HashMap<&'static str, usize> {
        self.storage.read(|store| store.solved_counts(player))
    }

    /// The ten best high-score runs.
    pub fn high_scores(&mut self) -> Vec<HighScore> {
        let current = self.current.id();
        self.storage.read(|store| store.high_scores(current))
    }

    pub fn daily_record(&mut self, player: &Name, today: Date) -> DailyRecord {
        let record = self.storage.read(|store| store.daily_record(player, today).map(Some));
        record.unwrap_or_else(|| DailyRecord::empty(today))
    }

    /// The player's run of daily words, unless the current match is practice.
    pub fn daily_streak(&mut self, player: &Name, day: Date) -> Option<u32> {
        (!self.is_practice()).then(|| self.daily_record(player, day).streak)
    }

    /// Fails with [`StoreError::NameTaken`] where [`Self::merge_players`] could be offered.
    pub fn rename_player(&mut self, old: &Name, new: &Name) -> Result<(), StoreError> {
        self.change_players(|store| store.rename(old, new))
    }

    /// Gives `into` all the records of `from`. What they played against each other is forgotten.
    pub fn merge_players(&mut self, from: &Name, into: &Name) -> Result<(), StoreError> {
        self.change_players(|store| store.merge(from, into))
    }

    pub fn remove_player(&mut self, name: &Name) -> Result<(), StoreError> {
        self.change_players(|store| store.remove(name))
    }

    fn change_players(
        &mut self,
        change: impl Fn(&Store) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        // A name that this window has changed itself is free for someone new.
        self.storage.write_now(change).inspect(|()| self.current.people.clear())
    }

    pub(super) fn preferences(&mut self) -> Preferences {
        let mut preferences = self.storage.read(Store::preferences);
        for change in self.storage.pending() {
            if let Change::Preference(name, value) = change {
                preferences.insert(name.clone(), value.clone());
            }
        }
        preferences
    }

    pub(super) fn save_preferences(&mut self, changes: Vec<(String, String)>) {
        for (name, value) in changes {
            self.storage.push(Change::Preference(name, value));
        }
        self.storage.flush();
    }
}
