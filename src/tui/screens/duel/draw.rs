//! How each step of a duel looks.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{DuelScreen, Stage};
use crate::game::{Coin, DuelPhase, Hangman, Seat, Status};
use crate::matches::{Kind, Outcome};
use crate::tui::animation::Effect;
use crate::tui::canvas::{Canvas, half, is_roomy, spaced};
use crate::tui::theme::Theme;
use crate::tui::widgets::board::{Board, Foot};
use crate::tui::widgets::scoreboard::{self, Versus};
use crate::tui::widgets::text::{fit, named};
use crate::tui::widgets::{art, guess_pad, interlude};
use crate::wording;
use crate::words::Alphabet;

impl DuelScreen {
    pub(super) fn draw_stage(&self, canvas: &mut Canvas) {
        let (theme, duel) = (canvas.theme, self.game.duel());
        let is_opening =
            matches!(self.stage, Stage::CoinToss | Stage::Secret(_)) && duel.words().len() % 2 == 0;
        let mut title =
            format!("{} · Round {}", Kind::Duel.title(), duel.round() + usize::from(is_opening));
        if !canvas.has_room_for_side() {
            title += &format!(" · {} – {}", duel.score(Seat::One), duel.score(Seat::Two));
        }
        let (main, side) = canvas.panels(&title, "Scoreboard");
        if let Some(side) = side {
            self.draw_scoreboard(canvas, side);
        }
        let say =
            |seat, rest| interlude::addressed(&self.game.seats, seat, rest, main.width, &theme);
        match (&self.stage, duel.phase(), duel.latest()) {
            (Stage::CoinToss, ..) => self.draw_coin(canvas, main),
            (Stage::Secret(field), DuelPhase::Setting(setter), _) => {
                let advice = match self.game.seats.computer() {
                    Some(_) => "The computer will not peek.".to_owned(),
                    None => named(&self.game.seats[setter.other()], ", look away!", main.width - 2),
                };
                field.draw(canvas, main, say(setter, ", enter your secret word"), &advice);
            }
            (Stage::HandOver, DuelPhase::Guessing(guesser), _) => {
                interlude::hand_over(canvas, main, "The secret is set.", &self.game.seats, guesser);
            }
            (Stage::RoundOver, ..) => self.draw_round(canvas, main),
            (Stage::MatchOver, DuelPhase::Won(winner), _) => {
                let score = format!("{} – {}", duel.score(winner), duel.score(winner.other()));
                interlude::victory(canvas, main, say(winner, " wins the match!"), score);
            }
            (_, _, Some((guesser, word))) => self.draw_word(canvas, main, guesser, word),
            _ => {}
        }
    }

    fn draw_coin(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, coin) = (canvas.theme, self.game.duel().coin());
        let (frame, call, first) = match canvas.frame_of(Effect::CoinToss) {
            Some(frame) => {
                ([0, 2, 3, 2, 1, 2, 3, 2][frame as usize % 8], "Tossing the coin…", Line::default())
            }
            None => (
                coin as usize,
                if coin == Coin::Heads { "Heads!" } else { "Tails!" },
                interlude::addressed(
                    &self.game.seats,
                    coin.first_setter(),
                    " goes first",
                    area.width,
                    &theme,
                ),
            ),
        };
        // Each frame is centred by its own ink, so the coin spins on the spot.
        let rows = art::COIN
            .rows(frame)
            .into_iter()
            .map(|row| Line::styled(row.trim().to_owned(), theme.title));
        canvas.spread(
            area,
            vec![rows.collect(), vec![Line::styled(call, theme.strong)], vec![first]],
        );
    }

    fn draw_word(&self, canvas: &mut Canvas, area: Rect, guesser: Seat, word: &Hangman) {
        let (theme, name) = (canvas.theme, &self.game.seats[guesser]);
        let alphabet = Alphabet::of_secret(word.secret());
        let say = |rest: &str, style| Line::styled(named(name, rest, area.width), style);
        let own = theme.players[guesser.index()];
        let headline = match (&self.stage, word.status()) {
            (Stage::Guessing(_), _) => say(", enter a letter", own),
            (Stage::ComputerGuessing { plan: Some(plan), .. }, _) => {
                say(&format!(" thinks: {}", wording::fitting(plan.fitting)), own)
            }
            (_, Status::Playing) => say(" thinks…", own),
            (_, Status::Won) => say(" wins!", theme.good),
            (_, Status::Lost) => say(" loses!", theme.bad),
        };
        let message = match &self.stage {
            Stage::Guessing(pad) => pad.message(word, &theme),
            _ if self.game.was_beyond_computer() => {
                Span::styled(wording::BEYOND_COMPUTER, theme.base)
            }
            _ if word.is_over() => {
                Span::styled(format!("The word was {}.", word.secret().text()), theme.base)
            }
            _ => guess_pad::last_guess(word, &theme),
        };
        let foot = match &self.stage {
            Stage::Guessing(pad) => pad.foot(&alphabet, area.width, &theme),
            _ => Foot::Keyboard { alphabet: &alphabet, clickable: false },
        };
        let counter = format!("Incorrect guesses  {} of {}", word.misses(), word.rules().tries());
        Board { word, blank: "_", headline: vec![headline], counter, message, foot }
            .draw(canvas, area);
    }

    fn draw_round(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, duel) = (canvas.theme, self.game.duel());
        let score_of = |seat: Seat| match is_roomy(area) {
            true => art::large_number(duel.score(seat), theme.players[seat.index()]),
            false => vec![Line::styled(duel.score(seat).to_string(), theme.strong)],
        };
        let places = spaced(area, &[1, 1, score_of(Seat::One).len() as u16, 1, 1], 1);
        let title = format!("Score after round {}", duel.round());
        canvas.centred(places[0], 0, Span::styled(title, theme.strong));
        for (seat, word) in duel.words().rev().take(2) {
            let [name, score, guessed] = [1, 2, 3].map(|place| half(places[place], seat));
            let addressed =
                interlude::addressed(&self.game.seats, seat, "", name.width - 1, &theme);
            canvas.centred(name, 0, addressed);
            canvas.stack(score, 0, score_of(seat));
            canvas.centred(guessed, 0, marked(word, guessed.width - 1, &theme).to_vec());
        }
        let verdict = match duel.phase() {
            DuelPhase::Won(winner) => named(&self.game.seats[winner], " is ahead!", area.width),
            _ => "A tie, so another round!".to_owned(),
        };
        canvas.centred(places[4], 0, Span::styled(verdict, theme.strong));
    }

    fn draw_scoreboard(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, duel) = (canvas.theme, self.game.duel());
        let mut history = Vec::new();
        for (index, (guesser, word)) in
            duel.words().enumerate().filter(|(_, (_, word))| word.is_over())
        {
            if index % 2 == 0 {
                history.push(Line::styled(format!("Round {}", index / 2 + 1), theme.title));
            }
            let mut line =
                Line::raw(fit(self.game.seats[guesser].as_str(), area.width * 2 / 5) + " ");
            line.spans.extend(marked(word, area.width - line.width() as u16, &theme));
            history.push(line);
        }
        let to_move = match (&self.stage, duel.phase()) {
            (Stage::CoinToss | Stage::WordOver | Stage::RoundOver, _) | (_, DuelPhase::Won(_)) => {
                None
            }
            (_, DuelPhase::Setting(seat) | DuelPhase::Guessing(seat)) => Some(seat),
        };
        let scores = Seat::BOTH.map(|seat| duel.score(seat).to_string());
        Versus {
            seats: &self.game.seats,
            scores,
            to_move,
            history,
            all_time: Some(&self.all_time),
        }
        .draw(canvas, area);
    }
}

/// A finished word, ticked or crossed.
fn marked(word: &Hangman, columns: u16, theme: &Theme) -> [Span<'static>; 2] {
    let outcome = if word.status() == Status::Won { Outcome::Won } else { Outcome::Lost };
    [scoreboard::mark(outcome, theme), fit(word.secret().text(), columns.saturating_sub(2)).into()]
}
