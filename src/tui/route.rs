//! Builds the screen or overlay that a [`Nav`](super::nav::Nav) names.

use super::context::Context;
use super::nav::{Place, Popup};
use super::screens::{
    CardScreen, DialogScreen, FormScreen, MenuScreen, Overlay, PracticeScreen, SavedScreen,
    ScoresScreen, Screen, SettingsScreen, game,
};
use crate::session::form::{Activity, Form, Options};

pub fn screen(place: Place, cx: &mut Context) -> Screen {
    // Of the screens that are built here, only a game's has a game's records beside it.
    cx.are_records_stale = matches!(place, Place::Game | Place::AroundGame(_));
    match place {
        Place::Menu => Screen::Menu(MenuScreen::new(cx)),
        Place::Form(activity) => {
            let mut form = menu_form(activity, cx);
            let has_one_answer = activity == Activity::Daily && !cx.session.people().has_several();
            if has_one_answer && cx.session.begin(&mut form).is_ok() {
                return screen(Place::Game, cx);
            }
            Screen::Form(FormScreen::new(form, cx).into())
        }
        Place::AnotherNight => {
            let mut form = menu_form(Activity::Party, cx);
            if let Some(night) = cx.session.game() {
                form = form.after(night);
            }
            Screen::Form(FormScreen::new(form, cx).into())
        }
        Place::Game => game::open::screen(cx).unwrap_or_else(|| screen(Place::Menu, cx)),
        Place::AroundGame(place) => {
            game::open::around(place, cx).unwrap_or_else(|| screen(Place::Menu, cx))
        }
        Place::SavedGames => Screen::SavedGames(SavedScreen::new(cx)),
        Place::Scoreboard => Screen::Scoreboard(ScoresScreen::new(cx)),
        Place::Settings => Screen::Settings(SettingsScreen::default()),
    }
}

pub fn overlay(popup: Popup, cx: &mut Context) -> Option<Overlay> {
    Some(match popup {
        Popup::Dialog(dialog) => Overlay::Dialog(DialogScreen::new(dialog)),
        Popup::Card(player) => Overlay::Card(CardScreen::new(player, cx).into()),
        Popup::PracticeTable => Overlay::PracticeTable(PracticeScreen::new(cx)),
        Popup::Game(popup) => return game::open::overlay(popup, cx),
    })
}

fn menu_form(activity: Activity, cx: &mut Context) -> Form {
    Form::new(Options::menu(activity, cx.settings), &cx.session.library).recalled(cx.session)
}
