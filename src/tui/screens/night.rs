//! Game night between matches: the table and who is next, and at the end the podium.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph, Row};

use super::{comings, rules, sections};
use crate::game::{Name, Placing};
use crate::matches::{Kind, Night, Seats};
use crate::session::form::Activity;
use crate::tui::command::{Command, Dialog};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{across, centred, rows};
use crate::tui::text::shorten;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{
    Banner, Confetti, Icon, Poster, Scoreboard, panel, panel_with_side, table,
};
use crate::wording::{self, t};

pub struct NightScreen {
    night: Night,
}

impl NightScreen {
    pub fn new(night: Night) -> Self {
        Self { night }
    }

    fn draw_table(&self, frame: &mut Frame, area: Rect, (kind, seats): (Kind, Seats), ui: &Ui) {
        let (theme, placings) = (&ui.theme, self.night.table());
        let poster = Poster::titled(kind, wording::versus(&seats), ui);
        let poster = poster.say(wording::next_match(&self.night, kind, &seats), theme.accent);
        let height = (placings.len() as u16 + 1) * ui.scale.pick(1, 1, 2);
        let below = poster.render_above(height, area, frame.buffer_mut());
        let row = |line: Placing<&Name>| {
            let figures = match self.night.points(line.player) {
                Some(points) => vec![format!("{points:4}")],
                None => vec![format!("{:3}", line.won), format!("{:4}", line.lost)],
            };
            let name = format!("{} {}", line.place, wording::called(line.player));
            let style = sections::colour_in(&self.night, line.player, ui);
            Row::new([name].into_iter().chain(figures)).style(style)
        };
        let mut columns = vec![(format!("  {}", t!("column-player")), Fill(1))];
        let column = |title| (title, Length(4));
        match self.night.is_one_party() {
            true => columns.push(column(t!("party-points"))),
            false => columns.extend([t!("panel-won"), t!("panel-lost")].map(column)),
        }
        let table = table(&columns, placings.into_iter().map(row).collect(), height, ui);
        frame.render_widget(table, centred(below, 48, height));
    }

    fn draw_podium(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, placings) = (&ui.theme, self.night.table());
        let banner = match self.night.winners()[..] {
            [winner] => wording::called(winner),
            _ => t!("tie-banner"),
        };
        let poster = Poster::new(ui).icon(Icon::Trophy).banner(banner, theme.gold);
        let (step, lowest) = (ui.scale.pick(1, 1, 2), ui.scale.pick(3, 3, 6));
        let height = lowest + 2 * step + 2;
        let poster = poster.say(wording::night_result(&self.night), theme.good);
        let below = poster.render_above(height, area, frame.buffer_mut());

        // The winner stands in the middle.
        let steps: Vec<_> = [1, 0, 2].into_iter().filter_map(|rank| placings.get(rank)).collect();
        let width = (below.width / 3).min(26);
        for (line, place) in steps.iter().zip(across(below, steps.len(), width, width)) {
            let (drop, style) = match line.place {
                1 => (0, theme.gold),
                2 => (step, theme.accent),
                _ => (2 * step, theme.title),
            };
            let name = shorten(&wording::called(line.player), width - 1);
            let name = Line::styled(name, sections::colour_in(&self.night, line.player, ui));
            let points = self.night.points(line.player).map(wording::points);
            let record = points.unwrap_or_else(|| t!("podium-won", count = line.won));
            let label = Paragraph::new(vec![name, record.into()]).centered();
            frame.render_widget(label, rows(place, drop, 2));
            let block = Block::bordered().border_type(BorderType::Thick).border_style(style);
            let face = block.inner(rows(place, drop + 2, height));
            frame.render_widget(block, rows(place, drop + 2, height));
            let number = line.place.to_string();
            let plain = Line::styled(&number, theme.strong).centered();
            match Banner::fit(&number, style, Size::new(face.width, face.height.min(4)), ui) {
                Some(banner) => frame.render_widget(banner, face),
                None => frame.render_widget(plain, centred(face, width, 1)),
            }
        }
        frame.render_widget(Confetti(ui), area);
    }
}

impl View for NightScreen {
    fn bindings(&self) -> Vec<Binding> {
        if self.night.is_over() {
            return vec![keys::enter(|| t!("do-another-night")), keys::HELP, keys::MENU];
        }
        let end = keys::GIVE_UP.doing(|| t!("do-end"));
        let players = self.night.takes_newcomers().then_some(keys::PLAYERS);
        let play = [keys::enter(|| t!("do-play"))].into_iter().chain(players);
        play.chain([end, keys::HELP, keys::MENU]).collect()
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        Some(match action {
            Action::Confirm if self.night.is_over() => Command::AnotherNight,
            Action::OfferToReseat => comings::offer(self.night.present()),
            Action::Confirm => Command::NextInSeries,
            Action::OfferToGiveUp => {
                let (title, warning) = (t!("end-night-title"), t!("end-night-warning"));
                let dialog = Dialog::cautious(title, Icon::Moon, warning, t!("keep-playing"));
                Command::Ask(dialog.or(t!("end-night"), Command::EndSeries))
            }
            _ => Command::Menu,
        })
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let title = t!("activity-night");
        if let Some(pairing) = self.night.pairing() {
            let main = panel(frame, area, &title, ui);
            return self.draw_table(frame, main, pairing, ui);
        }
        let (main, side) = panel_with_side(frame, area, [title, t!("scoreboard")], ui);
        if let Some(side) = side {
            let sections = vec![sections::night_table(&self.night, ui)];
            frame.render_widget(Scoreboard::new(sections, ui), side);
        }
        self.draw_podium(frame, main, ui);
    }

    fn rules(&self) -> Vec<String> {
        rules::of(Activity::Night)
    }
}
