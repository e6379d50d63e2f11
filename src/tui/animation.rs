//! Short animations. They only change how a state is drawn, so skipping one loses nothing.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(90);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    CoinToss,
    CountIn,
    Miss,
    Win,
}

impl Effect {
    pub fn frames(self) -> u32 {
        match self {
            Self::CoinToss | Self::CountIn | Self::Win => 12,
            Self::Miss => 4,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Animation {
    pub effect: Effect,
    pub start: Instant,
}

impl Animation {
    /// `None` once it has ended.
    pub fn frame(self, now: Instant) -> Option<u32> {
        let frame = now.saturating_duration_since(self.start).as_millis() / FRAME.as_millis();
        u32::try_from(frame).ok().filter(|&frame| frame < self.effect.frames())
    }

    pub fn next_frame(self, now: Instant) -> Instant {
        self.frame(now).map_or(now, |frame| self.start + FRAME * (frame + 1))
    }
}
