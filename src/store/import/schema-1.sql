CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE, -- the name without its case
    name TEXT NOT NULL,
    last_result INTEGER -- the game that they finished last
);
CREATE INDEX lately_active ON players (last_result) WHERE last_result IS NOT NULL;

-- Ids are never reused, so a window cannot write over a game that took the place of its own.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player1 INTEGER NOT NULL,
    player2 INTEGER, -- NULL in solo and against the computer
    day TEXT, -- the date of a daily word
    moves INTEGER NOT NULL,
    touched INTEGER NOT NULL, -- microseconds since 1970
    outcome TEXT, -- for player 1; NULL until the game ends
    save BLOB NOT NULL
);
CREATE INDEX under_way ON games (touched) WHERE outcome IS NULL AND moves > 0;
CREATE UNIQUE INDEX dailies ON games (player1, day) WHERE day IS NOT NULL;

-- The next four are written with a game's last move, so the scoreboard never reads old games.
CREATE TABLE tallies (
    player INTEGER, kind TEXT,
    wins INTEGER NOT NULL, losses INTEGER NOT NULL, ties INTEGER NOT NULL,
    streak INTEGER NOT NULL, best_streak INTEGER NOT NULL,
    PRIMARY KEY (player, kind)
) WITHOUT ROWID;

-- A rival is a player (level '') or the computer at a level (rival 0).
CREATE TABLE rivalries (
    player INTEGER, kind TEXT, rival INTEGER, level TEXT,
    wins INTEGER NOT NULL, losses INTEGER NOT NULL, ties INTEGER NOT NULL,
    PRIMARY KEY (player, kind, rival, level)
) WITHOUT ROWID;

-- A bar is a number of misses in Hangman, or a gesture's index in RPSLK.
CREATE TABLE charts (
    player INTEGER, kind TEXT, bar INTEGER,
    count INTEGER NOT NULL,
    PRIMARY KEY (player, kind, bar)
) WITHOUT ROWID;

CREATE TABLE results (
    player INTEGER, kind TEXT, number INTEGER,
    rival INTEGER NOT NULL, level TEXT NOT NULL,
    finished INTEGER NOT NULL, -- microseconds since 1970
    outcome TEXT NOT NULL,
    summary BLOB NOT NULL,
    PRIMARY KEY (player, kind, number)
) WITHOUT ROWID;

-- Fingerprints, in the order dealt.
CREATE TABLE dealt (list INTEGER NOT NULL, word INTEGER NOT NULL);

CREATE TABLE last_players (place TEXT PRIMARY KEY, player INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
