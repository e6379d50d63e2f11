//! Keeps secrets from being read in the file at a glance. This is obfuscation, not encryption.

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
