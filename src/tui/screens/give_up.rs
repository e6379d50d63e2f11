//! The question behind Ctrl-G, in every game.

use crate::game::Seat;
use crate::matches::Seats;
use crate::tui::command::{Command, Dialog};
use crate::tui::keys::Action;
use crate::tui::text::shorten;

/// Leaves room for the rest of the answer in the smallest window.
const LONGEST_NAME: u16 = 16;
pub const END_NIGHT: &str = "End the night as it stands";
pub const END_RUN: &str = "Stop here, and see the result";

/// Offers the word, the match between `seats`, and the series, as far as there are any.
pub fn offer(has_word: bool, seats: Option<&Seats>, end_series: Option<&str>) -> Command {
    let ending = if end_series.is_some() { " Ending early does not." } else { "" };
    let mut dialog = Dialog::cautious(
        "Give up",
        "eyes-shut",
        format!("Giving up counts as a loss.{ending}"),
        "Keep playing",
    );
    if has_word {
        dialog = dialog.or("Give up this word", Command::Act(Action::GiveUpWord));
    }
    for (seats, seat) in seats.into_iter().flat_map(|seats| Seat::BOTH.map(|seat| (seats, seat))) {
        if !seats.is_computer(seat) {
            let answer =
                format!("{} gives up the match", shorten(seats[seat].as_str(), LONGEST_NAME));
            dialog = dialog.or(answer, Command::Act(Action::Concede(seat)));
        }
    }
    if let Some(answer) = end_series {
        dialog = dialog.or(answer, Command::EndSeries);
    }
    Command::Ask(dialog)
}
