use super::*;

const PAIRS: &str = "Week 1,Clue,Week 2,Clue\nlamb,Woolly,city,Big\ncomb,Toothed,fence,Wooden";

#[test]
fn a_document_and_its_reading_can_come_from_another_thread() {
    let (layout, language) = (ListLayout::default(), Language::default());
    let open = move || Document::of(b"cat", "a.txt".as_ref(), &ListLayout::default(), language);
    let document = std::thread::spawn(open).join().unwrap().unwrap();
    let reading = std::thread::spawn(move || document.pick(&layout, language)).join().unwrap();
    assert_eq!(brief(&reading), "cat");
}

#[test]
fn columns_can_be_chosen_by_header() {
    let file = "Pets\nNo.;Tier;Bild;Animal\n1;Katze;a.png;cat\n2;Hund;b.png;dog";
    let [word, clue] = ["animal", "Tier"].map(|name| Column::Header(name.into()));
    let layout =
        ListLayout { columns: Some(Columns { word, clue: Some(clue) }), ..ListLayout::default() };
    let stored = serde_json::to_string(&layout).unwrap();
    let reading = reading_with(file, &serde_json::from_str(&stored).unwrap());
    assert_eq!((&*brief(&reading), reading.is_sure()), ("cat=Katze|dog=Hund", true));
    assert_eq!(reading.rows.last().unwrap().columns, [[Some(3), Some(1)]]);
    let other = reading_with("cat;it purrs", &layout);
    assert!(
        other.entries.is_empty() && other.mistake == Some(Mistake::NoSuchColumn("animal".into()))
    );
}

#[test]
fn an_unticked_row_stays_out_when_the_file_grows() {
    let key = reading("cat,purrs\ndog,barks").rows[1].key.clone();
    let layout = ListLayout { left_out: [key].into(), ..ListLayout::default() };
    let reading = reading_with("ant,\x1bbites\ncat,purrs\ndog,barks", &layout);
    assert_eq!(brief(&reading), "ant=bites|cat=purrs");
    let rows: Vec<_> =
        reading.rows.iter().map(|it| (it.cells.join("="), it.skipped.is_none())).collect();
    let expected = [("ant=bites", true), ("cat=purrs", true), ("dog=barks", false)];
    assert_eq!(rows, expected.map(|(cells, is_played)| (cells.to_owned(), is_played)));
}

#[test]
fn groups_side_by_side_are_shown_and_unticked_apart() {
    let second =
        reading_with(PAIRS, &ListLayout { group: Some("2".into()), ..ListLayout::default() });
    assert_eq!(second.rows[1].cells, ["", "", "city", "Big"]);
    let layout =
        ListLayout { left_out: [second.rows[1].key.clone()].into(), ..ListLayout::default() };
    assert_eq!(brief(&reading_with(PAIRS, &layout)), "lamb=Woolly|comb=Toothed|fence=Wooden");
}

#[test]
fn entries_keep_their_capitals() {
    let entries = reading("Word,Clue\nNew York,A city\niPod,A player").entries;
    assert_eq!(
        entries.iter().map(|it| it.word.written()).collect::<Vec<_>>(),
        ["New York", "iPod"]
    );
}

#[test]
fn rows_that_release_1_2_unticked_stay_out() {
    for (name, file, key) in [
        ("a.txt", "1. cat - a pet\n2. dog - it barks", "2. dog\tit barks"),
        ("a.txt", "1\tcat\n2\tdog", "- dog"),
        ("a.txt", "a. cat\nb. dog", "- dog"),
        ("a.txt", "cat, a pet\ndog, big, loud", "dog\t big\t loud"),
        ("a.txt", "cat\ndog: it barks a lot\n12\n34", "dog: it barks a lot"),
        ("a.md", "1. **cat**\n2. **dog**", "2. dog"),
        ("a.md", "| Word | Clue |\n|-|-|\n| cat | a |\n| dog | b |", "\tdog\tb"),
        ("a.json", r#"[{"word": "cat", "clue": "a"}, {"word": "dog", "clue": "b"}]"#, "dog\tb"),
    ] {
        let mut layout = ListLayout { left_out: [key.into()].into(), ..ListLayout::default() };
        let reading = opened(name, file, &layout, "").unwrap();
        assert_eq!(
            Vec::from_iter(reading.entries.iter().map(|it| it.word.text())),
            ["cat"],
            "{file:?}"
        );
        let row = reading.rows.iter().find(|row| row.skipped == Some(SkipReason::Unticked));
        layout.tick(&row.unwrap().key);
        assert_eq!(layout, ListLayout::default());
    }
}

#[test]
fn a_title_can_be_put_back_as_a_word() {
    let file = "Pets\n\ncat\ndog";
    let put_back = [reading(file).rows[0].key.clone()].into();
    let reading = reading_with(file, &ListLayout { put_back, ..ListLayout::default() });
    assert_eq!((&*brief(&reading), reading.is_sure()), ("pets|cat|dog", true));
}
