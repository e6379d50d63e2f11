//! Joins the records of two names that turn out to be one person.

use super::claim::DROPPED;
use super::file::Store;
use super::{Result, daily, players, results};
use crate::game::Name;

/// Nobody plays against themselves, so what the two played together counts as nothing.
const FORGET_MEETINGS: &[&str] = &[
    "UPDATE tallies SET wins = tallies.wins - met.wins, losses = tallies.losses - met.losses,
                        ties = tallies.ties - met.ties
     FROM rivalries AS met WHERE met.player = tallies.player AND met.kind = tallies.kind
                             AND met.player IN (?1, ?2) AND met.rival IN (?1, ?2)",
    "DELETE FROM tallies WHERE player IN (?1, ?2) AND wins + losses + ties <= 0",
    "DELETE FROM rivalries WHERE player IN (?1, ?2) AND rival IN (?1, ?2)",
    "DELETE FROM results WHERE player IN (?1, ?2) AND rival IN (?1, ?2)",
    "DELETE FROM tonight WHERE player IN (?1, ?2) AND rival IN (?1, ?2)",
];

/// A night that both were in cannot go on. Of two daily words on one day the first to be
/// finished stands, since the other was played knowing the answer.
const GAMES_TO_DROP: &[&str] = &[
    "player1 IN (?1, ?2) AND player2 IN (?1, ?2)",
    "party IS NOT NULL AND (SELECT count(*) FROM json_each(party) WHERE value IN (?1, ?2)) = 2",
    "player1 IN (?1, ?2) AND day IS NOT NULL AND id != (
         SELECT id FROM games AS same WHERE same.player1 IN (?1, ?2) AND same.day = games.day
         ORDER BY outcome IS NULL, touched, id LIMIT 1)",
];

/// Gives player ?2 all that is player ?1's.
const HAND_OVER: &[&str] = &[
    "UPDATE games SET player1 = ?2 WHERE player1 = ?1",
    "UPDATE games SET player2 = ?2 WHERE player2 = ?1",
    "UPDATE games SET party = (SELECT json_group_array(iif(value = ?1, ?2, value) ORDER BY key)
                               FROM json_each(party)) WHERE party IS NOT NULL",
    "INSERT INTO tallies SELECT ?2, kind, wins, losses, ties, 0, 0 FROM tallies WHERE player = ?1
     ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses,
                               ties = ties + excluded.ties",
    "INSERT INTO rivalries
     SELECT iif(player = ?1, ?2, player), kind, iif(rival = ?1, ?2, rival), level, wins, losses, ties
     FROM rivalries WHERE ?1 IN (player, rival)
     ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses,
                               ties = ties + excluded.ties",
    "INSERT INTO charts SELECT ?2, kind, bar, count FROM charts WHERE player = ?1
     ON CONFLICT DO UPDATE SET count = count + excluded.count",
    "INSERT INTO tonight
     SELECT iif(player = ?1, ?2, player), iif(rival = ?1, ?2, rival), wins, played
     FROM tonight WHERE ?1 IN (player, rival)
     ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, played = max(played, excluded.played)",
    "DELETE FROM tonight WHERE ?1 IN (player, rival) AND ?1 != ?2",
    // Both histories are put in order under negative numbers, which cannot clash with their own.
    "INSERT INTO results
     SELECT ?2, kind, -row_number() OVER (ORDER BY finished, number), rival, level, finished,
            outcome, summary FROM results WHERE player IN (?1, ?2)",
    "DELETE FROM results WHERE player IN (?1, ?2) AND number > 0",
    "UPDATE results SET number = -number WHERE player IN (?1, ?2)",
    "UPDATE results SET rival = ?2 WHERE rival = ?1",
    "UPDATE high_scores SET player = ?2 WHERE player = ?1",
    "INSERT INTO missed SELECT ?2, word, times, entry FROM missed WHERE player = ?1
     ON CONFLICT DO UPDATE SET times = times + excluded.times",
    "UPDATE last_players SET player = ?2 WHERE player = ?1",
    "UPDATE players SET last_result = (SELECT max(last_result) FROM players WHERE id IN (?1, ?2))
     WHERE id = ?2",
];

impl Store {
    /// `into` keeps its name, and `from` is no more.
    pub fn merge(&self, from: &Name, into: &Name) -> Result<()> {
        self.write(|db| {
            let (from, into) = (players::existing(db, from)?, players::existing(db, into)?);
            if from == into {
                return Ok(());
            }
            for which in GAMES_TO_DROP {
                db.execute(&format!("UPDATE games SET {DROPPED} WHERE {which}"), [from, into])?;
            }
            for sql in FORGET_MEETINGS.iter().chain(HAND_OVER) {
                db.execute(sql, [from, into])?;
            }
            players::forget(db, from)?;
            results::recount_streaks(db, into)?;
            daily::recount(db, into, None)
        })
    }
}
