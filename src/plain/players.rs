//! Players in plain text: asking their names, and renaming, merging or removing one.

use std::io;

use super::Plain;
use crate::game::{Name, Seat};
use crate::matches::Seats;
use crate::session::StoreError;
use crate::session::form::Options;
use crate::wording;

impl Plain<'_> {
    pub fn ask_names(&mut self, options: &mut Options) -> io::Result<()> {
        let (computer, prompt) =
            (options.computer, |seat: Seat| format!("Enter player {} name: ", seat.number()));
        let seats = if computer.is_some() {
            self.io.insist(&prompt(Seat::One), false, |text| {
                Seats::new(Name::new(text, Seat::One)?, Name::computer(), computer)
            })?
        } else {
            let first =
                self.io.insist(&prompt(Seat::One), false, |text| Name::new(text, Seat::One))?;
            self.io.insist(&prompt(Seat::Two), false, |text| {
                Seats::new(first.clone(), Name::new(text, Seat::Two)?, None)
            })?
        };
        for seat in Seat::BOTH {
            options.names[seat.index()] = seats[seat].to_string();
        }
        Ok(())
    }

    pub(super) fn change_player(&mut self) -> io::Result<()> {
        let standings = self.session.standings(u32::MAX);
        if standings.is_empty() {
            return self.io.say(wording::NO_SCORES);
        }
        let names: Vec<_> = standings.iter().map(|standing| standing.name.to_string()).collect();
        let old = &standings[self.choose("Player", &names, 0)?].name;
        let mut changed = match self.choose("Change", &["Rename".into(), "Remove".into()], 0)? {
            0 => {
                let new = self.io.insist("New name: ", false, |text| Name::new(text, Seat::One))?;
                let sure = self.io.confirm(&wording::rename_question(old, &new))?;
                sure.then(|| self.session.rename_player(old, &new))
            }
            _ => {
                let sure = self.io.confirm(&wording::removal_warning(old))?;
                sure.then(|| self.session.remove_player(old))
            }
        };
        if let Some(Err(StoreError::NameTaken(owner))) = &changed {
            let sure = self.io.confirm(&wording::merge_question(old, owner))?;
            changed = sure.then(|| self.session.merge_players(old, owner));
        }
        match changed {
            Some(Ok(())) => self.io.say("Done."),
            Some(Err(error)) => self.io.object(error),
            None => self.io.say("Nothing was changed."),
        }
    }
}
