//! Gathers the entries of the wanted groups, each word once, and checks that they are plain.

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_script::{Script, UnicodeScript};

use super::items::{Item, Items};
use super::{groups, reading::*, separator::Separator, shape::*};
use crate::game::{Language, Secret, SecretError};
use crate::words::Entry;

const MAX_SHOWN_ROWS: usize = 5000;

pub fn gather(items: Items, language: Language) -> Reading {
    let Items { contents, layout, .. } = items;
    let left_out = FxHashSet::from_iter(layout.left_out.iter().map(|key| gist(key)));
    let secret = |item: &Item| match item.skipped {
        Some(reason) => Err(reason),
        None if !left_out.is_empty() && left_out.contains(&gist(&key(item))) => {
            Err(SkipReason::Unticked)
        }
        None => secret(item, contents.is_typed(), language),
    };
    let secrets = Vec::from_iter(items.all.iter().map(secret));
    // Each word is known by the place of the first item that has it.
    let mut firsts = FxHashMap::default();
    let id = |(word, at): (_, u32)| {
        Result::as_ref(word).map_or(at, |it: &Secret| *firsts.entry(it.text()).or_insert(at))
    };
    let ids = Vec::from_iter(secrets.iter().zip(0..).map(id));
    let mut reading = Reading {
        language,
        total: { firsts }.len(),
        format: contents.format,
        separator: contents.separator.clone(),
        ..Reading::default()
    };

    let (mut counts, mut counted) = (vec![None; items.groups.len()], FxHashSet::default());
    for ((item, word), id) in
        items.all.iter().zip(&secrets).zip(&ids).filter(|it| has_letter(it.0.0.texts[0]))
    {
        *counts[item.group as usize].get_or_insert(0) +=
            usize::from(word.is_ok() && counted.insert((item.group, id)));
    }
    let listed = Vec::from_iter((0..counts.len()).filter(|&at| counts[at].is_some()));
    let group =
        |&at: &usize| Group { name: items.groups[at].0.clone(), count: counts[at].unwrap_or(0) };
    reading.groups = listed.iter().map(group).collect();
    // The sheets of a workbook are separate lists, so only the first plays unasked.
    let table = |at: usize| items.groups[listed[at]].1;
    let is_usual = |&at: &usize| contents.format != Format::Workbook || table(at) == table(0);
    let chosen = layout.group.as_ref().map(|typed| groups::chosen(&reading.groups, typed));
    match chosen.unwrap_or_else(|| Ok((0..listed.len()).filter(is_usual).collect())) {
        Ok(played) if !played.is_empty() || items.mistake.is_none() => reading.played = played,
        result => return Reading { mistake: items.mistake.or(result.err()), ..reading },
    }
    // A title that heads no words belongs with whatever is played from its table.
    let played = FxHashSet::from_iter(reading.played.iter().map(|&at| listed[at]));
    let tables = FxHashSet::from_iter(reading.played.iter().map(|&at| table(at)));
    let is_wanted = |at| {
        played.contains(&at)
            || counts[at].is_none() && (tables.is_empty() || tables.contains(&items.groups[at].1))
    };

    let is_exact = matches!(contents.format, Format::Kvtml | Format::Hunspell);
    let is_told = layout.separator.is_some()
        || layout.columns.is_some() && contents.separator != Some(Separator::Nothing);
    let delimiter = contents.separator.as_ref().and_then(|it| it.marks().pop()).unwrap_or(" ");
    let (mut places, mut lines) = (vec![u32::MAX; ids.len()], Vec::new());
    reading.doubts = contents.doubts.iter().map(|&doubt| (0, doubt)).collect();
    for ((item, word), &id) in
        items.all.iter().zip(secrets).zip(&ids).filter(|it| is_wanted(it.0.0.group as usize))
    {
        let place = &mut places[id as usize];
        let skipped = match word {
            Ok(_) if *place != u32::MAX => Some(SkipReason::Repeats(lines[*place as usize])),
            Ok(word) => {
                *place = lines.len() as u32;
                lines.push(item.row.line);
                reading.entries.push(word.into());
                None
            }
            Err(reason) => Some(reason),
        };
        // A repeat may supply the clue that the first line lacked.
        let entry = reading.entries.get_mut(*place as usize).filter(|it| it.clue.is_none());
        let is_cut = entry.is_some_and(|entry| set_clue(entry, item.texts[1], delimiter));
        reading.note(item, skipped, is_cut, is_exact);
    }
    // Many repeats may come from the wrong column, and many rules may part words from their clues.
    let mut wasted = reading
        .skipped
        .iter()
        .filter(|it| matches!(it.1, SkipReason::Repeats(_) | SkipReason::NoLetter));
    let line = wasted.nth(lines.len() / 2 + 2).filter(|_| !is_exact && !is_told).map(|it| it.0);
    reading.doubt(line.map(|line| (line, Doubt::LeftOut)));
    // A heading over each single word may itself be the word.
    let title = reading
        .skipped
        .first()
        .filter(|_| reading.played.len() >= lines.len().max(3) && contents.is_typed());
    reading.doubt(title.filter(|it| it.1 == SkipReason::Title).map(|it| (it.0, Doubt::MayBeWord)));
    reading.skip = layout.skip.unwrap_or(reading.skip);
    let turkish = |it: &Entry| !language.is_named() && it.word.written().contains(['ı', 'İ']);
    let dotted = reading.entries.iter().position(|it| !it.word.text().is_ascii() && turkish(it));
    let odd = if is_exact || is_told { Vec::new() } else { not_plain(&reading.entries) };
    for (at, doubt) in odd.into_iter().chain([(dotted, Doubt::DottedI)]) {
        reading.doubt(at.map(|at| (lines[at], doubt)));
    }
    reading
}

/// Programs write no markers, so in their files whatever looks like one is part of the word.
fn secret(item: &Item, is_typed: bool, language: Language) -> Result<Secret, SkipReason> {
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

/// The first entry with a digit or a sign, with a list for its clue, in another script, or that
/// is a sentence among words.
fn not_plain(entries: &[Entry]) -> Vec<(Option<usize>, Doubt)> {
    let script = |c: char| match if c < 'ɐ' { Script::Latin } else { c.script() } {
        Script::Hiragana | Script::Katakana => Some(Script::Han),
        Script::Common | Script::Inherited => None,
        script => c.is_alphabetic().then_some(script),
    };
    let first = entries.first().and_then(|it| it.word.text().chars().find_map(script));
    let find = |test: &dyn Fn(&str) -> bool| entries.iter().position(|it| test(it.word.text()));
    let has_phrases =
        entries.iter().filter(|it| it.word.text().contains(' ')).count() * 3 > entries.len() * 2;
    let is_run =
        |clue: &str| clue.matches(',').count() > 1 && clue.split(',').all(|it| words(it) == 1);
    let is_topic = |entry: &Entry| entry.clue.as_deref().is_some_and(is_run);
    vec![
        (find(&|word| !is_plain(word)), Doubt::OddWord),
        (most(entries, is_topic).then_some(0), Doubt::UnnamedColumns),
        (
            find(&|word| word.chars().filter_map(script).any(|it| Some(it) != first)),
            Doubt::MixedScripts,
        ),
        (find(&|word| !has_phrases && word.matches(' ').count() > 3), Doubt::UnlikeTheRest),
    ]
}

impl Reading {
    fn doubt(&mut self, doubt: Option<(u32, Doubt)>) {
        let is_new = |new: &(u32, Doubt)| self.doubts.iter().all(|old| old.1 != new.1);
        self.doubts.extend(doubt.filter(is_new));
    }

    /// Records what became of an item.
    fn note(&mut self, item: &Item, skipped: Option<SkipReason>, is_cut: bool, is_exact: bool) {
        use SkipReason::*;
        let line = item.row.line;
        let is_lost = matches!(skipped, Some(NoWord | TooLong | Damaged)) && !is_exact;
        self.doubt(is_lost.then_some((line, Doubt::LeftOut)));
        self.doubt(item.doubt.filter(|_| skipped != Some(Unticked)).map(|doubt| (line, doubt)));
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
