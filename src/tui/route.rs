//! Builds the screen or overlay that a [`Nav`](super::nav::Nav) names.

use super::animation::Effect;
use super::context::Context;
use super::nav::{Place, Popup};
use super::screens::*;
use crate::play::Stage;
use crate::session::Game;
use crate::session::form::{Activity, Form, Options};

/// `None` for a place in a game, if there is no game.
pub fn screen(place: Place, cx: &mut Context) -> Option<Screen> {
    cx.are_records_stale =
        matches!(place, Place::Game | Place::Result | Place::NightTable | Place::Word);
    Some(match place {
        Place::Menu => Screen::Menu(MenuScreen::new(cx)),
        Place::Form(activity) => {
            let mut form = menu_form(activity, cx);
            let has_one_answer = activity == Activity::Daily && !cx.session.daily_needs_a_name();
            if has_one_answer && cx.session.begin(&mut form).is_ok() {
                return screen(Place::Game, cx);
            }
            Screen::Form(FormScreen::new(form, cx).into())
        }
        Place::AnotherNight => {
            let form = menu_form(Activity::Party, cx).after(cx.session.game()?);
            Screen::Form(FormScreen::new(form, cx).into())
        }
        Place::Game => of_game(cx)?,
        Place::Result => of_stage(cx)?,
        Place::NightTable => Screen::Night(NightScreen),
        Place::Word => Screen::Solo(SoloScreen::new(cx.session.game()?)),
        Place::MakeChallenge => Screen::Challenge(ChallengeScreen::default()),
        Place::Code(secret) => Screen::Summary(SummaryScreen::of_code(&secret, cx)),
        Place::SavedGames => Screen::SavedGames(SavedScreen::new(cx)),
        Place::Scoreboard => Screen::Scoreboard(ScoresScreen::new(cx)),
        Place::Settings => Screen::Settings(SettingsScreen::default()),
    })
}

pub fn overlay(popup: Popup, cx: &mut Context) -> Option<Overlay> {
    Some(match popup {
        Popup::Dialog(dialog) => Overlay::Dialog(DialogScreen::new(dialog)),
        Popup::Card(player) => Overlay::Card(CardScreen::new(player, cx).into()),
        Popup::PracticeTable => Overlay::PracticeTable(PracticeScreen::new(cx)),
        Popup::Review => Overlay::Review(ReviewScreen::new(&cx.session.game()?.play)?),
        Popup::Join => Overlay::Join(JoinScreen::new(cx)),
    })
}

fn menu_form(activity: Activity, cx: &mut Context) -> Form {
    Form::new(Options::menu(activity, cx.settings), &cx.session.library).recalled(cx.session)
}

/// After a game is begun or resumed, or another window has overtaken it.
fn of_game(cx: &mut Context) -> Option<Screen> {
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
