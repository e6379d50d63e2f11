//! The commands that play: from their arguments to a game in one front end or the other.

use std::io::{self, Write};
use std::time::Duration;

use clap::{CommandFactory, error::ErrorKind};

use super::args::{Cli, Flags};
use super::choice_args::HangmanArgs;
use super::failure::Failure;
use super::game_args::GameArgs;
use crate::game::{Language, Name};
use crate::matches::{Match, Plan};
use crate::plain::{Manner, Next, Plain, Prompter, objections};
use crate::session::form::{Activity, Dialogue, Field, Form, Objection, Options};
use crate::session::{self, Exit, Interface, Session, Settings};
use crate::terminal::{self, Console};
use crate::tui::{self, Opening};

const WATCHABLE_PACE: Duration = Duration::from_millis(700);

pub struct Launcher<'a> {
    console: &'a mut Console,
    output: &'a mut dyn Write,
    flags: Flags,
    session: Session,
    full_screen: bool,
    manner: Manner,
    /// Read when the full-screen game first needs them; plain mode never does.
    settings: Option<Settings>,
}

impl<'a> Launcher<'a> {
    pub fn new(console: &'a mut Console, output: &'a mut dyn Write, flags: Flags) -> Self {
        let at_terminal = terminal::input_is_terminal();
        let session = if at_terminal { Session::new } else { Session::piped };
        let session = session(session::home(), flags.seed);
        let full_screen = !flags.plain && !flags.verbose && terminal::can_go_full_screen();
        let Flags { hide_secrets, show_clue, review, verbose, .. } = flags;
        let pace = if at_terminal && !flags.no_animation { WATCHABLE_PACE } else { Duration::ZERO };
        let manner = Manner { hide_secrets, show_clue, review, verbose, pace };
        Self { console, output, flags, session, full_screen, manner, settings: None }
    }

    pub fn menu(mut self) -> Result<(), Failure> {
        Ok(if self.full_screen { self.show(Opening::Menu) } else { self.text_menu() }?)
    }

    pub fn game(mut self, args: &GameArgs) -> Result<(), Failure> {
        if let Some(conflict) = args.conflict() {
            return Err(misuse(conflict.to_owned()));
        }
        let activity = args.activity();
        let usual = match self.full_screen {
            true => Options::full_screen(activity, self.settings()),
            false => Options::plain(activity),
        };
        let mut options = usual.clone();
        args.apply(&mut options, &self.session.library).map_err(Failure::not_started)?;
        if self.full_screen {
            options.helped.extend(self.session.people().helped());
        }
        // Plain mode never shows a solo player's name, so practice need not open the data file.
        let is_practice = args.is_practice() || self.session.is_all_practice();
        let needs_name = self.full_screen || !is_practice || !args.helped().is_empty();
        match activity {
            _ if !options.names[0].is_empty() => {}
            _ if self.has_form(args) => return self.ask_and_start(args, usual),
            Activity::Duel => self.plain().ask_names(&mut options)?,
            _ if activity.is_for_one() && needs_name => {
                options.names[0] = self.session.people().last_players().soloist().to_string();
            }
            _ => {}
        }
        match options.plan() {
            Ok(plan) => self.start(&plan, args),
            Err(Objection(Field::Name(_), reason)) => Err(misuse(objections::reason(reason))),
            Err(Objection(_, reason)) => Err(Failure::Foreseen(objections::reason(reason))),
        }
    }

    /// Whether a command that names no player opens its form.
    fn has_form(&mut self, args: &GameArgs) -> bool {
        match args.activity() {
            Activity::Night => true,
            Activity::Daily if args.is_practice() => false,
            Activity::Daily => {
                (self.full_screen || self.manner.verbose) && self.session.people().has_several()
            }
            activity => self.full_screen && !activity.is_for_one(),
        }
    }

    fn ask_and_start(&mut self, args: &GameArgs, usual: Options) -> Result<(), Failure> {
        let mut form = match self.full_screen {
            true => Form::new(usual, Dialogue::FullScreen, &mut self.session)
                .recalled(&mut self.session),
            false => self.plain().form(args.activity()),
        };
        args.apply(&mut form.options, &self.session.library).map_err(Failure::not_started)?;
        if !self.full_screen {
            let plan = self.plain().fill_in(form)?;
            return self.start(&plan, args);
        }
        let is_named = |name: &Name| form.options.names.contains(&name.to_string());
        check_helped(args, |name| {
            is_named(name) || form.known.iter().any(|it| it.key() == name.key())
        })?;
        // It may be a pipe, whose writer may need the terminal.
        if args.hangman().is_some_and(HangmanArgs::names_a_list)
            && let Some(request) = form.request_list(&mut self.session)
        {
            form.read_list(request, &mut self.session).map_err(Failure::not_started)?;
        }
        Ok(self.show(Opening::Form(Box::new(form)))?)
    }

    pub fn resume(mut self) -> Result<(), Failure> {
        if self.session.storage.is_closed_off() {
            return Err(Failure::foreseen(
                "resume needs a terminal: piped games use no stored data",
            ));
        }
        match self.session.resume() {
            Some(game) if self.full_screen => Ok(self.show(Opening::Resumed(game.into()))?),
            Some(game) => Ok(self.play_in_text(game, |plain, game| plain.resume(game))?),
            None => {
                self.session.storage.take_notices().into_iter().for_each(objections::tell);
                Err(Failure::foreseen("there is no unfinished game to resume"))
            }
        }
    }

    /// Always in plain text, so that the code stays in the scrollback to be copied.
    pub fn challenge(mut self, language: Language) -> Result<(), Failure> {
        Ok(self.plain().challenge(language)?)
    }

    fn start(&mut self, plan: &Plan, args: &GameArgs) -> Result<(), Failure> {
        check_helped(args, |name| plan.choices.who.people().any(|it| it.key() == name.key()))?;
        if self.full_screen {
            self.session.storage.defer_writes();
        }
        let game = self.session.begin(plan).map_err(Failure::not_started)?;
        Ok(match self.full_screen {
            true => self.show(Opening::Match(game.into())),
            false => self.play_in_text(game, |plain, game| plain.play(game)),
        }?)
    }

    fn play_in_text(
        &mut self,
        game: Match,
        play: fn(&mut Plain, Match) -> io::Result<Next>,
    ) -> io::Result<()> {
        match play(&mut self.plain(), game)? {
            Next::Nothing => Ok(()),
            Next::Menu => self.text_menu(),
        }
    }

    fn text_menu(&mut self) -> io::Result<()> {
        match self.plain().menu()? {
            Exit::Quit => Ok(()),
            Exit::Switch => self.show(Opening::Menu),
        }
    }

    /// Runs the full-screen game, and goes to and fro between the menus until one is quit.
    fn show(&mut self, mut opening: Opening) -> io::Result<()> {
        // An explicit choice of colours outranks `NO_COLOR`, as that convention asks.
        let has_colour = terminal::colour_is_wanted() || self.flags.theme.is_some();
        loop {
            let mut settings = self.settings();
            let exit =
                tui::run(self.console, &mut self.session, &mut settings, has_colour, opening)?;
            self.settings = Some(settings);
            if exit == Exit::Quit || self.plain().menu()? == Exit::Quit {
                return Ok(());
            }
            opening = Opening::Menu;
        }
    }

    fn plain(&mut self) -> Plain<'_> {
        let echo = self.flags.echo && !terminal::input_is_terminal();
        let io = Prompter::new(self.console, self.output, echo);
        Plain { io, session: &mut self.session, manner: &mut self.manner }
    }

    /// The saved settings, under this run's flags.
    fn settings(&mut self) -> Settings {
        *self.settings.get_or_insert_with(|| {
            let mut settings = self.session.preferences().settings();
            settings.theme = self.flags.theme.unwrap_or(settings.theme);
            settings.interface = self.flags.interface.unwrap_or(settings.interface);
            let spoken =
                terminal::preferred_languages().iter().find_map(|code| Interface::of(code));
            settings.locale = spoken.unwrap_or(Interface::En);
            settings.ascii |= self.flags.ascii;
            settings.animation &= !self.flags.no_animation;
            settings
        })
    }
}

/// However a front end unwinds, the last moves get their last chance.
impl Drop for Launcher<'_> {
    fn drop(&mut self) {
        self.session.storage.close().into_iter().for_each(objections::tell);
    }
}

fn check_helped(args: &GameArgs, plays: impl Fn(&Name) -> bool) -> Result<(), Failure> {
    match args.helped().iter().find(|name| !plays(name)) {
        Some(name) => Err(misuse(format!("--helped names {name}, who is not one of the players"))),
        None => Ok(()),
    }
}

fn misuse(reason: String) -> Failure {
    Failure::Usage(Cli::command().error(ErrorKind::ValueValidation, reason))
}
