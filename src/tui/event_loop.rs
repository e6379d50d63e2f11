//! The event loop: sleeps until there is something to do, does all that is waiting, draws once.

use std::io;
use std::time::Instant;

use ratatui::Terminal;

use super::backend::{FrameWriter, resend_uncertain_rows};
use super::command::Command;
use super::driver::{Driver, Opening};
use super::symbols::Symbols;
use super::text::order_right_to_left;
use crate::session::{Exit, Interface, Session, Settings};
use crate::terminal::{self, Console, Mode, Signalled};
use crate::wording;

pub fn run(
    console: &mut Console,
    session: &mut Session,
    settings: &mut Settings,
    has_colour: bool,
    opening: Opening,
) -> io::Result<Exit> {
    // The theme honours `NO_COLOR`. crossterm's own way of doing so cancels bold and reverse.
    crossterm::style::force_color_output(true);
    wording::speak(settings.spoken());
    let mut driver = Driver::new(session, *settings, has_colour, opening, Instant::now());
    if terminal::has_few_symbols() {
        driver.app.symbols = Symbols::Console;
    }
    let exit = event_loop(console, &mut driver);
    match exit {
        Ok(Exit::Switch) => console.set_mode(Mode::Normal)?,
        _ => terminal::restore(),
    }
    *settings = driver.app.settings;
    if settings.spoken() != Interface::En {
        wording::speak(Interface::En);
    }
    driver.parting_words.iter().for_each(terminal::complain);
    exit
}

fn event_loop(console: &mut Console, driver: &mut Driver) -> io::Result<Exit> {
    let mut screen = Terminal::new(FrameWriter::default())?;
    let mut must_repaint = true;
    loop {
        console.set_mode(Mode::FullScreen { mouse: driver.app.wants_mouse() })?;
        if std::mem::take(&mut must_repaint) {
            // Unlike `Terminal::clear`, this does not ask where the cursor is.
            screen.resize(screen.size()?.into())?;
        }
        let drawn = screen.draw(|frame| {
            driver.app.draw(frame, Instant::now());
            order_right_to_left(frame.buffer_mut());
            resend_uncertain_rows(frame.buffer_mut());
        })?;
        if drawn.count == 0 {
            driver.tidy();
        }
        let now = Instant::now();
        let timeout = driver.next_wake(now).map(|wake| wake.saturating_duration_since(now));
        console.set_key_use(driver.app.key_use());
        let mut waiting = console.next_event(timeout)?;
        while let Some(event) = waiting {
            match driver.handle(event, Instant::now()) {
                Some(Command::Leave(exit)) => return Ok(exit),
                Some(Command::Interrupt) => return Err(Signalled::INTERRUPT.into()),
                Some(Command::Copy(text)) => terminal::copy(&text),
                Some(Command::Suspend) => {
                    console.suspend()?;
                    must_repaint = true;
                }
                // The window may be another size, which the keys that follow must be judged by.
                Some(Command::Repaint) => {
                    must_repaint = true;
                    break;
                }
                _ => {}
            }
            console.set_key_use(driver.app.key_use());
            waiting = console.waiting_event()?;
        }
        driver.tick(Instant::now());
    }
}
