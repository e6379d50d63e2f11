//! A list as a table, in which the player picks the group and the columns, and unticks rows.

mod draw;
mod table;

use ratatui::Frame;
use ratatui::layout::Rect;
use tui_input::Input;

use crate::lists::{Column, Columns, Doubt, ListLayout, Separator, SkipReason, TableRow};
use crate::session::ListFile;
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::wording::{list_doubts, t};
use table::{Role, TableColumn, columns_of};

pub struct PreviewScreen {
    pub file: ListFile,
    /// The place of each row of the table among the reading's rows.
    rows: Vec<usize>,
    columns: Vec<TableColumn>,
    focus: Control,
    shows_extras: bool,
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

impl PreviewScreen {
    pub fn new(file: ListFile) -> Self {
        // A header is left out, since it stands over the columns.
        let (rows, columns) = (&file.reading.rows, columns_of(&file.reading));
        let rows = (0..rows.len()).filter(|&at| rows[at].skipped != Some(SkipReason::Header));
        Self { rows: rows.collect(), columns, file, focus: Control::Play, shows_extras: false }
    }

    /// Takes the same file, read another way.
    pub fn show(&mut self, file: ListFile) {
        *self = Self { focus: self.focus, shows_extras: self.shows_extras, ..Self::new(file) };
        if !self.stops().contains(&self.focus) {
            self.focus = Control::Play;
        }
    }

    fn controls(&self) -> Vec<Control> {
        let ListFile { reading, portions, layout, .. } = &self.file;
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

    fn stops(&self) -> Vec<Control> {
        self.controls().into_iter().chain((0..self.rows.len()).map(Control::Row)).collect()
    }

    fn row(&self, place: usize) -> &TableRow {
        &self.file.reading.rows[self.rows[place]]
    }

    /// The columns in force, by their places among the table's, unless several hold words.
    fn in_force(&self) -> Option<Columns<usize>> {
        let with = |role| (0..self.columns.len()).filter(move |&at| self.columns[at].role == role);
        let word = with(Role::Word).next().filter(|_| with(Role::Word).count() == 1)?;
        Some(Columns { word, clue: with(Role::Clue).next() })
    }

    fn portion(&self) -> usize {
        let ListFile { portions, layout, .. } = &self.file;
        portions.iter().position(|portion| portion.group() == layout.group).unwrap_or(0)
    }

    fn doubts(&self) -> Vec<String> {
        let reading = &self.file.reading;
        let advice = reading.doubts.iter().filter_map(|(_, doubt)| match doubt {
            Doubt::GuessedEncoding => Some(t!("preview-encoding")),
            Doubt::DottedI => Some(t!("preview-letters")),
            _ => None,
        });
        list_doubts(reading).into_iter().chain(advice).collect()
    }

    /// The layout that an arrow leads to.
    fn stepped(&self, arrow: Action) -> Option<ListLayout> {
        let ListFile { reading, portions, .. } = &self.file;
        let mut layout = self.file.layout.clone();
        match self.focus {
            Control::Group => {
                layout.group = portions[keys::step(self.portion(), portions.len(), arrow)].group();
            }
            Control::Words | Control::Clues => layout.columns = Some(self.stepped_columns(arrow)?),
            Control::Separator => {
                let usual = Separator::USUAL;
                let place = usual.iter().position(|it| Some(it) == reading.separator.as_ref());
                let next = &usual[keys::step(place.unwrap_or(0), usual.len(), arrow)];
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
        let step = |from| keys::step(from, columns.len(), arrow);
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

    fn with_typed_separator(&self, action: Action) -> ListLayout {
        let mut typed = match &self.file.layout.separator {
            Some(Separator::Text(text)) => Input::from(text.as_str()),
            _ => Input::default(),
        };
        keys::edit(&mut typed, action);
        let separator = (!typed.value().is_empty()).then(|| Separator::Text(typed.into()));
        ListLayout { separator, columns: None, ..self.file.layout.clone() }
    }

    /// `None` where the focus is on no row, or on one that has no tick.
    fn with_tick_changed(&self) -> Option<ListLayout> {
        let Control::Row(place) = self.focus else { return None };
        let (row, mut layout) = (self.row(place), self.file.layout.clone());
        match row.skipped {
            None if layout.put_back.remove(&row.key) => {}
            None => layout.left_out.extend([row.key.clone()]),
            Some(SkipReason::Unticked) => layout.tick(&row.key),
            Some(SkipReason::Title) => layout.put_back.extend([row.key.clone()]),
            Some(_) => return None,
        }
        Some(layout)
    }

    fn confirm(&mut self) -> Option<Command> {
        match self.focus {
            Control::MoreOptions => self.shows_extras = !self.shows_extras,
            Control::Reset => {
                let group = self.file.layout.group.clone();
                return Some(Command::Preview(Some(ListLayout { group, ..ListLayout::default() })));
            }
            _ if self.file.reading.entries.is_empty() => {}
            _ => return Some(Command::PlayPreviewed),
        }
        None
    }

    fn click(&mut self, stop: Control) -> Option<Command> {
        let had_focus = std::mem::replace(&mut self.focus, stop) == stop;
        match stop {
            Control::Play | Control::MoreOptions | Control::Reset => self.confirm(),
            Control::Row(_) => self.update(Action::Tick),
            _ if had_focus => self.update(Action::Right),
            _ => None,
        }
    }
}

impl View for PreviewScreen {
    fn bindings(&self) -> Vec<Binding> {
        let (play, change) = (keys::enter(|| t!("do-play")), keys::left_right(|| t!("do-change")));
        let mut bindings = match self.focus {
            Control::MoreOptions | Control::Reset => vec![keys::CHOOSE, keys::FIELDS],
            Control::Row(place) if has_tick(self.row(place)) => {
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

    fn update(&mut self, action: Action) -> Option<Command> {
        let layout = match action {
            Action::Back => return Some(Command::ClosePreview),
            Action::Confirm => return self.confirm(),
            Action::Choose(place) => return self.click(*self.controls().get(place)?),
            Action::ChooseValue(row) if row < self.rows.len() => {
                return self.click(Control::Row(row));
            }
            Action::Left | Action::Right => self.stepped(action)?,
            Action::Tick => self.with_tick_changed()?,
            Action::Type(_) | Action::Edit(_) => self.with_typed_separator(action),
            _ => {
                let stops = self.stops();
                let place = stops.iter().position(|&stop| stop == self.focus)?;
                self.focus = stops[keys::step(place, stops.len(), action)];
                return None;
            }
        };
        Some(Command::Preview(Some(layout)))
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        self.draw_preview(frame, area, ui);
    }

    /// A small window has no room for every doubt, and help scrolls.
    fn rules(&self) -> Vec<String> {
        [self.doubts(), vec![t!("preview-rules"), t!("preview-rules-kept")]].concat()
    }
}
