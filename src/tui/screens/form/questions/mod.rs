//! A form's questions. They open on Start, so that one Enter plays with the last choices.

mod draw;

use super::next::Next;
use crate::game::Name;
use crate::session::Listing;
use crate::session::form::{self, Activity, Field, Form, Objection, Origin, Question};
use crate::tui::screens::prelude::*;

pub struct Questions {
    focus: Stop,
    /// The focused text, once it has been touched. Until then, typing replaces it.
    input: Option<Input>,
    /// What the arrows have been changing from a button. They keep to it, whatever else appears.
    steered: Option<Field>,
    /// Who was a child before the focused row's switch was thrown, so that the switch can stay as it
    /// is while a name is typed beside it.
    children_before: Option<Vec<Name>>,
    shows_extras: bool,
    objection: Option<String>,
}

/// A place that the focus can be.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Question(Field),
    Browse,
    Start,
    Preview,
    Edit,
    Practise,
    MoreOptions,
}

/// The place of the player whose name a row asks for.
fn player_of(field: Field) -> Option<usize> {
    if let form::Input::Name(place) = field.input { Some(place) } else { None }
}

/// The file, code or word that the choice of words calls for.
fn called_for(form: &Form) -> Option<Field> {
    [Field::FILE, Field::CODE, Field::WORD].into_iter().find(|&field| form.asks(field))
}

/// What can be picked for a question: its choices, or the known players who have no other row.
fn offers(question: &Question, form: &Form) -> Vec<String> {
    if player_of(question.field).is_none() {
        // The choices go round. The player's own words close the ring, and are shown at its top.
        let is_own = |id: &&String| match Origin::of(id).filter(|_| question.field == Field::WORDS)
        {
            Some(Origin::Pack(name)) => form.listing(&name).and_then(Listing::file).is_some(),
            origin => matches!(origin, Some(Origin::Word | Origin::NewList | Origin::File)),
        };
        let mut choices = question.choices.clone();
        choices.rotate_right(question.choices.iter().rev().take_while(is_own).count());
        return choices;
    }
    let is_free = |name: &String| {
        let mut rows = Field::NAMES.iter().zip(&form.options.names);
        !rows.any(|(&row, taken)| taken == name && row != question.field && form.asks(row))
    };
    form.known.iter().map(ToString::to_string).filter(is_free).collect()
}

impl Questions {
    pub fn new(form: &Form) -> Self {
        Self::at(match form.options.activity {
            Activity::Challenge => Stop::Question(Field::CODE),
            Activity::Daily => Stop::Question(Field::NAMES[0]),
            Activity::AnotherDay => Stop::Question(Field::DATE),
            _ => Stop::Start,
        })
    }

    fn at(focus: Stop) -> Self {
        let (input, steered, children_before, objection) = Default::default();
        Self { focus, input, steered, children_before, shows_extras: false, objection }
    }

    fn move_to(&mut self, focus: Stop) {
        *self = Self { shows_extras: self.shows_extras, ..Self::at(focus) };
    }

    pub fn focus_on_start(&mut self) {
        self.move_to(Stop::Start);
    }

    pub fn focus_on(&mut self, field: Field) {
        self.move_to(Stop::Question(field));
        self.shows_extras |= field.is_extra;
    }

    pub fn is_on(&self, field: Field) -> bool {
        self.focus == Stop::Question(field)
    }

    pub fn object(&mut self, Objection(field, reason): Objection, form: &Form) {
        self.focus_on(field);
        // A slip in a long code is mended, not typed again.
        self.input = (field == Field::CODE).then(|| form.options.code.as_str().into());
        self.objection = Some(wording::objection(&reason));
    }

    fn stops(&self, form: &Form) -> Vec<Stop> {
        let fields = form.questions().into_iter().map(|question| question.field);
        let (extras, usual): (Vec<_>, Vec<_>) = fields.partition(|field| field.is_extra);
        let mut stops = Vec::new();
        for &field in &usual {
            stops.push(Stop::Question(field));
            stops.extend((field == Field::FILE).then_some(Stop::Browse));
        }
        stops.push(Stop::Start);
        if form.has_list() {
            stops.push(if form.has_typed_list() { Stop::Edit } else { Stop::Preview });
        }
        let could_practise = usual.contains(&Field::WORDS) && form.options.words != Origin::Missed;
        stops.extend((could_practise && form.missed_words() > 0).then_some(Stop::Practise));
        stops.extend((!extras.is_empty()).then_some(Stop::MoreOptions));
        if self.shows_extras {
            stops.extend(extras.into_iter().map(Stop::Question));
        }
        stops
    }

    fn place(&self, stops: &[Stop]) -> usize {
        stops.iter().position(|&stop| stop == self.focus).unwrap_or(0)
    }

    fn focused(&self) -> Option<Field> {
        if let Stop::Question(field) = self.focus { Some(field) } else { None }
    }

    fn is_on_text(&self) -> bool {
        self.focused().is_some_and(|field| field.input != form::Input::Choice)
    }

    /// What ← and → change: the focused question or, from a button, a list's group or else the
    /// first choice.
    fn current(&self, form: &Form) -> Question {
        let shown = Vec::from_iter(form.questions().into_iter().map(|question| question.field));
        let steered = Some(self.steered.unwrap_or(Field::GROUP)).filter(|it| shown.contains(it));
        let choice = shown.into_iter().find(|it| it.input == form::Input::Choice && !it.is_extra);
        form.question(self.focused().or(steered).or(choice).unwrap_or(Field::NAMES[0]))
    }

    /// Where typing goes with no text in focus. An answer gives way only to a file that is dragged in.
    fn meant_by(&self, typing: Action, form: &Form) -> Option<Field> {
        let is_dragged = matches!(typing, Action::Type('/' | '~' | '"' | '\''));
        let called_for =
            called_for(form).filter(|&it| is_dragged || form.question(it).answer.is_empty());
        called_for.or(self.focused().is_none().then_some(Field::NAMES[0]))
    }

    pub fn bindings(&self, form: &Form) -> Vec<Binding> {
        let current = self.current(form);
        let arrows: keys::Hint = match current.field.input {
            _ if current.field == Field::WORDS => || t!("do-words"),
            _ if current.field == Field::GROUP => || t!("do-group"),
            _ if current.field == Field::OPPONENT => || t!("do-opponent"),
            form::Input::Choice | form::Input::Number => || t!("do-change"),
            _ if self.input.is_none() && !offers(&current, form).is_empty() => || t!("do-player"),
            _ => || t!("do-cursor"),
        };
        let enter: keys::Hint = match self.focus {
            Stop::Start | Stop::Practise => || t!("do-start"),
            Stop::Question(_) => || t!("do-done"),
            Stop::Browse | Stop::Preview | Stop::Edit | Stop::MoreOptions => || t!("do-open"),
        };
        let is_on_name = self.focused().and_then(player_of).is_some();
        // A challenge comes with words around it, and a chat may have broken its lines.
        let text =
            if form.asks(Field::CODE) && !is_on_name { keys::PASTED_LINES } else { keys::TEXT };
        let mut bindings = vec![keys::enter(enter), keys::FIELDS, keys::left_right(arrows)];
        bindings.insert(if is_on_name { 1 } else { 3 }, keys::CHILD);
        bindings.extend(if self.is_on_text() {
            [text, keys::F1_HELP]
        } else {
            [text.minor(), keys::HELP]
        });
        bindings.push(keys::MENU);
        bindings
    }

    pub fn update(&mut self, action: Action, form: &mut Form, cx: &mut Context) -> Next {
        self.objection = None;
        let stops = self.stops(form);
        match action {
            Action::Back => return Next::Nav(Nav::Go(Place::Menu)),
            Action::Confirm => return self.confirm(form),
            Action::Up | Action::Down => {
                self.move_to(stops[action.step(self.place(&stops), stops.len())])
            }
            Action::Choose(place) => match stops.get(place) {
                Some(&Stop::Question(field)) if self.is_on(field) => {
                    self.change(Action::Right, form)
                }
                Some(&Stop::Question(field)) => self.focus_on(field),
                Some(&button) => {
                    self.move_to(button);
                    return self.confirm(form);
                }
                None => {}
            },
            Action::Tick => {
                self.switch_child(self.focused().and_then(player_of).unwrap_or(0), form)
            }
            Action::TickRow(row) => {
                if let Some(&Stop::Question(field)) = stops.get(row)
                    && let Some(place) = player_of(field)
                {
                    self.switch_child(place, form);
                }
            }
            Action::Paste => {
                if !self.is_on(Field::CODE) {
                    self.focus_on(Field::CODE);
                }
                cx.pasted.trim().chars().for_each(|c| self.change(Action::Type(c), form));
            }
            Action::Type(_) | Action::Edit(_) if !self.is_on_text() => {
                if let Some(field) = self.meant_by(action, form) {
                    self.focus_on(field);
                    self.change(action, form);
                }
            }
            _ => self.change(action, form),
        }
        Next::Stay
    }

    fn confirm(&mut self, form: &mut Form) -> Next {
        let stops = self.stops(form);
        let has_name = self
            .focused()
            .and_then(player_of)
            .is_some_and(|at| !form.options.names[at].trim().is_empty());
        match (self.focus, stops.get(self.place(&stops) + 1)) {
            (Stop::MoreOptions, _) => self.shows_extras = !self.shows_extras,
            (Stop::Browse, _) => return Next::Browse(form.options.file.as_str().into()),
            (Stop::Preview, _) => return Next::Preview,
            (Stop::Edit, _) => return Next::Editor,
            (Stop::Practise, _) => {
                form.answer(Field::WORDS, Origin::Missed.into());
                self.focus_on_start();
                return Next::Start;
            }
            // The next name, and the row that a choice has just added, come before starting.
            (_, Some(&Stop::Question(next))) if has_name && player_of(next).is_some() => {
                self.focus_on(next)
            }
            (_, Some(&Stop::Question(next))) if Some(next) == called_for(form) => {
                self.focus_on(next)
            }
            _ => return Next::Start,
        }
        Next::Stay
    }

    fn switch_child(&mut self, place: usize, form: &mut Form) {
        if !self.is_on(Field::NAMES[place]) {
            self.focus_on(Field::NAMES[place]);
        }
        self.children_before.get_or_insert_with(|| form.options.children.clone());
        form.options.set_child(place, !form.options.is_child(place));
    }

    /// An arrow, a click on an offer or typing, for the current question.
    fn change(&mut self, action: Action, form: &mut Form) {
        let question = self.current(form);
        let (field, offers) = (question.field, offers(&question, form));
        let picked = match action {
            Action::ChooseValue(place) => offers.get(place),
            Action::Left | Action::Right if self.input.is_none() => {
                let chosen = offers.iter().position(|offer| *offer == question.answer);
                offers.get(chosen.map_or(0, |chosen| action.step(chosen, offers.len())))
            }
            _ => None,
        };
        if let Some(picked) = picked {
            (self.input, self.steered, self.children_before) = (None, Some(field), None);
            return form.answer(field, picked);
        }
        let text = match (field.input, action) {
            (form::Input::Choice, _) => return,
            (form::Input::Number, Action::Left | Action::Right) => {
                self.input = None;
                let (number, by) = (
                    question.answer.parse().unwrap_or(0_u32),
                    if action == Action::Left { -1 } else { 1 },
                );
                number.saturating_add_signed(by).max(1).to_string()
            }
            _ => {
                let shown = wording::form::answer(&question, form);
                let kept = if let Action::Type(_) = action { "" } else { &shown };
                let input = self.input.get_or_insert_with(|| kept.into());
                action.edit(input);
                if input.value() == shown { question.answer } else { input.to_string() }
            }
        };
        let switch = player_of(field).map(|place| (place, form.options.is_child(place)));
        form.answer(field, &text);
        if let Some(((place, is_child), before)) = switch.zip(self.children_before.clone()) {
            form.options.children = before;
            form.options.set_child(place, is_child);
        }
    }
}
