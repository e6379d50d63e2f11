//! Short animations. They only change how a state is drawn, so skipping one loses nothing.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    CoinToss,
    CountIn,
    /// The letter just found turns over in its tiles.
    Flip,
    Miss,
    Win,
}

impl Effect {
    /// How many frames it has, and how long each lasts.
    fn timing(self) -> (u32, Duration) {
        let (frames, milliseconds) = match self {
            Self::CoinToss | Self::CountIn | Self::Win => (12, 90),
            Self::Flip => (3, 70),
            Self::Miss => (4, 70),
        };
        (frames, Duration::from_millis(milliseconds))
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
        let (frames, length) = self.effect.timing();
        let frame = now.saturating_duration_since(self.start).as_millis() / length.as_millis();
        u32::try_from(frame).ok().filter(|&frame| frame < frames)
    }

    pub fn next_frame(self, now: Instant) -> Instant {
        self.frame(now).map_or(now, |frame| self.start + self.effect.timing().1 * (frame + 1))
    }
}
