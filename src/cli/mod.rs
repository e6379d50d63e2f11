//! The program: reads the arguments, and hands over to a front end or prints what was asked for.

mod args;
mod choice_args;
#[cfg(windows)]
mod double_click;
mod failure;
mod game_args;
mod launch;
mod list_args;
mod man;
mod print;
mod words;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use args::{Cli, CliCommand};
use failure::Failure;
use launch::Launcher;

use crate::terminal::{self, Console};

/// Runs `arcade` with this process's arguments and terminal, and returns its exit status.
pub fn run() -> ExitCode {
    failure::install_reports();
    let run = || {
        let done = Cli::read().map_err(Failure::Usage).and_then(execute);
        terminal::restore();
        done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
    };
    #[cfg(windows)]
    let run = || double_click::keep_errors_in_view(run);
    run()
}

fn execute(Cli { command, flags }: Cli) -> Result<(), Failure> {
    let mut output = BufWriter::new(io::stdout());
    // Only games open the console, since it takes over the signals.
    let launch = |console, output| Launcher::new(console, output, flags);
    match command {
        None => launch(&mut Console::new()?, &mut output).menu()?,
        Some(CliCommand::Game(game)) => launch(&mut Console::new()?, &mut output).game(&game)?,
        Some(CliCommand::Resume) => launch(&mut Console::new()?, &mut output).resume()?,
        Some(CliCommand::Challenge { language }) => {
            launch(&mut Console::new()?, &mut output).challenge(language.unwrap_or_default())?
        }
        Some(CliCommand::Stats { json }) => print::stats(json, &mut output)?,
        Some(CliCommand::Words(args)) => words::print(args, &mut output)?,
        Some(CliCommand::Solve { words, language, tries }) => {
            print::solve(words, language.unwrap_or_default(), tries, &mut output)?
        }
        Some(CliCommand::Completions { shell }) => print::completions(shell, &mut output)?,
        Some(CliCommand::Man) => man::print(&mut output)?,
        Some(CliCommand::Licences) => print::licences(&mut output)?,
    }
    Ok(output.flush()?)
}
