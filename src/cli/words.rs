//! `arcade words`: the entries of a pack or a file, and how the file was read.

use std::io::{self, BufWriter, Write};

use super::{args::WordsArgs, failure::Failure};
use crate::game::Language;
use crate::lists;
use crate::matches::{Source, Words};
use crate::plain::objections;
use crate::session::{self, Library, ListError, Listing, Notice, Session};
use crate::wording::{list_notices, list_report, t};
use crate::words::{Entry, dictionary};

pub fn print(args: WordsArgs, output: &mut impl Write) -> Result<(), Failure> {
    let mut session = Session::new(session::home(), None);
    if args.packs {
        return Ok(packs(&session.library, args.language, output)?);
    }
    if args.dictionary {
        return Ok(dictionary::words().try_for_each(|word| writeln!(output, "{word}\t"))?);
    }
    let source = args.file.clone().map(Source::File).or(args.pack.clone().map(Source::Pack));
    let (layout, language) = (args.list.layout(), args.language.unwrap_or_default());
    if !language.is_known() {
        objections::tell(Notice::UnknownLanguage(language));
    }
    let mut words = Words { source: source.unwrap_or(Source::AllPacks), language, layout };
    session.locate(&mut words);

    let Source::File(file) = &words.source else {
        let (list, _) = Library::load(&words).map_err(Failure::not_started)?;
        if let Some(name) = args.pack.filter(|_| args.groups) {
            return Ok(writeln!(output, "{name}\t{}", list.len())?);
        }
        return Ok(list.entries().try_for_each(|own| entry(&own, output))?);
    };
    let reading = lists::read(file, &words.layout, language)
        .map_err(|error| Failure::not_started(ListError::Unreadable(error)))?;
    if args.groups {
        let mut groups = reading.groups.iter();
        return Ok(groups.try_for_each(|it| writeln!(output, "{}\t{}", it.name, it.count))?);
    }
    reading.entries.iter().try_for_each(|own| entry(own, output))?;
    output.flush()?;
    let mut report = BufWriter::new(io::stderr().lock());
    match &args.file {
        Some(file) => list_report(file, &reading).try_for_each(|it| writeln!(report, "{it}"))?,
        None => list_notices(&reading).iter().try_for_each(|it| writeln!(report, "{it}"))?,
    }
    Ok(())
}

fn packs(library: &Library, wanted: Option<Language>, output: &mut impl Write) -> io::Result<()> {
    let is_wanted = |language: Language| match wanted {
        Some(wanted) if wanted.is_foreign() => language == wanted,
        wanted => wanted.is_none() || !language.is_foreign(),
    };
    for pack in library.packs().iter().filter(|pack| is_wanted(pack.language())) {
        let note = match pack {
            Listing::BuiltIn(pack) => pack.description(),
            Listing::Own { .. } => &t!("words-own-pack-note"),
        };
        writeln!(output, "{}\t{note}", pack.name())?;
    }
    Ok(())
}

fn entry(entry: &Entry, output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "{}\t{}", entry.word.text(), entry.clue.as_deref().unwrap_or_default())
}
