//! Hangman Duel in plain text.

use std::io;

use super::{Break, Plain};
use crate::game::{Coin, DuelPhase, Guess, Hangman, Level, Name, Seat, Secret, Status};
use crate::matches::{DuelMatch, MatchView, Seats};
use crate::wording;

/// Scrolls the secret off the screen.
const FLOOD: usize = 300;

impl Plain<'_> {
    pub fn ask_names(&mut self, computer: Option<Level>) -> io::Result<Seats> {
        let prompt = |seat: Seat| format!("Enter player {} name: ", seat.number());
        if computer.is_some() {
            return self.io.insist(&prompt(Seat::One), false, |text| {
                Seats::new(Name::new(text, Seat::One)?, Name::computer(), computer)
            });
        }
        let first = self.io.insist(&prompt(Seat::One), false, |text| Name::new(text, Seat::One))?;
        self.io.insist(&prompt(Seat::Two), false, |text| {
            Seats::new(first.clone(), Name::new(text, Seat::Two)?, None)
        })
    }

    pub(super) fn duel(&mut self, mut game: DuelMatch) -> Result<(), Break> {
        match game.duel().latest() {
            None => self.say_coin(&game)?,
            Some((_, word)) if word.is_over() => self.say_score(&game)?,
            Some((_, word)) => {
                self.say_clue(word.shown_clue())?;
                self.say_duel_word(word)?;
            }
        }
        loop {
            match game.duel().phase() {
                DuelPhase::Setting(setter) => self.set_word(&mut game, setter)?,
                DuelPhase::Guessing(guesser) => self.take_guess(&mut game, guesser)?,
                DuelPhase::Won(winner) => {
                    return Ok(self.io.say(format_args!("{} wins!", game.seats[winner]))?);
                }
            }
        }
    }

    fn say_coin(&mut self, game: &DuelMatch) -> io::Result<()> {
        let coin = game.duel().coin();
        let side = if coin == Coin::Heads { "head" } else { "tail" };
        let first = &game.seats[coin.first_setter()];
        self.io.say(format_args!(
            "Coin toss to decide who goes first...and its a {side}. {first} goes first."
        ))
    }

    fn set_word(&mut self, game: &mut DuelMatch, setter: Seat) -> Result<(), Break> {
        if game.let_computer_set().is_ok() {
            self.save(MatchView::Duel(game))?;
            return Ok(self
                .io
                .say(format_args!("{} has chosen a secret word.", game.seats[setter]))?);
        }
        let prompt = format!("{}, enter your secret word: ", game.seats[setter]);
        let secret = self.io.insist(&prompt, self.options.hide_secrets, Secret::new)?;
        if !self.options.hide_secrets && game.seats.computer().is_none() {
            self.io.say("\n".repeat(FLOOD - 1))?;
        }
        match game.set_secret(secret) {
            Ok(()) => self.save(MatchView::Duel(game)),
            Err(refusal) => Ok(self.io.object(refusal)?),
        }
    }

    fn take_guess(&mut self, game: &mut DuelMatch, guesser: Seat) -> Result<(), Break> {
        let name = game.seats[guesser].clone();
        let (guess, thought) = match game.question() {
            Some(question) => {
                self.io.flush()?;
                std::thread::sleep(self.options.pace);
                let (guess, fitting) = question.answer();
                let thought = match guess {
                    Guess::Letter(letter) => {
                        format!(
                            "{name} guesses {} ({}).",
                            letter.lower(),
                            wording::fitting(fitting)
                        )
                    }
                    _ => format!("{name} gives up."),
                };
                (Some(guess), Some(thought))
            }
            None => (self.ask_guess(&format!("{name}, enter a letter: "), true)?, None),
        };
        let verdict = match guess.map(|guess| game.guess(guess)).transpose() {
            Ok(verdict) => verdict,
            Err(refusal) => return Ok(self.io.object(refusal)?),
        };
        self.save(MatchView::Duel(game))?;
        let Some((_, word)) = game.duel().latest() else { return Ok(()) };
        thought.map_or(Ok(()), |thought| self.io.say(thought))?;
        verdict.map_or(Ok(()), |verdict| self.answer_command(word, verdict))?;
        self.say_duel_word(word)?;
        if word.is_over() {
            self.end_word(game, guesser, word)?;
        }
        Ok(())
    }

    fn say_duel_word(&mut self, word: &Hangman) -> io::Result<()> {
        let tiles: Vec<_> = word.spelling().into_iter().map(|tile| tile.unwrap_or("_")).collect();
        self.io.say(format_args!("Word: {}\nIncorrect guesses: {}", tiles.join(" "), word.misses()))
    }

    fn end_word(&mut self, game: &DuelMatch, guesser: Seat, word: &Hangman) -> io::Result<()> {
        let name = &game.seats[guesser];
        let result = if word.status() == Status::Won { "wins" } else { "loses" };
        self.io.say(format_args!("{name} {result}!"))?;
        if game.was_beyond_computer() {
            self.io.say(wording::BEYOND_COMPUTER)?;
        }
        // There is no friend across the keyboard to ask.
        if game.seats.is_computer(guesser.other()) && word.status() == Status::Lost {
            self.io.say(format_args!("The word was {}.", word.secret().text()))?;
        }
        self.after_word(word)?;
        if !game.duel().round_is_over() {
            return self.io.say(format_args!("{name}s turn."));
        }
        self.say_score(game)?;
        match game.duel().phase() {
            DuelPhase::Won(_) => Ok(()),
            _ => self.io.say("We have a tie, another round!"),
        }
    }

    fn say_score(&mut self, game: &DuelMatch) -> io::Result<()> {
        self.io.say("Score:")?;
        Seat::BOTH.into_iter().try_for_each(|seat| {
            self.io.say(format_args!("{}: {}", game.seats[seat], game.duel().score(seat)))
        })
    }
}
