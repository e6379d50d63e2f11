//! One word, from its setting to its last guess, as the duel, solo and party screens all play it.

mod draw;
mod guess_pad;

use std::time::Duration;

pub use self::draw::outcome;
use self::guess_pad::GuessPad;
use super::moves;
use super::secret_pad::SecretPad;
use crate::game::{Guess, Seat, Status, Verdict};
use crate::play::{Move, Need, Play};
use crate::tui::screens::prelude::*;
use crate::words::{Entry, Pack};

/// How long the computer holds back each guess, so that it can be watched.
const COMPUTER_PACE: Duration = Duration::from_millis(1100);

pub struct WordView {
    step: Step,
    /// These two are looked up once for each word, and not for every frame.
    pub category: Option<Pack>,
    is_unknown: bool,
}

enum Step {
    Secret(SecretPad),
    /// The setter has asked for a word, and the others must not see what is offered.
    LookAway,
    Choosing {
        words: Vec<Entry>,
        selected: usize,
    },
    /// The word has been stored with its clue, and no key can now show or change either.
    HandOver,
    Guessing(GuessPad),
    /// `decision` is its next guess, and how many words still fit.
    Computer {
        job: Job<(Guess, usize)>,
        decision: Option<(Guess, usize)>,
        is_hurried: bool,
    },
    Over,
}

impl Step {
    fn needed_by(play: &Play) -> Self {
        match (play.need(), play.computer_turn()) {
            (_, Some(turn)) => {
                let job = Job::start(|| turn.answer());
                Self::Computer { job, decision: None, is_hurried: false }
            }
            (Need::Secret(_), _) => Self::Secret(SecretPad::default()),
            (Need::Guess(_), _) => Self::Guessing(GuessPad::default()),
            _ => Self::Over,
        }
    }
}

/// The people who are to guess a word that `setter` sets.
fn guessers(play: &Play, setter: usize) -> Vec<usize> {
    let mut players = match play.party() {
        Some(party) => party.roster().present().collect(),
        None => Vec::from(Seat::BOTH.map(|seat| play.seated(seat))),
    };
    players.retain(|&player| player != setter && !play.players()[player].is_computer());
    players
}

impl WordView {
    pub fn new(play: &Play) -> Self {
        let is_for_people = play.setter().is_some_and(|setter| !guessers(play, setter).is_empty());
        let is_fresh = is_for_people && play.can_take_back();
        let step = if is_fresh { Step::HandOver } else { Step::needed_by(play) };
        Self {
            step,
            category: play.category(),
            is_unknown: is_for_people && play.is_word_unknown(),
        }
    }

    /// Whether the next word is still to be set.
    pub fn is_setting(&self) -> bool {
        matches!(self.step, Step::Secret(_) | Step::LookAway | Step::Choosing { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.step, Step::Over)
    }

    pub fn bindings(&self, play: &Play) -> Vec<Binding> {
        match (&self.step, play.need(), play.word()) {
            (Step::Secret(pad), Need::Secret(setter), _) => {
                let mut extras = vec![keys::GIVE_UP.minor()];
                extras.extend((!guessers(play, setter).is_empty()).then_some(keys::TO_CLUE));
                extras.extend(play.has_suggestions().then_some(keys::SUGGEST));
                pad.bindings(&extras)
            }
            (Step::LookAway, ..) => vec![keys::enter(|| t!("do-show")), keys::HELP, keys::BACK],
            (Step::Choosing { .. }, ..) => {
                let numbers = keys::letters("1-3", || t!("do-choose")).minor();
                vec![keys::MOVE, keys::CHOOSE, numbers, keys::HELP, keys::BACK]
            }
            (Step::HandOver, ..) => vec![keys::enter(|| t!("do-ready")), keys::HELP, keys::MENU],
            (Step::Guessing(pad), _, Some(word)) => pad.bindings(word),
            (Step::Computer { .. }, ..) => {
                vec![keys::HURRY, keys::GIVE_UP.minor(), keys::HELP, keys::MENU]
            }
            _ => vec![keys::GO_ON, keys::REVIEW, keys::HELP, keys::MENU],
        }
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        use crate::tui::action::Action::{
            Back, Concede, End, Join, Leave, OfferToGiveUp, OfferToJoinOrLeave,
        };
        let Some(play) = cx.session.game().map(|game| &game.play) else { return Nav::Stay };
        let mut made = None;
        match (&mut self.step, action) {
            (_, Action::GiveUpWord) => made = Some(Move::Guess(Guess::GiveUp)),
            (Step::Secret(_), Action::Suggest) => self.step = Step::LookAway,
            (Step::LookAway | Step::Choosing { .. }, Action::Back)
            | (Step::HandOver, Action::Confirm) => self.step = Step::needed_by(play),
            (_, Back | OfferToGiveUp | Concede(_) | End | OfferToJoinOrLeave | Join | Leave(_)) => {
                return moves::usual(action, cx);
            }
            (Step::Secret(pad), _) => {
                made = pad.update(action, play.setup().words.language).map(Move::Word);
            }
            (Step::LookAway, _) => {
                self.step = Step::Choosing { words: play.suggestions(), selected: 0 };
            }
            (Step::Choosing { words, selected }, _) => {
                let chosen = action.choose(selected, words.len());
                made = chosen.and_then(|place| words.get(place)).cloned().map(Move::Word);
            }
            (Step::Guessing(pad), _) => {
                made = play.word().and_then(|word| pad.update(action, word)).map(Move::Guess);
            }
            (Step::Computer { job, decision, .. }, Action::Wake) => match decision.take() {
                Some((guess, _)) => made = Some(Move::Guess(guess)),
                None => *decision = job.take(),
            },
            (Step::Computer { is_hurried, .. }, Action::Confirm) => *is_hurried = true,
            (Step::Over, Action::Switch) => return Nav::Open(Popup::Review),
            (Step::Over, Action::Confirm) if play.is_match_over() => return moves::TO_RESULT,
            (Step::Over, Action::Confirm) => made = Some(Move::Next),
            _ => {}
        }
        if let Some(made) = made {
            self.make(made, cx);
        }
        Nav::Stay
    }

    /// Sends a move, and turns to whatever the game needs then.
    fn make(&mut self, made: Move, cx: &mut Context) {
        let made = moves::make(made, cx);
        let Some(play) = cx.session.game().map(|game| &game.play) else { return };
        match (made.map(|played| played.verdict), &mut self.step) {
            (Ok(Some(verdict)), step) => {
                *step = Step::needed_by(play);
                if play.word().is_some_and(|word| word.status() == Status::Won) {
                    cx.animate(Effect::Win);
                } else if verdict == Verdict::Hit {
                    cx.animate(Effect::Flip);
                } else if verdict.costs_a_try() {
                    cx.animate(Effect::Miss);
                }
            }
            (Ok(None), _) => *self = Self::new(play),
            (Err(error), Step::Secret(pad)) => pad.refuse_clue(moves::objection(error)),
            (Err(error), Step::Guessing(pad)) => pad.objection = moves::objection(error),
            (Err(_), step) => *step = Step::needed_by(play),
        }
    }

    pub fn waits_for(&self) -> Option<Wait> {
        match self.step {
            Step::Computer { decision: None, .. } => Some(Wait::Job),
            Step::Computer { is_hurried: true, .. } => Some(Wait::Pause(Duration::ZERO)),
            Step::Computer { .. } => Some(Wait::Pause(COMPUTER_PACE)),
            _ => None,
        }
    }
}
