//! Who needs which word: the words to practise down the side, and the pupils across the top.

use unicode_segmentation::UnicodeSegmentation;

use crate::session::PracticeTable;
use crate::tui::screens::prelude::*;

/// With less room than this for a name, the names are written downwards.
const NARROWEST_NAME: u16 = 5;
/// For how many of the pupils need a word, such as `16/30`.
const TOTAL_WIDTH: u16 = 5;

pub struct PracticeScreen {
    table: PracticeTable,
    word: usize,
    pupil: usize,
    /// Whether the last arrow chose a pupil, whose words are then spelled out, or a word.
    is_on_pupil: bool,
}

impl PracticeScreen {
    pub fn new(cx: &mut Context) -> Self {
        Self { table: cx.session.scores().practice_table(), word: 0, pupil: 0, is_on_pupil: false }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let (words, pupils) =
            (keys::MOVE.doing(|| t!("do-word")), keys::left_right(|| t!("do-player")));
        vec![words, pupils, keys::HELP, keys::BACK]
    }

    pub fn update(&mut self, action: Action) -> Nav {
        let was_on_pupil = self.is_on_pupil;
        self.is_on_pupil = matches!(action, Action::Left | Action::Right);
        match action {
            Action::Back => return Nav::Close,
            // The first turn only shows the other selection.
            _ if self.is_on_pupil != was_on_pupil => {}
            _ if self.is_on_pupil => self.pupil = action.step(self.pupil, self.table.pupils.len()),
            _ => self.word = action.step(self.word, self.table.words.len()),
        }
        Nav::Stay
    }

    /// The selected word's pupils or the selected pupil's words, in full.
    fn spelled_out(&self, names: &[String]) -> Option<String> {
        let (word, misses) = self.table.words.get(self.word)?;
        let (subject, all): (_, Vec<_>) = match self.is_on_pupil {
            true => (
                &names[self.pupil],
                self.table.words.iter().map(|(word, by)| (word, by[self.pupil])).collect(),
            ),
            false => (word, names.iter().zip(misses.iter().copied()).collect()),
        };
        let missed = all.into_iter().filter(|&(_, times)| times > 0).map(|(text, _)| text.as_str());
        Some(t!("practice-line", subject = subject, list = Vec::from_iter(missed).join(", ")))
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, inner) = (&ui.theme, panel(frame, area, &t!("practice-title"), ui));
        let names = Vec::from_iter(self.table.pupils.iter().map(wording::called));
        let (words, heading) = (&self.table.words, t!("column-word"));
        let word_width = widest(words.iter().map(|(word, _)| word).chain([&heading]))
            .min(inner.width / 5)
            .max(10);
        let room = inner.width - word_width - TOTAL_WIDTH - 1;
        let pitch = (room / names.len().clamp(1, 999) as u16)
            .min(widest(&names).max(NARROWEST_NAME) + 2)
            .max(2);
        let shown = usize::from(room / pitch).min(names.len());
        let first = (self.pupil + 1).saturating_sub(shown);
        let pupils = first..first + shown;

        let name = |name: &String| match pitch - 1 {
            width @ NARROWEST_NAME.. => Text::raw(shorten(name, width)).centered(),
            _ => Text::from_iter(
                name.graphemes(true).take((inner.height / 3).min(12).into()).map(str::to_owned),
            )
            .centered(),
        };
        let mut header = Vec::from_iter(names[pupils.clone()].iter().map(name));
        let top = header.iter().map(Text::height).max().unwrap_or(1);
        let at_foot = |text: String| Text::raw("\n".repeat(top - 1) + &text);
        let more = [(first > 0, "←"), (pupils.end < names.len(), "→")]
            .map(|(is, arrow)| if is { arrow } else { " " });
        header.splice(..0, [at_foot(heading), at_foot(more.concat())]);

        let foot = ui.scale.pick(2, 3, 3);
        let most = inner.height - foot - top as u16 - ui.scale.pick(0, 1, 1);
        let gap = row_pitch(words.len(), most) - 1;
        let row = |(word, misses): &(String, Vec<u32>)| {
            let total = misses.iter().filter(|&&times| times > 0).count();
            let cell = |&times: &u32| match times {
                0 => Line::styled("·", theme.faint).centered(),
                10.. if pitch < 3 => Line::styled("+", theme.bad).centered(),
                _ => Line::styled(times.to_string(), theme.bad).centered(),
            };
            let start = [
                Span::styled(shorten(word, word_width), theme.strong),
                Span::styled(format!("{total:2}/{}", names.len()), theme.accent),
            ];
            Row::new(
                start.map(Line::from).into_iter().chain(misses[pupils.clone()].iter().map(cell)),
            )
            .top_margin(gap)
        };
        let widths = [word_width, TOTAL_WIDTH].into_iter().chain(pupils.clone().map(|_| pitch - 1));
        let table = Table::new(words.iter().map(row), widths.map(Length))
            .header(Row::new(header).height(top as u16).style(theme.title))
            .row_highlight_style(theme.selected)
            .column_highlight_style(theme.selected);
        let mut state = match self.is_on_pupil {
            true => TableState::new().with_selected_column(2 + self.pupil - first),
            false => TableState::new().with_selected(self.word),
        };

        let height = top as u16 + (words.len().min(999) as u16 * (gap + 1)).min(most);
        let poster = Poster::titled(Icon::Book, t!("card-practise"), ui);
        let below =
            poster.render_above((height + 1 + foot).min(inner.height), inner, frame.buffer_mut());
        let [grid, text] = stack(below, [height, foot], 1);
        let width = word_width + TOTAL_WIDTH + 1 + pitch * shown as u16;
        frame.render_stateful_widget(table, centred(grid, width, height), &mut state);
        let lines =
            wrap(&self.spelled_out(&names).unwrap_or_default(), text.width.min(120), theme.base);
        frame.render_widget(Paragraph::new(lines).centered(), text);
    }

    pub fn rules(&self) -> Vec<String> {
        let names = Vec::from_iter(self.table.pupils.iter().map(wording::called));
        [t!("practice-help")].into_iter().chain(self.spelled_out(&names)).collect()
    }
}
