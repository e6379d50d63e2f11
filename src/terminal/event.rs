//! What the player did, in the few terms that the game needs.

use terminput::{
    KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection,
};

/// In bytes. The rest of a longer paste is dropped.
pub(super) const LONGEST_PASTE: usize = 4096;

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
    /// Typed or pasted bytes that are not UTF-8. Only Unix terminals send bytes.
    #[cfg_attr(not(unix), allow(dead_code))]
    Garbled,
}

impl Event {
    /// What a report from the terminal means to the game, if anything.
    pub(super) fn of(report: terminput::Event) -> Option<Self> {
        match report {
            terminput::Event::Key(key) if key.kind != KeyEventKind::Release => {
                let held = |modifier| key.modifiers.contains(modifier);
                Some(Self::Key(match key.code {
                    _ if held(KeyModifiers::SUPER) || held(KeyModifiers::META) => Key::Other,
                    KeyCode::Char(c) => {
                        Key::of_char(c, held(KeyModifiers::CTRL), held(KeyModifiers::ALT))
                    }
                    KeyCode::Tab if held(KeyModifiers::SHIFT) => Key::BackTab,
                    KeyCode::Tab => Key::Tab,
                    KeyCode::Enter => Key::Enter,
                    KeyCode::Esc => Key::Esc,
                    KeyCode::Backspace => Key::Backspace,
                    KeyCode::Up => Key::Up,
                    KeyCode::Down => Key::Down,
                    KeyCode::Left => Key::Left,
                    KeyCode::Right => Key::Right,
                    KeyCode::Home => Key::Home,
                    KeyCode::End => Key::End,
                    KeyCode::Delete => Key::Delete,
                    KeyCode::PageUp => Key::PageUp,
                    KeyCode::PageDown => Key::PageDown,
                    KeyCode::F(1) => Key::F1,
                    _ => Key::Other,
                }))
            }
            terminput::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Self::Click { column: mouse.column, row: mouse.row })
                }
                MouseEventKind::Scroll(ScrollDirection::Up) => Some(Self::Key(Key::Up)),
                MouseEventKind::Scroll(ScrollDirection::Down) => Some(Self::Key(Key::Down)),
                _ => None,
            },
            terminput::Event::Paste(text) => Some(Self::Paste(text)),
            terminput::Event::Resize { .. } => Some(Self::Redraw),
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

impl Key {
    /// The character that the key adds to a line of text.
    pub(super) fn typed(self) -> Option<char> {
        match self {
            Self::Char(c) => Some(c),
            Self::Enter => Some('\n'),
            _ => None,
        }
    }

    /// A character key with its modifiers.
    fn of_char(c: char, ctrl: bool, alt: bool) -> Self {
        match (ctrl, alt) {
            (false, false) => Self::Char(c),
            (true, false) if c == 'h' => Self::Backspace,
            (true, false) if c == 'j' => Self::Enter,
            (true, false) => Self::Ctrl(c),
            (_, true) => Self::Other,
        }
    }
}

/// Turns keys that were typed ahead in raw mode into what a line reader expects.
pub(super) fn text_of(events: impl Iterator<Item = Event>) -> String {
    let mut text = String::new();
    for event in events {
        match event {
            Event::Key(Key::Backspace) if !text.ends_with('\n') => drop(text.pop()),
            Event::Key(key) => text.extend(key.typed()),
            Event::Paste(pasted) => text.push_str(&pasted),
            Event::Click { .. } | Event::Redraw | Event::Garbled => {}
        }
    }
    text
}
