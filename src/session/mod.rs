//! One run of the arcade. It starts, saves and resumes matches for either front end, and decides
//! what is practice. Trouble with stored data never stops a game: it becomes a notice.

pub mod form;
mod library;
mod menu;
mod records;
mod settings;
mod storage;

use std::path::PathBuf;

use jiff::{ZonedDateTime, civil::Date};
use rand::{Rng, SeedableRng};

use form::Form;
pub use library::{Library, ListError};
pub use menu::{Exit, MenuItem};
pub use settings::{Settings, Switch, ThemeName};
use storage::Storage;

use crate::matches::{
    DuelMatch, DuelSetup, GameRng, Kind, Match, MatchView, RpslkMatch, RpslkSetup, Setup,
    SoloMatch, SoloSetup, Source,
};
use crate::store::SaveHandle;
pub use crate::store::{Card, Record, Rival, Standing, Tally, home};
use crate::words::daily;

/// The local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// What becomes of the current match's moves.
#[derive(Clone, Copy, Debug)]
enum Recording {
    Practice,
    /// `moves` have been offered to the store. If that failed, the next move tries again.
    Kept {
        handle: Option<SaveHandle>,
        moves: usize,
    },
}

#[derive(Debug)]
pub struct Session {
    storage: Storage,
    pub library: Library,
    rng: GameRng,
    all_practice: bool,
    recording: Recording,
}

impl Session {
    /// `home` is the data folder. With a `seed`, every game is practice.
    pub fn new(home: Option<PathBuf>, seed: Option<u64>) -> Self {
        Self::with(Library::new(home.as_deref()), Storage::new(home), seed)
    }

    /// For piped input: every game is practice, and `home` only supplies the player's packs.
    pub fn piped(home: Option<PathBuf>, seed: Option<u64>) -> Self {
        Self::with(Library::new(home.as_deref()), Storage::closed_off(), seed)
    }

    fn with(library: Library, storage: Storage, seed: Option<u64>) -> Self {
        Self {
            all_practice: seed.is_some() || storage.is_closed_off(),
            rng: seed.map_or_else(rand::make_rng, GameRng::seed_from_u64),
            storage,
            library,
            recording: Recording::Practice,
        }
    }

    /// A game's form, filled in with the usual options and the last players.
    pub fn form(&mut self, kind: Kind, free_repeats: bool) -> Form {
        let last = self.last_players();
        self.library.forget();
        match kind {
            Kind::Duel => Form::duel(&DuelSetup { free_repeats, ..DuelSetup::default() }, &last),
            Kind::Solo => Form::solo(&last, &self.library.packs(), free_repeats),
            Kind::Rpslk => Form::rpslk(&RpslkSetup::default(), &last),
        }
    }

    /// Whether a solo word from `source` would be practice.
    pub fn makes_practice(&self, source: &Source) -> bool {
        self.all_practice || source.is_practice()
    }

    /// Starts a match and stores it. Today's word, if already begun, comes back as it was left.
    pub fn start(&mut self, setup: &Setup) -> Result<Match, ListError> {
        let practice = match setup {
            Setup::Solo(solo) => self.makes_practice(&solo.source),
            _ => self.all_practice,
        };
        let game = match setup {
            Setup::Duel(setup) => Match::Duel(DuelMatch::new(setup, self.rng.next_u64())),
            Setup::Solo(setup) => Match::Solo(self.deal(setup.clone(), practice)?),
            Setup::Rpslk(setup) => Match::Rpslk(RpslkMatch::new(setup, self.rng.next_u64())),
        };
        self.recording = Recording::Practice;
        Ok(if practice { game } else { self.store(None, game.view()).unwrap_or(game) })
    }

    fn deal(&mut self, mut setup: SoloSetup, practice: bool) -> Result<SoloMatch, ListError> {
        let entry = match &setup.source {
            Source::Word(word) | Source::Challenge(word) => Some(word.clone().into()),
            Source::Daily(day) | Source::PastDaily(day) => daily::entry(*day),
            Source::AllPacks | Source::Pack(_) | Source::File(_) => None,
        };
        if let Some(entry) = entry {
            return Ok(SoloMatch::new(setup, entry, None));
        }
        let (id, list) = self.library.load(&mut setup.source)?;
        let mut deal = |dealt: &[i64]| list.deal(setup.difficulty, dealt, &mut self.rng);
        let stored =
            (!practice).then(|| self.storage.read(|store| store.deal(id, list, &mut deal)));
        let deal = stored.flatten().or_else(|| deal(&[])).ok_or(ListError::Empty)?;
        Ok(SoloMatch::new(setup, deal.entry, Some(list)))
    }

    /// Takes up the most recent unfinished game.
    pub fn resume(&mut self) -> Option<Match> {
        let (handle, game) = self.storage.read(|store| store.latest_unfinished())?;
        self.recording = Recording::Kept { handle: Some(handle), moves: game.view().moves() };
        Some(game)
    }

    /// The game that [`Self::resume`] would take up, in a few words.
    pub fn unfinished(&mut self) -> Option<String> {
        self.storage.read(|store| store.latest_unfinished()).map(|(_, game)| game.view().describe())
    }

    /// Stores the current match if it has new moves. If another window has moved first, this
    /// move is void and the match comes back as it stands there.
    #[must_use]
    pub fn save(&mut self, game: MatchView) -> Option<Match> {
        match self.recording {
            Recording::Kept { handle, moves } if moves != game.moves() => self.store(handle, game),
            _ => None,
        }
    }

    fn store(&mut self, handle: Option<SaveHandle>, game: MatchView) -> Option<Match> {
        let (handle, ahead) = match self.storage.write(|store| store.save(handle, game)) {
            Some(update) => (Some(update.handle), update.overtaken_by),
            None => (handle, None),
        };
        let moves = ahead.as_ref().map_or(game, Match::view).moves();
        self.recording = Recording::Kept { handle, moves };
        ahead
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.recording, Recording::Practice)
    }

    /// Piped games neither read nor write stored data.
    pub fn is_piped(&self) -> bool {
        self.storage.is_closed_off()
    }

    pub fn is_saving(&self) -> bool {
        !self.storage.is_in_trouble()
    }

    /// What the player has not yet been told about their stored data.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.storage.take_notices()
    }

    /// Housekeeping that waits for the disk, for when the screen is already drawn.
    pub fn tidy(&self) {
        self.storage.tidy();
    }
}
