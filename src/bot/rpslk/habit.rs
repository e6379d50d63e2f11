//! The habit that gave a player away, when the throws support one.

use super::round::{LastRounds, Round};
use super::tendency::Tendency;
use crate::game::{Gestures, Throw};

/// A tendency in the human's throws, with the evidence for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub tendency: Tendency,
    pub followed: u32,
    pub occasions: u32,
    /// How often a random player follows the tendency.
    chance: f64,
}

/// The human's (seat one's) clearest habit. At most about 5% of random players get one.
pub fn habit(throws: &[Throw], gestures: Gestures) -> Option<Habit> {
    let rounds: Vec<_> = throws.iter().filter_map(|&throw| Round::new(throw, gestures)).collect();
    suspects(gestures)
        .map(|(tendency, false_alarms)| (Habit::tally(tendency, &rounds, gestures), false_alarms))
        .filter(|(habit, false_alarms)| habit.excess() > 0.0 && habit.luck() <= *false_alarms)
        .map(|(habit, _)| habit)
        .max_by(|one, other| one.clarity().total_cmp(&other.clarity()))
}

/// Each tendency with its share of the 5% of false alarms. Avoiding repeats has the largest,
/// because even 20 throws without one happen to 1.4% of random players.
fn suspects(gestures: Gestures) -> impl Iterator<Item = (Tendency, f64)> {
    let favourites = gestures.all().iter().map(|&gesture| (Tendency::Favourite(gesture), 0.002));
    let echoes = (2..=5).map(|period| (Tendency::Echo(period), 0.001));
    favourites.chain(echoes).chain([
        (Tendency::Repeat, 0.002),
        (Tendency::AvoidRepeat, 0.015),
        (Tendency::WinStay, 0.006),
        (Tendency::WinShift, 0.001),
        (Tendency::LoseStay, 0.001),
        (Tendency::LoseShift, 0.003),
        (Tendency::CycleForwards, 0.002),
        (Tendency::CycleBackwards, 0.001),
        (Tendency::FollowUp, 0.001),
        (Tendency::CopyComputer, 0.002),
        (Tendency::BeatComputer, 0.002),
    ])
}

impl Habit {
    fn tally(tendency: Tendency, rounds: &[Round], gestures: Gestures) -> Self {
        let mut habit = Self { tendency, followed: 0, occasions: 0, chance: 0.0 };
        let mut recent = LastRounds::default();
        for &round in rounds {
            let fits = |next| tendency.fits(&recent, next, gestures);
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

    /// How many more times the tendency was followed than chance explains.
    fn excess(&self) -> f64 {
        f64::from(self.followed) - f64::from(self.occasions) * self.chance
    }

    /// The excess in standard deviations.
    fn clarity(&self) -> f64 {
        self.excess() / (f64::from(self.occasions) * self.chance * (1.0 - self.chance)).sqrt()
    }

    /// The chance that a random player follows the tendency at least this often.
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
