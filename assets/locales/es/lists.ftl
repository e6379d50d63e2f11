### Spanish: a model-written translation of the English text.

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

list-separator = { $kind ->
        [Nothing] nada
        [Tab] tabulaciones
        [Semicolon] punto y coma
        [Bar] barras
        [Comma] comas
        [Dash] guiones
        [Equals] signos de igual
        [Colon] dos puntos
        [Spaces] espacios
        [Space] un espacio
       *[Brackets] paréntesis
    }

list-skipped-heading = Se omitió, del todo o en parte:
list-skipped = línea { $line }: { $reason }
list-reason = { $kind ->
        [Title] un título
        [Header] un encabezado
        [Unticked] desmarcada en la vista previa
        [NoLetter] no tiene letras
        [NoWord] no hay letras donde va la palabra
        [TooLong] tiene más de { $number } caracteres
        [Damaged] tiene caracteres dañados
        [Repeats] repite la línea { $number }
        [RepeatsItself] repite una de sus palabras
       *[ClueCut] la pista se recortó a { $number } caracteres
    }

list-found = { $count ->
        [one] Se encontró 1 palabra
       *[other] Se encontraron { $count } palabras
    }, pero quizá la lista se leyó mal.
list-notice = Quizá la lista se leyó mal. { $doubt } { $advice }
list-doubt = { $kind ->
        [GuessedEncoding] El archivo no dice cómo guarda sus letras, así que hubo que adivinarlo.
        [DottedI] La línea { $line } tiene ı o İ, pero no se indica el idioma: la I mayúscula podría confundirse con otra letra.
        [OddWord] La palabra de la línea { $line } contiene una cifra o un signo.
        [MixedScripts] La palabra de la línea { $line } tiene letras de otro alfabeto.
        [NotSplit] La línea { $line } no se divide en palabra y pista como las demás.
        [OneLine] Todo está en una línea, que podría dividirse de varias formas.
        [UnnamedColumns] La línea { $line } tiene más de dos columnas y ningún encabezado dice qué contienen.
        [MayBeHeader] La línea { $line } podría ser un título o un encabezado.
        [MayBeWord] La línea { $line } se tomó por un título, pero podría ser una palabra.
        [Cover] La primera hoja se tomó por una portada, pero podría tener palabras.
        [LeftOut] La línea { $line } no dio ninguna palabra que se pueda jugar.
        [Hyphens] Casi todas las palabras tienen un guion, que podría separar la palabra de su pista.
        [OpenQuote] Unas comillas de la línea { $line } no se cierran en ella, así que puede haber líneas unidas o mal divididas.
       *[UnlikeTheRest] La línea { $line } no es como las demás.
    }
list-and-more = { $first } y { $count } más

list-advice-encoding = Si se ven mal, indica la codificación con --encoding.
list-advice-binary = Si de verdad es texto, indica su codificación, como en --encoding utf-16le.
list-advice-flags = Prueba con { $flags }.
list-advice-columns = Indica las columnas de la palabra y la pista, como en --columns 1,2.
list-advice-separator = Indica con --separator lo que sigue a la palabra, como space o none, y elige las columnas con --columns.
list-advice-skip = Indica cuántas líneas de arriba son títulos, como en --skip 0, o pon ## delante de un título.
list-advice-hyphens = Si es así, prueba con --separator -, y si no, con --separator none.
list-advice-quote = Ciérralas o quítalas. Si las palabras están bien, indica qué las sigue, como en --separator comma.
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
