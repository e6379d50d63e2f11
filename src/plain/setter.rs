//! What a duel asks of its setter: the secret, and any second thoughts about it.

use std::io;

use super::commands::Aside;
use super::{Break, Plain, Shown};
use crate::game::{Language, Name, Seat, Secret};
use crate::matches::{DuelMatch, MatchView};
use crate::terminal;
use crate::words::dictionary;

/// Scrolls the secret off the screen.
const FLOOD: usize = 300;
const TOO_LATE: &str = "only whoever typed the secret can do that, before the first guess";

impl Plain<'_> {
    /// `None` if the setter gives up the match.
    fn ask_secret(&mut self, setter: &Name, language: Language) -> Result<Option<Secret>, Break> {
        let prompt = format!("{setter}, enter your secret word: ");
        loop {
            let line = self.io.ask(&prompt, self.secrets_shown())?;
            // In the sample runs' manner any line is a secret, even one that looks like a command.
            if self.is_talkative() {
                match self.obey_aside(&line, "Enter a word or phrase")? {
                    Aside::Answer => {}
                    Aside::GiveUp => return Ok(None),
                    Aside::AskAgain => continue,
                }
            }
            match Secret::in_language(&line, language) {
                Ok(secret) if self.is_meant(&secret)? => return Ok(Some(secret)),
                Ok(_) => {}
                Err(error) => self.io.object(error)?,
            }
        }
    }

    /// Hidden typing hides typos, so an unknown word is queried.
    fn is_meant(&mut self, secret: &Secret) -> io::Result<bool> {
        // Scripts rely on a piped game asking only about English words.
        let may_ask = !secret.language().is_foreign() || terminal::input_is_terminal();
        let is_doubted = self.is_talkative() && may_ask && dictionary::looks_like_a_typo(secret);
        Ok(!is_doubted || self.io.confirm("That is not in the dictionary. Use it anyway?")?)
    }

    pub(super) fn set_word(&mut self, game: &mut DuelMatch, setter: Seat) -> Result<(), Break> {
        let Some(secret) = self.ask_secret(&game.seats[setter], game.language())? else {
            return self.resign(game, setter);
        };
        if self.secrets_shown() == Shown::AsTyped && game.seats.computer().is_none() {
            self.io.say("\n".repeat(FLOOD - 1))?;
        }
        if let Err(refusal) = game.set_secret(secret) {
            return Ok(self.io.object(refusal)?);
        }
        self.save(MatchView::Duel(game))
    }

    pub(super) fn take_back(&mut self, game: &mut DuelMatch) -> Result<(), Break> {
        if game.take_back_secret().is_err() {
            return Ok(self.io.object(TOO_LATE)?);
        }
        self.save(MatchView::Duel(game))?;
        Ok(self.io.say("The secret is taken back.")?)
    }

    /// A clue that did not come with the command is asked for where the guesser cannot see it.
    pub(super) fn add_clue(
        &mut self,
        game: &mut DuelMatch,
        guesser: Seat,
        mut clue: String,
    ) -> Result<(), Break> {
        if !game.can_take_back() {
            return Ok(self.io.object(TOO_LATE)?);
        }
        if clue.is_empty() {
            let setter = &game.seats[guesser.other()];
            clue = self
                .io
                .ask(&format!("{setter}, enter a clue, which will not show: "), Shown::Not)?;
        }
        if let Err(error) = game.set_clue(&clue) {
            return Ok(self.io.object(error)?);
        }
        self.save(MatchView::Duel(game))?;
        let word = game.duel().latest().map(|(_, word)| word);
        Ok(match word.map(|word| (word.clue(), word.shown_clue())) {
            Some((_, shown @ Some(_))) => self.say_clue(shown),
            Some((Some(_), _)) => {
                self.io.say(format_args!("{} can now ask for /clue.", game.seats[guesser]))
            }
            _ => self.io.say("The word has no clue."),
        }?)
    }

    pub(super) fn resign(&mut self, game: &mut DuelMatch, seat: Seat) -> Result<(), Break> {
        if let Err(refusal) = game.concede(seat) {
            return Ok(self.io.object(refusal)?);
        }
        self.save(MatchView::Duel(game))?;
        Ok(self.io.say(format_args!("{} gives up.", game.seats[seat]))?)
    }
}
