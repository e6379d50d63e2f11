//! The commands about a user's list. Its file is only ever read by a job, behind a screen that says so.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::Driver;
use crate::lists::{ListLayout, ReadError};
use crate::matches::{Plan, Source};
use crate::session::form::Field;
use crate::session::{Folder, ListFile, ListRequest};
use crate::tui::command::Command;
use crate::tui::screens::{BrowserScreen, PreviewScreen, Purpose, ReadingScreen, Screen};
use crate::wording::{list_refusal, t};

/// A file that is read within this time is waited for, so that no screen flashes by or takes a key.
const BLINK: Duration = Duration::from_millis(120);

impl Driver<'_> {
    pub(super) fn browse(&mut self, path: &Path) {
        let Ok(folder) = Folder::near(path) else { return self.complain(t!("objection-folder")) };
        let place = match self.app.overlays.last() {
            Some(Screen::Browser(last)) => folder.first_place(last.path()),
            _ => folder.first_place(path),
        };
        self.app.overlays = vec![BrowserScreen::new(folder, place).into()];
    }

    pub(super) fn use_file(&mut self, path: &Path) {
        self.app.overlays.clear();
        if let Screen::Form(screen) = &mut self.app.screen {
            screen.use_file(path);
        }
    }

    /// A form that has come by a list is told its groups.
    pub(super) fn look_at_new_list(&mut self, now: Instant) {
        if let (Screen::Form(screen), []) = (&mut self.app.screen, &self.app.overlays[..])
            && screen.awaits_groups()
            && let Some(request) = screen.form.request_list(self.session)
            && request.is_at_hand()
        {
            self.read(request, Purpose::Groups, now);
        }
    }

    /// Opens the preview of the form's list, or reads it afresh with another `layout`.
    pub(super) fn preview(&mut self, layout: Option<ListLayout>, now: Instant) {
        let Some(mut request) = self.request_of_form() else { return };
        request.is_group_optional = true;
        request.layout = layout.unwrap_or(request.layout);
        self.read(request, Purpose::Preview, now);
    }

    pub(super) fn close_preview(&mut self) {
        if let (Some(Screen::Preview(preview)), Screen::Form(screen)) =
            (self.app.overlays.pop(), &mut self.app.screen)
        {
            screen.form.settle_list(&preview.file, self.session);
        }
    }

    pub(super) fn play_previewed(&mut self, now: Instant) -> Option<Command> {
        self.close_preview();
        let Screen::Form(screen) = &mut self.app.screen else { return None };
        let command = screen.start()?;
        self.run(command, now)
    }

    /// Begins a game, once its file has been read if it needs that.
    pub(super) fn start(&mut self, plan: &Plan, now: Instant) {
        let words = &plan.choices.words;
        let request = match &self.app.screen {
            _ if words.source == Source::Missed => None,
            Screen::Form(screen) if screen.form.has_list() => {
                let Some(request) = self.request_of_form() else { return };
                Some(request)
            }
            _ if self.session.holds(words) => None,
            _ => self.session.request_list(words.clone()),
        };
        match request {
            Some(request) => self.read(request, Purpose::Start(plan.clone().into()), now),
            None => self.begin(plan, None, now),
        }
    }

    /// Where the form's path leads to no file, the browser opens instead.
    fn request_of_form(&mut self) -> Option<ListRequest> {
        let Screen::Form(screen) = &mut self.app.screen else { return None };
        let request = screen.form.request_list(self.session)?;
        if request.is_at_hand() || request.path.exists() && !request.path.is_dir() {
            return Some(request);
        }
        if !request.path.exists() {
            self.complain(t!("objection-no-file", path = request.path.to_string_lossy()));
        }
        self.browse(&request.path);
        None
    }

    fn read(&mut self, request: ListRequest, purpose: Purpose, now: Instant) {
        self.cover(ReadingScreen::new(request, purpose));
        self.job = self.app.view().job().map(thread::spawn);
        let began = Instant::now();
        while !self.is_job_finished() && began.elapsed() < BLINK {
            thread::sleep(Duration::from_millis(1));
        }
        if self.is_job_finished() {
            self.finish_job(now);
        }
    }

    pub(super) fn take_list(&mut self, read: Result<ListFile, ReadError>, now: Instant) {
        let Some(Screen::Reading(reading)) = self.app.overlays.pop() else { return };
        let file = match read {
            Ok(file) => file,
            Err(error) => return self.refuse(&error),
        };
        self.session.keep_list(&file);
        match (reading.purpose, &mut self.app.screen, self.app.overlays.last_mut()) {
            (Purpose::Preview, _, Some(Screen::Preview(preview))) => preview.show(file),
            (Purpose::Preview, ..) => self.cover(PreviewScreen::new(file)),
            (Purpose::Groups, Screen::Form(screen), _) => screen.form.take_list(&file),
            (Purpose::Groups, ..) => {}
            (Purpose::Start(plan), ..) => self.start_with(&plan, file, now),
        }
    }

    /// From a form, the player first sees a doubt or a choice of groups that is new to them.
    fn start_with(&mut self, plan: &Plan, file: ListFile, now: Instant) {
        if let Screen::Form(screen) = &mut self.app.screen {
            let had_groups = screen.form.question(Field::Group).is_some();
            screen.form.take_list(&file);
            let is_doubtful = !file.reading.is_sure() && !screen.form.is_previewed();
            if (is_doubtful || file.reading.entries.is_empty()) && !file.lacks_its_group() {
                return self.cover(PreviewScreen::new(file));
            }
            if !had_groups && !file.portions.is_empty() {
                return screen.offer_groups();
            }
        }
        match file.playable() {
            Ok(file) => self.begin(plan, Some(file), now),
            Err(error) => self.refuse(&error),
        }
    }

    fn refuse(&mut self, error: &ReadError) {
        self.complain(list_refusal(error));
    }
}
