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
    pub series: Option<Ends>,
}

/// What the last answer brings to an end.
#[derive(Clone, Copy)]
pub enum Ends {
    Night,
    Party,
    Run,
}

impl Stakes<'_> {
    pub fn offer(self) -> Command {
        let text = match self.series {
            None => t!("give-up-warning"),
            Some(Ends::Party) => t!("party-give-up"),
            Some(_) => t!("give-up-or-end"),
        };
        let mut dialog =
            Dialog::cautious(t!("give-up-title"), Icon::EyesShut, text, t!("keep-playing"));
        if self.has_word {
            dialog = dialog.or(t!("give-up-word"), Command::Act(Action::GiveUpWord));
        }
        if let Some(seats) = self.seats {
            for seat in Seat::BOTH.into_iter().filter(|&seat| !seats.is_computer(seat)) {
                let concedes = |name: &str| t!("give-up-match", name = name);
                let answer = addressed(&wording::called(&seats[seat]), WIDEST_ANSWER, concedes);
                dialog = dialog.or(answer, Command::Act(Action::Concede(seat)));
            }
        }
        Command::Ask(match self.series {
            None => dialog,
            Some(Ends::Night) => dialog.or(t!("end-night"), Command::EndSeries),
            Some(Ends::Party) => dialog.or(t!("end-night"), Command::Act(Action::EndParty)),
            Some(Ends::Run) => dialog.or(t!("end-run"), Command::EndSeries),
        })
    }
}
