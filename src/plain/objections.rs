//! Why a game cannot start, in the words that the text menu and the command line were released with.

use crate::game::{Roster, Rules};
use crate::matches::LineupError;
use crate::session::form::Reason;
use crate::session::{ListError, Notice, StartError};
use crate::{terminal, wording};

pub fn reason(reason: Reason) -> String {
    let (least, most) = Roster::SIZES.into_inner();
    match reason {
        Reason::Name(error) => error.to_string(),
        Reason::Secret(error) => error.to_string(),
        Reason::Code(error) => error.to_string(),
        Reason::Lineup(LineupError::Count) => {
            format!("a game night has {least} to {most} players, counting the computer")
        }
        Reason::Lineup(LineupError::SameName(name)) => {
            format!("two players are called {name}, and each needs a name of their own")
        }
        Reason::NoPath => "enter the path of a word list".to_owned(),
        Reason::Date => "a date is a real day, written YYYY-MM-DD".to_owned(),
        Reason::Tries => format!("tries are a number from 1 to {}", Rules::MAX_TRIES),
        Reason::Throws => "throws are a whole number, 1 or more".to_owned(),
    }
}

pub fn start_error(error: impl Into<StartError>) -> String {
    match error.into() {
        StartError::Lineup(error) => reason(Reason::Lineup(error)),
        StartError::List(ListError::Unreadable(error)) => {
            // Each front end of plain mode has its own way to end an error.
            wording::list_refusal_with_advice(&error).trim_end_matches('.').to_owned()
        }
        StartError::List(ListError::NoSuchPack(name)) => {
            format!("there is no pack called {name}; `arcade words --packs` lists them")
        }
        StartError::List(ListError::NoPacksIn(code)) => format!(
            "there are no packs in the language {code}; `arcade words --packs` lists them all"
        ),
        StartError::List(ListError::NothingMissed) => {
            "this player has no words to practise".to_owned()
        }
        StartError::List(ListError::Empty) => "that list has no words".to_owned(),
    }
}

/// Notices go to standard error, which leaves a game's own text as it always is.
pub fn tell(notice: Notice) {
    match notice {
        Notice::Unsure(reading) => {
            wording::list_notices(&reading).iter().for_each(terminal::complain)
        }
        notice => terminal::complain(wording::notice(&notice)),
    }
}
