//! What both front ends' menus share, so that they have the same names and numbers.

use crate::matches::Kind;

/// How a front end was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// For the other front end's menu.
    Switch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Game(Kind),
    Daily,
    MakeChallenge,
    PlayChallenge,
    Scoreboard,
}

impl MenuItem {
    /// Numbered from 1.
    pub const ALL: [Self; 7] = [
        Self::Game(Kind::Duel),
        Self::Game(Kind::Solo),
        Self::Game(Kind::Rpslk),
        Self::Daily,
        Self::MakeChallenge,
        Self::PlayChallenge,
        Self::Scoreboard,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Game(kind) => kind.title(),
            Self::Daily => "Daily word",
            Self::MakeChallenge => "Make a challenge",
            Self::PlayChallenge => "Play a challenge",
            Self::Scoreboard => "Scoreboard",
        }
    }
}
