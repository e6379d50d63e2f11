//! The commands that every prompt in a match shares, and the lists that `/help` prints.

use std::io;

use super::{Break, Plain};
use crate::game::{Hangman, Name, Seat};
use crate::matches::{Reseating, Series, Title};

/// A command as it is typed, and what it does.
pub(super) type Help = (&'static str, &'static str);

const WORD: Help = ("/word TEXT", "guess the whole word; a wrong attempt costs a try");
const CLUE: Help = ("/clue", "ask for the clue, which costs a try");
const HELP: Help = ("/help", "show this list");
pub(super) const GIVE_UP_MATCH: Help = ("/giveup", "give up the match");
const IN_A_NIGHT: [Help; 3] = [
    ("/join NAME", "add a player, before a party's word or a match has had a guess or pick"),
    ("/join-helped NAME", "add a player who gets extra help"),
    ("/leave NAME", "let a player leave, at the same times"),
];
const FOR_THE_SETTER: [Help; 2] = [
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
    /// Obeys the commands that leave a match, or change who plays.
    pub(super) fn leave_if(&self, line: &str) -> Result<(), Break> {
        let (command, rest) =
            line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        let name =
            Name::new(rest, Seat::One).ok().filter(|_| self.can_reseat() && !rest.is_empty());
        Err(match (command.to_lowercase().as_str(), name) {
            ("/menu", _) => Break::Menu,
            ("/end", _) if self.session.series().is_some() => Break::EndSeries,
            ("/join", Some(name)) => Break::Reseat(Reseating::Join { name, is_helped: false }),
            ("/join-helped", Some(name)) => {
                Break::Reseat(Reseating::Join { name, is_helped: true })
            }
            ("/leave", Some(name)) => Break::Reseat(Reseating::Leave(name)),
            _ => return Ok(()),
        })
    }

    fn can_reseat(&self) -> bool {
        self.night().is_some() && self.has_new_commands()
    }

    /// Obeys a command at a prompt that has no word to guess. `advice` and `own` open its help.
    pub(super) fn obey_aside(
        &mut self,
        line: &str,
        advice: &str,
        own: Vec<Help>,
    ) -> Result<Aside, Break> {
        let command = line.trim().to_lowercase();
        // Here `/menu` and `/end` count only on their own.
        if !command.starts_with("/menu ") && !command.starts_with("/end ") {
            self.leave_if(line)?;
        }
        match command.as_str() {
            "/giveup" | "/giveup match" if own.contains(&GIVE_UP_MATCH) => {
                return Ok(Aside::GiveUp);
            }
            "/help" => self.list_commands(advice, own)?,
            _ if command.starts_with('/') => self.refuse_command(&command)?,
            _ => return Ok(Aside::Answer),
        }
        Ok(Aside::AskAgain)
    }

    pub(super) fn refuse_command(&mut self, command: &str) -> io::Result<()> {
        if self.can_reseat() && (command.starts_with("/join") || command.starts_with("/leave")) {
            let most = Name::MAX_CHARS;
            return self
                .io
                .say(format_args!("Type a name of up to {most} characters after the command."));
        }
        self.io.say("That is not a command here. Type /help for the list.")
    }

    pub(super) fn say_guess_help(&mut self, word: &Hangman, game: Title) -> io::Result<()> {
        let has_setter = game != Title::Solo;
        let (advice, is_gentle) = ("Enter one letter", word.rules().is_gentle());
        if !self.is_talkative() && !is_gentle {
            return self.say_commands(advice, &[WORD, CLUE, HELP]);
        }
        let clue = if is_gentle { ("/clue", "show the clue again") } else { CLUE };
        let mut commands = vec![WORD, clue, ("/giveup", "give up this word")];
        commands
            .extend((game == Title::Duel).then_some(("/giveup match", "give up the whole match")));
        commands.extend(FOR_THE_SETTER.into_iter().filter(|_| has_setter));
        self.list_commands(advice, commands)?;
        if has_setter || self.manner.verbose {
            self.io.say("An empty line repeats the word so far.")?;
        }
        Ok(())
    }

    /// Lists a prompt's own commands, and then those that work everywhere.
    fn list_commands(&mut self, advice: &str, mut commands: Vec<Help>) -> io::Result<()> {
        commands.extend(IN_A_NIGHT.into_iter().filter(|_| self.can_reseat()));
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
        self.io.say_each(commands.iter().map(|(command, does)| format!("{command:width$}  {does}")))
    }
}
