//! One player's card: a tab for each game, with totals, a chart, rivals and recent results,
//! and one for the words to practise.

use ratatui::buffer::CellWidth;
use ratatui::widgets::{Bar, BarChart, Tabs};

use crate::game::Gesture;
use crate::play::{Kind, Outcome};
use crate::session::{Card, MissedWord, Standing, Tally};
use crate::tui::screens::prelude::*;

pub struct CardScreen {
    player: Standing,
    /// In the order of `Kind::GAMES`.
    cards: [Option<Card>; Kind::GAMES.len()],
    missed: Vec<MissedWord>,
    tab: usize,
    /// The missed word that is kept in view.
    selected: usize,
}

impl CardScreen {
    /// Opens at the game that the player finished last.
    pub fn new(player: Standing, cx: &mut Context) -> Self {
        let cards = Kind::GAMES.map(|kind| cx.session.scores().card(&player.name, kind));
        let missed = cx.session.scores().missed_words(Some(&player.name));
        let finished = |&tab: &usize| cards[tab].as_ref()?.recent.first().map(|game| game.finished);
        let tab = (0..cards.len()).rev().max_by_key(finished).unwrap_or(0);
        Self { player, cards, missed, tab, selected: 0 }
    }

    fn tabs(&self) -> usize {
        self.cards.len() + usize::from(!self.missed.is_empty())
    }

    fn draw_missed(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let row = |MissedWord { entry, times, .. }: &MissedWord| {
            let word = Line::styled(entry.word.written().to_owned(), ui.theme.strong);
            let clue = entry.clue.as_deref().unwrap_or_default().to_owned();
            Row::new([word, clue.into(), format!("{times:3}").into()])
        };
        let columns = [
            (t!("column-word"), Fill(1)),
            (t!("column-clue"), Fill(ui.scale.pick(1, 2, 2))),
            (t!("panel-missed"), Length(3)),
        ];
        let table = table(&columns, self.missed.iter().map(row).collect(), area.height, ui);
        let mut state = TableState::new().with_selected(self.selected);
        frame.render_stateful_widget(table, centred(area, 100, u16::MAX), &mut state);
    }

    fn draw_tabs(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let padded = |title: fn(Kind) -> String| {
            let titles = Kind::GAMES.map(title).into_iter().chain([t!("card-practise")]);
            Vec::from_iter(titles.take(self.tabs()).map(|title| format!(" {title} ")))
        };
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
    let bar = |(place, (label, count)): (usize, &(String, u32))| {
        let gesture = Gesture::ALL.get(place).copied().filter(|_| kind == Kind::Rpslk);
        Bar::with_label(gesture.map_or_else(|| label.clone(), wording::gesture), (*count).into())
    };
    let bars: Vec<_> = card.chart.iter().enumerate().map(bar).collect();
    let most = card.chart.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let count = bars.len().max(1) as u16;
    let pitch = (area.width / count).min(12);
    let (chart, height) = match ui.scale {
        // Upright, there would be no room for the gestures' names.
        Scale::Small if kind == Kind::Rpslk => {
            (BarChart::horizontal(bars).bar_gap(0).max(most.max(10).into()), count)
        }
        // A single result is a low bar, not a tower.
        _ => (
            BarChart::vertical(bars).bar_width((pitch - 1).max(3)).bar_gap(u16::from(pitch > 3)),
            2 * most.min(10) as u16 + 1,
        ),
    };
    let poster = Poster::new(ui).icon(kind).say(wording::chart_title(kind), theme.title);
    let area =
        poster.render_above(height.min(area.height.saturating_sub(1)), area, frame.buffer_mut());
    let chart = chart.bar_style(theme.accent).value_style(theme.selected);
    frame.render_widget(chart, centred(area, pitch * count, u16::MAX));
}

pub(super) fn won_and_lost(tally: Tally) -> String {
    format!("{}–{}", tally.wins, tally.losses)
}

fn history<'a>(card: &'a Card, ui: &'a Ui) -> Scoreboard<'a> {
    let rivals = card.rivals.iter().take(ui.scale.pick(4, 6, 12));
    let rivals = rivals.map(|(rival, tally)| (wording::rival(rival), won_and_lost(*tally)));
    let recent = card.recent.iter().map(|game| {
        let (what, score) = match &game.rival {
            Some(rival) => (wording::rival(rival), wording::summary(game)),
            None => (wording::summary(game), String::new()),
        };
        match game.outcome {
            Outcome::Tied => (format!("= {what}"), score),
            outcome => (marked(outcome == Outcome::Won, what), score),
        }
    });
    let sections = vec![
        Section::titled(t!("card-against")).rows(rivals),
        Section::titled(t!("card-recent")).rows(recent),
    ];
    let wins = card.record.tally.wins;
    Scoreboard::new(sections, ui).figure(wins, t!("card-won", count = wins))
}

impl CardScreen {
    pub fn bindings(&self) -> Vec<Binding> {
        let scroll = (self.tab == self.cards.len()).then_some(keys::SCROLL);
        let tabs = [keys::left_right(|| t!("do-game")), keys::NEXT.minor()];
        tabs.into_iter().chain(scroll).chain([keys::HELP, keys::BACK]).collect()
    }

    pub fn update(&mut self, action: Action) -> Nav {
        self.tab = match action {
            Action::Back => return Nav::Close,
            Action::Choose(tab) => tab,
            Action::Up | Action::Down => {
                self.selected = action.step(self.selected, self.missed.len());
                self.tab
            }
            Action::Confirm => Action::Right.step(self.tab, self.tabs()),
            _ => action.step(self.tab, self.tabs()),
        };
        Nav::Stay
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, name) = (&ui.theme, &*wording::called(&self.player.name));
        // The words to practise have the solo record beside them.
        let card = self.cards.get(self.tab).unwrap_or(&self.cards[Kind::Solo as usize]).as_ref();
        let title = t!("card-title", name = name);
        let (main, side) = panel_with_side(frame, area, [title, t!("card-record")], ui);
        let room = Size::new(main.width, ui.scale.pick(0, 4, main.height / 5));
        let banner = Banner::fit(name, theme.accent, room, ui);
        let letters =
            banner.as_ref().map_or(0, |banner| banner.size().height + ui.scale.pick(0, 1, 2));
        let gap = ui.scale.pick(0, 1, 1);
        let [top, tabs, page] =
            Layout::vertical([Length(letters), Length(1), Fill(1)]).spacing(gap).areas(main);
        frame.render_widget(banner, rows(top, 1, top.height));
        self.draw_tabs(frame, tabs, ui);
        if let Some((side, card)) = side.zip(card) {
            frame.render_widget(history(card, ui), side);
        }
        let Some(&kind) = Kind::GAMES.get(self.tab) else {
            return self.draw_missed(frame, page, ui);
        };
        let mut lines = Vec::new();
        if let Some(card) = card {
            lines.push(Line::styled(wording::tally(card.record.tally), theme.strong));
            lines.push(wording::streak(card.record).into());
        }
        if let nights @ 1.. = self.player.nights.wins {
            lines.push(Line::styled(t!("card-nights", count = nights), theme.title));
        }
        let chart = rows(page, lines.len() as u16 + gap, page.height);
        frame.render_widget(Paragraph::new(lines).centered(), page);
        let empty = Poster::new(ui).icon(kind).say(t!("card-empty"), theme.strong);
        match card {
            Some(card) => draw_chart(frame, chart, kind, card, ui),
            None => frame.render_widget(empty, chart),
        }
    }
}
