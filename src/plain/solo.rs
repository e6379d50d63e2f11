//! Solo Hangman in plain text.

use std::io;

use super::{Break, Plain};
use crate::game::{Guess, Hangman, Status, Verdict};
use crate::matches::{MatchView, SoloMatch};
use crate::{wording, words::daily};

impl Plain<'_> {
    pub(super) fn solo(&mut self, mut game: SoloMatch) -> Result<(), Break> {
        if game.setup.shifty {
            self.io.say(wording::SHIFTY)?;
        }
        if game.word().is_over() {
            self.io.say("You have already played this word.")?;
        }
        if !game.word().turns().is_empty() {
            self.say_clue(game.word().shown_clue())?;
            self.say_solo_word(game.word())?;
        }
        while !game.word().is_over() {
            self.io.say(format_args!("Remaining tries: {}", game.word().tries_left()))?;
            let (guess, verdict) = loop {
                let Some(guess) = self.ask_guess("Please enter a character: ", false)? else {
                    continue;
                };
                match game.guess(guess.clone()) {
                    Ok(verdict) => break (guess, verdict),
                    Err(refusal) => self.io.object(refusal)?,
                }
            };
            self.save(MatchView::Solo(&game))?;
            if let Guess::Letter(letter) = guess {
                self.io.say(format_args!("You entered: {}", letter.upper()))?;
                self.io.say(match verdict {
                    Verdict::Hit => "Congratulations - you found a new character in the word!",
                    Verdict::Miss => "Unfortunately, this character is not part of the word.",
                    _ => "You have already tried this character.",
                })?;
            }
            self.answer_command(game.word(), verdict)?;
            self.say_solo_word(game.word())?;
        }
        Ok(self.end_solo(&game)?)
    }

    fn say_solo_word(&mut self, word: &Hangman) -> io::Result<()> {
        let tiles = word.spelling_upper().into_iter();
        let dotted: String = tiles.map(|tile| tile.unwrap_or_else(|| ".".to_owned())).collect();
        let guessed: String = word.guessed().iter().map(|letter| letter.upper()).collect();
        self.io.say(format_args!("Word: {dotted}\nAlready guessed: {guessed}"))
    }

    fn end_solo(&mut self, game: &SoloMatch) -> io::Result<()> {
        let word = game.word();
        if word.status() == Status::Won {
            self.io.say("Congratulations")?;
        } else {
            self.io.say(format_args!("No tries left - the word was {}.", word.secret().upper()))?;
        }
        self.after_word(word)?;
        let Some(day) = game.setup.source.day() else { return Ok(()) };
        let streak = self.session.daily_streak(&game.setup.player, day);
        self.io.say(format_args!("\n{}", daily::summary(day, word, streak).join("\n")))
    }
}
