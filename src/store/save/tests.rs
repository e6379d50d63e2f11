use rand::SeedableRng;

use super::{decode, decode_series, encode, encode_series, veil};
use crate::game::*;
use crate::matches::tests::{ONE_THROW, SOLO, choices, name, two_friends};
use crate::matches::*;
use crate::words::{Pack, WordList};

fn reloaded(game: MatchView) -> Match {
    decode(encode(game).unwrap(), game.heading().people).unwrap()
}

/// A save of data format 1, and the same after it has been stored again.
fn version_1(json: &str) -> [Match; 2] {
    let people = two_friends()
        .who
        .people()
        .take(if json.contains("solo") { 1 } else { 2 })
        .cloned()
        .collect();
    let game = decode(veil::toggle(json.into()), people).unwrap();
    [reloaded(game.view()), game]
}

fn assert_comes_back(series: Series) {
    let bytes = encode_series(&series).unwrap();
    assert_eq!(decode_series(bytes, series.heading().people).unwrap(), series);
}

#[test]
fn a_version_1_word_goes_on_under_its_own_letter_rules() {
    for (secret, guesses, tries_left) in [
        ("לחם", r#"{"letter":"ל"},{"letter":"ח"},{"letter":"מ"}"#, 9),
        ("fuß", r#"{"word":"fuss"},{"letter":"f"}"#, 9),
        ("leña", r#"{"letter":"n"},{"letter":"n"},{"letter":"л"}"#, 8),
        ("ﬁʼ", r#"{"letter":"ﬁ"}"#, 10),
    ] {
        let json = format!(
            r#"{{"solo":{{"source":"challenge","difficulty":null,"shifty":false,"tries":10,
            "free_repeats":false,"alphabet":"םמ","decoys":[["ﬁt",null]],
            "word":{{"secret":"{secret}","clue":null,"guesses":[{guesses}]}}}}}}"#
        );
        for game in version_1(&json) {
            let Match::Solo(game) = game else { panic!() };
            assert_eq!(
                (game.word().tries_left(), game.word().status()),
                (tries_left, Status::Playing)
            );
            assert_eq!((game.keys.letters().count(), game.decoys()[0].word.text()), (2, "ﬁt"));
            assert_eq!(game.next_word().choices.words.language, Language::default());
        }
    }
}

#[test]
fn a_version_1_duel_keeps_its_rules_for_the_words_to_come() {
    let json =
        r#"{"duel":{"computer":null,"seed":1,"heads":true,"free_repeats":false,"words":[]}}"#;
    for game in version_1(json) {
        let Match::Duel(mut game) = game else { panic!() };
        game.set_secret("fuß".parse().unwrap()).unwrap();
        assert_eq!(game.guess(Guess::Word("fuss".parse().unwrap())), Ok(Verdict::WrongWord));
    }
}

#[test]
fn a_duel_comes_back_with_its_options_and_second_thoughts() {
    let (mut chosen, language) = (choices(&["+Ann", "Bo"], Source::Players), "es".parse().unwrap());
    (chosen.house.gentle, chosen.words.language) = (true, language);
    let mut game =
        DuelMatch::new(chosen, DuelOptions { coin: None, ties: Ties::Misses }, 3).unwrap();
    let secret = |text| crate::game::Secret::in_language(text, language).unwrap();
    game.set_secret(secret("lena")).unwrap();
    game.take_back_secret().unwrap();
    game.set_secret(secret("leña")).unwrap();
    game.set_clue("Arde").unwrap();
    game.guess(Guess::Letter(game.duel().latest().unwrap().1.read_letter("Ñ").unwrap())).unwrap();
    game.resign(1).unwrap();
    let Match::Duel(back) = reloaded(MatchView::Duel(&game)) else { panic!() };
    assert_eq!((back.duel(), back.rematch()), (game.duel(), game.rematch()));
}

#[test]
fn a_solo_word_and_a_conceded_throw_come_back() {
    let mut chosen = choices(&["+Ann"], Source::File("list".into()));
    (chosen.words.layout.skip, chosen.words.language) = (Some(2), "tr".parse().unwrap());
    let game = SoloMatch::new(chosen, SOLO, Secret::new("İzmir").unwrap().into(), None);
    let Match::Solo(back) = reloaded(MatchView::Solo(&game)) else { panic!() };
    assert_eq!(
        (back.word(), back.next_word(), &back.keys),
        (game.word(), game.next_word(), &game.keys)
    );
    assert_eq!(back.word().secret().upper(), "İZMİR");

    let mut game = RpslkMatch::new(two_friends(), ONE_THROW, 0).unwrap();
    game.pick(Pick::Unknown).unwrap();
    game.concede(Seat::One).unwrap();
    let Match::Rpslk(back) = reloaded(MatchView::Rpslk(&game)) else { panic!() };
    assert_eq!(back.rpslk(), game.rpslk());
}

#[test]
fn a_night_comes_back_under_its_players_new_names() {
    let chosen = choices(&["Cy", "+Di", "easy"], Source::Pack("ocean".into()));
    let options = NightOptions { games: NightGames::Rpslk, rounds: None, ties: Ties::Misses };
    let mut series =
        Series::Night(Night::resume(chosen, options, 3, &[NightEvent::Won(Seat::Two)]).unwrap());
    assert_comes_back(series.clone());
    series.end_early();
    assert_comes_back(series.clone());

    let renamed = ["Ann", "Bo"].map(name);
    let load = |people: &[Name]| decode_series(encode_series(&series).unwrap(), people.into());
    let Ok(Series::Night(night)) = load(&renamed) else { panic!() };
    assert_eq!(night.winners(), [&renamed[1]]);
    assert!(load(&renamed[..1]).is_err());
}

#[test]
fn a_run_and_its_retry_come_back() {
    let language = "de".parse().unwrap();
    let list = WordList::of_packs(Pack::of_language(language));
    let mut chosen = choices(&["Ann"], Source::AllPacks);
    chosen.words.language = language;
    let mut run = Run::new(chosen, SOLO, Goal::HighScore, &list);
    for solved in [true, false, true] {
        let (mut game, _) = run.deal(&list, &[], &mut GameRng::seed_from_u64(1)).unwrap();
        let right = Guess::Word(game.word().secret().clone());
        game.guess(if solved { right } else { Guess::GiveUp }).unwrap();
        run.record(game.word());
        assert_comes_back(Series::Run(run.clone()));
    }
    run.end_early();
    assert_comes_back(Series::Run(run.retry().unwrap()));
    assert_comes_back(Series::Run(run));
}
