//! The full-screen game. Only this module knows ratatui.
//!
//! `event_loop` owns the terminal and feeds events to `app`. There the table in `keys` turns each
//! into an `Action` for the `Screen` on show, which calls the session itself and returns a `Nav`
//! that says where to go. `window` then draws it all. Start reading at `screens`.

mod action;
mod animation;
mod app;
mod backend;
mod context;
mod event_loop;
mod job;
mod keys;
mod layout;
mod nav;
mod route;
mod screens;
mod symbols;
mod text;
mod theme;
mod ui;
mod widgets;
mod window;

pub use app::Opening;
pub use event_loop::run;

#[cfg(test)]
mod tests;
