//! Starts a game: from a form, or as the last one was.

use std::sync::Arc;

use rand::Rng;

use super::form::{Form, Objection, Plan};
use super::{Library, ListError, Notice, Session};
use crate::game::{Goal, Language, Name, Party};
use crate::play::{ListFacts, Mode, Move, Play, Setup, Source, Words};
use crate::store::{Game, GameId};
use crate::words::{Entry, Pack, WordList, daily, dictionary};

/// A list of up to this many words is read in a blink.
const SHORT_LIST: usize = 10_000;

/// Why a game could not begin.
#[derive(Debug)]
pub enum StartError {
    Answer(Objection),
    List(ListError),
}

impl From<ListError> for StartError {
    fn from(error: ListError) -> Self {
        Self::List(error)
    }
}

impl Session {
    /// Makes what a form asks for the game in play, and remembers its answers. Today's word, if
    /// already begun, comes back as it was left.
    pub fn begin(&mut self, form: &mut Form) -> Result<(), StartError> {
        form.read_list(self)?;
        let mut plan = form.plan(self).map_err(StartError::Answer)?;
        form.remember(self);
        if self.resume_daily(&mut plan) {
            return Ok(());
        }
        let list = match &plan.setup.words.source {
            Source::File(_) => form.take_entries().map(WordList::Own),
            _ => self.list_for(&plan.setup, &plan.names[0])?,
        };
        self.start(plan, list.map(Arc::new))
    }

    /// A rematch, the next word or another run, with the same players and choices.
    pub fn play_again(&mut self) -> Result<(), StartError> {
        let (mut plan, mut list) = self.last_plan()?;
        let Setup { mode, words, list: facts, .. } = &mut plan.setup;
        match mode {
            Mode::Duel { coin, .. } => *coin = None,
            Mode::Solo { goal: goal @ Goal::Retry, .. } => (*goal, list) = (Goal::WholeList, None),
            // After a one-off word the packs take over: the English ones, if its language has none.
            Mode::Solo { .. } if !words.source.is_list() => {
                words.source = Source::AllPacks;
                if Pack::of_language(words.language).is_empty() {
                    words.language = Language::default();
                }
            }
            _ => {}
        }
        // A stored game has only part of a long list.
        let list = match (&words.source, list.filter(|list| list.len() >= facts.length)) {
            (Source::File(path), Some(held)) => Some(refreshed(held, path, words)),
            _ => self.list_for(&plan.setup, &plan.names[0])?.map(Arc::new),
        };
        self.start(plan, list)
    }

    /// Starts a game of the words that the last one missed.
    pub fn retry_missed(&mut self) -> Result<(), StartError> {
        let (mut plan, _) = self.last_plan()?;
        let solo = self.game().and_then(|game| game.play.solo());
        let missed: Vec<_> = solo.iter().flat_map(|solo| solo.missed()).map(Entry::from).collect();
        if let Mode::Solo { goal, .. } = &mut plan.setup.mode {
            *goal = Goal::Retry;
        }
        self.start(plan, Some(Arc::new(WordList::Own(missed))))
    }

    fn last_plan(&mut self) -> Result<(Plan, Option<Arc<WordList>>), ListError> {
        self.refresh_names();
        let game = self.game().ok_or(ListError::Empty)?;
        let setup = game.play.setup().clone();
        let names = game.names[..setup.players.len()].to_vec();
        Ok((Plan { setup, names, word: None, is_practice: false }, game.list.clone()))
    }

    fn list_for(&mut self, setup: &Setup, player: &Name) -> Result<Option<WordList>, ListError> {
        Ok(Some(match &setup.words.source {
            Source::AllPacks | Source::Pack(_) => Library::built_in(&setup.words)?,
            Source::File(path) => WordList::Own(Library::read_again(path, &setup.words)?.entries),
            Source::Missed => match self.scores().missed_words(Some(player)) {
                missed if missed.is_empty() => return Err(ListError::NothingMissed),
                missed => WordList::Own(missed.into_iter().map(|missed| missed.entry).collect()),
            },
            _ => return Ok(None),
        }))
    }

    /// Whether a menu asks who is to play the daily word: there are several players, or the only one
    /// has had their go, so that it may be a newcomer.
    pub fn daily_needs_a_name(&mut self) -> bool {
        self.scores().soloists_daily().todays().is_some() || self.people().has_several()
    }

    /// One daily word counts for each player and day, so a second language's becomes practice.
    fn resume_daily(&mut self, plan: &mut Plan) -> bool {
        let Some(day) = plan.setup.words.source.day() else { return false };
        if plan.is_practice || self.is_all_practice {
            return false;
        }
        let is_it = |game: &&Game| {
            game.play.setup().words.source.day() == Some(day) && game.names[0].is(&plan.names[0])
        };
        let waiting = self.unsaved_games().find(is_it).and_then(|game| game.id);
        let id =
            waiting.or_else(|| self.storage.read(|store| store.daily_game(&plan.names[0], day)));
        let foreign = |setup: &Setup| Some(setup.words.language).filter(|it| it.is_foreign());
        if id.is_some_and(|id| self.open(id)) {
            plan.is_practice =
                self.game().map(|game| foreign(game.play.setup())) != Some(foreign(&plan.setup));
            return !plan.is_practice;
        }
        false
    }

    fn start(&mut self, plan: Plan, list: Option<Arc<WordList>>) -> Result<(), StartError> {
        let Plan { mut setup, names, mut word, is_practice } = plan;
        if let Some(day) = setup.words.source.day() {
            let language = setup.words.language;
            word = Some(daily::entry(language, day).ok_or(ListError::NoPacksIn(language))?);
        }
        if list.as_ref().is_some_and(|list| list.len() == 0) {
            return Err(ListError::Empty.into());
        }
        setup.list = list.as_ref().map(|list| ListFacts::of(list, &setup)).unwrap_or_default();
        setup.seed = self.dice.next_u64();
        let is_stored = !is_practice && !self.is_all_practice;
        let id = is_stored.then(|| GameId::from_random(self.dice.next_u64()));

        // A plan has the right number of players, and a one-off word is the first thing due.
        let play = Play::replay(setup, Vec::from_iter(word.map(Move::Word)));
        let mut game = Game::new(id, play.map_err(|_| ListError::Empty)?, names, (self.clock)());
        game.list = list;
        notices_before(&game.play).into_iter().for_each(|notice| self.storage.notify(notice));
        self.take_up(game);
        self.save();
        Ok(())
    }
}

/// A short list as its file now stands, since it may have been mended between two games. One that
/// is in doubt stays as it was, because only a form can ask about that.
fn refreshed(held: Arc<WordList>, path: &str, words: &Words) -> Arc<WordList> {
    match (held.len() <= SHORT_LIST).then(|| Library::read_again(path, words)) {
        Some(Ok(reading)) if reading.is_sure() => Arc::new(WordList::Own(reading.entries)),
        _ => held,
    }
}

/// What is worth knowing before this game begins.
fn notices_before(play: &Play) -> Vec<Notice> {
    let (setup, mut notices) = (play.setup(), Vec::new());
    let language = setup.words.language;
    if !language.is_known() {
        notices.push(Notice::UnknownLanguage(language));
    } else if setup.computer().is_some() && setup.has_words() && !dictionary::knows(language) {
        notices.push(Notice::ComputerCannotPlay(language));
    }
    if setup.words.source.is_list() && play.party().map(Party::length) > Some(setup.list.length) {
        notices.push(Notice::FewWords(setup.list.length));
    }
    if setup.words.source.day().is_some() && !setup.has_usual_rules() {
        notices.push(Notice::DailyIsPractice);
    }
    notices
}
