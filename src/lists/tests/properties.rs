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
        prop_assert_eq!(brief(&reading(file)), expected);
    }
}
