//! The questions of a form, and the answers on offer.

use super::catalogue::t;
use super::names::{game_title, language, pack_note, pack_title};
use super::players::{called, computer};
use crate::game::{Gestures, Level, Name, NightGames, Rules, Seat, Ties};
use crate::matches::Kind;
use crate::session::form::{
    Activity, Choice, Field, Figure, LengthKind, Options, Origin, Question, Toggle, Typing,
};
use crate::session::{Listing, Portion};
use crate::words::Pack;

pub fn label(field: Field, options: &Options) -> String {
    match field {
        Field::Name(_) if options.activity.is_for_one() => t!("ask-player"),
        Field::Name(place) => t!("ask-player-number", number = place + 1),
        Field::Helped(place) => {
            t!("ask-helped", name = options.name(place).as_ref().map(called).unwrap_or_default())
        }
        Field::Opponent if options.activity == Activity::Night => t!("ask-computer"),
        Field::Opponent => t!("ask-opponent"),
        Field::Words => t!("ask-words"),
        Field::File => t!("ask-file"),
        Field::Group => t!("ask-group"),
        Field::Word => t!("ask-word"),
        Field::Code => t!("ask-code"),
        Field::Date => t!("ask-date"),
        Field::Language => t!("ask-language"),
        Field::Repeats => t!("ask-repeats"),
        Field::Gentle => t!("ask-gentle"),
        Field::Coin => t!("ask-coin"),
        Field::Ties => t!("ask-ties"),
        Field::Difficulty => t!("ask-difficulty"),
        Field::Tries => t!("ask-tries"),
        Field::Shifty => t!("ask-shifty"),
        Field::WholeList => t!("ask-whole-list"),
        Field::Length => t!("ask-length"),
        Field::Count => t!("ask-count"),
        Field::Gestures => t!("ask-gestures"),
        Field::Games => t!("ask-games"),
        Field::Rounds => t!("ask-rounds"),
    }
}

/// The answer as it stands.
pub fn answer(question: &Question, activity: Activity) -> String {
    let is_own =
        |name: &Name| question.typing() == Some(Typing::Name) && name.as_str() == question.text();
    match (question.chosen(), Name::new(question.text(), Seat::One).ok().filter(is_own)) {
        (Some(chosen), _) => choice(chosen, activity),
        (None, Some(name)) => called(&name),
        (None, None) => question.text().to_owned(),
    }
}

/// What the answer means, or what to type.
pub fn note(question: &Question, activity: Activity) -> String {
    match (question.chosen(), question.field) {
        (Some(chosen), _) => label_and_note(chosen, activity).1,
        (_, Field::Name(2..)) => t!("type-another-name"),
        (_, Field::File) => t!("type-path"),
        (_, Field::Word) => t!("type-word"),
        (_, Field::Code) => t!("type-code"),
        (_, Field::Date) => t!("type-date"),
        (_, Field::Tries) => t!("type-tries"),
        (_, Field::Count) => t!("type-throws"),
        _ => t!("type-name"),
    }
}

pub fn portion(portion: &Portion) -> String {
    match portion {
        Portion::Whole(_) => t!("group-whole"),
        Portion::FirstSheet(_) => t!("group-first-sheet"),
        Portion::Group(group) => group.name.clone(),
    }
}

pub fn figure(figure: Figure) -> String {
    match figure {
        Figure::Solved { solved, words } => format!("{solved}/{words}"),
        Figure::Words(count) => t!("group-note", count = count),
    }
}

pub fn choice(choice: &Choice, activity: Activity) -> String {
    label_and_note(choice, activity).0
}

pub fn label_and_note(choice: &Choice, activity: Activity) -> (String, String) {
    match *choice {
        Choice::Helped(_, false) => (t!("no"), t!("helped-off-note")),
        Choice::Helped(_, true) => (t!("yes"), t!("helped-on-note", tries = Rules::HELPED_TRIES)),
        Choice::Opponent(None) if activity == Activity::Night => {
            (t!("computer-out"), t!("computer-out-note"))
        }
        Choice::Opponent(None) => (t!("opponent-friend"), t!("opponent-friend-note")),
        Choice::Opponent(Some(level)) => {
            (computer(level), t!("opponent-note", level = level.name()))
        }
        Choice::Words(Origin::Players) => (t!("words-players"), t!("words-players-note")),
        Choice::Words(Origin::AllPacks) => (t!("words-all-packs"), t!("words-all-packs-note")),
        Choice::Words(Origin::Pack(Listing::BuiltIn(pack))) => (pack_offer(pack), pack_note(pack)),
        Choice::Words(Origin::Pack(ref own)) => (own.name().to_owned(), t!("words-own-pack-note")),
        Choice::Words(Origin::Missed) => (t!("words-missed"), t!("words-missed-note")),
        Choice::Words(Origin::File) => (t!("words-file"), t!("words-file-note")),
        Choice::Words(Origin::Code) => (t!("words-code"), t!("words-code-note")),
        Choice::Words(Origin::Date) => (t!("words-date"), t!("words-date-note")),
        Choice::Words(Origin::Word) => (t!("words-typed"), t!("words-typed-note")),
        Choice::Group(ref part) => (portion(part), t!("group-note", count = part.count())),
        Choice::Language(code) if code.is_named() => (language(code), t!("language-note")),
        Choice::Language(_) => (t!("language-none"), t!("language-none-note")),
        Choice::FreeRepeats(false) => (t!("repeats-cost"), t!("repeats-cost-note")),
        Choice::FreeRepeats(true) => (t!("repeats-free"), t!("repeats-free-note")),
        Choice::Gentle(Toggle::Off) => (t!("no"), t!("gentle-off-note")),
        Choice::Gentle(Toggle::On) => (t!("yes"), t!("setting-gentle-note")),
        Choice::Gentle(Toggle::Auto) => (t!("gentle-auto"), t!("gentle-auto-note")),
        Choice::Coin(None) => (t!("coin-toss"), t!("coin-toss-note")),
        Choice::Coin(Some(side)) => {
            let number = side.first_setter().number();
            (t!("ask-player-number", number = number), t!("coin-fixed-note", number = number))
        }
        Choice::Ties(Ties::Round) => (t!("ties-round"), t!("ties-round-note")),
        Choice::Ties(Ties::Misses) => (t!("ties-misses"), t!("ties-misses-note")),
        Choice::Difficulty(level) => {
            let level = level.map_or("any", Level::name);
            (t!("difficulty", level = level), t!("difficulty-note", level = level))
        }
        Choice::Shifty(false) => (t!("no"), t!("shifty-off-note")),
        Choice::Shifty(true) => (t!("yes"), t!("shifty-on-note")),
        Choice::WholeList(Toggle::Off) => (t!("whole-list-off"), t!("whole-list-off-note")),
        Choice::WholeList(Toggle::Auto) => (t!("whole-list-auto"), t!("whole-list-auto-note")),
        Choice::WholeList(Toggle::On) => (t!("whole-list-on"), t!("whole-list-on-note")),
        Choice::Length(LengthKind::OneThrow) => (t!("length-single"), t!("length-single-note")),
        Choice::Length(LengthKind::BestOf) => (t!("length-some"), t!("length-some-note")),
        Choice::Length(LengthKind::Throws) => (t!("length-fixed"), t!("length-fixed-note")),
        Choice::Gestures(Gestures::Five) => (t!("hands-five"), t!("hands-five-note")),
        Choice::Gestures(Gestures::Traditional) => (t!("hands-three"), t!("hands-three-note")),
        Choice::Games(NightGames::Duel) => (game_title(Kind::Duel), t!("games-duel-note")),
        Choice::Games(NightGames::Rpslk) => (game_title(Kind::Rpslk), t!("games-rpslk-note")),
        Choice::Games(NightGames::Both) => (t!("games-both"), t!("games-both-note")),
        Choice::Games(NightGames::Party) => (t!("game-party"), t!("games-party-note")),
        Choice::Games(NightGames::PartyAndDuel) => (t!("games-party-duel"), t!("games-all-note")),
        Choice::Games(NightGames::PartyAndRpslk) => (t!("games-party-rpslk"), t!("games-all-note")),
        Choice::Games(NightGames::All) => (t!("games-all"), t!("games-all-note")),
        Choice::Rounds(None) => (t!("rounds-usual"), t!("rounds-usual-note")),
        Choice::Rounds(Some(rounds)) => (rounds.to_string(), t!("rounds-note")),
    }
}

fn pack_offer(pack: Pack) -> String {
    let title = pack_title(pack);
    if pack.language().is_foreign() { title } else { t!("english-pack", title = title) }
}
