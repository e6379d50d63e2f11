//! The scoreboard as text and as JSON.

use serde_json::{Value, json};

use super::english::counted;
use crate::game::Name;
use crate::matches::Kind;
use crate::session::{
    Card, DailyRecord, MissedWord, Rival, Session, Standing, StoreError, Tally, today,
};
use crate::wording::{self, t};

#[derive(Default)]
pub struct ScoreReport {
    cards: Vec<GameRecord>,
    /// Only those who have finished a game night.
    nights: Vec<Standing>,
    missed: Vec<MissedWord>,
}

/// One player's record in one game.
struct GameRecord {
    name: Name,
    kind: Kind,
    card: Card,
    /// Only beside Solo Hangman.
    daily: Option<DailyRecord>,
}

impl ScoreReport {
    pub fn gather(session: &mut Session) -> Result<Self, StoreError> {
        let mut scores = session.scores();
        let Some(cards) = scores.all_cards()? else { return Ok(Self::default()) };
        let (mut nights, missed) = (scores.standings(u32::MAX), scores.missed_words(None));
        nights.retain(|standing| standing.nights != Tally::default());
        let score = |(name, kind, card)| {
            let daily = (kind == Kind::Solo).then(|| scores.daily_record(&name, today()));
            GameRecord { name, kind, card, daily }
        };
        Ok(Self { cards: cards.into_iter().map(score).collect(), nights, missed })
    }

    /// Whole sentences and no table, for the sake of screen readers.
    pub fn text(&self) -> String {
        let mut lines = Vec::new();
        for GameRecord { name, kind, card, daily } in &self.cards {
            let record = card.record;
            lines.push(format!(
                "{name}, {}: {}",
                wording::game_title(*kind),
                wording::tally(record.tally)
            ));
            lines.push(format!("  {}", wording::streak(record)));
            if let Some(daily) = daily.as_ref().filter(|daily| daily.best_streak > 0) {
                lines.push(format!("  Daily streak {}, best {}", daily.streak, daily.best_streak));
            }
            for (rival, tally) in &card.rivals {
                lines.push(format!(
                    "  Against {}: {}",
                    wording::rival(rival),
                    wording::tally(*tally)
                ));
            }
            let bars = card.chart.iter().filter(|(_, count)| *count > 0);
            let bars = bars
                .map(|(label, count)| format!("{label} ({})", counted(*count, "time", "times")));
            let bars = bars.collect::<Vec<_>>().join(", ");
            // Someone whose rival gave up at once has faced no word.
            if !bars.is_empty() || *kind == Kind::Rpslk {
                lines.push(format!("  {}: {bars}", wording::chart_title(*kind)));
            }
            for game in &card.recent {
                let day = wording::day(game.finished);
                let rival =
                    game.rival.as_ref().map(|rival| format!(" against {}", wording::rival(rival)));
                let (outcome, summary) = (game.outcome.name(), wording::summary(game));
                lines.push(format!("  {day}: {outcome}, {summary}{}", rival.unwrap_or_default()));
            }
        }
        for Standing { name, nights, .. } in &self.nights {
            lines.push(format!("{name}, Game night: {}", wording::tally(*nights)));
        }
        for own in self.missed.chunk_by(|one, next| one.player == next.player) {
            let words = wording::listed(own.iter().map(|missed| missed.entry.word.written()));
            lines.push(format!("{}, words to practise: {words}", own[0].player));
        }
        if lines.is_empty() { t!("no-scores") } else { lines.join("\n") }
    }

    pub fn json(&self) -> Value {
        let players = self.cards.iter().map(|GameRecord { name, kind, card, daily }| {
            let mut player = tallied(name, card.record.tally);
            player["game"] = kind.name().into();
            player["streak"] = card.record.streak.into();
            player["best_streak"] = card.record.best_streak.into();
            if let Some(daily) = daily {
                player["daily_streak"] = daily.streak.into();
                player["best_daily_streak"] = daily.best_streak.into();
            }
            player["chart"] = card.chart.iter().cloned().collect();
            player["rivals"] = (card.rivals.iter())
                .map(|(rival, tally)| match rival {
                    Rival::Person(name) => tallied(name, *tally),
                    Rival::Computer(level) => {
                        let mut computer = tallied(&Name::computer(), *tally);
                        computer["level"] = level.name().into();
                        computer
                    }
                })
                .collect();
            player
        });
        let nights = self.nights.iter().map(|standing| tallied(&standing.name, standing.nights));
        let missed = self.missed.iter().map(|MissedWord { player, entry, times }| {
        json!({ "name": player.as_str(), "word": entry.word.text(), "times": times })
    });
        json!({
            "players": players.collect::<Value>(),
            "nights": nights.collect::<Value>(),
            "missed": missed.collect::<Value>(),
        })
    }
}

fn tallied(name: &Name, Tally { wins, losses, ties }: Tally) -> Value {
    json!({ "name": name.as_str(), "wins": wins, "losses": losses, "ties": ties })
}
