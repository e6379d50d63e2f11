//! How a table is to be read: a plain value, whether guessed or given.

use super::{marker::Markers, options::Columns, table::Separator};
use crate::words::Entry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub separator: Separator,
    /// False for a format with cells of its own, such as a workbook.
    pub takes_separator: bool,
    /// How many lines at the top are left out.
    pub skip: u32,
    /// `None` where every cell is a word of its own.
    pub columns: Option<Columns>,
    /// The most cells in any of the first rows.
    pub column_count: usize,
    /// Cells past this number come from separators inside an unquoted clue.
    pub(super) width: usize,
    /// The line of the header row, and its text.
    pub(super) header: Option<(u32, String)>,
    pub(super) markers: Markers,
    /// Whether a row that lacks the separator may have a clue written some other way.
    pub(super) is_loose: bool,
}

impl Layout {
    /// The word and the clue in one row's cells.
    pub(super) fn pick<'a>(&self, columns: Columns, mut cells: Vec<&'a str>) -> (&'a str, String) {
        let filled = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |at| at + 1);
        if self.separator == Separator::Tab && self.takes_separator {
            // Typists press Tab as often as it takes to line a row up.
            let mut spare_tabs = 0..filled.saturating_sub(self.width);
            cells.retain(|cell| !cell.trim().is_empty() || spare_tabs.next().is_none());
        }
        let cell = |at: usize| cells.get(at).copied().unwrap_or("");
        let delimiter = self.separator.delimiter().filter(|&delimiter| delimiter != "\t");
        let (Some(clue), Some(delimiter)) = (columns.clue, delimiter) else {
            return (cell(columns.word), columns.clue.map_or("", cell).to_owned());
        };
        // A spreadsheet pads short rows, so only a sentence's own commas count as the clue's.
        let in_sentence = (clue + 1..filled).take_while(|&at| cell(at).starts_with(' ')).count();
        let surplus = cells.len().saturating_sub(self.width);
        let overflow = filled.saturating_sub(self.width).max(in_sentence.min(surplus));
        let word = if columns.word > clue { columns.word + overflow } else { columns.word };
        (cell(word), cells.get(clue..=clue + overflow).unwrap_or(&[]).join(delimiter))
    }

    pub(super) fn describe(&self, entries: &[Entry]) -> String {
        let has_clues = entries.iter().any(|entry| entry.clue.is_some());
        let split = match self.takes_separator {
            true => format!("split by {}", self.separator),
            false => "in columns".to_owned(),
        };
        let shape = match self.columns {
            None => format!("words {split}"),
            _ if !has_clues => "one entry a line".to_owned(),
            _ if self.separator == Separator::None => {
                "one entry a line, some with clues".to_owned()
            }
            Some(columns) if columns.word == columns.last() => format!("clue and word {split}"),
            Some(_) => format!("word and clue {split}"),
        };
        let has_commas = entries.iter().any(|entry| entry.word.text().contains(','));
        if has_commas { shape + ", commas kept in phrases" } else { shape }
    }
}
