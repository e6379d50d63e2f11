//! What a duel or a party asks of its setter: the secret, and any second thoughts about it.

use std::io;

use super::commands::{Aside, GIVE_UP_MATCH, Help};
use super::{Break, Plain, Shown};
use crate::game::Secret;
use crate::matches::{Title, WordMatch};
use crate::terminal;
use crate::words::{Entry, dictionary};

const SUGGEST: Help = ("/suggest", "choose from three easy words, while the others look away");
const CLOSE: &str = "/close";
/// Scrolls the secret off the screen.
const FLOOD: usize = 300;
const TOO_LATE: &str = "only whoever typed the secret can do that, before the first guess";

impl Plain<'_> {
    /// `None` if the setter gives up the match.
    fn ask_secret(&mut self, game: &dyn WordMatch, setter: usize) -> Result<Option<Entry>, Break> {
        let prompt = format!("{}, enter your secret word: ", game.player(setter).name);
        let is_helpful = self.is_talkative() && self.has_new_commands();
        let mut commands =
            Vec::from_iter((is_helpful && game.has_suggestions()).then_some(SUGGEST));
        commands.extend((game.view().title() == Title::Duel).then_some(GIVE_UP_MATCH));
        let mut close: Option<Secret> = None;
        loop {
            let line = self.io.ask(&prompt, self.secrets_shown())?;
            let offered = match line.trim().to_lowercase().as_str() {
                command if command == SUGGEST.0 && is_helpful => game.suggestions(),
                CLOSE => Vec::from_iter(close.take().map(Entry::from)),
                _ => Vec::new(),
            };
            if !offered.is_empty() {
                match self.choose_in_secret(offered)? {
                    Some(chosen) => return Ok(Some(chosen)),
                    None => continue,
                }
            }
            // In the sample runs' manner any line is a secret, even one that looks like a command.
            if self.is_talkative() {
                match self.obey_aside(&line, "Enter a word or phrase", commands.clone())? {
                    Aside::Answer => {}
                    Aside::GiveUp => return Ok(None),
                    Aside::AskAgain => continue,
                }
            }
            match Secret::in_language(&line, game.language()) {
                Ok(secret) if self.is_meant(&secret)? => {
                    return Ok(Some(secret.or_under(game.notes().lettering).into()));
                }
                Ok(secret) => {
                    close = dictionary::did_you_mean(&secret).filter(|_| is_helpful);
                    if close.is_some() {
                        self.io
                            .say(format_args!("A known word is close. Type {CLOSE} to see it."))?;
                    }
                }
                Err(error) => self.io.object(error)?,
            }
        }
    }

    /// Lists words for the setter's eyes only. `None` if they would rather type one.
    fn choose_in_secret(&mut self, mut words: Vec<Entry>) -> io::Result<Option<Entry>> {
        self.io.ask("Everyone else, look away! Press Enter when they have: ", Shown::Not)?;
        for (number, Entry { word, clue }) in (1..).zip(&words) {
            let clue = clue.as_ref().map(|clue| format!(" - {clue}")).unwrap_or_default();
            self.io.say(format_args!("{number}) {}{clue}", word.written()))?;
        }
        let prompt = "Its number, or an empty line to type your own: ";
        let chosen = self.io.insist(prompt, Shown::Not, |line| match line.trim().parse() {
            _ if line.trim().is_empty() => Ok(None),
            Ok(number) if (1..=words.len()).contains(&number) => Ok(Some(number - 1)),
            _ => Err("that is not one of the numbers"),
        })?;
        self.io.say("\n".repeat(FLOOD - 1))?;
        Ok(chosen.map(|place| words.swap_remove(place)))
    }

    /// Hidden typing hides typos, so an unknown word is queried.
    fn is_meant(&mut self, secret: &Secret) -> io::Result<bool> {
        // Scripts rely on a piped game asking only about English words.
        let may_ask = !secret.language().is_foreign() || terminal::input_is_terminal();
        let is_doubted = self.is_talkative() && may_ask && dictionary::looks_like_a_typo(secret);
        Ok(!is_doubted || self.io.confirm("That is not in the dictionary. Use it anyway?")?)
    }

    pub(super) fn set_word(
        &mut self,
        game: &mut dyn WordMatch,
        setter: usize,
    ) -> Result<(), Break> {
        let Some(word) = self.ask_secret(game, setter)? else {
            return self.resign(game, setter);
        };
        if self.secrets_shown() == Shown::AsTyped && game.view().choices().who.computer().is_none()
        {
            self.io.say("\n".repeat(FLOOD - 1))?;
        }
        if let Err(refusal) = game.take_word(word) {
            return Ok(self.io.object(refusal)?);
        }
        self.save(game.view())
    }

    pub(super) fn take_back(&mut self, game: &mut dyn WordMatch) -> Result<(), Break> {
        if game.take_back_secret().is_err() {
            return Ok(self.io.object(TOO_LATE)?);
        }
        self.save(game.view())?;
        Ok(self.io.say("The secret is taken back.")?)
    }

    /// A clue that did not come with the command is asked for where the guesser cannot see it.
    pub(super) fn add_clue(
        &mut self,
        game: &mut dyn WordMatch,
        guesser: usize,
        mut clue: String,
    ) -> Result<(), Break> {
        let Some(setter) = game.setter().filter(|_| game.can_take_back()) else {
            return Ok(self.io.object(TOO_LATE)?);
        };
        if clue.is_empty() {
            let setter = &game.player(setter).name;
            clue = self
                .io
                .ask(&format!("{setter}, enter a clue, which will not show: "), Shown::Not)?;
        }
        if let Err(error) = game.set_clue(&clue) {
            return Ok(self.io.object(error)?);
        }
        self.save(game.view())?;
        let word = game.word();
        Ok(match word.map(|word| (word.clue(), word.shown_clue())) {
            Some((_, shown @ Some(_))) => self.say_clue(shown),
            Some((Some(_), _)) => {
                self.io.say(format_args!("{} can now ask for /clue.", game.player(guesser).name))
            }
            _ => self.io.say("The word has no clue."),
        }?)
    }

    pub(super) fn resign(&mut self, game: &mut dyn WordMatch, player: usize) -> Result<(), Break> {
        if let Err(refusal) = game.resign(player) {
            return Ok(self.io.object(refusal)?);
        }
        self.save(game.view())?;
        Ok(self.io.say(format_args!("{} gives up.", game.player(player).name))?)
    }
}
