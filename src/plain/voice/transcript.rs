//! The transcripts' voice. People compare its lines with theirs byte for byte, so they are here and
//! not in the catalogue.

use super::event::Event;
use super::verbose;
use crate::game::{Coin, Guess, Hangman, Length, Rpslk, Seat, Slot, Status, Throw, Turn, Verdict};
use crate::plain::prompt::Prompter;
use crate::play::{Play, Stage};
use crate::session::{Game, Records};
use crate::wording;
use crate::words::daily::Mark;

pub const ONE_CHARACTER: &str = "Please enter only one character!";

pub fn narrate(event: Event, game: &Game, io: &mut Prompter) {
    let (play, is_series) = (&game.play, game.play.setup().is_series());
    match event {
        // A night has no transcript, so it is spared their oddities.
        Event::CoinTossed(_) | Event::TurnToSet(_) | Event::RpslkBegun if is_series => {
            verbose::narrate(event, game, io);
        }
        Event::CoinTossed(coin) => {
            let side = if coin == Coin::Heads { "head" } else { "tail" };
            let toss = format!("Coin toss to decide who goes first...and its a {side}.");
            io.say(format!("{toss} {} goes first.", game.seated(play.opener(coin))));
        }
        Event::TurnToSet(name) => io.say(format!("{name}s turn.")),
        Event::RoundTied => io.say("We have a tie, another round!"),
        Event::RpslkBegun => io.say("Welcome to the RPSLK Game!\nLet's play!!"),
        Event::Thrown(throw, rpslk) => thrown(throw, rpslk, game, io),
        Event::MatchOver(records) => match_over(records, game, io),
        Event::AfterWord { word, wants_clue: true } => io.say_each(verbose::clue(word.clue())),
        Event::AfterWord { .. } => {}
        Event::Reviewed(word, review) => {
            for (number, step) in (1..).zip(&review.steps) {
                let board = String::from_iter(step.board.slots().iter().map(|slot| match slot {
                    Slot::Hidden => '_',
                    Slot::Found(letter) => letter.upper(),
                    Slot::Given(c) => *c,
                }));
                io.say(format!("{number}. {board}, {}", verbose::review_step(step, word)));
            }
        }
        _ if play.solo().is_some() => solo_word(event, game, io),
        _ => shared_word(event, game, io),
    }
}

/// Whether a solo word comes with its category and its blanks, which the transcripts' do not.
pub fn introduces_word(play: &Play) -> bool {
    let has_free_clue = play.word().is_some_and(|word| word.rules().has_free_clue());
    play.solo().is_some() && (play.setup().is_series() || has_free_clue)
}

fn solo_word(event: Event, game: &Game, io: &mut Prompter) {
    let word = match event {
        Event::WordInPlay { word, .. } => {
            let says_more = introduces_word(&game.play);
            if let (true, Some(pack)) = (says_more, game.play.category()) {
                io.say(format!("Category: {}", wording::pack_title(pack)));
            }
            io.say_each(verbose::clue(word.shown_clue()));
            io.say_each((says_more || !word.turns().is_empty()).then(|| dotted(word)));
            word
        }
        Event::Guessed(word) => {
            match word.turns().last() {
                Some(&Turn { guess: Guess::Letter(letter), verdict }) => {
                    io.say(format!("You entered: {}", word.upper(letter)));
                    io.say(match verdict {
                        Verdict::Hit => "Congratulations - you found a new character in the word!",
                        Verdict::Miss => "Unfortunately, this character is not part of the word.",
                        _ => "You have already tried this character.",
                    });
                }
                Some(Turn { guess: Guess::GiveUp, .. }) => return,
                _ => io.say_each(command_outcome(word)),
            }
            io.say(dotted(word));
            word
        }
        Event::WordOver(word) if word.status() == Status::Won => return io.say("Congratulations"),
        Event::WordOver(word) => {
            let cause = if word.tries_left() > 0 { "You gave up" } else { "No tries left" };
            return io.say(format!("{cause} - the word was {}.", word.secret().upper()));
        }
        Event::WordAskedFor(_) => return io.say(ONE_CHARACTER),
        _ => return,
    };
    io.say_each((!word.is_over()).then(|| format!("Remaining tries: {}", word.tries_left())));
}

fn dotted(word: &Hangman) -> String {
    let tiles = word.spelling_upper().into_iter();
    let row = String::from_iter(tiles.map(|tile| tile.unwrap_or_else(|| ".".to_owned())));
    let guessed = String::from_iter(word.guessed().iter().map(|&letter| word.upper(letter)));
    match word.turns() {
        [] => format!("Word: {row}"),
        _ => format!("Word: {row}\nAlready guessed: {guessed}"),
    }
}

/// A word of a duel or a party.
fn shared_word(event: Event, game: &Game, io: &mut Prompter) {
    let (play, setup) = (&game.play, game.play.setup());
    match event {
        Event::WordInPlay { word, is_resumed } => {
            io.say_each(verbose::clue(word.shown_clue()));
            // The transcripts have no row before the first guess.
            let has_row = is_resumed || setup.is_series() || setup.words.source.is_list();
            io.say_each(has_row.then(|| spaced(word)));
        }
        Event::WordAskedFor(word) => io.say(spaced(word)),
        Event::Guessed(word) => {
            io.say_each(command_outcome(word));
            io.say(spaced(word));
        }
        Event::WordOver(word) => {
            let is_won = word.status() == Status::Won;
            let result = if is_won { "wins" } else { "loses" };
            io.say_each(play.guesser().map(|player| format!("{} {result}!", game.names[player])));
            // With no setter, there is no friend across the keyboard to ask.
            if setup.is_series() || !is_won && play.setter().is_none() {
                io.say(format!("The word was {}.", word.secret().written()));
            }
        }
        _ => {}
    }
}

fn spaced(word: &Hangman) -> String {
    let tiles = Vec::from_iter(word.spelling().into_iter().map(|tile| tile.unwrap_or("_")));
    format!("Word: {}\nIncorrect guesses: {}", tiles.join(" "), word.misses())
}

fn command_outcome(word: &Hangman) -> Option<String> {
    match word.turns().last()?.verdict {
        Verdict::RightWord => Some("That is the word!".to_owned()),
        Verdict::WrongWord => Some("Unfortunately, that is not the word.".to_owned()),
        Verdict::Clue { .. } => verbose::clue(word.shown_clue()),
        _ => None,
    }
}

fn thrown(throw: Throw, rpslk: &Rpslk, game: &Game, io: &mut Prompter) {
    let is_series = game.play.setup().is_series();
    if is_series {
        io.say_each(wording::rule(throw));
    }
    let wins = if is_series { "takes this throw." } else { "wins!" };
    io.say(throw.winner().seat().map_or("Tie!".into(), |it| format!("{} {wins}", game.seated(it))));
    if rpslk.length() != Length::SINGLE {
        let scores = Seat::BOTH.map(|seat| format!("{} {}", game.seated(seat), rpslk.score(seat)));
        io.say(format!("Score: {}", scores.join(", ")));
    }
}

fn match_over(records: &Records, game: &Game, io: &mut Prompter) {
    let (play, setup) = (&game.play, game.play.setup());
    match (play.stage(), play.match_winner(), setup.words.source.day().zip(play.word())) {
        (Stage::Duel(_), Some(winner), _) if !setup.is_series() => {
            io.say(format!("{} wins!", game.seated(winner)));
        }
        // The throw has said it.
        (Stage::Rpslk(rpslk), ..)
            if rpslk.length() == Length::SINGLE && rpslk.conceded().is_none() => {}
        (.., Some((day, word))) => {
            let streak = records.daily.as_ref().map(|daily| daily.streak);
            let [title, result] = wording::daily_summary(day, word, streak);
            let marks = String::from_iter(Mark::of(word).map(Mark::ascii));
            io.say(format!("\n{title}\n{marks}\n{result}"));
        }
        _ => io.say_each(verbose::match_result(game)),
    }
}
