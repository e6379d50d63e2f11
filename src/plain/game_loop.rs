//! The one game loop: ask for what the game needs, send the move, and narrate it.

use super::Plain;
use super::narrator::Narrator;
use super::prompt::{Asked, Shown, Stop};
use super::secret::Draft;
use super::voice::{Event, ONE_CHARACTER};
use crate::game::{Goal, Guess, LetterError};
use crate::play::{Move, Need, Played, Source};
use crate::session::{Game, MoveError, Records};
use crate::wording::{self, t};

impl<'a> Plain<'a> {
    /// Goes on with the saved game that the session has just taken up.
    pub fn resume(&mut self) -> Asked {
        self.io.say(t!("plain-continuing", game = wording::heading(&self.game()?.into())));
        self.play(true)
    }

    /// Plays the session's game from where it stands to its end.
    pub(super) fn play(&mut self, is_resumed: bool) -> Asked {
        self.tell_notices()?;
        self.look_up_records();
        let play = &self.game()?.play;
        if play.is_over() && play.setup().words.source.day().is_some() {
            return self.look_back_at_daily_word();
        }
        self.narrator()?.welcome();
        self.introduce(is_resumed)?;
        loop {
            match self.game()?.play.need() {
                Need::Secret(setter) => self.ask_secret(setter)?,
                Need::Guess(guesser) => self.ask_guess(guesser)?,
                Need::ComputerGuess(_) => self.let_computer_guess()?,
                Need::Pick(seat) => self.ask_pick(seat)?,
                Need::Next => self.make(Move::Next)?,
                Need::Deal | Need::Nothing => break,
            }
        }
        self.narrator()?.end_night();
        self.offer_sequel()
    }

    pub(super) fn game(&self) -> Asked<&Game> {
        self.session.game().ok_or(Stop::Menu)
    }

    pub(super) fn narrator(&mut self) -> Asked<Narrator<'_, 'a>> {
        let game = self.session.game().ok_or(Stop::Menu)?;
        Ok(Narrator { io: &mut self.io, game, records: &self.records, switches: *self.switches })
    }

    pub(super) fn make(&mut self, made: Move) -> Asked {
        let was_match_over = self.game()?.play.is_match_over();
        let outcome = self.session.make(made.clone());
        if let Some(played) = self.settle(outcome)? {
            self.narrator()?.follow(&made, &played, was_match_over);
        }
        Ok(())
    }

    /// Returns what a move did, or else says why it did not count.
    pub(super) fn settle(&mut self, outcome: Result<Played, MoveError>) -> Asked<Option<Played>> {
        self.tell_notices()?;
        match &outcome {
            Ok(played) => {
                self.draft = Draft::default();
                if !played.results.is_empty() {
                    self.look_up_records();
                }
            }
            Err(MoveError::Refused(refusal)) => self.io.object(wording::refusal(*refusal)),
            Err(MoveError::Overtaken) => {
                self.look_up_records();
                self.narrator()?.end_word();
                self.introduce(true)?;
            }
        }
        Ok(outcome.ok())
    }

    pub(super) fn introduce(&mut self, is_resumed: bool) -> Asked {
        self.draft = Draft { has_shown_blanks: is_resumed, ..Draft::default() };
        self.narrator().map(|mut narrator| narrator.introduce_match(is_resumed))
    }

    /// Practice among friends has none, and so need not open the data file.
    fn look_up_records(&mut self) {
        let has_some = |game: &Game| !game.is_practice() || game.play.solo().is_some();
        self.records = match self.session.game().is_some_and(has_some) {
            true => self.session.scores().beside_game(),
            false => Records::default(),
        };
    }

    fn ask_guess(&mut self, guesser: usize) -> Asked {
        let game = self.game()?;
        let question = match game.play.solo() {
            Some(_) => "Please enter a character".to_owned(),
            None => format!("{}, enter a letter", game.names[guesser]),
        };
        let line = self.io.ask(question, Shown::AsTyped)?;
        if self.obey(&line, guesser)? {
            return Ok(());
        }
        match self.game()?.play.word().map(|word| word.read_letter(&line)) {
            Some(Ok(letter)) => self.guess(Guess::Letter(letter), &line)?,
            _ if line.is_empty() => {
                self.draft.has_shown_blanks = true;
                self.narrator()?.repeat_word();
            }
            Some(Err(LetterError::NotALetter)) => self.io.say("Please enter a letter!"),
            _ => self.io.say(ONE_CHARACTER),
        }
        Ok(())
    }

    /// Sends a guess that was read from `typed`, unless the voice turns it away as a slip.
    pub(super) fn guess(&mut self, guess: Guess, typed: &str) -> Asked {
        let word = self.game()?.play.word();
        match word.and_then(|word| self.switches.voice().slip(word, &guess, typed)) {
            Some(slip) => self.io.object(wording::slip(slip)),
            None => self.make(Move::Guess(guess))?,
        }
        Ok(())
    }

    fn let_computer_guess(&mut self) -> Asked {
        self.io.flush()?;
        std::thread::sleep(self.switches.pace);
        let (guess, fitting) = self.game()?.play.computer_turn().ok_or(Stop::Menu)?.answer();
        self.io.say(match guess {
            Guess::Letter(letter) => {
                let (letter, fitting) = (letter.lower().to_string(), wording::fitting(fitting));
                t!("plain-computer-guesses", letter = letter, fitting = fitting)
            }
            _ => t!("plain-gives-up", name = t!("computer")),
        });
        self.make(Move::Guess(guess))
    }

    /// Somebody who has yet to play may be watching, so no letter shows until it is asked for.
    fn look_back_at_daily_word(&mut self) -> Asked {
        self.io.say(t!("plain-already-played"));
        let mut narrator = self.narrator()?;
        narrator.tell(Event::MatchOver(narrator.records));
        if self.io.offer(t!("plain-show-word"))?
            && let Some(word) = self.game()?.play.word()
        {
            self.io.say(t!("word-was", word = word.secret().written()));
        }
        Ok(())
    }

    /// A list's missed words can be retried, and a challenge returned.
    fn offer_sequel(&mut self) -> Asked {
        let play = &self.game()?.play;
        let language = play.word().map(|word| word.secret().language()).unwrap_or_default();
        let is_challenge = play.setup().words.source == Source::Challenge;
        let can_retry = play.solo().is_some_and(|solo| {
            matches!(solo.goal(), Goal::WholeList | Goal::Retry) && solo.missed().next().is_some()
        });
        if can_retry && self.io.offer(t!("plain-retry"))? {
            self.session.retry_missed()?;
            self.io.say("");
            return self.play(false);
        }
        if is_challenge && self.switches.voice().asks_more() && self.io.offer(t!("plain-return"))? {
            self.challenge(language)?;
        }
        Ok(())
    }
}
