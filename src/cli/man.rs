//! The manual page.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::args::Cli;

/// The sections that clap knows nothing of, with a line that marks the place of the options.
const PROSE: &str = include_str!("../../assets/manual.roff");

pub fn print(output: &mut impl Write) -> io::Result<()> {
    let arcade = Cli::command().disable_help_subcommand(true);
    let page = Man::new(arcade.clone());
    let (before, after) = PROSE.split_once(".\\\" OPTIONS\n").unwrap_or((PROSE, ""));
    page.render_title(output)?;
    page.render_name_section(output)?;
    page.render_synopsis_section(output)?;
    write!(output, "{before}")?;
    page.render_options_section(output)?;
    writeln!(output, ".SH COMMANDS")?;
    for command in arcade.get_subcommands() {
        let mut command = command.clone().disable_help_flag(true);
        command.build();
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(output, ".SS \"arcade {}\"\n{about}.", command.get_name())?;
        let mut options = Vec::new();
        Man::new(command).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options);
        for line in options.lines().filter(|line| !line.starts_with(".SH")) {
            writeln!(output, "{line}")?;
        }
    }
    write!(output, "{after}")?;
    page.render_version_section(output)
}
