//! What the terminal can do, and what its user has asked of every program.

use std::io::{self, IsTerminal};

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The Linux console's fonts lack most symbols, as does the Windows console outside Windows Terminal.
pub fn has_few_symbols() -> bool {
    variable("TERM").as_deref() == Some("linux")
        || cfg!(windows) && variable("WT_SESSION").is_none()
}

pub fn input_is_terminal() -> bool {
    io::stdin().is_terminal()
}

pub fn can_go_full_screen() -> bool {
    input_is_terminal() && io::stdout().is_terminal() && variable("TERM").as_deref() != Some("dumb")
}

pub fn colour_is_wanted() -> bool {
    variable("NO_COLOR").is_none()
}

/// Columns and rows. A terminal that does not know its size is taken for the usual one.
pub fn size() -> (u16, u16) {
    crossterm::terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24))
}

/// Codes such as `de` or `de_AT.UTF-8`, best first. As in gettext, the list in `LANGUAGE` takes the
/// locale's place, unless the locale is C, which asks for no translation.
pub fn preferred_languages() -> Vec<String> {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    #[cfg(windows)]
    let locale = locale.or_else(sys_locale::get_locale);
    let is_c = |code: &str| matches!(code.split('.').next(), Some("C" | "POSIX"));
    let Some(locale) = locale.filter(|locale| !is_c(locale)) else { return Vec::new() };
    let codes = variable("LANGUAGE").unwrap_or(locale);
    codes.split(':').take_while(|code| !is_c(code)).map(str::to_owned).collect()
}
