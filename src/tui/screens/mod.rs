//! The screens. Each owns its data, and is a [`View`].

mod challenge;
mod duel;
mod form;
mod help;
mod menu;
mod review;
mod rpslk;
mod scores;
mod settings;
mod share;
mod solo;

pub use challenge::ChallengeScreen;
pub use duel::DuelScreen;
pub use form::FormScreen;
pub use help::Help;
pub use menu::MenuScreen;
pub use review::ReviewScreen;
pub use rpslk::RpslkScreen;
pub use scores::ScoresScreen;
pub use settings::SettingsScreen;
pub use share::ShareScreen;
pub use solo::SoloScreen;

use super::view::View;
use super::widgets::scoreboard::AllTime;
use crate::matches::MatchView;

/// The app state.
pub enum Screen {
    Menu(MenuScreen),
    Form(FormScreen),
    Duel(DuelScreen),
    Solo(SoloScreen),
    Rpslk(RpslkScreen),
    Scores(ScoresScreen),
    Settings(SettingsScreen),
    Challenge(ChallengeScreen),
    Share(ShareScreen),
}

/// Shown in place of a screen, which waits underneath as it was.
pub enum Overlay {
    Help(Help),
    Review(ReviewScreen),
}

/// Writes `view` and `view_mut` for an enum whose every variant holds a [`View`].
macro_rules! views {
    ($name:ident: $($variant:ident),+) => {
        impl $name {
            pub fn view(&self) -> &dyn View {
                match self { $(Self::$variant(view) => view),+ }
            }

            pub fn view_mut(&mut self) -> &mut dyn View {
                match self { $(Self::$variant(view) => view),+ }
            }
        }
    };
}

views!(Screen: Menu, Form, Duel, Solo, Rpslk, Scores, Settings, Challenge, Share);
views!(Overlay: Help, Review);

impl Screen {
    /// The match being played, and the record that is shown beside it.
    pub fn game_and_record(&mut self) -> Option<(MatchView<'_>, &mut AllTime)> {
        match self {
            Self::Duel(screen) => Some((MatchView::Duel(&screen.game), &mut screen.all_time)),
            Self::Solo(screen) => Some((MatchView::Solo(&screen.game), &mut screen.all_time)),
            Self::Rpslk(screen) => Some((MatchView::Rpslk(&screen.game), &mut screen.all_time)),
            _ => None,
        }
    }
}
