//! Starts a game: settles its names and its list, deals its first word and stores it.

use rand::Rng;

use super::dealer::{Dealer, Memory};
use super::{Current, ListError, ListFile, ListRequest, Notice, Session};
use crate::game::Language;
use crate::lists::ListLayout;
use crate::matches::{
    Choices, DuelMatch, Game, Lineup, LineupError, Match, Night, Plan, Player, RpslkMatch, Run,
    Series, SoloMatch, SoloOptions, Source, Words,
};
use crate::store::{Claim, GameId};
use crate::words::{Entry, Pack, daily};

/// Why a game could not begin.
#[derive(Debug)]
pub enum StartError {
    List(ListError),
    Lineup(LineupError),
}

impl From<ListError> for StartError {
    fn from(error: ListError) -> Self {
        Self::List(error)
    }
}

impl From<LineupError> for StartError {
    fn from(error: LineupError) -> Self {
        Self::Lineup(error)
    }
}

impl Session {
    /// Returns the first match of what was planned. Today's word, if already begun, comes back as
    /// it was left. A series in progress is put aside, among the saved games.
    pub fn begin(&mut self, plan: &Plan) -> Result<Match, StartError> {
        let mut choices = plan.choices.clone();
        choices.who = self.renamed(&choices.who).unwrap_or(choices.who);
        if let Some(begun) = self.begun_daily(&mut choices) {
            return Ok(begun);
        }
        let is_practice = self.all_practice || choices.words.source.is_practice();
        let memory = if is_practice { Memory::ThisGameOnly } else { Memory::Stored };
        let mut dealer = self.open_list(&mut choices)?;
        let (game, series) = match plan.game {
            Game::Duel(options) => {
                (Match::Duel(DuelMatch::new(choices, options, self.rng.next_u64())?), None)
            }
            Game::Rpslk(options) => {
                (Match::Rpslk(RpslkMatch::new(choices, options, self.rng.next_u64())?), None)
            }
            Game::Solo(options) => {
                (Match::Solo(self.deal_solo(choices, options, dealer.as_mut(), memory)?), None)
            }
            Game::Night(options) => {
                let night = Night::new(choices, options)?;
                let game = night.next_match(self.rng.next_u64()).ok_or(LineupError::Count)?;
                (game, Some(Series::Night(night)))
            }
            Game::Run(options, goal) => {
                let dealer = dealer.as_mut().ok_or(ListError::Empty)?;
                let mut run = Run::new(choices, options, goal, &dealer.list);
                let game = dealer.deal_for(&mut run, memory, &mut self.storage, &mut self.rng);
                (Match::Solo(game.ok_or(ListError::Empty)?), Some(Series::Run(run)))
            }
        };
        Notice::before(plan).into_iter().for_each(|notice| self.storage.notify(notice));
        if let (Match::Party(party), Some(dealer)) = (&game, &dealer)
            && dealer.list.len() < party.party().length()
        {
            self.storage.notify(Notice::FewWords(dealer.list.len()));
        }
        self.dealer = dealer;
        Ok(self.make_current(game, series, memory))
    }

    /// As [`begin`](Self::begin), with the plan's file already read.
    pub fn begin_with(&mut self, plan: &Plan, file: ListFile) -> Result<Match, StartError> {
        let (dealer, mut plan) = (Dealer::of(file), plan.clone());
        plan.choices.words = dealer.words.clone();
        self.dealer = Some(dealer);
        self.begin(&plan)
    }

    /// Whether the last game's list will do for another with these words.
    pub fn holds(&self, words: &Words) -> bool {
        self.dealer.as_ref().is_some_and(|dealer| dealer.serves(words))
    }

    /// Finds the file that some words stand for. Unless they say how it is laid out, it is read
    /// as the player last chose.
    pub fn locate(&mut self, words: &mut Words) {
        self.library.locate(&mut words.source);
        if let Source::File(path) = &words.source
            && !words.layout.says_how()
            && let Some(remembered) = self.preferences().layout(path)
        {
            words.layout = ListLayout { group: words.layout.group.take(), ..remembered };
        }
    }

    /// `None` unless the words come from a file, or from one of the player's own packs.
    pub fn request_list(&mut self, mut words: Words) -> Option<ListRequest> {
        self.locate(&mut words);
        ListRequest::new(words, self.loaded.clone())
    }

    /// Later requests for this file use its bytes, for as long as it does not change.
    pub fn keep_list(&mut self, file: &ListFile) {
        self.loaded = Some(file.loaded.clone());
    }

    /// The next word of a match that asks to be dealt one.
    pub fn deal(&mut self, choices: &Choices) -> Result<Entry, ListError> {
        let (mut dealer, memory) = (self.take_dealer(choices)?, self.memory());
        let entry = dealer.deal(None, memory, &mut self.storage, &mut self.rng);
        self.dealer = Some(dealer);
        entry
    }

    pub(super) fn take_dealer(&mut self, choices: &Choices) -> Result<Dealer, ListError> {
        let game = self.current.id();
        self.dealer.take().map_or_else(|| Dealer::reopen(choices, game, &mut self.storage), Ok)
    }

    pub(super) fn memory(&self) -> Memory {
        if self.is_practice() { Memory::ThisGameOnly } else { Memory::Stored }
    }

    /// Makes a new game the current one.
    pub(super) fn make_current(
        &mut self,
        game: Match,
        series: Option<Series>,
        memory: Memory,
    ) -> Match {
        let id = (memory == Memory::Stored).then(|| GameId::from_random(self.rng.next_u64()));
        let will_deal = series.is_some() || !matches!(game, Match::Solo(_));
        self.current = Current { claim: id.map(Claim::new), ..Current::default() };
        self.series = series;
        self.queue(game.view());
        let dealer = self.dealer.as_ref().filter(|_| will_deal);
        if let Some(copy) = dealer.zip(id).and_then(|(dealer, id)| dealer.copy_for(id)) {
            self.storage.push(copy);
        }
        self.storage.flush();
        self.catch_up().unwrap_or(game)
    }

    fn open_list(&mut self, choices: &mut Choices) -> Result<Option<Dealer>, ListError> {
        if !choices.words.source.is_list() {
            return Ok(None);
        }
        let is_held = self.holds(&choices.words) && choices.words.source.is_users_list();
        let is_told_how = !is_held && choices.words.layout.says_how();
        if !is_held {
            self.locate(&mut choices.words);
        }
        let dealer = Dealer::open(choices, self.dealer.take(), &mut self.storage)?;
        if let (Source::File(path), true) = (&choices.words.source, is_told_how) {
            self.preferences().save_layout(path, &choices.words.layout);
        }
        Ok(Some(dealer))
    }

    /// A rematch must not bring back a name that another window has changed.
    fn renamed(&mut self, who: &Lineup) -> Option<Lineup> {
        let id = self.current.id()?;
        let stored = self.storage.read(|store| store.game(id))?;
        let renames = self.current.people.iter().zip(&stored.heading().people);
        let follow = |player: &Player| {
            let rename = renames.clone().find(|(known, _)| known.key() == player.name.key());
            let now = rename.map(|(_, now)| now).filter(|now| now.key() != player.name.key());
            Player { name: now.unwrap_or(&player.name).clone(), ..player.clone() }
        };
        Lineup::new(who.players().iter().map(follow)).ok()
    }

    /// One daily word counts for each player and day, so a second language's becomes practice.
    fn begun_daily(&mut self, choices: &mut Choices) -> Option<Match> {
        let day = choices.words.source.day();
        let day = day.filter(|_| !self.all_practice && !choices.words.source.is_practice())?;
        let player = &choices.who.first().name;
        let pending = self.storage.pending_games().find(|game| game.is_daily_of(player, day));
        let pending = pending.map(|game| game.id());
        let id = pending.or_else(|| self.storage.read(|store| store.daily_game(player, day)))?;
        let begun = self.open_game(id)?;
        let foreign = |language: Language| language.is_foreign().then_some(language);
        if foreign(begun.view().choices().words.language) == foreign(choices.words.language) {
            return Some(begun);
        }
        choices.words.source = Source::PastDaily(day);
        None
    }

    fn deal_solo(
        &mut self,
        choices: Choices,
        options: SoloOptions,
        mut dealer: Option<&mut Dealer>,
        memory: Memory,
    ) -> Result<SoloMatch, ListError> {
        let language = choices.words.language;
        let entry = match (&choices.words.source, &mut dealer) {
            (_, Some(dealer)) => {
                Some(dealer.deal(options.difficulty, memory, &mut self.storage, &mut self.rng)?)
            }
            (Source::Word(word) | Source::Challenge(word), _) => Some(word.clone().into()),
            _ if Pack::of_language(language).is_empty() => {
                return Err(ListError::NoPacksIn(language));
            }
            (source, _) => source.day().and_then(|day| daily::entry(language, day)),
        };
        let list = dealer.map(|dealer| &dealer.list);
        Ok(SoloMatch::new(choices, options, entry.ok_or(ListError::Empty)?, list))
    }
}
