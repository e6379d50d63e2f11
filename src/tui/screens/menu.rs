//! The menu: the title, a card for each game, the other entries and tonight's scores.

use ratatui::buffer::CellWidth;

use super::standings;
use crate::play::Kind;
use crate::session::form::Activity;
use crate::session::{Exit, MenuEntry};
use crate::tui::screens::prelude::*;

const TITLE: &str = "Gallows Arcade";
/// The mark, the key and the spaces round an entry's title.
const ENTRY_TRIM: u16 = 5;
/// The key of the entry that takes up an unfinished game.
const CONTINUE: char = 'C';

/// The games come first, as cards. The rest stand in two columns.
const GAMES: usize = Kind::GAMES.len();

/// Each item carries its own key, so none depends on its place.
struct MenuItem {
    key: char,
    title: String,
    note: String,
    nav: Nav,
}

#[derive(Default)]
pub struct MenuScreen {
    items: Vec<MenuItem>,
    selected: usize,
}

impl MenuScreen {
    pub fn new(cx: &mut Context) -> Self {
        let item = |key, title, note, nav| MenuItem { key, title, note, nav };
        let numbered =
            |(key, entry)| item(key, wording::menu_title(entry), note(entry), nav(entry));
        let mut items: Vec<_> = ('1'..).zip(MenuEntry::ALL).map(numbered).collect();
        items.push(item('P', t!("menu-plain"), t!("menu-plain-note"), Nav::Exit(Exit::Switch)));
        items.push(item('Q', t!("menu-quit"), t!("menu-quit-note"), Nav::Exit(Exit::Quit)));
        cx.records = cx.session.scores().for_menu();
        let Some(game) = cx.session.unfinished() else { return Self { items, selected: 0 } };
        // These two head the columns.
        let resume =
            item(CONTINUE, t!("menu-continue"), wording::heading(&game), Nav::Go(Place::Game));
        let saved = item('S', t!("saved-games"), t!("menu-saved-note"), Nav::Go(Place::SavedGames));
        items.insert(GAMES, resume);
        items.insert(GAMES + (items.len() + 1 - GAMES) / 2, saved);
        Self { items, selected: GAMES }
    }

    fn column_height(&self) -> usize {
        self.items.len().saturating_sub(GAMES).div_ceil(2)
    }

    /// `width` is that of the narrowest card.
    fn draw_card(&self, frame: &mut Frame, area: Rect, width: u16, place: usize, ui: &Ui) {
        let (theme, item, kind) = (&ui.theme, &self.items[place], Kind::GAMES[place]);
        let (block, title_style) = card(place == self.selected, ui);
        let inner = centred(block.inner(area), width - 2, u16::MAX);
        frame.render_widget(block, area);
        ui.clicks.add(area, Action::Choose(place));

        let mut lines =
            vec![Line::from(Span::styled(format!(" {}  {} ", item.key, item.title), title_style))];
        lines.extend(wrap(&item.note, inner.width, theme.muted));
        // The cards are laid out alike, for the longest of their notes and names.
        let notes =
            self.items[..GAMES].iter().map(|item| wrap(&item.note, inner.width, theme.muted).len());
        lines.resize(1 + notes.max().unwrap_or(0), Line::default());
        let spare = inner.height.saturating_sub(lines.len() as u16);
        let picture = Subject::Games
            .size_in(Size::new(inner.width - 2, spare.saturating_sub(ui.scale.pick(0, 0, 2))))
            .height;
        let room = Size::new(inner.width, (spare - picture).min(ui.scale.pick(0, 0, 4)));
        let longest = "W".repeat(widest(Kind::GAMES.map(wording::short_title)).into());
        let banner = Banner::fit(&longest, theme.base, room, ui).and_then(|longest| {
            let name = wording::short_title(kind);
            let room = Size::new(longest.font.size().width * name.cell_width(), room.height);
            Banner::fit(&name, theme.festive(place + 1), room, ui)
        });
        let letters = banner.as_ref().map_or(0, |banner| banner.size().height);
        let [picture, letters, text] = stack(inner, [picture, letters, lines.len() as u16], 2);
        frame.render_widget(Drawing::new(kind, theme), picture);
        frame.render_widget(banner, letters);
        frame.render_widget(Paragraph::new(lines).centered(), text);
    }

    fn entry_width(&self) -> u16 {
        ENTRY_TRIM + widest(self.items.iter().map(|item| &item.title))
    }

    /// Whether entries of this width can each have their note beside them.
    fn has_notes(&self, width: u16) -> bool {
        // What Continue would open may be of any length, so it is the one note that is shortened.
        let notes = self.items.iter().filter(|item| item.key != CONTINUE).map(|item| &item.note);
        width > self.entry_width() + 1 + widest(notes)
    }

    /// Two columns of entries, and a note on the selected one.
    fn draw_others(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (count, width) = (self.column_height() as u16, area.width / 2);
        let pitch = if area.height > 2 * count { 2 } else { 1 };
        let has_notes = self.has_notes(width);
        let [list, note] = stack(area, [(count - 1) * pitch + 1, u16::from(!has_notes)], 1);
        for (number, place) in (0..).zip(GAMES..self.items.len()) {
            let row = rows(list, number % count * pitch, 1);
            let x = area.x + number / count * width;
            self.draw_item(frame, Rect { x, width, ..row }, place, ui);
        }
        // With a game selected, whose card has its own note, this says what Continue would open.
        let shown = match self.selected {
            ..GAMES if ui.scale > Scale::Small => {
                self.items.get(GAMES).filter(|item| item.key == CONTINUE)
            }
            selected => self.items.get(selected),
        };
        let text = shown.map(|item| match item.key {
            CONTINUE => t!("menu-continue-note", game = &item.note),
            _ => item.note.clone(),
        });
        let text = shorten(&text.unwrap_or_default(), note.width);
        frame.render_widget(Line::styled(text, ui.theme.muted).centered(), note);
    }

    fn draw_item(&self, frame: &mut Frame, area: Rect, place: usize, ui: &Ui) {
        let (theme, item) = (&ui.theme, &self.items[place]);
        let (marker, style) = match place {
            _ if place == self.selected => ("▸", theme.selected),
            ..GAMES => (" ", theme.title),
            _ => (" ", theme.strong),
        };
        let key = Span::styled(format!("{marker}{}", item.key), theme.accent);
        let title = Span::styled(format!(" {} ", item.title), style);
        frame.render_widget(Line::from(vec![key, " ".into(), title]), area);
        if self.has_notes(area.width) {
            let indent = self.entry_width() + 1;
            let note = Rect { x: area.x + indent, width: area.width - indent, ..area };
            let text = shorten(&item.note, note.width - 1);
            frame.render_widget(Line::styled(text, theme.muted), note);
        }
        ui.clicks.add(area, Action::Choose(place));
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let numbers = keys::letters("1-9", || t!("do-choose"));
        let across = keys::left_right(|| t!("do-move")).minor();
        vec![numbers, keys::MOVE, across, keys::enter(|| t!("do-open")), keys::HELP]
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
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
                self.selected = action.step(self.selected, self.items.len());
                None
            }
        };
        match chosen {
            Some(item) if item.key == CONTINUE && !cx.session.resume() => Nav::Go(Place::Menu),
            Some(item) => item.nav.clone(),
            None => Nav::Stay,
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        if ui.scale == Scale::Small {
            let inner = panel(frame, area, TITLE, ui);
            let [games, others] = stack(inner, [GAMES as u16, self.column_height() as u16 + 1], 1);
            for place in 0..GAMES {
                let row = centred(rows(games, place as u16, 1), self.entry_width(), 1);
                self.draw_item(frame, row, place, ui);
            }
            return self.draw_others(frame, others, ui);
        }
        let title_height = match ui.scale {
            _ if area.height >= 44 => 9,
            Scale::Medium if self.column_height() >= 5 && area.height <= 23 => 4,
            _ => 5,
        };
        let bottom_height = if area.height >= 50 { 15 } else { self.column_height() as u16 + 4 };
        let [title, cards, bottom] =
            Layout::vertical([Length(title_height), Fill(1), Length(bottom_height)]).areas(area);
        let title = rows(title, title.height % 2, title.height);
        let plain = Line::styled(TITLE.to_uppercase(), ui.theme.title).centered();
        match Banner::fit(TITLE, ui.theme.title, title.as_size(), ui) {
            Some(banner) => frame.render_widget(banner, title),
            None => frame.render_widget(plain, centred(title, u16::MAX, 1)),
        }
        for (place, card) in Layout::horizontal([Fill(1); GAMES]).split(cards).iter().enumerate() {
            self.draw_card(frame, *card, cards.width / GAMES as u16, place, ui);
        }
        let (title, scores) = match ui.records.tonight.is_empty() {
            true => (t!("today"), standings::today(ui)),
            false => (t!("panel-tonight"), standings::tonight(ui)),
        };
        let (others, side) = panel_with_side(frame, bottom, [t!("menu-more"), title], ui);
        self.draw_others(frame, others, ui);
        if let Some(side) = side {
            frame.render_widget(Scoreboard::new(vec![scores], ui), side);
        }
    }

    pub fn rules(&self) -> Vec<String> {
        let line = |item: &MenuItem| {
            t!("menu-help-line", key = item.key.to_string(), title = &item.title, note = &item.note)
        };
        vec![self.items.iter().map(line).collect::<Vec<_>>().join("\n")]
    }
}

fn note(entry: MenuEntry) -> String {
    match entry {
        MenuEntry::Play(Activity::Duel) => t!("menu-duel-note"),
        MenuEntry::Play(Activity::Solo) => t!("menu-solo-note"),
        MenuEntry::Play(Activity::Rpslk) => t!("menu-rpslk-note"),
        MenuEntry::Play(Activity::Party) => t!("menu-party-note"),
        MenuEntry::Play(Activity::Run) => t!("menu-run-note"),
        MenuEntry::Play(Activity::Daily | Activity::AnotherDay) => t!("menu-daily-note"),
        MenuEntry::Challenges | MenuEntry::Play(Activity::Challenge) => t!("menu-challenges-note"),
        MenuEntry::Scoreboard => t!("menu-scoreboard-note"),
        MenuEntry::Settings => t!("menu-settings-note"),
    }
}

fn nav(entry: MenuEntry) -> Nav {
    match entry {
        MenuEntry::Play(activity) => Nav::Go(Place::Form(activity)),
        MenuEntry::Challenges => {
            let answers = vec![
                (t!("make-challenge"), Nav::Go(Place::MakeChallenge)),
                (t!("activity-challenge"), Nav::Go(Place::Form(Activity::Challenge))),
            ];
            let (title, text) = (t!("menu-challenges"), t!("challenges-explained"));
            Dialog { title, icon: Icon::Envelope, text, answers }.ask()
        }
        MenuEntry::Scoreboard => Nav::Go(Place::Scoreboard),
        MenuEntry::Settings => Nav::Go(Place::Settings),
    }
}
