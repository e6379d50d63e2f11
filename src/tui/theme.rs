//! Every style. Nothing is told by colour alone, so a theme only has to look good.

use ratatui::style::{Color, Style};

use crate::store::ThemeName;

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

/// The colours that a theme is made from.
struct Palette {
    /// Ink and paper, unless the terminal's own are kept.
    page: Option<(Color, Color)>,
    frame: Color,
    accent: Color,
    good: Color,
    bad: Color,
    second: Color,
}

/// Indexes from 16 up are the same in every terminal; those below follow the user's palette.
fn palette(name: ThemeName) -> Palette {
    use Color::{Blue, Cyan, Green, Indexed, Magenta, Red, Reset};
    let (page, [frame, accent, good, bad, second]) = match name {
        ThemeName::Terminal => (None, [Blue, Cyan, Green, Red, Magenta]),
        ThemeName::HighContrast => {
            (Some((Indexed(231), Indexed(16))), [231, 226, 51, 217, 51].map(Indexed))
        }
        // Blue against orange, at a lightness that reads on dark and on light.
        ThemeName::ColourBlind => (None, [244, 32, 33, 166, 133].map(Indexed)),
        ThemeName::Monochrome => (None, [Reset; 5]),
        ThemeName::Neon => {
            (Some((Indexed(255), Indexed(233))), [99, 51, 120, 204, 213].map(Indexed))
        }
    };
    Palette { page, frame, accent, good, bad, second }
}

impl Theme {
    pub fn new(name: ThemeName) -> Self {
        let Palette { page, frame, accent, good, bad, second } = palette(name);
        let ink = |colour| Style::new().fg(colour);
        Self {
            base: page.map_or(Style::new(), |(text, paper)| ink(text).bg(paper)),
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
