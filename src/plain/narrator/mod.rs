//! Says what has happened in a game, and hands to the voice whatever the two put differently.

mod party;
mod series;

use super::Switches;
use super::prompt::Prompter;
use super::voice::Event;
use crate::game::{Duel, Hangman, Length, Player, Rpslk, Seat};
use crate::play::{self, Move, Need, Played, Source, Stage};
use crate::session::{Game, Records};
use crate::wording::{self, t};

pub struct Narrator<'a, 'io> {
    pub io: &'a mut Prompter<'io>,
    pub game: &'a Game,
    pub records: &'a Records,
    pub switches: Switches,
}

impl<'a> Narrator<'a, '_> {
    pub fn tell(&mut self, event: Event) {
        self.switches.voice().narrate(event, self.game, self.io);
    }

    fn name(&self, player: usize) -> &'a str {
        self.game.names[player].as_str()
    }

    fn is_careful(&self) -> bool {
        self.switches.voice().is_careful(&self.game.play)
    }

    /// How to get help, and what the full screen shows beside the players' names.
    pub fn welcome(&mut self) {
        if !self.is_careful() {
            return;
        }
        self.io.say(t!("plain-welcome", players = self.game.names.len()));
        for (name, player) in self.game.names.iter().zip(self.game.play.players()) {
            match *player {
                Player::Computer(it) => self.io.say(t!("plain-level", level = wording::level(it))),
                // Nobody is helped with the daily word.
                Player::Child if self.game.play.setup().words.source.day().is_some() => {}
                Player::Child => self.io.say(t!("plain-is-child", name = name.as_str())),
                Player::Adult => {}
            }
        }
    }

    /// Says how the match stands, whether it is new or play has come back to it.
    pub fn introduce_match(&mut self, is_resumed: bool) {
        let play = &self.game.play;
        if play.is_match_over() {
            return self.end_match();
        } else if play.is_over() {
            return;
        }
        self.announce_match();
        match play.stage() {
            Stage::Solo(_) => self.io.say_each(play.setup().is_shifty().then(|| t!("shifty"))),
            Stage::Duel(duel) if duel.is_untouched() => {
                self.tell(Event::CoinTossed(duel.coin()));
            }
            Stage::Duel(duel) if play.word().is_some_and(Hangman::is_over) => self.duel_score(duel),
            Stage::Duel(_) => {}
            Stage::Rpslk(rpslk) => {
                self.print_greeting(rpslk.length());
                self.print_picks(rpslk);
            }
            Stage::Party(party) if is_resumed => self.party_points(party),
            Stage::Party(_) => self.io.say_each(wording::party_rules(self.game)),
        }
        self.introduce_word(is_resumed);
    }

    /// Says what came of a move.
    pub fn follow(&mut self, made: &Move, played: &Played, was_match_over: bool) {
        let play = &self.game.play;
        match (made, play.word(), play.stage()) {
            (Move::Word(_), ..) => self.present_word(false),
            (Move::Clue(_), Some(word), _) => self.io.say(match (word.shown_clue(), word.clue()) {
                (Some(clue), _) => t!("board-clue", clue = clue),
                (None, Some(_)) => t!("plain-clue-set"),
                (None, None) => t!("refusal-no-clue"),
            }),
            (Move::TakeBack, ..) => self.io.say(t!("plain-taken-back")),
            (Move::Guess(_), _, Stage::Party(party)) => self.party_turn(party),
            (Move::Guess(_), Some(word), _) => self.tell(Event::Guessed(word)),
            (Move::Pick(..), _, Stage::Rpslk(rpslk)) if played.throw.is_some() => {
                self.print_picks(rpslk)
            }
            (&Move::Concede(seat), ..) => {
                self.io.say(t!("plain-gives-up", name = self.name(play.seated(seat))));
            }
            (Move::Next, ..) if was_match_over => {
                self.io.say("");
                self.introduce_match(false);
            }
            (Move::Next, ..) => self.introduce_word(false),
            _ => {}
        }
        if let Move::Guess(_) = made {
            self.end_word();
        }
        if !was_match_over && play.is_match_over() {
            self.end_match();
        }
    }

    fn introduce_word(&mut self, is_resumed: bool) {
        self.announce_word();
        self.present_word(is_resumed);
    }

    fn present_word(&mut self, is_resumed: bool) {
        let play = &self.game.play;
        let (Need::Guess(_) | Need::ComputerGuess(_), Some(word)) = (play.need(), play.word())
        else {
            return;
        };
        let is_computers = play.setup().words.source == Source::Players && play.setter().is_none();
        if is_computers && word.turns().is_empty() {
            self.io.say(t!("plain-computer-has-chosen"));
        }
        if self.is_careful() && play.is_word_unknown() {
            self.io.say(t!("word-unknown"));
        }
        self.tell(Event::WordInPlay { word, is_resumed });
    }

    pub fn repeat_word(&mut self) {
        let play = &self.game.play;
        let Some(word) = play.word() else { return };
        self.tell(Event::WordAskedFor(word));
        if let Some(party) = play.party() {
            self.party_points(party);
        }
    }

    /// Says how the latest word ended, if it has, and what follows from that.
    pub fn end_word(&mut self) {
        let play = &self.game.play;
        let Some(word) = play.word().filter(|word| word.is_over()) else { return };
        match play.party() {
            Some(party) => self.end_party_word(party),
            None => self.tell(Event::WordOver(word)),
        }
        self.io.say_each(play.was_beyond_computer().then(|| t!("beyond-computer")));
        self.tell(Event::AfterWord { word, wants_clue: self.switches.show_clue });
        if self.switches.review {
            self.review(word);
        }
        match play.stage() {
            Stage::Solo(solo) => {
                let won = solo.last_points().filter(|points| points.total() > 0);
                self.io.say_each(won.map(|points| wording::points_won(points) + "."));
            }
            Stage::Duel(duel) if duel.round_is_over() => {
                self.duel_score(duel);
                self.io.say_each(wording::won_on_tries(self.game, duel));
                if !play.is_match_over() {
                    self.tell(Event::RoundTied);
                }
            }
            Stage::Duel(duel) => {
                self.tell(Event::TurnToSet(self.game.seated(play.opener(duel.coin()).other())))
            }
            Stage::Party(party) => self.party_points(party),
            Stage::Rpslk(_) => {}
        }
    }

    fn review(&mut self, word: &Hangman) {
        // A guess is graded by what the player was told.
        let review = play::review(word, self.switches.voice().category(&self.game.play));
        self.io.say(t!("review-title") + ":");
        if review.foreign {
            return self.io.say(t!("review-not-graded"));
        }
        self.tell(Event::Reviewed(word, &review));
        self.io.say(wording::accuracy(&review) + ".");
        self.io.say_each(wording::outside_dictionary(&review));
    }

    fn duel_score(&mut self, duel: &Duel) {
        self.io.say("Score:");
        self.io
            .say_each(Seat::BOTH.map(|it| format!("{}: {}", self.game.seated(it), duel.score(it))));
    }

    fn print_greeting(&mut self, length: Length) {
        self.tell(Event::RpslkBegun);
        self.io.say_each((length != Length::SINGLE).then(|| wording::length(length) + "."));
    }

    /// Those of the latest throw, if there has been one.
    fn print_picks(&mut self, rpslk: &Rpslk) {
        let Some(&throw) = rpslk.throws().last() else { return };
        let chose = |seat| format!("{} chose {}", self.game.seated(seat), throw.pick(seat));
        self.io.say(format!("\n{}", Seat::BOTH.map(chose).join("\n")));
        self.tell(Event::Thrown(throw, rpslk));
    }

    fn end_match(&mut self) {
        let play = &self.game.play;
        match play.stage() {
            Stage::Solo(run) if play.setup().is_series() => return self.end_run(run),
            Stage::Party(party) if party.has_a_result() => self.end_party(party),
            _ => {}
        }
        self.tell(Event::MatchOver(self.records));
        self.io.say_each(play.habit().as_ref().map(wording::habit));
        if let (Some(night), false) = (play.night(), play.is_over()) {
            self.night_table(&t!("plain-table"), night);
        }
    }
}
