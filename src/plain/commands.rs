//! The commands that every prompt in a match shares, and the lists that `/help` prints.

use std::io;

use super::{Break, Plain};
use crate::game::Hangman;
use crate::matches::{Kind, Series};

/// A command as it is typed, and what it does.
type Help = (&'static str, &'static str);

const WORD: Help = ("/word TEXT", "guess the whole word; a wrong attempt costs a try");
const CLUE: Help = ("/clue", "ask for the clue, which costs a try");
const HELP: Help = ("/help", "show this list");
const IN_A_DUEL: [Help; 3] = [
    ("/giveup match", "give up the whole match"),
    ("/retype", "for the setter, before the first guess: type the secret again"),
    ("/hint", "for the setter, before the first guess: add a clue"),
];

/// What a line means where a secret or a pick is asked for.
pub(super) enum Aside {
    Answer,
    GiveUp,
    /// The line has been dealt with, and the question still stands.
    AskAgain,
}

impl Plain<'_> {
    /// Obeys the commands that leave a match.
    pub(super) fn leave_if(&self, command: &str) -> Result<(), Break> {
        match command {
            "/menu" => Err(Break::Menu),
            "/end" if self.session.series().is_some() => Err(Break::EndSeries),
            _ => Ok(()),
        }
    }

    /// Obeys a command at a prompt that has no word to guess. `advice` opens its help.
    pub(super) fn obey_aside(&mut self, line: &str, advice: &str) -> Result<Aside, Break> {
        let command = line.trim().to_lowercase();
        self.leave_if(&command)?;
        match command.as_str() {
            "/giveup" | "/giveup match" => return Ok(Aside::GiveUp),
            "/help" => self.list_commands(advice, vec![("/giveup", "give up the match")])?,
            _ if command.starts_with('/') => self.refuse_command()?,
            _ => return Ok(Aside::Answer),
        }
        Ok(Aside::AskAgain)
    }

    pub(super) fn refuse_command(&mut self) -> io::Result<()> {
        self.io.say("That is not a command here. Type /help for the list.")
    }

    pub(super) fn say_guess_help(&mut self, word: &Hangman, game: Kind) -> io::Result<()> {
        let is_duel = game == Kind::Duel;
        let (advice, is_gentle) = ("Enter one letter", word.rules().is_gentle());
        if !self.is_talkative() && !is_gentle {
            return self.say_commands(advice, &[WORD, CLUE, HELP]);
        }
        let clue = if is_gentle { ("/clue", "show the clue again") } else { CLUE };
        let mut commands = vec![WORD, clue, ("/giveup", "give up this word")];
        commands.extend(IN_A_DUEL.into_iter().filter(|_| is_duel));
        self.list_commands(advice, commands)?;
        if is_duel || self.manner.verbose {
            self.io.say("An empty line repeats the word so far.")?;
        }
        Ok(())
    }

    /// Lists a prompt's own commands, and then those that work everywhere.
    fn list_commands(&mut self, advice: &str, mut commands: Vec<Help>) -> io::Result<()> {
        commands.extend(self.session.series().map(|series| match series {
            Series::Night(_) => ("/end", "end the night with the table as it stands"),
            Series::Run(_) => ("/end", "stop here, and see the result"),
        }));
        commands.extend([("/menu", "go to the menu; the game is kept"), HELP]);
        self.say_commands(advice, &commands)
    }

    fn say_commands(&mut self, advice: &str, commands: &[Help]) -> io::Result<()> {
        let width = commands.iter().map(|(command, _)| command.len()).max().unwrap_or(0);
        self.io.say(format_args!("{advice}, or:"))?;
        commands
            .iter()
            .try_for_each(|(command, does)| self.io.say(format_args!("{command:width$}  {does}")))
    }
}
