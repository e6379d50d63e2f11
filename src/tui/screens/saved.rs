//! The unfinished games, to resume or discard.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::session::SavedGame;
use crate::tui::command::{Command, Dialog};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{Scale, centred};
use crate::tui::text::justified;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{Icon, Picker, Poster, panel};
use crate::wording::{self, t};

pub struct SavedScreen {
    games: Vec<SavedGame>,
    selected: usize,
}

impl SavedScreen {
    pub fn new(games: Vec<SavedGame>) -> Self {
        Self { games, selected: 0 }
    }
}

impl View for SavedScreen {
    fn bindings(&self) -> Vec<Binding> {
        let discard = keys::REMOVE.doing(|| t!("do-discard"));
        let own = [keys::enter(|| t!("do-resume")), discard, keys::MOVE];
        own.into_iter().filter(|_| !self.games.is_empty()).chain([keys::HELP, keys::MENU]).collect()
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::Back => return Some(Command::Menu),
            Action::Choose(place) if place != self.selected => self.selected = place,
            Action::Confirm | Action::Choose(_) => {
                return Some(Command::Resume(self.games.get(self.selected)?.id));
            }
            Action::Remove => {
                let game = self.games.get(self.selected)?;
                let text = wording::discard_question(&wording::heading(&game.heading));
                let dialog =
                    Dialog::cautious(t!("discard-title"), Icon::Disk, text, t!("discard-decline"));
                let discard = Command::Discard(game.id);
                return Some(Command::Ask(dialog.or(t!("discard-accept"), discard)));
            }
            _ => self.selected = keys::step(self.selected, self.games.len(), action),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let inner = panel(frame, area, &t!("saved-games"), ui);
        let poster = Poster::titled(Icon::Disk, t!("saved-games"), ui);
        if self.games.is_empty() {
            return frame.render_widget(poster.say(t!("no-saved-games"), ui.theme.strong), inner);
        }
        let height = (2 * self.games.len().min(30) as u16).min(inner.height);
        let list = centred(poster.render_above(height, inner, frame.buffer_mut()), 72, height);
        let row = |game: &SavedGame| {
            let day = match ui.scale {
                Scale::Small => wording::day(game.last_played).to_string(),
                _ => wording::moment(game.last_played),
            };
            let day = Span::styled(day, ui.theme.muted);
            justified(wording::heading(&game.heading).into(), day, list.width - Picker::MARGIN)
        };
        frame.render_widget(Picker::new(self.games.iter().map(row), self.selected, ui), list);
    }

    fn rules(&self) -> Vec<String> {
        vec![t!("saved-help")]
    }
}
