//! The menu and the forms, where a snapshot would not show what they do.

use super::{NOON, play};
use crate::game::{Player, Seat, Secret};
use crate::play::Move;
use crate::session::Session;
use crate::wording;

#[test]
fn a_child_is_one_switch_by_key_or_click_and_is_remembered() {
    play(|player| {
        player.press("1").sees("Ctrl-T child").press("Mia♥").sees("[✓] Child").sees("balloons");
        player.press("\nBo\n");
        let players = player.app.context.session.game().unwrap().play.players();
        assert_eq!(players, [Player::Child, Player::Adult]);
        for form in ["2", "3", "4", "5", "6", "72"] {
            player.press("⎋").press(form).sees("Mia").sees("[✓] Child");
        }
        player.press("⎋2«Child»").sees("[ ] Child").press("\n⎋1").does_not_see("[✓]");
    });
}

#[test]
fn the_switch_stays_as_it_was_thrown_while_a_name_is_typed_beside_it() {
    play(|player| {
        player.press("2Ann\n⎋2♥Anna").sees("[✓] Child");
        player.press("\n⎋2").sees("[✓] Child").press("Ann").sees("[ ] Child");
    });
}

#[test]
fn a_whole_challenge_can_be_pasted_even_if_its_lines_are_broken() {
    let command = wording::challenge_command(&Secret::new("otter").unwrap());
    let (start, end) = command.split_at(command.len() - 3);
    for text in [command.clone(), format!("Try this!\r\n{start}\r\n{end}\r\nGood luck")] {
        play(|player| {
            player.press("72").paste(&text).press("\noter").sees("You guessed it");
        });
    }
}

#[test]
fn the_daily_word_asks_who_plays_only_once_two_are_known() {
    play(|player| {
        player.press("6").sees("Remaining tries").press("⎋3Ann\nBo\n⚑2⎋6").sees("Known players");
        player
            .does_not_see("Date")
            .does_not_see("More options")
            .press("\n")
            .sees("Remaining tries");
    });
}

#[test]
fn a_list_that_no_game_would_deal_from_is_not_asked_for() {
    for words in ["«A file»no such file", "«Type a list…»"] {
        play(|player| {
            player.press("4Ann\nBo«Words»").press(words).press("«Games»«RPSLK»\n").sees(", pick");
        });
    }
}

#[test]
fn a_saved_game_is_discarded_only_on_a_second_answer() {
    play(|player| {
        player.press("2Ann\nz⎋sx\n").sees("Ann").press("x2").does_not_see("Ann");
        player.press("⎋").does_not_see("Continue");
    });
}

#[test]
fn a_name_in_use_offers_a_merge_and_a_player_can_be_removed() {
    play(|player| {
        player.press("3Ann\nBo\n⚑2⎋8↓rbo\n\n⎋").sees("Ann").press("rbo\n2").does_not_see("Ann");
        player.press("⎋2\n⚑2⎋8").sees("Bo").press("x\n").sees("Bo").press("x2").does_not_see("Bo");
    });
}

#[test]
fn nothing_wakes_an_idle_screen() {
    play(|player| {
        for keys in ["", "2«A file»▤«Check the list…»", "\n", "⎋8", "⎋9→"] {
            player.press(keys);
            assert_eq!(player.app.next_wake(player.now), None, "{keys}");
        }
    });
}

#[test]
fn another_night_starts_from_the_players_and_choices_of_the_last() {
    play(|player| {
        player.press("4Ann\nBo♥\nCy«Games»«RPSLK»\n⚑2⎋4Di⎋c\n⚑4");
        player
            .press("\n")
            .sees("Start")
            .sees("Ann")
            .does_not_see("Di")
            .sees("Cy")
            .sees("[✓] Child")
            .sees("RPSLK");
    });
}

#[test]
fn a_game_that_another_window_has_moved_in_is_shown_afresh() {
    play(|player| {
        player.press("3Ann\nBo\n18\n");
        let mut other = Session::fixed(player.home.path().into(), 2, || NOON);
        assert!(other.resume());
        other.make(Move::Concede(Seat::One)).unwrap();
        player.press("1").sees("window").sees("Bo wins the match");
    });
}
