//! The commands that play: from their arguments to a game in one front end or the other.

use std::time::Duration;

use super::args::Flags;
use super::failure::Failure;
use super::game_args::GameArgs;
use crate::game::{Language, Name};
use crate::plain::{Asked, Plain, Prompter, Stop, Switches};
use crate::session::form::{Activity, Form, Options, Origin};
use crate::session::{self, Exit, ListError, Session, Settings, StartError};
use crate::terminal::{self, Console};
use crate::tui::{self, Opening};

const WATCHABLE_PACE: Duration = Duration::from_millis(700);

pub struct Launcher {
    console: Console,
    session: Session,
    switches: Switches,
    /// Read when the full-screen game first needs them; plain mode never does.
    settings: Option<Settings>,
    is_full_screen: bool,
    flags: Flags,
}

/// Where a command, or a front end that has been left, leads.
pub enum Next {
    Quit,
    TextMenu,
    FullScreen(Opening),
}

type Step = Result<Next, Failure>;

/// Runs a command, and then goes to and fro between the front ends until one is quit.
pub fn launch(flags: Flags, command: impl FnOnce(&mut Launcher) -> Step) -> Result<(), Failure> {
    let at_terminal = terminal::input_is_terminal();
    let Flags { verbose, hide_secrets, show_clue, review, .. } = flags;
    let pace = if at_terminal && !flags.no_animation { WATCHABLE_PACE } else { Duration::ZERO };
    let new_session = if at_terminal { Session::new } else { Session::piped };
    let mut launcher = Launcher {
        console: Console::new()?,
        session: new_session(session::home(), flags.seed),
        switches: Switches { verbose, hide_secrets, show_clue, review, pace },
        settings: None,
        is_full_screen: !flags.plain && !verbose && terminal::can_go_full_screen(),
        flags,
    };
    let mut next = command(&mut launcher)?;
    loop {
        next = match next {
            Next::Quit => return Ok(()),
            Next::FullScreen(opening) => launcher.show(opening)?,
            Next::TextMenu => match launcher.talk(|plain| plain.menu()) {
                Ok(Exit::Switch) => Next::FullScreen(Opening::Menu),
                ending => after(ending)?,
            },
        };
    }
}

impl Launcher {
    pub fn menu(&mut self) -> Step {
        Ok(if self.is_full_screen { Next::FullScreen(Opening::Menu) } else { Next::TextMenu })
    }

    pub fn game(&mut self, args: &GameArgs) -> Step {
        let usual = match self.is_full_screen {
            true => Options::full_screen(args.activity(), self.settings()),
            false => Options::plain(args.activity()),
        };
        let mut form = Form::new(usual.clone(), &self.session.library);
        args.apply(&mut form.options);
        let (options, helped) = (&form.options, form.options.children.clone());
        if options.rounds.0.is_some() && !options.games.has_party() {
            return Err(Failure::misuse("--rounds is for the party, so it needs --games party"));
        }
        if let Origin::Pack(name) = &options.words
            && form.listing(name).is_none()
        {
            return Err(StartError::List(ListError::NoSuchPack(name.clone())).into());
        }
        let is_practice = options.words == Origin::Word || !options.date.is_empty();
        if options.names[0].is_empty() {
            if !is_practice && self.has_form(options.activity) {
                return self.ask_form(args, usual, &form);
            }
            // Plain mode never shows a solo player's name, so practice need not open the data file.
            let is_unrecorded = is_practice || self.session.is_all_practice();
            let is_nameless = is_unrecorded && options.activity.is_for_one() && helped.is_empty();
            if (self.is_full_screen || !is_nameless)
                && let stopped @ Err(_) = self.talk(|plain| plain.name_players(&mut form))
            {
                return after(stopped);
            }
        }
        let plan = form.plan(&self.session).map_err(StartError::Answer)?;
        check_helped(&helped, &plan.names)?;
        if !self.is_full_screen {
            return after(self.talk(|plain| plain.start(&mut form)));
        }
        form.options.children.extend(self.session.people().children());
        form.read_list(&mut self.session).map_err(StartError::List)?;
        if form.doubtful_list(&mut self.session).is_some() {
            return Ok(Next::FullScreen(Opening::Start(Box::new(form))));
        }
        self.session.begin(&mut form)?;
        Ok(Next::FullScreen(Opening::Game))
    }

    /// Whether a command that names no player opens its form.
    fn has_form(&mut self, activity: Activity) -> bool {
        let asks_more = self.is_full_screen || self.switches.voice().asks_more();
        match activity {
            Activity::Party => true,
            Activity::Daily => asks_more && self.session.people().has_several(),
            _ => self.is_full_screen && !activity.is_for_one(),
        }
    }

    /// `flagged` has only the flags' answers, which overrule the remembered ones.
    fn ask_form(&mut self, args: &GameArgs, usual: Options, flagged: &Form) -> Step {
        let recall = if self.is_full_screen { Form::recalled } else { Form::asked };
        let mut form = recall(Form::new(usual, &self.session.library), &mut self.session);
        args.apply(&mut form.options);
        // It may be a pipe, whose writer may need the terminal.
        if flagged.has_list() {
            form.read_list(&mut self.session).map_err(StartError::List)?;
        }
        if !self.is_full_screen {
            return after(self.talk(|plain| plain.fill_in(&mut form)));
        }
        let named = (0..2).flat_map(|place| form.options.name(place)).chain(form.known.clone());
        check_helped(&flagged.options.children, &Vec::from_iter(named))?;
        Ok(Next::FullScreen(Opening::Form(Box::new(form))))
    }

    pub fn resume(&mut self) -> Step {
        match self.session.resume() {
            true if self.is_full_screen => Ok(Next::FullScreen(Opening::Game)),
            true => after(self.talk(|plain| plain.resume())),
            false => Err(Failure::Foreseen(match self.session.is_piped() {
                true => "Resume needs a terminal: piped games use no stored data.".to_owned(),
                false => "There is no unfinished game to resume.".to_owned(),
            })),
        }
    }

    /// Always in plain text, so that the code stays in the scrollback to be copied.
    pub fn challenge(&mut self, language: Language) -> Step {
        after(self.talk(|plain| plain.challenge(language)))
    }

    fn talk<T>(&mut self, dialogue: impl FnOnce(&mut Plain) -> Asked<T>) -> Asked<T> {
        let io = Prompter::new(&mut self.console, self.flags.echo && self.session.is_piped());
        Plain::talk(io, &mut self.session, &mut self.switches, dialogue)
    }

    fn show(&mut self, opening: Opening) -> Step {
        // An explicit choice of colours outranks `NO_COLOR`, as that convention asks.
        let has_colour = terminal::colour_is_wanted() || self.flags.theme.is_some();
        let mut settings = self.settings();
        let exit =
            tui::run(&mut self.console, &mut self.session, &mut settings, has_colour, opening)?;
        self.settings = Some(settings);
        Ok(if exit == Exit::Switch { Next::TextMenu } else { Next::Quit })
    }

    /// The saved settings, under this run's flags.
    fn settings(&mut self) -> Settings {
        *self.settings.get_or_insert_with(|| self.flags.over(self.session.preferences().settings()))
    }
}

/// However a front end unwinds, the last moves get their last chance.
impl Drop for Launcher {
    fn drop(&mut self) {
        super::failure::close(&mut self.session);
    }
}

fn after<T>(dialogue: Asked<T>) -> Step {
    match dialogue {
        Ok(_) => Ok(Next::Quit),
        Err(Stop::Menu) => Ok(Next::TextMenu),
        Err(Stop::CannotStart(error)) => Err(error.into()),
        Err(Stop::Io(error)) => Err(error.into()),
    }
}

fn check_helped(helped: &[Name], players: &[Name]) -> Result<(), Failure> {
    let stranger = helped.iter().find(|name| !players.iter().any(|player| player.is(name)));
    let misuse =
        |name| Failure::misuse(format!("--helped names {name}, who is not one of the players"));
    stranger.map_or(Ok(()), |name| Err(misuse(name)))
}
