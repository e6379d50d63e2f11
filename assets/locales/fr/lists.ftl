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
list-separator-brackets = parenthèses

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

list-found = { $count ->
        [one] { $count } mot trouvé
       *[other] { $count } mots trouvés
    }, mais la liste est peut-être mal lue.
list-notice = Cette liste est peut-être mal lue. { $doubt } { $advice }
list-doubt-encoding = Le fichier ne dit pas comment ses lettres sont codées : il a fallu le deviner.
list-doubt-dotted-i = La ligne { $line } contient ı ou İ sans que la langue soit indiquée : un I majuscule peut donner la mauvaise lettre.
list-doubt-odd-word = Le mot de la ligne { $line } contient un chiffre ou un signe.
list-doubt-scripts = Le mot de la ligne { $line } contient des lettres d'un autre alphabet.
list-doubt-not-split = La ligne { $line } n'est pas coupée en mot et indice comme les autres.
list-doubt-one-line = Tout tient sur une ligne, qui peut se couper de plusieurs façons.
list-doubt-columns = La ligne { $line } a plus de deux colonnes, et aucun en-tête ne dit ce qu'elles contiennent.
list-doubt-header = La ligne { $line } ressemble à un en-tête.
list-doubt-title = La ligne { $line } a été prise pour un titre, mais peut être un mot.
list-doubt-cover = La première feuille a été prise pour une couverture, mais peut contenir des mots.
list-doubt-left-out = La ligne { $line } n'a donné aucun mot jouable.
list-doubt-unlike = La ligne { $line } n'est pas comme les autres.
list-and-more = { $first } et { $count } de plus

list-advice-encoding = Si elles sont bizarres, indique l'encodage avec --encoding.
list-advice-binary = Si c'est bien du texte, indique son encodage, par exemple --encoding utf-16le.
list-advice-flags = Essaie { $flags }.
list-advice-columns = Indique les colonnes du mot et de l'indice, par exemple --columns 1,2.
list-advice-separator = Indique avec --separator ce qui suit le mot, par exemple space ou none, et choisis les colonnes avec --columns.
list-advice-skip = Indique combien de lignes du haut sont des titres, par exemple --skip 0, ou mets ## devant un titre.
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
