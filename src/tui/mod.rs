//! The full-screen game. Only this module knows ratatui.
//!
//! `event_loop` owns the terminal and feeds events to `app`, whose screens answer with a `Command`.
//! `driver` carries commands out through the session.

mod animation;
mod app;
mod backend;
mod command;
mod driver;
mod event_loop;
mod keys;
mod layout;
mod screens;
mod symbols;
mod text;
mod theme;
mod ui;
mod view;
mod widgets;

pub use driver::Opening;
pub use event_loop::run;

#[cfg(test)]
mod tests;
