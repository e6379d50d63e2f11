//! Keeps a clue from giving its word away.

use unicode_segmentation::UnicodeSegmentation;

use super::word::Secret;

/// For a clue that a setter types.
pub const MAX_CLUE_CHARS: usize = 120;

/// The same for every word, so that it does not tell how long the clue's form of it is.
const BLANK: &str = "____";

/// The clue with a blank wherever it has the secret, in any case and in any longer form.
pub(super) fn blanked(clue: &str, secret: &Secret) -> String {
    let keys = |text: &str| secret.language().essence(text).collect::<String>();
    let pieces = clue.split_word_bounds().flat_map(|word| word.split_inclusive(['\'', '’']));
    let (pieces, piece_keys): (Vec<_>, Vec<_>) = pieces.map(|piece| (piece, keys(piece))).unzip();
    let (wanted, is_phrase) = (keys(secret.text()), secret.text().contains([' ', '-']));

    let (mut shown, mut at) = (String::new(), 0);
    while let Some(piece) = pieces.get(at) {
        let covered = pieces_spelling(&piece_keys[at..], &wanted, is_phrase);
        shown.push_str(if covered.is_some() { BLANK } else { piece });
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
    // An ending may take the place of a last vowel, as in "writing" and "babies".
    let stem = secret.strip_suffix(VOWELS).filter(|stem| stem.len() > 2);
    let ending = stem.and_then(|stem| word.strip_prefix(stem));
    match secret.len() {
        // One or two of the letters A to Z turn up inside other words by chance.
        1 => word == secret,
        2 => word.starts_with(secret) && word.len() <= 5,
        _ => word.contains(secret) || ending.is_some_and(|ending| ending.starts_with(['e', 'i'])),
    }
}
