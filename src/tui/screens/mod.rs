//! The screens, and the overlays that cover them.
//!
//! Each keeps only what is its own, such as the text being typed, and has the same few methods:
//!
//! - `bindings` lists the keys that work now, for dispatch, the footer and help.
//! - `update` takes an [`Action`], calls the session through the [`Context`], and returns a [`Nav`].
//!   The context also starts animations, shows notices and copies text. A move that another window
//!   has overtaken needs only [`Nav::Stay`], since the app then shows the game afresh.
//! - `draw` reads the session and the records from the [`Ui`], and notes there what can be clicked.
//! - `rules` gives the paragraphs at the top of help.
//! - `waits_for`, where there is one, asks for [`Action::Wake`] after a pause or while the screen
//!   holds a [`Job`](super::job::Job). Only what is on top is woken.

mod dialog;
mod form;
pub mod game;
mod help;
mod menu;
mod prelude;
mod saved;
mod scores;
mod settings;
pub mod standings;

pub use self::dialog::DialogScreen;
pub use self::form::FormScreen;
pub use self::game::{
    ChallengeScreen, DuelScreen, JoinScreen, NightScreen, PartyScreen, ReviewScreen, RpslkScreen,
    RunScreen, SoloScreen, SummaryScreen,
};
pub use self::help::HelpScreen;
pub use self::menu::MenuScreen;
use self::prelude::*;
pub use self::saved::SavedScreen;
pub use self::scores::{CardScreen, PracticeScreen, ScoresScreen};
pub use self::settings::SettingsScreen;

/// The app's state.
pub enum Screen {
    Menu(MenuScreen),
    Form(Box<FormScreen>),
    Duel(DuelScreen),
    Solo(SoloScreen),
    Rpslk(RpslkScreen),
    Party(PartyScreen),
    /// The table between a night's matches, and its ending.
    Night(NightScreen),
    /// The end of a high-score run or of a list.
    Run(RunScreen),
    /// Text to send to a friend: a result, or a challenge's code.
    Summary(SummaryScreen),
    /// Making a challenge.
    Challenge(ChallengeScreen),
    SavedGames(SavedScreen),
    Scoreboard(ScoresScreen),
    Settings(SettingsScreen),
}

/// It is shown in place of the screen, which waits underneath.
pub enum Overlay {
    Help(HelpScreen),
    Dialog(DialogScreen),
    Review(ReviewScreen),
    Join(JoinScreen),
    Card(Box<CardScreen>),
    PracticeTable(PracticeScreen),
}

impl Screen {
    pub fn bindings(&self, cx: &Context) -> Vec<Binding> {
        match self {
            Self::Menu(screen) => screen.bindings(),
            Self::Form(screen) => screen.bindings(),
            Self::Duel(screen) => screen.bindings(cx),
            Self::Solo(screen) => screen.bindings(cx),
            Self::Rpslk(screen) => screen.bindings(cx),
            Self::Party(screen) => screen.bindings(cx),
            Self::Night(screen) => screen.bindings(cx),
            Self::Run(screen) => screen.bindings(cx),
            Self::Summary(screen) => screen.bindings(),
            Self::Challenge(screen) => screen.bindings(),
            Self::SavedGames(screen) => screen.bindings(),
            Self::Scoreboard(screen) => screen.bindings(),
            Self::Settings(screen) => screen.bindings(),
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        match self {
            Self::Menu(screen) => screen.draw(frame, area, ui),
            Self::Form(screen) => screen.draw(frame, area, ui),
            Self::Duel(screen) => screen.draw(frame, area, ui),
            Self::Solo(screen) => screen.draw(frame, area, ui),
            Self::Rpslk(screen) => screen.draw(frame, area, ui),
            Self::Party(screen) => screen.draw(frame, area, ui),
            Self::Night(screen) => screen.draw(frame, area, ui),
            Self::Run(screen) => screen.draw(frame, area, ui),
            Self::Summary(screen) => screen.draw(frame, area, ui),
            Self::Challenge(screen) => screen.draw(frame, area, ui),
            Self::SavedGames(screen) => screen.draw(frame, area, ui),
            Self::Scoreboard(screen) => screen.draw(frame, area, ui),
            Self::Settings(screen) => screen.draw(frame, area, ui),
        }
    }

    pub fn rules(&self, cx: &Context) -> Vec<String> {
        match self {
            Self::Menu(screen) => screen.rules(),
            Self::Form(screen) => screen.rules(),
            Self::Duel(_) | Self::Solo(_) | Self::Rpslk(_) | Self::Party(_) | Self::Run(_) => {
                game::rules::in_play(cx)
            }
            Self::Night(screen) => screen.rules(),
            Self::Summary(screen) => screen.rules(),
            Self::Challenge(screen) => screen.rules(),
            Self::SavedGames(screen) => screen.rules(),
            Self::Scoreboard(screen) => screen.rules(),
            Self::Settings(screen) => screen.rules(),
        }
    }

    pub fn waits_for(&self) -> Option<Wait> {
        match self {
            Self::Form(screen) => screen.waits_for(),
            Self::Duel(screen) => screen.waits_for(),
            Self::Party(screen) => screen.waits_for(),
            _ => None,
        }
    }

    /// Whether it is out of date once another window has moved in the session's game.
    pub fn shows_game(&self) -> bool {
        use Screen::{Duel, Night, Party, Rpslk, Run, Solo};
        matches!(self, Duel(_) | Solo(_) | Rpslk(_) | Party(_) | Night(_) | Run(_))
    }
}

impl Overlay {
    pub fn bindings(&self) -> Vec<Binding> {
        match self {
            Self::Help(screen) => screen.bindings(),
            Self::Dialog(screen) => screen.bindings(),
            Self::Review(screen) => screen.bindings(),
            Self::Join(screen) => screen.bindings(),
            Self::Card(screen) => screen.bindings(),
            Self::PracticeTable(screen) => screen.bindings(),
        }
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        match self {
            Self::Help(screen) => screen.update(action),
            Self::Dialog(screen) => screen.update(action),
            Self::Review(screen) => screen.update(action),
            Self::Join(screen) => screen.update(action, cx),
            Self::Card(screen) => screen.update(action),
            Self::PracticeTable(screen) => screen.update(action),
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        match self {
            Self::Help(screen) => screen.draw(frame, area, ui),
            Self::Dialog(screen) => screen.draw(frame, area, ui),
            Self::Review(screen) => screen.draw(frame, area, ui),
            Self::Join(screen) => screen.draw(frame, area, ui),
            Self::Card(screen) => screen.draw(frame, area, ui),
            Self::PracticeTable(screen) => screen.draw(frame, area, ui),
        }
    }

    pub fn rules(&self) -> Vec<String> {
        match self {
            Self::Review(screen) => screen.rules(),
            Self::PracticeTable(screen) => screen.rules(),
            _ => Vec::new(),
        }
    }

    pub fn waits_for(&self) -> Option<Wait> {
        if let Self::Review(screen) = self { screen.waits_for() } else { None }
    }
}
