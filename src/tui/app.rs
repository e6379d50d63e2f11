//! The state of the full-screen game: one screen, and any overlays on top of it.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::action::Action;
use super::animation::Effect;
use super::context::Context;
use super::job::Wait;
use super::keys::{self, Binding, Takes};
use super::nav::{Nav, Place};
use super::route;
use super::screens::{FormScreen, HelpScreen, MenuScreen, Overlay, Screen};
use super::ui::Clicks;
use crate::session::form::Form;
use crate::session::{Exit, Notice};
use crate::terminal::{Event, Key};
use crate::wording::{self, t};

/// How often a screen looks in on its job, while it has one.
const JOB_CHECK: Duration = Duration::from_millis(20);

/// The first screen.
pub enum Opening {
    Menu,
    Form(Box<Form>),
    /// A command's form, which starts as soon as any doubt about its list is settled.
    Start(Box<Form>),
    /// The session's game, begun or resumed.
    Game,
}

pub struct App<'a> {
    pub screen: Screen,
    /// The last is on top, and has the keys.
    pub overlays: Vec<Overlay>,
    pub context: Context<'a>,
    pub exit: Option<Exit>,
    /// From the last frame, since a click is aimed at what was seen.
    pub clicks: Clicks,
    /// When the wait of what is on top began.
    waiting_since: Option<Instant>,
    /// Something was left out of the text being typed, so the next Enter must not accept it unseen.
    is_garbled: bool,
}

impl<'a> App<'a> {
    pub fn new(context: Context<'a>, opening: Opening) -> Self {
        let mut app = Self {
            screen: Screen::Menu(MenuScreen::default()),
            overlays: Vec::new(),
            context,
            exit: None,
            clicks: Clicks::default(),
            waiting_since: None,
            is_garbled: false,
        };
        match opening {
            Opening::Menu => app.go(Place::Menu),
            Opening::Game => app.go(Place::Game),
            Opening::Form(form) => {
                app.screen = Screen::Form(FormScreen::new(*form, &mut app.context).into());
            }
            Opening::Start(form) => {
                let mut screen = FormScreen::new(*form, &mut app.context);
                let nav = screen.start(&mut app.context);
                app.screen = Screen::Form(screen.into());
                app.follow(nav);
            }
        }
        app.settle();
        app
    }

    /// The keys that work now. Dispatch, the footer and help all read this.
    pub fn bindings(&self) -> Vec<Binding> {
        match self.overlays.last() {
            Some(overlay) => overlay.bindings(),
            None => self.screen.bindings(&self.context),
        }
    }

    pub fn handle(&mut self, event: Event, now: Instant) {
        let actions = self.actions_for(event);
        if actions.is_empty() {
            return;
        }
        (self.context.now, self.context.animation, self.clicks) = (now, None, Clicks::default());
        self.is_garbled &= matches!(actions[0], Action::Type(_));
        if !self.is_garbled {
            self.context.notices.clear();
        }
        actions.into_iter().for_each(|action| self.update(action));
        self.settle();
    }

    fn actions_for(&mut self, event: Event) -> Vec<Action> {
        let bindings = self.bindings();
        let takes = keys::takes(&bindings);
        match event {
            Event::Garbled => {
                self.context.notices = vec![t!("garbled")];
                self.is_garbled = takes >= Takes::Line;
                Vec::new()
            }
            Event::Key(Key::Enter) if std::mem::take(&mut self.is_garbled) => Vec::new(),
            Event::Key(key) => vec![keys::action_for(&bindings, key).unwrap_or(Action::Skip)],
            Event::Paste(text) if takes == Takes::Lines => {
                self.context.pasted = text;
                vec![Action::Paste]
            }
            Event::Paste(text) if takes == Takes::Line => {
                let line = text.split(['\r', '\n']).find(|line| !line.is_empty());
                line.unwrap_or_default().chars().map(Action::Type).collect()
            }
            Event::Click { column, row } if self.wants_mouse() => {
                vec![self.clicks.at(Position::new(column, row)).unwrap_or(Action::Skip)]
            }
            Event::Paste(_) | Event::Click { .. } | Event::Redraw => Vec::new(),
        }
    }

    fn update(&mut self, action: Action) {
        let cx = &mut self.context;
        let nav = match (self.overlays.last_mut(), &mut self.screen) {
            _ if action == Action::Skip => return,
            _ if action == Action::Help => return self.open_help(),
            (Some(overlay), _) => overlay.update(action, cx),
            (None, Screen::Menu(menu)) => menu.update(action, cx),
            (None, Screen::Form(form)) => form.update(action, cx),
            (None, Screen::Duel(duel)) => duel.update(action, cx),
            (None, Screen::Solo(solo)) => solo.update(action, cx),
            (None, Screen::Rpslk(rpslk)) => rpslk.update(action, cx),
            (None, Screen::Party(party)) => party.update(action, cx),
            (None, Screen::Night(night)) => night.update(action, cx),
            (None, Screen::Run(run)) => run.update(action, cx),
            (None, Screen::Summary(summary)) => summary.update(action, cx),
            (None, Screen::Challenge(challenge)) => challenge.update(action),
            (None, Screen::SavedGames(saved)) => saved.update(action, cx),
            (None, Screen::Scoreboard(scores)) => scores.update(action, cx),
            (None, Screen::Settings(settings)) => settings.update(action, cx),
        };
        self.follow(nav);
    }

    fn follow(&mut self, nav: Nav) {
        match nav {
            Nav::Stay => {}
            Nav::Go(place) => self.go(place),
            Nav::Open(popup) => self.overlays.extend(route::overlay(popup, &mut self.context)),
            Nav::Close => drop(self.overlays.pop()),
            Nav::Answer(action) => {
                self.overlays.pop();
                self.update(action);
            }
            Nav::Exit(exit) => self.exit = Some(exit),
        }
    }

    fn go(&mut self, place: Place) {
        self.overlays.clear();
        self.waiting_since = None;
        let screen = route::screen(place, &mut self.context);
        self.screen = screen.unwrap_or_else(|| Screen::Menu(MenuScreen::new(&mut self.context)));
    }

    fn open_help(&mut self) {
        let rules = match self.overlays.last() {
            Some(overlay) => overlay.rules(),
            None => self.screen.rules(&self.context),
        };
        self.overlays.push(Overlay::Help(HelpScreen::new(rules, &self.bindings())));
    }

    /// Lets time pass: animations and waits end, and what is unsaved is tried again.
    pub fn tick(&mut self, now: Instant) {
        self.context.now = now;
        self.context.animation.take_if(|animation| animation.frame(now).is_none());
        self.context.session.retry(now);
        if self.wait_ends().is_some_and(|end| end <= now) {
            self.waiting_since = None;
            self.update(Action::Wake);
        }
        self.settle();
    }

    /// When something next changes by itself; `None` on an idle screen.
    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        let frame = self.context.animation.map(|animation| animation.next_frame(now));
        [frame, self.wait_ends(), self.context.session.next_retry()].into_iter().flatten().min()
    }

    pub fn waits_for(&self) -> Option<Wait> {
        match self.overlays.last() {
            Some(overlay) => overlay.waits_for(),
            None => self.screen.waits_for(),
        }
    }

    fn wait_ends(&self) -> Option<Instant> {
        let length = match self.waits_for()? {
            Wait::Pause(length) if self.context.settings.animation => length,
            Wait::Pause(length) => length / 3,
            Wait::Job => JOB_CHECK,
        };
        Some(self.waiting_since? + length)
    }

    /// What must be done between any change and the next frame.
    fn settle(&mut self) {
        for notice in self.context.session.take_notices() {
            let text = wording::notice(&notice);
            match notice {
                Notice::Overtaken if self.screen.shows_game() => self.go(Place::Game),
                Notice::SavingAgain => self.context.notices.clear(),
                // Whether games are saved is told afresh at the end, when it may have changed.
                Notice::Repaired(_) | Notice::ResultsLost(_) => {
                    self.context.parting_words.push(text.clone());
                }
                _ => {}
            }
            self.context.notices.push(text);
        }
        let cx = &mut self.context;
        if !cx.is_playing(Effect::CountIn) && std::mem::take(&mut cx.are_records_stale) {
            cx.records = cx.session.scores().beside_game();
        }
        self.waiting_since = self.waits_for().and(self.waiting_since.or(Some(self.context.now)));
    }

    /// The mouse is left to the terminal where text is there to be selected.
    pub fn wants_mouse(&self) -> bool {
        self.context.settings.mouse && !matches!(self.screen, Screen::Summary(_))
    }
}
