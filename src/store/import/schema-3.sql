-- helped: the player gets extra help, or had it in that run
ALTER TABLE players ADD helped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE high_scores ADD helped INTEGER NOT NULL DEFAULT 0;

UPDATE games SET title = CASE title WHEN 'Game night' THEN 'night'
    WHEN 'High-score run' THEN 'high_score_run' ELSE 'word_list' END
WHERE title IS NOT NULL;

-- The copy of a user's list that an unfinished game deals from. `game` is its row in `games`.
CREATE TABLE lists (game INTEGER PRIMARY KEY, entries BLOB NOT NULL);

-- The words of users' lists that a player has missed since last solving them.
CREATE TABLE missed (player INTEGER, word TEXT, times INTEGER NOT NULL, entry BLOB NOT NULL,
PRIMARY KEY (player, word)) WITHOUT ROWID;

-- From this version on, `tallies` and `results` hold whole game nights too, as kind 'night'.
