//! Carries out what screens ask for, and stores each move before it can be drawn.

mod lists;
mod playing;
mod stored;

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::animation::Effect;
use super::app::App;
use super::command::Command;
use super::screens::{
    CardScreen, ChallengeScreen, DialogScreen, FormScreen, JoinScreen, MenuScreen, ReviewScreen,
    Screen, SettingsScreen,
};
use super::view::Finding;
use crate::game::text::printable;
use crate::matches::{Kind, Match, MatchView};
use crate::session::form::{Activity, Field, Form};
use crate::session::{Notice, Session, Setting, Settings};
use crate::terminal::Event;
use crate::wording::{self, t};

/// How often to look in on a job's thread, while there is one.
const JOB_CHECK: Duration = Duration::from_millis(20);

/// The first screen.
pub enum Opening {
    Menu,
    Form(Box<Form>),
    Match(Box<Match>),
    Resumed(Box<Match>),
}

pub struct Driver<'a> {
    pub app: App,
    /// Printed once the screen is gone, since they may need copying.
    pub parting_words: Vec<String>,
    session: &'a mut Session,
    job: Option<JoinHandle<Finding>>,
    /// Whether the records on show were looked up after the end of the match.
    has_result: bool,
}

impl<'a> Driver<'a> {
    pub fn new(
        session: &'a mut Session,
        settings: Settings,
        has_colour: bool,
        opening: Opening,
        now: Instant,
    ) -> Self {
        let app = App::new(MenuScreen::default().into(), settings, has_colour);
        let mut driver =
            Self { app, parting_words: Vec::new(), session, job: None, has_result: false };
        match opening {
            Opening::Menu => driver.show_menu(),
            Opening::Form(form) => driver.show(FormScreen::new(*form)),
            Opening::Match(game) => driver.show_new_match(*game, now),
            Opening::Resumed(game) => driver.take_up(Some(*game), now),
        }
        driver.settle(now);
        driver
    }

    /// Returns a command that only the event loop can carry out.
    pub fn handle(&mut self, event: Event, now: Instant) -> Option<Command> {
        let left_over = self.app.update(event).and_then(|command| self.run(command, now));
        self.settle(now);
        left_over
    }

    pub fn tick(&mut self, now: Instant) {
        if self.is_job_finished() {
            self.finish_job(now);
        }
        self.session.storage.retry(now);
        if let Some(command) = self.app.tick(now) {
            self.run(command, now);
        }
        self.settle(now);
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        let check = self.job.as_ref().map(|_| now + JOB_CHECK);
        let retry = self.session.storage.next_retry();
        [self.app.next_wake(now), check, retry].into_iter().flatten().min()
    }

    pub fn tidy(&mut self) {
        self.session.storage.tidy();
    }

    fn is_job_finished(&self) -> bool {
        self.job.as_ref().is_some_and(JoinHandle::is_finished)
    }

    /// Waits for the job, if there is one, and hands over what it found.
    pub fn finish_job(&mut self, now: Instant) {
        if let Some(job) = self.job.take() {
            match job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
                Finding::List(read) => self.take_list(*read, now),
                finding => self.app.view_mut().receive(finding),
            }
        }
    }

    /// What must be done between any change and the next frame.
    fn settle(&mut self, now: Instant) {
        self.look_at_new_list(now);
        // A write that was held up may have found by now that another window moved first.
        if let Some(ahead) = self.app.screen.view().game().and_then(|_| self.session.catch_up()) {
            self.give_way_to(ahead, now);
        }
        let is_over = self.app.screen.view().game().is_some_and(MatchView::is_over);
        // The panel must not give a result away during the count-in.
        if is_over && !self.has_result && !self.app.is_playing(Effect::CountIn) {
            self.look_up_records();
        }
        match self.app.view().job() {
            Some(job) if self.job.is_none() => self.job = Some(thread::spawn(job)),
            Some(_) => {}
            None => self.job = None,
        }
        for notice in self.session.storage.take_notices() {
            let text = wording::notice(&notice);
            // Whether games are saved is told afresh at the end, when it may have changed.
            let lasts = matches!(notice, Notice::Repaired(_) | Notice::ResultsLost(_));
            self.parting_words.extend(lasts.then(|| text.clone()));
            match notice {
                Notice::SavingAgain => self.app.notices = vec![text],
                _ => self.app.notices.push(text),
            }
        }
        self.app.is_saving = !self.session.storage.is_in_trouble();
    }

    fn give_way_to(&mut self, ahead: Match, now: Instant) {
        self.show_resumed_match(ahead, now);
        self.app.notices.push(t!("moved-on"));
    }

    fn run(&mut self, command: Command, now: Instant) -> Option<Command> {
        match command {
            Command::Ask(dialog) => self.cover(DialogScreen::new(dialog)),
            Command::Review(word) => self.cover(ReviewScreen::new(*word)),
            Command::ShowCard(player) => {
                let mut scores = self.session.scores();
                let cards = Kind::ALL.map(|kind| scores.card(&player.name, kind));
                let missed = scores.missed_words(Some(&player.name));
                self.cover(CardScreen::new(player, cards, missed));
            }
            Command::Browse(path) => self.browse(&path),
            Command::UseFile(path) => self.use_file(&path),
            Command::Preview(layout) => self.preview(layout, now),
            Command::ClosePreview => self.close_preview(),
            Command::AskWhoJoins => {
                let helped = self.session.people().helped();
                self.cover(JoinScreen::new(helped));
            }
            Command::CloseOverlay => drop(self.app.overlays.pop()),
            Command::Act(action) => {
                self.app.overlays.clear();
                let next = self.app.view_mut().update(action)?;
                return self.run(next, now);
            }
            Command::Animate(effect) => self.app.animate(effect, now),

            // A night or a run that has just ended cannot be come back to, so its end comes first.
            Command::Menu if self.is_at_end_of_series() => self.show_series(now),
            Command::Menu => self.show_menu(),
            Command::Open(activity) => self.open(activity, now),
            Command::AnotherDay => {
                let form = self.menu_form(Activity::Daily);
                self.show(FormScreen::new(form).asking(Field::Date));
            }
            Command::AnotherNight => self.offer_another_night()?,
            Command::MakeChallenge => self.show(ChallengeScreen::default()),
            Command::Share(shared) => self.share(shared),
            Command::ShareDaily => self.share(self.daily_summary()?),
            Command::Scoreboard => self.show_scores(),
            Command::SavedGames => self.show_saved_games(),
            Command::Settings => self.show(SettingsScreen::new(self.app.settings)),

            Command::Start(plan) => self.start(&plan, now),
            Command::Save(next) => match self.session.save(self.app.screen.view().game()?) {
                Some(ahead) => self.give_way_to(ahead, now),
                None => return self.run(*next?, now),
            },
            Command::Deal => self.deal(now)?,
            Command::PlayPreviewed => return self.play_previewed(now),
            Command::Continue => {
                let game = self.session.resume();
                self.take_up(game, now);
            }
            Command::Resume(id) => {
                let game = self.session.resume_saved(id);
                self.take_up(game, now);
            }
            Command::ShowSeries => self.show_series(now),
            Command::NextInSeries => self.next_in_series(now),
            Command::EndSeries => {
                self.session.end_series();
                self.show_series(now);
            }
            Command::Reseat(change) => self.reseat(&change, now),
            Command::RetryMissed => {
                let game = self.session.retry_missed();
                self.take_up(game, now);
            }

            Command::SaveSetting(setting, text) => {
                self.app.settings.value(setting).set(text);
                if setting == Setting::Interface {
                    wording::speak(self.app.settings.spoken());
                }
                self.session.preferences().save_setting(setting, text);
            }
            Command::Discard(id) => {
                self.session.saved_games().discard(id);
                self.show_saved_games();
            }
            Command::Rename(old, new) => self.rename(old, &new),
            Command::Merge(from, into) => {
                let merged = self.session.people().merge(&from, &into);
                self.after_changing_players(merged);
            }
            Command::Remove(name) => {
                let removed = self.session.people().remove(&name);
                self.after_changing_players(removed);
            }

            Command::Leave(_)
            | Command::Interrupt
            | Command::Suspend
            | Command::Repaint
            | Command::Copy(_) => {
                return Some(command);
            }
        }
        None
    }

    fn complain(&mut self, text: String) {
        self.app.notices.push(printable(&text));
    }

    fn cover(&mut self, overlay: impl Into<Screen>) {
        self.app.overlays.push(overlay.into());
    }

    /// Returns the screen that it replaces.
    fn replace(&mut self, screen: impl Into<Screen>) -> Screen {
        self.app.overlays.clear();
        self.job = None;
        std::mem::replace(&mut self.app.screen, screen.into())
    }

    fn show(&mut self, screen: impl Into<Screen>) {
        self.replace(screen);
    }

    /// Shows a screen, and hands the match that was on show back to the session for Continue.
    fn leave_for(&mut self, screen: impl Into<Screen>) {
        if let Some(game) = self.replace(screen).into_match() {
            self.session.leave(game);
        }
    }

    fn look_up_records(&mut self) {
        let game = self.app.screen.view().game();
        self.has_result = game.is_some_and(MatchView::is_over);
        self.app.records = self.session.scores().beside(game);
    }

    fn show_menu(&mut self) {
        self.leave_for(MenuScreen::default());
        let unfinished = self.session.unfinished().map(|game| wording::heading(&game));
        self.app.screen = MenuScreen::new(unfinished).into();
        self.app.records = self.session.scores().for_menu();
    }
}
