//! How the program ends when something goes wrong.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal};
use std::process::ExitCode;

use color_eyre::config::{HookBuilder, Theme};
use color_eyre::eyre::Report;

use crate::console::{self, Signalled};
use crate::game::text::printable;
use crate::wording::sentence;

#[derive(Debug)]
pub enum Failure {
    /// A usage error, or a request for help or the version.
    Usage(clap::Error),
    Foreseen(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Failure {
    pub fn foreseen(cause: impl Display) -> Self {
        Self::Foreseen(cause.to_string())
    }

    /// Call this with the terminal restored.
    pub fn report(self) -> ExitCode {
        match self {
            Self::Usage(help) if !help.use_stderr() => {
                help.print().map_or_else(|error| Self::Io(error).report(), |()| ExitCode::SUCCESS)
            }
            Self::Usage(error) => {
                // clap quotes the offending argument as it came.
                error.to_string().lines().map(printable).for_each(console::complain);
                ExitCode::from(2)
            }
            Self::Foreseen(cause) => {
                console::complain(sentence(printable(&cause), '.'));
                ExitCode::FAILURE
            }
            Self::Io(error) => report_io(error),
        }
    }
}

fn report_io(error: io::Error) -> ExitCode {
    if let Some(Signalled(signal)) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
        return ExitCode::from(128 + signal);
    }
    match error.kind() {
        ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        ErrorKind::UnexpectedEof | ErrorKind::InvalidData => Failure::foreseen(error).report(),
        ErrorKind::IsADirectory => Failure::foreseen("standard input is a folder").report(),
        kind @ (ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge) => {
            Failure::foreseen(format_args!("the output could not be written: {kind}")).report()
        }
        _ => {
            console::complain(format_args!("Error: {:?}", Report::new(error)));
            ExitCode::FAILURE
        }
    }
}

/// One panic hook, which restores the terminal and only then reports.
pub fn install_reports() {
    let colour = console::colour_is_wanted() && io::stderr().is_terminal();
    let theme = if colour { Theme::dark() } else { Theme::new() };
    let (panic_hook, eyre_hook) = HookBuilder::default().theme(theme).into_hooks();
    // A program that embeds `run` may have installed its own.
    let _ = eyre_hook.install();
    std::panic::set_hook(Box::new(move |panic| {
        console::restore();
        console::complain(panic_hook.panic_report(panic));
    }));
}
