//! The words of a duel or a party in plain text: who is asked for what, and when it is saved.

use std::io;

use super::hangman::Typed;
use super::{Break, Plain, spoken};
use crate::game::{Guess, Hangman, Name, Verdict, WordPhase};
use crate::matches::{ComputerTurn, MatchView, Need, WordMatch};
use crate::wording;

/// The sample runs have no word row before the first guess.
#[derive(PartialEq, Eq)]
pub(super) enum WordRow {
    Always,
    IfTalkative,
}

impl Plain<'_> {
    /// Plays until the match is over.
    pub(super) fn play_words(&mut self, game: &mut dyn WordMatch) -> Result<(), Break> {
        loop {
            if let (MatchView::Party(party), WordPhase::Setting(_)) = (game.view(), game.phase())
                && !game.notes().awaits_ruling
            {
                self.announce_word(party)?;
            }
            match game.advance() {
                Need::Secret(setter) => {
                    self.set_word(game, setter)?;
                    self.introduce(game, WordRow::IfTalkative)?;
                }
                Need::Deal => {
                    let entry = self.session.deal(game.view().choices()).map_err(Break::NoWords)?;
                    game.take_word(entry).or_else(|refusal| self.io.object(refusal))?;
                    self.save(game.view())?;
                    self.introduce(game, WordRow::Always)?;
                }
                Need::Saving => {
                    self.save(game.view())?;
                    self.io.say(format_args!("{} has chosen a secret word.", Name::computer()))?;
                    self.introduce(game, WordRow::IfTalkative)?;
                }
                Need::Guess(guesser) => self.take_guess(game, guesser)?,
                Need::Computer(turn) => self.let_computer_guess(game, *turn)?,
                // Only the full-screen game asks, and it was left before the answer.
                Need::Ruling => {
                    game.let_word_stand();
                    self.save(game.view())?;
                }
                Need::Nothing => return Ok(()),
            }
        }
    }

    /// Says what is known of the word in play, if there is one.
    pub(super) fn introduce(&mut self, game: &dyn WordMatch, row: WordRow) -> io::Result<()> {
        let (WordPhase::Guessing(_), Some(word)) = (game.phase(), game.word()) else {
            return Ok(());
        };
        if self.manner.verbose {
            self.introduce_word_aloud(word, game.category())?;
        } else {
            self.say_clue(word.shown_clue())?;
        }
        if row == WordRow::Always || self.is_talkative() { self.say_word_row(word) } else { Ok(()) }
    }

    fn let_computer_guess(
        &mut self,
        game: &mut dyn WordMatch,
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
        self.save(game.view())?;
        self.io.say(announcement)?;
        Ok(self.after_guess(game, verdict)?)
    }

    fn take_guess(&mut self, game: &mut dyn WordMatch, guesser: usize) -> Result<(), Break> {
        let Some(word) = game.word() else { return Ok(()) };
        let prompt = format!("{}, enter a letter: ", game.player(guesser).name);
        match self.ask_guess(&prompt, word, game.view().title())? {
            Typed::Nothing => self.after_guess(game, None)?,
            Typed::Guess(guess) => match game.guess(guess) {
                Ok(verdict) => {
                    self.save(game.view())?;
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
    fn after_guess(&mut self, game: &dyn WordMatch, verdict: Option<Verdict>) -> io::Result<()> {
        let Some(word) = game.word() else { return Ok(()) };
        match (self.manner.verbose, verdict) {
            (true, Some(_)) => self.say_turn_aloud(word)?,
            (true, None) => self.io.say(spoken::board(word))?,
            (false, Some(verdict)) => self.answer_command(word, verdict)?,
            (false, None) => {}
        }
        self.say_word_row(word)?;
        match game.view() {
            MatchView::Party(game) if verdict.is_some() => self.say_play(game),
            MatchView::Party(game) => self.say_points(game),
            MatchView::Duel(game) if word.is_over() => self.end_duel_word(game),
            _ => Ok(()),
        }
    }

    fn say_word_row(&mut self, word: &Hangman) -> io::Result<()> {
        let (misses, tries) = (word.misses(), word.rules().tries());
        if self.manner.verbose {
            return self.io.say(format_args!("Incorrect guesses: {misses} of {tries}"));
        }
        let tiles: Vec<_> = word.spelling().into_iter().map(|tile| tile.unwrap_or("_")).collect();
        self.io.say(format_args!("Word: {}\nIncorrect guesses: {misses}", tiles.join(" ")))
    }
}
