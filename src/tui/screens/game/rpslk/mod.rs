//! RPSLK: picking in turn or at once, the throw, and the trophy.

mod cards;
mod throw;

use super::moves;
use super::versus::{self, MatchPanel};
use crate::game::{Gesture, Gestures, Night, Pick, Rpslk, Seat, Throw};
use crate::play::{Kind, Move, Play};
use crate::session::{Interface, KeyLayout, Settings};
use crate::tui::screens::prelude::*;

/// Five keys for each seat.
const NUMBER_ROW: &str = "1234567890";
/// What the same keys give on a French keyboard, whose digits need Shift.
const AZERTY_ROW: &str = "&é\"'(-è_çà";

pub struct RpslkScreen {
    step: Step,
    /// The night's table before this match, which cannot give a throw away during the count-in.
    night_before: Option<Box<Night>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    /// No card is selected until an arrow is pressed, so that a stray Enter picks nothing.
    Picking(Option<usize>),
    /// After a pick by letter, arrow or click, so that a doubled one is not the rival's pick too.
    HandOver,
    Throw,
    Victory,
}

/// The letters are the initials of the hands' English names.
fn has_letters(settings: Settings) -> bool {
    settings.spoken() == Interface::En
}

fn is_against_computer(play: &Play) -> bool {
    play.computer_rival().is_some()
}

/// Whose hand a key of the number row is, and its place among the cards.
fn numbered(key: char, settings: Settings) -> Option<(Seat, usize)> {
    let is_french = settings.keyboard == KeyLayout::Azerty || settings.spoken() == Interface::Fr;
    let unshifted = if is_french { AZERTY_ROW } else { "" };
    let place = NUMBER_ROW.chars().chain(unshifted.chars()).position(|own| own == key)?;
    Some((Seat::BOTH[place / 5 % 2], place % 5))
}

/// Each seat's keys, and both together.
fn number_labels(gestures: Gestures) -> [&'static str; 3] {
    match gestures {
        Gestures::Five => ["1-5", "6-0", "1-5 6-0"],
        Gestures::Traditional => ["1-3", "6-8", "1-3 6-8"],
    }
}

impl RpslkScreen {
    pub fn new(game: &Game) -> Self {
        let step = match game.play.match_winner() {
            Some(_) => Step::Victory,
            None if game.play.is_match_over() => Step::Throw,
            None => Step::Picking(None),
        };
        Self { step, night_before: game.play.night().cloned().map(Box::new) }
    }

    pub fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let Some(play) = cx.session.game().map(|game| &game.play) else { return Vec::new() };
        let gestures = play.rpslk().map_or(Gestures::Five, Rpslk::gestures);
        let [first, second, both] = number_labels(gestures);
        let letters = if gestures == Gestures::Five { "R P S L K" } else { "R P S" };
        let pick = if has_letters(cx.settings) { letters } else { first };
        let pick = keys::letters(pick, || t!("do-pick"));
        let mut bindings = match self.step {
            Step::Picking(selected) => {
                let at_once = keys::letters(both, || t!("do-throw-at-once"));
                let mut own = match (is_against_computer(play), has_letters(cx.settings)) {
                    (true, _) => vec![pick],
                    (false, true) => vec![pick, at_once],
                    (false, false) => vec![at_once.doing(pick.does)],
                };
                own.push(keys::left_right(|| t!("do-move")));
                own.extend(selected.map(|_| keys::enter(pick.does)));
                own
            }
            Step::HandOver => {
                vec![keys::enter(|| t!("do-ready")), keys::letters(second, pick.does).minor()]
            }
            // Until the hands show, not even the keys may tell that the match is over.
            _ if play.is_match_over() && !cx.is_playing(Effect::CountIn) => {
                if !self.leads_to_trophy(play) {
                    return versus::last_bindings(play);
                }
                return vec![keys::GO_ON, keys::HELP, keys::MENU];
            }
            _ if is_against_computer(play) => {
                vec![pick.doing(|| t!("do-throw-again")), keys::enter(|| t!("do-cards"))]
            }
            // No pick counts here, so keys that two people are still holding start no throw.
            _ => vec![keys::enter(|| t!("do-next-throw"))],
        };
        bindings.extend([keys::GIVE_UP, keys::HELP.doing(|| t!("do-rules")), keys::MENU]);
        bindings
    }

    fn leads_to_trophy(&self, play: &Play) -> bool {
        let has_several = play.rpslk().is_some_and(|rpslk| rpslk.throws().len() > 1);
        self.step == Step::Throw && has_several && play.match_winner().is_some()
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        let Some(play) = cx.session.game().map(|game| &game.play) else { return Nav::Stay };
        let Some(rpslk) = play.rpslk() else { return Nav::Stay };
        let (cards, to_pick) = (rpslk.gestures().all(), rpslk.to_pick());
        match (self.step, action) {
            (step, Action::Type(key)) => match numbered(key, cx.settings) {
                Some((seat, place)) => {
                    self.pick(Some(seat), cards.get(place), Step::Picking(None), cx)
                }
                None if step != Step::HandOver && has_letters(cx.settings) => {
                    let gesture = rpslk.gestures().pick(key).gesture();
                    self.pick(to_pick, gesture.as_ref(), Step::HandOver, cx);
                }
                None => {}
            },
            (Step::Picking(Some(place)), Action::Confirm) | (_, Action::Choose(place)) => {
                self.pick(to_pick, cards.get(place), Step::HandOver, cx);
            }
            (Step::Picking(selected), Action::Left | Action::Right) => {
                let first = if action == Action::Left { cards.len() - 1 } else { 0 };
                let place = selected.map_or(first, |place| action.step(place, cards.len()));
                self.step = Step::Picking(Some(place));
            }
            (_, Action::Confirm) if to_pick.is_some() => self.step = Step::Picking(None),
            (_, Action::Confirm) if self.leads_to_trophy(play) => return moves::TO_RESULT,
            (_, Action::Confirm) => return versus::go_on(cx),
            _ => return moves::usual(action, cx),
        }
        Nav::Stay
    }

    /// `then` is the step while the other pick is awaited. A stray key, or a second from the same
    /// player, changes nothing.
    fn pick(&mut self, seat: Option<Seat>, hand: Option<&Gesture>, then: Step, cx: &mut Context) {
        let (Some(seat), Some(&hand)) = (seat, hand) else { return };
        match moves::make(Move::Pick(seat, Pick::Gesture(hand)), cx).map(|played| played.throw) {
            Ok(Some(_)) => {
                self.step = Step::Throw;
                cx.animate(Effect::CountIn);
            }
            Ok(None) => self.step = then,
            Err(_) => {}
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let Some(game) = ui.session.game() else { return };
        let Some(rpslk) = game.play.rpslk() else { return };
        let panel = self.panel(game, rpslk, area.height, ui);
        let (scores, main) = (panel.scores, panel.draw(frame, area, game, ui));
        match (self.step, rpslk.to_pick(), rpslk.throws().last()) {
            (Step::Picking(selected), Some(seat), _) => {
                cards::draw(frame, main, game, seat, selected, ui);
            }
            (Step::HandOver, Some(seat), _) => {
                let (done, next) = (t!("rpslk-first-pick"), game.play.seated(seat));
                frame.render_widget(versus::hand_over(&done, game, next, ui), main);
            }
            (Step::Throw, _, Some(&last)) => throw::draw(frame, main, game, last, ui),
            _ => versus::draw_victory(frame, main, game, scores, ui),
        }
    }

    /// The last throw stays off it until the count-in is over.
    fn panel<'a>(&'a self, game: &'a Game, rpslk: &Rpslk, height: u16, ui: &Ui) -> MatchPanel<'a> {
        let is_counting = ui.frame_of(Effect::CountIn).is_some();
        let shown = &rpslk.throws()[..rpslk.throws().len().saturating_sub(is_counting.into())];
        let won = |throw: &Throw, seat| throw.winner().seat() == Some(seat);
        let row = |throw: &Throw| {
            Seat::BOTH.map(|seat| {
                let lit = ui.theme.seat(seat).underlined();
                let style = if won(throw, seat) { lit } else { ui.theme.muted };
                Span::styled(wording::pick(throw.pick(seat)), style)
            })
        };
        let latest = shown.iter().rev().take((height / 6).into()).rev();
        let mut history =
            vec![Section::titled(t!("panel-throws")).rows(latest.map(|it| row(it).into()))];
        let is_picking = matches!(self.step, Step::Picking(_) | Step::HandOver);
        if is_picking && shown.is_empty() && !is_against_computer(&game.play) {
            let keys = Seat::BOTH.map(|seat| {
                let label = number_labels(rpslk.gestures())[seat.index()];
                (format!(" {}", versus::name(game, seat)), Span::styled(label, ui.theme.seat(seat)))
            });
            history.push(Section::titled(t!("panel-at-once")).rows(keys));
        }
        let (kind, length) = (Kind::Rpslk, wording::length(rpslk.length()));
        MatchPanel {
            kind,
            title: format!("{} · {length}", wording::game_title(kind)),
            scores: Seat::BOTH.map(|seat| shown.iter().filter(|it| won(it, seat)).count() as u32),
            to_move: if is_picking { rpslk.to_pick() } else { None },
            history,
            night: if is_counting { self.night_before.as_deref() } else { game.play.night() },
        }
    }
}
