//! The scoreboard: one table of everyone, and a card for each player.

mod card;

pub use card::CardScreen;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Bar, BarChart, Row, TableState};
use tui_input::Input;

use super::{rules, sections};
use crate::game::{Name, Seat};
use crate::matches::Kind;
use crate::session::Standing;
use crate::tui::command::{Command, Dialog};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{Scale, centred, rows};
use crate::tui::text::shorten;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{
    Icon, Poster, Scoreboard, TextField, chart_height, panel_with_side, row_pitch, table,
};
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
        standings.sort_by_key(|standing| std::cmp::Reverse(standing.tally.wins));
        Self { standings, selected: 0, renaming: None }
    }

    fn player(&self) -> Option<Name> {
        Some(self.standings.get(self.selected)?.name.clone())
    }

    fn draw_table(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let row = |standing: &Standing| {
            let figures = Kind::ALL
                .map(|kind| standing.of(kind))
                .map(|tally| format!("{}–{}", tally.wins, tally.losses));
            Row::new([wording::called(&standing.name)].into_iter().chain(figures))
                .style(ui.theme.strong)
        };
        let games = Kind::ALL.map(|kind| match ui.scale {
            Scale::Large => (wording::game_title(kind), Length(12)),
            _ => (wording::short_title(kind), Length(ui.scale.pick(7, 9, 9))),
        });
        let columns = [&[(t!("scores-won-lost"), Fill(1))], &games[..]].concat();
        let table = table(&columns, self.standings.iter().map(row).collect(), area.height, ui);
        let mut state = TableState::new().with_selected(self.selected);
        frame.render_stateful_widget(table, area, &mut state);
        let pitch = row_pitch(self.standings.len(), area.height);
        for (place, offset) in
            (state.offset()..self.standings.len()).zip((pitch..area.height).step_by(pitch.into()))
        {
            ui.clicks.add(rows(area, offset, 1), Action::Choose(place));
        }
    }

    fn draw_chart(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let bar = |(place, standing): (usize, &Standing)| {
            let style = ui.theme.festive(place);
            Bar::with_label(
                shorten(&wording::called(&standing.name), 10),
                standing.tally.wins.into(),
            )
            .style(style)
            .value_style(style.reversed())
        };
        let bars: Vec<_> =
            self.standings.iter().take(usize::from(area.width / 12)).enumerate().map(bar).collect();
        let height = chart_height(self.standings.iter().map(|standing| standing.tally.wins));
        let area = rows(centred(area, 12 * bars.len() as u16, area.height), 0, height);
        frame.render_widget(BarChart::new(bars).bar_width(10).bar_gap(2), area);
    }
}

impl View for ScoresScreen {
    fn bindings(&self) -> Vec<Binding> {
        if self.renaming.is_some() {
            return vec![
                keys::enter(|| t!("do-rename")),
                keys::TEXT,
                keys::F1_HELP,
                keys::esc(|| t!("do-back")),
            ];
        }
        let own = [
            keys::enter(|| t!("do-card")),
            keys::up_down(|| t!("do-move")),
            keys::RENAME,
            keys::REMOVE,
        ];
        own.into_iter()
            .filter(|_| !self.standings.is_empty())
            .chain([keys::HELP, keys::MENU])
            .collect()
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
                let dialog = Dialog::cautious(
                    t!("removal-title"),
                    Icon::Disk,
                    wording::removal_warning(player.as_ref()?),
                    t!("removal-decline"),
                );
                return Some(Command::Ask(
                    dialog.or(t!("removal-accept"), Command::Remove(player?)),
                ));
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
            frame.render_widget(Scoreboard { figure: None, sections, ui }, side);
        }
        let poster = Poster::new(ui).icon(Icon::Trophy).banner(t!("scoreboard"), ui.theme.title);
        match (self.player(), &self.renaming) {
            (None, _) => frame.render_widget(poster.say(t!("no-scores"), ui.theme.strong), main),
            (Some(player), Some((input, objection))) => {
                let poster =
                    poster.say(t!("rename-prompt", name = player.as_str()), ui.theme.accent);
                let field = TextField { input, ui };
                sections::prompt(frame, main, poster, field, Span::styled(objection, ui.theme.bad));
            }
            (Some(_), None) => {
                let height =
                    (2 * self.standings.len().min(15) as u16 + 2).max(ui.scale.pick(0, 0, 10));
                let below = poster.render_above(height.min(main.height), main, frame.buffer_mut());
                if ui.scale == Scale::Large && below.width >= 110 {
                    let [table, chart] = Layout::horizontal([Length(64), Fill(1)])
                        .spacing(4)
                        .areas(centred(below, 140, u16::MAX));
                    self.draw_table(frame, table, ui);
                    self.draw_chart(frame, chart, ui);
                } else {
                    self.draw_table(frame, centred(below, 72, u16::MAX), ui);
                }
            }
        }
    }

    fn rules(&self) -> Vec<String> {
        vec![t!("scores-help"), rules::extra_help()]
    }
}
