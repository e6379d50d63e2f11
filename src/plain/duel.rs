//! Hangman Duel in plain text.

use std::io;

use super::word_match::WordRow;
use super::{Break, Plain};
use crate::game::{Coin, DuelPhase, Seat, Status};
use crate::matches::{DuelMatch, WordMatch};
use crate::wording;
use crate::words::Vocabulary;

impl Plain<'_> {
    pub(super) fn duel(&mut self, game: &mut DuelMatch) -> Result<(), Break> {
        match game.word() {
            None => self.say_coin(game)?,
            Some(word) if word.is_over() => self.say_score(game)?,
            Some(_) => self.introduce(game, WordRow::Always)?,
        }
        self.play_words(game)?;
        if let Some(winner) = game.winner() {
            let prize = if self.is_talkative() { " the match" } else { "" };
            self.io.say(format_args!("{} wins{prize}!", game.seats[winner]))?;
        }
        Ok(())
    }

    fn say_coin(&mut self, game: &DuelMatch) -> io::Result<()> {
        let coin = game.duel().coin();
        let side = if coin == Coin::Heads { "head" } else { "tail" };
        let toss = match self.is_talkative() {
            true => format!("The coin shows {side}s."),
            false => format!("Coin toss to decide who goes first...and its a {side}."),
        };
        self.io.say(format_args!("{toss} {} goes first.", game.seats[coin.first_setter()]))
    }

    pub(super) fn end_duel_word(&mut self, game: &DuelMatch) -> io::Result<()> {
        let Some((guesser, word)) = game.duel().latest() else { return Ok(()) };
        let (name, says_more) = (&game.seats[guesser], self.is_talkative());
        let result = if word.status() == Status::Won { "wins" } else { "loses" };
        self.io.say(format_args!("{name} {result}!"))?;
        if game.was_beyond_computer() {
            self.io.say(match Vocabulary::of(word.secret().language()) {
                None | Some(Vocabulary::English) => {
                    "Sorry, the computer only knows the letters A to Z."
                }
                Some(_) => "Sorry, the computer does not know all the letters of that word.",
            })?;
        }
        // With no setter, there is no friend across the keyboard to ask.
        let has_no_setter = game.is_dealt() || game.seats.is_computer(guesser.other());
        if says_more || has_no_setter && word.status() == Status::Lost {
            self.io.say(format_args!("The word was {}.", self.answer(word)))?;
        }
        self.after_word(word)?;
        if !game.duel().round_is_over() {
            return self.io.say(format_args!("{name}{}s turn.", if says_more { "'" } else { "" }));
        }
        self.say_score(game)?;
        if let Some(winner) = game.duel().winner_on_tries() {
            return self.io.say(wording::won_on_tries(game, winner));
        }
        match game.duel().phase() {
            DuelPhase::Won(_) => Ok(()),
            _ => self.io.say("We have a tie, another round!"),
        }
    }

    fn say_score(&mut self, game: &DuelMatch) -> io::Result<()> {
        let score = |seat| format!("{}: {}", game.seats[seat], game.duel().score(seat));
        self.io.say("Score:")?;
        self.io.say_each(Seat::BOTH.map(score))
    }
}
