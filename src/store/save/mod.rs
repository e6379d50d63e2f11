//! The stored form of a match or a series: the actual words and every move, the computer's too.
//!
//! The types in here are the format, apart from the live ones so that those are free to change.
//! Loading replays the moves through the rules, so a save cannot hold an impossible game. A field
//! that an older format lacks has a default, which is what a save of that format meant.

mod choices;
mod game;
mod party;
mod series;
mod word;

use serde::{Serialize, de::DeserializeOwned};

use super::{Result, StoreError, veil};
use crate::game::Name;
use crate::matches::{Match, MatchView, Series};
use crate::words::Entry;
use game::SavedMatch;
use series::SavedSeries;
use word::SavedEntry;

pub fn encode(game: MatchView) -> Result<Vec<u8>> {
    pack(&SavedMatch::of(game))
}

/// Names are stored apart from the save, so that they follow a rename.
pub fn decode(bytes: Vec<u8>, people: Vec<Name>) -> Result<Match> {
    unpack::<SavedMatch>(bytes)?.replay(people).ok_or(StoreError::UnreadableSave)
}

pub fn encode_series(series: &Series) -> Result<Vec<u8>> {
    pack(&SavedSeries::of(series))
}

pub fn decode_series(bytes: Vec<u8>, people: Vec<Name>) -> Result<Series> {
    unpack::<SavedSeries>(bytes)?.replay(people).ok_or(StoreError::UnreadableSave)
}

pub fn encode_entries(entries: &[Entry]) -> Result<Vec<u8>> {
    pack(&Vec::from_iter(entries.iter().map(SavedEntry::of)))
}

pub fn decode_entries(bytes: Vec<u8>) -> Result<Vec<Entry>> {
    Ok(unpack::<Vec<SavedEntry>>(bytes)?.into_iter().filter_map(SavedEntry::load).collect())
}

fn pack(save: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(save).map(veil::toggle).map_err(|_| StoreError::UnreadableSave)
}

fn unpack<Save: DeserializeOwned>(bytes: Vec<u8>) -> Result<Save> {
    serde_json::from_slice(&veil::toggle(bytes)).map_err(|_| StoreError::UnreadableSave)
}

#[cfg(test)]
mod tests;
