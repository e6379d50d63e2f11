-- Mends the rows of a salvaged file that have lost the row which they refer to.

DELETE FROM seats WHERE game NOT IN (SELECT id FROM games);
DELETE FROM moves WHERE game NOT IN (SELECT id FROM games);
DELETE FROM lists WHERE game NOT IN (SELECT id FROM games);

-- Whoever's name is lost gets a stand-in, which can be renamed.
INSERT OR IGNORE INTO players (id, key, name)
SELECT player, 'lost name ' || player, 'Lost name ' || player FROM (
    SELECT player FROM results UNION SELECT rival FROM results UNION SELECT player FROM seats
    UNION SELECT player FROM bars UNION SELECT player FROM missed
) WHERE typeof(player) = 'integer';
DELETE FROM last_players WHERE player NOT IN (SELECT id FROM players);
