//! Carries out what screens ask for, and stores each move before it can be drawn.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::animation::Effect;
use super::app::App;
use super::screens::{
    ChallengeScreen, DuelScreen, FormScreen, MenuScreen, Overlay, ReviewScreen, RpslkScreen,
    ScoresScreen, Screen, SettingsScreen, ShareScreen, SoloScreen,
};
use super::view::{Errand, Request};
use super::widgets::scoreboard::AllTime;
use crate::bot::hangman::Review;
use crate::game::{Guess, Seat};
use crate::matches::{self, Kind, Match, MatchView, Setup, SoloSetup, Source};
use crate::session::{MenuItem, Session, form::Form, today};
use crate::session::{Settings, Switch};
use crate::terminal::Event;
use crate::wording::{self, sentence};

/// How often to look in on the thinking thread, while there is one.
const THINKING_CHECK: Duration = Duration::from_millis(20);
const MENU_STANDINGS: u32 = 8;
const COMPUTER_PACE: Duration = Duration::from_millis(1100);

/// The first screen.
pub enum Opening {
    Menu,
    Form(Form),
    Match(Match),
}

/// What the thinking thread comes back with.
enum Thought {
    Guess(Guess, usize),
    Review(Review),
}

pub struct Driver<'a> {
    pub app: App,
    /// Printed once the screen is gone, since they may need copying.
    pub parting_words: Vec<String>,
    session: &'a mut Session,
    thinking: Option<JoinHandle<Thought>>,
}

impl<'a> Driver<'a> {
    pub fn new(
        session: &'a mut Session,
        settings: Settings,
        colour: bool,
        opening: Opening,
        now: Instant,
    ) -> Self {
        let app = App::new(Screen::Menu(MenuScreen::default()), settings, colour);
        let mut driver = Self { app, parting_words: Vec::new(), session, thinking: None };
        match opening {
            Opening::Menu => driver.show_menu(),
            Opening::Form(form) => driver.show(Screen::Form(FormScreen::new(form))),
            Opening::Match(game) => driver.show_match(game, now),
        }
        driver.settle(now);
        driver
    }

    pub fn handle(&mut self, event: Event, area: Rect, now: Instant) -> Option<Errand> {
        let errand = self.app.update(event, area, now).and_then(|request| self.serve(request, now));
        self.settle(now);
        errand
    }

    pub fn tick(&mut self, now: Instant) {
        if self.thinking.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_thinking(now);
        }
        self.app.tick(now);
        self.settle(now);
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        let check = self.thinking.as_ref().map(|_| now + THINKING_CHECK);
        self.app.next_wake(now).into_iter().chain(check).min()
    }

    pub fn tidy(&self) {
        self.session.tidy();
    }

    /// Waits for the thinking thread, if there is one, and hands over its answer.
    pub fn finish_thinking(&mut self, now: Instant) {
        let Some(thread) = self.thinking.take() else { return };
        let thought = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        match (thought, &mut self.app.screen) {
            (Thought::Guess(guess, fitting), Screen::Duel(duel)) => {
                let hurry = if self.app.settings.is_on(Switch::Animation) { 1 } else { 3 };
                duel.computer_has_decided(guess, fitting, now + COMPUTER_PACE / hurry);
            }
            (Thought::Review(review), _) => {
                if let Some(Overlay::Review(screen)) = self.app.overlays.first_mut() {
                    screen.show(review);
                }
            }
            (Thought::Guess(..), _) => {}
        }
    }

    /// What must be done between any change and the next frame.
    fn settle(&mut self, now: Instant) {
        if let Some(ahead) =
            self.app.screen.game_and_record().and_then(|(game, _)| self.session.save(game))
        {
            self.show_match(ahead, now);
            self.app.notices.push(wording::MOVED_ON.to_owned());
            return self.settle(now);
        }
        if let Some((game, all_time)) = self.app.screen.game_and_record()
            && all_time.is_over != game.outcome(Seat::One).is_some()
        {
            *all_time = look_up(self.session, game);
        }
        if let (Screen::Duel(duel), None) = (&self.app.screen, &self.thinking) {
            self.thinking = duel.open_question().map(|question| {
                thread::spawn(|| {
                    let (guess, fitting) = question.answer();
                    Thought::Guess(guess, fitting)
                })
            });
        }
        let news = self.session.take_notices();
        self.parting_words.extend(news.iter().cloned());
        self.app.notices.extend(news);
        self.app.is_saving = self.session.is_saving();
    }

    fn serve(&mut self, request: Request, now: Instant) -> Option<Errand> {
        match request {
            Request::Terminal(errand) => return Some(errand),
            Request::Menu => self.show_menu(),
            Request::Open(entry) => self.open(entry, now),
            Request::Start(setup) => self.start(&setup, now),
            Request::Continue => match self.session.resume() {
                Some(game) => self.show_match(game, now),
                None => self.show_menu(),
            },
            Request::Review(word) => {
                self.app.overlays.push(Overlay::Review(ReviewScreen::new(word.secret().clone())));
                self.thinking =
                    Some(thread::spawn(move || Thought::Review(matches::review(&word))));
            }
            Request::CloseOverlay => drop(self.app.overlays.pop()),
            Request::Share { title, hint, lines } => {
                self.parting_words.extend(lines.iter().cloned());
                self.show(Screen::Share(ShareScreen::new(title, hint, lines)));
            }
            Request::Settings => {
                self.show(Screen::Settings(SettingsScreen::new(self.app.settings)))
            }
            Request::SaveTheme(theme) => {
                self.app.settings.theme = theme;
                self.session.save_theme(theme);
            }
            Request::SaveSwitch(switch, on) => {
                self.app.settings.set(switch, on);
                self.session.save_switch(switch, on);
            }
            Request::LoadCard(name, kind) => {
                if let Screen::Scores(scores) = &mut self.app.screen {
                    scores.card = self.session.card(&name, kind);
                }
            }
            Request::Rename(old, new) => {
                let renamed = self.session.rename_player(&old, &new);
                self.after_changing_players(renamed);
            }
            Request::Remove(name) => {
                let removed = self.session.remove_player(&name);
                self.after_changing_players(removed);
            }
        }
        None
    }

    fn open(&mut self, entry: MenuItem, now: Instant) {
        let free_repeats = self.app.settings.is_on(Switch::FreeRepeats);
        let form = match entry {
            MenuItem::Game(kind) => self.session.form(kind, free_repeats),
            MenuItem::PlayChallenge => self.session.form(Kind::Solo, free_repeats).for_challenge(),
            MenuItem::MakeChallenge => {
                return self.show(Screen::Challenge(ChallengeScreen::default()));
            }
            MenuItem::Scoreboard => return self.show_scores(),
            MenuItem::Daily => {
                let player = self.session.last_players().soloist();
                let daily = SoloSetup::new(player, Source::Daily(today()), free_repeats);
                return self.start(&Setup::Solo(daily), now);
            }
        };
        self.show(Screen::Form(FormScreen::new(form)));
    }

    fn start(&mut self, setup: &Setup, now: Instant) {
        match self.session.start(setup) {
            Ok(game) => self.show_match(game, now),
            Err(error) => self.app.notices.push(sentence(error, '.')),
        }
    }

    fn show(&mut self, screen: Screen) {
        self.app.screen = screen;
        self.app.overlays.clear();
        self.thinking = None;
    }

    fn show_menu(&mut self) {
        let standings = self.session.standings(MENU_STANDINGS);
        let unfinished = self.session.unfinished();
        self.show(Screen::Menu(MenuScreen::new(unfinished, standings)));
    }

    fn show_match(&mut self, game: Match, now: Instant) {
        let all_time = look_up(self.session, game.view());
        let is_toss = matches!(&game, Match::Duel(duel) if duel.duel().latest().is_none());
        self.app.animate(is_toss.then_some(Effect::CoinToss), now);
        self.show(match game {
            Match::Duel(game) => Screen::Duel(DuelScreen::new(game, all_time)),
            Match::Solo(game) => Screen::Solo(SoloScreen::new(game, all_time)),
            Match::Rpslk(game) => Screen::Rpslk(RpslkScreen::new(game, all_time)),
        });
    }

    /// Opens on the latest player, at the game that they finished last.
    fn show_scores(&mut self) {
        let standings = self.session.standings(u32::MAX);
        let cards = Kind::ALL.into_iter().filter_map(|kind| {
            let name = &standings.first()?.name;
            Some((kind, self.session.card(name, kind)?))
        });
        let latest = cards.max_by_key(|(_, card)| card.recent.first().map(|game| game.finished));
        self.show(Screen::Scores(ScoresScreen::new(standings, latest)));
    }

    fn after_changing_players(&mut self, changed: Result<(), impl std::fmt::Display>) {
        match changed {
            Ok(()) => self.show_scores(),
            Err(error) => self.app.notices.push(sentence(error, '.')),
        }
    }
}

/// Player 1's record, for the panel beside a game.
fn look_up(session: &mut Session, game: MatchView) -> AllTime {
    let is_over = game.outcome(Seat::One).is_some();
    let Some(player) = game.human(Seat::One).filter(|_| !session.is_practice()) else {
        return AllTime { is_over, card: None, daily_streak: None };
    };
    let card = session.card(player, game.kind());
    let day = match game {
        MatchView::Solo(solo) => solo.setup.source.day(),
        _ => None,
    };
    let daily_streak = day.and_then(|day| session.daily_streak(player, day));
    AllTime { is_over, card: Some(card.unwrap_or_default()), daily_streak }
}
