-- Gives player ?2 all that is player ?1's. No game has both of them by now.

-- Nobody plays against themselves, so what only the two played counts as nothing.
DELETE FROM results WHERE player IN (?1, ?2) AND rival IN (?1, ?2);
DELETE FROM results WHERE (game, move, kind) IN (
    SELECT game, move, kind FROM results WHERE kind IN ('party', 'night') GROUP BY 1, 2, 3
    HAVING count(*) = 2 AND sum(player IN (?1, ?2)) = 2 AND count(computer) = 0);

-- Where others played as well, the better of their two results stands.
DELETE FROM results WHERE id IN (SELECT id FROM (
    SELECT id, row_number() OVER (
        PARTITION BY game, move, kind ORDER BY outcome = 'won' DESC, outcome = 'tied' DESC) AS rank
    FROM results WHERE player IN (?1, ?2) AND kind IN ('party', 'night')) WHERE rank > 1);

UPDATE results SET player = ?2 WHERE player = ?1;
UPDATE results SET rival = ?2 WHERE rival = ?1;
UPDATE bars SET player = ?2 WHERE player = ?1;
UPDATE seats SET player = ?2 WHERE player = ?1;
UPDATE last_players SET player = ?2 WHERE player = ?1;
INSERT INTO missed SELECT ?2, word, times, entry FROM missed WHERE player = ?1
    ON CONFLICT DO UPDATE SET times = times + excluded.times;
UPDATE players SET latest = (SELECT max(latest) FROM players WHERE id IN (?1, ?2)) WHERE id = ?2;
DELETE FROM players WHERE id = ?1 AND id != ?2;
