//! The gestures round a wheel on which each beats the half behind it.
//!
//! Turning the wheel changes no result, so one algorithm serves three gestures and five, and
//! every kind of second-guessing is a turn by some number of steps.

use crate::game::Gesture::{self, Lizard, Paper, Rock, Scissors, Spock};
use crate::game::Gestures;

/// A number for each place on the wheel, or for each turn of it. Three gestures leave two unused.
pub type PerPlace = [f32; Gesture::ALL.len()];

pub fn order(gestures: Gestures) -> &'static [Gesture] {
    match gestures {
        Gestures::Five => &[Rock, Spock, Paper, Lizard, Scissors],
        Gestures::Traditional => &[Rock, Paper, Scissors],
    }
}

pub fn place(gesture: Gesture, gestures: Gestures) -> usize {
    order(gestures).iter().position(|&other| other == gesture).unwrap_or_default()
}

/// How many steps forwards lead from one place to another.
pub fn steps(from: usize, to: usize, size: usize) -> usize {
    if to >= from { to - from } else { to + size - from }
}
