//! How the program ends when something goes wrong.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal};
use std::process::ExitCode;

use clap::CommandFactory;
use color_eyre::config::{HookBuilder, Theme};
use color_eyre::eyre::Report;

use super::args::Cli;
use crate::game::text::printable;
use crate::session::form::{Field, Objection};
use crate::session::{Session, StartError};
use crate::terminal::{self, Signalled};
use crate::{lists, wording};

#[derive(Debug)]
pub enum Failure {
    /// A usage error, or a request for help or the version.
    Usage(clap::Error),
    /// A whole sentence.
    Foreseen(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<StartError> for Failure {
    fn from(error: StartError) -> Self {
        let sentence = wording::start_advice(&error);
        match error {
            StartError::Answer(Objection(field, _)) if Field::NAMES.contains(&field) => {
                Self::misuse(sentence)
            }
            _ => Self::Foreseen(sentence),
        }
    }
}

impl Failure {
    pub fn misuse(reason: impl Display) -> Self {
        Self::Usage(Cli::command().error(clap::error::ErrorKind::ValueValidation, reason))
    }

    /// Call this with the terminal restored.
    pub fn report(self) -> ExitCode {
        match self {
            Self::Usage(help) if !help.use_stderr() => {
                help.print().map_or_else(|error| Self::Io(error).report(), |()| ExitCode::SUCCESS)
            }
            Self::Usage(error) => {
                // clap quotes the offending argument as it came.
                error.to_string().lines().map(printable).for_each(terminal::complain);
                ExitCode::from(2)
            }
            Self::Foreseen(cause) => {
                terminal::complain(printable(&cause));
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
    terminal::complain(match error.kind() {
        ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        ErrorKind::UnexpectedEof => "The input ended too early.".to_owned(),
        ErrorKind::InvalidData => error.to_string(),
        ErrorKind::IsADirectory => "Standard input is a folder.".to_owned(),
        kind @ (ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge) => {
            format!("The output could not be written: {kind}.")
        }
        _ => format!("Error: {:?}", Report::new(error)),
    });
    ExitCode::FAILURE
}

/// Closes the data file, and says whatever the player has not yet been told.
pub fn close(session: &mut Session) {
    let notices = session.take_notices().into_iter().chain(session.close());
    notices.for_each(|notice| terminal::complain(wording::notice(&notice)));
}

/// One panic hook, which restores the terminal and only then reports.
pub fn install_reports() {
    let colour = terminal::colour_is_wanted() && io::stderr().is_terminal();
    let theme = if colour { Theme::dark() } else { Theme::new() };
    let (panic_hook, eyre_hook) = HookBuilder::default().theme(theme).into_hooks();
    // With a handler, a limit on file size is a failed write like a full disk, and no crash.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    // A program that embeds `run` may have installed its own.
    let _ = eyre_hook.install();
    std::panic::set_hook(Box::new(move |panic| {
        if !lists::is_catching_panics() {
            terminal::restore();
            terminal::complain(panic_hook.panic_report(panic));
        }
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use crate::terminal::{Console, Mode};

    const NAME: &str = "cli::failure::tests::a_panic_is_reported_after_the_terminal_is_restored";
    const AS_CHILD: &str = "ARCADE_TEST_PANICS";

    /// No input makes the game panic, so this test runs itself again on a terminal, and panics there.
    #[test]
    fn a_panic_is_reported_after_the_terminal_is_restored() {
        if std::env::var_os(AS_CHILD).is_some() {
            super::install_reports();
            Console::new().unwrap().set_mode(Mode::FullScreen { mouse: true }).unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let cooked = pair.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--exact", NAME, "--nocapture"]);
        command.env(AS_CHILD, "1");
        command.env("NO_COLOR", "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let (before, report) = output.split_once("The application panicked").expect(&output);
        let mut terminal = vt100::Parser::default();
        terminal.process(before.as_bytes());
        let screen = terminal.screen();
        assert!(before.contains("\x1b[?1049h") && !screen.alternate_screen());
        assert!(!screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(pair.master.get_termios(), cooked);
        assert!(!report.split_once("on purpose").unwrap().0.contains('\x1b'));
    }
}
