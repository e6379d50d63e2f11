//! What a finished word, match, night or run adds to the scoreboard.

use jiff::civil::Date;
use strum::{EnumString, IntoStaticStr};

use super::state::{Play, Stage};
use crate::game::{Goal, Hangman, Level, Pick, Player, Seat, Status};
use crate::words::{Entry, daily::Mark, fingerprint};

/// The most bars that a chart has: words by their misses from 0 to 9, and 10 or more.
pub const CHART_BARS: usize = 11;

/// What a result is of. The names are those of stored data and of `stats --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Duel,
    Solo,
    Rpslk,
    Party,
    Night,
    Run,
}

impl Kind {
    /// Those that have a card on the scoreboard.
    pub const GAMES: [Self; 3] = [Self::Duel, Self::Solo, Self::Rpslk];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How it ended for one player. The names are those of stored data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Tied,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        self.into()
    }

    fn among(winners: &[usize], player: usize) -> Self {
        match winners {
            [] => Self::Tied,
            _ if !winners.contains(&player) => Self::Lost,
            [_] => Self::Won,
            _ => Self::Tied,
        }
    }
}

/// One person's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerResult {
    pub player: usize,
    pub kind: Kind,
    pub outcome: Outcome,
    /// How many moves came before the one that decided it.
    pub at_move: usize,
    /// The other person in a match for two.
    pub rival: Option<usize>,
    /// The computer's level, if it took part.
    pub computer: Option<Level>,
    /// The solo word, or the score from this side.
    pub summary: String,
    /// What to add to each bar of their chart: words by their misses, or picks by gesture.
    pub chart: [u32; CHART_BARS],
    /// Words of a user's list that they now have to practise.
    pub missed: Vec<Entry>,
    /// Words that they no longer have to.
    pub learnt: Vec<Entry>,
    /// The day and the marks of a daily word.
    pub daily: Option<(Date, String)>,
    /// The points and the solved words of a high-score run.
    pub high_score: Option<(u32, u32)>,
}

impl PlayerResult {
    fn new(play: &Play, player: usize, kind: Kind, outcome: Outcome) -> Self {
        Self {
            player,
            kind,
            outcome,
            at_move: play.moves.len(),
            rival: None,
            computer: None,
            summary: String::new(),
            chart: [0; CHART_BARS],
            missed: Vec::new(),
            learnt: Vec::new(),
            daily: None,
            high_score: None,
        }
    }

    fn add_word(&mut self, word: &Hangman, play: &Play) {
        // A word that was given up, or never finished, has no true number of misses.
        if word.status() == Status::Won || word.tries_left() == 0 {
            self.chart[usize::from(word.misses()).min(CHART_BARS - 1)] += 1;
        }
        // Solving a word whose answer this game has already shown proves nothing.
        let print = fingerprint(word.secret().text());
        let was_shown = play.words_played.iter().filter(|&&played| played == print).count() > 1
            || play.solo().is_some_and(|solo| solo.goal() == Goal::Retry);
        match word.status() {
            Status::Won if !was_shown => self.learnt.push(word.into()),
            Status::Lost if play.setup.words.source.is_users_list() => {
                self.missed.push(word.into())
            }
            _ => {}
        }
    }
}

/// For the solo word that has just ended.
pub(super) fn of_solo_word(play: &Play) -> Vec<PlayerResult> {
    let Some(word) = play.word() else { return Vec::new() };
    let outcome = if word.status() == Status::Won { Outcome::Won } else { Outcome::Lost };
    let mut result = PlayerResult::new(play, 0, Kind::Solo, outcome);
    result.summary = word.secret().text().to_owned();
    result.daily =
        play.setup.words.source.day().map(|day| (day, Mark::of(word).map(Mark::ascii).collect()));
    result.add_word(word, play);
    vec![result]
}

/// For the match that has just ended.
pub(super) fn of_match(play: &Play) -> Vec<PlayerResult> {
    match &play.stage {
        Stage::Party(party) if party.has_a_result() => {
            of_crowd(play, Kind::Party, &party.leaders())
        }
        _ => Seat::BOTH.into_iter().filter_map(|seat| of_seat(play, seat)).collect(),
    }
}

fn of_seat(play: &Play, seat: Seat) -> Option<PlayerResult> {
    let (player, rival) = (play.seated(seat), play.seated(seat.other()));
    let winner = play.match_winner().map(|winner| play.seated(winner));
    let mut result =
        PlayerResult::new(play, player, Kind::Duel, Outcome::among(winner.as_slice(), player));
    match &play.stage {
        Stage::Duel(duel) => {
            result.summary = format!("{}-{}", duel.score(seat), duel.score(seat.other()));
            for (_, word) in duel.words().filter(|(guesser, _)| *guesser == seat) {
                result.add_word(word, play);
            }
        }
        Stage::Rpslk(rpslk) => {
            result.kind = Kind::Rpslk;
            result.summary = format!("{}-{}", rpslk.score(seat), rpslk.score(seat.other()));
            let picks = rpslk.throws().iter().map(|throw| throw.pick(seat));
            picks.filter_map(Pick::gesture).for_each(|gesture| result.chart[gesture.index()] += 1);
        }
        Stage::Solo(_) | Stage::Party(_) => return None,
    }
    match play.players[rival] {
        Player::Computer(level) => result.computer = Some(level),
        _ => result.rival = Some(rival),
    }
    (!play.players[player].is_computer()).then_some(result)
}

/// For the night or the run that has just ended, unless it had no winner or no points.
pub(super) fn of_series(play: &Play) -> Vec<PlayerResult> {
    match (play.night().map(|night| night.winners()), play.solo()) {
        (Some(winners), _) if !winners.is_empty() => of_crowd(play, Kind::Night, &winners),
        (_, Some(run)) if run.score() > 0 => {
            let high_score = Some((run.score(), run.solved() as u32));
            vec![PlayerResult { high_score, ..PlayerResult::new(play, 0, Kind::Run, Outcome::Won) }]
        }
        _ => Vec::new(),
    }
}

fn of_crowd(play: &Play, kind: Kind, winners: &[usize]) -> Vec<PlayerResult> {
    let people = (0..play.players.len()).filter(|&player| !play.players[player].is_computer());
    let result = |player| PlayerResult {
        computer: play.setup.computer(),
        ..PlayerResult::new(play, player, kind, Outcome::among(winners, player))
    };
    people.map(result).collect()
}
