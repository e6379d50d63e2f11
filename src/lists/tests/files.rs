use std::fs;

use super::*;

#[test]
fn encodings() {
    let text = "café;it’s hot\r\nowl;hoots\r\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{feff}{text}");
    let cases: [(Vec<u8>, &str); 5] = [
        (text.into(), "UTF-8"),
        (marked.clone().into(), "UTF-8"),
        (utf16(&marked, u16::to_le_bytes), "UTF-16LE"),
        (utf16(&marked, u16::to_be_bytes), "UTF-16BE"),
        (b"caf\xe9;it\x92s hot\nowl;hoots".into(), "windows-1252"),
    ];
    for (bytes, name) in cases {
        let reading = reading(bytes);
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
    assert_eq!(kinds(&reading(bytes))[0], Doubt::GuessedEncoding);
    let options = ListLayout { encoding: Some("windows-1252".into()), ..Default::default() };
    let named = reading_with(bytes, &options);
    assert_eq!(
        (&*brief(&named), kinds(&named).contains(&Doubt::GuessedEncoding)),
        ("ksi¹¿ka=Ma du¿o stron", false)
    );
}

#[test]
fn a_guessed_encoding_is_doubted_in_any_format() {
    let polish = b"ksi\xb9\xbfka\tMa du\xbfo stron\n";
    for top in ["#separator:tab\n", "# language: es\n"] {
        assert!(doubt(&reading([top.as_bytes(), polish].concat())).contains("--encoding"), "{top}");
    }
}

#[test]
fn turkish_letters_with_no_language_are_doubted() {
    assert_eq!(reading("Işık\nelma").doubts, [(1, Doubt::DottedI)]);
    assert_eq!(reading("İnek\nelma").doubts, [(1, Doubt::DottedI)]);
    assert!(reading_in("tr", "Işık\nelma").is_sure());
}

#[test]
fn a_damaged_line_is_skipped_alone() {
    let reading = reading(b"\xef\xbb\xbfcaf\xc3\xa9\n\xc3\xa9t\xc3\nowl");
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
        (b"%PDF-1.7\n", "is a document in PDF format; save it as plain text (.txt) or CSV"),
        (b"{\\rtf1 cat}", "is a document in RTF format; save it as plain text (.txt) or CSV"),
        (
            b"PK\x03\x04\x14\0",
            "is a document, but no workbook that can be opened; save it as plain text (.txt) or CSV",
        ),
        (b"\xff\xfe\0\0c\0\0\0", "is a binary file, not text"),
    ];
    for (bytes, cause) in cases {
        fs::write(&path, bytes).unwrap();
        assert_refused(cause);
    }
    fs::File::create(&path).unwrap().set_len(MAX_BYTES as u64 + 1).unwrap();
    assert_refused("is a binary file, not text");
    fs::write(&path, vec![b'a'; MAX_BYTES + 1]).unwrap();
    assert_refused(
        "is too large: the limit is 16 MiB and 1000000 cells, and 64 MiB for what a workbook unpacks to",
    );
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    assert_refused("is a folder, not a file");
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
        assert_eq!(brief(&reading), expected.join("|"));
    }
}

#[test]
fn utf_16_with_no_mark_is_refused_with_the_flag_that_reads_it() {
    let bytes = Vec::from_iter("cat\ndog".encode_utf16().flat_map(u16::to_le_bytes));
    let error = ReadError { file: "list.txt".into(), cause: parsed(&bytes).unwrap_err() };
    assert!(crate::wording::list_refusal_with_advice(&error).contains("--encoding utf-16le"));
    let named = ListLayout { encoding: Some("utf-16le".into()), ..ListLayout::default() };
    assert_eq!(brief(&reading_with(bytes, &named)), "cat|dog");
}

#[test]
fn a_header_alone_is_refused_with_no_flag_to_try() {
    let cause = Cause::NoWords(reading("Word,Clue\n").into());
    let refusal = crate::wording::list_refusal_with_advice(&ReadError { file: "a".into(), cause });
    assert!(refusal.ends_with("(line 1: a header row)."), "{refusal}");
}

#[test]
fn an_emoji_keeps_its_joiners() {
    let family = "👨\u{200d}👩\u{200d}👧 ❤\u{fe0f}\u{200d}🔥";
    assert_eq!(brief(&reading(format!("kin,{family}\ndog"))), format!("kin={family}|dog"));
}
