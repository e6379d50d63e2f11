//! The scoreboard: choosing a player and a game, renaming and removing.

mod card;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::{Name, Seat};
use crate::matches::Kind;
use crate::session::{Card, Standing};
use crate::tui::canvas::{Canvas, above, beside, narrowed, padded};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Cue, Request, View};
use crate::tui::widgets::field;
use crate::tui::widgets::list::List;
use crate::tui::widgets::text::{fit, named, paragraph};
use crate::wording::{self, sentence};

const PLAYERS_WIDTH: u16 = 20;

pub struct ScoresScreen {
    pub card: Option<Card>,
    standings: Vec<Standing>,
    player: usize,
    game: usize,
    /// Counts presses of the key for more; drawing wraps it round the pages that there are.
    page: usize,
    dialog: Option<Dialog>,
}

enum Dialog {
    NewName { text: String, objection: String },
    Rename(Name),
    Remove,
}

impl ScoresScreen {
    pub fn new(standings: Vec<Standing>, opening: Option<(Kind, Card)>) -> Self {
        let (game, card) = opening.map_or((0, None), |(kind, card)| (kind as usize, Some(card)));
        Self { card, standings, player: 0, game, page: 0, dialog: None }
    }

    fn name(&self) -> Option<&Name> {
        self.standings.get(self.player).map(|standing| &standing.name)
    }

    fn browse(&mut self, action: Action, cue: &mut Cue) {
        match action {
            Action::Back => return cue.ask(Request::Menu),
            Action::More => return self.page += 1,
            Action::Remove => return self.dialog = Some(Dialog::Remove),
            Action::Rename => {
                return self.dialog =
                    Some(Dialog::NewName { text: String::new(), objection: String::new() });
            }
            Action::Up | Action::Down => {
                self.player = keys::step(self.player, self.standings.len(), action)
            }
            Action::Choose(player) => self.player = player,
            Action::ChooseValue(game) => self.game = game,
            _ => self.game = keys::step(self.game, Kind::ALL.len(), action),
        }
        self.page = 0;
        cue.request = self.name().map(|name| Request::LoadCard(name.clone(), Kind::ALL[self.game]));
    }

    fn draw_dialog(canvas: &mut Canvas, dialog: &Dialog, name: &Name) {
        let theme = canvas.theme;
        let area = canvas.panel(canvas.area, "Scoreboard");
        let say = |text: &str, style| paragraph(text, area.width.min(50) - 2, style);
        let blocks = match dialog {
            Dialog::NewName { text, objection } => vec![
                say(&format!("A new name for {name}"), theme.strong),
                vec![field::spans(text, 33, true, &theme).into()],
                say(objection, theme.bad),
            ],
            Dialog::Rename(new) => vec![say(&wording::rename_question(name, new), theme.strong)],
            Dialog::Remove => vec![say(&wording::removal_warning(name), theme.bad)],
        };
        canvas.spread(area, blocks);
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let mut rest = narrowed(area, 37);
        for (place, kind) in Kind::ALL.into_iter().enumerate() {
            let tab = match place == self.game {
                true => Span::styled(format!("[{}]", kind.title()), theme.selected),
                false => Span::raw(format!(" {} ", kind.title())),
            };
            let cells = canvas.line(rest, 0, tab);
            canvas.on_click(cells, Action::ChooseValue(place));
            rest = beside(rest, cells.width + 1).1;
        }
    }
}

impl View for ScoresScreen {
    fn bindings(&self) -> Vec<Binding> {
        match self.dialog {
            _ if self.standings.is_empty() => vec![keys::HELP, keys::MENU],
            Some(Dialog::NewName { .. }) => {
                vec![keys::enter("done"), keys::TEXT, keys::esc("cancel")]
            }
            Some(_) => vec![keys::YES, keys::NO],
            None => vec![
                keys::up_down("player"),
                keys::left_right("game"),
                keys::MORE,
                keys::RENAME,
                keys::REMOVE,
                keys::HELP.minor(),
                keys::MENU,
            ],
        }
    }

    fn act(&mut self, action: Action, cue: &mut Cue) {
        let Some(name) = self.name().cloned() else { return cue.ask(Request::Menu) };
        match (self.dialog.take(), action) {
            (None, _) => self.browse(action, cue),
            (Some(_), Action::Back) => {}
            (Some(Dialog::NewName { text, .. }), Action::Confirm) => {
                self.dialog = Some(match Name::new(&text, Seat::One) {
                    Ok(new) => Dialog::Rename(new),
                    Err(error) => Dialog::NewName { text, objection: sentence(error, '.') },
                });
            }
            (Some(Dialog::NewName { mut text, .. }), _) => {
                field::edit(&mut text, action);
                self.dialog = Some(Dialog::NewName { text, objection: String::new() });
            }
            (Some(Dialog::Rename(new)), _) => cue.ask(Request::Rename(name, new)),
            (Some(Dialog::Remove), _) => cue.ask(Request::Remove(name)),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (theme, mut area) = (canvas.theme, canvas.area);
        let Some(name) = self.name() else {
            let inner = canvas.panel(area, "Scoreboard");
            return canvas.spread(inner, vec![vec![wording::NO_SCORES.into()]]);
        };
        if let Some(dialog) = &self.dialog {
            return Self::draw_dialog(canvas, dialog, name);
        }
        let mut place = format!(" · {} of {}", self.player + 1, self.standings.len());
        if canvas.has_room_for_side() {
            let list;
            (list, area) = beside(area, PLAYERS_WIDTH);
            let list = padded(canvas.panel(list, "Scoreboard"));
            let rows = self.standings.iter().enumerate().map(|(place, standing)| {
                let style = if place == self.player { theme.accent } else { theme.base };
                Line::styled(fit(standing.name.as_str(), list.width - 2), style)
            });
            List { rows: rows.collect(), selected: self.player, pitch: 1, click: Action::Choose }
                .draw(canvas, list);
            place.clear();
        }
        let inner = canvas.panel(area, &named(name, &place, area.width - 4));
        self.draw_tabs(canvas, inner);
        let page = padded(above(inner, if inner.height > 12 { 2 } else { 1 }).1);
        let Some(card) = &self.card else {
            return canvas.spread(
                page,
                vec![vec![Line::styled("No finished games of this kind.", theme.muted)]],
            );
        };
        let pages = card::pages(card, Kind::ALL[self.game], page, &theme);
        let shown = self.page % pages.len();
        for (row, line) in (0..).zip(&pages[shown]) {
            canvas.line(page, row, line.clone());
        }
        if pages.len() > 1 {
            let number = Span::styled(format!("{}/{}", shown + 1, pages.len()), theme.muted);
            canvas.line(
                beside(page, page.width.saturating_sub(number.width() as u16)).1,
                0,
                number,
            );
        }
    }

    fn rules(&self) -> Vec<String> {
        let counted = "Finished matches count here. Practice games, with a typed word, a past day or \
                       a seed, do not. A streak is wins in a row.";
        vec![counted.to_owned()]
    }
}
