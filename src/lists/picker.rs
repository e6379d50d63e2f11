//! Finds the words and clues in a row of entries.

use super::entries::{Found, MAX_CELL_BYTES};
use super::marker::{Markers, numbered_items};
use super::separator::{Separator, Split, splits};
use super::{grid::Places, table::Contents, title, vocabulary::*};

#[derive(Clone, Copy)]
pub struct Picker<'a> {
    pub contents: &'a Contents,
    pub markers: Markers,
    /// The table's, until a header further down names others.
    pub places: Option<Places>,
}

impl Picker<'_> {
    pub fn row(
        &self,
        found: &mut Found,
        Places { word, clue, width }: Places,
        cells: &mut Vec<&str>,
    ) {
        match cells[..] {
            // Nearly every line of a long list is a bare word, and has nothing to look for.
            [only] if word == 0 && only.chars().all(char::is_alphabetic) => {
                return found.add(only, "");
            }
            [_] if word == 0 && self.contents.is_loose => return self.line(found),
            _ => {}
        }
        let filled = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |at| at + 1);
        let delimiter = self.contents.separator.as_ref().and_then(Separator::delimiter);
        if delimiter == Some("\t") {
            // Typists press Tab as often as it takes to line a row up.
            let mut spare_tabs = 0..filled.saturating_sub(width);
            cells.retain(|cell| !cell.trim().is_empty() || spare_tabs.next().is_none());
        }
        if word > 0 {
            cells[0] = self.markers.strip(cells[0]);
        }
        let cell = |at: usize| cells.get(at).copied().unwrap_or("");
        let (Some(clue), Some(delimiter)) = (clue, delimiter.filter(|&it| it != "\t")) else {
            return self.item(found, cell(word), clue.map_or("", cell));
        };
        // A spreadsheet pads short rows, so only a sentence's own commas count as the clue's.
        let in_sentence = (clue + 1..filled).take_while(|&at| cell(at).starts_with(' ')).count();
        let surplus = cells.len().saturating_sub(width);
        let overflow = filled.saturating_sub(width).max(in_sentence.min(surplus));
        let word = cell(if word > clue { word + overflow } else { word });
        self.item(found, word, &cells.get(clue..=clue + overflow).unwrap_or(&[]).join(delimiter));
    }

    /// A row of one cell, which may still have a clue written its own way.
    fn line(&self, found: &mut Found) {
        let row = found.row;
        let text = row.text.split_once(" # ").map_or(row.text, |(text, _comment)| text).trim();
        let item = self.markers.strip(cut(text, MAX_CELL_BYTES));
        if let Some(split) = splits(item).filter(Split::is_clue).min_by_key(|it| it.head.len()) {
            found.add(unquoted(split.head), unquoted(split.tail.trim_end_matches([',', ';'])));
        } else if row.follows_blank && !self.markers.marks(row.text) && title::names_a_list(item) {
            found.title(item);
        } else {
            numbered_items(text)
                .for_each(|it| self.item(found, it.trim_end_matches([',', ';']), ""));
        }
    }

    /// Cells that are each a word.
    pub fn run<'c>(&self, found: &mut Found, cells: impl Iterator<Item = &'c str>) {
        let cells = cells.filter(|cell| !self.markers.strip(cell).chars().all(is_padding));
        let mut cells = cells.map(str::trim).enumerate().peekable();
        while let Some((at, mut word)) = cells.next() {
            // The list may end as a sentence does.
            if at > 0 && cells.peek().is_none() {
                word = word.strip_prefix("and ").unwrap_or(word);
                word = word.strip_suffix('.').filter(|bare| !bare.contains('.')).unwrap_or(word);
            }
            self.item(found, word, "");
        }
    }

    pub fn item(&self, found: &mut Found, word: &str, clue: &str) {
        let word = self.markers.strip(unquoted(cut(word, MAX_CELL_BYTES)));
        if self.markers != Markers::None && clue.trim().is_empty() && title::is_heading(word) {
            return found.title(word);
        }
        found.add(self.markers.strip_end(unquoted(word)), clue);
    }
}
