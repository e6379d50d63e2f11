//! Sending a move, and the ways out that every game has: giving up, ending early and leaving.

use crate::game::Seat;
use crate::play::{Move, Need, Play, Played};
use crate::session::{MoveError, Session, StartError};
use crate::tui::screens::prelude::*;

pub const TO_GAME: Nav = Nav::Go(Place::Game);
pub const TO_RESULT: Nav = Nav::Go(Place::Result);
/// What the smallest window has room for, after the mark and the number.
const WIDEST_ANSWER: u16 = SMALLEST.width - 5;

pub fn make(made: Move, cx: &mut Context) -> Result<Played, MoveError> {
    let played = cx.session.make(made)?;
    cx.are_records_stale |= !played.results.is_empty();
    Ok(played)
}

/// Makes a move that leads to another screen.
pub fn make_and_go(made: Move, then: Nav, cx: &mut Context) -> Nav {
    make(made, cx).map_or(Nav::Stay, |_| then)
}

/// The app itself says when another window has moved first.
pub fn objection(error: MoveError) -> Option<String> {
    if let MoveError::Refused(refusal) = error { Some(wording::refusal(refusal)) } else { None }
}

/// Shows the game that `begin` starts, or says why there is none.
pub fn start(begin: fn(&mut Session) -> Result<(), StartError>, cx: &mut Context) -> Nav {
    match begin(cx.session) {
        Ok(()) => return TO_GAME,
        Err(error) => cx.notify(wording::start_error(&error)),
    }
    Nav::Stay
}

/// What an action does in any game, where the screen has no use of its own for it.
pub fn usual(action: Action, cx: &mut Context) -> Nav {
    let Some(game) = cx.session.game() else { return Nav::Go(Place::Menu) };
    let is_over = game.play.is_over();
    match action {
        // There is no coming back to a night or a run that is over, so its end is shown first.
        Action::Back if is_over && game.play.setup().is_series() => TO_GAME,
        Action::Back => Nav::Go(Place::Menu),
        Action::OfferToGiveUp if !is_over => offer_to_give_up(game).ask(),
        Action::Concede(seat) => make_and_go(Move::Concede(seat), TO_RESULT, cx),
        Action::End => make_and_go(Move::End, TO_GAME, cx),
        Action::OfferToJoinOrLeave => offer_to_join_or_leave(game).ask(),
        Action::Join => Nav::Open(Popup::Join),
        Action::Leave(player) => make_and_go(Move::Leave(player), TO_GAME, cx),
        _ => Nav::Stay,
    }
}

/// A dialog's answer that names a player, on one line.
fn answer(game: &Game, player: usize, sentence: fn(&str) -> String) -> String {
    addressed(&wording::called(&game.names[player]), WIDEST_ANSWER, sentence)
}

fn offer_to_give_up(game: &Game) -> Dialog {
    let play = &game.play;
    let text = match play.party() {
        Some(_) => t!("party-give-up"),
        None if play.setup().is_series() => t!("give-up-or-end"),
        None => t!("give-up-warning"),
    };
    let mut dialog =
        Dialog::cautious(t!("give-up-title"), Icon::EyesShut, text, t!("keep-playing"));
    if let Need::Guess(player) = play.need() {
        let text = match play.party() {
            Some(_) => answer(game, player, |name| t!("party-drop-out", name = name)),
            None => t!("give-up-word"),
        };
        dialog = dialog.or(text, Action::GiveUpWord);
    }
    let can_concede = !play.is_match_over() && (play.duel().is_some() || play.rpslk().is_some());
    for seat in Seat::BOTH {
        if can_concede && !play.players()[play.seated(seat)].is_computer() {
            let text = answer(game, play.seated(seat), |name| t!("give-up-match", name = name));
            dialog = dialog.or(text, Action::Concede(seat));
        }
    }
    match play.night() {
        Some(_) => dialog.or(t!("end-night"), Action::End),
        None if play.setup().is_series() => dialog.or(t!("end-run"), Action::End),
        None => dialog,
    }
}

/// The key for the next dialog, whenever that has something to offer.
pub fn join_or_leave(play: &Play) -> Option<Binding> {
    (play.has_a_break() && play.night()?.takes_newcomers()).then_some(keys::JOIN_OR_LEAVE)
}

fn offer_to_join_or_leave(game: &Game) -> Dialog {
    let (title, question) = (t!("players-title"), t!("players-question"));
    let mut dialog = Dialog::cautious(title, Icon::Moon, question, t!("keep-playing"));
    let Some(roster) = game.play.night().map(|night| night.roster()) else { return dialog };
    if roster.has_room() {
        dialog = dialog.or(t!("players-join"), Action::Join);
    }
    if roster.can_spare_one() {
        for player in roster.present() {
            let text = answer(game, player, |name| t!("players-leave", name = name));
            dialog = dialog.or(text, Action::Leave(player));
        }
    }
    dialog
}
