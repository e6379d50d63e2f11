//! Help: the rules, and the keys of the screen underneath.

use std::cell::Cell;

use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::tui::screens::prelude::*;

const WIDEST: u16 = 72;

pub struct HelpScreen {
    rules: Vec<String>,
    /// Each key's name, and what it does.
    keys: Vec<[String; 2]>,
    scroll: u16,
    /// How far it could scroll when last drawn; only drawing knows the size of the window.
    most_scroll: Cell<u16>,
}

impl HelpScreen {
    pub fn new(rules: Vec<String>, bindings: &[Binding]) -> Self {
        let own = bindings.iter().map(|binding| [binding.label(), (binding.does)()]);
        let keys = own.chain(keys::always()).collect();
        Self { rules, keys, scroll: 0, most_scroll: Cell::new(u16::MAX) }
    }

    fn lines(&self, columns: u16, ui: &Ui) -> Vec<Line<'static>> {
        let [names, hints] = [0, 1].map(|part| widest(self.keys.iter().map(|key| &key[part])) + 2);
        let per_line = if 2 * (names + hints) <= columns { 2 } else { 1 };
        let hints = usize::from((columns / per_line).saturating_sub(names));
        let mut keys = Vec::new();
        for [name, does] in &self.keys {
            for (row, hint) in textwrap::wrap(does, hints).iter().enumerate() {
                let name = format!("{:1$}", if row == 0 { name } else { "" }, names.into());
                keys.push([Span::styled(name, ui.theme.accent), format!("{hint:hints$}").into()]);
            }
        }
        let keys = keys.chunks(per_line.into()).map(|pair| pair.concat().into());
        let keys =
            [Line::styled(t!("help-keys"), ui.theme.title)].into_iter().chain(keys).collect();
        let rules = self.rules.iter().map(|rule| wrap(rule, columns, ui.theme.base));
        spaced(rules.chain([keys]).collect(), u16::MAX)
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let scroll = (self.most_scroll.get() > 0).then_some(keys::SCROLL);
        scroll.into_iter().chain([keys::CLOSE_HELP]).collect()
    }

    pub fn update(&mut self, action: Action) -> Nav {
        let most = self.most_scroll.get();
        self.scroll = match action {
            Action::Up => self.scroll.min(most).saturating_sub(1),
            Action::Down => self.scroll.saturating_add(1).min(most),
            _ => return Nav::Close,
        };
        Nav::Stay
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let inner = panel(frame, area, &t!("help-title"), ui);
        let columns = WIDEST.min(inner.width - 2);
        let lines = self.lines(columns, ui);
        let most = (lines.len() as u16).saturating_sub(inner.height);
        self.most_scroll.set(most);
        let poster = Poster::titled(Icon::Book, t!("help-banner"), ui);
        let text = poster.render_above(lines.len() as u16, inner, frame.buffer_mut());
        let scroll = self.scroll.min(most);
        let text = centred(text, columns, u16::MAX);
        frame.render_widget(Paragraph::new(lines).scroll((scroll, 0)), text);
        if most > 0 {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).track_symbol(Some("│"));
            let bar = bar.begin_symbol(Some("↑")).end_symbol(Some("↓")).style(ui.theme.border);
            let mut state = ScrollbarState::new(usize::from(most) + 1).position(scroll.into());
            frame.render_stateful_widget(bar, inner, &mut state);
        }
    }
}
