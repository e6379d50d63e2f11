//! Walks through the arcade, which between them reach every screen.

/// Each stop is the keys to press, and the name of the screen that they lead to. A name that ends
/// in `*` is also recorded on a large window.
pub struct Tour {
    pub name: &'static str,
    pub stops: &'static [(&'static str, &'static str)],
}

pub fn all() -> impl Iterator<Item = &'static Tour> {
    AROUND_THE_GAMES.iter().chain(super::games::TOURS)
}

const AROUND_THE_GAMES: &[Tour] = &[
    Tour {
        name: "menus",
        stops: &[
            ("", "menu*"),
            ("?", "help"),
            ("⎋8", "empty scoreboard"),
            ("⎋9", "settings"),
            ("⎋7", "challenges"),
            ("2nonsense\n", "a code with a typo"),
            ("⎋2\nz⎋", "menu with a game to continue"),
            ("s", "saved games"),
            ("x", "discarding"),
        ],
    },
    Tour {
        name: "forms",
        stops: &[
            ("1Nazim\nSarah♥«More options»«Who starts»→", "duel"),
            ("⎋2", "solo*"),
            ("«More options»", "solo with more options"),
            ("⎋3", "rpslk"),
            ("⎋4Ann\nBo\nCy\nDi♥", "party with a child*"),
            ("⎋5", "run"),
        ],
    },
    Tour {
        name: "scores",
        stops: &[
            ("3Nazim\nSarah\n⚑2⎋", "menu with tonight"),
            ("8", "scoreboard*"),
            ("\n", "card"),
            ("⎋rSarah", "renaming"),
            ("\n", "merging"),
            ("⎋⎋⎋6", "who plays the daily word"),
        ],
    },
    Tour {
        name: "own_file",
        stops: &[
            ("2«A file»▤↓↓↓\n", "preview*"),
            ("↑ ", "a row unticked"),
            (" ⎋↑", "form"),
            ("\n⚑2\n⚑2\n⚑2\n⎋8\n«To practise»", "words to practise"),
            ("⎋\t", "who needs which word*"),
        ],
    },
    Tour {
        name: "typed_list",
        stops: &[
            ("2←←", "form"),
            ("\n", "empty"),
            ("wrist\tIt wears a watch\nwreck, wrap, write\nwren\tA small", "typing*"),
            ("⎋", "not saved yet"),
            ("⎋\n\nWeek 3", "naming"),
            ("\n", "ready"),
        ],
    },
];
