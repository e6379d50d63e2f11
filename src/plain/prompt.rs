//! Asking questions and saying things.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use super::english::sentence;
use super::line::{BadLine, Lines};
use crate::game::text::printable;
use crate::terminal::{self, Console, Mode};

/// Whether an answer shows as it is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    AsTyped,
    Not,
}

pub enum Scanned {
    Character(char),
    Line(String),
}

pub struct Prompter<'a> {
    keyboard: &'a mut Console,
    output: &'a mut dyn Write,
    /// Print each line read, as a terminal would have shown it.
    echo: bool,
    lines: Lines,
    /// What `scan` has left of its last line.
    unscanned: VecDeque<char>,
}

impl<'a> Prompter<'a> {
    pub fn new(keyboard: &'a mut Console, output: &'a mut dyn Write, echo: bool) -> Self {
        Self { keyboard, output, echo, lines: Lines::default(), unscanned: VecDeque::new() }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    pub fn say_each(&mut self, lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Says why an answer will not do.
    pub fn object(&mut self, reason: impl Display) -> io::Result<()> {
        self.say(sentence(reason, '!'))
    }

    pub fn hold_signals(&mut self, hold: bool) {
        self.keyboard.hold_signals(hold);
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// Asks until a line can be read.
    pub fn ask(&mut self, prompt: &str, shown: Shown) -> io::Result<String> {
        self.unscanned.clear();
        loop {
            match self.read(prompt, shown)? {
                Ok(line) => return Ok(line),
                Err(bad) => self.object(bad)?,
            }
        }
    }

    /// Asks until `parse` accepts the answer.
    pub fn insist<T, E: Display>(
        &mut self,
        prompt: &str,
        shown: Shown,
        mut parse: impl FnMut(&str) -> Result<T, E>,
    ) -> io::Result<T> {
        loop {
            match parse(&self.ask(prompt, shown)?) {
                Ok(answer) => return Ok(answer),
                Err(reason) => self.object(reason)?,
            }
        }
    }

    pub fn confirm(&mut self, question: &str) -> io::Result<bool> {
        self.insist(&format!("{question} (y/N): "), Shown::AsTyped, |answer| {
            match answer.trim().to_lowercase().as_str() {
                "y" | "yes" => Ok(true),
                "" | "n" | "no" => Ok(false),
                _ => Err("please enter y or n"),
            }
        })
    }

    /// Reads as C's `scanf(" %c")` does, except for a line that `is_whole` claims. A line that is
    /// not UTF-8 is one replacement character.
    pub fn scan(
        &mut self,
        prompt: &str,
        shown: Shown,
        is_whole: impl Fn(&str) -> bool,
    ) -> io::Result<Scanned> {
        let mut unsaid = prompt;
        loop {
            if let Some(c) = self.unscanned.pop_front() {
                write!(self.output, "{unsaid}")?;
                return Ok(Scanned::Character(c));
            }
            match self.read(std::mem::take(&mut unsaid), shown)? {
                Ok(line) if is_whole(line.trim()) => {
                    return Ok(Scanned::Line(line.trim().to_owned()));
                }
                Ok(line) => self.unscanned.extend(line.chars().filter(|c| !c.is_whitespace())),
                Err(BadLine::NotUtf8) => {
                    return Ok(Scanned::Character(char::REPLACEMENT_CHARACTER));
                }
                Err(bad) => {
                    self.object(bad)?;
                    unsaid = prompt;
                }
            }
        }
    }

    fn read(&mut self, prompt: &str, shown: Shown) -> io::Result<Result<String, BadLine>> {
        // Echo goes off before the prompt shows, or a quick typist would beat it.
        let hidden = shown == Shown::Not;
        let muted = hidden && terminal::input_is_terminal();
        if muted {
            self.keyboard.set_mode(Mode::Hidden)?;
        }
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let line = self.lines.next(self.keyboard)?;
        if muted {
            self.keyboard.set_mode(Mode::Normal)?;
        }
        let ended = || io::Error::new(ErrorKind::UnexpectedEof, "the input ended too early");
        let line = line.ok_or_else(ended)?;
        if self.echo || muted {
            self.say(printable(line.as_deref().ok().filter(|_| !hidden).unwrap_or_default()))?;
        }
        Ok(line)
    }
}
