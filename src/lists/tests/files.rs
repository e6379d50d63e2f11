use std::{fs, io};

use super::*;

#[test]
fn encodings() {
    let text = "café;it’s hot\r\nowl;hoots\r\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{feff}{text}");
    let cases: [(Vec<u8>, &str); 8] = [
        (text.into(), "UTF-8"),
        (marked.clone().into(), "UTF-8"),
        (utf16(&marked, u16::to_le_bytes), "UTF-16LE"),
        (utf16(&marked, u16::to_be_bytes), "UTF-16BE"),
        (utf16(text, u16::to_le_bytes), "UTF-16LE"),
        (utf16(text, u16::to_be_bytes), "UTF-16BE"),
        (b"caf\xe9;it\x92s hot\nowl;hoots".into(), "windows-1252"),
        ([text.as_bytes(), b"caf\xe9;again"].concat(), "windows-1252"),
    ];
    for (bytes, name) in cases {
        let reading = reading(file::stream(bytes.as_slice()).unwrap());
        assert_eq!(brief(&reading), "café=it’s hot|owl=hoots", "{name}");
        assert_eq!(reading.format, Format::Text(name));
        assert_eq!(reading.separator, Some(Separator::Semicolon));
    }
}

#[test]
fn old_encodings_are_detected() {
    use encoding_rs::*;
    for (encoding, word) in
        [(WINDOWS_1251, "кошка"), (WINDOWS_1253, "η θάλασσα και το βουνό"), (SHIFT_JIS, "ひらがな")]
    {
        assert_eq!(brief(&reading(encoding.encode(&format!("{word}\n")).0)), word);
    }
}

#[test]
fn a_guessed_encoding_is_doubted_and_can_be_named() {
    let bytes = b"ksi\xb9\xbfka;Ma du\xbfo stron\n";
    assert_eq!(reading(bytes).doubts, [Doubt::GuessedEncoding("windows-1250")]);
    let options = ListLayout { encoding: Some("windows-1252".into()), ..Default::default() };
    let named = reading_with(bytes, &options);
    assert_eq!((&*brief(&named), named.is_sure()), ("ksi¹¿ka=Ma du¿o stron", true));
}

#[test]
fn a_language_steers_the_guess_of_an_encoding() {
    use encoding_rs::*;
    for (encoding, code, word) in [
        (WINDOWS_1252, "fr", "bêche"),
        (WINDOWS_1250, "hu", "erdő"),
        (WINDOWS_1254, "tr", "kapı"),
        (WINDOWS_1257, "lt", "ąžuolas"),
        (WINDOWS_1257, "lv", "ķēde"),
        (WINDOWS_1257, "et", "šokolaad"),
    ] {
        let (plain, named) = (format!("{word}\n"), format!("# language: {code}\n{word}\n"));
        assert_eq!(brief(&reading_in(code, encoding.encode(&plain).0)), word);
        assert_eq!(brief(&reading(encoding.encode(&named).0)), word);
        assert!(doubt(&reading(encoding.encode(&plain).0)).contains("--encoding"), "{word}");
    }
}

#[test]
fn a_guessed_encoding_is_doubted_in_any_format() {
    let polish = b"ksi\xb9\xbfka\tMa du\xbfo stron\n";
    for top in ["#separator:tab\n", "# language: es\n"] {
        assert!(doubt(&reading([top.as_bytes(), polish].concat())).contains("--encoding"), "{top}");
    }
}

#[test]
fn western_accents_are_not_taken_for_baltic_ones() {
    assert_eq!(brief(&reading(b"na\xefve\n")), "naïve");
}

#[test]
fn turkish_letters_with_no_language_are_doubted() {
    assert_eq!(reading("Işık\nelma").doubts, [Doubt::DottedI]);
    assert_eq!(reading("İnek\nelma").doubts, [Doubt::DottedI]);
    assert!(reading_in("tr", "Işık\nelma").is_sure());
}

#[test]
fn a_damaged_line_is_skipped_alone() {
    let reading = reading(b"caf\xc3\xa9\n\xc3\xa9t\xc3\nowl");
    assert_eq!(brief(&reading), "café|owl");
    assert_eq!(notes(&reading), ["line 2: has damaged characters"]);
}

#[test]
fn refusals_name_the_file_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list\u{202e}.txt");
    let named = folder.path().join("list.txt");
    let assert_refused = |cause: &str| {
        let expected = format!("The word list {} {cause}.", named.display());
        assert_eq!(crate::wording::list_refusal(&read(&path).unwrap_err()), expected);
    };
    assert_refused("does not exist");
    let cases: [(&[u8], &str); 9] = [
        (b"", "is empty: it has no words"),
        (b"\xef\xbb\xbf\n# nothing yet\n,,\n", "is empty: it has no words"),
        (b"123\n", "has no words that can be played (line 1: no letter in it)"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0", "is a binary file, not text"),
        (&[0; 64], "is a binary file, not text"),
        (b"%PDF-1.7\n", "is a PDF document; save it as plain text (.txt) or CSV"),
        (b"{\\rtf1 cat}", "is a rich text (RTF) document; save it as plain text (.txt) or CSV"),
        (
            b"PK\x03\x04\x14\0",
            "is a document, but no workbook that can be opened; save it as plain text (.txt) or CSV",
        ),
        (b"\xff\xfe\0\0c\0\0\0", "is in an unknown text encoding; save it as UTF-8"),
    ];
    for (bytes, cause) in cases {
        fs::write(&path, bytes).unwrap();
        assert_refused(cause);
    }
    fs::File::create(&path).unwrap().set_len((128 << 20) + 1).unwrap();
    assert_refused("is too large: the limit is 128 MiB");
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    assert_refused("is a folder, not a file");
}

#[test]
fn endless_input_is_refused() {
    assert_eq!(file::stream(io::repeat(0)).err(), Some(Cause::Binary));
    assert_eq!(file::stream(io::repeat(b'a')).err(), Some(Cause::TooLarge(MAX_BYTES)));
}

#[test]
fn a_first_line_word_is_a_header_only_in_a_spreadsheet() {
    let folder = tempfile::tempdir().unwrap();
    for (name, expected) in [("list.txt", "word|cat"), ("list.CSV", "cat")] {
        let path = folder.path().join(name);
        fs::write(&path, "word\ncat\n").unwrap();
        assert_eq!(brief(&read(&path).unwrap()), expected);
    }
}

#[test]
fn the_built_in_packs_read_back_exactly() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/packs");
    for pack in crate::words::Pack::of_language(Default::default()) {
        let path = root.join(pack.language().code()).join(pack.name).with_extension("txt");
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let expected: Vec<_> = lines.map(|line| line.replace('\t', "=")).collect();
        let reading = read(&path).unwrap();
        assert_eq!((brief(&reading), reading.doubts), (expected.join("|"), vec![]));
    }
}
