//! The menu, which both front ends show with the same numbers.

use super::form::Activity;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEntry {
    Play(Activity),
    /// Making one, or playing a friend's.
    Challenges,
    Scoreboard,
    Settings,
}

impl MenuEntry {
    /// They are numbered from 1.
    pub const ALL: [Self; 9] = [
        Self::Play(Activity::Duel),
        Self::Play(Activity::Solo),
        Self::Play(Activity::Rpslk),
        Self::Play(Activity::Party),
        Self::Play(Activity::Run),
        Self::Play(Activity::Daily),
        Self::Challenges,
        Self::Scoreboard,
        Self::Settings,
    ];
}

/// How a front end was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// For the other front end's menu.
    Switch,
}
