//! The one table of key bindings, behind dispatch, the footer and help.

use tui_input::InputRequest;

use super::action::{Action, Action as A};
use crate::terminal::Key::{self, Char};
use crate::terminal::KeyUse;
use crate::wording::t;

/// What a binding takes as typing, beside its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Takes {
    Nothing,
    /// Any character that no other binding takes. The text names those that mean something.
    Keys(&'static str),
    /// Those, as guesses at a word.
    Guesses,
    /// Those, and the first line of a paste.
    Line,
    /// Those, and a whole paste as [`Action::Paste`].
    Lines,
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

pub const fn bind(does: Hint, keys: &'static [(Key, Action)]) -> Binding {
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
pub const PLAY: Binding = enter(|| t!("do-play"));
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
    typing: Takes::Line,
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
pub const PASTED_LINES: Binding = Binding { typing: Takes::Lines, ..TEXT };
pub const FIELDS: Binding = bind(
    || t!("do-move"),
    &[(Key::Up, A::Up), (Key::Down, A::Down), (Key::BackTab, A::Up), (Key::Tab, A::Down)],
);
pub const NEXT: Binding = bind(
    || t!("do-next"),
    &[(Key::Tab, A::Confirm), (Key::Enter, A::Confirm), (Char(' '), A::Confirm)],
);
pub const CHANGE: Binding =
    bind(|| t!("do-change"), &[(Key::Enter, A::Right), (Char(' '), A::Right)]);
pub const RENAME: Binding = bind(|| t!("do-rename"), &[(Char('r'), A::Rename)]);
pub const REMOVE: Binding =
    bind(|| t!("do-remove"), &[(Char('x'), A::Remove), (Key::Delete, A::Remove)]);
pub const TICK: Binding = bind(|| t!("do-tick"), &[(Char(' '), A::Tick)]);
pub const CHILD: Binding = bind(|| t!("do-child"), &[(Key::Ctrl('t'), A::Tick)]);

// Only a game has these.
pub const INSIST: Binding = bind(|| t!("do-use-it"), &[(Key::Ctrl('y'), A::Insist)]);
pub const SUGGEST: Binding = bind(|| t!("do-suggest"), &[(Key::Ctrl('n'), A::Suggest)]);
pub const TO_CLUE: Binding =
    bind(|| t!("do-set-a-clue"), &[(Key::Down, A::Clue), (Key::Up, A::Clue)]);
pub const TO_SECRET: Binding = bind(|| t!("do-retype"), &[(Key::Esc, A::Clue), (Key::Up, A::Clue)]);
pub const WHOLE_WORD: Binding = tab(|| t!("do-whole-word"));
pub const TO_LETTERS: Binding =
    bind(|| t!("do-letters"), &[(Key::Esc, A::Switch), (Key::Tab, A::Switch)]);
pub const BUY_CLUE: Binding = bind(|| t!("do-buy-clue"), &[(Char('!'), A::Clue)]);
pub const HURRY: Binding =
    bind(|| t!("do-hurry"), &[(Char(' '), A::Confirm), (Key::Enter, A::Confirm)]);
pub const REVIEW: Binding = tab(|| t!("do-review"));
pub const GIVE_UP: Binding = bind(|| t!("do-give-up"), &[(Key::Ctrl('g'), A::OfferToGiveUp)]);
pub const JOIN_OR_LEAVE: Binding =
    bind(|| t!("do-reseat"), &[(Key::Ctrl('p'), A::OfferToJoinOrLeave)]);
pub const COPY: Binding = bind(|| t!("do-copy"), &[(Char('c'), A::Copy)]);
pub const ANOTHER_DAY: Binding = bind(|| t!("do-another-day"), &[(Char('d'), A::AnotherDay)]);
pub const CHALLENGE_BACK: Binding =
    bind(|| t!("do-challenge-back"), &[(Char('r'), A::ChallengeBack)]);

pub const fn tab(does: Hint) -> Binding {
    bind(does, &[(Key::Tab, A::Switch)])
}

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
    match (keys.find(|(bound, _)| *bound == folded), key) {
        (Some((_, action)), _) => Some(*action),
        (None, Char(c)) if takes(bindings) != Takes::Nothing => Some(A::Type(c)),
        (None, _) => None,
    }
}

pub fn takes(bindings: &[Binding]) -> Takes {
    bindings.iter().map(|binding| binding.typing).max().unwrap_or(Takes::Nothing)
}

pub fn key_use(bindings: &[Binding]) -> KeyUse {
    match takes(bindings) {
        Takes::Nothing | Takes::Keys(_) => KeyUse::Command,
        Takes::Guesses => KeyUse::Guess,
        Takes::Line | Takes::Lines => KeyUse::Text,
    }
}
