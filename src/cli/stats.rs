//! `arcade stats`: the scoreboard as text or as JSON.

use std::io::Write;

use serde_json::{Value, json};

use super::failure::{self, Failure};
use crate::game::Name;
use crate::plain::scoreboard;
use crate::play::Kind;
use crate::session::{self, Card, MissedWord, Rival, Session, StoreError, Tally};
use crate::wording::{self, t};

pub fn print(as_json: bool, output: &mut impl Write) -> Result<(), Failure> {
    let mut session = Session::new(session::home(), None);
    let report = if as_json { json(&mut session) } else { text(&mut session) };
    failure::close(&mut session);
    Ok(writeln!(
        output,
        "{}",
        report.map_err(|error| Failure::Foreseen(wording::apology(&error)))?
    )?)
}

fn text(session: &mut Session) -> Result<String, StoreError> {
    let mut lines = scoreboard::records(session)?;
    if lines.is_empty() {
        return Ok(t!("no-scores"));
    }
    lines.extend(scoreboard::words_to_practise(&session.scores().practice_table()));
    Ok(lines.join("\n"))
}

fn json(session: &mut Session) -> Result<String, StoreError> {
    let (today, mut scores) = (session.today(), session.scores());
    let (cards, mut nights, missed) = match scores.all_cards()? {
        Some(cards) => (cards, scores.standings(u32::MAX), scores.missed_words(None)),
        None => Default::default(),
    };
    nights.retain(|standing| standing.nights != Tally::default());
    let nights = Value::from_iter(nights.iter().map(|own| tallied(&own.name, own.nights)));
    let missed = Value::from_iter(missed.iter().map(|MissedWord { player, entry, times }| {
        json!({ "name": player.as_str(), "word": entry.word.text(), "times": times })
    }));
    let players =
        Value::from_iter(cards.iter().map(|(name, kind, Card { record, chart, rivals, .. })| {
            let mut player = tallied(name, record.tally);
            player["game"] = kind.name().into();
            player["streak"] = record.streak.into();
            player["best_streak"] = record.best_streak.into();
            if *kind == Kind::Solo {
                let daily = scores.daily_record(name, today);
                player["daily_streak"] = daily.streak.into();
                player["best_daily_streak"] = daily.best_streak.into();
            }
            player["chart"] = chart.iter().cloned().collect();
            player["rivals"] = rivals.iter().map(rivalry).collect();
            player
        }));
    Ok(format!("{:#}", json!({ "players": players, "nights": nights, "missed": missed })))
}

fn rivalry((rival, tally): &(Rival, Tally)) -> Value {
    match rival {
        Rival::Person(name) => tallied(name, *tally),
        Rival::Computer(level) => {
            let mut computer = tallied(&Name::computer(), *tally);
            computer["level"] = level.name().into();
            computer
        }
    }
}

fn tallied(name: &Name, Tally { wins, losses, ties }: Tally) -> Value {
    json!({ "name": name.as_str(), "wins": wins, "losses": losses, "ties": ties })
}
