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
fn columns_are_described_and_can_be_chosen_by_header() {
    let file = "Pets\nNo.;Tier;Bild;Animal\n1;Katze;a.png;cat\n2;Hund;b.png;dog";
    let [word, clue] = ["animal", "Tier"].map(|name| Column::Header(name.into()));
    let layout =
        ListLayout { columns: Some(Columns { word, clue: Some(clue) }), ..ListLayout::default() };
    let stored = serde_json::to_string(&layout).unwrap();
    let reading = reading_with(file, &serde_json::from_str(&stored).unwrap());
    assert_eq!((&*brief(&reading), reading.is_sure()), ("cat=Katze|dog=Hund", true));
    let columns = reading.columns.iter();
    let columns =
        columns.map(|it| (it.number, it.header.as_deref().unwrap(), &*it.first_cell, it.role));
    assert_eq!(
        columns.collect::<Vec<_>>(),
        [
            (1, "No.", "1", None),
            (2, "Tier", "Katze", Some(Role::Clue)),
            (3, "Bild", "a.png", None),
            (4, "Animal", "cat", Some(Role::Word)),
        ]
    );
    let other = reading_with("cat;it purrs", &layout);
    assert!(other.entries.is_empty() && other.doubts == [Doubt::NoSuchHeader("animal".into())]);
}

#[test]
fn an_unticked_row_stays_out_when_the_file_grows() {
    let key = reading("cat,purrs\ndog,barks").rows[1].key.clone();
    let layout = ListLayout { left_out: [key].into(), ..ListLayout::default() };
    let reading = reading_with("ant,\x1bbites\ncat,purrs\ndog,barks", &layout);
    assert_eq!(brief(&reading), "ant=bites|cat=purrs");
    let rows: Vec<_> = reading.rows.iter().map(|it| (it.cells.join("="), it.is_played)).collect();
    let expected = [("ant=bites", true), ("cat=purrs", true), ("dog=barks", false)];
    assert_eq!(rows, expected.map(|(cells, is_played)| (cells.to_owned(), is_played)));
}

#[test]
fn groups_side_by_side_are_shown_and_unticked_apart() {
    let second =
        reading_with(PAIRS, &ListLayout { group: Some("2".into()), ..ListLayout::default() });
    assert_eq!(second.rows[0].cells, ["", "", "city", "Big"]);
    let layout =
        ListLayout { left_out: [second.rows[0].key.clone()].into(), ..ListLayout::default() };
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
fn every_doubt_is_given_and_only_the_advice_names_a_flag() {
    let reading = reading(b"ES;EN;X\ngato;a cat;1\nni\xf1o;a child;2\n;a dog;3");
    let expected = [
        Doubt::GuessedEncoding("windows-1252"),
        Doubt::UnnamedColumns,
        Doubt::MayBeHeader(1),
        Doubt::UnlikeTheRest(4),
    ];
    assert_eq!(reading.doubts, expected);
    for (doubt, notice) in expected.iter().zip(list_notices(&reading)) {
        let alone = crate::wording::list_doubt(doubt, &reading);
        assert!(!alone.contains("--") && notice.strip_prefix(&alone).unwrap().contains("--"));
    }
}
