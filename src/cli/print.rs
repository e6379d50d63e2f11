//! The small commands that only print.

use std::io::{self, Write};

use clap::CommandFactory;

use super::args::{Cli, SolveArgs};
use super::failure::Failure;
use crate::game::{Secret, Status};
use crate::lists;
use crate::plain::Lines;
use crate::wording::{self, t};
use crate::words::{dictionary, vocabulary};
use crate::{play, terminal};

pub fn solve(
    SolveArgs { words, language, tries }: SolveArgs,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let read = |text: &str| {
        Secret::in_language(text, language.unwrap_or_default()).map_err(wording::secret_error)
    };
    if !words.is_empty() {
        return words
            .iter()
            .try_for_each(|word| solved(read(word).map_err(Failure::Foreseen)?, tries, output));
    }
    let (mut lines, mut number, mut skipped) = (Lines::default(), 0_u64, 0);
    while let Some(line) = lines.next(&mut io::stdin().lock())? {
        number += 1;
        // Only the first column, so that the output of `arcade words` can be piped in.
        let word =
            match line.as_ref().map(|line| line.trim().split('\t').next().unwrap_or_default()) {
                Ok("") => continue,
                column => column.map_err(|bad| bad.sentence()).and_then(read),
            };
        match word {
            Ok(word) => solved(word, tries, output)?,
            Err(reason) => {
                terminal::complain(format_args!("Skipped line {number}: {reason}"));
                skipped += 1;
            }
        }
    }
    if skipped == 0 { Ok(()) } else { Err(Failure::Foreseen(t!("plain-skipped", count = skipped))) }
}

fn solved(secret: Secret, tries: u16, output: &mut impl Write) -> Result<(), Failure> {
    let word = play::solve(secret, tries);
    let guesses: String = word.guessed().iter().map(|letter| letter.lower()).collect();
    let result = if word.status() == Status::Won { "won" } else { "lost" };
    writeln!(output, "{}\t{guesses}\t{}\t{result}", word.secret().text(), word.misses())?;
    // A script may wait for each answer before it sends the next word.
    Ok(output.flush()?)
}

pub fn completions(shell: clap_complete::Shell, output: &mut impl Write) -> io::Result<()> {
    // `generate` panics if a write fails, so it is not given the real output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "arcade", &mut script);
    output.write_all(&script)
}

pub fn licences(output: &mut impl Write) -> io::Result<()> {
    write!(output, "{}", include_str!("../../LICENSE"))?;
    let notices = [
        ("The dictionary is made from SCOWL, whose notice follows.", dictionary::NOTICE),
        ("The computer's words also come from these sources.", vocabulary::NOTICE),
        ("Headings of lists are known by the names of languages.", lists::NOTICE),
    ];
    notices.iter().try_for_each(|(heading, notice)| write!(output, "\n{heading}\n\n{notice}"))
}
