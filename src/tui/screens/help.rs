//! Help: the rules, and the keys of the screen underneath.

use std::cell::Cell;

use ratatui::text::{Line, Span};

use crate::game::{Gesture, Gestures, Rules};
use crate::matches::Kind;
use crate::tui::canvas::{Canvas, beside, narrowed};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Cue, Request, View};
use crate::tui::widgets::text::{paragraph, width};

const WIDEST: u16 = 70;

pub struct Help {
    rules: Vec<String>,
    keys: Vec<(&'static str, &'static str)>,
    scroll: usize,
    /// How far it could scroll when last drawn; only drawing knows the size of the window.
    most_scroll: Cell<usize>,
}

impl Help {
    pub fn new(rules: Vec<String>, bindings: &[Binding]) -> Self {
        let keys = bindings.iter().map(|binding| (binding.label, binding.does)).chain(keys::ALWAYS);
        Self { rules, keys: keys.collect(), scroll: 0, most_scroll: Cell::new(usize::MAX) }
    }
}

pub fn rules_of(kind: Kind) -> Vec<String> {
    let extras = "Guessing the whole word wrongly costs a try, and so does the clue. \
                  Accents do not matter: E finds any kind of E.";
    match kind {
        Kind::Duel => vec![
            format!(
                "One player sets a secret word or phrase and the other guesses it, losing it at \
                 {} incorrect guesses. Then they swap.",
                Rules::DUEL_TRIES
            ),
            "A guessed word scores a point. Whoever leads after a round wins; a tie means another \
             round. Repeating a wrong letter costs again, unless repeats are free."
                .to_owned(),
            extras.to_owned(),
        ],
        Kind::Solo => vec![
            "Guess the word before your tries run out. A letter that is not in it costs a try, and \
             so does any repeated letter, unless repeats are free."
                .to_owned(),
            extras.to_owned(),
        ],
        Kind::Rpslk => who_beats_what(Gestures::Five),
    }
}

pub fn who_beats_what(gestures: Gestures) -> Vec<String> {
    let victories = |&winner: &Gesture| {
        let beaten = gestures
            .all()
            .iter()
            .filter_map(|&loser| Some(format!("{} {loser}", winner.verb_against(loser)?)));
        format!("{winner} {}.", beaten.collect::<Vec<_>>().join(" and "))
    };
    let rules: Vec<_> = gestures.all().iter().map(victories).collect();
    vec![rules.join("\n"), "Equal picks tie. In a best-of match, ties do not count.".to_owned()]
}

impl View for Help {
    fn bindings(&self) -> Vec<Binding> {
        let scroll = (self.most_scroll.get() > 0).then_some(keys::up_down("scroll"));
        scroll.into_iter().chain([keys::CLOSE_HELP]).collect()
    }

    fn act(&mut self, action: Action, cue: &mut Cue) {
        let most = self.most_scroll.get();
        match action {
            Action::Up => self.scroll = self.scroll.min(most).saturating_sub(1),
            Action::Down => self.scroll = (self.scroll + 1).min(most),
            _ => cue.ask(Request::CloseOverlay),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let inner = canvas.panel(canvas.area, "Help");
        let area = narrowed(inner, WIDEST.min(inner.width - 2));
        let mut lines = Vec::from_iter((area.height > 16).then(Line::default));
        for text in &self.rules {
            lines.extend(text.lines().flat_map(|line| paragraph(line, area.width, theme.base)));
            lines.push(Line::default());
        }
        lines.push(Line::styled("Keys", theme.title));
        for pair in self.keys.chunks(if area.width >= 64 { 2 } else { 1 }) {
            let entry = |&(label, does): &(&'static str, &str)| {
                let gap = " ".repeat(11_u16.saturating_sub(width(label)).into());
                [Span::styled(label, theme.accent), Span::raw(format!("{gap}{does:24}"))]
            };
            lines.push(pair.iter().flat_map(entry).collect());
        }
        let most = lines.len().saturating_sub(area.height.into());
        self.most_scroll.set(most);
        for (row, line) in (0..area.height).zip(lines.into_iter().skip(self.scroll.min(most))) {
            canvas.line(area, row, line);
        }
        if self.scroll < most {
            canvas.line(
                beside(inner, inner.width - 1).1,
                inner.height - 1,
                Span::styled("↓", theme.accent),
            );
        }
    }
}
