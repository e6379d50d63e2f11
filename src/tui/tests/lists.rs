//! A user's list in the forms: its groups, its preview, and the browser.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{Tester, play};
use crate::play::{Source, Words};
use crate::tui::screens::Screen;

const WIDE: &str = "cat,noun,It purrs\nowl,noun,It hoots\nrun,verb,To go fast\n";

fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lists").join(name)
}

impl Tester<'_> {
    /// Opens the form that has this number in the menu, and types the file's path into it.
    fn choose_file(&mut self, form: &str, file: &Path) -> &mut Self {
        self.press(form).press("«Words»«A file»").paste(&file.display().to_string())
    }

    fn with_list(&mut self, text: &str) -> &mut Self {
        fs::write(self.home.path().join("spelling.csv"), text).unwrap();
        self
    }

    /// As `arcade words` prints them.
    fn previewed(&self) -> String {
        let Screen::Form(screen) = &self.app.screen else { panic!("no form is open") };
        let entries = screen.form.list().unwrap().reading.entries.iter();
        entries
            .map(|it| format!("{}\t{}\n", it.word.text(), it.clue.as_deref().unwrap_or("")))
            .collect()
    }

    fn words(&self) -> &Words {
        &self.app.context.session.game().unwrap().play.setup().words
    }

    /// Gives up every word of a list, and returns what is then on the screen.
    pub fn miss(&mut self, words: usize) -> String {
        self.press(&"⚑2\n".repeat(words)).text((80, 24))
    }
}

#[test]
fn a_sure_list_starts_unseen_and_is_previewed_on_purpose() {
    play(|player| {
        player.press("2«A file»▤\n").sees("Word 1 of 3");
        player.press("⎋2").does_not_see("friend").press("↓\n").sees("Plays: cat, because, friend");
    });
}

#[test]
fn a_doubtful_list_waits_once_on_a_card_that_shows_no_word() {
    play(|player| {
        player.with_list(WIDE).press("2«A file»▤\n").sees("3 words").sees("Line 1 has more");
        for size in [(40, 12), (80, 24), (200, 60)] {
            let screen = player.text(size) + &player.press("?").text(size);
            assert!(
                !["cat", "owl", "noun", "purrs", "--"].iter().any(|it| screen.contains(it)),
                "{screen}"
            );
            player.press("⎋");
        }
        // Neither Esc nor a look at the table is an answer.
        player
            .press("⎋\n")
            .sees("Line 1 has more")
            .press("\t")
            .sees("owl")
            .press("⎋\n")
            .sees("Line 1 has more");
        player
            .press("\n")
            .sees("Word 1 of 3")
            .does_not_see("Line 1")
            .press("⎋2\n")
            .sees("Word 1 of 3");
    });
}

#[test]
fn the_table_keeps_what_was_chosen() {
    play(|player| {
        player.with_list(WIDE).press("2«A file»▤\n\t");
        assert_eq!(player.press("↓↓→↓↓↓ ").previewed(), "cat\tIt purrs\nrun\tTo go fast\n");
        player.press("\n").sees("Word 1 of 2").press("⎋2\n").sees("Word 1 of 2");
        player.does_not_see("columns").press("⎋2↓\n«More options»«Undo my changes»");
        assert_eq!(player.previewed(), "cat\tnoun\nowl\tnoun\nrun\tverb\n");
    });
}

#[test]
fn the_preview_reads_in_the_language_of_the_form() {
    play(|player| {
        player.with_list("Işık\n").press("2«A file»▤\n").sees("has ı or İ");
        player.press("⎋«More options»«Word language»«Turkish»«Check the list…»");
        assert_eq!(player.does_not_see("has ı or İ").previewed(), "ışık\t\n");
    });
}

#[test]
fn a_list_with_every_row_unticked_is_never_played() {
    play(|player| {
        player.with_list("cat\n").press("2«A file»▤«Check the list…»↑ ").sees("No words can be");
        player.press("\n").sees("No words can be").press("⎋↑\n").sees("No words can be");
        player.press("\t↑ \n").sees("Word 1 of 1");
    });
}

#[test]
fn the_preview_reaches_the_right_words_of_every_unsure_case() {
    let keys_for = |name: &str| match name {
        "article-column" => "↓→→",
        "cards-between-rules" => "«Scheune»«Zaun»«Gatter, Hürde»«Wiese»",
        "script-change" => "↓\n↓←",
        "tight-dash" => "↓↓↓\n↓-",
        "variants" => "↓\n↓,↑↑→",
        "markdown-lists-then-advice" => "↑ ↑ ↑ ",
        _ => "",
    };
    let files = fs::read_dir(case("unsure")).unwrap().map(|file| file.unwrap().path());
    for file in files.filter(|file| file.extension().unwrap() != "expected") {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let mut expected = fs::read_to_string(file.with_extension("expected")).unwrap();
        // Its clues are on lines of their own, which no choice of columns can join to their words.
        if name == "cards-between-rules" {
            expected = "barn\t\nfence\t\nmeadow\t\n".to_owned();
        }
        play(|player| {
            player.choose_file("2", &file).press("«Check the list…»").press(keys_for(name));
            assert_eq!(player.previewed(), expected, "{name}");
        });
    }
}

#[test]
fn a_week_is_picked_unseen_in_every_layout_and_remembered() {
    for file in fs::read_dir(case("weeks")).unwrap() {
        play(|player| {
            let file = file.unwrap().path();
            player.choose_file("2", &file).press("\n").sees("3 words").does_not_see("lamb");
            // A workbook of several sheets opens on the first, and any other file on "All".
            let keys = if file.ends_with("sheet-per-week.xlsx") { "←←\n" } else { "←\n" };
            player.press(keys).sees("Word 1 of 3");
            let summary = player.miss(3);
            assert!(["wrist", "wreck", "wrap"].iter().all(|it| summary.contains(it)), "{summary}");
            player.press("⎋2←\n");
            let summary = player.miss(3);
            assert!(summary.contains("pencil") || summary.contains("gnome"), "{summary}");
        });
    }
}

#[test]
fn a_duel_a_night_and_a_run_deal_from_the_group_last_played() {
    play(|player| {
        let file = case("weeks/sheet-per-week.xlsx");
        player.choose_file("2", &file).press("\n←←\n⎋");
        for form in ["1", "4", "5«More options»"] {
            player.choose_file(form, &file).press("\n").sees("‹ Week 3 ›").press("\n");

            assert_eq!(player.words().layout.group.as_deref(), Some("Week 3"), "{form}");
            player.press("⎋");
        }
    });
}

#[test]
fn an_own_pack_has_groups_and_the_arrows_go_on_past_it() {
    play(|player| {
        let packs = player.home.path().join("packs");
        fs::create_dir(&packs).unwrap();
        fs::copy(case("weeks/headings.txt"), packs.join("term.txt")).unwrap();
        player.press("2«term»").sees("Group").press("→").does_not_see("Group");
        player.press("←↑←\n").sees("Word 1 of 3");
    });
}

#[test]
fn a_group_that_has_gone_gives_way_and_a_changed_file_is_read_again() {
    play(|player| {
        player.with_list("Week 1\nox\n\nWeek 2\ncat\n").press("2«A file»▤\n←\ncat\n");
        let rewrite = |player: &mut Tester, text, seconds| {
            let path = player.with_list(text).home.path().join("spelling.csv");
            let file = fs::File::options().write(true).open(path).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
        };
        rewrite(player, "Week 1\nox\n\nWeek 2\nowl\nbee\n", 1);
        player.press("⎋2").sees("2 words");
        rewrite(player, "Week 1\nox\n\nWeek 2\nowl\nbee\nelk\nyak\n", 3);
        player.press("\n").sees("Word 1 of 4");
        rewrite(player, "Week 1\nox\n\nWeek 5\nowl\nbee\n", 2);
        player.press("⎋2").sees("All").press("\n").sees("Word 1 of 3");
    });
}

#[test]
fn a_damaged_workbook_is_an_ordinary_refusal() {
    play(|player| {
        player.choose_file("2", &case("damaged.xls")).press("\n").sees("damaged");
        player.press("«Check the list…»").sees("damaged").press("⎋").sees("Plain-text mode");
    });
}

#[test]
fn every_doubt_can_be_read_in_the_smallest_window() {
    play(|player| {
        player.with_list("Tier,Laut\ncat,purrs,x\nowl 2,hoots\n").press("2«A file»▤\n");
        assert!(player.text((40, 12)).contains("Press F1 to read the rest."));
        player.press("?").sees("a digit").sees("may be a header");
    });
}

#[test]
fn typing_a_name_leaves_the_chosen_file_alone() {
    play(|player| {
        player.press("2«A file»▤\n⎋2Mia").sees("Mia").sees("spelling.csv");
        player.press("\n").sees("Word 1 of 3").sees("Mia");
    });
}

#[test]
fn a_separator_can_be_typed_in_the_preview() {
    play(|player| {
        player.with_list("cat!!It purrs\nowl!!It hoots\n");
        player.press("2«A file»▤«Check the list…»").sees("Plays: cat!!It purrs");
        assert_eq!(player.press("↓\n↓!!").previewed(), "cat\tIt purrs\nowl\tIt hoots\n");
    });
}

#[test]
fn the_browser_opens_on_a_list_and_finds_one_by_part_of_its_name() {
    play(|player| {
        player.press("2«A file»▤⌫⌫⌫⌫\n").sees("There is no file called").sees("▸ spelling.csv");
        player.press("ELL\n\n").sees("Word 1 of 3");
    });
}

#[test]
fn a_form_that_is_cut_short_says_which_way_it_goes_on() {
    play(|player| {
        let screen = player.press("1«Words»«A file»▤«More options»↓↓").text((40, 12));
        let marks = String::from_iter(screen.lines().filter_map(|line| line.chars().next()));
        assert!(marks.starts_with("─↑     ▸↓"), "{screen}");
    });
}

#[test]
fn missed_words_are_on_the_form_with_their_count() {
    play(|player| {
        player.press("2«A file»▤\n").miss(3);
        player.press("⎋2«Practise 3 words»").sees("Word 1 of 3");

        assert_eq!(player.words().source, Source::Missed);
        player.press("⎋2").sees("spelling.csv").press("→→").sees("▸ Words I missed  3 words");
    });
}
