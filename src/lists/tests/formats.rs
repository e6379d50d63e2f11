use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

#[test]
fn json() {
    assert_all_read_as(
        "cat=It \"purrs\"|dog",
        &[
            r#"[["cat", "It \"purrs\""], "dog"]"#,
            "```json\n// Pets\n[[\"cat\", \"It \\\"purrs\\\"\"], \"dog\"]\n```\n",
            r#"[["cat", "\u001b[1mIt \"purrs\"\u001b[0m"], "dog"]"#,
            r#"[{"cat": "It \"purrs\""}, {"dog": ""}]"#,
            r#"{ "cat": "It \"purrs\"", "dog": 1 }"#,
            r#"[{"id": 1, "hint": "It \"purrs\"", "word": "cat"}, {"id": 2, "word": "dog"}]"#,
            r#"[{"en": "cat", "about": "It \"purrs\""}, {"en": "dog", "about": null}]"#,
            r#"{"tags": ["pets"], "words": [["cat", "It\n\"purrs\""], ["dog"]]}"#,
            r#"{"data": {"words": {"cat": "It \"purrs\"", "dog": ""}}}"#,
        ],
    );
    assert_read(&[(r##"["Word", "#1 fan", "1. April", "a, b"]"##, "word|#1 fan|1. april|a, b")]);
    let joined = reading(r#"{"birds": ["owl"], "pets": ["cat"]}"#);
    assert_eq!((&*brief(&joined), &*groups(&joined)), ("owl|cat", "birds:1|pets:1"));
}

#[test]
fn markdown() {
    for file in [
        "- [cat](http://pets.example/cat): *small* &amp; furry\n- ~~dog~~: it `barks`",
        "---\ntitle: Pets\n---\n1. **c**at - small \\& furry\n2. ![A dog](a.png) dog - it barks",
        "**cat** small & furry\n__dog__ it barks\n\n<!-- to do:\nowl -->",
        "- [x] cat\n\n> small &\n> furry\n\n- [ ] dog\n\n> it barks",
        "| Word | Clue |\n|---|---|\n| **cat** | small &<br>furry |\n| `dog` | it _barks_ |",
        "cat: small & furry\ndog: it barks\n---",
    ] {
        let reading = reading_as("pets.md", file);
        assert_eq!(brief(&reading), "cat=small & furry|dog=it barks", "{file:?}");
        assert_eq!(reading.doubts, [], "{file:?}");
    }
    let two = reading_as("pets.md", "Pets\n====\n\n- cat\n\n# Wild *things*\n\n- fox\n- cat");
    assert_eq!(groups(&two), "Pets:1|Wild things:2");
    assert_eq!(notes(&two), ["line 1: a title", "line 6: a title", "line 9: repeats line 4"]);
}

#[test]
fn anki() {
    let marked = "#html:true\ncaf&eacute;\t<p>Hot</p><P>drink</P>\n{{c1::cat::a pet}}\t1 &lt; 2";
    assert_eq!(brief(&reading(marked)), "café=Hot drink|cat=1 < 2");
    assert_all_read_as(
        "cat=Small & furry|dog=It barks",
        &[
            "#separator:tab\n#html:true\n<b>cat</b>[sound:a.mp3]\tSmall&nbsp;&amp;<br>furry\ndog\tIt barks",
            "#separator:Semicolon\n#html:false\ncat;\"Small &\nfurry\"\ndog;It barks",
            "#separator:tab\n#guid column:1\n\"#a\"\tcat\tSmall & furry\n//b\tdog\tIt barks",
            "#separator:Colon\n#tags column:3\ncat:Small & furry:pets\ndog:It barks:",
        ],
    );
    assert_eq!(notes(&reading("#separator:tab\ncat\n\ncat")), ["line 4: repeats line 2"]);
}

#[test]
fn hunspell() {
    let read = |text: &str| brief(&reading_as("en.dic", text));
    let file = "4\n\tA licence\ncat/SM\nand\\/or\nice cream/S po:noun\nran st:run\nowl\t12\n";
    assert_eq!(read(file), "cat|and/or|ice cream|ran|owl");
    // A word processor's own dictionary has no count.
    assert_eq!(read("cat\ndog\n"), "cat|dog");
}

#[test]
fn kvtml() {
    let version_2 = |entry: &str| {
        format!(
            "<?xml version=\"1.0\"?><kvtml version=\"2.0\"><information><comment>Pets</comment>\
             </information><entries><entry id=\"0\">{entry}</entry></entries>\
             <lessons><container><entry id=\"0\"/></container></lessons></kvtml>"
        )
    };
    assert_all_read_as(
        "café=Tea & cake",
        &[
            "<kvtml><e><o>caf&#233;</o><t><![CDATA[Tea & cake]]></t></e></kvtml>",
            &version_2(
                "<translation><text>Café</text><comment>Tea &amp; cake</comment></translation>\
                 <translation><text>coffee house</text></translation>",
            ),
            &version_2(
                "<translation><text>café</text><comment/><plural><text>cafés</text></plural>\
                 </translation><translation><text>Tea &amp; cake</text></translation>",
            ),
        ],
    );
    let old =
        b"<?xml version='1.0' encoding='ISO-8859-2'?><kvtml><e><o l='pl'>\xbfaba</o></e></kvtml>";
    assert_eq!((&*brief(&reading(old)), reading(old).language.code()), ("żaba", "pl"));
    assert_eq!(parsed("<html>cat</html>").err(), Some(Cause::Document("HTML/XML")));
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook whose two sheets have these cells, by their addresses.
fn xlsx(sheets: [&[(&str, &str)]; 2]) -> Vec<u8> {
    let cell = |(at, text): &(&str, &str)| {
        format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
    };
    let [first, second] = sheets.map(|cells| {
        let rows: String = cells.iter().map(cell).collect();
        format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")
    });
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link =
        |id, kind, to| format!(r#"<Relationship Id="{id}" Type="{kinds}/{kind}" Target="{to}"/>"#);
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let to_sheets =
        link("a", "worksheet", "worksheets/a.xml") + &link("b", "worksheet", "worksheets/b.xml");
    let book = r#"<sheet name="A" r:id="a"/><sheet name="B" r:id="b"/>"#;
    zipped(&[
        ("_rels/.rels", &links(link("w", "officeDocument", "xl/workbook.xml"))),
        (
            "xl/workbook.xml",
            &format!(r#"<workbook xmlns:r="{kinds}"><sheets>{book}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels", &links(to_sheets)),
        ("xl/worksheets/a.xml", &first),
        ("xl/worksheets/b.xml", &second),
    ])
}

#[test]
fn a_workbook_is_its_first_sheet_with_cells() {
    let pets = [("B2", "cat"), ("D2", "It\n\"purrs\""), ("B4", "dog"), ("B5", "cat")];
    let alone = reading(xlsx([&[], &pets]));
    assert_eq!(notes(&alone), ["line 5: repeats line 2"]);
    assert_eq!((&*brief(&alone), alone.is_sure()), ("cat=It \"purrs\"|dog", true));
    assert_eq!(alone.separator, None);
    let first = reading(xlsx([&pets, &[("A1", "owl")]]));
    assert_eq!((first.entries.len(), first.total, first.is_sure()), (2, 3, true));
}

#[test]
fn a_stray_cell_far_away_costs_nothing() {
    let cells = [("A1", "cat"), ("A2", "dog"), ("XFD1048576", "1")];
    assert_eq!(brief(&reading(xlsx([&cells, &[]]))), "cat|dog");
}

#[test]
fn the_size_limit_holds_for_what_a_workbook_unpacks_to() {
    let half = " ".repeat(MAX_UNPACKED_BYTES / 2 + 1);
    assert_eq!(parsed(zipped(&[("a", &half), ("b", &half)])).err(), Some(Cause::TooLarge));
    let cell = "<table:table-cell><text:p>cat</text:p></table:table-cell>";
    let far = r#"<table:table-cell table:number-columns-repeated="900"/>"#;
    let rows = r#"table:table-row table:number-rows-repeated="90000""#;
    for content in [
        format!("<{rows}>{}</table:table-row>", cell.repeat(40)),
        format!("<{rows}/><table:table-row>{far}{cell}</table:table-row>"),
    ] {
        let ods = zipped(&[("content.xml", &format!("<table:table>{content}</table:table>"))]);
        assert_eq!(parsed(ods).err(), Some(Cause::TooLarge));
    }
}

#[test]
fn marks_that_a_parser_would_build_on_count_as_cells() {
    for (name, start, mark) in
        [("a.md", "", ">"), ("a.json", "[", "["), ("a.kvtml", "<kvtml>", "<")]
    {
        let file = start.to_owned() + &mark.repeat(MAX_CELLS + 1);
        assert_eq!(opened(name, file, &ListLayout::default(), "").err(), Some(Cause::TooLarge));
    }
}

#[test]
fn a_first_sheet_of_phrases_among_tables_is_a_cover_that_can_be_played() {
    let cover = [("A1", "Oak School"), ("A2", "Mrs Jones")];
    let book = xlsx([&cover, &[("A1", "cat"), ("B1", "purrs"), ("A2", "dog"), ("B2", "barks")]]);
    let usual = reading(&book);
    assert_eq!((&*brief(&usual), &*kinds(&usual)), ("cat=purrs|dog=barks", &[Doubt::Cover][..]));
    let layout = ListLayout { skip: Some(0), ..ListLayout::default() };
    assert_eq!(brief(&reading_with(book, &layout)), "oak school|mrs jones");
}

#[test]
fn a_sheet_with_only_its_header_has_no_words() {
    let book = xlsx([&[("A1", "Word"), ("B1", "Clue")], &[("A1", "cat"), ("A2", "dog")]]);
    assert_eq!(groups(&reading(book)), "B:2");
}
