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
    let forwards = Guesser::new(language("en"), words.iter().map(|&word| (word, 1.0)));
    let backwards = Guesser::new(language("en"), words.iter().rev().map(|&word| (word, 1.0)));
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
fn hard_goes_for_the_likelier_word() {
    for (likelier, key) in [("bat", 'b'), ("cat", 'c')] {
        let words = [("bat", 1.0), ("cat", 1.0), (likelier, 5.0)];
        let guesser = Guesser::new(language("en"), words);
        assert_eq!(hard_guess(&guesser, &after("hat", "at", 6)), (key, 2));
    }
}

#[test]
fn each_language_has_its_own_keys() {
    for (code, secret, keys) in [("de", "größe", 30), ("es", "ñandú", 27), ("fr", "cœur", 26)]
    {
        let guesser = knowing_in(code, "sol");
        for level in Level::ALL {
            let play = |text| finish(&guesser, after_in(language(code), text, "", 99), level, 0);
            assert_eq!(play(secret).status(), Status::Won, "{secret}");
            assert_eq!(play("кот").guessed().len(), keys);
        }
    }
}

#[test]
fn hard_wins_most_known_words() {
    let sample = dictionary::words().filter(|word| word.len() == 11).step_by(200);
    assert!(percent_won(&ENGLISH, sample, Level::Hard) >= 95.0);
}

#[test]
fn hard_builds_new_words_from_known_pieces() {
    for (secret, letters, next) in [
        ("resqueezed", "resqud", 'z'),
        ("jellyfishlike", "elyfishk", 'j'),
        ("oxygenless", "oygenls", 'x'),
    ] {
        assert_eq!(hard_guess(&ENGLISH, &after(secret, letters, 6)), (next, 0), "{secret}");
    }
}

#[test]
fn hard_wins_phrases() {
    for phrase in ["don't judge a book by its cover", "a café in the middle of nowhere"] {
        let word = finish(&ENGLISH, after(phrase, "", 6), Level::Hard, 0);
        assert_eq!(word.status(), Status::Won, "{phrase}");
    }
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
    for guesser in [knowing("bat cat"), knowing("")] {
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
    let guesser = Guesser::new(
        language("en"),
        Pack::words_in(Default::default()).step_by(12).map(|word| (word, 1.0)),
    );
    let [easy, medium, hard] = Level::ALL
        .map(|level| percent_won(&guesser, Pack::words_in(Default::default()).step_by(36), level));
    assert!(10.0 < easy && easy + 10.0 < medium && medium <= hard, "{easy} {medium} {hard}");
}
