//! The rules as help words them.

use crate::game::{Gestures, Rules};
use crate::session::form::Activity;
use crate::wording::{self, t};

/// Before a game, when its options are not yet known.
pub fn of(activity: Activity) -> Vec<String> {
    match activity {
        Activity::Rpslk => who_beats_what(Gestures::Five),
        Activity::Night => vec![t!("night-rules")],
        _ => hangman(activity, None),
    }
}

/// `rules` are those in force, if they are not the usual ones.
pub fn hangman(activity: Activity, rules: Option<Rules>) -> Vec<String> {
    let goal: &[&str] = match activity {
        Activity::Duel => &[
            &format!(
                "One player sets a secret word or phrase and the other guesses it, losing it at \
                 {} incorrect guesses. Then they swap.",
                Rules::DUEL_TRIES
            ),
            "A guessed word scores a point. Whoever leads after a round wins; a tie means another round.",
        ],
        Activity::Daily => &["Everyone gets the same word today, and one go at it."],
        Activity::Run => &[&t!("run-rules"), &wording::scoring()],
        _ => &["Guess the word before your tries run out."],
    };
    let repeats = match activity {
        Activity::Run => "",
        _ if rules.is_some_and(Rules::free_repeats) => " Repeated letters are free.",
        Activity::Duel => " A wrong letter costs again if you repeat it.",
        _ => " Any repeated letter costs one too.",
    };
    let clue = if rules.is_some_and(Rules::is_gentle) {
        "The clue is free."
    } else {
        "Asking for the clue costs one."
    };
    let costs =
        format!("A wrong letter or a wrong guess at the whole word costs a try.{repeats} {clue}");
    let accents = "A letter also finds its accented forms, unless those have keys of their own.";
    goal.iter().copied().chain([&*costs, accents]).map(str::to_owned).collect()
}

pub fn who_beats_what(gestures: Gestures) -> Vec<String> {
    vec![
        wording::who_beats_what(gestures),
        "Equal picks tie. In a best-of match, ties do not count.".to_owned(),
    ]
}
