//! The program: reads the arguments, and hands over to a front end or prints what was asked for.

mod args;
#[cfg(windows)]
mod double_click;
mod failure;
mod game_args;
mod launch;
mod list_args;
mod man;
mod parsers;
mod print;
mod stats;
mod words;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use args::{Cli, CliCommand};
use failure::Failure;
use launch::{Launcher, launch};

use crate::terminal;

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
    let output = &mut BufWriter::new(io::stdout());
    match command {
        None => launch(flags, Launcher::menu)?,
        Some(CliCommand::Game(game)) => launch(flags, |launcher| launcher.game(&game))?,
        Some(CliCommand::Resume) => launch(flags, Launcher::resume)?,
        Some(CliCommand::Challenge { language }) => {
            launch(flags, |launcher| launcher.challenge(language.unwrap_or_default()))?;
        }
        Some(CliCommand::Stats { json }) => stats::print(json, output)?,
        Some(CliCommand::Words(args)) => words::print(args, output)?,
        Some(CliCommand::Solve(args)) => print::solve(args, output)?,
        Some(CliCommand::Completions { shell }) => print::completions(shell, output)?,
        Some(CliCommand::Man) => man::print(output)?,
        Some(CliCommand::Licences) => print::licences(output)?,
    }
    Ok(output.flush()?)
}
