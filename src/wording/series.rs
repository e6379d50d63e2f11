//! Game nights and runs.

use super::catalogue::t;
use super::names::{game_title, listed};
use super::players::called;
use crate::game::score::{PER_BONUS, Points};
use crate::game::{Level, Seat};
use crate::matches::{DuelMatch, Goal, Kind, Night, Run, Seats};

pub fn versus(seats: &Seats) -> String {
    t!("versus", first = called(&seats[Seat::One]), second = called(&seats[Seat::Two]))
}

pub fn next_match(night: &Night, kind: Kind, seats: &Seats) -> String {
    let ((number, total), players, game) = (night.progress(), versus(seats), game_title(kind));
    if night.is_decider() {
        t!("night-next-decider", players = players, game = game)
    } else {
        t!("night-next", players = players, number = number, total = total, game = game)
    }
}

pub fn night_result(night: &Night) -> String {
    match &night.winners()[..] {
        [] => t!("night-unplayed"),
        [winner] => t!("night-won", name = called(winner)),
        winners => t!("night-shared", names = listed(winners.iter().copied().map(called))),
    }
}

pub fn points(count: u32) -> String {
    t!("points", count = count)
}

/// How a run's words are scored.
pub fn scoring() -> String {
    let [easy, medium, hard] = Level::ALL.map(Points::for_difficulty);
    t!("run-scoring", easy = easy, medium = medium, hard = hard, bonus = PER_BONUS)
}

/// What a word scored, and for what.
pub fn points_won(won: Points) -> String {
    let parts = [
        (won.difficulty, t!("points-for-word", points = won.difficulty)),
        (won.tries_left, t!("points-for-tries", points = won.tries_left)),
        (won.streak, t!("points-for-streak", points = won.streak)),
        (won.early_guess, t!("points-for-early-guess", points = won.early_guess)),
    ];
    let earned = parts.into_iter().filter(|(points, _)| *points > 0).map(|(_, part)| part);
    t!("points-won", count = won.total(), parts = Vec::from_iter(earned).join(", "))
}

pub fn run_result(run: &Run) -> String {
    let words = run.played().len();
    match run.goal() {
        Goal::HighScore => t!("run-scored", count = run.score(), words = words),
        Goal::WholeList if words == 0 => t!("run-unplayed"),
        Goal::WholeList => t!("run-solved", solved = run.solved(), words = words),
    }
}

/// Why a duel with a level score is over.
pub fn won_on_tries(game: &DuelMatch, winner: Seat) -> String {
    let [more, fewer] = [winner, winner.other()].map(|seat| game.duel().spare(seat));
    t!("duel-won-on-tries", name = called(&game.seats[winner]), more = more, fewer = fewer)
}
