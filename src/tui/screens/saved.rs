//! The unfinished games, to resume or discard.

use crate::session::SavedGame;
use crate::tui::screens::prelude::*;

pub struct SavedScreen {
    games: Vec<SavedGame>,
    selected: usize,
}

impl SavedScreen {
    pub fn new(cx: &mut Context) -> Self {
        Self { games: cx.session.saved_games(), selected: 0 }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        if self.games.is_empty() {
            return vec![keys::HELP, keys::MENU];
        }
        let discard = keys::REMOVE.doing(|| t!("do-discard"));
        vec![keys::enter(|| t!("do-resume")), discard, keys::MOVE, keys::HELP, keys::MENU]
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, self.games.get(self.selected)) {
            (Action::Back, _) | (_, None) => return Nav::Go(Place::Menu),
            (Action::Choose(place), _) if place != self.selected => self.selected = place,
            (Action::Confirm | Action::Choose(_), Some(game)) => {
                let is_resumed = cx.session.resume_saved(game.id);
                return Nav::Go(if is_resumed { Place::Game } else { Place::SavedGames });
            }
            (Action::Remove, Some(game)) => {
                let text = wording::discard_question(&heading(game));
                return Dialog::cautious(
                    t!("discard-title"),
                    Icon::Disk,
                    text,
                    t!("discard-decline"),
                )
                .or(t!("discard-accept"), Action::Agree)
                .ask();
            }
            (Action::Agree, Some(game)) => {
                cx.session.discard(game.id);
                return Nav::Go(Place::SavedGames);
            }
            _ => self.selected = action.step(self.selected, self.games.len()),
        }
        Nav::Stay
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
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
            justified(heading(game).into(), day, list.width - Picker::MARGIN)
        };
        frame.render_widget(Picker::new(self.games.iter().map(row), self.selected, ui), list);
    }

    pub fn rules(&self) -> Vec<String> {
        vec![t!("saved-help")]
    }
}

fn heading(game: &SavedGame) -> String {
    wording::heading(&game.clone().into())
}
