//! Asking for a pick in RPSLK.

use super::Plain;
use super::prompt::{Asked, Scanned};
use crate::game::{Gesture, Gestures, Pick, Rpslk, Seat};
use crate::play::Move;
use crate::wording::t;

impl Plain<'_> {
    pub(super) fn ask_pick(&mut self, seat: Seat) -> Asked {
        let Some(key) = self.get_pick(seat.number())? else { return Ok(()) };
        self.make(Move::Pick(seat, self.gestures()?.pick(key)))
    }

    /// The character that player 1 or 2 enters, in upper case. `None` if their line was no pick.
    fn get_pick(&mut self, number: usize) -> Asked<Option<char>> {
        let (game, gestures, voice) = (self.game()?, self.gestures()?, self.switches.voice());
        let player = game.play.seated(Seat::BOTH[number - 1]);
        let question = voice.pick_question(&game.names[player], gestures);
        let (is_typed, is_careful) = (!self.session.is_piped(), voice.is_careful(&game.play));
        let is_shared = number == 1 && game.people().count() > 1;
        // Scripts rely on a pipe being read a character at a time. But at a terminal the `o` of
        // `rok` must not become the rival's pick, and nor must any slip that is typed unseen.
        let is_whole = |line: &str| {
            let keys = line.replace(char::is_whitespace, "").to_lowercase();
            let has_stray = keys.contains(|key| gestures.pick(key) == Pick::Unknown);
            let begins_a_name = |hand: &Gesture| hand.to_string().to_lowercase().starts_with(&keys);
            let is_pair = is_shared && keys.len() == 2 && !Gesture::ALL.iter().any(begins_a_name);
            let is_long = is_typed && keys.chars().count() > 1;
            if is_careful { has_stray || is_long } else { is_long && (has_stray || !is_pair) }
        };
        let line = match self.io.scan(question, self.secrets_shown()?, is_whole)? {
            Scanned::Character(key) => return Ok(Some(key.to_ascii_uppercase())),
            Scanned::Line(line) => line,
        };
        let named =
            gestures.all().iter().find(|gesture| gesture.to_string().eq_ignore_ascii_case(&line));
        if named.is_none() && !self.obey(&line, player)? {
            self.io.object(t!("plain-no-such-pick"));
        }
        Ok(named.map(|gesture| gesture.key()))
    }

    fn gestures(&self) -> Asked<Gestures> {
        Ok(self.game()?.play.rpslk().map_or(Gestures::Five, Rpslk::gestures))
    }
}
