//! Reads the scoreboard.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp, ZonedDateTime, civil::Date, tz::TimeZone};

use super::storage::Storage;
use crate::game::{Goal, Name, Seat};
use crate::play::{Kind, Stage};
use crate::store::{
    Card, DailyRecord, DailyResult, Game, HighScore, MissedWord, Recent, Record, Rival, Standing,
    StoreError, Tally, TonightScore,
};

/// What is shown beside a game or the menu. Only what bears on it is filled in, and for practice
/// no player's own record.
#[derive(Debug, Default)]
pub struct Records {
    pub tonight: Vec<TonightScore>,
    /// From player 1's side, in the game that is being played.
    pub head_to_head: Option<Tally>,
    pub solo: Option<Record>,
    pub recent_words: Vec<Recent>,
    pub daily: Option<DailyRecord>,
    /// Everyone's, for the day of a daily word.
    pub daily_results: Vec<DailyResult>,
    pub next_daily: SignedDuration,
    pub high_scores: Vec<HighScore>,
}

impl Records {
    /// The best of the earlier runs.
    pub fn score_to_beat(&self) -> Option<u32> {
        self.high_scores.iter().find(|score| !score.is_current).map(|score| score.points)
    }
}

/// Who needs to practise which word.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct PracticeTable {
    /// By name.
    pub pupils: Vec<Name>,
    /// Each word as it is written, and how often each pupil has missed it. The word that most
    /// pupils need comes first, and of those the one missed most often.
    pub words: Vec<(String, Vec<u32>)>,
}

type PlayersCard = (Name, Kind, Card);

pub struct Scores<'a> {
    pub(super) storage: &'a mut Storage,
    pub(super) now: Timestamp,
    pub(super) game: Option<&'a Game>,
}

impl Scores<'_> {
    /// Up to `most` of the players who have finished a game, the latest first.
    pub fn standings(&mut self, most: u32) -> Vec<Standing> {
        self.storage.read(|store| store.standings(most))
    }

    /// The duels, RPSLK matches and parties won by everyone who has finished one in this sitting.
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
        let (today, is_made) = (self.local_time().date(), !self.storage.is_unmade());
        is_made.then(|| self.storage.try_read(|store| store.all_cards(today))).transpose()
    }

    /// One player's, or everyone's.
    pub fn missed_words(&mut self, player: Option<&Name>) -> Vec<MissedWord> {
        self.storage.read(|store| store.missed_words(player))
    }

    pub fn practice_table(&mut self) -> PracticeTable {
        let missed = self.missed_words(None);
        let by_pupil: Vec<_> = missed.chunk_by(|one, next| one.player == next.player).collect();
        let mut words = HashMap::new();
        for (column, own) in by_pupil.iter().enumerate() {
            for MissedWord { entry, times, .. } in *own {
                let new_row = || (entry.word.written(), vec![0; by_pupil.len()]);
                words.entry(entry.word.text()).or_insert_with(new_row).1[column] = *times;
            }
        }
        let mut words: Vec<_> = words.into_values().collect();
        words.sort_by_cached_key(|(word, times): &(String, Vec<u32>)| {
            let pupils = times.iter().filter(|&&times| times > 0).count();
            (Reverse((pupils, times.iter().sum::<u32>())), word.to_lowercase())
        });
        PracticeTable { pupils: by_pupil.iter().map(|own| own[0].player.clone()).collect(), words }
    }

    /// The ten best high-score runs.
    pub fn high_scores(&mut self) -> Vec<HighScore> {
        self.storage.read(|store| store.high_scores(self.game.and_then(|game| game.id)))
    }

    pub fn daily_record(&mut self, player: &Name, day: Date) -> DailyRecord {
        let record = self.storage.read(|store| store.daily_record(player, day).map(Some));
        record.unwrap_or_else(|| DailyRecord::empty(day))
    }

    /// The last solo player's, up to today.
    pub(super) fn soloists_daily(&mut self) -> DailyRecord {
        let player = self.storage.read(|store| store.last_players()).soloist();
        self.daily_record(&player, self.local_time().date())
    }

    /// The reasons to come back: the last solo player's daily word, and the high scores.
    pub fn for_menu(&mut self) -> Records {
        let daily = Some(self.soloists_daily());
        let (tonight, high_scores) = (self.tonight(), self.high_scores());
        Records { tonight, daily, high_scores, ..Records::default() }
    }

    /// For the game in play. Look them up when a word or match begins or ends, not for every key.
    pub fn beside_game(&mut self) -> Records {
        let mut records = Records::default();
        let Some(game) = self.game else { return records };
        let kind = match game.play.stage() {
            Stage::Solo(solo) => return self.beside_solo(game, solo.goal()),
            Stage::Duel(_) => Some(Kind::Duel),
            Stage::Rpslk(_) => Some(Kind::Rpslk),
            Stage::Party(_) => None,
        };
        records.tonight = self.tonight();
        if let (Some(kind), false) = (kind, game.is_practice()) {
            let rival = match game.play.computer_rival() {
                Some(level) => Rival::Computer(level),
                None => Rival::Person(game.seated(Seat::Two).clone()),
            };
            let player = game.seated(Seat::One);
            records.head_to_head =
                Some(self.storage.read(|store| store.head_to_head(player, &rival, kind)));
        }
        records
    }

    fn beside_solo(&mut self, game: &Game, goal: Goal) -> Records {
        let (player, mut records) = (&game.names[0], Records::default());
        if goal == Goal::HighScore {
            records.high_scores = self.high_scores();
        }
        if goal != Goal::OneWord || game.is_practice() {
            return records;
        }
        records.solo = Some(self.storage.read(|store| store.record(player, Kind::Solo)));
        // A short list may deal one of these again, so they wait until the word is over.
        if game.play.is_over() {
            let today = self.local_time().date();
            records.recent_words =
                self.storage.read(|store| store.recent(player, Kind::Solo, today));
        }
        if let Some(day) = game.play.setup().words.source.day() {
            records.daily = Some(self.daily_record(player, day));
            records.daily_results = self.storage.read(|store| store.daily_results(day));
            let now = self.local_time();
            let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
            records.next_daily =
                midnight.map(|midnight| now.duration_until(&midnight)).unwrap_or_default();
        }
        records
    }

    fn local_time(&self) -> ZonedDateTime {
        self.now.to_zoned_datetime(TimeZone::system())
    }
}
