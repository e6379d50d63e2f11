### German: a model-written translation of the English text.

## The rows

yes = Ja
no = Nein
english-pack = { $title } (EN)
group-note =
    { $count ->
        [one] 1 Wort
       *[other] { $count } Wörter
    }

ask-player = Name

ask-player-number = Name { $number }
ask-player-note = Der Name in der Rangliste
ask-another-player-note = Noch jemand (bis zu sechs) oder leer lassen

ask-child = Kind
ask-child-note = Für Kinder: Ballons, Tipp und Wiederholen gratis, { $tries } Versuche mehr

ask-opponent = Gegen wen
answer-opponent =
    { $choice ->
        [easy] Computer ({ level-easy })
        [medium] Computer ({ level-medium })
        [hard] Computer ({ level-hard })
       *[none] Einen Menschen
    }
answer-opponent-note =
    { $choice ->
        [easy] Macht noch Anfängerfehler
        [medium] Für die meisten genau richtig
        [hard] Kennt keine Gnade
       *[none] Zu zweit an einer Tastatur
    }

ask-computer = Computer
answer-computer =
    { $choice ->
        [easy] { answer-opponent }
        [medium] { answer-opponent }
        [hard] { answer-opponent }
       *[none] Spielt nicht mit
    }
answer-computer-note =
    { $choice ->
        [easy] { answer-opponent-note }
        [medium] { answer-opponent-note }
        [hard] { answer-opponent-note }
       *[none] Nur ihr spielt
    }

ask-games = Spiele
answer-games =
    { $choice ->
        [party] { game-party }
        [all] Alle drei Spiele
        [party-and-duel] Party und Duelle
        [party-and-rpslk] Party und RPSLK
        [duel] { game-duel }
        [rpslk] { game-rpslk }
       *[both] Duell und RPSLK
    }
answer-games-note =
    { $choice ->
        [party] Alle raten reihum ein Wort, die Punkte entscheiden
        [duel] Alle gegen alle im Duell
        [rpslk] Alle gegen alle, zwei gewonnene Würfe reichen
        [both] Alle gegen alle, im Duell und in RPSLK
       *[all] Die Party kommt zuerst und zählt als ein Sieg
    }

ask-words = Wörter
answer-words =
    { $choice ->
        [players] Unsere eigenen
        [missed] Übungswörter
        [file] Eine Datei
        [word] Eigenes Wort
        [new-list] Liste eintippen…
       *[all-packs] Alle Pakete
    }
answer-words-note =
    { $choice ->
        [players] Ihr denkt euch Wörter füreinander aus
        [missed] Nur Wörter aus deinen Listen, die du noch nicht gelöst hast
        [file] Deine eigene Liste, egal woher
        [word] Übe mit einem Wort, das jemand eingibt
        [new-list] Wörter der Woche eintippen oder einfügen und als Paket behalten
       *[all-packs] Ein Wort aus den eingebauten Paketen
    }
words-own-pack-note = Aus deinem Paket-Ordner

ask-file = Datei
ask-file-note = Der Pfad zu einer Wortliste

ask-word = Wort
ask-word-note = Das Wort oder der Satz

ask-code = Code
ask-code-note = Der Code, den du bekommen hast

ask-date = Datum
ask-date-note = JJJJ-MM-TT, oder leer für heute

ask-tries = Versuche
ask-tries-note = Nach so vielen Fehlern ist Schluss

ask-count = Wie viele
ask-count-note = Die Zahl der Würfe

ask-group = Gruppe
group-whole = Alle
group-first-sheet = Erstes Blatt

ask-length = Wie lange
answer-length =
    { $choice ->
        [best-of] Mehrheit gewinnt
        [throws] Feste Anzahl
       *[one-throw] { length-single }
    }
answer-length-note =
    { $choice ->
        [best-of] Wer mehr als die Hälfte holt, gewinnt; Remis zählt nicht
        [throws] Genau so viele Würfe, Remis zählt mit
       *[one-throw] Ein einziger Wurf entscheidet
    }

ask-rounds = Runden
answer-rounds =
    { $choice ->
        [none] Wie üblich
       *[other] { $choice }
    }
answer-rounds-note =
    { $choice ->
        [none] Zwei, ab vier Personen eine. Eine kurze Liste wird ganz gespielt
       *[other] Eine Runde ist ein Wort pro Person
    }

ask-whole-list = Jedes Wort 1x
answer-whole-list =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-whole-list-note =
    { $choice ->
        [on] Jedes Wort einmal, dann eine Übersicht
       *[off] Ein Wort nach dem anderen, solange du magst
    }

ask-difficulty = Schwierigkeit
answer-difficulty =
    { $choice ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[none] Egal
    }
answer-difficulty-note =
    { $choice ->
        [easy] Wörter aus häufigen Buchstaben
        [medium] Nicht zu leicht, nicht zu schwer
        [hard] Wörter mit seltenen Buchstaben
       *[none] Was gerade kommt
    }

ask-shifty = Wort weicht aus
answer-shifty =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-shifty-note =
    { $choice ->
        [on] Das Wort ändert sich, um dir zu entwischen
       *[off] Das Wort bleibt immer dasselbe
    }

ask-coin = Wer fängt an
answer-coin =
    { $choice ->
        [heads] Name 1
        [tails] Name 2
       *[none] Münze werfen
    }
answer-coin-note =
    { $choice ->
        [heads] Nummer 1 sucht das erste Wort aus
        [tails] Nummer 2 sucht das erste Wort aus
       *[none] Der Zufall bestimmt, wer das erste Wort aussucht
    }

ask-ties = Bei Gleichstand
answer-ties =
    { $choice ->
        [misses] Restversuche
       *[round] Noch eine Runde
    }
answer-ties-note =
    { $choice ->
        [misses] Wer mehr Versuche übrig hat, gewinnt das Duell
       *[round] Ihr spielt, bis jemand vorn liegt
    }

ask-gentle = Sanftes Spiel
answer-gentle =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-gentle-note =
    { $choice ->
        [on] Ballons; Tipp und Wiederholen gratis
       *[off] Mit Galgen, und der Tipp kostet einen Versuch
    }

ask-clues = Tipps
answer-clues =
    { $choice ->
        [on] Von Anfang an
       *[off] Kosten 1 Versuch
    }
answer-clues-note =
    { $choice ->
        [on] Jedes Wort kommt gratis mit seinem Tipp
       *[off] Den Tipp sieht nur, wer einen Versuch dafür gibt
    }

ask-repeats = Doppelt geraten
answer-repeats =
    { $choice ->
        [on] Kostet nichts
       *[off] Kostet 1 Versuch
    }
answer-repeats-note =
    { $choice ->
        [on] Ein wiederholter Buchstabe kostet nichts
       *[off] Ein wiederholter Buchstabe kann einen Versuch kosten
    }

ask-language = Wortsprache
answer-language = Automatisch
answer-language-note =
    { $choice ->
        [none] Englisch, außer die Liste nennt ihre Sprache
       *[other] Ihre Buchstaben wie ñ oder ä bekommen eigene Tasten
    }

ask-gestures = Zeichen
answer-gestures =
    { $choice ->
        [traditional] Die üblichen drei
       *[five] Alle fünf
    }
answer-gestures-note =
    { $choice ->
        [traditional] Nur Schere, Stein und Papier
       *[five] Mit Echse und Spock
    }

## Why a game cannot start

objection-no-code = Gib den Rätselcode ein, den du bekommen hast.
objection-code-typo = Im Rätselcode ist ein Tippfehler. Vergleiche ihn noch einmal.
objection-newer-code = Dieser Rätselcode stammt aus einer neueren Version des Spiels.
objection-no-path = Gib den Pfad zu einer Wortliste ein.
objection-no-list = Tippe zuerst die Liste ein.
objection-date = Gib einen echten Tag als JJJJ-MM-TT ein.
objection-tries = Wähle 1 bis { $most } Versuche.
objection-throws = Gib die Würfe als ganze Zahl ab 1 ein.
objection-player-count = Am Spieleabend spielen { $least } bis { $most } mit, der Computer zählt dazu.
objection-same-name = Zwei von euch heißen { $name }. Ihr braucht verschiedene Namen.
objection-reserved-name = Dieser Name gehört dem Computer.
objection-no-pack = Das Paket { $name } gibt es nicht.
objection-no-packs = Auf { $language } gibt es keine Pakete. Wähle eine eigene Datei.
objection-nothing-missed = Hier gibt es keine Wörter zum Üben.
objection-no-words = In dieser Liste stehen keine Wörter.
objection-no-file = Die Datei { $path } gibt es nicht.
objection-folder = Dieser Ordner ist nicht lesbar.
