//! The words that mark out headers and titles, and other simple tests of text.

use crate::game::{Language, Letter, text::clean, text::is_printable};

// All are in lower case and without accents. The first seven are the names of columns.
pub const WORD: &str = "word words wort worter mot mots palabra palabras parola parole palavra \
    palavras woord woorden слово";
pub const LIKE_WORD: &str = "term terms answer answers phrase phrases vocabulary vocab spelling \
    spellings secret solution entry item name keyword front begriff antwort losung vokabel terme \
    reponse termino respuesta risposta resposta antwoord";
pub const CLUE: &str = "clue clues hint hints definition definitions meaning meanings description \
    question explanation translation hinweis hinweise tipp bedeutung erklarung beschreibung \
    frage ubersetzung indice indices traduction pista pistas definicion significado pregunta \
    indizio definizione suggerimento dica definicao aanwijzing omschrijving betekenis подсказка";
pub const LIKE_CLUE: &str = "sentence example note notes comment comments remarks help tip back";
const LANGUAGE: &str = "latin deutsch englisch francais anglais espanol ingles italiano";
pub const OTHER: &str = "no nr n num number id index category topic theme level difficulty week unit \
    points length type date nummer kategorie numero categorie categoria gender genre plural pos \
    article";
pub const GROUP: &str = "week wk unit lesson category topic theme chapter woche lektion kategorie \
    semaine lecon categorie semana unidad leccion categoria";

/// The name of a sheet that explains a workbook.
pub const ABOUT: &str = "about notes instructions readme info cover introduction help";
/// A word that makes a phrase the name of a list.
pub const LIST: &str = "words spelling spellings vocabulary vocab wordlist hangman glossary \
    worter wortliste lernworter vokabeln wortschatz mots vocabulaire palabras vocabulario";
/// A word that does so when a number follows it.
pub const NUMBERED: &str = "week wk unit lesson grade year class list term chapter set part group level \
    woche klasse lektion semaine lecon semana unidad leccion";
pub const FAILED_FORMULAS: &str = "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM!";
const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve";

/// The words of `cell`, written as they are listed here.
pub fn name(cell: &str) -> String {
    let folded: String = cell.chars().map(|c| Letter::new(c).map_or(' ', Letter::lower)).collect();
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn is_in(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}

/// Whether `cell` could head a column of words.
pub fn names_words(cell: &str) -> bool {
    [WORD, LIKE_WORD].into_iter().any(|list| is_in(list, &name(cell)))
}

pub fn names_a_language(name: &str) -> bool {
    let mut known = Language::with_keys().filter_map(Language::name);
    is_in(LANGUAGE, name) || known.any(|known| known.eq_ignore_ascii_case(name))
}

/// The `week` and the 3 of a label such as `week 3`, `Week three: silent b` or `Autumn week 3`.
pub fn label(text: &str) -> Option<(String, usize)> {
    let is_title = is_capitalised(text);
    // With no digit and no room for a spelt number, most cells end here.
    text.bytes().find(|byte| byte.is_ascii_digit() || is_title && matches!(byte, b' ' | 0xa0))?;
    let parts = cut(text, 200).split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let (kind, number, kinds) = match parts.collect::<Vec<_>>()[..] {
        [_, kind, number] if is_title && is_in(GROUP, &name(kind)) => (kind, number, GROUP),
        [kind, number, ref rest @ ..] if is_title || rest.is_empty() => (kind, number, NUMBERED),
        [joined] => (joined, joined.trim_start_matches(char::is_alphabetic), NUMBERED),
        _ => return None,
    };
    let spelt = || NUMBERS.split(' ').zip(1..).find(|it| it.0.eq_ignore_ascii_case(number));
    let number = number.parse().ok().or_else(|| Some(is_title.then(spelt)??.1))?;
    Some((name(kind), number)).filter(|(kind, _)| number < 100 && is_in(kinds, kind))
}

pub fn is_comment(line: &str) -> bool {
    // A spreadsheet saves a comment with a comma in quotes.
    let text = line.trim_start().trim_start_matches('"');
    // In `#,Word,Clue` the sign names a column of numbers.
    let cells = || text.split([',', ';', '|', '\t']).map(|cell| cell.trim_matches(is_padding));
    let is_cell =
        |first| is_in(FAILED_FORMULAS, first) || first == "#" && cells().take(5).any(names_words);
    let is_hash = text.starts_with('#') && !cells().take(1).any(is_cell);
    is_hash || text.starts_with("//") || text.starts_with("```")
}

/// What a `# language: es` line near the top names.
pub fn declared_language(text: &str) -> Language {
    let mut top = text.split(['\n', '\r']).take(40).map(|line| line.trim_matches(is_padding));
    let named = top.find(|line| line.starts_with('#') && name(line).starts_with("language "));
    named.and_then(|line| line.split_once(':')?.1.parse().ok()).unwrap_or_default()
}

/// `text` as it may be shown: printable, and with single spaces.
pub fn single_spaced(text: &str) -> String {
    let (mut spaced, mut previous) = (clean(text), None);
    spaced.retain(|c| previous.replace(c) != Some(' ') || c != ' ');
    spaced
}

pub fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

pub fn is_capitalised(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
}

pub fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

pub fn has_number(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// How many of these cells have a letter.
pub fn texts(cells: &[&str]) -> usize {
    cells.iter().filter(|cell| has_letter(cell)).count()
}

/// What a spreadsheet or an editor leaves around the content of a row.
pub fn is_padding(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '"') || c.is_whitespace() || !is_printable(c)
}

/// `text`, cut short if it has more than `most` bytes.
pub fn cut(text: &str, most: usize) -> &str {
    (0..=most.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or("")
}

/// `word` without the quotes or stars around it, or a stray quote at either end.
pub fn unquoted(word: &str) -> &str {
    let pairs = [("**", "**"), ("“", "”"), ("„", "“"), ("«", "»"), ("'", "'"), ("‘", "’")];
    let word = word.trim();
    let bare = Some(word.trim_matches('"')).filter(|bare| !bare.contains('"'));
    pairs.into_iter().find_map(|pair| enclosed(word, pair)).or(bare).unwrap_or(word)
}

pub fn enclosed<'a>(text: &'a str, (open, close): (&str, &str)) -> Option<&'a str> {
    text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
}

pub fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}

/// People put a space after a comma in a sentence; spreadsheets put none before a column.
pub fn is_spaced(cells: &[&str]) -> bool {
    cells.get(1).is_some_and(|cell| cell.starts_with(' '))
}
