//! The word, with its blanks.

use ratatui::text::{Line, Span};

use super::text::width;

/// Lays out one span for each place, as widely spaced as fits in `rows`. Lines break at spaces
/// when they can. `None` if even the tightest layout is too tall.
pub fn lines(tiles: &[Span<'static>], columns: u16, rows: u16) -> Option<Vec<Line<'static>>> {
    // Gap between places, the most rows to use for it, and whether a word may be broken.
    let layouts =
        [(3, 1, false), (1, rows, false), (0, rows, false), (1, rows, true), (0, rows, true)];
    let widest = tiles.iter().map(|tile| width(&tile.content)).max().unwrap_or(1).max(1);
    layouts.into_iter().find_map(|(gap, most_rows, may_break)| {
        let per_row = usize::from((columns + gap) / (widest + gap)).max(1);
        let broken = break_rows(tiles, per_row, may_break)?;
        let line = |row: &&[Span<'static>]| {
            let cells = row.iter().enumerate().flat_map(|(place, tile)| {
                let space =
                    widest - width(&tile.content) + if place + 1 < row.len() { gap } else { 0 };
                [tile.clone(), Span::raw(" ".repeat(space.into()))]
            });
            cells.collect()
        };
        (broken.len() <= most_rows.min(rows).into()).then(|| broken.iter().map(line).collect())
    })
}

fn break_rows<'a>(
    mut tiles: &'a [Span<'static>],
    per_row: usize,
    may_break: bool,
) -> Option<Vec<&'a [Span<'static>]>> {
    let mut rows = Vec::new();
    while tiles.len() > per_row {
        let (end, next) = match tiles[..=per_row].iter().rposition(|tile| tile.content == " ") {
            Some(space) => (space, space + 1),
            None if may_break => (per_row, per_row),
            None => return None,
        };
        rows.push(&tiles[..end]);
        tiles = &tiles[next..];
    }
    rows.push(tiles);
    Some(rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn laid_out(text: &str, columns: u16, rows: u16) -> Option<Vec<String>> {
        let tiles: Vec<_> = text.chars().map(|c| Span::raw(c.to_string())).collect();
        Some(lines(&tiles, columns, rows)?.iter().map(Line::to_string).collect())
    }

    #[test]
    fn it_tightens_and_wraps_at_spaces() {
        assert_eq!(laid_out("FOX", 9, 2).unwrap(), ["F   O   X"]);
        assert_eq!(laid_out("ICE CREAM", 9, 2).unwrap(), ["I C E", "C R E A M"]);
        assert_eq!(laid_out("ICE CREAM", 9, 1).unwrap(), ["ICE CREAM"]);
        assert_eq!(laid_out("日_本", 9, 1).unwrap(), ["日 _  本"]);
        assert_eq!(laid_out("ICE CREAM", 8, 1), None);
    }
}
