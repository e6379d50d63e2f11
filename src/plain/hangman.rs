//! What both Hangman games say: the guess prompt and its commands, and what follows a word.

use std::io;

use super::Plain;
use crate::game::{Guess, Hangman, LetterError, Slot, Verdict};
use crate::{matches, wording};

const HELP: &str = "\
Enter one letter, or:
/word TEXT  guess the whole word; a wrong attempt costs a try
/clue       ask for the clue, which costs a try
/help       show this list";

impl Plain<'_> {
    /// Asks until there is a guess. An empty line is `None` if `may_be_empty`.
    pub(super) fn ask_guess(
        &mut self,
        prompt: &str,
        may_be_empty: bool,
    ) -> io::Result<Option<Guess>> {
        loop {
            let line = self.io.ask(prompt, false)?;
            let line = line.trim();
            let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            match (command.to_lowercase().as_str(), line.parse()) {
                (_, Ok(letter)) => return Ok(Some(Guess::Letter(letter))),
                ("", _) if may_be_empty => return Ok(None),
                ("/clue", _) => return Ok(Some(Guess::Clue)),
                ("/help", _) => self.io.say(HELP)?,
                ("/word", _) => match rest.parse() {
                    Ok(word) => return Ok(Some(Guess::Word(word))),
                    Err(error) => self.io.object(error)?,
                },
                (_, Err(LetterError::NotALetter)) => self.io.say("Please enter a letter!")?,
                (_, Err(LetterError::NotOneCharacter)) => {
                    self.io.say("Please enter only one character!")?;
                }
            }
        }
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
        clue.map_or(Ok(()), |clue| self.io.say(format_args!("Clue: {clue}")))
    }

    /// The lines that options add after a word.
    pub(super) fn after_word(&mut self, word: &Hangman) -> io::Result<()> {
        self.say_clue(word.clue().filter(|_| self.options.show_clue))?;
        if self.options.review { self.review(word) } else { Ok(()) }
    }

    fn review(&mut self, word: &Hangman) -> io::Result<()> {
        let review = matches::review(word);
        self.io.say("Review:")?;
        for (number, step) in (1..).zip(&review.steps) {
            let board = step.board.slots().iter().map(|slot| match slot {
                Slot::Hidden => '_',
                Slot::Found(letter) => letter.upper(),
                Slot::Given(c) => *c,
            });
            let (board, guess) = (String::from_iter(board), wording::guess(&step.turn));
            let (fitting, verdict) =
                (wording::fitting(step.fitting), wording::verdict(step.turn.verdict));
            let mut line = format!("{number}. {board}, {fitting}. {guess} was {verdict}.");
            if let Some(odds) = &step.odds {
                let [chance, best_chance] = [odds.chance, odds.best_chance].map(wording::percent);
                let (best, grade) = (odds.best.upper(), wording::grade(odds));
                line += &format!(
                    " Its chance was {chance}; the best was {best} with {best_chance}. {grade}."
                );
            }
            self.io.say(line)?;
        }
        self.io.say(format_args!("{}.", wording::accuracy(&review)))?;
        wording::outside_dictionary(&review).map_or(Ok(()), |note| self.io.say(note))
    }
}
