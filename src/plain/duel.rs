//! Hangman Duel in plain text.

use std::io;

use super::hangman::Typed;
use super::{Break, Plain, spoken};
use crate::game::{Coin, DuelPhase, Guess, Hangman, Name, Seat, Status, Verdict};
use crate::matches::{ComputerTurn, DuelMatch, Kind, MatchView, Need};
use crate::wording;
use crate::words::Vocabulary;

/// The sample runs have no word row before the first guess.
#[derive(PartialEq, Eq)]
enum WordRow {
    Always,
    IfTalkative,
}

impl Plain<'_> {
    pub(super) fn duel(&mut self, game: &mut DuelMatch) -> Result<(), Break> {
        match game.duel().latest() {
            None => self.say_coin(game)?,
            Some((_, word)) if word.is_over() => self.say_score(game)?,
            Some(_) => self.introduce_duel_word(game, WordRow::Always)?,
        }
        loop {
            match game.advance() {
                Need::Secret(setter) => {
                    self.set_word(game, setter)?;
                    self.introduce_duel_word(game, WordRow::IfTalkative)?;
                }
                Need::Deal => {
                    let entry = self.session.deal(&game.choices).map_err(Break::NoWords)?;
                    game.take_word(entry).or_else(|refusal| self.io.object(refusal))?;
                    self.save(MatchView::Duel(game))?;
                    self.introduce_duel_word(game, WordRow::Always)?;
                }
                Need::Guess { guesser, just_set: true } => {
                    self.save(MatchView::Duel(game))?;
                    self.io.say(format_args!(
                        "{} has chosen a secret word.",
                        game.seats[guesser.other()]
                    ))?;
                    self.introduce_duel_word(game, WordRow::IfTalkative)?;
                }
                Need::Guess { guesser, .. } => self.take_guess(game, guesser)?,
                Need::Computer(turn) => self.let_computer_guess(game, *turn)?,
                Need::Over { winner } => {
                    let prize = if self.is_talkative() { " the match" } else { "" };
                    return Ok(self.io.say(format_args!("{} wins{prize}!", game.seats[winner]))?);
                }
            }
        }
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

    fn introduce_duel_word(&mut self, game: &DuelMatch, row: WordRow) -> io::Result<()> {
        let (DuelPhase::Guessing(_), Some((_, word))) = (game.duel().phase(), game.duel().latest())
        else {
            return Ok(());
        };
        if self.manner.verbose {
            self.introduce_word_aloud(word, game.category())?;
        } else {
            self.say_clue(word.shown_clue())?;
        }
        if row == WordRow::Always || self.is_talkative() {
            self.say_duel_word(word)
        } else {
            Ok(())
        }
    }

    fn let_computer_guess(
        &mut self,
        game: &mut DuelMatch,
        turn: ComputerTurn,
    ) -> Result<(), Break> {
        self.io.flush()?;
        std::thread::sleep(self.manner.pace);
        let ((guess, fitting), name) = (turn.answer(), Name::computer());
        let announcement = match guess {
            Guess::Letter(letter) => {
                format!("{name} guesses {} ({}).", letter.lower(), wording::fitting(fitting))
            }
            _ => format!("{name} gives up."),
        };
        let verdict = game.guess(guess).ok();
        self.save(MatchView::Duel(game))?;
        self.io.say(announcement)?;
        Ok(self.after_guess(game, verdict)?)
    }

    fn take_guess(&mut self, game: &mut DuelMatch, guesser: Seat) -> Result<(), Break> {
        let (name, Some((_, word))) = (game.seats[guesser].clone(), game.duel().latest()) else {
            return Ok(());
        };
        match self.ask_guess(&format!("{name}, enter a letter: "), word, Kind::Duel)? {
            Typed::Nothing => self.after_guess(game, None)?,
            Typed::Guess(guess) => match game.guess(guess) {
                Ok(verdict) => {
                    self.save(MatchView::Duel(game))?;
                    self.after_guess(game, Some(verdict))?;
                }
                Err(refusal) => self.io.object(refusal)?,
            },
            Typed::Resign => self.resign(game, guesser)?,
            Typed::Retype => self.take_back(game)?,
            Typed::Hint(clue) => self.add_clue(game, guesser, clue)?,
        }
        Ok(())
    }

    /// With no `verdict`, it only shows the word again.
    fn after_guess(&mut self, game: &DuelMatch, verdict: Option<Verdict>) -> io::Result<()> {
        let Some((guesser, word)) = game.duel().latest() else { return Ok(()) };
        match (self.manner.verbose, verdict) {
            (true, Some(_)) => self.say_turn_aloud(word)?,
            (true, None) => self.io.say(spoken::board(word))?,
            (false, Some(verdict)) => self.answer_command(word, verdict)?,
            (false, None) => {}
        }
        self.say_duel_word(word)?;
        if word.is_over() { self.end_word(game, guesser, word) } else { Ok(()) }
    }

    fn say_duel_word(&mut self, word: &Hangman) -> io::Result<()> {
        if self.manner.verbose {
            return self.io.say(format_args!(
                "Incorrect guesses: {} of {}",
                word.misses(),
                word.rules().tries()
            ));
        }
        let tiles: Vec<_> = word.spelling().into_iter().map(|tile| tile.unwrap_or("_")).collect();
        self.io.say(format_args!("Word: {}\nIncorrect guesses: {}", tiles.join(" "), word.misses()))
    }

    fn end_word(&mut self, game: &DuelMatch, guesser: Seat, word: &Hangman) -> io::Result<()> {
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
        self.io.say("Score:")?;
        Seat::BOTH.into_iter().try_for_each(|seat| {
            self.io.say(format_args!("{}: {}", game.seats[seat], game.duel().score(seat)))
        })
    }
}
