//! The scoreboard as text and as JSON.

use jiff::tz::TimeZone;
use serde_json::{Value, json};

use crate::game::Name;
use crate::matches::Kind;
use crate::session::{Card, Rival, Tally};
use crate::wording;

/// Whole sentences and no table, for the sake of screen readers.
pub fn text(cards: &[(Name, Kind, Card)]) -> String {
    let mut lines = Vec::new();
    for (name, kind, card) in cards {
        let record = card.record;
        lines.push(format!("{name}, {}: {}", kind.title(), wording::tally(record.tally)));
        lines.push(format!("  {}", wording::streak(record)));
        for (rival, tally) in &card.rivals {
            lines.push(format!("  Against {rival}: {}", wording::tally(*tally)));
        }
        let bars = card.chart.iter().filter(|(_, count)| *count > 0);
        let bars = bars.map(|(label, count)| {
            format!("{label} ({})", wording::counted(*count, "time", "times"))
        });
        lines.push(format!(
            "  {}: {}",
            wording::chart_title(*kind),
            bars.collect::<Vec<_>>().join(", ")
        ));
        for game in &card.recent {
            let day = game.finished.to_zoned_datetime(TimeZone::system()).date();
            let rival = game.rival.as_ref().map(|rival| format!(" against {rival}"));
            let (outcome, summary) = (game.outcome.name(), &game.summary);
            lines.push(format!("  {day}: {outcome}, {summary}{}", rival.unwrap_or_default()));
        }
    }
    if lines.is_empty() { wording::NO_SCORES.to_owned() } else { lines.join("\n") }
}

pub fn json(cards: &[(Name, Kind, Card)]) -> Value {
    let players = cards.iter().map(|(name, kind, card)| {
        let mut player = tallied(name, card.record.tally);
        player["game"] = kind.name().into();
        player["streak"] = card.record.streak.into();
        player["best_streak"] = card.record.best_streak.into();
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
