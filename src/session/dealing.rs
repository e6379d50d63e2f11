//! The moves that nobody at the keyboard makes: dealt words, and the computer's words and picks.

use std::sync::Arc;

use super::{Library, Notice, Session};
use crate::game::{Goal, Language};
use crate::play::{Mode, Move, Need, Source, Stage};
use crate::store::{Change, Dealt};
use crate::words::{Pack, WordList, fingerprint};

impl Session {
    /// Goes on until the game waits for a player.
    pub(super) fn deal(&mut self) {
        self.find_list();
        while let Some(game) = self.game.as_ref().filter(|game| game.play.need() == Need::Deal) {
            let is_computers = matches!(game.play.stage(), Stage::Rpslk(_))
                || game.play.setup().words.source == Source::Players;
            let made = match is_computers {
                true => self.opponent.next_move(&game.play),
                false => self.next_word(),
            };
            // Only a run can be left with no word.
            let made = made.unwrap_or(Move::End);
            if self.game.as_mut().is_none_or(|game| game.apply(made, (self.clock)()).is_err()) {
                return;
            }
        }
    }

    /// A stored game has no copy of the built-in packs. If it has lost that of a user's list, they
    /// stand in for it, except in a run.
    fn find_list(&mut self) {
        let Some(game) = self.game.as_mut().filter(|game| game.list.is_none()) else { return };
        let (setup, is_due) = (game.play.setup(), game.play.need() == Need::Deal);
        let is_dealt =
            !matches!(game.play.stage(), Stage::Rpslk(_)) && setup.words.source != Source::Players;
        let list = match (Library::built_in(&setup.words), game.play.solo()) {
            (Ok(list), _) if matches!(setup.words.source, Source::AllPacks | Source::Pack(_)) => {
                list
            }
            _ if !(is_due && is_dealt) => return,
            (_, Some(solo)) if solo.goal() != Goal::OneWord => {
                return self.storage.notify(Notice::ListGone);
            }
            (packs, _) => {
                self.storage.notify(Notice::PacksInstead);
                packs.unwrap_or_else(|_| WordList::of_packs(Pack::of_language(Language::default())))
            }
        };
        game.list = Some(Arc::new(list));
    }

    /// A word that this game has not had, and if possible one that no earlier game has either.
    fn next_word(&mut self) -> Option<Move> {
        let game = self.game.as_ref()?;
        let (setup, list, played) =
            (game.play.setup(), game.list.as_ref()?, game.play.words_played());
        let (goal, level) = match (setup.mode, game.play.solo()) {
            (Mode::Solo { goal, difficulty, .. }, Some(solo)) => {
                (Some(goal), solo.level().or(difficulty))
            }
            _ => (None, None),
        };
        // A retry repeats words on purpose, so it has no part in the record of those dealt.
        let is_recorded = !game.is_practice() && goal != Some(Goal::Retry);
        let record = record_of(&setup.words.source);
        let dealt = if is_recorded { self.storage.dealt(record) } else { Vec::new() };

        let deal = match goal {
            Some(Goal::OneWord) => list.deal(level, &dealt, &mut self.deck),
            Some(_) => list.deal_unplayed(level, played, &dealt, &mut self.deck),
            None => list.deal_unplayed(None, played, &dealt, &mut self.deck).or_else(|| {
                // The list is used up, so this game is on a later pass through it.
                let this_pass = &played[played.len() - played.len() % list.len().max(1)..];
                let this_pass = if this_pass.is_empty() { played } else { this_pass };
                list.deal(None, this_pass, &mut self.deck)
            }),
        }?;
        if is_recorded {
            // Only the pack or group that is used up starts over.
            let forgotten = deal.starts_over.then(|| list.words().map(fingerprint).collect());
            let (word, forgotten) =
                (fingerprint(deal.entry.word.text()), forgotten.unwrap_or_default());
            self.storage.push(Change::Dealt(Dealt { list: record, word, forgotten }));
        }
        Some(Move::Word(deal.entry))
    }
}

/// What the stored record of dealt words calls a source. The built-in packs share one.
fn record_of(source: &Source) -> i64 {
    match source {
        Source::File(path) => fingerprint(path),
        Source::Missed => 1,
        _ => 0,
    }
}
