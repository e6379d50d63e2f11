//! The screens. Each owns its data, and is a [`View`].

mod challenge;
mod comings;
mod dialog;
mod duel;
mod files;
mod form;
mod give_up;
mod guess_pad;
mod help;
mod menu;
mod night;
mod party;
mod posters;
mod review;
mod rpslk;
mod rules;
mod run;
mod saved;
mod scores;
mod secret_pad;
mod sections;
mod settings;
mod share;
mod solo;
mod steps;

pub use challenge::ChallengeScreen;
pub use comings::JoinScreen;
pub use dialog::DialogScreen;
pub use duel::DuelScreen;
pub use files::{BrowserScreen, PreviewScreen, Purpose, ReadingScreen};
pub use form::FormScreen;
pub use help::HelpScreen;
pub use menu::MenuScreen;
pub use night::NightScreen;
pub use party::PartyScreen;
pub use review::ReviewScreen;
pub use rpslk::RpslkScreen;
pub use run::RunScreen;
pub use saved::SavedScreen;
pub use scores::{CardScreen, ScoresScreen};
pub use settings::SettingsScreen;
pub use share::ShareScreen;
pub use solo::SoloScreen;

use super::view::View;
use crate::matches::{Match, Series};

/// Declares the enum, and how each of its variants is reached as a [`View`].
macro_rules! screens {
    ($($variant:ident($screen:ty)),+ $(,)?) => {
        /// The app state.
        pub enum Screen {
            $($variant(Box<$screen>)),+
        }

        impl Screen {
            pub fn view(&self) -> &dyn View {
                match self { $(Self::$variant(screen) => screen.as_ref()),+ }
            }

            pub fn view_mut(&mut self) -> &mut dyn View {
                match self { $(Self::$variant(screen) => screen.as_mut()),+ }
            }
        }

        $(impl From<$screen> for Screen {
            fn from(screen: $screen) -> Self {
                Self::$variant(Box::new(screen))
            }
        })+
    };
}

screens! {
    Menu(MenuScreen),
    Form(FormScreen),
    Browser(BrowserScreen),
    Preview(PreviewScreen),
    Reading(ReadingScreen),
    Duel(DuelScreen),
    Solo(SoloScreen),
    Rpslk(RpslkScreen),
    Party(PartyScreen),
    Night(NightScreen),
    Join(JoinScreen),
    Run(RunScreen),
    Review(ReviewScreen),
    Challenge(ChallengeScreen),
    Share(ShareScreen),
    Saved(SavedScreen),
    Scores(ScoresScreen),
    Card(CardScreen),
    Settings(SettingsScreen),
    Dialog(DialogScreen),
    Help(HelpScreen),
}

impl Screen {
    /// The screen that plays a match, which may be one of a game night or a run.
    pub fn of_match(game: Match, series: Option<&Series>) -> Self {
        let goal = if let Some(Series::Run(run)) = series { Some(run.goal()) } else { None };
        match game {
            Match::Duel(game) => DuelScreen::new(game, series.is_some()).into(),
            Match::Party(game) => {
                let is_whole = matches!(series, Some(Series::Night(night)) if night.is_one_party());
                PartyScreen::new(game, is_whole).into()
            }
            Match::Solo(game) => SoloScreen::new(game, goal).into(),
            Match::Rpslk(game) => RpslkScreen::new(game, series.is_some()).into(),
        }
    }

    pub fn into_match(self) -> Option<Match> {
        match self {
            Self::Duel(screen) => Some(Match::Duel(screen.game)),
            Self::Party(screen) => Some(Match::Party(screen.game)),
            Self::Solo(screen) => Some(Match::Solo(screen.game)),
            Self::Rpslk(screen) => Some(Match::Rpslk(screen.game)),
            _ => None,
        }
    }
}
