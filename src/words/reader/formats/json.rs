//! JSON: a list of words, of rows or of records, or words with their clues as an object.

use serde_json::{Value, json};

use crate::words::reader::{report::doubt, table::Origin, table::Table, text::tidy};

pub fn open(text: &str) -> serde_json::Result<Table> {
    let root: Value = serde_json::from_str(text)?;
    let mut table = Table::of_cells("JSON", Origin::Program);
    table.declared.language = root["language"].as_str().and_then(|code| code.parse().ok());
    let lists = lists(root);
    // The first keys of records make a header, in the order that the file has them.
    let records = lists.iter().flatten().filter_map(Value::as_object);
    let mut keys: Vec<_> = records.flat_map(|record| record.keys()).take(1000).collect();
    keys.sort_by_cached_key(|&key| (text.find(&format!("\"{key}\"")), key));
    keys.dedup();
    if !keys.is_empty() {
        table.push(keys.iter().map(|&key| key.clone()));
        table.declared.skip = Some(1);
    }
    for item in lists.iter().flatten() {
        match item {
            Value::Array(cells) => table.push(cells.iter().map(cell)),
            Value::Object(_) => table.push(keys.iter().map(|key| cell(&item[key]))),
            word => table.push([cell(word)]),
        }
    }
    let doubt = doubt("its lists were read as one", "name the one to play \"words\"");
    Ok(Table { doubt: doubt.filter(|_| lists.len() > 1), ..table })
}

/// What is called `words`, or else every list in `value`, or else its keys and values.
fn lists(mut value: Value) -> Vec<Vec<Value>> {
    let row = |(word, clue): (String, Value)| json!([word, (!clue.is_number()).then_some(clue)]);
    let has_words = |value: &Value| value["words"].is_array() || value["words"].is_object();
    match value {
        _ if has_words(&value) => lists(value["words"].take()),
        Value::Array(all) if all.iter().any(has_words) => all.into_iter().flat_map(lists).collect(),
        Value::Array(items) => vec![items],
        Value::Object(map) if map.values().any(|value| value.is_array() || has_words(value)) => {
            map.into_values().flat_map(lists).collect()
        }
        Value::Object(map) => vec![map.into_iter().map(row).collect()],
        _ => Vec::new(),
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Array(parts) => parts.iter().map(cell).collect::<Vec<_>>().join("; "),
        Value::Object(parts) => parts.values().map(cell).collect::<Vec<_>>().join("; "),
        Value::Number(number) => number.to_string(),
        other => tidy(other.as_str().unwrap_or_default().to_owned()),
    }
}
