//! Who needs which word: the words to practise down the side, and the pupils across the top.

use std::cell::Cell;

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Row, Table, TableState};
use unicode_segmentation::UnicodeSegmentation;

use crate::session::PracticeTable;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::keys::{self, Binding};
use crate::tui::layout::{centred, rows};
use crate::tui::nav::Nav;
use crate::tui::text::{shorten, widest, wrap};
use crate::tui::ui::Ui;
use crate::tui::widgets::panel;
use crate::wording::{self, t};

pub struct PracticeScreen {
    table: PracticeTable,
    selected: usize,
}

impl PracticeScreen {
    pub fn new(cx: &mut Context) -> Self {
        Self { table: cx.session.scores().practice_table(), selected: 0 }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        vec![keys::MOVE, keys::HELP, keys::BACK]
    }

    pub fn update(&mut self, action: Action) -> Nav {
        self.selected = action.step(self.selected, self.table.words.len());
        if action == Action::Back { Nav::Close } else { Nav::Stay }
    }

    pub fn draw(&self, _: &mut Frame, _: Rect, _: &Ui) {}

    pub fn rules(&self) -> Vec<String> {
        Vec::new()
    }
}
