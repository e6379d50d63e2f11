//! The numbered text menu.

use std::io::{self, ErrorKind};

use super::form::Dialogue;
use super::{Plain, scores, spoken};
use crate::game::{Language, Seat};
use crate::matches::Match;
use crate::session::Exit;
use crate::session::form::{Activity, Objection, Options};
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
                Ok(Item::Scoreboard) if self.session.is_piped() => {
                    self.io.say(t!("no-scores"))?;
                }
                Ok(Item::Scoreboard) => match scores::gather(self.session) {
                    Ok(cards) => self.io.say(scores::text(&cards))?,
                    Err(error) => self.io.object(error)?,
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
        let unfinished = self.session.unfinished().map(|game| format!("Continue {game}"));
        self.tell_notices()?;
        let play = |number, activity: Activity| (number, activity.title(), Item::Play(activity));
        let verbose = match self.manner.verbose {
            true => "Turn verbose mode off",
            false => "Turn verbose mode on, for screen readers",
        };
        let (make_challenge, saved_games) = (t!("make-challenge"), t!("saved-games"));
        // Scripts rely on these numbers, so they never change.
        let mut items = vec![
            play(1, Activity::Duel),
            play(2, Activity::Solo),
            play(3, Activity::Rpslk),
            play(4, Activity::Daily),
            (5, &make_challenge, Item::MakeChallenge),
            play(6, Activity::Challenge),
            (7, "Scoreboard", Item::Scoreboard),
            (8, "A game with options", Item::Options(Dialogue::Released)),
            (9, "Full-screen mode", Item::FullScreen),
            (10, "Rename or remove a player", Item::Players),
        ];
        items.extend(unfinished.as_deref().map(|title| (11, title, Item::Continue)));
        items.extend([
            play(12, Activity::Night),
            play(13, Activity::Run),
            (14, &saved_games, Item::SavedGames),
            (
                15,
                "A game with every option: languages, gentle play, whole lists",
                Item::Options(Dialogue::Full),
            ),
            (16, verbose, Item::Verbose),
            (0, "Quit", Item::Quit),
        ]);
        self.io.say("Gallows Arcade")?;
        if self.manner.verbose {
            self.io.say(spoken::tonight(&self.session.tonight()))?;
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
        self.io.insist("Enter a number: ", false, |line| {
            let number =
                if line.trim().eq_ignore_ascii_case("q") { Ok(0) } else { line.trim().parse() };
            let item = items.iter().find(|item| Ok(item.0) == number);
            item.map(|item| item.2).ok_or(&refusal)
        })
    }

    /// Starts at once with the default options, asking only what has no default.
    fn open(&mut self, activity: Activity) -> io::Result<()> {
        let mut options = Options::default();
        match activity {
            Activity::Night => return self.play_form(activity),
            Activity::Daily if self.manner.verbose && self.session.is_soloist_in_doubt() => {
                return self.play_form(activity);
            }
            Activity::Duel => self.ask_names(&mut options)?,
            Activity::Challenge => options.code = self.io.ask("Enter the code: ", false)?,
            Activity::Solo | Activity::Rpslk | Activity::Run | Activity::Daily => {}
        }
        if activity.is_for_one() {
            options.names[Seat::One.index()] = self.session.last_players().soloist().to_string();
        }
        match options.plan(activity) {
            Ok(plan) => self.start(&plan),
            Err(Objection(_, reason)) => self.io.object(reason),
        }
    }

    fn play_form(&mut self, activity: Activity) -> io::Result<()> {
        let form = self.session.form(activity, Options::default());
        let plan = self.ask_form(form)?;
        self.start(&plan)
    }

    fn game_with_options(&mut self, dialogue: Dialogue) -> io::Result<()> {
        let games = [Activity::Duel, Activity::Solo, Activity::Rpslk, Activity::Run];
        let games = if dialogue == Dialogue::Full { &games[..] } else { &games[..3] };
        let titles: Vec<_> = games.iter().map(|game| game.title().to_owned()).collect();
        let activity = games[self.choose("Game", &titles, 0)?];
        let form = self.session.form(activity, Options::default());
        let plan = self.fill_in(form, dialogue)?;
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
        let games = self.session.saved_games();
        if games.is_empty() {
            return self.io.say(t!("no-saved-games"));
        }
        let titles = games
            .iter()
            .map(|game| format!("{}, {}", game.description, wording::moment(game.last_played)));
        let game = &games[self.choose("Game", &titles.collect::<Vec<_>>(), 0)?];
        let choices = ["Resume it", "Discard it", "Leave it"].map(String::from);
        let choice = self.choose("What to do", &choices, 0)?;
        if choice == 0 {
            let resumed = self.session.resume_saved(game.id);
            return self.take_up(resumed);
        }
        if choice == 2 || !self.io.confirm(&wording::discard_question(&game.description))? {
            return self.io.say("Nothing was changed.");
        }
        self.session.discard_saved(game.id);
        self.io.say("Done.")
    }
}
