### French: a model-written translation of en/arcade.ftl, whose comments give the length limits.

## Shared with plain mode

game-duel = Duel de pendu
game-solo = Pendu en solo
game-rpslk = RPSLK
game-duel-short = Duel
game-solo-short = Solo
game-rpslk-short = RPSLK
chart-misses = Erreurs par mot
chart-picks = Signes joués

level-easy = facile
level-medium = moyen
level-hard = difficile

language-name =
    { $code ->
        [ar] arabe
        [cs] tchèque
        [da] danois
        [de] allemand
        [el] grec
        [en] anglais
        [es] espagnol
        [fa] persan
        [fi] finnois
        [fo] féroïen
        [fr] français
        [he] hébreu
        [is] islandais
        [it] italien
        [ja] japonais
        [nb] norvégien bokmål
        [nl] néerlandais
        [nn] norvégien nynorsk
        [no] norvégien
        [pl] polonais
        [pt] portugais
        [ru] russe
        [sr] serbe
        [sv] suédois
        [tr] turc
        [uk] ukrainien
       *[other] { $code }
    }

list-and = { $others } et { $last }
versus = { $first } contre { $second }

moved-on = Cette partie a avancé dans une autre fenêtre. Voici où elle en est.
shifty = Mode filou : le mot t'échappe, mais il ne ment jamais.
beyond-computer = Désolé, l'ordi ne connaît pas toutes les lettres de ce mot.
make-challenge = Créer un défi
saved-games = Parties en cours
no-saved-games = Il n'y a aucune partie en cours.
no-scores = Pas encore de partie terminée.
rename-question = Renommer { $old } en { $new } ?
removal-warning = Supprimer { $name }, avec tous ses scores et ses parties en cours ? C'est définitif.
merge-question = Quelqu'un s'appelle déjà { $into }. Ajouter à ses scores ceux du joueur { $from } ? Une soirée avec les deux est perdue. C'est définitif.
discard-question = Effacer { $game } ? La partie ne comptera pas, et c'est définitif.

tally =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }, { $ties ->
        [one] { $ties } égalité
       *[other] { $ties } égalités
    }
streak = Série { $streak }, record { $best }
daily-streak = Série { $streak }, record { $best }.
daily-streak-ended = Série { $streak }, record { $best }. Ta série de { $lost } est finie.
daily-next =
    Prochain mot dans { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    } et { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.

guess-word = "{ $word }"
guess-clue = L'indice
guess-give-up = Abandon
outcome-hit = { $guess } est dans le mot !
outcome-miss = Pas de { $guess } dans le mot.
outcome-repeat-charged = Tu as déjà joué { $guess } : un essai en moins.
outcome-repeat = Tu as déjà joué { $guess }.
outcome-right-word = C'est le bon mot !
outcome-wrong-word = Ce n'est pas { $guess }.
outcome-clue-charged = L'indice a coûté un essai.
outcome-clue = Tu as déjà l'indice.
outcome-gave-up = Mot abandonné.
words-fitting =
    { $count ->
        [0] aucun mot connu ne va
        [one] { $count } mot possible
       *[other] { $count } mots possibles
    }

gesture-rock = Pierre
gesture-paper = Feuille
gesture-scissors = Ciseaux
gesture-lizard = Lézard
gesture-spock = Spock
gesture-unknown = Inconnu
rule-scissors-paper = Les ciseaux coupent la feuille.
rule-paper-rock = La feuille recouvre la pierre.
rule-rock-lizard = La pierre écrase le lézard.
rule-lizard-spock = Le lézard empoisonne Spock.
rule-spock-scissors = Spock casse les ciseaux.
rule-scissors-lizard = Les ciseaux décapitent le lézard.
rule-lizard-paper = Le lézard mange la feuille.
rule-paper-spock = La feuille contredit Spock.
rule-spock-rock = Spock pulvérise la pierre.
rule-rock-scissors = La pierre écrase les ciseaux.
who-beats-what-of-five =
    La pierre écrase les ciseaux et le lézard.
    La feuille recouvre la pierre et contredit Spock.
    Les ciseaux coupent la feuille et décapitent le lézard.
    Le lézard mange la feuille et empoisonne Spock.
    Spock pulvérise la pierre et casse les ciseaux.
who-beats-what-of-three =
    { rule-rock-scissors }
    { rule-paper-rock }
    { rule-scissors-paper }
length-single = Un seul tour
length-best-of = Au meilleur de { $count }
length-throws =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }

habit-favourite = Tu as choisi { $gesture } { $count } fois sur { $total }.
habit-repeat = Tu as rejoué le même signe { $count } fois sur { $total }.
habit-avoid-repeat = Tu as changé de signe { $count } fois sur { $total }.
habit-win-stay = Après une victoire, tu as gardé ton signe { $count } fois sur { $total }.
habit-win-shift = Après une victoire, tu as changé de signe { $count } fois sur { $total }.
habit-lose-stay = Après une défaite, tu as gardé ton signe { $count } fois sur { $total }.
habit-lose-shift = Après une défaite, tu as changé de signe { $count } fois sur { $total }.
habit-forwards = Tu as joué les signes dans l'ordre { $count } fois sur { $total }.
habit-backwards = Tu as joué les signes à l'envers { $count } fois sur { $total }.
habit-cycle = Tu as suivi une boucle de { $period } tours { $count } fois sur { $total }.
habit-follow-up = Tu as enchaîné les mêmes signes { $count } fois sur { $total }.
habit-copy = Tu as copié le dernier signe de l'ordi { $count } fois sur { $total }.
habit-counter = Tu as contré le dernier signe de l'ordi { $count } fois sur { $total }.

night-rules = Tout le monde s'affronte à chaque jeu. Qui gagne le plus de matchs remporte la soirée. En cas d'égalité en tête, une finale de RPSLK vous départage.
night-next =
    À vous : { $players }
    Match { $number } sur { $total }, { $game }
night-next-decider =
    À vous : { $players }
    Finale, { $game }
night-unplayed = Soirée finie sans aucun match terminé.
night-won = { $name } gagne la soirée !
night-shared = { $names } gagnent ensemble !
night-minutes = Cela dure environ { $count } min.

run-rules = Tu as trois vies, et chaque mot raté t'en coûte une. Les mots sont de plus en plus durs, avec de moins en moins d'essais. Répéter une lettre ne coûte rien.
run-scoring = Un mot trouvé rapporte { $easy }, { $medium } ou { $hard } selon sa difficulté, plus { $bonus } par essai restant, { $bonus } par mot déjà trouvé d'affilée, et { $bonus } par lettre encore cachée si tu devines le mot entier.
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
points-won = { points } : { $parts }
points-for-word = mot { $points }
points-for-tries = essais { $points }
points-for-streak = série { $points }
points-for-early-guess = flair { $points }
run-scored =
    { points } en { $words ->
        [one] { $words } mot.
       *[other] { $words } mots.
    }
run-unplayed = Aucun mot n'a été terminé.
run-solved =
    Tu as trouvé { $solved ->
        [one] { $solved } mot
       *[other] { $solved } mots
    } sur { $words }.

review-not-graded = L'analyse ne connaît pas cette langue : elle ne note pas ce mot.
review-heading = Coup { $number } : { $judgement }
review-hit = { $guess } était dans le mot.
review-miss = { $guess } n'y était pas.
review-repeat = { $guess } était déjà joué.
review-right-word = C'était bien { $guess }.
review-wrong-word = Ce n'était pas { $guess }.
review-clue-charged = L'indice a coûté un essai.
review-clue = L'indice était gratuit.
review-gave-up = Fin par abandon.
review-narrowed = On passe de { $before } mots à { $after }.
review-finished = Ce coup a terminé le mot.
review-filled-in = Ce coup a dévoilé un bout du mot.
review-unlucky = Bien joué, mais pas de chance : aucune lettre n'était plus probable.
review-unlucky-runner-up = Bien joué, mais pas de chance. Le { $best } était un peu plus probable : { $best_chance } contre { $chance }.
review-likelier = Le { $best } était plus probable : { $best_chance } contre { $chance }.
review-examples = Mots possibles avant : { $words }.
review-accuracy = Précision { $score } %
review-no-accuracy = Aucune lettre à noter
review-unknown-word = Le mot n'est pas dans le dictionnaire : ces chiffres donnent juste une idée.
percent = { $number } %
grade-best = Coup parfait
grade-good = Bon coup
grade-unlucky = Bien joué, mais pas de chance
grade-doubtful = Coup risqué
grade-blunder = Gaffe

activity-word-list = Liste de mots
game-heading = { $game }, { $players }
unnamed-player = Joueur { $number }
computer-at-level = Ordi ({ $level })
todays-word = mot du jour

## The questions of a form

ask-player = Joueur
ask-player-number = Joueur { $number }
ask-helped = Aider { $name }
ask-opponent = Adversaire
ask-computer = Ordi
ask-words = Mots
ask-file = Fichier
ask-group = Groupe
ask-word = Mot
ask-code = Code
ask-date = Date
ask-language = Langue des mots
ask-repeats = Lettre répétée
ask-gentle = Mode doux
ask-coin = Qui commence
ask-ties = Si égalité
ask-difficulty = Difficulté
ask-tries = Essais
ask-shifty = Mode filou
ask-whole-list = On s'arrête
ask-length = Durée
ask-count = Combien
ask-gestures = Signes
ask-games = Jeux
ask-rounds = Manches

type-name = Le nom au tableau des scores
type-another-name = Un autre joueur (six au plus), ou rien
type-path = Le chemin d'une liste de mots
type-word = Le mot ou l'expression
type-code = Le code qu'on t'a envoyé
type-date = AAAA-MM-JJ, ou rien pour aujourd'hui
type-tries = Le nombre d'erreurs qui fait perdre
type-throws = Le nombre de tours

yes = Oui
no = Non
helped-off-note = Les mêmes règles que tout le monde
helped-on-note = Mode doux et { $tries } essais en plus ; à une fête, on rejoue après une erreur
computer-out = Ne joue pas
computer-out-note = Seulement les personnes inscrites ici
opponent-friend = Un ami, une amie
opponent-friend-note = À deux sur le même clavier
opponent-note =
    { $level ->
        [easy] Fait des erreurs de débutant
        [medium] Un adversaire à ta taille
       *[hard] Ne fait pas de cadeau
    }
words-players = Les nôtres
words-players-note = Chacun choisit un mot pour l'autre
words-all-packs = Tous les thèmes
words-all-packs-note = Un mot de n'importe quel thème du jeu
words-own-pack-note = Vient de ton dossier "packs"
words-missed = Mes mots ratés
words-missed-note = Seulement les mots de tes listes qu'il te reste à trouver
words-file = Un fichier
words-file-note = Ta propre liste, d'où qu'elle vienne
group-whole = Tout
group-first-sheet = Feuille 1
group-note =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
words-code = Un défi
words-code-note = Un mot qu'on t'a envoyé en code
words-date = Un mot du jour
words-date-note = Celui d'aujourd'hui, ou un autre pour t'entraîner
words-typed = Un mot tapé
words-typed-note = Entraîne-toi avec un mot tapé par quelqu'un
language-note = Ses lettres à elle, comme ñ ou ä, ont leur propre touche
language-none = Automatique
language-none-note = L'anglais, sauf si la liste indique sa langue
repeats-cost = Coûte un essai
repeats-cost-note = Répéter une lettre peut coûter un essai
repeats-free = Ne coûte rien
repeats-free-note = Répéter une lettre ne coûte rien
gentle-off-note = La potence, et un indice qui coûte un essai
gentle-auto = En Mots simples
gentle-auto-note = Mode doux seulement pour le thème des plus petits
coin-toss = Pile ou face
coin-toss-note = Le hasard décide qui choisit le premier mot
coin-fixed-note = Le joueur { $number } choisit le premier mot
ties-round = Une autre manche
ties-round-note = On joue jusqu'à ce que quelqu'un mène
ties-misses = Moins d'erreurs
ties-misses-note = Qui a gardé le plus d'essais gagne le duel
difficulty =
    { $level ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
       *[any] Au hasard
    }
difficulty-note =
    { $level ->
        [easy] Des mots aux lettres courantes
        [medium] Ni trop simple, ni trop dur
        [hard] Des mots aux lettres inattendues
       *[any] Un peu de tout
    }
shifty-off-note = Le mot reste le même jusqu'au bout
shifty-on-note = Le mot change pour t'échapper
whole-list-off = Quand je veux
whole-list-off-note = Un mot après l'autre, aussi longtemps que tu veux
whole-list-auto = Fin de ma liste
whole-list-auto-note = Tes listes finissent par un bilan ; les thèmes continuent
whole-list-on = Fin de liste
whole-list-on-note = Chaque mot une fois, puis un bilan
length-single-note = Tout se joue en un tour
length-some = Au meilleur de
length-some-note = Il faut gagner plus de la moitié des tours, sans compter les égalités
length-fixed = Nombre fixe
length-fixed-note = Pile ce nombre de tours, égalités comprises
hands-five = Les cinq
hands-five-note = Avec Lézard et Spock
hands-three = Les 3 classiques
hands-three-note = Juste Pierre, Feuille et Ciseaux
games-both = Duel et RPSLK
games-both-note = Tout le monde s'affronte en duel et au RPSLK
games-duel-note = Tout le monde s'affronte en duel
games-rpslk-note = Tout le monde s'affronte en deux tours gagnants
games-party-note = Tout le monde devine un mot à tour de rôle, et les points décident
games-party-duel = Fête et duels
games-party-rpslk = Fête et RPSLK
games-all = Les trois jeux
games-all-note = La fête vient d'abord et compte pour un match gagné
rounds-usual = Comme d'habitude
rounds-usual-note = Deux manches, ou une seule à partir de quatre
rounds-note = Une manche, c'est un mot par personne

pack-title =
    { $name ->
        [animals] Animaux
        [body] Le corps
        [first-words] Mots simples
        [food] À table
        [home] Maison
        [jobs] Métiers
        [music] Musique, art
        [nature] Nature
        [ocean] Océan
        [places] Lieux
        [sayings] Expressions
        [school] École
        [space] L'espace
        [sports] Sports
        [stories] Histoires
        [travel] Voyages
       *[other] { $title }
    }
english-pack = { $title } (EN)
pack-note =
    { $name ->
        [animals] Bêtes, oiseaux et bestioles
        [body] De la tête aux pieds, sens, santé et humeurs
        [first-words] Des mots courts et faciles pour apprendre à lire
        [food] À manger, à boire et à cuisiner
        [home] Pièces, meubles, outils et vêtements
        [jobs] Les métiers d'hier et d'aujourd'hui
        [music] Instruments, peinture et spectacle
        [nature] Plantes, météo et paysages sauvages
        [ocean] Vie marine, côtes et bateaux
        [places] Pays, villes et monuments
        [sayings] Expressions et proverbes connus
        [school] Classe, nombres, langue et ordinateurs
        [space] Planètes, fusées et expériences
        [sports] Sports, jeux et jouets
        [stories] Contes, légendes, châteaux et pirates
        [travel] Véhicules, villes et vacances
        [german] Mots courants et indices en allemand
        [spanish] Mots courants et indices en espagnol
        [french] Mots courants et indices en français
       *[other] { $note }
    }

## Why a game cannot start

objection-no-code = Tape le code du défi qu'on t'a envoyé.
objection-code-typo = Ce code a une faute de frappe : compare-le avec celui que tu as reçu.
objection-newer-code = Ce code vient d'une version plus récente du jeu.
objection-no-path = Tape le chemin d'une liste de mots.
objection-date = Il faut une vraie date, écrite AAAA-MM-JJ.
objection-tries = Il faut entre 1 et { $most } essais.
objection-throws = Il faut un nombre entier de tours, 1 ou plus.
objection-player-count = Une soirée jeux réunit de { $least } à { $most } joueurs, ordi compris.
objection-same-name = Deux joueurs s'appellent { $name } : à chacun son nom !
objection-no-pack = Aucun thème ne s'appelle { $name }.
objection-no-packs = Il n'y a pas de thème en { $language }. Choisis un fichier à toi.
objection-nothing-missed = Il n'y a aucun mot à réviser.
objection-no-words = Cette liste n'a aucun mot.
objection-no-file = Le fichier { $path } n'existe pas.
objection-folder = Impossible de lire ce dossier.

## Notices

notice-not-saving = Les parties ne sont pas enregistrées : { $cause }.
notice-saving-again = Ça y est, tout est enregistré.
notice-sorry = Désolé, { $cause }.
notice-ended-elsewhere = Cette partie ne compte plus : elle s'est terminée dans une autre fenêtre.
notice-discarded = Cette partie ne compte plus : elle a été effacée, ou un de ses joueurs a été supprimé.
notice-unstorable = Cette partie ne compte plus : { $cause }.
notice-results-lost =
    { $count ->
        [one] Un match n'a pas été enregistré : une autre fenêtre l'a terminé avant.
       *[other] { $count } matchs n'ont pas été enregistrés : une autre fenêtre les a terminés avant.
    }
notice-moves-lost = Tes derniers coups n'ont pas été enregistrés : { $cause }.
notice-changes-lost = Tes derniers changements n'ont pas été enregistrés : { $cause }.
notice-repaired = Le fichier de données était abîmé : il a été refait, sans rien perdre. L'ancien est maintenant ici : { $path }
notice-repaired-with-loss = Le fichier de données était abîmé : il a été refait. Voici ce qui est perdu, en tout ou en partie : { $lost }. L'ancien est maintenant ici : { $path }
notice-check-list = Pour changer ça, choisis le fichier depuis le menu.
notice-few-words = La liste est courte (mots : { $count }), donc certains reviendront.
notice-list-gone = La liste de mots n'est plus lisible : la partie s'arrête ici.
notice-unknown-language = Aucune langue n'a le code { $code } : les lettres suivent les règles générales.
notice-computer-cannot-play = L'ordi ne sait pas jouer en { $language } et va essayer avec des mots anglais.
trouble-no-home = il n'y a pas de dossier de données ; indiques-en un dans ARCADE_HOME
trouble-not-ready = le fichier de données n'est pas encore prêt
trouble-locked = un autre programme a verrouillé le fichier de données
trouble-read-only = impossible d'écrire dans le fichier de données
trouble-disk = le disque est plein ou en panne
trouble-no-locks = impossible de verrouiller les fichiers du dossier de données, comme sur certains disques réseau ; indique un dossier local dans ARCADE_HOME
trouble-no-mapping = impossible de projeter en mémoire les fichiers du dossier de données, comme sur certains disques réseau ; indique un dossier local dans ARCADE_HOME
trouble-damaged = le fichier de données est abîmé
trouble-unreadable-save = une partie enregistrée est illisible
trouble-name-taken = quelqu'un porte déjà ce nom
trouble-name-reserved = ce nom est réservé à l'ordi
trouble-no-player = plus personne ne s'appelle { $name }
trouble-newer = { $path } vient d'une version plus récente du jeu, donc on n'y touche pas
trouble-folder = impossible d'écrire dans { $path } : { $cause }
stored-names = les noms
stored-games = les parties en cours et les mots du jour
stored-results = les anciens résultats
stored-totals = les totaux
stored-rivalries = les face-à-face
stored-charts = les graphiques
stored-tonight = les scores de ce soir
stored-high-scores = les records
stored-dealt = les mots déjà tirés
stored-missed = les mots à revoir
stored-last-players = les derniers joueurs
stored-settings = les réglages

## Why a move or some text was turned down

secret-no-letter = Il faut au moins une lettre dans le mot secret.
secret-too-long = Pas plus de { $most } caractères pour le mot secret.
name-too-long = Pas plus de { $most } caractères pour un nom.
name-same = Il faut deux noms différents.
clue-too-long = Pas plus de { $most } caractères pour un indice.
clue-holds-word = L'indice ne doit pas contenir le mot secret.
refusal-out-of-turn = Ce n'est pas le moment de jouer ça.
refusal-no-clue = Ce mot n'a pas d'indice.
refusal-last-try = L'indice coûterait ton dernier essai.
refusal-inconsistent = Ce mot ne va pas avec ce qui est affiché.
slip-another-spelling = { $typed } compte comme { $key }, déjà joué.
slip-other-script = Ce mot s'écrit dans un autre alphabet ; vérifie la langue du clavier.
slip-lone-jamo = Tape une syllabe coréenne entière, pas un morceau.
slip-wrong-length =
    { $wanted ->
        [one] Le mot a { $wanted } lettre, pas { $typed }.
       *[other] Le mot a { $wanted } lettres, pas { $typed }.
    }
slip-word-tried = Tu as déjà joué ce mot.

## The window

window-too-small = Il faut { $size } : agrandis la fenêtre.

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

## The names of keys

key-enter = Entrée
key-esc = Échap
key-tab = Tab
key-space = Espace
key-backspace = Ret. arr.
key-ctrl = Ctrl-{ $letter }

## What a key does

do-another-day = autre jour
do-another-night = autre soirée
do-back = retour
do-buy-clue = payer l'indice
do-card = fiche
do-cards = cartes
do-change = changer
do-choose = choisir
do-clear = vider
do-close = fermer
do-copy = copier
do-cursor = curseur
do-discard = effacer
do-done = valider
do-end = arrêter
do-game = jeu
do-give-up = abandon
do-go-on = suite
do-group = groupe
do-guess = deviner
do-help = aide
do-hide = cacher
do-hurry = plus vite
do-language = langue
do-letters = lettres
do-menu = menu
do-move = bouger
do-next = suivant
do-next-throw = tour suivant
do-next-word = mot suivant
do-open = ouvrir
do-opponent = adversaire
do-pick = choisir
do-play = jouer
do-play-again = rejouer
do-player = joueur
do-quit = quitter ; partie gardée
do-ready = on y va
do-redraw = réafficher
do-rematch = revanche
do-remove = supprimer
do-rename = renommer
do-resume = reprendre
do-retry-the-missed = revoir les ratés
do-retype = retaper
do-review = analyse
do-rules = règles
do-scroll = défiler
do-set-a-clue = créer l'indice
do-share = partager
do-show = montrer
do-start = lancer
do-step = parcourir
do-suspend = suspendre
do-throw-again = rejouer
do-tick = cocher
do-correct = corriger
do-use-it = le garder
do-suggest = propose un mot
do-misspelt = mal écrit
do-reseat = arriver, partir
do-extra-help = coup de pouce
do-whole-word = mot entier
do-words = mots

## The menu

activity-night = Soirée jeux
activity-run = Course au record
activity-daily = Mot du jour
scoreboard = Scores
menu-challenges = Défis
menu-plain = Mode texte
menu-quit = Quitter
menu-continue = Continuer
menu-more = Plus
menu-duel-note = Chacun choisit un mot pour l'autre
menu-solo-note = Devine le mot caché
menu-rpslk-note = Pierre, Feuille, Ciseaux, Lézard, Spock
menu-night-note = De deux à six joueurs, un seul gagnant
menu-run-note = Trois vies, des mots toujours plus durs
menu-daily-note = Un mot par jour, le même pour tous
menu-challenges-note = Envoie un mot, ou relève un défi
menu-scoreboard-note = Les victoires et défaites de chacun
menu-settings-note = Couleurs, clavier et mode doux
menu-plain-note = Pour lecteurs d'écran et scripts
menu-quit-note = Les parties en cours sont gardées
menu-saved-note = Reprends ou efface une partie en cours
menu-continue-note = Continuer : { $game }
menu-help-line = { $key }  { $title } : { $note }
today = Aujourd'hui
today-open = À jouer
today-solved = Trouvé
today-missed = Raté
today-at-stake = Série en jeu
today-to-beat = Score à battre

## Help and the rules

help-banner = Les règles
help-title = Aide
help-keys = Touches
rules-duel =
    L'un de vous choisit un mot secret ou une expression. L'autre devine, et perd au bout de { $tries ->
        [one] { $tries } erreur
       *[other] { $tries } erreurs
    }. Puis vous changez de rôle.
rules-duel-scoring = Un mot trouvé vaut un point. Qui mène après une manche gagne ; en cas d'égalité, on en joue une autre.
rules-duel-scoring-by-tries = Un mot trouvé vaut un point. Qui mène après une manche gagne ; en cas d'égalité, la victoire va à qui a gardé le plus d'essais.
rules-helped = Le ♥ est un coup de pouce : on joue en mode doux, avec { $tries } essais en plus.
rules-daily = Tout le monde a le même mot aujourd'hui, et ne le joue qu'une fois.
rules-solo = Devine le mot avant d'avoir perdu tous tes essais.
rules-costs = Une mauvaise lettre ou un mauvais mot coûte un essai.
rules-repeats-free = Répéter une lettre ne coûte rien.
rules-repeats-duel = Répéter une mauvaise lettre en coûte encore un.
rules-repeats-solo = Répéter une lettre en coûte un aussi.
rules-clue-free = L'indice est gratuit.
rules-clue = Demander l'indice coûte un essai.
rules-accents = Une lettre trouve aussi ses formes avec accent, sauf si elles ont leur propre touche.
rules-rpslk-ties = Deux signes pareils font égalité. Dans un match "au meilleur de", les égalités ne comptent pas.

## A game's form

form-start = C'est parti
form-browse = Parcourir…
form-preview = Voir la liste…
form-practise =
    { $count ->
        [one] Revoir { $count } mot
       *[other] Revoir { $count } mots
    }
form-more = Plus d'options
form-fewer = Moins d'options
form-known-players = Joueurs connus
form-no-players = Tape un nom. Tu le retrouveras ici la prochaine fois.
form-start-advice = Entrée pour jouer, ou tape un nom
form-path-advice = Tape un chemin, ou Entrée pour chercher
form-browse-advice = Cherche une liste dans tes dossiers
form-preview-advice = Vois comment la liste est lue. Ses mots s'affichent : regarde avant la classe !
form-group-advice = Entrée pour jouer, ←→ autre groupe
form-more-advice = Aide pour un enfant, langue et règles
form-usual-rules = Les règles habituelles
form-extra = { $question } : { $answer }

## The file browser

browser-title = Choisis une liste de mots
browser-banner = Tes listes
browser-search = Tape pour chercher
browser-formats = Une liste peut être du texte brut, du CSV, un classeur Excel ou OpenDocument, du JSON, un export Anki, un dictionnaire Hunspell ou un fichier KHangMan.
browser-parent = La ligne .. mène au dossier du dessus.
reading-title = Ta liste
reading-file = Lecture : { $file }…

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

## A word in play

board-category = Catégorie : { $category }
board-clue = Indice : { $clue }
board-guessed = Déjà joué :
board-type-a-letter = Tape une lettre.
board-letters-only = Seulement des lettres !
board-whole-word = Tape le mot entier
enter-letter = { $name }, tape une lettre
word-was = Le mot était { $word }.
wins = { $name } gagne !
loses = { $name } perd !

## Solo Hangman, and the end of a run or a list

solo-word-of = Mot { $number } sur { $total }
solo-daily = Mot du { $date }
solo-guess = { $name }, devine le mot
solo-tries = Essais restants : { $count }
solo-won = Tu as trouvé !
solo-won-banner = Trouvé !
solo-lost =
    Pas de chance,
    le mot était { $word }
solo-lost-banner = Oh non !
run-over = C'est fini : { $result }
run-over-banner = Terminé
run-record-banner = Record !
run-no-scores = Aucun record
high-scores = Records
list-end = Fin de la liste
list-done-banner = Liste finie
list-perfect-banner = Bravo !
column-date = Date
column-word = Mot
column-clue = Indice

## Matches for two

helped-player = { $name } ♥
helped-score = ♥ { $points }
hand-over = { $name }, prends le clavier
look-away = { $name }, ne regarde pas !
match-won = { $name } gagne le match !
match-conceded = { $name } a abandonné.
tie-banner = Égalité

## Hangman Duel

duel-title = { game-duel } · Manche { $round }
coin-tossing = Pile ou face…
coin-heads = Face !
coin-tails = Pile !
coin-first = { $name } commence
duel-enter-secret = { $name }, tape ton mot secret
duel-no-peeking = Promis, l'ordi ne regarde pas.
duel-clue-advice = { $name } peut le demander avec la touche !
secret-unknown =
    Ce mot n'est pas dans le dictionnaire.
    Ctrl-Y pour le garder quand même.
secret-unknown-but-close =
    Mot inconnu. Ctrl-Y pour le garder.
    Tab pour voir un mot proche.
secret-did-you-mean =
    Tu veux dire { $word } ?
    Entrée : oui. Ctrl-Y garde le tien.
duel-secret-set = Le mot secret est prêt.
duel-secret-and-clue-set = Le mot et son indice sont prêts.
duel-enter-clue = { $name }, tape un indice
duel-thinks = { $name } réfléchit…
duel-misses = Erreurs  { $count } sur { $total }
duel-round-score = Score après la manche { $round }
duel-won-on-tries = { $name } a gardé plus d'essais : { $more } contre { $fewer }.
duel-round-tied = Égalité : encore une manche !

## Secrets, in a duel or a party
look-away-all = Les autres, ne regardez pas !
suggest-ready = { $name }, appuie sur Entrée pour voir trois mots
suggest-choose = { $name }, choisis ton mot secret
word-was-unknown = Le mot était { $word }. Mal écrit ? Tape !
misspelt-title = Mal écrit
misspelt-question = Le jeu ne connaît pas « { $word } ». Un mot mal écrit ne compte pas.
misspelt-decline = Ce mot existe
misspelt-accept = Il est mal écrit : en changer

## The party
game-party = Fête
party-title = { game-party } · Mot { $number } sur { $total }
party-points = Points
party-rules = Dans la fête, on devine un mot à tour de rôle, avec { $tries } essais en commun. Chaque case remplie vaut un point, et finir le mot en vaut { $bonus } de plus. Qui a le plus de points gagne.
party-rules-setter = Qui choisit le mot ne devine pas, et marque un point par essai perdu.
party-rules-helped = Qui a un coup de pouce rejoue une fois après une erreur.
party-set-by = Mot de { $name }
party-second-go = ♥ Essaie encore !
party-solved = { $name } finit le mot !
party-unsolved = Personne n'a trouvé !
party-won = { $name } gagne la fête !
party-tied = { $names } sont à égalité de points.
party-give-up = Les points restent acquis. Un mot abandonné compte comme perdu.

## Joining and leaving a night
comings-title = Joueurs
comings-question = Qui arrive ou s'en va ?
comings-join = Quelqu'un arrive
comings-leave = { $name } s'en va
comings-welcome = Salut
comings-name = Qui arrive ?
comings-level =
    Tu pars au niveau de la dernière place.
    Tab te donne un coup de pouce.
comings-helped = ♥ Tu as un coup de pouce.
comings-already-here = { $name } joue déjà.
comings-not-here = { $name } ne joue pas.
comings-not-now = On arrive et on part entre les mots ou les matchs, et personne n'arrive pour une finale.
comings-late-computer = L'ordinateur ne peut pas rejoindre une soirée commencée sans lui.

## RPSLK

rpslk-pick = { $name }, choisis
rpslk-pick-banner = { $name } choisit
rpslk-computer-picked = L'ordi a déjà choisi.
rpslk-first-pick = Le premier signe est choisi.
rpslk-gesture-banner = { $gesture } !
rpslk-throw-won = { $name } gagne ce tour.
rpslk-throw-tied = Égalité pour ce tour.
rpslk-match-tied = Match nul !

## Game night

column-player = Joueur
podium-won =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }

## The panel beside a game

panel-tonight = Ce soir
panel-no-matches = Pas encore de match
panel-head-to-head = Face-à-face
panel-night = Soirée : { $played } sur { $total }
panel-round = Manche { $round }
panel-throws = Tours
panel-practice = Entraînement
panel-not-recorded = Ne compte pas
panel-streak = Série
panel-best-streak = Meilleure série
panel-won = Gagné
panel-lost = Perdu
panel-days-in-a-row = Jours d'affilée
panel-most-days = Record de jours
panel-recent-words = Derniers mots
panel-so-far = Jusqu'ici
panel-solved = Trouvé
panel-missed = Raté
panel-score = Score
panel-to-beat = À battre
panel-word = Mot
panel-lives = Vies
panel-this-match = ce match
figure-in-a-row = d'affilée
figure-word = mot
figure-points =
    { $count ->
        [one] point
       *[other] points
    }

## Questions

keep-playing = Continuer à jouer
give-up-title = Abandonner
give-up-warning = Abandonner compte comme une défaite.
give-up-or-end = Abandonner compte comme une défaite. Arrêter plus tôt, non.
give-up-word = Abandonner ce mot
give-up-match = { $name } abandonne
end-run = Arrêter ici et voir le résultat
end-night = Arrêter la soirée ici
end-night-title = Arrêter
end-night-warning = Qui est en tête maintenant gagne la soirée.
retype-title = Retaper
retype-question = Reprendre le mot secret pour le retaper ?
retype-decline = Le garder
retype-accept = Le retaper
discard-title = Effacer
discard-decline = La garder
discard-accept = L'effacer
removal-title = Supprimer
removal-decline = Non, garder
removal-accept = Oui, supprimer
merge-title = Réunir
merge-decline = Les laisser séparés
merge-accept = Les réunir

## The review

review-title = Analyse
review-title-summary = Analyse · { $accuracy }
review-title-guess = Analyse · Coup { $number } sur { $total }
review-weighing = On étudie tes coups…
review-nothing = Il n'y a aucune lettre à noter.
review-guesses = Coups
review-summary = Bilan
review-key-move = Coup décisif
review-unlucky-short = Pas de chance
review-fitting =
    { $count ->
        [0] Aucun mot connu ne va.
        [one] { $count } mot possible.
       *[other] { $count } mots possibles.
    }
review-chosen = Ton { $guess }
review-best = Idéal { $guess }
review-help = Chaque coup est comparé aux mots du dictionnaire encore possibles. Plus il y a de ces mots qui contiennent une lettre, plus elle est probable. La précision dit si tes lettres étaient proches des meilleures, avec ou sans chance.

## Challenges and sharing

activity-challenge = Relever un défi
challenges-explained = Un défi, c'est un mot secret qu'on envoie sous forme de petit code.
challenge-banner = Défi
challenge-enter = Tape ton mot secret
challenge-advice = Il deviendra un code à envoyer.
challenge-language = C'est un mot en { $language }.
challenge-help = Un défi, c'est ton mot ou ton expression, changé en petit code. Qui reçoit le code y joue au Pendu en solo, sur n'importe quel ordinateur.
share-challenge = Ton défi
share-challenge-hint = Envoie-le à qui tu veux.
share-daily-hint = Partage : ça ne dévoile rien.
share-copied = Copié, si ton terminal le permet.
share-help = Si ton terminal ne permet pas de copier, sélectionne le texte à la souris. Il s'affiche aussi quand tu quittes le jeu.
share-daily = Gallows Arcade, mot du { $date }
share-daily-in = Arcade, mot du { $date } ({ $language })
share-solved = Trouvé, { $misses }/{ $tries } erreurs, { $streak }
share-stumped = Raté, { $misses }/{ $tries } erreurs, { $streak }
share-streak = série { $days }
share-practice = entraînement
month =
    { $month ->
        [1] Janv
        [2] Févr
        [3] Mars
        [4] Avr
        [5] Mai
        [6] Juin
        [7] Juil
        [8] Août
        [9] Sept
        [10] Oct
        [11] Nov
       *[12] Déc
    }
weekday =
    { $day ->
        [1] Lu
        [2] Ma
        [3] Me
        [4] Je
        [5] Ve
        [6] Sa
       *[7] Di
    }

## Saved games, the scoreboard and a player's card

saved-help = Chaque coup est enregistré. Une partie effacée ne compte ni comme victoire, ni comme défaite.
scores-won-lost = Gagné–perdu
scores-nights = Soirées
card-empty = Pas encore de résultat dans ce jeu.
scores-help = Le tableau compte les matchs terminés et les mots joués en solo. Qui a gagné le plus de matchs est en haut. Si tu donnes à un joueur un nom déjà pris, le jeu propose de réunir les deux.
rename-prompt = Un nouveau nom pour { $name }
rename-blank = Tape le nouveau nom.
card-title = { scoreboard } · { $name }
card-record = Palmarès
card-against = Contre
card-recent = Récents
card-practise = À revoir
card-nights =
    { $count ->
        [one] { $count } soirée gagnée
       *[other] { $count } soirées gagnées
    }
card-won =
    { $count ->
        [one] victoire
       *[other] victoires
    }

## Settings

settings-title = Réglages
settings-preview = Aperçu
settings-help = Les réglages sont enregistrés dès que tu les changes. Le mode texte ne s'en sert pas.
setting-theme = Couleurs
setting-theme-note = Les couleurs de tous les écrans
setting-interface = Langue
setting-interface-note = Celle des écrans, et des mots si tu n'en choisis pas d'autre
setting-keyboard = Clavier
setting-keyboard-note = L'ordre des touches à l'écran
setting-gentle = Mode doux
setting-gentle-note = Des ballons, un indice gratuit et la répétition libre
setting-free-repeats = Répétition libre
setting-free-repeats-note = Répéter une lettre ne coûte rien
setting-animation = Animations
setting-animation-note = Pièce, décompte, lettres et confettis
setting-mouse = Souris
setting-mouse-note = Coupe-la pour sélectionner du texte
setting-ascii = ASCII seulement
setting-ascii-note = Pour les polices sans traits ni blocs
keyboard-alphabetical = De A à Z
setting-value =
    { $value ->
        [auto] Automatique
        [en] English
        [de] Deutsch
        [es] Español
        [fr] Français
        [on] Oui
        [off] Non
        [terminal] Terminal
        [high-contrast] Fort contraste
        [colour-blind] Daltonisme
        [monochrome] Monochrome
        [neon] Néon
       *[other] { $value }
    }
