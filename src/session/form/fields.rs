//! Every row that a form can have, each declared once and in the order that they are asked.
//!
//! A row's id is what its answer is remembered under, and what its sentences go by in the
//! catalogue. A row shows only when it can change the game.

use super::Form;
use super::options::{Activity::*, LengthKind, Options, Origin};
use crate::game::{Contest, NightGames};
use crate::session::value::Value;

#[derive(Clone, Copy)]
pub struct Field {
    pub id: &'static str,
    pub input: Input,
    /// Kept under "More options".
    pub is_extra: bool,
    pub(super) is_remembered: bool,
    pub(super) shows: fn(&Form, &Options) -> bool,
    pub(super) value: fn(&mut Options) -> &mut dyn Value,
    /// The choices, where they depend on more than the value's type.
    pub(super) offers: Option<fn(&Form) -> Vec<String>>,
}

/// How a row is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Choice,
    /// That of the player in this place, with the switch for a child beside it.
    Name(usize),
    Text,
    Number,
    /// Never shown.
    Secret,
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Field {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

type Shows = fn(&Form, &Options) -> bool;

const fn row(id: &'static str, shows: Shows, value: fn(&mut Options) -> &mut dyn Value) -> Field {
    Field {
        id,
        input: Input::Choice,
        is_extra: false,
        is_remembered: true,
        shows,
        value,
        offers: None,
    }
}

impl Field {
    const fn typed(self, input: Input) -> Self {
        Self { input, ..self }
    }

    const fn extra(self) -> Self {
        Self { is_extra: true, ..self }
    }

    /// For what is played once, or is remembered with the player or the file.
    const fn forgotten(self) -> Self {
        Self { is_remembered: false, ..self }
    }

    const fn offering(self, offers: fn(&Form) -> Vec<String>) -> Self {
        Self { offers: Some(offers), ..self }
    }

    // The rows that other code has to name.
    pub const OPPONENT: Self =
        row("opponent", |_, o| matches!(o.activity, Duel | Rpslk), |o| &mut o.computer);
    pub const NAMES: [Self; 6] = [
        name::<0>("player-1").forgotten(),
        name::<1>("player-2").forgotten(),
        name::<2>("player-3"),
        name::<3>("player-4"),
        name::<4>("player-5"),
        name::<5>("player-6"),
    ];
    pub const WORDS: Self =
        row("words", |_, o| has_words(o), |o| &mut o.words).offering(Form::origins);
    pub const FILE: Self =
        row("file", |_, o| has_words(o) && o.words == Origin::File, |o| &mut o.file)
            .typed(Input::Text);
    pub const GROUP: Self =
        row("group", |form, o| has_words(o) && !form.groups().is_empty(), |o| &mut o.group)
            .offering(Form::groups)
            .forgotten();
    pub const WORD: Self = row("word", |_, o| o.words == Origin::Word, |o| &mut o.word)
        .typed(Input::Secret)
        .forgotten();
    pub const CODE: Self =
        row("code", |_, o| o.words == Origin::Code, |o| &mut o.code).typed(Input::Text).forgotten();
    pub const DATE: Self = row("date", |_, o| o.activity == AnotherDay, |o| &mut o.date)
        .typed(Input::Text)
        .forgotten();
    pub const COUNT: Self = row(
        "count",
        |_, o| o.activity == Rpslk && o.length != LengthKind::OneThrow,
        |o| &mut o.count,
    )
    .typed(Input::Number);
    pub const TRIES: Self =
        row("tries", |_, o| o.activity == Solo, |o| &mut o.tries).typed(Input::Number).extra();
    pub const LANGUAGE: Self =
        row("language", asks_language, |o| &mut o.language).offering(Form::languages).extra();

    pub const ALL: &[Self] = &[
        Self::OPPONENT,
        Self::NAMES[0],
        Self::NAMES[1],
        Self::NAMES[2],
        Self::NAMES[3],
        Self::NAMES[4],
        Self::NAMES[5],
        row("games", |_, o| o.activity == Party, |o| &mut o.games),
        Self::WORDS,
        Self::FILE,
        Self::GROUP,
        Self::WORD,
        Self::CODE,
        Self::DATE,
        row("length", |_, o| o.activity == Rpslk, |o| &mut o.length),
        Self::COUNT,
        row("computer", |_, o| o.activity == Party, |o| &mut o.computer).extra(),
        row("rounds", |_, o| o.activity == Party && o.games.has_party(), |o| &mut o.rounds).extra(),
        row("whole-list", |_, o| deals_solo(o), |o| &mut o.whole_list).extra(),
        row("difficulty", |_, o| deals_solo(o) && !o.whole_list.is_on(), |o| &mut o.difficulty)
            .extra(),
        row("shifty", |_, o| deals_solo(o) && !o.whole_list.is_on(), |o| &mut o.shifty).extra(),
        Self::TRIES,
        row("coin", |_, o| o.activity == Duel, |o| &mut o.coin).extra(),
        row("ties", |_, o| has_duels(o), |o| &mut o.ties).extra(),
        row("gentle", |_, o| has_words(o), |o| &mut o.gentle).extra(),
        row("clues", asks_clues, |o| &mut o.house.clues_first).extra(),
        row(
            "repeats",
            |_, o| (o.activity == Solo || has_duels(o)) && is_strict(o),
            |o| &mut o.house.free_repeats,
        )
        .extra(),
        Self::LANGUAGE,
        row("gestures", |_, o| o.activity == Rpslk, |o| &mut o.gestures).extra(),
    ];
}

const fn name<const PLACE: usize>(id: &'static str) -> Field {
    // A party always has one empty place, for another player.
    let shows: Shows = |_, o| match o.activity {
        Party => PLACE <= o.places().last().map_or(1, |last| last + 1),
        _ => o.places().contains(&PLACE),
    };
    row(id, shows, |o| &mut o.names[PLACE]).typed(Input::Name(PLACE))
}

/// Whether it is a Hangman game whose words and rules are the players' to choose.
pub(super) fn has_words(o: &Options) -> bool {
    matches!(o.activity, Duel | Solo | Run) || o.activity == Party && o.games != NightGames::Rpslk
}

fn has_duels(o: &Options) -> bool {
    o.activity == Duel || o.activity == Party && o.games.contests().contains(&Contest::Duel)
}

/// Words to practise are always played to their end.
fn deals_solo(o: &Options) -> bool {
    o.activity == Solo && o.words.is_list() && o.words != Origin::Missed
}

/// Whether anyone plays without free repeats and a free clue.
fn is_strict(o: &Options) -> bool {
    let has_an_adult = o.places().into_iter().any(|place| !o.is_child(place));
    !o.gentle.is_on() && (has_an_adult || o.computer.is_some() || o.activity == Party)
}

fn asks_clues(_: &Form, o: &Options) -> bool {
    has_words(o) && o.words.is_list() && is_strict(o)
}

/// A built-in pack, and a word to practise, has its own.
fn asks_language(form: &Form, o: &Options) -> bool {
    o.activity == AnotherDay || has_words(o) && form.pack().is_none() && o.words != Origin::Missed
}
