//! Turns keys into guesses, in both Hangman games, and words what came of them.

use std::time::{Duration, Instant};

use ratatui::text::{Line, Span};

use super::board::Foot;
use super::field;
use crate::game::{Guess, Hangman, Letter, Refusal, Secret, Status, Verdict};
use crate::tui::animation::Effect;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::view::{Cue, Request};
use crate::wording::{self, sentence};
use crate::words::Alphabet;

/// Longer than a keyboard waits before it starts to repeat.
const HELD_KEY: Duration = Duration::from_millis(750);

#[derive(Default)]
pub struct GuessPad {
    /// When each letter last arrived, if lately.
    arrivals: Vec<(Letter, Instant)>,
    /// The text of the whole-word field, while it is open.
    whole_word: Option<String>,
    objection: Option<String>,
}

impl GuessPad {
    pub fn bindings(&self, word: &Hangman) -> Vec<Binding> {
        if self.whole_word.is_some() {
            return vec![keys::enter("guess"), keys::TEXT, keys::F1_HELP, keys::BACK_TO_LETTERS];
        }
        let mut bindings = vec![keys::letters("A-Z", "guess"), keys::WHOLE_WORD];
        bindings
            .extend((word.clue().is_some() && word.shown_clue().is_none()).then_some(keys::CLUE));
        bindings.extend([keys::HELP, keys::MENU]);
        bindings
    }

    /// Calls `play` if the action comes to a guess.
    pub fn act(
        &mut self,
        action: Action,
        cue: &mut Cue,
        play: impl FnOnce(Guess) -> Result<Verdict, Refusal>,
    ) -> Option<Verdict> {
        self.objection = None;
        let guess = match (action, &mut self.whole_word) {
            (Action::WholeWord, field) => {
                *field = field.is_none().then(String::new);
                return None;
            }
            (Action::Confirm, Some(text)) => or_object(Secret::new(text), &mut self.objection)
                .map(Guess::Word)
                .inspect(|_| self.whole_word = None)?,
            (_, Some(text)) => {
                field::edit(text, action);
                return None;
            }
            (Action::Clue | Action::Type('!'), None) => Guess::Clue,
            (Action::Type(c), None) => {
                let letter = Letter::new(c).ok_or("only letters can be guessed");
                Guess::Letter(
                    or_object(letter, &mut self.objection)
                        .filter(|&l| !self.is_held(l, cue.now))?,
                )
            }
            (Action::Back, None) => {
                cue.ask(Request::Menu);
                return None;
            }
            (_, None) => return None,
        };
        or_object(play(guess), &mut self.objection)
    }

    fn is_held(&mut self, letter: Letter, now: Instant) -> bool {
        self.arrivals.retain(|&(_, arrived)| now.saturating_duration_since(arrived) < HELD_KEY);
        let earlier = self.arrivals.iter().position(|&(other, _)| other == letter);
        let is_held = earlier.map(|place| self.arrivals.swap_remove(place)).is_some();
        self.arrivals.push((letter, now));
        is_held
    }

    pub fn foot<'a>(&self, alphabet: &'a Alphabet, columns: u16, theme: &Theme) -> Foot<'a> {
        let Some(text) = &self.whole_word else {
            return Foot::Keyboard { alphabet, clickable: true };
        };
        let mut line = Line::styled("Whole word: ", theme.base);
        line.spans.extend(field::spans(text, columns.saturating_sub(14).min(30), true, theme));
        Foot::Lines(vec![line])
    }

    /// Why the last key did nothing, or else what the last guess did.
    pub fn message(&self, word: &Hangman, theme: &Theme) -> Span<'static> {
        match &self.objection {
            Some(objection) => Span::styled(objection.clone(), theme.bad),
            None => last_guess(word, theme),
        }
    }
}

/// What a word's latest guess did.
pub fn last_guess(word: &Hangman, theme: &Theme) -> Span<'static> {
    let Some(turn) = word.turns().last() else { return Span::default() };
    let guess = wording::guess(turn);
    let text = match turn.verdict {
        Verdict::Hit => format!("{guess} is in the word!"),
        Verdict::Miss => format!("No {guess} in the word."),
        Verdict::Repeat { charged: true } => {
            format!("{guess} was already tried, so it cost a try.")
        }
        Verdict::Repeat { charged: false } => format!("{guess} was already tried."),
        Verdict::RightWord => "That is the word!".to_owned(),
        Verdict::WrongWord => format!("It is not {guess}."),
        Verdict::Clue { .. } => "The clue cost a try.".to_owned(),
        Verdict::GaveUp => "No letters left to try.".to_owned(),
    };
    let style = match turn.verdict {
        Verdict::Hit | Verdict::RightWord => theme.good,
        verdict if verdict.costs_a_try() => theme.bad,
        _ => theme.base,
    };
    Span::styled(text, style)
}

fn or_object<T>(
    result: Result<T, impl std::fmt::Display>,
    objection: &mut Option<String>,
) -> Option<T> {
    result.map_err(|reason| *objection = Some(sentence(reason, '.'))).ok()
}

/// The animation that follows a word's latest guess.
pub fn effect(word: &Hangman) -> Option<Effect> {
    match word.status() {
        Status::Won => Some(Effect::Win),
        _ => word.turns().last()?.verdict.costs_a_try().then_some(Effect::Miss),
    }
}
