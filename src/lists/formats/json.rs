//! JSON: lists of words, of rows or of records, or words with their clues as an object.

use rustc_hash::FxHashSet;
use serde_json::Value::{self, Array, Object};

use crate::lists::reading::{Cause, Format};
use crate::lists::{names::label, shape::cut, shape::uncoloured, table::Contents};

pub fn open(text: &str, contents: &mut Contents) -> Result<(), Cause> {
    let damaged = |error: serde_json::Error| Cause::Damaged(Format::Json, error.to_string());
    let root: Value = serde_json::from_str(text).map_err(damaged)?;
    contents.format = Format::Json;
    contents.language =
        root["language"].as_str().and_then(|it| it.parse().ok()).unwrap_or_default();
    tables(&root, "", cut(text, 4096), contents)?;
    // Keys come sorted as text, which puts Week 10 before Week 2.
    contents.tables.sort_by_cached_key(|table| label(&table.name));
    Ok(())
}

/// What is called `words`, or else every list in `value`, or else its keys and values.
fn tables(value: &Value, name: &str, start: &str, contents: &mut Contents) -> Result<(), Cause> {
    let has_words = |value: &Value| value["words"].is_array() || value["words"].is_object();
    // Records of one word each would share their keys, as named lists of pairs do not.
    let inner =
        value.as_object().into_iter().flat_map(|map| map.values().filter_map(Value::as_object));
    let keys = Vec::from_iter(inner.clone().flat_map(|map| map.keys()));
    let are_lists =
        keys.len() > inner.count() && FxHashSet::from_iter(&keys).len() * 4 > keys.len() * 3;
    match value {
        Object(map) if has_words(value) => {
            let keys = ["name", "title", "category", "week", "unit", "lesson"];
            let own = keys.iter().find_map(|&key| map.get(key)).filter(|_| name.is_empty());
            tables(&value["words"], &own.map_or(name.to_owned(), cell), start, contents)
        }
        Array(all) if all.iter().any(has_words) => {
            all.iter().try_for_each(|list| tables(list, "", start, contents))
        }
        Object(map) if are_lists || map.values().any(|it| it.is_array() || has_words(it)) => {
            map.iter().try_for_each(|(key, list)| tables(list, key, start, contents))
        }
        Object(_) => list(std::slice::from_ref(value), true, name, start, contents),
        Array(items) => list(items, false, name, start, contents),
        _ => Ok(()),
    }
}

fn list(
    items: &[Value],
    is_pairs: bool,
    name: &str,
    start: &str,
    contents: &mut Contents,
) -> Result<(), Cause> {
    let records = || items.iter().filter_map(Value::as_object);
    let mut keys =
        Vec::from_iter(FxHashSet::from_iter(records().flat_map(|it| it.keys()).take(200)));
    let is_pairs = is_pairs
        || keys.len() > 1 && items.iter().all(|it| it.as_object().is_some_and(|it| it.len() == 1));
    let has_header = !is_pairs && !keys.is_empty();
    contents.start_table(name, has_header)?;
    if is_pairs {
        return records().flatten().zip(0..).try_for_each(|((word, clue), row)| {
            contents.put(row, 0, word)?;
            contents.put(row, 1, &if clue.is_number() { String::new() } else { cell(clue) })
        });
    }
    // The first keys of records make a header, in the order that the file has them.
    keys.sort_by_cached_key(|&key| (start.find(&format!("\"{key}\"")).unwrap_or(usize::MAX), key));
    keys.iter().enumerate().try_for_each(|(at, key)| contents.put(0, at, key))?;
    for (item, row) in items.iter().zip(u32::from(has_header)..) {
        let cells = match item {
            Array(cells) => cells.iter().collect(),
            Object(_) => keys.iter().map(|key| &item[key]).collect(),
            word => vec![word],
        };
        cells.iter().enumerate().try_for_each(|(at, value)| contents.put(row, at, &cell(value)))?;
    }
    Ok(())
}

fn cell(value: &Value) -> String {
    match value {
        Array(parts) => Vec::from_iter(parts.iter().map(cell)).join("; "),
        Object(parts) => Vec::from_iter(parts.values().map(cell)).join("; "),
        Value::Number(number) => number.to_string(),
        other => uncoloured(other.as_str().unwrap_or_default()),
    }
}
