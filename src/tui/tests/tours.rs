//! Walks through the arcade, which between them reach every screen.

/// Each stop is the keys to press, and the name of the screen that they lead to. A name that ends
/// in `*` is also recorded on a large window.
pub struct Tour {
    pub name: &'static str,
    pub stops: &'static [(&'static str, &'static str)],
}

pub const TOURS: [Tour; 11] = [
    Tour {
        name: "menus",
        stops: &[
            ("", "menu*"),
            ("?", "help"),
            ("⎋8", "empty scoreboard"),
            ("⎋9", "settings"),
            ("⎋7", "challenges"),
            ("1otter", "making a challenge"),
            ("\n", "its code"),
            ("⎋72nonsense\n", "a code with a typo"),
        ],
    },
    Tour {
        name: "duel",
        stops: &[
            ("1Nazim\nSarah«More options»«Who starts»→", "form"),
            ("\n", "coin*"),
            ("\nsamoole", "secret"),
            ("\n", "a secret in doubt"),
            ("✓", "hand-over"),
            ("!Nonsense", "a clue"),
            ("\n\nertaiolm!", "guessing*"),
            ("s", "word won"),
            ("\nox\n\nox\n", "round"),
            ("\nox\n\nabcdef", "word lost"),
            ("\nox\n\n⚑", "giving up"),
            ("⎋ox\n", "match*"),
            ("⎋", "menu with tonight"),
            ("8", "scoreboard*"),
            ("\n", "card"),
            ("⎋rSarah", "renaming"),
            ("\n", "merging"),
        ],
    },
    Tour {
        name: "computer",
        stops: &[
            ("1«Computer (hard)»«More options»«Who starts»→\n\nelephant\n", "guessing"),
            ("           ", "its result"),
        ],
    },
    Tour {
        name: "solo",
        stops: &[
            ("2", "form*"),
            ("\n", "a new word"),
            ("ea!", "with the clue*"),
            ("\tlobster", "whole word"),
            ("\nzzzzzzzzzz", "lost"),
            ("\t", "review"),
            ("\t", "one guess"),
            ("⎋\nz⎋s", "saved games"),
        ],
    },
    Tour {
        name: "daily",
        // With two known players, the daily word has a form.
        stops: &[("3Ann\nBo\n⚑2⎋6«Date»2026-03-01\nzzzzzzzzzz", "lost"), ("\n", "summary")],
    },
    Tour {
        name: "words",
        stops: &[
            (
                "2«A typed word»the quick brown fox jumps over the lazy dog, and naps at 4 a.m.!\neo",
                "phrase*",
            ),
            ("⎋2«A typed word»crème 日本語 мой\ne本", "scripts"),
            ("⎋2«Español»\nñ", "spanish"),
            ("⎋2«First Words»\nzqx", "gentle*"),
        ],
    },
    Tour {
        name: "rpslk",
        stops: &[
            ("3Nazim\nSarah«How long»«Best of»", "form"),
            ("\n", "cards*"),
            ("?", "who beats what"),
            ("⎋p", "hand-over"),
            ("\np", "tie"),
            ("\nk\nr", "throw"),
            ("\ns\nl", "match*"),
            ("⎋8\n", "card"),
        ],
    },
    Tour {
        name: "night",
        stops: &[
            ("4Ann\nBo\nCy«Games»«RPSLK»", "form"),
            ("\nr\ns\nr\ns\n", "table"),
            ("\nr\ns\nr\ns\n\nr\ns\nr\ns\n", "a decider is next"),
            ("\n⚑2\n\n⚑2\n", "podium*"),
            ("⎋8\n", "the winner's card"),
        ],
    },
    Tour {
        name: "party",
        stops: &[
            ("4Ann\nBo\nCy\nDi", "form"),
            ("«Start»☞\n", "three easy words"),
            ("⎋elefant\n✓\nex", "guessing*"),
            ("⚑2", "an unknown word lost"),
            ("!2banana\n\nanb⇄", "coming and going"),
            ("2Eve\t", "joining"),
            ("\n⇄3\n", "one has joined and one has left"),
            ("⚑2", "podium"),
        ],
    },
    Tour {
        name: "run",
        stops: &[
            ("5Ann\n", "first word"),
            ("eaiotnsrlchudpmg", "guessing"),
            ("\n⚑2\n⚑2\n⚑2\n", "game over"),
        ],
    },
    Tour {
        name: "list",
        stops: &[
            ("2«A file»▤↓↓↓\n", "preview*"),
            ("↑ ", "a row unticked"),
            (" ⎋↑", "form"),
            ("\n", "first word"),
            ("⚑2\n⚑2\n⚑2\n", "summary"),
            ("⎋8\n«To practise»", "words to practise"),
        ],
    },
];
