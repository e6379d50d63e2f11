//! Reads the scoreboard.

use jiff::{SignedDuration, Timestamp, ZonedDateTime, civil::Date, tz::TimeZone};

use super::storage::Storage;
use crate::game::Name;
use crate::matches::{Goal, Kind, MatchView, Series, SoloMatch};
use crate::store::{
    Card, DailyRecord, GameId, HighScore, MissedWord, Recent, Record, Standing, StoreError, Tally,
    TonightScore,
};

/// What is shown beside a game or the menu. Only what bears on it is filled in, and for practice
/// no player's own record.
#[derive(Debug, Default)]
pub struct Records {
    pub tonight: Vec<TonightScore>,
    /// From player 1's side.
    pub head_to_head: Option<Tally>,
    pub solo: Option<Record>,
    pub recent_words: Vec<Recent>,
    pub daily: Option<DailyRecord>,
    pub next_daily: SignedDuration,
    pub series: Option<Series>,
    pub high_scores: Vec<HighScore>,
}

impl Records {
    /// The best of the earlier runs.
    pub fn score_to_beat(&self) -> Option<u32> {
        self.high_scores.iter().find(|score| !score.is_current).map(|score| score.points)
    }
}

type PlayersCard = (Name, Kind, Card);

pub struct ScoreReader<'a> {
    pub(super) storage: &'a mut Storage,
    pub(super) now: Timestamp,
    /// The game in play, unless it is practice.
    pub(super) current: Option<GameId>,
    pub(super) series: Option<&'a Series>,
}

impl ScoreReader<'_> {
    /// Up to `most` of the players who have finished a game, the latest first.
    pub fn standings(&mut self, most: u32) -> Vec<Standing> {
        self.storage.read(|store| store.standings(most))
    }

    /// The duels and RPSLK matches won by everyone who has finished one in this sitting.
    pub fn tonight(&mut self) -> Vec<TonightScore> {
        self.storage.read(|store| store.tonight(self.now))
    }

    /// `None` until the player has finished a game of this kind.
    pub fn card(&mut self, player: &Name, kind: Kind) -> Option<Card> {
        let today = self.local_time().date();
        self.storage.read(|store| store.card(player, kind, today))
    }

    /// `None` while there is no data file, since merely asking for the scores makes none.
    pub fn all_cards(&mut self) -> Result<Option<Vec<PlayersCard>>, StoreError> {
        let today = self.local_time().date();
        let is_made = !self.storage.is_unmade();
        is_made.then(|| self.storage.try_read(|store| store.all_cards(today))).transpose()
    }

    /// One player's, or everyone's.
    pub fn missed_words(&mut self, player: Option<&Name>) -> Vec<MissedWord> {
        self.storage.read(|store| store.missed_words(player))
    }

    /// The ten best high-score runs.
    pub fn high_scores(&mut self) -> Vec<HighScore> {
        self.storage.read(|store| store.high_scores(self.current))
    }

    pub fn daily_record(&mut self, player: &Name, day: Date) -> DailyRecord {
        let record = self.storage.read(|store| store.daily_record(player, day).map(Some));
        record.unwrap_or_else(|| DailyRecord::empty(day))
    }

    /// The reasons to come back: the last solo player's daily word, and the high scores.
    pub fn for_menu(&mut self) -> Records {
        let player = self.storage.read(|store| store.last_players()).soloist();
        let daily = Some(self.daily_record(&player, self.local_time().date()));
        let (tonight, high_scores) = (self.tonight(), self.high_scores());
        Records { tonight, daily, high_scores, ..Records::default() }
    }

    pub fn beside(&mut self, game: Option<MatchView>) -> Records {
        let mut records =
            Records { tonight: self.tonight(), series: self.series.cloned(), ..Records::default() };
        if matches!(self.series, Some(Series::Run(run)) if run.goal() == Goal::HighScore) {
            records.high_scores = self.high_scores();
        }
        let game = game.filter(|_| self.current.is_some());
        let seats = game.and_then(MatchView::seats);
        records.head_to_head =
            seats.map(|seats| self.storage.read(|store| store.head_to_head(seats)));
        if let (Some(MatchView::Solo(game)), None) = (game, self.series) {
            self.add_solo(game, &mut records);
        }
        records
    }

    fn add_solo(&mut self, game: &SoloMatch, records: &mut Records) {
        let player = game.player();
        records.solo = Some(self.storage.read(|store| store.record(player, Kind::Solo)));
        // A short list may deal one of these again, so they wait until the word is over.
        if game.word().is_over() {
            let today = self.local_time().date();
            records.recent_words =
                self.storage.read(|store| store.recent(player, Kind::Solo, today));
        }
        if let Some(day) = game.source().day() {
            records.daily = Some(self.daily_record(player, day));
            let now = self.local_time();
            let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
            records.next_daily =
                midnight.map(|midnight| now.duration_until(&midnight)).unwrap_or_default();
        }
    }

    fn local_time(&self) -> ZonedDateTime {
        self.now.to_zoned_datetime(TimeZone::system())
    }
}
