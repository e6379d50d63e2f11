//! What keys do, where a snapshot would not show it.

use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::{Tester, with_clock, with_player};
use crate::session::{Settings, ThemeName, today};
use crate::terminal::{Event, Key};
use crate::tui::theme::Theme;
use crate::words::daily;

const USUAL: (u16, u16) = (80, 24);

impl Tester<'_> {
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.text(USUAL);
        assert!(screen.contains(text), "{text:?} is not in:\n{screen}");
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, text: &str) -> &mut Self {
        let screen = self.text(USUAL);
        assert!(!screen.contains(text), "{text:?} is in:\n{screen}");
        self
    }
}

fn play(steps: impl FnOnce(&mut Tester)) {
    with_player(Settings::default(), steps);
}

#[test]
fn a_cursor_moves_in_names_and_secrets() {
    play(|player| {
        player.press("1An←n→a\n\n\n").sees("Anna");
        player.press("fx←o\t").sees("fox");
    });
}

#[test]
fn a_second_ask_for_the_clue_costs_nothing_and_says_so() {
    play(|player| {
        player.press("2\n!").sees("The clue cost a try.").sees("Remaining tries: 9");
        player.press("!").sees("You already have the clue.").sees("Remaining tries: 9");
    });
}

#[test]
fn the_keyboard_follows_its_setting() {
    play(|player| {
        for first_keys in ["[T]  [Z]  [U]", "[A]  [Z]  [E]", "[A]  [B]  [C]", "[T]  [Y]  [U]"] {
            player.press("9«Keyboard»⎋2\n").sees(first_keys).press("⎋");
        }
    });
}

#[test]
fn a_found_letter_flips_into_its_tile() {
    play(|player| {
        player.press("2«A typed word»ox\n").send(Event::Key(Key::Char('x')));
        player.does_not_see("┃ X ┃").wait(Duration::from_secs(1));
        player.sees("┃ X ┃");
    });
}

#[test]
fn nothing_tells_the_result_of_a_throw_during_the_count_in() {
    let during_count_in = |pick| {
        with_player(Settings::default(), |player| {
            player.press("3\nr\n").send(Event::Key(Key::Char(pick)));
            [USUAL, (40, 12), (160, 45)].map(|size| player.draw(size))
        })
    };
    assert_eq!(during_count_in('p'), during_count_in('s'));
}

#[test]
fn text_that_is_not_utf_8_is_never_accepted_unseen() {
    play(|player| {
        player.press("1\n\ncaf").send(Event::Garbled);
        player.press("e\n").sees("not UTF-8").sees("enter your secret word");
        player.press("\n").sees("take the keyboard");
    });
}

#[test]
fn a_stray_letter_of_another_script_or_spelling_is_free() {
    play(|player| {
        player.press("2«A typed word»bar\nл").sees("that alphabet").sees("Remaining tries: 10");
        player.press("aä").sees("counts as A").sees("Remaining tries: 10");
    });
}

#[test]
fn a_stray_backspace_from_the_guesser_takes_nothing_back() {
    play(|player| {
        player.press("1\n\nfox\n\n⌫\n").sees("enter a letter");
        player.press("⌫2").sees("enter your secret word");
    });
}

#[test]
fn leaving_the_last_word_of_a_run_still_shows_its_end() {
    play(|player| {
        player.press("5\n⚑2\n⚑2\n⚑2⎋").sees("Game over").press("⎋").sees("Plain-text mode");
    });
}

#[test]
fn continue_returns_to_the_table_of_a_night() {
    play(|player| {
        player.press("4Ann\nBo\nCy«Games»«RPSLK»\nr\ns\nr\ns\n").sees("Next: Cy v Ann");
        player.press("⎋c").sees("Next: Cy v Ann").press("⎋c\n").sees("Cy, pick");
    });
}

#[test]
fn a_second_enter_never_accepts_a_typo_and_the_close_word_shows_only_on_request() {
    play(|player| {
        player.press("1\n\nelefant\n\n").sees("Tab shows a word that is close").does_not_see("ele");
        player.press("\t").sees("Did you mean elephant?");
        player.press("\n\n⚑2").sees("The word was elephant");
    });
}

#[test]
fn hebrew_and_arabic_tiles_run_from_the_right() {
    play(|player| {
        player.press("2«A typed word»שלג 42\nשל").sees("4     2         ┃   ┃ ┃ ל ┃ ┃ ש ┃");
        player.press("⎋2«A typed word»قمر\nق").sees("┃   ┃ ┃   ┃ ┃ ق ┃");
    });
}

#[test]
fn the_terminal_has_its_cursor_in_the_field_being_typed() {
    play(|player| {
        for (keys, typed) in [("1Zed", "Zed"), ("\n\n\nfox", "•••"), ("\n\n\tab←", "│ a")]
        {
            player.press(keys);
            let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
            terminal.draw(|frame| player.driver.app.draw(frame, player.now)).unwrap();
            let cursor = terminal.get_cursor_position().unwrap();
            let before = (0..cursor.x).map(|x| terminal.backend().buffer()[(x, cursor.y)].symbol());
            assert!(String::from_iter(before).ends_with(typed), "{typed} {cursor}");
        }
    });
}

#[test]
fn the_word_gets_its_room_before_the_picture() {
    play(|player| {
        let screen = player.press("2«A typed word»giraffe\nf").text((120, 30));
        let rows_with = |ink| screen.lines().filter(|row| row.contains(ink)).count();
        // The letters have their full height, and the large gallows stands above them.
        assert_eq!((rows_with('█'), rows_with('#')), (7, 13), "{screen}");
    });
}

#[test]
fn a_wrong_word_stays_listed() {
    play(|player| {
        player.press("2\n!\tlobster\nzq");
        for size in [(40, 12), (80, 24), (120, 30), (200, 60)] {
            let screen = player.text(size);
            assert!(screen.contains("✗ LOBSTER") && screen.contains("Clue:"), "{screen}");
        }
    });
}

#[test]
fn the_review_calls_a_well_chosen_miss_unlucky() {
    play(|player| {
        player.press("2«A typed word»buzzard\ne⚑2\t").sees("Good, unlucky").sees("bad luck");
        player.does_not_see("Best move").does_not_see("Key move");
        player.press("\t").sees("A good guess with bad luck");
    });
}

#[test]
fn a_band_of_the_guessers_colour_says_whose_turn_it_is() {
    play(|player| {
        player.press("1Ann\nBo«More options»«Who starts»→\n\nfox\n\n");
        let (text, frame) = (player.text((160, 46)), player.draw((160, 46)));
        let row = text.lines().position(|row| row.contains("Bo, enter a letter")).unwrap() as u16;
        let colour = Theme::new(ThemeName::Terminal).player(1).fg;
        let is_band =
            |cell: &Cell| cell.modifier.contains(Modifier::REVERSED) && Some(cell.fg) == colour;
        assert!((row - 4..=row).all(|y| (72..108).all(|x| is_band(&frame[(x, y)]))), "{text}");
    });
}

#[test]
fn the_menu_says_what_there_is_to_come_back_for() {
    with_clock(jiff::Timestamp::now, Settings::default(), |player| {
        let word = daily::entry(Default::default(), today()).unwrap().word;
        player.sees("Daily word      Open").does_not_see("No matches yet");
        player.press(&format!("6\t{}\n\n", word.text())).sees("Solved, 0/10 misses");
        player.press("d").sees("Date").press("⎋");
        player.sees("Daily word    Solved").sees("Days in a row      1");
    });
}

#[test]
fn a_duel_tells_of_extra_help_and_of_its_rule_for_ties() {
    play(|player| {
        player.press("1Ann\nBo«More options»«Who starts»→«A tied round»→«Help for Bo»→«Start»");
        player.sees("Bo ♥").press("?").sees("more tries left").sees("marks extra help");
        player.press("⎋\nox\n\nox\nox\n\nezox\n").sees("Bo has more tries left");
    });
}

#[test]
fn a_player_keeps_one_colour_whichever_seat_they_have() {
    play(|player| {
        player.press("4Ann\nBo\nCy«Games»«RPSLK»\nr\ns\nr\ns\n\n").sees("Cy, pick");
        let (screen, buffer) = (player.text(USUAL), player.draw(USUAL));
        let place = (0..)
            .zip(screen.lines())
            .find_map(|(y, line)| Some((line.split_once("Cy, pick")?.0.chars().count() as u16, y)));
        assert_eq!(Some(buffer[place.unwrap()].fg), Theme::new(ThemeName::Terminal).player(2).fg);
    });
}

#[test]
fn the_form_offers_three_the_party_unless_they_chose_otherwise() {
    play(|player| {
        player
            .press("4")
            .sees("Duel and RPSLK")
            .press("Ann\nBo\nCy")
            .does_not_see("Duel and RPSLK");
        player
            .press("«Games»«Duel and RPSLK»\n")
            .sees("goes first")
            .press("⎋4")
            .sees("It takes about 20");
    });
}

#[test]
fn the_computer_takes_its_turns_in_a_party() {
    play(|player| {
        player.press("4Ann\nBo«Computer»→\nbanana\n\n").sees("Bo, enter a letter");
        player.press("z").sees("Bo, enter a letter").does_not_see("No Z in the word");
    });
}

#[test]
fn the_menus_three_titles_share_a_row_at_every_width() {
    with_player(Settings::default(), |player| {
        for size in (80..=210).flat_map(|width| [24, 45].map(|height| (width, height))) {
            let screen = player.text(size);
            let row = screen.lines().find(|row| row.contains("1  Hangman Duel")).unwrap();
            assert!(row.contains("2  Solo Hangman") && row.contains("3  RPSLK"), "{screen}");
        }
    });
}

#[test]
fn a_form_names_no_rule_that_was_left_as_it_is() {
    with_player(Settings::default(), |player| {
        player.press("4Ann\nBo\nCy«Games»«Duel and RPSLK»\n⎋4").sees("Duel and RPSLK");
        player.does_not_see("A tied round");
    });
}
