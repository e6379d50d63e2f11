-- SQLite parses the text of every CREATE at each start, so comments stay outside them.

-- id:       chosen at random by the window that starts the game
-- player2:  NULL in solo and against the computer
-- revision: grows with each write, so a window can tell that another has written first
-- place:    the order of the saved games; 0 before the first move, NULL with nothing to resume
-- outcome:  for player 1; NULL until the game ends, and 'dropped' once it is discarded
-- streak, best_streak: the player's daily streaks as of `day`
-- A night or a run keeps one row, which holds each of its matches in turn, and also:
-- title:    what the list of saved games calls it
-- party:    its people's ids, as a JSON array
-- series:   its own save
ALTER TABLE games RENAME TO games_1;
CREATE TABLE games (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, player1 INTEGER NOT NULL,
player2 INTEGER, day TEXT, revision INTEGER NOT NULL, place INTEGER,
touched INTEGER NOT NULL, outcome TEXT, streak INTEGER, best_streak INTEGER,
title TEXT, party TEXT, save BLOB NOT NULL, series BLOB);

-- A save opens with {"duel", {"solo" or {"rpslk", so its third byte tells its kind.
INSERT INTO games (id, kind, player1, player2, day, revision, place, touched, outcome, save)
SELECT id, CASE substr(save, 3, 1) WHEN x'ec' THEN 'duel' WHEN x'fa' THEN 'rpslk' ELSE 'solo' END,
    player1, player2, day, moves + 1,
    CASE WHEN outcome IS NOT NULL THEN NULL
         WHEN moves > 0 THEN touched
         WHEN id = (SELECT max(id) FROM games_1) THEN 0 END,
    touched, outcome, save
FROM games_1;
DROP TABLE games_1;
CREATE INDEX saved ON games (place) WHERE place IS NOT NULL;
CREATE UNIQUE INDEX dailies ON games (player1, day) WHERE day IS NOT NULL;

CREATE INDEX solved ON results (player, summary) WHERE kind = 'solo' AND outcome = 'won';

-- The matches of the latest sitting, by pairs. Player 0 is the computer.
CREATE TABLE tonight (player INTEGER, rival INTEGER, wins INTEGER NOT NULL, played INTEGER NOT NULL,
PRIMARY KEY (player, rival)) WITHOUT ROWID;

-- Every finished run, the best first. `game` is its row in `games`.
CREATE TABLE high_scores (points INTEGER, finished INTEGER, game INTEGER, player INTEGER NOT NULL,
words INTEGER NOT NULL, PRIMARY KEY (points DESC, finished, game)) WITHOUT ROWID;
