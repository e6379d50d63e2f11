//! What each form asks, in order. An answer can add or drop later questions.

use super::options::{Activity, Field, LengthKind, MOST_PLAYERS, Options, Toggle, Words};
use super::question::{Asking, Place, Question, Typing};
use crate::game::{Coin, Gestures, Language, Level, NightGames};
use crate::matches::Source;
use crate::session::library::Listing;

const NAMES: [(&str, Place<String>); MOST_PLAYERS] = [
    ("Player 1", |options| &mut options.names[0]),
    ("Player 2", |options| &mut options.names[1]),
    ("Player 3", |options| &mut options.names[2]),
    ("Player 4", |options| &mut options.names[3]),
    ("Player 5", |options| &mut options.names[4]),
    ("Player 6", |options| &mut options.names[5]),
];
const NAME_HINT: &str = "The name on the scoreboard";

const ALL_PACKS: (Words, &str, &str) =
    (Words::From(Source::AllPacks), "All packs", "A word from any built-in pack");
const SOMETIMES_GENTLE: (Toggle, &str, &str) =
    (Toggle::Auto, "Only First Words", "Gentle only for the youngest players' pack");

fn pack_choice(pack: &Listing) -> (Words, &str, &str) {
    (Words::From(Source::Pack(pack.name.clone())), &pack.title, &pack.description)
}

pub fn questions(activity: Activity, options: &Options, packs: &[Listing]) -> Vec<Question> {
    let mut ask = Asking { options: options.clone(), questions: Vec::new(), is_extra: false };
    if activity.is_for_one() {
        ask.typed(Field::Name(0), "Player", NAMES[0].1, Typing::Name, NAME_HINT);
    }
    match activity {
        Activity::Duel => ask.duel(),
        Activity::Solo => ask.solo(packs),
        Activity::Rpslk => ask.rpslk(),
        Activity::Night => ask.night(),
        Activity::Challenge => ask.code(),
        Activity::Run => ask.run(packs),
        Activity::Daily => {}
    }
    ask.questions
}

impl Asking {
    fn duel(&mut self) {
        self.seats();
        self.is_extra = true;
        let coins = [
            (None, "Toss a coin", "Chance decides who sets the first word"),
            (Some(Coin::Heads), "Player 1", "Player 1 sets the first word"),
            (Some(Coin::Tails), "Player 2", "Player 2 sets the first word"),
        ];
        self.one_of(Field::Coin, "Who starts", |options| &mut options.coin, coins);
        self.hangman_rules(None);
    }

    fn solo(&mut self, packs: &[Listing]) {
        self.words(packs);
        self.is_extra = true;
        let is_list = match &self.options.words {
            Words::From(source) => source.is_list(),
            typed => *typed == Words::File,
        };
        if is_list {
            let levels = [
                (None, "Any", "Whatever comes"),
                (Some(Level::Easy), "Easy", "Words made of common letters"),
                (Some(Level::Medium), "Medium", "Neither kind nor cruel"),
                (Some(Level::Hard), "Hard", "Words that the usual letters miss"),
            ];
            self.one_of(Field::Difficulty, "Difficulty", |options| &mut options.difficulty, levels);
        }
        let hint = "The misses that end the word";
        self.typed(Field::Tries, "Tries", |options| &mut options.tries, Typing::Number, hint);
        if is_list {
            let dodges = [
                (false, "Stays the same", "The word stays the same throughout"),
                (true, "Dodges you", "The word keeps changing to dodge you"),
            ];
            self.one_of(Field::Shifty, "The word", |options| &mut options.shifty, dodges);
        }
        self.hangman_rules(Some(SOMETIMES_GENTLE));
        if is_list {
            let ends = [
                (Toggle::Off, "No", "One word after another, for as long as you like"),
                (
                    Toggle::Auto,
                    "Only my own lists",
                    "Your own lists end with a summary; packs go on",
                ),
                (Toggle::On, "Yes", "Every word once, and then a summary"),
            ];
            self.one_of(
                Field::WholeList,
                "Stop at the end",
                |options| &mut options.whole_list,
                ends,
            );
        }
    }

    fn run(&mut self, packs: &[Listing]) {
        self.is_extra = true;
        let choices = [ALL_PACKS].into_iter().chain(packs.iter().map(pack_choice));
        self.one_of(Field::Words, "Words", |options| &mut options.words, choices);
        self.gentle(Some(SOMETIMES_GENTLE));
    }

    fn rpslk(&mut self) {
        self.seats();
        let length_kinds = [
            (LengthKind::OneThrow, "One throw", "A single throw decides it"),
            (LengthKind::BestOf, "Best of", "First past half wins; ties do not count"),
            (LengthKind::Throws, "Fixed throws", "Exactly this many throws, ties included"),
        ];
        self.one_of(Field::Length, "How long", |options| &mut options.length_kind, length_kinds);
        if self.options.length_kind != LengthKind::OneThrow {
            let hint = "The number of throws";
            self.typed(
                Field::Count,
                "How many",
                |options| &mut options.throws,
                Typing::Number,
                hint,
            );
        }
        self.is_extra = true;
        let hands = [
            (Gestures::Five, "All five", "With Lizard and Spock"),
            (Gestures::Traditional, "The classic three", "Rock, Paper and Scissors only"),
        ];
        self.one_of(Field::Gestures, "Hands", |options| &mut options.gestures, hands);
    }

    fn night(&mut self) {
        // There is always one empty place for another player.
        let named = self.options.names.iter().rposition(|name| !name.trim().is_empty());
        for (place, (label, name)) in NAMES.into_iter().enumerate().take(named.unwrap_or(0) + 2) {
            let hint = if place < 2 { NAME_HINT } else { "Another player, up to six, or nothing" };
            self.typed(Field::Name(place), label, name, Typing::Name, hint);
        }
        let games = [
            (NightGames::Both, "Both games", "Everyone meets everyone in a duel and in RPSLK"),
            (NightGames::Duel, "Hangman Duel", "Everyone meets everyone in a duel"),
            (NightGames::Rpslk, "RPSLK", "Everyone meets everyone in a best of three"),
        ];
        self.one_of(Field::Games, "Games", |options| &mut options.games, games);
        self.opponent("Computer", ("Stays out", "Only the people named here"));
    }

    fn opponent(&mut self, label: &'static str, (person, note): (&str, &str)) {
        let opponents = [
            (None, person, note),
            (Some(Level::Easy), "Computer (easy)", "Makes the mistakes a beginner would"),
            (Some(Level::Medium), "Computer (medium)", "A fair match for most people"),
            (Some(Level::Hard), "Computer (hard)", "Shows no mercy"),
        ];
        self.one_of(Field::Opponent, label, |options| &mut options.computer, opponents);
    }

    fn seats(&mut self) {
        self.opponent("Opponent", ("A friend", "Two people at one keyboard"));
        let people = if self.options.computer.is_some() { 1 } else { 2 };
        for (place, (label, name)) in NAMES.into_iter().enumerate().take(people) {
            self.typed(Field::Name(place), label, name, Typing::Name, NAME_HINT);
        }
    }

    fn words(&mut self, packs: &[Listing]) {
        let listed = |in_english: bool| {
            let packs = packs.iter().filter(move |pack| pack.language.is_foreign() != in_english);
            packs.map(pack_choice)
        };
        let typed = [
            (Words::File, "A file", "Your own list, from anywhere"),
            (Words::Code, "A challenge", "A friend's word, sent as a code"),
            (Words::Date, "A daily word", "Today's, or another day's as practice"),
            (Words::Word, "A typed word", "Practice with a word that someone types"),
        ];
        // Plain mode numbers these, so whatever is new goes at the end.
        let choices = [ALL_PACKS].into_iter().chain(listed(true)).chain(typed).chain(listed(false));
        self.one_of(Field::Words, "Words", |options| &mut options.words, choices);
        match self.options.words {
            Words::From(_) => {}
            Words::Code => self.code(),
            Words::File => {
                let hint = "The path of a word list";
                self.typed(Field::File, "File", |options| &mut options.file, Typing::Text, hint);
            }
            Words::Date => {
                let hint = "YYYY-MM-DD, or nothing for today";
                self.typed(Field::Date, "Date", |options| &mut options.date, Typing::Text, hint);
            }
            Words::Word => {
                let hint = "The word or phrase";
                self.typed(Field::Word, "Word", |options| &mut options.word, Typing::Secret, hint);
            }
        }
    }

    fn code(&mut self) {
        let hint = "The code that your friend sent";
        self.typed(Field::Code, "Code", |options| &mut options.code, Typing::Text, hint);
    }

    fn gentle(&mut self, sometimes_gentle: Option<(Toggle, &str, &str)>) {
        let gentle = [
            (Toggle::Off, "No", "The gallows, and a clue that costs a try"),
            (Toggle::On, "Yes", "Balloons, a free clue and free repeats"),
        ];
        let gentle = gentle.into_iter().chain(sometimes_gentle);
        self.one_of(Field::Gentle, "Gentle game", |options| &mut options.gentle, gentle);
    }

    fn hangman_rules(&mut self, sometimes_gentle: Option<(Toggle, &str, &str)>) {
        let repeats = [
            (false, "Costs a try", "Guessing a letter twice can cost a try"),
            (true, "Is free", "Guessing a letter twice costs nothing"),
        ];
        self.one_of(Field::Repeats, "A letter twice", |options| &mut options.free_repeats, repeats);
        self.gentle(sometimes_gentle);

        let note = "Its own letters, such as ñ or ä, get keys of their own";
        let usual = (Language::default(), "Not set", "English, unless a list names its language");
        let languages = Language::numbered().filter_map(|known| Some((known, known.name()?, note)));
        let languages = [usual].into_iter().chain(languages);
        self.one_of(Field::Language, "Language", |options| &mut options.language, languages);
    }
}
