//! The check that a reading is plain. Nothing here changes how a list is read.

use unicode_script::{Script, UnicodeScript};

use super::columns::{self, column};
use super::names::Name::{Clue, Language, List, Word};
use super::reading::{Doubt, Reading, SkipReason};
use super::{outline::Kind, shape::*, table::Row};
use crate::words::Entry;

/// Whether the first row has a column's name, or is capitalised unlike the rows below it.
pub fn may_be_header(body: &[Vec<&str>]) -> bool {
    let [first, rest @ ..] = body else { return false };
    let look = |it: &str| [is_capitalised(it), it.contains(char::is_lowercase)];
    // Over several columns, a subtitle such as `silent b` or `-mb` stands out too.
    let is_subtitle =
        |it: &str| words(unmarked(it)) > 1 || it.starts_with('-') && !it.contains(' ');
    let differs = |top: &str, below: &str| {
        look(below) != look(top) || first.len() > 1 && is_subtitle(top) && words(below) == 1
    };
    let mut texts = first.iter().take(30).enumerate().filter(|it| has_letter(it.1));
    let is_name = |it: &&str| {
        Word.is(it) || List.is(it) || first.len() > 1 && (Clue.is(it) || Language.is(it))
    };
    let has_name = first.iter().take(30).any(is_name) && first.iter().all(|it| words(it) <= 2);
    let is_unlike = texts.all(|(at, cell)| column(rest, at).iter().all(|it| differs(cell, it)));
    !rest.is_empty() && has_name || is_unlike && !rest.is_empty() && rest.len() + first.len() > 3
}

/// Whether the lines come two at a time, as a word and its clue might.
pub fn are_cards(rows: &[Row]) -> bool {
    let is_card =
        |rows: &[Row]| rows[0].is_lone() && !rows[1].follows_blank && rows[2].follows_blank;
    rows.len() > 5 && rows.windows(3).step_by(2).all(is_card)
}

/// An entry may look like a title or a header, or be indented under the `last` as its clue.
pub fn of_row(row: Row, kind: Kind, last: Option<Row>) -> Option<Doubt> {
    let is_near_top = last.is_some() && row.line < 30;
    if kind == Kind::LikelyEntry
        || is_near_top && is_capitalised(row.text) && columns::named(&row.cells()).is_some()
    {
        return Some(Doubt::MayBeHeader);
    }
    (row.text.starts_with("  ") && !last?.text.starts_with(' ')).then_some(Doubt::UnlikeTheRest)
}

/// What suggests that the lines were split wrongly, given the line of each entry.
pub fn of_words(reading: &Reading, lines: &[u32]) -> impl Iterator<Item = (u32, Doubt)> + use<> {
    let Reading { entries, skipped, .. } = reading;
    let texts = || entries.iter().map(|it| it.word.text());
    let first = |test: &dyn Fn(&str) -> bool| texts().position(test).map(|at| lines[at]);
    let usual = texts().flat_map(str::chars).find_map(script);
    let is_foreign = |word: &str| word.chars().filter_map(script).any(|it| Some(it) != usual);
    let has_phrases = texts().filter(|it| it.contains(' ')).count() * 3 > entries.len() * 2;
    let hyphens = entries.iter().filter(|it| it.clue.is_none() && it.word.text().contains('-'));
    let are_joined = hyphens.count() * 4 > entries.len().max(2) * 3;
    // As in `cat. It purrs`.
    let has_a_break =
        |word: &str| [". ", "! ", "? ", "… ", " & "].iter().any(|it| word.contains(it));
    let are_broken = most(entries, |it| has_a_break(it.word.text()));
    // As in `Pets: cat, dog, owl`.
    let is_run =
        |clue: &str| clue.matches(',').count() > 1 && clue.split(',').all(|it| words(it) == 1);
    let are_topics = most(entries, |it: &Entry| it.clue.as_deref().is_some_and(is_run));
    // Many repeats may come from the wrong column, and many rules may part words from their clues.
    let mut wasted =
        skipped.iter().filter(|it| matches!(it.1, SkipReason::Repeats(_) | SkipReason::NoLetter));
    let found = [
        (wasted.nth(entries.len() / 2 + 2).map(|it| it.0), Doubt::LeftOut),
        (first(&|word| !is_plain(word) || are_broken && has_a_break(word)), Doubt::OddWord),
        (first(&|word| are_joined && word.contains('-')), Doubt::Hyphens),
        (first(&|_| are_topics), Doubt::UnnamedColumns),
        (first(&is_foreign), Doubt::MixedScripts),
        (first(&|word| !has_phrases && word.matches(' ').count() > 3), Doubt::UnlikeTheRest),
    ];
    found.into_iter().filter_map(|(line, doubt)| Some((line?, doubt)))
}

/// The script of a letter, with Japanese as one.
fn script(c: char) -> Option<Script> {
    match if c < 'ɐ' { Script::Latin } else { c.script() } {
        Script::Hiragana | Script::Katakana => Some(Script::Han),
        Script::Common | Script::Inherited => None,
        script => c.is_alphabetic().then_some(script),
    }
}
