### Spanish: a model-written translation of the English text.

## The games

game-duel = Ahorcado: duelo
game-solo = Ahorcado a solas
game-rpslk = RPSLK
game-duel-short = Duelo
game-solo-short = Solo
game-rpslk-short = RPSLK
chart-misses = Fallos por palabra
chart-picks = Manos elegidas

level-easy = fácil
level-medium = normal
level-hard = difícil

language-name =
    { $code ->
        [ar] árabe
        [cs] checo
        [da] danés
        [de] alemán
        [el] griego
        [en] inglés
        [es] español
        [fa] persa
        [fi] finés
        [fo] feroés
        [fr] francés
        [he] hebreo
        [is] islandés
        [it] italiano
        [ja] japonés
        [nb] noruego bokmål
        [nl] neerlandés
        [nn] noruego nynorsk
        [no] noruego
        [pl] polaco
        [pt] portugués
        [ru] ruso
        [sr] serbio
        [sv] sueco
        [tr] turco
        [uk] ucraniano
       *[other] { $code }
    }

list-and = { $others } y { $last }
versus = { $first } vs. { $second }

moved-on = Este juego siguió en otra ventana. Así va ahora.
shifty = Modo pícaro: la palabra te esquiva, pero nunca miente.
beyond-computer = Lo siento, la máquina no conoce todas las letras de esa palabra.
make-challenge = Crear un desafío
saved-games = Juegos guardados
no-saved-games = No hay juegos sin terminar.
no-scores = Aún no hay juegos terminados.
rename-question = ¿Cambiar el nombre de { $old } a { $new }?
removal-warning = ¿Borrar a { $name }, con todos sus puntos y juegos guardados? No se puede deshacer.
merge-question = Ya hay alguien que se llama { $into }. ¿Unir los resultados de { $from } a los suyos? Se descarta una noche con ambos. No se puede deshacer.
discard-question = ¿Descartar { $game }? No contará para nada y no se podrá recuperar.

tally =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }, { $ties ->
        [one] { $ties } empate
       *[other] { $ties } empates
    }
streak = Racha { $streak }, récord { $best }
daily-streak = Racha { $streak }, récord { $best }.
daily-streak-ended = Racha { $streak }, récord { $best }. Se acabó una racha de { $lost }.
daily-next =
    Otra palabra en { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    } y { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.

guess-word = "{ $word }"
guess-clue = La pista
guess-give-up = Rendirse
outcome-hit = ¡La { $guess } está en la palabra!
outcome-miss = No hay ninguna { $guess }.
outcome-repeat-charged = Repetir { $guess } costó un intento.
outcome-repeat = { $guess } ya se probó.
outcome-right-word = ¡Esa es la palabra!
outcome-wrong-word = No es { $guess }.
outcome-clue-charged = La pista costó un intento.
outcome-clue = Ya tienes la pista.
outcome-gave-up = La palabra quedó sin adivinar.
words-fitting =
    { $count ->
        [0] no encaja ninguna conocida
        [one] encaja { $count } palabra
       *[other] encajan { $count } palabras
    }

gesture-rock = Piedra
gesture-paper = Papel
gesture-scissors = Tijera
gesture-lizard = Lagarto
gesture-spock = Spock
gesture-unknown = Sin dato
rule-scissors-paper = Tijera corta Papel.
rule-paper-rock = Papel tapa Piedra.
rule-rock-lizard = Piedra aplasta Lagarto.
rule-lizard-spock = Lagarto envenena a Spock.
rule-spock-scissors = Spock rompe Tijera.
rule-scissors-lizard = Tijera decapita Lagarto.
rule-lizard-paper = Lagarto come Papel.
rule-paper-spock = Papel desmiente a Spock.
rule-spock-rock = Spock vaporiza Piedra.
rule-rock-scissors = Piedra aplasta Tijera.
who-beats-what-of-five =
    Piedra aplasta Tijera y Lagarto.
    Papel tapa Piedra y desmiente a Spock.
    Tijera corta Papel y decapita Lagarto.
    Lagarto come Papel y envenena a Spock.
    Spock vaporiza Piedra y rompe Tijera.
who-beats-what-of-three =
    { rule-rock-scissors }
    { rule-paper-rock }
    { rule-scissors-paper }
length-single = Una jugada
length-best-of = Al mejor de { $count }
length-throws = { $count } jugadas

habit-favourite = Elegiste { $gesture } en { $count } de tus { $total } jugadas.
habit-repeat = Repetiste tu última mano { $count } de { $total } veces.
habit-avoid-repeat = Evitaste repetir mano { $count } de { $total } veces.
habit-win-stay = Repetiste mano tras { $count } de tus { $total } victorias.
habit-win-shift = Cambiaste de mano tras { $count } de tus { $total } victorias.
habit-lose-stay = Repetiste mano tras { $count } de tus { $total } derrotas.
habit-lose-shift = Cambiaste de mano tras { $count } de tus { $total } derrotas.
habit-forwards = Sacaste las manos en orden { $count } de { $total } veces.
habit-backwards = Sacaste las manos en orden inverso { $count } de { $total } veces.
habit-cycle = Seguiste un ciclo de { $period } jugadas { $count } de { $total } veces.
habit-follow-up = Tras una mano, seguiste con la de siempre { $count } de { $total } veces.
habit-copy = Copiaste la última mano de la máquina { $count } de { $total } veces.
habit-counter = Sacaste lo que vence a la última mano de la máquina { $count } de { $total } veces.

night-rules = Juegan todos contra todos en cada juego, y quien gane más partidas gana la noche. Si hay empate en el primer puesto, se desempata con RPSLK.
night-next =
    Ahora: { $players }
    Partida { $number } de { $total }, { $game }
night-next-decider =
    Ahora: { $players }
    Desempate, { $game }
night-unplayed = La noche acabó sin partidas terminadas.
night-won = ¡{ $name } gana la noche!
night-shared = ¡{ $names } comparten el triunfo!
night-minutes = Dura unos { $count } min.

run-rules = Tienes tres vidas y pierdes una por cada palabra que falles. Cada vez hay palabras más difíciles y menos intentos. Repetir letras es gratis.
run-scoring = Acertar una palabra da { $easy }, { $medium } o { $hard } puntos según su dificultad, más { $bonus } por cada intento que te sobre, { $bonus } por cada palabra de tu racha y { $bonus } por cada letra aún oculta si la adivinas entera sin la pista.
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
points-won = { points }: { $parts }
points-for-word = palabra { $points }
points-for-tries = intentos { $points }
points-for-streak = racha { $points }
points-for-early-guess = rapidez { $points }
run-scored =
    { points } con { $words ->
        [one] { $words } palabra.
       *[other] { $words } palabras.
    }
run-unplayed = No terminaste ninguna palabra.
run-solved =
    Acertaste { $solved } de { $words ->
        [one] { $words } palabra.
       *[other] { $words } palabras.
    }

review-not-graded = El repaso no conoce el idioma de esta palabra, así que no la puntúa.
review-heading = Turno { $number }: { $judgement }
review-hit = La { $guess } fue un acierto.
review-miss = La { $guess } fue un fallo.
review-repeat = { $guess } ya se había probado.
review-right-word = Sí era { $guess }.
review-wrong-word = No era { $guess }.
review-clue-charged = La pista costó un intento.
review-clue = La pista fue gratis.
review-gave-up = Rendirse fue el final.
review-narrowed = De { $before } palabras se pasó a { $after }.
review-finished = Completó la palabra.
review-filled-in = Destapó más de la palabra.
review-unlucky = Buena idea, mala suerte: no había letra más probable.
review-unlucky-runner-up = Buena idea, mala suerte. La { $best } era algo más probable: { $best_chance } frente a { $chance }.
review-likelier = La { $best } era más probable: { $best_chance } frente a { $chance }.
review-examples = Antes encajaban: { $words }.
review-accuracy = Precisión { $score }%
review-no-accuracy = Sin letras que valorar
review-unknown-word = La palabra no está en el diccionario, así que los cálculos son aproximados.
percent = { $number }%
grade-best = La mejor
grade-good = Buena idea
grade-unlucky = Buena idea, mala suerte
grade-doubtful = Dudosa
grade-blunder = Despiste

activity-word-list = Lista de palabras
game-heading = { $game }, { $players }
unnamed-player = Jugador { $number }
computer = Máquina
computer-at-level = Máquina ({ $level })
todays-word = la de hoy
share-daily = Gallows Arcade, reto { $date }
share-daily-in = Arcade, reto { $date } ({ $language })
share-challenge-title = Gallows Arcade, desafío { $code }
share-solved = Logrado, { $misses }/{ $tries } fallos
share-stumped = No salió, { $misses }/{ $tries } fallos
share-streak = racha { $days }
share-practice = práctica

## Why a move or some text was turned down

secret-no-letter = La palabra secreta necesita al menos una letra.
secret-too-long = La palabra secreta puede tener hasta { $most } caracteres.
name-too-long = Un nombre puede tener hasta { $most } caracteres.
clue-too-long = Una pista puede tener hasta { $most } caracteres.
refusal-out-of-turn = Ahora no toca hacer eso.
refusal-no-clue = Esta palabra no tiene pista.
refusal-last-try = La pista te costaría el último intento.
refusal-inconsistent = Esa palabra no encaja con lo que ya se ve.
slip-another-spelling = { $typed } cuenta como { $key }, y ya la probaste.
slip-other-script = Esta palabra usa otro alfabeto; revisa el idioma de tu teclado.
slip-lone-jamo = Escribe una sílaba coreana entera, no solo una parte.
slip-wrong-length =
    { $wanted ->
        [one] La palabra tiene 1 letra, no { $typed }.
       *[other] La palabra tiene { $wanted } letras, no { $typed }.
    }
slip-word-tried = Ya probaste esa palabra.

## The English packs. A pack in another language speaks for itself.

pack-title =
    { $name ->
        [animals] Animales
        [body] El cuerpo
        [first-words] Para empezar
        [food] Comida
        [home] Casa
        [jobs] Oficios
        [music] Música, arte
        [nature] Naturaleza
        [ocean] Océano
        [places] Lugares
        [sayings] Refranes
        [school] Escuela
        [space] El espacio
        [sports] Deportes
        [stories] Cuentos
        [travel] Viajes
       *[other] { $title }
    }
pack-note =
    { $name ->
        [animals] Fieras, aves e insectos
        [body] De pies a cabeza, sentidos, salud y ánimo
        [first-words] Palabras cortas y fáciles para empezar a leer
        [food] Para comer, beber y cocinar
        [home] Cuartos, muebles, herramientas y ropa
        [jobs] Trabajos de ayer y de hoy
        [music] Instrumentos, pintura y teatro
        [nature] Plantas, clima y paisajes
        [ocean] Vida marina, costas y barcos
        [places] Países, ciudades y monumentos
        [sayings] Dichos y refranes conocidos
        [school] La clase, números, lengua e informática
        [space] Planetas, cohetes y experimentos
        [sports] Deportes, juegos y juguetes
        [stories] Hadas, mitos, castillos y piratas
        [travel] Vehículos, ciudades y vacaciones
        [german] Palabras cotidianas y pistas en alemán
        [spanish] Palabras cotidianas y pistas en español
        [french] Palabras cotidianas y pistas en francés
       *[other] { $note }
    }

## The menu. An entry has at most 16 letters.

activity-night = Noche de juegos
activity-run = Bate el récord
activity-daily = Reto del día
scoreboard = Marcador
menu-challenges = Desafíos
settings-title = Ajustes

## The party, and coming and going

game-party = Fiesta
party-rules = En la fiesta se adivina una palabra por turnos, con { $tries } intentos entre todos. Gana quien tenga más puntos.
party-rules-setter = Cada hueco que llenas te da un punto. Si la palabra se resuelve, quien la termina y quien la puso ganan { $bonus } más cada uno.
party-rules-dealt = Cada hueco que llenas te da un punto, y terminar la palabra da { $bonus } más.
party-rules-helped = Cada peque vuelve a probar una vez tras un fallo.
party-solved = ¡{ $name } termina la palabra!
party-unsolved = ¡Nadie la adivinó!
word-unknown = El diccionario no conoce esta palabra.
party-dropped-out = { $name } se rinde, y los demás siguen.
party-won = ¡{ $name } gana la fiesta!
party-tied = { $names } empatan a puntos.
players-already-here = Esa persona ya está jugando.
players-not-here = No juega nadie con ese nombre.
players-not-now = Se entra y se sale entre palabras o partidas, y nadie se une a un desempate.
players-late-computer = La máquina no puede unirse a una noche que empezó sin ella.

## Duels and challenges

helped-player = { $name } ♥
helped-score = ♥ { $points }
duel-won-on-tries = A { $name } le quedan más intentos: { $more } a { $fewer }.
wins = ¡{ $name } gana la palabra!
loses = ¡{ $name } pierde la palabra!
activity-challenge = Jugar un desafío

## The awards at the end of a party

award-best-guess = Mejor jugada
award-best-guess-note =
    { $count ->
        [one] Un hueco de una vez
       *[other] { $count } huecos de una vez
    }
award-most-finished = Mejor remate
award-most-finished-note =
    { $count ->
        [one] Terminó 1 palabra
       *[other] Terminó { $count } palabras
    }
award-trickiest-word = La más difícil
award-trickiest-word-note =
    { $count ->
        [one] Su palabra costó 1 fallo
       *[other] Su palabra costó { $count } fallos
    }
award-longest-word = La más larga
award-longest-word-note =
    { $count ->
        [one] Puso una de 1 letra
       *[other] Puso una de { $count } letras
    }
award-longest-streak = Mejor racha
award-longest-streak-note = { $count } aciertos seguidos
award-most-blanks = Cazaletras
award-most-blanks-note =
    { $count ->
        [one] Llenó 1 hueco
       *[other] Llenó { $count } huecos
    }
award-blanks = Buscaletras
award-blanks-note = { award-most-blanks-note }
award-guesses = Valiente
award-guesses-note =
    { $count ->
        [one] Probó 1 vez
       *[other] Probó { $count } veces
    }
award-good-company = Buena compañía
award-good-company-note = Se unió a la fiesta
