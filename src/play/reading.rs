//! What can be asked of a game, whichever it is.

use super::moves::{Move, Need};
use super::setup::{Setup, Source};
use super::state::{Play, Stage};
use crate::game::{
    Coin, Duel, DuelPhase, Hangman, Level, Night, Party, PartyPhase, Player, Rpslk, Seat, Secret,
    Solo,
};
use crate::words::{Pack, ScreenKeys, dictionary};

impl Play {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Everyone who has arrived, by number.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn night(&self) -> Option<&Night> {
        self.night.as_ref()
    }

    pub fn solo(&self) -> Option<&Solo> {
        if let Stage::Solo(solo) = &self.stage { Some(solo) } else { None }
    }

    pub fn duel(&self) -> Option<&Duel> {
        if let Stage::Duel(duel) = &self.stage { Some(duel) } else { None }
    }

    pub fn rpslk(&self) -> Option<&Rpslk> {
        if let Stage::Rpslk(rpslk) = &self.stage { Some(rpslk) } else { None }
    }

    pub fn party(&self) -> Option<&Party> {
        if let Stage::Party(party) = &self.stage { Some(party) } else { None }
    }

    /// The number of the player who has this seat in a match for two.
    pub fn seated(&self, seat: Seat) -> usize {
        self.pair[seat.index()]
    }

    /// The computer's level, if it has the second seat of a match for two.
    pub fn computer_rival(&self) -> Option<Level> {
        self.players[self.seated(Seat::Two)].level()
    }

    /// Whether a player has made a move, so that there is something to lose.
    pub fn is_begun(&self) -> bool {
        self.is_begun
    }

    /// A lone game with no move is kept only until another starts.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_begun || self.setup.is_series()
    }

    /// The fingerprint of every word so far.
    pub fn words_played(&self) -> &[i64] {
        &self.words_played
    }

    pub fn is_over(&self) -> bool {
        self.night.as_ref().map_or_else(|| self.is_match_over(), Night::is_over)
    }

    /// Whether the stage is over. A night may go on from there.
    pub fn is_match_over(&self) -> bool {
        match &self.stage {
            Stage::Solo(solo) => solo.is_over(),
            Stage::Duel(duel) => matches!(duel.phase(), DuelPhase::Won(_)),
            Stage::Rpslk(rpslk) => rpslk.winner().is_some(),
            Stage::Party(party) => party.phase() == PartyPhase::Over,
        }
    }

    /// Who has won a match for two.
    pub fn match_winner(&self) -> Option<Seat> {
        match &self.stage {
            Stage::Duel(duel) => {
                if let DuelPhase::Won(winner) = duel.phase() {
                    Some(winner)
                } else {
                    None
                }
            }
            Stage::Rpslk(rpslk) => rpslk.winner()?.seat(),
            Stage::Solo(_) | Stage::Party(_) => None,
        }
    }

    /// Whether this is a time to join or leave a night: between its words or matches, or before
    /// the next has had a guess or a person's pick.
    pub fn has_a_break(&self) -> bool {
        let is_untouched = match &self.stage {
            Stage::Solo(_) => false,
            Stage::Duel(duel) => duel.is_untouched(),
            Stage::Rpslk(rpslk) => {
                let is_in =
                    |seat| rpslk.has_picked(seat) && !self.players[self.seated(seat)].is_computer();
                rpslk.throws().is_empty() && !Seat::BOTH.into_iter().any(is_in)
            }
            Stage::Party(party) => party.has_a_break(),
        };
        self.night.is_some() && !self.is_over() && (is_untouched || self.is_match_over())
    }

    /// Whether this is a duel in which no person has yet set a word or made a guess.
    pub fn is_at_coin_toss(&self) -> bool {
        self.duel().is_some_and(Duel::is_untouched) && self.setter().is_none()
    }

    /// Who opens each round of a duel: its setter, or its guesser where words are dealt.
    pub fn opener(&self, coin: Coin) -> Seat {
        let setter = coin.first_setter();
        if self.setup.words.source.is_list() { setter.other() } else { setter }
    }

    /// The word being guessed, or the one that has just ended.
    pub fn word(&self) -> Option<&Hangman> {
        match &self.stage {
            Stage::Solo(solo) => solo.latest(),
            Stage::Duel(duel) => duel.latest().map(|(_, word)| word),
            Stage::Party(party) => party.latest().map(|word| &word.hangman),
            Stage::Rpslk(_) => None,
        }
    }

    /// Who guesses that word, unless several do.
    pub fn guesser(&self) -> Option<usize> {
        match &self.stage {
            Stage::Solo(_) => Some(0),
            Stage::Duel(duel) => duel.latest().map(|(seat, _)| self.seated(seat)),
            Stage::Party(_) | Stage::Rpslk(_) => None,
        }
    }

    /// Who set that word, if a person did.
    pub fn setter(&self) -> Option<usize> {
        let setter = match &self.stage {
            _ if self.setup.words.source != Source::Players => None,
            Stage::Duel(duel) => duel.latest().map(|(seat, _)| self.seated(seat.other())),
            Stage::Party(party) => party.latest()?.setter,
            Stage::Solo(_) | Stage::Rpslk(_) => None,
        };
        setter.filter(|&setter| !self.players[setter].is_computer())
    }

    /// Whether the word in play is a person's, and nothing has been guessed at it yet.
    pub fn can_take_back(&self) -> bool {
        let is_in_play = matches!(self.need(), Need::Guess(_) | Need::ComputerGuess(_));
        let is_untouched = match &self.stage {
            Stage::Party(party) => party.has_a_break(),
            _ => self.word().is_some_and(|word| word.turns().is_empty()),
        };
        is_in_play && is_untouched && self.setter().is_some()
    }

    /// Whether a person has set a word that the dictionary does not know, which the guessers
    /// are told. It reads the dictionary, so ask once for each word.
    pub fn is_word_unknown(&self) -> bool {
        let (Some(word), Some(_)) = (self.word(), self.setter()) else { return false };
        let parts = word.secret().text().split([' ', '-', ',', '.', '!', '?']);
        let parts = parts.flat_map(|part| Secret::in_language(part, word.secret().language()));
        parts.into_iter().any(|part| dictionary::looks_like_a_typo(&part))
    }

    /// The pack that the word is from. A shifty word has only one that it cannot dodge out of.
    pub fn category(&self) -> Option<Pack> {
        let holding = || Pack::holding(self.word()?.secret());
        match &self.setup.words.source {
            Source::Pack(name) => match Pack::named(name)? {
                pack if pack.is_whole_language() && !self.setup.is_shifty() => holding(),
                pack => Some(pack),
            },
            Source::AllPacks | Source::Daily(_) if !self.setup.is_shifty() => holding(),
            Source::Players if self.setter().is_none() => holding(),
            _ => None,
        }
    }

    /// Whether balloons take the gallows' place: in a gentle game, for a child's word, and in a
    /// party that has a child.
    pub fn has_balloons(&self) -> bool {
        let is_child = |player: usize| self.players[player] == Player::Child;
        self.setup.house.gentle
            || self.guesser().is_some_and(is_child)
            || self.party().is_some_and(|party| party.roster().present().any(is_child))
    }

    /// The keys to offer on screen for the word.
    pub fn keys(&self) -> ScreenKeys {
        match (self.word().map(Hangman::secret), self.setup.list.letters.as_str()) {
            (None, _) => ScreenKeys::default(),
            (Some(secret), "") => ScreenKeys::of_secret(secret),
            (Some(secret), letters) => ScreenKeys::of_list(letters, secret.language()),
        }
    }
}
