### French: a model-written translation of the English text.

## A word in play

board-category = Catégorie : { $category }
board-clue = Indice : { $clue }
board-guessed = Déjà joué :
board-type-a-letter = Tape une lettre.
board-letters-only = Seulement des lettres !
board-whole-word = Tape le mot entier
enter-letter = { $name }, tape une lettre
word-was = Le mot était { $word }.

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
duel-round-tied = Égalité : encore une manche !

## Secrets, in a duel or a party
look-away-all = Les autres, ne regardez pas !
clue-hint = Appuie sur ↓ pour ajouter un indice.
clue-advice = Qui devine peut le demander avec !
suggest-ready = { $name }, appuie sur Entrée pour voir trois mots
suggest-choose = { $name }, choisis ton mot secret

## The party
party-title = { game-party } · Mot { $number } sur { $total }
party-points = Points
party-set-by = Mot de { $name }
party-second-go = ♥ Essaie encore !
party-give-up = Qui abandonne ne quitte que ce mot. Les points restent acquis.
party-drop-out = { $name } abandonne ce mot
party-words = Les mots
column-set-by = De
column-solved-by = Trouvé

## Joining and leaving a night
players-title = Joueurs
players-question = Qui arrive ou s'en va ?
players-join = Quelqu'un arrive
players-leave = { $name } s'en va
join-banner = Salut
join-name = Qui arrive ?
join-level = Tu pars au niveau de la dernière place.

## RPSLK

rpslk-pick = { $name }, choisis
rpslk-pick-banner = { $name } choisit
rpslk-computer-picked = L'ordi a déjà choisi.
rpslk-first-pick = Le premier signe est choisi.
rpslk-has-picked = { $name } a choisi.
rpslk-or-at-once = ou ensemble : { $keys }
rpslk-beats = bat { $hands }
rpslk-gesture-banner = { $gesture } !
rpslk-wins-banner = { $name } gagne !
rpslk-throw-won = { $name } gagne ce tour.
rpslk-throw-tied = Égalité pour ce tour.
rpslk-match-tied = Match nul !
rules-rpslk-at-once = À deux, on peut jouer en même temps, dans n'importe quel ordre : les touches 1 à 5 pour l'un, et 6 à 0 pour l'autre.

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
panel-head-to-head = Face-à-face : { $game }
panel-night = Soirée : { $played } sur { $total }
panel-round = Manche { $round }
panel-throws = Tours
panel-at-once = En même temps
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
review-nothing = Il n'y a aucune lettre à noter. Aucune n'est notée après l'indice.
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
review-help = Chaque coup est comparé aux mots du dictionnaire encore possibles. Plus il y a de ces mots qui contiennent une lettre, plus elle est probable. La précision dit si tes lettres étaient proches des meilleures, avec ou sans chance. Avec une catégorie, aucune lettre n'est une gaffe, et aucune n'est notée après l'indice.

## Challenges and sharing

challenges-explained = Un défi, c'est un mot secret qu'on envoie sous forme de petit code.
challenge-banner = Défi
challenge-enter = Tape ton mot secret
challenge-advice = Il deviendra un code à envoyer.
challenge-language = C'est un mot en { $language }.
challenge-help = Un défi, c'est ton mot ou ton expression, changé en petit code. Qui reçoit le code y joue au Pendu en solo, sur n'importe quel ordinateur.
share-challenge = Ton défi
share-challenge-hint = Envoie-le à qui tu veux.
share-back-hint = Renvoie ceci en réponse.
share-daily-hint = Partage : ça ne dévoile rien.
share-copied = Copié, si ton terminal le permet.
share-help = Si ton terminal ne permet pas de copier, sélectionne le texte à la souris. Il s'affiche aussi quand tu quittes le jeu.
daily-everyone = Tout le monde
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

do-awards = prix
do-challenge-back = défier en retour
do-show-the-word = voir le mot
do-throw-at-once = ensemble
