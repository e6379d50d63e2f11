//! The event loop: sleeps until there is something to do, does all that is waiting, draws once.

use std::io;
use std::time::Instant;

use ratatui::Terminal;

use super::app::{App, Opening};
use super::backend::{FrameWriter, resend_uncertain_rows};
use super::context::Context;
use super::keys;
use super::layout::Scale;
use super::symbols::Symbols;
use super::text::order_right_to_left;
use super::window::Window;
use crate::session::{Exit, Interface, Session, Settings};
use crate::terminal::{self, Console, Event, Key, Mode, Signalled};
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
    let symbols = if terminal::has_few_symbols() { Symbols::Console } else { Symbols::All };
    let mut app = App::new(Context::new(session, *settings, Instant::now()), opening);
    let exit = event_loop(console, Window { has_colour, symbols }, &mut app);
    match exit {
        Ok(Exit::Switch) => console.set_mode(Mode::Normal)?,
        _ => terminal::restore(),
    }
    *settings = app.context.settings;
    if settings.spoken() != Interface::En {
        wording::speak(Interface::En);
    }
    app.context.parting_words.iter().for_each(terminal::complain);
    exit
}

fn event_loop(console: &mut Console, window: Window, app: &mut App) -> io::Result<Exit> {
    let mut screen = Terminal::new(FrameWriter::default())?;
    let mut must_repaint = true;
    loop {
        console.set_mode(Mode::FullScreen { mouse: app.wants_mouse() })?;
        if std::mem::take(&mut must_repaint) {
            // Unlike `Terminal::clear`, this does not ask where the cursor is.
            screen.resize(screen.size()?.into())?;
        }
        let drawn = screen.draw(|frame| {
            window.draw(frame, app);
            order_right_to_left(frame.buffer_mut());
            resend_uncertain_rows(frame.buffer_mut());
        })?;
        if drawn.count == 0 {
            app.context.session.tidy();
        }
        let now = Instant::now();
        let timeout = app.next_wake(now).map(|wake| wake.saturating_duration_since(now));
        console.set_key_use(keys::key_use(&app.bindings()));
        let mut waiting = console.next_event(timeout)?;
        while let Some(event) = waiting {
            match event {
                Event::Key(Key::Ctrl('c')) => return Err(Signalled::INTERRUPT.into()),
                // The window may now be another size, which the keys that follow must be judged by.
                Event::Key(Key::Ctrl('z' | 'l')) | Event::Redraw => {
                    if event == Event::Key(Key::Ctrl('z')) {
                        console.suspend()?;
                    }
                    must_repaint = true;
                    break;
                }
                // A move that cannot be seen is an accident.
                _ if Scale::of(drawn.area.as_size()).is_none() => {}
                _ => app.handle(event, Instant::now()),
            }
            if let Some(text) = app.context.to_copy.take() {
                terminal::copy(&text);
            }
            if let Some(exit) = app.exit {
                return Ok(exit);
            }
            console.set_key_use(keys::key_use(&app.bindings()));
            waiting = console.waiting_event()?;
        }
        app.tick(Instant::now());
    }
}
