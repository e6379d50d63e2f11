### German: a model-written translation of the English text.

## Shared with plain mode

game-duel = Galgen-Duell
game-solo = Galgenmännchen
game-rpslk = RPSLK
game-duel-short = Duell
game-solo-short = Solo
game-rpslk-short = RPSLK
chart-misses = Fehler pro Wort
chart-picks = Zeichen

level-easy = leicht
level-medium = mittel
level-hard = schwer

language-name =
    { $code ->
        [ar] Arabisch
        [cs] Tschechisch
        [da] Dänisch
        [de] Deutsch
        [el] Griechisch
        [en] Englisch
        [es] Spanisch
        [fa] Persisch
        [fi] Finnisch
        [fo] Färöisch
        [fr] Französisch
        [he] Hebräisch
        [is] Isländisch
        [it] Italienisch
        [ja] Japanisch
        [nb] Bokmål
        [nl] Niederländisch
        [nn] Nynorsk
        [no] Norwegisch
        [pl] Polnisch
        [pt] Portugiesisch
        [ru] Russisch
        [sr] Serbisch
        [sv] Schwedisch
        [tr] Türkisch
        [uk] Ukrainisch
       *[other] { $code }
    }

list-and = { $others } und { $last }
versus = { $first } gegen { $second }

moved-on = Das Spiel ging in einem anderen Fenster weiter. So steht es jetzt.
shifty = Flitzewort: Das Wort weicht dir aus, aber es lügt nie.
beyond-computer = Der Computer kennt leider nicht alle Buchstaben dieses Wortes.
make-challenge = Rätsel erstellen
saved-games = Offene Spiele
no-saved-games = Es gibt kein offenes Spiel.
no-scores = Noch kein Spiel beendet.
rename-question = { $old } in { $new } umbenennen?
removal-warning = { $name } mit allen Punkten und offenen Spielen löschen? Das lässt sich nicht rückgängig machen.
merge-question = { $into } gibt es schon. Die Ergebnisse von { $from } damit zusammenlegen? Ein Abend mit beiden entfällt. Das lässt sich nicht rückgängig machen.
discard-question = { $game } verwerfen? Das Spiel zählt dann nicht und ist für immer weg.

tally =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }, { $losses ->
        [one] { $losses } Niederlage
       *[other] { $losses } Niederlagen
    }, { $ties } Remis
streak = Serie { $streak }, Rekord { $best }
daily-streak = Serie { $streak }, Rekord { $best }.
daily-streak-ended = Serie { $streak }, Rekord { $best }. Deine { $lost }er-Serie ist vorbei.
daily-next =
    Neues Wort in { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }, { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }.

guess-word = "{ $word }"
guess-clue = Der Tipp
guess-give-up = Aufgeben
outcome-hit = { $guess } ist im Wort!
outcome-miss = Kein { $guess } im Wort.
outcome-repeat-charged = { $guess } war schon dran. Das kostet einen Versuch.
outcome-repeat = { $guess } war schon dran.
outcome-right-word = Das ist das Wort!
outcome-wrong-word = { $guess } ist es nicht.
outcome-clue-charged = Der Tipp kostete 1 Versuch.
outcome-clue = Den Tipp hast du schon.
outcome-gave-up = Das Wort wurde aufgegeben.
words-fitting =
    { $count ->
        [0] kein bekanntes Wort passt
        [one] { $count } Wort passt
       *[other] { $count } Wörter passen
    }

gesture-rock = Stein
gesture-paper = Papier
gesture-scissors = Schere
gesture-lizard = Echse
gesture-spock = Spock
gesture-unknown = Unklar
rule-scissors-paper = Schere schneidet Papier.
rule-paper-rock = Papier bedeckt Stein.
rule-rock-lizard = Stein zerdrückt Echse.
rule-lizard-spock = Echse vergiftet Spock.
rule-spock-scissors = Spock zerbricht Schere.
rule-scissors-lizard = Schere köpft Echse.
rule-lizard-paper = Echse frisst Papier.
rule-paper-spock = Papier widerlegt Spock.
rule-spock-rock = Spock verdampft Stein.
rule-rock-scissors = Stein zerschlägt Schere.
who-beats-what-of-five =
    Stein zerschlägt Schere und zerdrückt Echse.
    Papier bedeckt Stein und widerlegt Spock.
    Schere schneidet Papier und köpft Echse.
    Echse frisst Papier und vergiftet Spock.
    Spock verdampft Stein und zerbricht Schere.
who-beats-what-of-three =
    { rule-rock-scissors }
    { rule-paper-rock }
    { rule-scissors-paper }
length-single = Ein Wurf
length-best-of = Mehrheit aus { $count }
length-throws =
    { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }

habit-favourite = Du hast in { $count } von { $total } Würfen { $gesture } gewählt.
habit-repeat = Du hast dein Zeichen { $count } von { $total } Mal wiederholt.
habit-avoid-repeat = Du hast dein Zeichen { $count } von { $total } Mal gewechselt.
habit-win-stay = Nach { $count } von { $total } Siegen hast du dein Zeichen behalten.
habit-win-shift = Nach { $count } von { $total } Siegen hast du dein Zeichen gewechselt.
habit-lose-stay = Nach { $count } von { $total } Niederlagen hast du dein Zeichen behalten.
habit-lose-shift = Nach { $count } von { $total } Niederlagen hast du dein Zeichen gewechselt.
habit-forwards = Du hast { $count } von { $total } Mal der Reihe nach gewählt.
habit-backwards = Du bist { $count } von { $total } Mal die Reihe rückwärts gegangen.
habit-cycle = Du bist { $count } von { $total } Mal einem Muster aus { $period } Würfen gefolgt.
habit-follow-up = Auf ein Zeichen folgte bei dir { $count } von { $total } Mal dasselbe nächste.
habit-copy = Du hast { $count } von { $total } Mal das letzte Zeichen des Computers nachgemacht.
habit-counter = Du hast { $count } von { $total } Mal das letzte Zeichen des Computers gekontert.

night-rules = In jedem Spiel tretet ihr alle gegeneinander an. Wer die meisten Partien gewinnt, gewinnt den Abend. Bei Gleichstand an der Spitze gibt es ein Stechen in RPSLK.
night-next =
    Jetzt: { $players }
    Partie { $number } von { $total }, { $game }
night-next-decider =
    Jetzt: { $players }
    Stechen, { $game }
night-unplayed = Keine Partie wurde zu Ende gespielt.
night-won = { $name } gewinnt den Abend!
night-shared = { $names } teilen sich den Sieg!
night-minutes = Das dauert etwa { $count } Min.

run-rules = Du hast drei Leben. Jedes Wort, das du nicht schaffst, kostet eins. Die Wörter werden schwerer und die Versuche weniger. Wiederholte Buchstaben kosten nichts.
run-scoring = Ein gelöstes Wort bringt je nach Schwierigkeit { $easy }, { $medium } oder { $hard } Punkte. Dazu kommen { $bonus } für jeden übrigen Versuch, { $bonus } für jedes Wort deiner Serie davor und { $bonus } für jeden noch verdeckten Buchstaben, wenn du das ganze Wort errätst.
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
points-won = { points }: { $parts }
points-for-word = Wort { $points }
points-for-tries = Versuche { $points }
points-for-streak = Serie { $points }
points-for-early-guess = früh { $points }
run-scored =
    { points } mit { $words ->
        [one] { $words } Wort.
       *[other] { $words } Wörtern.
    }
run-unplayed = Kein Wort wurde zu Ende gespielt.
run-solved =
    Du hast { $solved } von { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörtern
    } gelöst.

review-not-graded = Der Rückblick kennt die Sprache dieses Wortes nicht und bewertet es deshalb nicht.
review-heading = Zug { $number }: { $judgement }
review-hit = { $guess } war ein Treffer.
review-miss = { $guess } war ein Fehler.
review-repeat = { $guess } war schon dran.
review-right-word = { $guess } war richtig.
review-wrong-word = { $guess } war falsch.
review-clue-charged = Der Tipp kostete 1 Versuch.
review-clue = Der Tipp war gratis.
review-gave-up = Hier wurde aufgegeben.
review-narrowed = Mögliche Wörter: erst { $before }, dann { $after }.
review-finished = Damit war das Wort gelöst.
review-filled-in = Das hat mehr vom Wort aufgedeckt.
review-unlucky = Gut geraten, aber Pech: Kein Buchstabe hatte bessere Chancen.
review-unlucky-runner-up = Gut geraten, aber Pech. Das { $best } hatte etwas bessere Chancen: { $best_chance } statt { $chance }.
review-likelier = Das { $best } hatte bessere Chancen: { $best_chance } statt { $chance }.
review-examples = Vorher passten: { $words }.
review-accuracy = Genauigkeit { $score }%
review-no-accuracy = Nichts zu bewerten
review-unknown-word = Das Wort steht nicht im Wörterbuch. Die Chancen sind also nur geschätzt.
percent = { $number }%
grade-best = Bester Zug
grade-good = Guter Zug
grade-unlucky = Gut geraten, aber Pech
grade-doubtful = Gewagt
grade-blunder = Patzer

activity-word-list = Wortliste
game-heading = { $game }, { $players }
unnamed-player = Spieler { $number }
computer-at-level = Computer ({ $level })
todays-word = Wort von heute

## The questions of a form

ask-player = Name
ask-player-number = Name { $number }
ask-helped = Hilfe für { $name }
ask-opponent = Gegen wen
ask-computer = Computer
ask-words = Wörter
ask-file = Datei
ask-group = Gruppe
ask-word = Wort
ask-code = Code
ask-date = Datum
ask-language = Wortsprache
ask-repeats = Doppelt geraten
ask-gentle = Sanftes Spiel
ask-coin = Wer fängt an
ask-ties = Bei Gleichstand
ask-difficulty = Schwierigkeit
ask-tries = Versuche
ask-shifty = Wort weicht aus
ask-whole-list = Spielen bis
ask-length = Wie lange
ask-count = Wie viele
ask-gestures = Zeichen
ask-games = Spiele
ask-rounds = Runden

type-name = Der Name in der Rangliste
type-another-name = Noch jemand (bis zu sechs) oder leer lassen
type-path = Der Pfad zu einer Wortliste
type-word = Das Wort oder der Satz
type-code = Der Code, den du bekommen hast
type-date = JJJJ-MM-TT, oder leer für heute
type-tries = Nach so vielen Fehlern ist Schluss
type-throws = Die Zahl der Würfe

yes = Ja
no = Nein
helped-off-note = Dieselben Regeln wie für alle
helped-on-note = Sanfte Wörter, { $tries } Versuche mehr; bei Partys nach Fehler noch mal dran
computer-out = Spielt nicht mit
computer-out-note = Nur ihr spielt
opponent-friend = Einen Menschen
opponent-friend-note = Zu zweit an einer Tastatur
opponent-note =
    { $level ->
        [easy] Macht noch Anfängerfehler
        [medium] Für die meisten genau richtig
       *[hard] Kennt keine Gnade
    }
words-players = Unsere eigenen
words-players-note = Ihr denkt euch Wörter füreinander aus
words-all-packs = Alle Pakete
words-all-packs-note = Ein Wort aus den eingebauten Paketen
words-own-pack-note = Aus deinem Paket-Ordner
words-missed = Übungswörter
words-missed-note = Nur Wörter aus deinen Listen, die du noch nicht gelöst hast
words-file = Eine Datei
words-file-note = Deine eigene Liste, egal woher
group-whole = Alle
group-first-sheet = Erstes Blatt
group-note =
    { $count ->
        [one] 1 Wort
       *[other] { $count } Wörter
    }
words-code = Ein Rätsel
words-code-note = Ein Wort, das du als Code bekommen hast
words-date = Ein Tageswort
words-date-note = Das von heute oder ein anderes zum Üben
words-typed = Eigenes Wort
words-typed-note = Übe mit einem Wort, das jemand eingibt
language-note = Ihre Buchstaben wie ñ oder ä bekommen eigene Tasten
language-none = Automatisch
language-none-note = Englisch, außer die Liste nennt ihre Sprache
repeats-cost = Kostet Versuch
repeats-cost-note = Ein wiederholter Buchstabe kann einen Versuch kosten
repeats-free = Kostet nichts
repeats-free-note = Ein wiederholter Buchstabe kostet nichts
gentle-off-note = Mit Galgen, und der Tipp kostet einen Versuch
gentle-auto = Nur Erste Wörter
gentle-auto-note = Sanft nur beim Paket für die Kleinsten
coin-toss = Münze werfen
coin-toss-note = Der Zufall bestimmt, wer das erste Wort aussucht
coin-fixed-note = Nummer { $number } sucht das erste Wort aus
ties-round = Noch eine Runde
ties-round-note = Ihr spielt, bis jemand vorn liegt
ties-misses = Weniger Fehler
ties-misses-note = Wer mehr Versuche übrig hat, gewinnt das Duell
difficulty =
    { $level ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[any] Egal
    }
difficulty-note =
    { $level ->
        [easy] Wörter aus häufigen Buchstaben
        [medium] Nicht zu leicht, nicht zu schwer
        [hard] Wörter mit seltenen Buchstaben
       *[any] Was gerade kommt
    }
shifty-off-note = Das Wort bleibt immer dasselbe
shifty-on-note = Das Wort ändert sich, um dir zu entwischen
whole-list-off = Ich aufhöre
whole-list-off-note = Ein Wort nach dem anderen, solange du magst
whole-list-auto = Meine Liste endet
whole-list-auto-note = Eigene Listen enden mit einer Übersicht, Pakete gehen weiter
whole-list-on = Jede Liste endet
whole-list-on-note = Jedes Wort einmal, dann eine Übersicht
length-single-note = Ein einziger Wurf entscheidet
length-some = Mehrheit gewinnt
length-some-note = Wer mehr als die Hälfte holt, gewinnt; Remis zählt nicht
length-fixed = Feste Anzahl
length-fixed-note = Genau so viele Würfe, Remis zählt mit
hands-five = Alle fünf
hands-five-note = Mit Echse und Spock
hands-three = Die üblichen drei
hands-three-note = Nur Schere, Stein und Papier
games-both = Duell und RPSLK
games-both-note = Alle gegen alle, im Duell und in RPSLK
games-duel-note = Alle gegen alle im Duell
games-rpslk-note = Alle gegen alle, zwei gewonnene Würfe reichen
games-party-note = Alle raten reihum ein Wort, die Punkte entscheiden
games-party-duel = Party und Duelle
games-party-rpslk = Party und RPSLK
games-all = Alle drei Spiele
games-all-note = Die Party kommt zuerst und zählt als ein Sieg
rounds-usual = Wie üblich
rounds-usual-note = Zwei Runden, ab vier Personen eine
rounds-note = Eine Runde ist ein Wort pro Person

pack-title =
    { $name ->
        [animals] Tiere
        [body] Körper
        [first-words] Erste Wörter
        [food] Essen
        [home] Zuhause
        [jobs] Berufe
        [music] Musik, Kunst
        [nature] Natur
        [ocean] Meer
        [places] Orte
        [sayings] Sprichwörter
        [school] Schule
        [space] Weltall
        [sports] Sport
        [stories] Geschichten
        [travel] Reisen
       *[other] { $title }
    }
english-pack = { $title } (EN)
pack-note =
    { $name ->
        [animals] Was läuft, fliegt und krabbelt
        [body] Von Kopf bis Fuß, Sinne, Gesundheit und Launen
        [first-words] Kurze, leichte Wörter zum Lesenlernen
        [food] Essen, Trinken und Kochen
        [home] Zimmer, Möbel, Werkzeug und Kleidung
        [jobs] Berufe von früher und heute
        [music] Instrumente, Malerei und Bühne
        [nature] Pflanzen, Wetter und Wildnis
        [ocean] Meerestiere, Küsten und Schiffe
        [places] Länder, Städte und Wahrzeichen
        [sayings] Bekannte Redensarten und Sprichwörter
        [school] Unterricht, Zahlen, Sprache und Computer
        [space] Planeten, Raketen und Experimente
        [sports] Sport, Spiele und Spielzeug
        [stories] Märchen, Sagen, Burgen und Piraten
        [travel] Fahrzeuge, Städte und Ferien
        [german] Deutsche Alltagswörter mit deutschen Tipps
        [spanish] Spanische Alltagswörter mit spanischen Tipps
        [french] Französische Alltagswörter mit französischen Tipps
       *[other] { $note }
    }

## Why a game cannot start

objection-no-code = Gib den Rätselcode ein, den du bekommen hast.
objection-code-typo = Im Rätselcode ist ein Tippfehler. Vergleiche ihn noch einmal.
objection-newer-code = Dieser Rätselcode stammt aus einer neueren Version des Spiels.
objection-no-path = Gib den Pfad zu einer Wortliste ein.
objection-date = Gib einen echten Tag als JJJJ-MM-TT ein.
objection-tries = Wähle 1 bis { $most } Versuche.
objection-throws = Gib die Würfe als ganze Zahl ab 1 ein.
objection-player-count = Am Spieleabend spielen { $least } bis { $most } mit, der Computer zählt dazu.
objection-same-name = Zwei von euch heißen { $name }. Ihr braucht verschiedene Namen.
objection-no-pack = Das Paket { $name } gibt es nicht.
objection-no-packs = Auf { $language } gibt es keine Pakete. Wähle eine eigene Datei.
objection-nothing-missed = Hier gibt es keine Wörter zum Üben.
objection-no-words = In dieser Liste stehen keine Wörter.
objection-no-file = Die Datei { $path } gibt es nicht.
objection-folder = Dieser Ordner ist nicht lesbar.

## Notices

notice-not-saving = Spiele werden nicht gespeichert: { $cause }.
notice-saving-again = Jetzt ist alles gespeichert.
notice-sorry = Tut mir leid, { $cause }.
notice-ended-elsewhere = Dieses Spiel zählt nicht mehr: Es wurde in einem anderen Fenster beendet.
notice-discarded = Dieses Spiel zählt nicht mehr: Es wurde verworfen, oder einer der Namen wurde gelöscht.
notice-unstorable = Dieses Spiel zählt nicht mehr: { $cause }.
notice-results-lost =
    { $count ->
        [one] Eine beendete Partie wurde nicht gespeichert: Ein anderes Fenster war schneller.
       *[other] { $count } beendete Partien wurden nicht gespeichert: Ein anderes Fenster war schneller.
    }
notice-moves-lost = Deine letzten Züge wurden nicht gespeichert: { $cause }.
notice-changes-lost = Deine letzten Änderungen wurden nicht gespeichert: { $cause }.
notice-repaired = Die Speicherdatei war beschädigt und wurde neu aufgebaut. Nichts ging verloren. Die alte liegt jetzt unter { $path }
notice-repaired-with-loss = Die Speicherdatei war beschädigt und wurde neu aufgebaut. Ganz oder teilweise verloren sind: { $lost }. Die alte liegt jetzt unter { $path }
notice-check-list = Um das zu ändern, wähle die Datei im Menü.
notice-few-words = Die Liste ist kurz (Wörter: { $count }), also kommen manche doppelt.
notice-list-gone = Die Wortliste ist nicht mehr lesbar, deshalb endet das Spiel hier.
notice-unknown-language = Keine Sprache hat das Kürzel { $code }. Es gelten die allgemeinen Buchstabenregeln.
notice-computer-cannot-play = Der Computer kann kein { $language } und versucht es mit englischen Wörtern.
trouble-no-home = es gibt keinen Datenordner; gib mit ARCADE_HOME einen an
trouble-not-ready = die Speicherdatei wird noch vorbereitet
trouble-locked = ein anderes Programm sperrt die Speicherdatei
trouble-read-only = die Speicherdatei lässt sich nicht zum Schreiben öffnen
trouble-disk = die Festplatte ist voll oder defekt
trouble-no-locks = Dateien im Datenordner lassen sich nicht sperren, wie auf manchen Netzlaufwerken; setze ARCADE_HOME auf einen lokalen Ordner
trouble-no-mapping = Dateien im Datenordner lassen sich nicht in den Arbeitsspeicher einblenden, wie auf manchen Netzlaufwerken; setze ARCADE_HOME auf einen lokalen Ordner
trouble-damaged = die Speicherdatei ist beschädigt
trouble-unreadable-save = ein gespeichertes Spiel war nicht lesbar
trouble-name-taken = diesen Namen gibt es schon
trouble-name-reserved = dieser Name gehört dem Computer
trouble-no-player = den Namen { $name } gibt es nicht mehr
trouble-newer = { $path } stammt aus einer neueren Version des Spiels und bleibt unverändert
trouble-folder = in { $path } lässt sich nichts schreiben: { $cause }
stored-names = Namen
stored-games = offene Spiele und Tageswörter
stored-results = frühere Ergebnisse
stored-totals = Gesamtstände
stored-rivalries = direkte Vergleiche
stored-charts = Diagramme
stored-tonight = die Punkte von heute Abend
stored-high-scores = Rekorde
stored-dealt = die schon gespielten Wörter
stored-missed = die Übungswörter
stored-last-players = die zuletzt gewählten Namen
stored-settings = Einstellungen

## Why a move or some text was turned down

secret-no-letter = Das Geheimwort braucht mindestens einen Buchstaben.
secret-too-long = Das Geheimwort darf höchstens { $most } Zeichen haben.
name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
name-same = Ihr braucht zwei verschiedene Namen.
clue-too-long = Ein Tipp darf höchstens { $most } Zeichen haben.
clue-holds-word = Im Tipp darf das Geheimwort nicht vorkommen.
refusal-out-of-turn = Das geht gerade nicht.
refusal-no-clue = Hier gibt es keinen Tipp.
refusal-last-try = Der Tipp würde deinen letzten Versuch kosten.
refusal-inconsistent = Das Wort passt nicht zu dem, was schon zu sehen ist.
slip-another-spelling = { $typed } zählt als { $key }, und das war schon dran.
slip-other-script = Das Wort hat eine andere Schrift. Prüfe die Tastatursprache.
slip-lone-jamo = Gib eine ganze koreanische Silbe ein, nicht nur einen Teil.
slip-wrong-length =
    { $wanted ->
        [one] Das Wort hat 1 Buchstaben, nicht { $typed }.
       *[other] Das Wort hat { $wanted } Buchstaben, nicht { $typed }.
    }
slip-word-tried = Das Wort war schon dran.

## The window

window-too-small = Bitte vergrößere das Fenster auf { $size }.

## Lists

list-summary = { $file }: { $count ->
        [one] 1 Eintrag
       *[other] { $count } Einträge
    }; { $details }
list-format-workbook = Arbeitsmappe
list-format-anki = Anki-Export
list-format-hunspell = Hunspell-Wörterbuch
list-detail-split = getrennt durch { $separator }
list-detail-language = Sprache { $code }
list-detail-group = aus { $groups }
list-groups = Sie hat { $count } Gruppen: { $groups }. Wähle eine mit --group, oder spiele alle mit --group all.

list-separator-nothing = nichts
list-separator-tab = Tabs
list-separator-semicolon = Semikolons
list-separator-bar = Längsstriche
list-separator-comma = Kommas
list-separator-dash = Bindestriche
list-separator-equals = das Zeichen =
list-separator-colon = Doppelpunkte
list-separator-spaces = Leerzeichen
list-separator-space = ein Leerzeichen
list-separator-brackets = Klammern

list-skipped-heading = Ganz oder teilweise ausgelassen:
list-skipped = Zeile { $line }: { $reason }
list-skipped-title = ein Titel
list-skipped-header = eine Kopfzeile
list-skipped-unticked = in der Vorschau abgewählt
list-skipped-no-letter = ohne Buchstaben
list-skipped-no-word = kein Buchstabe, wo das Wort sein sollte
list-skipped-too-long = länger als { $limit } Zeichen
list-skipped-damaged = enthält beschädigte Zeichen
list-skipped-repeats = wiederholt Zeile { $line }
list-skipped-repeats-itself = enthält ein Wort doppelt
list-skipped-clue-cut = Tipp auf { $limit } Zeichen gekürzt

list-found = { $count ->
        [one] 1 Wort wurde gefunden
       *[other] { $count } Wörter wurden gefunden
    }, aber die Liste ist vielleicht falsch gelesen.
list-notice = Die Liste ist vielleicht falsch gelesen. { $doubt } { $advice }
list-doubt-encoding = Die Datei verrät nicht, wie ihre Buchstaben gespeichert sind. Das wurde geraten.
list-doubt-dotted-i = Zeile { $line } enthält ı oder İ, aber keine Sprache ist genannt. Ein großes I kann so zum falschen Buchstaben werden.
list-doubt-odd-word = Das Wort in Zeile { $line } enthält eine Ziffer oder ein Zeichen.
list-doubt-scripts = Das Wort in Zeile { $line } enthält Buchstaben einer anderen Schrift.
list-doubt-not-split = Zeile { $line } ist nicht wie die anderen in Wort und Tipp geteilt.
list-doubt-one-line = Alles steht in einer Zeile, die sich verschieden teilen lässt.
list-doubt-columns = Zeile { $line } hat mehr als zwei Spalten, und keine Kopfzeile sagt, was darin steht.
list-doubt-header = Zeile { $line } könnte eine Kopfzeile sein.
list-doubt-title = Zeile { $line } gilt als Titel, könnte aber ein Wort sein.
list-doubt-cover = Das erste Blatt gilt als Deckblatt, könnte aber Wörter enthalten.
list-doubt-left-out = Zeile { $line } ergab kein spielbares Wort.
list-doubt-unlike = Zeile { $line } ist anders als die anderen.
list-and-more = { $first } und { $count } weitere

list-advice-encoding = Sehen sie falsch aus, nenne die Kodierung mit --encoding.
list-advice-binary = Ist es doch Text, nenne die Kodierung, etwa --encoding utf-16le.
list-advice-flags = Probiere { $flags }.
list-advice-columns = Nenne die Spalten für Wort und Tipp, etwa --columns 1,2.
list-advice-separator = Nenne mit --separator, was auf das Wort folgt, etwa space oder none, und wähle die Spalten mit --columns.
list-advice-skip = Nenne die Zahl der Titelzeilen oben, etwa --skip 0, oder setze ## vor eine Überschrift.
list-advice-unlike = Stimmen die Wörter nicht, probiere --columns, --separator oder --skip, oder setze # vor die Zeile.

list-missing = Die Wortliste { $file } gibt es nicht.
list-is-folder = Die Wortliste { $file } ist ein Ordner, keine Datei.
list-unreadable = Die Wortliste { $file } ist nicht lesbar: { $cause }.
list-too-large = Die Wortliste { $file } ist zu groß: Erlaubt sind { $size } MiB und { $cells } Zellen, und { $unpacked } MiB für eine entpackte Arbeitsmappe.
list-is-binary = Die Wortliste { $file } ist eine Binärdatei, kein Text.
list-is-document = Die Wortliste { $file } ist ein Dokument im Format { $kind }; speichere sie als Text (.txt) oder CSV.
list-is-no-workbook = Die Wortliste { $file } ist ein Dokument, aber keine lesbare Arbeitsmappe; speichere sie als Text (.txt) oder CSV.
list-damaged = Die Wortliste { $file } ist nicht als { $format } lesbar: { $cause }.
list-malformed = Die Wortliste { $file } ist beschädigt und nicht lesbar; speichere sie noch einmal in dem Programm, aus dem sie stammt.
list-empty = Die Wortliste { $file } ist leer: Sie hat keine Wörter.
list-no-words = Die Wortliste { $file } hat keine spielbaren Wörter ({ $skipped }).
list-no-such-group = Die Wortliste { $file } hat keine Gruppe namens { $name }, nur { $groups }.
list-ambiguous-group = In der Wortliste { $file } kann Gruppe { $number } „{ $one }“ oder „{ $other }“ sein; wähle eine über ihren Namen.
list-no-such-header = Die Wortliste { $file } hat keine Spalte namens { $name }.

garbled = Ein Teil der Eingabe war kein UTF-8-Text und wurde weggelassen.
not-saving = Kein Speichern

## The names of keys

key-enter = Enter
key-esc = Esc
key-tab = Tab
key-space = Leertaste
key-backspace = Rücktaste
key-ctrl = Strg-{ $letter }

## What a key does

do-another-day = anderer Tag
do-another-night = neuer Abend
do-back = zurück
do-buy-clue = Tipp holen
do-card = Profil
do-cards = Karten
do-change = ändern
do-choose = wählen
do-clear = leeren
do-close = schließen
do-copy = kopieren
do-cursor = Cursor
do-discard = verwerfen
do-done = fertig
do-end = beenden
do-game = Spiel
do-give-up = aufgeben
do-go-on = weiter
do-group = Gruppe
do-guess = raten
do-help = Hilfe
do-hide = verdecken
do-hurry = schneller
do-language = Sprache
do-letters = Buchstaben
do-menu = Menü
do-move = bewegen
do-next = weiter
do-next-throw = neuer Wurf
do-next-word = neues Wort
do-open = öffnen
do-opponent = gegen wen
do-pick = wählen
do-play = spielen
do-play-again = noch mal
do-player = Name
do-quit = beenden; Spiel bleibt
do-ready = bereit
do-redraw = neu zeichnen
do-rematch = Revanche
do-remove = löschen
do-rename = umbenennen
do-resume = fortsetzen
do-retry-the-missed = Ungelöste üben
do-retype = neu eingeben
do-review = Rückblick
do-rules = Regeln
do-scroll = blättern
do-set-a-clue = Tipp geben
do-share = teilen
do-show = zeigen
do-start = los
do-step = Zug
do-suspend = anhalten
do-throw-again = noch ein Wurf
do-tick = an/aus
do-correct = verbessern
do-use-it = nehmen
do-suggest = Wort vorschlagen
do-misspelt = Schreibfehler
do-reseat = kommen, gehen
do-extra-help = Hilfe geben
do-whole-word = ganzes Wort
do-words = Wörter

## The menu

activity-night = Spieleabend
activity-run = Rekordjagd
activity-daily = Tageswort
scoreboard = Rangliste
menu-challenges = Rätsel
menu-plain = Textmodus
menu-quit = Beenden
menu-continue = Weiterspielen
menu-more = Mehr
menu-duel-note = Denkt euch Wörter füreinander aus
menu-solo-note = Errate das versteckte Wort
menu-rpslk-note = Stein, Papier, Schere, Echse, Spock
menu-night-note = Zwei bis sechs spielen um den Sieg
menu-run-note = Drei Leben und immer schwerere Wörter
menu-daily-note = Jeden Tag ein Wort, für alle dasselbe
menu-challenges-note = Verschicke ein Wort oder errate eins
menu-scoreboard-note = Alle Siege und Niederlagen
menu-settings-note = Farben, Tastatur und sanfte Spiele
menu-plain-note = Für Screenreader und Skripte
menu-quit-note = Offene Spiele bleiben gespeichert
menu-saved-note = Ein Spiel fortsetzen oder verwerfen
menu-continue-note = Weiter: { $game }
menu-help-line = { $key }  { $title }: { $note }
today = Heute
today-open = Offen
today-solved = Gelöst
today-missed = Ungelöst
today-at-stake = Serie in Gefahr
today-to-beat = Rekord

## Help and the rules

help-banner = So geht's
help-title = Hilfe
help-keys = Tasten
rules-duel = Eine Person denkt sich ein Geheimwort oder einen Satz aus, die andere rät. Beim { $tries }. Fehler ist das Wort verloren. Dann tauscht ihr.
rules-duel-scoring = Ein gelöstes Wort bringt einen Punkt. Wer nach einer Runde vorn liegt, gewinnt. Bei Gleichstand gibt es noch eine Runde.
rules-duel-scoring-by-tries = Ein gelöstes Wort bringt einen Punkt. Wer nach einer Runde vorn liegt, gewinnt. Bei Gleichstand gewinnt, wer mehr Versuche übrig hat.
rules-helped = Wer ein ♥ hat, bekommt Hilfe: sanfte Wörter und { $tries } Versuche mehr.
rules-daily = Alle bekommen heute dasselbe Wort und dürfen es einmal spielen.
rules-solo = Errate das Wort, bevor dir die Versuche ausgehen.
rules-costs = Ein falscher Buchstabe oder ein falsch geratenes Wort kostet einen Versuch.
rules-repeats-free = Wiederholte Buchstaben kosten nichts.
rules-repeats-duel = Wiederholst du einen falschen Buchstaben, kostet er noch einen.
rules-repeats-solo = Jeder wiederholte Buchstabe kostet auch einen.
rules-clue-free = Der Tipp ist gratis.
rules-clue = Der Tipp kostet einen Versuch.
rules-accents = Ein Buchstabe findet auch seine Umlaute und Akzente, wenn sie keine eigenen Tasten haben.
rules-rpslk-ties = Gleiche Zeichen sind ein Remis, also unentschieden. Geht es um die Mehrheit, zählt so ein Wurf nicht.

## A game's form

form-start = Los geht's
form-browse = Datei suchen…
form-preview = Liste prüfen…
form-practise =
    { $count ->
        [one] 1 Wort üben
       *[other] { $count } Wörter üben
    }
form-more = Mehr Optionen
form-fewer = Weniger
form-known-players = Bekannte Namen
form-no-players = Gib einen Namen ein. Nächstes Mal steht er hier.
form-start-advice = Drücke Enter oder gib einen Namen ein
form-path-advice = Gib einen Pfad ein oder suche mit Enter
form-browse-advice = Suche eine Wortliste in deinen Ordnern
form-preview-advice = Zeigt die Liste samt Wörtern. Sieh sie dir also ohne die Klasse an.
form-group-advice = Enter startet, ←→ wechselt die Gruppe
form-more-advice = Hilfe für ein Kind, Sprache und Regeln
form-usual-rules = Die üblichen Regeln
form-extra = { $question }: { $answer }

## The file browser

browser-title = Wähle eine Wortliste
browser-banner = Deine Listen
browser-search = Tippe zum Suchen
browser-formats = Als Liste gehen Text, CSV, Excel- oder OpenDocument-Arbeitsmappen, JSON, Anki-Exporte, Hunspell-Wörterbücher und KHangMan-Dateien.
browser-parent = Der Eintrag .. führt einen Ordner nach oben.
reading-title = Deine Liste
reading-file = { $file } wird gelesen…

## The preview of a list

preview-letters = Sehen Buchstaben falsch aus? Geh zurück und stell unter Mehr Optionen die Sprache ein.
preview-encoding = Sehen Buchstaben falsch aus? Speichere die Datei als UTF-8.
preview-title = { $file } · { $count ->
        [one] 1 Wort
       *[other] { $count } Wörter
    }
preview-heading = Liste prüfen
preview-play = Spielen
preview-word-column = Wörter aus
preview-clue-column = Tipps aus
preview-column-from = { $cell }, …
preview-as-marked = Wie markiert
preview-no-column = Keine Spalte
preview-separator = Getrennt durch
preview-skip = Oben auslassen
preview-rows =
    { $count ->
        [one] 1 Zeile
       *[other] { $count } Zeilen
    }
preview-reset = Zurücksetzen
preview-word-heading = WÖRTER
preview-clue-heading = TIPPS
preview-words = Im Spiel: { $words }
preview-no-words = So ist kein Wort spielbar.
preview-more-doubts = Mit F1 liest du den Rest.
preview-play-advice = Stimmen die Wörter? Dann drücke Enter. Sonst ändere sie mit ↓.
preview-group-advice = Wähle einen Teil der Liste zum Spielen.
preview-words-advice = Wähle die Spalte mit den Wörtern zum Raten.
preview-clues-advice = Wähle die Spalte mit den Tipps, oder keine.
preview-more-advice = Trenne die Zeilen anders oder lass oben welche aus.
preview-separator-advice = Nimm die Pfeiltasten oder gib ein, was zwischen Wort und Tipp steht.
preview-skip-advice = Lass Titel und Kopfzeilen über dem ersten Wort aus.
preview-reset-advice = Lies die Datei wie am Anfang, mit allen Zeilen.
preview-row-advice = Die Leertaste lässt eine Zeile aus oder holt sie zurück.
preview-rules = Die Tabelle ist deine Datei. Wähle die Spalte für die Wörter und die für die Tipps. Geh nach unten in die Tabelle, um eine Zeile abzuwählen. Unter der Tabelle stehen die Wörter so, wie sie gespielt werden.
preview-rules-kept = Deine Wahl wird für diese Datei gespeichert. Danach startet sie, ohne ihre Wörter zu zeigen.

## A word in play

board-category = Thema: { $category }
board-clue = Tipp: { $clue }
board-guessed = Geraten:
board-type-a-letter = Rate einen Buchstaben.
board-letters-only = Hier gehen nur Buchstaben.
board-whole-word = Gib das ganze Wort ein
enter-letter = { $name }, dein Buchstabe
word-was = Das Wort war { $word }.
wins = { $name } gewinnt!
loses = { $name } verliert!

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

helped-player = { $name } ♥
helped-score = ♥ { $points }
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
duel-clue-advice = { $name } kann ihn mit ! holen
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
duel-won-on-tries = { $name } hat mehr Versuche übrig: { $more } zu { $fewer }.
duel-round-tied = Gleichstand, noch eine Runde!

## Secrets, in a duel or a party
look-away-all = Alle anderen: wegschauen!
suggest-ready = { $name }, Enter zeigt dir drei Wörter
suggest-choose = { $name }, wähle dein Geheimwort
word-was-unknown = Das Wort war { $word }. Schreibfehler? Drücke !
misspelt-title = Schreibfehler
misspelt-question = Das Spiel kennt „{ $word }“ nicht. Ein falsch geschriebenes Wort zählt nicht.
misspelt-decline = Das Wort gibt es
misspelt-accept = Falsch geschrieben: neues Wort

## The party
game-party = Party
party-title = { game-party } · Wort { $number } von { $total }
party-points = Punkte
party-rules = Bei der Party ratet ihr reihum ein Wort und teilt euch { $tries } Versuche. Jede gefüllte Lücke bringt einen Punkt, und wer das Wort löst, bekommt { $bonus } dazu. Die meisten Punkte gewinnen.
party-rules-setter = Wer das Wort stellt, rät nicht mit und bekommt für jeden verlorenen Versuch einen Punkt.
party-rules-helped = Wer Hilfe bekommt, darf nach einem Fehler noch einmal raten.
party-set-by = Wort von { $name }
party-second-go = ♥ Noch ein Versuch!
party-solved = { $name } löst das Wort!
party-unsolved = Niemand hat es erraten!
party-won = { $name } gewinnt die Party!
party-tied = { $names } haben gleich viele Punkte.
party-give-up = Die bisherigen Punkte bleiben. Ein aufgegebenes Wort zählt als verloren.

## Joining and leaving a night
comings-title = Mitspielen
comings-question = Wer kommt oder geht?
comings-join = Jemand kommt dazu
comings-leave = { $name } geht
comings-welcome = Hallo
comings-name = Wer kommt dazu?
comings-level =
    Du startest wie der letzte Platz.
    Mit Tab bekommst du Hilfe.
comings-helped = ♥ Du bekommst Hilfe.
comings-already-here = { $name } spielt schon mit.
comings-not-here = { $name } spielt nicht mit.
comings-not-now = Kommen und Gehen ist zwischen Wörtern oder Partien möglich, und zum Stechen kommt niemand dazu.
comings-late-computer = Der Computer kann nicht einsteigen, wenn der Abend ohne ihn begonnen hat.

## RPSLK

rpslk-pick = { $name }, wähle
rpslk-pick-banner = { $name } wählt
rpslk-computer-picked = Der Computer hat schon gewählt.
rpslk-first-pick = Das erste Zeichen ist gewählt.
rpslk-gesture-banner = { $gesture }!
rpslk-throw-won = { $name } holt den Wurf.
rpslk-throw-tied = Dieser Wurf ist unentschieden.
rpslk-match-tied = Die Partie endet unentschieden!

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
panel-head-to-head = Direkter Vergleich
panel-night = Abend: { $played } von { $total }
panel-round = Runde { $round }
panel-throws = Würfe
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
retype-title = Neu eingeben
retype-question = Das Geheimwort zurücknehmen und neu eingeben?
retype-decline = Behalten
retype-accept = Zurücknehmen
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
review-nothing = Es gibt keinen Buchstaben zu bewerten.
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
review-help = Jeder Zug wird mit den Wörtern im Wörterbuch verglichen, die noch passten. Je mehr davon einen Buchstaben enthalten, desto größer ist seine Chance. Die Genauigkeit zeigt, wie nah deine Buchstaben an den besten waren, egal ob du Glück oder Pech hattest.

## Challenges and sharing

activity-challenge = Rätsel lösen
challenges-explained = Ein Rätsel ist ein Geheimwort, das du als kurzen Code verschickst.
challenge-banner = Rätsel
challenge-enter = Gib dein Geheimwort ein
challenge-advice = Daraus wird ein Code zum Verschicken.
challenge-language = Es ist ein Wort auf { $language }.
challenge-help = Für ein Rätsel wird dein Wort oder Satz zu einem kurzen Code. Wer den Code bekommt, spielt damit Galgenmännchen, an jedem Computer.
share-challenge = Dein Rätsel
share-challenge-hint = Schick das jemandem zum Raten.
share-daily-hint = Teil es ruhig, es verrät nichts.
share-copied = Kopiert, wenn dein Terminal das kann.
share-help = Wenn dein Terminal nicht kopieren kann, markiere den Text mit der Maus. Er erscheint auch, wenn du das Spiel beendest.
share-daily = Gallows Arcade Tageswort { $date }
share-daily-in = Arcade Tageswort { $date } ({ $language })
share-solved = Gelöst, { $misses }/{ $tries } Fehler, { $streak }
share-stumped = Ungelöst, { $misses }/{ $tries } Fehler, { $streak }
share-streak = Serie { $days }
share-practice = Übung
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

## Saved games, the scoreboard and a player's card

saved-help = Jeder Zug wird gespeichert. Ein verworfenes Spiel zählt weder als Sieg noch als Niederlage.
scores-won-lost = Sieg–Niederlage
scores-nights = Abende
card-empty = In diesem Spiel noch kein Ergebnis.
scores-help = Die Rangliste zählt beendete Partien und Solo-Wörter. Oben steht, wer die meisten Partien gewonnen hat. Wählst du beim Umbenennen einen Namen, den es schon gibt, kannst du beide zusammenlegen.
rename-prompt = Ein neuer Name für { $name }
rename-blank = Gib den neuen Namen ein.
card-title = { scoreboard } · { $name }
card-record = Bilanz
card-against = Gegen
card-recent = Zuletzt
card-practise = Zum Üben
card-nights =
    { $count ->
        [one] { $count } Abend gewonnen
       *[other] { $count } Abende gewonnen
    }
card-won =
    { $count ->
        [one] Sieg
       *[other] Siege
    }

## Settings

settings-title = Einstellungen
settings-preview = Vorschau
settings-help = Änderungen werden sofort gespeichert. Im Textmodus gelten sie nicht.
setting-theme = Farben
setting-theme-note = So sieht das ganze Spiel aus
setting-interface = Sprache
setting-interface-note = Für die Texte und, wenn du nichts anderes wählst, die Wörter
setting-keyboard = Tastatur
setting-keyboard-note = Die Reihenfolge der Tasten im Bild
setting-gentle = Sanfte Spiele
setting-gentle-note = Ballons; Tipp und Wiederholen gratis
setting-free-repeats = Wiederholen gratis
setting-free-repeats-note = Wiederholte Buchstaben kosten nichts
setting-animation = Animationen
setting-animation-note = Münze, Countdown, Kacheln und Konfetti
setting-mouse = Maus
setting-mouse-note = Schalte sie aus, um Text zu markieren
setting-ascii = Nur ASCII
setting-ascii-note = Für Schriften ohne Linien und Blöcke
keyboard-alphabetical = A bis Z
setting-value =
    { $value ->
        [auto] Automatisch
        [en] English
        [de] Deutsch
        [es] Español
        [fr] Français
        [on] An
        [off] Aus
        [terminal] Terminal
        [high-contrast] Hoher Kontrast
        [colour-blind] Farbenblind
        [monochrome] Einfarbig
        [neon] Neon
       *[other] { $value }
    }
