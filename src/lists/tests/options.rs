use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::*;
use crate::session::Interface;
use crate::wording::{list_doubts, separator_name, speak};

fn options(separator: Option<&str>, columns: &[usize], skip: Option<u32>) -> ListLayout {
    let mut columns = columns.iter().copied().map(Column::Index);
    let columns = columns.next().map(|word| Columns { word, clue: columns.next() });
    ListLayout { separator: separator.map(Separator::from), columns, skip, ..Default::default() }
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
        ("1. cat - gato\n2. dog - perro", options(None, &[1, 0], None), "gato=cat|perro=dog"),
        ("cat,gato\ndog,perro", options(None, &[1], None), "gato|perro"),
        ("word,clue\ncat,purrs", options(None, &[], Some(0)), "word=clue|cat=purrs"),
        ("Pets\n\ncat\ndog", options(None, &[], Some(0)), "pets|cat|dog"),
        ("Spelling Words\n1. cat\n2. dog", options(None, &[], Some(0)), "spelling words|cat|dog"),
        ("Clue,Word\npurrs,cat", options(None, &[], Some(0)), "cat=purrs"),
        (r#"["ant", "bee", "cat"]"#, options(None, &[], Some(1)), "bee|cat"),
        ("\"cat\", \"a, b\"\n\"dog\", \"c\"", options(None, &[1, 0], None), "a, b=cat|c=dog"),
        ("nuage-cloud\npont-bridge", options(Some("-"), &[], None), "nuage=cloud|pont=bridge"),
        ("Term,Note\ncat,a\n\nWeek 2\nTerm,Tip\ndog,b", options(None, &[], Some(1)), "cat=a|dog=b"),
        ("ant\n\nbee\ncat\ndog", options(None, &[], Some(3)), "cat|dog"),
        ("ant\nClue,Word\npurrs,cat", options(None, &[], Some(1)), "cat=purrs"),
        ("ant\nClue,Word\npurrs,cat", options(None, &[], Some(2)), "cat=purrs"),
    ] {
        assert_eq!(brief(&reading_with(file, &options)), expected, "{file:?}");
    }
}

#[test]
fn a_layout_stored_by_release_1_1_is_read() {
    let stored = r#"{"separator":"Semicolon","columns":{"word":2,"clue":1},"skip":3,
        "encoding":null,"language":null}"#;
    let layout: ListLayout = serde_json::from_str(stored).unwrap();
    assert_eq!(layout, options(Some(";"), &[2, 1], Some(3)));
    let file = "Pets\n\nNo.;Clue;Word\n1;It purrs;cat\n2;It barks;dog\n";
    assert_eq!(brief(&reading_with(file, &layout)), "cat=It purrs|dog=It barks");
    let typed: ListLayout = serde_json::from_str(r#"{"separator":{"Text":"//"}}"#).unwrap();
    assert_eq!(typed, options(Some("//"), &[], None));
}

#[test]
fn a_separator_is_found_by_its_name() {
    for separator in Separator::USUAL {
        assert_eq!(Separator::from(&*separator_name(separator)), *separator);
    }
    assert_eq!(separator_name(&Separator::from("\x1b[m")), r#""\u{1b}[m""#);
}

/// The catalogue falls back on its last sentence for a kind that it lacks.
#[test]
fn every_kind_has_a_sentence_of_its_own_in_every_language() {
    let all = Reading { doubts: Doubt::iter().map(|it| (1, it)).collect(), ..Reading::default() };
    for language in [Interface::En, Interface::De, Interface::Es, Interface::Fr] {
        speak(language);
        let reasons = SkipReason::iter().chain([SkipReason::Repeats(1)]);
        let mut said = list_doubts(&all);
        said.extend(reasons.map(|reason| skipped_line((1, reason))));
        said.extend(Separator::USUAL.iter().map(separator_name));
        assert_eq!(BTreeSet::from_iter(&said).len(), said.len(), "{said:?}");
    }
}

#[test]
fn ordinary_lists_are_not_doubted() {
    for file in [
        "cat",
        "cat\nice cream\nmother-in-law\no'clock\nWhy not?",
        "ひらがな\nカタカナ\n漢字",
        "cat, dog, owl",
        "cat: small, furry\ndog: big, loud",
        "Pets\nWord,Clue,Level\ncat,Small, furry,easy\nanswer,A reply,hard",
        "1. cat - Small, furry\n2. dog - Big, loud",
        "cat,purrs\ndog\nowl,Hoots, and flies",
        "English;French\ncat;chat\ndog;chien",
        "1;cat;purrs\n2;dog;barks",
        "co-own\nre-enter\nbecause\nx-ray",
        "Ice cream\nPizza\nPasta\nSoup\nRice",
        "New York\nChicago\nLos Angeles\nBoston",
        "cat,\"It purrs\nand sleeps\"\ndog,says \"woof\"",
        "CAT,PURRS\nDOG,BARKS",
    ] {
        assert_eq!(reading(file).doubts, [], "{file:?}");
    }
}

#[test]
fn a_language_is_declared_or_given() {
    for file in [
        "# language: tr\nIRMAK",
        "# Rivers\n\"#Language: tr-TR\",,\nIRMAK,,",
        r#"{"language": "tr", "words": ["IRMAK"]}"#,
        "<kvtml><identifiers><identifier><locale>tr</locale></identifier>\
         <identifier><locale>en</locale></identifier></identifiers>\
         <entries><entry><translation><text>IRMAK</text></translation></entry></entries></kvtml>",
    ] {
        assert_eq!((reading(file).language.code(), &*brief(&reading(file))), ("tr", "ırmak"));
        assert_eq!(brief(&reading_in("de", file)), "irmak");
    }
}

#[test]
fn what_is_not_plain_is_doubted_by_its_line() {
    use Doubt::*;
    for (file, line, expected) in [
        ("cat\ndog\nowl 12\nant", 3, OddWord),
        ("cat ... a pet\ndog ... it barks", 1, OddWord),
        ("cat\nкот\ndog", 2, MixedScripts),
        ("cat - a pet\ndog\nowl - a bird", 2, NotSplit),
        ("cat,dog", 0, OneLine),
        ("cat;dog", 0, OneLine),
        ("nuage-cloud\npont-bridge\nneige-snow", 1, Hyphens),
        ("cat. It purrs\ndog. It barks", 1, OddWord),
        ("cat,\"a pet\ndog,barks\nruler,is 12\"", 1, OpenQuote),
        ("ant,bites\ncat,\"a pet\ndog\nowl\"", 2, OpenQuote),
        ("New York\nSan Diego\nChicago\nBoston\nDallas", 2, MayBeHeader),
        ("cat dog owl", 0, OneLine),
        ("cat, gato, noun\nrun, correr, verb", 1, UnnamedColumns),
        ("cat,red,round\ndog,barks\nowl,hoots", 1, UnnamedColumns),
        ("Word,Clue,Word,Clue\ncat,purrs,dog,barks", 2, UnnamedColumns),
        ("Clue,Word\nSmall, furry pet,cat\nIt barks,dog", 2, UnnamedColumns),
        ("Word\tClue\n1.\tcat\tpurrs\n2.\tdog\tbarks", 2, LeftOut),
        ("Pets: cat, dog, owl\nFruit: fig, pear, plum", 1, UnnamedColumns),
        ("Animal,Sound\ncat,purrs\ndog,barks", 1, MayBeHeader),
        ("knee\nknock\nWord,Clue\ngnat,A fly", 3, MayBeHeader),
        ("Pets\n\ncat\ndog", 1, MayBeWord),
        ("Spelling Bee\ncat\ndog", 1, MayBeWord),
        ("bis 5. März\nHund\nKatze\nMaus", 1, MayBeWord),
        ("## abate\nlessen\n## benign\nkind\n## candour\nhonesty", 1, MayBeWord),
        ("pets;cat\npets;dog\npets;owl\npets;ant", 4, LeftOut),
        ("cat\ndog\nowl\nlearn these words by next Friday", 4, UnlikeTheRest),
        ("- knee\n  - a joint\n- knock\n  - a tap", 2, UnlikeTheRest),
        ("barn\nScheune\n\nfence\nZaun\n\nmeadow\nWiese", 1, UnlikeTheRest),
    ] {
        let reading = reading(file);
        assert!(reading.doubts.contains(&(line, expected)), "{file:?}: {:?}", reading.doubts);
        assert!(list_notices(&reading).iter().all(|notice| notice.contains(" --")));
        assert!(crate::wording::list_card(&reading).iter().all(|line| !line.contains("--")));
    }
}
