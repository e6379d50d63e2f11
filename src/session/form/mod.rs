//! The questions asked before a game, and the answers so far.
//!
//! The full-screen game shows a form all at once and plain mode asks it line by line.

mod asking;
mod list;
mod memory;
mod options;
mod plan;
mod question;

use std::collections::HashMap;

pub use asking::Dialogue;
pub use options::{Activity, Options};
pub use plan::{Objection, Reason, parse_throws, parse_tries};
pub use question::{Answer, Choice, Field, LengthKind, Origin, Question, Toggle, Typing};

use super::{Listing, Session};
use crate::game::{Name, Seat};
use crate::matches::Plan;
use crate::words::WordList;
use asking::Available;

/// More than this would be slower to pick from than to type.
const NAMES_OFFERED: usize = 12;

pub struct Form {
    pub options: Options,
    pub dialogue: Dialogue,
    /// The players that can be picked in place of typed, the latest first.
    pub known: Vec<Name>,
    /// The options before anything was recalled or chosen.
    usual: Options,
    /// The options before anything was chosen.
    opening: Options,
    packs: Vec<Listing>,
    /// By the key of a known player's name.
    progress: HashMap<String, Progress>,
}

pub enum Figure {
    /// By a solo player, of a pack's words.
    Solved {
        solved: usize,
        words: usize,
    },
    Words(usize),
}

struct Progress {
    /// How many words of each built-in pack are solved, by the pack's name.
    solved: HashMap<&'static str, usize>,
    missed: usize,
}

impl Form {
    /// A form that starts from `usual` and the last players' names.
    pub fn new(usual: Options, dialogue: Dialogue, session: &mut Session) -> Self {
        let (last, mut options) = (session.people().last_players(), usual.clone());
        let names = match usual.activity.is_for_one() {
            true => [last.solo.or(last.first), None],
            false => [
                last.first.or(last.solo.filter(|name| Some(name) != last.second.as_ref())),
                last.second,
            ],
        };
        for (seat, name) in Seat::BOTH.into_iter().zip(names) {
            options.names[seat.index()] = name.unwrap_or_else(|| Name::of_seat(seat)).to_string();
        }
        let mut known = session.people().known();
        known.truncate(NAMES_OFFERED);
        let mut progress = HashMap::new();
        if matches!(usual.activity, Activity::Solo | Activity::Run) {
            for player in known.iter().cloned().chain([Name::of_seat(Seat::One)]) {
                let solved = session.storage.read(|store| store.solved_counts(&player));
                let missed = session.scores().missed_words(Some(&player)).len();
                progress.insert(player.key(), Progress { solved, missed });
            }
        }
        let (opening, packs) = (options.clone(), session.library.packs());
        Self { options, dialogue, known, usual, opening, packs, progress }
    }

    /// The questions that the answers so far make relevant, in order.
    pub fn questions(&self) -> Vec<Question> {
        self.questions_for(&self.options)
    }

    pub fn question(&self, field: Field) -> Option<Question> {
        self.questions().into_iter().find(|question| question.field == field)
    }

    /// The answers under "More options" that are not the usual ones, so that none is a surprise.
    pub fn extras_in_use(&self) -> Vec<Question> {
        // The usual rules for these players, games and words, which may bring questions of their own.
        let (names, games) = (self.options.names.clone(), Some(self.options.games()));
        let mut usual = Options { names, games, ..self.usual.clone() };
        if usual.activity != Activity::Run {
            usual.words = self.options.words.clone();
        }
        let mut extras = self.changed_from(&usual);
        extras.retain(|it| it.is_extra && !matches!(it.chosen(), Some(Choice::Rounds(None))));
        extras
    }

    /// The figure that stands beside an answer.
    pub fn figure(&self, choice: &Choice) -> Option<Figure> {
        let own = self.own_progress();
        match choice {
            Choice::Words(Origin::Pack(Listing::BuiltIn(pack))) if !self.progress.is_empty() => {
                let solved = own.and_then(|own| own.solved.get(pack.name).copied()).unwrap_or(0);
                Some(Figure::Solved { solved, words: WordList::of_packs(&[*pack]).len() })
            }
            Choice::Words(Origin::Missed) => Some(Figure::Words(self.missed_words())),
            Choice::Group(portion) => Some(Figure::Words(portion.count())),
            _ => None,
        }
    }

    /// How many words a solo player has left to practise.
    pub fn missed_words(&self) -> usize {
        self.own_progress().map_or(0, |own| own.missed)
    }

    /// A game of those words, which leaves the form's own choice of words as it is.
    pub fn practice_plan(&self) -> Result<Plan, Objection> {
        let mut options = self.options.clone();
        options.choose(Choice::Words(Origin::Missed));
        options.plan()
    }

    fn own_progress(&self) -> Option<&Progress> {
        self.progress.get(&self.options.name(0).ok()?.key())
    }

    fn questions_for(&self, options: &Options) -> Vec<Question> {
        let has_missed_words = self.missed_words() > 0;
        let available = Available { dialogue: self.dialogue, packs: &self.packs, has_missed_words };
        asking::questions(options, available)
    }

    /// The questions whose answers are not those of `earlier`.
    fn changed_from(&self, earlier: &Options) -> Vec<Question> {
        let before = self.questions_for(earlier);
        // Some answers follow from who plays.
        let (names, computer) = (self.options.names.clone(), self.options.computer);
        let with_these_players = Options { names, computer, ..earlier.clone() };
        let mut questions = self.questions();
        questions.retain(|asked| match asked.chosen() {
            Some(&Choice::Helped(place, is)) => with_these_players.is_helped(place) != is,
            Some(&Choice::Games(games)) => with_these_players.games() != games,
            _ => !before.iter().any(|it| it.field == asked.field && it.stored() == asked.stored()),
        });
        questions
    }
}
