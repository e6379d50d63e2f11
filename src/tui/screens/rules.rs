//! The rules as help words them.

use crate::game::{Gestures, Rules, score::SCORING};
use crate::session::form::Activity;
use crate::wording;

const EXTRAS: &str = "Guessing the whole word wrongly costs a try, and so does the clue. \
                      E finds any kind of E, unless the language counts it as a letter of its own.";
const SOLO: &str = "Guess the word before your tries run out. A letter that is not in it costs a \
                    try, and so does any repeated letter, unless repeats are free.";

pub fn of(activity: Activity) -> Vec<String> {
    let paragraphs: &[&str] = match activity {
        Activity::Duel => &[
            &format!(
                "One player sets a secret word or phrase and the other guesses it, losing it at \
                 {} incorrect guesses. Then they swap.",
                Rules::DUEL_TRIES
            ),
            "A guessed word scores a point. Whoever leads after a round wins; a tie means another \
             round. Repeating a wrong letter costs again, unless repeats are free.",
            EXTRAS,
        ],
        Activity::Solo | Activity::Challenge => &[SOLO, EXTRAS],
        Activity::Daily => &["Everyone gets the same word today, and one go at it.", SOLO, EXTRAS],
        Activity::Run => &[wording::RUN_RULES, SCORING, SOLO],
        Activity::Night => &[wording::NIGHT_RULES],
        Activity::Rpslk => return who_beats_what(Gestures::Five),
    };
    paragraphs.iter().map(|&paragraph| paragraph.to_owned()).collect()
}

pub fn who_beats_what(gestures: Gestures) -> Vec<String> {
    vec![
        wording::who_beats_what(gestures),
        "Equal picks tie. In a best-of match, ties do not count.".to_owned(),
    ]
}
