//! Carries every row that SQLite can still reach from one file into a new one.

use rusqlite::types::ValueRef;
use rusqlite::{Connection, Statement, params_from_iter};

use super::file::{self, FORMAT, rows};
use super::{DataKind, Result, StoreError, schema};

/// An index has enough of a lost row to keep a name, in lower case, or a total and a streak: how
/// to read it, and how to put it back.
const SPARE_COPIES: [(&str, &str); 3] = [
    (
        "SELECT id, key, key FROM players INDEXED BY sqlite_autoindex_players_1 WHERE key > ?",
        "INSERT OR IGNORE INTO players (id, key, name) VALUES (?, ?, ?)",
    ),
    (
        "SELECT id, player, kind, outcome, rival, computer FROM results INDEXED BY histories
            WHERE player > ?",
        "INSERT OR IGNORE INTO results (id, player, kind, outcome, rival, computer, finished, game,
            move, summary) VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0, -?1, 0, x'')",
    ),
    (
        "SELECT day, id FROM results INDEXED BY dailies WHERE player > ? AND day NOTNULL",
        "UPDATE results SET day = ? WHERE id = ? AND finished = 0",
    ),
];

/// Fills the empty `target` in the current format, and returns what was not wholly read.
pub fn copy(source: &Connection, target: &mut Connection) -> Result<Vec<DataKind>> {
    // With this, one table's broken definition or a file cut short does not hide the rest.
    let _ = source.execute_batch("PRAGMA writable_schema = ON");
    // A row may have lost the one that it refers to.
    target.execute_batch("PRAGMA foreign_keys = OFF")?;
    let target = target.transaction()?;
    schema::lay_out(&target, format_of(source))?;
    let mut lost = Vec::new();
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
    for table in rows(&target, sql, [], |row| row.get::<_, String>(0))? {
        match copy_table(source, &target, &table) {
            Err(StoreError::Damaged) => lost.extend(contents(&table)),
            copied => copied?,
        }
    }
    for (read, insert) in SPARE_COPIES {
        if let (Ok(mut read), Ok(mut insert)) = (source.prepare(read), target.prepare(insert)) {
            scan(&mut read, 0, &mut insert)?;
        }
    }
    schema::upgrade(&target)?;
    target.execute_batch(include_str!("orphans.sql"))?;
    target.commit()?;
    lost.sort();
    lost.dedup();
    Ok(lost)
}

/// What a player loses with some of a table.
fn contents(table: &str) -> Option<DataKind> {
    Some(match table {
        "players" => DataKind::Names,
        "games" | "seats" | "moves" | "lists" => DataKind::SavedGames,
        "results" | "high_scores" => DataKind::Results,
        "bars" | "charts" => DataKind::Charts,
        "dealt" => DataKind::DealtWords,
        "missed" => DataKind::MissedWords,
        "last_players" => DataKind::LastPlayers,
        "settings" => DataKind::Settings,
        _ => return None,
    })
}

/// The number in the header may itself be the damage, so the tables are asked first.
fn format_of(source: &Connection) -> i32 {
    let shaped = (1..=FORMAT).rev().find(|&each| schema::has_shape(source, each).unwrap_or(false));
    let stated = file::format(source).ok().filter(|each| (1..=FORMAT).contains(each));
    shaped.or(stated).unwrap_or(FORMAT)
}

/// Reads up to each unreadable stretch, leaps ever further until it is past it, and reads back
/// down to it. Columns go by position, since their names may be the damage. Fails with
/// [`StoreError::Damaged`] if any row was out of reach.
fn copy_table(source: &Connection, target: &Connection, table: &str) -> Result<()> {
    // Every other table is kept in the order of its first column.
    let rowid = if matches!(table, "dealt" | "bars") { "rowid, " } else { "" };
    let all = format!("SELECT {rowid}* FROM {table}");
    let model = target.prepare(&all)?;
    let names = Vec::from_iter(model.column_names());
    let (key, columns, blanks) = (names[0], names.join(", "), vec!["?"; names.len()].join(", "));
    let mut insert =
        target.prepare(&format!("INSERT OR IGNORE INTO {table} ({columns}) VALUES ({blanks})"))?;
    let select = |rest| {
        source.prepare(&format!(
            "WITH own ({columns}) AS ({all}) SELECT * FROM own WHERE {key} {rest}"
        ))
    };
    let (mut up, mut down) = (select(">= ? ORDER BY 1")?, select("< ? ORDER BY 1 DESC")?);

    let (mut from, mut leap) = (0_i64, 1_i64);
    loop {
        let scan = scan(&mut up, from, &mut insert)?;
        if scan.reached_end && from == 0 {
            return Ok(());
        }
        if scan.last_key.is_some() || scan.reached_end || from == i64::MAX {
            self::scan(&mut down, from, &mut insert)?;
        }
        if scan.reached_end || from == i64::MAX {
            return Err(StoreError::Damaged);
        }
        (from, leap) = match scan.last_key.filter(|&last| last >= from) {
            Some(last) => (last.saturating_add(1), 1),
            // Leaps grow slowly, so as not to clear a sound page between two bad ones.
            None => (from.saturating_add(leap), leap + leap / 64 + 1),
        };
    }
}

struct Scan {
    last_key: Option<i64>,
    reached_end: bool,
}

/// Copies rows until one cannot be read.
fn scan(select: &mut Statement, from: i64, insert: &mut Statement) -> Result<Scan> {
    let width = select.column_count();
    let (mut rows, mut last_key) = (select.query([from])?, None);
    loop {
        let row = match rows.next() {
            Ok(Some(row)) => row,
            end => return Ok(Scan { last_key, reached_end: end.is_ok() }),
        };
        let values = (0..width).map(|column| row.get_ref(column).unwrap_or(ValueRef::Null));
        insert.execute(params_from_iter(values))?;
        last_key = row.get(0).ok().or(last_key);
    }
}
