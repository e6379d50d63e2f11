//! Typing or pasting a list of words and clues, and then naming it.

mod draw;

use super::next::Next;
use crate::game::{Language, Secret, check_clue};
use crate::lists::SkipReason;
use crate::session::form::{Form, Origin};
use crate::session::{Library, Listing, NotSaved};
use crate::terminal::LONGEST_PASTE;
use crate::tui::screens::prelude::*;
use crate::words::Entry;

#[derive(Default)]
pub struct Editor {
    entries: Vec<Entry>,
    /// The row that is being typed, which is past the entries for a new word.
    row: usize,
    /// That row's word and clue.
    cells: [Input; 2],
    is_on_clue: bool,
    /// Once the words are done.
    naming: Option<Input>,
    /// The name of the list that was opened, which may be replaced unasked.
    own_name: Option<String>,
    is_changed: bool,
    objection: Option<String>,
    language: Language,
}

impl Editor {
    /// On the form's list, if that was typed here, and otherwise on a new one.
    pub fn new(form: &Form) -> Self {
        let own_name =
            if let Origin::Pack(name) = &form.options.words { Some(name.clone()) } else { None };
        let listing = own_name.as_ref().and_then(|name| form.listing(name));
        let (language, entries) = (form.options.language, listing.and_then(Listing::typed_entries));
        match entries {
            Some(entries) => {
                Self { row: entries.len(), entries, own_name, language, ..Self::default() }
            }
            None => Self { language, ..Self::default() },
        }
    }

    fn is_on_empty_line(&self) -> bool {
        self.is_on_new_row() && self.cells.iter().all(|cell| cell.value().trim().is_empty())
    }

    fn is_on_new_row(&self) -> bool {
        self.row == self.entries.len()
    }

    pub fn bindings(&self) -> Vec<Binding> {
        if self.naming.is_some() {
            return vec![keys::enter(|| t!("do-keep")), keys::TEXT, keys::F1_HELP, keys::BACK];
        }
        let is_done = self.is_on_empty_line() && !self.entries.is_empty();
        let enter = if is_done { keys::DONE } else { keys::enter(|| t!("do-next-word")) };
        let tab = keys::tab(if self.is_on_clue { || t!("do-word") } else { || t!("do-clue") });
        vec![enter, tab, keys::FIELDS, keys::PASTED_LINES, keys::F1_HELP, keys::BACK]
    }

    pub fn update(&mut self, action: Action, form: &mut Form, cx: &mut Context) -> Next {
        self.objection = None;
        let is_on_empty_line = self.is_on_empty_line();
        match (&mut self.naming, action) {
            (Some(_), Action::Back) => self.naming = None,
            (Some(_), Action::Confirm | Action::Agree) => {
                return self.save(action == Action::Agree, form, cx);
            }
            (Some(name), _) => action.edit(name),
            (None, Action::Back) if self.is_changed => {
                let (title, text) = (t!("editor-title"), t!("editor-unsaved"));
                let dialog = Dialog::cautious(title, Icon::Disk, text, t!("editor-keep-typing"));
                return Next::Nav(dialog.or(t!("editor-throw-away"), Action::Agree).ask());
            }
            (None, Action::Back | Action::Agree) => return Next::Questions,
            (None, Action::Switch) => self.is_on_clue = !self.is_on_clue,
            (None, Action::Confirm) if is_on_empty_line => {
                if !self.entries.is_empty() {
                    self.naming = Some(self.own_name.clone().unwrap_or_default().into());
                }
            }
            (None, Action::Confirm | Action::Up | Action::Down | Action::Choose(_)) => {
                self.leave_row(action, cx)
            }
            (None, Action::Paste) => self.paste(cx),
            (None, _) => {
                self.is_changed |= matches!(action, Action::Type(_) | Action::Edit(_));
                action.edit(&mut self.cells[usize::from(self.is_on_clue)]);
            }
        }
        Next::Stay
    }

    /// One line is typed into the cell, and several are a list.
    fn paste(&mut self, cx: &mut Context) {
        self.is_changed = true;
        let mut text = std::mem::take(&mut cx.pasted);
        if !text.trim().contains(['\n', '\r', '\t']) {
            let cell = &mut self.cells[usize::from(self.is_on_clue)];
            return text.trim().chars().for_each(|c| Action::Type(c).edit(cell));
        }
        // The terminal's reader drops the rest of a long paste, perhaps in the middle of a word.
        if text.chars().count() >= LONGEST_PASTE {
            text.truncate(text.rfind(['\n', '\r']).unwrap_or(0));
            cx.notify(t!("editor-paste-cut"));
        }
        let is_stuck = self.keep_row(cx).map_err(|objection| cx.notify(objection)).is_err();
        if !is_stuck {
            if !self.add_list(&text, cx) {
                cx.notify(t!("objection-no-words"));
            }
            self.open_row(self.entries.len());
        }
    }

    /// Adds what the reader of files makes of `text`, and says what it doubts or leaves out.
    /// Returns whether it found a word.
    fn add_list(&mut self, text: &str, cx: &mut Context) -> bool {
        let Some(reading) = Library::read_typed(text, self.language) else { return false };
        let left_out = reading.skipped.iter().filter(|(_, reason)| *reason != SkipReason::Header);
        let remarks = left_out.copied().map(wording::skipped_line);
        if let Some(remark) = wording::list_doubts(&reading).into_iter().chain(remarks).next() {
            cx.notify(t!("editor-check", remark = remark));
        }
        for new in reading.entries {
            match self.entries.iter_mut().find(|old| old.word.text() == new.word.text()) {
                Some(old) => old.clue = new.clue.or(old.clue.take()),
                None => self.entries.push(new),
            }
        }
        true
    }

    /// Puts the row that is being typed among the entries. A blank one is removed.
    fn keep_row(&mut self, cx: &mut Context) -> Result<(), String> {
        let [word, clue] =
            self.cells.each_ref().map(|it| Vec::from_iter(it.value().split_whitespace()).join(" "));
        if word.is_empty() && (clue.is_empty() || !self.is_on_new_row()) {
            self.entries.drain(self.row..self.entries.len().min(self.row + 1));
            return Ok(());
        }
        // A new line may be a numbered word, a word with its clue, or several words.
        let is_one_word = word.chars().all(|c| c.is_alphabetic() || c == ' ')
            || !word.contains([' ', ',', ';', ':', '=']) && !word.starts_with(char::is_numeric);
        if self.is_on_new_row() && clue.is_empty() && !is_one_word && self.add_list(&word, cx) {
            return Ok(());
        }
        let word = Secret::in_language(&word, self.language).map_err(wording::secret_error)?;
        let twin = self.entries.iter().position(|other| other.word.text() == word.text());
        if let Some(twin) = twin.filter(|&twin| twin != self.row) {
            return Err(t!("editor-repeat", number = twin + 1));
        }
        check_clue(&clue).map_err(wording::refusal)?;
        let entry = Entry { word, clue: (!clue.is_empty()).then(|| clue.into()) };
        self.entries.splice(self.row..self.entries.len().min(self.row + 1), [entry]);
        Ok(())
    }

    fn leave_row(&mut self, action: Action, cx: &mut Context) {
        let (count, was_new) = (self.entries.len(), self.is_on_new_row());
        if let Err(objection) = self.keep_row(cx) {
            return self.objection = Some(objection);
        }
        let (last, removed) = (self.entries.len(), usize::from(self.entries.len() < count));
        self.open_row(match action {
            Action::Choose(row) => row - usize::from(row > self.row) * removed,
            Action::Up => self.row.saturating_sub(1),
            _ if was_new => last,
            _ => self.row + 1 - removed,
        });
        // Going down a list that has its words, the clues are typed one after another.
        self.is_on_clue &= !self.is_on_new_row();
    }

    fn open_row(&mut self, row: usize) {
        self.row = row.min(self.entries.len());
        self.cells = self.entries.get(self.row).map(texts).unwrap_or_default().map(Input::new);
    }

    fn save(&mut self, is_agreed: bool, form: &mut Form, cx: &mut Context) -> Next {
        let name = self.naming.as_ref().map_or("", |name| name.value().trim());
        let may_replace = is_agreed || self.own_name.as_deref() == Some(name);
        self.objection = Some(match cx.session.library.save(name, &self.entries, may_replace) {
            Ok(name) => {
                form.choose_new_pack(&name, cx.session);
                return Next::ListChosen;
            }
            Err(NotSaved::NameTaken) => {
                let (title, text) = (t!("editor-title"), t!("editor-name-taken", name = name));
                let dialog = Dialog::cautious(title, Icon::Disk, text, t!("editor-another-name"));
                return Next::Nav(dialog.or(t!("editor-replace"), Action::Agree).ask());
            }
            Err(error) => wording::not_saved(&error),
        });
        Next::Stay
    }
}

fn texts(entry: &Entry) -> [String; 2] {
    [entry.word.written(), entry.clue.as_deref().unwrap_or_default().to_owned()]
}
