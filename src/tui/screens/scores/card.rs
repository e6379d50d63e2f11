//! One player's card: a tab for each game, with totals, a chart, rivals and recent results.

use ratatui::Frame;
use ratatui::buffer::CellWidth;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Paragraph, Tabs};

use crate::game::{Gesture, Name};
use crate::matches::{Kind, Outcome};
use crate::session::Card;
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{Scale, centred, rows};
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{Banner, Poster, Scoreboard, Section, chart_top, mark, panel_with_side};
use crate::wording::{self, t};

pub struct CardScreen {
    player: Name,
    /// In the order of `Kind::ALL`.
    cards: [Option<Card>; Kind::ALL.len()],
    tab: usize,
}

impl CardScreen {
    /// Opens at the game that the player finished last.
    pub fn new(player: Name, cards: [Option<Card>; Kind::ALL.len()]) -> Self {
        let finished = |&tab: &usize| cards[tab].as_ref()?.recent.first().map(|game| game.finished);
        Self { player, tab: (0..cards.len()).max_by_key(finished).unwrap_or(0), cards }
    }

    fn draw_tabs(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let padded = |title: fn(Kind) -> String| Kind::ALL.map(|kind| format!(" {} ", title(kind)));
        let width =
            |titles: &[String]| titles.iter().map(|title| title.cell_width() + 1).sum::<u16>();
        let mut titles = padded(wording::game_title);
        if width(&titles) > area.width {
            titles = padded(wording::short_title);
        }
        let mut place = centred(area, width(&titles), 1);
        let tabs = Tabs::new(titles.clone())
            .select(self.tab)
            .padding("", "")
            .highlight_style(ui.theme.selected);
        frame.render_widget(tabs, place);
        for (tab, title) in titles.iter().enumerate() {
            place.width = title.cell_width();
            ui.clicks.add(place, Action::Choose(tab));
            place.x += place.width + 1;
        }
    }
}

fn draw_chart(frame: &mut Frame, area: Rect, kind: Kind, card: &Card, ui: &Ui) {
    let theme = &ui.theme;
    frame.render_widget(Line::styled(wording::chart_title(kind), theme.title).centered(), area);
    let bar = |(place, (label, count)): (usize, &(String, u32))| {
        let gesture = Gesture::ALL.get(place).filter(|_| kind == Kind::Rpslk);
        Bar::with_label(
            gesture.map_or_else(|| label.clone(), |&pick| wording::gesture(pick)),
            (*count).into(),
        )
    };
    let bars: Vec<_> = card.chart.iter().enumerate().map(bar).collect();
    let (area, count) = (rows(area, ui.scale.pick(1, 2, 2), area.height), bars.len().max(1) as u16);
    let pitch = (area.width / count).min(20);
    let chart = match ui.scale {
        // Upright, there would be no room for the gestures' names.
        Scale::Small if kind == Kind::Rpslk => BarChart::horizontal(bars).bar_gap(0),
        _ => BarChart::vertical(bars).bar_width((pitch - 1).max(3)).bar_gap(u16::from(pitch > 3)),
    };
    let area = rows(centred(area, pitch * count, u16::MAX), 0, 16);
    let top = chart_top(card.chart.iter().map(|(_, count)| *count), area.height);
    frame.render_widget(chart.bar_style(theme.accent).value_style(theme.selected).max(top), area);
}

fn history<'a>(card: &'a Card, ui: &'a Ui) -> Scoreboard<'a> {
    let rivals = card.rivals.iter().take(ui.scale.pick(4, 6, 12));
    let rivals = rivals.map(|(rival, tally)| {
        [wording::rival(rival).into(), format!("{}–{}", tally.wins, tally.losses).into()]
    });
    let recent = card.recent.iter().map(|game| {
        let mark =
            if game.outcome == Outcome::Tied { "=" } else { mark(game.outcome == Outcome::Won) };
        match &game.rival {
            Some(rival) => {
                [format!("{mark} {}", wording::rival(rival)).into(), wording::summary(game).into()]
            }
            None => [format!("{mark} {}", wording::summary(game)).into(), Span::default()],
        }
    });
    let sections = vec![
        Section::titled(t!("card-against")).rows(rivals),
        Section::titled(t!("card-recent")).rows(recent),
    ];
    Scoreboard {
        figure: Some((
            card.record.tally.wins.to_string(),
            t!("card-won", count = card.record.tally.wins),
        )),
        sections,
        ui,
    }
}

impl View for CardScreen {
    fn bindings(&self) -> Vec<Binding> {
        vec![
            keys::left_right(|| t!("do-game")),
            keys::NEXT.minor(),
            keys::HELP,
            keys::esc(|| t!("do-back")),
        ]
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        self.tab = match action {
            Action::Back => return Some(Command::CloseOverlay),
            Action::Choose(tab) => tab,
            Action::Confirm => keys::step(self.tab, self.cards.len(), Action::Right),
            _ => keys::step(self.tab, self.cards.len(), action),
        };
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, kind) = (&ui.theme, Kind::ALL[self.tab]);
        let (main, side) = panel_with_side(
            frame,
            area,
            [t!("card-title", name = self.player.as_str()), t!("card-record")],
            ui,
        );

        let banner = Banner::fit(
            self.player.as_str(),
            theme.accent,
            Size::new(main.width, ui.scale.pick(0, 4, main.height / 5)),
            ui,
        );
        let letters =
            banner.as_ref().map_or(0, |banner| banner.size().height + ui.scale.pick(0, 1, 2));
        let [top, tabs, totals, chart] =
            Layout::vertical([Length(letters), Length(1), Length(2), Fill(1)])
                .spacing(ui.scale.pick(0, 1, 1))
                .areas(main);
        frame.render_widget(banner, rows(top, 1, top.height));
        self.draw_tabs(frame, tabs, ui);
        let Some(card) = &self.cards[self.tab] else {
            let poster = Poster::new(ui).icon(kind);
            return frame.render_widget(poster.say(t!("no-scores"), theme.strong), chart);
        };
        let lines = vec![
            Line::styled(wording::tally(card.record.tally), theme.strong),
            wording::streak(card.record).into(),
        ];
        frame.render_widget(Paragraph::new(lines).centered(), totals);
        draw_chart(frame, chart, kind, card, ui);
        if let Some(side) = side {
            frame.render_widget(history(card, ui), side);
        }
    }
}
