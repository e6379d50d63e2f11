//! A match of any kind, and what can be asked of every one.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::setup::{Seats, Setup};
use super::{duel::DuelMatch, rpslk::RpslkMatch, solo::SoloMatch};
use crate::game::{DuelPhase, Gesture, Hangman, Level, Name, Rules, Seat, Status};

/// The most bars that a chart has: words by their misses from 0 to 9, and 10 or more.
pub const CHART_BARS: usize = 11;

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

    /// One word, for a narrow column or for block letters.
    pub fn short_title(self) -> &'static str {
        self.title().split(' ').find(|&word| word != "Hangman").unwrap_or_default()
    }

    /// A match in a few words, such as `Hangman Duel, Ann v Bo`. An empty seat is the computer's.
    pub fn describe(self, people: [Option<&Name>; 2]) -> String {
        let computer = Name::computer();
        let [first, second] = people.map(|name| name.unwrap_or(&computer));
        match self {
            Self::Solo => format!("{}, {first}", self.title()),
            _ => format!("{}, {first} v {second}", self.title()),
        }
    }

    pub fn chart_title(self) -> &'static str {
        match self {
            Self::Duel | Self::Solo => "Misses per word",
            Self::Rpslk => "Picks",
        }
    }

    /// The labels of the bars in a player's chart.
    pub fn chart_labels(self) -> Vec<String> {
        let misses = |bar: usize| format!("{bar}{}", if bar == CHART_BARS - 1 { "+" } else { "" });
        match self {
            Self::Duel => (0..=Rules::DUEL_TRIES.into()).map(misses).collect(),
            Self::Solo => (0..CHART_BARS).map(misses).collect(),
            Self::Rpslk => Gesture::ALL.map(|gesture| gesture.to_string()).into(),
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
    /// The match of a setup for two. `None` for a solo word, which has to be dealt.
    pub fn for_two(setup: &Setup, seed: u64) -> Option<Self> {
        match setup {
            Setup::Duel(setup) => Some(Self::Duel(DuelMatch::new(setup, seed))),
            Setup::Rpslk(setup) => Some(Self::Rpslk(RpslkMatch::new(setup, seed))),
            Setup::Solo(_) => None,
        }
    }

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

    pub fn seats(self) -> Option<&'a Seats> {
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

    pub fn is_over(self) -> bool {
        self.outcome(Seat::One).is_some()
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

    /// The bar of the chart that each of a player's words or picks adds to. A word that was given
    /// up, or never finished, has no true number of misses.
    pub fn chart_bars(self, seat: Seat) -> Vec<usize> {
        let misses = |word: &Hangman| {
            let is_played_out = word.status() == Status::Won || word.tries_left() == 0;
            is_played_out.then(|| usize::from(word.misses()).min(CHART_BARS - 1))
        };
        match self {
            Self::Duel(game) => {
                let own = game.duel().words().filter(|(guesser, _)| *guesser == seat);
                own.filter_map(|(_, word)| misses(word)).collect()
            }
            Self::Solo(game) => misses(game.word()).into_iter().collect(),
            Self::Rpslk(game) => {
                let picks = game.rpslk().throws().iter().map(|throw| throw.pick(seat));
                picks.filter_map(|pick| Some(pick.gesture()?.index())).collect()
            }
        }
    }

    /// The solo word, or the score from this seat's side.
    pub fn summary(self, seat: Seat) -> String {
        match self {
            Self::Duel(game) => {
                format!("{}-{}", game.duel().score(seat), game.duel().score(seat.other()))
            }
            Self::Solo(game) => game.word().secret().text().to_owned(),
            Self::Rpslk(game) => {
                format!("{}-{}", game.rpslk().score(seat), game.rpslk().score(seat.other()))
            }
        }
    }

    pub fn describe(self) -> String {
        self.kind().describe(Seat::BOTH.map(|seat| self.human(seat)))
    }
}
