//! The one pass over each table's rows, which takes words from the columns and keeps the group.

use rustc_hash::FxHashMap;

use super::columns::{self, is_spaced};
use super::names::{Name, label};
use super::outline::{self, Kind};
use super::reading::{Doubt, Format, Mistake, SkipReason};
use super::separator::Separator::{self, Comma, Nothing, Space, Tab};
use super::table::{Contents, Row, rows};
use super::{layout::*, shape::*};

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
        let (layout, table) = (self.layout, &self.contents.tables[place]);
        let rows = Vec::from_iter(rows(&table.text));
        let kinds = outline::kinds(&rows, table, self.contents, layout);
        let entries = rows
            .iter()
            .zip(&kinds)
            .filter(|it| *it.1 == Kind::Entry && has_letter(it.0.text))
            .take(500);
        let body = Vec::from_iter(entries.map(|(row, _)| row.cells()));
        let has_header = kinds.contains(&Kind::Header) || layout.skip.is_some();
        let (columns, mut doubt) = columns::guessed(body, has_header, self.contents.is_typed());
        // A table in Markdown always has a header, and two lines at a time may be word and clue.
        let is_table = self.contents.format == Format::Markdown && table.text.contains("\n\n\t");
        let is_card =
            |rows: &[Row]| rows[0].is_lone() && !rows[1].follows_blank && rows[2].follows_blank;
        let are_cards = rows.len() > 5 && rows.windows(3).step_by(2).all(is_card);
        doubt = doubt.or((are_cards && !layout.says_how()).then_some(Doubt::UnlikeTheRest));
        doubt = doubt.or((is_table && !has_header).then_some(Doubt::MayBeHeader));
        let is_told = layout.columns.is_some() || kinds.contains(&Kind::Labels);
        doubt.take_if(|it| *it == Doubt::UnnamedColumns && is_told);
        self.part = Part { table: place, columns, ..Part::default() };
        self.part.group = self.group("");
        for (row, kind) in rows.into_iter().zip(kinds) {
            let mut item = Item { row, skipped: Some(SkipReason::Header), ..Item::default() };
            match kind {
                Kind::Comment => continue,
                Kind::Heading | Kind::LikelyHeading
                    if !layout.put_back.contains(row.text.trim_end()) =>
                {
                    self.head(
                        cut(unmarked(row.content()), 100).trim_matches(|c| " #:=*-".contains(c)),
                    );
                    item.skipped = Some(SkipReason::Title);
                    item.doubt = (kind == Kind::LikelyHeading).then_some(Doubt::MayBeWord);
                }
                Kind::Labels => {
                    // `5 Sept, 12 Sept` has the shape of `2 dogs, 2 Hunde`.
                    let is_alike =
                        row.content().starts_with(char::is_numeric) && has_letter(row.text);
                    item.doubt = is_alike.then_some(Doubt::MayBeWord);
                    let labels = outline::side_by_side(&row).into_iter();
                    self.part.labels = labels.map(|(at, name)| (at, self.group(name))).collect();
                }
                Kind::Header => self.part.take_header(row.cells()),
                _ => {
                    self.entries(Item {
                        row,
                        doubt: doubt.take().or(self.is_odd(row)),
                        ..Item::default()
                    });
                    continue;
                }
            }
            self.all.push(Item { group: self.part.group, ..item });
        }
    }

    /// A row below the top may look like a header, or be indented under a word as its clue.
    fn is_odd(&self, row: Row) -> Option<Doubt> {
        let last =
            self.all.last().filter(|it| it.skipped.is_none() && !self.layout.says_how())?.row;
        let is_header =
            row.line < 30 && is_capitalised(row.text) && columns::named(&row.cells()).is_some();
        let is_inner = row.text.starts_with("  ") && !last.text.starts_with(' ');
        is_header.then_some(Doubt::MayBeHeader).or(is_inner.then_some(Doubt::UnlikeTheRest))
    }

    /// A sentence is a remark, and heads nothing.
    fn head(&mut self, name: &str) {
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
        let name = single_spaced(&match self.contents.tables.len() {
            _ if name.is_empty() => table.clone(),
            1 => name.to_owned(),
            _ if label(name) == label(table) && label(name).is_some()
                || is_top && label(name).is_none() =>
            {
                table.clone()
            }
            _ => format!("{table} / {name}"),
        });
        let at = *self.places.entry(name.to_lowercase()).or_insert(self.groups.len() as u32);
        match self.groups.get_mut(at as usize) {
            None => self.groups.push((name, self.part.table)),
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
        // Under each label stands a word, with perhaps a number before it and a clue after it.
        let labels = &self.part.labels;
        for (at, &(start, group)) in labels.iter().enumerate().take(cells.len()) {
            let end = labels.get(at + 1).map_or(u8::MAX.into(), |next| next.0);
            let word = start + usize::from(cell(start).trim().parse::<u32>().is_ok());
            let own =
                chosen.unwrap_or(Columns { word, clue: (word + 1 < end).then_some(word + 1) });
            if (start..end).contains(&own.word) && has_letter(cell(own.word)) {
                let span = chosen.is_none().then_some([start as u8, end as u8]);
                let texts = [cell(own.word), own.clue.map_or("", cell)];
                self.all.push(Item { group, span, ..item.with(texts, own) });
            }
        }
        if !labels.is_empty() {
            return;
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
        let commas = if name.is_some() {
            1
        } else if own.is_some() {
            2
        } else {
            usize::MAX
        };
        match chosen.or(self.part.columns) {
            Some(Columns { word, .. }) if cell(word).matches(',').count() >= commas => {
                self.run(&item, cell(word).split(',').map(|text| (word, text)));
            }
            Some(columns) => self.all.push(self.pair(item, &cells, columns)),
            None => {
                let is_word =
                    |at: &usize| !self.part.others.contains(at) && Some(*at) != group_column;
                let places = Vec::from_iter((0..cells.len()).filter(is_word));
                self.run(&item, places.into_iter().map(|at| (at, cell(at))));
            }
        }
    }

    /// Cells that are each a word. They may end as a sentence does.
    fn run(&mut self, item: &Item<'a>, cells: impl Iterator<Item = (usize, &'a str)>) {
        for (word, text) in cells.filter(|(_, text)| has_letter(text)) {
            let text = text.strip_suffix('.').filter(|it| !it.contains('.')).unwrap_or(text);
            self.all.push(
                item.with([text.trim_start_matches(" and "), ""], Columns { word, clue: None }),
            );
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
        Item { doubt, ..item.with([word, if start == 0 { unmarked(clue) } else { clue }], columns) }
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
