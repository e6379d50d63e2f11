//! The questions asked before a game, and how their answers become a [`Setup`].
//!
//! The full-screen game shows a form all at once and plain mode asks it line by line.

use std::{fmt::Display, num::NonZeroU32};

use super::{library::Listing, today};
use crate::game::{Coin, Gestures, Length, Level, Name, Rules, Seat};
use crate::play::{DuelSetup, Kind, RpslkSetup, Seats, Setup, SoloSetup, Source};
use crate::store::LastPlayers;
use crate::words::{challenge, daily};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name(Seat),
    Opponent,
    Coin,
    Repeats,
    Words,
    File,
    Word,
    Code,
    Date,
    Difficulty,
    Tries,
    Shifty,
    Length,
    Count,
    Gestures,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    pub note: String,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Text(String),
    /// Text that is never shown.
    Hidden(String),
    Number(String),
    OneOf {
        choices: Vec<Choice>,
        chosen: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Question {
    pub field: Field,
    pub label: &'static str,
    /// What to type; choices have notes of their own.
    pub hint: &'static str,
    pub answer: Answer,
}

/// An answer that will not do, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection(pub Field, pub String);

#[derive(Clone, Debug)]
pub struct Form {
    pub kind: Kind,
    questions: Vec<Question>,
    /// The lists among the choices of `Field::Words`, which come before `ONE_OFFS`.
    lists: Vec<Source>,
}

const ONE_OFFS: [(Field, &str, &str); 4] = [
    (Field::File, "A file", "Your own list, from anywhere"),
    (Field::Code, "A challenge", "A friend's word, sent as a code"),
    (Field::Date, "A daily word", "Today's, or another day's as practice"),
    (Field::Word, "A typed word", "Practice with a word that someone types"),
];

fn one_of(field: Field, label: &'static str, choices: &[(&str, &str)], chosen: usize) -> Question {
    let choice = |&(label, note): &(&str, &str)| Choice { label: label.into(), note: note.into() };
    let answer = Answer::OneOf { choices: choices.iter().map(choice).collect(), chosen };
    Question { field, label, hint: "", answer }
}

fn typed(field: Field, label: &'static str, hint: &'static str, answer: Answer) -> Question {
    Question { field, label, hint, answer }
}

fn name(seat: Seat, label: &'static str, name: Option<&Name>) -> Question {
    let name = name.cloned().unwrap_or_else(|| Name::of_seat(seat));
    typed(Field::Name(seat), label, "The name on the scoreboard", Answer::Text(name.to_string()))
}

fn repeats(free: bool) -> Question {
    let choices = [
        ("Cost a try", "Guessing a letter twice can cost a try"),
        ("Free", "Guessing a letter twice costs nothing"),
    ];
    one_of(Field::Repeats, "Repeats", &choices, free.into())
}

fn level_index(level: Option<Level>) -> usize {
    level.map_or(0, |level| level as usize + 1)
}

fn seats(last: &LastPlayers, computer: Option<Level>) -> Vec<Question> {
    let opponents = [
        ("A friend", "Two people at one keyboard"),
        ("Computer (easy)", "Makes the mistakes a beginner would"),
        ("Computer (medium)", "A fair match for most people"),
        ("Computer (hard)", "Shows no mercy"),
    ];
    let soloist = last.solo.as_ref().filter(|_| last.solo != last.second);
    vec![
        one_of(Field::Opponent, "Opponent", &opponents, level_index(computer)),
        name(Seat::One, "Player 1", last.first.as_ref().or(soloist)),
        name(Seat::Two, "Player 2", last.second.as_ref()),
    ]
}

impl Form {
    /// A form that starts from `setup`'s options and the last players' names.
    pub fn duel(setup: &DuelSetup, last: &LastPlayers) -> Self {
        let coins = [
            ("Toss it", "Chance decides who sets the first word"),
            ("Heads", "Player 1 sets the first word"),
            ("Tails", "Player 2 sets the first word"),
        ];
        let coin = setup.coin.map_or(0, |coin| coin as usize + 1);
        let mut questions = seats(last, setup.seats.computer());
        questions.extend([one_of(Field::Coin, "Coin", &coins, coin), repeats(setup.free_repeats)]);
        Self { kind: Kind::Duel, questions, lists: Vec::new() }
    }

    pub fn rpslk(setup: &RpslkSetup, last: &LastPlayers) -> Self {
        let lengths = [
            ("One throw", "A single throw decides it"),
            ("Best of", "First past half wins; ties do not count"),
            ("Fixed throws", "Exactly this many throws, ties included"),
        ];
        let (length, count) = match setup.length {
            Length::SINGLE => (0, 3),
            Length::BestOf(count) => (1, count.get()),
            Length::Throws(count) => (2, count.get()),
        };
        let gestures = [
            ("All five", "With Lizard and Spock"),
            ("Traditional", "Rock, Paper and Scissors only"),
        ];
        let mut questions = seats(last, setup.seats.computer());
        questions.extend([
            one_of(Field::Length, "Match", &lengths, length),
            typed(
                Field::Count,
                "How many",
                "The number of throws",
                Answer::Number(count.to_string()),
            ),
            one_of(Field::Gestures, "Gestures", &gestures, setup.gestures as usize),
        ]);
        Self { kind: Kind::Rpslk, questions, lists: Vec::new() }
    }

    pub fn solo(last: &LastPlayers, packs: &[Listing], free_repeats: bool) -> Self {
        let mut words = vec![("All packs", "A word from any built-in pack")];
        words.extend(packs.iter().map(|pack| (pack.title.as_str(), pack.description.as_str())));
        words.extend(ONE_OFFS.map(|(_, label, note)| (label, note)));
        let difficulties = [
            ("Any", "Whatever comes"),
            ("Easy", "Words made of common letters"),
            ("Medium", "Neither kind nor cruel"),
            ("Hard", "Words that the usual letters miss"),
        ];
        let setters = [
            ("Honest", "The word stays the same throughout"),
            ("Shifty", "The word keeps changing to dodge you"),
        ];
        let blank = || Answer::Text(String::new());
        let tries = Answer::Number(Rules::SOLO_TRIES.to_string());
        let questions = vec![
            name(Seat::One, "Player", last.solo.as_ref()),
            one_of(Field::Words, "Words", &words, 0),
            typed(Field::File, "File", "The path of a word list", blank()),
            typed(Field::Code, "Code", "The code that your friend sent", blank()),
            typed(Field::Date, "Date", "YYYY-MM-DD, or nothing for today", blank()),
            typed(Field::Word, "Word", "The word or phrase", Answer::Hidden(String::new())),
            one_of(Field::Difficulty, "Difficulty", &difficulties, 0),
            typed(Field::Tries, "Tries", "The misses that end the word", tries),
            one_of(Field::Shifty, "Setter", &setters, 0),
            repeats(free_repeats),
        ];
        let packs = packs.iter().map(|pack| Source::Pack(pack.name.clone()));
        let lists = [Source::AllPacks].into_iter().chain(packs).collect();
        Self { kind: Kind::Solo, questions, lists }
    }

    /// The solo form, turned to a challenge code.
    pub fn for_challenge(mut self) -> Self {
        let place =
            self.lists.len() + ONE_OFFS.iter().take_while(|one| one.0 != Field::Code).count();
        if let Some(Answer::OneOf { chosen, .. }) = self.answer_mut(Field::Words) {
            *chosen = place;
        }
        self
    }

    /// The questions that the answers so far make relevant, in order.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(|question| match question.field {
            Field::Name(Seat::Two) => self.chosen(Field::Opponent) == 0,
            Field::Count => self.chosen(Field::Length) != 0,
            Field::File | Field::Code | Field::Date | Field::Word => {
                self.one_off() == Some(question.field)
            }
            Field::Difficulty | Field::Shifty => matches!(self.one_off(), None | Some(Field::File)),
            _ => true,
        })
    }

    pub fn answer_mut(&mut self, field: Field) -> Option<&mut Answer> {
        let question = self.questions.iter_mut().find(|question| question.field == field);
        question.map(|question| &mut question.answer)
    }

    fn answer(&self, field: Field) -> Option<&Answer> {
        let question = self.questions.iter().find(|question| question.field == field);
        question.map(|question| &question.answer)
    }

    fn chosen(&self, field: Field) -> usize {
        match self.answer(field) {
            Some(Answer::OneOf { chosen, .. }) => *chosen,
            _ => 0,
        }
    }

    fn text(&self, field: Field) -> &str {
        match self.answer(field) {
            Some(Answer::Text(text) | Answer::Hidden(text) | Answer::Number(text)) => text.trim(),
            _ => "",
        }
    }

    fn level(&self, field: Field) -> Option<Level> {
        Level::ALL.get(self.chosen(field).checked_sub(1)?).copied()
    }

    fn one_off(&self) -> Option<Field> {
        let place = self.chosen(Field::Words).checked_sub(self.lists.len())?;
        ONE_OFFS.get(place).map(|(field, ..)| *field)
    }

    fn read<T, E: Display>(
        &self,
        field: Field,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, Objection> {
        parse(self.text(field)).map_err(|error| Objection(field, error.to_string()))
    }

    fn name(&self, seat: Seat) -> Result<Name, Objection> {
        self.read(Field::Name(seat), |text| Name::new(text, seat))
    }

    fn seats(&self) -> Result<Seats, Objection> {
        let (first, computer) = (self.name(Seat::One)?, self.level(Field::Opponent));
        let (second, last_asked) = match computer {
            Some(_) => (Name::computer(), Seat::One),
            None => (self.name(Seat::Two)?, Seat::Two),
        };
        self.read(Field::Name(last_asked), |_| Seats::new(first, second, computer))
    }

    fn source(&self) -> Result<Source, Objection> {
        match self.one_off() {
            None => Ok(self.lists[self.chosen(Field::Words)].clone()),
            Some(Field::Code) => self.read(Field::Code, challenge::decode).map(Source::Challenge),
            Some(Field::Word) => self.read(Field::Word, str::parse).map(Source::Word),
            Some(Field::Date) if self.text(Field::Date).is_empty() => Ok(Source::Daily(today())),
            Some(Field::Date) => self.read(Field::Date, daily::parse_day).map(Source::PastDaily),
            Some(file) => self.read(file, |path| match path {
                "" => Err("enter the path of a word list"),
                // Dragging a file onto a terminal may quote its path.
                path => Ok(Source::File(path.trim_matches(['"', '\'']).into())),
            }),
        }
    }

    pub fn finish(&self) -> Result<Setup, Objection> {
        let free_repeats = self.chosen(Field::Repeats) == 1;
        Ok(match self.kind {
            Kind::Duel => {
                let coin = [None, Some(Coin::Heads), Some(Coin::Tails)][self.chosen(Field::Coin)];
                Setup::Duel(DuelSetup { seats: self.seats()?, coin, free_repeats })
            }
            Kind::Solo => {
                let (player, source) = (self.name(Seat::One)?, self.source()?);
                Setup::Solo(SoloSetup {
                    player,
                    rules: Rules::solo(self.read(Field::Tries, parse_tries)?, free_repeats),
                    difficulty: self.level(Field::Difficulty).filter(|_| source.is_list()),
                    shifty: self.chosen(Field::Shifty) == 1 && source.is_list(),
                    source,
                })
            }
            Kind::Rpslk => Setup::Rpslk(RpslkSetup {
                seats: self.seats()?,
                length: match self.chosen(Field::Length) {
                    0 => Length::SINGLE,
                    1 => Length::BestOf(self.read(Field::Count, parse_throws)?),
                    _ => Length::Throws(self.read(Field::Count, parse_throws)?),
                },
                gestures: [Gestures::Five, Gestures::Traditional][self.chosen(Field::Gestures)],
            }),
        })
    }
}

pub fn parse_tries(text: &str) -> Result<u16, String> {
    let tries = text.parse().ok().filter(|tries| (1..=Rules::MAX_TRIES).contains(tries));
    tries.ok_or_else(|| format!("tries are a number from 1 to {}", Rules::MAX_TRIES))
}

pub fn parse_throws(text: &str) -> Result<NonZeroU32, &'static str> {
    text.parse().map_err(|_| "throws are a whole number, 1 or more")
}
