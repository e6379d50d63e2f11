//! The thread that reads standard input.
//!
//! A read cannot be interrupted, and crossterm's outlasts its timeout in the middle of an escape
//! sequence, so the main thread waits for a [`Message`] instead. The reader takes input only when it
//! is asked, and so never takes a key that is meant for the other front end or the shell.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use crossterm::event;

#[cfg(unix)]
use super::escapes::EscapeFilter as Filter;
use super::event::Event;
#[cfg(windows)]
use super::windows_keys::KeyRecords as Filter;

/// With a timeout of zero, crossterm does not look for keys at all.
const GLANCE: Duration = Duration::from_micros(10);
/// Bounds the memory that endless input takes.
const LONGEST_BURST: usize = 1 << 16;

pub enum Request {
    Events { timeout: Option<Duration> },
    Bytes,
}

/// What wakes the main thread.
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
pub enum Message {
    /// Events that came together, and when.
    Events(Vec<Event>, Instant),
    /// No key came before this time.
    Silence(Instant),
    /// Empty at the end of the input.
    Bytes(Vec<u8>),
    Failed(io::Error),
    Stop,
    Continue,
}

/// Each request gets one message in answer.
pub fn spawn(messages: Sender<Message>) -> io::Result<Sender<Request>> {
    let (sender, requests) = mpsc::channel();
    std::thread::Builder::new().spawn(move || {
        let mut filter = Filter::default();
        for request in requests {
            let answer = match request {
                Request::Events { timeout } => read_burst(&mut filter, timeout),
                Request::Bytes => read_bytes(),
            };
            let _ = messages.send(answer.unwrap_or_else(Message::Failed));
        }
    })?;
    Ok(sender)
}

fn read_burst(filter: &mut Filter, timeout: Option<Duration>) -> io::Result<Message> {
    let asked = Instant::now();
    #[cfg(windows)]
    filter.begin_burst(event::poll(Duration::ZERO)?);
    if let Some(timeout) = timeout
        && !has_input(timeout)?
    {
        return Ok(Message::Silence(asked + timeout));
    }
    filter.push(event::read()?, Instant::now());
    let arrived = Instant::now();
    for _ in 0..LONGEST_BURST {
        if !has_input(filter.wait_for_more())? {
            break;
        }
        filter.push(event::read()?, Instant::now());
    }
    Ok(Message::Events(filter.end_burst(), arrived))
}

/// On a busy machine a glance can be over before crossterm has looked, so it gets a second.
fn has_input(timeout: Duration) -> io::Result<bool> {
    Ok(event::poll(timeout.max(GLANCE))? || event::poll(GLANCE)?)
}

fn read_bytes() -> io::Result<Message> {
    let mut input = io::stdin().lock();
    loop {
        match input.fill_buf().map(<[u8]>::to_vec) {
            // The program that started this one may have left its input non-blocking.
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                std::thread::sleep(Duration::from_millis(20));
            }
            read => return read.inspect(|bytes| input.consume(bytes.len())).map(Message::Bytes),
        }
    }
}
