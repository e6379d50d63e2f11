//! The one pass over each table's rows, which takes words from the columns and keeps the group.

use rustc_hash::FxHashMap;

use super::names::{Name, label};
use super::outline::{self, Kind};
use super::reading::{Doubt, Format, Mistake, SkipReason};
use super::separator::Separator::{self, Comma, Nothing, Space, Tab};
use super::table::{Contents, Row, rows};
use super::{columns, doubts, layout::*, shape::*};

/// A word with its clue, or a row that gives none.
#[derive(Clone, Default)]
pub struct Item<'a> {
    pub row: Row<'a>,
    pub group: u32,
    /// The cells of the row that belong to the group, where others stand beside it.
    pub span: Option<[u8; 2]>,
    /// The word and the clue, which may run over several cells, and their columns.
    pub texts: [&'a str; 2],
    pub columns: [Option<u8>; 2],
    pub skipped: Option<SkipReason>,
    pub doubt: Option<Doubt>,
}

pub struct Items<'a> {
    pub contents: &'a Contents,
    pub layout: &'a ListLayout,
    pub all: Vec<Item<'a>>,
    /// The name of each group that has begun, with the place of its table.
    pub groups: Vec<(String, usize)>,
    pub mistake: Option<Mistake>,
    places: FxHashMap<String, u32>,
    part: Part<'a>,
}

/// What holds for the rows that follow.
#[derive(Default)]
struct Part<'a> {
    table: usize,
    group: u32,
    /// The last heading like `Week 3`, under which other headings fall.
    outer: String,
    header: Vec<&'a str>,
    /// How many columns the header accounts for.
    named: usize,
    /// `None` where every cell is a word of its own.
    columns: Option<Columns<usize>>,
    group_column: Option<usize>,
    /// The columns beside `Word 1, Word 2` that hold no words.
    others: Vec<usize>,
    /// The groups that stand side by side, with their first columns.
    labels: Vec<(usize, u32)>,
}

impl<'a> Items<'a> {
    pub fn of(contents: &'a Contents, layout: &'a ListLayout) -> Self {
        let (all, groups, mistake, places, part) = Default::default();
        let mut items = Self { contents, layout, all, groups, mistake, places, part };
        (0..contents.tables.len()).for_each(|table| items.read(table));
        items
    }

    fn read(&mut self, place: usize) {
        let (layout, contents, table) = (self.layout, self.contents, &self.contents.tables[place]);
        let is_typed = contents.is_typed();
        let rows = Vec::from_iter(rows(&table.text).filter(|row| !is_typed || !row.is_remark()));
        let kinds = if is_typed {
            outline::kinds(&rows, contents.is_spreadsheet, layout)
        } else {
            let kind = |row: &Row| match row.line {
                1 if table.has_header => Kind::Header,
                line if Some(line) <= layout.skip => Kind::Heading,
                _ => Kind::Entry,
            };
            rows.iter().map(kind).collect()
        };
        let is_entry = |(row, kind): &(&Row, &Kind)| **kind == Kind::Entry && has_letter(row.text);
        let body = rows.iter().zip(&kinds).filter(is_entry).take(500);
        let mut body = Vec::from_iter(body.map(|(row, _)| row.cells()));
        let labels = body.iter_mut().filter_map(|cells| columns::take_label(cells)).count();
        let are_runs = is_typed && columns::are_runs(&body, labels);

        // What is in doubt about the whole table is said of its first entry.
        let is_open = is_typed && !kinds.contains(&Kind::Header) && layout.skip.is_none();
        let is_named = labels > 0 || layout.columns.is_some() || kinds.contains(&Kind::Labels);
        // A table in Markdown always has a header.
        let is_table = contents.format == Format::Markdown && table.text.contains("\n\n\t");
        let mut doubt = if is_open && (is_table || doubts::may_be_header(&body)) {
            Some(Doubt::MayBeHeader)
        } else if is_open && are_runs && body.len() > 1 && !is_named {
            Some(Doubt::UnnamedColumns)
        } else {
            (doubts::are_cards(&rows) && !layout.says_how()).then_some(Doubt::UnlikeTheRest)
        };

        let columns = (!are_runs).then(|| columns::pair(&body));
        self.part = Part { table: place, columns, ..Part::default() };
        self.part.group = self.group("");
        for (row, kind) in rows.into_iter().zip(kinds) {
            let is_word = || layout.put_back.contains(row.text.trim_end());
            let (skipped, is_unsure) = match kind {
                Kind::Heading | Kind::LikelyHeading if !is_word() => {
                    self.head(row);
                    (SkipReason::Title, kind == Kind::LikelyHeading)
                }
                Kind::Labels => {
                    let labels = outline::side_by_side(&row).into_iter();
                    self.part.labels = labels.map(|(at, name)| (at, self.group(name))).collect();
                    // `5 Sept, 12 Sept` has the shape of `2 dogs, 2 Hunde`.
                    let is_count = row.content().starts_with(char::is_numeric);
                    (SkipReason::Header, is_count && has_letter(row.text))
                }
                Kind::Header => {
                    self.part.take_header(row.cells());
                    (SkipReason::Header, false)
                }
                _ => {
                    let last = self.all.last().filter(|it| it.skipped.is_none()).map(|it| it.row);
                    let own = doubts::of_row(row, kind, last).filter(|_| !layout.says_how());
                    self.entries(Item { row, doubt: doubt.take().or(own), ..Item::default() });
                    continue;
                }
            };
            let (group, doubt) = (self.part.group, is_unsure.then_some(Doubt::MayBeWord));
            self.all.push(Item { row, group, skipped: Some(skipped), doubt, ..Item::default() });
        }
    }

    /// A sentence is a remark, and heads nothing.
    fn head(&mut self, row: Row) {
        let name = cut(unmarked(row.content()), 100).trim_matches(|c| " #:=*-".contains(c));
        if name.ends_with(['.', '!']) && words(name) > 3 {
            return;
        } else if label(name).is_some() {
            (self.part.group, self.part.outer) = (self.group(name), format!("{name} / "));
        } else {
            self.part.group = self.group(&[&self.part.outer, name].concat());
        }
        if self.all.last().is_some_and(|item| item.skipped.is_none()) {
            self.part.labels.clear();
        }
    }

    /// The place of the group with this name. On a sheet such as `Week 3`, a title adds nothing.
    fn group(&mut self, name: &str) -> u32 {
        let (table, name) = (&self.contents.tables[self.part.table].name, cut(name, 100));
        let is_top = self.all.last().is_none_or(|it| {
            it.skipped.is_some() || self.groups[it.group as usize].1 != self.part.table
        });
        let adds_nothing = || label(name).map_or(is_top, |own| Some(own) == label(table));
        let name = single_spaced(&match self.contents.tables.len() {
            _ if name.is_empty() => table.clone(),
            1 => name.to_owned(),
            _ if adds_nothing() => table.clone(),
            _ => format!("{table} / {name}"),
        });
        let at = *self.places.entry(name.to_lowercase()).or_insert(self.groups.len() as u32);
        match self.groups.get_mut(at as usize) {
            None => self.groups.push((name, self.part.table)),
            // A heading spells it better than the file's name does.
            Some((old, _)) if old == table => *old = name,
            Some(_) => {}
        }
        at
    }

    fn entries(&mut self, item: Item<'a>) {
        let mut cells = item.row.cells();
        let name = if self.contents.is_typed() { columns::take_label(&mut cells) } else { None };
        let cell = |at: usize| cells.get(at).copied().unwrap_or("");
        let chosen = self.layout.columns.as_ref().map(|it| columns::chosen(it, &self.part.header));
        let chosen = match chosen.transpose() {
            Ok(chosen) => chosen,
            Err(name) => return self.mistake = Some(Mistake::NoSuchColumn(name)),
        };
        if !self.part.labels.is_empty() {
            return self.side_by_side(&item, &cells, chosen);
        }
        let group_column = self.part.group_column;
        // A bare number is named after its column.
        let kind = |at| if has_letter(cell(at)) { "" } else { self.part.header[at] };
        let own =
            group_column.filter(|&at| words(cell(at)) > 0).map(|at| [kind(at), cell(at)].join(" "));
        if let Some(name) = own.as_deref().or(name) {
            self.part.group = self.group(name);
        }
        let item = Item { group: self.part.group, ..item };
        // A cell holds all the words of its row's group, as in `Week 3: wrist, wreck`.
        let is_run = |cell: &str| match cell.matches(',').count() {
            0 => false,
            commas => name.is_some() || own.is_some() && commas > 1,
        };
        match chosen.or(self.part.columns) {
            Some(Columns { word, .. }) if is_run(cell(word)) => {
                self.run(&item, cell(word).split(',').map(|text| (word, text)));
            }
            Some(columns) => self.all.push(self.pair(item, &cells, columns)),
            None => {
                let places = (0..cells.len()).filter(|at| !self.part.others.contains(at));
                let places = Vec::from_iter(places.filter(|&at| Some(at) != group_column));
                self.run(&item, places.into_iter().map(|at| (at, cell(at))));
            }
        }
    }

    /// Under each label stands a word, with perhaps a number before it and a clue after it.
    fn side_by_side(&mut self, item: &Item<'a>, cells: &[&'a str], chosen: Option<Columns<usize>>) {
        let (labels, cell) = (&self.part.labels, |at: usize| cells.get(at).copied().unwrap_or(""));
        for (at, &(start, group)) in labels.iter().enumerate().take(cells.len()) {
            let end = labels.get(at + 1).map_or(u8::MAX.into(), |next| next.0);
            let word = start + usize::from(cell(start).trim().parse::<u32>().is_ok());
            let clue = (word + 1 < end).then_some(word + 1);
            let own = chosen.unwrap_or(Columns { word, clue });
            if (start..end).contains(&own.word) && has_letter(cell(own.word)) {
                let span = chosen.is_none().then_some([start as u8, end as u8]);
                let texts = [cell(own.word), own.clue.map_or("", cell)];
                self.all.push(Item { group, span, ..item.with(texts, own) });
            }
        }
    }

    /// Cells that are each a word. They may end as a sentence does.
    fn run(&mut self, item: &Item<'a>, cells: impl Iterator<Item = (usize, &'a str)>) {
        for (word, text) in cells.filter(|(_, text)| has_letter(text)) {
            let text = text.strip_suffix('.').filter(|it| !it.contains('.')).unwrap_or(text);
            let text = text.trim_start_matches(" and ");
            self.all.push(item.with([text, ""], Columns { word, clue: None }));
        }
    }

    fn pair(&self, item: Item<'a>, cells: &[&'a str], columns: Columns<usize>) -> Item<'a> {
        let (separator, layout) = (self.contents.separator.as_ref(), self.layout);
        let word = cells.get(columns.word).copied().unwrap_or("");
        if cells.len() == 1 && self.contents.is_typed() && layout.separator.is_none() {
            // The line may still have a clue, written in a way of its own.
            let line = word.split(" # ").next().unwrap_or(word);
            let split = Separator::own_split(unmarked(line));
            let is_odd =
                split.is_some() || !matches!(separator, None | Some(Tab | Comma | Nothing));
            let doubt = item.doubt.or((is_odd && has_letter(line)).then_some(Doubt::NotSplit));
            return Item { doubt, ..item.with(split.unwrap_or([line, ""]), columns) };
        }
        // A comma with a space after it is the clue's own, unless all the columns are spaced so.
        let has_columns =
            is_spaced(cells) && (self.part.header.len() > 2 || layout.columns.is_some());
        let is_open = separator.is_some_and(|it| *it != Tab)
            && !has_columns
            && columns.clue > Some(columns.word);
        let goes_on = |it: &&&str| separator == Some(&Space) || is_open && it.starts_with(' ');
        let start = columns.clue.unwrap_or(usize::MAX).min(cells.len());
        let more = cells[start..].iter().skip(1).take_while(goes_on).count();
        let rest = item.row.text.splitn(start + 1, '\t').nth(start).unwrap_or("");
        let clue = &rest[..rest.match_indices('\t').nth(more).map_or(rest.len(), |it| it.0)];

        let is_exact = layout.columns.is_some() || self.contents.format == Format::Kvtml;
        let is_spare = !is_exact && filled(cells) > more + self.part.named.max(2);
        let doubt = item.doubt.or(is_spare.then_some(Doubt::UnnamedColumns));
        let clue = if start == 0 { unquoted(unmarked(clue)) } else { clue };
        Item { doubt, ..item.with([word, clue], columns) }
    }
}

impl<'a> Item<'a> {
    fn with(&self, texts: [&'a str; 2], Columns { word, clue }: Columns<usize>) -> Self {
        Self { texts, columns: [Some(word), clue].map(|at| at?.try_into().ok()), ..self.clone() }
    }
}

impl<'a> Part<'a> {
    fn take_header(&mut self, cells: Vec<&'a str>) {
        // Under `Week, Word 1, Word 2`, every cell is a word.
        let count = |kind: Name| cells.iter().filter(|cell| kind.is(cell)).count();
        let are_runs = count(Name::Word) > 1 && count(Name::Clue) == 0;
        self.columns = if are_runs { None } else { columns::named(&cells).or(self.columns) };
        let is_free = |at| self.columns.is_none_or(|it| it.word != at && it.clue != Some(at));
        self.group_column = (0..cells.len()).find(|&at| is_free(at) && Name::Group.is(cells[at]));
        self.others =
            (0..cells.len().min(100)).filter(|&at| are_runs && !Name::Word.is(cells[at])).collect();
        self.named = if count(Name::Word) > 1 { 0 } else { filled(&cells) };
        self.header = cells;
    }
}

/// How many cells hold anything, not counting numbers before the first text.
fn filled(cells: &[&str]) -> usize {
    cells.iter().skip_while(|it| !has_letter(it)).filter(|it| words(it) > 0).count()
}
