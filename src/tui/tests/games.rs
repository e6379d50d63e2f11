//! Tours of the screens of a game. Every test that takes the tours takes these too.

use super::tours::Tour;

pub const TOURS: &[Tour] = &[
    Tour {
        name: "duel",
        stops: &[
            ("1Nazim\nSarah«More options»«Who starts»→«Start»", "coin*"),
            ("\nsamoole", "secret"),
            ("↓Nonsense", "a clue"),
            ("\n", "a secret in doubt"),
            ("✓", "hand-over"),
            ("\nertaiolm!", "guessing*"),
            ("s", "word won"),
            ("\nox\n\nox\n", "round"),
            ("\nox\n\nabcdef", "word lost"),
            ("\nox\n\n⚑", "giving up"),
            ("⎋ox\n", "match*"),
        ],
    },
    Tour {
        name: "computer",
        stops: &[
            ("1«Computer (hard)»«More options»«Who starts»→«Start»\nelephant\n", "guessing"),
            ("           ", "its result"),
        ],
    },
    Tour {
        name: "solo",
        stops: &[
            ("2\n", "a new word"),
            ("ea!", "with the clue*"),
            ("\tlobster", "whole word"),
            ("⎋zzzzzzzzzz", "lost"),
            ("\t", "review"),
            ("\t", "one guess"),
        ],
    },
    Tour { name: "daily", stops: &[("6ezzzzzzzzzz", "lost")] },
    Tour {
        name: "challenge",
        stops: &[
            ("71otter", "making one"),
            ("\n", "its code"),
            ("⎋72135N-TC20-7G7N\nozter\n", "summary"),
        ],
    },
    Tour {
        name: "words",
        stops: &[
            (
                "2«A typed word»the quick brown fox jumps over the lazy dog, and naps at 4 a.m.!\neo",
                "phrase*",
            ),
            ("⎋2«A typed word»crème 日本語 мой\ne本", "scripts"),
            ("⎋2«First Words»\nzqx", "gentle*"),
        ],
    },
    Tour {
        name: "rpslk",
        stops: &[
            ("3Nazim\nSarah\n", "cards*"),
            ("?", "who beats what"),
            ("⎋7", "one pick is in"),
            ("2", "tie"),
            ("\n←\n", "hand-over"),
            ("6", "throw"),
            ("\n39", "last throw*"),
            ("\n", "trophy"),
        ],
    },
    Tour {
        name: "night",
        stops: &[
            ("4Ann\nBo\nCy«Games»«RPSLK»«Start»18\n18\n\n", "table"),
            ("\n18\n18\n\n\n18\n18\n\n", "a decider is next"),
            ("\n⚑2\n\n⚑2\n", "podium*"),
        ],
    },
    Tour {
        name: "party",
        stops: &[
            ("4Ann\nBo\nCy\nDi«Start»☞\n", "three easy words"),
            ("⎋elefant\n✓\nex", "guessing*"),
            ("⚑", "giving up"),
            ("2", "one has dropped out"),
            ("⚑2⚑2\nbanana\n\nanb⇄", "who joins or leaves"),
            ("2Eve♥", "joining"),
            ("\n⇄3\n", "one has joined and one has left"),
            ("⚑2", "awards*"),
            ("\t", "every word"),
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
        name: "list", stops: &[("2«A file»▤\n", "first word"), ("⚑2\n⚑2\n⚑2\n", "summary")]
    },
];
