//! What a terminal is asked through crossterm, where there is no Unix.

use std::io;
use std::time::Duration;

use crossterm::{event, terminal};

use super::output::send;

pub fn size() -> io::Result<(u16, u16)> {
    terminal::size()
}

pub fn set_echo(on: bool) -> io::Result<()> {
    if on { terminal::disable_raw_mode() } else { terminal::enable_raw_mode() }
}

pub fn capture_mouse(codes: &mut Vec<u8>) {
    send(codes, event::EnableMouseCapture);
}

pub fn release_mouse(codes: &mut Vec<u8>) {
    send(codes, event::DisableMouseCapture);
}

pub fn discard_input() {
    while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
}
