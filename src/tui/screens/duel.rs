//! Hangman Duel: the coin, the steps of each word, and the score between rounds.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::give_up::{Ends, Stakes};
use super::steps::WordStep;
use super::{guess_pad, posters, rules, sections};
use crate::game::{Coin, DuelPhase, Hangman, Seat, Status};
use crate::matches::{DuelMatch, MatchView};
use crate::tui::animation::Effect;
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::rows;
use crate::tui::text::{marked, shorten, widest};
use crate::tui::ui::Ui;
use crate::tui::view::{Finding, Job, View};
use crate::tui::widgets::{
    Confetti, Icon, News, Poster, Scoreboard, Section, StatusPane, panel_with_side,
};
use crate::wording::{self, t};

pub struct DuelScreen {
    pub game: DuelMatch,
    is_in_series: bool,
    /// While it is waiting, the screen shows the coin or, after a round, the score.
    step: WordStep,
}

impl DuelScreen {
    pub fn new(game: DuelMatch, is_in_series: bool) -> Self {
        Self { game, is_in_series, step: WordStep::Waiting }
    }

    fn is_round_tied(&self) -> bool {
        let is_settled = self.game.duel().round_is_over() && !self.game.notes.awaits_ruling;
        is_settled && self.game.winner().is_none()
    }

    fn scores(&self) -> [u32; 2] {
        Seat::BOTH.map(|seat| self.game.duel().score(seat) as u32)
    }

    fn coin<'a>(&self, ui: &'a Ui) -> Poster<'a> {
        use Icon::{Edge, Heads, Tails, Turning};
        const SPIN: [Icon; 8] = [Heads, Turning, Edge, Turning, Tails, Turning, Edge, Turning];
        let (theme, coin) = (&ui.theme, self.game.duel().coin());
        let (face, call) = match coin {
            Coin::Heads => (Heads, t!("coin-heads")),
            Coin::Tails => (Tails, t!("coin-tails")),
        };
        if let Some(frame) = ui.frame_of(Effect::CoinToss) {
            // Dots as wide as the call, and a blank line, keep the coin where it will land.
            let dots = format!("{:^1$}", "...", widest([call]).into());
            let face = SPIN[frame as usize % SPIN.len()];
            let poster = Poster::new(ui).icon(face).banner(dots, theme.gold);
            return poster.say(t!("coin-tossing"), theme.strong).say("", theme.base);
        }
        let first = coin.first_setter();
        let result = t!("coin-first", name = wording::called(&self.game.seats[first]));
        let poster = Poster::new(ui).icon(face).banner(&call, theme.gold);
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
        let counters = vec![t!("duel-misses", count = word.misses(), total = word.rules().tries())];
        let status = StatusPane {
            word,
            headline: Span::styled(headline, style),
            // A turn lasts a whole word, so the band is only for a tall window.
            name_on_band: (area.height >= 42).then_some(name),
            counters,
            news,
            clue: guess_pad::clue(word),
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
            let score = format!("{name}: {}", duel.score(seat));
            let word = shorten(&outcome(word), half.width - 1);
            let poster = Poster::new(ui).say(score, theme.seat(seat)).say(word, theme.base);
            frame.render_widget(poster, half);
        }
    }

    fn scoreboard<'a>(&'a self, height: u16, ui: &'a Ui) -> Scoreboard<'a> {
        let (duel, seats) = (self.game.duel(), &self.game.seats);
        let to_move = match (&self.step, duel.phase()) {
            (WordStep::Waiting | WordStep::WordOver, _) | (_, DuelPhase::Won(_)) => None,
            (_, DuelPhase::Setting(seat) | DuelPhase::Guessing(seat)) => Some(seat),
        };
        let over: Vec<_> = duel.words().filter(|(_, word)| word.is_over()).collect();
        let round = |(index, words): (usize, &[(Seat, &Hangman)])| {
            let row = |&(seat, word): &(Seat, &Hangman)| {
                let name = shorten(&wording::called(&seats[seat]), ui.scale.pick(9, 9, 12));
                (outcome(word), Span::styled(name, ui.theme.seat(seat)))
            };
            Section::titled(t!("panel-round", round = index + 1)).rows(words.iter().map(row))
        };
        let older = over.len().div_ceil(2).saturating_sub((height / 12).max(1).into());
        let history = over.chunks(2).enumerate().skip(older).map(round).collect();
        sections::match_scoreboard(seats, self.scores(), to_move, history, ui)
    }
}

impl View for DuelScreen {
    fn bindings(&self) -> Vec<Binding> {
        match self.step {
            WordStep::MatchOver if !self.is_in_series => {
                vec![keys::enter(|| t!("do-rematch")), keys::HELP, keys::MENU]
            }
            _ => self.step.bindings(&self.game),
        }
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        match (&self.step, action) {
            (_, Action::OfferToGiveUp) => {
                let has_word = matches!(self.step, WordStep::Guessing(_));
                let series = self.is_in_series.then_some(Ends::Night);
                Some(Stakes { has_word, seats: Some(&self.game.seats), series }.offer())
            }
            (WordStep::WordOver, Action::Confirm) if self.is_round_tied() => {
                self.step = WordStep::Waiting;
                None
            }
            (WordStep::MatchOver, Action::Confirm) if self.is_in_series => {
                Some(Command::ShowSeries)
            }
            (WordStep::MatchOver, Action::Confirm) => Some(Command::start(self.game.rematch())),
            _ => self.step.update(action, &mut self.game),
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, duel, seats) = (&ui.theme, self.game.duel(), &self.game.seats);
        let is_waiting = matches!(self.step, WordStep::Waiting);
        let is_opening = self.step.is_setting() && !is_waiting && duel.words().len() % 2 == 0;
        let title = t!("duel-title", round = (duel.round() + usize::from(is_opening)).max(1));
        let title = sections::match_title(title, self.scores(), ui);
        let (main, side) = panel_with_side(frame, area, [title, t!("scoreboard")], ui);
        if let Some(side) = side {
            frame.render_widget(self.scoreboard(side.height, ui), side);
        }
        match (&self.step, duel.phase(), duel.latest()) {
            (WordStep::Waiting, _, None) => frame.render_widget(self.coin(ui), main),
            (WordStep::Waiting, ..) => self.draw_round(frame, main, ui),
            (WordStep::MatchOver, DuelPhase::Won(winner), _) => {
                let how = match duel.conceded() {
                    Some(loser) => t!("match-conceded", name = wording::called(&seats[loser])),
                    None if duel.winner_on_tries().is_some() => {
                        wording::won_on_tries(&self.game, winner)
                    }
                    None => format!("{} – {}", duel.score(winner), duel.score(winner.other())),
                };
                frame.render_widget(posters::victory(seats, winner, how, ui), main);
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

    fn rules(&self) -> Vec<String> {
        rules::duel(&self.game)
    }

    fn game(&self) -> Option<MatchView<'_>> {
        Some(MatchView::Duel(&self.game))
    }

    fn job(&self) -> Option<Job> {
        self.step.job(&self.game)
    }

    fn receive(&mut self, finding: Finding) {
        self.step.receive(finding, &mut self.game);
    }

    fn pause(&self) -> Option<Duration> {
        self.step.pause()
    }
}

/// A finished word, ticked or crossed.
fn outcome(word: &Hangman) -> String {
    marked(word.status() == Status::Won, word.secret().written())
}
