use super::*;

fn guesses(word: &Hangman) -> String {
    word.guessed().iter().map(|letter| letter.lower()).collect()
}

fn hard_guess(guesser: &Guesser, word: &Hangman) -> (char, usize) {
    let decision = guesser.guess(&word.board(), Level::Hard, &mut rng(0)).unwrap();
    (decision.letter.lower(), decision.fitting)
}

#[test]
fn hard_plays_alike_whatever_the_seed_the_word_order_and_the_games_before() {
    let words: Vec<_> = dictionary::words().step_by(40).collect();
    let forwards = Guesser::new(words.iter().copied(), []);
    let backwards = Guesser::new(words.iter().copied().rev(), []);
    for secret in ["planet", "quartz", "garden", "planet"] {
        let play = |guesser, seed| finish(guesser, after(secret, "", 26), Level::Hard, seed);
        assert_eq!(play(&forwards, 1), play(&backwards, 2));
        assert_eq!(play(&forwards, 1), play(&forwards, 3));
    }
}

#[test]
fn hard_looks_past_the_commonest_letter() {
    // `x` is in the most words but tells none apart, so with one try it wins only one of them.
    let guesser = knowing("xab xac xad xae yfg yhy yyi");
    assert_eq!(hard_guess(&guesser, &after("yhy", "", 1)), ('y', 7));
}

#[test]
fn hard_wins_most_known_words() {
    let sample = dictionary::words().filter(|word| word.len() == 11).step_by(200);
    assert!(percent_won(&FULL, sample, Level::Hard) >= 95.0);
}

#[test]
fn hard_builds_new_words_from_known_pieces() {
    for (secret, letters, next) in [
        ("resqueezed", "resqud", 'z'),
        ("jellyfishlike", "elyfishk", 'j'),
        ("oxygenless", "oygenls", 'x'),
    ] {
        assert_eq!(hard_guess(&FULL, &after(secret, letters, 6)), (next, 0), "{secret}");
    }
}

#[test]
fn hard_wins_phrases_known_and_new() {
    let play = |phrase| finish(&FULL, after(phrase, "", 6), Level::Hard, 0);
    assert_eq!(play("don't judge a book by its cover").misses(), 0);
    assert_eq!(play("a café in the middle of nowhere").status(), Status::Won);
}

#[test]
fn a_wrong_word_no_longer_fits() {
    let guesser = knowing("bat cat");
    let mut word = after("cat", "at", 6);
    assert_eq!(hard_guess(&guesser, &word).1, 2);
    word.guess(Guess::Word("bat".parse().unwrap())).unwrap();
    assert_eq!(hard_guess(&guesser, &word), ('c', 1));
}

#[test]
fn every_level_tries_each_letter_once_and_then_stops() {
    let (longest, scattered) = ("q".repeat(64), "z ".repeat(32));
    for guesser in [knowing("bat cat"), Guesser::new([], [])] {
        for level in Level::ALL {
            for secret in ["привет", "straße", "漢"] {
                let word = finish(&guesser, after(secret, "", 999), level, 0);
                assert_eq!((guesses(&word).len(), word.turns().len()), (26, 27));
                assert_eq!(word.status(), Status::Lost);
            }
            for secret in [&longest, &scattered, "a", "r2-d2"] {
                let word = finish(&guesser, after(secret, "", 26), level, 0);
                assert_eq!(word.turns().len(), word.guessed().len());
                assert_eq!(word.status(), Status::Won);
            }
        }
    }
}

#[test]
fn easy_loses_words_that_the_higher_levels_win() {
    let guesser = Guesser::new([], Pack::all_words().step_by(12));
    let [easy, medium, hard] =
        Level::ALL.map(|level| percent_won(&guesser, Pack::all_words().step_by(36), level));
    assert!(20.0 < easy && easy + 10.0 < medium && medium <= hard, "{easy} {medium} {hard}");
}

#[test]
#[ignore = "plays every pack entry; run it with --release"]
fn pack_win_rates() {
    for (level, expected) in Level::ALL.into_iter().zip([37.0..43.0, 67.0..73.0, 85.0..100.0]) {
        let won = percent_won(&FULL, Pack::all_words(), level);
        println!("{level}: {won:.1}% of {} pack entries", Pack::all_words().count());
        assert!(expected.contains(&won));
    }
}
