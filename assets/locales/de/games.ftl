### German: a model-written translation of the English text.

## A word in play

board-category = Thema: { $category }
board-clue = Tipp: { $clue }
board-guessed = Geraten:
board-type-a-letter = Rate einen Buchstaben.
board-letters-only = Hier gehen nur Buchstaben.
board-whole-word = Gib das ganze Wort ein
enter-letter = { $name }, dein Buchstabe
word-was = Das Wort war { $word }.

## Solo Hangman, and the end of a run or a list

solo-word-of = Wort { $number } von { $total }
solo-daily = Tageswort { $date }
solo-guess = { $name }, errate das Wort
solo-tries = Übrige Versuche: { $count }
solo-won = Du hast es erraten!
solo-won-banner = Gelöst!
solo-lost =
    Schade,
    das Wort war { $word }
solo-lost-banner = Oje!
run-over = Spiel vorbei: { $result }
run-over-banner = Vorbei
run-record-banner = Rekord!
run-no-scores = Noch keine
high-scores = Rekorde
list-end = Ende der Liste
list-done-banner = Fertig
list-perfect-banner = Super!
column-date = Datum
column-word = Wort
column-clue = Tipp

## Matches for two

hand-over = { $name }, ab an die Tastatur
look-away = { $name }, schau weg!
match-won = { $name } gewinnt die Partie!
match-conceded = { $name } gibt auf.
tie-banner = Remis

## Hangman Duel

duel-title = { game-duel } · Runde { $round }
coin-tossing = Die Münze fliegt…
coin-heads = Kopf!
coin-tails = Zahl!
coin-first = { $name } fängt an
duel-enter-secret = { $name }, gib dein Geheimwort ein
duel-no-peeking = Der Computer guckt nicht.
secret-unknown =
    Das steht nicht im Wörterbuch.
    Strg-Y nimmt es trotzdem.
secret-unknown-but-close =
    Nicht im Wörterbuch. Strg-Y nimmt es.
    Tab zeigt ein ähnliches Wort.
secret-did-you-mean =
    Meinst du { $word }?
    Enter nimmt das, Strg-Y dein Wort.
duel-secret-set = Das Geheimwort steht fest.
duel-secret-and-clue-set = Geheimwort und Tipp stehen fest.
duel-enter-clue = { $name }, gib einen Tipp ein
duel-thinks = { $name } überlegt…
duel-misses = Fehler  { $count } von { $total }
duel-round-score = Stand nach Runde { $round }
duel-round-tied = Gleichstand, noch eine Runde!

## Secrets, in a duel or a party
look-away-all = Alle anderen: wegschauen!
clue-hint = Mit ↓ gibst du einen Tipp dazu.
clue-advice = Wer rät, holt ihn sich mit !
suggest-ready = { $name }, Enter zeigt dir drei Wörter
suggest-choose = { $name }, wähle dein Geheimwort

## The party
party-title = { game-party } · Wort { $number } von { $total }
party-points = Punkte
party-set-by = Wort von { $name }
party-second-go = ♥ Noch ein Versuch!
party-give-up = Wer aufgibt, setzt für dieses Wort aus. Die bisherigen Punkte bleiben.
party-drop-out = { $name } gibt dieses Wort auf
party-words = Die Wörter
column-set-by = Von
column-solved-by = Gelöst

## Joining and leaving a night
players-title = Mitspielen
players-question = Wer kommt oder geht?
players-join = Jemand kommt dazu
players-leave = { $name } geht
join-banner = Hallo
join-name = Wer kommt dazu?
join-level = Du startest wie der letzte Platz.

## RPSLK

rpslk-pick = { $name }, wähle
rpslk-pick-banner = { $name } wählt
rpslk-computer-picked = Der Computer hat schon gewählt.
rpslk-first-pick = Das erste Zeichen ist gewählt.
rpslk-has-picked = { $name } hat gewählt.
rpslk-or-at-once = oder gleichzeitig: { $keys }
rpslk-beats = schlägt { $hands }
rpslk-gesture-banner = { $gesture }!
rpslk-wins-banner = { $name } gewinnt!
rpslk-throw-won = { $name } holt den Wurf.
rpslk-throw-tied = Dieser Wurf ist unentschieden.
rpslk-match-tied = Die Partie endet unentschieden!
rules-rpslk-at-once = Zwei können gleichzeitig wählen, egal wer zuerst drückt: links gelten die Tasten 1 bis 5, rechts 6 bis 0.

## Game night

column-player = Name
podium-won =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }

## The panel beside a game

panel-tonight = Heute Abend
panel-no-matches = Noch keine Partie
panel-head-to-head = Bilanz: { $game }
panel-night = Abend: { $played } von { $total }
panel-round = Runde { $round }
panel-throws = Würfe
panel-at-once = Gleichzeitig
panel-practice = Übung
panel-not-recorded = Zählt nicht
panel-streak = Serie
panel-best-streak = Beste Serie
panel-won = Gewonnen
panel-lost = Verloren
panel-days-in-a-row = Tage in Folge
panel-most-days = Meiste Tage
panel-recent-words = Letzte Wörter
panel-so-far = Bisher
panel-solved = Gelöst
panel-missed = Ungelöst
panel-score = Punkte
panel-to-beat = Rekord
panel-word = Wort
panel-lives = Leben
panel-this-match = diese Partie
figure-in-a-row = in Folge
figure-word = Wort
figure-points =
    { $count ->
        [one] Punkt
       *[other] Punkte
    }

## Questions

keep-playing = Weiterspielen
give-up-title = Aufgeben
give-up-warning = Aufgeben zählt als Niederlage.
give-up-or-end = Aufgeben zählt als Niederlage, früher aufhören nicht.
give-up-word = Dieses Wort aufgeben
give-up-match = { $name } gibt auf
end-run = Aufhören und Ergebnis ansehen
end-night = Den Abend jetzt beenden
end-night-title = Früher aufhören
end-night-warning = Wer jetzt vorn liegt, gewinnt den Abend.
discard-title = Verwerfen
discard-decline = Behalten
discard-accept = Verwerfen
removal-title = Löschen
removal-decline = Behalten
removal-accept = Löschen
merge-title = Zusammenlegen
merge-decline = Getrennt lassen
merge-accept = Zusammenlegen

## The review

review-title = Rückblick
review-title-summary = Rückblick · { $accuracy }
review-title-guess = Rückblick · Zug { $number } von { $total }
review-weighing = Die Züge werden geprüft…
review-nothing = Es gibt keinen Buchstaben zu bewerten. Nach dem Tipp wird keiner mehr bewertet.
review-guesses = Züge
review-summary = Übersicht
review-key-move = Volltreffer
review-unlucky-short = Gut, aber Pech
review-fitting =
    { $count ->
        [0] Kein bekanntes Wort passt.
        [one] { $count } Wort passt.
       *[other] { $count } Wörter passen.
    }
review-chosen = Dein { $guess }
review-best = Ideal { $guess }
review-help = Jeder Zug wird mit den Wörtern im Wörterbuch verglichen, die noch passten. Je mehr davon einen Buchstaben enthalten, desto größer ist seine Chance. Die Genauigkeit zeigt, wie nah deine Buchstaben an den besten waren, egal ob du Glück oder Pech hattest. Mit Kategorie gilt kein Buchstabe als Patzer, und nach dem Tipp wird keiner mehr bewertet.

## Challenges and sharing

challenges-explained = Ein Rätsel ist ein Geheimwort, das du als kurzen Code verschickst.
challenge-banner = Rätsel
challenge-enter = Gib dein Geheimwort ein
challenge-advice = Daraus wird ein Code zum Verschicken.
challenge-language = Es ist ein Wort auf { $language }.
challenge-help = Für ein Rätsel wird dein Wort oder Satz zu einem kurzen Code. Wer den Code bekommt, spielt damit Galgenmännchen, an jedem Computer.
share-challenge = Dein Rätsel
share-challenge-hint = Schick das jemandem zum Raten.
share-back-hint = Schick das als Antwort zurück.
share-daily-hint = Teil es ruhig, es verrät nichts.
share-copied = Kopiert, wenn dein Terminal das kann.
share-help = Wenn dein Terminal nicht kopieren kann, markiere den Text mit der Maus. Er erscheint auch, wenn du das Spiel beendest.
daily-everyone = Alle
month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] März
        [4] Apr
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Dez
    }
weekday =
    { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }

do-awards = Preise
do-challenge-back = Revanche
do-show-the-word = Wort zeigen
do-throw-at-once = gleichzeitig
