//! Making a challenge code.

use std::io;

use super::{Plain, Shown};
use crate::game::{Language, Secret};
use crate::wording;

impl Plain<'_> {
    /// Asks for a secret without showing it, and prints the command that plays it.
    pub fn challenge(&mut self, language: Language) -> io::Result<()> {
        let secret = self.io.insist("Enter your secret word: ", Shown::Not, |text| {
            Secret::in_language(text, language)
        })?;
        self.io.say("\nSend this to a friend:")?;
        self.io.say(wording::challenge_command(&secret))?;
        self.io.flush()
    }
}
