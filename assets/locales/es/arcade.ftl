### Spanish: a model-written translation of en/arcade.ftl.

## Shared with plain mode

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
run-scoring = Acertar una palabra da { $easy }, { $medium } o { $hard } puntos según su dificultad, más { $bonus } por cada intento que te sobre, { $bonus } por cada palabra de tu racha y { $bonus } por cada letra aún oculta si la adivinas entera.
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
computer-at-level = Máquina ({ $level })
todays-word = la de hoy

## The questions of a form

ask-player = Nombre
ask-player-number = Nombre { $number }
ask-helped = Ayuda a { $name }
ask-opponent = Rival
ask-computer = Máquina
ask-words = Palabras
ask-file = Archivo
ask-group = Grupo
ask-word = Palabra
ask-code = Código
ask-date = Fecha
ask-language = Palabras en
ask-repeats = Repetir letra
ask-gentle = Juego suave
ask-coin = Quién empieza
ask-ties = Si hay empate
ask-difficulty = Dificultad
ask-tries = Intentos
ask-shifty = Palabra pícara
ask-whole-list = Jugar hasta
ask-length = Duración
ask-count = Cuántas
ask-gestures = Manos
ask-games = Juegos
ask-rounds = Rondas

type-name = El nombre para el marcador
type-another-name = Alguien más (hasta seis), o nada
type-path = La ruta de una lista de palabras
type-word = La palabra o frase
type-code = El código que te enviaron
type-date = AAAA-MM-DD, o nada si es hoy
type-tries = Con cuántos fallos se pierde
type-throws = El número de jugadas

yes = Sí
no = No
helped-off-note = Las mismas reglas que los demás
helped-on-note = Juego suave y { $tries } intentos más; en una fiesta, otro turno tras un fallo
computer-out = No juega
computer-out-note = Solo las personas de esta lista
opponent-friend = Otra persona
opponent-friend-note = Dos personas con un solo teclado
opponent-note =
    { $level ->
        [easy] Se equivoca como quien empieza
        [medium] Un buen rival para casi todos
       *[hard] No tiene piedad
    }
words-players = Las nuestras
words-players-note = Cada cual pone la palabra a su rival
words-all-packs = Todos los temas
words-all-packs-note = Una palabra de cualquier tema del juego
words-own-pack-note = De tu carpeta de temas (packs)
words-missed = Las que fallé
words-missed-note = Solo las palabras de tus listas que aún no has acertado
words-file = Un archivo
words-file-note = Tu propia lista, esté donde esté
group-whole = Todo
group-first-sheet = Primera hoja
group-note =
    { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    }
words-code = Un desafío
words-code-note = Una palabra que te envían como código
words-date = Un reto del día
words-date-note = El de hoy, o el de otro día para practicar
words-typed = Escribir una
words-typed-note = Practica con una palabra que alguien escriba
language-note = Sus letras especiales, como ñ o ä, tienen su propia tecla
language-none = Automático
language-none-note = Inglés, salvo que la lista indique su idioma
repeats-cost = Cuesta un intento
repeats-cost-note = Repetir una letra puede costar un intento
repeats-free = Es gratis
repeats-free-note = Repetir una letra no cuesta nada
gentle-off-note = Con horca, y la pista cuesta un intento
gentle-auto = En "Para empezar"
gentle-auto-note = Suave solo en el tema de los más pequeños
coin-toss = Lanzar una moneda
coin-toss-note = La suerte decide quién pone la primera palabra
coin-fixed-note = Quien tiene el número { $number } pone la primera palabra
ties-round = Otra ronda
ties-round-note = Se juega hasta que alguien tenga ventaja
ties-misses = Menos fallos gana
ties-misses-note = Gana el duelo quien conserve más intentos
difficulty =
    { $level ->
        [easy] Fácil
        [medium] Normal
        [hard] Difícil
       *[any] Cualquiera
    }
difficulty-note =
    { $level ->
        [easy] Palabras con letras comunes
        [medium] Ni muy fáciles ni muy difíciles
        [hard] Palabras sin las letras de siempre
       *[any] Lo que salga
    }
shifty-off-note = La palabra es siempre la misma
shifty-on-note = La palabra cambia para esquivarte
whole-list-off = Que yo quiera
whole-list-off-note = Una palabra tras otra, todas las que quieras
whole-list-auto = Acabar mi lista
whole-list-auto-note = Tus listas acaban con un resumen; los temas siguen
whole-list-on = Acabar una lista
whole-list-on-note = Cada palabra una vez, y luego un resumen
length-single-note = Una sola jugada lo decide todo
length-some = Al mejor de
length-some-note = Gana quien pase de la mitad; los empates no cuentan
length-fixed = Jugadas fijas
length-fixed-note = Justo estas jugadas, con los empates
hands-five = Las cinco
hands-five-note = Con Lagarto y Spock
hands-three = Las tres clásicas
hands-three-note = Solo Piedra, Papel y Tijera
games-both = Duelo y RPSLK
games-both-note = Todos contra todos en duelo y en RPSLK
games-duel-note = Todos contra todos en duelo
games-rpslk-note = Todos contra todos al mejor de tres
games-party-note = Todos adivinan una palabra por turnos, y deciden los puntos
games-party-duel = Fiesta y duelos
games-party-rpslk = Fiesta y RPSLK
games-all = Los tres juegos
games-all-note = La fiesta va primero y cuenta como una partida ganada
rounds-usual = Las de siempre
rounds-usual-note = Dos rondas, o una si juegan cuatro o más
rounds-note = Una ronda es una palabra por jugador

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
english-pack = { $title } (EN)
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

## Why a game cannot start

objection-no-code = Escribe el código de desafío que te enviaron.
objection-code-typo = Ese código tiene un error: compáralo con el que te enviaron.
objection-newer-code = Ese código se creó con una versión más nueva del juego.
objection-no-path = Escribe la ruta de una lista de palabras.
objection-date = Escribe una fecha real, así: AAAA-MM-DD.
objection-tries = Los intentos van de 1 a { $most }.
objection-throws = Las jugadas son un número entero, 1 o más.
objection-player-count = En una noche de juegos participan de { $least } a { $most }, contando a la máquina.
objection-same-name = Dos personas se llaman { $name }, y cada una necesita su propio nombre.
objection-no-pack = No hay ningún tema llamado { $name }.
objection-no-packs = No hay temas en { $language }. Elige un archivo tuyo.
objection-nothing-missed = No hay palabras que practicar.
objection-no-words = Esa lista no tiene palabras.
objection-no-file = No hay ningún archivo llamado { $path }.
objection-folder = No se puede leer esa carpeta.

## Notices

notice-not-saving = Los juegos no se están guardando: { $cause }.
notice-saving-again = Ya está todo guardado.
notice-sorry = Lo siento, { $cause }.
notice-ended-elsewhere = Este juego ya no cuenta: se terminó en otra ventana.
notice-discarded = Este juego ya no cuenta: se descartó, o se borró a alguien que jugaba en él.
notice-unstorable = Este juego ya no cuenta: { $cause }.
notice-results-lost =
    { $count ->
        [one] No se guardó una partida: otra ventana la terminó antes.
       *[other] No se guardaron { $count } partidas: otra ventana las terminó antes.
    }
notice-moves-lost = No se guardaron tus últimos turnos: { $cause }.
notice-changes-lost = No se guardaron tus últimos cambios: { $cause }.
notice-repaired = El archivo de datos estaba dañado y se creó otro a partir de él. No se perdió nada. El antiguo está ahora en { $path }
notice-repaired-with-loss = El archivo de datos estaba dañado y se creó otro a partir de él. Se perdió todo o parte de esto: { $lost }. El antiguo está ahora en { $path }
notice-check-list = Para cambiarlo, elige el archivo desde el menú.
notice-few-words = La lista es corta (palabras: { $count }), así que alguna se repetirá.
notice-list-gone = Ya no se puede leer la lista de palabras, así que el juego acaba aquí.
notice-unknown-language = Ningún idioma tiene el código { $code }, así que se usan las reglas generales para las letras.
notice-computer-cannot-play = La máquina no sabe { $language } y lo intentará con palabras inglesas.
trouble-no-home = no hay carpeta de datos; indica una en ARCADE_HOME
trouble-not-ready = el archivo de datos aún se está preparando
trouble-locked = otro programa bloqueó el archivo de datos
trouble-read-only = no se puede escribir en el archivo de datos
trouble-disk = el disco está lleno o falla
trouble-no-locks = los archivos de la carpeta de datos no se pueden bloquear, como pasa en algunas unidades de red; indica en ARCADE_HOME una carpeta de un disco local
trouble-no-mapping = los archivos de la carpeta de datos no se pueden mapear en memoria, como pasa en algunas unidades de red; indica en ARCADE_HOME una carpeta de un disco local
trouble-damaged = el archivo de datos está dañado
trouble-unreadable-save = no se pudo leer un juego guardado
trouble-name-taken = ya hay alguien con ese nombre
trouble-name-reserved = ese nombre está reservado para la máquina
trouble-no-player = ya no hay nadie que se llame { $name }
trouble-newer = { $path } es de una versión más nueva del juego, así que se deja como está
trouble-folder = no se puede escribir en { $path }: { $cause }
stored-names = nombres
stored-games = juegos guardados y retos del día
stored-results = resultados anteriores
stored-totals = totales
stored-rivalries = totales cara a cara
stored-charts = gráficos
stored-tonight = puntos de esta noche
stored-high-scores = récords
stored-dealt = palabras que ya salieron
stored-missed = palabras para practicar
stored-last-players = últimos participantes
stored-settings = ajustes

## Why a move or some text was turned down

secret-no-letter = La palabra secreta necesita al menos una letra.
secret-too-long = La palabra secreta puede tener hasta { $most } caracteres.
name-too-long = Un nombre puede tener hasta { $most } caracteres.
name-same = Los dos nombres deben ser distintos.
clue-too-long = Una pista puede tener hasta { $most } caracteres.
clue-holds-word = La pista no puede llevar la palabra secreta.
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

## The window

window-too-small = Agranda la ventana hasta { $size }.

## Lists

list-summary = { $file }: { $count ->
        [one] 1 entrada
       *[other] { $count } entradas
    }; { $details }
list-format-workbook = hoja de cálculo
list-format-anki = exportación de Anki
list-format-hunspell = diccionario Hunspell
list-detail-split = separado por { $separator }
list-detail-language = idioma { $code }
list-detail-group = de { $groups }
list-groups = Tiene { $count } grupos: { $groups }. Elige uno con --group, o juégalos todos con --group all.

list-separator-nothing = nada
list-separator-tab = tabulaciones
list-separator-semicolon = punto y coma
list-separator-bar = barras
list-separator-comma = comas
list-separator-dash = guiones
list-separator-equals = signos de igual
list-separator-colon = dos puntos
list-separator-spaces = espacios
list-separator-space = un espacio
list-separator-brackets = paréntesis

list-skipped-heading = Se omitió, del todo o en parte:
list-skipped = línea { $line }: { $reason }
list-skipped-title = un título
list-skipped-header = un encabezado
list-skipped-unticked = desmarcada en la vista previa
list-skipped-no-letter = no tiene letras
list-skipped-no-word = no hay letras donde va la palabra
list-skipped-too-long = tiene más de { $limit } caracteres
list-skipped-damaged = tiene caracteres dañados
list-skipped-repeats = repite la línea { $line }
list-skipped-repeats-itself = repite una de sus palabras
list-skipped-clue-cut = la pista se recortó a { $limit } caracteres

list-found = { $count ->
        [one] Se encontró 1 palabra
       *[other] Se encontraron { $count } palabras
    }, pero quizá la lista se leyó mal.
list-notice = Quizá la lista se leyó mal. { $doubt } { $advice }
list-doubt-encoding = El archivo no dice cómo guarda sus letras, así que hubo que adivinarlo.
list-doubt-dotted-i = La línea { $line } tiene ı o İ, pero no se indica el idioma: la I mayúscula podría confundirse con otra letra.
list-doubt-odd-word = La palabra de la línea { $line } contiene una cifra o un signo.
list-doubt-scripts = La palabra de la línea { $line } tiene letras de otro alfabeto.
list-doubt-not-split = La línea { $line } no se divide en palabra y pista como las demás.
list-doubt-one-line = Todo está en una línea, que podría dividirse de varias formas.
list-doubt-columns = La línea { $line } tiene más de dos columnas y ningún encabezado dice qué contienen.
list-doubt-header = La línea { $line } podría ser un encabezado.
list-doubt-title = La línea { $line } se tomó por un título, pero podría ser una palabra.
list-doubt-cover = La primera hoja se tomó por una portada, pero podría tener palabras.
list-doubt-left-out = La línea { $line } no dio ninguna palabra que se pueda jugar.
list-doubt-unlike = La línea { $line } no es como las demás.
list-and-more = { $first } y { $count } más

list-advice-encoding = Si se ven mal, indica la codificación con --encoding.
list-advice-binary = Si de verdad es texto, indica su codificación, como en --encoding utf-16le.
list-advice-flags = Prueba con { $flags }.
list-advice-columns = Indica las columnas de la palabra y la pista, como en --columns 1,2.
list-advice-separator = Indica con --separator lo que sigue a la palabra, como space o none, y elige las columnas con --columns.
list-advice-skip = Indica cuántas líneas de arriba son títulos, como en --skip 0, o pon ## delante de un título.
list-advice-unlike = Si las palabras salen mal, prueba con --columns, --separator o --skip, o pon # al principio de esa línea.

list-missing = La lista { $file } no existe.
list-is-folder = La lista { $file } es una carpeta, no un archivo.
list-unreadable = La lista { $file } no se puede leer: { $cause }.
list-too-large = La lista { $file } es demasiado grande: el límite es de { $size } MiB y { $cells } celdas, y de { $unpacked } MiB para un libro descomprimido.
list-is-binary = La lista { $file } es un archivo binario, no de texto.
list-is-document = La lista { $file } es un documento { $kind }; guárdala como texto (.txt) o CSV.
list-is-no-workbook = La lista { $file } es un documento, pero no una hoja de cálculo que se pueda abrir; guárdala como texto (.txt) o CSV.
list-damaged = La lista { $file } no se puede leer como { $format }: { $cause }.
list-malformed = La lista { $file } está dañada y no se puede leer; guárdala otra vez desde el programa que la creó.
list-empty = La lista { $file } está vacía: no tiene palabras.
list-no-words = La lista { $file } no tiene palabras que sirvan para jugar ({ $skipped }).
list-no-such-group = La lista { $file } no tiene el grupo { $name }, solo { $groups }.
list-ambiguous-group = En la lista { $file }, el grupo { $number } puede ser «{ $one }» o «{ $other }»; elige uno por su nombre.
list-no-such-header = La lista { $file } no tiene la columna { $name }.

garbled = Algo de lo escrito no es texto UTF-8, así que se omitió.
not-saving = No se guarda

## The names of keys

key-enter = Enter
key-esc = Esc
key-tab = Tab
key-space = Espacio
key-backspace = Retroceso
key-ctrl = Ctrl-{ $letter }

## What a key does

do-another-day = otro día
do-another-night = otra noche
do-back = volver
do-buy-clue = pedir pista
do-card = ficha
do-cards = cartas
do-change = cambiar
do-choose = elegir
do-clear = limpiar
do-close = cerrar
do-copy = copiar
do-cursor = cursor
do-discard = descartar
do-done = listo
do-end = terminar
do-game = juego
do-give-up = rendirse
do-go-on = seguir
do-group = grupo
do-guess = probar
do-help = ayuda
do-hide = ocultar
do-hurry = acelerar
do-language = idioma
do-letters = letras
do-menu = menú
do-move = mover
do-next = siguiente
do-next-throw = otra jugada
do-next-word = otra palabra
do-open = abrir
do-opponent = rival
do-pick = elegir
do-play = jugar
do-play-again = otra vez
do-player = persona
do-quit = salir; el juego se guarda
do-ready = ¡vamos!
do-redraw = redibujar
do-rematch = revancha
do-remove = borrar
do-rename = renombrar
do-resume = continuar
do-retry-the-missed = repetir falladas
do-retype = reescribir
do-review = repaso
do-rules = reglas
do-scroll = desplazar
do-set-a-clue = poner pista
do-share = compartir
do-show = mostrar
do-start = empezar
do-step = turno
do-suspend = suspender
do-throw-again = otra jugada
do-tick = marcar
do-correct = corregir
do-use-it = usarla
do-suggest = dame una palabra
do-misspelt = mal escrita
do-reseat = entrar o salir
do-extra-help = ayuda extra
do-whole-word = palabra entera
do-words = palabras

## The menu

activity-night = Noche de juegos
activity-run = Bate el récord
activity-daily = Reto del día
scoreboard = Marcador
menu-challenges = Desafíos
menu-plain = Modo de texto
menu-quit = Salir
menu-continue = Continuar
menu-more = Más
menu-duel-note = Cada cual pone la palabra a su rival
menu-solo-note = Adivina la palabra oculta
menu-rpslk-note = Piedra, Papel, Tijera, Lagarto, Spock
menu-night-note = Juegan de dos a seis. ¿Quién ganará?
menu-run-note = Tres vidas, y cada vez más difícil
menu-daily-note = Una palabra al día, igual para todos
menu-challenges-note = Envía una palabra o adivina la de otros
menu-scoreboard-note = Las victorias y derrotas de todos
menu-settings-note = Colores, teclado y juegos suaves
menu-plain-note = Para lectores de pantalla y scripts
menu-quit-note = Los juegos sin terminar se guardan
menu-saved-note = Continúa o descarta un juego a medias
menu-continue-note = Continuar { $game }
menu-help-line = { $key }  { $title }: { $note }
today = Hoy
today-open = Abierto
today-solved = Logrado
today-missed = Fallado
today-at-stake = Racha en juego
today-to-beat = Récord a batir

## Help and the rules

help-banner = Las reglas
help-title = Ayuda
help-keys = Teclas
rules-duel = Una persona pone una palabra o frase secreta y la otra la adivina; con { $tries } fallos, la pierde. Luego, al revés.
rules-duel-scoring = Cada palabra adivinada da un punto. Gana quien vaya delante al acabar una ronda; si hay empate, se juega otra.
rules-duel-scoring-by-tries = Cada palabra adivinada da un punto. Gana quien vaya delante al acabar una ronda; si hay empate, quien conserve más intentos.
rules-helped = Un ♥ indica ayuda extra: esa persona tiene juego suave y { $tries } intentos más.
rules-daily = Hoy todos tienen la misma palabra, y solo se juega una vez.
rules-solo = Adivina la palabra antes de quedarte sin intentos.
rules-costs = Fallar una letra o la palabra entera cuesta un intento.
rules-repeats-free = Repetir letras es gratis.
rules-repeats-duel = Repetir una letra fallada cuesta otro.
rules-repeats-solo = Repetir cualquier letra también cuesta uno.
rules-clue-free = La pista es gratis.
rules-clue = Pedir la pista cuesta uno.
rules-accents = Cada letra vale también con acento, salvo que esa tenga su propia tecla.
rules-rpslk-ties = Las manos iguales empatan. Al mejor de varias jugadas, los empates no cuentan.

## A game's form

form-start = Empezar
form-browse = Buscar…
form-preview = Revisar lista…
form-practise =
    { $count ->
        [one] Practicar 1
       *[other] Practicar { $count }
    }
form-more = Más opciones
form-fewer = Menos opciones
form-known-players = Ya han jugado
form-no-players = Escribe un nombre. La próxima vez podrás elegirlo aquí.
form-start-advice = Enter para jugar, o escribe un nombre
form-path-advice = Escribe una ruta, o Enter para buscar
form-browse-advice = Busca una lista en tus carpetas
form-preview-advice = Mira cómo se lee la lista. Se ven las palabras: ¡que no mire la clase!
form-group-advice = Enter juega, ←→ elige otro grupo
form-more-advice = Ayuda para peques, idioma y reglas
form-usual-rules = Las reglas de siempre
form-extra = { $question }: { $answer }

## The file browser

browser-title = Elige una lista de palabras
browser-banner = Tus listas
browser-search = Escribe para buscar
browser-formats = Una lista puede ser texto, CSV, una hoja de cálculo de Excel u OpenDocument, JSON, una exportación de Anki, un diccionario Hunspell o un archivo de KHangMan.
browser-parent = La entrada .. lleva a la carpeta de arriba.
reading-title = Tu lista
reading-file = Leyendo { $file }…

## The preview of a list

preview-letters = Si las letras se ven mal, vuelve y elige el idioma en Más opciones.
preview-encoding = Si las letras se ven mal, guarda el archivo como UTF-8.
preview-title = { $file } · { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    }
preview-heading = Revisa la lista
preview-play = Jugar
preview-word-column = Palabras de
preview-clue-column = Pistas de
preview-column-from = { $cell }, …
preview-as-marked = Las marcadas
preview-no-column = Ninguna columna
preview-separator = Separar por
preview-skip = Omitir arriba
preview-rows =
    { $count ->
        [one] 1 fila
       *[other] { $count } filas
    }
preview-reset = Deshacer cambios
preview-word-heading = PALABRAS
preview-clue-heading = PISTAS
preview-words = Se juega: { $words }
preview-no-words = Así no hay palabras para jugar.
preview-more-doubts = Pulsa F1 para leer el resto.
preview-play-advice = Si las palabras están bien, pulsa Enter. Si no, ↓ para cambiarlas.
preview-group-advice = Elige qué parte de la lista jugar.
preview-words-advice = Elige la columna de las palabras que hay que adivinar.
preview-clues-advice = Elige la columna de las pistas, o ninguna.
preview-more-advice = Cambia cómo se dividen las líneas u omite las primeras filas.
preview-separator-advice = Usa las flechas o escribe lo que hay entre palabra y pista.
preview-skip-advice = Omite títulos y encabezados antes de la primera palabra.
preview-reset-advice = Lee el archivo como al principio, con todas las filas marcadas.
preview-row-advice = Pulsa Espacio para quitar una fila o volver a ponerla.
preview-rules = La tabla es tu archivo. Elige la columna de las palabras y la de las pistas, y baja a la tabla para desmarcar una fila. La línea de debajo muestra las palabras tal como se jugarán.
preview-rules-kept = Lo que elijas se guarda para este archivo, que la próxima vez empezará sin mostrar sus palabras.

## A word in play

board-category = Categoría: { $category }
board-clue = Pista: { $clue }
board-guessed = Usadas:
board-type-a-letter = Escribe una letra.
board-letters-only = Solo valen letras.
board-whole-word = Escribe la palabra entera
enter-letter = { $name }, elige una letra
word-was = La palabra era { $word }.
wins = ¡Gana { $name }!
loses = ¡Pierde { $name }!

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

helped-player = { $name } ♥
helped-score = ♥ { $points }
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
duel-clue-advice = { $name } puede pedirla con la tecla !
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
duel-won-on-tries = A { $name } le quedan más intentos: { $more } a { $fewer }.
duel-round-tied = ¡Empate! ¡Otra ronda!

## Secrets, in a duel or a party
look-away-all = ¡Que nadie más mire!
suggest-ready = { $name }, pulsa Enter para ver tres palabras
suggest-choose = { $name }, elige tu palabra secreta
word-was-unknown = La palabra era { $word }. ¿Mal escrita? Pulsa !
misspelt-title = Mal escrita
misspelt-question = El juego no conoce «{ $word }». Una palabra mal escrita no cuenta.
misspelt-decline = La palabra existe
misspelt-accept = Está mal escrita: poner otra

## The party
game-party = Fiesta
party-title = { game-party } · Palabra { $number } de { $total }
party-points = Puntos
party-rules = En la fiesta se adivina una palabra por turnos, con { $tries } intentos entre todos. Cada hueco que llenas da un punto, y terminar la palabra da { $bonus } más. Gana quien tenga más puntos.
party-rules-setter = Quien pone la palabra no adivina, y gana un punto por cada intento perdido.
party-rules-helped = Quien tiene ayuda extra vuelve a probar una vez tras un fallo.
party-set-by = Palabra de { $name }
party-second-go = ♥ ¡Prueba otra vez!
party-solved = ¡{ $name } termina la palabra!
party-unsolved = ¡Nadie la adivinó!
party-won = ¡{ $name } gana la fiesta!
party-tied = { $names } empatan a puntos.
party-give-up = Los puntos se mantienen. Rendirse con una palabra cuenta como perderla.

## Joining and leaving a night
comings-title = Jugadores
comings-question = ¿Quién llega o se va?
comings-join = Alguien se une
comings-leave = { $name } se va
comings-welcome = Hola
comings-name = ¿Quién se une?
comings-level =
    Empiezas a la par del último puesto.
    Tab te da ayuda extra.
comings-helped = ♥ Tienes ayuda extra.
comings-already-here = { $name } ya está jugando.
comings-not-here = { $name } no está jugando.
comings-not-now = Se entra y se sale entre palabras o partidas, y nadie se une a un desempate.
comings-late-computer = El ordenador no puede unirse a una noche que empezó sin él.

## RPSLK

rpslk-pick = { $name }, elige
rpslk-pick-banner = Elige { $name }
rpslk-computer-picked = La máquina ya eligió.
rpslk-first-pick = La primera mano ya está elegida.
rpslk-gesture-banner = ¡{ $gesture }!
rpslk-throw-won = { $name } gana la jugada.
rpslk-throw-tied = Empate en esta jugada.
rpslk-match-tied = ¡La partida acaba en empate!

## Game night

column-player = Nombre
podium-won = Ganó { $count }

## The panel beside a game

panel-tonight = Esta noche
panel-no-matches = Aún sin partidas
panel-head-to-head = Cara a cara
panel-night = Noche: { $played } de { $total }
panel-round = Ronda { $round }
panel-throws = Jugadas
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
retype-title = Reescribir
retype-question = ¿Borrar la palabra secreta para escribirla otra vez?
retype-decline = Dejarla así
retype-accept = Escribirla otra vez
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
review-nothing = No hay letras que valorar.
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
review-help = Cada turno se compara con las palabras del diccionario que aún encajaban. Cuantas más de ellas tienen una letra, más probable es. La precisión dice cuánto se acercaron tus letras a las mejores, con suerte o sin ella.

## Challenges and sharing

activity-challenge = Jugar un desafío
challenges-explained = Un desafío es una palabra secreta que envías a alguien como un código corto.
challenge-banner = Desafío
challenge-enter = Escribe tu palabra secreta
challenge-advice = Será un código para que alguien juegue.
challenge-language = Es una palabra en { $language }.
challenge-help = Un desafío es una palabra o frase tuya convertida en un código corto. Quien lo reciba lo juega en Ahorcado a solas, en cualquier equipo.
share-challenge = Tu desafío
share-challenge-hint = Envíaselo a quien quieras.
share-daily-hint = Compártelo: no revela nada.
share-copied = Copiado, si tu terminal lo permite.
share-help = Si tu terminal no permite copiar, selecciona el texto con el ratón. También se muestra al salir del juego.
share-daily = Gallows Arcade, reto { $date }
share-daily-in = Arcade, reto { $date } ({ $language })
share-solved = Logrado, { $misses }/{ $tries } fallos, { $streak }
share-stumped = No salió, { $misses }/{ $tries } fallos, { $streak }
share-streak = racha { $days }
share-practice = práctica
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

## Saved games, the scoreboard and a player's card

saved-help = Cada turno se guarda. Un juego que descartas no cuenta como victoria ni como derrota.
scores-won-lost = Ganó–perdió
scores-nights = Noches
card-empty = Aún no hay resultados en este juego.
scores-help = La tabla cuenta las partidas terminadas y las palabras jugadas a solas; arriba va quien ganó más partidas. Si cambias un nombre por otro que ya existe, podrás unir los dos.
rename-prompt = Nuevo nombre para { $name }
rename-blank = Escribe el nuevo nombre.
card-title = { scoreboard } · { $name }
card-record = Totales
card-against = Rivales
card-recent = Reciente
card-practise = Practicar
card-nights =
    { $count ->
        [one] { $count } noche ganada
       *[other] { $count } noches ganadas
    }
card-won =
    { $count ->
        [one] victoria
       *[other] victorias
    }

## Settings

settings-title = Ajustes
settings-preview = Vista previa
settings-help = Los ajustes se guardan al cambiarlos. El modo de texto no los usa.
setting-theme = Colores
setting-theme-note = El aspecto de todas las pantallas
setting-interface = Idioma
setting-interface-note = El de las pantallas, y el de las palabras si no eliges otro
setting-keyboard = Teclado
setting-keyboard-note = El orden de las teclas en pantalla
setting-gentle = Juegos suaves
setting-gentle-note = Globos; pista y repeticiones gratis
setting-free-repeats = Repetir gratis
setting-free-repeats-note = Repetir una letra no cuesta nada
setting-animation = Animaciones
setting-animation-note = Moneda, cuenta atrás, letras y confeti
setting-mouse = Ratón
setting-mouse-note = Apágalo para seleccionar texto
setting-ascii = Solo ASCII
setting-ascii-note = Para fuentes sin líneas ni bloques
keyboard-alphabetical = De la A a la Z
setting-value =
    { $value ->
        [auto] Automático
        [en] English
        [de] Deutsch
        [es] Español
        [fr] Français
        [on] Sí
        [off] No
        [terminal] Terminal
        [high-contrast] Alto contraste
        [colour-blind] Daltonismo
        [monochrome] Monocromo
        [neon] Neón
       *[other] { $value }
    }
