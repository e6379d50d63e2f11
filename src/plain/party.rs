//! The party in plain text, and joining or leaving a night.

use std::io;

use super::word_match::WordRow;
use super::{Break, Plain};
use crate::game::{Status, Unseated};
use crate::matches::{Match, PartyMatch, Reseating, SeatError, WordMatch};
use crate::wording::{self, t};

impl Plain<'_> {
    pub(super) fn party(&mut self, game: &mut PartyMatch) -> Result<(), Break> {
        if game.party().moves().is_empty() {
            self.io.say(wording::party_rules(game).join("\n"))?;
        } else {
            self.say_points(game)?;
            self.introduce(game, WordRow::Always)?;
        }
        loop {
            match self.play_words(game) {
                Ok(()) => return Ok(self.io.say(wording::party_result(game))?),
                Err(Break::EndSeries) => {
                    game.end_early();
                    return self.save(game.view());
                }
                Err(Break::Reseat(change)) => match game.reseat(&change) {
                    Ok(()) => {
                        self.save(game.view())?;
                        self.say_reseated(&change)?;
                        self.say_points(game)?;
                    }
                    Err(error) => self.io.say(wording::seat_error(error, &change))?,
                },
                Err(other) => return Err(other),
            }
        }
    }

    /// Plain mode has no pause between matches, so this is done at the start of the next one.
    /// Returns the match to go on with.
    pub(super) fn reseat(&mut self, game: Match, change: &Reseating) -> io::Result<Option<Match>> {
        let due = match game.view().is_unplayed() {
            true => self.session.reseat(change),
            false => Err(SeatError::Unseated(Unseated::NotNow)),
        };
        match due {
            Ok(Some(due)) => self.say_reseated(change).map(|()| Some(due)),
            Ok(None) => self.say_reseated(change).and_then(|()| self.go_on_in_series()),
            Err(error) => self.io.say(wording::seat_error(error, change)).map(|()| Some(game)),
        }
    }

    fn say_reseated(&mut self, change: &Reseating) -> io::Result<()> {
        match change {
            Reseating::Join { name, .. } => self.io.say(format_args!("{name} joins.")),
            Reseating::Leave(name) => self.io.say(format_args!("{name} leaves.")),
        }
    }

    pub(super) fn announce_word(&mut self, game: &PartyMatch) -> io::Result<()> {
        let (number, total) = (game.party().words().len() + 1, game.party().length());
        self.io.say(format_args!("\nWord {number} of {total}."))
    }

    /// What the latest guess has scored, and how the word ended if it has.
    pub(super) fn say_play(&mut self, game: &PartyMatch) -> io::Result<()> {
        let Some(word) = game.party().latest() else { return Ok(()) };
        let Some(play) = word.plays.last() else { return Ok(()) };
        let name = |player| game.player(player).name.as_str();
        for (player, points) in [(play.guesser, play.points), (word.owner, play.setter_points)] {
            if points > 0 {
                self.io.say(format_args!(
                    "{} scores {}.",
                    name(player),
                    wording::points(points)
                ))?;
            }
        }
        self.io.say(match word.hangman.status() {
            Status::Playing if play.goes_again => {
                return self.io.say(format_args!("{} has another go.", name(play.guesser)));
            }
            Status::Playing => return Ok(()),
            Status::Won => t!("party-solved", name = name(play.guesser)),
            Status::Lost => t!("party-unsolved"),
        })?;
        self.io.say(format_args!("The word was {}.", word.hangman.secret().written()))?;
        self.after_word(&word.hangman)?;
        self.say_points(game)
    }

    pub(super) fn say_points(&mut self, game: &PartyMatch) -> io::Result<()> {
        let party = game.party();
        let score = |player| format!("{} {}", game.player(player).name, party.points(player));
        let scores = Vec::from_iter(party.roster().present().map(score));
        self.io.say(format_args!("Points: {}.", scores.join(", ")))
    }
}
