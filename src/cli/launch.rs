//! The commands that play: from their arguments to a game in one front end or the other.

use std::io::{self, Write};
use std::time::Duration;

use clap::{CommandFactory, error::ErrorKind};

use super::args::{Cli, Flags};
use super::failure::Failure;
use super::game_args::GameArgs;
use crate::game::Language;
use crate::matches::Match;
use crate::plain::{Ending, Manner, Plain, Prompter};
use crate::session::form::{Activity, Field, Objection, Options, Plan};
use crate::session::{self, Exit, Session, Settings};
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

    pub fn game(mut self, args: &dyn GameArgs) -> Result<(), Failure> {
        let activity = args.activity();
        self.session.read_list_as(args.list_options());
        let mut options = if self.full_screen {
            Options::full_screen(self.settings())
        } else {
            Options::default()
        };
        args.apply(&mut options);
        let is_named = !options.names[0].is_empty();
        // Plain mode never shows a solo player's name, so practice need not open the data file.
        let needs_name = self.full_screen || !args.is_practice() && !self.session.is_all_practice();
        match activity {
            _ if is_named => {}
            _ if self.has_form(activity) => return self.ask_and_start(args),
            Activity::Duel => self.plain().ask_names(&mut options)?,
            _ if activity.is_for_one() && needs_name => {
                options.names[0] = self.session.last_players().soloist().to_string();
            }
            _ => {}
        }
        match options.plan(activity) {
            Ok(plan) => self.start(&plan),
            Err(Objection(Field::Name(_), reason)) => {
                Err(Failure::Usage(Cli::command().error(ErrorKind::ValueValidation, reason)))
            }
            Err(Objection(_, reason)) => Err(Failure::Foreseen(reason)),
        }
    }

    /// Whether a command that names no player opens its form.
    fn has_form(&mut self, activity: Activity) -> bool {
        match activity {
            Activity::Night => true,
            Activity::Daily => {
                (self.full_screen || self.manner.verbose) && self.session.is_soloist_in_doubt()
            }
            _ => self.full_screen && !activity.is_for_one(),
        }
    }

    fn ask_and_start(&mut self, args: &dyn GameArgs) -> Result<(), Failure> {
        let mut form = match self.full_screen {
            true => {
                let usual = Options::full_screen(self.settings());
                self.session.recalled_form(args.activity(), usual)
            }
            false => self.session.form(args.activity(), Options::default()),
        };
        args.apply(&mut form.options);
        if self.full_screen {
            return Ok(self.show(Opening::Form(Box::new(form)))?);
        }
        let plan = self.plain().ask_form(form)?;
        self.start(&plan)
    }

    pub fn resume(mut self) -> Result<(), Failure> {
        if self.session.is_piped() {
            return Err(Failure::foreseen(
                "resume needs a terminal: piped games use no stored data",
            ));
        }
        match self.session.resume() {
            Some(game) => Ok(self.play(game, |plain, game| plain.resume(game))?),
            None => {
                self.session.take_notices().into_iter().for_each(terminal::complain);
                Err(Failure::foreseen("there is no unfinished game to resume"))
            }
        }
    }

    /// Always in plain text, so that the code stays in the scrollback to be copied.
    pub fn challenge(mut self, language: Language) -> Result<(), Failure> {
        Ok(self.plain().challenge(language)?)
    }

    fn start(&mut self, plan: &Plan) -> Result<(), Failure> {
        if self.full_screen {
            self.session.defer_writes();
        }
        let game = self.session.begin(plan).map_err(Failure::foreseen)?;
        Ok(self.play(game, |plain, game| plain.play(game))?)
    }

    fn play(
        &mut self,
        game: Match,
        in_text: fn(&mut Plain, Match) -> io::Result<Ending>,
    ) -> io::Result<()> {
        if self.full_screen {
            return self.show(Opening::Match(Box::new(game)));
        }
        match in_text(&mut self.plain(), game)? {
            Ending::Finished => Ok(()),
            Ending::Menu => self.text_menu(),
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
            let mut settings = self.session.settings();
            settings.theme = self.flags.theme.unwrap_or(settings.theme);
            settings.ascii |= self.flags.ascii;
            settings.animation &= !self.flags.no_animation;
            settings
        })
    }
}
