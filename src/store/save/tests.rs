use rand::SeedableRng;

use super::{decode, decode_series, encode, encode_series, veil};
use crate::game::*;
use crate::matches::*;
use crate::words::{Pack, WordList};

fn names() -> [Name; 2] {
    Seat::BOTH.map(Name::of_seat)
}

fn reloaded(game: MatchView) -> Match {
    decode(encode(game).unwrap(), names()).unwrap()
}

/// A save of data format 1, and the same after it has been stored again.
fn version_1(json: &str) -> [Match; 2] {
    let game = decode(veil::toggle(json.into()), names()).unwrap();
    [reloaded(game.view()), game]
}

fn assert_comes_back(series: Series) {
    let bytes = encode_series(&series).unwrap();
    assert_eq!(decode_series(bytes, series.people().to_vec()).unwrap(), series);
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
            assert_eq!((game.alphabet.letters().count(), game.decoys()[0].word.text()), (2, "ﬁt"));
            assert_eq!(game.next_word().language, Language::default());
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
    let setup = DuelSetup { gentle: true, language: "es".parse().unwrap(), ..Default::default() };
    let mut game = DuelMatch::new(&setup, 3);
    let secret = |text| crate::game::Secret::in_language(text, setup.language).unwrap();
    game.set_secret(secret("lena")).unwrap();
    game.take_back_secret().unwrap();
    game.set_secret(secret("leña")).unwrap();
    game.set_clue("Arde").unwrap();
    game.guess(Guess::Letter(game.duel().latest().unwrap().1.read_letter("Ñ").unwrap())).unwrap();
    game.concede(Seat::Two).unwrap();
    let Match::Duel(back) = reloaded(MatchView::Duel(&game)) else { panic!() };
    assert_eq!((back.duel(), back.rematch()), (game.duel(), game.rematch()));
    assert_eq!(MatchView::Duel(&back).moves(), MatchView::Duel(&game).moves());
}

#[test]
fn a_solo_word_and_a_conceded_throw_come_back() {
    let mut setup = SoloSetup::new(Name::of_seat(Seat::One), Source::File("list".into()), false);
    (setup.rules, setup.language) = (setup.rules.gentle(), "tr".parse().unwrap());
    let game = SoloMatch::new(setup, Secret::new("İzmir").unwrap().into(), None);
    let Match::Solo(back) = reloaded(MatchView::Solo(&game)) else { panic!() };
    assert_eq!(
        (back.word(), &back.setup, &back.alphabet),
        (game.word(), &game.setup, &game.alphabet)
    );
    assert_eq!(back.word().secret().upper(), "İZMİR");

    let mut game = RpslkMatch::new(&RpslkSetup::default(), 0);
    game.pick(Pick::Unknown).unwrap();
    game.concede(Seat::One).unwrap();
    let Match::Rpslk(back) = reloaded(MatchView::Rpslk(&game)) else { panic!() };
    assert_eq!(back.rpslk(), game.rpslk());
}

#[test]
fn a_night_comes_back_under_its_players_new_names() {
    let computer = Some(Level::Easy);
    let setup = NightSetup { players: names().into(), computer, games: NightGames::Rpslk };
    let mut series = Series::Night(Night::resume(setup, &[Seat::Two]).unwrap());
    assert_comes_back(series.clone());
    series.end_early();
    assert_comes_back(series.clone());

    let renamed = ["Ann", "Bo"].map(|name| Name::new(name, Seat::One).unwrap());
    let load = |people: &[Name]| decode_series(encode_series(&series).unwrap(), people.into());
    let Ok(Series::Night(night)) = load(&renamed) else { panic!() };
    assert_eq!(night.winners(), [&renamed[1]]);
    assert!(load(&renamed[..1]).is_err());
}

#[test]
fn a_run_and_its_retry_come_back() {
    let language = "de".parse().unwrap();
    let list = WordList::of_packs(Pack::of_language(language));
    let solo = SoloSetup::new(Name::of_seat(Seat::One), Source::AllPacks, false);
    let solo = SoloSetup { language, ..solo };
    let mut run = Run::new(RunSetup { solo, goal: Goal::HighScore }, &list);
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
