//! Adds a finished game to the running totals behind the scoreboard.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::{Result, missed, tonight, veil};
use crate::game::{Level, Pick, Seat, Status};
use crate::matches::{Kind, MatchView, Outcome};
use crate::words::Entry;

/// The most bars that a chart has: words by their misses from 0 to 9, and 10 or more.
pub const CHART_BARS: usize = 11;

/// All that a finished game adds to the scoreboard.
#[derive(Debug)]
pub struct Ending {
    kind: Kind,
    computer: Option<Level>,
    sides: [Side; 2],
}

#[derive(Debug)]
struct Side {
    outcome: Outcome,
    /// What to add to each bar of the chart.
    chart: [u32; CHART_BARS],
    /// The solo word, or the score from this side.
    summary: String,
    solved: Vec<Entry>,
    /// Only words of users' lists.
    missed: Vec<Entry>,
}

impl Side {
    fn of(game: MatchView, seat: Seat) -> Option<Self> {
        let outcome = game.outcome(seat)?;
        let (mut words, mut chart) = (Vec::new(), [0; CHART_BARS]);
        let summary = match game {
            MatchView::Party(_) => return None,
            MatchView::Solo(game) => {
                words.push(game.word());
                game.word().secret().text().to_owned()
            }
            MatchView::Duel(game) => {
                let own = game.duel().words().filter(|(guesser, _)| *guesser == seat);
                words.extend(own.map(|(_, word)| word));
                format!("{}-{}", game.duel().score(seat), game.duel().score(seat.other()))
            }
            MatchView::Rpslk(game) => {
                let picks = game.rpslk().throws().iter().map(|throw| throw.pick(seat));
                picks.filter_map(Pick::gesture).for_each(|gesture| chart[gesture.index()] += 1);
                format!("{}-{}", game.rpslk().score(seat), game.rpslk().score(seat.other()))
            }
        };

        // A word that was given up, or never finished, has no true number of misses.
        for word in words.iter().filter(|it| it.status() == Status::Won || it.tries_left() == 0) {
            chart[usize::from(word.misses()).min(CHART_BARS - 1)] += 1;
        }
        let [solved, mut missed] = [Status::Won, Status::Lost].map(|status| {
            let words = words.iter().copied().filter(|word| word.status() == status);
            words.map(Entry::from).collect::<Vec<_>>()
        });
        missed.retain(|_| game.choices().words.source.is_users_list());
        Some(Self { outcome, chart, summary, solved, missed })
    }
}

impl Ending {
    /// `None` until the game ends.
    pub fn of(game: MatchView) -> Option<Self> {
        let sides = [Side::of(game, Seat::One)?, Side::of(game, Seat::Two)?];
        Some(Self { kind: game.kind()?, computer: game.choices().who.computer(), sides })
    }

    /// For player 1.
    pub fn outcome(&self) -> Outcome {
        self.sides[0].outcome
    }
}

/// One player's result. A rival is a player, or the computer at a level; 0 and "" are nobody.
pub struct ResultRow<'a> {
    pub kind: &'a str,
    pub outcome: Outcome,
    pub rival: i64,
    pub level: &'a str,
    pub summary: &'a str,
}

impl ResultRow<'_> {
    /// `latest` is from [`next_number`], and the same for everyone in one game.
    pub fn add(&self, db: &Connection, player: i64, latest: i64, now: Timestamp) -> Result<()> {
        let Self { kind, outcome, rival, level, summary } = *self;
        let [won, lost, tied] =
            [Outcome::Won, Outcome::Lost, Outcome::Tied].map(|each| each == outcome);
        db.execute(
            "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, ?3, ?3) ON CONFLICT DO UPDATE SET
                 wins = wins + ?3, losses = losses + ?4, ties = ties + ?5,
                 streak = (streak + 1) * ?3, best_streak = max(best_streak, (streak + 1) * ?3)",
            params![player, kind, won, lost, tied],
        )?;
        if rival != 0 || !level.is_empty() {
            db.execute(
                "INSERT INTO rivalries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET
                     wins = wins + ?5, losses = losses + ?6, ties = ties + ?7",
                params![player, kind, rival, level, won, lost, tied],
            )?;
        }
        let summary = veil::toggle(summary.into());
        db.execute(
            "INSERT INTO results SELECT ?1, ?2, coalesce(max(number), 0) + 1, ?3, ?4, ?5, ?6, ?7
             FROM results WHERE player = ?1 AND kind = ?2",
            params![player, kind, rival, level, now.as_microsecond(), outcome.name(), summary],
        )?;
        db.execute("UPDATE players SET last_result = ? WHERE id = ?", [latest, player])?;
        Ok(())
    }
}

/// Puts players in the order in which they last finished a game.
pub fn next_number(db: &Connection) -> Result<i64> {
    let sql = "SELECT coalesce(max(last_result), 0) + 1 FROM players WHERE last_result IS NOT NULL";
    Ok(db.query_row(sql, [], |row| row.get(0))?)
}

pub fn record(
    db: &Connection,
    people: [Option<i64>; 2],
    ending: &Ending,
    now: Timestamp,
) -> Result<()> {
    let (kind, level) = (ending.kind.name(), ending.computer.map_or("", Level::name));
    let latest = next_number(db)?;
    for seat in Seat::BOTH {
        let Some(player) = people[seat.index()] else { continue };
        let (side, rival) =
            (&ending.sides[seat.index()], people[seat.other().index()].unwrap_or(0));
        ResultRow { kind, outcome: side.outcome, rival, level, summary: &side.summary }
            .add(db, player, latest, now)?;
        let mut chart = db.prepare_cached(
            "INSERT INTO charts VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET count = count + ?4",
        )?;
        for (bar, count) in (0..).zip(side.chart).filter(|(_, count)| *count > 0) {
            chart.execute(params![player, kind, bar, count])?;
        }
        side.missed.iter().try_for_each(|entry| missed::add(db, player, entry))?;
        side.solved.iter().try_for_each(|entry| missed::clear(db, player, entry))?;
    }
    if ending.kind != Kind::Solo {
        let side =
            |seat: usize| (people[seat].unwrap_or(0), ending.sides[seat].outcome == Outcome::Won);
        tonight::record(db, [0, 1].map(side), now)?;
    }
    Ok(())
}

/// Works out a player's streaks afresh from their results.
pub fn recount_streaks(db: &Connection, player: i64) -> Result<()> {
    let sql = "SELECT outcome = 'won' FROM results WHERE player = ? AND kind = ? ORDER BY number";
    let mut wins = db.prepare(sql)?;
    for kind in Kind::ALL.map(Kind::name) {
        let (mut streak, mut best) = (0_u32, 0);
        for won in wins.query_map((player, kind), |row| row.get(0))? {
            streak = if won? { streak + 1 } else { 0 };
            best = streak.max(best);
        }
        let sql = "UPDATE tallies SET streak = ?, best_streak = ? WHERE player = ? AND kind = ?";
        db.execute(sql, (streak, best, player, kind))?;
    }
    Ok(())
}

/// Adds up again, from the results, the totals that are missing.
pub fn restore_totals(db: &Connection) -> Result<()> {
    let sums = "sum(outcome = 'won'), sum(outcome = 'lost'), sum(outcome = 'tied')";
    db.execute_batch(&format!(
        "INSERT OR IGNORE INTO rivalries SELECT player, kind, rival, level, {sums} FROM results
         WHERE rival != 0 OR level != '' GROUP BY 1, 2, 3, 4"
    ))?;
    let mut restore = db.prepare(&format!(
        "INSERT OR IGNORE INTO tallies SELECT player, kind, {sums}, 0, 0 FROM results GROUP BY 1, 2
         RETURNING player"
    ))?;
    let restored =
        restore.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<Vec<_>>>()?;
    restored.into_iter().try_for_each(|player| recount_streaks(db, player))
}
