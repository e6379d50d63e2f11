//! What is said between the matches of a night, and between the words of a party or a run.

use super::Narrator;
use crate::game::{Night, NightGames, Solo};
use crate::play::{Need, Stage};
use crate::wording::{self, t};

impl Narrator<'_, '_> {
    pub(super) fn announce_match(&mut self) {
        let Some(night) = self.game.play.night() else { return };
        if night.played() == 0 && night.games() != NightGames::Party {
            self.io.say(t!("night-rules"));
        }
        self.io.say_each(wording::next_match(self.game, night));
    }

    pub(super) fn announce_word(&mut self) {
        let play = &self.game.play;
        match (play.stage(), play.need()) {
            (_, Need::Next | Need::Nothing) => {}
            (Stage::Party(party), need) => {
                let number = party.words().len() + usize::from(matches!(need, Need::Secret(_)));
                let heading = t!("solo-word-of", number = number, total = party.length());
                self.io.say(format!("\n{heading}."));
            }
            (Stage::Solo(run), _) if play.setup().is_series() => self.announce_run_word(run),
            _ => {}
        }
    }

    fn announce_run_word(&mut self, run: &Solo) {
        let (number, total) = run.progress();
        self.io.say_each((number > 1).then_some(""));
        let Some(lives) = run.lives() else {
            return self.io.say(t!("solo-word-of", number = number, total = total));
        };
        if number == 1 {
            self.io.say_each([t!("run-rules"), wording::scoring()]);
        }
        let standing = t!("plain-standing", number = number, count = run.score(), lives = lives);
        match self.records.score_to_beat() {
            Some(best) => self.io.say(standing + " " + &t!("plain-to-beat", points = best)),
            None => self.io.say(standing),
        }
    }

    pub(super) fn end_run(&mut self, run: &Solo) {
        self.io.say("");
        if run.lives().is_none() {
            self.io.say(wording::run_result(run));
            let missed = wording::listed(run.missed().map(|word| word.secret().written()));
            self.io.say_each((!missed.is_empty()).then(|| t!("plain-missed", words = missed)));
            return;
        }
        self.io.say(t!("run-over", result = wording::run_result(run)));
        self.io.say(t!("plain-high-scores", count = self.records.high_scores.len()));
        for (place, score) in (1..).zip(&self.records.high_scores) {
            let (points, day) = (wording::points(score.points), wording::day(score.finished));
            let (helped, current) = (u8::from(score.is_helped), u8::from(score.is_current));
            let remarks = t!("plain-high-score-remarks", helped = helped, current = current);
            self.io.say(format!("{place}. {}: {points}, {day}{remarks}", score.name));
        }
    }

    pub(super) fn night_table(&mut self, title: &str, night: &Night) {
        self.io.say(format!("\n{title}"));
        for line in night.table() {
            let points = night.points(line.player).map(wording::points);
            let score =
                points.unwrap_or_else(|| t!("plain-won-lost", won = line.won, lost = line.lost));
            self.io.say(format!("{}. {}: {score}", line.place, self.name(line.player)));
        }
    }

    pub fn end_night(&mut self) {
        let Some(night) = self.game.play.night() else { return };
        self.night_table(&t!("plain-final-table"), night);
        self.io.say(wording::night_result(self.game, night));
    }
}
