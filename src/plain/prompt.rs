//! Asking questions and saying things.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use super::line::{BadLine, Lines};
use crate::game::text::printable;
use crate::session::StartError;
use crate::terminal::{self, Console, Mode};
use crate::wording::t;

/// Enough line breaks to scroll a secret off any screen.
const SCREENFUL: usize = 300;

/// Why a dialogue stopped before its end.
#[derive(Debug)]
pub enum Stop {
    /// `/menu` was typed, which any question takes.
    Menu,
    CannotStart(StartError),
    Io(io::Error),
}

impl From<StartError> for Stop {
    fn from(error: StartError) -> Self {
        Self::CannotStart(error)
    }
}

pub type Asked<T = ()> = Result<T, Stop>;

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
    /// Print each line read, as a terminal would have shown it.
    echo: bool,
    lines: Lines,
    /// What has been said since the last flush.
    unprinted: String,
    /// What `scan` has left of its last line.
    unscanned: VecDeque<char>,
}

impl<'a> Prompter<'a> {
    pub fn new(keyboard: &'a mut Console, echo: bool) -> Self {
        let (lines, unprinted, unscanned) = Default::default();
        Self { keyboard, echo, lines, unprinted, unscanned }
    }

    pub fn say(&mut self, line: impl Display) {
        self.unprinted += &format!("{line}\n");
    }

    pub fn say_each(&mut self, lines: impl IntoIterator<Item: Display>) {
        lines.into_iter().for_each(|line| self.say(line));
    }

    pub fn say_numbered(&mut self, lines: impl IntoIterator<Item: Display>) {
        self.say_each((1..).zip(lines).map(|(number, line)| format!("{number}) {line}")));
    }

    /// Says why an answer will not do. The transcripts end such a sentence with a `!`.
    pub fn object(&mut self, sentence: String) {
        self.say(format!("{}!", sentence.trim_end_matches('.')));
    }

    pub fn scroll_out_of_sight(&mut self) {
        self.unprinted += &"\n".repeat(SCREENFUL);
    }

    pub fn hold_signals(&mut self, hold: bool) {
        self.keyboard.hold_signals(hold);
    }

    pub fn flush(&mut self) -> Asked {
        let (text, mut output) = (std::mem::take(&mut self.unprinted), io::stdout().lock());
        output.write_all(text.as_bytes()).and_then(|()| output.flush()).map_err(Stop::Io)
    }

    /// Asks until a line can be read, and trims it.
    pub fn ask(&mut self, question: String, shown: Shown) -> Asked<String> {
        self.unscanned.clear();
        loop {
            match self.read(&format!("{question}: "), shown)? {
                Ok(line) => return Ok(line),
                Err(bad) => self.object(bad.sentence()),
            }
        }
    }

    /// Asks until `parse` accepts the answer.
    pub fn insist<T>(
        &mut self,
        question: String,
        shown: Shown,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Asked<T> {
        loop {
            match parse(&self.ask(question.clone(), shown)?) {
                Ok(answer) => return Ok(answer),
                Err(reason) => self.object(reason),
            }
        }
    }

    /// An empty line gives the `usual` answer.
    pub fn confirm(&mut self, question: String, usual: bool) -> Asked<bool> {
        let question = format!("{question} ({})", if usual { "Y/n" } else { "y/N" });
        let parse = |line: &str| yes_or_no(line, usual).ok_or_else(|| t!("plain-yes-or-no"));
        self.insist(question, Shown::AsTyped, parse)
    }

    /// Offers more once a game is over, so input that ends here has not ended mid-game.
    pub fn offer(&mut self, question: String) -> Asked<bool> {
        match self.confirm(question, false) {
            Err(Stop::Io(error)) if error.kind() == ErrorKind::UnexpectedEof => self.say(""),
            answer => return answer,
        }
        Ok(false)
    }

    /// Lists numbered choices and returns the index of the one picked.
    pub fn choose(&mut self, what: String, choices: &[String], usual: usize) -> Asked<usize> {
        self.say_numbered(choices);
        self.insist(format!("{what} [{}]", usual + 1), Shown::AsTyped, |line| match line.parse() {
            _ if line.is_empty() => Ok(usual),
            Ok(number) if (1..=choices.len()).contains(&number) => Ok(number - 1),
            _ => Err(t!("plain-number-from", least = 1, most = choices.len())),
        })
    }

    /// Reads as C's `scanf(" %c")` does, except for a line that `is_whole` claims. A line that is
    /// not UTF-8 is one replacement character.
    pub fn scan(
        &mut self,
        question: String,
        shown: Shown,
        is_whole: impl Fn(&str) -> bool,
    ) -> Asked<Scanned> {
        let mut prompt = format!("{question}: ");
        loop {
            if let Some(c) = self.unscanned.pop_front() {
                self.unprinted += &prompt;
                return Ok(Scanned::Character(c));
            }
            match self.read(&std::mem::take(&mut prompt), shown)? {
                Ok(line) if is_whole(&line) => return Ok(Scanned::Line(line)),
                Ok(line) => self.unscanned.extend(line.chars().filter(|c| !c.is_whitespace())),
                Err(BadLine::NotUtf8) => self.unscanned.push_back(char::REPLACEMENT_CHARACTER),
                Err(bad) => {
                    self.object(bad.sentence());
                    prompt = format!("{question}: ");
                }
            }
        }
    }

    fn read(&mut self, prompt: &str, shown: Shown) -> Asked<Result<String, BadLine>> {
        // Echo goes off before the prompt shows, or a quick typist would beat it.
        let is_muted = shown == Shown::Not && terminal::input_is_terminal();
        if is_muted {
            self.keyboard.set_mode(Mode::Hidden).map_err(Stop::Io)?;
        }
        self.unprinted += prompt;
        self.flush()?;
        let line = self.lines.next(self.keyboard).map_err(Stop::Io)?;
        if is_muted {
            self.keyboard.set_mode(Mode::Normal).map_err(Stop::Io)?;
        }
        let line = line.ok_or(Stop::Io(ErrorKind::UnexpectedEof.into()))?;
        match (&line, shown) {
            (Ok(line), Shown::AsTyped) if self.echo => self.say(printable(line)),
            _ if self.echo || is_muted => self.say(""),
            _ => {}
        }
        match line.map(|line| line.trim().to_owned()) {
            Ok(line) if line.eq_ignore_ascii_case("/menu") => Err(Stop::Menu),
            line => Ok(line),
        }
    }
}

pub fn yes_or_no(line: &str, usual: bool) -> Option<bool> {
    match line.to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        "" => Some(usual),
        _ => None,
    }
}
