//! JSON: lists of words, of rows or of records, or words with their clues as an object.

use rustc_hash::FxHashSet;
use serde_json::Map;
use serde_json::Value::{self, Array, Object};

use crate::lists::reading::{Cause, Format, MAX_JSON_BYTES};
use crate::lists::{encoding::tidy, table::Contents, table::Table, vocabulary::cut};

const MAX_KEYS: usize = 100;

pub fn open(text: &str) -> Result<Contents, Cause> {
    if text.len() > MAX_JSON_BYTES {
        return Err(Cause::TooLarge(MAX_JSON_BYTES));
    }
    let damaged = |error: serde_json::Error| Cause::Damaged(Format::Json, error.to_string());
    let root: Value = serde_json::from_str(text).map_err(damaged)?;
    let language = root["language"].as_str().and_then(|code| code.parse().ok());
    let tables = tables(&root, "", text);
    Ok(Contents { language: language.unwrap_or_default(), ..Contents::of(Format::Json, tables) })
}

/// What is called `words`, or else every list in `value`, or else its keys and values.
fn tables(value: &Value, name: &str, text: &str) -> Vec<Table> {
    let has_words = |value: &Value| value["words"].is_array() || value["words"].is_object();
    let table = match value {
        Object(map) if has_words(value) => {
            let keys = ["name", "title", "category", "week", "unit", "lesson"];
            let own = keys.iter().find_map(|&key| map.get(key)).filter(|_| name.is_empty());
            return tables(&value["words"], &own.map_or(name.to_owned(), cell), text);
        }
        Array(all) if all.iter().any(has_words) => {
            return all.iter().flat_map(|list| tables(list, "", text)).collect();
        }
        Object(map)
            if map.values().any(|value| value.is_array() || has_words(value)) || are_lists(map) =>
        {
            return map.iter().flat_map(|(key, list)| tables(list, key, text)).collect();
        }
        Object(map) => pairs(map.iter()),
        Array(items) => list(items, text),
        _ => return Vec::new(),
    };
    vec![Table { name: name.to_owned(), ..table }]
}

/// Whether these are named lists of pairs. Records of one word each would share their keys.
fn are_lists(map: &Map<String, Value>) -> bool {
    let keys = Vec::from_iter(map.values().filter_map(Value::as_object).flat_map(Map::keys));
    keys.len() > map.len() && FxHashSet::from_iter(&keys).len() * 4 > keys.len() * 3
}

fn pairs<'a>(pairs: impl Iterator<Item = (&'a String, &'a Value)>) -> Table {
    let mut table = Table::default();
    for ((word, clue), row) in pairs.zip(0..) {
        table.put(row, 0, &tidy(word.clone()));
        table.put(row, 1, &if clue.is_number() { String::new() } else { cell(clue) });
    }
    table
}

fn list(items: &[Value], text: &str) -> Table {
    let records = || items.iter().filter_map(Value::as_object);
    let mut keys: Vec<_> = records().flat_map(|record| record.keys()).take(1000).collect();
    keys.sort();
    keys.dedup();
    let is_pair = |item: &Value| item.as_object().is_some_and(|record| record.len() == 1);
    if keys.len() > 1 && items.iter().all(is_pair) {
        return pairs(records().flatten());
    }
    // The first keys of records make a header, in the order that the file has them.
    keys.truncate(MAX_KEYS);
    let start = cut(text, 1 << 16);
    keys.sort_by_cached_key(|key| start.find(&format!("\"{key}\"")).unwrap_or(usize::MAX));
    let mut table = Table { has_header: !keys.is_empty(), ..Table::default() };
    keys.iter().enumerate().for_each(|(at, key)| table.put(0, at, key));
    for (item, row) in items.iter().zip(u32::from(table.has_header)..) {
        let cells = match item {
            Array(cells) => cells.iter().collect(),
            Object(_) => keys.iter().map(|key| &item[key]).collect(),
            word => vec![word],
        };
        let filled = cells.into_iter().enumerate().filter(|(_, value)| !value.is_null());
        filled.for_each(|(at, value)| table.put(row, at, &cell(value)));
    }
    table
}

fn cell(value: &Value) -> String {
    match value {
        Array(parts) => parts.iter().map(cell).collect::<Vec<_>>().join("; "),
        Object(parts) => parts.values().map(cell).collect::<Vec<_>>().join("; "),
        Value::Number(number) => number.to_string(),
        other => tidy(other.as_str().unwrap_or_default().to_owned()),
    }
}
