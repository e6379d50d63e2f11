//! The text menu: the full-screen menu's entries and numbers, and then plain mode's own.

use std::io::ErrorKind;

use super::Plain;
use super::prompt::{Asked, Shown, Stop};
use crate::game::Language;
use crate::session::form::{Activity, Form, Options, Reason};
use crate::session::{Exit, MenuEntry, SavedGame, Settings};
use crate::terminal;
use crate::wording::{self, t};
use crate::words::challenge;

const QUIT: usize = 0;
const WITH_OPTIONS: usize = MenuEntry::ALL.len() + 1;
const CONTINUE: usize = WITH_OPTIONS + 1;
const FULL_SCREEN: usize = CONTINUE + 1;

impl Plain<'_> {
    pub fn menu(&mut self) -> Asked<Exit> {
        loop {
            let ending = match self.ask_number() {
                Ok(QUIT) => return Ok(Exit::Quit),
                Ok(FULL_SCREEN) => return Ok(Exit::Switch),
                Ok(CONTINUE) => self.unfinished_games(),
                Ok(WITH_OPTIONS) => self.game_with_options(),
                number => number.and_then(|number| self.open(MenuEntry::ALL[number - 1])),
            };
            match ending {
                Ok(()) | Err(Stop::Menu) => self.io.say(""),
                Err(Stop::CannotStart(error)) => self.io.say(wording::start_advice(&error) + "\n"),
                Err(failure) => return Err(failure),
            }
        }
    }

    fn ask_number(&mut self) -> Asked<usize> {
        let unfinished = match self.session.unfinished() {
            Some(game) => t!("menu-continue-note", game = wording::heading(&game)),
            None => t!("plain-nothing-to-continue"),
        };
        self.tell_notices()?;
        self.io.say("Gallows Arcade");
        self.io.say_each(self.switches.voice().menu_news(self.session));
        let own = [t!("plain-with-options"), unfinished, t!("plain-full-screen")];
        self.io.say_numbered(MenuEntry::ALL.map(wording::menu_title).into_iter().chain(own));
        self.io.say(format!("{QUIT}) {}\n{}", t!("menu-quit"), t!("plain-way-back")));
        let read = |line: &str| match line.parse() {
            Ok(FULL_SCREEN) if !terminal::can_go_full_screen() => Err(t!("plain-needs-terminal")),
            Ok(number @ ..=FULL_SCREEN) => Ok(number),
            _ if line.eq_ignore_ascii_case("q") => Ok(QUIT),
            _ => Err(t!("plain-number-from", least = QUIT, most = FULL_SCREEN)),
        };
        match self.io.insist(t!("plain-enter-number"), Shown::AsTyped, read) {
            // Input that ends here has not ended mid-game.
            Err(Stop::Io(error)) if error.kind() == ErrorKind::UnexpectedEof => Ok(QUIT),
            answer => answer,
        }
    }

    fn open(&mut self, entry: MenuEntry) -> Asked {
        match entry {
            MenuEntry::Play(Activity::Party) => self.ask_form(Activity::Party),
            MenuEntry::Play(Activity::Daily) if self.session.daily_needs_a_name() => {
                self.ask_form(Activity::Daily)
            }
            MenuEntry::Play(activity) => self.start_at_once(activity),
            MenuEntry::Challenges => {
                let choices = [t!("make-challenge"), t!("activity-challenge")];
                match self.io.choose(t!("plain-what-to-do"), &choices, 0)? {
                    0 => self.challenge(Language::default()),
                    _ => self.start_at_once(Activity::Challenge),
                }
            }
            MenuEntry::Scoreboard => self.scoreboard(),
            MenuEntry::Settings => self.settings(),
        }
    }

    /// With the default options, asking only what has no default.
    fn start_at_once(&mut self, activity: Activity) -> Asked {
        let mut form = Form::new(Options::plain(activity), &self.session.library);
        if activity == Activity::Challenge {
            // A pasted message may have lines before its code, which must not reach the menu.
            let read = |line: &str| match challenge::decode(line) {
                Err(error) if !line.is_empty() => Err(wording::objection(&Reason::Code(error))),
                _ => Ok(line.to_owned()),
            };
            form.options.code = self.io.insist(t!("plain-enter-code"), Shown::AsTyped, read)?;
        }
        self.name_players(&mut form)?;
        self.start(&mut form)?;
        self.offer_another_word()
    }

    fn game_with_options(&mut self) -> Asked {
        use Activity::{Duel, Party, Rpslk, Run, Solo};
        let games = [Duel, Solo, Rpslk, Party, Run];
        let chosen = self.io.choose(t!("plain-game"), &games.map(wording::activity_title), 0)?;
        self.ask_form(games[chosen])
    }

    /// No saved setting reaches plain mode.
    fn ask_form(&mut self, activity: Activity) -> Asked {
        let options = Options::menu(activity, Settings::default());
        let mut form = Form::new(options, &self.session.library).asked(self.session);
        self.fill_in(&mut form)?;
        self.offer_another_word()
    }

    /// The way back through the menu is long when it is read aloud.
    fn offer_another_word(&mut self) -> Asked {
        let play = &self.game()?.play;
        let is_one_word = play.solo().is_some() && !play.setup().is_series();
        let has_more = is_one_word && play.setup().words.source.is_list();
        while has_more && self.switches.voice().asks_more() && self.io.offer(t!("plain-again"))? {
            self.session.play_again()?;
            self.play(false)?;
        }
        Ok(())
    }

    /// They last until the arcade is left, as their flags do.
    fn settings(&mut self) -> Asked {
        let switches = [
            (t!("plain-verbose"), &mut self.switches.verbose),
            (t!("plain-hide-secrets"), &mut self.switches.hide_secrets),
            (t!("plain-show-clue"), &mut self.switches.show_clue),
            (t!("plain-review"), &mut self.switches.review),
        ];
        let lines = switches.iter().map(|(what, is_on)| match is_on {
            true => t!("plain-turn-off", what = what),
            false => t!("plain-turn-on", what = what),
        });
        let choices = Vec::from_iter(lines.chain([t!("plain-back")]));
        let chosen = self.io.choose(t!("plain-what-to-do"), &choices, switches.len())?;
        if let Some((_, is_on)) = switches.into_iter().nth(chosen) {
            *is_on = !*is_on;
        }
        Ok(())
    }

    fn unfinished_games(&mut self) -> Asked {
        let (latest, saved) = (self.session.unfinished(), self.session.saved_games());
        let latest = latest.map(|game| t!("menu-continue-note", game = wording::heading(&game)));
        match latest {
            None => self.io.say(t!("no-saved-games")),
            // Practice is not saved, so there is nothing to choose from.
            Some(_) if saved.is_empty() => self.resume()?,
            Some(latest) => {
                match self.io.choose(t!("plain-what-to-do"), &[latest, t!("saved-games")], 0)? {
                    0 if self.session.resume() => self.resume()?,
                    0 => self.io.say(t!("no-saved-games")),
                    _ => self.saved_games(&saved)?,
                }
            }
        }
        Ok(())
    }

    fn saved_games(&mut self, saved: &[SavedGame]) -> Asked {
        let heading = |game: &SavedGame| wording::heading(&game.clone().into());
        let line = |game| format!("{}, {}", heading(game), wording::moment(game.last_played));
        let lines = Vec::from_iter(saved.iter().map(line));
        let game = &saved[self.io.choose(t!("plain-game"), &lines, 0)?];
        let choices = [t!("plain-resume"), t!("plain-discard"), t!("plain-back")];
        match self.io.choose(t!("plain-what-to-do"), &choices, 0)? {
            0 if self.session.resume_saved(game.id) => self.resume()?,
            0 => self.io.say(t!("plain-game-gone")),
            1 if self.io.confirm(wording::discard_question(&heading(game)), false)? => {
                self.session.discard(game.id);
                self.io.say(t!("plain-done"));
            }
            _ => self.io.say(t!("plain-unchanged")),
        }
        Ok(())
    }
}
