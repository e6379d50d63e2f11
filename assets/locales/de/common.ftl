### German: a model-written translation of the English text.

## The games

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
run-scoring = Ein gelöstes Wort bringt je nach Schwierigkeit { $easy }, { $medium } oder { $hard } Punkte. Dazu kommen { $bonus } für jeden übrigen Versuch, { $bonus } für jedes Wort deiner Serie davor und { $bonus } für jeden noch verdeckten Buchstaben, wenn du das ganze Wort ohne Tipp errätst.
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
computer = Computer
computer-at-level = Computer ({ $level })
todays-word = Wort von heute
share-daily = Gallows Arcade Tageswort { $date }
share-daily-in = Arcade Tageswort { $date } ({ $language })
share-challenge-title = Gallows Arcade, Rätsel { $code }
share-solved = Gelöst, { $misses }/{ $tries } Fehler
share-stumped = Ungelöst, { $misses }/{ $tries } Fehler
share-streak = Serie { $days }
share-practice = Übung

## Why a move or some text was turned down

secret-no-letter = Das Geheimwort braucht mindestens einen Buchstaben.
secret-too-long = Das Geheimwort darf höchstens { $most } Zeichen haben.
name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
clue-too-long = Ein Tipp darf höchstens { $most } Zeichen haben.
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

## The English packs. A pack in another language speaks for itself.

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

## The menu. An entry has at most 16 letters.

activity-night = Spieleabend
activity-run = Rekordjagd
activity-daily = Tageswort
scoreboard = Rangliste
menu-challenges = Rätsel
settings-title = Einstellungen

## The party, and coming and going

game-party = Party
party-rules = Bei der Party ratet ihr reihum ein Wort und teilt euch { $tries } Versuche. Wer die meisten Punkte hat, gewinnt.
party-rules-setter = Jede Lücke, die du füllst, bringt einen Punkt. Wird das Wort gelöst, gibt es { $bonus } dazu: für den, der es löst, und für den, der es gestellt hat.
party-rules-dealt = Jede Lücke, die du füllst, bringt einen Punkt, und wer das Wort löst, bekommt { $bonus } dazu.
party-rules-helped = Ein Kind darf nach einem Fehler einmal weiterraten.
party-solved = { $name } löst das Wort!
party-unsolved = Niemand hat es erraten!
word-unknown = Das Wörterbuch kennt dieses Wort nicht.
party-dropped-out = { $name } gibt auf, die anderen raten weiter.
party-won = { $name } gewinnt die Party!
party-tied = { $names } haben gleich viele Punkte.
players-already-here = Diese Person spielt schon mit.
players-not-here = Niemand mit diesem Namen spielt mit.
players-not-now = Kommen und Gehen ist zwischen Wörtern oder Partien möglich, und zum Stechen kommt niemand dazu.
players-late-computer = Der Computer kann nicht einsteigen, wenn der Abend ohne ihn begonnen hat.

## Duels and challenges

helped-player = { $name } ♥
helped-score = ♥ { $points }
duel-won-on-tries = { $name } hat mehr Versuche übrig: { $more } zu { $fewer }.
wins = { $name } gewinnt das Wort!
loses = { $name } verliert das Wort!
activity-challenge = Rätsel lösen

## The awards at the end of a party

award-best-guess = Bester Treffer
award-best-guess-note =
    { $count ->
        [one] Eine Lücke auf einmal
       *[other] { $count } Lücken auf einmal
    }
award-most-finished = Wortlöser
award-most-finished-note =
    { $count ->
        [one] 1 Wort gelöst
       *[other] { $count } Wörter gelöst
    }
award-trickiest-word = Harte Nuss
award-trickiest-word-note =
    { $count ->
        [one] Eigenes Wort kostete 1 Fehler
       *[other] Eigenes Wort kostete { $count } Fehler
    }
award-longest-word = Längstes Wort
award-longest-word-note =
    { $count ->
        [one] Wort mit 1 Buchstaben
       *[other] Wort mit { $count } Buchstaben
    }
award-longest-streak = Beste Serie
award-longest-streak-note = { $count } Treffer in Folge
award-most-blanks = Buchstabenjagd
award-most-blanks-note =
    { $count ->
        [one] 1 Lücke gefüllt
       *[other] { $count } Lücken gefüllt
    }
award-blanks = Spürnase
award-blanks-note = { award-most-blanks-note }
award-guesses = Mutig geraten
award-guesses-note =
    { $count ->
        [one] 1-mal geraten
       *[other] { $count }-mal geraten
    }
award-good-company = Gern gesehen
award-good-company-note = War mit dabei
