### German: a model-written translation of the English text.

## The window

window-too-small = Bitte vergrößere das Fenster auf { $size }.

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
do-child = Kind
do-choose = wählen
do-clear = leeren
do-close = schließen
do-clue = Tipp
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
do-keep = speichern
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
do-practice = wer was übt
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
do-see-words = Wörter ansehen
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
do-reseat = kommen, gehen
do-whole-word = ganzes Wort
do-word = Wort
do-words = Wörter

## The menu

menu-plain = Textmodus
menu-quit = Beenden
menu-continue = Weiterspielen
menu-more = Mehr
menu-duel-note = Denkt euch Wörter füreinander aus
menu-solo-note = Errate das versteckte Wort
menu-rpslk-note = Stein, Papier, Schere, Echse, Spock
menu-party-note = Zwei bis sechs raten dasselbe Wort
menu-run-note = Drei Leben und immer schwerere Wörter
menu-daily-note = Jeden Tag ein Wort, für alle dasselbe
menu-challenges-note = Verschicke ein Wort oder errate eins
menu-scoreboard-note = Alle Siege und Niederlagen
menu-settings-note = Farben, Sprache und Tastatur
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
form-type-list = Liste eingeben…
form-edit = Liste ändern…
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
form-child-advice = Gib einen Namen ein. { $key }: Kind
form-path-advice = Gib einen Pfad ein oder suche mit Enter
form-browse-advice = Suche eine Wortliste in deinen Ordnern
form-preview-advice = Zeigt die Liste samt Wörtern. Sieh sie dir also ohne die Klasse an.
form-edit-advice = Wörter und Tipps ändern. Sie sind dabei zu sehen, auch für die Klasse.
form-group-advice = Enter startet, ←→ wechselt die Gruppe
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

## The card that a doubtful list waits on, and typing a list

doubts-advice = Enter spielt sie so. Tab zeigt ihre Wörter, auch der Klasse.
doubts-only-table = Tab zeigt ihre Zeilen. Dort lassen sich die Wörter wählen.
editor-title = Deine Liste
editor-banner = Wörter
editor-clue-heading = Tipp (optional)
editor-first-advice = Wort tippen und Enter, oder eine ganze Liste einfügen. Tab: ein Tipp dazu.
editor-next-advice = Tippe das nächste Wort. Enter in der leeren Zeile beendet die Liste.
editor-change-advice = Ändere Wort oder Tipp. Ohne Wort wird die Zeile entfernt.
editor-repeat = Das Wort ist schon Nummer { $number }.
editor-check = Prüfe die neuen Zeilen. { $remark }
editor-paste-cut = Von so viel Text kommt nur der Anfang an. Füge den Rest danach ein.
editor-name = Ein Name für diese Liste
editor-name-advice = Zum Beispiel Woche 3. Sie steht dann unter "{ ask-words }".
editor-bad-name = Ein Name hat 1 bis 32 Zeichen, ohne / \ : * ? " < > |
editor-name-reserved = So heißt schon ein anderes Paket. Wähle einen anderen Namen.
editor-name-taken = Du hast schon eine Liste namens { $name }.
editor-another-name = Anderen Namen wählen
editor-replace = Diese Liste ersetzen
editor-unsaved = Deine Eingaben sind noch nicht gespeichert.
editor-keep-typing = Weiter bearbeiten
editor-throw-away = Verwerfen
editor-help = Tippe in jede Zeile ein Wort. Tab führt zum Tipp, der auch fehlen darf. Eine Zeile wie "Katze - Sie schnurrt" oder "Katze, Hund, Fisch" wird aufgeteilt, und eine eingefügte Liste wird wie eine Datei gelesen. Ist eine Zeile falsch geteilt, geh hinauf und ändere sie.
editor-help-kept = Enter in der leeren letzten Zeile fragt nach einem Namen. Die Liste liegt dann als Textdatei in deinem Ordner packs und lässt sich hier wieder ändern.

## Saved games, the scoreboard and a player's card

saved-help = Jeder Zug wird gespeichert. Ein verworfenes Spiel zählt weder als Sieg noch als Niederlage.
scores-won-lost = Sieg–Niederlage
scores-nights = Abende
card-empty = In diesem Spiel noch kein Ergebnis.
scores-help = Die Rangliste zählt beendete Partien und Solo-Wörter. Oben steht, wer die meisten Partien gewonnen hat. Wählst du beim Umbenennen einen Namen, den es schon gibt, kannst du beide zusammenlegen.
rename-prompt = Ein neuer Name für { $name }
rename-blank = Gib den neuen Namen ein.
practice-title = Wer welches Wort üben muss
practice-line = { $subject }: { $list }
practice-help = Oben steht das Wort, das die meisten üben müssen, und die Zahl daneben sagt, wie viele. Unter jedem Namen steht, wie oft es verfehlt wurde. Ein Wort verschwindet, sobald es in einem späteren Spiel gelöst wird.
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

settings-preview = Vorschau
settings-help = Änderungen werden sofort gespeichert. Im Textmodus gelten sie nicht.
setting-theme = Farben
setting-theme-note = So sieht das ganze Spiel aus
setting-interface = Sprache
setting-interface-note = Für die Texte und, wenn du nichts anderes wählst, die Wörter
setting-keyboard = Tastatur
setting-keyboard-note = Die Reihenfolge der Tasten im Bild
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
