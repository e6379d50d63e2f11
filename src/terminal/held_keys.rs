//! Drops the repeats of a held key.
//!
//! A terminal sends a repeat just as it sends a press, so the rule depends on what a mistake would
//! cost. Text shows and can be mended, so all of it counts. Nobody means to guess a letter twice in
//! a row, so that never counts. For any other key the rhythm decides.

mod rhythm;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use rhythm::{Judgement, Rhythm};

use super::event::{Event, Key};

/// A key that comes again sooner than this may never have been let go.
const LONGEST_DELAY: Duration = Duration::from_secs(2);

/// What a letter means on the screen that is showing, which decides what a held one does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyUse {
    Text,
    Guess,
    #[default]
    Command,
}

/// Events wait here with the time at which they arrived. Each is judged only as it is taken, since
/// the one before it may change the screen.
#[derive(Debug, Default)]
pub struct HeldKeys {
    pub key_use: KeyUse,
    waiting: VecDeque<(Event, Instant)>,
    streak: Option<Streak>,
    due: Option<Instant>,
    silent_until: Option<Instant>,
}

/// One key, again and again. It may stay down through a click or a paste.
#[derive(Debug)]
struct Streak {
    key: Key,
    began_as: KeyUse,
    rhythm: Rhythm,
}

impl HeldKeys {
    /// Starts from a press that was read elsewhere.
    pub fn after(key: Key, arrived: Instant) -> Self {
        let streak = Streak { key, began_as: KeyUse::Command, rhythm: Rhythm::new(arrived) };
        Self { streak: Some(streak), ..Self::default() }
    }

    pub fn push(&mut self, event: Event, arrived: Instant) {
        match event {
            // Between two repeats it would pass for the end of the hold.
            Event::Redraw => self.waiting.push_front((event, arrived)),
            _ => self.waiting.push_back((event, arrived)),
        }
    }

    /// The next event that counts, unless it is still in doubt.
    pub fn pop(&mut self) -> Option<Event> {
        self.due = None;
        while let Some(&(Event::Key(key), arrived)) = self.waiting.front() {
            let streak = match &mut self.streak {
                Some(streak)
                    if streak.key == key
                        && arrived < streak.rhythm.last + LONGEST_DELAY
                        && !always_counts(key, self.key_use) =>
                {
                    streak
                }
                _ => {
                    let rhythm = Rhythm::new(arrived);
                    self.streak = Some(Streak { key, began_as: self.key_use, rhythm });
                    break;
                }
            };
            // The letter that ends a word is no shortcut or pick on the screen that follows.
            let is_of_a_word = [streak.began_as, self.key_use] != [KeyUse::Command; 2];
            if is_of_a_word && matches!(key, Key::Char(c) if c.is_alphanumeric()) {
                streak.rhythm = Rhythm::new(arrived);
                self.waiting.pop_front();
                continue;
            }
            let same_key = self.waiting.iter().take_while(|(event, _)| *event == Event::Key(key));
            let presses: Vec<_> = same_key.map(|&(_, arrived)| arrived).collect();
            let is_interrupted = presses.len() < self.waiting.len();
            let heard_until = self.silent_until.max(presses.last().copied());
            match streak.rhythm.judge(&presses) {
                Judgement::Repeats(count) => drop(self.waiting.drain(..count)),
                Judgement::PressAt(due) if is_interrupted || heard_until >= Some(due) => {
                    streak.rhythm.count_press(arrived);
                    break;
                }
                Judgement::PressAt(due) => {
                    self.due = Some(due);
                    return None;
                }
            }
        }
        self.waiting.pop_front().map(|(event, _)| event)
    }

    /// When silence would settle the doubt that [`Self::pop`] stopped at.
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Call this only when no input is waiting to be read: a busy program has heard no silence.
    pub fn silent_until(&mut self, now: Instant) {
        self.silent_until = Some(now);
    }

    /// What was typed ahead of the last event taken, less the repeats of that event's own key.
    pub fn rest(self) -> impl Iterator<Item = Event> {
        let own = self.streak.map(|streak| Event::Key(streak.key));
        let events = self.waiting.into_iter().map(|(event, _)| event);
        events.skip_while(move |event| Some(event) == own.as_ref())
    }
}

fn always_counts(key: Key, key_use: KeyUse) -> bool {
    match key {
        Key::Char(_) => key_use == KeyUse::Text,
        Key::Up | Key::Down | Key::Left | Key::Right | Key::Backspace | Key::Delete => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests;
