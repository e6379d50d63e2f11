//! The full-screen game. Only this module knows ratatui.
//!
//! `terminal` feeds events to `driver`, which passes them to `app` and carries out what it asks.

mod animation;
mod app;
mod canvas;
mod driver;
mod keys;
mod paint;
mod screens;
mod terminal;
mod theme;
mod view;
mod widgets;

pub use driver::Opening;
pub use terminal::run;

#[cfg(test)]
mod tests;
