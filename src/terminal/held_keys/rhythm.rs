//! Tells a held key from presses of it by their timing.
//!
//! Most keyboards repeat faster than anyone taps. A slow one is known by its pattern: a press, a
//! pause, and then an even beat. That shows only after its first repeat, which therefore counts.

use std::time::{Duration, Instant};

/// No finger keeps this up.
const QUICK: Duration = Duration::from_millis(110);
/// No finger does this even once.
const TOO_QUICK: Duration = Duration::from_millis(70);
/// How far timers and links may shift a key.
const JITTER: Duration = Duration::from_millis(15);
const SLOWEST_BEAT: Duration = Duration::from_millis(420);
/// A slow keyboard's pause is at least this long, and outlasts its beat by [`TOO_QUICK`].
const SHORTEST_PAUSE: Duration = Duration::from_millis(350);
const EVEN_BEATS: usize = 3;

#[derive(Debug)]
pub struct Rhythm {
    pub last: Instant,
    pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    Pressed,
    /// The last gap may have been the keyboard's pause.
    Paused(Duration),
    Tapping,
    Streaming,
    Beating(Duration),
}

pub enum Judgement {
    /// This many are to be dropped.
    Repeats(usize),
    /// The first is a press, if nothing more comes by then.
    PressAt(Instant),
}

impl Rhythm {
    pub fn new(pressed: Instant) -> Self {
        Self { last: pressed, pace: Pace::Pressed }
    }

    /// Judges the first of `presses`, which are the times at which the key has come again.
    pub fn judge(&mut self, presses: &[Instant]) -> Judgement {
        let (first, gap) = (presses[0], presses[0] - self.last);
        let gaps = || presses.windows(2).map(|pair| pair[1] - pair[0]);
        // A link may deliver repeats in bunches, so it is their average that must be quick.
        let quick = (0..).zip(presses).take_while(|&(n, &at)| at <= first + QUICK * n).count();
        let enough_quick = match (self.pace, gaps().next()) {
            (Pace::Streaming, _) if gap <= QUICK + JITTER => 1,
            (Pace::Streaming, _) => 2,
            // These were read together, so they may have been typed ahead.
            (_, Some(next)) if next < JITTER => 4,
            (_, Some(next)) if next < TOO_QUICK => 2,
            _ => 3,
        };
        let even = 1 + gaps().take_while(|next| next.abs_diff(gap) <= JITTER).count();
        let may_beat = gap <= SLOWEST_BEAT
            && matches!(self.pace, Pace::Paused(pause) if pause >= SHORTEST_PAUSE.max(gap + TOO_QUICK));

        let quick_until = first + QUICK * quick as u32;
        let (pace, count) = match self.pace {
            Pace::Beating(beat) if gap.abs_diff(beat) <= JITTER => (self.pace, 1),
            _ if quick >= enough_quick => (Pace::Streaming, quick),
            _ if !may_beat => return Judgement::PressAt(quick_until),
            _ if even >= EVEN_BEATS => {
                (Pace::Beating((presses[even - 1] - self.last) / even as u32), even)
            }
            _ => return Judgement::PressAt(quick_until.max(presses[even - 1] + gap + JITTER)),
        };
        *self = Self { last: presses[count - 1], pace };
        Judgement::Repeats(count)
    }

    pub fn count_press(&mut self, arrived: Instant) {
        let gap = arrived - std::mem::replace(&mut self.last, arrived);
        self.pace = match self.pace {
            Pace::Pressed => Pace::Paused(gap),
            Pace::Paused(pause) if pause > SLOWEST_BEAT => Pace::Paused(gap),
            _ if gap > SLOWEST_BEAT => Pace::Pressed,
            _ => Pace::Tapping,
        };
    }
}
