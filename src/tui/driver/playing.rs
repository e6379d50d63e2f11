//! The commands that begin a game, go on with one, or share its result.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::Driver;
use crate::game::{Language, text::clean};
use crate::lists::{self, Layout};
use crate::matches::{Match, MatchView, Series};
use crate::session::Folder;
use crate::session::form::{Activity, Options, Plan};
use crate::tui::animation::Effect;
use crate::tui::command::Shared;
use crate::tui::screens::{
    BrowserScreen, FormScreen, NightScreen, PreviewScreen, RunScreen, Screen, ShareScreen,
};
use crate::words::daily;

impl Driver<'_> {
    pub(super) fn open(&mut self, activity: Activity, now: Instant) {
        let form = self.session.recalled_form(activity, Options::full_screen(self.app.settings));
        match form.plan() {
            Ok(plan) if activity == Activity::Daily && !self.session.is_soloist_in_doubt() => {
                self.start(&plan, now)
            }
            _ => self.show(FormScreen::new(form)),
        }
    }

    pub(super) fn start(&mut self, plan: &Plan, now: Instant) {
        if let Screen::Form(screen) = &self.app.screen {
            self.session.remember(&screen.form);
        }
        match self.session.begin(plan) {
            Ok(game) => self.show_match(game, now),
            Err(error) => self.complain(error),
        }
    }

    pub(super) fn show_match(&mut self, game: Match, now: Instant) {
        if matches!(&game, Match::Duel(_)) && game.view().moves() == 0 {
            self.app.animate(Effect::CoinToss, now);
        }
        self.show(Screen::of_match(game, self.session.series()));
        self.look_up_records();
    }

    pub(super) fn show_or_menu(&mut self, game: Option<Match>, now: Instant) {
        match game {
            Some(game)
                if game.view().is_over()
                    && matches!(self.session.series(), Some(Series::Night(_))) =>
            {
                self.show_match(game, now);
                self.show_series(now);
            }
            Some(game) => self.show_match(game, now),
            None => self.show_menu(),
        }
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
            Ok(Some(game)) => self.show_match(game, now),
            Ok(None) if self.session.series().is_some_and(Series::is_over) => self.show_series(now),
            Ok(None) => self.show_menu(),
            Err(error) => self.complain(error),
        }
    }

    pub(super) fn browse(&mut self, path: &Path) {
        match Folder::near(path) {
            Ok(folder) => self.app.overlays = vec![BrowserScreen::new(folder).into()],
            Err(error) => {
                self.complain(format_args!("that folder cannot be read: {}", error.kind()))
            }
        }
    }

    pub(super) fn preview(&mut self, path: PathBuf, options: Option<Layout>) {
        if !path.exists() {
            self.complain(format_args!(
                "there is no file called {}",
                clean(&path.to_string_lossy())
            ));
        }
        if !path.is_file() {
            return self.browse(&path);
        }
        let options = options.unwrap_or_else(|| self.session.list_options(&path));
        let reading = lists::read(&path, &options, Language::default());
        let earlier = self.app.overlays.pop_if(|top| matches!(top, Screen::Preview(_)));
        let earlier =
            if let Some(Screen::Preview(earlier)) = &earlier { Some(&**earlier) } else { None };
        self.cover(PreviewScreen::new(path, options, reading, earlier));
    }

    pub(super) fn play_list(
        &mut self,
        path: PathBuf,
        options: &Layout,
        now: Instant,
    ) -> Option<()> {
        self.session.remember_list_options(&path, options);
        let Screen::Form(screen) = &mut self.app.screen else { return None };
        screen.form.options.file = path.to_string_lossy().into_owned();
        match screen.form.plan() {
            Ok(plan) => self.start(&plan, now),
            Err(objection) => self.complain(objection.1),
        }
        Some(())
    }

    pub(super) fn daily_summary(&self) -> Option<Shared> {
        let MatchView::Solo(game) = self.app.screen.view().game()? else { return None };
        let (day, word) = (game.setup.source.day()?, game.word());
        let streak = self.app.records.daily.as_ref().map(|daily| daily.streak);
        let [plain, squares] = [daily::summary, daily::summary_in_squares]
            .map(|lines| lines(day, word, streak).join("\n"));
        Some(Shared::Daily { plain, squares })
    }

    pub(super) fn share(&mut self, shared: Shared) {
        self.parting_words.push(shared.text(self.app.settings.ascii).to_owned());
        self.show(ShareScreen::new(shared, self.app.settings.ascii));
    }
}
