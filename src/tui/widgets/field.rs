//! A one-line text field.

use ratatui::text::Span;

use super::text::width;
use crate::game::text::{clean, is_printable};
use crate::game::tiles;
use crate::tui::keys::Action;
use crate::tui::theme::Theme;

/// Far past any limit of the rules, which say so themselves when the text is handed in.
const MOST_BYTES: usize = 4096;

pub fn edit(text: &mut String, action: Action) {
    match action {
        Action::Type(c) if is_printable(c) && text.len() < MOST_BYTES => text.push(c),
        Action::Type('\t') => edit(text, Action::Type(' ')),
        Action::Erase => text.truncate(text.len() - tiles(text).last().map_or(0, str::len)),
        Action::EraseAll => text.clear(),
        _ => {}
    }
}

/// One dot for each character.
pub fn dots(text: &str) -> String {
    "•".repeat(tiles(text).count())
}

/// The end of the text and a cursor, in exactly `columns`.
pub fn spans(text: &str, columns: u16, has_cursor: bool, theme: &Theme) -> Vec<Span<'static>> {
    let room = columns.saturating_sub(1);
    let (mut shown, mut used) = (Vec::new(), 0_u16);
    for tile in tiles(text).collect::<Vec<_>>().into_iter().rev() {
        if used.saturating_add(width(tile)) > room {
            break;
        }
        used += width(tile);
        // Composed, since some terminals give a loose accent a cell of its own.
        shown.push(if tile.len() > 1 { clean(tile) } else { tile.to_owned() });
    }
    let line = theme.strong.underlined();
    vec![
        Span::styled(shown.into_iter().rev().collect::<String>(), line),
        Span::styled(" ", if has_cursor { theme.selected } else { line }),
        Span::styled(" ".repeat((room - used).into()), line),
    ]
}
