//! Keeps secrets from being read in the file at a glance. This is obfuscation, not encryption.

use serde::{Serialize, de::DeserializeOwned};

use super::{Result, StoreError};
use crate::game::text::clean;

/// A value as veiled JSON.
pub fn pack(value: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(value).map(toggle).map_err(|_| StoreError::UnreadableSave)
}

pub fn unpack<T: DeserializeOwned>(bytes: Vec<u8>) -> Result<T> {
    serde_json::from_slice(&toggle(bytes)).map_err(|_| StoreError::UnreadableSave)
}

/// Veiled text, cleaned like any other text from outside.
pub fn text(bytes: Vec<u8>) -> String {
    clean(&String::from_utf8_lossy(&toggle(bytes)))
}

/// Veils plain bytes, and unveils veiled ones. It is part of the stored format.
pub fn toggle(mut bytes: Vec<u8>) -> Vec<u8> {
    let mut state: u32 = 0x6a09_e667;
    for byte in &mut bytes {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        // The top bit keeps ASCII from ever staying ASCII.
        *byte ^= (state >> 24) as u8 | 0x80;
    }
    bytes
}
