//! The one table of key bindings, behind dispatch, the footer and help.

use tui_input::{Input, InputRequest};

use crate::game::Seat;
use crate::game::text::is_printable;
use crate::terminal::{Key, KeyUse};
use crate::wording::t;

/// As much as one paste holds.
const LONGEST_TEXT: usize = 4096;

/// What a key or a click means to a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Confirm,
    Back,
    Help,
    Up,
    Down,
    Left,
    Right,
    /// A row or card, by its place.
    Choose(usize),
    /// One of a row's values, by its place.
    ChooseValue(usize),
    /// A guess, a pick, a shortcut or text.
    Type(char),
    Edit(InputRequest),
    Reveal,
    /// Keeps a secret that looks like a typo.
    Insist,
    /// Asks for words to choose a secret from.
    Suggest,
    OfferToCallMisspelt,
    CallMisspelt,
    /// Asks who is coming or going.
    OfferToReseat,
    SwitchHelp,
    EndParty,
    WholeWord,
    Clue,
    Review,
    OfferToTakeBack,
    TakeBack,
    Rename,
    Remove,
    Copy,
    AnotherDay,
    /// Ticks or unticks a row.
    Tick,
    /// Asks what is to be given up.
    OfferToGiveUp,
    GiveUpWord,
    Concede(Seat),
    /// Goes on from where the match stands: after it is taken up, or is dealt a word.
    GoOn,
    /// The screen's pause is over.
    TimeUp,
}

/// Which characters a binding takes as [`Action::Type`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Takes {
    Nothing,
    /// Any that no other binding takes. The text names those that mean something.
    Keys(&'static str),
    /// Those, as guesses at a word.
    Guesses,
    /// Those, and pastes too.
    Text,
}

/// Fetches a few words from the catalogue, which is only done if they are shown.
pub type Hint = fn() -> String;

#[derive(Clone, Copy, Debug)]
pub struct Binding {
    pub does: Hint,
    /// Listed in help but not in the footer.
    pub is_minor: bool,
    keys: &'static [(Key, Action)],
    typing: Takes,
}

use Action as A;
use Key::Char;

const fn bind(does: Hint, keys: &'static [(Key, Action)]) -> Binding {
    Binding { does, is_minor: false, keys, typing: Takes::Nothing }
}

pub const fn enter(does: Hint) -> Binding {
    bind(does, &[(Key::Enter, A::Confirm)])
}

pub const fn letters(label: &'static str, does: Hint) -> Binding {
    Binding { typing: Takes::Keys(label), ..bind(does, &[]) }
}

pub const fn left_right(does: Hint) -> Binding {
    bind(does, &[(Key::Left, A::Left), (Key::Right, A::Right)])
}

pub const GUESS: Binding = Binding { typing: Takes::Guesses, ..bind(|| t!("do-guess"), &[]) };
pub const BACK: Binding = bind(|| t!("do-back"), &[(Key::Esc, A::Back)]);
pub const MENU: Binding = BACK.doing(|| t!("do-menu"));
pub const DONE: Binding = enter(|| t!("do-done"));
pub const GO_ON: Binding = enter(|| t!("do-go-on"));
pub const CHOOSE: Binding = enter(|| t!("do-choose"));
pub const MOVE: Binding = bind(
    || t!("do-move"),
    &[(Key::Up, A::Up), (Key::Down, A::Down), (Char('k'), A::Up), (Char('j'), A::Down)],
);
pub const SCROLL: Binding = MOVE.doing(|| t!("do-scroll"));
pub const HELP: Binding = bind(|| t!("do-help"), &[(Char('?'), A::Help), (Key::F1, A::Help)]);
/// Where `?` is text.
pub const F1_HELP: Binding = bind(|| t!("do-help"), &[(Key::F1, A::Help)]);
pub const CLOSE_HELP: Binding = bind(
    || t!("do-close"),
    &[(Key::Esc, A::Back), (Key::Enter, A::Back), (Char('?'), A::Back), (Key::F1, A::Back)],
);
pub const TEXT: Binding = Binding {
    typing: Takes::Text,
    ..bind(
        || t!("do-clear"),
        &[
            (Key::Ctrl('u'), A::Edit(InputRequest::DeleteLine)),
            (Key::Ctrl('w'), A::Edit(InputRequest::DeletePrevWord)),
            (Key::Backspace, A::Edit(InputRequest::DeletePrevChar)),
            (Key::Delete, A::Edit(InputRequest::DeleteNextChar)),
            (Key::Home, A::Edit(InputRequest::GoToStart)),
            (Key::End, A::Edit(InputRequest::GoToEnd)),
            (Key::Left, A::Left),
            (Key::Right, A::Right),
        ],
    )
};
pub const FIELDS: Binding = bind(
    || t!("do-move"),
    &[(Key::Up, A::Up), (Key::Down, A::Down), (Key::BackTab, A::Up), (Key::Tab, A::Down)],
);
pub const REVEAL: Binding = bind(|| t!("do-show"), &[(Key::Tab, A::Reveal)]);
pub const INSIST: Binding = bind(|| t!("do-use-it"), &[(Key::Ctrl('y'), A::Insist)]);
pub const SUGGEST: Binding = bind(|| t!("do-suggest"), &[(Key::Ctrl('n'), A::Suggest)]);
pub const MISSPELT: Binding = bind(|| t!("do-misspelt"), &[(Char('!'), A::OfferToCallMisspelt)]);
pub const PLAYERS: Binding = bind(|| t!("do-reseat"), &[(Key::Ctrl('p'), A::OfferToReseat)]);
pub const SWITCH_HELP: Binding = bind(|| t!("do-extra-help"), &[(Key::Tab, A::SwitchHelp)]);
pub const WHOLE_WORD: Binding = bind(|| t!("do-whole-word"), &[(Key::Tab, A::WholeWord)]);
pub const BACK_TO_LETTERS: Binding =
    bind(|| t!("do-letters"), &[(Key::Esc, A::WholeWord), (Key::Tab, A::WholeWord)]);
pub const CLUE: Binding = bind(|| t!("do-buy-clue"), &[(Char('!'), A::Clue)]);
pub const GIVE_UP: Binding = bind(|| t!("do-give-up"), &[(Key::Ctrl('g'), A::OfferToGiveUp)]);
pub const TAKE_BACK: Binding = bind(|| t!("do-retype"), &[(Key::Backspace, A::OfferToTakeBack)]);
pub const REVIEW: Binding = bind(|| t!("do-review"), &[(Key::Tab, A::Review)]);
pub const NEXT: Binding = bind(
    || t!("do-next"),
    &[(Key::Tab, A::Confirm), (Key::Enter, A::Confirm), (Char(' '), A::Confirm)],
);
pub const HURRY: Binding =
    bind(|| t!("do-hurry"), &[(Char(' '), A::Confirm), (Key::Enter, A::Confirm)]);
pub const CHANGE: Binding =
    bind(|| t!("do-change"), &[(Key::Enter, A::Right), (Char(' '), A::Right)]);
pub const RENAME: Binding = bind(|| t!("do-rename"), &[(Char('r'), A::Rename)]);
pub const REMOVE: Binding =
    bind(|| t!("do-remove"), &[(Char('x'), A::Remove), (Key::Delete, A::Remove)]);
pub const TICK: Binding = bind(|| t!("do-tick"), &[(Char(' '), A::Tick)]);
pub const COPY: Binding = bind(|| t!("do-copy"), &[(Char('c'), A::Copy)]);
pub const ANOTHER_DAY: Binding = bind(|| t!("do-another-day"), &[(Char('d'), A::AnotherDay)]);

/// These work everywhere, before any binding; help lists them.
pub fn always() -> [[String; 2]; 3] {
    [('c', t!("do-quit")), ('z', t!("do-suspend")), ('l', t!("do-redraw"))]
        .map(|(letter, does)| [name(Key::Ctrl(letter)), does])
}

/// What is written on a key. An arrow stands for its pair.
fn name(key: Key) -> String {
    match key {
        Key::Enter => t!("key-enter"),
        Key::Esc => t!("key-esc"),
        Key::Tab => t!("key-tab"),
        Key::Backspace => t!("key-backspace"),
        Key::Up | Key::Down => "↑↓".to_owned(),
        Key::Left | Key::Right => "←→".to_owned(),
        Key::Ctrl(letter) => t!("key-ctrl", letter = letter.to_uppercase().to_string()),
        Char(' ') => t!("key-space"),
        Char(other) => other.to_uppercase().to_string(),
        other => format!("{other:?}"),
    }
}

impl Binding {
    /// The name of its first key.
    pub fn label(self) -> String {
        match (self.keys, self.typing) {
            ([(key, _), ..], _) => name(*key),
            (_, Takes::Keys(label)) => label.to_owned(),
            _ => "A-Z".to_owned(),
        }
    }

    pub const fn doing(self, does: Hint) -> Self {
        Self { does, ..self }
    }

    pub const fn minor(self) -> Self {
        Self { is_minor: true, ..self }
    }

    /// Help lists every key, so it and the way out keep their place in a narrow footer.
    pub fn is_vital(self) -> bool {
        self.keys.iter().any(|&(key, action)| key == Key::Esc || action == A::Help)
    }

    /// What a click on its place in the footer does. A pair of arrows has no one meaning.
    pub fn click(self) -> Option<Action> {
        let &(key, action) = self.keys.first()?;
        (!matches!(key, Key::Up | Key::Left)).then_some(action)
    }
}

pub fn action_for(bindings: &[Binding], key: Key) -> Option<Action> {
    let folded = match key {
        Char(c) => Char(c.to_ascii_lowercase()),
        other => other,
    };
    let mut keys = bindings.iter().flat_map(|binding| binding.keys);
    let types = bindings.iter().any(|binding| binding.typing != Takes::Nothing);
    match (keys.find(|(bound, _)| *bound == folded), key) {
        (Some((_, action)), _) => Some(*action),
        (None, Char(c)) if types => Some(A::Type(c)),
        (None, _) => None,
    }
}

pub fn takes_text(bindings: &[Binding]) -> bool {
    bindings.iter().any(|binding| binding.typing == Takes::Text)
}

pub fn key_use(bindings: &[Binding]) -> KeyUse {
    let used = bindings.iter().find_map(|binding| match binding.typing {
        Takes::Text => Some(KeyUse::Text),
        Takes::Guesses => Some(KeyUse::Guess),
        Takes::Nothing | Takes::Keys(_) => None,
    });
    used.unwrap_or(KeyUse::Command)
}

/// Moves a selection one step round a ring of `count`; other actions leave it.
pub fn step(place: usize, count: usize, action: Action) -> usize {
    match action {
        A::Up | A::Left if count > 0 => (place + count - 1) % count,
        A::Down | A::Right if count > 0 => (place + 1) % count,
        _ => place,
    }
}

/// The place that an action chooses in a numbered list. An arrow only moves the selection.
pub fn choose(selected: &mut usize, count: usize, action: Action) -> Option<usize> {
    *selected = step(*selected, count, action);
    match action {
        A::Confirm => Some(*selected),
        A::Choose(place) => Some(place),
        A::Type(digit) => Some(digit.to_digit(10)?.checked_sub(1)? as usize),
        _ => None,
    }
}

/// Applies an action to a line of text.
pub fn edit(input: &mut Input, action: Action) {
    input.handle(match action {
        A::Type(_) if input.value().len() >= LONGEST_TEXT => return,
        A::Type(c) if c.is_whitespace() => InputRequest::InsertChar(' '),
        A::Type(c) if is_printable(c) => InputRequest::InsertChar(c),
        A::Left => InputRequest::GoToPrevChar,
        A::Right => InputRequest::GoToNextChar,
        A::Edit(request) => request,
        _ => return,
    });
}
