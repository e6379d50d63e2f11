//! A game with its players' names, and how much of it the file has.

use std::sync::Arc;

use jiff::Timestamp;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};

use crate::game::{Name, Refusal, Seat};
use crate::play::{Move, Play, Played, PlayerResult};
use crate::words::WordList;

/// Names one game in any file, so a window can never write over a game that is not its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(i64);

impl GameId {
    pub fn from_random(bits: u64) -> Self {
        Self((bits >> 2).cast_signed())
    }
}

impl ToSql for GameId {
    fn to_sql(&self, target: Assign) -> rusqlite::Result<()> {
        self.0.to_sql(target)
    }
}

impl FromSql for GameId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}

#[derive(Debug)]
pub struct Game {
    /// `None` for practice, which is not stored.
    pub id: Option<GameId>,
    pub play: Play,
    /// One for each of its players, by number.
    pub names: Vec<Name>,
    /// What it deals from.
    pub list: Option<Arc<WordList>>,
    /// When its latest move was made.
    pub touched: Timestamp,
    /// Whether it has been taken up again, and has had no move since.
    pub is_just_resumed: bool,
    /// How many rows the file had of it when last seen. `None` until it is first stored.
    pub(super) rows: Option<usize>,
    /// How many of its moves those rows make.
    pub(super) moves_stored: usize,
    /// Those that the file does not have yet, each with its time.
    pub(super) results: Vec<(PlayerResult, Timestamp)>,
    /// The players have been shown one of those results while it could not be stored.
    pub(super) is_overdue: bool,
}

impl Game {
    pub fn new(id: Option<GameId>, play: Play, names: Vec<Name>, now: Timestamp) -> Self {
        let (rows, moves_stored, results, is_overdue) = (None, 0, Vec::new(), false);
        let (list, touched, is_just_resumed) = (None, now, false);
        Self {
            id,
            play,
            names,
            list,
            touched,
            is_just_resumed,
            rows,
            moves_stored,
            results,
            is_overdue,
        }
    }

    /// Makes a move, and holds its results until they are stored with it.
    pub fn apply(&mut self, made: Move, now: Timestamp) -> Result<Played, Refusal> {
        let played = self.play.apply(made)?;
        if !self.is_practice() {
            self.results.extend(played.results.iter().map(|result| (result.clone(), now)));
        }
        (self.touched, self.is_just_resumed) = (now, false);
        Ok(played)
    }

    pub fn is_practice(&self) -> bool {
        self.id.is_none()
    }

    /// Whether the file lacks any of it.
    pub fn is_unsaved(&self) -> bool {
        !self.is_practice() && (self.rows.is_none() || self.moves_stored < self.play.moves().len())
    }

    /// Notes that storing it has failed, so that play has gone on without that.
    pub fn fall_behind(&mut self) {
        self.is_overdue = !self.results.is_empty();
    }

    /// How many finished matches the players were shown that the file does not have.
    pub fn overdue_results(&self) -> usize {
        let by_move = self.results.chunk_by(|(one, _), (next, _)| one.at_move == next.at_move);
        if self.is_overdue { by_move.count() } else { 0 }
    }

    /// Who has this seat in a match for two.
    pub fn seated(&self, seat: Seat) -> &Name {
        &self.names[self.play.seated(seat)]
    }

    /// The number of the player with this name.
    pub fn number_of(&self, name: &Name) -> Option<usize> {
        self.names.iter().position(|own| own.is(name))
    }

    /// Everyone but the computer, each with their number.
    pub fn people(&self) -> impl Iterator<Item = (usize, &Name)> {
        let numbered = self.names.iter().enumerate();
        numbered.filter(|&(number, _)| !self.play.players()[number].is_computer())
    }
}
