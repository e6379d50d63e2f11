//! The scoreboard as text and as JSON.

use serde_json::{Value, json};

use crate::game::Name;
use crate::matches::Kind;
use crate::session::{Card, DailyRecord, Rival, Session, StoreError, Tally, today};
use crate::wording::{self, t};

/// One player's record in one game.
pub struct Score {
    name: Name,
    kind: Kind,
    card: Card,
    /// Only beside Solo Hangman.
    daily: Option<DailyRecord>,
}

pub fn gather(session: &mut Session) -> Result<Vec<Score>, StoreError> {
    let cards = session.all_cards()?.into_iter();
    let score = |(name, kind, card)| {
        let daily = (kind == Kind::Solo).then(|| session.daily_record(&name, today()));
        Score { name, kind, card, daily }
    };
    Ok(cards.map(score).collect())
}

/// Whole sentences and no table, for the sake of screen readers.
pub fn text(cards: &[Score]) -> String {
    let mut lines = Vec::new();
    for Score { name, kind, card, daily } in cards {
        let record = card.record;
        lines.push(format!("{name}, {}: {}", kind.title(), wording::tally(record.tally)));
        lines.push(format!("  {}", wording::streak(record)));
        if let Some(daily) = daily.as_ref().filter(|daily| daily.best_streak > 0) {
            lines.push(format!("  Daily streak {}, best {}", daily.streak, daily.best_streak));
        }
        for (rival, tally) in &card.rivals {
            lines.push(format!("  Against {rival}: {}", wording::tally(*tally)));
        }
        let bars = card.chart.iter().filter(|(_, count)| *count > 0);
        let bars = bars.map(|(label, count)| {
            format!("{label} ({})", wording::counted(*count, "time", "times"))
        });
        let bars = bars.collect::<Vec<_>>().join(", ");
        // Someone whose rival gave up at once has faced no word.
        if !bars.is_empty() || *kind == Kind::Rpslk {
            lines.push(format!("  {}: {bars}", wording::chart_title(*kind)));
        }
        for game in &card.recent {
            let day = wording::day(game.finished);
            let rival = game.rival.as_ref().map(|rival| format!(" against {rival}"));
            let (outcome, summary) = (game.outcome.name(), &game.summary);
            lines.push(format!("  {day}: {outcome}, {summary}{}", rival.unwrap_or_default()));
        }
    }
    if lines.is_empty() { t!("no-scores") } else { lines.join("\n") }
}

pub fn json(cards: &[Score]) -> Value {
    let players = cards.iter().map(|Score { name, kind, card, daily }| {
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
    json!({ "players": players.collect::<Value>() })
}

fn tallied(name: &Name, Tally { wins, losses, ties }: Tally) -> Value {
    json!({ "name": name.as_str(), "wins": wins, "losses": losses, "ties": ties })
}
