//! The real binary, through pipes and on a pseudo-terminal. One test program, so that it links once.

mod bad_input;
mod commands;
mod harness;
mod lists;
mod plain;
mod text_menu;
mod transcripts;
mod verbose;

#[cfg(target_os = "linux")]
mod choices;
#[cfg(target_os = "linux")]
mod daily;
#[cfg(target_os = "linux")]
mod forms;
#[cfg(target_os = "linux")]
mod full_screen;
#[cfg(target_os = "linux")]
mod game_screens;
#[cfg(target_os = "linux")]
mod keys;
#[cfg(target_os = "linux")]
mod night;
#[cfg(target_os = "linux")]
mod party;
#[cfg(target_os = "linux")]
mod players;
#[cfg(target_os = "linux")]
mod runs;
#[cfg(target_os = "linux")]
mod second_thoughts;
#[cfg(target_os = "linux")]
mod stored_data;
#[cfg(target_os = "linux")]
mod terminal;
