//! How the steps of a word look.

use super::{Step, WordView, guessers};
use crate::game::{Hangman, Status, Verdict};
use crate::play::Need;
use crate::tui::screens::game::{colours, versus};
use crate::tui::screens::prelude::*;

const CLUE_ROWS: u16 = 3;

impl WordView {
    /// `retell` puts what stands beside the word in the screen's own terms.
    pub fn draw<'a>(
        &self,
        frame: &mut Frame,
        area: Rect,
        game: &'a Game,
        ui: &'a Ui,
        retell: impl FnOnce(&mut StatusPane<'a>),
    ) {
        let play = &game.play;
        let player = match play.need() {
            Need::Secret(player) => return self.draw_setting(frame, area, game, player, ui),
            Need::Guess(player) | Need::ComputerGuess(player) => player,
            _ => play.guesser().unwrap_or(0),
        };
        let Some(word) = play.word() else { return };
        let name = wording::called(&game.names[player]);
        let (headline, pad) = match &self.step {
            Step::HandOver => {
                let mut done = match word.clue() {
                    Some(_) => t!("duel-secret-and-clue-set"),
                    None => t!("duel-secret-set"),
                };
                if self.is_unknown {
                    done = [done, t!("word-unknown")].join("\n");
                }
                return frame.render_widget(versus::hand_over(&done, game, player, ui), area);
            }
            Step::Guessing(pad) => (t!("enter-letter", name = name), Some(pad)),
            _ => (t!("duel-thinks", name = name), None),
        };
        let mut status = StatusPane {
            word,
            headline: Span::styled(headline, colours::of(game, player, ui)),
            name_on_band: None,
            counters: vec![t!("solo-tries", count = word.tries_left())],
            news: self.news(word, play.solo().is_some()),
            clue: if word.is_over() { word.clue() } else { word.shown_clue() },
            ui,
        };
        retell(&mut status);
        if let (Some(pack), None) = (self.category, play.solo()) {
            status.counters.push(t!("board-category", category = wording::pack_title(pack)));
        }
        if let Step::Computer { decision, .. } = &self.step {
            let fitting = decision.as_ref().map(|&(_, words)| wording::fitting(words));
            status.counters.push(fitting.unwrap_or_default());
        }
        // A small window has no room for it, but there it was said at the hand-over.
        if self.is_unknown && !word.is_over() && ui.scale > Scale::Small {
            status.counters.push(t!("word-unknown"));
        }
        if let Some(objection) = pad.and_then(|pad| pad.objection.clone()) {
            status.news = News::Notice(objection);
        }
        let (alphabet, has_balloons) = (&play.keys(), play.has_balloons());
        let whole_word = pad.and_then(|pad| pad.whole_word.as_ref());
        frame.render_widget(HangmanBoard { status, has_balloons, alphabet, whole_word }, area);
    }

    fn news(&self, word: &Hangman, is_solo: bool) -> News {
        match (&self.step, word.turns().last()) {
            // A solo word is named in its headline.
            (Step::Over, _) if !is_solo => {
                News::Notice(t!("word-was", word = word.secret().written()))
            }
            (Step::Guessing(pad), _) if pad.whole_word.is_some() => News::Quiet(String::new()),
            (Step::Guessing(_), None) => News::Quiet(t!("board-type-a-letter")),
            _ => last_guess(word),
        }
    }

    fn draw_setting(&self, frame: &mut Frame, area: Rect, game: &Game, setter: usize, ui: &Ui) {
        let (name, style) = (&wording::called(&game.names[setter]), colours::of(game, setter, ui));
        let (look_away, clue_hint) = match guessers(&game.play, setter)[..] {
            [] => (t!("duel-no-peeking"), String::new()),
            [one] => (t!("look-away", name = wording::called(&game.names[one])), t!("clue-hint")),
            _ => (t!("look-away-all"), t!("clue-hint")),
        };
        let poster = Poster::new(ui).icon(Icon::EyesShut).banner(name, style);
        match &self.step {
            Step::Secret(pad) if pad.is_on_clue => {
                let poster = poster.icon(Icon::Book).banner(t!("column-clue"), style);
                let poster = poster.say(t!("duel-enter-clue", name = name), style);
                pad.draw(frame, area, poster, [look_away, t!("clue-advice")].join("\n"), ui);
            }
            Step::Secret(pad) => {
                let poster = poster.say(t!("duel-enter-secret", name = name), style);
                pad.draw(frame, area, poster, [look_away, clue_hint].join("\n"), ui);
            }
            // The words are in ordinary letters, which cannot be read from across the room.
            &Step::Choosing { ref words, selected } => {
                let answers = words.iter().map(|entry| entry.word.written()).collect();
                let picker = NumberedPicker { answers, selected, ui };
                let poster = poster.say(t!("suggest-choose", name = name), style);
                let height = picker.height();
                let below = poster.render_above(height + CLUE_ROWS, area, frame.buffer_mut());
                frame.render_widget(picker, rows(below, 0, height));
                let clue = words.get(selected).and_then(|entry| entry.clue.as_deref());
                let clue = clue.map(|clue| t!("board-clue", clue = clue)).unwrap_or_default();
                let clue = Paragraph::new(wrap(&clue, below.width, ui.theme.accent)).centered();
                frame.render_widget(clue, rows(below, height, CLUE_ROWS));
            }
            _ => {
                let poster = poster.say(look_away, ui.theme.title);
                frame.render_widget(poster.say(t!("suggest-ready", name = name), style), area);
            }
        }
    }
}

/// What the latest guess did.
fn last_guess(word: &Hangman) -> News {
    let Some(turn) = word.turns().last() else { return News::Quiet(String::new()) };
    let outcome = wording::outcome_of(turn, word);
    match turn.verdict {
        Verdict::Hit | Verdict::RightWord => News::Good(outcome),
        Verdict::Miss | Verdict::WrongWord | Verdict::Repeat { charged: true } => {
            News::Bad(outcome)
        }
        _ => News::Notice(outcome),
    }
}

/// A finished word, ticked or crossed.
pub fn outcome(word: &Hangman) -> String {
    marked(word.status() == Status::Won, word.secret().written())
}
