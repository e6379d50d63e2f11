//! The scoreboard in whole sentences, for the sake of screen readers, and changes to a player.

use super::Plain;
use super::prompt::{Asked, Shown};
use crate::game::{Name, Seat};
use crate::play::Kind;
use crate::session::form::Reason;
use crate::session::{Card, DailyRecord, PracticeTable, Session, StoreError, Tally};
use crate::wording::{self, t};

/// Every player's record in every game.
pub fn records(session: &mut Session) -> Result<Vec<String>, StoreError> {
    let (today, mut scores, mut lines) = (session.today(), session.scores(), Vec::new());
    let Some(cards) = scores.all_cards()? else { return Ok(lines) };
    let heading = |name: &Name, kind, tally| {
        format!("{name}, {}: {}", wording::game_title(kind), wording::tally(tally))
    };
    for (name, kind, card) in cards {
        lines.push(heading(&name, kind, card.record.tally));
        let mut details = vec![wording::streak(card.record)];
        if kind == Kind::Solo
            && let DailyRecord { streak, best_streak: best @ 1.., .. } =
                scores.daily_record(&name, today)
        {
            details.push(t!("plain-daily-streak", streak = streak, best = best));
        }
        details.extend(history(kind, &card));
        lines.extend(details.iter().map(|line| format!("  {line}")));
    }
    let standings = scores.standings(u32::MAX);
    let nights = standings.iter().filter(|own| own.nights != Tally::default());
    lines.extend(nights.map(|own| heading(&own.name, Kind::Night, own.nights)));
    Ok(lines)
}

/// A card's rivals, chart and recent games.
fn history(kind: Kind, card: &Card) -> Vec<String> {
    let mut lines = Vec::from_iter(card.rivals.iter().map(|(rival, tally)| {
        t!("plain-against", rival = wording::rival(rival), tally = wording::tally(*tally))
    }));
    let bars = counted(card.chart.iter().map(|(label, count)| (label.as_str(), *count)));
    // Someone whose rival gave up at once has faced no word.
    if !bars.is_empty() || kind == Kind::Rpslk {
        lines.push(format!("{}: {}", wording::chart_title(kind), bars.join(", ")));
    }
    for game in &card.recent {
        let (day, outcome) = (wording::day(game.finished), game.outcome.name());
        let mut line = format!("{day}: {outcome}, {}", wording::summary(game));
        line.extend(game.rival.as_ref().map(|rival| format!(" against {}", wording::rival(rival))));
        lines.push(line);
    }
    lines
}

/// Word by word, with who needs it. It has no lines if nobody needs any.
pub fn words_to_practise(PracticeTable { pupils, words }: &PracticeTable) -> Vec<String> {
    let mut lines = Vec::from_iter((!words.is_empty()).then(|| t!("plain-to-practise")));
    for (word, misses) in words {
        let needs = counted(pupils.iter().map(Name::as_str).zip(misses.iter().copied()));
        lines.push(format!("  {word}: {}", wording::listed(needs)));
    }
    lines
}

/// Such as `Rock (2 times)`, for each that has happened at all.
fn counted<'a>(counts: impl Iterator<Item = (&'a str, u32)>) -> Vec<String> {
    let happened = counts.filter(|&(_, count)| count > 0);
    happened.map(|(what, count)| t!("plain-times", what = what, count = count)).collect()
}

impl Plain<'_> {
    pub(super) fn scoreboard(&mut self) -> Asked {
        let lines = if self.session.is_piped() { Ok(Vec::new()) } else { records(self.session) };
        match lines {
            Err(error) => self.io.say(wording::apology(&error)),
            Ok(lines) if lines.is_empty() => self.io.say(t!("no-scores")),
            Ok(lines) => {
                self.io.say_each(lines);
                let choices =
                    [t!("plain-see-practice"), t!("plain-change-player"), t!("plain-back")];
                match self.io.choose(t!("plain-what-to-do"), &choices, 2)? {
                    0 => match words_to_practise(&self.session.scores().practice_table()) {
                        lines if lines.is_empty() => self.io.say(t!("plain-none-to-practise")),
                        lines => self.io.say_each(lines),
                    },
                    1 => self.change_player()?,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn change_player(&mut self) -> Asked {
        let standings = self.session.scores().standings(u32::MAX);
        let names = Vec::from_iter(standings.iter().map(|standing| standing.name.to_string()));
        let Some(standing) = standings.get(self.io.choose(t!("ask-player"), &names, 0)?) else {
            return Ok(());
        };
        let (old, choices) = (&standing.name, [t!("plain-rename"), t!("plain-remove")]);
        let mut changed = if self.io.choose(t!("plain-what-to-do"), &choices, 0)? == 0 {
            let new = self.io.insist(t!("plain-new-name"), Shown::AsTyped, |line| {
                Name::new(line, Seat::One).map_err(|_| wording::objection(&Reason::NameTooLong))
            })?;
            let is_sure = self.io.confirm(wording::rename_question(old, &new), false)?;
            is_sure.then(|| self.session.people().rename(old, &new))
        } else {
            let is_sure = self.io.confirm(wording::removal_warning(old), false)?;
            is_sure.then(|| self.session.people().remove(old))
        };
        if let Some(Err(StoreError::NameTaken(owner))) = &changed {
            let is_sure = self.io.confirm(wording::merge_question(old, owner), false)?;
            changed = is_sure.then(|| self.session.people().merge(old, owner));
        }
        self.io.say(match changed {
            Some(Ok(())) => t!("plain-done"),
            Some(Err(error)) => wording::apology(&error),
            None => t!("plain-unchanged"),
        });
        Ok(())
    }
}
