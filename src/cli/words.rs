//! `arcade words`: the entries of a pack or a file, and how the file was read.

use std::io::{self, BufWriter, Write};

use super::{args::WordsArgs, failure::Failure};
use crate::game::Language;
use crate::session::form::{Activity, Form, Options};
use crate::session::{self, Library, Listing, Notice, Session, StartError};
use crate::terminal;
use crate::wording::{self, t};
use crate::words::{Entry, dictionary};

pub fn print(args: WordsArgs, output: &mut impl Write) -> Result<(), Failure> {
    let mut session = Session::new(session::home(), None);
    if args.packs {
        return Ok(packs(&session.library, args.language, output)?);
    } else if args.dictionary {
        return Ok(dictionary::words().try_for_each(|word| writeln!(output, "{word}\t"))?);
    }
    // They are the words that a game with these flags would have.
    let mut form = Form::new(Options::plain(Activity::Solo), &session.library);
    args.list.apply(args.file.as_deref(), args.pack.as_deref(), &mut form.options);
    form.options.language = args.language.unwrap_or_default();
    if !form.options.language.is_known() {
        terminal::complain(wording::notice(&Notice::UnknownLanguage(form.options.language)));
    }
    form.read_list(&mut session).map_err(StartError::List)?;
    let Some(reading) = form.list().map(|file| &file.reading) else {
        let plan = form.plan(&session).map_err(StartError::Answer)?;
        let list = Library::built_in(&plan.setup.words).map_err(StartError::List)?;
        return Ok(match (args.pack, args.groups) {
            (Some(name), true) => writeln!(output, "{name}\t{}", list.len()),
            _ => list.entries().try_for_each(|own| entry(&own, output)),
        }?);
    };
    if args.groups {
        return Ok(reading
            .groups
            .iter()
            .try_for_each(|it| writeln!(output, "{}\t{}", it.name, it.count))?);
    }
    reading.entries.iter().try_for_each(|own| entry(own, output))?;
    output.flush()?;
    let mut report = BufWriter::new(io::stderr().lock());
    let tell = |line| writeln!(report, "{line}");
    Ok(match &args.file {
        Some(file) => wording::list_report(file, reading).try_for_each(tell),
        None => wording::list_notices(reading).into_iter().try_for_each(tell),
    }?)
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
