### German: a model-written translation of the English text.

## Notices

notice-not-saving = Spiele werden nicht gespeichert: { $cause }.
notice-saving-again = Jetzt ist alles gespeichert.
notice-sorry = Tut mir leid, { $cause }.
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
notice-few-words = Die Liste ist kurz (Wörter: { $count }), also kommen manche doppelt.
notice-list-gone = Die Wortliste ist nicht mehr lesbar, deshalb endet das Spiel hier.
notice-packs-instead = Die Wortliste ist nicht mehr lesbar, deshalb kommen die Wörter jetzt aus den Paketen.
notice-daily-is-practice = Die Regeln des Tagesworts wurden geändert, also ist dies nur Übung und zählt nicht.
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
trouble-other-window = ein anderes Fenster hat dieses Spiel geändert
trouble-name-taken = diesen Namen gibt es schon
trouble-name-reserved = dieser Name gehört dem Computer
trouble-no-player = den Namen { $name } gibt es nicht mehr
trouble-newer = { $path } stammt aus einer neueren Version des Spiels und bleibt unverändert
trouble-folder = in { $path } lässt sich nichts schreiben: { $cause }
stored-names = Namen
stored-games = offene Spiele
stored-results = frühere Ergebnisse
stored-charts = Diagramme
stored-dealt = die schon gespielten Wörter
stored-missed = die Übungswörter
stored-last-players = die zuletzt gewählten Namen
stored-settings = Einstellungen
