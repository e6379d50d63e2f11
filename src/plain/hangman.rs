//! What every Hangman game says: the guess prompt and its commands, and what follows a word.

use std::io;

use super::{Break, Plain, Shown, spoken};
use crate::game::{Guess, Hangman, LetterError, Status, Verdict};
use crate::matches::{Category, Title};
use crate::wording;

/// A line typed at a guess prompt.
pub(super) enum Typed {
    Guess(Guess),
    /// An empty line, which asks for the word so far.
    Nothing,
    // The rest never come in solo.
    Resign,
    Retype,
    Hint(String),
}

impl Plain<'_> {
    /// Asks until there is something to do.
    pub(super) fn ask_guess(
        &mut self,
        prompt: &str,
        word: &Hangman,
        game: Title,
    ) -> Result<Typed, Break> {
        let has_setter = game != Title::Solo;
        loop {
            let line = self.io.ask(prompt, Shown::AsTyped)?;
            let line = line.trim();
            let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            let command = command.to_lowercase();
            self.leave_if(line)?;
            let slip =
                line.parse().ok().and_then(|key| word.slip(key)).filter(|_| self.manner.verbose);
            match (command.as_str(), word.read_letter(line), slip) {
                (.., Some(slip)) => self.io.object(slip)?,
                (_, Ok(letter), _) => return Ok(Typed::Guess(Guess::Letter(letter))),
                ("/clue", ..) => return Ok(Typed::Guess(Guess::Clue)),
                ("/giveup", ..) if rest.is_empty() => return Ok(Typed::Guess(Guess::GiveUp)),
                ("/giveup", ..)
                    if game == Title::Duel && rest.trim().eq_ignore_ascii_case("match") =>
                {
                    return Ok(Typed::Resign);
                }
                ("/help", ..) => self.say_guess_help(word, game)?,
                ("/word", ..) if rest.is_empty() && !self.is_piped() => {
                    self.io.say("Type your guess after the command, as in /word apple.")?;
                }
                ("/word", ..) => match word.read_word(rest) {
                    Ok(word) => return Ok(Typed::Guess(Guess::Word(word))),
                    Err(error) => self.io.object(error)?,
                },
                ("", ..) if has_setter || self.manner.verbose => return Ok(Typed::Nothing),
                ("/retype", ..) if has_setter => return Ok(Typed::Retype),
                ("/hint", ..) if has_setter => return Ok(Typed::Hint(rest.to_owned())),
                _ if command.starts_with('/') && self.is_talkative() => {
                    self.refuse_command(&command)?
                }
                (_, Err(LetterError::NotALetter), _) => self.io.say("Please enter a letter!")?,
                (_, Err(LetterError::NotOneCharacter), _) => {
                    self.io.say("Please enter only one character!")?
                }
            }
        }
    }

    /// What is known of a word before the next guess, when play begins or goes on.
    pub(super) fn introduce_word_aloud(
        &mut self,
        word: &Hangman,
        category: Option<Category>,
    ) -> io::Result<()> {
        self.io.say(spoken::shape(word, category.map(|it| self.category(it))))?;
        self.say_clue(word.shown_clue())?;
        if word.has_clue_to_buy() && !word.is_over() {
            self.io.say("There is a clue, which costs a try.")?;
        }
        self.io.say(spoken::board(word))
    }

    pub(super) fn category(&self, category: Category) -> String {
        if self.is_piped() { category.pack.title().to_owned() } else { wording::category(category) }
    }

    /// The answer for a sentence that reveals it.
    pub(super) fn answer(&self, word: &Hangman) -> String {
        if self.is_piped() { word.secret().text().to_owned() } else { word.secret().written() }
    }

    /// What the latest guess did, and the word after it if there is more to guess.
    pub(super) fn say_turn_aloud(&mut self, word: &Hangman) -> io::Result<()> {
        if let Some(turn) = word.turns().last() {
            let aloud = spoken::outcome(turn, word).filter(|_| !self.is_piped());
            self.io.say(aloud.unwrap_or_else(|| wording::outcome_of(turn, word)))?;
            self.say_clue(word.shown_clue().filter(|_| turn.guess == Guess::Clue))?;
        }
        if word.is_over() { Ok(()) } else { self.io.say(spoken::board(word)) }
    }

    /// Answers a command. Letters are worded by each game.
    pub(super) fn answer_command(&mut self, word: &Hangman, verdict: Verdict) -> io::Result<()> {
        match verdict {
            Verdict::RightWord => self.io.say("That is the word!"),
            Verdict::WrongWord => self.io.say("Unfortunately, that is not the word."),
            Verdict::Clue { .. } => self.say_clue(word.shown_clue()),
            _ => Ok(()),
        }
    }

    pub(super) fn say_clue(&mut self, clue: Option<&str>) -> io::Result<()> {
        self.io.say_each(clue.map(|clue| format!("Clue: {clue}")))
    }

    /// The lines that options add after a word.
    pub(super) fn after_word(&mut self, word: &Hangman) -> io::Result<()> {
        if self.is_aloud() && word.status() == Status::Lost {
            self.io.say(spoken::spelling(word))?;
        }
        self.say_clue(word.clue().filter(|_| self.manner.show_clue || self.manner.verbose))?;
        if self.manner.review { self.review(word) } else { Ok(()) }
    }
}
