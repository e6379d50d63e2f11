//! How each step of a duel looks.

use ratatui::Frame;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::DuelScreen;
use crate::game::{Coin, DuelPhase, Hangman, Seat, Status};

use crate::tui::animation::Effect;
use crate::tui::layout::{Scale, rows};
use crate::tui::screens::{sections, steps::Step};
use crate::tui::text::shorten;
use crate::tui::ui::Ui;
use crate::tui::widgets::{
    Confetti, Icon, News, Poster, Scoreboard, Section, StatusPane, mark, panel_with_side,
};
use crate::wording::{self, t};

impl DuelScreen {
    pub(super) fn draw_step(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, duel, seats) = (&ui.theme, self.game.duel(), &self.game.seats);
        let is_waiting = matches!(self.step, Step::Waiting);
        let is_opening = self.step.is_setting() && !is_waiting && duel.words().len() % 2 == 0;
        let mut title = t!("duel-title", round = (duel.round() + usize::from(is_opening)).max(1));
        if ui.scale == Scale::Small {
            title += &format!(" · {} – {}", duel.score(Seat::One), duel.score(Seat::Two));
        }
        let (main, side) = panel_with_side(frame, area, [title, t!("scoreboard")], ui);
        if let Some(side) = side {
            frame.render_widget(self.scoreboard(side.height, ui), side);
        }
        match (&self.step, duel.phase(), duel.latest()) {
            (Step::Waiting, _, None) => frame.render_widget(self.coin(ui), main),
            (Step::Waiting, ..) => self.draw_round(frame, main, ui),
            (Step::MatchOver, DuelPhase::Won(winner), _) => {
                let how = match duel.conceded() {
                    Some(loser) => t!("match-conceded", name = wording::called(&seats[loser])),
                    None if duel.winner_on_tries().is_some() => {
                        wording::won_on_tries(&self.game, winner)
                    }
                    None => format!("{} – {}", duel.score(winner), duel.score(winner.other())),
                };
                frame.render_widget(
                    sections::victory(seats, winner, ui).say(how, theme.strong),
                    main,
                );
                frame.render_widget(Confetti(ui), main);
            }
            (step, _, Some((guesser, word))) if step.shows_word() => {
                self.draw_word(frame, main, guesser, word, ui)
            }
            (step, ..) => {
                step.draw_setting(frame, main, &self.game, |it| theme.seat(Seat::BOTH[it]), ui)
            }
        }
    }

    fn coin<'a>(&self, ui: &'a Ui) -> Poster<'a> {
        use Icon::{Edge, Heads, Tails, Turning};
        const SPIN: [Icon; 8] = [Heads, Turning, Edge, Turning, Tails, Turning, Edge, Turning];
        let (theme, coin) = (&ui.theme, self.game.duel().coin());
        let first = coin.first_setter();
        let result = t!("coin-first", name = wording::called(&self.game.seats[first]));
        let (face, call, result) = match (ui.frame_of(Effect::CoinToss), coin) {
            (Some(frame), _) => {
                (SPIN[frame as usize % SPIN.len()], t!("coin-tossing"), String::new())
            }
            (None, Coin::Heads) => (Heads, t!("coin-heads"), result),
            (None, Coin::Tails) => (Tails, t!("coin-tails"), result),
        };
        // Dots as wide as the call keep the coin where it will land.
        let landed = if coin == Coin::Heads { t!("coin-heads") } else { t!("coin-tails") };
        let banner = if result.is_empty() {
            format!("{:^1$}", "...", landed.chars().count())
        } else {
            landed
        };
        let poster = Poster::new(ui).icon(face).banner(banner, theme.gold);
        poster.say(call, theme.strong).say(result, theme.seat(first))
    }

    fn draw_word(&self, frame: &mut Frame, area: Rect, guesser: Seat, word: &Hangman, ui: &Ui) {
        let (theme, name) = (&ui.theme, &*wording::called(&self.game.seats[guesser]));
        let (headline, style) = match word.status() {
            Status::Playing => (self.step.prompt(name), theme.seat(guesser)),
            Status::Won => (t!("wins", name = name), theme.good),
            Status::Lost => (t!("loses", name = name), theme.bad),
        };
        let news = match self.game.was_beyond_computer() {
            true => News::Notice(t!("beyond-computer")),
            false => self.step.news(&self.game, word),
        };
        // On a roomy window the first line is the caption of a large figure.
        let mut counter =
            Vec::from_iter(ui.is_roomy.then(|| t!("solo-tries", count = word.tries_left())));
        counter.push(t!("duel-misses", count = word.misses(), total = word.rules().tries()));
        let status = StatusPane {
            word,
            headline: Span::styled(headline, style),
            // A turn lasts a whole word, so the band is not worth the figures' room.
            turn: (area.height >= 42).then_some(name),
            counter: counter.join("\n"),
            news,
            ui,
        };
        self.step.draw_word(frame, area, &self.game, status);
    }

    fn draw_round(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, duel) = (&ui.theme, self.game.duel());
        let height = ui.scale.pick(3, 5, 7);
        let poster = Poster::new(ui)
            .icon(Icon::Duel)
            .banner(format!("{}-{}", duel.score(Seat::One), duel.score(Seat::Two)), theme.gold)
            .say(t!("duel-round-score", round = duel.round()), theme.strong)
            .say(t!("duel-round-tied"), theme.title);
        let below = poster.render_above(height, area, frame.buffer_mut());
        let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).areas(rows(below, 0, height));
        for (seat, word) in duel.words().rev().take(2) {
            let half = halves[seat.index()];
            let name = shorten(&wording::called(&self.game.seats[seat]), half.width - 4);
            let poster =
                Poster::new(ui).say(format!("{name}: {}", duel.score(seat)), theme.seat(seat));
            frame.render_widget(
                poster.say(shorten(&marked(word), half.width - 1), theme.base),
                half,
            );
        }
    }

    fn scoreboard<'a>(&'a self, height: u16, ui: &'a Ui) -> Scoreboard<'a> {
        let (duel, seats) = (self.game.duel(), &self.game.seats);
        let to_move = match (&self.step, duel.phase()) {
            (Step::Waiting | Step::WordOver, _) | (_, DuelPhase::Won(_)) => None,
            (_, DuelPhase::Setting(seat) | DuelPhase::Guessing(seat)) => Some(seat),
        };
        let over: Vec<_> = duel.words().filter(|(_, word)| word.is_over()).collect();
        let round = |(index, words): (usize, &[(Seat, &Hangman)])| {
            let row = |&(seat, word): &(Seat, &Hangman)| {
                let name = shorten(&wording::called(&seats[seat]), ui.scale.pick(8, 8, 12));
                [marked(word).into(), Span::styled(name, ui.theme.seat(seat))]
            };
            Section::titled(t!("panel-round", round = index + 1)).rows(words.iter().map(row))
        };
        let older = over.len().div_ceil(2).saturating_sub((height / 12).max(1).into());
        let history = over.chunks(2).enumerate().skip(older).map(round).collect();
        sections::match_scoreboard(
            seats,
            Seat::BOTH.map(|seat| duel.score(seat) as u32),
            to_move,
            history,
            ui,
        )
    }
}

/// A finished word, ticked or crossed.
fn marked(word: &Hangman) -> String {
    format!("{} {}", mark(word.status() == Status::Won), word.secret().written())
}
