//! The terminal as a device: its modes, signals, and the one reader of standard input.
//!
//! Both front ends read through the same [`Console`], so no key is lost in a switch between them.

#[cfg_attr(unix, path = "device/unix.rs")]
#[cfg_attr(not(unix), path = "device/portable.rs")]
mod device;
mod event;
mod mode;
mod output;
#[cfg(not(unix))]
mod portable;
mod repeats;
mod signalled;
#[cfg(unix)]
mod unix;
#[cfg(any(test, not(unix)))]
mod windows_keys;

use std::io::{self, IsTerminal};

pub use event::{Event, Key};
pub use mode::{Mode, restore};
pub use output::{complain, copy, show};
#[cfg(not(unix))]
pub use portable::Console;
pub use repeats::KeyUse;
pub use signalled::Signalled;
#[cfg(unix)]
pub use unix::Console;

/// The Linux console's fonts have few symbols.
pub fn is_linux_console() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "linux")
}

pub fn input_is_terminal() -> bool {
    io::stdin().is_terminal()
}

pub fn can_go_full_screen() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    input_is_terminal() && io::stdout().is_terminal() && !dumb
}

pub fn colour_is_wanted() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Columns and rows. A terminal that does not know its size is taken for the usual one.
pub fn size() -> (u16, u16) {
    device::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24))
}

/// Such as `de_AT.UTF-8`, or nothing.
pub fn locale() -> String {
    let names = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
    let set = names.flat_map(std::env::var).find(|value| !value.is_empty());
    #[cfg(windows)]
    let set = set.or_else(sys_locale::get_locale);
    set.unwrap_or_default()
}
