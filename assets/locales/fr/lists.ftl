### French: a model-written translation of the English text.

## Lists

list-summary = { $file } : { $count ->
        [one] { $count } entrée
       *[other] { $count } entrées
    } ; { $details }
list-format-workbook = classeur
list-format-anki = export Anki
list-format-hunspell = dictionnaire Hunspell
list-detail-split = séparé par { $separator }
list-detail-language = langue { $code }
list-detail-group = pris dans { $groups }
list-groups = Elle a { $count } groupes : { $groups }. Choisis-en un avec --group, ou joue-les tous avec --group all.

list-separator = { $kind ->
        [Nothing] rien
        [Tab] tabulation
        [Semicolon] point-virgule
        [Bar] barre verticale
        [Comma] virgule
        [Dash] tiret
        [Equals] signe égal
        [Colon] deux-points
        [Spaces] espaces
        [Space] espace simple
       *[Brackets] parenthèses
    }

list-skipped-heading = Ignoré, en tout ou en partie :
list-skipped = ligne { $line } : { $reason }
list-reason = { $kind ->
        [Title] un titre
        [Header] une ligne d'en-tête
        [Unticked] décochée dans l'aperçu
        [NoLetter] aucune lettre
        [NoWord] aucune lettre à la place du mot
        [TooLong] plus de { $number } caractères
        [Damaged] des caractères abîmés
        [Repeats] répète la ligne { $number }
        [RepeatsItself] répète un de ses mots
       *[ClueCut] indice coupé à { $number } caractères
    }

list-found = { $count ->
        [one] { $count } mot trouvé
       *[other] { $count } mots trouvés
    }, mais la liste est peut-être mal lue.
list-notice = Cette liste est peut-être mal lue. { $doubt } { $advice }
list-doubt = { $kind ->
        [GuessedEncoding] Le fichier ne dit pas comment ses lettres sont codées : il a fallu le deviner.
        [DottedI] La ligne { $line } contient ı ou İ sans que la langue soit indiquée : un I majuscule peut donner la mauvaise lettre.
        [OddWord] Le mot de la ligne { $line } contient un chiffre ou un signe.
        [MixedScripts] Le mot de la ligne { $line } contient des lettres d'un autre alphabet.
        [NotSplit] La ligne { $line } n'est pas coupée en mot et indice comme les autres.
        [OneLine] Tout tient sur une ligne, qui peut se couper de plusieurs façons.
        [UnnamedColumns] La ligne { $line } a plus de deux colonnes, et aucun en-tête ne dit ce qu'elles contiennent.
        [MayBeHeader] La ligne { $line } ressemble à un titre ou à un en-tête.
        [MayBeWord] La ligne { $line } a été prise pour un titre, mais peut être un mot.
        [Cover] La première feuille a été prise pour une couverture, mais peut contenir des mots.
        [LeftOut] La ligne { $line } n'a donné aucun mot jouable.
        [Hyphens] Presque tous les mots ont un trait d'union, qui sépare peut-être le mot de son indice.
        [OpenQuote] Un guillemet de la ligne { $line } n'y est pas fermé, donc des lignes sont peut-être réunies ou mal coupées.
       *[UnlikeTheRest] La ligne { $line } n'est pas comme les autres.
    }
list-and-more = { $first } et { $count } de plus

list-advice-encoding = Si elles sont bizarres, indique l'encodage avec --encoding.
list-advice-binary = Si c'est bien du texte, indique son encodage, par exemple --encoding utf-16le.
list-advice-flags = Essaie { $flags }.
list-advice-columns = Indique les colonnes du mot et de l'indice, par exemple --columns 1,2.
list-advice-separator = Indique avec --separator ce qui suit le mot, par exemple space ou none, et choisis les colonnes avec --columns.
list-advice-skip = Indique combien de lignes du haut sont des titres, par exemple --skip 0, ou mets ## devant un titre.
list-advice-hyphens = Si c'est le cas, essaie --separator -, et sinon --separator none.
list-advice-quote = Ferme-le ou enlève-le. Si les mots sont justes, indique ce qui les suit, par exemple --separator comma.
list-advice-unlike = Si les mots sont faux, essaie --columns, --separator ou --skip, ou mets # devant cette ligne.

list-missing = La liste { $file } n'existe pas.
list-is-folder = La liste { $file } est un dossier, pas un fichier.
list-unreadable = La liste { $file } est illisible : { $cause }.
list-too-large = La liste { $file } est trop grosse : la limite est de { $size } Mio et { $cells } cellules, et de { $unpacked } Mio pour un classeur décompressé.
list-is-binary = La liste { $file } est un fichier binaire, pas du texte.
list-is-document = La liste { $file } est un document { $kind } ; enregistre-la en texte brut (.txt) ou en CSV.
list-is-no-workbook = La liste { $file } est un document, mais pas un classeur lisible ; enregistre-la en texte brut (.txt) ou en CSV.
list-damaged = La liste { $file } est illisible au format { $format } : { $cause }.
list-malformed = La liste { $file } est abîmée et illisible ; réenregistre-la avec le programme qui l'a créée.
list-empty = La liste { $file } est vide : elle n'a aucun mot.
list-no-words = La liste { $file } n'a aucun mot jouable ({ $skipped }).
list-no-such-group = La liste { $file } n'a pas de groupe { $name }, seulement { $groups }.
list-ambiguous-group = Dans la liste { $file }, le groupe { $number } peut être « { $one } » ou « { $other } » ; choisis-en un par son nom.
list-no-such-header = La liste { $file } n'a pas de colonne { $name }.

garbled = Une partie du texte tapé n'est pas en UTF-8 : elle a été ignorée.
not-saving = Non enregistré

## The preview of a list

preview-title = { $file } · { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
preview-heading = Vérifie la liste
preview-play = Jouer
preview-word-column = Mots dans
preview-clue-column = Indices dans
preview-column-from = { $cell }, …
preview-as-marked = Selon le fichier
preview-no-column = Aucune colonne
preview-separator = Séparateur
preview-skip = Sauter en haut
preview-rows =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
preview-reset = Tout annuler
preview-word-heading = MOTS
preview-clue-heading = INDICES
preview-words = À jouer : { $words }
preview-no-words = Aucun mot à jouer avec ces choix.
preview-more-doubts = Appuie sur F1 pour lire la suite.
preview-letters = Si des lettres sont bizarres, reviens régler Langue des mots dans Plus d'options.
preview-encoding = Si des lettres sont bizarres, enregistre le fichier en UTF-8.
preview-play-advice = Si les mots sont bons, appuie sur Entrée. Sinon, ↓ pour les changer.
preview-group-advice = Choisis la partie de la liste à jouer.
preview-words-advice = Choisis la colonne des mots à deviner.
preview-clues-advice = Choisis la colonne des indices, ou aucune.
preview-more-advice = Change le séparateur, ou saute des lignes en haut.
preview-separator-advice = Utilise les flèches, ou tape ce qui sépare le mot de l'indice.
preview-skip-advice = Saute les titres et les en-têtes avant le premier mot.
preview-reset-advice = Relis le fichier comme au début, avec toutes les lignes cochées.
preview-row-advice = Appuie sur Espace pour enlever une ligne, ou la remettre.
preview-rules = Le tableau, c'est ton fichier. Choisis la colonne des mots et celle des indices, et descends dans le tableau pour décocher une ligne. Sous le tableau, tu vois les mots tels qu'ils seront joués.
preview-rules-kept = Tes choix sont gardés pour ce fichier : la prochaine fois, il se lance sans montrer ses mots.
