//! How the steps of a word look.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Paragraph;

use super::WordStep;
use crate::game::{Hangman, WordPhase};
use crate::matches::WordMatch;
use crate::tui::layout::rows;
use crate::tui::screens::{guess_pad, posters};
use crate::tui::text::wrap;
use crate::tui::ui::Ui;
use crate::tui::widgets::{
    HangmanBoard, Icon, News, NumberedPicker, Poster, StatusPane, TextField,
};
use crate::wording::{self, t};
use crate::words::{Entry, ScreenKeys};

impl WordStep {
    /// Draws any step that comes before the guessing. `colour` gives each player's own.
    pub fn draw_setting(
        &self,
        frame: &mut Frame,
        area: Rect,
        game: &dyn WordMatch,
        colour: impl Fn(usize) -> Style,
        ui: &Ui,
    ) {
        let (WordPhase::Setting(player) | WordPhase::Guessing(player)) = game.phase() else {
            return;
        };
        let (theme, name, style) =
            (&ui.theme, &*wording::called(&game.player(player).name), colour(player));
        let others =
            game.view().choices().who.people().filter(|other| wording::called(other) != name);
        let look_away = || match Vec::from_iter(others)[..] {
            [] => t!("duel-no-peeking"),
            [other] => t!("look-away", name = wording::called(other)),
            _ => t!("look-away-all"),
        };
        let to_setter = || Poster::new(ui).icon(Icon::EyesShut).banner(name, style);
        match (self, game.setter()) {
            (Self::Secret(pad), _) => {
                let poster = to_setter().say(t!("duel-enter-secret", name = name), style);
                pad.draw(frame, area, poster, look_away(), ui);
            }
            (Self::LookAway, _) => {
                let poster = to_setter().say(look_away(), theme.title);
                frame.render_widget(poster.say(t!("suggest-ready", name = name), style), area);
            }
            (Self::Choosing { words, selected }, _) => {
                let poster = to_setter().say(t!("suggest-choose", name = name), style);
                draw_suggestions(frame, area, poster, (words, *selected), ui);
            }
            (Self::HandOver, _) => {
                let done = match game.word().and_then(Hangman::clue) {
                    Some(_) => t!("duel-secret-and-clue-set"),
                    None => t!("duel-secret-set"),
                };
                let poster = posters::hand_over(&done, game.player(player), style, ui);
                frame.render_widget(poster, area);
            }
            (Self::Clue { input, objection }, Some(setter)) => {
                let (setter, style) = (wording::called(&game.player(setter).name), colour(setter));
                let poster = Poster::new(ui).icon(Icon::Book).banner(t!("column-clue"), style);
                let poster = poster.say(t!("duel-enter-clue", name = setter), style);
                let remark = match objection {
                    Some(objection) => Span::styled(objection, theme.bad),
                    None => Span::styled(t!("duel-clue-advice", name = name), theme.base),
                };
                posters::prompt(frame, area, poster, TextField { input, ui }, remark);
            }
            _ => {}
        }
    }

    /// Whether it is drawn as the word on its board.
    pub fn shows_word(&self) -> bool {
        matches!(self, Self::Guessing(_) | Self::ComputerGuessing { .. } | Self::WordOver)
    }

    /// What is said to, or of, whoever has the guess.
    pub fn prompt(&self, name: &str) -> String {
        match self {
            Self::Guessing(_) => t!("enter-letter", name = name),
            _ => t!("duel-thinks", name = name),
        }
    }

    pub fn news(&self, game: &dyn WordMatch, word: &Hangman) -> News {
        let answer = || word.secret().written();
        match self {
            Self::Guessing(pad) => pad.news(word),
            _ if game.notes().awaits_ruling => {
                News::Notice(t!("word-was-unknown", word = answer()))
            }
            _ if word.is_over() => News::Notice(t!("word-was", word = answer())),
            _ => guess_pad::last_guess(word),
        }
    }

    /// The category and the computer's thoughts go under the status's own counters.
    pub fn draw_word(
        &self,
        frame: &mut Frame,
        area: Rect,
        game: &dyn WordMatch,
        mut status: StatusPane,
    ) {
        let category = game.category().map(wording::category);
        status.counters.extend(category.map(|category| t!("board-category", category = category)));
        if let Self::ComputerGuessing { decision, .. } = self {
            let fitting = decision.as_ref().map(|&(_, words)| wording::fitting(words));
            status.counters.push(fitting.unwrap_or_default());
        }

        let whole_word =
            if let Self::Guessing(pad) = self { pad.whole_word.as_ref() } else { None };
        let alphabet = &ScreenKeys::of_secret(status.word.secret());
        let has_balloons = status.word.rules().is_gentle();
        frame.render_widget(HangmanBoard { status, has_balloons, alphabet, whole_word }, area);
    }
}

/// The words are in ordinary letters, which cannot be read from across the room.
fn draw_suggestions(
    frame: &mut Frame,
    area: Rect,
    poster: Poster,
    (words, selected): (&[Entry], usize),
    ui: &Ui,
) {
    const CLUE_ROWS: u16 = 3;
    let answers = words.iter().map(|entry| entry.word.written()).collect();
    let picker = NumberedPicker { answers, selected, ui };
    let height = picker.height();
    let below = poster.render_above(height + CLUE_ROWS, area, frame.buffer_mut());
    frame.render_widget(picker, rows(below, 0, height));
    if let Some(clue) = words.get(selected).and_then(|entry| entry.clue.as_deref()) {
        let clue = wrap(&t!("board-clue", clue = clue), below.width, ui.theme.accent);
        frame.render_widget(Paragraph::new(clue).centered(), rows(below, height, CLUE_ROWS));
    }
}
