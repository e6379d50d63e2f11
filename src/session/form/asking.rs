//! What each form asks, in order. An answer can add or drop later questions.

use super::options::{Activity, MOST_PLAYERS, Options};
use super::question::{Answer, Choice, Field, LengthKind, Origin, Question, Toggle, Typing};
use crate::game::{Coin, Contest, Gestures, Language, Level, NightGames, PartyRules, Ties};
use crate::session::library::Listing;

/// Who is asking. Scripts answer the text menu line by line, so for them its questions, their
/// order and their numbers stay as they were released.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialogue {
    FullScreen,
    /// The text menu at a terminal.
    Text,
    /// The same entries with piped input, as in release 1.1.
    Piped,
    /// "A game with options", as in release 1.0.
    Brief,
}

impl Dialogue {
    fn asks(self, activity: Activity, field: Field) -> bool {
        use Field::*;
        match (self, activity) {
            (Self::FullScreen, _) => true,
            (_, Activity::Daily) => field == Name(0),
            (Self::Text, _) => true,
            (Self::Brief, _) if matches!(field, Gentle | Language | WholeList) => false,
            (_, Activity::Duel) => !matches!(field, Words | File | Ties | Helped(_)),
            (_, Activity::Night) => matches!(field, Name(_) | Games | Opponent),
            (_, Activity::Run) => matches!(field, Name(_) | Words | Gentle),
            _ => !matches!(field, Helped(_)),
        }
    }
}

/// What there is to choose from.
pub(super) struct Available<'a> {
    pub dialogue: Dialogue,
    pub packs: &'a [Listing],
    pub has_missed_words: bool,
}

pub(super) fn questions(options: &Options, available: Available) -> Vec<Question> {
    let mut ask = Asking { options, available, questions: Vec::new(), is_extra: false };
    ask.who_plays();
    match options.activity {
        Activity::Duel => ask.duel(),
        Activity::Solo => ask.solo(),
        Activity::Rpslk => ask.rpslk(),
        Activity::Night => ask.night(),
        Activity::Run => ask.run(),
        Activity::Challenge => ask.typed(Field::Code, Typing::Text),
        Activity::Daily => ask.daily(),
    }
    ask.questions
}

struct Asking<'a> {
    options: &'a Options,
    available: Available<'a>,
    questions: Vec<Question>,
    /// Whether the questions from here on are extras.
    is_extra: bool,
}

impl Asking<'_> {
    fn duel(&mut self) {
        self.which_words();
        self.is_extra = true;
        self.extra_help();
        let coins = [None, Some(Coin::Heads), Some(Coin::Tails)];
        self.one_of(Field::Coin, Choice::Coin, self.options.coin, coins);
        self.ties();
        self.house_rules();
    }

    fn solo(&mut self) {
        let options = self.options;
        self.which_words();
        self.is_extra = true;
        self.extra_help();
        if options.words.is_list() {
            self.one_of(Field::Difficulty, Choice::Difficulty, options.difficulty, levels());
        }
        self.typed(Field::Tries, Typing::Number);
        if options.words.is_list() {
            self.one_of(Field::Shifty, Choice::Shifty, options.shifty, [false, true]);
        }
        self.house_rules();
        if options.words.is_list() {
            let ends = [Toggle::Off, Toggle::Auto, Toggle::On];
            self.one_of(Field::WholeList, Choice::WholeList, options.whole_list, ends);
        }
    }

    fn run(&mut self) {
        self.is_extra = true;
        self.which_words();
        self.extra_help();
        self.house_rules();
    }

    fn daily(&mut self) {
        self.typed(Field::Date, Typing::Text);
        let packs = self.available.packs.iter().map(Listing::language).filter(|it| it.is_foreign());
        let languages = [Language::default()].into_iter().chain(packs);
        self.one_of(Field::Language, Choice::Language, self.options.language, languages);
    }

    fn rpslk(&mut self) {
        let lengths = [LengthKind::OneThrow, LengthKind::BestOf, LengthKind::Throws];
        self.one_of(Field::Length, Choice::Length, self.options.length_kind, lengths);
        if self.options.length_kind != LengthKind::OneThrow {
            self.typed(Field::Count, Typing::Number);
        }
        self.is_extra = true;
        let hands = [Gestures::Five, Gestures::Traditional];
        self.one_of(Field::Gestures, Choice::Gestures, self.options.gestures, hands);
    }

    fn night(&mut self) {
        use NightGames::{All, Both, Duel, Party, Rpslk};
        let offered: &[_] = match self.available.dialogue {
            Dialogue::Piped | Dialogue::Brief => &[Both, Duel, Rpslk],
            Dialogue::FullScreen if self.options.is_a_crowd() => &[Party, All, Both, Duel, Rpslk],
            Dialogue::FullScreen | Dialogue::Text => &[Both, Duel, Rpslk, Party, All],
        };
        let games = self.options.games();
        self.one_of(Field::Games, Choice::Games, games, offered.iter().copied());
        self.opponent();
        if games == Rpslk {
            return;
        }
        self.which_words();
        self.is_extra = true;
        self.extra_help();
        if games.has_party() {
            let rounds = [None].into_iter().chain(PartyRules::ROUNDS.map(Some));
            self.one_of(Field::Rounds, Choice::Rounds, self.options.rounds, rounds);
        }
        if games.contests().contains(&Contest::Duel) {
            self.ties();
        }
        self.house_rules();
    }

    fn who_plays(&mut self) {
        let places = match self.options.activity {
            Activity::Night => {
                // There is always one empty place for another player.
                let named = self.options.names.iter().rposition(|name| !name.trim().is_empty());
                MOST_PLAYERS.min(named.unwrap_or(0) + 2)
            }
            Activity::Duel | Activity::Rpslk => {
                self.opponent();
                if self.options.computer.is_some() { 1 } else { 2 }
            }
            _ => 1,
        };
        (0..places).for_each(|place| self.typed(Field::Name(place), Typing::Name));
    }

    fn opponent(&mut self) {
        self.one_of(Field::Opponent, Choice::Opponent, self.options.computer, levels());
    }

    fn extra_help(&mut self) {
        for place in 0..MOST_PLAYERS {
            let is_named = |asked: &Question| {
                asked.field == Field::Name(place) && !asked.text().trim().is_empty()
            };
            if self.questions.iter().any(is_named) {
                let (choice, now) = (|is| Choice::Helped(place, is), self.options.is_helped(place));
                self.one_of(Field::Helped(place), choice, now, [false, true]);
            }
        }
    }

    fn which_words(&mut self) {
        let (Available { dialogue, packs, has_missed_words }, options) =
            (&self.available, self.options);
        let (foreign, mut english): (Vec<_>, Vec<_>) =
            packs.iter().cloned().partition(|pack| pack.language().is_foreign());
        // The packs of the chosen language go first.
        let (chosen, foreign): (Vec<_>, Vec<_>) = foreign.into_iter().partition(|pack| {
            pack.language() == options.language && *dialogue == Dialogue::FullScreen
        });
        english.splice(..0, chosen);
        let is_offered =
            |pack: &Listing| matches!(pack, Listing::BuiltIn(pack) if pack.is_whole_language());
        let foreign = Vec::from_iter(foreign.into_iter().filter(is_offered));
        let [foreign, english] =
            [foreign, english].map(|packs| Vec::from_iter(packs.into_iter().map(Origin::Pack)));
        let typed = vec![Origin::File, Origin::Code, Origin::Date, Origin::Word];
        let origins = match (dialogue, options.activity) {
            (Dialogue::Brief, _) => [english, typed].concat(),
            (Dialogue::Piped, Activity::Run) => [english, foreign].concat(),
            (Dialogue::Piped | Dialogue::Text, Activity::Solo) => {
                [english, typed, foreign].concat()
            }
            // The list goes round, so a file is one step back from its start.
            (_, Activity::Solo) => [english, foreign, vec![Origin::Word, Origin::File]].concat(),
            _ => [english, foreign, vec![Origin::File]].concat(),
        };
        let own = (!options.activity.is_for_one()).then_some(Origin::Players);
        let missed = (*has_missed_words && *dialogue != Dialogue::Brief).then_some(Origin::Missed);
        // The text menu's numbers are fixed, so there it comes last.
        let (early, late) =
            if *dialogue == Dialogue::FullScreen { (missed, None) } else { (None, missed) };
        let origins = [own, Some(Origin::AllPacks), early].into_iter().flatten().chain(origins);
        let origins = origins.chain(late);
        self.one_of(Field::Words, Choice::Words, options.words.clone(), origins);
        match options.words {
            Origin::File => self.typed(Field::File, Typing::Text),
            Origin::Code => self.typed(Field::Code, Typing::Text),
            Origin::Date => self.typed(Field::Date, Typing::Text),
            Origin::Word => self.typed(Field::Word, Typing::Secret),
            _ => {}
        }
        self.group();
    }

    /// It changes from week to week, so it is never an extra.
    fn group(&mut self) {
        let (list, group) = (self.options.list.as_ref(), &self.options.layout.group);
        let Some(portions) = list.map(|list| &list.portions).filter(|it| !it.is_empty()) else {
            return;
        };
        let chosen = portions.iter().position(|it| it.group() == *group).unwrap_or(0);
        let choices = portions.iter().cloned().map(Choice::Group).collect();
        let answer = Answer::OneOf { choices, chosen };
        self.questions.push(Question { field: Field::Group, is_extra: false, answer });
    }

    fn ties(&mut self) {
        self.one_of(Field::Ties, Choice::Ties, self.options.ties, [Ties::Round, Ties::Misses]);
    }

    fn house_rules(&mut self) {
        let options = self.options;
        // They are always free in a party, and in a run so that scores compare.
        let is_party = options.activity == Activity::Night && options.games() == NightGames::Party;
        if options.activity != Activity::Run && !is_party {
            self.one_of(Field::Repeats, Choice::FreeRepeats, options.free_repeats, [false, true]);
        }
        // "Only First Words" means nothing where the players set the words.
        let sometimes = (!matches!(options.words, Origin::Players)).then_some(Toggle::Auto);
        let gentle = [Toggle::Off, Toggle::On].into_iter().chain(sometimes);
        let now = if options.gentle == Toggle::Auto { sometimes } else { Some(options.gentle) };
        self.one_of(Field::Gentle, Choice::Gentle, now.unwrap_or(Toggle::Off), gentle);

        let mut languages = vec![Language::default()];
        match self.available.dialogue {
            Dialogue::FullScreen => languages.extend(Language::with_keys()),
            _ => languages.extend(Language::numbered()),
        }
        self.one_of(Field::Language, Choice::Language, options.language, languages);
    }

    /// An answer that came from a flag is on offer too, whatever it is.
    fn one_of<T>(
        &mut self,
        field: Field,
        choice: impl Fn(T) -> Choice,
        current: T,
        values: impl IntoIterator<Item = T>,
    ) {
        let mut choices: Vec<_> = values.into_iter().map(&choice).collect();
        let current = choice(current);
        let chosen = choices.iter().position(|it| it.id() == current.id()).unwrap_or(choices.len());
        choices.extend((chosen == choices.len()).then_some(current));
        self.add(field, Answer::OneOf { choices, chosen });
    }

    fn typed(&mut self, field: Field, kind: Typing) {
        self.add(field, Answer::Typed { text: self.options.text(field).to_owned(), kind });
    }

    fn add(&mut self, field: Field, answer: Answer) {
        if self.available.dialogue.asks(self.options.activity, field) {
            self.questions.push(Question { field, is_extra: self.is_extra, answer });
        }
    }
}

fn levels() -> impl Iterator<Item = Option<Level>> {
    [None].into_iter().chain(Level::ALL.map(Some))
}
