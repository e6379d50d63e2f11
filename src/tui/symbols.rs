//! Stand-ins for the ornaments that a terminal's font lacks. Players' own letters are left alone.

use ratatui::buffer::Buffer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    All,
    /// What the Linux and Windows consoles' fonts share: plain and double lines, and whole blocks.
    Console,
    Ascii,
}

impl Symbols {
    pub fn restrict(self, buffer: &mut Buffer) {
        let stand_in = match self {
            Self::All => return,
            Self::Console => for_console,
            Self::Ascii => for_ascii,
        };
        for cell in &mut buffer.content {
            if let Some(symbol) = cell.symbol().chars().next().and_then(stand_in) {
                cell.set_char(symbol);
            }
        }
    }
}

fn for_console(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '│' | '█' | '·' | '•' | '←' | '↑' | '→' | '↓' => symbol,
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '━' => '═',
        '┃' => '║',
        '┏' => '╔',
        '┓' => '╗',
        '┗' => '╚',
        '┛' => '╝',
        '\u{2580}'..='\u{259f}' => '▒',
        _ => return for_ascii(symbol),
    })
}

fn for_ascii(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '–' => '-',
        '━' | '═' => '=',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' | '✓' => '+',
        '▀' => '"',
        '▄' | '▃' | '▂' | '▁' => 'm',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '·' => '.',
        '’' => '\'',
        '…' => '~',
        '•' | '●' | '★' | '♥' => '*',
        '○' => 'o',
        '□' => '_',
        '✗' => 'x',
        '▸' | '›' | '→' => '>',
        '‹' | '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        _ => return None,
    })
}
