//! The commands that only print.

use std::io::{self, BufRead, BufWriter, Write};

use clap::CommandFactory;

use super::args::{Cli, WordsArgs};
use super::failure::Failure;
use crate::game::{Hangman, Language, Secret, Status, text::printable};
use crate::matches::{self, Source};
use crate::plain::{Lines, scores};
use crate::session::{self, Library, Session};
use crate::terminal::complain;
use crate::wording::counted;
use crate::words::reader::{self, Layout, ListOptions, Reading, Separator};
use crate::words::{Entry, dictionary};

pub fn stats(json: bool, output: &mut impl Write) -> Result<(), Failure> {
    let mut session = Session::new(session::home(), None);
    let cards = scores::gather(&mut session);
    session.take_notices().into_iter().for_each(complain);
    let cards = cards.map_err(Failure::foreseen)?;
    let text = if json { format!("{:#}", scores::json(&cards)) } else { scores::text(&cards) };
    Ok(writeln!(output, "{text}")?)
}

pub fn words(args: WordsArgs, output: &mut impl Write) -> Result<(), Failure> {
    let mut library = Library::new(session::home().as_deref());
    if args.packs {
        let is_wanted = |language: Language| match args.language {
            Some(wanted) if wanted.is_foreign() => language == wanted,
            wanted => wanted.is_none() || !language.is_foreign(),
        };
        for pack in library.packs().iter().filter(|pack| is_wanted(pack.language)) {
            writeln!(output, "{}\t{}", pack.name, pack.description)?;
        }
        return Ok(());
    }
    if args.dictionary {
        return Ok(dictionary::words().try_for_each(|word| writeln!(output, "{word}\t"))?);
    }
    let mut print = |entry: Entry| {
        writeln!(output, "{}\t{}", entry.word.text(), entry.clue.unwrap_or_default())
    };
    let options = ListOptions { language: args.language, ..args.list.options() };
    let Some(file) = args.file else {
        let mut source = args.pack.map_or(Source::AllPacks, Source::Pack);
        library.set_options(options);
        let (_, list) = library.load(&mut source).map_err(Failure::foreseen)?;
        list.entries().try_for_each(print)?;
        output.flush()?;
        library.take_notice().into_iter().for_each(complain);
        return Ok(());
    };
    let reading = reader::read(&file, &options).map_err(Failure::foreseen)?;
    let count = counted(reading.entries.len() as u32, "entry", "entries");
    let summary = summary(&reading);
    reading.entries.into_iter().try_for_each(&mut print)?;
    output.flush()?;
    let mut report = BufWriter::new(io::stderr().lock());
    writeln!(report, "{}: {count}; {summary}", printable(&file.to_string_lossy()))?;
    if !reading.skipped.is_empty() {
        writeln!(report, "Skipped, wholly or in part:")?;
    }
    reading.skipped.iter().try_for_each(|skipped| writeln!(report, "  {skipped}"))?;
    // Last, so that a long run of skipped lines does not push it out of sight.
    Ok(reading.doubt.iter().try_for_each(|doubt| writeln!(report, "{doubt}"))?)
}

/// Such as `UTF-8, word and clue split by commas`.
fn summary(Reading { entries, format, layout, language, .. }: &Reading) -> String {
    let Layout { separator, takes_separator, columns, .. } = layout;
    let by = if *takes_separator { &format!("split by {separator}") } else { "in columns" };
    let shape = match columns {
        None => &format!("words {by}"),
        _ if entries.iter().all(|entry| entry.clue.is_none()) => "one entry a line",
        _ if *separator == Separator::Nothing => "one entry a line, some with clues",
        Some(columns) if columns.clue < Some(columns.word) => &format!("clue and word {by}"),
        Some(_) => &format!("word and clue {by}"),
    };
    let has_commas = entries.iter().any(|entry| entry.word.text().contains(','));
    let commas = if has_commas { ", commas kept in phrases" } else { "" };
    let language = if language.is_named() { &format!(", language {language}") } else { "" };
    format!("{format}, {shape}{commas}{language}")
}

pub fn solve(
    words: Vec<Secret>,
    tries: u16,
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> Result<(), Failure> {
    if !words.is_empty() {
        return Ok(words
            .into_iter()
            .try_for_each(|word| solved(&matches::solve(word, tries), output))?);
    }
    let (mut lines, mut number, mut skipped) = (Lines::default(), 0_u64, 0);
    while let Some(line) = lines.next(input)? {
        number += 1;
        // Only the first column, so that the output of `arcade words` can be piped in.
        let word = line.map_err(|bad| bad.to_string()).and_then(|line| {
            let word = line.trim().split('\t').next().filter(|word| !word.is_empty());
            word.map(Secret::new).transpose().map_err(|error| error.to_string())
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
    write!(output, "{own}\nThe dictionary is made from SCOWL, whose notice follows.\n\n{words}")
}
