//! The commands that only print.

use std::io::{self, Write};

use clap::CommandFactory;

use super::args::Cli;
use super::failure::Failure;
use crate::game::{Hangman, Language, Lettering, Secret, Status};
use crate::matches;
use crate::plain::{Lines, english::counted, objections, scores};
use crate::session::{self, Session};
use crate::terminal::complain;
use crate::wording;
use crate::words::{dictionary, vocabulary};

pub fn stats(json: bool, output: &mut impl Write) -> Result<(), Failure> {
    let mut session = Session::new(session::home(), None);
    let board = scores::ScoreReport::gather(&mut session);
    let notices = session.storage.take_notices();
    notices.into_iter().chain(session.storage.close()).for_each(objections::tell);
    let board = board.map_err(|error| Failure::Foreseen(wording::store_error(&error)))?;
    let text = if json { format!("{:#}", board.json()) } else { board.text() };
    Ok(writeln!(output, "{text}")?)
}

pub fn solve(
    words: Vec<Secret>,
    language: Language,
    tries: u16,

    output: &mut impl Write,
) -> Result<(), Failure> {
    if !words.is_empty() {
        let mut words = words.into_iter().map(|word| word.or_under(Lettering::Of(language)));
        return Ok(words.try_for_each(|word| solved(&matches::solve(word, tries), output))?);
    }
    let (mut lines, mut number, mut skipped) = (Lines::default(), 0_u64, 0);
    while let Some(line) = lines.next(&mut io::stdin().lock())? {
        number += 1;
        // Only the first column, so that the output of `arcade words` can be piped in.
        let word = line.map_err(|bad| bad.to_string()).and_then(|line| {
            let word = line.trim().split('\t').next().filter(|word| !word.is_empty());
            word.map(|word| Secret::in_language(word, language))
                .transpose()
                .map_err(|error| error.to_string())
        });
        match word {
            Ok(Some(word)) => solved(&matches::solve(word, tries), output)?,
            Ok(None) => {}
            Err(reason) => {
                complain(format_args!("Skipped line {number}: {reason}"));
                skipped += 1;
            }
        }
    }
    match skipped {
        0 => Ok(()),
        _ => Err(Failure::Foreseen(counted(skipped, "line was skipped", "lines were skipped"))),
    }
}

fn solved(word: &Hangman, output: &mut impl Write) -> io::Result<()> {
    let guesses: String = word.guessed().iter().map(|letter| letter.lower()).collect();
    let result = if word.status() == Status::Won { "won" } else { "lost" };
    writeln!(output, "{}\t{guesses}\t{}\t{result}", word.secret().text(), word.misses())?;
    // A script may wait for each answer before it sends the next word.
    output.flush()
}

pub fn completions(shell: clap_complete::Shell, output: &mut impl Write) -> io::Result<()> {
    // `generate` panics if a write fails, so it is not given the real output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "arcade", &mut script);
    output.write_all(&script)
}

pub fn licences(output: &mut impl Write) -> io::Result<()> {
    let (own, words) = (include_str!("../../LICENSE"), dictionary::NOTICE);
    write!(output, "{own}\nThe dictionary is made from SCOWL, whose notice follows.\n\n{words}")?;
    let lists = vocabulary::NOTICE;
    write!(output, "\nThe computer's words also come from these sources.\n\n{lists}")?;
    write!(output, "\n{}", crate::lists::NOTICE)
}
