//! Challenge codes: a secret as a short code to send to a friend.
//!
//! A code is a row of 5-bit symbols in Crockford's base 32: the version, a salt, the masked secret,
//! and a CRC-24 of all those. The checksum covers the symbols as they are written, so it catches
//! every single wrong character. Codes outlive releases: a change here needs a new version.

use crc::{CRC_24_OPENPGP, Crc};

use crate::game::{Language, Secret};

/// The secret alone.
const VERSION_1: u8 = 1;
/// The code of the language if there is one, a space, and the secret. Version 2 has this layout too.
const VERSION_3: u8 = 3;

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MOST_LINES: usize = 6;
const CHECK_SYMBOLS: usize = 5;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_24_OPENPGP);

/// Each of these takes one symbol.
const COMMON: &[u8; 29] = b"abcdefghijklmnopqrstuvwxyz -'";
/// Any other character is one of these symbols, then its code point in that many symbols.
const ESCAPES: [(u8, usize); 3] = [(29, 2), (30, 3), (31, 5)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Empty,
    Typo,
    Newer,
}

pub fn encode(secret: &Secret) -> String {
    let salt = (CHECKSUM.checksum(secret.text().as_bytes()) % 32) as u8;
    let (version, text) = match (secret.language(), secret.text()) {
        (language, text) if language.is_foreign() => (VERSION_3, format!("{language} {text}")),
        (_, text) => (VERSION_1, text.to_owned()),
    };
    let mut symbols = vec![version, salt];
    symbols.extend(masked(text.chars().flat_map(spell), salt));
    symbols.extend(split(CHECKSUM.checksum(&symbols), CHECK_SYMBOLS));
    let digits = |group: &[u8]| group.iter().map(|&s| char::from(DIGITS[usize::from(s)])).collect();
    symbols.chunks(4).map(digits).collect::<Vec<String>>().join("-")
}

/// The secret of the code in `pasted`, which may be a whole command or message.
pub fn decode(pasted: &str) -> Result<Secret, CodeError> {
    let pieces = pasted.split(|c: char| !c.is_alphanumeric() && !is_dash(c));
    let pieces: Vec<_> = pieces.filter(|piece| !piece.is_empty()).collect();
    // A chat program may have broken a long code over several lines.
    let runs = (1..=MOST_LINES).flat_map(|count| pieces.windows(count)).map(<[_]>::concat);
    let mut tries = runs.map(|run| decode_exactly(&run));
    let found = tries.find(|tried| matches!(tried, Ok(_) | Err(CodeError::Newer)));
    found.unwrap_or_else(|| decode_exactly(&pieces.concat()))
}

/// Chat programs turn hyphens into dashes.
fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}')
}

fn decode_exactly(code: &str) -> Result<Secret, CodeError> {
    let symbols: Option<Vec<u8>> = code.chars().filter(|&c| !is_dash(c)).map(symbol).collect();
    let symbols = symbols.ok_or(CodeError::Typo)?;
    if symbols.is_empty() {
        return Err(CodeError::Empty);
    }
    let (body, check) = symbols.split_last_chunk::<CHECK_SYMBOLS>().ok_or(CodeError::Typo)?;
    match body {
        _ if CHECKSUM.checksum(body) != join(check) => Err(CodeError::Typo),
        [version @ VERSION_1..=VERSION_3, salt, secret @ ..] => {
            let plain: Vec<u8> = masked(secret.iter().copied(), *salt).collect();
            read(&plain).and_then(|text| secret_of(*version, &text)).ok_or(CodeError::Typo)
        }
        [version, ..] if *version > VERSION_3 => Err(CodeError::Newer),
        _ => Err(CodeError::Typo),
    }
}

fn secret_of(version: u8, text: &str) -> Option<Secret> {
    let (code, text) = if version == VERSION_1 { ("", text) } else { text.split_once(' ')? };
    Secret::in_language(text, Language::restore(code).ok()?).ok()
}

fn symbol(c: char) -> Option<u8> {
    let digit = match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    (0..32).find(|&symbol| char::from(DIGITS[usize::from(symbol)]) == digit)
}

fn spell(c: char) -> Vec<u8> {
    if let Some(symbol) = COMMON.iter().position(|&common| char::from(common) == c) {
        return vec![symbol as u8];
    }
    let fits = |&(_, length): &(u8, usize)| u32::from(c) >> (5 * length) == 0;
    let escape = ESCAPES.into_iter().find(fits).into_iter();
    escape
        .flat_map(|(symbol, length)| [symbol].into_iter().chain(split(c.into(), length)))
        .collect()
}

fn read(mut symbols: &[u8]) -> Option<String> {
    let mut text = String::new();
    while let Some((&first, rest)) = symbols.split_first() {
        let length = ESCAPES.iter().find(|escape| escape.0 == first).map_or(0, |escape| escape.1);
        let (code_point, rest) = rest.split_at_checked(length)?;
        text.push(match COMMON.get(usize::from(first)) {
            Some(&common) => common.into(),
            None => char::from_u32(join(code_point))?,
        });
        symbols = rest;
    }
    Some(text)
}

/// Hides the symbols from a glance. Masking twice gives them back.
fn masked(symbols: impl Iterator<Item = u8>, salt: u8) -> impl Iterator<Item = u8> {
    let mut state = u32::from(salt) + 1;
    symbols.map(move |symbol| {
        state = state.wrapping_mul(0x2c92_77b5).wrapping_add(0xac56_4b05);
        symbol ^ (state >> 27) as u8
    })
}

fn split(number: u32, length: usize) -> impl Iterator<Item = u8> + use<> {
    (0..length).rev().map(move |place| (number >> (5 * place) & 31) as u8)
}

fn join(symbols: &[u8]) -> u32 {
    symbols.iter().fold(0, |number, &symbol| number << 5 | u32::from(symbol))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::game::Letter;

    #[test]
    fn released_codes_still_open() {
        const PHRASE: &str =
            "1Z53-KM8Q-ZAVS-QXC7-4NY7-F9TZ-4D49-YD5S-KXV0-E7TD-Q3TD-5HFY-7HZ5-E8D3-K";
        for (code, word) in [("1KXY-ZZP7-KXKV", "zebra"), (PHRASE, "crème brûlée, мой 日本 🦊")]
        {
            assert_eq!(decode(code).unwrap().text(), word);
        }
    }

    #[test]
    fn a_code_of_any_version_plays_by_todays_rules() {
        for (code, word, key) in [
            ("2HWD-PFMH-6F49-6H0W", "cœur", 'o'),
            ("3HWD-PFMH-6F4E-8V9Q", "cœur", 'o'),
            ("11YB-KCS5-FN3H-ZP9Q-X56", "カメラ", 'か'),
            ("31TS-T2CQ-4KW3-MRFA-91HE", "カメラ", 'か'),
        ] {
            let secret = decode(code).unwrap();
            assert_eq!(secret.text(), word);
            assert!(secret.contains(Letter::new(key).unwrap()));
        }
    }

    #[test]
    fn a_code_carries_its_language() {
        assert_eq!(encode(&"zebra".parse().unwrap()), "1KXY-ZZP7-KXKV");
        for (text, code) in [("leña", "es"), ("IŞIK", "tr"), ("cœur", "fr"), ("jambo sana", "swa")]
        {
            let secret = Secret::in_language(text, code.parse().unwrap()).unwrap();
            assert_eq!(decode(&encode(&secret)), Ok(secret));
        }
    }

    #[test]
    fn a_code_is_found_in_whatever_was_pasted() {
        for pasted in [
            "arcade solo --code 1KXY-ZZP7-KXKV",
            "$ arcade solo --code=1kxy-zzp7-kxkv\n",
            "Can you guess my word? `arcade solo —code 1KXY–ZZP7–KXKV`. Good luck!",
            "Send this to a friend:\narcade solo --code 1KXY-\nZZP7-KXKV",
            "1KXY ZZP7 KXKV",
        ] {
            assert_eq!(decode(pasted).unwrap().text(), "zebra", "{pasted}");
        }
        assert_eq!(decode("arcade solo --code 1KXY-ZZP7-KXKW"), Err(CodeError::Typo));
        assert_eq!(decode(" "), Err(CodeError::Empty));
    }

    #[test]
    fn every_single_slip_is_reported() {
        let code = encode(&"ice cream".parse().unwrap()).replace('-', "").into_bytes();
        let mut slips = Vec::new();
        for at in 0..code.len() {
            let (before, after) = (&code[..at], &code[at + 1..]);
            slips.push([before, after].concat());
            for &digit in DIGITS {
                slips.push([before, &[digit], after].concat());
                slips.push([before, &[digit], &code[at..]].concat());
            }
            let mut swapped = code.clone();
            swapped.swap(at, at.saturating_sub(1));
            slips.push(swapped);
        }
        for slip in slips.iter().filter(|&slip| *slip != code) {
            assert_eq!(decode(str::from_utf8(slip).unwrap()), Err(CodeError::Typo));
        }
    }

    #[test]
    fn a_later_version_is_told_from_a_typo() {
        let mut symbols = vec![VERSION_3 + 1, 3, 4];
        symbols.extend(split(CHECKSUM.checksum(&symbols), CHECK_SYMBOLS));
        let code: String = symbols.iter().map(|&s| char::from(DIGITS[usize::from(s)])).collect();
        assert_eq!(decode(&code), Err(CodeError::Newer));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), ..Default::default() })]

        #[test]
        fn any_secret_comes_back_in_either_case(text in "a.{0,30}") {
            let Ok(secret) = Secret::new(&text) else { return Ok(()) };
            prop_assert_eq!(decode(&encode(&secret).to_lowercase()), Ok(secret));
        }
    }
}
