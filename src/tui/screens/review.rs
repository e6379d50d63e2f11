//! The review: a finished word, one guess at a time.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::bot::hangman::{Grade, Review, Step};
use crate::game::{Secret, Slot};
use crate::tui::canvas::{Canvas, is_roomy, justified};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::theme::Theme;
use crate::tui::view::{Cue, Request, View};
use crate::tui::widgets::list::List;
use crate::tui::widgets::text::{fit, paragraph};
use crate::tui::widgets::{chart, word_row};
use crate::wording::{self, sentence};

pub struct ReviewScreen {
    secret: Secret,
    /// `None` while it is being worked out.
    review: Option<Review>,
    step: usize,
}

impl ReviewScreen {
    pub fn new(secret: Secret) -> Self {
        Self { secret, review: None, step: 0 }
    }

    pub fn show(&mut self, review: Review) {
        self.review = Some(review);
    }

    fn steps(&self) -> &[Step] {
        self.review.as_ref().map_or(&[], |review| &review.steps)
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let rows = self.steps().iter().map(|step| {
            let mark = if step.turn.verdict.costs_a_try() { "✗" } else { "✓" };
            justified(
                format!("{mark} {}", wording::guess(&step.turn)).into(),
                grade(step, &theme),
                area.width - 2,
            )
        });
        List { rows: rows.collect(), selected: self.step, pitch: 1, click: Action::Choose }
            .draw(canvas, area);
    }

    fn draw_step(&self, canvas: &mut Canvas, area: Rect, review: &Review, step: &Step) {
        let (theme, roomy) = (canvas.theme, is_roomy(area));
        let upper = self.secret.upper();
        let tiles =
            crate::game::tiles(&upper).zip(step.board.slots()).map(|(tile, slot)| match slot {
                Slot::Hidden => Span::styled("_", theme.accent),
                _ => Span::styled(tile.to_owned(), theme.strong),
            });
        let tiles: Vec<_> = tiles.collect();
        let word =
            word_row::lines(&tiles, area.width - 2, if roomy { 4 } else { 2 }).unwrap_or_default();
        let guess = wording::guess(&step.turn);
        let played = format!(
            "{} was {}. ",
            fit(&guess, area.width - 24),
            wording::verdict(step.turn.verdict)
        );
        let fitting = Line::raw(sentence(wording::fitting(step.fitting), '.'));
        let length = (area.width - 16).min(30);
        let odds = step.odds.iter().flat_map(|odds| {
            [
                chart::gauge(&format!("Chose {guess}"), odds.chance, length, theme.accent),
                chart::gauge(
                    &format!("Best  {}", odds.best.upper()),
                    odds.best_chance,
                    length,
                    theme.good,
                ),
            ]
        });
        let mut odds: Vec<_> = odds.collect();
        odds.resize(2, Line::default());
        let mut verdict = vec![Line::styled(wording::accuracy(review), theme.title)];
        verdict.extend(paragraph(
            wording::outside_dictionary(review).unwrap_or_default(),
            area.width.min(42) - 2,
            theme.muted,
        ));
        let played = Line::from(vec![Span::styled(played, theme.strong), grade(step, &theme)]);
        canvas.spread(area, vec![word, vec![fitting, played], odds, verdict]);
    }
}

fn grade(step: &Step, theme: &Theme) -> Span<'static> {
    let Some(odds) = &step.odds else { return Span::default() };
    let style = match odds.grade {
        Grade::Best | Grade::Good => theme.good,
        Grade::Doubtful => theme.base,
        Grade::Blunder => theme.bad,
    };
    Span::styled(wording::grade(odds), style)
}

impl View for ReviewScreen {
    fn bindings(&self) -> Vec<Binding> {
        let next =
            keys::STEP.doing(if self.step + 1 == self.steps().len() { "done" } else { "next" });
        vec![
            next,
            keys::left_right("step"),
            keys::up_down("step").minor(),
            keys::HELP,
            keys::esc("back"),
        ]
    }

    fn act(&mut self, action: Action, cue: &mut Cue) {
        let count = self.steps().len();
        match action {
            Action::Back => cue.ask(Request::CloseOverlay),
            Action::Confirm if self.step + 1 == count => cue.ask(Request::CloseOverlay),
            Action::Confirm => self.step = keys::step(self.step, count, Action::Right),
            Action::Choose(step) => self.step = step,
            _ => self.step = keys::step(self.step, count, action),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Some((review, step)) = self.review.as_ref().zip(self.steps().get(self.step)) else {
            let area = canvas.panel(canvas.area, "Review");
            return canvas.spread(area, vec![vec![Line::raw("Weighing the guesses…")]]);
        };
        let title = format!("Review · Guess {} of {}", self.step + 1, review.steps.len());
        let (main, side) = canvas.panels(&title, "Guesses");
        if let Some(side) = side {
            self.draw_list(canvas, side);
        }
        self.draw_step(canvas, main, review, step);
    }

    fn rules(&self) -> Vec<String> {
        let rules = "Each guess is set against the dictionary words that still fitted. A letter's chance \
                     is the share of those words that have it. Accuracy is how near your letters came to \
                     the best ones, whatever luck they had.";
        vec![rules.to_owned()]
    }
}
