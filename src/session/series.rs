//! Game nights and runs of words: one match after another, with one result.

use rand::Rng;

use super::{Notice, Session};
use crate::game::Unseated;
use crate::matches::{Match, Reseating, Run, SeatError, Series};
use crate::store::{Change, SeriesUpdate};

impl Session {
    /// The night or run that the current match is part of. It stays once it is over.
    pub fn series(&self) -> Option<&Series> {
        self.series.as_ref()
    }

    /// Starts a run of the words that the current one missed. `None` if there are none.
    pub fn retry_missed(&mut self) -> Option<Match> {
        self.refresh_names();
        let Some(Series::Run(run)) = &self.series else { return None };
        let mut retry = run.retry()?;
        let game = self.next_of_run(&mut retry)?;
        Some(self.make_current(game, Some(Series::Run(retry)), self.memory()))
    }

    /// The match after the one that has just been finished and saved. `None` at the end.
    pub fn next_match(&mut self) -> Option<Match> {
        if let Some(ahead) = self.catch_up() {
            return Some(ahead);
        }
        self.refresh_names();
        let mut series = self.series.clone().filter(|series| !series.is_over())?;
        let game = match &mut series {
            Series::Night(night) => night.next_match(self.rng.next_u64()),
            Series::Run(run) => self.next_of_run(run),
        };
        let Some(game) = game else {
            self.end_series();
            return None;
        };
        self.series = Some(series);
        self.queue(game.view());
        self.storage.flush();
        Some(self.catch_up().unwrap_or(game))
    }

    /// Ends the series as it stands. A match that is unfinished counts as nothing.
    pub fn end_series(&mut self) {
        let Some(series) = self.series.as_mut().filter(|series| !series.is_over()) else { return };
        series.end_early();
        self.left = None;
        self.store_series();
    }

    /// Somebody joins or leaves the night. If its match has not ended, that gives way to the one
    /// that is now due, which is returned.
    pub fn reseat(&mut self, change: &Reseating) -> Result<Option<Match>, SeatError> {
        let Some(Series::Night(night)) = &mut self.series else {
            return Err(Unseated::NotNow.into());
        };
        night.reseat(change)?;
        let due = (!self.current.is_over).then(|| night.next_match(self.rng.next_u64())).flatten();
        self.left.take_if(|_| night.is_over());
        match &due {
            Some(game) => {
                self.queue(game.view());
                self.storage.flush();
            }
            None => self.store_series(),
        }
        Ok(due)
    }

    fn store_series(&mut self) {
        let (Some(claim), Some(series)) = (self.current.claim, &self.series) else { return };
        match SeriesUpdate::take(claim, series, (self.clock)()) {
            Ok(update) => {
                self.current.claim = Some(update.claim);
                self.storage.push(Change::SeriesUpdate(update));
                self.storage.flush();
            }
            Err(error) => self.stop_counting(Notice::Unstorable(error)),
        }
    }

    /// The stored series has its people by the names that they go by now.
    fn refresh_names(&mut self) {
        let Some(claim) = self.current.claim else { return };
        if let Ok(Some(stored)) = self.stored_game(claim.id)
            && stored.claim == claim
            && let Ok(series) = stored.series()
        {
            self.series = series;
        }
    }

    fn next_of_run(&mut self, run: &mut Run) -> Option<Match> {
        let dealer = self.take_dealer(&run.choices);
        let mut dealer = dealer.map_err(|_| self.storage.notify(Notice::ListGone)).ok()?;
        let game = dealer.deal_for(run, self.memory(), &mut self.storage, &mut self.rng);
        self.dealer = Some(dealer);
        game.map(Match::Solo)
    }
}
