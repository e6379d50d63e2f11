-- Moves the tables of format 3 out of the way of the current ones.
DROP INDEX IF EXISTS saved;
DROP INDEX IF EXISTS dailies;
DROP INDEX IF EXISTS solved;
ALTER TABLE players RENAME TO old_players;
ALTER TABLE games RENAME TO old_games;
ALTER TABLE lists RENAME TO old_lists;
ALTER TABLE results RENAME TO old_results;
ALTER TABLE missed RENAME TO old_missed;
ALTER TABLE dealt RENAME TO old_dealt;
ALTER TABLE last_players RENAME TO old_last_players;
ALTER TABLE settings RENAME TO old_settings;
ALTER TABLE high_scores RENAME TO old_high_scores;
ALTER TABLE tallies RENAME TO old_tallies;
ALTER TABLE rivalries RENAME TO old_rivalries;
ALTER TABLE charts RENAME TO old_charts;
ALTER TABLE tonight RENAME TO old_tonight;
