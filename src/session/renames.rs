//! A rematch must not bring back a name that another window has changed.

use super::Session;
use crate::game::{Name, Seat};
use crate::matches::Seats;

/// Each player as this window knows them, and as they are called now.
pub struct Renames(Vec<(Name, Name)>);

impl Renames {
    pub fn follow(&self, name: &mut Name) {
        if let Some((_, current)) = self.0.iter().find(|(known, _)| known.key() == name.key()) {
            name.clone_from(current);
        }
    }

    pub fn reseat(&self, seats: &mut Seats) {
        let mut names = Seat::BOTH.map(|seat| seats[seat].clone());
        names.iter_mut().for_each(|name| self.follow(name));
        let [first, second] = names;
        if let Ok(reseated) = Seats::new(first, second, seats.computer()) {
            *seats = reseated;
        }
    }
}

impl Session {
    /// The renames among the people of the current match or series.
    pub(super) fn renames(&mut self) -> Renames {
        let stored = self.current.id().and_then(|id| self.storage.read(|store| store.game(id)));
        let now = stored.into_iter().flat_map(|game| game.everyone());
        let pairs = self.current.people.iter().cloned().zip(now);
        Renames(pairs.filter(|(known, current)| known.key() != current.key()).collect())
    }
}
