//! Recognises a header row by the names of its columns.

use super::{
    cells::raw_cells,
    columns::Columns,
    separator::{Separator, words},
};
use crate::game::Letter;

// Names are in lower case and without accents.
const WORD: &str = "word words wort worter mot mots palabra palabras parola parole palavra \
    palavras woord woorden слово";
const LIKE_WORD: &str = "term terms answer answers phrase phrases vocabulary vocab spelling \
    spellings secret solution entry item name keyword front begriff antwort losung vokabel terme \
    reponse termino respuesta risposta resposta antwoord";
const CLUE: &str = "clue clues hint hints definition definitions meaning meanings description \
    question explanation translation hinweis hinweise tipp bedeutung erklarung beschreibung \
    frage ubersetzung indice indices traduction pista pistas definicion significado pregunta \
    indizio definizione suggerimento dica definicao aanwijzing omschrijving betekenis подсказка";
const LIKE_CLUE: &str = "sentence example note notes comment comments remarks help tip back";
const LANGUAGE: &str = "english french german spanish italian latin deutsch englisch francais \
    anglais espanol ingles italiano";
const OTHER: &str = "no nr n num number id index category topic theme level difficulty week unit \
    points length type date nummer kategorie numero categorie categoria";

/// The word and clue columns that these cells name, if they are a header row.
pub(super) fn columns(cells: &[&str]) -> Option<Columns> {
    // `Name: ____` is a blank to fill in.
    if cells.iter().any(|cell| cell.contains("__")) {
        return None;
    }
    let names: Vec<_> = cells.iter().map(|cell| name(cell)).collect();
    let filled = || (0..cells.len()).filter(|&at| !names[at].is_empty());
    let exactly = |list| filled().find(|&at| is_in(list, &names[at]));
    let roughly = |list, taken: Option<usize>| {
        let is_label = |name: &str| words(name) <= 3 && !name.starts_with("a ");
        let mentions = |name: &str| is_label(name) && name.split(' ').any(|w| is_in(list, w));
        filled().find(|&at| Some(at) != taken && mentions(&names[at]))
    };
    let word = exactly(WORD).or(exactly(LIKE_WORD));
    let is_capitalised = filled().all(|at| cells[at].trim().starts_with(char::is_uppercase));
    let clue = exactly(CLUE);
    // `word,has a meaning` is an entry, so loose names need capitals or an exact partner.
    let clue = clue.or(roughly(CLUE, word).filter(|&at| is_capitalised || words(&names[at]) < 3));
    let clue = clue.or(roughly(LIKE_CLUE, word).filter(|_| is_capitalised));
    let word = word.or(roughly(WORD, clue)).or(roughly(LIKE_WORD, clue));
    let mut unnamed =
        filled().filter(|&at| ![word, clue].contains(&Some(at)) && !is_in(OTHER, &names[at]));
    let (word, clue) = match (word, clue) {
        (Some(word), Some(clue)) => (word, Some(clue)),
        (None, Some(clue)) if is_in(CLUE, &names[clue]) => (unnamed.next()?, Some(clue)),
        (Some(word), None) => match unnamed.next() {
            None if is_name(&names[word]) && names_more(cells, word) => (word, None),
            Some(at) if is_in(LIKE_CLUE, &names[at]) || is_in(LANGUAGE, &names[at]) => {
                (word, Some(at))
            }
            Some(at) if is_capitalised && is_in(WORD, &names[word]) && words(&names[at]) == 1 => {
                (word, Some(at))
            }
            _ => return None,
        },
        _ if unnamed.clone().all(|at| is_in(LANGUAGE, &names[at])) => {
            (unnamed.next()?, Some(unnamed.next()?))
        }
        _ => return None,
    };
    Some(Columns { word, clue, width: cells.len() })
}

/// Whether a cell other than the word's has a name, be it only `#`.
fn names_more(cells: &[&str], word: usize) -> bool {
    let is_label = |cell: &str| cell.trim() == "#" || is_in(OTHER, &name(cell));
    cells.iter().enumerate().any(|(at, cell)| at != word && is_label(cell))
}

/// Whether the cells name both columns too plainly to be an entry.
pub(super) fn is_certain(cells: &[&str]) -> bool {
    [WORD, CLUE].into_iter().all(|list| cells.iter().any(|cell| is_in(list, &name(cell))))
}

/// Whether `cell` could head a column of words.
pub(super) fn names_words(cell: &str) -> bool {
    is_name(&name(cell))
}

/// Whether the text after a leading `#` makes it the name of a number column, not a comment.
pub(super) fn follows_number_sign(rest: &str) -> bool {
    let mut chars = rest.trim_start_matches(['"', ' ']).chars();
    let delimiter = chars.next().and_then(Separator::delimited_by).and_then(Separator::delimiter);
    delimiter.is_some_and(|delimiter| raw_cells(chars.as_str(), delimiter).take(4).any(names_words))
}

fn is_name(name: &str) -> bool {
    is_in(WORD, name) || is_in(LIKE_WORD, name)
}

fn name(cell: &str) -> String {
    let folded: String = cell.chars().map(|c| Letter::new(c).map_or(' ', Letter::lower)).collect();
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn is_in(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}
