//! A match of any kind, and what can be asked of every one.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::choices::Choices;
use super::lineup::Seats;
use super::{duel::DuelMatch, party::PartyMatch, rpslk::RpslkMatch, solo::SoloMatch};
use crate::game::{Name, Seat, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Duel,
    Solo,
    Rpslk,
}

impl Kind {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name on the command line, in JSON and in stored data.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What a game goes by in the list of saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub title: Title,
    /// The computer is not among them.
    pub people: Vec<Name>,
}

/// The names are those of stored data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Title {
    Duel,
    Solo,
    Rpslk,
    Party,
    Night,
    HighScoreRun,
    WordList,
}

/// How a match ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Tied,
}

impl Outcome {
    /// The name in JSON and in stored data.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug)]
pub enum Match {
    Duel(DuelMatch),
    Solo(SoloMatch),
    Rpslk(RpslkMatch),
    Party(PartyMatch),
}

impl Match {
    pub fn view(&self) -> MatchView<'_> {
        match self {
            Self::Duel(game) => MatchView::Duel(game),
            Self::Solo(game) => MatchView::Solo(game),
            Self::Rpslk(game) => MatchView::Rpslk(game),
            Self::Party(game) => MatchView::Party(game),
        }
    }
}

/// A borrowed match of any kind.
#[derive(Clone, Copy, Debug)]
pub enum MatchView<'a> {
    Duel(&'a DuelMatch),
    Solo(&'a SoloMatch),
    Rpslk(&'a RpslkMatch),
    Party(&'a PartyMatch),
}

impl<'a> MatchView<'a> {
    /// `None` for a party, which counts only towards its night.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Duel(_) => Some(Kind::Duel),
            Self::Solo(_) => Some(Kind::Solo),
            Self::Rpslk(_) => Some(Kind::Rpslk),
            Self::Party(_) => None,
        }
    }

    pub fn seats(self) -> Option<&'a Seats> {
        match self {
            Self::Duel(game) => Some(&game.seats),
            Self::Solo(_) | Self::Party(_) => None,
            Self::Rpslk(game) => Some(&game.seats),
        }
    }

    pub fn choices(self) -> &'a Choices {
        match self {
            Self::Duel(game) => &game.choices,
            Self::Solo(game) => &game.choices,
            Self::Rpslk(game) => &game.choices,
            Self::Party(game) => &game.choices,
        }
    }

    pub fn title(self) -> Title {
        match self {
            Self::Duel(_) => Title::Duel,
            Self::Solo(_) => Title::Solo,
            Self::Rpslk(_) => Title::Rpslk,
            Self::Party(_) => Title::Party,
        }
    }

    pub fn heading(self) -> Heading {
        Heading { title: self.title(), people: self.choices().who.people().cloned().collect() }
    }

    /// Whether nothing has been guessed or picked, so that it could give way to another match.
    pub fn is_unplayed(self) -> bool {
        match self {
            Self::Duel(game) => game.duel().words().all(|(_, word)| word.turns().is_empty()),
            _ => !self.is_begun(),
        }
    }

    /// Whether it has a move that could be lost.
    pub fn is_begun(self) -> bool {
        match self {
            _ if self.is_over() => true,
            Self::Duel(game) => game.duel().latest().is_some(),
            Self::Party(game) => !game.party().moves().is_empty(),
            Self::Solo(game) => !game.word().turns().is_empty(),
            Self::Rpslk(game) => {
                !game.rpslk().throws().is_empty() || game.rpslk().to_pick() == Some(Seat::Two)
            }
        }
    }

    pub fn is_over(self) -> bool {
        match self {
            Self::Party(game) => game.is_over(),
            _ => self.outcome(Seat::One).is_some(),
        }
    }

    /// A party has no seats, and so never has one.
    pub fn outcome(self, seat: Seat) -> Option<Outcome> {
        let winner = match self {
            Self::Party(_) => return None,
            Self::Duel(game) => Some(game.winner()?),
            Self::Solo(game) => match game.word().status() {
                Status::Playing => return None,
                Status::Won => Some(Seat::One),
                Status::Lost => Some(Seat::Two),
            },
            Self::Rpslk(game) => game.rpslk().winner()?.seat(),
        };
        Some(match winner {
            None => Outcome::Tied,
            Some(winner) if winner == seat => Outcome::Won,
            Some(_) => Outcome::Lost,
        })
    }
}
