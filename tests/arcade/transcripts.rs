//! Plain mode's contract, byte for byte. In a transcript, `«text»` is a line that is typed.

use std::fs;

use crate::harness::{Home, pipe};

struct Transcript {
    args: String,
    typed: Vec<String>,
    /// What is printed around the typed lines.
    printed: Vec<String>,
}

impl Transcript {
    fn all() -> Vec<Self> {
        let files =
            fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts")).unwrap();
        let texts = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
        let all: Vec<_> = texts.map(|text| Self::parse(&text)).collect();
        assert!(all.len() >= 9);
        all
    }

    fn parse(text: &str) -> Self {
        let (command, body) = text.split_once('\n').unwrap();
        let body = body.replace("<300 newlines>\n", &"\n".repeat(300)).replace("»\n", "«");
        let parts = |first| body.split('«').skip(first).step_by(2).map(str::to_owned).collect();
        let args = command.strip_prefix("$ arcade ").unwrap().to_owned();
        Self { args, printed: parts(0), typed: parts(1) }
    }

    fn echoed(&self) -> String {
        let lines = self.typed.iter().map(|line| format!("{line}\n")).chain([String::new()]);
        self.printed.iter().zip(lines).map(|(printed, line)| format!("{printed}{line}")).collect()
    }
}

#[test]
fn piped_with_any_line_end_and_no_stored_data() {
    for run in Transcript::all() {
        for (start, between, end) in
            [("", "\n", "\n"), ("\u{feff}", "\r\n", "\r\n"), ("", "\n", "")]
        {
            let (home, input) = (Home::new(), format!("{start}{}{end}", run.typed.join(between)));
            assert_eq!(home.pipe(&run.args, input).success(), run.printed.concat());
            assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
        }
    }
}

#[test]
fn with_echo_and_plain_chosen_by_itself() {
    for run in Transcript::all() {
        let args = run.args.replace("--plain", "--echo");
        assert_eq!(pipe(&args, run.typed.join("\n")).success(), run.echoed());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal() {
    for run in Transcript::all() {
        let home = Home::new();
        let mut window = home.open(&run.args);
        for line in &run.typed {
            window.answer("", line);
        }
        assert_eq!(window.exit_status(), 0);
        assert_eq!(window.output().replace("\r\n", "\n"), run.echoed());
    }
}

#[test]
fn the_readme_says_how_to_reproduce_the_sample_runs() {
    let root = env!("CARGO_MANIFEST_DIR");
    let readme = include_str!("../../README.md").replace("`, an empty line, `", "  ");
    let rows = readme.lines().filter_map(|line| line.strip_prefix("| `cargo run -q -- "));
    assert_eq!(rows.clone().count(), 3);
    for row in rows {
        let [args, _, typed, link] = Vec::from_iter(row.split('`'))[..] else { panic!("{row}") };
        let file = link.split(['(', ')']).nth(1).unwrap();
        let run = Transcript::parse(&fs::read_to_string(format!("{root}/{file}")).unwrap());
        assert_eq!(pipe(args, typed.replace(' ', "\n")).success(), run.printed.concat());
    }
}
