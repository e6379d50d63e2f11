//! Which screen shows a game. With `None`, the app shows the menu, or opens no overlay.

use super::action::{GamePlace, GamePopup};
use super::{
    ChallengeScreen, DuelScreen, JoinScreen, NightScreen, PartyScreen, ReviewScreen, RpslkScreen,
    RunScreen, SoloScreen, SummaryScreen,
};
use crate::play::Stage;
use crate::session::Game;
use crate::tui::animation::Effect;
use crate::tui::context::Context;
use crate::tui::screens::{Overlay, Screen};

/// For `Place::Game`: after a game is begun or resumed, or another window has overtaken it.
pub fn screen(cx: &mut Context) -> Option<Screen> {
    let game @ Game { play, .. } = cx.session.game()?;
    // A party's awards are not to be missed. If the night ends there, they stand for its podium.
    let ends_on_party = play.party().is_some() && (play.is_over() || game.is_just_resumed);
    if play.night().is_none() || !(play.is_match_over() || play.is_over()) || ends_on_party {
        return of_stage(cx);
    }
    if play.is_over() {
        cx.animate(Effect::Win);
    }
    Some(Screen::Night(NightScreen))
}

fn of_stage(cx: &mut Context) -> Option<Screen> {
    let game = cx.session.game()?;
    let (setup, is_over) = (game.play.setup(), game.play.is_match_over());
    let screen = match game.play.stage() {
        Stage::Duel(_) => Screen::Duel(DuelScreen::new(game)),
        Stage::Rpslk(_) => Screen::Rpslk(RpslkScreen::new(game)),
        Stage::Party(_) => Screen::Party(PartyScreen::new(game)),
        Stage::Solo(_) if is_over && setup.is_series() => Screen::Run(RunScreen::default()),
        Stage::Solo(_) if is_over && setup.words.source.is_shared() => {
            return SummaryScreen::of_word(cx).map(Screen::Summary);
        }
        Stage::Solo(_) => return Some(Screen::Solo(SoloScreen::new(game))),
    };
    match &screen {
        _ if is_over => cx.animate(Effect::Win),
        Screen::Duel(duel) if duel.shows_coin() => cx.animate(Effect::CoinToss),
        _ => {}
    }
    Some(screen)
}

pub fn around(place: GamePlace, cx: &mut Context) -> Option<Screen> {
    Some(match place {
        GamePlace::Result => of_stage(cx)?,
        GamePlace::NightTable => Screen::Night(NightScreen),
        GamePlace::Word => Screen::Solo(SoloScreen::new(cx.session.game()?)),
        GamePlace::Challenge => Screen::Challenge(ChallengeScreen::default()),
        GamePlace::Code(secret) => Screen::Summary(SummaryScreen::of_code(&secret, cx)),
    })
}

pub fn overlay(popup: GamePopup, cx: &mut Context) -> Option<Overlay> {
    Some(match popup {
        GamePopup::Review => Overlay::Review(ReviewScreen::new(&cx.session.game()?.play)?),
        GamePopup::Join => Overlay::Join(JoinScreen::new(cx)),
    })
}
