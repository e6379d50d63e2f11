//! The habit that gave a player away, when the throws support one.

use std::fmt;

use super::pattern::Pattern;
use super::round::{Recent, Round};
use crate::game::{Gestures, Throw};

/// A pattern in the human's throws, with the evidence for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pattern: Pattern,
    followed: u32,
    occasions: u32,
    /// How often a random player follows the pattern.
    chance: f64,
}

/// The human's (seat one's) clearest habit. At most about 5% of random players get one.
pub fn habit(throws: &[Throw], gestures: Gestures) -> Option<Habit> {
    let rounds: Vec<_> = throws.iter().filter_map(|&throw| Round::new(throw, gestures)).collect();
    suspects(gestures)
        .map(|(pattern, false_alarms)| (Habit::tally(pattern, &rounds, gestures), false_alarms))
        .filter(|(habit, false_alarms)| habit.excess() > 0.0 && habit.luck() <= *false_alarms)
        .map(|(habit, _)| habit)
        .max_by(|one, other| one.clarity().total_cmp(&other.clarity()))
}

/// Each pattern with its share of the 5% of false alarms. Avoiding repeats has the largest,
/// because even 20 throws without one happen to 1.4% of random players.
fn suspects(gestures: Gestures) -> impl Iterator<Item = (Pattern, f64)> {
    let favourites = gestures.all().iter().map(|&gesture| (Pattern::Favourite(gesture), 0.002));
    let echoes = (2..=5).map(|period| (Pattern::Echo(period), 0.001));
    favourites.chain(echoes).chain([
        (Pattern::Repeat, 0.002),
        (Pattern::AvoidRepeat, 0.015),
        (Pattern::WinStay, 0.006),
        (Pattern::WinShift, 0.001),
        (Pattern::LoseStay, 0.001),
        (Pattern::LoseShift, 0.003),
        (Pattern::CycleForwards, 0.002),
        (Pattern::CycleBackwards, 0.001),
        (Pattern::FollowUp, 0.001),
        (Pattern::CopyComputer, 0.002),
        (Pattern::BeatComputer, 0.002),
    ])
}

impl Habit {
    fn tally(pattern: Pattern, rounds: &[Round], gestures: Gestures) -> Self {
        let mut habit = Self { pattern, followed: 0, occasions: 0, chance: 0.0 };
        let mut recent = Recent::default();
        for &round in rounds {
            let fits = |next| pattern.fits(&recent, next, gestures);
            if let Some(followed) = fits(round.human) {
                let fitting = gestures.all().iter().filter(|&&next| fits(next) == Some(true));
                habit.chance = fitting.count() as f64 / gestures.all().len() as f64;
                habit.followed += u32::from(followed);
                habit.occasions += 1;
            }
            recent.push(round);
        }
        habit
    }

    /// How many more times the pattern was followed than chance explains.
    fn excess(&self) -> f64 {
        f64::from(self.followed) - f64::from(self.occasions) * self.chance
    }

    /// The excess in standard deviations.
    fn clarity(&self) -> f64 {
        self.excess() / (f64::from(self.occasions) * self.chance * (1.0 - self.chance)).sqrt()
    }

    /// The chance that a random player follows the pattern at least this often.
    fn luck(&self) -> f64 {
        // Binomial terms are taken relative to the observed one, since they underflow in long
        // matches. An overflow of `fewer` gives zero, which is the right answer.
        let odds = self.chance / (1.0 - self.chance);
        let step = |count: u32| odds * f64::from(self.occasions - count) / f64::from(count + 1);
        let more = sum_of_products((self.followed..self.occasions).map(step));
        let fewer = sum_of_products((0..self.followed).rev().map(|count| 1.0 / step(count)));
        (1.0 + more) / (1.0 + more + fewer)
    }
}

/// `a + ab + abc + ...`
fn sum_of_products(factors: impl Iterator<Item = f64>) -> f64 {
    let running = |product: &mut f64, factor| {
        *product *= factor;
        Some(*product)
    };
    factors.scan(1.0, running).sum()
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { followed, occasions, .. } = self;
        let of_your = format!("{followed} of your {occasions}");
        let times = format!("{followed} times out of {occasions}");
        match self.pattern {
            Pattern::Favourite(gesture) => write!(f, "You chose {gesture} in {of_your} throws."),
            Pattern::Repeat => write!(f, "You repeated your last gesture {times}."),
            Pattern::AvoidRepeat => write!(f, "You avoided repeating a gesture {times}."),
            Pattern::WinStay => write!(f, "You kept your gesture after {of_your} wins."),
            Pattern::WinShift => write!(f, "You changed gesture after {of_your} wins."),
            Pattern::LoseStay => write!(f, "You kept your gesture after {of_your} losses."),
            Pattern::LoseShift => write!(f, "You changed gesture after {of_your} losses."),
            Pattern::CycleForwards => write!(f, "You took the gestures in order {times}."),
            Pattern::CycleBackwards => write!(f, "You took the gestures in reverse {times}."),
            Pattern::Echo(period) => write!(f, "You followed a {period}-throw cycle {times}."),
            Pattern::FollowUp => write!(f, "You gave a gesture the same follow-up {times}."),
            Pattern::CopyComputer => write!(f, "You copied the computer's last pick {times}."),
            Pattern::BeatComputer => write!(f, "You countered the computer's last pick {times}."),
        }
    }
}
