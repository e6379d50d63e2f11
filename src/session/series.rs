//! Game nights and runs of words: one match after another, with one result.

use rand::Rng;

use super::start::remember;
use super::{ListError, Session};
use crate::matches::{Match, Night, NightError, NightSetup, Run, RunSetup, Series};
use crate::store::{Change, SeriesEnd};

impl Session {
    /// The night or run that the current match is part of. It stays once it is over.
    pub fn series(&self) -> Option<&Series> {
        self.series.as_ref()
    }

    /// Returns the night's first match.
    pub(super) fn start_night(&mut self, setup: &NightSetup) -> Result<Match, NightError> {
        let (mut setup, renames) = (setup.clone(), self.renames());
        setup.players.iter_mut().for_each(|player| renames.follow(player));
        let night = Night::new(setup)?;
        let game = self.next_of_night(&night).ok_or(NightError::PlayerCount)?;
        Ok(self.make_current(game, Some(Series::Night(night)), self.all_practice))
    }

    /// Returns the run's first word.
    pub(super) fn start_run(&mut self, setup: &RunSetup) -> Result<Match, ListError> {
        let mut setup = setup.clone();
        self.renames().follow(&mut setup.solo.player);
        self.prepare_list(&setup.solo);
        let (_, list) = self.library.load(&mut setup.solo.source)?;
        let run = Run::new(setup, list);
        self.begin_run(run)
    }

    /// Starts a run of the words that the current one missed. `None` if there are none.
    pub fn retry_missed(&mut self) -> Result<Option<Match>, ListError> {
        self.refresh_names();
        let Some(Series::Run(run)) = &self.series else { return Ok(None) };
        run.retry().map(|retry| self.begin_run(retry)).transpose()
    }

    fn begin_run(&mut self, mut run: Run) -> Result<Match, ListError> {
        let game = self.next_of_run(&mut run, self.all_practice)?.ok_or(ListError::Empty)?;
        Ok(self.make_current(game, Some(Series::Run(run)), self.all_practice))
    }

    /// The match after the one that has just been finished and saved. `None` at the end.
    pub fn next_match(&mut self) -> Result<Option<Match>, ListError> {
        if let Some(ahead) = self.catch_up() {
            return Ok(Some(ahead));
        }
        self.refresh_names();
        let Some(mut series) = self.series.clone().filter(|series| !series.is_over()) else {
            return Ok(None);
        };
        let game = match &mut series {
            Series::Night(night) => self.next_of_night(night),
            Series::Run(run) => self.next_of_run(run, self.is_practice())?,
        };
        self.series = Some(series);
        let Some(game) = game else {
            // Its list has been edited, and has no new word left.
            self.store_end();
            return Ok(None);
        };
        Ok(Some(self.keep(game.view()).unwrap_or(game)))
    }

    /// Ends the series as it stands. A match that is unfinished counts as nothing.
    pub fn end_series(&mut self) {
        if let Some(series) = self.series.as_mut().filter(|series| !series.is_over()) {
            series.end_early();
            self.store_end();
        }
    }

    fn store_end(&mut self) {
        self.left = None;
        let (Some(claim), Some(series)) = (self.current.claim, &self.series) else { return };
        match SeriesEnd::take(claim, series, (self.clock)()) {
            Ok(end) => {
                self.current.claim = Some(end.claim);
                self.storage.push(Change::SeriesEnd(end));
                self.storage.flush();
            }
            Err(error) => self.stop_counting(error),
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

    fn next_of_night(&mut self, night: &Night) -> Option<Match> {
        Match::for_two(&night.next_setup()?, self.rng.next_u64())
    }

    fn next_of_run(&mut self, run: &mut Run, practice: bool) -> Result<Option<Match>, ListError> {
        self.prepare_list(&run.setup().solo);
        let (id, list) = self.library.load(&mut run.setup().solo.source.clone())?;
        // A retry repeats words on purpose, so it has no part in the record of those dealt.
        let is_remembered = !practice && run.retried().is_none();
        let dealt = if is_remembered { self.storage.dealt(id) } else { Vec::new() };
        let Some((game, deal)) = run.deal(list, &dealt, &mut self.rng) else { return Ok(None) };
        if is_remembered {
            self.storage.push(remember(id, list, &deal));
        }
        Ok(Some(Match::Solo(game)))
    }
}
