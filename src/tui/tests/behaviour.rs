//! What keys do in a game, where a snapshot would not show it.

use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::{Tester, USUAL, play, with_player};
use crate::game::MAX_CLUE_CHARS;
use crate::session::{Interface, Settings, ThemeName};
use crate::terminal::{Event, Key};
use crate::tui::theme::Theme;
use crate::wording;

const SIZES: [(u16, u16); 4] = [(40, 12), USUAL, (120, 30), (200, 60)];
const ANN_SETS_FIRST: &str = "1Ann\nBo«More options»«Who starts»→«Start»\n";
const RPSLK_NIGHT: &str = "4Ann\nBo\nCy«Games»«RPSLK»«Start»";

impl Tester<'_> {
    fn colour_of(&mut self, text: &str) -> Color {
        let (screen, buffer) = (self.text(USUAL), self.draw(USUAL));
        let column = |line: &str| Some(line.split_once(text)?.0.chars().count() as u16);
        let place = (0..).zip(screen.lines()).find_map(|(y, line)| Some((column(line)?, y)));
        buffer[place.expect(&screen)].fg
    }

    /// The word in play, or the one that has just ended.
    fn secret(&self) -> String {
        self.app.context.session.game().unwrap().play.word().unwrap().secret().text().to_owned()
    }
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
fn leaving_the_last_word_of_a_run_still_shows_its_end() {
    play(|player| {
        player.press("5\n⚑2\n⚑2\n⚑2⎋").sees("Game over").press("⎋").sees("Plain-text mode");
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
            terminal.draw(|frame| player.window.draw(frame, &mut player.app)).unwrap();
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
        player.press(ANN_SETS_FIRST).press("fox\n\n");
        let (text, frame) = (player.text((160, 46)), player.draw((160, 46)));
        let row = text.lines().position(|row| row.contains("Bo, enter a letter")).unwrap() as u16;
        let colour = Theme::new(ThemeName::Terminal).player(1).fg;
        let is_band =
            |cell: &Cell| cell.modifier.contains(Modifier::REVERSED) && Some(cell.fg) == colour;
        assert!((row - 4..=row).all(|y| (72..108).all(|x| is_band(&frame[(x, y)]))), "{text}");
    });
}

#[test]
fn nothing_tells_the_result_of_a_throw_during_the_count_in() {
    // In the night, the second of these ends the match and changes the table.
    for before in ["3\n1", &format!("{RPSLK_NIGHT}18\n1")] {
        let during_count_in = |pick| {
            with_player(Settings::default(), |player| {
                player.press(before).send(Event::Key(Key::Char(pick)));
                SIZES.map(|size| player.draw(size))
            })
        };
        assert_eq!(during_count_in('7'), during_count_in('8'));
    }
}

#[test]
fn two_throw_at_once_in_either_order_and_neither_can_pick_twice() {
    play(|player| {
        player.press("3Ann\nBo\n8").sees("Bo has picked").press("7").sees("Ann, pick");
        player.press("1").sees("Rock crushes Scissors").sees("Ann takes this throw");
        player.press("\n51").sees("Ann has picked").press("9").sees("Lizard poisons Spock");
    });
}

#[test]
fn outside_english_the_hands_have_only_their_numbers() {
    wording::speak(Interface::De);
    with_player(Settings { interface: Interface::De, ..Settings::default() }, |player| {
        player.press("3Ann\nBo\n").sees("schlägt Papier").does_not_see("S Schere");
        player.press("srk").sees("Ann, wähle").press("37").sees("Ann holt den Wurf");
    });
    wording::speak(Interface::Fr);
    with_player(Settings { interface: Interface::Fr, ..Settings::default() }, |player| {
        player.press("3Ann\nBo\né").sees("Ann a choisi").press("à").sees("Spock");
        player.does_not_see("a choisi");
    });
}

#[test]
fn continue_returns_to_the_table_of_a_night() {
    play(|player| {
        player.press(RPSLK_NIGHT).press("18\n18\n\n").sees("Next: Cy v Ann");
        player.press("⎋c").sees("Next: Cy v Ann").press("⎋c\n").sees("Cy, pick");
        // A player keeps one colour, whichever seat they have.
        assert_eq!(
            Some(player.colour_of("Cy, pick")),
            Theme::new(ThemeName::Terminal).player(2).fg
        );
    });
}

#[test]
fn a_player_named_for_a_colour_has_it_and_nobody_else_does() {
    play(|player| {
        player.press("4Ann\nBlues\nLes Verts\nRojo\nFred«Start»");
        let colours = ["Blues", "Les Verts", "Rojo"].map(|name| player.colour_of(name));
        assert_eq!(colours, [12, 34, 196].map(Color::Indexed));
        assert!(!colours.contains(&player.colour_of("Ann")));
        assert!(!colours.contains(&player.colour_of("Fred")));
    });
}

#[test]
fn a_duel_tells_of_a_childs_help_and_of_its_rule_for_ties() {
    play(|player| {
        player.press("1Ann\nBo♥«More options»«Who starts»→«A tied round»→«Start»");
        player.sees("Bo ♥").press("?").sees("more tries left").sees("A ♥ marks");
        player.press("⎋\nox\n\nox\nox\n\nezox\n").sees("Bo has more tries left");
    });
}

#[test]
fn a_clue_that_is_too_long_is_refused_and_nothing_typed_is_lost() {
    play(|player| {
        player.press(ANN_SETS_FIRST).press("fox↓").paste(&"a".repeat(MAX_CLUE_CHARS + 1));
        player.press("\n").sees("Ann, enter a clue").sees(&MAX_CLUE_CHARS.to_string());
        player.press("⌫\n").sees("its clue are set").press("\nfox").sees("Bo wins the word");
    });
}

#[test]
fn the_computer_takes_its_turns_in_a_party() {
    play(|player| {
        player
            .press("4Ann\nBo«More options»«Computer»→«Start»banana\n\n")
            .sees("Bo, enter a letter");
        player.press("z").sees("Bo, enter a letter").does_not_see("No Z in the word");
    });
}

#[test]
fn a_party_that_opens_a_night_has_its_awards_even_after_a_break() {
    play(|player| {
        player.press("4Ann\nBo«Games»«Party and RPSLK»«Start»");
        player.press("ox\n\nox\nox\n\nox\nox\n\nox\nfox\n\nfox⎋c");
        for size in SIZES {
            let screen = player.text(size);
            assert!(screen.contains("Ann wins the party!"), "{screen}");
            assert_eq!(screen.matches('★').count(), 2, "{screen}");
        }
        let words = player.press("\t").text(SIZES[0]);
        let row = words.lines().find(|row| row.contains("fox")).unwrap();
        assert!(row.split_whitespace().eq(["✓", "fox", "Bo", "Ann"]), "{words}");
        player.press("\n").sees("Next: ");
    });
}

#[test]
fn a_daily_word_that_has_been_played_shows_no_letter_until_asked() {
    play(|player| {
        let word = player.press("3Ann\nBo\n⚑2⎋6«Ann»«Start»").secret();
        player.press(&format!("\t{word}\n⎋6«Bo»«Start»⚑2⎋"));
        for (keys, shows) in [("6\n", "Stumped"), ("⎋6«Ann»«Start»", "Solved, 0/10 misses")] {
            player.press(keys).sees(shows).sees("✓ Ann").sees("✗ Bo");
            assert!(SIZES.iter().all(|&size| !player.text(size).to_lowercase().contains(&word)));
        }
        assert!(!player.app.context.parting_words.concat().to_lowercase().contains(&word));
        player.press("\t").sees("You guessed it").press("\nd").sees("Date");
        player.press("⎋2\n⚑2").sees("Recent words").does_not_see(&word);
    });
}

#[test]
fn whatever_a_challenge_copies_can_be_pasted_back() {
    play(|player| {
        player.press("71otter\n");
        for _ in ["the command", "the summary"] {
            let copied = player.press("c").app.context.to_copy.take().unwrap();
            player.press("⎋72").paste(&copied).press("\noter").sees("You guessed it").press("\n");
        }
    });
}
