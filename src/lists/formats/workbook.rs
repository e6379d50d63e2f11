//! Excel and OpenDocument workbooks: a table for each visible sheet.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, Xlsx};
use quick_xml::events::{BytesStart, Event};

use crate::lists::reading::{Cause, Cause::*, Format, MAX_BYTES};
use crate::lists::table::{Contents, Table, rows, sample};
use crate::lists::vocabulary::*;

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn open(bytes: &[u8]) -> Result<Contents, Cause> {
    let (mut book, mut tables, mut room) = (book(bytes)?, Vec::new(), MAX_BYTES);
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            let table = table(&mut book, sheet.name, room)?;
            room = room.saturating_sub(table.text.len());
            tables.push(table);
        }
    }
    let mut languages = tables.iter().map(|table| declared_language(&table.text));
    let language = languages.find(|language| language.is_named()).unwrap_or_default();
    // A sheet of sentences about the workbook is no list, unless it is all there is.
    let is_list = |table: &Table| {
        let rows = sample(rows(&table.text));
        let is_prose = !most(&rows, |row| row.text.contains('\t') || words(row.text) == 1);
        !(rows.is_empty() || is_prose && is_in(ABOUT, &name(&table.name)))
    };
    if tables.iter().any(is_list) {
        tables.retain(is_list);
    }
    Ok(Contents { language, is_spreadsheet: true, ..Contents::of(Format::Workbook, tables) })
}

fn book(bytes: &[u8]) -> Result<Book<'_>, Cause> {
    if !bytes.starts_with(b"PK") {
        let mut options = calamine::XlsOptions::default();
        options.max_cells = MAX_BYTES / size_of::<Data>();
        return match Xls::new_with_options(Cursor::new(bytes), options) {
            Err(XlsError::CellLimitExceeded { .. }) => Err(StrayCell),
            book => book.map(Sheets::Xls).or(Err(NoWorkbook)),
        };
    }
    // An archive may misstate its size, so it is unpacked to measure it.
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).or(Err(NoWorkbook))?;
    let mut room = MAX_BYTES as u64;
    for at in 0..zip.len() {
        let mut part = zip.by_index(at).or(Err(NoWorkbook))?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).or(Err(NoWorkbook))?;
        room = room.checked_sub(size).ok_or(TooLarge(MAX_BYTES))?;
    }
    let Ok(content) = zip.by_name("content.xml") else {
        return Xlsx::new(Cursor::new(bytes)).map(Sheets::Xlsx).or(Err(NoWorkbook));
    };
    let size = io::read_to_string(content).ok().and_then(|content| spread_size(&content).ok());
    match size.ok_or(NoWorkbook)? {
        [cells, gaps] if cells + gaps <= MAX_BYTES as f64 => {
            Ods::new(Cursor::new(bytes)).map(Sheets::Ods).or(Err(NoWorkbook))
        }
        [cells, gaps] => Err(if gaps > cells { StrayCell } else { TooLarge(MAX_BYTES) }),
    }
}

/// The bytes that calamine would need for OpenDocument cells and gaps, all of which it fills in.
fn spread_size(content: &str) -> quick_xml::Result<[f64; 2]> {
    let mut reader = quick_xml::Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let count = |tag: &BytesStart, name| tag.try_get_attribute(name).ok()??.value.parse().ok();
    let repeats = |tag: &BytesStart, name| count(tag, name).unwrap_or(1_u64) as f64;
    let [mut size, mut gaps, mut row, mut rows, mut column, mut height, mut width] = [0.0; 7];
    loop {
        match reader.read_event()? {
            Event::Start(tag) if tag.name().0 == "table:table-row" => {
                rows = repeats(&tag, "table:number-rows-repeated");
                (row, column) = (row + rows, 0.0);
            }
            Event::Start(tag) if tag.name().0.ends_with("table-cell") => {
                let columns = repeats(&tag, "table:number-columns-repeated");
                let inside = reader.read_text(tag.name())?.len();
                column += columns;
                if inside > 0 || tag.contains("value") || tag.contains("formula") {
                    size += rows * columns * (inside + tag.len()) as f64;
                    (height, width) = (row, column.max(width));
                }
            }
            Event::End(tag) if tag.name().0 == "table:table" => {
                gaps += height * width * size_of::<Data>() as f64;
                [row, height, width] = [0.0; 3];
            }
            Event::Eof => return Ok([size, gaps]),
            _ => {}
        }
    }
}

fn table(book: &mut Book, name: String, room: usize) -> Result<Table, Cause> {
    let mut table = Table::default();
    let mut put = |(row, column): (u32, u32), value: &Data| {
        let text = shown(value);
        if table.text.len() + row as usize + column as usize + text.len() > room {
            return Err(TooLarge(MAX_BYTES));
        } else if !text.is_empty() {
            table.put(row, column as usize, &text);
        }
        Ok(())
    };
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, since one stray cell far away makes the whole range huge.
        let mut reader = book.worksheet_cells_reader(&name).or(Err(NoWorkbook))?;
        while let Some(cell) = reader.next_cell().or(Err(NoWorkbook))? {
            put(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        let range = book.worksheet_range(&name).or(Err(NoWorkbook))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            put((top + row as u32, left + column as u32), value)?;
        }
    }
    Ok(Table { name, ..table })
}

/// A cell as text, with dates as `2026-12-25` and times as `09:30`.
fn shown(value: &Data) -> String {
    let moment = match value {
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let seconds = (time.as_f64() * 86_400.0).round() as u64;
            format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        Data::DateTime(date) => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        Data::DateTimeIso(date) => date.replace('T', " "),
        Data::DurationIso(time) => time.trim_matches(['P', 'T', 'S']).replace(['H', 'M'], ":"),
        Data::Error(_) => return String::new(),
        other => return other.to_string(),
    };
    moment.strip_suffix(" 00:00:00").or(moment.strip_suffix(":00")).unwrap_or(&moment).to_owned()
}
