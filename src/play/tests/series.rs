use super::super::guesser;
use super::*;

#[test]
fn a_game_needs_its_number_of_players() {
    let starts =
        |players: &[Player], mode| Play::new(setup(players, mode, Source::Players)).is_ok();
    let both = night(NightGames::Both, 1);
    assert!(starts(&ADULTS, both) && starts(&[Player::Adult, EASY], both));
    assert!(!starts(&ADULTS[..1], both) && !starts(&[Player::Adult; 7], both));
    assert!(!starts(&ADULTS[..3], HEADS) && !starts(&[], solo(Goal::OneWord)));
}

#[test]
fn a_night_seats_the_computer_second_and_gives_it_no_result() {
    let players = [Player::Adult, Player::Adult, EASY];
    let mut game = play(&players, night(NightGames::Duel, 1), Source::Players);
    let (mut pairs, mut results) = (Vec::new(), Vec::new());
    while !game.is_over() {
        pairs.push(Seat::BOTH.map(|seat| game.seated(seat)));
        results.extend(game.apply(Move::Concede(Seat::One)).unwrap().results);
        assert_eq!(game.apply(Move::Next).is_err(), game.is_over());
    }
    assert_eq!((pairs, game.night().unwrap().winners()), (vec![[0, 1], [0, 2], [1, 2]], vec![2]));
    let kinds = Vec::from_iter(results.iter().map(|result| (result.player, result.kind.name())));
    assert_eq!(
        kinds,
        [(0, "duel"), (1, "duel"), (0, "duel"), (1, "duel"), (0, "night"), (1, "night")]
    );
}

#[test]
fn a_match_that_has_not_begun_gives_way_when_a_player_leaves() {
    let mut game = play(&ADULTS[..3], night(NightGames::Rpslk, 1), Source::Players);
    game.apply(Move::Leave(0)).unwrap();
    assert_eq!(Seat::BOTH.map(|seat| game.seated(seat)), [1, 2]);
    game.apply(Move::Pick(Seat::Two, Pick::Unknown)).unwrap();
    assert_eq!(game.refusal(Move::Join(0, Player::Adult)), Refusal::NoBreak);
}

#[test]
fn a_high_score_run_adds_up_points_until_the_third_miss() {
    let mut game = play(&ADULTS[..1], solo(Goal::HighScore), Source::AllPacks);
    let mut last = Vec::new();
    for (word, key) in ["tea", "eat", "ate", "set", "sat", "sea"].into_iter().zip("++-+--".chars())
    {
        game.set(word);
        last = game.apply(Move::Guess(game.guess_for(key))).unwrap().results;
    }
    let run = game.solo().unwrap();
    assert_eq!(Vec::from_iter(run.finished().map(|(_, points)| points)), [85, 90, 0, 100, 0, 0]);
    assert_eq!((run.lives(), game.is_over()), (Some(0), true));
    assert_eq!(Vec::from_iter(last.iter().map(|it| it.high_score)), [None, Some((275, 3))]);
}

#[test]
fn only_a_word_that_this_game_has_not_shown_is_learnt() {
    let file = || Source::File("week".into());
    for (goal, learnt) in [(Goal::WholeList, 1), (Goal::Retry, 0)] {
        let mut game = play(&ADULTS[..1], solo(goal), file());
        game.set("jig");
        assert_eq!(
            game.apply(Move::Guess(game.guess_for('+'))).unwrap().results[0].learnt.len(),
            learnt
        );
    }
    let mut duel = play(&ADULTS[..2], HEADS, file());
    duel.set("jig");
    duel.press("-");
    duel.set("jig");
    let results = duel.apply(Move::Guess(duel.guess_for('+'))).unwrap().results;
    assert_eq!(
        Vec::from_iter(results.iter().map(|it| (it.learnt.len(), it.missed.len()))),
        [(0, 0), (0, 1)]
    );
}

#[test]
fn pack_words_and_daily_words_have_a_category() {
    let category = |source, shifty, entry| {
        let mode = Mode::Solo { goal: Goal::OneWord, tries: 10, difficulty: None, shifty };
        let game = Play::replay(setup(&ADULTS[..1], mode, source), vec![Move::Word(entry)]);
        game.unwrap().category()
    };
    for pack in Pack::every().filter(|pack| !pack.is_whole_language()) {
        let entry = WordList::of_packs(&[pack]).entries().last().unwrap();
        assert_eq!(category(Source::AllPacks, false, entry.clone()), Some(pack));
        assert_eq!(category(Source::Pack(pack.name.into()), true, entry.clone()), Some(pack));
        assert_eq!(category(Source::AllPacks, true, entry.clone()), None);
        assert_eq!(category(Source::File("mine".into()), false, entry), None);
    }
    for day in jiff::civil::date(2026, 1, 1).series(jiff::Span::new().days(1)).take(1000) {
        let entry = crate::words::daily::entry(Language::default(), day).unwrap();
        assert!(category(Source::Daily(day), false, entry).is_some(), "{day}");
    }
}

#[test]
#[ignore = "plays 200 runs, and prints the figures with --nocapture"]
fn a_usual_run_lasts_five_to_fifteen_words() {
    let list = all_packs();
    for player in [Level::Easy, Level::Medium] {
        let run = |stream| {
            let mut game = play(&ADULTS[..1], solo(Goal::HighScore), Source::AllPacks);
            let mut rng = dice(game.setup(), stream);
            while let Some(run) = game.solo().filter(|run| !run.is_over()) {
                let made = match game.need() {
                    Need::Next => Move::Next,
                    Need::Deal => {
                        let deal =
                            list.deal_unplayed(run.level(), game.words_played(), &[], &mut rng);
                        Move::Word(deal.unwrap().entry)
                    }
                    _ => Move::Guess(
                        guesser::think(&game.word().unwrap().board(), player, &mut rng).0,
                    ),
                };
                game.apply(made).unwrap();
            }
            game.words_played().len()
        };
        let usual = (0..100).map(run).filter(|words| (5..=15).contains(words)).count();
        println!("{player}: {usual}% of runs last 5 to 15 words");
        assert!(usual >= 70);
    }
}
