//! What the player did, in the few terms that the game needs.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Paste(String),
    Click {
        column: u16,
        row: u16,
    },
    /// The window has changed size, or what it showed is gone.
    Redraw,
}

/// A key press. Releases never become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    F1,
    Other,
}

impl Key {
    /// A character key with its modifiers. Windows reports AltGr, which types text, as Ctrl+Alt.
    pub(super) fn of_char(c: char, ctrl: bool, alt: bool) -> Self {
        match (ctrl, alt) {
            (false, false) => Self::Char(c),
            (true, true) if cfg!(windows) && !c.is_ascii_alphabetic() => Self::Char(c),
            (true, false) if c == 'h' => Self::Backspace,
            (true, false) if c == 'j' => Self::Enter,
            (true, false) => Self::Ctrl(c),
            (_, true) => Self::Other,
        }
    }
}
