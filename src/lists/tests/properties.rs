use proptest::{collection::btree_map, prelude::*, sample::select, test_runner::RngSeed};

use super::*;
use crate::game::text::is_printable;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_gives_safe_entries_or_a_refusal(
        text in "([abÉ12 \t\n\r\",;:|=#.)•\u{a0}\u{1b}\u{202e}-]|word|clue|sep=){0,60}",
    ) {
        for entry in parsed(text).map_or(Vec::new(), |reading| reading.entries) {
            let clue = entry.clue.as_deref().unwrap_or("");
            prop_assert!(entry.word.text().chars().chain(clue.chars()).all(is_printable));
        }
    }

    #[test]
    fn any_bytes_are_read_or_refused_without_a_panic(bytes: Vec<u8>) {
        prop_assert_ne!(parsed(bytes).err(), Some(Cause::Malformed));
    }

    /// A doubt would excuse a misreading, so the usual ways must also raise none.
    #[test]
    fn a_typed_list_gives_its_words_back(
        rows in btree_map("q[a-zé]{2,6}([ '-][a-z]{2,5})?", "Q[a-z]{1,5}(, [a-z]{3,5})?( [a-z]{3,5}){0,3}", 3..9),
        separator in select(&["", "\t", ",", ";", " - ", " – ", ": ", " = ", " | ", "::", " ~ ", " => "][..]),
        marker in select(&["", "- ", "• ", "N. ", "N) ", "(N) "][..]),
        title in select(&["", "Week 3\n", "Spelling words\n\n", "# From Kim\n", "Oak School\n\n"][..]),
        end in select(&["\n", "\r\n", "\n\n", " \n"][..]),
    ) {
        let clue = |clue: &str, mark: &str| if separator.is_empty() { String::new() } else { format!("{mark}{clue}") };
        let line = |(at, (word, own)): (usize, (&String, &String))| {
            format!("{}{word}{}{end}", marker.replace('N', &(at + 1).to_string()), clue(own, separator))
        };
        let file = title.to_owned() + &String::from_iter(rows.iter().enumerate().map(line));
        let expected = Vec::from_iter(rows.iter().map(|(word, own)| word.clone() + &clue(own, "=")));
        let reading = reading(&file);
        let is_usual = !title.starts_with("Oak");
        prop_assert!(reading.is_sure() || !is_usual, "{file:?}: {:?}", reading.doubts);
        prop_assert!(brief(&reading) == expected.join("|") || !reading.is_sure(), "{file:?}: {}", brief(&reading));
    }

    #[test]
    fn a_spreadsheet_reads_back(
        rows in btree_map(
            "q[a-zé]{2,6}(,? [a-z]{2,6})?",
            "[A-Z][a-z]{1,5}([,;\":]?[ \n][a-z]{1,5}){0,4}",
            1..8,
        ),
        delimiter in select(&b",;\t"[..]),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        writer.write_record(["Word", "Clue"]).unwrap();
        for (word, clue) in &rows {
            writer.write_record([word, clue]).unwrap();
        }
        let expected: Vec<_> = rows.iter().map(|(word, clue)| format!("{word}={clue}")).collect();
        let found = brief(&reading(writer.into_inner().unwrap()));
        prop_assert_eq!(found, expected.join("|").replace('\n', " "));
    }

    #[test]
    fn printed_entries_read_back(
        rows in btree_map(
            "(7 )?q[a-zé]{1,6}([,:.;]? [a-z0-9]{1,6}){0,2}",
            "([A-Za-z1#-]([,;:\" ]?[a-z]){0,9})?",
            1..8,
        ),
    ) {
        let file: String = rows.iter().map(|(word, clue)| format!("{word}\t{clue}\n")).collect();
        let expected = file.replace("\t\n", "\n").trim_end().replace('\t', "=").replace('\n', "|");
        // A first word with a number in it may be a heading, and one line may be many cards.
        let reading = reading(file);
        prop_assume!(!matches!(kinds(&reading)[..], [Doubt::MayBeWord | Doubt::OneLine, ..]));
        prop_assert_eq!(brief(&reading), expected);
    }
}
