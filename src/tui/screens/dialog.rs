//! A question with a few answers.

use crate::tui::screens::prelude::*;

pub struct DialogScreen {
    dialog: Dialog,
    selected: usize,
}

impl DialogScreen {
    pub fn new(dialog: Dialog) -> Self {
        Self { dialog, selected: 0 }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let numbers = keys::letters("1-9", || t!("do-choose")).minor();
        vec![keys::MOVE, keys::CHOOSE, numbers, keys::HELP, keys::BACK]
    }

    pub fn update(&mut self, action: Action) -> Nav {
        let answers = &self.dialog.answers;
        match action.choose(&mut self.selected, answers.len()).and_then(|place| answers.get(place))
        {
            Some((_, nav)) => nav.clone(),
            None if action == Action::Back => Nav::Close,
            None => Nav::Stay,
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let Dialog { title, icon, text, answers } = &self.dialog;
        let inner = panel(frame, area, title, ui);
        let answers = answers.iter().map(|(answer, _)| answer.clone()).collect();
        let picker = NumberedPicker { answers, selected: self.selected, ui };
        let poster = Poster::titled(*icon, title, ui).say(text, ui.theme.strong);
        let below = poster.render_above(picker.height(), inner, frame.buffer_mut());
        frame.render_widget(picker, below);
    }
}
