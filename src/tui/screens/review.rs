//! The review of a finished word: first the guesses that mattered most, then every guess in turn.

use ratatui::Frame;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Gauge, Paragraph};

use crate::bot::hangman::{Grade, Review, Step, TurningPoint};
use crate::game::{Board, Hangman, Status, Verdict};
use crate::matches;
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{Scale, centred, rows, stack};
use crate::tui::text::{spaced, widest, wrap};
use crate::tui::ui::Ui;
use crate::tui::view::{Finding, Job, View};
use crate::tui::widgets::{
    Icon, Picker, Poster, WordTiles, justified, mark, panel, panel_with_side,
};
use crate::wording::{self, t};

pub struct ReviewScreen {
    word: Hangman,
    /// `None` while it is being worked out.
    review: Option<Review>,
    /// Page 0 is the summary, and each guess has the page of its number.
    page: usize,
}

impl ReviewScreen {
    pub fn new(word: Hangman) -> Self {
        Self { word, review: None, page: 0 }
    }

    fn pages(&self) -> usize {
        1 + self
            .review
            .as_ref()
            .filter(|review| !review.foreign)
            .map_or(0, |review| review.steps.len())
    }

    fn draw_list(&self, frame: &mut Frame, area: Rect, review: &Review, ui: &Ui) {
        let row = |(place, step): (usize, &Step)| {
            let guess = format!(
                "{} {}",
                mark(!step.turn.verdict.costs_a_try()),
                wording::guess(&step.turn, &self.word)
            );
            let is_key = review.turning_points.iter().any(|point| point.step == place);
            let praise = match (step.odds, step.turn.verdict) {
                (Some(odds), Verdict::Miss) if matches!(odds.grade, Grade::Best | Grade::Good) => {
                    Span::styled(t!("review-unlucky-short"), ui.theme.base)
                }
                (Some(odds), Verdict::Miss) if is_key => {
                    Span::styled(wording::grade(&odds, Verdict::Miss), ui.theme.bad)
                }
                (_, Verdict::Hit) if is_key => {
                    Span::styled(format!("★ {}", t!("review-key-move")), ui.theme.title)
                }
                (Some(odds), Verdict::Hit) if odds.grade == Grade::Best => {
                    Span::styled(t!("grade-best"), ui.theme.good)
                }
                _ => Span::default(),
            };
            justified(guess.into(), praise, area.width - Picker::MARGIN)
        };
        let list = rows(area, 1, area.height);
        let rows = [Line::raw(t!("review-summary"))]
            .into_iter()
            .chain(review.steps.iter().enumerate().map(row))
            .collect();
        frame.render_widget(
            Picker { rows, selected: Some(self.page), click: Action::Choose, ui },
            list,
        );
    }

    /// The word as it stood, over what there is to say. Returns `extra` free rows.
    fn draw_moment(
        &self,
        frame: &mut Frame,
        area: Rect,
        board: &Board,
        lines: Vec<Line>,
        extra: u16,
        ui: &Ui,
    ) -> Rect {
        let tiles = WordTiles::new(self.word.secret(), board, Status::Playing, ui);
        let room = Size::new(area.width, area.height.saturating_sub(lines.len() as u16 + extra));
        let height = tiles.fit(room).0.min(room.height);
        let [word, text, free] =
            stack(area, [height, lines.len() as u16, extra], ui.scale.pick(1, 1, 2));
        frame.render_widget(tiles, word);
        frame.render_widget(Paragraph::new(lines).centered(), text);
        free
    }

    fn heading(&self, place: usize, step: &Step, columns: u16, ui: &Ui) -> Vec<Line<'static>> {
        let style = if step.turn.verdict.costs_a_try() { ui.theme.title } else { ui.theme.good };
        wrap(&wording::review_heading(place, step, &self.word), columns, style)
    }

    fn draw_summary(&self, frame: &mut Frame, area: Rect, review: &Review, ui: &Ui) {
        let theme = &ui.theme;
        if review.turning_points.is_empty() {
            let poster = Poster::new(ui).icon(Icon::Book).banner(t!("review-title"), theme.title);
            return frame.render_widget(poster.say(t!("review-nothing"), theme.strong), area);
        }
        let told = |point: &TurningPoint| {
            let mut lines = self.heading(point.step, &review.steps[point.step], area.width, ui);
            lines.extend(wrap(&wording::coaching(review, point), area.width.min(70), theme.base));
            lines
        };
        let texts: Vec<_> = review.turning_points.iter().map(told).collect();
        let longest = texts.iter().map(Vec::len).max().unwrap_or(0);
        let places = Layout::vertical(vec![Fill(1); texts.len()]).split(area);
        for ((point, mut lines), &place) in review.turning_points.iter().zip(texts).zip(&*places) {
            // Texts of one height leave the same room, so the word is the same size above each.
            lines.resize(longest, Line::default());
            let after = review
                .steps
                .get(point.step + 1)
                .map_or_else(|| self.word.board(), |next| next.board.clone());
            self.draw_moment(frame, place, &after, lines, 0, ui);
        }
    }

    fn draw_step(&self, frame: &mut Frame, area: Rect, review: &Review, place: usize, ui: &Ui) {
        let (theme, step) = (&ui.theme, &review.steps[place]);
        let missed = step.odds.filter(|_| step.turn.verdict == Verdict::Miss);
        let paragraphs = vec![
            self.heading(place, step, area.width, ui),
            missed.map_or_else(Vec::new, |odds| {
                wrap(&wording::why_it_missed(&odds), area.width, theme.strong)
            }),
            wrap(&t!("review-fitting", count = step.fitting), area.width, theme.base),
            wording::outside_dictionary(review)
                .map_or_else(Vec::new, |note| wrap(&note, area.width, theme.muted)),
        ];
        let bar_height = ui.scale.pick(1, 1, 3);
        let lines = spaced(paragraphs, if ui.scale == Scale::Small { 0 } else { area.height });
        let below = self.draw_moment(
            frame,
            area,
            &step.board,
            lines,
            2 * bar_height + ui.scale.pick(0, 1, 1),
            ui,
        );
        let Some(odds) = step.odds else { return };
        let chosen = t!("review-chosen", guess = wording::guess(&step.turn, &self.word));
        let best = t!("review-best", guess = odds.best.upper().to_string());
        let columns = widest([&chosen, &best]) + widest([wording::percent(1.0)]) + 1;
        let bars = [(chosen, odds.chance, theme.accent), (best, odds.best_chance, theme.good)];
        let places = stack(centred(below, ui.scale.pick(38, 44, 80), u16::MAX), [bar_height; 2], 1);
        for ((label, chance, style), row) in bars.into_iter().zip(places) {
            let label = justified(label.into(), wording::percent(chance).into(), columns);
            frame.render_widget(label.style(theme.strong), rows(row, bar_height / 2, 1));
            let gauge = Gauge::default()
                .percent((chance * 100.0).clamp(0.0, 100.0) as u16)
                .gauge_style(style)
                .label("");
            frame.render_widget(gauge, Rect { x: row.x + columns + 1, ..row }.intersection(row));
        }
    }
}

impl View for ReviewScreen {
    fn bindings(&self) -> Vec<Binding> {
        let next = keys::NEXT.doing(if self.page + 1 == self.pages() {
            || t!("do-done")
        } else {
            || t!("do-next")
        });
        vec![
            next,
            keys::left_right(|| t!("do-step")),
            keys::up_down(|| t!("do-step")).minor(),
            keys::HELP,
            keys::esc(|| t!("do-back")),
        ]
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        self.page = match action {
            Action::Back => return Some(Command::CloseOverlay),
            Action::Confirm if self.page + 1 == self.pages() => return Some(Command::CloseOverlay),
            Action::Confirm => self.page + 1,
            Action::Choose(page) => page,
            _ => keys::step(self.page, self.pages(), action),
        };
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let Some(review) = self.review.as_ref().filter(|review| !review.foreign) else {
            let news =
                if self.review.is_some() { t!("review-not-graded") } else { t!("review-weighing") };
            let poster =
                Poster::new(ui).icon(Icon::Book).banner(t!("review-title"), ui.theme.title);
            let inner = panel(frame, area, &t!("review-title"), ui);
            return frame.render_widget(poster.say(news, ui.theme.strong), inner);
        };
        let title = match self.page {
            0 => t!("review-title-summary", accuracy = wording::accuracy(review)),
            page => t!("review-title-guess", number = page, total = review.steps.len()),
        };
        let (main, side) = panel_with_side(frame, area, [title, t!("review-guesses")], ui);
        if let Some(side) = side {
            self.draw_list(frame, side, review, ui);
        }
        match self.page.checked_sub(1) {
            None => self.draw_summary(frame, main, review, ui),
            Some(place) => self.draw_step(frame, main, review, place, ui),
        }
    }

    fn rules(&self) -> Vec<String> {
        vec![t!("review-help")]
    }

    fn job(&self) -> Option<Job> {
        let word = self.review.is_none().then(|| self.word.clone())?;
        Some(Box::new(move || Finding::Review(matches::review(&word))))
    }

    fn receive(&mut self, finding: Finding) {
        if let Finding::Review(review) = finding {
            self.review = Some(review);
        }
    }
}
