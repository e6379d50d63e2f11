//! Reads the scoreboard. Every query here costs the same however many games are stored.

use std::collections::HashMap;

use jiff::{Timestamp, civil::Date};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::file::{Store, rows};
use super::finale::NIGHT;
use super::results::CHART_BARS;
use super::{Card, Recent, Record, Result, Rival, Standing, Tally, players, veil};
use crate::game::{Gesture, Name, Rules, Seat, text::clean};
use crate::matches::{Kind, Outcome, Seats};
use crate::words::{Pack, WordList};

const RECENT_GAMES: u32 = 8;

impl Store {
    /// Players who have finished a game, the latest first.
    pub fn standings(&self, most: u32) -> Result<Vec<Standing>> {
        self.read(|db| {
            let sql = "SELECT id, name FROM players WHERE last_result IS NOT NULL
                       AND EXISTS (SELECT 1 FROM tallies WHERE player = id)
                       ORDER BY last_result DESC, key LIMIT ?";
            let standing = |(player, name)| {
                let tally = |kind| record(db, player, kind).map(|it| it.unwrap_or_default().tally);
                let mut by_kind = [Tally::default(); Kind::ALL.len()];
                for kind in Kind::ALL {
                    by_kind[kind as usize] = tally(kind.name())?;
                }
                let matches = by_kind[Kind::Duel as usize] + by_kind[Kind::Rpslk as usize];
                Ok(Standing { name, tally: matches, nights: tally(NIGHT)?, by_kind })
            };
            rows(db, sql, [most], |row| row.try_into())?.into_iter().map(standing).collect()
        })
    }

    /// Every player's card for each game that they have finished, by name.
    pub fn all_cards(&self, today: Date) -> Result<Vec<(Name, Kind, Card)>> {
        self.read(|db| {
            let sql = "SELECT id, name FROM players ORDER BY key";
            let mut cards = Vec::new();
            for (player, name) in rows(db, sql, [], |row| <(i64, Name)>::try_from(row))? {
                for kind in Kind::ALL {
                    let card = card(db, player, kind, today)?;
                    cards.extend(card.map(|card| (name.clone(), kind, card)));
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
            let tallies = rows(db, sql, (player, rival, level), Tally::read)?;
            Ok(tallies.into_iter().fold(Tally::default(), |sum, tally| sum + tally))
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
            for pack in Pack::every() {
                let count = counts.entry(pack.name).or_default();
                for word in WordList::of_packs(&[pack]).words() {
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
    let sql = "SELECT name, level, wins, losses, ties
               FROM rivalries LEFT JOIN players ON id = rival
               WHERE player = ? AND kind = ? ORDER BY wins + losses + ties DESC, key, level";
    let read = |row: &Row| Ok(Rival::read(row)?.zip(Some(Tally::read(row)?)));
    Ok(rows(db, sql, (player, kind.name()), read)?.into_iter().flatten().collect())
}

fn chart(db: &Connection, player: i64, kind: Kind) -> Result<Vec<(String, u32)>> {
    let misses = |bar: usize| format!("{bar}{}", if bar == CHART_BARS - 1 { "+" } else { "" });
    let mut chart: Vec<_> = match kind {
        Kind::Duel | Kind::Solo => (0..CHART_BARS).map(|bar| (misses(bar), 0)).collect(),
        Kind::Rpslk => Gesture::ALL.map(|gesture| (gesture.to_string(), 0)).into(),
    };
    let sql = "SELECT bar, count FROM charts WHERE player = ? AND kind = ?";
    for (bar, stored) in rows(db, sql, (player, kind.name()), |row| <(u32, u32)>::try_from(row))? {
        if let Some((_, count)) = chart.get_mut(bar as usize) {
            *count = stored;
        }
    }
    // In a duel, only a player with extra help gets past the usual misses.
    let is_spare = |(_, count): &mut (String, u32)| kind == Kind::Duel && *count == 0;
    while chart.len() > usize::from(Rules::DUEL_TRIES) + 1 && chart.pop_if(is_spare).is_some() {}
    Ok(chart)
}

fn recent(db: &Connection, player: i64, kind: Kind, today: Date) -> Result<Vec<Recent>> {
    let sql = "SELECT finished, outcome, summary, name, level,
                      finished IS (SELECT touched FROM games WHERE player1 = ?1 AND day = ?4)
               FROM results LEFT JOIN players ON id = rival
               WHERE player = ?1 AND kind = ?2 ORDER BY number DESC LIMIT ?3";
    rows(db, sql, (player, kind.name(), RECENT_GAMES, today.to_string()), |row| {
        let (outcome, is_todays_word): (String, bool) = (row.get(1)?, row.get(5)?);
        let summary = clean(&String::from_utf8_lossy(&veil::toggle(row.get(2)?)));
        Ok(Recent {
            finished: Timestamp::from_microsecond(row.get(0)?).unwrap_or_default(),
            outcome: outcome.parse().unwrap_or(Outcome::Tied),
            rival: Rival::read(row)?,
            summary: (!is_todays_word).then_some(summary),
        })
    })
}
