//! The words that mark out headers and titles, and other simple tests of text.

use crate::game::{Letter, text::is_printable};

// All are in lower case and without accents. The first six are the names of columns.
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
pub const LANGUAGE: &str = "english french german spanish italian latin deutsch englisch francais \
    anglais espanol ingles italiano";
pub const OTHER: &str = "no nr n num number id index category topic theme level difficulty week unit \
    points length type date nummer kategorie numero categorie categoria";

/// A word that makes a phrase the name of a list.
pub const LIST: &str = "words spelling spellings vocabulary vocab wordlist hangman glossary \
    worter wortliste lernworter vokabeln wortschatz mots vocabulaire palabras vocabulario";
/// A word that does so when a number follows it.
pub const NUMBERED: &str = "week unit lesson grade year class list term chapter set part group level \
    woche klasse lektion semaine lecon semana unidad leccion";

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
