### French: a model-written translation of the English text.

## The rows

yes = Oui
no = Non
english-pack = { $title } (EN)
group-note =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }

ask-player = Joueur

ask-player-number = Joueur { $number }
ask-player-note = Le nom au tableau des scores
ask-another-player-note = Un autre joueur (six au plus), ou rien

ask-child = Enfant
ask-child-note = Enfant : ballons, indice offert, répétitions libres, { $tries } essais en plus

ask-opponent = Adversaire
answer-opponent =
    { $choice ->
        [easy] Ordi ({ level-easy })
        [medium] Ordi ({ level-medium })
        [hard] Ordi ({ level-hard })
       *[none] Un ami, une amie
    }
answer-opponent-note =
    { $choice ->
        [easy] Fait des erreurs de débutant
        [medium] Un adversaire à ta taille
        [hard] Ne fait pas de cadeau
       *[none] À deux sur le même clavier
    }

ask-computer = Ordi
answer-computer =
    { $choice ->
        [easy] { answer-opponent }
        [medium] { answer-opponent }
        [hard] { answer-opponent }
       *[none] Ne joue pas
    }
answer-computer-note =
    { $choice ->
        [easy] { answer-opponent-note }
        [medium] { answer-opponent-note }
        [hard] { answer-opponent-note }
       *[none] Seulement les personnes inscrites ici
    }

ask-games = Jeux
answer-games =
    { $choice ->
        [party] { game-party }
        [all] Les trois jeux
        [party-and-duel] Fête et duels
        [party-and-rpslk] Fête et RPSLK
        [duel] { game-duel }
        [rpslk] { game-rpslk }
       *[both] Duel et RPSLK
    }
answer-games-note =
    { $choice ->
        [party] Tout le monde devine un mot à tour de rôle, et les points décident
        [duel] Tout le monde s'affronte en duel
        [rpslk] Tout le monde s'affronte en deux tours gagnants
        [both] Tout le monde s'affronte en duel et au RPSLK
       *[all] La fête vient d'abord et compte pour un match gagné
    }

ask-words = Mots
answer-words =
    { $choice ->
        [players] Les nôtres
        [missed] Mes mots ratés
        [file] Un fichier
        [word] Un mot tapé
        [new-list] Taper une liste…
       *[all-packs] Tous les thèmes
    }
answer-words-note =
    { $choice ->
        [players] Chacun choisit un mot pour l'autre
        [missed] Seulement les mots de tes listes qu'il te reste à trouver
        [file] Ta propre liste, d'où qu'elle vienne
        [word] Entraîne-toi avec un mot tapé par quelqu'un
        [new-list] Tape ou colle les mots de la semaine, et garde-les comme thème
       *[all-packs] Un mot de n'importe quel thème du jeu
    }
words-own-pack-note = Vient de ton dossier "packs"

ask-file = Fichier
ask-file-note = Le chemin d'une liste de mots

ask-word = Mot
ask-word-note = Le mot ou l'expression

ask-code = Code
ask-code-note = Le code qu'on t'a envoyé

ask-date = Date
ask-date-note = AAAA-MM-JJ, ou rien pour aujourd'hui

ask-tries = Essais
ask-tries-note = Le nombre d'erreurs qui fait perdre

ask-count = Combien
ask-count-note = Le nombre de tours

ask-group = Groupe
group-whole = Tout
group-first-sheet = Feuille 1

ask-length = Durée
answer-length =
    { $choice ->
        [best-of] Au meilleur de
        [throws] Nombre fixe
       *[one-throw] { length-single }
    }
answer-length-note =
    { $choice ->
        [best-of] Il faut gagner plus de la moitié des tours, sans compter les égalités
        [throws] Pile ce nombre de tours, égalités comprises
       *[one-throw] Tout se joue en un tour
    }

ask-rounds = Manches
answer-rounds =
    { $choice ->
        [none] Comme d'habitude
       *[other] { $choice }
    }
answer-rounds-note =
    { $choice ->
        [none] Deux, ou une à partir de quatre. Une liste courte est jouée en entier
       *[other] Une manche, c'est un mot par personne
    }

ask-whole-list = Chaque mot 1x
answer-whole-list =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-whole-list-note =
    { $choice ->
        [on] Chaque mot une fois, puis un bilan
       *[off] Un mot après l'autre, aussi longtemps que tu veux
    }

ask-difficulty = Difficulté
answer-difficulty =
    { $choice ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
       *[none] Au hasard
    }
answer-difficulty-note =
    { $choice ->
        [easy] Des mots aux lettres courantes
        [medium] Ni trop simple, ni trop dur
        [hard] Des mots aux lettres inattendues
       *[none] Un peu de tout
    }

ask-shifty = Mode filou
answer-shifty =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-shifty-note =
    { $choice ->
        [on] Le mot change pour t'échapper
       *[off] Le mot reste le même jusqu'au bout
    }

ask-coin = Qui commence
answer-coin =
    { $choice ->
        [heads] Joueur 1
        [tails] Joueur 2
       *[none] Pile ou face
    }
answer-coin-note =
    { $choice ->
        [heads] Le joueur 1 choisit le premier mot
        [tails] Le joueur 2 choisit le premier mot
       *[none] Le hasard décide qui choisit le premier mot
    }

ask-ties = Si égalité
answer-ties =
    { $choice ->
        [misses] Essais restants
       *[round] Une autre manche
    }
answer-ties-note =
    { $choice ->
        [misses] Qui a gardé le plus d'essais gagne le duel
       *[round] On joue jusqu'à ce que quelqu'un mène
    }

ask-gentle = Mode doux
answer-gentle =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-gentle-note =
    { $choice ->
        [on] Des ballons ; l'indice et les répétitions sont gratuits
       *[off] La potence, et un indice qui coûte un essai
    }

ask-clues = Indices
answer-clues =
    { $choice ->
        [on] Dès le début
       *[off] Coûtent un essai
    }
answer-clues-note =
    { $choice ->
        [on] Chaque mot vient avec son indice, offert
       *[off] L'indice ne s'affiche que contre un essai
    }

ask-repeats = Lettre répétée
answer-repeats =
    { $choice ->
        [on] Ne coûte rien
       *[off] Coûte un essai
    }
answer-repeats-note =
    { $choice ->
        [on] Répéter une lettre ne coûte rien
       *[off] Répéter une lettre peut coûter un essai
    }

ask-language = Langue des mots
answer-language = Automatique
answer-language-note =
    { $choice ->
        [none] L'anglais, sauf si la liste indique sa langue
       *[other] Ses lettres à elle, comme ñ ou ä, ont leur propre touche
    }

ask-gestures = Signes
answer-gestures =
    { $choice ->
        [traditional] Les 3 classiques
       *[five] Les cinq
    }
answer-gestures-note =
    { $choice ->
        [traditional] Juste Pierre, Feuille et Ciseaux
       *[five] Avec Lézard et Spock
    }

## Why a game cannot start

objection-no-code = Tape le code du défi qu'on t'a envoyé.
objection-code-typo = Ce code a une faute de frappe : compare-le avec celui que tu as reçu.
objection-newer-code = Ce code vient d'une version plus récente du jeu.
objection-no-path = Tape le chemin d'une liste de mots.
objection-no-list = Tape d'abord la liste.
objection-date = Il faut une vraie date, écrite AAAA-MM-JJ.
objection-tries = Il faut entre 1 et { $most } essais.
objection-throws = Il faut un nombre entier de tours, 1 ou plus.
objection-player-count = Une soirée jeux réunit de { $least } à { $most } joueurs, ordi compris.
objection-same-name = Deux joueurs s'appellent { $name } : à chacun son nom !
objection-reserved-name = Ce nom est réservé à l'ordinateur.
objection-no-pack = Aucun thème ne s'appelle { $name }.
objection-no-packs = Il n'y a pas de thème en { $language }. Choisis un fichier à toi.
objection-nothing-missed = Il n'y a aucun mot à réviser.
objection-no-words = Cette liste n'a aucun mot.
objection-no-file = Le fichier { $path } n'existe pas.
objection-folder = Impossible de lire ce dossier.
