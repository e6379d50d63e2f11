### German: a model-written translation of the English text.

## Lists

list-summary = { $file }: { $count ->
        [one] 1 Eintrag
       *[other] { $count } Einträge
    }; { $details }
list-format-workbook = Arbeitsmappe
list-format-anki = Anki-Export
list-format-hunspell = Hunspell-Wörterbuch
list-shape-lines = ein Eintrag pro Zeile
list-shape-lines-with-clues = ein Eintrag pro Zeile, teils mit Tipp
list-shape-words-in-columns = Wörter in Spalten
list-shape-words-split = Wörter getrennt durch { $separator }
list-shape-word-first-in-columns = Wort und Tipp in Spalten
list-shape-word-first-split = Wort und Tipp getrennt durch { $separator }
list-shape-clue-first-in-columns = Tipp und Wort in Spalten
list-shape-clue-first-split = Tipp und Wort getrennt durch { $separator }
list-detail-commas = Kommas bleiben in Sätzen
list-detail-language = Sprache { $code }
list-detail-group = aus { $groups }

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

list-doubt-groups-together = Die Liste hat { $count } Gruppen, die zusammen gespielt werden: { $groups }.
list-doubt-groups-first = Die Liste hat { $count } Gruppen, gespielt wird nur das erste Blatt: { $groups }.
list-doubt-encoding = Die Datei verrät nicht, wie Umlaute und Akzente gespeichert sind. Sie wurde als { $encoding } gelesen.
list-doubt-dotted-i = Die Liste enthält ı oder İ, nennt aber keine Sprache. Ein großes I kann so zum falschen Buchstaben werden.
list-doubt-unnamed-columns = Vielleicht falsch gelesen: Die Liste hat mehr als zwei Spalten, und keine Kopfzeile sagt, wo die Wörter stehen.
list-doubt-every-cell = Vielleicht falsch gelesen: Jede Zelle gilt als Wort, aber manche könnten Tipps sein.
list-doubt-header = Vielleicht falsch gelesen: Zeile { $line } könnte eine Kopfzeile sein.
list-doubt-unlike = Vielleicht falsch gelesen: Zeile { $line } ist anders als die anderen.
list-doubt-few-words = Vielleicht falsch gelesen: Für ihre Länge hat die Liste wenige Wörter.
list-doubt-odd-words = Vielleicht falsch gelesen: Die meisten Wörter enthalten Ziffern, Schrägstriche oder Klammern.
list-doubt-no-column = Die Liste endet mit Spalte { $count }.
list-doubt-no-header = Die Liste hat keine Spalte namens { $name }.
list-doubt-no-group = Die Liste hat keine Gruppe namens { $name }, nur { $groups }.
list-and-more = { $first } und { $count } weitere

list-advice-group = Wähle eine mit --group, etwa --group { $name }. `arcade words DATEI --groups` zeigt alle.
list-advice-encoding = Sieht etwas falsch aus, nenne die Sprache mit --language oder die Kodierung mit --encoding.
list-advice-turkish = Wenn es Türkisch ist, probiere --language tr.
list-advice-flags = Probiere { $flags }.
list-advice-columns = Nenne die Spalten für Wort und Tipp, etwa --columns { $columns }.
list-advice-columns-or-separator = Probiere --columns, oder --separator mit dem, was zwischen Wort und Tipp steht.
list-advice-unlike = Stimmen die Wörter nicht, probiere --columns, --separator oder --skip, oder setze # vor die Zeile.
list-columns-heading = Ihre Spalten sind:
list-column = { $number }: { $cell }
list-column-named = { $number } ({ $header }): { $cell }

list-missing = Die Wortliste { $file } gibt es nicht.
list-is-folder = Die Wortliste { $file } ist ein Ordner, keine Datei.
list-unreadable = Die Wortliste { $file } ist nicht lesbar: { $cause }.
list-too-large = Die Wortliste { $file } ist zu groß: Erlaubt sind { $limit } MiB.
list-json-too-large = Die Wortliste { $file } ist zu groß: Für JSON sind { $limit } MiB erlaubt; speichere sie als Text (.txt) oder CSV.
list-stray-cell = Die Wortliste { $file } hat eine Zelle weit weg von den anderen, die das Blatt zu groß macht; lösche die Zelle oder speichere die Arbeitsmappe als .xlsx.
list-is-binary = Die Wortliste { $file } ist eine Binärdatei, kein Text.
list-is-pdf = Die Wortliste { $file } ist ein PDF-Dokument; speichere sie als Text (.txt) oder CSV.
list-is-rich-text = Die Wortliste { $file } ist ein RTF-Dokument; speichere sie als Text (.txt) oder CSV.
list-is-web-page = Die Wortliste { $file } ist ein HTML- oder XML-Dokument; speichere sie als Text (.txt) oder CSV.
list-is-no-workbook = Die Wortliste { $file } ist ein Dokument, aber keine lesbare Arbeitsmappe; speichere sie als Text (.txt) oder CSV.
list-damaged = Die Wortliste { $file } ist nicht als { $format } lesbar: { $cause }.
list-malformed = Die Wortliste { $file } ist beschädigt und nicht lesbar; speichere sie noch einmal in dem Programm, aus dem sie stammt.
list-unknown-encoding = Die Wortliste { $file } hat eine unbekannte Kodierung; speichere sie als UTF-8.
list-empty = Die Wortliste { $file } ist leer: Sie hat keine Wörter.
list-no-words = Die Wortliste { $file } hat keine spielbaren Wörter ({ $skipped }).
list-no-such-group = Die Wortliste { $file } hat keine Gruppe namens { $name }, nur { $groups }.
list-no-such-header = Die Wortliste { $file } hat keine Spalte namens { $name }.

garbled = Ein Teil der Eingabe war kein UTF-8-Text und wurde weggelassen.
not-saving = Kein Speichern

## The preview of a list

preview-letters = Sehen Buchstaben falsch aus? Geh zurück und stell unter Mehr Optionen die Sprache ein.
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
preview-skipped = Zeile { $line }: { $reason }.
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
