//! One true thing to say of every player at the end of a party.

use super::guess::Verdict;
use super::party::Party;
use super::party_word::{PartyTurn, PartyWord};

/// Each holds its figure. Up to `MostBlanks`, nobody has a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    /// The blanks that one guess filled.
    BestGuess(u32),
    MostFinished(u32),
    /// The misses on a word of theirs that was still solved.
    TrickiestWord(u32),
    /// The letters in a word of theirs.
    LongestWord(u32),
    /// Right guesses in a row.
    LongestStreak(u32),
    MostBlanks(u32),
    /// Simply how many blanks they filled.
    Blanks(u32),
    /// Simply how many guesses they made.
    Guesses(u32),
    /// For somebody who never had a turn.
    GoodCompany,
}

/// An award, and how a player is measured for it.
type Category = (fn(u32) -> Award, fn(&Party, usize) -> u32);

const CATEGORIES: [Category; 6] = [
    (Award::MostFinished, |party, player| count(turns(party, player).filter(|it| it.finished))),
    (Award::BestGuess, |party, player| {
        most(turns(party, player).map(|turn| turn.filled).filter(|&filled| filled > 1))
    }),
    (Award::TrickiestWord, |party, player| {
        let solved = set_by(party, player).filter(|word| word.finisher().is_some());
        most(solved.map(|word| word.hangman.misses().into()))
    }),
    (Award::MostBlanks, blanks),
    (Award::LongestStreak, |party, player| {
        let filled: Vec<_> = guesses(party, player).map(|turn| turn.filled).collect();
        let longest = most(filled.split(|&filled| filled == 0).map(|run| run.len() as u32));
        if longest > 1 { longest } else { 0 }
    }),
    (Award::LongestWord, |party, player| {
        most(set_by(party, player).map(|word| count(word.hangman.secret().letters())))
    }),
];

impl Party {
    /// One for everyone who has arrived, in order. No two share a title for being the best.
    pub fn awards(&self) -> Vec<Award> {
        let players = self.roster().arrived();
        let mut awards = vec![None; players];
        for (award, measure) in CATEGORIES {
            let best = most((0..players).map(|player| measure(self, player)));
            let earns_it =
                |&player: &usize| awards[player].is_none() && measure(self, player) == best;
            if let Some(player) = (0..players).find(earns_it)
                && best > 0
            {
                awards[player] = Some(award(best));
            }
        }
        let own_feat = |player| match (blanks(self, player), count(guesses(self, player))) {
            (0, 0) => Award::GoodCompany,
            (0, guesses) => Award::Guesses(guesses),
            (blanks, _) => Award::Blanks(blanks),
        };
        (0..).zip(awards).map(|(player, award)| award.unwrap_or_else(|| own_feat(player))).collect()
    }
}

fn turns(party: &Party, player: usize) -> impl Iterator<Item = &PartyTurn> {
    party.words().iter().flat_map(|word| &word.turns).filter(move |turn| turn.guesser == player)
}

fn guesses(party: &Party, player: usize) -> impl Iterator<Item = &PartyTurn> {
    use Verdict::{Hit, Miss, RightWord, WrongWord};
    turns(party, player).filter(|turn| matches!(turn.verdict, Hit | Miss | RightWord | WrongWord))
}

fn set_by(party: &Party, player: usize) -> impl Iterator<Item = &PartyWord> {
    party.words().iter().filter(move |word| word.setter == Some(player))
}

fn blanks(party: &Party, player: usize) -> u32 {
    turns(party, player).map(|turn| turn.filled).sum()
}

fn count(items: impl Iterator) -> u32 {
    items.count() as u32
}

fn most(figures: impl Iterator<Item = u32>) -> u32 {
    figures.max().unwrap_or(0)
}
