//! The questions asked before a game, and the answers so far.
//!
//! The full-screen game shows a form all at once and plain mode asks it line by line.

mod catalogue;
mod options;
mod question;

use std::collections::HashMap;

pub use options::{
    Activity, Field, LengthKind, Objection, Options, Plan, Toggle, Words, parse_throws, parse_tries,
};
pub use question::{Answer, Question, Typing};

use super::Session;
use super::library::Listing;
use crate::game::{Name, Seat};

/// More than this would be slower to pick from than to type.
const NAMES_OFFERED: usize = 12;

pub struct Form {
    pub activity: Activity,
    pub options: Options,
    /// The players that can be picked in place of typed, the latest first.
    pub known: Vec<Name>,
    /// The options before anything was chosen or recalled.
    usual: Options,
    packs: Vec<Listing>,
    /// How many words of each pack the known players have solved, by the key of their name.
    solved: HashMap<String, HashMap<&'static str, usize>>,
}

impl Form {
    /// The questions that the answers so far make relevant, in order.
    pub fn questions(&self) -> Vec<Question> {
        let mut questions = catalogue::questions(self.activity, &self.options, &self.packs);
        let words = questions.iter_mut().find(|question| question.field == Field::Words);
        if let Some(Question { answer: Answer::OneOf { choices, .. }, .. }) = words {
            choices.iter_mut().for_each(|choice| {
                choice.detail = self.progress(&choice.label).unwrap_or_default()
            });
        }
        questions
    }

    pub fn question(&self, field: Field) -> Option<Question> {
        self.questions().into_iter().find(|question| question.field == field)
    }

    pub fn plan(&self) -> Result<Plan, Objection> {
        self.options.plan(self.activity)
    }

    /// The questions whose answers are not the usual ones.
    fn changed(&self) -> Vec<Question> {
        let usual = catalogue::questions(self.activity, &self.usual, &self.packs);
        let mut questions = self.questions();
        questions.retain(|asked| {
            !usual.iter().any(|usual| (usual.field, usual.text()) == (asked.field, asked.text()))
        });
        questions
    }

    /// The choices under "More options" that are not the usual ones, so that none is a surprise.
    pub fn extras_in_use(&self) -> Option<String> {
        let extras = self.changed().into_iter().filter(|question| question.is_extra);
        let extras: Vec<_> =
            extras.map(|extra| format!("{}: {}", extra.label, extra.text())).collect();
        (!extras.is_empty()).then(|| extras.join(" · "))
    }

    /// How much of the built-in pack with this title the player has solved.
    fn progress(&self, title: &str) -> Option<String> {
        let pack = self.packs.iter().find(|pack| pack.title == title)?;
        let player = Name::new(&self.options.names[0], Seat::One).ok()?;
        let solved = self.solved.get(&player.key()).and_then(|solved| solved.get(&*pack.name));
        Some(format!("{}/{}", solved.unwrap_or(&0), pack.words?))
    }

    /// Where an answer is remembered, if it is. The first two names follow the last players.
    fn key(&self, question: &Question) -> Option<String> {
        let is_one_off = matches!(question.field, Field::Name(..2) | Field::Code | Field::Date);
        let is_kept = !is_one_off && question.typing() != Some(Typing::Secret);
        is_kept.then(|| format!("{}.{:?}", <&str>::from(self.activity), question.field))
    }
}

impl Session {
    /// A form that starts from `usual` and the last players' names.
    pub fn form(&mut self, activity: Activity, usual: Options) -> Form {
        let (last, mut options) = (self.last_players(), usual.clone());
        let names = match activity.is_for_one() {
            true => [last.solo.or(last.first), None],
            false => [
                last.first.or(last.solo.filter(|name| Some(name) != last.second.as_ref())),
                last.second,
            ],
        };
        for (seat, name) in Seat::BOTH.into_iter().zip(names) {
            options.names[seat.index()] = name.unwrap_or_else(|| Name::of_seat(seat)).to_string();
        }
        let mut known = self.known_players();
        known.truncate(NAMES_OFFERED);
        let (mut packs, mut solved) = (Vec::new(), HashMap::new());
        if matches!(activity, Activity::Solo | Activity::Run) {
            self.library.forget();
            packs = self.library.packs();
            for player in known.iter().cloned().chain([Name::of_seat(Seat::One)]) {
                solved.insert(player.key(), self.solved_counts(&player));
            }
        }
        Form { activity, options, known, usual, packs, solved }
    }

    /// As [`Self::form`], with the answers that it was last given.
    pub fn recalled_form(&mut self, activity: Activity, usual: Options) -> Form {
        let (mut form, remembered) = (self.form(activity, usual), self.preferences());
        for place in 0.. {
            let Some(question) = form.questions().into_iter().nth(place) else { break };
            let text = form.key(&question).and_then(|key| remembered.get(&key));
            // A player may have been renamed or removed since.
            let is_gone = |text: &str| form.known.iter().all(|known| known.as_str() != text);
            match text {
                Some(text) if text.is_empty() => {}
                Some(text) if question.typing() == Some(Typing::Name) && is_gone(text) => {}
                Some(text) => question.answer_with(text, &mut form.options),
                None => {}
            }
        }
        form
    }

    /// Only what differs from the usual is kept, so that a change in Settings still shows.
    pub fn remember(&mut self, form: &Form) {
        // A code, a date or a typed word is played once, and would stand in the way of the next game.
        if matches!(form.options.words, Words::Code | Words::Date | Words::Word) {
            return;
        }
        let changed = form.changed();
        let remembered = |question: &Question| {
            let is_changed = changed.iter().any(|changed| changed.field == question.field);
            let text = if is_changed { question.text() } else { "" };
            Some((form.key(question)?, text.to_owned()))
        };
        self.save_preferences(form.questions().iter().filter_map(remembered).collect());
    }
}
