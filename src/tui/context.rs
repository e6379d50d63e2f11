//! What a screen can reach, beside its own state.

use std::time::Instant;

use super::animation::{Animation, Effect};
use crate::game::text::printable;
use crate::session::{Records, Session, Settings};

pub struct Context<'a> {
    pub session: &'a mut Session,
    pub settings: Settings,
    /// When the event that is being handled came.
    pub now: Instant,
    /// The scores beside the screen, as they were last looked up.
    pub records: Records,
    /// Set it when a word or a match ends, to have those beside the game looked up before the next
    /// frame. They wait for a count-in, whose result they would give away.
    pub are_records_stale: bool,
    pub animation: Option<Animation>,
    /// Shown until the next key.
    pub notices: Vec<String>,
    /// The text of the latest [`Action::Paste`](super::action::Action::Paste).
    pub pasted: String,
    /// For the terminal's clipboard.
    pub to_copy: Option<String>,
    /// Printed once the screen is gone, since they may need copying.
    pub parting_words: Vec<String>,
}

impl<'a> Context<'a> {
    pub fn new(session: &'a mut Session, settings: Settings, now: Instant) -> Self {
        Self {
            session,
            settings,
            now,
            records: Records::default(),
            are_records_stale: false,
            animation: None,
            notices: Vec::new(),
            pasted: String::new(),
            to_copy: None,
            parting_words: Vec::new(),
        }
    }

    /// Any key skips it.
    pub fn animate(&mut self, effect: Effect) {
        if self.settings.animation {
            self.animation = Some(Animation { effect, start: self.now });
        }
    }

    pub fn is_playing(&self, effect: Effect) -> bool {
        self.animation.is_some_and(|animation| animation.effect == effect)
    }

    pub fn notify(&mut self, text: impl AsRef<str>) {
        self.notices.push(printable(text.as_ref()));
    }
}
