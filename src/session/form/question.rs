//! The questions of a form and the answers on offer, each with an id that stored data knows it by.

use strum::IntoStaticStr;

use crate::game::{Coin, Gestures, Language, Level, NightGames, Ties};
use crate::session::{Listing, Portion};

/// What a question is about. A number is a player's place, counted from 0. The names are those
/// of stored data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
pub enum Field {
    Name(usize),
    Helped(usize),
    Opponent,
    Words,
    File,
    Group,
    Word,
    Code,
    Date,
    Language,
    Repeats,
    Gentle,
    Coin,
    Ties,
    Difficulty,
    Tries,
    Shifty,
    WholeList,
    Length,
    Count,
    Gestures,
    Games,
    Rounds,
}

impl Field {
    /// `None` if its answer is not remembered with the form: the first two names follow the last
    /// players, extra help belongs to the player, a group to its file, and the rest are played
    /// once.
    pub(super) fn id(self) -> Option<String> {
        match self {
            Self::Name(..2) | Self::Helped(_) | Self::Group => None,
            Self::Word | Self::Code | Self::Date => None,
            Self::Name(place) => Some(format!("Name({place})")),
            _ => Some(<&str>::from(self).to_owned()),
        }
    }
}

/// One answer on offer.
#[derive(Clone, Debug)]
pub enum Choice {
    Helped(usize, bool),
    Opponent(Option<Level>),
    Words(Origin),
    Group(Portion),
    Language(Language),
    FreeRepeats(bool),
    Gentle(Toggle),
    Coin(Option<Coin>),
    Ties(Ties),
    Difficulty(Option<Level>),
    Shifty(bool),
    WholeList(Toggle),
    Length(LengthKind),
    Gestures(Gestures),
    Games(NightGames),
    Rounds(Option<usize>),
}

impl Choice {
    /// Unlike that of any other answer to its question.
    pub(super) fn id(&self) -> String {
        match self {
            Self::Words(Origin::Pack(pack)) => return format!("pack:{}", pack.name()),
            Self::Group(portion) => return portion.group().unwrap_or_default(),
            Self::Ties(ties) => return ties.to_string(),
            Self::Games(games) => return games.to_string(),
            Self::Rounds(Some(rounds)) => return rounds.to_string(),
            Self::Rounds(None) => "usual",
            Self::Language(language) if language.is_named() => language.code(),
            Self::Opponent(Some(level)) | Self::Difficulty(Some(level)) => level.name(),
            Self::Language(_) | Self::Opponent(None) | Self::Difficulty(None) => "none",
            Self::Helped(_, true) | Self::FreeRepeats(true) | Self::Shifty(true) => "on",
            Self::Helped(_, false) | Self::FreeRepeats(false) | Self::Shifty(false) => "off",
            Self::Gentle(toggle) | Self::WholeList(toggle) => toggle.into(),
            Self::Words(origin) => origin.into(),
            Self::Coin(None) => "toss",
            Self::Coin(Some(Coin::Heads)) => "heads",
            Self::Coin(Some(Coin::Tails)) => "tails",
            Self::Length(kind) => kind.into(),
            Self::Gestures(Gestures::Five) => "five",
            Self::Gestures(Gestures::Traditional) => "traditional",
        }
        .to_owned()
    }
}

/// Where words come from. The last four need something typed as well.
#[derive(Clone, Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Origin {
    Players,
    AllPacks,
    Pack(Listing),
    Missed,
    File,
    Code,
    Date,
    Word,
}

impl Origin {
    pub(super) fn is_list(&self) -> bool {
        matches!(self, Self::AllPacks | Self::Pack(_) | Self::Missed | Self::File)
    }
}

/// An option that can be left to the words being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Toggle {
    Off,
    Auto,
    On,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LengthKind {
    OneThrow,
    BestOf,
    Throws,
}

pub struct Question {
    pub field: Field,
    /// Kept under "More options".
    pub is_extra: bool,
    pub answer: Answer,
}

pub enum Answer {
    OneOf { choices: Vec<Choice>, chosen: usize },
    Typed { text: String, kind: Typing },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Name,
    Text,
    Number,
    /// Never shown, and never remembered.
    Secret,
}

impl Question {
    pub fn chosen(&self) -> Option<&Choice> {
        let Answer::OneOf { choices, chosen } = &self.answer else { return None };
        choices.get(*chosen)
    }

    /// What has been typed; nothing, where the answer is chosen.
    pub fn text(&self) -> &str {
        if let Answer::Typed { text, .. } = &self.answer { text } else { "" }
    }

    pub fn typing(&self) -> Option<Typing> {
        if let Answer::Typed { kind, .. } = self.answer { Some(kind) } else { None }
    }

    /// The answer as it is stored.
    pub(super) fn stored(&self) -> String {
        self.chosen().map_or_else(|| self.text().to_owned(), Choice::id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ids come from the variants' names, so a rename would lose what players have chosen.
    #[test]
    fn stored_ids_stay_as_they_are() {
        use Field::*;
        let fields = [
            Name(1),
            Name(2),
            Opponent,
            Words,
            File,
            Language,
            Repeats,
            Gentle,
            Coin,
            Ties,
            Difficulty,
            Tries,
            Shifty,
            WholeList,
            Length,
            Count,
            Gestures,
            Games,
            Rounds,
        ];
        assert_eq!(
            Vec::from_iter(fields.into_iter().filter_map(Field::id)).join(" "),
            "Name(2) Opponent Words File Language Repeats Gentle Coin Ties Difficulty Tries \
             Shifty WholeList Length Count Gestures Games Rounds"
        );

        let words = [Origin::Players, Origin::AllPacks, Origin::Missed, Origin::File];
        let toggles = [Toggle::Off, Toggle::Auto, Toggle::On];
        let lengths = [LengthKind::OneThrow, LengthKind::BestOf, LengthKind::Throws];
        let choices = (words.map(Choice::Words).into_iter())
            .chain(toggles.map(Choice::Gentle))
            .chain(lengths.map(Choice::Length));
        assert_eq!(
            Vec::from_iter(choices.map(|choice| choice.id())).join(" "),
            "players all-packs missed file off auto on one-throw best-of throws"
        );
    }
}
