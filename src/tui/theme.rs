//! Every style. Nothing is told by colour alone, so a theme only has to look good.

use ratatui::style::{Color, Style};

use crate::game::Seat;
use crate::session::ThemeName;

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Under everything else.
    pub base: Style,
    pub border: Style,
    pub title: Style,
    pub strong: Style,
    pub muted: Style,
    /// For scenery and outlines, never for words: some palettes all but hide it.
    pub faint: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    /// For large shapes only, since thin yellow fades on a light background.
    pub gold: Style,
    /// As `gold`, for cyan.
    pub sky: Style,
    pub selected: Style,
    hues: [Style; 9],
    chairs: [Hue; 6],
    /// The players whose colours the two seats have.
    pub seated_players: [usize; 2],
}

/// A player's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Blue,
    Purple,
    Orange,
    Teal,
    Red,
    Green,
    Yellow,
    Pink,
    Grey,
}

/// Colours as indexes. Those below 16 follow the user's palette, and the rest are the same in
/// every terminal.
struct Palette {
    /// Ink and paper, unless the terminal's own are kept.
    page: Option<[u8; 2]>,
    /// Borders, titles, the accent, good news, bad news, gold, sky and scenery.
    inks: Option<[u8; 8]>,
    /// One for each [`Hue`], at a lightness that reads on the page, or else on dark and on light.
    hues: [u8; 9],
    /// Those of six players. The first two are the accent and the colour of titles.
    chairs: [Hue; 6],
}

fn palette(name: ThemeName) -> Palette {
    use Hue::*;
    let (page, inks) = match name {
        // The accent is bright blue, since the ordinary one is lost on black.
        ThemeName::Terminal => (None, Some([4, 5, 12, 2, 1, 3, 6, 8])),
        ThemeName::HighContrast => (Some([231, 16]), Some([231, 226, 51, 46, 217, 226, 51, 250])),
        // Blue against orange, at a lightness that reads on dark and on light.
        ThemeName::ColourBlind => (None, Some([244, 133, 32, 33, 166, 136, 31, 244])),
        ThemeName::Monochrome => (None, None),
        ThemeName::Neon => (Some([255, 233]), Some([99, 213, 51, 120, 204, 221, 87, 60])),
    };
    let (hues, chairs) = match name {
        ThemeName::Terminal | ThemeName::Monochrome => {
            ([12, 5, 166, 30, 196, 34, 136, 205, 244], [Blue, Purple, Orange, Teal, Red, Green])
        }
        ThemeName::ColourBlind => {
            ([32, 133, 166, 29, 196, 34, 136, 205, 244], [Blue, Purple, Orange, Teal, Yellow, Grey])
        }
        ThemeName::HighContrast => {
            ([75, 177, 208, 51, 203, 46, 226, 213, 231], [Teal, Yellow, Pink, Green, Orange, Grey])
        }
        ThemeName::Neon => (
            [75, 141, 208, 51, 203, 120, 221, 213, 250],
            [Teal, Pink, Yellow, Green, Orange, Purple],
        ),
    };
    Palette { page, inks, hues, chairs }
}

impl Theme {
    pub fn new(name: ThemeName) -> Self {
        let Palette { page, inks, hues, chairs } = palette(name);
        let ink = |index| Style::new().fg(Color::Indexed(index));
        let [border, title, accent, good, bad, gold, sky, faint] =
            inks.map_or([Style::new(); 8], |inks| inks.map(ink));
        let base = page.map_or(Style::new().fg(Color::Reset), |[text, paper]| {
            ink(text).bg(Color::Indexed(paper))
        });
        Self {
            base,
            border,
            title: title.bold(),
            strong: base.bold(),
            muted: if name == ThemeName::HighContrast { base } else { base.dim() },
            faint: if inks.is_some() { faint } else { faint.dim() },
            accent: accent.bold(),
            good: good.bold(),
            bad: bad.bold(),
            gold: gold.bold(),
            sky: sky.bold(),
            seated_players: [0, 1],
            selected: accent.bold().reversed(),
            hues: hues.map(|hue| inks.map_or(Style::new(), |_| ink(hue)).bold()),
            chairs,
        }
    }

    /// A player's own colour, by their place among the players. Six differ, and then they repeat.
    pub fn player(&self, index: usize) -> Style {
        self.hues[self.chairs[index % self.chairs.len()] as usize]
    }

    /// Gives these players these colours. Whoever had one of them gets the other's in exchange.
    pub fn reserve(&mut self, wishes: &[(usize, Hue)]) {
        for &(player, hue) in wishes {
            if let Some(holder) = self.chairs.iter().position(|&own| own == hue) {
                self.chairs.swap(holder, player);
            }
            self.chairs[player] = hue;
        }
    }

    pub fn seat(&self, seat: Seat) -> Style {
        self.player(self.seated_players[seat.index()])
    }

    /// One of five colours, in turn.
    pub fn festive(&self, turn: usize) -> Style {
        [self.title, self.accent, self.good, self.gold, self.bad][turn % 5]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn six_players_have_six_colours() {
        for name in
            [ThemeName::Terminal, ThemeName::HighContrast, ThemeName::ColourBlind, ThemeName::Neon]
        {
            let colours: HashSet<_> =
                (0..6).map(|index| Theme::new(name).player(index).fg).collect();
            assert_eq!(colours.len(), 6, "{name:?}");
        }
    }
}
