//! The one table of key bindings, behind dispatch, the footer and help.

use crate::terminal::Key;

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
    Erase,
    EraseAll,
    Reveal,
    WholeWord,
    Clue,
    Review,
    More,
    Rename,
    Remove,
    Copy,
    Continue,
    Plain,
    Quit,
}

/// Which characters a binding takes as [`Action::Type`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Typing {
    Nothing,
    /// Any that no other binding takes.
    Keys,
    /// Those, and pastes too.
    Text,
}

#[derive(Clone, Copy, Debug)]
pub struct Binding {
    pub label: &'static str,
    pub does: &'static str,
    /// Listed in help but not in the footer.
    pub minor: bool,
    keys: &'static [(Key, Action)],
    typing: Typing,
}

use Action as A;
use Key::Char;

const fn bind(label: &'static str, does: &'static str, keys: &'static [(Key, Action)]) -> Binding {
    Binding { label, does, minor: false, keys, typing: Typing::Nothing }
}

pub const fn enter(does: &'static str) -> Binding {
    bind("Enter", does, &[(Key::Enter, A::Confirm)])
}

pub const fn esc(does: &'static str) -> Binding {
    bind("Esc", does, &[(Key::Esc, A::Back)])
}

pub const fn letters(label: &'static str, does: &'static str) -> Binding {
    Binding { typing: Typing::Keys, ..bind(label, does, &[]) }
}

pub const fn up_down(does: &'static str) -> Binding {
    const KEYS: &[(Key, Action)] =
        &[(Key::Up, A::Up), (Key::Down, A::Down), (Char('k'), A::Up), (Char('j'), A::Down)];
    bind("↑↓", does, KEYS)
}

pub const fn left_right(does: &'static str) -> Binding {
    bind("←→", does, &[(Key::Left, A::Left), (Key::Right, A::Right)])
}

pub const MENU: Binding = esc("menu");
pub const HELP: Binding = bind("?", "help", &[(Char('?'), A::Help), (Key::F1, A::Help)]);
/// Where `?` is text.
pub const F1_HELP: Binding = bind("F1", "help", &[(Key::F1, A::Help)]);
pub const CLOSE_HELP: Binding = bind(
    "Esc",
    "close",
    &[(Key::Esc, A::Back), (Key::Enter, A::Back), (Char('?'), A::Back), (Key::F1, A::Back)],
);
pub const TEXT: Binding = Binding {
    typing: Typing::Text,
    ..bind("Ctrl-U", "clear", &[(Key::Ctrl('u'), A::EraseAll), (Key::Backspace, A::Erase)])
};
pub const FIELDS: Binding = bind(
    "↑↓",
    "move",
    &[(Key::Up, A::Up), (Key::Down, A::Down), (Key::BackTab, A::Up), (Key::Tab, A::Down)],
);
pub const REVEAL: Binding = bind("Tab", "show", &[(Key::Tab, A::Reveal)]);
pub const WHOLE_WORD: Binding = bind("Tab", "whole word", &[(Key::Tab, A::WholeWord)]);
pub const BACK_TO_LETTERS: Binding =
    bind("Esc", "letters", &[(Key::Esc, A::WholeWord), (Key::Tab, A::WholeWord)]);
pub const CLUE: Binding = bind("!", "clue", &[(Char('!'), A::Clue)]);
/// Not a letter, which a key still held from the last guess could press.
pub const REVIEW: Binding = bind("Tab", "review", &[(Key::Tab, A::Review)]);
pub const STEP: Binding = bind(
    "Tab",
    "next",
    &[(Key::Tab, A::Confirm), (Key::Enter, A::Confirm), (Char(' '), A::Confirm)],
);
pub const HURRY: Binding = bind("Space", "hurry", &[(Char(' '), A::More), (Key::Enter, A::More)]);
pub const MORE: Binding = bind("Space", "more", &[(Char(' '), A::More), (Key::PageDown, A::More)]);
pub const CHANGE: Binding =
    bind("Enter", "change", &[(Key::Enter, A::Right), (Char(' '), A::Right)]);
pub const RENAME: Binding = bind("R", "rename", &[(Char('r'), A::Rename)]);
pub const REMOVE: Binding = bind("X", "remove", &[(Char('x'), A::Remove)]);
pub const YES: Binding = bind("Y", "yes", &[(Char('y'), A::Confirm)]);
pub const NO: Binding = bind("N", "no", &[(Char('n'), A::Back), (Key::Esc, A::Back)]);
pub const COPY: Binding = bind("C", "copy", &[(Char('c'), A::Copy)]);
pub const CONTINUE: Binding = bind("C", "continue", &[(Char('c'), A::Continue)]).minor();
pub const PLAIN: Binding = bind("P", "plain text", &[(Char('p'), A::Plain)]);
pub const QUIT: Binding = bind("Q", "quit", &[(Char('q'), A::Quit)]);

/// These work everywhere, before any binding; help lists them.
pub const ALWAYS: [(&str, &str); 3] =
    [("Ctrl-C", "quit; the game is kept"), ("Ctrl-Z", "suspend"), ("Ctrl-L", "redraw")];

impl Binding {
    pub const fn doing(self, does: &'static str) -> Self {
        Self { does, ..self }
    }

    pub const fn minor(self) -> Self {
        Self { minor: true, ..self }
    }

    /// What a click on its place in the footer does. A pair of arrows has no one meaning.
    pub fn click(self) -> Option<Action> {
        let is_pair = self.label.starts_with(['↑', '←']);
        self.keys.first().filter(|_| !is_pair).map(|(_, action)| *action)
    }
}

pub fn action_for(bindings: &[Binding], key: Key) -> Option<Action> {
    let folded = match key {
        Char(c) => Char(c.to_ascii_lowercase()),
        other => other,
    };
    let mut keys = bindings.iter().flat_map(|binding| binding.keys);
    let types = bindings.iter().any(|binding| binding.typing != Typing::Nothing);
    match (keys.find(|(bound, _)| *bound == folded), key) {
        (Some((_, action)), _) => Some(*action),
        (None, Char(c)) if types => Some(A::Type(c)),
        (None, _) => None,
    }
}

pub fn takes_text(bindings: &[Binding]) -> bool {
    bindings.iter().any(|binding| binding.typing == Typing::Text)
}

/// Moves a selection one step round a ring of `count`; other actions leave it.
pub fn step(place: usize, count: usize, action: Action) -> usize {
    match action {
        A::Up | A::Left if count > 0 => (place + count - 1) % count,
        A::Down | A::Right if count > 0 => (place + 1) % count,
        _ => place,
    }
}
