### French: a model-written translation of the English text.

## The games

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
run-scoring = Un mot trouvé rapporte { $easy }, { $medium } ou { $hard } points selon sa difficulté, plus { $bonus } par essai restant, { $bonus } par mot déjà trouvé d'affilée, et { $bonus } par lettre encore cachée si tu devines le mot entier sans l'indice.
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
computer = Ordi
computer-at-level = Ordi ({ $level })
todays-word = mot du jour
share-daily = Gallows Arcade, mot du { $date }
share-daily-in = Arcade, mot du { $date } ({ $language })
share-challenge-title = Gallows Arcade, défi { $code }
share-solved = Trouvé, { $misses }/{ $tries } erreurs
share-stumped = Raté, { $misses }/{ $tries } erreurs
share-streak = série { $days }
share-practice = entraînement

## Why a move or some text was turned down

secret-no-letter = Il faut au moins une lettre dans le mot secret.
secret-too-long = Pas plus de { $most } caractères pour le mot secret.
name-too-long = Pas plus de { $most } caractères pour un nom.
clue-too-long = Pas plus de { $most } caractères pour un indice.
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

## The English packs. A pack in another language speaks for itself.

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

## The menu. An entry has at most 16 letters.

activity-night = Soirée jeux
activity-run = Course au record
activity-daily = Mot du jour
scoreboard = Scores
menu-challenges = Défis
settings-title = Réglages

## The party, and coming and going

game-party = Fête
party-rules = Pendant la fête, on devine un mot à tour de rôle, avec { $tries } essais en commun. Qui a le plus de points gagne.
party-rules-setter = Chaque case que tu remplis vaut un point. Quand le mot est trouvé, celui qui l'a fini et celui qui l'a choisi gagnent chacun { $bonus } points de plus.
party-rules-dealt = Chaque case que tu remplis vaut un point, et finir le mot en vaut { $bonus } de plus.
party-rules-helped = Un enfant rejoue une fois après une erreur.
party-solved = { $name } finit le mot !
party-unsolved = Personne n'a trouvé !
word-unknown = Le dictionnaire ne connaît pas ce mot.
party-dropped-out = { $name } abandonne, et les autres continuent.
party-won = { $name } gagne la fête !
party-tied = { $names } sont à égalité de points.
players-already-here = Cette personne joue déjà.
players-not-here = Personne de ce nom ne joue.
players-not-now = On arrive et on part entre les mots ou les matchs, et personne n'arrive pour une finale.
players-late-computer = L'ordinateur ne peut pas rejoindre une soirée commencée sans lui.

## Duels and challenges

helped-player = { $name } ♥
helped-score = ♥ { $points }
duel-won-on-tries = { $name } a gardé plus d'essais : { $more } contre { $fewer }.
wins = { $name } gagne le mot !
loses = { $name } perd le mot !
activity-challenge = Relever un défi

## The awards at the end of a party

award-best-guess = Meilleur coup
award-best-guess-note =
    { $count ->
        [one] Une case d'un coup
       *[other] { $count } cases d'un coup
    }
award-most-finished = As du finish
award-most-finished-note =
    { $count ->
        [one] 1 mot fini
       *[other] { $count } mots finis
    }
award-trickiest-word = Mot le plus dur
award-trickiest-word-note =
    { $count ->
        [one] Son mot a coûté 1 erreur
       *[other] Son mot a coûté { $count } erreurs
    }
award-longest-word = Mot le plus long
award-longest-word-note =
    { $count ->
        [one] Un mot de 1 lettre
       *[other] Un mot de { $count } lettres
    }
award-longest-streak = Belle série
award-longest-streak-note = { $count } bons coups de suite
award-most-blanks = As des lettres
award-most-blanks-note =
    { $count ->
        [one] 1 case remplie
       *[other] { $count } cases remplies
    }
award-blanks = Bon flair
award-blanks-note = { award-most-blanks-note }
award-guesses = Sans peur
award-guesses-note =
    { $count ->
        [one] 1 tentative
       *[other] { $count } tentatives
    }
award-good-company = Bonne compagnie
award-good-company-note = Était de la fête
