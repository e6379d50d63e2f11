-- Stored format 4. It holds facts only, and every figure is a query.
-- SQLite parses the text of every CREATE at each start, so comments stay outside them.
-- Times are microseconds since 1970, and every BLOB is veiled.

-- key:    the name without its case
-- latest: a count that is highest for whoever last began or finished a game
CREATE TABLE players (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
    is_child INTEGER NOT NULL DEFAULT 0, latest INTEGER NOT NULL DEFAULT 0);

-- id:    chosen at random by the window that starts the game, so never reused
-- setup: NULL once the game is discarded, which stops any window from storing it again
-- place: the order of the saved games; 0 before a player's first move, and NULL once it has ended
-- day:   that of a daily word
CREATE TABLE games (id INTEGER PRIMARY KEY, setup BLOB, place INTEGER, touched INTEGER NOT NULL,
    day TEXT);
CREATE INDEX saved ON games (place) WHERE place IS NOT NULL;
CREATE INDEX daily_games ON games (day) WHERE day IS NOT NULL;

-- Who has each number in a game. The computer has no row.
CREATE TABLE seats (game INTEGER REFERENCES games ON DELETE CASCADE, seat INTEGER,
    player INTEGER NOT NULL REFERENCES players, PRIMARY KEY (game, seat)) WITHOUT ROWID;

-- Rows are only ever added, so a window that is behind fails to insert its next number.
-- follows: how many moves come before it. That is its number, unless it overrules earlier rows.
CREATE TABLE moves (game INTEGER REFERENCES games ON DELETE CASCADE, number INTEGER,
    follows INTEGER NOT NULL, move BLOB NOT NULL, PRIMARY KEY (game, number)) WITHOUT ROWID;

-- The copy of a user's list that an unfinished game deals from.
CREATE TABLE lists (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    entries BLOB NOT NULL);

-- One row for each person and finished word, match, party, night or run, in order.
-- finished:   0 if damage has left only the outcome
-- game, move: with `kind`, the same for everyone who played it
-- rival:      the other person in a match for two
-- computer:   its level, if it took part
-- summary:    the solo word, or the score from this side
-- day, marks: those of a daily word
-- points, words, helped: those of a high-score run
CREATE TABLE results (id INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players
    ON DELETE CASCADE, kind TEXT NOT NULL, outcome TEXT NOT NULL, finished INTEGER NOT NULL,
    game INTEGER NOT NULL, move INTEGER NOT NULL, rival INTEGER REFERENCES players
    ON DELETE SET NULL, computer TEXT, summary BLOB NOT NULL, day TEXT, marks TEXT, points INTEGER,
    words INTEGER, helped INTEGER);
CREATE INDEX histories ON results (player, kind, id, outcome, rival, computer);
CREATE INDEX solved ON results (player, summary) WHERE kind = 'solo' AND outcome = 'won';
CREATE INDEX dailies ON results (player, day, outcome) WHERE day IS NOT NULL;
CREATE INDEX high_scores ON results (points DESC, finished) WHERE points IS NOT NULL;

-- What a result added to a chart. A bar is a number of misses, or a gesture's index in RPSLK.
CREATE TABLE bars (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL, bar INTEGER NOT NULL, count INTEGER NOT NULL);
CREATE INDEX charts ON bars (player, kind, bar, count);

-- The words of users' lists that a player has missed since last solving them.
CREATE TABLE missed (player INTEGER REFERENCES players ON DELETE CASCADE, word TEXT,
    times INTEGER NOT NULL, entry BLOB NOT NULL, PRIMARY KEY (player, word)) WITHOUT ROWID;

-- Fingerprints, in the order dealt.
CREATE TABLE dealt (list INTEGER NOT NULL, word INTEGER NOT NULL);

-- The names that forms start with: 'first', 'second' and 'solo'.
CREATE TABLE last_players (place TEXT PRIMARY KEY, player INTEGER NOT NULL REFERENCES players
    ON DELETE CASCADE) WITHOUT ROWID;

-- Settings, forms' answers, and how each list is read.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
