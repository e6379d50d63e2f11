//! A list's first words and clues as they are read, with the means to read it another way.

use std::path::PathBuf;

use ratatui::Frame;
use ratatui::buffer::CellWidth;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Paragraph, Row};
use strum::VariantArray;
use tui_input::Input;

use crate::game::text::clean;
use crate::lists::{self, Column, Columns, ReadError, Reading, Role, Separator};
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{Scale, centred};
use crate::tui::text::wrap;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{FieldRow, Fields, Icon, Poster, panel, table};
use crate::wording::{counted, list_doubt, sentence, separator_name, t};

pub struct PreviewScreen {
    path: PathBuf,
    options: lists::Layout,
    reading: Result<Reading, ReadError>,
    focus: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Stop {
    Play,
    Separator,
    Words,
    Clues,
    Skip,
}

impl PreviewScreen {
    /// `earlier` is the preview that this one replaces, whose focus it keeps.
    pub fn new(
        path: PathBuf,
        options: lists::Layout,
        reading: Result<Reading, ReadError>,
        earlier: Option<&Self>,
    ) -> Self {
        Self { path, options, reading, focus: earlier.map_or(0, |earlier| earlier.focus) }
    }

    /// The options in force: those chosen here, and otherwise what was guessed.
    fn in_force(&self) -> lists::Layout {
        let Ok(Reading { separator, skip, .. }) = &self.reading else {
            return self.options.clone();
        };
        lists::Layout { separator: separator.clone(), skip: Some(*skip), ..self.options.clone() }
    }

    /// The columns in force, counted from 0, unless every one holds words.
    fn columns(&self) -> Option<Columns<usize>> {
        let columns = &self.reading.as_ref().ok()?.columns;
        let with = |role| columns.iter().filter(move |column| column.role == Some(role));
        let first = |role| with(role).next().map(|column| column.number - 1);
        let word = first(Role::Word).filter(|_| with(Role::Word).count() == 1)?;
        Some(Columns { word, clue: first(Role::Clue) })
    }

    fn change(&self, action: Action) -> Option<Command> {
        let (now, mut options) = (self.in_force(), self.options.clone());
        let last = self.reading.as_ref().ok().and_then(|reading| reading.columns.last());
        let count = last.map_or(0, |column| column.number).max(2);
        let Columns { word, clue } = self.columns().unwrap_or(Columns { word: 0, clue: None });
        match Stop::VARIANTS[self.focus] {
            Stop::Play => return None,
            Stop::Separator => {
                let usual = Separator::USUAL;
                let place = usual.iter().position(|usual| Some(usual) == now.separator.as_ref());
                options.separator =
                    usual.get(keys::step(place.unwrap_or(0), usual.len(), action)).cloned();
                options.columns = None;
            }
            Stop::Words => {
                let next = keys::step(word, count, action);
                options.columns = Some(Columns {
                    word: Column::Index(next),
                    clue: if clue == Some(next) { Some(word) } else { clue }.map(Column::Index),
                });
            }
            Stop::Clues => {
                // Stepping onto the words' own column means no clues.
                let clue = Some(keys::step(clue.unwrap_or(word), count, action))
                    .filter(|&clue| clue != word);
                options.columns =
                    Some(Columns { word: Column::Index(word), clue: clue.map(Column::Index) });
            }
            Stop::Skip => {
                let by = if action == Action::Left { -1 } else { 1 };
                options.skip = Some(now.skip.unwrap_or(0).saturating_add_signed(by));
            }
        }
        Some(Command::Preview(self.path.clone(), Some(options)))
    }

    fn is_on_separator(&self) -> bool {
        Stop::VARIANTS[self.focus] == Stop::Separator
    }

    fn type_separator(&self, action: Action) -> Command {
        let mut typed = match &self.options.separator {
            Some(Separator::Text(text)) => Input::from(text.as_str()),
            _ => Input::default(),
        };
        keys::edit(&mut typed, action);
        let separator = (!typed.value().is_empty()).then(|| Separator::Text(typed.into()));
        let options = lists::Layout { separator, columns: None, ..self.options.clone() };
        Command::Preview(self.path.clone(), Some(options))
    }

    fn field(&self, stop: Stop) -> FieldRow<'static> {
        let now = self.in_force();
        let column = |index: usize| format!("Column {}", index + 1);
        let (label, value, otherwise) = match stop {
            Stop::Play => return FieldRow::Button("Play".to_owned()),
            Stop::Separator => {
                ("Split by", now.separator.as_ref().map(separator_name), "Its cells")
            }
            Stop::Words => {
                ("Words in", self.columns().map(|columns| column(columns.word)), "Every column")
            }
            Stop::Clues => (
                "Clues in",
                self.columns().and_then(|columns| columns.clue).map(column),
                "No column",
            ),
            Stop::Skip => {
                ("Skip at the top", now.skip.map(|skip| counted(skip, "row", "rows")), "0 rows")
            }
        };
        FieldRow::Choice {
            label: label.to_owned(),
            value: value.unwrap_or_else(|| otherwise.to_owned()),
        }
    }
}

impl View for PreviewScreen {
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings =
            vec![keys::enter(|| t!("do-play")), keys::FIELDS, keys::left_right(|| t!("do-change"))];
        match self.is_on_separator() {
            true => bindings.extend([keys::TEXT.minor(), keys::F1_HELP]),
            false => bindings.push(keys::HELP),
        }
        bindings.push(keys::esc(|| t!("do-back")));
        bindings
    }

    fn update(&mut self, mut action: Action) -> Option<Command> {
        if let Action::Choose(place) = action {
            self.focus = place;
            action =
                if Stop::VARIANTS[place] == Stop::Play { Action::Confirm } else { Action::Right };
        }
        match action {
            Action::Back => Some(Command::CloseOverlay),
            Action::Confirm => self
                .reading
                .is_ok()
                .then(|| Command::PlayList(self.path.clone(), self.options.clone())),
            Action::Left | Action::Right => self.change(action),
            Action::Type(_) | Action::Edit(_) => Some(self.type_separator(action)),
            _ => {
                self.focus = keys::step(self.focus, Stop::VARIANTS.len(), action);
                None
            }
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let theme = &ui.theme;
        let name = clean(&self.path.file_name().unwrap_or_default().to_string_lossy());
        let (remark, style) = match &self.reading {
            Err(error) => (sentence(error, '.'), theme.bad),
            Ok(reading) if !reading.is_sure() => {
                let doubts = reading.doubts.iter().map(|doubt| list_doubt(doubt, reading));
                (doubts.collect::<Vec<_>>().join(" "), theme.title)
            }
            Ok(_) if ui.scale == Scale::Small => (String::new(), theme.base),
            Ok(_) if self.is_on_separator() => {
                ("Use the arrows, or type any separator.".to_owned(), theme.muted)
            }
            Ok(_) => ("Do the words and clues look right?".to_owned(), theme.muted),
        };
        let layout = match ui.scale {
            Scale::Small => Layout::vertical([Fill(1), Length(6)]),
            _ => Layout::horizontal([Fill(1), Length((area.width * 2 / 5).max(38))]),
        };
        let [list, controls] = layout.areas(area);
        let count = self.reading.as_ref().map_or(0, |reading| reading.entries.len());
        let mut list =
            panel(frame, list, &format!("{name} · {}", counted(count as u32, "word", "words")), ui);
        let controls = panel(frame, controls, "How it is read", ui);

        let fields = Stop::VARIANTS.iter().map(|&stop| self.field(stop)).collect();
        let fields = Fields { fields, focus: self.focus, ui };
        let mut poster = Poster::new(ui).icon(Icon::Book);
        if ui.scale > Scale::Small {
            poster = poster.say(remark, style);
        } else if !remark.is_empty() {
            let lines = wrap(&remark, list.width, style);
            let [words, below] =
                Layout::vertical([Fill(1), Length(lines.len() as u16)]).areas(list);
            frame.render_widget(Paragraph::new(lines), below);
            list = words;
        }
        let below =
            poster.render_above(fields.height_in(controls.height), controls, frame.buffer_mut());
        frame.render_widget(fields, centred(below, 56, u16::MAX));

        let entries =
            self.reading.iter().flat_map(|reading| &reading.entries).take(list.height.into());
        let widest = entries.clone().map(|entry| entry.word.text().cell_width()).max().unwrap_or(0);
        let rows = entries
            .map(|entry| Row::new([entry.word.text(), entry.clue.as_deref().unwrap_or_default()]));
        frame.render_widget(
            table(
                &[("Word", Length(widest.clamp(6, list.width * 2 / 3))), ("Clue", Fill(1))],
                rows.collect(),
                list.height,
                ui,
            ),
            list,
        );
    }

    fn rules(&self) -> Vec<String> {
        vec!["If the words or clues look wrong, change how the file is read. Your choice is remembered for this file.".to_owned()]
    }
}
