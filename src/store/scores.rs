//! Reads the scoreboard. A player's figures come from one stretch of an index of the results.

use std::collections::HashSet;

use jiff::civil::Date;
use rusqlite::{Connection, Row};

use super::card::{Card, HighScore, Recent, Record, Rival, Standing, Tally};
use super::file::{Store, parsed, rows, time};
use super::veil::text;
use super::{GameId, Result, players};
use crate::game::{Gesture, Name, Rules};
use crate::play::{CHART_BARS, Kind, Outcome};

/// The columns that [`Tally::read`] takes.
const TALLY: &str = "count(*) AS played, count(*) FILTER (WHERE outcome = 'won') AS wins,
    count(*) FILTER (WHERE outcome = 'lost') AS losses";
const RECENT_GAMES: u32 = 8;

impl Store {
    /// Players who have finished a game, the latest to play first.
    pub fn standings(&self, most: u32) -> Result<Vec<Standing>> {
        let everyone = "SELECT id, name FROM players
            WHERE EXISTS (SELECT 1 FROM results WHERE player = players.id)
            ORDER BY latest DESC, key LIMIT ?";
        let tallies = format!("SELECT kind, {TALLY} FROM results WHERE player = ? GROUP BY kind");
        self.read(|db| {
            let standing = |(player, name): (i64, Name)| {
                let read = |row: &Row| Ok(parsed(row, 0).zip(Some(Tally::read(row)?)));
                let by_kind = rows(db, &tallies, [player], read)?;
                Ok(Standing::new(name, by_kind.into_iter().flatten().collect()))
            };
            rows(db, everyone, [most], |row| row.try_into())?.into_iter().map(standing).collect()
        })
    }

    /// Every player's card for each game that they have finished, by name.
    pub fn all_cards(&self, today: Date) -> Result<Vec<(Name, Kind, Card)>> {
        self.read(|db| {
            let sql = "SELECT id, name FROM players ORDER BY key";
            let mut cards = Vec::new();
            for (player, name) in rows(db, sql, [], |row| <(i64, Name)>::try_from(row))? {
                for kind in Kind::GAMES {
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
        self.about(name, |db, player| record(db, player, kind))
    }

    /// Newest first.
    pub fn recent(&self, name: &Name, kind: Kind, today: Date) -> Result<Vec<Recent>> {
        self.about(name, |db, player| recent(db, player, kind, today))
    }

    pub fn head_to_head(&self, name: &Name, rival: &Rival, kind: Kind) -> Result<Tally> {
        self.about(name, |db, player| {
            let (person, computer) = match rival {
                Rival::Person(name) => (players::find(db, name)?, None),
                Rival::Computer(level) => (None, Some(level.name())),
            };
            let sql = format!(
                "SELECT {TALLY} FROM results
                WHERE player = ? AND kind = ? AND (rival = ? OR computer = ?)"
            );
            let params = (player, kind.name(), person, computer);
            Ok(db.prepare_cached(&sql)?.query_row(params, Tally::read)?)
        })
    }

    /// The solo words that a player has solved, in lower case.
    pub fn solved_words(&self, name: &Name) -> Result<HashSet<String>> {
        let sql = "SELECT DISTINCT summary FROM results INDEXED BY solved
            WHERE player = ? AND kind = 'solo' AND outcome = 'won'";
        let word = |row: &Row| Ok(text(row.get(0)?).to_lowercase());
        self.about(name, |db, player| rows(db, sql, [player], word).map(HashSet::from_iter))
    }

    /// The best ten runs. Of equal scores the earlier stands higher.
    pub fn high_scores(&self, current: Option<GameId>) -> Result<Vec<HighScore>> {
        let sql = "SELECT name, points, words, finished, helped, game IS ?
            FROM results CROSS JOIN players ON players.id = player
            WHERE points IS NOT NULL ORDER BY points DESC, finished LIMIT 10";
        let read = |row: &Row| {
            let (name, points, words, finished, is_helped, is_current) = row.try_into()?;
            Ok(HighScore { name, points, words, finished: time(finished), is_helped, is_current })
        };
        self.read(|db| rows(db, sql, [current], read))
    }
}

fn card(db: &Connection, player: i64, kind: Kind, today: Date) -> Result<Option<Card>> {
    let record = record(db, player, kind)?;
    if record.tally == Tally::default() {
        return Ok(None);
    }
    let (rivals, recent) = (rivals(db, player, kind)?, recent(db, player, kind, today)?);
    Ok(Some(Card { record, rivals, chart: chart(db, player, kind)?, recent }))
}

fn record(db: &Connection, player: i64, kind: Kind) -> Result<Record> {
    let sql = "SELECT outcome FROM results WHERE player = ? AND kind = ? ORDER BY id";
    let outcomes = rows(db, sql, (player, kind.name()), |row| row.get(0))?;
    Ok(outcomes.into_iter().fold(Record::default(), Record::after))
}

fn rivals(db: &Connection, player: i64, kind: Kind) -> Result<Vec<(Rival, Tally)>> {
    let sql = format!(
        "SELECT name, computer, played, wins, losses FROM (
            SELECT rival, computer, {TALLY} FROM results
            WHERE player = ? AND kind = ? AND coalesce(rival, computer) IS NOT NULL GROUP BY 1, 2
        ) LEFT JOIN players ON id = rival ORDER BY played DESC, key, computer"
    );
    let read = |row: &Row| Ok(Rival::read(row)?.zip(Some(Tally::read(row)?)));
    Ok(rows(db, &sql, (player, kind.name()), read)?.into_iter().flatten().collect())
}

fn chart(db: &Connection, player: i64, kind: Kind) -> Result<Vec<(String, u32)>> {
    let misses = |bar: usize| format!("{bar}{}", if bar == CHART_BARS - 1 { "+" } else { "" });
    let mut chart: Vec<_> = match kind {
        Kind::Duel | Kind::Solo => (0..CHART_BARS).map(|bar| (misses(bar), 0)).collect(),
        Kind::Rpslk => Gesture::ALL.map(|gesture| (gesture.to_string(), 0)).into(),
        Kind::Party | Kind::Night | Kind::Run => Vec::new(),
    };
    let sql = "SELECT bar, sum(count) FROM bars
        WHERE player = ? AND kind = ? AND bar >= 0 AND count > 0 GROUP BY bar";
    for (bar, sum) in rows(db, sql, (player, kind.name()), |row| <(u32, u32)>::try_from(row))? {
        if let Some((_, count)) = chart.get_mut(bar as usize) {
            *count = sum;
        }
    }
    // In a duel, only a player with extra help gets past the usual misses.
    let is_spare = |(_, count): &mut (String, u32)| kind == Kind::Duel && *count == 0;
    while chart.len() > usize::from(Rules::DUEL_TRIES) + 1 && chart.pop_if(is_spare).is_some() {}
    Ok(chart)
}

fn recent(db: &Connection, player: i64, kind: Kind, today: Date) -> Result<Vec<Recent>> {
    let sql = "SELECT name, computer, finished, outcome, iif(day >= ?, NULL, summary)
        FROM results LEFT JOIN players ON players.id = rival
        WHERE player = ? AND kind = ? AND finished != 0 ORDER BY results.id DESC LIMIT ?";
    rows(db, sql, (today.to_string(), player, kind.name(), RECENT_GAMES), |row| {
        let (finished, outcome): (_, Outcome) = (time(row.get(2)?), row.get(3)?);
        let summary = row.get::<_, Option<_>>(4)?.map(text);
        Ok(Recent { finished, outcome, rival: Rival::read(row)?, summary })
    })
}
