use super::*;
use crate::bot::hangman::{Grade, Review, Step};

const WORDS: &str = "bat cat hat cot";

fn summary(step: &Step) -> (usize, Option<(f32, char, f32, Grade)>) {
    let odds = step.odds.map(|odds| (odds.chance, odds.best.lower(), odds.best_chance, odds.grade));
    (step.fitting, odds)
}

#[test]
fn a_known_word_is_judged_by_the_words_that_fit() {
    let review = knowing(WORDS).review(&after("cat", "zatc", 6), &[], &[]);
    let expected = [
        (4, Some((0.0, 't', 1.0, Grade::Blunder))),
        (4, Some((0.75, 't', 1.0, Grade::Good))),
        (3, Some((1.0, 't', 1.0, Grade::Best))),
        (3, Some((1.0 / 3.0, 'c', 1.0 / 3.0, Grade::Best))),
    ];
    assert_eq!(review.steps.iter().map(summary).collect::<Vec<_>>(), expected);
    assert_eq!((review.accuracy, review.known), (Some(69), true));
}

#[test]
fn only_a_repeat_that_costs_a_try_is_a_blunder() {
    let guesser = knowing(WORDS);
    let charged = guesser.review(&after("cat", "tt", 6), &[], &[]);
    assert_eq!(summary(&charged.steps[1]), (4, Some((0.0, 'a', 0.75, Grade::Blunder))));

    let mut word = Hangman::new("cat".parse().unwrap(), None, Rules::solo(6).with_free_repeats());
    for _ in 0..2 {
        word.guess(Guess::Letter("t".parse().unwrap())).unwrap();
    }
    let free = guesser.review(&word, &[], &[]);
    assert_eq!((summary(&free.steps[1]), free.accuracy), ((4, None), Some(100)));
}

#[test]
fn clues_whole_words_and_other_scripts_are_listed_but_not_judged() {
    let mut word = after("cat", "й", 6);
    for guess in [Guess::Clue, Guess::Word("bat".parse().unwrap()), Guess::GiveUp] {
        word.guess(guess).unwrap();
    }
    let review = knowing(WORDS).review(&word, &[], &[]);
    let steps: Vec<_> = review.steps.iter().map(summary).collect();
    assert_eq!(steps, [(4, None), (4, None), (4, None), (3, None)]);
    assert_eq!(review.accuracy, None);
}

#[test]
fn only_listed_words_and_phrases_of_them_are_known() {
    let guesser = knowing(WORDS);
    for (secret, known) in
        [("Cät", true), ("cat, hat", true), ("moon", false), ("cat moon", false), ("кот", false)]
    {
        assert_eq!(guesser.review(&after(secret, "t", 6), &[], &[]).known, known, "{secret}");
    }
}

#[test]
fn an_unknown_secret_still_gets_sound_odds() {
    for secret in ["zorbing", "the glorp of doom"] {
        let review = ENGLISH.review(&after(secret, "eatoqinrgg", 26), &[], &[]);
        assert!(!review.known && review.accuracy.is_some_and(|score| (20..90).contains(&score)));
        for odds in review.steps.iter().map(|step| step.odds.unwrap()) {
            assert!(0.0 <= odds.chance && odds.chance <= odds.best_chance);
            assert!(odds.best_chance <= 1.0);
        }
    }
}

#[test]
fn a_lucky_hit_is_no_blunder() {
    let review = knowing(WORDS).review(&after("hat", "h", 6), &[], &[]);
    assert_eq!(summary(&review.steps[0]), (4, Some((0.25, 't', 1.0, Grade::Doubtful))));
}

#[test]
fn the_worst_miss_and_the_most_telling_hit_mattered_most() {
    let words = "bat cat hat cot mat oat rat sat vat".split(' ').map(|word| (word, 1.0));
    let guesser = Guesser::new(language("en"), words.chain([("vat", 0.5)]));
    // `hat` is known, but is not fit to show.
    let fit_to_show = ["bat", "cat", "cot", "mat", "rat", "sat", "vat", "vat", "a cat"];
    let points = |secret, letters| {
        let points = guesser.review(&after(secret, letters, 6), &fit_to_show, &[]).turning_points;
        points.into_iter().map(|point| (point.step, point.examples.join(" "))).collect::<Vec<_>>()
    };
    let others = "vat mat rat sat".to_owned();
    assert_eq!(points("cat", "tobzac"), [(3, others.clone()), (5, others)]);
    assert_eq!(points("a bat", "z"), [(0, "a cat".to_owned())]);
    assert_eq!(points("cat", ""), []);
}

#[test]
fn a_word_is_judged_by_the_keys_of_its_language() {
    let word = after_in(language("de"), "tür", "tü", 6);
    let review = knowing_in("de", "tür tor").review(&word, &["Tor"], &[]);
    assert_eq!(summary(&review.steps[1]), (2, Some((0.5, 'r', 1.0, Grade::Doubtful))));
    assert!(review.known && !review.foreign && review.turning_points[0].examples == ["Tor"]);
}

#[test]
fn a_word_in_another_language_is_not_graded() {
    let mut spanish = after("cat", "", 6);
    spanish
        .switch_secret(Secret::in_language("sol", "es".parse().unwrap()).unwrap(), None)
        .unwrap();
    spanish.guess(Guess::Letter("z".parse().unwrap())).unwrap();
    for word in [spanish, after("niño", "z", 6), after("кот", "z", 6)] {
        let review = knowing(WORDS).review(&word, &[], &[]);
        assert!(review.foreign && review.accuracy.is_none() && review.turning_points.is_empty());
    }
    assert!(!knowing(WORDS).review(&after("don’t", "z", 6), &[], &[]).foreign);
}

fn grades(review: &Review) -> Vec<Option<Grade>> {
    review.steps.iter().map(|step| step.odds.map(|odds| odds.grade)).collect()
}

#[test]
fn a_guess_that_suits_the_category_is_not_marked_down() {
    let (guesser, word) = (knowing("bat cat hat mat sat cow owl"), after("cat", "w", 6));
    let blind = guesser.review(&word, &[], &[]);
    assert_eq!(summary(&blind.steps[0]), (7, Some((2.0 / 7.0, 'a', 5.0 / 7.0, Grade::Doubtful))));
    let told = guesser.review(&word, &[], &["Cat", "cow", "owl", "ewe", "walrus"]);
    assert_eq!(summary(&told.steps[0]), (7, Some((0.75, 'w', 0.75, Grade::Best))));
    assert_eq!((blind.accuracy, told.accuracy), (Some(40), Some(100)));
}

#[test]
fn a_category_never_lowers_a_grade_and_may_hold_a_word_that_no_list_has() {
    let word = after("cow", "za", 6);
    let review = knowing("bat cat hat cow").review(&word, &[], &["cow", "owl"]);
    assert_eq!(grades(&review), [Some(Grade::Doubtful), Some(Grade::Best)]);
}

#[test]
fn a_category_counts_only_its_words_and_phrases_that_still_fit() {
    let category = ["a cat", "a fox", "a yak", "oxen"];
    let review = knowing("a bat cat hat").review(&after("a cat", "xo", 6), &[], &category);
    let chances = review.steps.iter().map(|step| step.odds.unwrap().chance);
    assert_eq!(Vec::from_iter(chances), [1.0 / 3.0, 0.0]);
}

#[test]
fn after_a_bought_clue_only_a_costly_repeat_is_graded() {
    let mut word = after("cat", "a", 6);
    let miss = Guess::Letter("z".parse().unwrap());
    for guess in [Guess::Clue, miss.clone(), Guess::Clue, miss] {
        word.guess(guess).unwrap();
    }
    let review = knowing(WORDS).review(&word, &[], &["cat"]);
    assert_eq!(grades(&review), [Some(Grade::Best), None, None, None, Some(Grade::Blunder)]);
    assert_eq!(review.accuracy, Some(50));
    assert!(review.turning_points.iter().map(|point| point.step).eq([0, 4]));
}

#[test]
fn with_a_free_clue_nothing_is_graded_but_the_telling_hit_is_still_named() {
    let gentle = Rules::solo(6).for_player(crate::game::Player::Child);
    let mut word = Hangman::new("cot".parse().unwrap(), Some("A small bed"), gentle);
    assert!(word.shown_clue().is_some());
    let [miss, hit] = ["z", "o"].map(|key| Guess::Letter(key.parse().unwrap()));
    for guess in [miss, Guess::Clue, hit] {
        word.guess(guess).unwrap();
    }
    let review = knowing(WORDS).review(&word, &[], &[]);
    assert_eq!((grades(&review), review.accuracy), (vec![None; 3], None));
    assert!(review.turning_points.iter().map(|point| point.step).eq([2]));
}
