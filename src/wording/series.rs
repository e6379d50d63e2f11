//! Game nights and runs.

use super::catalogue::t;
use super::names::{game_title, listed};
use super::players::called;
use crate::game::{Contest, Duel, Goal, Level, Name, Night, Points, Solo};
use crate::play::Kind;
use crate::session::Game;

pub fn versus([first, second]: [&Name; 2]) -> String {
    t!("versus", first = called(first), second = called(second))
}

/// Who plays the night's match for two that is due or under way, and at what.
pub fn next_match(game: &Game, night: &Night) -> Option<String> {
    let pairing = night.next()?;
    let players = versus(pairing.players.map(|player| &game.names[player]));
    let title = game_title(if pairing.contest == Contest::Duel { Kind::Duel } else { Kind::Rpslk });
    let (number, total) = (night.played() + 1, night.length());
    Some(match pairing.contest {
        Contest::Decider => t!("night-next-decider", players = players, game = title),
        _ => t!("night-next", players = players, number = number, total = total, game = title),
    })
}

pub fn night_result(game: &Game, night: &Night) -> String {
    match &Vec::from_iter(night.winners().into_iter().map(|player| called(&game.names[player])))[..]
    {
        [] => t!("night-unplayed"),
        [winner] => t!("night-won", name = winner),
        winners => t!("night-shared", names = listed(winners)),
    }
}

pub fn points(count: u32) -> String {
    t!("points", count = count)
}

/// How a run's words are scored.
pub fn scoring() -> String {
    let [easy, medium, hard] = Level::ALL.map(Points::for_difficulty);
    t!("run-scoring", easy = easy, medium = medium, hard = hard, bonus = Points::PER_BONUS)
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

pub fn run_result(run: &Solo) -> String {
    let words = run.finished().len();
    match run.goal() {
        Goal::HighScore => t!("run-scored", count = run.score(), words = words),
        _ if words == 0 => t!("run-unplayed"),
        _ => t!("run-solved", solved = run.solved(), words = words),
    }
}

/// Why a duel with a level score is over, if it is.
pub fn won_on_tries(game: &Game, duel: &Duel) -> Option<String> {
    let winner = duel.winner_on_tries()?;
    let [more, fewer] = [winner, winner.other()].map(|seat| duel.spare(seat));
    Some(t!("duel-won-on-tries", name = called(game.seated(winner)), more = more, fewer = fewer))
}
