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
use crate::wording::t;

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
        let item = |key, title: &str, note: &str, command| MenuItem {
            key,
            title: title.into(),
            note: note.into(),
            command,
        };
        let play = |key, activity: Activity, note| {
            item(key, activity.title(), note, Command::Open(activity))
        };
        let challenges = Dialog {
            title: "Challenges",
            icon: "envelope",
            text: "A challenge is a secret word, sent to a friend as a short code.".to_owned(),
            answers: Vec::new(),
        };
        let challenges = challenges
            .or(t!("make-challenge"), Command::MakeChallenge)
            .or(Activity::Challenge.title(), Command::Open(Activity::Challenge));
        let mut items = vec![
            play('1', Activity::Duel, "Set words for each other"),
            play('2', Activity::Solo, "Guess the hidden word"),
            play('3', Activity::Rpslk, "Rock, Paper, Scissors, Lizard, Spock"),
            play('4', Activity::Night, "Two to six players, and one winner"),
            play('5', Activity::Run, "Three lives, and words that get harder"),
            play('6', Activity::Daily, "One word a day, the same for everyone"),
            item(
                '7',
                "Challenges",
                "Send a word to a friend, or play theirs",
                Command::Ask(challenges),
            ),
            item('8', "Scoreboard", "Everyone's wins and losses", Command::Scoreboard),
            item('9', "Settings", "Colours, keyboard and gentle games", Command::Settings),
            item(
                'P',
                "Plain-text mode",
                "For screen readers and scripts",
                Command::Leave(Exit::Switch),
            ),
            item('Q', "Quit", "Unfinished games are kept", Command::Leave(Exit::Quit)),
        ];
        let selected = if unfinished.is_some() { GAMES } else { 0 };
        if let Some(game) = unfinished {
            let resume = item('C', "Continue", &game, Command::Continue);
            let saved = item(
                'S',
                &t!("saved-games"),
                "Resume or discard an unfinished game",
                Command::SavedGames,
            );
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
        let across = keys::left_right("move").minor();
        vec![
            keys::letters("1-9", "choose"),
            keys::up_down("move"),
            across,
            keys::enter("open"),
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
        let line = |item: &MenuItem| format!("{}  {}: {}", item.key, item.title, item.note);
        vec![self.items.iter().map(line).collect::<Vec<_>>().join("\n")]
    }
}
