//! The main menu: its entries, and what keys do.

mod draw;

use crate::matches::Kind;
use crate::session::Standing;
use crate::session::{Exit, MenuItem};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Cue, Errand, Request, View};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Shared(MenuItem),
    Settings,
    Plain,
    Quit,
}

#[derive(Default)]
pub struct MenuScreen {
    unfinished: Option<String>,
    standings: Vec<Standing>,
    selected: usize,
}

impl MenuScreen {
    pub fn new(unfinished: Option<String>, standings: Vec<Standing>) -> Self {
        Self { unfinished, standings, selected: 0 }
    }

    /// Each with its shortcut, which is the same whether or not there is a game to continue.
    fn items(&self) -> Vec<(char, Item)> {
        let numbered = MenuItem::ALL.map(Item::Shared).into_iter().chain([
            Item::Settings,
            Item::Plain,
            Item::Quit,
        ]);
        let resume = self.unfinished.as_ref().map(|_| ('C', Item::Continue));
        resume.into_iter().chain("1234567890".chars().zip(numbered)).collect()
    }

    fn title_and_line(&self, item: Item) -> (&'static str, &str) {
        match item {
            Item::Continue => ("Continue", self.unfinished.as_deref().unwrap_or_default()),
            Item::Shared(entry) => (
                entry.title(),
                match entry {
                    MenuItem::Game(Kind::Duel) => "Trade secret words with a rival",
                    MenuItem::Game(Kind::Solo) => "One word, ten tries, five minutes",
                    MenuItem::Game(Kind::Rpslk) => "Rock, Paper, Scissors, Lizard, Spock",
                    MenuItem::Daily => "One word a day, the same for everyone",
                    MenuItem::MakeChallenge => "Turn your word into a code to send",
                    MenuItem::PlayChallenge => "Guess the word behind a friend's code",
                    MenuItem::Scoreboard => "Records, streaks and rivalries",
                },
            ),
            Item::Settings => ("Settings", "Colours, pictures and comforts"),
            Item::Plain => ("Plain-text mode", "Lines of text, for screen readers"),
            Item::Quit => ("Quit", "Unfinished games are kept"),
        }
    }
}

impl View for MenuScreen {
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings =
            vec![keys::up_down("move"), keys::enter("open"), keys::letters("0-9", "open").minor()];
        bindings.extend(self.unfinished.as_ref().map(|_| keys::CONTINUE));
        bindings.extend([keys::PLAIN, keys::HELP, keys::QUIT]);
        bindings
    }

    fn act(&mut self, action: Action, cue: &mut Cue) {
        let items = self.items();
        self.selected = keys::step(self.selected, items.len(), action);
        let item = match action {
            Action::Confirm => items.get(self.selected).map(|(_, item)| *item),
            Action::Choose(place) => items.get(place).map(|(_, item)| *item),
            Action::Type(key) => items.iter().find(|(own, _)| *own == key).map(|(_, item)| *item),
            Action::Continue => Some(Item::Continue),
            Action::Plain => Some(Item::Plain),
            Action::Quit => Some(Item::Quit),
            _ => None,
        };
        cue.request = item.map(|item| match item {
            Item::Continue => Request::Continue,
            Item::Shared(entry) => Request::Open(entry),
            Item::Settings => Request::Settings,
            Item::Plain => Request::Terminal(Errand::Leave(Exit::Switch)),
            Item::Quit => Request::Terminal(Errand::Leave(Exit::Quit)),
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_menu(canvas);
    }

    fn rules(&self) -> Vec<String> {
        let welcome = "Three games for one or two players. Every move is saved as you make it, \
                       so you can leave at any time and continue later.";
        vec![
            welcome.to_owned(),
            "Each game has its rules under ? or F1. The mouse works too.".to_owned(),
        ]
    }
}
