//! How a form looks: its questions, and beside them the answers on offer.

use super::{Questions, Stop, offers, player_of};
use crate::game::text::printable;
use crate::session::form::{Activity, Field, Form, Input, Origin, Question};
use crate::tui::screens::prelude::*;
use crate::wording::form::{answer, child_note, choice, figure, file_name, label, note};

const WIDEST: u16 = 64;
/// Wide enough for a pack's title and its figures.
const SIDE_WIDTH: u16 = 29;

impl Questions {
    pub fn draw(&self, frame: &mut Frame, area: Rect, form: &Form, ui: &Ui) {
        let (activity, current, stops) =
            (form.options.activity, self.current(form), self.stops(form));
        let title = wording::activity_title(activity);
        let side_title = match current.field.input {
            Input::Name(_) => t!("form-known-players"),
            _ => label(current.field, form),
        };
        let (main, side) = panel_with_wide_side(frame, area, [&title, &side_title], SIDE_WIDTH, ui);
        if let Some(side) = side {
            draw_offers(frame, rows(side, 1, side.height), &current, form, ui);
        }

        let fields = stops.iter().map(|&stop| self.row(stop, form)).collect();
        let fields = Fields { fields, focus: self.place(&stops), ui };
        let mut remark = match &self.objection {
            Some(objection) => wrap(objection, main.width.min(WIDEST), ui.theme.bad),
            None => wrap(&self.advice(&current, form, ui), main.width.min(WIDEST), ui.theme.muted),
        };
        if let Some(minutes) = form.plan(ui.session).ok().and_then(|it| it.setup.minutes()) {
            remark.insert(0, Line::styled(t!("night-minutes", count = minutes), ui.theme.strong));
        }
        let remark_height =
            (remark.len() as u16).max(if activity == Activity::Party { 3 } else { 2 });
        let foot = remark_height + ui.scale.pick(0, 0, 1);
        let height = fields.height_in(main.height.saturating_sub(foot));
        let icon = match activity {
            Activity::Duel => Icon::Duel,
            Activity::Solo => Icon::Solo,
            Activity::Rpslk => Icon::Rpslk,
            Activity::Party => Icon::Moon,
            Activity::Run => Icon::Star,
            Activity::Daily | Activity::AnotherDay => Icon::Calendar,
            Activity::Challenge => Icon::Envelope,
        };
        let below =
            Poster::titled(icon, title, ui).render_above(height + foot, main, frame.buffer_mut());
        let [list, text] = stack(below, [height, remark_height], ui.scale.pick(0, 1, 1));
        frame.render_widget(fields, centred(list, ui.scale.pick(40, 47, WIDEST), height));
        frame.render_widget(Paragraph::new(remark).centered(), text);
    }

    fn advice(&self, current: &Question, form: &Form, ui: &Ui) -> String {
        let extra = |it: &Question| {
            t!("form-extra", question = label(it.field, form), answer = answer(it, form))
        };
        let extras = Vec::from_iter(form.extras_in_use().iter().map(extra));
        let is_child = player_of(current.field).is_some_and(|place| form.options.is_child(place));
        match self.focus {
            Stop::Question(_) if is_child => child_note(),
            _ if self.is_on(Field::FILE) && current.answer.is_empty() => t!("form-path-advice"),
            // A small window's footer has no room for the key.
            Stop::Question(Field { input: Input::Name(_), .. }) if ui.scale == Scale::Small => {
                t!("form-child-advice", key = keys::CHILD.label())
            }
            Stop::Question(_) => note(current, form),
            Stop::Browse => t!("form-browse-advice"),
            Stop::Preview => t!("form-preview-advice"),
            Stop::Edit => t!("form-edit-advice"),
            Stop::Practise => choice(Field::WORDS, Origin::Missed.into(), form).1,
            Stop::Start if wants_list_typed(form) => note(&form.question(Field::WORDS), form),
            Stop::Start if form.options.activity == Activity::Run => t!("run-rules"),
            _ if !extras.is_empty() => extras.join(" · "),
            Stop::MoreOptions => t!("form-usual-rules"),
            Stop::Start if current.field == Field::GROUP => t!("form-group-advice"),
            Stop::Start => t!("form-start-advice"),
        }
    }

    fn row(&self, stop: Stop, form: &Form) -> FieldRow {
        FieldRow::button(match stop {
            Stop::Question(field) => return self.question_row(field, form),
            Stop::Start if wants_list_typed(form) => t!("form-type-list"),
            Stop::Start => t!("form-start"),
            Stop::Browse => t!("form-browse"),
            Stop::Preview => t!("form-preview"),
            Stop::Edit => t!("form-edit"),
            Stop::Practise => t!("form-practise", count = form.missed_words()),
            Stop::MoreOptions if self.shows_extras => t!("form-fewer"),
            Stop::MoreOptions => t!("form-more"),
        })
    }

    fn question_row(&self, field: Field, form: &Form) -> FieldRow {
        let text = printable(&answer(&form.question(field), form));
        // A party's empty place has nobody to be a child.
        let player = player_of(field).filter(|&place| place < 2 || !text.is_empty());
        let value = match (field.input, &self.input) {
            (Input::Secret, Some(input)) if self.is_on(field) => FieldValue::Editing(masked(input)),
            (_, Some(input)) if self.is_on(field) => FieldValue::Editing(input.clone()),
            (Input::Choice | Input::Number, _) => FieldValue::Choice(text),
            (Input::Secret, _) => FieldValue::Text(masked(&text.into()).to_string()),
            // It is the end of a path that tells one file from another.
            _ if field == Field::FILE => FieldValue::Text(file_name(text.as_ref())),
            _ => FieldValue::Text(text),
        };
        let switch = player.map(|place| (t!("ask-child"), form.options.is_child(place)));
        FieldRow { label: label(field, form), value, switch }
    }
}

fn wants_list_typed(form: &Form) -> bool {
    form.options.words == Origin::NewList && form.asks(Field::WORDS)
}

fn draw_offers(frame: &mut Frame, area: Rect, question: &Question, form: &Form, ui: &Ui) {
    let (field, offers) = (question.field, offers(question, form));
    let is_name = player_of(field).is_some();
    if offers.is_empty() {
        let text = if is_name { t!("form-no-players") } else { note(question, form) };
        return frame.render_widget(Paragraph::new(wrap(&text, area.width, ui.theme.muted)), area);
    }
    let row = |offer: &String| {
        let title = if is_name { offer.clone() } else { choice(field, offer, form).0 };
        let figure = form.figure(field, offer).map(figure).unwrap_or_default();
        justified(title.into(), Span::styled(figure, ui.theme.muted), area.width - Picker::MARGIN)
    };
    let (rows, selected) =
        (offers.iter().map(row).collect(), offers.iter().position(|it| *it == question.answer));
    frame.render_widget(Picker { rows, selected, click: Action::ChooseValue, ui }, area);
}
