//! Players in plain text: asking their names, and renaming, merging or removing one.

use std::io;

use super::{Plain, Shown};
use crate::game::{Name, Players, Seat};
use crate::session::StoreError;
use crate::session::form::{Activity, Options};
use crate::wording::{self, t};

/// The known player whose number was typed, or else the line itself.
pub(super) fn picked_name<'a>(line: &'a str, known: &'a [Name]) -> &'a str {
    let place = line.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    place.and_then(|place| known.get(place)).map_or(line, Name::as_str)
}

impl Plain<'_> {
    /// Says which numbers [`picked_name`] takes.
    pub(super) fn offer_names(&mut self, known: &[Name]) -> io::Result<()> {
        if known.is_empty() {
            return Ok(());
        }
        let offers: Vec<_> =
            (1..).zip(known).map(|(number, name)| format!("{number} for {name}")).collect();
        self.io.say(format_args!("In place of a name, type {}.", offers.join(", ")))
    }

    pub fn ask_names(&mut self, options: &mut Options) -> io::Result<()> {
        let known = if self.manner.verbose { self.form(Activity::Duel).known } else { Vec::new() };
        self.offer_names(&known)?;
        let (mut rival, people) = match options.computer {
            Some(_) => (Some(Name::computer()), &Seat::BOTH[..1]),
            None => (None, &Seat::BOTH[..]),
        };
        for &seat in people {
            let prompt = format!("Enter player {} name: ", seat.number());
            let name = self.io.insist(&prompt, Shown::AsTyped, |text| {
                let name = Name::new(picked_name(text, &known), seat)?;
                match rival.clone() {
                    Some(rival) => Players::new(rival, name.clone()).map(|_| name),
                    None => Ok(name),
                }
            })?;
            options.names[seat.index()] = name.to_string();
            rival = Some(name);
        }
        Ok(())
    }

    pub(super) fn change_player(&mut self) -> io::Result<()> {
        let standings = self.session.scores().standings(u32::MAX);
        if standings.is_empty() {
            return self.io.say(t!("no-scores"));
        }
        let names: Vec<_> = standings.iter().map(|standing| standing.name.to_string()).collect();
        let old = &standings[self.choose("Player", &names, 0)?].name;
        let mut changed = match self.choose("Change", &["Rename".into(), "Remove".into()], 0)? {
            0 => {
                let new = self
                    .io
                    .insist("New name: ", Shown::AsTyped, |text| Name::new(text, Seat::One))?;
                let sure = self.io.confirm(&wording::rename_question(old, &new))?;
                sure.then(|| self.session.people().rename(old, &new))
            }
            _ => {
                let sure = self.io.confirm(&wording::removal_warning(old))?;
                sure.then(|| self.session.people().remove(old))
            }
        };
        if let Some(Err(StoreError::NameTaken(owner))) = &changed {
            let sure = self.io.confirm(&wording::merge_question(old, owner))?;
            changed = sure.then(|| self.session.people().merge(old, owner));
        }
        match changed {
            Some(Ok(())) => self.io.say("Done."),
            Some(Err(error)) => self.io.object(wording::store_error(&error)),
            None => self.io.say("Nothing was changed."),
        }
    }
}
