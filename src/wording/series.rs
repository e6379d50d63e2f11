//! Game nights and runs.

use super::text::{counted, listed};
use crate::game::Seat;
use crate::game::score::Points;
use crate::matches::{Goal, Kind, Night, Run, Seats};

pub const NIGHT_RULES: &str = "Everyone meets everyone in each game, and whoever wins the most \
    matches wins the night. A tie at the top goes to an RPSLK decider.";
pub const RUN_RULES: &str = "You have three lives, and each word that you miss costs one. The \
    words get harder and the tries fewer. Repeated letters are free.";

pub fn versus(seats: &Seats) -> String {
    format!("{} v {}", seats[Seat::One], seats[Seat::Two])
}

pub fn next_match(night: &Night, kind: Kind, seats: &Seats) -> String {
    let (number, length) = night.progress();
    let which = if night.is_decider() {
        "Decider".to_owned()
    } else {
        format!("Match {number} of {length}")
    };
    format!("Next: {}\n{which}, {}", versus(seats), kind.title())
}

pub fn night_result(night: &Night) -> String {
    match &night.winners()[..] {
        [] => "The night ended before any match did.".to_owned(),
        [winner] => format!("{winner} wins the night!"),
        winners => format!("{} share the night!", listed(winners)),
    }
}

pub fn points(count: u32) -> String {
    counted(count, "point", "points")
}

/// What a word scored, and for what.
pub fn points_won(won: Points) -> String {
    let parts = [
        (won.difficulty, "word"),
        (won.tries_left, "tries"),
        (won.streak, "streak"),
        (won.early_guess, "early"),
    ];
    let parts = parts
        .iter()
        .filter(|(points, _)| *points > 0)
        .map(|(points, why)| format!("{why} {points}"));
    format!("{}: {}", points(won.total()), parts.collect::<Vec<_>>().join(", "))
}

pub fn run_result(run: &Run) -> String {
    let words = counted(run.played().len() as u32, "word", "words");
    match run.goal() {
        Goal::HighScore => format!("{} from {words}.", points(run.score())),
        Goal::WholeList if run.played().is_empty() => "No word was finished.".to_owned(),
        Goal::WholeList => {
            format!("You solved {} of {words}.", run.solved())
        }
    }
}
