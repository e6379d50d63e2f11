//! Runs `arcade` with a data folder of its own.

#[cfg(target_os = "linux")]
mod window;

use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use tempfile::TempDir;
#[cfg(target_os = "linux")]
pub use window::*;

pub const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");
/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// The game follows the locale, and the tests expect English.
const LOCALE: [(&str, &str); 2] = [("LC_ALL", "C.UTF-8"), ("LANG", "C.UTF-8")];

/// A temporary `ARCADE_HOME`, which is also the working folder.
pub struct Home(TempDir);

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    pub fn command(&self, args: &str) -> std::process::Command {
        let mut command = std::process::Command::new(ARCADE);
        command.args(args.split(' ').filter(|arg| !arg.is_empty()));
        command.current_dir(self.path()).env("ARCADE_HOME", self.path());
        command.envs(LOCALE).env_remove("LANGUAGE");
        command
    }

    pub fn pipe(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        let mut command = Command::from_std(self.command(args));
        let done = command.write_stdin(input.as_ref()).timeout(PATIENCE).output().unwrap();
        let [out, err] = [done.stdout, done.stderr].map(|text| String::from_utf8(text).unwrap());
        Run { status: done.status.code().unwrap(), out, err }
    }

    /// `stats --json` as `name game wins-losses-ties` lines.
    pub fn scores(&self) -> Vec<String> {
        let stats: serde_json::Value =
            serde_json::from_str(&self.pipe("stats --json", "").success()).unwrap();
        let line = |row: &serde_json::Value| {
            let [name, game] = ["name", "game"].map(|key| row[key].as_str().unwrap());
            format!("{name} {game} {}-{}-{}", row["wins"], row["losses"], row["ties"])
        };
        stats["players"].as_array().unwrap().iter().map(line).collect()
    }
}

pub fn pipe(args: &str, input: impl AsRef<[u8]>) -> Run {
    Home::new().pipe(args, input)
}

/// The challenge code for a word: the way to play a known word that still counts.
pub fn code(word: &str) -> String {
    pipe("challenge", word).success().split_whitespace().last().unwrap().to_owned()
}

impl Run {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    /// The one line of a foreseen failure.
    #[track_caller]
    pub fn failure(self) -> String {
        assert_eq!((self.status, self.err.lines().count()), (1, 1), "{self:?}");
        self.err
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
