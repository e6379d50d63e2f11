use super::super::{guesser, rng::rng_for_move};
use super::{ONE_THROW, SOLO, choices, name, players, two_friends};
use crate::game::{score::Points, *};
use crate::matches::*;
use crate::words::{Entry, Pack, WordList, fingerprint};

fn own(words: &str) -> WordList {
    WordList::Own(words.split(' ').map(|word| Entry::from(Secret::new(word).unwrap())).collect())
}

fn run(goal: Goal, list: &WordList) -> Run {
    Run::new(choices(&["Ann"], Source::AllPacks), SoloOptions { shifty: true, ..SOLO }, goal, list)
}

/// Plays to the end, with each word guessed whole if `knows` it. All were dealt before.
fn play_through(run: &mut Run, list: &WordList, knows: impl Fn(usize, &str) -> bool) {
    let dealt: Vec<_> = list.words().map(fingerprint).collect();
    while let Some((mut game, _)) = run.deal(list, &dealt, &mut rng_for_move(1, 0)) {
        let secret = game.word().secret().clone();
        let known = knows(run.progress().0, secret.text());
        game.guess(if known { Guess::Word(secret) } else { Guess::GiveUp }).unwrap();
        run.record(game.word());
        run.record(game.word());
    }
}

#[test]
fn a_night_needs_two_to_six_different_players() {
    let night = |names: &str| {
        let who = Lineup::new(players(&Vec::from_iter(names.split(' '))))?;
        Night::new(Choices { who, ..two_friends() }, NightOptions::default()).map(drop)
    };
    assert_eq!([night("a easy"), night("a b c d e f")], [Ok(()), Ok(())]);
    assert_eq!(night("a"), Err(LineupError::Count));
    assert_eq!(night("a b c d e f easy"), Err(LineupError::Count));
    assert_eq!(night("Ann Bo ann"), Err(LineupError::SameName(name("ann"))));
    assert_eq!(night("computer easy"), Err(LineupError::SameName(Name::computer())));
}

#[test]
fn a_night_seats_the_computer_second_and_counts_only_the_match_due() {
    let computer = Some(Level::Hard);
    let options = NightOptions { games: NightGames::Duel, ..NightOptions::default() };
    let mut night = Night::new(choices(&["Ann", "Bo", "hard"], Source::Players), options).unwrap();
    let mut other = RpslkMatch::new(two_friends(), ONE_THROW, 0).unwrap();
    other.concede(Seat::One).unwrap();
    let mut played = Vec::new();
    while let Some(Match::Duel(mut game)) = night.next_match(0) {
        night.record(MatchView::Duel(&game));
        night.record(MatchView::Rpslk(&other));
        assert_eq!(night.progress(), (played.len() + 1, 3));
        game.resign(0).unwrap();
        night.record(MatchView::Duel(&game));
        played.push((game.seats[Seat::One].to_string(), game.seats.computer()));
    }
    assert_eq!(played, [("Ann".into(), None), ("Ann".into(), computer), ("Bo".into(), computer)]);
    assert_eq!((night.winners(), night.progress()), (vec![&Name::computer()], (3, 3)));
}

#[test]
fn a_list_gives_each_word_once_and_a_retry_only_those_missed() {
    let list = own("cat dog hen fox dog");
    let mut run = run(Goal::WholeList, &list);
    assert_eq!(run.progress(), (1, 4));
    play_through(&mut run, &list, |_, word| word.contains('o'));
    assert_eq!((run.progress(), run.played().len(), run.score()), ((4, 4), 4, 0));

    let mut retry = run.retry().unwrap();
    play_through(&mut retry, &list, |_, _| true);
    let mut words: Vec<_> = retry.played().iter().map(|word| word.entry.word.text()).collect();
    words.sort_unstable();
    assert_eq!((words, retry.retry()), (vec!["cat", "hen"], None));
}

#[test]
fn a_run_follows_a_list_that_is_edited() {
    let mut run = run(Goal::WholeList, &own("cat dog hen"));
    play_through(&mut run, &own("cat"), |_, _| true);
    assert!(run.is_over() && run.progress() == (1, 1));
}

#[test]
fn a_high_score_run_adds_up_points_until_the_third_miss() {
    let list = own("tea eat ate set sat sea fox box zip");
    let mut run = run(Goal::HighScore, &list);
    play_through(&mut run, &list, |number, _| [1, 2, 4].contains(&number));
    let points =
        |difficulty, tries_left, streak| Points { difficulty, tries_left, streak, early_guess: 15 };
    let scored: Vec<_> = run.played().iter().map(|word| word.points).collect();
    let none = Points::default();
    assert_eq!(scored, [points(20, 50, 0), points(20, 50, 5), none, points(40, 45, 0), none, none]);
    assert_eq!((run.score(), run.lives(), run.is_over()), (275, Some(0), true));
}

#[test]
fn pack_words_and_daily_words_have_a_category() {
    let category = |source, shifty, entry| {
        let options = SoloOptions { shifty, ..SOLO };
        SoloMatch::new(choices(&["Ann"], source), options, entry, None)
            .category()
            .map(|it| it.pack.title())
    };
    for pack in Pack::every().filter(|pack| !pack.is_whole_language()) {
        let entry = WordList::of_packs(&[pack]).entries().last().unwrap();
        assert_eq!(category(Source::AllPacks, false, entry.clone()), Some(pack.title()));
        assert_eq!(
            category(Source::Pack(pack.name.into()), true, entry.clone()),
            Some(pack.title())
        );
        assert_eq!(category(Source::AllPacks, true, entry.clone()), None);
        assert_eq!(category(Source::File("mine".into()), false, entry), None);
    }
    for day in jiff::civil::date(2026, 1, 1).series(jiff::Span::new().days(1)).take(1000) {
        let entry = crate::words::daily::entry(Default::default(), day).unwrap();
        assert!(category(Source::Daily(day), false, entry).is_some(), "{day}");
    }
}

#[test]
#[ignore = "plays 200 runs, and prints the figures with --nocapture"]
fn a_usual_run_lasts_five_to_fifteen_words() {
    let list = WordList::of_packs(Pack::of_language(Default::default()));
    for player in [Level::Easy, Level::Medium] {
        let play = |seed| {
            let (mut run, mut rng) = (run(Goal::HighScore, &list), rng_for_move(seed, 0));
            while let Some((mut game, _)) = run.deal(&list, &[], &mut rng) {
                while !game.word().is_over() {
                    game.guess(guesser::think(&game.word().board(), player, &mut rng).0).unwrap();
                }
                run.record(game.word());
            }
            (run.played().len(), run.score())
        };
        let (mut words, mut scores): (Vec<_>, Vec<_>) = (0..100).map(play).unzip();
        words.sort_unstable();
        scores.sort_unstable();
        let usual = words.iter().filter(|count| (5..=15).contains(*count)).count();
        let (low, median, high, score) = (words[10], words[50], words[90], scores[50]);
        println!("{player}: {median} words ({low} to {high}), {usual}% in range, {score} points");
        assert!(usual >= 70);
    }
}
