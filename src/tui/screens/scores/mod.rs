//! The scoreboard: one table of everyone, and a card for each player.

mod card;

pub use card::CardScreen;
use std::cmp::Reverse;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Row, TableState};
use tui_input::Input;

use super::{posters, rules, sections};
use crate::game::{Name, Seat};
use crate::matches::Kind;
use crate::session::{Standing, Tally};
use crate::tui::command::{Command, Dialog};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{Scale, centred, rows};
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{Icon, Poster, Scoreboard, TextField, panel_with_side, row_pitch, table};
use crate::wording::{self, t};

pub struct ScoresScreen {
    /// Most matches won first.
    standings: Vec<Standing>,
    selected: usize,
    /// The selected player's new name while it is typed, and why it will not do.
    renaming: Option<(Input, String)>,
}

impl ScoresScreen {
    pub fn new(mut standings: Vec<Standing>) -> Self {
        standings.sort_by_key(|standing| Reverse((standing.tally.wins, standing.nights.wins)));
        Self { standings, selected: 0, renaming: None }
    }

    fn player(&self) -> Option<Name> {
        Some(self.standings.get(self.selected)?.name.clone())
    }

    fn draw_table(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        // A party counts only towards its night, so without these a family may see only zeros.
        let has_nights = ui.scale > Scale::Small
            && self.standings.iter().any(|standing| standing.nights != Tally::default());
        let row = |standing: &Standing| {
            let tallies = Kind::ALL.map(|kind| standing.of(kind)).into_iter();
            let figures =
                tallies.chain(has_nights.then_some(standing.nights)).map(card::won_and_lost);
            let name = wording::called(&standing.name);
            Row::new([name].into_iter().chain(figures)).style(ui.theme.strong)
        };
        let games = Kind::ALL.map(|kind| match ui.scale {
            Scale::Large => (wording::game_title(kind), Length(12)),
            _ => (wording::short_title(kind), Length(7)),
        });
        let mut columns = [&[(t!("scores-won-lost"), Fill(1))], &games[..]].concat();
        columns.extend(has_nights.then(|| (t!("scores-nights"), Length(7))));
        let table = table(&columns, self.standings.iter().map(row).collect(), area.height, ui);
        let mut state = TableState::new().with_selected(self.selected);
        frame.render_stateful_widget(table, area, &mut state);
        let pitch = row_pitch(self.standings.len(), area.height);
        let offsets = (pitch..area.height).step_by(pitch.into());
        for (place, offset) in (state.offset()..self.standings.len()).zip(offsets) {
            ui.clicks.add(rows(area, offset, 1), Action::Choose(place));
        }
    }
}

impl View for ScoresScreen {
    fn bindings(&self) -> Vec<Binding> {
        if self.renaming.is_some() {
            return vec![keys::enter(|| t!("do-rename")), keys::TEXT, keys::F1_HELP, keys::BACK];
        }
        let own = [keys::enter(|| t!("do-card")), keys::MOVE, keys::RENAME, keys::REMOVE];
        let own = own.into_iter().filter(|_| !self.standings.is_empty());
        own.chain([keys::HELP, keys::MENU]).collect()
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        let player = self.player();
        match (&mut self.renaming, action) {
            (Some(_), Action::Back) => self.renaming = None,
            (Some((input, objection)), Action::Confirm) => {
                match Name::new(input.value(), Seat::One) {
                    _ if input.value().trim().is_empty() => *objection = t!("rename-blank"),
                    Ok(new) => return Some(Command::Rename(player?, new)),
                    Err(error) => *objection = wording::name_error(error),
                }
            }
            (Some((input, _)), _) => keys::edit(input, action),
            (None, Action::Back) => return Some(Command::Menu),
            (None, Action::Confirm) => {
                return self.standings.get(self.selected).cloned().map(Command::ShowCard);
            }
            (None, Action::Choose(place)) => {
                self.selected = place;
                return self.update(Action::Confirm);
            }
            (None, Action::Rename) => self.renaming = Some(Default::default()),
            (None, Action::Remove) => {
                let text = wording::removal_warning(player.as_ref()?);
                let dialog =
                    Dialog::cautious(t!("removal-title"), Icon::Disk, text, t!("removal-decline"));
                let remove = Command::Remove(player?);
                return Some(Command::Ask(dialog.or(t!("removal-accept"), remove)));
            }
            (None, _) => self.selected = keys::step(self.selected, self.standings.len(), action),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (main, side) =
            panel_with_side(frame, area, [t!("scoreboard"), t!("panel-tonight")], ui);
        if let Some(side) = side {
            let sections = vec![sections::tonight(ui), sections::high_scores(ui)];
            frame.render_widget(Scoreboard::new(sections, ui), side);
        }
        let poster = Poster::titled(Icon::Trophy, t!("scoreboard"), ui);
        match (self.player(), &self.renaming) {
            (None, _) => frame.render_widget(poster.say(t!("no-scores"), ui.theme.strong), main),
            (Some(player), Some((input, objection))) => {
                let poster = poster
                    .say(t!("rename-prompt", name = wording::called(&player)), ui.theme.accent);
                let field = TextField { input, ui };
                posters::prompt(frame, main, poster, field, Span::styled(objection, ui.theme.bad));
            }
            (Some(_), None) => {
                let height = 2 * self.standings.len().min(15) as u16 + 2;
                let below = poster.render_above(height.min(main.height), main, frame.buffer_mut());
                let width = ui.scale.pick(56, 56, 80);
                self.draw_table(frame, centred(below, width, u16::MAX), ui);
            }
        }
    }

    fn rules(&self) -> Vec<String> {
        vec![t!("scores-help"), rules::extra_help()]
    }
}
