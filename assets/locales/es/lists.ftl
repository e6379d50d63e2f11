### Spanish: a model-written translation of the English text.

## Lists

list-summary = { $file }: { $count ->
        [one] 1 entrada
       *[other] { $count } entradas
    }; { $details }
list-format-workbook = hoja de cálculo
list-format-anki = exportación de Anki
list-format-hunspell = diccionario Hunspell
list-shape-lines = una entrada por línea
list-shape-lines-with-clues = una entrada por línea, algunas con pista
list-shape-words-in-columns = palabras en columnas
list-shape-words-split = palabras separadas por { $separator }
list-shape-word-first-in-columns = palabra y pista en columnas
list-shape-word-first-split = palabra y pista separadas por { $separator }
list-shape-clue-first-in-columns = pista y palabra en columnas
list-shape-clue-first-split = pista y palabra separadas por { $separator }
list-detail-commas = las frases conservan sus comas
list-detail-language = idioma { $code }
list-detail-group = de { $groups }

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

list-doubt-groups-together = Esta lista tiene { $count } grupos, que se juegan juntos: { $groups }.
list-doubt-groups-first = Esta lista tiene { $count } grupos, y solo se juega la primera hoja: { $groups }.
list-doubt-encoding = El archivo no dice cómo guarda los acentos, así que se leyeron como { $encoding }.
list-doubt-dotted-i = Esta lista tiene ı o İ, pero no indica su idioma: la I mayúscula podría confundirse con otra letra.
list-doubt-unnamed-columns = Quizá la lista se leyó mal: tiene más de dos columnas y ningún encabezado dice cuál es la de las palabras.
list-doubt-every-cell = Quizá la lista se leyó mal: cada celda se tomó como palabra, pero algunas podrían ser pistas.
list-doubt-header = Quizá la lista se leyó mal: la línea { $line } podría ser un encabezado.
list-doubt-unlike = Quizá la lista se leyó mal: la línea { $line } no es como las demás.
list-doubt-few-words = Quizá la lista se leyó mal: salieron pocas palabras para lo larga que es.
list-doubt-odd-words = Quizá la lista se leyó mal: casi todas las palabras llevan cifras, barras o paréntesis.
list-doubt-no-column = Esta lista solo llega a la columna { $count }.
list-doubt-no-header = Esta lista no tiene la columna { $name }.
list-doubt-no-group = Esta lista no tiene el grupo { $name }, solo { $groups }.
list-and-more = { $first } y { $count } más

list-advice-group = Elige uno con --group, como en --group { $name }. `arcade words ARCHIVO --groups` los muestra.
list-advice-encoding = Si se ven mal, indica el idioma con --language o la codificación con --encoding.
list-advice-turkish = Si está en turco, prueba con --language tr.
list-advice-flags = Prueba con { $flags }.
list-advice-columns = Indica las columnas de la palabra y la pista, como en --columns { $columns }.
list-advice-columns-or-separator = Prueba con --columns, o con --separator y lo que haya entre palabra y pista.
list-advice-unlike = Si las palabras salen mal, prueba con --columns, --separator o --skip, o pon # al principio de esa línea.
list-columns-heading = Sus columnas son:
list-column = { $number }: { $cell }
list-column-named = { $number } ({ $header }): { $cell }

list-missing = La lista { $file } no existe.
list-is-folder = La lista { $file } es una carpeta, no un archivo.
list-unreadable = La lista { $file } no se puede leer: { $cause }.
list-too-large = La lista { $file } es demasiado grande: el límite es { $limit } MiB.
list-json-too-large = La lista { $file } es demasiado grande: el límite para JSON es { $limit } MiB, así que guárdala como texto (.txt) o CSV.
list-stray-cell = La lista { $file } tiene una celda suelta lejos de las demás, y la hoja queda demasiado grande; borra esa celda o guarda el archivo como .xlsx.
list-is-binary = La lista { $file } es un archivo binario, no de texto.
list-is-pdf = La lista { $file } es un documento PDF; guárdala como texto (.txt) o CSV.
list-is-rich-text = La lista { $file } es un documento de texto enriquecido (RTF); guárdala como texto (.txt) o CSV.
list-is-web-page = La lista { $file } es un documento HTML o XML; guárdala como texto (.txt) o CSV.
list-is-no-workbook = La lista { $file } es un documento, pero no una hoja de cálculo que se pueda abrir; guárdala como texto (.txt) o CSV.
list-damaged = La lista { $file } no se puede leer como { $format }: { $cause }.
list-malformed = La lista { $file } está dañada y no se puede leer; guárdala otra vez desde el programa que la creó.
list-unknown-encoding = La lista { $file } usa una codificación desconocida; guárdala como UTF-8.
list-empty = La lista { $file } está vacía: no tiene palabras.
list-no-words = La lista { $file } no tiene palabras que sirvan para jugar ({ $skipped }).
list-no-such-group = La lista { $file } no tiene el grupo { $name }, solo { $groups }.
list-no-such-header = La lista { $file } no tiene la columna { $name }.

garbled = Algo de lo escrito no es texto UTF-8, así que se omitió.
not-saving = No se guarda

## The preview of a list

preview-letters = Si las letras se ven mal, vuelve y elige el idioma en Más opciones.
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
preview-skipped = Línea { $line }: { $reason }.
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
