//! Excel and OpenDocument workbooks: a table for each visible sheet.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, Xlsx};
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;

use super::text::declared_language;
use crate::lists::reading::{Cause, Cause::*, Doubt, Format, MAX_CELLS, MAX_UNPACKED_BYTES};
use crate::lists::table::{Contents, Row, Table, rows, sample};
use crate::lists::{layout::ListLayout, names::Name, shape::*};

/// An archive that pays for a part each time it is opened, since any number of sheets can share one.
struct Metered<'a> {
    bytes: Cursor<&'a [u8]>,
    /// From where each part starts to what it unpacks to.
    parts: FxHashMap<u64, usize>,
    spent: &'a Cell<usize>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.spent.update(|spent| spent + self.parts.get(&self.bytes.position()).unwrap_or(&0));
        if self.spent.get() > MAX_UNPACKED_BYTES {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            self.bytes.read(buffer)
        }
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}

pub fn open(bytes: &[u8], layout: &ListLayout, contents: &mut Contents) -> Result<(), Cause> {
    let spent = Cell::new(0);
    let read = book(bytes, &spent).and_then(|book| sheets(book, contents));
    if spent.get() > MAX_UNPACKED_BYTES { Err(TooLarge) } else { read }?;
    let mut languages = contents.tables.iter().map(|table| declared_language(&table.text));
    contents.language = languages.find(|language| language.is_named()).unwrap_or_default();
    (contents.format, contents.is_spreadsheet) = (Format::Workbook, true);

    // One column of phrases is a cover, if it is called one or opens a book of tables.
    let mostly = |table: &Table, test: fn(&Row) -> bool| most(&sample(rows(&table.text)), test);
    let is_prose = |table: &Table| mostly(table, |row| row.is_lone() && words(row.text) > 1);
    let tables = &mut contents.tables;
    tables.retain(|table| mostly(table, |_| true));
    if !tables.iter().all(is_prose) {
        tables.retain(|table| !(is_prose(table) && Name::Cover.is(&table.name)));
    }
    let has_tables = tables.iter().any(|table| mostly(table, |row| !row.is_lone()));
    let is_cover = has_tables && is_prose(&tables[0]) && !tables[0].name.contains(char::is_numeric);
    if is_cover && layout.skip.is_none() && layout.group.is_none() {
        tables.remove(0);
        contents.doubts.push((0, Doubt::Cover));
    }
    Ok(())
}

fn book<'a>(bytes: &'a [u8], spent: &'a Cell<usize>) -> Result<Sheets<Metered<'a>>, Cause> {
    let mut file = Metered { bytes: Cursor::new(bytes), parts: FxHashMap::default(), spent };
    if !bytes.starts_with(b"PK") {
        let mut options = calamine::XlsOptions::default();
        options.max_cells = MAX_CELLS;
        return match Xls::new_with_options(file, options) {
            Err(XlsError::CellLimitExceeded { .. }) => Err(TooLarge),
            book => book.map(Sheets::Xls).or(Err(NoWorkbook)),
        };
    }
    // An archive may misstate its size, so it is unpacked to measure it.
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).or(Err(NoWorkbook))?;
    let mut room = MAX_UNPACKED_BYTES as u64;
    for at in 0..zip.len() {
        let mut part = zip.by_index(at).or(Err(NoWorkbook))?;
        let size =
            io::copy(&mut part.by_ref().take(room + 1), &mut io::sink()).or(Err(NoWorkbook))?;
        room = room.checked_sub(size).ok_or(TooLarge)?;
        file.parts.extend(part.data_start().map(|start| (start, size as usize)));
    }
    let Ok(content) = zip.by_name("content.xml") else {
        return Xlsx::new(file).map(Sheets::Xlsx).or(Err(NoWorkbook));
    };
    match io::read_to_string(content).ok().and_then(|content| spread_size(&content).ok()) {
        Some(size) if size > 2.0 * MAX_UNPACKED_BYTES as f64 => Err(TooLarge),
        None => Err(NoWorkbook),
        Some(_) => Ods::new(file).map(Sheets::Ods).or(Err(NoWorkbook)),
    }
}

/// The bytes that calamine would need for OpenDocument cells and gaps, all of which it fills in.
fn spread_size(content: &str) -> quick_xml::Result<f64> {
    let mut reader = quick_xml::Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let count = |tag: &BytesStart, name| tag.try_get_attribute(name).ok()??.value.parse().ok();
    let repeats = |tag: &BytesStart, name| count(tag, name).unwrap_or(1_u64) as f64;
    let [mut size, mut row, mut rows, mut column, mut height, mut width] = [0.0; 6];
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
                    size += rows * columns * inside.max(tag.len()) as f64;
                    (height, width) = (row, column.max(width));
                }
            }
            Event::End(tag) if tag.name().0 == "table:table" => {
                size += height * width * size_of::<Data>() as f64;
                [row, height, width] = [0.0; 3];
            }
            Event::Eof => return Ok(size),
            _ => {}
        }
    }
}

fn sheets(mut book: Sheets<Metered>, contents: &mut Contents) -> Result<(), Cause> {
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    for sheet in sheets {
        contents.start_table(&sheet.name, false)?;
        let mut put = |(row, column): (u32, u32), value: &Data| match shown(value) {
            text if text.is_empty() => Ok(()),
            text => contents.put(row, column as usize, &text),
        };
        if let Sheets::Xlsx(book) = &mut book {
            // Cell by cell, since one stray cell far away makes the whole range huge.
            let mut reader = book.worksheet_cells_reader(&sheet.name).or(Err(NoWorkbook))?;
            while let Some(cell) = reader.next_cell().or(Err(NoWorkbook))? {
                put(cell.get_position(), &cell.get_value().clone().into())?;
            }
        } else {
            let range = book.worksheet_range(&sheet.name).or(Err(NoWorkbook))?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                put((top + row as u32, left + column as u32), value)?;
            }
        }
    }
    Ok(())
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
