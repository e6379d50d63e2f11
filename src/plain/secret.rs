//! What is asked of whoever sets a word: the secret, its clue, and any second thoughts.

use super::Plain;
use super::prompt::{Asked, Shown, yes_or_no};
use crate::game::{Language, Secret};
use crate::play::{Move, Need};
use crate::wording::{self, t};
use crate::words::{Entry, dictionary};

/// What a setter has typed that is not yet a move, and whether they may still change their word.
/// Any move starts it afresh.
#[derive(Default)]
pub(super) struct Draft {
    /// Given ahead of its secret.
    pub clue: Option<Box<str>>,
    /// A secret that looks like a typo, until its setter says whether it is one.
    pub queried: Option<Secret>,
    /// A known word that is close to that typo.
    pub close: Option<Entry>,
    pub has_shown_blanks: bool,
}

impl Plain<'_> {
    /// Asks for a secret without showing it, and prints the command that plays it.
    pub fn challenge(&mut self, language: Language) -> Asked {
        let read = |line: &str| Secret::in_language(line, language).map_err(wording::secret_error);
        let secret = self.io.insist(t!("challenge-enter"), Shown::Not, read)?;
        self.io.say(format!("\n{}", t!("plain-send-challenge")));
        self.io.say(wording::challenge_command(&secret));
        Ok(())
    }

    pub(super) fn secrets_shown(&self) -> Asked<Shown> {
        let is_careful = self.switches.voice().is_careful(&self.game()?.play);
        Ok(if is_careful || self.switches.hide_secrets { Shown::Not } else { Shown::AsTyped })
    }

    pub(super) fn ask_secret(&mut self, setter: usize) -> Asked {
        let game = self.game()?;
        let language = game.play.setup().words.language;
        // Hidden typing hides typos, so an unknown word is queried.
        let queries_typos = self.switches.voice().is_careful(&game.play);
        let question = match self.draft.queried {
            Some(_) => t!("plain-use-anyway"),
            None => format!("{}, enter your secret word", game.names[setter]),
        };
        let line = self.io.ask(question, self.secrets_shown()?)?;
        if self.obey(&line, setter)? {
            return Ok(());
        }
        let queried = self.draft.queried.take();
        match (queried.zip(yes_or_no(&line, false)), Secret::in_language(&line, language)) {
            (Some((secret, true)), _) => self.set(secret.into())?,
            (Some((_, false)), _) => {
                self.io.say_each(self.draft.close.is_some().then(|| t!("plain-close-word")));
            }
            (None, Ok(secret)) if queries_typos && dictionary::looks_like_a_typo(&secret) => {
                self.draft.close = dictionary::did_you_mean(&secret).map(Entry::from);
                self.draft.queried = Some(secret);
            }
            (None, Ok(secret)) => {
                let has_a_watcher = self.game()?.people().count() > 1;
                if has_a_watcher && self.secrets_shown()? == Shown::AsTyped {
                    self.io.scroll_out_of_sight();
                }
                self.set(secret.into())?;
            }
            (None, Err(error)) => self.io.object(wording::secret_error(error)),
        }
        Ok(())
    }

    fn set(&mut self, Entry { word, clue }: Entry) -> Asked {
        let clue = self.draft.clue.take().or(clue);
        self.make(Move::Word(Entry { word, clue }))
    }

    /// Lists words for the setter's eyes only, and sets the one that they choose.
    pub(super) fn choose_secret(&mut self, words: Vec<Entry>) -> Asked {
        self.io.ask(t!("plain-look-away"), Shown::Not)?;
        self.io.say_numbered(words.iter().map(|Entry { word, clue }| match clue {
            Some(clue) => format!("{} - {clue}", word.written()),
            None => word.written(),
        }));
        let chosen =
            self.io.insist(t!("plain-which-word"), Shown::Not, |line| match line.parse() {
                _ if line.is_empty() => Ok(None),
                Ok(number) if (1..=words.len()).contains(&number) => Ok(words.get(number - 1)),
                _ => Err(t!("plain-number-from", least = 1, most = words.len())),
            });
        self.io.scroll_out_of_sight();
        chosen?.map_or(Ok(()), |entry| self.set(entry.clone()))
    }

    /// Before the secret is set, the clue waits for it.
    pub(super) fn add_clue(&mut self, typed: &str) -> Asked {
        let clue = match typed {
            "" => self.io.ask(t!("plain-enter-clue"), Shown::Not)?,
            _ => typed.to_owned(),
        };
        if let Need::Secret(_) = self.game()?.play.need() {
            self.draft.clue = Some(clue.into());
            return Ok(());
        } else if !typed.is_empty() {
            // It was typed at the guesser's question, where it shows.
            self.io.scroll_out_of_sight();
        }
        self.make(Move::Clue(clue))
    }
}
