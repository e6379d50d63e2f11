//! The two voices that a game is narrated in, and all else in which they differ.

mod event;
mod transcript;
mod verbose;

pub use event::Event;
pub use transcript::ONE_CHARACTER;

use super::prompt::Prompter;
use crate::game::{Gestures, Guess, Hangman, Name, Slip};
use crate::play::Play;
use crate::session::{Game, Session};
use crate::wording::t;
use crate::words::Pack;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    /// That of tests/transcripts, oddities and all.
    Transcript,
    /// Says what the full-screen game shows, in words that a screen reader can speak.
    Verbose,
}

impl Voice {
    pub(super) fn narrate(self, event: Event, game: &Game, io: &mut Prompter) {
        match self {
            Self::Transcript => transcript::narrate(event, game, io),
            Self::Verbose => verbose::narrate(event, game, io),
        }
    }

    /// Whether it may ask questions that the transcripts lack, such as who is playing.
    pub fn asks_more(self) -> bool {
        self == Self::Verbose
    }

    /// Whether it hides secrets, queries typos, shows the blanks at once and asks again for a stray
    /// pick. The transcripts do none of that, but they have no night or run.
    pub(super) fn is_careful(self, play: &Play) -> bool {
        self == Self::Verbose || play.setup().is_series()
    }

    /// Why it turns a guess away for free. The transcripts charge for every one.
    pub(super) fn slip(self, word: &Hangman, guess: &Guess, typed: &str) -> Option<Slip> {
        if self == Self::Verbose { word.slip(guess, typed) } else { None }
    }

    /// The category of the word in play, if this voice says it.
    pub(super) fn category(self, play: &Play) -> Option<Pack> {
        let says_it = self == Self::Verbose || transcript::introduces_word(play);
        if says_it { play.category() } else { None }
    }

    pub(super) fn pick_question(self, name: &Name, gestures: Gestures) -> String {
        match (self, gestures) {
            (Self::Verbose, _) => {
                t!("plain-pick", name = name.as_str(), hands = <&str>::from(gestures))
            }
            (_, Gestures::Traditional) => format!("{name}, Pick (R)ock, (P)aper, or (S)cissors"),
            (_, Gestures::Five) => {
                format!("{name}, Pick (R)ock, (P)aper, (S)cissors, (L)izard, or Spoc(K)")
            }
        }
    }

    /// What it says above the menu.
    pub(super) fn menu_news(self, session: &mut Session) -> Option<String> {
        if self == Self::Verbose { verbose::tonight(&session.scores().tonight()) } else { None }
    }
}
