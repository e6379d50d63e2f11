//! Keeps a clue from giving its word away.

use unicode_segmentation::UnicodeSegmentation;

use super::guess::Refusal;
use super::word::Secret;

/// For a clue that a setter types.
pub const MAX_CLUE_CHARS: usize = 120;

/// The same for every word, so that it does not tell how long the clue's form of it is.
const BLANK: &str = "____";
const APOSTROPHES: [char; 2] = ['\'', '’'];
/// How the end of an English word changes before an ending, as in "flies", "tying" and "leaves".
const CHANGED_ENDS: [(&str, &str); 5] =
    [("y", "ie"), ("ie", "ying"), ("e", "ing"), ("f", "ves"), ("fe", "ves")];

/// Refuses a typed clue that is too long.
pub(crate) fn check_clue(clue: &str) -> Result<(), Refusal> {
    if clue.trim().chars().count() > MAX_CLUE_CHARS { Err(Refusal::LongClue) } else { Ok(()) }
}

/// The clue with a blank wherever it has the secret, in any case and in any longer form.
pub(super) fn blanked(clue: &str, secret: &Secret) -> String {
    let keys = |text: &str| secret.language().essence(text).collect::<String>();
    let pieces = clue.split_word_bounds().flat_map(|word| word.split_inclusive(APOSTROPHES));
    let (pieces, piece_keys): (Vec<_>, Vec<_>) = pieces.map(|piece| (piece, keys(piece))).unzip();
    let (wanted, is_phrase) = (keys(secret.text()), secret.text().contains([' ', '-']));

    let (mut shown, mut at) = (String::new(), 0);
    while let Some(piece) = pieces.get(at) {
        let covered = pieces_spelling(&piece_keys[at..], &wanted, is_phrase);
        // The apostrophe of "writer's" stays.
        let rest =
            |count: usize| pieces[at + count - 1].trim_start_matches(|c| !APOSTROPHES.contains(&c));
        shown += &covered.map_or((*piece).to_owned(), |count| format!("{BLANK}{}", rest(count)));
        at += covered.unwrap_or(1);
    }
    shown
}

/// How many of the first `pieces` together are a form of the secret, if they are one.
fn pieces_spelling(pieces: &[String], secret: &str, is_phrase: bool) -> Option<usize> {
    let first = pieces.first().filter(|first| !first.is_empty())?;
    if is_form_of(first, secret) {
        return Some(1);
    }
    let mut rest = secret;
    for (count, piece) in (1..).zip(pieces) {
        // Only a phrase's last word may go on, or "the red" would be a form of "there".
        if piece == rest || is_phrase && piece.starts_with(rest) {
            return Some(count);
        }
        rest = rest.strip_prefix(piece.as_str())?;
    }
    None
}

fn is_form_of(word: &str, secret: &str) -> bool {
    const VOWELS: [char; 6] = ['a', 'e', 'i', 'o', 'u', 'y'];
    // An ending may take the place of a last vowel, as in "writing" and "written".
    let stem = secret.strip_suffix(VOWELS).filter(|stem| stem.len() > 2);
    let ending = stem
        .and_then(|stem| Some(word.strip_prefix(stem)?.trim_start_matches(stem.chars().last()?)));
    let has_changed_end = CHANGED_ENDS.iter().any(|&(old, new)| {
        let rest = secret.strip_suffix(old).and_then(|stem| word.strip_prefix(stem));
        rest.is_some_and(|rest| rest.starts_with(new))
    });
    match secret.len() {
        // One or two of the letters A to Z turn up inside other words by chance.
        1 => word == secret,
        2 => word.starts_with(secret) && word.len() <= 5,
        _ => {
            word.contains(secret)
                || has_changed_end
                || ending.is_some_and(|ending| ending.starts_with(['e', 'i']))
        }
    }
}
