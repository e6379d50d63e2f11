//! The commands that play: from their arguments to a match in one front end or the other.

use std::io::{self, Write};
use std::time::Duration;

use clap::{CommandFactory, error::ErrorKind};

use super::args::{Cli, DuelArgs, Flags, Opponents, RpslkArgs, SoloArgs};
use super::failure::Failure;
use crate::game::{Gestures, Length, Name, Rules, Seat};
use crate::matches::{DuelSetup, RpslkSetup, Seats, Setup, SoloSetup, Source};
use crate::plain::{self, Plain, Prompter};
use crate::session::{self, Settings, Switch};
use crate::session::{Exit, Session, form::Form, today};
use crate::terminal::{self, Console};
use crate::tui::{self, Opening};
use crate::words::challenge;

const WATCHABLE_PACE: Duration = Duration::from_millis(700);

pub struct Launcher<'a> {
    console: &'a mut Console,
    output: &'a mut dyn Write,
    flags: Flags,
    session: Session,
    full_screen: bool,
    /// Read when the full-screen game first needs them; plain mode never does.
    settings: Option<Settings>,
}

impl<'a> Launcher<'a> {
    pub fn new(console: &'a mut Console, output: &'a mut dyn Write, flags: Flags) -> Self {
        let session = if terminal::input_is_terminal() { Session::new } else { Session::piped };
        let session = session(session::home(), flags.seed);
        let full_screen = !flags.plain && terminal::can_go_full_screen();
        Self { console, output, flags, session, full_screen, settings: None }
    }

    pub fn menu(mut self) -> Result<(), Failure> {
        if self.full_screen || self.plain().menu()? == Exit::Switch {
            self.show(Opening::Menu)?;
        }
        Ok(())
    }

    pub fn duel(mut self, args: DuelArgs) -> Result<(), Failure> {
        let free_repeats = args.free_repeats || self.repeats_are_free();
        let mut setup = DuelSetup {
            seats: seats(&args.opponents)?,
            coin: args.coin,
            free_repeats,
            ..DuelSetup::default()
        };
        if args.opponents.players.is_none() {
            if self.full_screen {
                let form = Form::duel(&setup, &self.session.last_players());
                return Ok(self.show(Opening::Form(form))?);
            }
            setup.seats = self.plain().ask_names(args.opponents.vs)?;
        }
        self.start(&Setup::Duel(setup))
    }

    pub fn solo(mut self, args: SoloArgs) -> Result<(), Failure> {
        let code = args.code.as_deref().map(challenge::decode).transpose();
        let source = (args.word.map(Source::Word))
            .or(args.words.map(Source::File))
            .or(args.pack.map(Source::Pack))
            .or(code.map_err(Failure::foreseen)?.map(Source::Challenge))
            .or(args.date.map(Source::PastDaily))
            .or(args.daily.then(|| Source::Daily(today())))
            .unwrap_or(Source::AllPacks);
        // Plain mode never shows the name, so practice there need not open the data file for it.
        let unnamed = !self.full_screen && self.session.makes_practice(&source);
        let player = match args.player {
            Some(player) => player,
            None if unnamed => Name::of_seat(Seat::One),
            None => self.session.last_players().soloist(),
        };
        let rules = Rules::solo(args.tries, args.free_repeats || self.repeats_are_free());
        let (difficulty, shifty) = (args.difficulty, args.shifty);
        self.start(&Setup::Solo(SoloSetup {
            player,
            rules,
            source,
            difficulty,
            shifty,
            language: Default::default(),
        }))
    }

    pub fn rpslk(mut self, args: RpslkArgs) -> Result<(), Failure> {
        let length = args.best_of.map(Length::BestOf).or(args.throws.map(Length::Throws));
        let setup = RpslkSetup {
            seats: seats(&args.opponents)?,
            gestures: if args.traditional { Gestures::Traditional } else { Gestures::Five },
            length: length.unwrap_or(Length::SINGLE),
        };
        if self.full_screen && args.opponents.players.is_none() {
            let form = Form::rpslk(&setup, &self.session.last_players());
            return Ok(self.show(Opening::Form(form))?);
        }
        self.start(&Setup::Rpslk(setup))
    }

    pub fn resume(mut self) -> Result<(), Failure> {
        if self.session.is_piped() {
            return Err(Failure::foreseen(
                "resume needs a terminal: piped games use no stored data",
            ));
        }
        match self.session.resume() {
            Some(game) if self.full_screen => Ok(self.show(Opening::Match(game))?),
            Some(game) => Ok(self.plain().resume(game)?),
            None => {
                self.session.take_notices().into_iter().for_each(terminal::complain);
                Err(Failure::foreseen("there is no unfinished game to resume"))
            }
        }
    }

    /// Always in plain text, so that the code stays in the scrollback to be copied.
    pub fn challenge(mut self) -> Result<(), Failure> {
        Ok(self.plain().challenge()?)
    }

    fn start(&mut self, setup: &Setup) -> Result<(), Failure> {
        let game = self.session.start(setup).map_err(Failure::foreseen)?;
        Ok(if self.full_screen {
            self.show(Opening::Match(game))
        } else {
            self.plain().play(game)
        }?)
    }

    /// Runs the full-screen game, and goes to and fro between the menus until one is quit.
    fn show(&mut self, mut opening: Opening) -> io::Result<()> {
        loop {
            let mut settings = self.settings();
            let exit = tui::run(self.console, &mut self.session, &mut settings, opening)?;
            self.settings = Some(settings);
            if exit == Exit::Quit || self.plain().menu()? == Exit::Quit {
                return Ok(());
            }
            opening = Opening::Menu;
        }
    }

    fn plain(&mut self) -> Plain<'_> {
        let Flags { hide_secrets, show_clue, review, .. } = self.flags;
        let watched = terminal::input_is_terminal() && !self.flags.no_animation;
        let pace = if watched { WATCHABLE_PACE } else { Duration::ZERO };
        let echo = self.flags.echo && !terminal::input_is_terminal();
        Plain {
            io: Prompter::new(self.console, self.output, echo),
            session: &mut self.session,
            options: plain::Options { hide_secrets, show_clue, review, pace },
        }
    }

    /// The saved settings, under this run's flags.
    fn settings(&mut self) -> Settings {
        *self.settings.get_or_insert_with(|| {
            let mut settings = self.session.settings();
            settings.theme = self.flags.theme.unwrap_or(settings.theme);
            if self.flags.ascii {
                settings.set(Switch::Ascii, true);
            }
            if self.flags.no_animation {
                settings.set(Switch::Animation, false);
            }
            settings
        })
    }

    fn repeats_are_free(&mut self) -> bool {
        self.full_screen && self.settings().is_on(Switch::FreeRepeats)
    }
}

fn seats(opponents: &Opponents) -> Result<Seats, Failure> {
    let [first, second] =
        opponents.players.clone().unwrap_or_else(|| Seat::BOTH.map(Name::of_seat));
    Seats::new(first, second, opponents.vs)
        .map_err(|error| Failure::Usage(Cli::command().error(ErrorKind::ValueValidation, error)))
}
