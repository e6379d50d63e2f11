//! Hangman Duel: the coin, each word, the score between rounds, and the trophy.

use super::moves;
use super::versus::{self, MatchPanel};
use super::word::{WordView, outcome};
use crate::game::{Coin, Duel, DuelPhase, Hangman, Seat, Status};
use crate::play::{Kind, Move};
use crate::tui::screens::prelude::*;

pub enum DuelScreen {
    Coin,
    Word(Box<WordView>),
    TiedRound,
    Victory,
}

impl DuelScreen {
    pub fn new(game: &Game) -> Self {
        match &game.play {
            play if play.is_match_over() => Self::Victory,
            play if play.is_at_coin_toss() && !game.is_just_resumed => Self::Coin,
            play => Self::Word(WordView::new(play).into()),
        }
    }

    pub fn shows_coin(&self) -> bool {
        matches!(self, Self::Coin)
    }

    pub fn bindings(&self, cx: &Context) -> Vec<Binding> {
        match (self, cx.session.game()) {
            (Self::Word(word), Some(game)) => word.bindings(&game.play),
            (Self::Victory, Some(game)) => versus::last_bindings(&game.play),
            _ => vec![keys::GO_ON, keys::GIVE_UP.minor(), keys::HELP, keys::MENU],
        }
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        let Some(play) = cx.session.game().map(|game| &game.play) else { return Nav::Stay };
        let is_tied = play.duel().is_some_and(Duel::round_is_over) && !play.is_match_over();
        match (&mut *self, action) {
            (Self::Word(word), Action::Confirm) if word.is_over() && is_tied => {
                *self = Self::TiedRound;
            }
            (Self::Word(word), _) => return word.update(action, cx),
            (Self::Coin, Action::Confirm) => *self = Self::Word(WordView::new(play).into()),
            (Self::TiedRound, Action::Confirm) => {
                return moves::make_and_go(Move::Next, moves::TO_GAME, cx);
            }
            (Self::Victory, Action::Confirm) => return versus::go_on(cx),
            _ => return moves::usual(action, cx),
        }
        Nav::Stay
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let Some(game) = ui.session.game() else { return };
        let Some(duel) = game.play.duel() else { return };
        let (to_move, is_setting) = match (self, duel.phase()) {
            (Self::Word(word), _) if word.is_over() => (None, false),
            (Self::Word(_), DuelPhase::Setting(seat)) => (Some(seat), true),
            (Self::Word(_), DuelPhase::Guessing(seat)) => (Some(seat), false),
            _ => (None, false),
        };
        let round = (duel.words().len() + usize::from(is_setting)).div_ceil(2).max(1);
        let scores = Seat::BOTH.map(|seat| duel.score(seat) as u32);
        let (kind, title) = (Kind::Duel, t!("duel-title", round = round));
        let (history, night) = (history(game, duel, area.height, ui), game.play.night());
        let panel = MatchPanel { kind, title, scores, to_move, history, night };
        let main = panel.draw(frame, area, game, ui);
        match self {
            Self::Coin => frame.render_widget(coin(game, duel.coin(), ui), main),
            Self::Word(word) => draw_word(frame, main, game, word, ui),
            Self::TiedRound => draw_round(frame, main, game, duel, ui),
            Self::Victory => versus::draw_victory(frame, main, game, scores, ui),
        }
    }

    pub fn waits_for(&self) -> Option<Wait> {
        if let Self::Word(word) = self { word.waits_for() } else { None }
    }
}

fn coin<'a>(game: &Game, coin: Coin, ui: &'a Ui) -> Poster<'a> {
    use Icon::{Edge, Heads, Tails, Turning};
    const SPIN: [Icon; 8] = [Heads, Turning, Edge, Turning, Tails, Turning, Edge, Turning];
    let (face, call) = match coin {
        Coin::Heads => (Heads, t!("coin-heads")),
        Coin::Tails => (Tails, t!("coin-tails")),
    };
    let (theme, first) = (&ui.theme, game.play.opener(coin));
    if let Some(frame) = ui.frame_of(Effect::CoinToss) {
        // Dots as wide as the call, and a blank line, keep the coin where it will land.
        let dots = format!("{:^1$}", "...", widest([call]).into());
        let poster = Poster::new(ui).icon(SPIN[frame as usize % SPIN.len()]);
        let poster = poster.banner(dots, theme.gold).say(t!("coin-tossing"), theme.strong);
        return poster.say("", theme.base);
    }
    let poster = Poster::new(ui).icon(face).banner(&call, theme.gold).say(call, theme.strong);
    poster.say(t!("coin-first", name = versus::name(game, first)), theme.seat(first))
}

fn draw_word(frame: &mut Frame, area: Rect, game: &Game, view: &WordView, ui: &Ui) {
    let guesser = game.play.duel().and_then(Duel::latest).map_or(Seat::One, |(seat, _)| seat);
    let name = &versus::name(game, guesser);
    view.draw(frame, area, game, ui, |status| {
        let word = status.word;
        match word.status() {
            Status::Playing => {}
            Status::Won => status.headline = Span::styled(t!("wins", name = name), ui.theme.good),
            Status::Lost => status.headline = Span::styled(t!("loses", name = name), ui.theme.bad),
        }
        status.counters =
            vec![t!("duel-misses", count = word.misses(), total = word.rules().tries())];
        status.name_on_band = ui.is_roomy.then_some(name);
        if game.play.was_beyond_computer() {
            status.news = News::Notice(t!("beyond-computer"));
        }
    });
}

fn draw_round(frame: &mut Frame, area: Rect, game: &Game, duel: &Duel, ui: &Ui) {
    let (theme, height) = (&ui.theme, ui.scale.pick(3, 5, 7));
    let below = Poster::new(ui)
        .icon(Icon::Duel)
        .banner(format!("{}-{}", duel.score(Seat::One), duel.score(Seat::Two)), theme.gold)
        .say(t!("duel-round-score", round = duel.round()), theme.strong)
        .say(t!("duel-round-tied"), theme.title)
        .render_above(height, area, frame.buffer_mut());
    let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).areas(rows(below, 0, height));
    for (seat, word) in duel.words().rev().take(2) {
        let half = halves[seat.index()];
        let name = shorten(&versus::name(game, seat), half.width - 4);
        let poster = Poster::new(ui).say(format!("{name}: {}", duel.score(seat)), theme.seat(seat));
        frame.render_widget(poster.say(shorten(&outcome(word), half.width - 1), theme.base), half);
    }
}

/// The finished words of as many of the latest rounds as suit a panel of this height.
fn history<'a>(game: &Game, duel: &Duel, height: u16, ui: &Ui) -> Vec<Section<'a>> {
    let over: Vec<_> = duel.words().filter(|(_, word)| word.is_over()).collect();
    let row = |&(seat, word): &(Seat, &Hangman)| {
        let name = shorten(&versus::name(game, seat), ui.scale.pick(9, 9, 12));
        (outcome(word), Span::styled(name, ui.theme.seat(seat)))
    };
    let round = |(number, words): (usize, &[_])| {
        Section::titled(t!("panel-round", round = number)).rows(words.iter().map(row))
    };
    let older = over.len().div_ceil(2).saturating_sub((height / 13).max(1).into());
    (1..).zip(over.chunks(2)).skip(older).map(round).collect()
}
