### French: a model-written translation of the English text.

## Lists

list-summary = { $file } : { $count ->
        [one] { $count } entrée
       *[other] { $count } entrées
    } ; { $details }
list-format-workbook = classeur
list-format-anki = export Anki
list-format-hunspell = dictionnaire Hunspell
list-shape-lines = une entrée par ligne
list-shape-lines-with-clues = une entrée par ligne, parfois avec un indice
list-shape-words-in-columns = mots en colonnes
list-shape-words-split = mots séparés par { $separator }
list-shape-word-first-in-columns = mot et indice en colonnes
list-shape-word-first-split = mot et indice séparés par { $separator }
list-shape-clue-first-in-columns = indice et mot en colonnes
list-shape-clue-first-split = indice et mot séparés par { $separator }
list-detail-commas = virgules gardées dans les expressions
list-detail-language = langue { $code }
list-detail-group = pris dans { $groups }

list-separator-nothing = rien
list-separator-tab = tabulation
list-separator-semicolon = point-virgule
list-separator-bar = barre verticale
list-separator-comma = virgule
list-separator-dash = tiret
list-separator-equals = signe égal
list-separator-colon = deux-points
list-separator-spaces = espaces
list-separator-space = espace simple

list-skipped-heading = Ignoré, en tout ou en partie :
list-skipped = ligne { $line } : { $reason }
list-skipped-title = un titre
list-skipped-header = une ligne d'en-tête
list-skipped-unticked = décochée dans l'aperçu
list-skipped-no-letter = aucune lettre
list-skipped-no-word = aucune lettre à la place du mot
list-skipped-too-long = plus de { $limit } caractères
list-skipped-damaged = des caractères abîmés
list-skipped-repeats = répète la ligne { $line }
list-skipped-repeats-itself = répète un de ses mots
list-skipped-clue-cut = indice coupé à { $limit } caractères

list-doubt-groups-together = Cette liste a { $count } groupes, joués ensemble : { $groups }.
list-doubt-groups-first = Cette liste a { $count } groupes, et seule la première feuille est jouée : { $groups }.
list-doubt-encoding = Le fichier ne dit pas comment ses accents sont codés : ils ont été lus en { $encoding }.
list-doubt-dotted-i = Cette liste contient ı ou İ sans indiquer sa langue : un I majuscule peut donner la mauvaise lettre.
list-doubt-unnamed-columns = Liste peut-être mal lue : elle a plus de deux colonnes, et aucun en-tête ne dit où sont les mots.
list-doubt-every-cell = Liste peut-être mal lue : chaque case a été prise pour un mot, mais il peut y avoir des indices.
list-doubt-header = Liste peut-être mal lue : la ligne { $line } ressemble à un en-tête.
list-doubt-unlike = Liste peut-être mal lue : la ligne { $line } n'est pas comme les autres.
list-doubt-few-words = Liste peut-être mal lue : elle donne peu de mots pour sa taille.
list-doubt-odd-words = Liste peut-être mal lue : la plupart des mots ont des chiffres, des barres ou des parenthèses.
list-doubt-no-column = Cette liste s'arrête à la colonne { $count }.
list-doubt-no-header = Cette liste n'a pas de colonne { $name }.
list-doubt-no-group = Cette liste n'a pas de groupe { $name }, seulement { $groups }.
list-and-more = { $first } et { $count } de plus

list-advice-group = Choisis-en un avec --group, par exemple --group { $name }. `arcade words FICHIER --groups` les affiche.
list-advice-encoding = S'ils sont bizarres, indique la langue avec --language, ou l'encodage avec --encoding.
list-advice-turkish = Si c'est du turc, essaie --language tr.
list-advice-flags = Essaie { $flags }.
list-advice-columns = Indique les colonnes du mot et de l'indice, par exemple --columns { $columns }.
list-advice-columns-or-separator = Essaie --columns, ou --separator avec ce qui sépare le mot de l'indice.
list-advice-unlike = Si les mots sont faux, essaie --columns, --separator ou --skip, ou mets # devant cette ligne.
list-columns-heading = Voici ses colonnes :
list-column = { $number } : { $cell }
list-column-named = { $number } ({ $header }) : { $cell }

list-missing = La liste { $file } n'existe pas.
list-is-folder = La liste { $file } est un dossier, pas un fichier.
list-unreadable = La liste { $file } est illisible : { $cause }.
list-too-large = La liste { $file } est trop grosse : la limite est de { $limit } Mio.
list-json-too-large = La liste { $file } est trop grosse : la limite en JSON est de { $limit } Mio, alors enregistre-la en texte brut (.txt) ou en CSV.
list-stray-cell = La liste { $file } a une case perdue loin des autres, qui rend sa feuille trop grande ; supprime cette case, ou enregistre le classeur en .xlsx.
list-is-binary = La liste { $file } est un fichier binaire, pas du texte.
list-is-pdf = La liste { $file } est un document PDF ; enregistre-la en texte brut (.txt) ou en CSV.
list-is-rich-text = La liste { $file } est en texte enrichi (RTF) ; enregistre-la en texte brut (.txt) ou en CSV.
list-is-web-page = La liste { $file } est un document HTML ou XML ; enregistre-la en texte brut (.txt) ou en CSV.
list-is-no-workbook = La liste { $file } est un document, mais pas un classeur lisible ; enregistre-la en texte brut (.txt) ou en CSV.
list-damaged = La liste { $file } est illisible au format { $format } : { $cause }.
list-malformed = La liste { $file } est abîmée et illisible ; réenregistre-la avec le programme qui l'a créée.
list-unknown-encoding = La liste { $file } a un encodage inconnu ; enregistre-la en UTF-8.
list-empty = La liste { $file } est vide : elle n'a aucun mot.
list-no-words = La liste { $file } n'a aucun mot jouable ({ $skipped }).
list-no-such-group = La liste { $file } n'a pas de groupe { $name }, seulement { $groups }.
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
preview-skipped = Ligne { $line } : { $reason }.
preview-letters = Si des lettres sont bizarres, reviens régler Langue des mots dans Plus d'options.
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
