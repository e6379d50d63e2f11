//! What people call the columns of a list, in lower case and without accents.

use crate::game::Letter;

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

/// A cell as the names here are written.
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
