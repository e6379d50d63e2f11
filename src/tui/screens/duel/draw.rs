//! How each step of a duel looks.

use ratatui::Frame;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::{DuelScreen, Stage};
use crate::game::{Coin, DuelPhase, Hangman, Seat, Status};

use crate::tui::animation::Effect;
use crate::tui::layout::{Scale, rows};
use crate::tui::screens::{guess_pad, sections};
use crate::tui::text::shorten;
use crate::tui::ui::Ui;
use crate::tui::widgets::{
    Confetti, HangmanBoard, Icon, News, Poster, Scoreboard, Section, StatusPane, TextField, mark,
    panel_with_side,
};
use crate::wording::{self, t};
use crate::words::ScreenKeys;

impl DuelScreen {
    pub(super) fn draw_stage(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, duel, seats) = (&ui.theme, self.game.duel(), &self.game.seats);
        let is_opening =
            matches!(self.stage, Stage::CoinToss | Stage::Secret(_)) && duel.words().len() % 2 == 0;
        let mut title = t!("duel-title", round = (duel.round() + usize::from(is_opening)).max(1));
        if ui.scale == Scale::Small {
            title += &format!(" · {} – {}", duel.score(Seat::One), duel.score(Seat::Two));
        }
        let (main, side) = panel_with_side(frame, area, [title, t!("scoreboard")], ui);
        if let Some(side) = side {
            frame.render_widget(self.scoreboard(side.height, ui), side);
        }
        match (&self.stage, duel.phase(), duel.latest()) {
            (Stage::CoinToss, ..) => frame.render_widget(self.coin(ui), main),
            (Stage::Secret(pad), DuelPhase::Setting(setter), _) => {
                let advice = match seats.computer() {
                    Some(_) => t!("duel-no-peeking"),
                    None => t!("look-away", name = seats[setter.other()].as_str()),
                };
                let poster =
                    Poster::new(ui).icon(Icon::EyesShut).banner(&seats[setter], theme.seat(setter));
                let poster = poster.say(
                    t!("duel-enter-secret", name = seats[setter].as_str()),
                    theme.seat(setter),
                );
                pad.draw(frame, main, poster, advice, ui);
            }
            (Stage::HandOver, _, Some((guesser, word))) => {
                let done = if word.clue().is_some() {
                    t!("duel-secret-and-clue-set")
                } else {
                    t!("duel-secret-set")
                };
                frame.render_widget(sections::hand_over(&done, seats, guesser, ui), main);
            }
            (Stage::Clue { input, objection }, _, Some((guesser, _))) => {
                let (setter, style) = (&seats[guesser.other()], theme.seat(guesser.other()));
                let poster = Poster::new(ui).icon(Icon::Book).banner(t!("column-clue"), style);
                let poster = poster.say(t!("duel-enter-clue", name = setter.as_str()), style);
                let remark = match objection {
                    Some(objection) => Span::styled(objection, theme.bad),
                    None => Span::styled(
                        t!("duel-clue-advice", name = seats[guesser].as_str()),
                        theme.base,
                    ),
                };
                sections::prompt(frame, main, poster, TextField { input, ui }, remark);
            }
            (Stage::RoundOver, ..) => self.draw_round(frame, main, ui),
            (Stage::MatchOver, DuelPhase::Won(winner), _) => {
                let how = match duel.conceded() {
                    Some(loser) => t!("match-conceded", name = seats[loser].as_str()),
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
            (_, _, Some((guesser, word))) => self.draw_word(frame, main, guesser, word, ui),
            _ => {}
        }
    }

    fn coin<'a>(&self, ui: &'a Ui) -> Poster<'a> {
        use Icon::{Edge, Heads, Tails, Turning};
        const SPIN: [Icon; 8] = [Heads, Turning, Edge, Turning, Tails, Turning, Edge, Turning];
        let (theme, coin) = (&ui.theme, self.game.duel().coin());
        let first = coin.first_setter();
        let result = t!("coin-first", name = self.game.seats[first].as_str());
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
        let (theme, name) = (&ui.theme, self.game.seats[guesser].as_str());
        let own = theme.seat(guesser);
        let (headline, style) = match (&self.stage, word.status()) {
            (Stage::Guessing(_), _) => (t!("enter-letter", name = name), own),
            (_, Status::Playing) => (t!("duel-thinks", name = name), own),
            (_, Status::Won) => (t!("wins", name = name), theme.good),
            (_, Status::Lost) => (t!("loses", name = name), theme.bad),
        };
        let pad = if let Stage::Guessing(pad) = &self.stage { Some(pad) } else { None };
        let news = match pad {
            Some(pad) => pad.news(word),
            None if self.game.was_beyond_computer() => News::Notice(t!("beyond-computer")),
            None if word.is_over() => News::Notice(t!("word-was", word = word.secret().written())),
            None => guess_pad::last_guess(word),
        };
        // On a roomy window the first line is the caption of a large figure.
        let mut counter =
            Vec::from_iter(ui.is_roomy.then(|| t!("solo-tries", count = word.tries_left())));
        counter.push(t!("duel-misses", count = word.misses(), total = word.rules().tries()));
        let category = self.game.category().map(wording::category);
        counter.extend(category.map(|category| t!("board-category", category = category)));
        if let Stage::ComputerGuessing { decision, .. } = &self.stage {
            counter.push(
                decision.as_ref().map_or(String::new(), |&(_, words)| wording::fitting(words)),
            );
        }
        let status = StatusPane {
            word,
            headline: Span::styled(headline, style),
            // A turn lasts a whole word, so the band is not worth the figures' room.
            turn: (area.height >= 42).then_some(name),
            counter: counter.join("\n"),
            news,
            ui,
        };
        let board = HangmanBoard {
            status,
            alphabet: &ScreenKeys::of_secret(word.secret()),
            whole_word: pad.and_then(|pad| pad.whole_word.as_ref()),
        };
        frame.render_widget(board, area);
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
            let name = shorten(self.game.seats[seat].as_str(), half.width - 4);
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
        let to_move = match (&self.stage, duel.phase()) {
            (Stage::CoinToss | Stage::WordOver | Stage::RoundOver, _) | (_, DuelPhase::Won(_)) => {
                None
            }
            (_, DuelPhase::Setting(seat) | DuelPhase::Guessing(seat)) => Some(seat),
        };
        let over: Vec<_> = duel.words().filter(|(_, word)| word.is_over()).collect();
        let round = |(index, words): (usize, &[(Seat, &Hangman)])| {
            let row = |&(seat, word): &(Seat, &Hangman)| {
                let name = shorten(seats[seat].as_str(), ui.scale.pick(8, 8, 12));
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
