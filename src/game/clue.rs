//! What a setter may give as a clue.

use super::guess::Refusal;
use super::text::clean;
use super::word::Secret;

pub(crate) const MAX_CLUE_CHARS: usize = 120;

/// Why a word was not set with its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ClueError {
    #[error("a clue can have at most {MAX_CLUE_CHARS} characters")]
    TooLong,
    #[error("the clue must not contain the secret word")]
    HoldsTheWord,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

pub(crate) fn check_clue(secret: &Secret, clue: &str) -> Result<(), ClueError> {
    let clue = clean(clue);
    if clue.chars().count() > MAX_CLUE_CHARS {
        return Err(ClueError::TooLong);
    }
    if holds(&clue, secret) { Err(ClueError::HoldsTheWord) } else { Ok(()) }
}

/// Whether a run of the clue's words spells the secret, or one of them has it inside.
fn holds(clue: &str, secret: &Secret) -> bool {
    let keys = |text: &str| secret.lettering().essence(text).collect();
    let secret: String = keys(secret.text());
    let words: Vec<String> = clue.split([' ', '-', '\'', '’']).map(keys).collect();
    let spell_it = |count| words.windows(count).any(|run| run.concat() == secret);
    // One or two of the letters A to Z turn up inside other words by chance.
    let stands_out = secret.len() > 2;
    (1..=words.len()).any(spell_it) || stands_out && words.iter().any(|word| word.contains(&secret))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_is_short_and_keeps_the_word_back() {
        for (secret, clue, expected) in [
            ("cat", "It purrs", Ok(())),
            ("cat", "", Ok(())),
            ("ox", "Larger than a fox", Ok(())),
            ("heat", "The attic has it", Ok(())),
            ("cat", &"é".repeat(120), Ok(())),
            ("cat", &"é".repeat(121), Err(ClueError::TooLong)),
            ("cat", "I like CATS!", Err(ClueError::HoldsTheWord)),
            ("ox", "An ox's name", Err(ClueError::HoldsTheWord)),
            ("café", "c-a-f-e", Err(ClueError::HoldsTheWord)),
            ("icecream", "Some ice cream, please", Err(ClueError::HoldsTheWord)),
            ("猫", "黒い猫です", Err(ClueError::HoldsTheWord)),
        ] {
            assert_eq!(check_clue(&secret.parse().unwrap(), clue), expected, "{secret}: {clue}");
        }
    }
}
