//! Game night and runs in plain text: what is said before and after each of their matches.

use std::io::{self, ErrorKind};

use super::{Plain, english::counted};

use crate::matches::{Goal, Match, Night, Run, Series};
use crate::wording::{self, t};

impl Plain<'_> {
    pub(super) fn introduce_in_series(&mut self) -> io::Result<()> {
        let lines = match self.session.series() {
            None => return Ok(()),
            Some(Series::Night(night)) => {
                let rules =
                    (night.played() == 0 && !night.is_one_party()).then(|| t!("night-rules"));
                let next =
                    night.pairing().map(|(kind, seats)| wording::next_match(night, kind, &seats));
                rules.into_iter().chain(next).collect()
            }
            Some(Series::Run(run)) => self.introduce_word(&run.clone()),
        };
        self.io.say_each(lines)
    }

    fn introduce_word(&mut self, run: &Run) -> Vec<String> {
        let (number, length) = run.progress();
        let Some(lives) = run.lives() else { return vec![format!("Word {number} of {length}")] };
        let lives = counted(lives as u32, "life", "lives");
        let mut standing =
            format!("Word {number}. You have {} and {lives}.", wording::points(run.score()));
        let best = self.session.scores().beside(None).score_to_beat();
        standing.extend(best.map(|best| format!(" The score to beat is {best}.")));
        let rules = [t!("run-rules"), wording::scoring()].into_iter().filter(|_| number == 1);
        rules.chain([standing]).collect()
    }

    /// Says how the series stands, if there is one, and returns its next match.
    pub(super) fn go_on_in_series(&mut self) -> io::Result<Option<Match>> {
        let next = match self.session.series().cloned() {
            None => return Ok(None),
            Some(Series::Night(night)) => {
                self.say_table(&night)?;
                self.session.next_match()
            }
            Some(Series::Run(run)) if run.is_over() && self.end_run(&run)? => {
                self.session.retry_missed()
            }
            Some(Series::Run(run)) => match self.session.next_match() {
                // It has ended for want of words, and its result is still to be said.
                None if !run.is_over() => return self.go_on_in_series(),
                next => next,
            },
        };
        self.tell_notices()?;
        if next.is_some() {
            self.io.say("")?;
        }
        Ok(next)
    }

    fn say_table(&mut self, night: &Night) -> io::Result<()> {
        self.io.say(if night.is_over() { "\nThe final table:" } else { "\nThe table:" })?;
        for line in night.table() {
            let score = match night.points(line.player) {
                Some(points) => wording::points(points),
                None => format!("{} won, {} lost", line.won, line.lost),
            };
            self.io.say(format_args!("{}. {}: {score}", line.place, line.player))?;
        }
        if night.is_over() { self.io.say(wording::night_result(night)) } else { Ok(()) }
    }

    /// Returns whether the player wants to retry the missed words.
    fn end_run(&mut self, run: &Run) -> io::Result<bool> {
        if run.goal() == Goal::HighScore {
            self.io.say(format_args!("\nGame over: {}", wording::run_result(run)))?;
            return self.say_high_scores().map(|()| false);
        }
        self.io.say(format_args!("\n{}", wording::run_result(run)))?;
        let missed = wording::listed(run.missed().map(|entry| entry.word.text()));
        if missed.is_empty() {
            return Ok(false);
        }
        self.io.say(format_args!("Missed: {missed}."))?;
        match self.io.confirm("Retry the missed words?") {
            // The list is finished, so input that ends here has not ended mid-game.
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                self.io.say("").map(|()| false)
            }
            answer => answer,
        }
    }

    fn say_high_scores(&mut self) -> io::Result<()> {
        let scores = self.session.scores().high_scores();
        self.io.say(if scores.is_empty() {
            "High scores: none recorded yet."
        } else {
            "High scores:"
        })?;
        for (place, score) in (1..).zip(scores) {
            let own = if score.is_current { " (this run)" } else { "" };
            let helped = if score.is_helped { ", with extra help" } else { "" };
            let (points, day) = (wording::points(score.points), wording::day(score.finished));
            self.io.say(format_args!("{place}. {}: {points}, {day}{helped}{own}", score.name))?;
        }
        Ok(())
    }
}
