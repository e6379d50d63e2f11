//! What a duel and a party share: one word after another is set or dealt, and then guessed.

use super::choices::{Category, Source};
use super::guesser;
use super::lineup::Player;
use super::notes::MatchNotes;
use super::rng::{GameRng, rng_for_move};
use super::view::MatchView;
use crate::game::{
    Board, ClueError, Guess, Hangman, Language, Level, Refusal, Secret, Status, Verdict, WordPhase,
    check_clue,
};
use crate::words::{Entry, Pack, WordList, dictionary, easy_words, fingerprint};

/// What a match needs in order to go on. A number is a place in its lineup.
#[derive(Debug)]
pub enum Need {
    /// A secret from this person.
    Secret(usize),
    /// A word from the pack or list, which the session deals.
    Deal,
    /// To be saved, since the computer has this moment set its word.
    Saving,
    /// A guess from this person.
    Guess(usize),
    Computer(Box<ComputerTurn>),
    /// The players' say on whether the word that was just lost is misspelt.
    Ruling,
    Nothing,
}

/// All that the computer needs for its next guess. It can be answered on another thread.
#[derive(Debug)]
pub struct ComputerTurn {
    board: Board,
    level: Level,
    rng: GameRng,
}

impl ComputerTurn {
    /// The guess, and how many of the words that the computer knows still fit.
    pub fn answer(mut self) -> (Guess, usize) {
        guesser::think(&self.board, self.level, &mut self.rng)
    }
}

/// Players are numbered by their place in the match's lineup.
pub trait WordMatch {
    fn view(&self) -> MatchView<'_>;
    fn notes(&self) -> MatchNotes;
    fn notes_mut(&mut self) -> &mut MatchNotes;
    fn phase(&self) -> WordPhase;
    /// Every word that counts.
    fn words(&self) -> Vec<&Hangman>;
    /// Who set the latest word, or would have if it had not been dealt.
    fn owner(&self) -> Option<usize>;
    fn take_word(&mut self, entry: Entry) -> Result<(), Refusal>;
    fn guess(&mut self, guess: Guess) -> Result<Verdict, Refusal>;
    /// Drops the latest word, if it has had no guess or has just been lost.
    fn strike_out(&mut self) -> Result<(), Refusal>;

    /// The person gives up the match, where the game has such a move.
    fn resign(&mut self, _player: usize) -> Result<(), Refusal> {
        Err(Refusal::OutOfTurn)
    }

    /// Lets the computer set its word if that is due, and says what the match then waits for.
    /// Until this is called, a word that has just ended stays the latest, to be shown.
    fn advance(&mut self) -> Need {
        match self.phase() {
            _ if self.notes().awaits_ruling => Need::Ruling,
            WordPhase::Over => Need::Nothing,
            WordPhase::Setting(_) if self.is_dealt() => Need::Deal,
            WordPhase::Setting(setter) => {
                let level = self.player(setter).computer;
                let word = level.and_then(|level| computers_word(self, level));
                let is_set = word.is_some_and(|word| self.take_word(word).is_ok());
                if is_set { Need::Saving } else { Need::Secret(setter) }
            }
            WordPhase::Guessing(guesser) => match self.computer_turn() {
                Some(turn) => Need::Computer(Box::new(turn)),
                None => Need::Guess(guesser),
            },
        }
    }

    fn player(&self, number: usize) -> &Player {
        &self.view().choices().who.players()[number]
    }

    /// The word being guessed, or the one that has just ended.
    fn word(&self) -> Option<&Hangman> {
        self.words().pop()
    }

    /// Whether the game deals the words, so that nobody sets one.
    fn is_dealt(&self) -> bool {
        self.view().choices().words.source.is_list()
    }

    fn language(&self) -> Language {
        self.notes().lettering.language()
    }

    /// Who set the latest word, if that was a person.
    fn setter(&self) -> Option<usize> {
        self.owner().filter(|&owner| !self.is_dealt() && self.player(owner).computer.is_none())
    }

    fn set_secret(&mut self, secret: Secret) -> Result<(), Refusal> {
        self.take_word(secret.or_under(self.notes().lettering).into())
    }

    /// Easy words with their clues, for a setter who asks for one. Few languages have any.
    fn suggestions(&self) -> Vec<Entry> {
        easy_words(self.language(), &played(self), &mut rng(self))
    }

    fn has_suggestions(&self) -> bool {
        !Pack::of_language(self.language()).is_empty()
    }

    /// Gives the word in play a clue, until the first guess. An empty one is no clue.
    fn set_clue(&mut self, clue: &str) -> Result<(), ClueError> {
        let word = self.word().filter(|_| self.can_take_back()).ok_or(Refusal::OutOfTurn)?;
        let word = word.secret().clone();
        check_clue(&word, clue)?;
        self.take_back_secret()?;
        Ok(self.take_word(Entry { word, clue: Some(clue.into()) })?)
    }

    /// Whether the word in play is a person's, and nothing has been guessed at it yet.
    fn can_take_back(&self) -> bool {
        let is_untouched = self.word().is_some_and(|word| word.turns().is_empty());
        is_untouched && self.setter().is_some() && self.phase() != WordPhase::Over
    }

    fn take_back_secret(&mut self) -> Result<(), Refusal> {
        if self.can_take_back() { self.strike_out() } else { Err(Refusal::OutOfTurn) }
    }

    /// After a guess: waits for a ruling if it has lost a person's word that no list knows.
    fn doubt_spelling(&mut self) {
        let lost = self.word().filter(|word| word.status() == Status::Lost);
        let own = lost.filter(|_| self.setter().is_some());
        let is_unknown = own.is_some_and(|word| dictionary::looks_like_a_typo(word.secret()));
        self.notes_mut().awaits_ruling = is_unknown;
    }

    fn let_word_stand(&mut self) {
        self.notes_mut().awaits_ruling = false;
    }

    /// The word counts for nothing, and its setter sets another.
    fn call_misspelt(&mut self) -> Result<(), Refusal> {
        let was_in_doubt = std::mem::take(&mut self.notes_mut().awaits_ruling);
        if was_in_doubt { self.strike_out() } else { Err(Refusal::OutOfTurn) }
    }

    /// That of the latest word, if it is from a pack.
    fn category(&self) -> Option<Category> {
        let secret = self.word()?.secret();
        let pack = match &self.view().choices().words.source {
            Source::Players if self.setter().is_none() => Pack::holding(secret),
            source => source.pack_of(secret),
        };
        pack.map(|pack| Category::of(secret, pack))
    }

    /// What the computer has to think about, when it is its turn to guess.
    fn computer_turn(&self) -> Option<ComputerTurn> {
        let WordPhase::Guessing(guesser) = self.phase() else { return None };
        let level = self.player(guesser).computer?;
        Some(ComputerTurn { board: self.word()?.board(), level, rng: rng(self) })
    }
}

/// One from the packs of the match's language, or from the English ones if that has none.
fn computers_word(game: &(impl WordMatch + ?Sized), level: Level) -> Option<Entry> {
    let packs = Some(Pack::of_language(game.language())).filter(|packs| !packs.is_empty());
    let list = WordList::of_packs(packs.unwrap_or(Pack::of_language(Language::default())));
    Some(list.deal(Some(level), &played(game), &mut rng(game))?.entry)
}

fn played(game: &(impl WordMatch + ?Sized)) -> Vec<i64> {
    game.words().iter().map(|word| fingerprint(word.secret().text())).collect()
}

fn rng(game: &(impl WordMatch + ?Sized)) -> GameRng {
    let moves: usize = game.words().iter().map(|word| 1 + word.turns().len()).sum();
    rng_for_move(game.notes().seed, 1 + moves)
}
