//! A game's form: its questions, and the pages that lead from them to a list of the player's own.
//!
//! A class may be watching, so only the table and the editor show a word, and only when asked for.

mod browser;
mod editor;
mod next;
mod preview;
mod questions;

use std::path::{Path, PathBuf};
use std::time::Duration;

use self::browser::Browser;
use self::editor::Editor;
use self::next::Next;
use self::preview::Preview;
use self::questions::Questions;
use crate::lists::ReadError;
use crate::session::form::{Field, Form, Objection, Reason};
use crate::session::{Folder, ListFile};
use crate::tui::screens::prelude::*;

/// A file that is read within this time is waited for, so that no page flashes by or takes a key.
const BLINK: Duration = Duration::from_millis(120);

pub struct FormScreen {
    pub form: Form,
    questions: Questions,
    page: Page,
    /// While its list is being read, in place of the page.
    reading: Option<Reading>,
}

enum Page {
    Questions,
    Browser(Browser),
    /// The card that a doubtful list waits on.
    Doubts,
    Preview(Preview),
    Editor(Editor),
}

struct Reading {
    job: Job<Result<ListFile, ReadError>>,
    path: PathBuf,
    then: Next,
}

impl FormScreen {
    pub fn new(form: Form, cx: &mut Context) -> Self {
        let questions = Questions::new(&form);
        let mut screen = Self { form, questions, page: Page::Questions, reading: None };
        screen.look_at_new_list(cx);
        screen
    }

    pub fn start(&mut self, cx: &mut Context) -> Nav {
        self.follow(Next::Start, cx)
    }

    pub fn bindings(&self) -> Vec<Binding> {
        match (&self.page, self.form.list()) {
            _ if self.reading.is_some() => vec![keys::GO_ON.minor(), keys::BACK],
            (Page::Browser(browser), _) => browser.bindings(),
            (Page::Editor(editor), _) => editor.bindings(),
            (Page::Preview(preview), Some(file)) => preview.bindings(file),
            (Page::Doubts, Some(file)) => {
                let play = (!file.reading.entries.is_empty()).then_some(keys::PLAY);
                let others = [keys::tab(|| t!("do-see-words")), keys::HELP, keys::BACK];
                play.into_iter().chain(others).collect()
            }
            _ => self.questions.bindings(&self.form),
        }
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        if let (Some(reading), Action::Confirm) = (&mut self.reading, action) {
            // An Enter that was meant for the form is not lost to a slow look at its groups.
            if matches!(reading.then, Next::Stay) {
                reading.then = Next::Start;
            }
            return Nav::Stay;
        }
        let form = &mut self.form;
        let next = match (&mut self.page, action) {
            (_, Action::Wake) => self.take_list(Duration::ZERO, cx),
            _ if self.reading.take().is_some() => Next::Questions,
            (Page::Questions, _) => self.questions.update(action, form, cx),
            (Page::Browser(browser), _) => browser.update(action, form),
            (Page::Preview(preview), _) => preview.update(action, form, cx),
            (Page::Editor(editor), _) => editor.update(action, form, cx),
            (Page::Doubts, Action::Confirm) => {
                form.accept_list(cx.session);
                Next::Start
            }
            (Page::Doubts, Action::Switch) => Next::Preview,
            (Page::Doubts, _) => Next::Questions,
        };
        let nav = self.follow(next, cx);
        self.look_at_new_list(cx);
        nav
    }

    fn follow(&mut self, next: Next, cx: &mut Context) -> Nav {
        match next {
            Next::Stay => {}
            Next::Nav(nav) => return nav,
            Next::Questions => self.page = Page::Questions,
            Next::ListChosen => {
                self.page = Page::Questions;
                self.questions.focus_on_start();
            }
            Next::Browse(path) => self.browse(&path, cx),
            Next::Editor => self.page = Page::Editor(Editor::new(&self.form)),
            Next::Preview => return self.read_then(Next::ShowPreview, cx),
            Next::ShowPreview => match (&mut self.page, self.form.list()) {
                (Page::Preview(preview), Some(file)) => preview.show(file),
                (_, Some(file)) => self.page = Page::Preview(Preview::new(file)),
                (_, None) => self.page = Page::Questions,
            },
            Next::Start => {
                self.page = Page::Questions;
                match self.form.plan(cx.session) {
                    Err(Objection(_, Reason::NoPath)) => self.browse(Path::new(""), cx),
                    Err(Objection(_, Reason::NoList)) => return self.follow(Next::Editor, cx),
                    Err(objection) => self.questions.object(objection, &self.form),
                    Ok(_) => {
                        let had_groups = self.form.asks(Field::GROUP);
                        return self.read_then(Next::Begin { had_groups }, cx);
                    }
                }
            }
            Next::Begin { had_groups } => return self.begin(had_groups, cx),
        }
        Nav::Stay
    }

    /// The player first sees a choice of groups or a doubt that is new to them.
    fn begin(&mut self, had_groups: bool, cx: &mut Context) -> Nav {
        let reading = self.form.list().map(|file| &file.reading);
        // Where every row is left out, only the table can bring one back.
        let is_empty = reading.is_some_and(|it| it.entries.is_empty() && it.mistake.is_none());
        let has_words = reading.is_some_and(|it| !it.entries.is_empty());
        if !had_groups && self.form.asks(Field::GROUP) {
            self.questions.focus_on(Field::GROUP);
        } else if is_empty || has_words && self.form.doubtful_list(cx.session).is_some() {
            self.page = Page::Doubts;
        } else if let Err(error) = cx.session.begin(&mut self.form) {
            cx.notify(wording::start_error(&error));
        } else {
            return Nav::Go(Place::Game);
        }
        Nav::Stay
    }

    fn browse(&mut self, path: &Path, cx: &mut Context) {
        let Ok(folder) = Folder::near(path) else { return cx.notify(t!("objection-folder")) };
        let last = if let Page::Browser(last) = &self.page { last.path() } else { path };
        self.page = Page::Browser(Browser::new(folder, last));
    }

    /// A form that has come by a file is told its groups, once the path is no longer being typed.
    fn look_at_new_list(&mut self, cx: &mut Context) {
        let is_typed = matches!(self.page, Page::Questions) && !self.questions.is_on(Field::FILE);
        if is_typed && self.form.has_new_file() {
            let _: Nav = self.read_then(Next::Stay, cx);
        }
    }

    /// Goes on to `then` once the form's list is read. With no file to read, the browser opens.
    fn read_then(&mut self, then: Next, cx: &mut Context) -> Nav {
        let Some(request) = self.form.request_list(cx.session) else {
            return self.follow(then, cx);
        };
        let path = request.path.clone();
        if !request.is_at_hand() && (!path.exists() || path.is_dir()) {
            if !path.exists() {
                cx.notify(t!("objection-no-file", path = path.to_string_lossy()));
            }
            return self.follow(Next::Browse(path), cx);
        }
        self.reading = Some(Reading { job: Job::start(|| request.read()), path, then });
        let next = self.take_list(BLINK, cx);
        self.follow(next, cx)
    }

    fn take_list(&mut self, patience: Duration, cx: &mut Context) -> Next {
        let read = self.reading.as_mut().and_then(|reading| reading.job.take_within(patience));
        let Some(read) = read else { return Next::Stay };
        let then = self.reading.take().map_or(Next::Stay, |reading| reading.then);
        match read {
            Ok(file) => {
                self.form.take_list(file);
                then
            }
            Err(error) => {
                cx.notify(wording::list_refusal(&error));
                Next::Questions
            }
        }
    }

    pub fn waits_for(&self) -> Option<Wait> {
        self.reading.is_some().then_some(Wait::Job)
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        match (&self.reading, &self.page, self.form.list()) {
            (Some(reading), ..) => {
                let inner = panel(frame, area, &t!("reading-title"), ui);
                let text = t!("reading-file", file = wording::form::file_name(&reading.path));
                frame.render_widget(
                    Poster::new(ui).icon(Icon::Book).say(text, ui.theme.strong),
                    inner,
                );
            }
            (_, Page::Browser(browser), _) => browser.draw(frame, area, ui),
            (_, Page::Editor(editor), _) => editor.draw(frame, area, ui),
            (_, Page::Preview(preview), Some(file)) => preview.draw(frame, area, file, ui),
            (_, Page::Doubts, Some(file)) => draw_doubts(frame, area, file, ui),
            _ => self.questions.draw(frame, area, &self.form, ui),
        }
    }

    /// A small window has no room for every doubt, and help scrolls.
    pub fn rules(&self) -> Vec<String> {
        match (&self.page, self.form.list()) {
            (Page::Browser(_), _) => vec![t!("browser-formats"), t!("browser-parent")],
            (Page::Editor(_), _) => vec![t!("editor-help"), t!("editor-help-kept")],
            (Page::Doubts | Page::Preview(_), Some(file)) => {
                [preview::doubts(file), vec![t!("preview-rules"), t!("preview-rules-kept")]]
                    .concat()
            }
            _ => super::game::rules::of(self.form.options.activity),
        }
    }
}

fn draw_doubts(frame: &mut Frame, area: Rect, file: &ListFile, ui: &Ui) {
    let (theme, inner) = (&ui.theme, panel(frame, area, &wording::form::file_name(&file.path), ui));
    let (found, advice) = match file.reading.entries.len() {
        0 => (t!("preview-no-words"), t!("doubts-only-table")),
        count => (t!("list-found", count = count), t!("doubts-advice")),
    };
    let mut doubts = wording::list_doubts(&file.reading);
    let most = ui.scale.pick(1, 4, 6);
    if doubts.len() > most {
        doubts.splice(most.., [t!("preview-more-doubts")]);
    }
    let poster = Poster::new(ui).icon(Icon::Book).say(found, theme.strong);
    let poster = doubts.into_iter().fold(poster, |poster, doubt| poster.say(doubt, theme.title));
    frame.render_widget(poster.say(advice, theme.base), inner);
}
