//! Reads lines in constant memory, whatever the input.

use std::io::{self, BufRead, ErrorKind, Read};

use crate::wording::t;

const LONGEST_LINE: usize = 4096;
/// Past this, input with no newline is taken to be endless.
const LONGEST_SKIP: u64 = 2 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    TooLong,
    NotUtf8,
}

impl BadLine {
    pub fn sentence(self) -> String {
        if self == Self::TooLong { t!("plain-line-too-long") } else { t!("plain-line-not-utf-8") }
    }
}

#[derive(Debug, Default)]
pub struct Lines {
    started: bool,
    /// The rest of an overlong line is skipped on the next call, so its refusal is not kept waiting.
    skipping: bool,
}

impl Lines {
    /// The next line less its line end, or `None` at the end of the input.
    pub fn next(&mut self, input: &mut dyn BufRead) -> io::Result<Option<Result<String, BadLine>>> {
        if std::mem::take(&mut self.skipping)
            && input.take(LONGEST_SKIP).skip_until(b'\n')? as u64 == LONGEST_SKIP
        {
            return Err(io::Error::new(ErrorKind::InvalidData, t!("plain-endless-line")));
        }
        let mut bytes = Vec::new();
        if input.take(LONGEST_LINE as u64 + 2).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let mut line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        line = line.strip_suffix(b"\r").unwrap_or(line);
        let is_first = !std::mem::replace(&mut self.started, true);
        if line.len() > LONGEST_LINE {
            self.skipping = !bytes.ends_with(b"\n");
            return Ok(Some(Err(BadLine::TooLong)));
        }
        if is_first {
            line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        }
        Ok(Some(String::from_utf8(line.to_vec()).map_err(|_| BadLine::NotUtf8)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_exact_and_the_next_line_is_whole() {
        let fits = "a".repeat(LONGEST_LINE);
        let text = format!("\u{feff}x\r\n{fits}\r\n{fits}a\n{fits}a\r\n{fits}{fits}\nlast");
        let (mut input, mut lines) = (text.as_bytes(), Lines::default());
        let read: Vec<_> = std::iter::from_fn(|| lines.next(&mut input).unwrap()).collect();
        let long = || Err(BadLine::TooLong);
        assert_eq!(read, [Ok("x".into()), Ok(fits), long(), long(), long(), Ok("last".into())]);
    }
}
