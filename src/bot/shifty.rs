//! The setter that dodges: it keeps as many words open as it can.

use std::collections::HashMap;

use crate::game::{Guess, Hangman, Secret, Status};

/// Of the `candidates` that `word` may still be switched to, those to keep after `guess`:
/// a group that all show the same thing. It would rather not lose, then rather cost a try, then
/// rather stay large.
pub fn dodge<'a>(
    word: &Hangman,
    guess: &Guess,
    candidates: impl Iterator<Item = (&'a Secret, Option<&'a str>)>,
) -> Vec<usize> {
    let mut groups = HashMap::<_, Vec<usize>>::new();
    for (index, (secret, clue)) in candidates.enumerate() {
        let mut trial = word.clone();
        let played =
            trial.switch_secret(secret.clone(), clue).and_then(|()| trial.guess(guess.clone()));
        if let Ok(verdict) = played {
            let merit = (trial.status() != Status::Won, verdict.costs_a_try());
            let shown = (trial.spelling_upper(), trial.shown_clue().map(str::to_owned));
            groups.entry((merit, shown)).or_default().push(index);
        }
    }
    // The first index breaks ties, so the map's order does not matter.
    let best = groups.into_iter().max_by_key(|((merit, _), group)| (*merit, group.len(), group[0]));
    best.map(|(_, group)| group).unwrap_or_default()
}
