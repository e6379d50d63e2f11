//! How the menu looks: the title, a card for each game, the other entries and tonight's scores.

use ratatui::Frame;
use ratatui::buffer::CellWidth;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph};

use super::{GAMES, MenuScreen};
use crate::matches::Kind;
use crate::tui::keys::Action;
use crate::tui::layout::{Scale, centred, rows, stack};
use crate::tui::screens::sections;
use crate::tui::text::{shorten, widest, wrap};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Banner, Drawing, Scoreboard, Subject, panel, panel_with_side};
use crate::wording::{self, t};

const TITLE: &str = "Gallows Arcade";
/// The mark, the key and the spaces round an entry's title.
const ENTRY_TRIM: u16 = 5;

impl MenuScreen {
    pub(super) fn draw_menu(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        if ui.scale == Scale::Small {
            let inner = panel(frame, area, TITLE, ui);
            let [games, others] = stack(inner, [GAMES as u16, self.column_height() as u16 + 1], 1);
            for place in 0..GAMES {
                let row = centred(rows(games, place as u16, 1), self.entry_width(), 1);
                self.draw_item(frame, row, place, ui);
            }
            return self.draw_others(frame, others, ui);
        }
        let title_height = if area.height >= 44 {
            9
        } else {
            ui.scale.pick(0, 4 + u16::from(self.column_height() < 5 || area.height > 23), 5)
        };
        let bottom_height = if area.height >= 50 { 15 } else { self.column_height() as u16 + 4 };
        let [title, cards, bottom] =
            Layout::vertical([Length(title_height), Fill(1), Length(bottom_height)]).areas(area);
        let title = rows(title, title.height % 2, title.height);
        match Banner::fit(TITLE, ui.theme.title, title.as_size(), ui) {
            Some(banner) => frame.render_widget(banner, title),
            None => frame.render_widget(
                Line::styled(TITLE.to_uppercase(), ui.theme.title).centered(),
                centred(title, u16::MAX, 1),
            ),
        }
        for (place, card) in Layout::horizontal([Fill(1); GAMES]).split(cards).iter().enumerate() {
            self.draw_card(frame, *card, place, ui);
        }
        let (title, scores) = match ui.records.tonight.is_empty() {
            true => (t!("today"), sections::today(ui)),
            false => (t!("panel-tonight"), sections::tonight(ui)),
        };
        let (others, side) = panel_with_side(frame, bottom, [t!("menu-more"), title], ui);
        self.draw_others(frame, others, ui);
        if let Some(side) = side {
            frame.render_widget(Scoreboard { figure: None, sections: vec![scores], ui }, side);
        }
    }

    fn draw_card(&self, frame: &mut Frame, area: Rect, place: usize, ui: &Ui) {
        let (theme, item, kind) = (&ui.theme, &self.items[place], Kind::ALL[place]);

        let (border, style, title_style) = match place == self.selected {
            true => (BorderType::Thick, theme.accent, theme.selected),
            false => (BorderType::Rounded, theme.border, theme.strong),
        };
        let block = Block::bordered().border_type(border).border_style(style);
        let inner = block.inner(area);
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
        let longest = "W".repeat(widest(Kind::ALL.map(wording::short_title)).into());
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
        let notes = self.items.iter().filter(|item| item.key != 'C').map(|item| &item.note);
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
            self.draw_item(
                frame,
                Rect { x: area.x + number / count * width, width, ..row },
                place,
                ui,
            );
        }
        // With a game selected, whose card has its own note, this says what Continue would open.
        let shown = match self.selected {
            ..GAMES if ui.scale > Scale::Small => {
                self.items.get(GAMES).filter(|item| item.key == 'C')
            }
            selected => self.items.get(selected),
        };
        let text = shown.map(|item| match item.key {
            'C' => t!("menu-continue-note", game = &item.note),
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
        frame.render_widget(
            Line::from(vec![key, Span::raw(" "), Span::styled(format!(" {} ", item.title), style)]),
            area,
        );
        if self.has_notes(area.width) {
            let indent = self.entry_width() + 1;
            let note = Rect { x: area.x + indent, width: area.width - indent, ..area };
            frame.render_widget(
                Line::styled(shorten(&item.note, note.width - 1), theme.muted),
                note,
            );
        }
        ui.clicks.add(area, Action::Choose(place));
    }
}
