file-too-many-participants = El archivo supera el límite de { $limit } participantes.
file-too-many-statements = El archivo supera el límite de { $limit } afirmaciones.
file-too-many-votes =
    El archivo supera el límite de { $limit ->
        [one] { $limit } voto
        [many] { $limit } de votos
       *[other] { $limit } votos
    }.
file-too-many-responses = El archivo supera el límite de { $limit } respuestas.
file-too-many-columns = El archivo supera el límite de { $limit } columnas.
ballot-row-incomplete = A la fila { $row } le falta receipt o response_id.
ballot-row-bad-votes = La fila { $row } tiene un número de votos negativo o no entero.
ballot-row-repeats = La fila { $row } repite una propuesta en la misma papeleta.
file-no-response = No hay ninguna respuesta en { $columns }.
file-no-response-because = No hay ninguna respuesta en { $columns }. Fila { $row }: { $reason }
ballot-row-uncountable = La fila { $row } no se puede contar. { $reason }
file-no-such-column = El archivo no tiene la columna «{ $header }». Tiene { $columns }.
file-column-unclear = No está claro qué columna contiene las respuestas. Elija entre { $candidates }.
file-no-such-encoding = «{ $name }» no es una codificación conocida. Indique, por ejemplo, utf-8, utf-16le o windows-1250.
file-no-such-separator = `separator` es `comma`, `semicolon`, `tab`, `bar`, `none` o un signo de puntuación.
file-no-such-row = La fila { $row } no puede ser el encabezado: está vacía o demasiado abajo.
file-header-rows = Un encabezado ocupa de 1 a { $limit } filas.
import-not-a-row = `{ $name }` debe ser un número entero, 0 o más.
import-role-once = Solo una columna puede ser `{ $role }`.
file-more-names = { $count } más
polis-no-statement = El archivo de comentarios no contiene ninguna afirmación.
polis-in-file =
    { $field ->
        [comments] En el archivo de comentarios: { $sentence }
        [votes] En el archivo de votos: { $sentence }
       *[other] En el archivo { $field }: { $sentence }
    }
polis-id-repeated = La fila { $row } tiene el «comment-id» de una fila anterior.
polis-bad-timestamp = El «timestamp» de la fila { $row } no es un número.
polis-no-voter = La fila { $row } no indica quién votó.
polis-importance = Este es el archivo participant-importance.csv de Polis, que no contiene votos. Envíe votes.csv o participants-votes.csv.
polis-bad-vote = La fila { $number } tiene el voto «{ $vote }». Un voto es 1, 0 o -1.
import-attribute-count = Una importación conserva como máximo { $limit } atributos.
file-no-rows = El archivo tiene encabezado, pero ninguna fila debajo.
polis-bad-moderated = En la fila { $row }, «moderated» es «{ $value }». Debe ser 1, 0 o -1, que significa oculta.
import-attribute-too-long = En la fila { $number }, «{ $header }» tiene más de { $limit } caracteres. Un atributo es una etiqueta breve.
file-is-markup = Esto es { $kind }. Envíe un archivo CSV, TSV, XLSX, XLS, ODS o de texto sin formato.
file-text-damaged = El archivo se leyó como { $name }, pero la línea { $line } está dañada o en otra codificación. Indique la codificación o vuelva a guardarlo como UTF-8.
file-unknown-format = Este no es un archivo CSV, TSV, XLSX, XLS, ODS ni de texto sin formato. Si es texto en UTF-16, indique la codificación.
file-too-large = Una importación admite como máximo { $megabytes } MB, y en un libro cuenta su tamaño descomprimido.
file-quote-unclosed = Las comillas que se abren en la línea { $line } no se cierran. Ciérrelas o quítelas.
workbook-damaged = Este archivo no es un libro, está dañado o tiene contraseña. Vuelva a guardarlo como .xlsx o CSV, sin contraseña.
workbook-too-many-cells = El libro abarca más de { $limit } celdas, el límite para .xls y .ods. Guárdelo como .xlsx o CSV.
workbook-sheet-unclear = No está claro qué hoja contiene las respuestas. Elija entre { $sheets }.
workbook-no-such-sheet = El libro no tiene la hoja «{ $name }». Tiene { $sheets }.
workbook-empty = El libro está vacío.
file-empty = El archivo está vacío.
file-wrong-kind = Esto no es { $kind }: no tiene la columna «{ $name }».
file-kind-ballots = un ballots.csv
file-kind-comments = el comments.csv de Polis
file-kind-votes = el votes.csv ni el participants-votes.csv de Polis
file-kind-vote-table = el participants-votes.csv de Polis

skipped-blank = La respuesta está en blanco.
skipped-too-long = La respuesta tiene más de { $limit } caracteres.
skipped-merged = Su respuesta es una celda combinada, que se leyó en su primera fila.
skipped-other-label = No está etiquetada como respuesta.
skipped-other-question = Responde a una pregunta que no se eligió.
skipped-error-cell = La celda contiene el error de hoja de cálculo { $cell }.
skipped-and-more =
    { $reason } También { $count ->
        [one] se omitió { $count } fila posterior
        [many] se omitieron { $count } de filas posteriores
       *[other] se omitieron { $count } filas posteriores
    }.
skipped-no-statement = Su afirmación no está entre los comentarios.
skipped-lost-votes =
    { $count ->
        [one] { $count } voto corresponde
        [many] { $count } de votos corresponden
       *[other] { $count } votos corresponden
    } a afirmaciones que no están entre los comentarios.
skipped-header = Se leyó como encabezado.
skipped-header-part = Es parte del encabezado.
skipped-title = Está encima de la tabla, como un título.
skipped-too-wide = Tiene más celdas que las { $width } del encabezado. Ponga entre comillas el texto que contenga el separador.
skipped-header-again = Repite el encabezado.
skipped-totals = Es una fila de totales.
skipped-code-fence = Cierra un bloque de código.

import-ids-conflict =
    «{ $header }» no distingue a las personas: en la fila { $row }, «{ $id }» tiene un segundo valor de «{ $column }». Por eso cada fila cuenta como una persona: { $people ->
        [one] { $people } persona
        [many] { $people } de personas
       *[other] { $people } personas
    }.
import-ids-hold =
    Las filas con el mismo valor de «{ $header }» son de una misma persona: { $people ->
        [one] { $people } persona
        [many] { $people } de personas
       *[other] { $people } personas
    }.
import-votes-replaced =
    { $count ->
        [one] Se reemplazó { $count } voto por otro posterior
        [many] Se reemplazaron { $count } de votos por otros posteriores
       *[other] Se reemplazaron { $count } votos por otros posteriores
    } de la misma persona.
import-unknown-tags =
    { $count ->
        [one] Se importó { $count } fila
        [many] Se importaron { $count } de filas
       *[other] Se importaron { $count } filas
    } sin etiqueta, porque la suya es desconocida: «{ $tag }» en la fila { $row }.
import-encoding-guessed = El texto se leyó como { $name }. Si alguna letra se ve mal, indique otra codificación.
import-placeholders =
    { $count ->
        [one] { $count } respuesta, «{ $example }», cuenta como en blanco.
       *[other] { $count } respuestas como «{ $example }» cuentan como en blanco.
    }
import-meta-statements =
    { $count ->
        [one] { $count } afirmación está marcada como «is-meta» y no influye en los grupos.
       *[other] { $count } afirmaciones están marcadas como «is-meta» y no influyen en los grupos.
    }
import-one-sheet = Solo se leyó la hoja «{ $best }», no { $others }.

import-needs-understand = Solo una conversación para comprender admite importaciones.
import-repeated = Este archivo ya se importó, con las mismas columnas. Para añadir sus respuestas dos veces, envíe `again=true`.
polis-repeated = Esta exportación ya se importó como «{ $title }». Para importarla por segunda vez, envíe `again=true`.
import-seen-before = Este archivo ya se importó, con las mismas columnas.
import-differs = Este archivo ya se importó, pero leído con estas columnas tiene otras respuestas u otro número de personas. Deshaga la importación anterior y luego impórtelo.
import-too-slow = La importación tardó demasiado y no se guardó nada.
upload-too-slow = El archivo tardó más de 15 minutos en llegar y no se guardó nada.
upload-field-unknown = `{ $field }` no es un campo multipart conocido aquí. Se admite `{ $known }`.
upload-several-files = `{ $field }` contiene varios archivos. Envíe uno a la vez.
upload-missing = Envíe un archivo en el campo multipart `{ $field }`.
upload-unreadable = No se puede leer el cuerpo multipart.
import-polis-title = Importada de Polis
