use super::*;

#[test]
fn plain_lists() {
    assert_all_read_as(
        "cat|ice cream|dog",
        &[
            "cat\nice cream\ndog",
            "Cat\r\nIce Cream\r\nDog\r\n",
            "cat\rice cream\rdog\r",
            "cat\u{2028}ice cream\u{b}dog\u{1a}",
            "\u{feff} cat\u{a0}\n\tice \u{a0}cream\t\n\n \ndog ",
            "Cat\n\nIce cream\n\nDog",
            "cat\n\nice cream\ndog",
            "# Pets\ncat # mine\n  // more\nice cream\n\"# no, really\",\ndog",
            "1. cat\n2) ice cream\n(3) dog",
            "1.cat\n2.ice cream\n3.dog",
            "1.\tcat\n2.\tice cream\n3.\tdog",
            "1 cat\n2 ice cream\n3 dog",
            "1\tcat\n2\tice cream\n3\tdog",
            "1,cat\n2,ice cream\n3,dog",
            "1 - cat\n2 - ice cream\n3 - dog",
            "1: cat\n2: ice cream\n3: dog",
            "a. cat\nb. ice cream\nc. dog",
            "a)\tcat\nb)\tice cream\nc)\tdog",
            "i. cat\nii. ice cream\niii. dog",
            "- cat\n* ice cream\n•dog",
            "\u{f0b7}\tcat\n\u{f0b7}\tice cream\n\u{f0b7}\tdog",
            "- [ ] cat\n- [x] ice cream\n- [ ] dog",
            "cat,,\n,,\nice cream,,\ndog,,",
            ",cat\n,ice cream\n,dog",
            "cat,\nice cream,\ndog",
            "\"cat\"\n“ice cream”\n'dog'",
            "\"cat\nice cream\ndog\"",
            "cat, ice cream, dog",
            "cat,ice cream,dog,",
            "cat; ice cream; dog",
            "cat\tice cream\tdog",
            "Cat, ice cream, and dog.",
            "\"cat\", \"ice cream\", \"dog\"",
            "1. cat, 2. ice cream, 3. dog",
            "cat, ice cream,\ndog",
            "Spelling words: cat, ice cream, dog",
            "Pets\ncat, ice cream, dog",
            "1.\tcat\t2.\tice cream\n3.\tdog\t4.\tcat",
            "cat*\nice cream ★\ndog",
            "1. cat\t3. ice cream\n2. dog\t4. Dog",
            "Name: ____  Date: ____\nSpelling Test\ncat\nice cream\ndog",
            "1. cat\n2. ice cream\n\nChallenge words\n1. dog",
            "```text\n**cat**\n- **ice cream**\ndog\n```",
            "\x1b[32mcat\x1b[0m\nice cream\n\x07dog",
            "word,Remarks\ncat,\nice cream,\ndog,",
            "Week 3 spelling\ncat\nice cream\ndog",
            "Week 3: Pets\ncat\nice cream\ndog",
            "Pets - Mrs Jones\ncat\nice cream\ndog",
            "Spelling Words\nCat\nIce cream\nDog",
            "Pets\n\ncat\nice cream\ndog",
            "Pets\n====\nCat\nIce cream\nDog",
            "Pets\n1. Cat\n2. Ice cream\n3. Dog",
            "Nouns:\ncat\nice cream\nWeek 2\ndog",
            "Word\ncat\nice cream\ndog",
            "No.,Word\n1,cat\n2,ice cream\n3,dog",
            "Word,Level\ncat,easy\nice cream,hard\ndog,easy",
        ],
    );
}

#[test]
fn a_title_of_two_lines_is_left_out_or_doubted() {
    let words = ["Knee", "Knock", "Wrist", "Ice cream", "Lamb", "Thumb", "City"];
    for form in ["W\n", "1. W\n", "W,a clue\n", "W - a clue\n"] {
        let list = words.map(|word| form.replace('W', word)).concat();
        for list in [list.to_lowercase(), list] {
            let expected = brief(&reading(&list));
            assert!(reading(&list).is_sure(), "{list:?}");
            assert_all_read_as(&expected, &[&format!("Oak School\nSpelling Words\n{list}")]);
            for title in ["Oak School\nMrs Jones\n", "Year 3 Spellings\nAutumn term\n\n"] {
                let file = format!("{title}{list}");
                let found = reading(&file);
                assert!(brief(&found) == expected || !found.is_sure(), "{file:?}");
                let skipped =
                    reading_with(&file, &ListLayout { skip: Some(2), ..Default::default() });
                assert_eq!((&brief(&skipped), skipped.is_sure()), (&expected, true), "{file:?}");
            }
        }
    }
    assert_read(&[
        ("Oak School\nSpelling Words\nCat\nIce cream\nDog", "cat|ice cream|dog"),
        ("Spelling Words\nNew York\nSan Diego", "new york|san diego"),
        ("Sports Day\nShopping List\nBook Fair", "sports day|shopping list|book fair"),
        ("Hot dog\nIce cream\ncat,a pet\ndog,barks", "hot dog|ice cream|cat=a pet|dog=barks"),
        ("Week 1\nNew York\nSan Diego\n\nWeek 2\nOslo", "new york|san diego|oslo"),
    ]);
}

#[test]
fn lists_with_clues() {
    assert_all_read_as(
        "cat=Small, furry pet|dog=It barks",
        &[
            "cat\tSmall, furry pet\ndog\tIt barks\n",
            "cat;Small, furry pet\ndog;It barks",
            "cat,Small, furry pet\ndog,It barks",
            "cat, Small, furry pet\ndog, It barks",
            "cat,\tSmall, furry pet\ndog,\tIt barks",
            "cat,\"Small, furry pet\"\ndog,It barks",
            "cat,Small, furry pet\t\ndog,It barks\t",
            "\"cat\" , \"Small, furry pet\" \n\"dog\",\u{a0}\"It barks\"",
            "cat,\"Small,\r\n\r\nfurry pet\"\r\ndog,\"It\nbarks\"",
            "cat\t\"Small, furry pet\"\ndog\tIt barks",
            "cat\t\tSmall, furry pet\ndog\tIt barks",
            "cat\tSmall, furry pet\n\tdog\tIt barks",
            "cat - Small, furry pet\ndog – It barks",
            "cat: Small, furry pet\ndog: It barks",
            "cat = Small, furry pet\ndog = It barks",
            "cat => Small, furry pet\ndog -> It barks",
            "No,Word,Clue\n#N/A,cat,Small, furry pet\n2,dog,It barks",
            "cat: Small, furry pet\ndog - It barks",
            "cat ~ Small, furry pet\ndog ~ It barks",
            "cat -- Small, furry pet\ndog -- It barks",
            "cat：Small, furry pet\ndog：It barks",
            "Angielski;Polski\ncat;Small, furry pet\ndog;It barks",
            "EN;DE\ncat;Small, furry pet\ndog;It barks",
            "cat     Small, furry pet\ndog     It barks",
            "1. cat - Small, furry pet\n2. dog - It barks",
            "1.\tcat, Small, furry pet\n2.\tdog, It barks",
            "- cat\tSmall, furry pet\n- dog\tIt barks",
            "sep=;\ncat;Small, furry pet\ndog;It barks",
            "cat,Small, furry pet,,\ndog,It barks,,",
            "cat,\"Small, furry pet\",easy\ndog,It barks,hard",
            "cat,Small, furry pet,3\ndog,It barks,4",
            "1;cat;Small, furry pet\n2;dog;It barks",
            ",,\n,cat,\"Small, furry pet\"\n,dog,It barks",
            "word,clue\ncat,Small, furry pet\nword,clue\ndog,It barks",
            "word\tclue\ncat\tSmall, furry pet\ndog\tIt barks",
            "Small, furry pet;cat\nIt barks;dog\nIt barks a lot;dog",
            "1. **cat** - Small, furry pet\n2. **dog** - It barks",
            "Clue,Word\n\"Small, furry pet\",cat\nIt barks,dog",
            "Spellings, week 3\ncat, Small, furry pet\ndog, It barks",
            "\"cat\", \"Small, furry pet\"\n\"dog\", \"It barks\"",
            "\"Animal\",\"Hint\"\ncat,Small, furry pet\ndog,It barks",
            "Wort;Erklärung\ncat;Small, furry pet\ndog;It barks",
            "Définition;Mot\nSmall, furry pet;cat\nIt barks;dog",
            "English;French\ncat;Small, furry pet\ndog;It barks",
            "Spelling word,Example sentence\ncat,Small, furry pet\ndog,It barks",
            "#,Hint,Word\n1,\"Small, furry pet\",cat\n2,It barks,dog",
            "Topic,Word,Clue,Level\npets,cat,Small, furry pet,easy\npets,dog,It barks,easy",
            "Word,Clue\n1. cat,Small, furry pet\n2. dog,It barks",
            "| Word | Clue |\n|---|---|\n| cat | Small, furry pet |\n| dog | It barks |",
            "| Pets | |\n|---|---|\n| Term | Meaning |\n| cat | Small, furry pet |\n| dog | It barks |",
            "Pets, by Mrs Jones\nWord;Clue\ncat;Small, furry pet\ndog;It barks",
            "Pets;;\nClass:;2B;\n;;\nWord;Clue;\ncat;Small, furry pet;\ndog;It barks;",
            "Pets\ncat,Small, furry pet\ndog,It barks",
            "Pets,\nCat,\"Small, furry pet\"\nDog,It barks",
            "Pets\t\ncat\tSmall, furry pet\ndog\tIt barks",
            "Week 3 - Pets\ncat - Small, furry pet\ndog - It barks",
        ],
    );
}

#[test]
fn words_that_look_like_something_else() {
    assert_read(&[
        ("word\ncat\ndog", "word|cat|dog"),
        ("Word\nCat\nDog", "word|cat|dog"),
        ("word,a unit of meaning\ncat,a pet", "word=a unit of meaning|cat=a pet"),
        ("hot,cold\nquestion,answer\nup,down", "hot=cold|question=answer|up=down"),
        ("Hot,Cold\nUp,Down\nQuestion,Answer", "hot=Cold|up=Down|question=Answer"),
        ("Hot dog,Perrito\nQuestion,Pregunta", "hot dog=Perrito|question=Pregunta"),
        ("word\tA clue", "word=A clue"),
        ("word,nature,gender\npomme,nom,f", "pomme=nom"),
        ("word, work, week\nworm, worth, wore", "word|work|week|worm|worth|wore"),
        ("Word,Unit of language\nCat,Small pet", "word=Unit of language|cat=Small pet"),
        ("pre- and post-war\ncat\ndog", "pre- and post-war|cat|dog"),
        ("To be, or not to be\nI came, I saw\nEureka", "to be, or not to be|i came, i saw|eureka"),
        ("1\t7 seas\n2\tT. rex\n3\tcat", "7 seas|t. rex|cat"),
        ("Name - Ann, say\nAnswer - Yes, say", "name=Ann, say|answer=Yes, say"),
        ("New York\ncat\ndog", "new york|cat|dog"),
        ("7 seas\n3 little pigs\n1.5 litres", "7 seas|3 little pigs|1.5 litres"),
        ("E. coli\nT. rex\nx-ray\nC#", "e. coli|t. rex|x-ray|c#"),
        ("20,000 leagues\ncat", "20,000 leagues|cat"),
        ("Star Wars: A New Hope\nJaws\nUp", "star wars: a new hope|jaws|up"),
        ("no pain, no gain\nbreak a leg", "no pain, no gain|break a leg"),
        ("cat\nready, steady, go\ndog", "cat|ready, steady, go|dog"),
        ("\"hello, world\"\ncat", "hello, world|cat"),
        (
            "hello, world;A greeting\nwell, well;Surprise",
            "hello, world=A greeting|well, well=Surprise",
        ),
        ("hello, world\t\nwell, well\t\n", "hello, world|well, well"),
        ("seven\t7\ntwelve\t3 x 4", "seven=7|twelve=3 x 4"),
    ]);
}

#[test]
fn clues_on_some_rows_and_runs_of_words() {
    assert_read(&[
        ("cat\ndog,barks\nfish\nowl", "cat|dog=barks|fish|owl"),
        ("cat\ndog, a pet that barks\nfish\nowl", "cat|dog=a pet that barks|fish|owl"),
        ("cat\t\ndog\tbarks\n", "cat|dog=barks"),
        ("cat,a small pet", "cat=a small pet"),
        ("cat,small, furry and proud pet\ndog,barks", "cat=small, furry and proud pet|dog=barks"),
        ("cat,small; furry\ndog,loud; loyal", "cat=small; furry|dog=loud; loyal"),
        ("Break a leg,Theatre\nHit the hay,Sleep", "break a leg=Theatre|hit the hay=Sleep"),
        ("Pets\t\ncat\tpurrs\ndog\tbarks\nowl\thoots\nant\t", "cat=purrs|dog=barks|owl=hoots|ant"),
        ("cat,a pet", "cat=a pet"),
        ("cat\tpet", "cat=pet"),
        ("cat, dog, owl\nbee, ant, sea lion\nfox", "cat|dog|owl|bee|ant|sea lion|fox"),
        ("Week 1: cat, dog, owl\nWeek 2: bee, ant, fox", "cat|dog|owl|bee|ant|fox"),
        ("cat,purrs,easy\ndog,barks,easy", "cat=purrs|dog=barks"),
    ]);
}

#[test]
fn stray_quotes_stay_on_their_line() {
    assert_read(&[
        ("cat,\"a pet\ndog,barks\nowl,hoots", "cat=\"a pet|dog=barks|owl=hoots"),
        ("cat,\"a pet\ndog,\"barks\"", "cat=\"a pet|dog=barks"),
        ("\"well, well\",says \"oh\"\ndog,barks", "well, well=says \"oh\"|dog=barks"),
        ("Word,Clue,Size\nant,\"Small, busy\",1\"\ndog,barks,9", "ant=Small, busy|dog=barks"),
        ("\"cat,a pet\ndog,barks", "cat=a pet|dog=barks"),
        ("cat,\"a pet\ndog,barks\nruler,is 12\"", "cat=\"a pet|dog=barks|ruler=is 12\""),
        ("cat,\"a pet\nruler,is 12\"", "cat=\"a pet|ruler=is 12\""),
        (
            "cat,\"Meow\" it says\ndog,\"a \"\"woof\"\", loud\"",
            "cat=\"Meow\" it says|dog=a \"woof\", loud",
        ),
        ("cat,\"Meow\" it says\ndog,\"big\nand loud\"", "cat=\"Meow\" it says|dog=big and loud"),
        ("cat,\"Meow\" is its cry\ndog,says \"woof\"", "cat=\"Meow\" is its cry|dog=says \"woof\""),
    ]);
}

#[test]
fn skipped_lines_have_their_true_numbers() {
    let long = "x".repeat(65);
    let file = format!(
        "Pets\r\n\r\n# note\r\nWord;Clue\r\ncat;\r\nowl;\"two\r\nlines\"\r\n\
         12;dozen\r\nCAT;purrs\r\n{long};y"
    );
    let reading = reading(file);
    assert_eq!(brief(&reading), "cat=purrs|owl=two lines");
    assert_eq!(
        notes(&reading),
        [
            "line 1: a title",
            "line 4: a header row",
            "line 8: no letter where its word should be",
            "line 9: repeats line 5",
            "line 10: longer than 64 characters",
        ]
    );
}

#[test]
fn a_long_clue_is_cut_and_reported() {
    let reading = reading(format!("cat,{}\ndog,barks", "é".repeat(100_000)));
    assert_eq!(brief(&reading), format!("cat={}...|dog=barks", "é".repeat(297)));
    assert_eq!(notes(&reading), ["line 1: the clue was cut to 300 characters"]);
}

#[test]
fn a_huge_line_of_words_is_read_whole() {
    let words: Vec<_> = (0..20_000).map(|number| format!("word{number}")).collect();
    assert_eq!(brief(&reading(words.join(", "))), words.join("|"));
}

#[test]
fn a_clue_far_down_a_plain_list_is_found() {
    let file: String = (0..2000).map(|number| format!("word{number}\n")).collect();
    assert!(brief(&reading(file + "cat,a pet")).ends_with("|word1999|cat=a pet"));
    let file: String = (0..2000).map(|number| format!("word{number},a clue\n")).collect();
    assert!(reading(file + "cat,red,round,,").doubts.contains(&(2001, Doubt::UnnamedColumns)));
}
