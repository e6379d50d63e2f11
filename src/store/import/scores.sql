-- Players, results, charts and dealt words.

INSERT INTO players (id, key, name, is_child) SELECT id, key, name, helped FROM old_players;
INSERT INTO dealt SELECT list, word FROM old_dealt ORDER BY rowid;

-- Each game's people, in order of arrival.
CREATE TABLE old_seats AS
SELECT old_games.id AS game, key AS arrival, value AS player
FROM old_games, json_each(iif(json_valid(party), party, json_array(player1, player2)))
WHERE value > 0 AND (place NOTNULL OR day NOTNULL);
CREATE INDEX old_casts ON old_seats (game);

-- Whoever's name was lost to damage gets a stand-in, which can be renamed.
INSERT OR IGNORE INTO players (id, key, name)
SELECT player, 'lost name ' || player, 'Lost name ' || player FROM (
    SELECT player FROM old_results UNION SELECT player FROM old_tallies
    UNION SELECT player FROM old_high_scores UNION SELECT player FROM old_seats
) WHERE typeof(player) = 'integer';

INSERT INTO bars SELECT player, kind, bar, count FROM old_charts
WHERE player IN (SELECT id FROM players);

-- Damage may have cost results that the totals still count. A daily word can be put back from its
-- game, before the player's other results.
INSERT OR IGNORE INTO old_results
SELECT player1, 'solo', touched - (1 << 62), 0, '', touched, outcome, x'' FROM old_games
WHERE day NOTNULL AND outcome NOTNULL AND player1 IN (
    SELECT player FROM old_tallies WHERE kind = 'solo' AND wins + losses + ties >
        (SELECT count(*) FROM old_results WHERE player = old_tallies.player AND kind = 'solo'))
AND (player1, touched) NOT IN (SELECT player, finished FROM old_results);

-- Any other comes back with no time. Wins are spread evenly among them, as their order is lost.
CREATE TABLE old_gaps (player, kind, rival, level, outcome, lost);
CREATE TABLE old_outcomes AS SELECT value AS outcome FROM json_each('["won", "lost", "tied"]');
CREATE TABLE old_counts AS
SELECT player, kind, rival, level, outcome, count(*) AS kept FROM old_results GROUP BY 1, 2, 3, 4, 5;
INSERT INTO old_gaps
SELECT player, kind, rival, level, outcome,
    CASE outcome WHEN 'won' THEN wins WHEN 'lost' THEN losses ELSE ties END - coalesce(kept, 0) AS lost
FROM old_rivalries JOIN old_outcomes LEFT JOIN old_counts USING (player, kind, rival, level, outcome)
WHERE lost > 0;
INSERT INTO old_gaps
SELECT player, kind, 0, '', outcome,
    CASE outcome WHEN 'won' THEN wins WHEN 'lost' THEN losses ELSE ties END - coalesce(counted, 0)
FROM old_tallies JOIN old_outcomes LEFT JOIN (
    SELECT player, kind, outcome, sum(kept) AS counted FROM (
        SELECT player, kind, outcome, kept FROM old_counts
        UNION ALL SELECT player, kind, outcome, lost FROM old_gaps
    ) GROUP BY 1, 2, 3
) USING (player, kind, outcome);
WITH RECURSIVE gaps AS (
    -- A larger figure is itself damage.
    SELECT *, 1 AS number FROM old_gaps WHERE lost BETWEEN 1 AND 100000
    UNION ALL SELECT player, kind, rival, level, outcome, lost, number + 1 FROM gaps
    WHERE number < lost)
INSERT INTO results (player, kind, outcome, finished, game, move, rival, computer, summary)
SELECT player, kind, outcome, 0, random(), 0, (SELECT id FROM players WHERE id = rival),
    nullif(level, ''), x''
FROM gaps WHERE player IN (SELECT id FROM players) ORDER BY (number - 0.5) / lost;

-- Results go in the order of their times, but each player's own order stands over a wrong clock.
-- The people of one night share its time, which so stands for the game.
INSERT INTO results
SELECT NULL, player, kind, outcome, finished, game, move, rival, computer, summary, day, NULL,
    points, words, helped
FROM (
    SELECT player, kind, outcome, finished, -finished AS game, iif(kind = 'night', 0, number) AS move,
        (SELECT id FROM players WHERE id = rival) AS rival, nullif(level, '') AS computer, summary,
        day, NULL AS points, NULL AS words, NULL AS helped, number,
        min(finished) OVER (PARTITION BY player, kind ORDER BY number DESC) AS time
    FROM old_results LEFT JOIN (
        SELECT player1 AS player, 'solo' AS kind, touched AS finished, day FROM old_games
        WHERE day NOTNULL AND outcome NOTNULL GROUP BY 1, 3
    ) USING (player, kind, finished)
    UNION ALL
    SELECT player, 'run', 'won', finished, game, 0, NULL, NULL, x'', NULL, points, words, helped,
        0, finished
    FROM old_high_scores
) WHERE player IN (SELECT id FROM players) ORDER BY time, number;
