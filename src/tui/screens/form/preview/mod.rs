//! A list as a table, in which the player picks the group and the columns, and unticks rows.

mod draw;
mod table;

use super::next::Next;
use crate::lists::{Column, Columns, Doubt, ListLayout, Separator, SkipReason, TableRow};
use crate::session::ListFile;
use crate::session::form::Form;
use table::{Role, TableColumn, columns_of};

use crate::tui::screens::prelude::*;

pub struct Preview {
    /// The place of each row of the table among the reading's rows.
    rows: Vec<usize>,
    columns: Vec<TableColumn>,
    focus: Control,
    shows_extras: bool,
    is_changed: bool,
}

/// A place that the focus can be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Control {
    Play,
    Group,
    Words,
    Clues,
    MoreOptions,
    Separator,
    Skip,
    Reset,
    Row(usize),
}

/// A title has one too, since it may be a word after all.
fn has_tick(row: &TableRow) -> bool {
    matches!(row.skipped, None | Some(SkipReason::Unticked | SkipReason::Title))
}

impl Preview {
    pub fn new(file: &ListFile) -> Self {
        // A header is left out, since it stands over the columns.
        let (rows, columns) = (&file.reading.rows, columns_of(&file.reading));
        let rows = (0..rows.len()).filter(|&at| rows[at].skipped != Some(SkipReason::Header));
        Self {
            rows: rows.collect(),
            columns,
            focus: Control::Play,
            shows_extras: false,
            is_changed: false,
        }
    }

    /// Takes the same file, read another way.
    pub fn show(&mut self, file: &ListFile) {
        Self { rows: self.rows, columns: self.columns, .. } = Self::new(file);
        if !self.stops(file).contains(&self.focus) {
            self.focus = Control::Play;
        }
    }

    fn controls(&self, file: &ListFile) -> Vec<Control> {
        let ListFile { reading, portions, layout, .. } = file;
        let has_columns = self.columns.len() > 1 || layout.columns.is_some();
        let offered = [
            (Control::Play, true),
            (Control::Group, !portions.is_empty()),
            (Control::Words, has_columns),
            (Control::Clues, has_columns),
            (Control::MoreOptions, true),
            (Control::Separator, self.shows_extras && reading.separator.is_some()),
            (Control::Skip, self.shows_extras),
            (Control::Reset, self.shows_extras && layout.says_how()),
        ];
        offered.into_iter().filter_map(|(stop, is_offered)| is_offered.then_some(stop)).collect()
    }

    fn stops(&self, file: &ListFile) -> Vec<Control> {
        self.controls(file).into_iter().chain((0..self.rows.len()).map(Control::Row)).collect()
    }

    fn row<'a>(&self, place: usize, file: &'a ListFile) -> &'a TableRow {
        &file.reading.rows[self.rows[place]]
    }

    /// The columns in force, by their places among the table's, unless several hold words.
    fn in_force(&self) -> Option<Columns<usize>> {
        let with = |role| (0..self.columns.len()).filter(move |&at| self.columns[at].role == role);
        let word = with(Role::Word).next().filter(|_| with(Role::Word).count() == 1)?;
        Some(Columns { word, clue: with(Role::Clue).next() })
    }

    /// The layout that an arrow leads to.
    fn stepped(&self, arrow: Action, file: &ListFile) -> Option<ListLayout> {
        let ListFile { reading, portions, .. } = file;
        let mut layout = file.layout.clone();
        match self.focus {
            Control::Group => {
                layout.group = portions[arrow.step(portion(file), portions.len())].group();
            }
            Control::Words | Control::Clues => layout.columns = Some(self.stepped_columns(arrow)?),
            Control::Separator => {
                let usual = Separator::USUAL;
                let place = usual.iter().position(|it| Some(it) == reading.separator.as_ref());
                let next = &usual[arrow.step(place.unwrap_or(0), usual.len())];
                (layout.separator, layout.columns) = (Some(next.clone()), None);
            }
            Control::Skip => {
                let by = if arrow == Action::Left { -1 } else { 1 };
                layout.skip = Some(reading.skip.saturating_add_signed(by));
            }
            _ => return None,
        }
        Some(layout)
    }

    fn stepped_columns(&self, arrow: Action) -> Option<Columns> {
        let columns = &self.columns;
        let step = |from| arrow.step(from, columns.len());
        let (word, clue) = match self.in_force() {
            None => (0, None),
            // The two change places where they meet.
            Some(Columns { word, clue }) if self.focus == Control::Words => {
                (step(word), if clue == Some(step(word)) { Some(word) } else { clue })
            }
            // Stepping onto the words' own column means no clues.
            Some(Columns { word, clue }) => {
                (word, Some(step(clue.unwrap_or(word))).filter(|&clue| clue != word))
            }
        };
        let column = |at: usize| Some(Column::Index(columns.get(at)?.place));
        Some(Columns { word: column(word)?, clue: clue.and_then(column) })
    }

    /// `None` where the focus is on no row, or on one that has no tick.
    fn with_tick_changed(&self, file: &ListFile) -> Option<ListLayout> {
        let Control::Row(place) = self.focus else { return None };
        let (row, mut layout) = (self.row(place, file), file.layout.clone());
        match row.skipped {
            None if layout.put_back.remove(&row.key) => {}
            None => layout.left_out.extend([row.key.clone()]),
            Some(SkipReason::Unticked) => layout.tick(&row.key),
            Some(SkipReason::Title) => layout.put_back.extend([row.key.clone()]),
            Some(_) => return None,
        }
        Some(layout)
    }

    pub fn bindings(&self, file: &ListFile) -> Vec<Binding> {
        let (play, change) = (keys::PLAY, keys::left_right(|| t!("do-change")));
        let mut bindings = match self.focus {
            Control::MoreOptions | Control::Reset => vec![keys::CHOOSE, keys::FIELDS],
            Control::Row(place) if has_tick(self.row(place, file)) => {
                vec![keys::TICK, play, keys::FIELDS]
            }
            Control::Play | Control::Row(_) => vec![play, keys::FIELDS],
            _ => vec![change, play, keys::FIELDS],
        };
        match self.focus {
            Control::Separator => bindings.extend([keys::TEXT.minor(), keys::F1_HELP]),
            _ => bindings.push(keys::HELP),
        }
        bindings.push(keys::BACK);
        bindings
    }

    /// What was changed is remembered for the file, whether or not it is played now.
    pub fn update(&mut self, action: Action, form: &mut Form, cx: &mut Context) -> Next {
        let Some(file) = form.list() else { return Next::Questions };
        let stops = self.stops(file);
        let action = match action {
            Action::Choose(place) => self.click(stops.get(place)),
            Action::ChooseValue(row) => {
                self.click(stops.iter().find(|it| **it == Control::Row(row)))
            }
            other => other,
        };
        let layout = match (action, self.focus) {
            (Action::Back, _) => {
                if self.is_changed {
                    form.accept_list(cx.session);
                }
                return Next::Questions;
            }
            (Action::Confirm, Control::MoreOptions) => {
                self.shows_extras = !self.shows_extras;
                None
            }
            (Action::Confirm, Control::Reset) => {
                Some(ListLayout { group: file.layout.group.clone(), ..ListLayout::default() })
            }
            (Action::Confirm, _) if !file.reading.entries.is_empty() => {
                form.accept_list(cx.session);
                return Next::Start;
            }
            (Action::Left | Action::Right, _) => self.stepped(action, file),
            (Action::Tick, _) => self.with_tick_changed(file),
            (Action::Type(_) | Action::Edit(_), _) => {
                Some(with_typed_separator(action, &file.layout))
            }
            _ => {
                let place = stops.iter().position(|&stop| stop == self.focus).unwrap_or(0);
                self.focus = stops[action.step(place, stops.len())];
                None
            }
        };
        let Some(layout) = layout else { return Next::Stay };
        self.is_changed = true;
        form.set_layout(layout);
        Next::Preview
    }

    /// Moves the focus, and returns the key that the click then stands for.
    fn click(&mut self, stop: Option<&Control>) -> Action {
        let Some(&stop) = stop else { return Action::Skip };
        let had_focus = std::mem::replace(&mut self.focus, stop) == stop;
        match stop {
            Control::Play | Control::MoreOptions | Control::Reset => Action::Confirm,
            Control::Row(_) => Action::Tick,
            _ if had_focus => Action::Right,
            _ => Action::Skip,
        }
    }
}

/// The place of the chosen group among the file's portions.
fn portion(ListFile { portions, layout, .. }: &ListFile) -> usize {
    portions.iter().position(|portion| portion.group() == layout.group).unwrap_or(0)
}

/// With advice for those that the table cannot settle.
pub fn doubts(ListFile { reading, .. }: &ListFile) -> Vec<String> {
    let advice = reading.doubts.iter().filter_map(|(_, doubt)| match doubt {
        Doubt::GuessedEncoding => Some(t!("preview-encoding")),
        Doubt::DottedI => Some(t!("preview-letters")),
        _ => None,
    });
    wording::list_doubts(reading).into_iter().chain(advice).collect()
}

fn with_typed_separator(typing: Action, layout: &ListLayout) -> ListLayout {
    let mut typed = match &layout.separator {
        Some(Separator::Text(text)) => Input::from(text.as_str()),
        _ => Input::default(),
    };
    typing.edit(&mut typed);
    let separator = (!typed.value().is_empty()).then(|| Separator::Text(typed.into()));
    ListLayout { separator, columns: None, ..layout.clone() }
}
