### French: a model-written translation of the English text.

## The window

window-too-small = Il faut { $size } : agrandis la fenêtre.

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
do-child = enfant
do-choose = choisir
do-clear = vider
do-close = fermer
do-clue = indice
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
do-keep = enregistrer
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
do-practice = qui révise quoi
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
do-see-words = voir les mots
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
do-reseat = arriver, partir
do-whole-word = mot entier
do-word = mot
do-words = mots

## The menu

menu-plain = Mode texte
menu-quit = Quitter
menu-continue = Continuer
menu-more = Plus
menu-duel-note = Chacun choisit un mot pour l'autre
menu-solo-note = Devine le mot caché
menu-rpslk-note = Pierre, Feuille, Ciseaux, Lézard, Spock
menu-party-note = De deux à six joueurs sur le même mot
menu-run-note = Trois vies, des mots toujours plus durs
menu-daily-note = Un mot par jour, le même pour tous
menu-challenges-note = Envoie un mot, ou relève un défi
menu-scoreboard-note = Les victoires et défaites de chacun
menu-settings-note = Couleurs, langue et clavier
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
form-type-list = Saisir la liste…
form-edit = Modifier…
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
form-child-advice = Tape un nom. { $key } : enfant
form-path-advice = Tape un chemin, ou Entrée pour chercher
form-browse-advice = Cherche une liste dans tes dossiers
form-preview-advice = Vois comment la liste est lue. Ses mots s'affichent : regarde avant la classe !
form-edit-advice = Change ses mots et ses indices. Ils s'affichent : regarde avant la classe.
form-group-advice = Entrée pour jouer, ←→ autre groupe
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

## The card that a doubtful list waits on, and typing a list

doubts-advice = Entrée la joue ainsi. Tab montre ses mots, à la classe aussi.
doubts-only-table = Tab montre ses lignes, où tu peux choisir les mots.
editor-title = Ta liste
editor-banner = Tes mots
editor-clue-heading = Indice (option)
editor-first-advice = Tape un mot puis Entrée, ou colle toute une liste. Tab ajoute un indice.
editor-next-advice = Tape le mot suivant. Pour finir, Entrée sur la ligne vide.
editor-change-advice = Change le mot ou son indice. Sans mot, la ligne est retirée.
editor-repeat = Ce mot est déjà le numéro { $number }.
editor-check = Vérifie les ajouts. { $remark }
editor-paste-cut = Seul le début d'un texte si long est pris. Colle la suite après.
editor-name = Un nom pour cette liste
editor-name-advice = Par exemple Semaine 3. Elle sera sous "{ ask-words }".
editor-bad-name = Un nom a de 1 à 32 lettres, sans / \ : * ? " < > |
editor-name-reserved = Un autre thème porte ce nom. Choisis-en un autre.
editor-name-taken = Tu as déjà une liste nommée { $name }.
editor-another-name = Choisir un autre nom
editor-replace = Remplacer cette liste
editor-unsaved = Ta saisie n'est pas encore enregistrée.
editor-keep-typing = Y retourner
editor-throw-away = L'abandonner
editor-help = Tape un mot par ligne. Tab passe à son indice, qui est facultatif. Une ligne comme "chat - Il ronronne" ou "chat, chien, poisson" est découpée pour toi, et une liste collée est lue comme un fichier. Si une ligne est mal découpée, remontes-y et change-la.
editor-help-kept = Entrée sur la dernière ligne vide demande un nom. La liste est alors gardée comme fichier texte dans ton dossier packs, et tu peux la modifier ici.

## Saved games, the scoreboard and a player's card

saved-help = Chaque coup est enregistré. Une partie effacée ne compte ni comme victoire, ni comme défaite.
scores-won-lost = Gagné–perdu
scores-nights = Soirées
card-empty = Pas encore de résultat dans ce jeu.
scores-help = Le tableau compte les matchs terminés et les mots joués en solo. Qui a gagné le plus de matchs est en haut. Si tu donnes à un joueur un nom déjà pris, le jeu propose de réunir les deux.
rename-prompt = Un nouveau nom pour { $name }
rename-blank = Tape le nouveau nom.
practice-title = Qui doit revoir quel mot
practice-line = { $subject } : { $list }
practice-help = Le mot que le plus de joueurs doivent revoir vient en tête, et le nombre à côté les compte. Sous chaque nom figure le nombre de ses échecs. Un mot disparaît une fois trouvé dans une partie ultérieure.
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

settings-preview = Aperçu
settings-help = Les réglages sont enregistrés dès que tu les changes. Le mode texte ne s'en sert pas.
setting-theme = Couleurs
setting-theme-note = Les couleurs de tous les écrans
setting-interface = Langue
setting-interface-note = Celle des écrans, et des mots si tu n'en choisis pas d'autre
setting-keyboard = Clavier
setting-keyboard-note = L'ordre des touches à l'écran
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
