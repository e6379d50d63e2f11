//! The stored form of a party.

use serde::{Deserialize, Serialize};

use super::choices::SavedChoices;
use super::word::{SavedEntry, SavedGuess, SavedLettering};
use crate::game::{Name, Party, PartyMove};
use crate::matches::{MatchNotes, PartyMatch};
use crate::words::Entry;

#[derive(Serialize, Deserialize)]
pub struct SavedParty {
    choices: SavedChoices,
    /// How many of the night's people had arrived.
    people: usize,
    /// Whether each of the first players had extra help at the start.
    starters: Vec<bool>,
    rounds: usize,
    seed: u64,
    lettering: SavedLettering,
    awaits_ruling: bool,
    moves: Vec<SavedMove>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedMove {
    Set(SavedEntry),
    TakeBack,
    Guess(SavedGuess),
    Misspelt,
    Join { player: usize, is_helped: bool },
    Leave { player: usize },
    End,
}

impl SavedParty {
    pub fn of(game: &PartyMatch) -> Self {
        let saved = |made: &PartyMove| match *made {
            PartyMove::Set { ref secret, ref clue } => SavedMove::Set(SavedEntry::of(&Entry {
                word: secret.clone(),
                clue: clue.as_deref().map(Into::into),
            })),
            PartyMove::TakeBack => SavedMove::TakeBack,
            PartyMove::Guess(ref guess) => SavedMove::Guess(SavedGuess::of(guess)),
            PartyMove::CallMisspelt => SavedMove::Misspelt,
            PartyMove::Join { player, is_helped } => SavedMove::Join { player, is_helped },
            PartyMove::Leave { player } => SavedMove::Leave { player },
            PartyMove::EndEarly => SavedMove::End,
        };
        Self {
            choices: SavedChoices::of(&game.choices),
            people: game.choices.who.people().count(),
            starters: game.party().starters().to_vec(),
            rounds: game.party().rules().rounds,
            seed: game.notes.seed,
            lettering: SavedLettering::of(game.notes.lettering),
            awaits_ruling: game.notes.awaits_ruling,
            moves: game.party().moves().iter().map(saved).collect(),
        }
    }

    /// `people` are those of its night, where more may have arrived since.
    pub fn replay(self, mut people: Vec<Name>) -> Option<PartyMatch> {
        people.truncate(self.people);
        let (choices, lettering) = (self.choices.load(people, None)?, self.lettering.load()?);
        let mut party = Party::new(choices.party_rules(Some(self.rounds)), &self.starters)?;
        for saved in self.moves {
            let made = match saved {
                SavedMove::Set(entry) => {
                    let Entry { word, clue } = entry.load()?;
                    PartyMove::Set { secret: word, clue: clue.map(Into::into) }
                }
                SavedMove::TakeBack => PartyMove::TakeBack,
                SavedMove::Guess(guess) => {
                    PartyMove::Guess(guess.load(party.latest()?.hangman.secret().lettering())?)
                }
                SavedMove::Misspelt => PartyMove::CallMisspelt,
                SavedMove::Join { player, is_helped } => PartyMove::Join { player, is_helped },
                SavedMove::Leave { player } => PartyMove::Leave { player },
                SavedMove::End => PartyMove::EndEarly,
            };
            party = party.replay([made])?;
        }
        let notes = MatchNotes { seed: self.seed, lettering, awaits_ruling: self.awaits_ruling };
        PartyMatch::resume(choices, notes, party)
    }
}
