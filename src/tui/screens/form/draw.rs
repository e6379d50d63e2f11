//! How a form looks: its questions, and beside them the answers on offer.

use std::path::Path;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{FormScreen, Stop};
use crate::game::text::printable;
use crate::matches::Plan;
use crate::session::Notice;
use crate::session::form::{Activity, Field, Question, Typing};
use crate::tui::keys::Action;
use crate::tui::layout::{centred, rows, stack};
use crate::tui::text::{justified, wrap};
use crate::tui::ui::Ui;
use crate::tui::widgets::{FieldRow, Fields, Icon, Picker, Poster, masked, panel_with_wide_side};
use crate::wording::form::{answer, label, note};
use crate::wording::{self, t};

const WIDEST: u16 = 64;
/// Wide enough for a pack's title and its figures.
const SIDE_WIDTH: u16 = 29;

impl FormScreen {
    pub(super) fn draw_form(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (activity, current) = (self.form.options.activity, self.current());
        let side_title = current.as_ref().map(|question| match question.typing() {
            Some(Typing::Name) => t!("form-known-players"),
            _ => label(question.field, &self.form.options),
        });
        let title = wording::activity_title(activity);
        let (main, side) = panel_with_wide_side(
            frame,
            area,
            [&title, &side_title.unwrap_or_default()],
            SIDE_WIDTH,
            ui,
        );
        if let Some((side, question)) = side.zip(current.as_ref()) {
            self.draw_offers(frame, side, question, ui);
        }

        let fields = self.stops().into_iter().filter_map(|stop| self.field(stop)).collect();
        let fields = Fields { fields, focus: self.place(), ui };
        let plan = self.form.options.plan().ok();
        let (note, style) = self.remark(plan.as_ref(), ui);
        let mut note = wrap(&note, main.width.min(WIDEST), style);
        if let Some(minutes) = plan.and_then(|plan| plan.minutes()) {
            note.insert(0, Line::styled(t!("night-minutes", count = minutes), ui.theme.strong));
        }
        let note_height = (note.len() as u16).max(if activity == Activity::Night { 3 } else { 2 });
        let gap = ui.scale.pick(0, 0, 1);
        let height = fields.height_in(main.height.saturating_sub(note_height + gap));
        let icon = match activity {
            Activity::Duel => Icon::Duel,
            Activity::Solo => Icon::Solo,
            Activity::Rpslk => Icon::Rpslk,
            Activity::Night => Icon::Moon,
            Activity::Run => Icon::Star,
            Activity::Daily => Icon::Calendar,
            Activity::Challenge => Icon::Envelope,
        };
        let poster = Poster::titled(icon, title, ui);
        let below = poster.render_above(height + gap + note_height, main, frame.buffer_mut());
        let [list, text] = stack(below, [height, note_height], ui.scale.pick(0, 1, 1));
        frame.render_widget(fields, centred(list, ui.scale.pick(40, 44, WIDEST), height));
        frame.render_widget(Paragraph::new(note).centered(), text);
    }

    /// What stands under the fields.
    fn remark(&self, plan: Option<&Plan>, ui: &Ui) -> (String, Style) {
        match (&self.objection, plan.and_then(Notice::before)) {
            (Some(objection), _) => (objection.clone(), ui.theme.bad),
            (None, Some(caution)) => (wording::notice(&caution), ui.theme.title),
            (None, None) => (self.advice(), ui.theme.muted),
        }
    }

    fn advice(&self) -> String {
        if let Some(question) = self.focused() {
            return match (question.field, question.text()) {
                (Field::File, "") => t!("form-path-advice"),
                _ => note(&question, self.form.options.activity),
            };
        }
        match self.focus {
            Stop::Browse => t!("form-browse-advice"),
            Stop::Preview => t!("form-preview-advice"),
            Stop::Practise => t!("words-missed-note"),
            Stop::MoreOptions if self.form.options.activity == Activity::Rpslk => {
                self.extras_in_use().unwrap_or_else(|| t!("form-usual-rules"))
            }
            Stop::MoreOptions => self.extras_in_use().unwrap_or_else(|| t!("form-more-advice")),
            _ if self.form.options.activity == Activity::Run => t!("run-rules"),
            _ => self.extras_in_use().unwrap_or_else(|| self.start_advice()),
        }
    }

    fn start_advice(&self) -> String {
        match self.current().map(|question| question.field) {
            Some(Field::Group) => t!("form-group-advice"),
            _ => t!("form-start-advice"),
        }
    }

    fn extras_in_use(&self) -> Option<String> {
        let (options, extras) = (&self.form.options, self.form.extras_in_use());
        let extra = |asked: &Question| {
            let (question, answer) = (label(asked.field, options), answer(asked, options.activity));
            t!("form-extra", question = question, answer = answer)
        };
        (!extras.is_empty()).then(|| Vec::from_iter(extras.iter().map(extra)).join(" · "))
    }

    fn field(&self, stop: Stop) -> Option<FieldRow<'_>> {
        Some(FieldRow::Button(match stop {
            Stop::Question(field) => return Some(self.question_row(&self.form.question(field)?)),
            Stop::Start => t!("form-start"),
            Stop::Browse => t!("form-browse"),
            Stop::Preview => t!("form-preview"),
            Stop::Practise => t!("form-practise", count = self.form.missed_words()),
            Stop::MoreOptions if self.shows_extras => t!("form-fewer"),
            Stop::MoreOptions => t!("form-more"),
        }))
    }

    fn question_row(&self, question: &Question) -> FieldRow<'_> {
        let label = label(question.field, &self.form.options);
        let value = printable(&answer(question, self.form.options.activity));
        let has_focus = self.focus == Stop::Question(question.field);
        match (question.typing(), self.input.as_ref().filter(|_| has_focus)) {
            (Some(kind), Some(input)) => {
                FieldRow::Editing { label, input, is_masked: kind == Typing::Secret }
            }
            (None | Some(Typing::Number), _) => FieldRow::Choice { label, value },
            (Some(Typing::Secret), None) => {
                FieldRow::Text { label, value: masked(&value.into()).to_string() }
            }
            // It is the end of a path that tells one file from another.
            (Some(_), None) if question.field == Field::File => {
                let name = Path::new(&value).file_name().unwrap_or_default();
                FieldRow::Text { label, value: name.to_string_lossy().into_owned() }
            }
            (Some(_), None) => FieldRow::Text { label, value },
        }
    }

    fn draw_offers(&self, frame: &mut Frame, area: Rect, question: &Question, ui: &Ui) {
        let ((offers, selected), area) = (self.offers(question), rows(area, 1, area.height));
        if offers.is_empty() {
            let text = match question.typing() {
                Some(Typing::Name) => t!("form-no-players"),
                _ => note(question, self.form.options.activity),
            };
            let lines = wrap(&text, area.width, ui.theme.muted);
            return frame.render_widget(Paragraph::new(lines), area);
        }
        let room = area.width - Picker::MARGIN;
        let row = |(label, figure): (String, String)| {
            justified(label.into(), Span::styled(figure, ui.theme.muted), room)
        };
        let rows = offers.into_iter().map(row).collect();
        frame.render_widget(Picker { rows, selected, click: Action::ChooseValue, ui }, area);
    }
}
