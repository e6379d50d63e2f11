//! What a night is made of, and about how long it takes.

use serde::{Deserialize, Serialize};

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::party::{PartyRules, Secrets};

/// Every set of the party, the duel and RPSLK but the empty one. The names are those of stored
/// data.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum NightGames {
    Party,
    All,
    PartyAndDuel,
    PartyAndRpslk,
    /// The duel and RPSLK.
    #[default]
    Both,
    Duel,
    Rpslk,
}

/// What a match for two is, in the order that a night plays them. None can end in a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contest {
    Duel,
    Rpslk,
    /// RPSLK, between two who are tied at the top. The loser is out.
    Decider,
}

impl NightGames {
    pub fn has_party(self) -> bool {
        !matches!(self, Self::Both | Self::Duel | Self::Rpslk)
    }

    /// The games at which everyone meets everyone.
    pub fn contests(self) -> &'static [Contest] {
        match self {
            Self::Both | Self::All => &[Contest::Duel, Contest::Rpslk],
            Self::Duel | Self::PartyAndDuel => &[Contest::Duel],
            Self::Rpslk | Self::PartyAndRpslk => &[Contest::Rpslk],
            Self::Party => &[],
        }
    }

    /// The games that are in either.
    pub fn with(self, other: Self) -> Self {
        let has = |contest| [self, other].iter().any(|games| games.contests().contains(&contest));
        match (self.has_party() || other.has_party(), has(Contest::Duel), has(Contest::Rpslk)) {
            (true, true, true) => Self::All,
            (true, true, false) => Self::PartyAndDuel,
            (true, false, true) => Self::PartyAndRpslk,
            (true, false, false) => Self::Party,
            (false, true, true) => Self::Both,
            (false, true, false) => Self::Duel,
            (false, false, _) => Self::Rpslk,
        }
    }

    /// A rough guide, to the nearest five minutes once it is more than ten.
    pub fn minutes(self, players: usize, party: PartyRules) -> usize {
        // In seconds. A word takes about ten guesses, and a duel about three words.
        const GUESSING: usize = 10 * 9;
        const SETTING: usize = 30;
        const BEST_OF_THREE: usize = 60;
        let word = GUESSING + if party.secrets == Secrets::Own { SETTING } else { 0 };
        let meeting = |contest: &Contest| match contest {
            Contest::Duel => 3 * word,
            Contest::Rpslk | Contest::Decider => BEST_OF_THREE,
        };
        let pairs = players * players.saturating_sub(1) / 2;
        let party_words = if self.has_party() { party.length.words(players) } else { 0 };
        let seconds =
            party_words * word + pairs * self.contests().iter().map(meeting).sum::<usize>();
        match seconds.div_ceil(60) {
            minutes @ ..=10 => minutes,
            minutes => (minutes + 2) / 5 * 5,
        }
    }
}
