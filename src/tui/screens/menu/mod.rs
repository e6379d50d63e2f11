//! The menu: its entries, and what keys do.

mod draw;

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::matches::Kind;
use crate::session::Exit;
use crate::session::form::Activity;
use crate::tui::command::{Command, Dialog};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::Icon;
use crate::wording::{self, t};

/// The games come first, as cards. The rest stand in two columns.
const GAMES: usize = Kind::ALL.len();

/// Each item carries its own key, so none depends on its place.
struct MenuItem {
    key: char,
    title: String,
    note: String,
    command: Command,
}

#[derive(Default)]
pub struct MenuScreen {
    items: Vec<MenuItem>,
    selected: usize,
}

impl MenuScreen {
    /// `unfinished` describes the game that Continue would take up.
    pub fn new(unfinished: Option<String>) -> Self {
        let item = |key, title, note, command| MenuItem { key, title, note, command };
        let play = |key, activity, note| {
            item(key, wording::activity_title(activity), note, Command::Open(activity))
        };
        let challenges = Dialog {
            title: t!("menu-challenges"),
            icon: Icon::Envelope,
            text: t!("challenges-explained"),
            answers: Vec::new(),
        };
        let challenges = challenges
            .or(t!("make-challenge"), Command::MakeChallenge)
            .or(t!("activity-challenge"), Command::Open(Activity::Challenge));
        let mut items = vec![
            play('1', Activity::Duel, t!("menu-duel-note")),
            play('2', Activity::Solo, t!("menu-solo-note")),
            play('3', Activity::Rpslk, t!("menu-rpslk-note")),
            play('4', Activity::Night, t!("menu-night-note")),
            play('5', Activity::Run, t!("menu-run-note")),
            play('6', Activity::Daily, t!("menu-daily-note")),
            item('7', t!("menu-challenges"), t!("menu-challenges-note"), Command::Ask(challenges)),
            item('8', t!("scoreboard"), t!("menu-scoreboard-note"), Command::Scoreboard),
            item('9', t!("settings-title"), t!("menu-settings-note"), Command::Settings),
            item('P', t!("menu-plain"), t!("menu-plain-note"), Command::Leave(Exit::Switch)),
            item('Q', t!("menu-quit"), t!("menu-quit-note"), Command::Leave(Exit::Quit)),
        ];
        let selected = if unfinished.is_some() { GAMES } else { 0 };
        if let Some(game) = unfinished {
            let resume = item('C', t!("menu-continue"), game, Command::Continue);
            let saved = item('S', t!("saved-games"), t!("menu-saved-note"), Command::SavedGames);
            items.insert(GAMES, resume);
            items.insert(GAMES + (items.len() + 1 - GAMES) / 2, saved);
        }
        Self { items, selected }
    }

    fn column_height(&self) -> usize {
        self.items.len().saturating_sub(GAMES).div_ceil(2)
    }
}

impl View for MenuScreen {
    fn bindings(&self) -> Vec<Binding> {
        let across = keys::left_right(|| t!("do-move")).minor();
        vec![
            keys::letters("1-9", || t!("do-choose")),
            keys::up_down(|| t!("do-move")),
            across,
            keys::enter(|| t!("do-open")),
            keys::HELP,
        ]
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        let chosen = match action {
            Action::Confirm => self.items.get(self.selected),
            Action::Choose(place) => self.items.get(place),
            Action::Type(key) => self.items.iter().find(|item| item.key.eq_ignore_ascii_case(&key)),
            Action::Left | Action::Right if self.selected >= GAMES => {
                let others = self.items.len() - GAMES;
                self.selected = GAMES + (self.selected - GAMES + self.column_height()) % others;
                None
            }
            _ => {
                self.selected = keys::step(self.selected, self.items.len(), action);
                None
            }
        };
        chosen.map(|item| item.command.clone())
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        self.draw_menu(frame, area, ui);
    }

    fn rules(&self) -> Vec<String> {
        let line = |item: &MenuItem| {
            t!("menu-help-line", key = item.key.to_string(), title = &item.title, note = &item.note)
        };
        vec![self.items.iter().map(line).collect::<Vec<_>>().join("\n")]
    }
}
