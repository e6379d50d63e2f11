//! Excel and OpenDocument workbooks. The first visible sheet that has anything in it is the list.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, Xlsx};
use quick_xml::events::{BytesStart, Event};

use crate::words::reader::report::{Cause, MAX_BYTES, doubt};
use crate::words::reader::table::{Origin, Table};

const NO_WORKBOOK: Cause = Cause::Document("a document, but no workbook that can be opened");
type Book<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn open(bytes: &[u8]) -> Result<Table, Cause> {
    let mut book = book(bytes)?;
    let mut tables = (book.sheets_metadata().to_vec().into_iter())
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet)
        .map(|sheet| table(&mut book, &sheet.name))
        .filter(|table| !table.as_ref().is_ok_and(|table| table.rows().next().is_none()));
    let first = tables.next().ok_or(Cause::Empty)??;
    let doubt = doubt("only its first sheet was read", "to play another, move it to the front");
    Ok(Table { doubt: tables.next().and(doubt), ..first })
}

fn book(bytes: &[u8]) -> Result<Book<'_>, Cause> {
    if !bytes.starts_with(b"PK") {
        let mut options = calamine::XlsOptions::default();
        options.max_cells = MAX_BYTES / size_of::<Data>();
        return match Xls::new_with_options(Cursor::new(bytes), options) {
            Err(XlsError::CellLimitExceeded { .. }) => Err(Cause::TooLarge),
            book => book.map(Sheets::Xls).or(Err(NO_WORKBOOK)),
        };
    }
    // An archive may misstate its size, so it is unpacked to measure it.
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).or(Err(NO_WORKBOOK))?;
    let mut room = MAX_BYTES as u64;
    for at in 0..zip.len() {
        let mut part = zip.by_index(at).or(Err(NO_WORKBOOK))?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).or(Err(NO_WORKBOOK))?;
        room = room.checked_sub(size).ok_or(Cause::TooLarge)?;
    }
    let Ok(content) = zip.by_name("content.xml") else {
        return Xlsx::new(Cursor::new(bytes)).map(Sheets::Xlsx).or(Err(NO_WORKBOOK));
    };
    let size = io::read_to_string(content).ok().and_then(|content| spread_size(&content).ok());
    if size.ok_or(NO_WORKBOOK)? > MAX_BYTES as f64 {
        return Err(Cause::TooLarge);
    }
    Ods::new(Cursor::new(bytes)).map(Sheets::Ods).or(Err(NO_WORKBOOK))
}

/// The bytes that calamine would need for OpenDocument sheets, whose every gap and repeat it fills.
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
                    size += rows * columns * (inside + tag.len()) as f64;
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

fn table(book: &mut Book, name: &str) -> Result<Table, Cause> {
    let mut table = Table::of_cells("workbook", Origin::Sheet);
    let (mut room, mut line, mut cells) = (MAX_BYTES, 0, Vec::new());
    let mut put = |(row, column): (u32, u32), value: &Data| {
        let text = value.to_string();
        if !text.is_empty() && !matches!(value, Data::Error(_)) {
            let size = text.len() + row.saturating_sub(line) as usize + column as usize;
            room = room.checked_sub(size).ok_or(Cause::TooLarge)?;
            (line..row).for_each(|_| table.push(cells.drain(..)));
            line = line.max(row);
            cells.resize(cells.len().max(column as usize), String::new());
            cells.push(text);
        }
        Ok(())
    };
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, since one stray cell far away makes the whole range huge.
        let mut reader = book.worksheet_cells_reader(name).or(Err(NO_WORKBOOK))?;
        while let Some(cell) = reader.next_cell().or(Err(NO_WORKBOOK))? {
            put(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        let range = book.worksheet_range(name).or(Err(NO_WORKBOOK))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            put((top + row as u32, left + column as u32), value)?;
        }
    }
    table.push(cells);
    Ok(table)
}
