use super::*;

fn options(separator: Option<&str>, columns: &[usize], skip: Option<u32>) -> ListOptions {
    let columns = columns.first().map(|&word| Columns { word, clue: columns.get(1).copied() });
    ListOptions { separator: separator.map(Separator::from), columns, skip, ..Default::default() }
}

#[test]
fn options_override_the_guess() {
    for (file, options, expected) in [
        ("cat,a;b\ndog,c;d", options(Some(";"), &[], None), "cat,a=b|dog,c=d"),
        ("cat,purrs\ndog,barks", options(Some("none"), &[], None), "cat,purrs|dog,barks"),
        ("cat→a → b\ndog→c", options(Some("→"), &[], None), "cat=a → b|dog=c"),
        (
            "cat a small pet\ndog barks",
            options(Some(" "), &[0, 1], None),
            "cat=a small pet|dog=barks",
        ),
        ("sep=;\ncat,a;b", options(Some("comma"), &[0, 1], None), "cat=a;b"),
        ("cat,gato,noun\nrun,correr", options(None, &[0, 1], None), "cat=gato|run=correr"),
        (
            "cat, gato, noun\nrun, correr, verb",
            options(None, &[1, 2], None),
            "gato=noun|correr=verb",
        ),
        ("cat,Small, furry\ndog,Loud", options(None, &[0, 1], None), "cat=Small, furry|dog=Loud"),
        ("Word,Clue\ncat,gato", options(None, &[1, 0], None), "gato=cat"),
        ("cat,gato\ndog,perro", options(None, &[1], None), "gato|perro"),
        ("word,clue\ncat,purrs", options(None, &[], Some(0)), "word=clue|cat=purrs"),
        ("Pets\n\ncat\ndog", options(None, &[], Some(0)), "pets|cat|dog"),
        ("ant\n\nbee\ncat\ndog", options(None, &[], Some(3)), "cat|dog"),
        ("ant\nClue,Word\npurrs,cat", options(None, &[], Some(1)), "cat=purrs"),
        ("ant\nClue,Word\npurrs,cat", options(None, &[], Some(2)), "cat=purrs"),
    ] {
        assert_eq!(brief(&reading_with(file, &options)), expected, "{file:?}");
    }
}

#[test]
fn a_layout_given_back_as_options_reads_the_same() {
    let file = "Pets\n\nNo.;Clue;Word\n1;It purrs;cat\n2;It barks;dog\n";
    let Reading { layout, entries, .. } = reading(file);
    let Layout { separator, columns, skip, .. } = layout;
    let given =
        ListOptions { separator: Some(separator), columns, skip: Some(skip), ..Default::default() };
    assert_eq!(given, options(Some(";"), &[2, 1], Some(3)));
    assert!(layout.column_count == 3 && layout.takes_separator);
    let stored = serde_json::to_string(&given).unwrap();
    assert_eq!(reading_with(file, &serde_json::from_str(&stored).unwrap()).entries, entries);
}

#[test]
fn a_separator_is_found_by_its_name() {
    for separator in Separator::USUAL {
        assert_eq!(Separator::from(&*separator.to_string()), *separator);
    }
    assert_eq!(Separator::from("\x1b[m").to_string(), r#""\u{1b}[m""#);
}

#[test]
fn close_calls_are_doubted() {
    for (file, remedy) in [
        ("cat,dog", "try --columns 1,2"),
        ("cat, gato, noun\nrun, correr, verb", "try --columns 1,2"),
        ("ES;EN\ngato;cat", "try --skip 1"),
        ("cat: small, furry\ndog: big, loud", "try --separator 'commas'"),
        ("cat/S\ndog/SM\nowl", "try --separator /"),
        ("cat dog owl", "try --separator space"),
        ("pets;cat\npets;dog\npets;owl", "try --columns"),
    ] {
        assert!(doubt(&reading(file)).ends_with(remedy), "{file:?}: {:?}", reading(file).doubt);
    }
    let missing = reading_with("cat,purrs", &options(None, &[0, 2], None));
    assert!(doubt(&missing).contains("no column past 2"));
}

#[test]
fn ordinary_lists_are_not_doubted() {
    for file in [
        "cat",
        "cat\nice cream\n7 seas",
        "cat, dog, owl",
        "Week 1: cat, dog, owl\nWeek 2: bee, ant, fox",
        "Pets\nWord,Clue,Level\ncat,Small, furry,easy\nanswer,A reply,hard",
        "1. cat - Small, furry\n2. dog - Big, loud",
        "CAT,PURRS\nDOG,BARKS",
    ] {
        assert_eq!(reading(file).doubt, None, "{file:?}");
    }
}

#[test]
fn a_language_is_declared_or_given() {
    let german = ListOptions { language: "de".parse().ok(), ..Default::default() };
    for file in [
        "# language: tr\nIRMAK",
        "# Rivers\n\"#Language: tr-TR\",,\nIRMAK,,",
        r#"{"language": "tr", "words": ["IRMAK"]}"#,
        "<kvtml><identifiers><identifier><locale>tr</locale></identifier>\
         <identifier><locale>en</locale></identifier></identifiers>\
         <entries><entry><translation><text>IRMAK</text></translation></entry></entries></kvtml>",
    ] {
        assert_eq!((reading(file).language.code(), &*brief(&reading(file))), ("tr", "ırmak"));
        assert_eq!(brief(&reading_with(file, &german)), "irmak");
    }
    let stored = serde_json::to_string(&german).unwrap();
    assert_eq!(serde_json::from_str::<ListOptions>(&stored).unwrap(), german);
}
