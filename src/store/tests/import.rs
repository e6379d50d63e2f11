//! What each release stored opens as that release itself showed it. See tests/fixtures/README.md.

use serde_json::{Value, json};

use super::*;
use crate::game::{Hangman, Status};
use crate::play::Need;

const RELEASES: [&str; 6] =
    ["1.0-games", "1.1-choices", "1.1-games", "1.2-choices", "1.2-games", "1.2-scores"];

/// Games whose words today's rules of letters show more of, with the blanks and tries now.
const GAINS: [(&str, &str, u16); 4] =
    [("Dora", "ש__ם", 6), ("Hila", "ל_ם", 10), ("Fifi", "FIS_", 10), ("Kana", "カメ_", 10)];
/// Those whose words they solve.
const SOLVED: [&str; 4] = ["Coco", "Fleur", "Fritz", "Maya"];

fn release(which: &str) -> Home {
    Home::with(&fixture(&format!("release-{which}.db")))
}

fn said(which: &str) -> Value {
    let all: Value = serde_json::from_slice(&fixture("releases.json")).unwrap();
    all[format!("release-{which}.db")].clone()
}

fn saved_game(store: &Store, player: &str) -> Game {
    let saved = store.saved_games(usize::MAX).unwrap();
    let saved = saved.iter().find(|saved| saved.people[0] == name(player));
    store.game(saved.unwrap_or_else(|| panic!("{player} has no game")).id).unwrap()
}

fn blanks(word: &Hangman) -> String {
    word.spelling_upper().iter().map(|tile| tile.as_deref().unwrap_or("_")).collect()
}

/// Replaces some text in the old saves of a player.
fn edit_save(home: &Home, player: &str, edit: impl Fn(String) -> String) {
    let db = home.sql("");
    for column in ["save", "series"] {
        let own =
            format!("{column} NOTNULL AND player1 = (SELECT id FROM players WHERE name = ?1)");
        let sql = format!("SELECT {column} FROM games WHERE {own}");
        if let Ok(save) = db.query_row(&sql, [player], |row| row.get(0)) {
            let edited = veil::toggle(edit(String::from_utf8(veil::toggle(save)).unwrap()).into());
            db.execute(&format!("UPDATE games SET {column} = ?2 WHERE {own}"), (player, edited))
                .unwrap();
        }
    }
}

#[test]
fn every_total_streak_rival_and_chart_arrives() {
    let counts = |Tally { wins, losses, ties }| json!([wins, losses, ties]);
    let old_counts = |old: &Value| json!([old["wins"], old["losses"], old["ties"]]);
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    for which in RELEASES {
        let (home, later) = (release(which), date(2026, 12, 1));
        let store = home.open();
        let stats = fixture(&format!("release-{which}.stats.json"));
        let stats: Value = serde_json::from_slice(&stats).unwrap();
        let mut cards = store.all_cards(later).unwrap();
        cards.retain(|(name, ..)| !SOLVED.contains(&name.as_str()));
        assert_eq!(cards.len(), list(&stats["players"]).len(), "{which}");
        for ((name, kind, card), old) in cards.iter().zip(list(&stats["players"])) {
            let Record { tally, streak, best_streak } = card.record;
            let chart: serde_json::Map<_, _> =
                card.chart.iter().map(|(bar, count)| (bar.clone(), json!(count))).collect();
            let rival = |(rival, tally): &(Rival, Tally)| match rival {
                Rival::Person(name) => json!([name.as_str(), null, counts(*tally)]),
                Rival::Computer(level) => json!(["Computer", level.name(), counts(*tally)]),
            };
            let old_rival = |old: &Value| json!([old["name"], old["level"], old_counts(old)]);
            assert_eq!(
                json!([name.as_str(), kind.name(), counts(tally), streak, best_streak, chart]),
                json!([
                    old["name"],
                    old["game"],
                    old_counts(&old),
                    old["streak"],
                    old["best_streak"],
                    old["chart"]
                ]),
            );
            assert!(
                card.rivals.iter().map(rival).eq(list(&old["rivals"]).iter().map(old_rival)),
                "{name}"
            );
            if let Some(best) = old.get("best_daily_streak") {
                assert_eq!(store.daily_record(name, later).unwrap().best_streak, *best, "{name}");
            }
        }
        let mut standings = store.standings(u32::MAX).unwrap();
        standings.retain(|standing| standing.nights != Tally::default());
        let nights = standings.iter().map(|it| json!([it.name.as_str(), counts(it.nights)]));
        let old_nights =
            list(&stats["nights"]).into_iter().map(|old| json!([old["name"], old_counts(&old)]));
        assert_eq!(Vec::from_iter(nights), Vec::from_iter(old_nights));
        let missed = store.missed_words(None).unwrap().into_iter();
        let missed = missed.map(|it| json!({"name": it.player.as_str(), "word": it.entry.word.written(), "times": it.times}));
        assert_eq!(Vec::from_iter(missed), list(&stats["missed"]), "{which}");
    }
}

#[test]
fn the_latest_results_arrive_in_order() {
    let home = release("1.2-scores");
    let cards = home.open().all_cards(date(2026, 12, 1)).unwrap();
    let line = |Recent { finished, outcome, rival, summary }: Recent| {
        let against = match rival {
            Some(Rival::Person(name)) => format!(" against {name}"),
            Some(Rival::Computer(level)) => format!(" against Computer ({})", level.name()),
            None => String::new(),
        };
        format!("  {:.10}: {}, {}{against}", finished.to_string(), outcome.name(), summary.unwrap())
    };
    let lines = Vec::from_iter(cards.into_iter().flat_map(|(_, _, card)| card.recent).map(line));
    let stats = String::from_utf8(fixture("release-1.2-scores.stats.txt")).unwrap();
    assert_eq!(lines, Vec::from_iter(stats.lines().filter(|line| line.starts_with("  2026"))));
}

/// What the fixtures record of a game, as it is now.
fn facts(game: &Game) -> Value {
    let (play, called) = (&game.play, |player: usize| game.names[player].to_string());
    let mut facts = json!({});
    if let Some(word) = play.word() {
        facts["word"] = json!(word.secret().text());
        facts["blanks"] = json!(blanks(word));
        facts["tries_left"] = json!(word.tries_left());
    }
    for seat in Seat::BOTH {
        let score = play.duel().map(|duel| duel.score(seat) as u32);
        if let Some(score) = score.or(play.rpslk().map(|rpslk| rpslk.score(seat))) {
            facts["scores"][game.seated(seat).as_str()] = json!(score);
        }
    }
    if let Some(solo) = play.solo() {
        let (number, length) = solo.progress();
        (facts["points"], facts["lives"]) = (json!(solo.score()), json!(solo.lives()));
        facts["progress"] = json!(
            solo.lives().map_or(format!("Word {number} of {length}"), |_| format!("Word {number}"))
        );
    }
    if let Some(night) = play.night() {
        let line = |it: &crate::game::Placing| {
            format!("{}. {}: {} won, {} lost", it.place, called(it.player), it.won, it.lost)
        };
        facts["table"] = night.table().iter().map(line).collect();
        facts["progress"] = json!(format!("Match {} of {}", night.played() + 1, night.length()));
    }
    if let Some(party) = play.party() {
        facts["scores"] = (0..game.names.len()).map(|it| (called(it), party.points(it))).collect();
        facts["progress"] =
            json!(format!("Word {} of {}", party.words().len() + 1, party.length()));
    }
    facts
}

#[test]
fn every_unfinished_game_opens_at_the_same_word_with_its_tries_and_scores() {
    let mut opened = 0;
    for which in RELEASES {
        let (home, said) = (release(which), said(which));
        let store = home.open();
        for (title, old) in said["unfinished"].as_object().unwrap() {
            let (player, mut old) = (old["players"][0].as_str().unwrap(), old.clone());
            if SOLVED.contains(&player) {
                assert_eq!(
                    store.record(&name(player), Kind::Solo).unwrap().tally,
                    Tally { wins: 1, ..Tally::default() }
                );
                continue;
            }
            if let Some((_, blanks, tries)) =
                GAINS.iter().find(|it| it.0 == player && which != "1.2-games")
            {
                (old["blanks"], old["tries_left"]) = (json!(blanks), json!(tries));
            }
            if let Some(word) = old["word"].as_str() {
                old["word"] = json!(entry(word).word.text());
            }
            let now = facts(&saved_game(&store, player));
            for key in
                ["word", "blanks", "tries_left", "scores", "points", "lives", "progress", "table"]
            {
                assert!(old[key].is_null() || old[key] == now[key], "{which} {title} {key}: {now}");
            }
            opened += 1;
        }
        if let Some(saved) = said["saved_games"].as_array() {
            let people = saved.iter().map(|it| it.as_str().unwrap().split_once(", ").unwrap().1);
            let people = people.filter(|people| !SOLVED.contains(people));
            let people =
                people.map(|it| it.replace(" v Computer", "").replace(" v", "").replace(',', ""));
            assert_eq!(listed(&store), Vec::from_iter(people), "{which}");
        }
    }
    assert_eq!(opened, 43);
}

#[test]
fn the_small_file_of_each_format_opens_whole() {
    for (format, total, games) in
        [(1, "Ann rpslk 1-1-0", 3), (2, "Di solo 3-3-0", 2), (3, "Ann night 1-0-0", 2)]
    {
        let home = Home::with(&fixture(&format!("version-{format}.db")));
        let store = home.open();
        assert!(totals(&store).iter().any(|line| line == total), "{format}");
        let saved = store.saved_games(usize::MAX).unwrap();
        assert_eq!(saved.len(), games, "{format}");
        assert!(saved.iter().all(|saved| !store.game(saved.id).unwrap().play.is_over()));
        assert!(!home.sql("").prepare("PRAGMA foreign_key_check").unwrap().exists([]).unwrap());
    }
}

#[test]
fn an_imported_file_has_the_tables_of_a_new_one() {
    let tables = |home: Home| {
        let sql = "SELECT sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY name";
        file::rows(&home.open().connection, sql, [], |row| row.get::<_, String>(0)).unwrap()
    };
    for which in ["1.0-games", "1.2-games"] {
        assert_eq!(tables(release(which)), tables(Home::new()));
    }
}

#[test]
fn dailies_high_scores_and_tonight_arrive() {
    let home = release("1.2-scores");
    let sql = "SELECT coalesce(name, 'Computer') || ' ' || sum(wins) FROM tonight
        LEFT JOIN players ON id = player GROUP BY player ORDER BY sum(wins) DESC, player = 0, key";
    let old_tonight = file::rows(&home.sql(""), sql, [], |row| row.get::<_, String>(0)).unwrap();
    let (store, dawn) = (home.open(), name("Dawn"));
    assert_eq!(tonight(&store, at(0)), old_tonight.join(", "));

    let DailyRecord { streak, best_streak, days, .. } = store.daily_record(&dawn, TODAY).unwrap();
    let days: Value =
        days.iter().filter_map(|(day, it)| Some((day.to_string(), it.as_ref()?.name()))).collect();
    assert_eq!((streak, best_streak, &days), (2, 3, &said("1.2-scores")["dailies"]));
    assert!(store.daily_results(date(2026, 3, 1)).unwrap()[0].marks.ends_with('+'));
    assert!(store.daily_results(date(2026, 3, 6)).unwrap()[0].outcome == Outcome::Lost);
    assert_eq!(store.recent(&dawn, Kind::Solo, TODAY).unwrap()[0].summary, None);

    let scores = store.high_scores(None).unwrap();
    let scores =
        Vec::from_iter(scores.iter().map(|it| (it.name.as_str(), it.points, it.is_helped)));
    assert_eq!(scores, [("Hana", 460, false), ("Hank", 225, true), ("Hana", 105, false)]);
}

#[test]
fn a_daily_word_that_was_just_finished_cannot_be_played_again() {
    let home = release("1.2-scores");
    let shift = Timestamp::now().duration_since(at(0)).as_micros();
    home.sql(&format!("UPDATE games SET touched = touched + {shift}; UPDATE results SET finished = finished + {shift}"));
    let (store, dawn) = (home.open(), name("Dawn"));
    let today = store.game(store.daily_game(&dawn, TODAY).unwrap().unwrap()).unwrap();
    assert_eq!(today.play.word().map(Hangman::status), Some(Status::Won));
    assert_eq!(store.daily_game(&dawn, date(2026, 3, 5)).unwrap(), None);
    assert_eq!(
        store.record(&dawn, Kind::Solo).unwrap().tally,
        Tally { wins: 6, losses: 1, ties: 0 }
    );
}

#[test]
fn settings_answers_and_players_arrive() {
    let stored = |which| {
        let home = release(which);
        let store = home.open();
        let mut lines = Vec::from_iter(
            store.preferences().unwrap().iter().map(|(name, value)| format!("{name} = {value}")),
        );
        lines.sort();
        let (last, known, children) =
            (store.last_players(), store.known_players(), store.children());
        format!(
            "{}\n{:?}\n{:?}\n{:?}\n",
            lines.join("\n"),
            last.unwrap(),
            known.unwrap(),
            children.unwrap()
        )
    };
    insta::assert_snapshot!(["1.1-choices", "1.2-choices"].map(stored).join("\n"));
}

#[test]
fn a_run_of_release_1_1_gets_a_copy_of_its_file_if_that_is_still_there() {
    let home = release("1.1-games");
    let (file, folder) = (home.0.path().join("week.txt"), home.0.path().to_owned());
    fs::write(&file, fixture("lists/week.txt")).unwrap();
    for (player, path) in [("Kay", &file), ("Kim", &folder)] {
        edit_save(&home, player, |save| {
            save.replace("\"/tmp/arcade-fixtures/week.txt\"", &json!(path).to_string())
        });
    }
    let store = home.open();
    fs::remove_file(file).unwrap();
    let lengths =
        ["Kay", "Kim", "Gail"].map(|player| saved_game(&store, player).list.map(|list| list.len()));
    assert_eq!(lengths, [Some(6), None, None]);
}

#[test]
fn the_games_of_release_1_2_keep_their_lists_and_their_turn() {
    let home = release("1.2-games");
    let store = home.open();
    let lengths =
        ["Liv", "Rita", "Reds"].map(|player| saved_game(&store, player).list.unwrap().len());
    assert_eq!(lengths, [6, 3, 6]);
    for (player, need) in [
        ("Rob", Need::Pick(Seat::Two)),
        ("Roy", Need::Pick(Seat::One)),
        ("Wes", Need::Pick(Seat::One)),
        ("Gus", Need::Next),
        ("Opal", Need::Next),
    ] {
        assert_eq!(saved_game(&store, player).play.need(), need, "{player}");
    }
}

/// How each word stands in a duel of release 1.0 that had these.
fn statuses_in_old_duel(words: &Value) -> Vec<Status> {
    let home = release("1.0-games");
    edit_save(&home, "Dora", |save| {
        let mut save: Value = serde_json::from_str(&save).unwrap();
        save["duel"]["words"] = words.clone();
        save.to_string()
    });
    let game = saved_game(&home.open(), "Dora");
    game.play.duel().unwrap().words().map(|(_, word)| word.status()).collect()
}

#[test]
fn a_word_that_was_finished_under_older_rules_ends_as_it_did() {
    let letters = |keys: &str| Vec::from_iter(keys.chars().map(|key| json!({"letter": key})));
    for (secret, guesses, status) in [
        // Today the first two guesses solve it.
        ("מים", letters("מיאבגדהו"), Status::Lost),
        // Today two of its six misses are one key.
        ("אב", letters("כךגדהו"), Status::Lost),
        ("מים", letters("אבגדהםמי"), Status::Won),
        ("ﬁsh", letters("abcdeﬁsh"), Status::Won),
        ("किताब", [letters("abcde"), vec![json!({"word": "कतब"})]].concat(), Status::Won),
    ] {
        let words =
            json!([{"secret": secret, "guesses": guesses}, {"secret": "ox", "guesses": []}]);
        assert_eq!(statuses_in_old_duel(&words), [status, Status::Playing], "{secret}");
    }
    for (guesses, status) in
        [("abcdez", Status::Lost), ("abcdeox", Status::Won), ("abcde", Status::Playing)]
    {
        let words = json!([{"secret": "ox", "guesses": letters(guesses)}]);
        assert_eq!(statuses_in_old_duel(&words), [status], "{guesses}");
    }
}

#[test]
fn a_ruling_that_held_up_the_end_of_a_party_lapses_and_the_old_points_decide() {
    let home = release("1.2-games");
    let set = |word| json!({"set": [word, null, "3:", 0]});
    let guess = |guess| json!({"guess": guess});
    let moves = json!([
        set("ox"),
        guess(json!({"letter": "z"})),
        guess(json!({"word": "ox"})),
        set("hen"),
        guess(json!({"word": "hen"})),
        set("frend"),
        guess(json!("give_up")),
    ]);
    edit_save(&home, "Gus", |save| {
        let mut save: Value = serde_json::from_str(&save).unwrap();
        if let Some(party) = save.get_mut("party") {
            (party["moves"], party["rounds"]) = (moves.clone(), json!(1));
        }
        save.to_string()
    });
    let sql = "SELECT games.id FROM games JOIN players ON player1 = players.id WHERE name = 'Gus'";
    let id = home.sql("").query_row(sql, [], |row| row.get(0)).unwrap();
    let store = home.open();
    assert_eq!(store.game(id).unwrap().play.party().unwrap().all_points(), [1, 0, 21]);
    assert_eq!(
        Vec::from_iter(totals(&store).iter().filter(|it| it.starts_with("Gia"))),
        ["Gia night 1-0-0", "Gia party 1-0-0"]
    );
}

#[test]
fn totals_outlast_results_that_an_earlier_repair_lost() {
    let (whole, holed) = (release("1.2-scores"), release("1.2-scores"));
    holed.sql("DELETE FROM results WHERE number % 2");
    let (whole, holed) = (whole.open(), holed.open());
    assert_eq!(totals(&holed), totals(&whole));
    let rivals = |store: &Store| {
        Vec::from_iter(store.all_cards(TODAY).unwrap().into_iter().map(|it| it.2.rivals))
    };
    assert_eq!(rivals(&holed), rivals(&whole));
    let daily = |store: &Store| store.daily_record(&name("Dawn"), TODAY).unwrap();
    assert_eq!(daily(&holed), daily(&whole));
}

#[test]
fn a_save_that_cannot_be_read_stays_listed_and_holds_nothing_up() {
    let home = release("1.2-games");
    edit_save(&home, "Mia", |_| "rubbish".into());
    let store = home.open();
    let saved = store.saved_games(usize::MAX).unwrap();
    let unread = Vec::from_iter(
        saved.iter().filter(|saved| saved.setup.is_none()).map(|saved| &saved.people),
    );
    assert_eq!((saved.len(), unread), (30, vec![&vec![name("Mia"), name("Max")]]));
}
