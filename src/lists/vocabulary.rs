//! The words that mark out headers and titles, and other simple tests of text.

use crate::game::{Language, Letter, text::clean, text::is_printable};

// All are in lower case and without accents. The first eight are the names of columns.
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
    points length type date nummer kategorie numero categorie categoria";
pub const GRAMMAR: &str = "gender genre plural pos article";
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
    // With no space or digit there is no number, and most cells end here.
    let text = text.bytes().any(|byte| byte <= b'9' || byte == 0xa0).then(|| text.trim())?;
    let (kind, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
    let is_title = is_capitalised(kind);
    let numbered = |list, kind, number: &str| {
        let spelt = || NUMBERS.split(' ').zip(1..).find(|it| it.0.eq_ignore_ascii_case(number));
        let number = number.parse().ok().or_else(|| Some(is_title.then(spelt)??.1));
        let (number, kind) = (number.filter(|&number| number < 100)?, name(kind));
        is_in(list, &kind).then_some((kind, number))
    };
    let is_name =
        is_title && text.len() < 40 && text.chars().all(|c| c == ' ' || c.is_alphanumeric());
    let mut last = text.rsplit(' ').filter(|_| is_name);
    let at_end =
        last.next().zip(last.next()).and_then(|(number, kind)| numbered(GROUP, kind, number));
    let number = rest.trim_start().split(|c: char| is_title && !c.is_alphanumeric()).next()?;
    at_end.or_else(|| numbered(NUMBERED, kind, number))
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
