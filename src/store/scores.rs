//! Reads the scoreboard. Every query here costs the same however many games are stored.

use std::{collections::HashMap, slice};

use jiff::{Timestamp, civil::Date};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::file::Store;
use super::finale::NIGHT;
use super::{Card, Recent, Record, Result, Rival, Standing, Tally, players, veil};
use crate::game::{Name, Rules, Seat, text::clean};
use crate::matches::{Kind, Outcome, Seats};
use crate::words::{Pack, WordList};

const RECENT_GAMES: u32 = 8;

impl Store {
    /// Players who have finished a game, the latest first.
    pub fn standings(&self, most: u32) -> Result<Vec<Standing>> {
        self.read(|db| {
            let mut latest = db.prepare_cached(
                "SELECT id, name FROM players WHERE last_result IS NOT NULL
                 AND EXISTS (SELECT 1 FROM tallies WHERE player = id)
                 ORDER BY last_result DESC, key LIMIT ?",
            )?;
            let latest = latest.query_map([most], |row| row.try_into())?;
            let standing = |(player, name): (i64, Name)| {
                let mut by_kind = [Tally::default(); Kind::ALL.len()];
                for kind in Kind::ALL {
                    by_kind[kind as usize] =
                        record(db, player, kind.name())?.unwrap_or_default().tally;
                }
                let nights = record(db, player, NIGHT)?.unwrap_or_default().tally;
                let matches = Kind::ALL.into_iter().filter(|&kind| kind != Kind::Solo);
                let tally =
                    matches.fold(Tally::default(), |sum, kind| sum + by_kind[kind as usize]);
                Ok(Standing { name, tally, nights, by_kind })
            };
            latest.map(|player| standing(player?)).collect()
        })
    }

    /// Every player's card for each game that they have finished, by name.
    pub fn all_cards(&self, today: Date) -> Result<Vec<(Name, Kind, Card)>> {
        self.read(|db| {
            let mut everyone = db.prepare("SELECT id, name FROM players ORDER BY key")?;
            let mut cards = Vec::new();
            for player in everyone.query_map([], |row| row.try_into())? {
                let (player, name): (i64, Name) = player?;
                for kind in Kind::ALL {
                    cards.extend(
                        card(db, player, kind, today)?.map(|card| (name.clone(), kind, card)),
                    );
                }
            }
            Ok(cards)
        })
    }

    /// `None` until the player has finished a game of this kind.
    pub fn card(&self, name: &Name, kind: Kind, today: Date) -> Result<Option<Card>> {
        self.about(name, |db, player| card(db, player, kind, today))
    }

    pub fn record(&self, name: &Name, kind: Kind) -> Result<Record> {
        self.about(name, |db, player| Ok(record(db, player, kind.name())?.unwrap_or_default()))
    }

    pub fn recent(&self, name: &Name, kind: Kind, today: Date) -> Result<Vec<Recent>> {
        self.about(name, |db, player| recent(db, player, kind, today))
    }

    /// Player 1's duels and RPSLK matches against player 2.
    pub fn head_to_head(&self, seats: &Seats) -> Result<Tally> {
        self.about(&seats[Seat::One], |db, player| {
            let (rival, level) = match seats.computer() {
                Some(level) => (Some(0), level.name()),
                None => (players::find(db, &seats[Seat::Two])?, ""),
            };
            let sql = "SELECT * FROM rivalries WHERE player = ? AND rival = ? AND level = ?";
            let mut tallies = db.prepare_cached(sql)?;
            let mut tallies = tallies.query_map((player, rival, level), Tally::read)?;
            tallies.try_fold(Tally::default(), |sum, tally| Ok(sum + tally?))
        })
    }

    /// How many different words of each built-in pack a player has solved, by the pack's name.
    pub fn solved_counts(&self, name: &Name) -> Result<HashMap<&'static str, usize>> {
        self.about(name, |db, player| {
            let mut solved = db.prepare(
                "SELECT 1 FROM results INDEXED BY solved
                 WHERE player = ? AND summary = ? AND kind = 'solo' AND outcome = 'won'",
            )?;
            let mut counts = HashMap::new();
            for pack in Pack::EVERY {
                let count = counts.entry(pack.name).or_default();
                for word in WordList::of_packs(slice::from_ref(pack)).words() {
                    *count += usize::from(solved.exists((player, veil::toggle(word.into())))?);
                }
            }
            Ok(counts)
        })
    }

    /// A read about one player, whose answer is empty for a name that is not known.
    fn about<T: Default>(
        &self,
        name: &Name,
        work: impl FnOnce(&Connection, i64) -> Result<T>,
    ) -> Result<T> {
        self.read(|db| players::find(db, name)?.map_or(Ok(T::default()), |player| work(db, player)))
    }
}

fn record(db: &Connection, player: i64, kind: &str) -> Result<Option<Record>> {
    let sql = "SELECT * FROM tallies WHERE player = ? AND kind = ?";
    let record = db.prepare_cached(sql)?.query_row(params![player, kind], |row| {
        let (streak, best_streak) = (row.get("streak")?, row.get("best_streak")?);
        Ok(Record { tally: Tally::read(row)?, streak, best_streak })
    });
    Ok(record.optional()?)
}

fn card(db: &Connection, player: i64, kind: Kind, today: Date) -> Result<Option<Card>> {
    let Some(record) = record(db, player, kind.name())? else { return Ok(None) };
    Ok(Some(Card {
        record,
        rivals: rivals(db, player, kind)?,
        chart: chart(db, player, kind)?,
        recent: recent(db, player, kind, today)?,
    }))
}

fn rivals(db: &Connection, player: i64, kind: Kind) -> Result<Vec<(Rival, Tally)>> {
    let mut rivals = db.prepare_cached(
        "SELECT name, level, wins, losses, ties FROM rivalries LEFT JOIN players ON id = rival
             WHERE player = ? AND kind = ? ORDER BY wins + losses + ties DESC, key, level",
    )?;
    let read = |row: &Row| Ok(Rival::read(row)?.zip(Some(Tally::read(row)?)));
    let rows = rivals.query_map(params![player, kind.name()], read)?;
    Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
}

fn chart(db: &Connection, player: i64, kind: Kind) -> Result<Vec<(String, u32)>> {
    let mut chart: Vec<_> = kind.chart_labels().into_iter().map(|label| (label, 0)).collect();
    let sql = "SELECT bar, count FROM charts WHERE player = ? AND kind = ?";
    let mut counts = db.prepare_cached(sql)?;
    let mut rows = counts.query(params![player, kind.name()])?;
    while let Some(row) = rows.next()? {
        if let Some((_, count)) = chart.get_mut(row.get::<_, u32>(0)? as usize) {
            *count = row.get(1)?;
        }
    }
    // In a duel, only a player with extra help gets past the usual misses.
    let is_spare = |(_, count): &mut (String, u32)| kind == Kind::Duel && *count == 0;
    while chart.len() > usize::from(Rules::DUEL_TRIES) + 1 && chart.pop_if(is_spare).is_some() {}
    Ok(chart)
}

fn recent(db: &Connection, player: i64, kind: Kind, today: Date) -> Result<Vec<Recent>> {
    let mut recent = db.prepare_cached(
        "SELECT finished, outcome, summary, name, level,
                finished IS (SELECT touched FROM games WHERE player1 = ?1 AND day = ?4)
         FROM results LEFT JOIN players ON id = rival
         WHERE player = ?1 AND kind = ?2 ORDER BY number DESC LIMIT ?3",
    )?;
    let rows = recent.query_map((player, kind.name(), RECENT_GAMES, today.to_string()), |row| {
        let (outcome, is_todays_word): (String, bool) = (row.get(1)?, row.get(5)?);
        let summary = clean(&String::from_utf8_lossy(&veil::toggle(row.get(2)?)));
        Ok(Recent {
            finished: Timestamp::from_microsecond(row.get(0)?).unwrap_or_default(),
            outcome: outcome.parse().unwrap_or(Outcome::Tied),
            rival: Rival::read(row)?,
            summary: (!is_todays_word).then_some(summary),
        })
    })?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}
