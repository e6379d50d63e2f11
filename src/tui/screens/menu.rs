//! The main menu.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::play::Kind;
use crate::session::{Entry, Exit};
use crate::store::Standing;
use crate::tui::canvas::{Canvas, above, justified, padded, spaced};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Cue, Errand, Request, View};
use crate::tui::widgets::{art, list::List, text::fit, text::paragraph};
use crate::wording;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Shared(Entry),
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
        let numbered = Entry::ALL.map(Item::Shared).into_iter().chain([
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
                    Entry::Game(Kind::Duel) => "Trade secret words with a rival",
                    Entry::Game(Kind::Solo) => "One word, ten tries, five minutes",
                    Entry::Game(Kind::Rpslk) => "Rock, Paper, Scissors, Lizard, Spock",
                    Entry::Daily => "One word a day, the same for everyone",
                    Entry::MakeChallenge => "Turn your word into a code to send",
                    Entry::PlayChallenge => "Guess the word behind a friend's code",
                    Entry::Scoreboard => "Records, streaks and rivalries",
                },
            ),
            Item::Settings => ("Settings", "Colours, pictures and comforts"),
            Item::Plain => ("Plain-text mode", "Lines of text, for screen readers"),
            Item::Quit => ("Quit", "Unfinished games are kept"),
        }
    }

    fn draw_standings(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        if self.standings.is_empty() {
            let invitation =
                paragraph("Play one, and put your name here.", area.width, theme.muted);
            return canvas.spread(
                area,
                vec![paragraph(wording::NO_SCORES, area.width, theme.base), invitation],
            );
        }
        let header = justified(Span::default(), Span::styled("Won Lost", theme.muted), area.width);
        canvas.line(area, 0, header);
        for (row, Standing { name, tally }) in (1..).zip(&self.standings) {
            let score = Span::raw(format!("{} {:>4}", tally.wins, tally.losses));
            canvas.line(
                area,
                row,
                justified(Span::styled(name.as_str(), theme.strong), score, area.width),
            );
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
        let (theme, items) = (canvas.theme, self.items());
        let title = art::TITLE.rows(0);
        let has_banner = canvas.area.width >= 72 && canvas.area.height >= 20;
        if has_banner {
            let (banner, rest) = above(
                canvas.area,
                canvas.area.height.min(23) - 16 + u16::from(canvas.area.height < 23),
            );
            let shades = [0, 0, 1, 2, 2].map(|shade| theme.festive[shade]);
            let lines = title.into_iter().zip(shades).map(|(row, style)| Line::styled(row, style));
            canvas.spread(banner, vec![lines.collect()]);
            canvas.area = rest;
        }
        let (main, side) =
            canvas.panels(if has_banner { "Menu" } else { "Gallows Arcade" }, "Scoreboard");
        if let Some(side) = side {
            self.draw_standings(canvas, side);
        }
        let main = padded(main);
        let list_rows = (items.len() as u16).min(main.height.saturating_sub(1));
        let places = spaced(main, &[list_rows, 1], 1);
        let rows = items.iter().enumerate().map(|(place, &(key, item))| {
            let style = if place == self.selected { theme.selected } else { theme.strong };
            let title = Span::styled(format!(" {:18}", self.title_and_line(item).0), style);
            Line::from(vec![Span::styled(format!("{key} "), theme.muted), title])
        });
        let indent = if main.width > 44 { 6 } else { 0 };
        let indented = |area| crate::tui::canvas::beside(area, indent).1;
        List { rows: rows.collect(), selected: self.selected, pitch: 1, click: Action::Choose }
            .draw(canvas, indented(places[0]));
        let line = fit(self.title_and_line(items[self.selected].1).1, main.width + 2 - indent);
        let wide = Rect { x: places[1].x - 1, width: places[1].width + 2, ..places[1] };
        let style = theme.accent.not_bold();
        canvas.line(
            if indent > 0 { indented(places[1]) } else { wide },
            0,
            Span::styled(line, style),
        );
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
