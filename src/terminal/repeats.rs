//! Makes a held key do one thing.
//!
//! A terminal sends a repeat just as it sends a press, so only the rhythm tells them apart: a held
//! key comes once, pauses, and then streams. A first press goes through at once. The same key soon
//! afterwards is in doubt for a moment, and counts unless a stream follows. A hold that is let go
//! after exactly one repeat is therefore two presses.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::event::{Event, Key};

/// Keyboards start to repeat after 250 ms to a second. These bounds allow for jitter.
const SHORTEST_DELAY: Duration = Duration::from_millis(200);
pub const LONGEST_DELAY: Duration = Duration::from_millis(1100);
/// Repeats come at least this often on average, even when a link delivers them in bunches.
const SLOWEST_REPEAT: Duration = Duration::from_millis(125);
/// Keys that are closer than this were sent together, so their spacing says nothing.
const TOGETHER: Duration = Duration::from_millis(15);
/// A silence this long may be the end of a hold.
const LET_GO: Duration = Duration::from_millis(250);
/// More than this in doubt at once are a stream, whatever their rhythm. "10000" is not.
const MOST_IN_DOUBT: u32 = 3;

#[derive(Debug, Default)]
pub struct Repeats {
    ready: VecDeque<Event>,
    streak: Option<Streak>,
}

/// One key, again and again.
#[derive(Debug)]
struct Streak {
    key: Key,
    last: Instant,
    state: State,
}

#[derive(Clone, Copy, Debug)]
enum State {
    Pressed,
    InDoubt { count: u32, since: Instant, after: Lead },
    Held,
}

/// What came before the presses that are in doubt.
#[derive(Clone, Copy, Debug)]
enum Lead {
    /// A press, too recent for the keyboard to be repeating it yet.
    Press,
    Pause,
    Hold,
}

impl Repeats {
    /// Starts from a press that was read elsewhere.
    pub fn after(key: Key, last: Instant) -> Self {
        Self { ready: VecDeque::new(), streak: Some(Streak { key, last, state: State::Pressed }) }
    }

    pub fn push(&mut self, event: Event, arrived: Instant) {
        match (&event, &mut self.streak) {
            (&Event::Key(key), Some(streak))
                if key == streak.key && arrived < streak.last + LONGEST_DELAY =>
            {
                return streak.extend(arrived);
            }
            (&Event::Key(key), _) => {
                self.believe();
                let is_meant_to_repeat = matches!(
                    key,
                    Key::Up | Key::Down | Key::Left | Key::Right | Key::Backspace | Key::Delete
                );
                let streak = Streak { key, last: arrived, state: State::Pressed };
                self.streak = (!is_meant_to_repeat).then_some(streak);
            }
            (Event::Redraw, _) => {}
            // These keep their place in the order, but a key may stay down through them.
            (Event::Click { .. } | Event::Paste(_) | Event::Garbled, _) => self.believe(),
        }
        self.ready.push_back(event);
    }

    pub fn pop(&mut self) -> Option<Event> {
        self.ready.pop_front()
    }

    /// When silence would settle a doubt. With none, there is nothing to wake for.
    pub fn due(&self) -> Option<Instant> {
        match self.streak.as_ref()?.state {
            State::InDoubt { count, since, .. } => Some(since + SLOWEST_REPEAT * count),
            State::Pressed | State::Held => None,
        }
    }

    /// Call this only when no input is waiting to be read: a busy program has heard no silence.
    pub fn silent_until(&mut self, now: Instant) {
        if self.due().is_some_and(|due| now >= due) {
            self.believe();
        }
    }

    /// The key that may still be down.
    #[cfg(unix)]
    pub fn last_key(&self) -> Option<Key> {
        self.streak.as_ref().map(|streak| streak.key)
    }

    /// What was typed ahead of the last event taken, less any echo of that event's own key.
    pub fn rest(mut self) -> impl Iterator<Item = Event> {
        if !self.ready.is_empty() {
            self.believe();
        }
        self.ready.into_iter()
    }

    /// Takes what is in doubt for deliberate presses.
    fn believe(&mut self) {
        if let Some(streak) = &mut self.streak
            && let State::InDoubt { count, .. } = streak.state
        {
            self.ready.extend((0..count).map(|_| Event::Key(streak.key)));
            streak.state = State::Pressed;
        }
    }
}

impl Streak {
    fn extend(&mut self, now: Instant) {
        let gap = now.saturating_duration_since(std::mem::replace(&mut self.last, now));
        let doubt = |after| State::InDoubt { count: 1, since: now, after };
        self.state = match self.state {
            State::Pressed if gap < SHORTEST_DELAY => doubt(Lead::Press),
            State::Pressed => doubt(Lead::Pause),
            State::Held if gap < LET_GO => State::Held,
            State::Held => doubt(Lead::Hold),
            State::InDoubt { count: MOST_IN_DOUBT, .. }
            | State::InDoubt { after: Lead::Hold, .. } => State::Held,
            State::InDoubt { after: Lead::Pause, .. } if gap >= TOGETHER => State::Held,
            State::InDoubt { count, since, after } => {
                State::InDoubt { count: count + 1, since, after }
            }
        };
    }
}

#[cfg(test)]
mod tests;
