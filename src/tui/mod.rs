//! The full-screen game. Only this module knows ratatui.
//!
//! `event_loop` feeds events to `driver`, which passes them to `app` and carries out what it asks.

mod animation;
mod app;
mod canvas;
mod driver;
mod event_loop;
mod keys;
mod paint;
mod screens;
mod theme;
mod view;
mod widgets;

pub use driver::Opening;
pub use event_loop::run;

#[cfg(test)]
mod tests;
