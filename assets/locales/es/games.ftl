### Spanish: a model-written translation of the English text.

## A word in play

board-category = Categoría: { $category }
board-clue = Pista: { $clue }
board-guessed = Usadas:
board-type-a-letter = Escribe una letra.
board-letters-only = Solo valen letras.
board-whole-word = Escribe la palabra entera
enter-letter = { $name }, elige una letra
word-was = La palabra era { $word }.

## Solo Hangman, and the end of a run or a list

solo-word-of = Palabra { $number } de { $total }
solo-daily = Reto { $date }
solo-guess = { $name }, adivina la palabra
solo-tries = Intentos que quedan: { $count }
solo-won = ¡La adivinaste!
solo-won-banner = ¡Genial!
solo-lost =
    Mala suerte,
    la palabra era { $word }
solo-lost-banner = ¡Oh, no!
run-over = Se acabó: { $result }
run-over-banner = Se acabó
run-record-banner = ¡Récord!
run-no-scores = Aún no hay
high-scores = Récords
list-end = Fin de la lista
list-done-banner = Terminaste
list-perfect-banner = ¡Muy bien!
column-date = Fecha
column-word = Palabra
column-clue = Pista

## Matches for two

hand-over = { $name }, toma el teclado
look-away = { $name }, ¡no mires!
match-won = ¡{ $name } gana la partida!
match-conceded = { $name } se rindió.
tie-banner = Empate

## Hangman Duel

duel-title = { game-duel } · Ronda { $round }
coin-tossing = Lanzando la moneda…
coin-heads = ¡Cara!
coin-tails = ¡Cruz!
coin-first = Empieza { $name }
duel-enter-secret = { $name }, pon tu palabra secreta
duel-no-peeking = La máquina no va a mirar.
secret-unknown =
    No está en el diccionario.
    Con Ctrl-Y la usas de todos modos.
secret-unknown-but-close =
    No está en el diccionario.
    Ctrl-Y la usa. Tab muestra una similar.
secret-did-you-mean =
    ¿Querías decir { $word }?
    Enter usa esa. Ctrl-Y usa la tuya.
duel-secret-set = La palabra está lista.
duel-secret-and-clue-set = La palabra y su pista están listas.
duel-enter-clue = { $name }, escribe una pista
duel-thinks = { $name } piensa…
duel-misses = Fallos  { $count } de { $total }
duel-round-score = Puntos tras la ronda { $round }
duel-round-tied = ¡Empate! ¡Otra ronda!

## Secrets, in a duel or a party
look-away-all = ¡Que nadie más mire!
clue-hint = Pulsa ↓ para añadir una pista.
clue-advice = Quien adivina puede pedirla con !
suggest-ready = { $name }, pulsa Enter para ver tres palabras
suggest-choose = { $name }, elige tu palabra secreta

## The party
party-title = { game-party } · Palabra { $number } de { $total }
party-points = Puntos
party-set-by = Palabra de { $name }
party-second-go = ♥ ¡Prueba otra vez!
party-give-up = Quien se rinde deja solo esta palabra. Los puntos se mantienen.
party-drop-out = { $name } deja esta palabra
party-words = Las palabras
column-set-by = De
column-solved-by = Acertó

## Joining and leaving a night
players-title = Jugadores
players-question = ¿Quién llega o se va?
players-join = Alguien se une
players-leave = { $name } se va
join-banner = Hola
join-name = ¿Quién se une?
join-level = Empiezas a la par del último puesto.

## RPSLK

rpslk-pick = { $name }, elige
rpslk-pick-banner = Elige { $name }
rpslk-computer-picked = La máquina ya eligió.
rpslk-first-pick = La primera mano ya está elegida.
rpslk-has-picked = { $name } ya eligió.
rpslk-or-at-once = o a la vez: { $keys }
rpslk-beats = gana a { $hands }
rpslk-gesture-banner = ¡{ $gesture }!
rpslk-wins-banner = ¡Gana { $name }!
rpslk-throw-won = { $name } gana la jugada.
rpslk-throw-tied = Empate en esta jugada.
rpslk-match-tied = ¡La partida acaba en empate!
rules-rpslk-at-once = Dos personas pueden elegir a la vez, en cualquier orden: la primera con las teclas 1 a 5, y la segunda con 6 a 0.

## Game night

column-player = Nombre
podium-won = Ganó { $count }

## The panel beside a game

panel-tonight = Esta noche
panel-no-matches = Aún sin partidas
panel-head-to-head = Cara a cara: { $game }
panel-night = Noche: { $played } de { $total }
panel-round = Ronda { $round }
panel-throws = Jugadas
panel-at-once = Los dos a la vez
panel-practice = Práctica
panel-not-recorded = No cuenta
panel-streak = Racha
panel-best-streak = Mejor racha
panel-won = Ganadas
panel-lost = Perdidas
panel-days-in-a-row = Días seguidos
panel-most-days = Récord de días
panel-recent-words = Últimas palabras
panel-so-far = Hasta ahora
panel-solved = Acertadas
panel-missed = Falladas
panel-score = Puntos
panel-to-beat = Récord
panel-word = Palabra
panel-lives = Vidas
panel-this-match = esta partida
figure-in-a-row = de racha
figure-word = palabra
figure-points =
    { $count ->
        [one] punto
       *[other] puntos
    }

## Questions

keep-playing = Seguir jugando
give-up-title = Rendirse
give-up-warning = Rendirse cuenta como derrota.
give-up-or-end = Rendirse cuenta como derrota. Terminar antes, no.
give-up-word = Me rindo con esta palabra
give-up-match = { $name } se rinde
end-run = Parar aquí y ver el resultado
end-night = Terminar la noche tal como va
end-night-title = Terminar antes
end-night-warning = Quien vaya delante ahora gana la noche.
discard-title = Descartar
discard-decline = Conservarlo
discard-accept = Descartarlo
removal-title = Borrar
removal-decline = No borrar
removal-accept = Sí, borrar
merge-title = Unir
merge-decline = No unir
merge-accept = Sí, unir

## The review

review-title = Repaso
review-title-summary = Repaso · { $accuracy }
review-title-guess = Repaso · Turno { $number } de { $total }
review-weighing = Repasando los turnos…
review-nothing = No hay letras que valorar. Tras la pista no se valora ninguna.
review-guesses = Turnos
review-summary = Resumen
review-key-move = Turno clave
review-unlucky-short = Mala suerte
review-fitting =
    { $count ->
        [0] No encaja ninguna conocida.
        [one] Encaja { $count } palabra.
       *[other] Encajan { $count } palabras.
    }
review-chosen = Tu { $guess }
review-best = Mejor { $guess }
review-help = Cada turno se compara con las palabras del diccionario que aún encajaban. Cuantas más de ellas tienen una letra, más probable es. La precisión dice cuánto se acercaron tus letras a las mejores, con suerte o sin ella. Con categoría, ninguna letra es un despiste, y tras la pista no se valora ninguna.

## Challenges and sharing

challenges-explained = Un desafío es una palabra secreta que envías a alguien como un código corto.
challenge-banner = Desafío
challenge-enter = Escribe tu palabra secreta
challenge-advice = Será un código para que alguien juegue.
challenge-language = Es una palabra en { $language }.
challenge-help = Un desafío es una palabra o frase tuya convertida en un código corto. Quien lo reciba lo juega en Ahorcado a solas, en cualquier equipo.
share-challenge = Tu desafío
share-challenge-hint = Envíaselo a quien quieras.
share-back-hint = Envía esto como respuesta.
share-daily-hint = Compártelo: no revela nada.
share-copied = Copiado, si tu terminal lo permite.
share-help = Si tu terminal no permite copiar, selecciona el texto con el ratón. También se muestra al salir del juego.
daily-everyone = Todos
month =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
weekday =
    { $day ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
       *[7] Do
    }

do-awards = premios
do-challenge-back = devolver reto
do-show-the-word = ver la palabra
do-throw-at-once = a la vez
