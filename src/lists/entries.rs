//! Gathers the entries of the wanted groups, each word once, and checks that they are plain.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::items::{Item, Items};
use super::layout::{gist, gists};
use super::{doubts, groups, reading::*, separator::Separator, shape::*};
use crate::game::{Language, Secret, SecretError};
use crate::words::Entry;

const MAX_SHOWN_ROWS: usize = 5000;

/// An item's word, or why it has none.
type Word = Result<Secret, SkipReason>;

pub fn gather(items: Items, language: Language) -> Reading {
    let Items { contents, layout, .. } = items;
    let left_out = FxHashSet::from_iter(layout.left_out.iter().map(|key| gist(key)));
    let is_unticked =
        |item| !left_out.is_empty() && gists(&key(item)).any(|it| left_out.contains(&it));
    let words = Vec::from_iter(items.all.iter().map(|item| match item.skipped {
        Some(reason) => Err(reason),
        None if is_unticked(item) => Err(SkipReason::Unticked),
        None => secret(item, contents.is_typed(), language),
    }));
    // Each word is known by the place of the first item that has it.
    let mut firsts = FxHashMap::with_capacity_and_hasher(words.len(), FxBuildHasher);
    let id = |(word, at)| Some(*firsts.entry(Word::as_ref(word).ok()?).or_insert(at));
    let ids = Vec::from_iter(words.iter().zip(0..).map(id));
    let total = { firsts }.len();
    let (format, separator) = (contents.format, contents.separator.clone());
    let mut reading = Reading { language, total, format, separator, ..Reading::default() };
    let is_wanted = reading.choose_groups(&items, &ids);
    if reading.mistake.is_some() {
        return reading;
    }

    reading.doubts.clone_from(&contents.doubts);
    let delimiter = contents.separator.as_ref().and_then(|it| it.marks().pop()).unwrap_or(" ");
    let (mut places, mut lines) = (vec![None; ids.len()], Vec::new());
    let found = items.all.iter().zip(words).zip(ids);
    for ((item, word), id) in found.filter(|((item, _), _)| is_wanted[item.group as usize]) {
        let (mut skipped, mut is_cut) = (word.as_ref().err().copied(), false);
        if let (Ok(word), Some(id)) = (word, id) {
            let place = *places[id as usize].get_or_insert(lines.len() as u32) as usize;
            skipped = lines.get(place).map(|&first| SkipReason::Repeats(first));
            if skipped.is_none() {
                lines.push(item.row.line);
                reading.entries.push(word.into());
            }
            // A repeat may supply the clue that the first line lacked.
            let entry = &mut reading.entries[place];
            is_cut = entry.clue.is_none() && set_clue(entry, item.texts[1], delimiter);
        }
        reading.note(item, skipped, is_cut);
    }
    reading.skip = layout.skip.unwrap_or(reading.skip);

    // A heading over each single word may itself be the word.
    if let Some(&(line, SkipReason::Title)) = reading.skipped.first()
        && reading.played.len() >= lines.len().max(3)
    {
        reading.doubt(line, Doubt::MayBeWord);
    }
    let is_told = layout.separator.is_some()
        || layout.columns.is_some() && contents.separator != Some(Separator::Nothing);
    if !is_told && !reading.is_exact() {
        doubts::of_words(&reading, &lines).for_each(|(line, doubt)| reading.doubt(line, doubt));
    }
    let is_dotted =
        |it: &Entry| !it.word.text().is_ascii() && it.word.written().contains(['ı', 'İ']);
    if !language.is_named()
        && let Some(at) = reading.entries.iter().position(is_dotted)
    {
        reading.doubt(lines[at], Doubt::DottedI);
    }
    reading
}

/// Programs write no markers, so in their files whatever looks like one is part of the word.
fn secret(item: &Item, is_typed: bool, language: Language) -> Word {
    let word = cut(item.texts[0], 2000);
    let is_bare = word.chars().all(char::is_alphabetic);
    let word =
        if is_bare { word } else { &single_spaced(if is_typed { bare(word) } else { word }) };
    match Secret::in_language(word, language) {
        _ if item.texts.iter().any(|it| it.contains('\u{fffd}')) => Err(SkipReason::Damaged),
        Err(SecretError::TooLong) => Err(SkipReason::TooLong),
        Err(_) if has_letter(item.row.content()) => Err(SkipReason::NoWord),
        word => word.or(Err(SkipReason::NoLetter)),
    }
}

/// Returns whether it had to be cut.
fn set_clue(entry: &mut Entry, cells: &str, delimiter: &str) -> bool {
    let is_typed = cells.starts_with(char::is_whitespace) || cells.contains('\t');
    let clue = cut(cells, 4096).replace('\t', delimiter);
    let mut clue = single_spaced(if is_typed { unquoted(&clue) } else { &clue });
    let is_long = clue.chars().nth(MAX_CLUE_CHARS).is_some();
    if is_long {
        clue = clue.chars().take(MAX_CLUE_CHARS - 3).chain("...".chars()).collect();
    }
    entry.clue = (!clue.is_empty()).then(|| clue.into());
    is_long
}

impl Reading {
    /// Lists the groups that have words, and returns for every group whether its items are wanted.
    fn choose_groups(&mut self, items: &Items, ids: &[Option<u32>]) -> Vec<bool> {
        let (mut counts, mut seen) = (vec![None; items.groups.len()], FxHashSet::default());
        for (item, id) in items.all.iter().zip(ids).filter(|it| has_letter(it.0.texts[0])) {
            let is_new = id.is_some_and(|id| seen.insert((item.group, id)));
            *counts[item.group as usize].get_or_insert(0) += usize::from(is_new);
        }
        let listed = Vec::from_iter((0..counts.len()).filter(|&at| counts[at].is_some()));
        let group =
            |&at: &usize| Some(Group { name: items.groups[at].0.clone(), count: counts[at]? });
        self.groups = listed.iter().filter_map(group).collect();

        // The sheets of a workbook are separate lists, so only the first plays unasked.
        let table = |at: usize| items.groups[listed[at]].1;
        let is_usual = |&at: &usize| self.format != Format::Workbook || table(at) == table(0);
        let chosen = items.layout.group.as_ref().map(|typed| groups::chosen(&self.groups, typed));
        match chosen.unwrap_or_else(|| Ok((0..listed.len()).filter(is_usual).collect())) {
            Ok(played) if !played.is_empty() => self.played = played,
            result => self.mistake = items.mistake.clone().or(result.err()),
        }
        // A title that heads no words belongs with whatever is played from its table.
        let tables = FxHashSet::from_iter(self.played.iter().map(|&at| table(at)));
        let is_near = |at: usize| tables.is_empty() || tables.contains(&items.groups[at].1);
        let mut is_wanted =
            Vec::from_iter((0..counts.len()).map(|at| counts[at].is_none() && is_near(at)));
        self.played.iter().for_each(|&at| is_wanted[listed[at]] = true);
        is_wanted
    }

    /// Whether the format itself says which text is the word.
    fn is_exact(&self) -> bool {
        matches!(self.format, Format::Kvtml | Format::Hunspell)
    }

    fn doubt(&mut self, line: u32, doubt: Doubt) {
        if self.doubts.iter().all(|old| old.1 != doubt) {
            self.doubts.push((line, doubt));
        }
    }

    /// Records what became of an item.
    fn note(&mut self, item: &Item, skipped: Option<SkipReason>, is_cut: bool) {
        use SkipReason::*;
        let line = item.row.line;
        if matches!(skipped, Some(NoWord | TooLong | Damaged)) && !self.is_exact() {
            self.doubt(line, Doubt::LeftOut);
        }
        if let Some(doubt) = item.doubt.filter(|_| skipped != Some(Unticked)) {
            self.doubt(line, doubt);
        }
        // One line can hold any number of words with the same fault.
        let report = skipped.or(is_cut.then_some(ClueCut)).map(|reason| (line, reason));
        self.skipped.extend(report.filter(|it| self.skipped.last() != Some(it)));
        if self.entries.is_empty() && matches!(skipped, Some(Title | Header)) {
            self.skip = line;
        }
        if self.entries.len() + self.skipped.len() <= MAX_SHOWN_ROWS {
            let key = key(item);
            if self.rows.last().is_none_or(|last| last.line != line || last.key != key) {
                let cells = key.split('\t').take(256).map(single_spaced).collect();
                self.rows.push(TableRow { line, cells, key, columns: Vec::new(), skipped });
            }
            let last = self.rows.len() - 1;
            self.rows[last].columns.push(item.columns);
            self.rows[last].skipped = self.rows[last].skipped.and(skipped);
        }
    }
}

/// The cells of the row that belong to the item's group, with the others empty.
fn key(item: &Item) -> String {
    let [start, end] = item.span.map_or([0, usize::MAX], |span| span.map(usize::from));
    let cells = cut(item.row.text, 4096).split('\t').take(end).skip(start);
    ("\t".repeat(start) + &Vec::from_iter(cells).join("\t")).trim_end().to_owned()
}
