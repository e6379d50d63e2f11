//! Windows gives a program that is double-clicked a window of its own, and closes it at the end.

use std::process::{self, ExitCode};
use std::{io, panic};

use winsafe::{HPROCESSLIST, co};

use crate::terminal;

/// Waits for Enter after an error or a panic, if the window would otherwise take the report away.
pub fn keep_errors_in_view(run: fn() -> ExitCode) -> ExitCode {
    let outcome = panic::catch_unwind(run);
    // The other statuses are success and Ctrl-C, which leave nothing to read.
    let errors = [ExitCode::FAILURE, ExitCode::from(2)];
    let has_report = outcome.as_ref().map_or(true, |status| errors.contains(status));
    if has_report && parent_name().is_some_and(|name| name.eq_ignore_ascii_case("explorer.exe")) {
        terminal::complain("\nPress Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    }
    outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))
}

/// Explorer starts icons and shortcuts. It is never the parent of a shell's or a script's command.
fn parent_name() -> Option<String> {
    let mut all = HPROCESSLIST::CreateToolhelp32Snapshot(co::TH32CS::SNAPPROCESS, None).ok()?;
    let processes: Vec<_> = (all.iter_processes().flatten())
        .map(|entry| (entry.th32ProcessID, entry.th32ParentProcessID, entry.szExeFile()))
        .collect();
    let &(_, parent, _) = processes.iter().find(|(id, ..)| *id == process::id())?;
    processes.into_iter().find(|(id, ..)| *id == parent).map(|(.., name)| name)
}
