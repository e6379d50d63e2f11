//! A match of any kind, and what can be asked of every one.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{duel::DuelMatch, rpslk::RpslkMatch, setup::Seats, solo::SoloMatch};
use crate::game::{DuelPhase, Level, Name, Seat, Status};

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

    pub fn title(self) -> &'static str {
        match self {
            Self::Duel => "Hangman Duel",
            Self::Solo => "Solo Hangman",
            Self::Rpslk => "RPSLK",
        }
    }
}

/// How a match ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Tied,
}

impl Outcome {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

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
}

impl Match {
    pub fn view(&self) -> MatchView<'_> {
        match self {
            Self::Duel(game) => MatchView::Duel(game),
            Self::Solo(game) => MatchView::Solo(game),
            Self::Rpslk(game) => MatchView::Rpslk(game),
        }
    }
}

/// A borrowed match of any kind.
#[derive(Clone, Copy, Debug)]
pub enum MatchView<'a> {
    Duel(&'a DuelMatch),
    Solo(&'a SoloMatch),
    Rpslk(&'a RpslkMatch),
}

impl<'a> MatchView<'a> {
    pub fn kind(self) -> Kind {
        match self {
            Self::Duel(_) => Kind::Duel,
            Self::Solo(_) => Kind::Solo,
            Self::Rpslk(_) => Kind::Rpslk,
        }
    }

    fn seats(self) -> Option<&'a Seats> {
        match self {
            Self::Duel(game) => Some(&game.seats),
            Self::Solo(_) => None,
            Self::Rpslk(game) => Some(&game.seats),
        }
    }

    /// The person in a seat, if there is one.
    pub fn human(self, seat: Seat) -> Option<&'a Name> {
        match self {
            Self::Solo(game) => (seat == Seat::One).then_some(&game.setup.player),
            _ => self.seats().filter(|seats| !seats.is_computer(seat)).map(|seats| &seats[seat]),
        }
    }

    pub fn computer(self) -> Option<Level> {
        self.seats()?.computer()
    }

    /// Grows with every move, so it tells a newer state of a match from an older one.
    pub fn moves(self) -> usize {
        match self {
            Self::Duel(game) => game.moves(),
            Self::Solo(game) => game.word().turns().len(),
            Self::Rpslk(game) => game.moves(),
        }
    }

    pub fn outcome(self, seat: Seat) -> Option<Outcome> {
        let winner = match self {
            Self::Duel(game) => match game.duel().phase() {
                DuelPhase::Won(winner) => Some(winner),
                _ => return None,
            },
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

    /// The match in a few words, such as `Hangman Duel, Ann v Bo`.
    pub fn describe(self) -> String {
        let title = self.kind().title();
        match (self.seats(), self.human(Seat::One)) {
            (Some(seats), _) => format!("{title}, {} v {}", seats[Seat::One], seats[Seat::Two]),
            (None, Some(player)) => format!("{title}, {player}"),
            (None, None) => title.to_owned(),
        }
    }
}
