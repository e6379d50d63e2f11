//! The real binary, through pipes and on a pseudo-terminal. One test program, so that it links once.

mod bad_input;
mod commands;
mod harness;
mod plain;
mod transcripts;

#[cfg(target_os = "linux")]
mod full_screen;
#[cfg(target_os = "linux")]
mod keys;
#[cfg(target_os = "linux")]
mod stored_data;
#[cfg(target_os = "linux")]
mod terminal;
