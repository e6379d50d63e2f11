//! The voice of `--verbose`: what the full-screen game shows, in words that can be spoken.

use super::event::Event;
use crate::bot::hangman::Step;
use crate::game::{Guess, Hangman, Length, Seat, Slot, Status, Turn, Verdict, tiles};
use crate::plain::prompt::Prompter;
use crate::play::{Outcome, Source};
use crate::session::{DailyResult, Game, Records, TonightScore};
use crate::wording::{self, listed, t};
use crate::words::daily::Mark;

pub fn narrate(event: Event, game: &Game, io: &mut Prompter) {
    let name = |seat| game.seated(seat).as_str();
    match event {
        Event::CoinTossed(coin) => {
            io.say(t!(
                "plain-coin",
                side = <&str>::from(coin),
                name = name(game.play.opener(coin))
            ));
        }
        Event::WordInPlay { word, .. } => {
            io.say(shape(word));
            let category = game.play.category().map(wording::pack_title);
            io.say_each(category.map(|it| t!("board-category", category = it) + "."));
            io.say_each(clue(word.shown_clue()));
            io.say_each(word.has_clue_to_buy().then(|| t!("plain-clue-to-buy")));
            board(word, game, io);
        }
        Event::WordAskedFor(word) => board(word, game, io),
        Event::Guessed(word) => {
            let Some(turn) = word.turns().last() else { return };
            io.say(outcome(turn, word));
            if turn.guess == Guess::Clue {
                io.say_each(clue(word.shown_clue()));
            }
            if !word.is_over() {
                board(word, game, io);
            }
        }
        Event::WordOver(word) => {
            io.say(match (game.play.duel().and_then(|duel| duel.latest()), word.status()) {
                (Some((guesser, _)), Status::Won) => t!("wins", name = name(guesser)),
                (Some((guesser, _)), _) => t!("loses", name = name(guesser)),
                (None, Status::Won) => t!("solo-won"),
                (None, _) => t!("plain-solo-lost", tries = word.tries_left()),
            });
            io.say(t!("word-was", word = word.secret().written()));
        }
        Event::AfterWord { word, .. } => {
            if word.status() == Status::Lost {
                let letters = Vec::from_iter(tiles(&word.secret().upper()).map(spoken));
                io.say(t!("plain-spelling", letters = letters.join(", ")));
            }
            io.say_each(clue(word.clue()));
        }
        Event::Reviewed(word, review) => {
            for point in &review.turning_points {
                let heading = wording::review_heading(point.step, &review.steps[point.step], word);
                io.say(format!("{heading} {}", wording::coaching(review, point)));
            }
            let steps = (1..).zip(&review.steps);
            io.say_each(steps.map(|(number, it)| format!("{number}. {}", review_step(it, word))));
        }
        Event::TurnToSet(name) => io.say(t!("plain-turn", name = name.as_str())),
        Event::RoundTied => io.say(t!("duel-round-tied")),
        Event::RpslkBegun => io.say(t!("plain-rpslk-greeting")),
        Event::Thrown(throw, rpslk) => {
            io.say_each(wording::rule(throw));
            if rpslk.length() != Length::SINGLE {
                let won = throw.winner().seat().map(|it| t!("rpslk-throw-won", name = name(it)));
                io.say(won.unwrap_or_else(|| t!("rpslk-throw-tied")));
                let has = |seat| t!("plain-has", name = name(seat), count = rpslk.score(seat));
                io.say(t!("plain-score", scores = Seat::BOTH.map(has).join(", ")));
            }
        }
        Event::MatchOver(records) => {
            io.say_each(match_result(game));
            io.say_each(tonight(&records.tonight));
            if let Some(word) = game.play.solo().and_then(|solo| solo.latest()) {
                solo_summary(word, records, game, io);
            }
        }
    }
}

/// How many words and letters there are.
fn shape(word: &Hangman) -> String {
    let board = word.board();
    let letters = |part: &[Slot]| part.iter().filter(|it| !matches!(it, Slot::Given(_))).count();
    let parts = board.slots().split(|slot| *slot == Slot::Given(' '));
    let lengths = Vec::from_iter(parts.map(letters).filter(|&length| length > 0));
    let total = letters(board.slots());
    t!("plain-shape", words = lengths.len(), letters = total, lengths = listed(&lengths))
}

/// The word place by place, the letters tried, and the tries.
fn board(word: &Hangman, game: &Game, io: &mut Prompter) {
    let place = |tile: Option<String>| tile.map_or_else(|| t!("plain-blank"), |it| spoken(&it));
    let places = Vec::from_iter(word.spelling_upper().into_iter().map(place));
    io.say(t!("plain-word", places = places.join(", ")));
    let tried = Vec::from_iter(word.guessed().iter().map(|&it| word.upper(it).to_string()));
    io.say_each((!tried.is_empty()).then(|| t!("plain-tried", letters = tried.join(", "))));
    io.say(match game.play.solo() {
        Some(_) => t!("solo-tries", count = word.tries_left()),
        None => t!("plain-misses", count = word.misses(), total = word.rules().tries()),
    });
}

/// A screen reader passes over punctuation in silence.
fn spoken(tile: &str) -> String {
    let kind = match tile {
        " " => "space",
        "-" => "hyphen",
        "'" | "’" | "ʼ" => "apostrophe",
        "." => "stop",
        "," => "comma",
        "?" => "question",
        "!" => "exclamation",
        _ => return tile.to_owned(),
    };
    t!("plain-punctuation", kind = kind)
}

/// A letter stands alone, since inside a sentence A is read as the article.
fn outcome(turn: &Turn, word: &Hangman) -> String {
    let letter = wording::guess(turn, word);
    match turn.verdict {
        Verdict::Hit => t!("plain-hit", letter = letter),
        Verdict::Miss => t!("plain-miss", letter = letter),
        Verdict::Repeat { charged } => {
            t!("plain-repeat", letter = letter, cost = u8::from(charged))
        }
        _ => wording::outcome_of(turn, word),
    }
}

pub fn clue(clue: Option<&str>) -> Option<String> {
    clue.map(|clue| t!("board-clue", clue = clue))
}

pub fn review_step(step: &Step, word: &Hangman) -> String {
    let (fitting, judgement) =
        (wording::fitting(step.fitting), wording::judgement(&step.turn, word));
    let Some(odds) = &step.odds else { return format!("{fitting}. {judgement}") };
    let [chance, top] = [odds.chance, odds.best_chance].map(wording::percent);
    let chances =
        t!("plain-odds", chance = chance, best = odds.best.upper().to_string(), top = top);
    format!("{fitting}. {judgement} {chances} {}.", wording::grade(odds, step.turn.verdict))
}

/// That of a match for two.
pub fn match_result(game: &Game) -> Option<String> {
    let won = game.play.match_winner().map(|it| t!("match-won", name = game.seated(it).as_str()));
    won.or_else(|| game.play.rpslk().map(|_| t!("rpslk-match-tied")))
}

pub fn tonight(scores: &[TonightScore]) -> Option<String> {
    let wins = |it: &TonightScore| t!("plain-has-wins", name = it.name.as_str(), count = it.wins);
    let leaders = Vec::from_iter(scores.iter().filter(|it| it.leads).map(|it| &it.name));
    let (wins, count) = (listed(scores.iter().map(wins)), leaders.len());
    (!scores.is_empty())
        .then(|| t!("plain-tonight", wins = wins, count = count, leaders = listed(leaders)))
}

/// None of it gives a letter away.
fn solo_summary(word: &Hangman, records: &Records, game: &Game, io: &mut Prompter) {
    let marks = String::from_iter(Mark::of(word).map(Mark::ascii));
    match game.play.setup().words.source {
        Source::Daily(_) => {
            let outcome = if word.status() == Status::Won { Outcome::Won } else { Outcome::Lost };
            io.say(t!("plain-daily-result", outcome = outcome.name(), misses = word.misses()));
        }
        Source::Challenge => {
            let [title, result] = wording::challenge_summary(word);
            io.say(format!("\n{}\n{title}\n{marks}\n{result}\n", t!("plain-send-back")));
        }
        _ => {}
    }
    for DailyResult { name, outcome, marks } in &records.daily_results {
        // A result from an older release may have no marks.
        let misses = marks.chars().filter(|&mark| mark != Mark::Hit.ascii()).count();
        let outcome =
            if marks.is_empty() && *outcome == Outcome::Won { "bare" } else { outcome.name() };
        io.say(t!("plain-daily-of", name = name.as_str(), outcome = outcome, misses = misses));
    }
    match (&records.daily, records.solo) {
        (Some(daily), _) => io.say(wording::daily_news(daily, records.next_daily)),
        (None, record) => io.say_each(record.map(|record| wording::streak(record) + ".")),
    }
}
