//! Solo Hangman in plain text.

use std::io;

use super::hangman::Typed;
use super::{Break, Plain, spoken};
use crate::game::{Guess, Hangman, Status, Verdict};
use crate::matches::{Goal, MatchView, Series, SoloMatch, Title};
use crate::wording::t;
use crate::{wording, words::daily::Mark};

impl Plain<'_> {
    pub(super) fn solo(&mut self, game: &mut SoloMatch) -> Result<(), Break> {
        self.introduce_solo(game)?;
        while !game.word().is_over() {
            self.io.say(format_args!("Remaining tries: {}", game.word().tries_left()))?;
            let (guess, verdict) = loop {
                let prompt = "Please enter a character: ";
                let Typed::Guess(guess) = self.ask_guess(prompt, game.word(), Title::Solo)? else {
                    self.io.say(spoken::board(game.word()))?;
                    continue;
                };
                match game.guess(guess.clone()) {
                    Ok(verdict) => break (guess, verdict),
                    Err(refusal) => self.io.object(refusal)?,
                }
            };
            self.save(MatchView::Solo(game))?;
            match verdict {
                Verdict::GaveUp => {}
                _ if self.manner.verbose => self.say_turn_aloud(game.word())?,
                _ => self.say_solo_turn(game.word(), &guess, verdict)?,
            }
        }
        Ok(self.end_solo(game)?)
    }

    fn introduce_solo(&mut self, game: &SoloMatch) -> io::Result<()> {
        let word = game.word();
        if game.options.shifty {
            self.io.say(t!("shifty"))?;
        }
        if word.is_over() {
            self.io.say("You have already played this word.")?;
        }
        if self.manner.verbose {
            return self.introduce_word_aloud(word, game.category());
        }
        let says_more = self.is_talkative() || word.rules().is_gentle();
        if let Some(category) = game.category().filter(|_| says_more) {
            self.io.say(format_args!("Category: {}", self.category(category)))?;
        }
        self.say_clue(word.shown_clue())?;
        if says_more || !word.turns().is_empty() { self.say_solo_word(word) } else { Ok(()) }
    }

    fn say_solo_turn(&mut self, word: &Hangman, guess: &Guess, verdict: Verdict) -> io::Result<()> {
        if let Guess::Letter(letter) = guess {
            self.io.say(format_args!("You entered: {}", word.upper(*letter)))?;
            self.io.say(match verdict {
                Verdict::Hit => "Congratulations - you found a new character in the word!",
                Verdict::Miss => "Unfortunately, this character is not part of the word.",
                _ => "You have already tried this character.",
            })?;
        }
        self.answer_command(word, verdict)?;
        self.say_solo_word(word)
    }

    fn say_solo_word(&mut self, word: &Hangman) -> io::Result<()> {
        let tiles = word.spelling_upper().into_iter();
        let dotted: String = tiles.map(|tile| tile.unwrap_or_else(|| ".".to_owned())).collect();
        let guessed: String = word.guessed().iter().map(|&letter| word.upper(letter)).collect();
        self.io.say(format_args!("Word: {dotted}"))?;
        if word.turns().is_empty() {
            return Ok(());
        }
        self.io.say(format_args!("Already guessed: {guessed}"))
    }

    fn end_solo(&mut self, game: &SoloMatch) -> io::Result<()> {
        let (word, verbose) = (game.word(), self.manner.verbose);
        let secret = if verbose { self.answer(word) } else { word.secret().upper() };
        self.io.say(match word.status() {
            Status::Won if verbose => format!("You guessed it! The word was {secret}."),
            Status::Won => "Congratulations".to_owned(),
            _ if word.tries_left() > 0 => format!("You gave up - the word was {secret}."),
            _ => format!("No tries left - the word was {secret}."),
        })?;
        self.after_word(word)?;
        if let Some(Series::Run(run)) = self.session.series()
            && let Some(played) =
                run.played().last().filter(|played| played.won && run.goal() == Goal::HighScore)
        {
            self.io.say(format_args!("{}.", wording::points_won(played.points)))?;
        }
        match game.source().day() {
            Some(_) if self.is_aloud() => self.io.say(spoken::daily_summary(word))?,
            Some(day) => {
                let streak = (!self.session.is_practice())
                    .then(|| self.session.scores().daily_record(game.player(), day).streak);
                let [title, result] = wording::daily_summary(day, word, streak);
                let marks = String::from_iter(Mark::of(word).map(Mark::ascii));
                self.io.say(format_args!("\n{title}\n{marks}\n{result}"))?;
            }
            None => {}
        }
        if verbose { self.say_solo_record(game) } else { Ok(()) }
    }

    fn say_solo_record(&mut self, game: &SoloMatch) -> io::Result<()> {
        let records = self.session.scores().beside(Some(MatchView::Solo(game)));
        match (records.daily, records.solo) {
            (Some(daily), _) => self.io.say(wording::daily_news(&daily, records.next_daily)),
            (None, Some(record)) => self.io.say(format_args!("{}.", wording::streak(record))),
            (None, None) => Ok(()),
        }
    }
}
