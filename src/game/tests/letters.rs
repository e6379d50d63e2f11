use std::collections::HashSet;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::shown;
use crate::game::text::{clean, printable};
use crate::game::*;

/// `code` is a language's, or `-` for none.
fn played(code: &str, secret: &str, typed: &str) -> Hangman {
    let language = code.parse().unwrap_or_default();
    let secret = Secret::in_language(secret, language).unwrap();
    let mut word = Hangman::new(secret, None, Rules::solo(10));
    for key in tiles(typed) {
        word.guess(Guess::Letter(word.read_letter(key).unwrap())).unwrap();
    }
    word
}

#[test]
fn what_each_key_finds() {
    for (code, secret, typed, expected, misses) in [
        ("es", "leña", "nñ", "__Ñ_", 1),
        ("es", "árbol", "a", "Á____", 0),
        ("-", "leña", "nñ", "__Ñ_", 1),
        ("xx", "leña", "n", "__Ñ_", 0),
        ("de", "Bär", "a", "___", 1),
        ("de", "Füße", "Üẞ", "_Üß_", 0),
        ("sv", "såg", "aäÅ", "_Å_", 2),
        ("da", "blå", "a", "___", 1),
        ("pl", "żółw", "zoŻ", "Ż___", 2),
        ("cs", "řeč", "rČ", "__Č", 1),
        ("fr", "cœur", "o", "_Œ__", 0),
        ("fr", "cœur", "eo", "_Œ__", 0),
        ("fr", "cœur", "Œ", "_Œ__", 0),
        ("fr", "œuvre", "e", "Œ___E", 0),
        ("fr", "ex æquo", "a", "__ Æ___", 0),
        ("fr", "poète", "œ", "_____", 1),
        ("-", "cœur", "o", "____", 1),
        ("da", "æble", "a", "____", 1),
        ("-", "カメラ", "かメ", "カメ_", 0),
        ("ja", "ねこネコ", "ネこ", "ねこネコ", 0),
        ("-", "ガス", "か", "__", 1),
        ("-", "\u{6a9}\u{6cc}", "\u{643}\u{64a}", "\u{6a9}\u{6cc}", 0),
        ("-", "\u{643}\u{64a}", "\u{6a9}", "__", 1),
        ("fa", "\u{643}\u{6cc}", "\u{6a9}\u{64a}", "\u{643}\u{6cc}", 0),
        ("pt", "maçã", "ca", "_AÇÃ", 0),
        ("tr", "IŞIK", "ışk", "IŞIK", 0),
        ("tr", "ışık", "İsI", "I_I_", 2),
        ("tr", "İki", "i", "İ_İ", 0),
        ("ru", "ёлке", "е", "Ё__Е", 0),
        ("ru", "мой", "и", "___", 1),
        ("el", "οδός", "σ", "___Σ", 0),
        ("-", "לחם", "מ", "__ם", 0),
        ("-", "מלח", "ם", "מ__", 0),
        ("-", "ﬁsh", "fish", "FISH", 0),
        ("-", "ｅｇｇ", "eＧ", "EGG", 0),
        ("-", "donʼt", "dont", "DONʼT", 0),
        ("-", "Hawaiʻi 1º", "", "_____ʻ_ 1º", 0),
        ("-", "น้ำ", "ำ", "_ำ", 0),
        ("-", "می\u{200c}روم", "یم", "می\u{200c}__م", 0),
    ] {
        let word = played(code, secret, typed);
        assert_eq!((shown(&word).as_str(), word.misses()), (expected, misses), "{code} {secret}");
    }
}

#[test]
fn a_key_of_its_own_is_no_repeat() {
    let verdict = |code| played(code, "leña", "nñ").turns()[1].verdict;
    assert_eq!(["es", "-"].map(verdict), [Verdict::Hit, Verdict::Repeat { charged: true }]);
    let word = played("tr", "kedi", "iI");
    assert_eq!(word.guessed().iter().map(|&key| word.upper(key)).collect::<String>(), "İI");
    assert_eq!(word.read_letter("ﬁ"), Err(LetterError::NotOneCharacter));
    assert_eq!(word.read_letter("ʼ"), Err(LetterError::NotALetter));
}

#[test]
fn which_whole_words_are_right() {
    for (code, secret, typed, right) in [
        ("-", "straße", "STRASSE", true),
        ("de", "straße", "STRASSE", true),
        ("-", "œuf", "oeuf", true),
        ("da", "æble", "aeble", true),
        ("tr", "ışık", "IŞIK", true),
        ("tr", "ışık", "isik", false),
        ("es", "año", "ano", false),
        ("ru", "ёж", "еж", true),
        ("-", "за\u{301}мок", "замок", true),
        ("-", "שָׁלוֹם", "שלומ", true),
        ("-", "fish", "ﬁsh", true),
        ("-", "می\u{200c}روم", "میروم", true),
        ("-", "कमल", "कोमल", false),
        ("-", "दिन", "दान", false),
        ("-", "दिन", "दिन", true),
        ("-", "ข้าว", "ขาว", false),
        ("-", "カメラ", "かめら", true),
        ("-", "ねこ", "ネコ", true),
        ("-", "\u{6a9}\u{6cc}", "\u{643}\u{64a}", true),
    ] {
        let mut word = played(code, secret, "");
        let verdict = word.guess(Guess::Word(word.read_word(typed).unwrap()));
        assert_eq!(verdict == Ok(Verdict::RightWord), right, "{code} {secret} {typed}");
    }
}

#[test]
fn which_keys_are_slips() {
    let respelled = |typed, key| Some(Slip::AnotherSpelling { typed, key });
    for (code, secret, tried, typed, slip) in [
        ("-", "bar", "a", 'ä', respelled('ä', 'A')),
        ("-", "box", "a", 'Ä', respelled('Ä', 'A')),
        ("-", "bar", "", 'ä', None),
        ("-", "bar", "a", 'A', None),
        ("de", "bar", "a", 'ä', None),
        ("ru", "ёлка", "е", 'ё', respelled('ё', 'Е')),
        ("fr", "cœur", "o", 'œ', respelled('œ', 'O')),
        ("fr", "cœur", "o", 'e', None),
        ("-", "ねこ", "か", 'カ', respelled('カ', 'か')),
        ("-", "bar", "", 'ф', Some(Slip::OtherScript)),
        ("-", "кот", "", 'f', Some(Slip::OtherScript)),
        ("-", "bar", "", 'ß', None),
        ("-", "bar", "", '7', None),
        ("-", "日本", "", 'あ', None),
        ("-", "한글", "", 'ㅎ', Some(Slip::LoneJamo)),
        ("-", "한글", "", '가', None),
        ("-", "ㅋㅋ", "", 'ㅎ', None),
    ] {
        let (word, typed) = (played(code, secret, tried), typed.to_string());
        let guess = word.read_letter(&typed).map(Guess::Letter).ok();
        assert_eq!(guess.and_then(|guess| word.slip(&guess, &typed)), slip, "{secret} {typed}");
    }
}

#[test]
fn which_whole_words_are_slips() {
    let length = |typed, wanted| Some(Slip::WrongLength { typed, wanted });
    for (secret, typed, slip) in [
        ("planet", "plane", length(5, 6)),
        ("planet", "planets", length(7, 6)),
        ("planet", "rocket", None),
        ("planet", "CRAYÓN!", Some(Slip::WordAlreadyTried)),
        ("ice cream", "icecream", None),
        ("ice cream", "ice cubes", None),
        ("ice cream", "ice", length(3, 8)),
        ("straße", "strasse", None),
    ] {
        let mut word = played("-", secret, "");
        word.guess(Guess::Word("crayon".parse().unwrap())).unwrap();
        assert_eq!(
            word.slip(&Guess::Word(word.read_word(typed).unwrap()), typed),
            slip,
            "{secret} {typed}"
        );
    }
}

#[test]
fn a_secret_keeps_its_capitals_but_is_the_same_without_them() {
    let longest = "a".repeat(Secret::MAX_CHARS - 1) + "Z";
    for (code, text) in [
        ("de", "Große Bären"),
        ("tr", "Iğdır İli"),
        ("-", "İzmir"),
        ("el", "ΟΔΟΣ"),
        ("-", &longest),
    ] {
        assert_eq!(played(code, text, "").secret().written(), text);
    }
    let spellings = ["Bär", "bär", "BÄR"].map(|text| Secret::new(text).unwrap());
    assert_eq!(HashSet::from(spellings).len(), 1);
}

#[test]
fn joiners_stay_only_where_spelling_needs_them() {
    for kept in ["می\u{200c}روم", "ශ්\u{200d}රී", "അവന്\u{200d}"] {
        assert_eq!((clean(kept), printable(kept)), (kept.into(), kept.into()));
    }
    assert_eq!(clean("\u{200c}a\u{200c}b\u{200d} م\u{200c} ی\u{200c}\u{200c}"), "ab م ی");
    let key = |text| Name::new(text, Seat::One).unwrap().key();
    assert_eq!(key("علی\u{200c}رضا"), key("علیرضا"));
}

#[test]
fn language_codes() {
    for (text, code, foreign) in [
        ("es", "es", true),
        (" PT-br", "pt", true),
        ("de_AT", "de", true),
        ("en-GB", "en", false),
        ("haw", "haw", true),
    ] {
        let language: Language = text.parse().unwrap();
        assert_eq!((language.code(), language.is_foreign()), (code, foreign));
    }
    for text in ["", "e", "spanish", "es-", "ñu", "e5", "es BR"] {
        assert!(text.parse::<Language>().is_err(), "{text}");
    }
    for (code, known) in [("da", true), ("sw", true), ("haw", true), ("dk", false), ("jp", false)] {
        assert_eq!(code.parse::<Language>().unwrap().is_known(), known, "{code}");
    }
    assert!(Language::with_keys().all(Language::is_known));
}

#[test]
fn every_key_of_a_language_is_itself_in_both_cases() {
    for language in Language::with_keys() {
        let word = played(language.code(), "a", "");
        for key in language.keys() {
            let letter = word.read_letter(&key.to_string()).unwrap();
            assert_eq!(letter.lower(), key, "{language}");
            assert_eq!(word.read_letter(&word.upper(letter).to_string()), Ok(letter), "{language}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn a_secret_in_any_language_is_won_by_typing_what_it_shows(
        language in select(Language::with_keys().collect::<Vec<_>>()),
        text in "(.|[IİıñßœoeかカكёםﬁｅʼŀǄ\u{200c}یक्\u{fb1d}-\u{fb4f}\u{fe70}-\u{fefc}]){1,12}",
    ) {
        let Ok(secret) = Secret::in_language(&text, language) else { return Ok(()) };
        let stored = serde_json::to_string(&secret).unwrap();
        prop_assert_eq!(serde_json::from_str::<Secret>(&stored).unwrap(), secret.clone());
        let mut word = Hangman::new(secret.clone(), None, Rules::solo(1).with_free_repeats());
        prop_assert!(secret.matches(&word.read_word(&secret.upper()).unwrap()));
        for tile in tiles(&secret.upper()) {
            let Ok(letter) = word.read_letter(tile) else { continue };
            if !word.has_tried(letter) && !word.is_over() {
                prop_assert_eq!(word.slip(&Guess::Letter(letter), &letter.lower().to_string()), None);
                prop_assert_eq!(word.guess(Guess::Letter(letter)), Ok(Verdict::Hit));
            }
        }
        prop_assert_eq!(word.status(), Status::Won);
    }
}
