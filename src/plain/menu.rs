//! The numbered text menu.

use std::io::{self, ErrorKind};

use super::scores::ScoreReport;
use super::{Plain, Shown, objections, spoken};
use crate::game::{Language, Seat};
use crate::matches::Match;
use crate::session::Exit;
use crate::session::form::{Activity, Dialogue, Form, Objection, Options};
use crate::wording::t;
use crate::{terminal, wording};

#[derive(Clone, Copy)]
enum Item {
    Play(Activity),
    MakeChallenge,
    Scoreboard,
    Options(Dialogue),
    FullScreen,
    Players,
    Continue,
    SavedGames,
    Verbose,
    Quit,
}

impl Plain<'_> {
    pub fn menu(&mut self) -> io::Result<Exit> {
        loop {
            match self.choose_item() {
                // Input that ends here has not ended mid-game.
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(Exit::Quit),
                Err(error) => return Err(error),
                Ok(Item::Quit) => return Ok(Exit::Quit),
                Ok(Item::FullScreen) if terminal::can_go_full_screen() => return Ok(Exit::Switch),
                Ok(Item::FullScreen) => self.io.say("The full-screen game needs a terminal!")?,
                Ok(Item::Play(activity)) => self.open(activity)?,
                Ok(Item::MakeChallenge) => self.challenge(Language::default())?,
                // A piped game uses no stored data.
                Ok(Item::Scoreboard) if self.is_piped() => {
                    self.io.say(t!("no-scores"))?;
                }
                Ok(Item::Scoreboard) => match ScoreReport::gather(self.session) {
                    Ok(board) => self.io.say(board.text())?,
                    Err(error) => self.io.object(wording::store_error(&error))?,
                },
                Ok(Item::Options(dialogue)) => self.game_with_options(dialogue)?,
                Ok(Item::Players) => self.change_player()?,
                Ok(Item::Continue) => {
                    let game = self.session.resume();
                    self.take_up(game)?;
                }
                Ok(Item::SavedGames) => self.saved_games()?,
                Ok(Item::Verbose) => self.manner.verbose = !self.manner.verbose,
            }
            self.io.say("")?;
        }
    }

    fn choose_item(&mut self) -> io::Result<Item> {
        let unfinished =
            self.session.unfinished().map(|game| format!("Continue {}", wording::heading(&game)));
        self.tell_notices()?;
        let play =
            |number, activity| (number, wording::activity_title(activity), Item::Play(activity));
        let item = |number, title: &str, item| (number, title.to_owned(), item);
        let verbose = match self.manner.verbose {
            true => "Turn verbose mode off",
            false => "Turn verbose mode on, for screen readers",
        };
        // Scripts rely on these numbers, so they never change.
        let mut items = vec![
            play(1, Activity::Duel),
            play(2, Activity::Solo),
            play(3, Activity::Rpslk),
            play(4, Activity::Daily),
            (5, t!("make-challenge"), Item::MakeChallenge),
            play(6, Activity::Challenge),
            item(7, "Scoreboard", Item::Scoreboard),
            item(8, "A game with options", Item::Options(Dialogue::Brief)),
            item(9, "Full-screen mode", Item::FullScreen),
            item(10, "Rename or remove a player", Item::Players),
        ];
        items.extend(unfinished.as_deref().map(|title| item(11, title, Item::Continue)));
        items.extend([
            play(12, Activity::Night),
            play(13, Activity::Run),
            (14, t!("saved-games"), Item::SavedGames),
            item(
                15,
                "A game with every option: languages, gentle play, whole lists",
                Item::Options(if self.is_piped() { Dialogue::Piped } else { Dialogue::Text }),
            ),
            item(16, verbose, Item::Verbose),
            item(0, "Quit", Item::Quit),
        ]);
        self.io.say("Gallows Arcade")?;
        if self.manner.verbose {
            self.io.say(spoken::tonight(&self.session.scores().tonight()))?;
        }
        for (number, title, _) in &items {
            self.io.say(format_args!("{number}) {title}"))?;
        }
        // Scripts rely on this refusal too, though it counts only the first entries.
        let refusal = match self.manner.verbose {
            true => "please enter a number from the list".to_owned(),
            false => {
                format!("please enter a number from 0 to {}", 10 + unfinished.iter().count())
            }
        };
        self.io.insist("Enter a number: ", Shown::AsTyped, |line| {
            let number =
                if line.trim().eq_ignore_ascii_case("q") { Ok(0) } else { line.trim().parse() };
            let item = items.iter().find(|item| Ok(item.0) == number);
            item.map(|item| item.2).ok_or(&refusal)
        })
    }

    /// Starts at once with the default options, asking only what has no default.
    fn open(&mut self, activity: Activity) -> io::Result<()> {
        let mut options = Options::plain(activity);
        match activity {
            Activity::Night => return self.play_form(activity),
            Activity::Daily if self.manner.verbose && self.session.people().has_several() => {
                return self.play_form(activity);
            }
            Activity::Duel => self.ask_names(&mut options)?,
            Activity::Challenge => {
                options.code = self.io.ask("Enter the code: ", Shown::AsTyped)?
            }
            Activity::Solo | Activity::Rpslk | Activity::Run | Activity::Daily => {}
        }
        if activity.is_for_one() {
            options.names[Seat::One.index()] =
                self.session.people().last_players().soloist().to_string();
        }
        match options.plan() {
            Ok(plan) => self.start(&plan),
            Err(Objection(_, reason)) => self.io.object(objections::reason(reason)),
        }
    }

    fn play_form(&mut self, activity: Activity) -> io::Result<()> {
        let form = self.form(activity);
        let plan = self.fill_in(form)?;
        self.start(&plan)
    }

    fn game_with_options(&mut self, dialogue: Dialogue) -> io::Result<()> {
        let games = [Activity::Duel, Activity::Solo, Activity::Rpslk, Activity::Run];
        let games = if dialogue == Dialogue::Brief { &games[..3] } else { &games[..] };
        let titles: Vec<_> = games.iter().copied().map(wording::activity_title).collect();
        let activity = games[self.choose("Game", &titles, 0)?];
        let form = Form::new(Options::plain(activity), dialogue, self.session);
        let plan = self.fill_in(form)?;
        let usual = *self.manner;
        if !activity.is_for_one() {
            self.manner.hide_secrets =
                usual.hide_secrets || usual.verbose || self.io.confirm("Hide what is secret?")?;
        }
        if activity != Activity::Rpslk {
            self.manner.show_clue =
                usual.show_clue || self.io.confirm("Show the clue after a word?")?;
            self.manner.review = usual.review || self.io.confirm("Review each word?")?;
        }
        let played = self.start(&plan);
        *self.manner = usual;
        played
    }

    fn take_up(&mut self, game: Option<Match>) -> io::Result<()> {
        match game {
            Some(game) => self.resume(game).map(drop),
            None => self.io.say(t!("no-saved-games")),
        }
    }

    fn saved_games(&mut self) -> io::Result<()> {
        let games = self.session.saved_games().list();
        if games.is_empty() {
            return self.io.say(t!("no-saved-games"));
        }
        let titles = games.iter().map(|game| {
            format!("{}, {}", wording::heading(&game.heading), wording::moment(game.last_played))
        });
        let game = &games[self.choose("Game", &titles.collect::<Vec<_>>(), 0)?];
        let choices = ["Resume it", "Discard it", "Leave it"].map(String::from);
        let choice = self.choose("What to do", &choices, 0)?;
        if choice == 0 {
            let resumed = self.session.resume_saved(game.id);
            return self.take_up(resumed);
        }
        if choice == 2
            || !self.io.confirm(&wording::discard_question(&wording::heading(&game.heading)))?
        {
            return self.io.say("Nothing was changed.");
        }
        self.session.saved_games().discard(game.id);
        self.io.say("Done.")
    }
}
