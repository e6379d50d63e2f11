//! The posters that several screens show.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Widget};

use crate::game::Seat;
use crate::matches::{Kind, Player, Seats};
use crate::tui::layout::{centred, rows};
use crate::tui::text::wrap;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Icon, Poster};
use crate::wording::{self, t};

impl From<Kind> for Icon {
    fn from(game: Kind) -> Self {
        match game {
            Kind::Duel => Self::Duel,
            Kind::Solo => Self::Solo,
            Kind::Rpslk => Self::Rpslk,
        }
    }
}

/// A poster that asks for something, the field for the answer, and a remark under that.
pub fn prompt(frame: &mut Frame, area: Rect, poster: Poster, field: impl Widget, remark: Span) {
    let below = poster.render_above(5, area, frame.buffer_mut());
    frame.render_widget(field, centred(rows(below, 0, 3), (area.width / 2).max(38), 3));
    let remark = wrap(&remark.content, below.width, remark.style);
    frame.render_widget(Paragraph::new(remark).centered(), rows(below, 3, 2));
}

pub fn hand_over<'a>(done: &str, next: &Player, style: Style, ui: &'a Ui) -> Poster<'a> {
    let name = wording::called(&next.name);
    let poster = Poster::new(ui).icon(Icon::Keyboard).banner(&name, style).say(done, ui.theme.base);
    match next.computer {
        Some(_) => poster.say(t!("coin-first", name = name), style),
        None => poster.say(t!("hand-over", name = name), style),
    }
}

/// `how` says how it was won.
pub fn victory<'a>(seats: &Seats, winner: Seat, how: String, ui: &'a Ui) -> Poster<'a> {
    let (name, style) = (wording::called(&seats[winner]), ui.theme.seat(winner));
    let poster = Poster::new(ui).icon(Icon::Trophy).banner(&name, style);
    poster.say(t!("match-won", name = name), style).say(how, ui.theme.strong)
}
