//! What each game's form asks.

use super::{Answer, Choice, Field, Form, ONE_OFFS, Question};
use crate::game::{Length, Level, Name, Rules, Seat};
use crate::matches::{DuelSetup, Kind, RpslkSetup, Source};
use crate::session::library::Listing;
use crate::store::LastPlayers;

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
            name(Seat::One, "Player", last.solo.as_ref().or(last.first.as_ref())),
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
}
