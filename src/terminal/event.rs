//! What the player did, in the few terms that the game needs.

use std::io;

use crossterm::event::{self as raw, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

/// In characters. The rest of a longer paste is dropped.
pub const LONGEST_PASTE: usize = 4096;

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
    /// A paste that was not UTF-8.
    Garbled,
}

impl Event {
    /// What crossterm's event means to the game, if anything.
    pub(super) fn of(event: raw::Event) -> Option<Self> {
        Some(match event {
            raw::Event::Key(key) if !key.is_release() => Self::Key(key.into()),
            raw::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Self::Click { column: mouse.column, row: mouse.row }
                }
                MouseEventKind::ScrollUp => Self::Key(Key::Up),
                MouseEventKind::ScrollDown => Self::Key(Key::Down),
                _ => return None,
            },
            raw::Event::Paste(text) if text.contains(char::REPLACEMENT_CHARACTER) => Self::Garbled,
            raw::Event::Paste(text) => Self::Paste(text.chars().take(LONGEST_PASTE).collect()),
            raw::Event::Resize(..) => Self::Redraw,
            _ => return None,
        })
    }

    /// The character that a key adds to a line of text.
    pub(super) fn typed(&self) -> Option<char> {
        match *self {
            Self::Key(Key::Char(c)) => Some(c),
            Self::Key(Key::Enter) => Some('\n'),
            Self::Key(Key::Tab) => Some('\t'),
            _ => None,
        }
    }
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
    Home,
    End,
    Delete,
    PageUp,
    PageDown,
    F1,
    Other,
}

impl From<KeyEvent> for Key {
    fn from(key: KeyEvent) -> Self {
        match (key.code, key.modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Char(c), KeyModifiers::NONE) => Self::Char(c),
            (KeyCode::Enter, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Self::Enter,
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), KeyModifiers::CONTROL) => {
                Self::Backspace
            }
            (KeyCode::Char(c), KeyModifiers::CONTROL) => Self::Ctrl(c),
            (KeyCode::Esc, _) => Self::Esc,
            (KeyCode::Tab, _) => Self::Tab,
            (KeyCode::BackTab, _) => Self::BackTab,
            (KeyCode::Up, _) => Self::Up,
            (KeyCode::Down, _) => Self::Down,
            (KeyCode::Left, _) => Self::Left,
            (KeyCode::Right, _) => Self::Right,
            (KeyCode::Home, _) => Self::Home,
            (KeyCode::End, _) => Self::End,
            (KeyCode::Delete, _) => Self::Delete,
            (KeyCode::PageUp, _) => Self::PageUp,
            (KeyCode::PageDown, _) => Self::PageDown,
            (KeyCode::F(1), _) => Self::F1,
            _ => Self::Other,
        }
    }
}

/// The error that carries a fatal signal up to `main`.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("stopped by signal {0}")]
pub struct Signalled(pub u8);

impl Signalled {
    pub(super) const HANG_UP: Self = Self(1);
    pub const INTERRUPT: Self = Self(2);
}

impl From<Signalled> for io::Error {
    fn from(signal: Signalled) -> Self {
        Self::other(signal)
    }
}
