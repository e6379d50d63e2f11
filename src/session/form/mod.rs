//! The questions asked before a game, and the answers so far.
//!
//! The full-screen game shows a form all at once, plain mode asks it line by line, and a command
//! fills one in from its flags. Every game begins from one.

mod fields;
mod list;
mod memory;
mod options;
mod plan;

use std::collections::{HashMap, HashSet};

pub use fields::{Field, Input};
pub use options::{Activity, LengthKind, Options, Origin, Rounds, Switch};
pub use plan::{Objection, Plan, Reason, parse_throws, parse_tries};

use super::value::Value;
use super::{Library, Listing, Session, library};
use crate::game::{Language, Name};
use crate::store::MissedWord;
use crate::words::{Pack, WordList};

pub struct Form {
    pub options: Options,
    /// The players that can be picked in place of typed, the latest first.
    pub known: Vec<Name>,
    /// The options before anything was recalled or chosen.
    usual: Options,
    /// The options before anything was chosen, if this form's answers are remembered.
    recalled: Option<Options>,
    /// Whether a person is asked it, and not just a command's flags.
    is_asked: bool,
    packs: Vec<Listing>,
    list: list::ListState,
    missed: Vec<MissedWord>,
    /// The solo words that each known player has solved, by the key of their name.
    solved: HashMap<String, HashSet<String>>,
}

/// A row of a form as it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub field: Field,
    /// The id of the choice, or the text typed.
    pub answer: String,
    /// The ids on offer, which include the answer. There are none where it is typed.
    pub choices: Vec<String>,
}

/// What stands beside a choice of words.
pub enum Figure {
    /// By a solo player, of a pack's words.
    Solved {
        solved: usize,
        words: usize,
    },
    Words(usize),
}

impl Form {
    /// For a command: it reads no stored data.
    pub fn new(options: Options, library: &Library) -> Self {
        let (known, list, missed, solved) = Default::default();
        let (usual, packs) = (options.clone(), library.packs());
        Self { options, known, usual, recalled: None, is_asked: false, packs, list, missed, solved }
    }

    /// The questions that the answers so far make relevant, in order.
    pub fn questions(&self) -> Vec<Question> {
        let options = self.settled(self.options.clone());
        let shown = Field::ALL.iter().filter(|field| (field.shows)(self, &options));
        shown.map(|&field| self.question(field)).collect()
    }

    pub fn asks(&self, field: Field) -> bool {
        (field.shows)(self, &self.settled(self.options.clone()))
    }

    pub fn question(&self, field: Field) -> Question {
        let mut options = self.settled(self.options.clone());
        let value = (field.value)(&mut options);
        let answer = value.get();
        let mut choices = field.offers.map_or_else(|| value.choices(), |offers| offers(self));
        // An answer that came from a flag is on offer too, whatever it is.
        if field.input == Input::Choice && !choices.contains(&answer) {
            choices.push(answer.clone());
        }
        Question { field, answer, choices }
    }

    /// Takes the id of a choice, or typed text.
    pub fn answer(&mut self, field: Field, text: &str) {
        let value = (field.value)(&mut self.options);
        let is_new = value.get() != text;
        value.set(text);
        if is_new && [Field::WORDS, Field::FILE].contains(&field) {
            self.forget_list();
        }
    }

    /// The answers under "More options" that are not the usual ones, so that none is a surprise.
    pub fn extras_in_use(&self) -> Vec<Question> {
        let mut extras = self.changed_from(&self.usual);
        extras.retain(|question| question.field.is_extra);
        extras
    }

    /// The figure that stands beside one of a question's choices.
    pub fn figure(&self, field: Field, choice: &str) -> Option<Figure> {
        if field == Field::GROUP {
            return self.portion(choice).map(|portion| Figure::Words(portion.count()));
        }
        match Origin::of(choice).filter(|_| field == Field::WORDS)? {
            Origin::Missed => Some(Figure::Words(self.missed_words())),
            Origin::Pack(name) if self.options.activity.is_for_one() => {
                let Listing::BuiltIn(pack) = self.listing(&name)? else { return None };
                let own = self.solved.get(&self.options.name(0).ok()?.key());
                let words = WordList::of_packs(&[*pack]);
                let solved =
                    own.map_or(0, |own| words.words().filter(|&it| own.contains(it)).count());
                Some(Figure::Solved { solved, words: words.len() })
            }
            _ => None,
        }
    }

    /// How many words a solo player has left to practise.
    pub fn missed_words(&self) -> usize {
        let Ok(name) = self.options.name(0) else { return 0 };
        self.missed.iter().filter(|missed| missed.player.is(&name)).count()
    }

    /// The pack with this name, built in or the player's own.
    pub fn listing(&self, name: &str) -> Option<&Listing> {
        self.packs.iter().find(|pack| pack.is_called(name))
    }

    /// Looks at the `packs` folder again, and chooses a list that has just been saved there.
    /// Solo Hangman opens on it too, since that is where it is practised.
    pub fn choose_new_pack(&mut self, name: &str, session: &mut Session) {
        self.packs = session.library.packs();
        self.options.words = Origin::Pack(name.to_owned());
        let key = memory::key(Activity::Solo, Field::WORDS);
        session.preferences().save([(key, self.options.words.get())]);
        self.forget_list();
        // However the list that it replaces was read.
        self.set_layout(library::typed_layout());
    }

    /// The built-in pack that is chosen.
    fn pack(&self) -> Option<Pack> {
        let Origin::Pack(name) = &self.options.words else { return None };
        if let Listing::BuiltIn(pack) = self.listing(name)? { Some(*pack) } else { None }
    }

    /// `options` with the switches that follow this form's words brought up to date.
    fn settled(&self, mut options: Options) -> Options {
        options.gentle.usual = self.pack().is_some_and(Pack::is_for_beginners);
        options.whole_list.usual = self.has_list() && !options.shifty;
        options
    }

    /// The questions whose answers are not those of `earlier`.
    fn changed_from(&self, earlier: &Options) -> Vec<Question> {
        let (mut earlier, mut questions) = (self.settled(earlier.clone()), self.questions());
        questions.retain(|question| (question.field.value)(&mut earlier).get() != question.answer);
        questions
    }

    /// The list goes round, so the player's own words are a step or two back from its start.
    fn origins(&self) -> Vec<String> {
        let Options { activity, language, .. } = self.options;
        // The chosen language's categories go first, and any other is offered only whole.
        let rank = |listing: &Listing| match listing {
            Listing::BuiltIn(pack) if pack.is_whole_language() => Some(2),
            Listing::BuiltIn(pack) if !pack.language().is_foreign() => Some(1),
            Listing::BuiltIn(pack) => (pack.language() == language).then_some(0),
            Listing::Own { .. } => Some(3),
        };
        let mut packs: Vec<_> = self.packs.iter().filter(|pack| rank(pack).is_some()).collect();
        packs.sort_by_key(|pack| rank(pack));

        let mut origins = Vec::from_iter((!activity.is_for_one()).then_some(Origin::Players));
        origins.push(Origin::AllPacks);
        origins
            .extend((activity.is_for_one() && self.missed_words() > 0).then_some(Origin::Missed));
        origins.extend(packs.into_iter().map(|pack| Origin::Pack(pack.name().to_owned())));
        origins.extend((activity == Activity::Solo).then_some(Origin::Word));
        origins.extend([Origin::NewList, Origin::File]);
        origins.iter().map(Value::get).collect()
    }

    /// Where the game supplies the words, only the languages that it has some in.
    fn languages(&self) -> Vec<String> {
        let needs_packs = matches!(self.options.words, Origin::AllPacks | Origin::Date);
        let has_packs =
            |it: &Language| !it.is_named() || it.is_foreign() && !Pack::of_language(*it).is_empty();
        Language::on_offer().filter(|it| !needs_packs || has_packs(it)).map(|it| it.get()).collect()
    }
}
