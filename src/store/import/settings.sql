-- Settings, and the answers that forms remember.
--
-- Release 1.1 kept an answer's English label under `activity.Field`, and 1.2 kept its id under
-- `form.activity.Field`. An empty answer is the usual one.

CREATE TABLE old_activities (old, new);
INSERT INTO old_activities VALUES ('duel', 'duel'), ('solo', 'solo'), ('rpslk', 'rpslk'),
    ('night', 'party'), ('run', 'run'), ('daily', 'daily'), ('challenge', 'challenge');

CREATE TABLE old_fields (old, new);
INSERT INTO old_fields VALUES ('Name(2)', 'player-3'), ('Name(3)', 'player-4'),
    ('Name(4)', 'player-5'), ('Name(5)', 'player-6'), ('Opponent', 'opponent'), ('Words', 'words'),
    ('File', 'file'), ('Language', 'language'), ('Repeats', 'repeats'), ('Gentle', 'gentle'),
    ('Coin', 'coin'), ('Ties', 'ties'), ('Difficulty', 'difficulty'), ('Tries', 'tries'),
    ('Shifty', 'shifty'), ('WholeList', 'whole-list'), ('Length', 'length'), ('Count', 'count'),
    ('Gestures', 'gestures'), ('Games', 'games'), ('Rounds', 'rounds');

CREATE TABLE old_labels (label, id);
INSERT INTO old_labels VALUES
    ('Computer (easy)', 'easy'), ('Computer (medium)', 'medium'), ('Computer (hard)', 'hard'),
    ('Easy', 'easy'), ('Medium', 'medium'), ('Hard', 'hard'),
    ('Costs a try', 'off'), ('Is free', 'on'), ('No', 'off'), ('Yes', 'on'), ('Dodges you', 'on'),
    ('Only First Words', 'auto'), ('Player 1', 'heads'), ('Player 2', 'tails'),
    ('Best of', 'best-of'), ('Fixed throws', 'throws'), ('The classic three', 'traditional'),
    ('Hangman Duel', 'duel'), ('RPSLK', 'rpslk'),
    ('Czech', 'cs'), ('Danish', 'da'), ('Dutch', 'nl'), ('English', 'en'), ('Faroese', 'fo'),
    ('Finnish', 'fi'), ('French', 'fr'), ('German', 'de'), ('Greek', 'el'), ('Icelandic', 'is'),
    ('Italian', 'it'), ('Norwegian', 'no'), ('Norwegian Bokmål', 'nb'), ('Norwegian Nynorsk', 'nn'),
    ('Polish', 'pl'), ('Portuguese', 'pt'), ('Russian', 'ru'), ('Spanish', 'es'), ('Swedish', 'sv'),
    ('Turkish', 'tr'), ('Ukrainian', 'uk');

-- Any other label for the words is the name of a player's own pack.
CREATE TABLE old_sources (label, id);
INSERT INTO old_sources VALUES ('A file', 'file'), ('Animals', 'pack:animals'),
    ('Body & Feelings', 'pack:body'), ('First Words', 'pack:first-words'), ('Food', 'pack:food'),
    ('Home', 'pack:home'), ('Jobs', 'pack:jobs'), ('Music & Art', 'pack:music'),
    ('Nature', 'pack:nature'), ('Ocean', 'pack:ocean'), ('Places', 'pack:places'),
    ('Sayings', 'pack:sayings'), ('School', 'pack:school'), ('Space & Science', 'pack:space'),
    ('Sports', 'pack:sports'), ('Stories', 'pack:stories'), ('Travel', 'pack:travel'),
    ('Deutsch', 'pack:german'), ('Español', 'pack:spanish'), ('Français', 'pack:french');

CREATE TABLE old_answers AS
SELECT activity.new AS activity, field.new AS field, CASE
    WHEN by_id.value NOTNULL THEN by_id.value
    WHEN by_label.value = '' THEN ''
    WHEN field.new LIKE 'player-%' OR field.new IN ('file', 'tries', 'count') THEN by_label.value
    WHEN field.new = 'words' THEN coalesce(
        (SELECT id FROM old_sources WHERE label = by_label.value), 'pack:' || by_label.value)
    ELSE (SELECT id FROM old_labels WHERE label = by_label.value)
    END AS answer
FROM old_activities AS activity JOIN old_fields AS field
LEFT JOIN old_settings AS by_id ON by_id.name = 'form.' || activity.old || '.' || field.old
LEFT JOIN old_settings AS by_label ON by_label.name = activity.old || '.' || field.old;

UPDATE old_answers SET answer = 'on'
WHERE field = 'gentle' AND activity IN ('duel', 'solo', 'party', 'run') AND coalesce(answer, '') = ''
AND ('gentle', 'on') IN old_settings;
UPDATE old_answers SET answer = 'none'
WHERE (field, answer) IN (VALUES ('coin', 'toss'), ('rounds', 'usual'));
UPDATE old_answers SET field = 'computer' WHERE (activity, field) = ('party', 'opponent');
DELETE FROM old_answers WHERE field IN ('gentle', 'whole-list') AND answer = 'auto';

INSERT INTO settings
SELECT 'form.' || activity || '.' || field, answer FROM old_answers WHERE answer != ''
UNION ALL SELECT name, value FROM old_settings
WHERE name GLOB 'list.*' OR name GLOB 'group.*' OR name NOT GLOB '*.*' AND name != 'gentle';
