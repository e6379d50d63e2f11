//! Hunches at the next picks, from what followed the times that play looked as it does now.

use std::collections::VecDeque;

use crate::bot::rpslk::chances::Chances;
use crate::bot::rpslk::round::Round;
use crate::bot::rpslk::wheel::{self, PerPlace};
use crate::game::Gestures;

/// The rounds remembered, which bounds the cost of a throw.
const WINDOW: usize = 1024;
/// Runs of matching rounds longer than this count as equally long.
const LONGEST_RUN: usize = 20;
/// Each length of run up to this one gets a hunch of its own from what most often followed.
const COUNTED_RUN: usize = 4;
/// The latest picks that are hunches as they stand.
const LAGS: usize = 3;
/// The share of its weight that a round keeps per throw: for old habits and for new ones.
const MEMORIES: [f32; 2] = [1.0, 0.85];
/// How many sightings a longer run needs to outweigh what the shorter ones say.
const SCEPTICISM: f32 = 3.0;

const HUMAN: usize = 0;
const COMPUTER: usize = 1;

/// A way in which two rounds can be alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Perspective {
    Human,
    Computer,
    Both,
    /// The same apart from a turn of the wheel, which spots a rule from one example of it.
    Shape,
}

const VIEWS: [Perspective; 4] =
    [Perspective::Human, Perspective::Computer, Perspective::Both, Perspective::Shape];

#[derive(Clone, Debug)]
struct PastRound {
    /// The places that the human and the computer picked.
    picks: [usize; 2],
    /// The steps from the human's pick to the computer's, and to it from the human's previous one.
    shape: [usize; 2],
    /// For each view, how many rounds leading up to this one match the latest rounds.
    runs: [usize; VIEWS.len()],
}

impl Perspective {
    fn alike(self, one: &PastRound, other: &PastRound) -> bool {
        match self {
            Self::Human => one.picks[HUMAN] == other.picks[HUMAN],
            Self::Computer => one.picks[COMPUTER] == other.picks[COMPUTER],
            Self::Both => one.picks == other.picks,
            Self::Shape => one.shape == other.shape,
        }
    }
}

/// An earlier round, as a guide to one player's next pick.
#[derive(Clone, Copy)]
struct Precedent {
    run: usize,
    place: usize,
}

#[derive(Clone, Debug)]
pub struct History {
    gestures: Gestures,
    /// The latest first.
    entries: VecDeque<PastRound>,
}

impl History {
    pub fn new(gestures: Gestures) -> Self {
        Self { gestures, entries: VecDeque::new() }
    }

    pub fn observe(&mut self, round: Round) {
        let size = self.gestures.all().len();
        let picks = [round.human, round.computer].map(|pick| wheel::place(pick, self.gestures));
        let [human, computer] = picks;
        let previous = self.entries.front().map_or(human, |entry| entry.picks[HUMAN]);
        let shape = [wheel::steps(human, computer, size), wheel::steps(previous, human, size)];
        let latest = PastRound { picks, shape, runs: [0; VIEWS.len()] };

        // An entry that matches the latest round passes its runs, one longer, to its successor.
        self.entries.push_front(latest.clone());
        let mut inherited = latest.runs;
        for entry in self.entries.iter_mut().rev() {
            let extended = VIEWS.map(|view| {
                let run = (entry.runs[view as usize] + 1).min(LONGEST_RUN);
                if view.alike(entry, &latest) { run } else { 0 }
            });
            entry.runs = std::mem::replace(&mut inherited, extended);
        }
        self.entries.truncate(WINDOW);
    }

    /// Always the same number, in the same order. A hunch without evidence has even odds.
    pub fn hunches(&self) -> Vec<Chances> {
        // A constant hunch lets the blends learn a plain bias.
        let mut hunches = vec![self.certain(Some(0))];
        for player in [HUMAN, COMPUTER] {
            let lagged = |lag| self.entries.get(lag).map(|entry| entry.picks[player]);
            hunches.extend((0..LAGS).map(|lag| self.certain(lagged(lag))));
            for view in VIEWS {
                let precedents = self.precedents(view, player);
                let longest = precedents.iter().map(|it| it.run).max().unwrap_or(0);
                hunches.extend([1, 2, longest].map(|run| {
                    let needed = run.min(longest).max(1);
                    self.certain(precedents.iter().find(|it| it.run >= needed).map(|it| it.place))
                }));
                for memory in MEMORIES {
                    let counts = count(&precedents, memory);
                    // Runs of no length are the same in the three views of actual picks.
                    let shortest =
                        usize::from(matches!(view, Perspective::Computer | Perspective::Both));
                    let counted = counts[shortest..=COUNTED_RUN].iter();
                    hunches
                        .extend(counted.map(|row| Chances::highest(self.gestures, |at| row[at])));
                    hunches.push(self.likeliest(&counts[..=longest]));
                }
            }
        }
        hunches
    }

    fn certain(&self, place: Option<usize>) -> Chances {
        Chances::weighted(self.gestures, |other| f32::from(Some(other) == place))
    }

    /// The latest first.
    fn precedents(&self, view: Perspective, player: usize) -> Vec<Precedent> {
        let size = self.gestures.all().len();
        let now = self.entries.front().map_or(0, |entry| entry.picks[HUMAN]);
        let precedent = |entry: &PastRound| {
            let mut place = entry.picks[player];
            if view == Perspective::Shape {
                let then = wheel::steps(entry.shape[1], entry.picks[HUMAN], size);
                place = wheel::steps(wheel::steps(now, then, size), place, size);
            }
            Precedent { run: entry.runs[view as usize], place }
        };
        self.entries.iter().map(precedent).collect()
    }

    /// Prediction by partial matching: each length of run revises the odds from the shorter ones.
    fn likeliest(&self, counts: &[PerPlace]) -> Chances {
        let odds = counts.iter().fold(Chances::even(self.gestures), |shorter, row| {
            Chances::weighted(self.gestures, |place| row[place] + SCEPTICISM * shorter.at(place))
        });
        Chances::highest(self.gestures, |place| odds.at(place))
    }
}

/// For each length of run, how often each place followed a run at least that long.
fn count(precedents: &[Precedent], memory: f32) -> [PerPlace; LONGEST_RUN + 1] {
    const FORGOTTEN: f32 = 1e-12;
    let mut counts = [PerPlace::default(); LONGEST_RUN + 1];
    let mut weight = 1.0;
    for precedent in precedents {
        counts[precedent.run][precedent.place] += weight;
        weight *= memory;
        if weight < FORGOTTEN {
            break;
        }
    }
    for run in (0..LONGEST_RUN).rev() {
        let longer = counts[run + 1];
        counts[run].iter_mut().zip(longer).for_each(|(count, more)| *count += more);
    }
    counts
}
