//! Every style. Nothing is told by colour alone, so a theme only has to look good.

use ratatui::style::{Color, Style};

use crate::session::ThemeName;

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Under everything else.
    pub base: Style,
    pub border: Style,
    pub title: Style,
    pub strong: Style,
    pub muted: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub selected: Style,
    pub players: [Style; 2],
    /// For the title, balloons and confetti.
    pub festive: [Style; 5],
}

/// The colours that a theme is made from, as indexes. Those below 16 follow the user's palette, and
/// the rest are the same in every terminal.
struct Palette {
    /// Ink and paper, unless the terminal's own are kept.
    page: Option<[u8; 2]>,
    /// For frames, the accent, good news, bad news and the second player.
    inks: Option<[u8; 5]>,
}

fn palette(name: ThemeName) -> Palette {
    let (page, inks) = match name {
        // Bright blue, since the ordinary one is lost on black.
        ThemeName::Terminal => (None, Some([12, 6, 2, 1, 5])),
        ThemeName::HighContrast => (Some([231, 16]), Some([231, 226, 51, 217, 51])),
        // Blue against orange, at a lightness that reads on dark and on light.
        ThemeName::ColourBlind => (None, Some([244, 32, 33, 166, 133])),
        ThemeName::Monochrome => (None, None),
        ThemeName::Neon => (Some([255, 233]), Some([99, 51, 120, 204, 213])),
    };
    Palette { page, inks }
}

impl Theme {
    pub fn new(name: ThemeName) -> Self {
        let Palette { page, inks } = palette(name);
        let page = page.map(|page| page.map(Color::Indexed));
        let [frame, accent, good, bad, second] =
            inks.map_or([Color::Reset; 5], |inks| inks.map(Color::Indexed));
        let ink = |colour| Style::new().fg(colour);
        Self {
            base: page.map_or(Style::new(), |[text, paper]| ink(text).bg(paper)),
            border: ink(frame),
            title: ink(second).bold(),
            strong: Style::new().bold(),
            muted: if name == ThemeName::HighContrast { Style::new() } else { Style::new().dim() },
            accent: ink(accent).bold(),
            good: ink(good).bold(),
            bad: ink(bad).bold(),
            selected: ink(accent).bold().reversed(),
            players: [ink(accent).bold(), ink(second).bold()],
            festive: [second, frame, accent, good, bad].map(ink),
        }
    }
}

/// The ASCII stand-in for each ornament. Players' own letters are left as they are.
pub fn ascii_for(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "╭" | "╮" | "╰" | "╯" | "✓" => "+",
        "─" | "–" => "-",
        "│" => "|",
        "█" | "▇" | "▆" | "▅" => "#",
        "▄" | "▃" | "▂" | "▁" => "_",
        "·" => ".",
        "…" => "~",
        "•" | "●" => "*",
        "○" => "o",
        "✗" => "x",
        "▸" | "›" | "→" => ">",
        "‹" | "←" => "<",
        "↑" => "^",
        "↓" => "v",
        _ => return None,
    })
}
