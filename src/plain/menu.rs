//! The text menu: the full-screen menu's entries and numbers, and then plain mode's own.

use std::io::ErrorKind;

use super::Plain;
use super::prompt::{Asked, Shown, Stop};
use crate::game::Language;
use crate::session::form::{Activity, Field, Form, Options};
use crate::session::{Exit, MenuEntry, SavedGame, Settings};
use crate::terminal;
use crate::wording::{self, t};

#[derive(Clone, Copy)]
enum Item {
    Shared(MenuEntry),
    WithOptions,
    Continue,
    FullScreen,
    Quit,
}

impl Plain<'_> {
    pub fn menu(&mut self) -> Asked<Exit> {
        loop {
            let ending = match self.choose_item() {
                // Input that ends here has not ended mid-game.
                Err(Stop::Io(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                    return Ok(Exit::Quit);
                }
                Ok(Item::Quit) => return Ok(Exit::Quit),
                Ok(Item::FullScreen) if terminal::can_go_full_screen() => return Ok(Exit::Switch),
                Ok(Item::FullScreen) => {
                    self.io.object(t!("plain-needs-terminal"));
                    Ok(())
                }
                Ok(Item::Shared(MenuEntry::Play(activity))) => self.open(activity),
                Ok(Item::Shared(MenuEntry::Challenges)) => self.challenges(),
                Ok(Item::Shared(MenuEntry::Scoreboard)) => self.scoreboard(),
                Ok(Item::Shared(MenuEntry::Settings)) => self.settings(),
                Ok(Item::WithOptions) => self.game_with_options(),
                Ok(Item::Continue) => self.unfinished_games(),
                Err(stop) => Err(stop),
            };
            match ending {
                Ok(()) | Err(Stop::Menu) => {}
                Err(Stop::CannotStart(error)) => {
                    self.io.say(wording::start_error_with_advice(&error))
                }
                Err(failure @ Stop::Io(_)) => return Err(failure),
            }
            self.io.say("");
        }
    }

    fn choose_item(&mut self) -> Asked<Item> {
        let unfinished = self.session.unfinished();
        let unfinished =
            unfinished.map(|it| t!("menu-continue-note", game = wording::heading(&it)));
        self.tell_notices()?;
        let mut items =
            MenuEntry::ALL.map(|it| (wording::menu_title(it), Item::Shared(it))).to_vec();
        items.extend([
            (t!("plain-with-options"), Item::WithOptions),
            (unfinished.unwrap_or_else(|| t!("plain-nothing-to-continue")), Item::Continue),
            (t!("plain-full-screen"), Item::FullScreen),
        ]);
        self.io.say("Gallows Arcade");
        self.io.say_each(self.switches.voice().menu_news(self.session));
        self.io
            .say_each((1..).zip(&items).map(|(number, (title, _))| format!("{number}) {title}")));
        self.io.say(format!("0) {}\n{}", t!("menu-quit"), t!("plain-way-back")));
        self.io.insist(&t!("plain-enter-number"), Shown::AsTyped, |line| match line.parse() {
            Ok(0) => Ok(Item::Quit),
            Ok(number) if number <= items.len() => Ok(items[number - 1].1),
            _ if line.eq_ignore_ascii_case("q") => Ok(Item::Quit),
            _ => Err(t!("plain-number-from", least = 0, most = items.len())),
        })
    }

    /// Starts at once with the default options, asking only what has no default.
    fn open(&mut self, activity: Activity) -> Asked {
        let mut form = Form::new(Options::plain(activity), &self.session.library);
        if activity.is_for_one() {
            form.options.names[0] = self.session.people().last_players().soloist().to_string();
        }
        match activity {
            Activity::Party => return self.ask_form(activity),
            Activity::Daily if self.session.people().has_several() => {
                return self.ask_form(activity);
            }
            Activity::Duel => self.ask_names(&mut form)?,
            Activity::Challenge => {
                form.answer(Field::CODE, &self.io.ask(&t!("plain-enter-code"), Shown::AsTyped)?)
            }
            _ => {}
        }
        self.start(&mut form)?;
        self.offer_another_word()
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
        let is_dealt = play.is_over() && play.setup().words.source.is_list();
        let has_more = is_dealt && play.solo().is_some() && !play.setup().is_series();
        while has_more && self.switches.voice().asks_more() && self.io.offer(&t!("plain-again"))? {
            self.session.play_again().map_err(Stop::CannotStart)?;
            self.play(false)?;
        }
        Ok(())
    }

    fn game_with_options(&mut self) -> Asked {
        use Activity::{Duel, Party, Rpslk, Run, Solo};
        let games = [Duel, Solo, Rpslk, Party, Run];
        let chosen = self.io.choose(&t!("plain-game"), &games.map(wording::activity_title), 0)?;
        self.ask_form(games[chosen])
    }

    fn challenges(&mut self) -> Asked {
        let choices = [t!("make-challenge"), wording::activity_title(Activity::Challenge)];
        match self.io.choose(&t!("plain-what-to-do"), &choices, 0)? {
            0 => self.challenge(Language::default()),
            _ => self.open(Activity::Challenge),
        }
    }

    /// They last until the arcade is left, as their flags do.
    fn settings(&mut self) -> Asked {
        let switches = [
            ("verbose", &mut self.switches.verbose),
            ("hide-secrets", &mut self.switches.hide_secrets),
            ("show-clue", &mut self.switches.show_clue),
            ("review", &mut self.switches.review),
        ];
        let line =
            |(id, is_on): &(&str, &mut bool)| t!("plain-switch", id = *id, on = u8::from(**is_on));
        let choices = Vec::from_iter(switches.iter().map(line).chain([t!("plain-back")]));
        let chosen = self.io.choose(&t!("plain-what-to-do"), &choices, switches.len())?;
        if let Some((_, is_on)) = switches.into_iter().nth(chosen) {
            *is_on = !*is_on;
        }
        Ok(())
    }

    fn unfinished_games(&mut self) -> Asked {
        let saved = self.session.saved_games();
        if let (Some(latest), [_, ..]) = (self.session.unfinished(), &saved[..]) {
            let latest = t!("menu-continue-note", game = wording::heading(&latest));
            if self.io.choose(&t!("plain-what-to-do"), &[latest, t!("saved-games")], 0)? == 1 {
                return self.saved_games(&saved);
            }
        }
        let is_resumed = self.session.resume();
        self.go_on_if(is_resumed)
    }

    fn saved_games(&mut self, saved: &[SavedGame]) -> Asked {
        let headings = Vec::from_iter(saved.iter().map(|it| wording::heading(&it.clone().into())));
        let lines = saved.iter().zip(&headings);
        let lines =
            lines.map(|(it, heading)| format!("{heading}, {}", wording::moment(it.last_played)));
        let place = self.io.choose(&t!("plain-game"), &Vec::from_iter(lines), 0)?;
        let choices = [t!("plain-resume"), t!("plain-discard"), t!("plain-back")];
        match self.io.choose(&t!("plain-what-to-do"), &choices, 0)? {
            0 => {
                let is_resumed = self.session.resume_saved(saved[place].id);
                self.go_on_if(is_resumed)?;
            }
            1 if self.io.confirm(&wording::discard_question(&headings[place]), false)? => {
                self.session.discard(saved[place].id);
                self.io.say(t!("plain-done"));
            }
            _ => self.io.say(t!("plain-unchanged")),
        }
        Ok(())
    }

    fn go_on_if(&mut self, is_resumed: bool) -> Asked {
        if is_resumed {
            return self.resume();
        }
        self.io.say(t!("no-saved-games"));
        Ok(())
    }
}
