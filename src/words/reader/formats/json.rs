//! JSON: lists of words, of rows or of records, or words with their clues as an object.

use serde_json::{Deserializer, Value, json};

use super::file::File;
use crate::words::reader::report::{Cause, Doubt};
use crate::words::reader::table::{Origin, Table};

const MAX_KEYS: usize = 64;

pub(super) fn open(text: &str) -> Result<File, Cause> {
    let values: Result<Vec<Value>, _> = Deserializer::from_str(text).into_iter().collect();
    let values = values.map_err(|error| Cause::Damaged("JSON", error.to_string()))?;
    // More than one value is JSON Lines.
    let root = <[Value; 1]>::try_from(values).map_or_else(Value::Array, |[root]| root);
    let lists = lists(root);
    let items = || lists.iter().flatten();

    // Records make a table with their keys for a header, in the order that the file has them.
    let first = items().next().and_then(Value::as_object);
    let keys = items().filter_map(Value::as_object).flat_map(|record| record.keys());
    let keys: std::collections::BTreeSet<_> = keys.filter(|_| first.is_some()).collect();
    let mut keys: Vec<_> = keys.into_iter().take(MAX_KEYS).collect();
    keys.sort_by_cached_key(|key| text.find(&format!("\"{key}\"")));
    let mut table = Table::of_cells(Origin::Program);
    if first.is_some() {
        table.push(&keys);
    }
    for item in items() {
        match item {
            Value::Array(cells) => table.push(cells.iter().map(cell)),
            Value::Object(_) if first.is_some() => {
                table.push(keys.iter().map(|&key| cell(&item[key])))
            }
            other => table.push([cell(other)]),
        }
    }
    let doubt = Doubt::new("its several lists were read as one", "name the one to play \"words\"");
    let doubt = (lists.len() > 1).then_some(doubt);
    Ok(File { doubt, ..File::new("JSON", table, Some(first.is_some().into())) })
}

/// What is called `words`, or else every list in `value`, or else its keys and values.
fn lists(value: Value) -> Vec<Vec<Value>> {
    match value {
        Value::Array(items) if items.first().is_some_and(|item| item["words"].is_array()) => {
            vec![items.into_iter().flat_map(lists).flatten().collect()]
        }
        Value::Array(items) => vec![items],
        Value::Object(mut map) if map.get("words").is_some_and(is_nested) => {
            map.remove("words").map_or(Vec::new(), lists)
        }
        Value::Object(map) if map.values().any(has_list) => {
            map.into_values().filter(has_list).flat_map(lists).collect()
        }
        Value::Object(map) => {
            let row =
                |(word, clue): (String, Value)| json!([word, (!clue.is_number()).then_some(clue)]);
            vec![map.into_iter().map(row).collect()]
        }
        _ => Vec::new(),
    }
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

fn has_list(value: &Value) -> bool {
    value.is_array() || value.as_object().is_some_and(|map| map.values().any(has_list))
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(parts) => parts.iter().map(cell).collect::<Vec<_>>().join("; "),
        Value::Object(parts) => parts.values().map(cell).collect::<Vec<_>>().join("; "),
        Value::Null | Value::Bool(_) => String::new(),
    }
}
