//! One allowance of waiting, shared by every read and write, so that a key is answered within a
//! quarter of a second however many of them it causes.

use std::time::{Duration, Instant};

const ALLOWANCE: Duration = Duration::from_millis(150);

/// Time spent on the file uses the allowance up, and only time spent away from it refills it.
#[derive(Debug)]
pub struct WaitBudget {
    left: Duration,
    idle_since: Instant,
}

impl WaitBudget {
    pub fn new(now: Instant) -> Self {
        Self { left: ALLOWANCE, idle_since: now }
    }

    pub fn left(&self, now: Instant) -> Duration {
        ALLOWANCE.min(self.left + now.saturating_duration_since(self.idle_since))
    }

    pub fn spend(&mut self, from: Instant, to: Instant) {
        self.left = self.left(from).saturating_sub(to.saturating_duration_since(from));
        self.idle_since = to;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_in_a_row_share_one_allowance_and_a_pause_restores_it() {
        let start = Instant::now();
        let (mut budget, mut now) = (WaitBudget::new(start), start);
        for _ in 0..100 {
            let wait = budget.left(now).min(Duration::from_millis(40));
            budget.spend(now, now + wait);
            now += wait;
        }
        assert_eq!(now - start, ALLOWANCE);
        assert_eq!(budget.left(now + Duration::from_secs(60)), ALLOWANCE);
    }
}
