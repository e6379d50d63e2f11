//! The commands that begin a game, go on with one, or share its result.

use std::time::Instant;

use super::Driver;
use crate::game::Status;
use crate::matches::{Match, MatchView, Plan, Reseating, Series};
use crate::session::ListFile;
use crate::session::form::{Activity, Dialogue, Form, Options};
use crate::tui::animation::Effect;
use crate::tui::command::{Command, DailySummary, Shared};
use crate::tui::keys::Action;
use crate::tui::screens::{FormScreen, NightScreen, RunScreen, Screen, ShareScreen};
use crate::tui::view::Finding;
use crate::wording;
use crate::words::daily::Mark;

impl Driver<'_> {
    pub(super) fn menu_form(&mut self, activity: Activity) -> Form {
        let usual = Options::menu(activity, self.app.settings);
        Form::new(usual, Dialogue::FullScreen, self.session).recalled(self.session)
    }

    pub(super) fn open(&mut self, activity: Activity, now: Instant) {
        let form = self.menu_form(activity);
        match form.options.plan() {
            Ok(plan) if activity == Activity::Daily && !self.session.people().has_several() => {
                self.start(&plan, now)
            }
            _ => self.show(FormScreen::new(form)),
        }
    }

    /// `file` is the plan's own, where it had to be read.
    pub(super) fn begin(&mut self, plan: &Plan, file: Option<ListFile>, now: Instant) {
        if let Screen::Form(screen) = &self.app.screen {
            screen.form.remember(self.session);
        }
        let begun = match file {
            Some(file) => self.session.begin_with(plan, file),
            None => self.session.begin(plan),
        };
        match begun {
            Ok(game) => self.show_new_match(game, now),
            Err(error) => self.complain(wording::start_error(&error)),
        }
    }

    pub(super) fn deal(&mut self, now: Instant) -> Option<()> {
        match self.session.deal(self.app.screen.view().game()?.choices()) {
            Ok(entry) => {
                self.app.view_mut().receive(Finding::Word(entry));
                self.run(Command::save_then(Some(Command::Act(Action::GoOn)))?, now);
            }
            Err(error) => self.complain(wording::start_error(&error.into())),
        }
        Some(())
    }

    fn show_match(&mut self, game: Match) {
        self.show(Screen::of_match(game, self.session.series()));
        self.look_up_records();
    }

    pub(super) fn show_new_match(&mut self, game: Match, now: Instant) {
        // A party has no coin to show first.
        if game.view().is_begun() || matches!(game, Match::Party(_)) {
            return self.show_resumed_match(game, now);
        }
        if matches!(game, Match::Duel(_)) {
            self.app.animate(Effect::CoinToss, now);
        }
        self.show_match(game);
    }

    /// It opens on whatever it is waiting for, so that the first key counts.
    pub(super) fn show_resumed_match(&mut self, game: Match, now: Instant) {
        self.show_match(game);
        self.run(Command::Act(Action::GoOn), now);
    }

    pub(super) fn take_up(&mut self, game: Option<Match>, now: Instant) {
        let Some(game) = game else { return self.show_menu() };
        let is_between_matches =
            game.view().is_over() && matches!(self.session.series(), Some(Series::Night(_)));
        if is_between_matches {
            self.show_match(game);
            return self.show_series(now);
        }
        self.show_resumed_match(game, now);
    }

    pub(super) fn is_at_end_of_series(&self) -> bool {
        self.app.screen.view().game().is_some()
            && self.session.series().is_some_and(Series::is_over)
    }

    pub(super) fn show_series(&mut self, now: Instant) {
        match self.session.series().cloned() {
            Some(Series::Night(night)) => self.leave_for(NightScreen::new(night)),
            Some(Series::Run(run)) if run.is_over() => self.show(RunScreen::new(run)),
            Some(Series::Run(_)) => return self.next_in_series(now),
            None => return self.show_menu(),
        }
        self.look_up_records();
        if self.session.series().is_some_and(Series::is_over) {
            self.app.animate(Effect::Win, now);
        }
    }

    pub(super) fn next_in_series(&mut self, now: Instant) {
        match self.session.next_match() {
            Some(game) => self.show_new_match(game, now),
            None if self.session.series().is_some_and(Series::is_over) => self.show_series(now),
            None => self.show_menu(),
        }
    }

    pub(super) fn reseat(&mut self, change: &Reseating, now: Instant) {
        let next = match &mut self.app.screen {
            Screen::Party(screen) => screen.reseat(change),
            _ => self.session.reseat(change).map(|_| Some(Command::ShowSeries)),
        };
        match next {
            Ok(next) => {
                self.app.overlays.clear();
                next.and_then(|next| self.run(next, now));
            }
            Err(error) => self.complain(wording::seat_error(error, change)),
        }
    }

    pub(super) fn offer_another_night(&mut self) -> Option<()> {
        let form = self.menu_form(Activity::Night);
        let Series::Night(night) = self.session.series()? else { return None };
        let form = form.after(night);
        self.show(FormScreen::new(form));
        Some(())
    }

    pub(super) fn daily_summary(&self) -> Option<Shared> {
        let MatchView::Solo(game) = self.app.screen.view().game()? else { return None };
        let (day, word) = (game.source().day()?, game.word());
        let streak = self.app.records.daily.as_ref().map(|daily| daily.streak);
        let lines = wording::daily_summary(day, word, streak);
        let (marks, is_solved) = (Mark::of(word).collect(), word.status() == Status::Won);
        Some(Shared::Daily(DailySummary { lines, marks, is_solved }))
    }

    pub(super) fn share(&mut self, shared: Shared) {
        self.parting_words.push(shared.text(self.app.settings.ascii));
        self.show(ShareScreen::new(shared, self.app.settings.ascii));
    }
}
