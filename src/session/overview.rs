//! What is shown beside a game, looked up in one go.

use jiff::{SignedDuration, tz::TimeZone};

use super::{DailyRecord, HighScore, Recent, Record, Session, Tally, TonightScore};
use crate::matches::{Goal, Kind, MatchView, Series, SoloMatch};

/// Only what bears on the current match is filled in, and for practice no player's own record.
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

impl Session {
    pub fn records(&mut self, game: Option<MatchView>) -> Records {
        let mut records = Records {
            tonight: self.tonight(),
            series: self.series().cloned(),
            ..Records::default()
        };
        if matches!(&records.series, Some(Series::Run(run)) if run.goal() == Goal::HighScore) {
            records.high_scores = self.high_scores();
        }
        let game = game.filter(|_| !self.is_practice());
        records.head_to_head =
            game.and_then(MatchView::seats).map(|seats| self.head_to_head(seats));
        if let (Some(MatchView::Solo(game)), None) = (game, &records.series) {
            self.add_solo(game, &mut records);
        }
        records
    }

    fn add_solo(&mut self, game: &SoloMatch, records: &mut Records) {
        let player = &game.setup.player;
        records.solo = Some(self.record(player, Kind::Solo));
        // A short list may deal one of these again, so they wait until the word is over.
        if game.word().is_over() {
            records.recent_words = self.recent_words(player);
        }
        if let Some(day) = game.setup.source.day() {
            records.daily = Some(self.daily_record(player, day));
            let now = (self.clock)().to_zoned_datetime(TimeZone::system());
            let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
            records.next_daily =
                midnight.map(|midnight| now.duration_until(&midnight)).unwrap_or_default();
        }
    }
}
