//! The question behind Ctrl-G, in every game.

use crate::game::Seat;
use crate::matches::Seats;
use crate::tui::command::{Command, Dialog};
use crate::tui::keys::Action;
use crate::tui::layout::SMALLEST;
use crate::tui::text::addressed;
use crate::tui::widgets::Icon;
use crate::wording::{self, t};

/// What the smallest window has room for, after the mark and the number.
pub const WIDEST_ANSWER: u16 = SMALLEST.width - 5;

/// What there is to give up.
pub struct Stakes<'a> {
    pub has_word: bool,
    /// Those of the match, if it is for two.
    pub seats: Option<&'a Seats>,
    /// The answer that ends the night or the run, if there is one.
    pub end_series: Option<String>,
}

impl Stakes<'_> {
    pub fn offer(self) -> Command {
        let text =
            if self.end_series.is_some() { t!("give-up-or-end") } else { t!("give-up-warning") };
        let mut dialog =
            Dialog::cautious(t!("give-up-title"), Icon::EyesShut, text, t!("keep-playing"));
        if self.has_word {
            dialog = dialog.or(t!("give-up-word"), Command::Act(Action::GiveUpWord));
        }
        for (seats, seat) in
            self.seats.into_iter().flat_map(|seats| Seat::BOTH.map(|seat| (seats, seat)))
        {
            if !seats.is_computer(seat) {
                let answer = addressed(&wording::called(&seats[seat]), WIDEST_ANSWER, |name| {
                    t!("give-up-match", name = name)
                });
                dialog = dialog.or(answer, Command::Act(Action::Concede(seat)));
            }
        }
        if let Some(answer) = self.end_series {
            dialog = dialog.or(answer, Command::EndSeries);
        }
        Command::Ask(dialog)
    }
}
