//! How the menu looks.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Item, MenuScreen};
use crate::game::{Gesture, Pick, Seat};
use crate::matches::Kind;
use crate::session::MenuItem;
use crate::session::{Standing, Switch};
use crate::tui::canvas::{Canvas, above, beside, justified, narrowed, spaced};
use crate::tui::keys::Action;
use crate::tui::widgets::gallows::{self, Size};
use crate::tui::widgets::text::{fit, paragraph};
use crate::tui::widgets::{art, hands, list::List};
use crate::wording;

/// The columns and rows that the large title needs, with the menu under it.
const ROOM_FOR_TITLE: (u16, u16) = (72, 21);
const LIST_WIDTH: u16 = 24;
const PICTURE_WIDTH: u16 = 24;

impl MenuScreen {
    pub(super) fn draw_menu(&self, canvas: &mut Canvas) {
        let (theme, items) = (canvas.theme, self.items());
        let has_title =
            canvas.area.width >= ROOM_FOR_TITLE.0 && canvas.area.height >= ROOM_FOR_TITLE.1;
        if has_title {
            draw_title(canvas);
        }
        let (main, side) =
            canvas.panels(if has_title { "Menu" } else { "Gallows Arcade" }, "Scoreboard");
        if let Some(side) = side {
            self.draw_standings(canvas, side);
        }
        let (_, selected) = items[self.selected];
        let places = spaced(main, &[(items.len() as u16).min(main.height - 1), 1], 1);
        let has_picture = main.width >= LIST_WIDTH + PICTURE_WIDTH && places[0].height >= 9;
        let used = LIST_WIDTH + if has_picture { PICTURE_WIDTH } else { 0 };
        let (list, picture) = beside(narrowed(places[0], used), LIST_WIDTH);
        let rows = items.iter().map(|&(key, item)| {
            let style = if item == selected { theme.selected } else { theme.strong };
            let title = Span::styled(format!(" {:17}", self.title_and_line(item).0), style);
            Line::from(vec![Span::styled(format!("{key} "), theme.muted), title])
        });
        List { rows: rows.collect(), selected: self.selected, pitch: 1, click: Action::Choose }
            .draw(canvas, list);
        canvas.spread(picture, vec![picture_of(selected, canvas)]);
        let line = fit(self.title_and_line(selected).1, main.width);
        canvas.centred(places[1], 0, Span::styled(line, theme.accent.not_bold()));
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
        canvas.line(area, 1, header);
        for (row, Standing { name, tally, .. }) in (2..).zip(&self.standings) {
            let score = Span::raw(format!("{} {:>4}", tally.wins, tally.losses));
            canvas.line(
                area,
                row,
                justified(Span::styled(name.as_str(), theme.strong), score, area.width),
            );
        }
    }
}

/// Takes the title's rows off the top of the canvas.
fn draw_title(canvas: &mut Canvas) {
    let shades = [0, 0, 1, 2, 2].map(|shade| canvas.theme.festive[shade]);
    let rows = art::TITLE.rows(0).into_iter().zip(shades);
    let lines: Vec<_> = rows.map(|(row, style)| Line::styled(row, style)).collect();
    let (banner, rest) = above(canvas.area, lines.len() as u16 + 2);
    canvas.spread(banner, vec![lines]);
    canvas.area = rest;
}

fn picture_of(item: Item, canvas: &Canvas) -> Vec<Line<'static>> {
    let (theme, gentle) = (&canvas.theme, canvas.settings.is_on(Switch::Gentle));
    let style = theme.title.not_bold();
    match item {
        Item::Shared(MenuItem::Game(Kind::Duel)) => {
            gallows::picture(3, 6, Size::Large, gentle, theme)
        }
        Item::Shared(MenuItem::Game(Kind::Solo)) | Item::Continue | Item::Quit => {
            gallows::cheer(Size::Large, 0, theme)
        }
        Item::Shared(MenuItem::Game(Kind::Rpslk)) => {
            hands::hand(Pick::Gesture(Gesture::Spock), Seat::One, true, style)
        }
        Item::Shared(MenuItem::Scoreboard) => art::TROPHY.lines(0, style),
        Item::Shared(MenuItem::Daily) => art::MENU.lines(0, style),
        Item::Shared(MenuItem::MakeChallenge | MenuItem::PlayChallenge) => {
            art::MENU.lines(1, style)
        }
        Item::Settings => art::MENU.lines(2, style),
        Item::Plain => art::MENU.lines(3, style),
    }
}
