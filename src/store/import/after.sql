-- A save that could not be read stays listed, so that its players are told when they try it.
CREATE TABLE old_unread AS SELECT * FROM old_games
WHERE place > 0 AND id NOT IN (SELECT id FROM games);
INSERT INTO games SELECT id, x'', place, touched, NULL FROM old_unread;
INSERT OR IGNORE INTO seats SELECT game, arrival, id FROM old_seats JOIN players ON id = player
WHERE game IN (SELECT id FROM old_unread);

-- Writing the games has made their people the latest, so the true order is put back. A newcomer
-- who is still in their first game comes first.
DELETE FROM last_players;
INSERT INTO last_players SELECT * FROM old_last_players WHERE player IN (SELECT id FROM players);
UPDATE players SET latest = coalesce(
    (SELECT last_result FROM old_players WHERE id = players.id),
    iif(id IN (SELECT player FROM last_players),
        (SELECT coalesce(max(last_result), 0) + 1 FROM old_players), 0));
