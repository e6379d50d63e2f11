//! The event loop: sleeps until there is something to do, does all that is waiting, draws once.

use std::io;
use std::time::Instant;

use ratatui::{buffer::Buffer, layout::Rect};

use super::driver::{Driver, Opening};
use super::paint::paint;
use super::view::Errand;
use crate::session::Settings;
use crate::session::{Exit, Session};
use crate::terminal::{self, Console, Event, Mode, Signalled};

/// A window may claim 65,535 cells each way; this bounds the memory that costs.
const LARGEST: (u16, u16) = (1000, 400);

pub fn run(
    console: &mut Console,
    session: &mut Session,
    settings: &mut Settings,
    opening: Opening,
) -> io::Result<Exit> {
    let colour = terminal::colour_is_wanted();
    let mut driver = Driver::new(session, *settings, colour, opening, Instant::now());
    let exit = event_loop(console, &mut driver);
    match exit {
        Ok(Exit::Switch) => console.set_mode(Mode::Normal)?,
        _ => terminal::restore(),
    }
    *settings = driver.app.settings;
    driver.parting_words.iter().for_each(terminal::complain);
    exit
}

fn event_loop(console: &mut Console, driver: &mut Driver) -> io::Result<Exit> {
    let mut screen = Display::default();
    let mut is_first_frame = true;
    loop {
        console.set_mode(Mode::FullScreen { mouse: driver.app.wants_mouse() })?;
        screen.show(driver)?;
        if std::mem::take(&mut is_first_frame) {
            driver.tidy();
        }
        let now = Instant::now();
        let timeout = driver.next_wake(now).map(|wake| wake.saturating_duration_since(now));
        let mut waiting = console.next_event(timeout)?;
        while let Some(event) = waiting {
            if event == Event::Redraw {
                screen = Display::default();
            }
            match driver.handle(event, screen.area(), Instant::now()) {
                Some(Errand::Leave(exit)) => return Ok(exit),
                Some(Errand::Interrupt) => return Err(Signalled::INTERRUPT.into()),
                Some(Errand::Suspend) => {
                    console.suspend()?;
                    screen = Display::default();
                }
                Some(Errand::Repaint) => screen = Display::default(),
                Some(Errand::Copy(text)) => terminal::copy(&text),
                None => {}
            }
            waiting = console.waiting_event()?;
        }
        driver.tick(Instant::now());
    }
}

/// Sends each frame's changes in one write. ratatui's `Terminal` is not used, since dropping it
/// aborts on a dead terminal and clearing it asks for the cursor's position.
#[derive(Default)]
struct Display {
    /// What is on the screen, unless that is unknown.
    shown: Option<Buffer>,
    /// A blank frame to draw the next one on.
    spare: Buffer,
}

impl Display {
    fn area(&self) -> Rect {
        self.shown.as_ref().map_or_else(
            || {
                let (columns, rows) = terminal::size();
                Rect::new(0, 0, columns.min(LARGEST.0), rows.min(LARGEST.1))
            },
            |shown| shown.area,
        )
    }

    fn show(&mut self, driver: &Driver) -> io::Result<()> {
        let (mut frame, area) = (std::mem::take(&mut self.spare), self.area());
        frame.resize(area);
        driver.app.draw(&mut frame, Instant::now());
        let mut codes = Vec::new();
        paint(self.shown.as_ref(), &frame, &mut codes)?;
        terminal::show(&codes);
        self.spare = self.shown.replace(frame).unwrap_or_default();
        // Made ready now, while nobody is waiting.
        self.spare.reset();
        self.spare.resize(area);
        Ok(())
    }
}
