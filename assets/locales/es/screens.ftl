### Spanish: a model-written translation of the English text.

## The window

window-too-small = Agranda la ventana hasta { $size }.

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
do-child = peque
do-choose = elegir
do-clear = limpiar
do-close = cerrar
do-clue = pista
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
do-keep = guardar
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
do-practice = quién repasa qué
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
do-see-words = ver las palabras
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
do-reseat = entrar o salir
do-whole-word = palabra entera
do-word = palabra
do-words = palabras

## The menu

menu-plain = Modo de texto
menu-quit = Salir
menu-continue = Continuar
menu-more = Más
menu-duel-note = Cada cual pone la palabra a su rival
menu-solo-note = Adivina la palabra oculta
menu-rpslk-note = Piedra, Papel, Tijera, Lagarto, Spock
menu-party-note = De dos a seis, con la misma palabra
menu-run-note = Tres vidas, y cada vez más difícil
menu-daily-note = Una palabra al día, igual para todos
menu-challenges-note = Envía una palabra o adivina la de otros
menu-scoreboard-note = Las victorias y derrotas de todos
menu-settings-note = Colores, idioma y teclado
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
form-type-list = Escribir lista…
form-edit = Editar lista…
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
form-child-advice = Escribe un nombre. { $key }: peque
form-path-advice = Escribe una ruta, o Enter para buscar
form-browse-advice = Busca una lista en tus carpetas
form-preview-advice = Mira cómo se lee la lista. Se ven las palabras: ¡que no mire la clase!
form-edit-advice = Cambia sus palabras y pistas. Se verán: míralas antes que la clase.
form-group-advice = Enter juega, ←→ elige otro grupo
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

## The card that a doubtful list waits on, and typing a list

doubts-advice = Enter la juega así. Tab muestra sus palabras, también a la clase.
doubts-only-table = Tab muestra sus filas, donde puedes elegir las palabras.
editor-title = Tu lista
editor-banner = Palabras
editor-clue-heading = Pista (opcional)
editor-first-advice = Escribe una palabra y Enter, o pega una lista. Tab añade una pista.
editor-next-advice = Escribe la siguiente. Para terminar, pulsa Enter en la línea vacía.
editor-change-advice = Cambia la palabra o su pista. Sin palabra, la fila se quita.
editor-repeat = Esa palabra ya es la número { $number }.
editor-check = Revisa lo añadido. { $remark }
editor-paste-cut = De un texto tan largo solo llega el principio. Pega el resto después.
editor-name = Un nombre para esta lista
editor-name-advice = Por ejemplo, Semana 3. Estará en "{ ask-words }".
editor-bad-name = Un nombre tiene de 1 a 32 letras, sin / \ : * ? " < > |
editor-name-reserved = Otro tema ya se llama así. Elige otro nombre.
editor-name-taken = Ya tienes una lista llamada { $name }.
editor-another-name = Elegir otro nombre
editor-replace = Sustituir esa lista
editor-unsaved = Lo que has escrito aún no está guardado.
editor-keep-typing = Seguir escribiendo
editor-throw-away = Descartarlo
editor-help = Escribe una palabra en cada línea. Tab pasa a su pista, que es opcional. Una línea como "gato - Ronronea" o "gato, perro, pez" se separa sola, y una lista pegada se lee como un archivo. Si una línea se separa mal, sube hasta ella y cámbiala.
editor-help-kept = Enter en la última línea vacía pide un nombre. La lista se guarda como archivo de texto en tu carpeta packs, y puedes volver a editarla aquí.

## Saved games, the scoreboard and a player's card

saved-help = Cada turno se guarda. Un juego que descartas no cuenta como victoria ni como derrota.
scores-won-lost = Ganó–perdió
scores-nights = Noches
card-empty = Aún no hay resultados en este juego.
scores-help = La tabla cuenta las partidas terminadas y las palabras jugadas a solas; arriba va quien ganó más partidas. Si cambias un nombre por otro que ya existe, podrás unir los dos.
rename-prompt = Nuevo nombre para { $name }
rename-blank = Escribe el nuevo nombre.
practice-title = Quién repasa cada palabra
practice-line = { $subject }: { $list }
practice-help = Primero va la palabra que más jugadores deben repasar, y la cifra a su lado los cuenta. Bajo cada nombre está cuántas veces la falló. Una palabra se va cuando la acierta en otra partida.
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

settings-preview = Vista previa
settings-help = Los ajustes se guardan al cambiarlos. El modo de texto no los usa.
setting-theme = Colores
setting-theme-note = El aspecto de todas las pantallas
setting-interface = Idioma
setting-interface-note = El de las pantallas, y el de las palabras si no eliges otro
setting-keyboard = Teclado
setting-keyboard-note = El orden de las teclas en pantalla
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
