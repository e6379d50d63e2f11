//! The review of a finished word: first the guesses that mattered most, then every guess in turn.

use crate::bot::hangman::{Grade, Review, Step, TurningPoint};
use crate::game::{Board, Hangman, Status, Verdict};
use crate::play::{self, Play};
use crate::tui::screens::prelude::*;

pub struct ReviewScreen {
    word: Hangman,
    job: Job<Review>,
    /// `None` while it is being worked out.
    review: Option<Review>,
    /// Page 0 is the summary, and each guess has the page of its number.
    page: usize,
}

impl ReviewScreen {
    pub fn new(play: &Play) -> Option<Self> {
        let (word, category) = (play.word()?.clone(), play.category());
        let job = Job::start(move || play::review(&word, category));
        Some(Self { word: play.word()?.clone(), job, review: None, page: 0 })
    }

    /// A word in another language is not graded.
    fn graded(&self) -> Option<&Review> {
        self.review.as_ref().filter(|review| !review.foreign)
    }

    fn pages(&self) -> usize {
        1 + self.graded().map_or(0, |review| review.steps.len())
    }

    fn is_on_last_page(&self) -> bool {
        self.page + 1 == self.pages()
    }

    fn draw_list(&self, frame: &mut Frame, area: Rect, review: &Review, ui: &Ui) {
        let row = |(place, step): (usize, &Step)| {
            let is_bad = step.turn.verdict.costs_a_try() || step.turn.verdict == Verdict::GaveUp;
            let guess = marked(!is_bad, wording::guess(&step.turn, &self.word));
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
        let guesses = review.steps.iter().enumerate().map(row);
        let lines = [Line::raw(t!("review-summary"))].into_iter().chain(guesses);
        frame.render_widget(Picker::new(lines, self.page, ui), rows(area, 1, area.height));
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
            let poster = Poster::titled(Icon::Book, t!("review-title"), ui);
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
            let next = review.steps.get(point.step + 1);
            let after = next.map_or_else(|| self.word.board(), |next| next.board.clone());
            self.draw_moment(frame, place, &after, lines, 0, ui);
        }
    }

    fn draw_step(&self, frame: &mut Frame, area: Rect, review: &Review, place: usize, ui: &Ui) {
        let (theme, step) = (&ui.theme, &review.steps[place]);
        let missed = step.odds.filter(|_| step.turn.verdict == Verdict::Miss);
        let remarks = [
            (missed.as_ref().map(wording::why_it_missed), theme.strong),
            (Some(t!("review-fitting", count = step.fitting)), theme.base),
            (wording::outside_dictionary(review), theme.muted),
        ];
        let wrapped = |(text, style): (Option<String>, _)| Some(wrap(&text?, area.width, style));
        let mut paragraphs = vec![self.heading(place, step, area.width, ui)];
        paragraphs.extend(remarks.into_iter().filter_map(wrapped));
        let bar_height = ui.scale.pick(1, 1, 3);
        let lines = spaced(paragraphs, if ui.scale == Scale::Small { 0 } else { area.height });
        let bars_height = 2 * bar_height + ui.scale.pick(0, 1, 1);
        let below = self.draw_moment(frame, area, &step.board, lines, bars_height, ui);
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

    pub fn bindings(&self) -> Vec<Binding> {
        let next = if self.is_on_last_page() { keys::DONE.does } else { keys::NEXT.does };
        let step = keys::left_right(|| t!("do-step"));
        let up_and_down = keys::MOVE.doing(step.does).minor();
        vec![keys::NEXT.doing(next), step, up_and_down, keys::HELP, keys::BACK]
    }

    pub fn update(&mut self, action: Action) -> Nav {
        self.review = self.review.take().or_else(|| self.job.take());
        self.page = match action {
            Action::Back => return Nav::Close,
            Action::Confirm if self.is_on_last_page() => return Nav::Close,
            Action::Confirm => self.page + 1,
            Action::Choose(page) => page,
            _ => action.step(self.page, self.pages()),
        };
        Nav::Stay
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let Some(review) = self.graded() else {
            let news =
                if self.review.is_some() { t!("review-not-graded") } else { t!("review-weighing") };
            let poster = Poster::titled(Icon::Book, t!("review-title"), ui);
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

    pub fn rules(&self) -> Vec<String> {
        vec![t!("review-help")]
    }

    pub fn waits_for(&self) -> Option<Wait> {
        self.review.is_none().then_some(Wait::Job)
    }
}
