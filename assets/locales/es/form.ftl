### Spanish: a model-written translation of the English text.

## The rows

yes = Sí
no = No
english-pack = { $title } (EN)
group-note =
    { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    }

ask-player = Nombre

ask-player-number = Nombre { $number }
ask-player-note = El nombre para el marcador
ask-another-player-note = Alguien más (hasta seis), o nada

ask-child = Peque
ask-child-note = Peques: globos, pista gratis, repetir sin coste y { $tries } intentos más

ask-opponent = Rival
answer-opponent =
    { $choice ->
        [easy] Máquina ({ level-easy })
        [medium] Máquina ({ level-medium })
        [hard] Máquina ({ level-hard })
       *[none] Otra persona
    }
answer-opponent-note =
    { $choice ->
        [easy] Se equivoca como quien empieza
        [medium] Un buen rival para casi todos
        [hard] No tiene piedad
       *[none] Dos personas con un solo teclado
    }

ask-computer = Máquina
answer-computer =
    { $choice ->
        [easy] { answer-opponent }
        [medium] { answer-opponent }
        [hard] { answer-opponent }
       *[none] No juega
    }
answer-computer-note =
    { $choice ->
        [easy] { answer-opponent-note }
        [medium] { answer-opponent-note }
        [hard] { answer-opponent-note }
       *[none] Solo las personas de esta lista
    }

ask-games = Juegos
answer-games =
    { $choice ->
        [party] { game-party }
        [all] Los tres juegos
        [party-and-duel] Fiesta y duelos
        [party-and-rpslk] Fiesta y RPSLK
        [duel] { game-duel }
        [rpslk] { game-rpslk }
       *[both] Duelo y RPSLK
    }
answer-games-note =
    { $choice ->
        [party] Todos adivinan una palabra por turnos, y deciden los puntos
        [duel] Todos contra todos en duelo
        [rpslk] Todos contra todos al mejor de tres
        [both] Todos contra todos en duelo y en RPSLK
       *[all] La fiesta va primero y cuenta como una partida ganada
    }

ask-words = Palabras
answer-words =
    { $choice ->
        [players] Las nuestras
        [missed] Las que fallé
        [file] Un archivo
        [word] Escribir una
        [new-list] Escribir lista…
       *[all-packs] Todos los temas
    }
answer-words-note =
    { $choice ->
        [players] Cada cual pone la palabra a su rival
        [missed] Solo las palabras de tus listas que aún no has acertado
        [file] Tu propia lista, esté donde esté
        [word] Practica con una palabra que alguien escriba
        [new-list] Escribe o pega las palabras de la semana y guárdalas como tema
       *[all-packs] Una palabra de cualquier tema del juego
    }
words-own-pack-note = De tu carpeta de temas (packs)

ask-file = Archivo
ask-file-note = La ruta de una lista de palabras

ask-word = Palabra
ask-word-note = La palabra o frase

ask-code = Código
ask-code-note = El código que te enviaron

ask-date = Fecha
ask-date-note = AAAA-MM-DD, o nada si es hoy

ask-tries = Intentos
ask-tries-note = Con cuántos fallos se pierde

ask-count = Cuántas
ask-count-note = El número de jugadas

ask-group = Grupo
group-whole = Todo
group-first-sheet = Primera hoja

ask-length = Duración
answer-length =
    { $choice ->
        [best-of] Al mejor de
        [throws] Jugadas fijas
       *[one-throw] { length-single }
    }
answer-length-note =
    { $choice ->
        [best-of] Gana quien pase de la mitad; los empates no cuentan
        [throws] Justo estas jugadas, con los empates
       *[one-throw] Una sola jugada lo decide todo
    }

ask-rounds = Rondas
answer-rounds =
    { $choice ->
        [none] Las de siempre
       *[other] { $choice }
    }
answer-rounds-note =
    { $choice ->
        [none] Dos, o una si juegan cuatro o más. Una lista corta se juega entera
       *[other] Una ronda es una palabra por jugador
    }

ask-whole-list = Cada una, 1 vez
answer-whole-list =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-whole-list-note =
    { $choice ->
        [on] Cada palabra una vez, y luego un resumen
       *[off] Una palabra tras otra, todas las que quieras
    }

ask-difficulty = Dificultad
answer-difficulty =
    { $choice ->
        [easy] Fácil
        [medium] Normal
        [hard] Difícil
       *[none] Cualquiera
    }
answer-difficulty-note =
    { $choice ->
        [easy] Palabras con letras comunes
        [medium] Ni muy fáciles ni muy difíciles
        [hard] Palabras sin las letras de siempre
       *[none] Lo que salga
    }

ask-shifty = Palabra pícara
answer-shifty =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-shifty-note =
    { $choice ->
        [on] La palabra cambia para esquivarte
       *[off] La palabra es siempre la misma
    }

ask-coin = Quién empieza
answer-coin =
    { $choice ->
        [heads] Nombre 1
        [tails] Nombre 2
       *[none] Lanzar una moneda
    }
answer-coin-note =
    { $choice ->
        [heads] Quien tiene el número 1 pone la primera palabra
        [tails] Quien tiene el número 2 pone la primera palabra
       *[none] La suerte decide quién pone la primera palabra
    }

ask-ties = Si hay empate
answer-ties =
    { $choice ->
        [misses] Más intentos
       *[round] Otra ronda
    }
answer-ties-note =
    { $choice ->
        [misses] Gana el duelo quien conserve más intentos
       *[round] Se juega hasta que alguien tenga ventaja
    }

ask-gentle = Juego suave
answer-gentle =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-gentle-note =
    { $choice ->
        [on] Globos; pista y repeticiones gratis
       *[off] Con horca, y la pista cuesta un intento
    }

ask-clues = Pistas
answer-clues =
    { $choice ->
        [on] Desde el inicio
       *[off] Cuestan 1 intento
    }
answer-clues-note =
    { $choice ->
        [on] Cada palabra llega con su pista, gratis
       *[off] La pista solo se ve si se paga con un intento
    }

ask-repeats = Repetir letra
answer-repeats =
    { $choice ->
        [on] Es gratis
       *[off] Cuesta un intento
    }
answer-repeats-note =
    { $choice ->
        [on] Repetir una letra no cuesta nada
       *[off] Repetir una letra puede costar un intento
    }

ask-language = Palabras en
answer-language = Automático
answer-language-note =
    { $choice ->
        [none] Inglés, salvo que la lista indique su idioma
       *[other] Sus letras especiales, como ñ o ä, tienen su propia tecla
    }

ask-gestures = Manos
answer-gestures =
    { $choice ->
        [traditional] Las tres clásicas
       *[five] Las cinco
    }
answer-gestures-note =
    { $choice ->
        [traditional] Solo Piedra, Papel y Tijera
       *[five] Con Lagarto y Spock
    }

## Why a game cannot start

objection-no-code = Escribe el código de desafío que te enviaron.
objection-code-typo = Ese código tiene un error: compáralo con el que te enviaron.
objection-newer-code = Ese código se creó con una versión más nueva del juego.
objection-no-path = Escribe la ruta de una lista de palabras.
objection-no-list = Escribe primero la lista.
objection-date = Escribe una fecha real, así: AAAA-MM-DD.
objection-tries = Los intentos van de 1 a { $most }.
objection-throws = Las jugadas son un número entero, 1 o más.
objection-player-count = En una noche de juegos participan de { $least } a { $most }, contando a la máquina.
objection-same-name = Dos personas se llaman { $name }, y cada una necesita su propio nombre.
objection-reserved-name = Ese nombre está reservado para la máquina.
objection-no-pack = No hay ningún tema llamado { $name }.
objection-no-packs = No hay temas en { $language }. Elige un archivo tuyo.
objection-nothing-missed = No hay palabras que practicar.
objection-no-words = Esa lista no tiene palabras.
objection-no-file = No hay ningún archivo llamado { $path }.
objection-folder = No se puede leer esa carpeta.
