//! Typing this week's words, and keeping them as a pack.

use super::Plain;
use super::prompt::{Asked, Shown};
use crate::game::{Language, Secret, check_clue, text::clean};
use crate::session::NotSaved;
use crate::session::form::Form;
use crate::wording::{self, t};
use crate::words::Entry;

impl Plain<'_> {
    /// Makes the new list the form's words, unless none is typed.
    pub(super) fn type_list(&mut self, form: &mut Form) -> Asked {
        let entries = self.ask_entries(form.options.language);
        self.io.scroll_out_of_sight();
        let entries = entries?;
        while !entries.is_empty() {
            let name = self.io.ask(t!("editor-name"), Shown::AsTyped)?;
            let mut saved = self.session.library.save(&name, &entries, false);
            if let Err(NotSaved::NameTaken) = saved {
                if !self.io.confirm(t!("plain-list-replace", name = clean(&name)), false)? {
                    continue;
                }
                saved = self.session.library.save(&name, &entries, true);
            }
            match saved {
                Ok(name) => {
                    form.choose_new_pack(&name, self.session);
                    break;
                }
                Err(error) => self.io.say(wording::not_saved(&error)),
            }
        }
        Ok(())
    }

    fn ask_entries(&mut self, language: Language) -> Asked<Vec<Entry>> {
        self.io.say(t!("plain-list-how"));
        let mut entries = Vec::new();
        loop {
            let question = t!("plain-list-word", number = entries.len() + 1);
            match self.io.insist(question, Shown::AsTyped, |line| read_entry(line, language))? {
                Some(entry) => entries.push(entry),
                None => return Ok(entries),
            }
        }
    }
}

/// A comma could part two words, a word from its clue or nothing at all, so it is not guessed at.
fn read_entry(line: &str, language: Language) -> Result<Option<Entry>, String> {
    let parts = ["\t", ":", " - ", "="].into_iter().filter_map(|mark| line.split_once(mark));
    let (word, clue) = match parts.min_by_key(|(word, _)| word.len()) {
        Some((word, clue)) => (word, clean(clue)),
        None if line.is_empty() => return Ok(None),
        None if line.contains([',', ';']) => return Err(t!("plain-list-comma")),
        None => (line, String::new()),
    };
    check_clue(&clue).map_err(wording::refusal)?;
    let word = Secret::in_language(word, language).map_err(wording::secret_error)?;
    Ok(Some(Entry { word, clue: (!clue.is_empty()).then(|| clue.into()) }))
}
