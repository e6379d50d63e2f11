//! A game's options. It opens on Start, so that one Enter plays with the usual ones.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::Seat;
use crate::session::form::{Answer, Field, Form, Objection, Question};
use crate::tui::canvas::{Canvas, beside, is_roomy, narrowed, spaced};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Cue, Request, View};
use crate::tui::widgets::field;
use crate::tui::widgets::list::{self, List};
use crate::tui::widgets::text::{fit, paragraph};
use crate::wording::sentence;

const LABEL_WIDTH: u16 = 11;

pub struct FormScreen {
    form: Form,
    /// `None` is the Start button.
    focus: Option<Field>,
    /// Until the focused text is edited, typing replaces it.
    is_untouched: bool,
    objection: Option<String>,
}

impl FormScreen {
    pub fn new(form: Form) -> Self {
        Self { focus: form.one_off(), form, is_untouched: true, objection: None }
    }

    fn stops(&self) -> Vec<Option<Field>> {
        self.form.questions().map(|question| Some(question.field)).chain([None]).collect()
    }

    fn place(&self) -> usize {
        self.stops().iter().position(|&stop| stop == self.focus).unwrap_or(0)
    }

    /// What ← and → change: the focused question or, from Start, the first choice.
    fn current(&self) -> Option<&Question> {
        self.form.questions().find(|question| match self.focus {
            Some(field) => question.field == field,
            None => matches!(question.answer, Answer::OneOf { .. }),
        })
    }

    /// The focused choice, or else the first one.
    fn listed(&self) -> Option<&Question> {
        let is_choice = |question: &&Question| matches!(question.answer, Answer::OneOf { .. });
        self.current().filter(is_choice).or_else(|| self.form.questions().find(is_choice))
    }

    fn move_to(&mut self, focus: Option<Field>) {
        (self.focus, self.is_untouched) = (focus, true);
    }

    fn confirm(&mut self, cue: &mut Cue) {
        // The second name, and the field that a choice has just added, come before starting.
        let next = self.stops().get(self.place() + 1).copied().flatten();
        let is_due =
            |&field: &Field| field == Field::Name(Seat::Two) || Some(field) == self.form.one_off();
        if let Some(field) = next.filter(is_due) {
            return self.move_to(Some(field));
        }
        match self.form.finish() {
            Ok(setup) => cue.ask(Request::Start(setup)),
            Err(Objection(field, reason)) => {
                self.move_to(Some(field));
                // A slip in a long code is mended, not typed again.
                self.is_untouched = field != Field::Code;
                self.objection = Some(sentence(reason, '.'));
            }
        }
    }

    fn change(&mut self, field: Option<Field>, action: Action) {
        match (field.and_then(|field| self.form.answer_mut(field)), action) {
            (Some(Answer::OneOf { choices, chosen }), Action::ChooseValue(place)) => {
                *chosen = place.min(choices.len() - 1);
            }
            (Some(Answer::OneOf { choices, chosen }), _) => {
                *chosen = keys::step(*chosen, choices.len(), action)
            }
            (Some(Answer::Number(text)), Action::Left | Action::Right) => {
                let by = if action == Action::Left { -1 } else { 1 };
                *text = text.parse().unwrap_or(0_u32).saturating_add_signed(by).max(1).to_string();
            }
            (Some(Answer::Text(text) | Answer::Hidden(text) | Answer::Number(text)), _) => {
                if std::mem::take(&mut self.is_untouched) && matches!(action, Action::Type(_)) {
                    text.clear();
                }
                field::edit(text, action);
            }
            (None, _) => {}
        }
    }

    fn row(&self, question: &Question, value_width: u16, canvas: &Canvas) -> Line<'static> {
        let (theme, is_focused) = (&canvas.theme, self.focus == Some(question.field));
        let option = |value: &str, is_selected| {
            list::option(question.label, value, is_selected, (LABEL_WIDTH, value_width), theme)
        };
        let text = match &question.answer {
            Answer::OneOf { choices, chosen } => {
                return option(&choices[*chosen].label, is_focused);
            }
            Answer::Number(text) => return option(text, is_focused),
            Answer::Text(text) => text.clone(),
            Answer::Hidden(text) => field::dots(text),
        };
        let mut line = option("", false);
        line.spans.extend(field::spans(&text, value_width - 2, is_focused, theme));
        line
    }

    fn note(&self) -> &str {
        match self.current().filter(|_| self.focus.is_some()) {
            Some(Question { answer: Answer::OneOf { choices, chosen }, .. }) => {
                &choices[*chosen].note
            }
            Some(question) => question.hint,
            None => {
                match self.form.questions().find(|asked| Some(asked.field) == self.form.one_off()) {
                    Some(question) => question.hint,
                    None => "Press Enter to play, or type a name",
                }
            }
        }
    }

    fn draw_choices(&self, canvas: &mut Canvas, area: Rect) {
        let Some(Answer::OneOf { choices, chosen }) =
            self.listed().map(|question| &question.answer)
        else {
            return;
        };
        let theme = canvas.theme;
        let rows = choices.iter().enumerate().map(|(place, choice)| {
            let style = if place == *chosen { theme.accent } else { theme.base };
            Line::styled(fit(&choice.label, area.width - 2), style)
        });
        let area = spaced(area, &[choices.len() as u16], 0)[0];
        List { rows: rows.collect(), selected: *chosen, pitch: 1, click: Action::ChooseValue }
            .draw(canvas, area);
    }
}

impl View for FormScreen {
    fn bindings(&self) -> Vec<Binding> {
        let answer = self.current().map(|question| &question.answer);
        let is_text = matches!(answer, Some(Answer::Text(_) | Answer::Hidden(_)));
        let mut bindings =
            vec![keys::enter(if self.focus.is_some() { "done" } else { "start" }), keys::FIELDS];
        if is_text {
            bindings.extend([keys::TEXT, keys::F1_HELP]);
        } else {
            let changes = match self.current().map(|question| question.field) {
                Some(Field::Words) => "words",
                Some(Field::Opponent) => "opponent",
                _ => "change",
            };
            bindings.extend([keys::left_right(changes), keys::TEXT.minor(), keys::HELP]);
        }
        bindings.push(keys::MENU);
        bindings
    }

    fn act(&mut self, action: Action, cue: &mut Cue) {
        self.objection = None;
        let stops = self.stops();
        let field_of = |question: Option<&Question>| question.map(|question| question.field);
        match action {
            Action::Back => cue.ask(Request::Menu),
            Action::Confirm => self.confirm(cue),
            Action::Up | Action::Down => {
                self.move_to(stops[keys::step(self.place(), stops.len(), action)])
            }
            Action::Choose(place) => match stops.get(place).copied().flatten() {
                None => {
                    self.move_to(None);
                    self.confirm(cue);
                }
                field if field == self.focus => self.change(field, Action::Right),
                field => self.move_to(field),
            },
            Action::ChooseValue(_) => {
                self.move_to(field_of(self.listed()));
                self.change(self.focus, action);
            }
            Action::Left | Action::Right => self.change(field_of(self.current()), action),
            _ => {
                if self.focus.is_none() {
                    let asked = self.form.one_off().unwrap_or(Field::Name(Seat::One));
                    self.move_to(Some(asked));
                }
                self.change(self.focus, action);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let side_title = self.listed().map_or("", |question| question.label);
        let (main, side) = canvas.panels(self.form.kind.title(), side_title);
        if let Some(side) = side {
            self.draw_choices(canvas, side);
        }
        let area = narrowed(main, 46.min(main.width - 2));
        let value_width = area.width - 2 - LABEL_WIDTH;
        let mut rows: Vec<_> =
            self.form.questions().map(|question| self.row(question, value_width, canvas)).collect();
        let button = Span::styled(
            "[ Start ]",
            if self.focus.is_none() { theme.selected } else { theme.accent },
        );
        rows.push(button.into());

        let note = match &self.objection {
            Some(objection) => paragraph(objection, main.width, theme.bad),
            None => paragraph(self.note(), main.width, theme.muted),
        };
        let pitch = if is_roomy(main) { 2 } else { 1 };
        let note_rows = (note.len() as u16).max(pitch);
        let list_rows =
            ((rows.len() as u16 - 1) * pitch + 1).min(main.height.saturating_sub(note_rows));
        let places = spaced(main, &[list_rows, note_rows], pitch);
        let list = Rect { x: area.x, width: area.width, ..places[0] };
        let selected =
            List { rows, selected: self.place(), pitch, click: Action::Choose }.draw(canvas, list);
        if self.focus.is_some() {
            canvas.on_click(beside(beside(selected, LABEL_WIDTH).1, 2).0, Action::Left);
        }
        canvas.stack(places[1], 0, note);
    }

    fn rules(&self) -> Vec<String> {
        super::help::rules_of(self.form.kind)
    }
}
