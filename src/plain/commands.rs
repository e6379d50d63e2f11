//! The commands that begin with `/` at a game's questions.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Plain;
use super::prompt::{Asked, Stop};
use crate::game::{Guess, Name, Seat};
use crate::play::{Move, Need, Play};
use crate::wording::{self, t};

/// In the order that `/help` lists them.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
enum Command {
    Word,
    Clue,
    Suggest,
    Close,
    Giveup,
    /// Where there is no word to give up, `/giveup` alone means this.
    GiveupMatch,
    Retype,
    Hint,
    Join,
    JoinHelped,
    Leave,
    End,
    Menu,
    Help,
}

impl Plain<'_> {
    /// Obeys a line from `player` if it is a command, and returns whether it was.
    pub(super) fn obey(&mut self, line: &str, player: usize) -> Asked<bool> {
        let Some(typed) = line.strip_prefix('/') else { return Ok(false) };
        let (name, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        let (play, rest) = (&self.game()?.play, rest.trim());
        let has_word = self.offers(Command::Giveup, play);
        let command = match (name.parse(), rest.to_lowercase().as_str()) {
            (Ok(Command::Giveup), "") if has_word => Some(Command::Giveup),
            (Ok(Command::Giveup), "" | "match") => Some(Command::GiveupMatch),
            (Ok(Command::Giveup), _) => None,
            (Err(_), _) if !self.switches.voice().is_careful(play) => return Ok(false),
            (command, _) => command.ok(),
        };
        match command {
            Some(command) if self.offers(command, play) => self.carry_out(command, rest, player)?,
            Some(Command::Retype | Command::Hint) => self.io.object(t!("plain-too-late")),
            _ => self.io.say(t!("plain-no-such-command")),
        }
        Ok(true)
    }

    fn offers(&self, command: Command, play: &Play) -> bool {
        let is_setting = matches!(play.need(), Need::Secret(_));
        // Once the blanks have shown, the guesser could throw away a word that looks hard.
        let is_unseen = !self.draft.has_shown_blanks && !self.switches.voice().is_careful(play);
        match command {
            Command::Word | Command::Clue | Command::Giveup => {
                matches!(play.need(), Need::Guess(_))
            }
            Command::Suggest => is_setting && play.has_suggestions(),
            Command::Close => self.draft.close.is_some(),
            Command::GiveupMatch => play.duel().is_some() || play.rpslk().is_some(),
            Command::Retype => play.can_take_back() && is_unseen,
            Command::Hint => is_setting || play.can_take_back() && is_unseen,
            Command::Join | Command::JoinHelped | Command::Leave => play.night().is_some(),
            Command::End => play.setup().is_series(),
            Command::Menu | Command::Help => true,
        }
    }

    fn carry_out(&mut self, command: Command, rest: &str, player: usize) -> Asked {
        let play = &self.game()?.play;
        match command {
            Command::Word => self.guess_word(rest),
            Command::Clue => self.make(Move::Guess(Guess::Clue)),
            Command::Suggest => self.choose_secret(play.suggestions()),
            Command::Close => self.choose_secret(Vec::from_iter(self.draft.close.clone())),
            Command::Giveup => self.make(Move::Guess(Guess::GiveUp)),
            Command::GiveupMatch => {
                let seat = if play.seated(Seat::One) == player { Seat::One } else { Seat::Two };
                self.make(Move::Concede(seat))
            }
            Command::Retype => self.make(Move::TakeBack),
            Command::Hint => self.add_clue(rest),
            Command::Join | Command::JoinHelped | Command::Leave => self.come_or_go(command, rest),
            Command::End => self.make(Move::End),
            Command::Menu => Err(Stop::Menu),
            Command::Help => self.help(),
        }
    }

    fn guess_word(&mut self, typed: &str) -> Asked {
        match self.game()?.play.word().map(|word| word.read_word(typed)) {
            Some(Ok(word)) => self.guess(Guess::Word(word), typed)?,
            Some(Err(error)) if !typed.is_empty() => self.io.object(wording::secret_error(error)),
            _ => self.io.say(t!("plain-word-after-command")),
        }
        Ok(())
    }

    fn come_or_go(&mut self, command: Command, typed: &str) -> Asked {
        let (Ok(name), false) = (Name::new(typed, Seat::One), typed.is_empty()) else {
            self.io.say(t!("plain-name-after-command", most = Name::MAX_CHARS));
            return Ok(());
        };
        let (news, outcome) = match command {
            Command::Leave => (t!("plain-leaves", name = name.as_str()), self.session.leave(&name)),
            _ => {
                let news = t!("plain-joins", name = name.as_str());
                (news, self.session.join(name, command == Command::JoinHelped))
            }
        };
        if self.settle(outcome)?.is_some() {
            self.io.say(news);
            self.introduce(true)?;
        }
        Ok(())
    }

    fn help(&mut self) -> Asked {
        let play = &self.game()?.play;
        let mut lines = match (play.rpslk(), play.need()) {
            (Some(rpslk), _) => {
                vec![wording::who_beats_what(rpslk.gestures()), t!("plain-help-pick")]
            }
            (_, Need::Secret(_)) => vec![t!("plain-help-secret")],
            _ => vec![t!("plain-help-guess")],
        };
        let is_free = play.word().is_some_and(|word| word.rules().has_free_clue());
        let offered = Command::VARIANTS.iter().filter(|&&command| self.offers(command, play));
        lines.extend(offered.map(|&command| match command {
            Command::Clue if is_free => t!("plain-help-free-clue"),
            Command::Giveup if play.party().is_some() => t!("plain-help-drop-out"),
            _ => t!("plain-help", command = <&str>::from(command)),
        }));
        self.io.say_each(lines);
        Ok(())
    }
}
