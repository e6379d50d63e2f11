use super::*;

fn in_group(file: &str, group: &str) -> Reading {
    reading_with(file, &ListLayout { group: Some(group.into()), ..ListLayout::default() })
}

#[test]
fn a_term_is_found_however_it_is_laid_out() {
    for file in [
        "Week 1\nlamb\ncomb\nWeek 2\ncity\nfence",
        "Spellings\n\nWeek 1:\n1. lamb\n2. comb\n\nWeek 2:\n1. city\n2. fence",
        "# Week 1\nlamb\ncomb\n# Week 2\ncity\nfence",
        "Week 1: lamb, comb, lamb\nWeek 2 - city, fence",
        "Week 1,lamb,comb\nWeek 2,city,fence",
        "Week 1;Week 2\nlamb;city\ncomb;fence",
        ",Week 1,Week 2\n,2026-09-07,2026-09-14\n1,lamb,city\n2,comb,fence",
        "Week 1,,Week 2,\n1,lamb,1,city\n2,comb,2,fence",
        "Week 1,,Week 2,\nWord,Clue,Word,Clue\nlamb,,city,\ncomb,,fence,",
        "Week,Word\n1,lamb\n2,city\n1,comb\n2,fence",
        "Week,Word\nWeek 1,lamb\n,comb\nWeek 2,city\n,fence",
        "Week 1,lamb\nWeek 1,comb\nWeek 2,city\nWeek 2,fence",
        "Week,Word 1,Word 2\n1,lamb,comb\n2,city,fence",
        "Week;Words\n1;lamb, comb, lamb\n2;city, fence, city",
        "Week 1\nWord,Level\nlamb,1\ncomb,2\n\nWeek 2\nClue,Word\n,city\n,fence",
        "- Week 1\n  - lamb\n  - comb\n- Week 2\n  - city\n  - fence",
        r#"{"Week 1": {"lamb": "", "comb": ""}, "Week 2": {"city": "", "fence": ""}}"#,
        r#"{"Week 1": ["lamb", "comb"], "Week 2": ["city", "fence"]}"#,
        r#"[{"name": "Week 1", "words": ["lamb", "comb"]}, {"name": "Week 2", "words": ["city", "fence"]}]"#,
    ] {
        let whole = reading(file);
        assert_eq!(groups(&whole), "Week 1:2|Week 2:2", "{file:?}");
        assert!(whole.entries.len() == 4 && whole.is_sure(), "{file:?}");
        let second = in_group(file, "week 2");
        assert_eq!((&*brief(&second), &*second.doubts), ("city|fence", &[][..]), "{file:?}");
    }
}

#[test]
fn groups_are_named_as_the_file_names_them() {
    for (file, expected) in [
        ("cat\ndog", "list:2"),
        ("# Check these with Sam.\ncat\n# and this\ndog", "list:2"),
        ("Animals\ncat\ndog\n\nColours\nred\nblue", "Animals:2|Colours:2"),
        ("London\nParis\nRome\n\nBerlin\nMadrid\nOslo", "list:6"),
        ("Category,Word\nPets,cat\nFruit,fig\npets,dog", "Pets:2|Fruit:1"),
        ("Wk 1,Wk 2\nlamb,city\n\nWk 3\nwrap", "Wk 1:1|Wk 2:1|Wk 3:1"),
        ("Autumn week 1\nlamb\nAutumn week 2\ncity", "Autumn week 1:1|Autumn week 2:1"),
        ("Week 1\nlamb\nHard:\ndoubt\nWeek two\ncity", "Week 1:1|Week 1 / Hard:1|Week two:1"),
        (r#"{"Week 10": ["wrap"], "Week 2": ["city"]}"#, "Week 2:1|Week 10:1"),
    ] {
        assert_eq!(groups(&reading(file)), expected, "{file:?}");
    }
}

#[test]
fn a_group_is_chosen_by_name_or_else_by_number() {
    let file = "Week 2: soft c\ncity\nHard:\nbicycle\nWeek 21\nwrap\nWeek 7\nknee";
    for (typed, expected) in [
        ("week 2: SOFT c", "city"),
        ("Week 2", "city|bicycle"),
        ("hard", "bicycle"),
        ("7", "knee"),
        ("3", "wrap"),
    ] {
        assert_eq!(brief(&in_group(file, typed)), expected, "{typed}");
    }
    for typed in ["0", "5", "Wee", ""] {
        let reading = in_group(file, typed);
        assert!(
            reading.entries.is_empty()
                && reading.mistake == Some(Mistake::NoSuchGroup(typed.into()))
        );
    }
}

#[test]
fn a_number_means_the_one_in_which_the_names_differ() {
    let weeks = "Year 3 Week 2\nknee\nYear 3 Week 3\ngnat\nYear 3 Week 8\nwrist";
    for (file, typed, expected) in [
        (weeks, "3", "gnat"),
        (weeks, "8", "wrist"),
        (weeks, "week 2", "knee"),
        ("Week 3\nwrist", "3", "wrist"),
        ("Year 2 verbs\nrun\nYear 2 nouns\ncat", "1", "run"),
    ] {
        assert_eq!(brief(&in_group(file, typed)), expected, "{typed} of {file:?}");
    }
}

#[test]
fn each_part_keeps_its_words_whatever_its_shape() {
    assert_read(&[
        (
            "Week 1\nknee\nknock\nWeek 2\nWord,Clue\ngnat,A fly\ngnaw,To chew",
            "knee|knock|gnat=A fly|gnaw=To chew",
        ),
        ("Pets:\ncat, dog, owl\n\nColours:\nred, blue, pink", "cat|dog|owl|red|blue|pink"),
        (
            "Week 1\nknee, knock, know\nWeek 2\ngnat, gnaw\nWeek 3\nwrap, wren, wrist",
            "knee|knock|know|gnat|gnaw|wrap|wren|wrist",
        ),
        (
            r#"{"cat": {"clue": "Purrs", "n": 1}, "dog": {"clue": "Barks", "n": 2}}"#,
            "cat=Purrs; 1|dog=Barks; 2",
        ),
    ]);
}

#[test]
fn a_subtitle_under_the_weeks_is_doubted_and_can_be_skipped() {
    for subtitles in ["silent b,soft c", "Silent,Soft", "-mb,-ce", ",soft c"] {
        let file = format!("Week 1,Week 2\n{subtitles}\nlamb,city\ncomb,fence");
        assert_eq!(in_group(&file, "2").doubts, [(2, Doubt::MayBeHeader)], "{subtitles}");
        let layout = ListLayout { group: Some("2".into()), skip: Some(2), ..ListLayout::default() };
        let skipped = reading_with(&file, &layout);
        assert_eq!((&*brief(&skipped), skipped.is_sure()), ("city|fence", true));
    }
}

#[test]
fn a_word_in_two_groups_is_in_each() {
    let file = "Week 1\nlamb\nWeek 2\nlamb\ncity";
    assert_eq!(groups(&reading(file)), "Week 1:1|Week 2:2");
    assert_eq!(brief(&in_group(file, "2")), "lamb|city");
}

#[test]
fn entries_that_look_like_labels_are_kept() {
    assert_read(&[
        ("week,semaine\nyear 1,CP\nlesson,leçon", "week=semaine|year 1=CP|lesson=leçon"),
        ("cat\nMonday - starts week 1\ndog\nowl\nant", "cat|monday=starts week 1|dog|owl|ant"),
        ("lever\nclass 1 lever\npart two\nYear 2000", "lever|class 1 lever|part two|year 2000"),
    ]);
}

#[test]
fn a_heading_is_known_by_its_shape_in_any_language() {
    for [one, two] in [
        ["Tydzień 1", "Tydzień 2"],
        ["第1课", "第2课"],
        ["w/c 5 Sept", "w/c 12 Sept"],
        ["2026-09-07", "2026-09-14"],
    ] {
        for file in [
            format!("{one}\nknee\nknot\n{two}\ngnat\ngnaw"),
            format!("{one},{two}\nknee,gnat\nknot,gnaw"),
        ] {
            let reading = reading(&file);
            assert_eq!(
                (groups(&reading), reading.doubts),
                (format!("{one}:2|{two}:2"), vec![]),
                "{file:?}"
            );
        }
    }
}

#[test]
fn a_number_in_a_date_picks_its_group_only_if_it_can_mean_no_other() {
    let term =
        |names: &[&str]| String::from_iter(names.iter().map(|it| format!("{it}\ncat\ndog\n")));
    for (names, typed, expected) in [
        (&["w/c 19 Sept", "w/c 26 Sept", "w/c 2 Oct"][..], "2", None),
        (&["Sept 19", "Sept 26", "Oct 2"], "2", None),
        (&["Woche 19.9.", "Woche 26.9.", "Woche 2.10."], "2", None),
        (&["w/c 19 Sept", "w/c 26 Sept", "w/c 2 Oct"], "26", Some(1)),
        (&["w/c 19 Sept", "w/c 26 Sept", "w/c 3 Oct"], "3", Some(2)),
        (&["Week 1 (2 Oct)", "Week 2 (9 Oct)"], "2", Some(1)),
        (&["Tydzień 2", "Tydzień 3", "Tydzień 4"], "4", Some(2)),
        (&["Tydzień 1", "Tydzień 2", "Tydzień 3"], "3", Some(2)),
    ] {
        let reading = in_group(&term(names), typed);
        assert_eq!(reading.played, Vec::from_iter(expected), "{typed} of {names:?}");
        assert_eq!(
            reading.mistake,
            expected.is_none().then_some(Mistake::AmbiguousGroup(2, [2, 1]))
        );
    }
}

#[test]
fn a_number_that_labels_every_group_does_not_count_them() {
    let reading = reading("Week 3\nwrist\n\nAnimals:\ncat\n\nBirds:\nowl\n");
    assert_eq!(reading.groups.len(), 3);
    let chosen = crate::lists::groups::chosen(&reading.groups, "3");
    assert_eq!(chosen, Err(Mistake::AmbiguousGroup(3, [0, 2])));
}
