### Spanish: a model-written translation of the English text.

## Notices

notice-not-saving = Los juegos no se están guardando: { $cause }.
notice-saving-again = Ya está todo guardado.
notice-sorry = Lo siento, { $cause }.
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
notice-few-words = La lista es corta (palabras: { $count }), así que alguna se repetirá.
notice-list-gone = Ya no se puede leer la lista de palabras, así que el juego acaba aquí.
notice-packs-instead = Ya no se puede leer la lista, así que las palabras salen ahora de los temas.
notice-daily-is-practice = Se cambiaron las reglas del reto del día, así que es solo práctica y no cuenta.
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
trouble-other-window = otra ventana ha cambiado esta partida
trouble-name-taken = ya hay alguien con ese nombre
trouble-name-reserved = ese nombre está reservado para la máquina
trouble-no-player = ya no hay nadie que se llame { $name }
trouble-newer = { $path } es de una versión más nueva del juego, así que se deja como está
trouble-folder = no se puede escribir en { $path }: { $cause }
stored-names = nombres
stored-games = juegos guardados
stored-results = resultados anteriores
stored-charts = gráficos
stored-dealt = palabras que ya salieron
stored-missed = palabras para practicar
stored-last-players = últimos participantes
stored-settings = ajustes
