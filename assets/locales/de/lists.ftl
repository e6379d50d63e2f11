### German: a model-written translation of the English text.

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

list-separator = { $kind ->
        [Nothing] nichts
        [Tab] Tabs
        [Semicolon] Semikolons
        [Bar] Längsstriche
        [Comma] Kommas
        [Dash] Bindestriche
        [Equals] das Zeichen =
        [Colon] Doppelpunkte
        [Spaces] Leerzeichen
        [Space] ein Leerzeichen
       *[Brackets] Klammern
    }

list-skipped-heading = Ganz oder teilweise ausgelassen:
list-skipped = Zeile { $line }: { $reason }
list-reason = { $kind ->
        [Title] ein Titel
        [Header] eine Kopfzeile
        [Unticked] in der Vorschau abgewählt
        [NoLetter] ohne Buchstaben
        [NoWord] kein Buchstabe, wo das Wort sein sollte
        [TooLong] länger als { $number } Zeichen
        [Damaged] enthält beschädigte Zeichen
        [Repeats] wiederholt Zeile { $number }
        [RepeatsItself] enthält ein Wort doppelt
       *[ClueCut] Tipp auf { $number } Zeichen gekürzt
    }

list-found = { $count ->
        [one] 1 Wort wurde gefunden
       *[other] { $count } Wörter wurden gefunden
    }, aber die Liste ist vielleicht falsch gelesen.
list-notice = Die Liste ist vielleicht falsch gelesen. { $doubt } { $advice }
list-doubt = { $kind ->
        [GuessedEncoding] Die Datei verrät nicht, wie ihre Buchstaben gespeichert sind. Das wurde geraten.
        [DottedI] Zeile { $line } enthält ı oder İ, aber keine Sprache ist genannt. Ein großes I kann so zum falschen Buchstaben werden.
        [OddWord] Das Wort in Zeile { $line } enthält eine Ziffer oder ein Zeichen.
        [MixedScripts] Das Wort in Zeile { $line } enthält Buchstaben einer anderen Schrift.
        [NotSplit] Zeile { $line } ist nicht wie die anderen in Wort und Tipp geteilt.
        [OneLine] Alles steht in einer Zeile, die sich verschieden teilen lässt.
        [UnnamedColumns] Zeile { $line } hat mehr als zwei Spalten, und keine Kopfzeile sagt, was darin steht.
        [MayBeHeader] Zeile { $line } könnte ein Titel oder eine Kopfzeile sein.
        [MayBeWord] Zeile { $line } gilt als Titel, könnte aber ein Wort sein.
        [Cover] Das erste Blatt gilt als Deckblatt, könnte aber Wörter enthalten.
        [LeftOut] Zeile { $line } ergab kein spielbares Wort.
        [Hyphens] Fast jedes Wort hat einen Bindestrich, der Wort und Hinweis trennen könnte.
        [OpenQuote] Ein Anführungszeichen in Zeile { $line } wird dort nicht geschlossen, daher sind Zeilen vielleicht verbunden oder falsch geteilt.
       *[UnlikeTheRest] Zeile { $line } ist anders als die anderen.
    }
list-and-more = { $first } und { $count } weitere

list-advice-encoding = Sehen sie falsch aus, nenne die Kodierung mit --encoding.
list-advice-binary = Ist es doch Text, nenne die Kodierung, etwa --encoding utf-16le.
list-advice-flags = Probiere { $flags }.
list-advice-columns = Nenne die Spalten für Wort und Tipp, etwa --columns 1,2.
list-advice-separator = Nenne mit --separator, was auf das Wort folgt, etwa space oder none, und wähle die Spalten mit --columns.
list-advice-skip = Nenne die Zahl der Titelzeilen oben, etwa --skip 0, oder setze ## vor eine Überschrift.
list-advice-hyphens = Wenn ja, probiere --separator -, sonst --separator none.
list-advice-quote = Schließe oder entferne es. Stimmen die Wörter, nenne, was auf sie folgt, etwa --separator comma.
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
