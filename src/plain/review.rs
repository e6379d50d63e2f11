//! The review of a finished word, a line a guess.

use std::io;

use super::Plain;
use crate::game::{Hangman, Slot};
use crate::wording::t;
use crate::{matches, wording};

impl Plain<'_> {
    pub(super) fn review(&mut self, word: &Hangman) -> io::Result<()> {
        let review = matches::review(word);
        self.io.say("Review:")?;
        if review.foreign {
            return self.io.say(t!("review-not-graded"));
        }
        for point in review.turning_points.iter().filter(|_| self.manner.verbose) {
            let heading = wording::review_heading(point.step, &review.steps[point.step], word);
            self.io.say(format_args!("{heading} {}", wording::coaching(&review, point)))?;
        }
        for (number, step) in (1..).zip(&review.steps) {
            let board = step.board.slots().iter().map(|slot| match slot {
                Slot::Hidden => '_',
                Slot::Found(letter) => letter.upper(),
                Slot::Given(c) => *c,
            });
            // A row of underscores cannot be spoken.
            let board =
                if self.manner.verbose { String::new() } else { String::from_iter(board) + ", " };
            let (fitting, judgement) =
                (wording::fitting(step.fitting), wording::judgement(&step.turn, word));
            let mut line = format!("{number}. {board}{fitting}. {judgement}");
            if let Some(odds) = &step.odds {
                let [chance, best_chance] = [odds.chance, odds.best_chance].map(wording::percent);
                let (best, grade) = (odds.best.upper(), wording::grade(odds, step.turn.verdict));
                line += &format!(
                    " Its chance was {chance}; the best was {best} with {best_chance}. {grade}."
                );
            }
            self.io.say(line)?;
        }
        self.io.say(format_args!("{}.", wording::accuracy(&review)))?;
        self.io.say_each(wording::outside_dictionary(&review))
    }
}
