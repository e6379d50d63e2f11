//! A game's form. It opens on Start, so that one Enter plays with the last choices.

mod draw;

use std::path::{Path, PathBuf};

use ratatui::Frame;
use ratatui::layout::Rect;
use tui_input::Input;

use crate::matches::Plan;
use crate::session::form::{Activity, Answer, Field, Form, Objection, Origin, Question, Typing};
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::wording::{self, t};

pub struct FormScreen {
    pub form: Form,
    focus: Stop,
    /// The focused text, once it has been touched. Until then, typing replaces it.
    input: Option<Input>,
    /// What the arrows have been changing from a button. They keep to it, whatever else appears.
    steered: Option<Field>,
    shows_extras: bool,
    objection: Option<String>,
}

/// A place that the focus can be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Question(Field),
    Browse,
    Start,
    Preview,
    Practise,
    MoreOptions,
}

impl FormScreen {
    pub fn new(form: Form) -> Self {
        let focus = match form.options.activity {
            Activity::Challenge => Stop::Question(Field::Code),
            Activity::Daily => Stop::Question(Field::Name(0)),
            _ => Stop::Start,
        };
        Self { form, focus, input: None, steered: None, shows_extras: false, objection: None }
    }

    pub fn asking(self, field: Field) -> Self {
        Self { focus: Stop::Question(field), ..self }
    }

    pub fn use_file(&mut self, path: &Path) {
        self.form.options.set_text(Field::File, path.to_string_lossy().into_owned());
        self.move_to(Stop::Start);
    }

    /// Whether it has a new list, whose path is no longer being typed.
    pub fn awaits_groups(&self) -> bool {
        self.form.has_new_list() && self.focus != Stop::Question(Field::File)
    }

    pub fn offer_groups(&mut self) {
        self.move_to(Stop::Question(Field::Group));
    }

    fn stops(&self) -> Vec<Stop> {
        let (extras, usual): (Vec<_>, Vec<_>) =
            self.form.questions().into_iter().partition(|question| question.is_extra);
        let stop = |question: &Question| Stop::Question(question.field);
        let mut stops = Vec::from_iter(usual.iter().map(stop));
        stops.push(Stop::Start);
        stops.extend(self.form.has_list().then_some(Stop::Preview));
        let is_practising = matches!(self.form.options.words, Origin::Missed);
        stops.extend((self.form.missed_words() > 0 && !is_practising).then_some(Stop::Practise));
        stops.extend((!extras.is_empty()).then_some(Stop::MoreOptions));
        stops.extend(extras.iter().map(stop).filter(|_| self.shows_extras));
        if let Some(file) = stops.iter().position(|&stop| stop == Stop::Question(Field::File)) {
            stops.insert(file + 1, Stop::Browse);
        }
        stops
    }

    fn place(&self) -> usize {
        self.stops().iter().position(|&stop| stop == self.focus).unwrap_or(0)
    }

    fn focused(&self) -> Option<Question> {
        let Stop::Question(field) = self.focus else { return None };
        self.form.question(field)
    }

    /// What ← and → change: the focused question or, from a button, a list's group or else the
    /// first choice.
    fn current(&self) -> Option<Question> {
        let first_choice =
            || self.form.questions().into_iter().find(|question| question.typing().is_none());
        let steered = || self.form.question(self.steered.unwrap_or(Field::Group));
        let current = self.focused().or_else(steered).or_else(first_choice);
        current.or_else(|| self.form.question(Field::Name(0)))
    }

    /// The file, code or word that the choice of words calls for.
    fn called_for(&self) -> Option<Field> {
        let is_called_for =
            |field: &Field| matches!(field, Field::File | Field::Code | Field::Word);
        self.form.questions().iter().map(|question| question.field).find(is_called_for)
    }

    /// Where typing goes with no text in focus. An answer gives way only to a file that is dragged in.
    fn meant_by(&self, typing: Action) -> Option<Field> {
        let is_dragged = matches!(typing, Action::Type('/' | '~' | '"' | '\''));
        let is_blank = |field| self.form.question(field).is_some_and(|it| it.text().is_empty());
        let called_for = self.called_for().filter(|&field| is_dragged || is_blank(field));
        called_for.or((!matches!(self.focus, Stop::Question(_))).then_some(Field::Name(0)))
    }

    /// What can be picked for a question, each with a figure, and the place of its answer.
    fn offers(&self, question: &Question) -> (Vec<(String, String)>, Option<usize>) {
        let offers: Vec<_> = match &question.answer {
            Answer::OneOf { choices, chosen } => {
                let offer = |choice| {
                    let figure = self.form.figure(choice).map(wording::form::figure);
                    let label = wording::form::choice(choice, self.form.options.activity);
                    (label, figure.unwrap_or_default())
                };
                return (choices.iter().map(offer).collect(), Some(*chosen));
            }
            Answer::Typed { kind: Typing::Name, .. } => {
                let (own, names) = (question.text(), &self.form.options.names);
                let is_free = |name: &String| {
                    name == own || self.form.options.activity.is_for_one() || !names.contains(name)
                };
                let known = self.form.known.iter().map(ToString::to_string).filter(is_free);
                known.map(|name| (name, String::new())).collect()
            }
            Answer::Typed { .. } => Vec::new(),
        };
        let place = offers.iter().position(|(name, _)| name == question.text());
        (offers, place)
    }

    fn move_to(&mut self, focus: Stop) {
        (self.focus, self.input, self.steered) = (focus, None, None);
    }

    fn confirm(&mut self) -> Option<Command> {
        let next = self.stops().get(self.place() + 1).copied();
        let is_blank = self.focused().is_some_and(|question| question.text().trim().is_empty());
        match (self.focus, next) {
            (Stop::MoreOptions, _) => self.shows_extras = !self.shows_extras,
            (Stop::Browse, _) => return Some(self.browse()),
            (Stop::Preview, _) => return Some(Command::Preview(None)),
            (Stop::Practise, _) => return self.go_by(self.form.practice_plan()),
            // The next name, and the field that a choice has just added, come before starting.
            (Stop::Question(Field::Name(_)), Some(next @ Stop::Question(Field::Name(_))))
                if !is_blank =>
            {
                self.move_to(next);
            }
            (_, Some(next @ Stop::Question(field))) if Some(field) == self.called_for() => {
                self.move_to(next)
            }
            _ => return self.start(),
        }
        None
    }

    fn browse(&self) -> Command {
        Command::Browse(PathBuf::from(&self.form.options.file))
    }

    pub fn start(&mut self) -> Option<Command> {
        if self.form.question(Field::File).is_some() && !self.form.has_list() {
            return Some(self.browse());
        }
        self.go_by(self.form.options.plan())
    }

    fn go_by(&mut self, plan: Result<Plan, Objection>) -> Option<Command> {
        match plan {
            Ok(plan) => Some(Command::start(plan)),
            Err(Objection(field, reason)) => {
                self.move_to(Stop::Question(field));
                let question = self.focused()?;
                self.shows_extras |= question.is_extra;
                // A slip in a long code is mended, not typed again.
                self.input = (field == Field::Code).then(|| question.text().into());
                self.objection = Some(wording::objection(&reason));
                None
            }
        }
    }

    fn change(&mut self, action: Action) -> Option<()> {
        let question = self.current()?;
        let (offers, chosen) = self.offers(&question);
        let is_arrow = matches!(action, Action::Left | Action::Right);
        let text = match (action, question.typing()) {
            (Action::ChooseValue(place), _) => return self.pick(&question, place),
            (_, Some(Typing::Number)) if is_arrow => {
                let by = if action == Action::Left { -1 } else { 1 };
                self.input = None;
                let number: u32 = question.text().parse().unwrap_or(0);
                number.saturating_add_signed(by).max(1).to_string()
            }
            _ if is_arrow && self.input.is_none() && !offers.is_empty() => {
                let place = chosen.map_or(0, |chosen| keys::step(chosen, offers.len(), action));
                return self.pick(&question, place);
            }
            (_, None) => return None,
            _ => {
                let shown = wording::form::answer(&question, self.form.options.activity);
                let kept = if let Action::Type(_) = action { "" } else { &shown };
                let input = self.input.get_or_insert_with(|| kept.into());
                keys::edit(input, action);
                if input.value() == shown { question.text() } else { input.value() }.to_owned()
            }
        };
        self.form.options.set_text(question.field, text);
        Some(())
    }

    fn pick(&mut self, question: &Question, place: usize) -> Option<()> {
        (self.input, self.steered) = (None, Some(question.field));
        match &question.answer {
            Answer::OneOf { choices, .. } => self.form.options.choose(choices.get(place)?.clone()),
            Answer::Typed { .. } => {
                let name = self.offers(question).0.get(place)?.0.clone();
                self.form.options.set_text(question.field, name);
            }
        }
        Some(())
    }
}

impl View for FormScreen {
    fn bindings(&self) -> Vec<Binding> {
        let current = self.current();
        let can_pick = current.as_ref().is_some_and(|question| !self.offers(question).0.is_empty());
        let arrows = match current.map(|question| question.field) {
            Some(Field::Words) => || t!("do-words"),
            Some(Field::Group) => || t!("do-group"),
            Some(Field::Opponent) => || t!("do-opponent"),
            Some(Field::Name(_)) if can_pick && self.input.is_none() => || t!("do-player"),
            Some(Field::Name(_) | Field::File | Field::Code | Field::Date | Field::Word) => {
                || t!("do-cursor")
            }
            _ => || t!("do-change"),
        };
        let enter = match self.focus {
            Stop::Start | Stop::Practise => || t!("do-start"),
            Stop::Question(_) => || t!("do-done"),
            Stop::Browse | Stop::Preview | Stop::MoreOptions => || t!("do-open"),
        };
        let is_text = self.focused().is_some_and(|question| question.typing().is_some());
        let (text, help) =
            if is_text { (keys::TEXT, keys::F1_HELP) } else { (keys::TEXT.minor(), keys::HELP) };
        vec![keys::enter(enter), keys::FIELDS, keys::left_right(arrows), text, help, keys::MENU]
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        self.objection = None;
        let stops = self.stops();
        match action {
            Action::Back => return Some(Command::Menu),
            Action::Confirm => return self.confirm(),
            Action::Up | Action::Down => {
                self.move_to(stops[keys::step(self.place(), stops.len(), action)])
            }
            Action::Choose(place) => match *stops.get(place)? {
                stop @ Stop::Question(_) if stop == self.focus => self.change(Action::Right)?,
                stop @ Stop::Question(_) => self.move_to(stop),
                button => {
                    self.move_to(button);
                    return self.confirm();
                }
            },
            Action::Type(_) | Action::Edit(_)
                if self.focused().is_none_or(|asked| asked.typing().is_none()) =>
            {
                self.move_to(Stop::Question(self.meant_by(action)?));
                self.change(action)?;
            }
            _ => self.change(action)?,
        }
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        self.draw_form(frame, area, ui);
    }

    fn rules(&self) -> Vec<String> {
        super::rules::of(self.form.options.activity)
    }
}
