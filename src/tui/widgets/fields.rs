//! The rows of a form: labelled values and buttons, in boxes if there is room.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, Widget};
use tui_input::Input;

use super::panel::outline;
use super::text_field::TextField;
use crate::tui::action::Action;
use crate::tui::layout::{Scale, centred, rows};
use crate::tui::text::{shorten, widest};
use crate::tui::ui::Ui;

/// Values keep their place when further rows come, unless one of those has a longer label.
const LEAST_LABEL_WIDTH: u16 = 16;

pub struct FieldRow {
    pub label: String,
    pub value: FieldValue,
    /// The label and the state of a switch beside the value.
    pub switch: Option<(String, bool)>,
}

/// The arrows change a choice, and typing changes a text.
pub enum FieldValue {
    Choice(String),
    Text(String),
    Editing(Input),
    Button(String),
}

impl FieldRow {
    pub fn choice(label: String, value: String) -> Self {
        Self { label, value: FieldValue::Choice(value), switch: None }
    }

    pub fn button(text: String) -> Self {
        Self { label: String::new(), value: FieldValue::Button(text), switch: None }
    }
}

pub struct Fields<'a> {
    pub fields: Vec<FieldRow>,
    /// Past the last field if the focus is elsewhere.
    pub focus: usize,
    pub ui: &'a Ui<'a>,
}

impl Fields<'_> {
    /// The rows from one field to the next.
    fn pitch(&self, height: u16) -> u16 {
        let most = self.ui.scale.pick(1, 2, 3);
        ((height + u16::from(self.ui.scale < Scale::Large)) / self.fields.len().max(1) as u16)
            .clamp(1, most)
    }

    /// How many of `height` rows it would take.
    pub fn height_in(&self, height: u16) -> u16 {
        (self.pitch(height) * self.fields.len() as u16).min(height)
    }

    fn render_field(&self, place: usize, area: Rect, buf: &mut Buffer) {
        let (theme, field, has_focus) = (&self.ui.theme, &self.fields[place], place == self.focus);
        let labels = widest(self.fields.iter().map(|field| &field.label));
        let labels = (labels + 1).min(area.width / 2).max(LEAST_LABEL_WIDTH);
        let [label_area, mut area] = Layout::horizontal([Length(labels + 2), Fill(1)]).areas(area);
        let label = shorten(&field.label, labels - 1);
        let (marker, style) = if has_focus { ("▸ ", theme.accent) } else { ("  ", theme.base) };
        if !label.is_empty() {
            Line::styled(format!("{marker}{label}"), style)
                .render(centred(label_area, u16::MAX, 1), buf);
        }
        if area.height == 3 {
            let kind = if has_focus { BorderType::Thick } else { BorderType::Rounded };
            let style = if has_focus { theme.accent } else { theme.faint };
            outline(kind, style).render(area, buf);
            area = area.inner(Margin::new(2, 1));
        }
        let mut inside = area.inner(Margin::new(2, 0));
        if let Some((label, is_on)) = &field.switch {
            let (tick, style) = if *is_on { ('✓', theme.good) } else { (' ', theme.muted) };
            let switch = Span::styled(format!("[{tick}] {label}"), style);
            let widths = [Length(2), Fill(1), Length(1), Length(switch.width() as u16)];
            let [_, value, _, beside] = Layout::horizontal(widths).areas(area);
            switch.render(beside, buf);
            self.ui.clicks.add(beside, Action::TickRow(place));
            inside = value;
        }
        match &field.value {
            FieldValue::Choice(value) if has_focus => {
                let value = Span::styled(shorten(value, inside.width), theme.accent);
                Line::from(vec!["‹ ".into(), value, " ›".into()]).render(area, buf);
                self.ui.clicks.add(Rect { width: 2, ..area }, Action::Left);
            }
            FieldValue::Choice(value) | FieldValue::Text(value) => {
                let style = if has_focus { theme.selected } else { theme.strong };
                Span::styled(shorten(value, inside.width), style).render(inside, buf);
            }
            FieldValue::Editing(input) => TextField { input, ui: self.ui }.render(inside, buf),
            FieldValue::Button(text) => {
                let style = if has_focus { theme.selected } else { theme.accent };
                Span::styled(format!("[ {text} ]"), style).render(area, buf);
            }
        }
    }
}

impl Widget for Fields<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let pitch = self.pitch(area.height);
        let shown = usize::from(area.height.div_ceil(pitch));
        // The field after the focus stays in sight, so that it is plain when there are more.
        let first = (self.focus + 2).min(self.fields.len()).saturating_sub(shown).min(self.focus);
        for (number, place) in (0..).zip((first..self.fields.len()).take(shown)) {
            let row = rows(area, number * pitch, if pitch == 3 { 3 } else { 1 });
            self.ui.clicks.add(row, Action::Choose(place));
            self.render_field(place, row, buf);
            let more = match place {
                _ if place == self.focus => continue,
                1.. if place == first => "↑",
                _ if place + 1 == first + shown && place + 1 < self.fields.len() => "↓",
                _ => continue,
            };
            Span::styled(more, self.ui.theme.accent).render(centred(row, row.width, 1), buf);
        }
    }
}
