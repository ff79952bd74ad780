import-added-attributes-to-earlier = Se añadió a la importación anterior: { $attributes }.
import-imported =
    { $count ->
        [one] Se importó { $count } respuesta.
        [many] Se importaron { $count } de respuestas.
       *[other] Se importaron { $count } respuestas.
    }
import-imported-some-hidden =
    { $count ->
        [one] Se importó { $count } respuesta
        [many] Se importaron { $count } de respuestas
       *[other] Se importaron { $count } respuestas
    } (ocultas: { $hidden }).
import-this-conversation-takes-no = Esta conversación no admite nuevas respuestas por ahora. Se puede reabrir en sus ajustes.
import-nothing-is-stored-until = No se guarda nada hasta que seleccione Importar, y una importación se puede deshacer.
import-import-it-again = Importar de nuevo
import-import = Importar
import-remove-responses =
    { $count ->
        [one] ¿Quitar { $count } respuesta?
        [many] ¿Quitar { $count } de respuestas?
       *[other] ¿Quitar { $count } respuestas?
    }
import-their-likes-and-feedback = También se quitan sus «me gusta» y valoraciones, y los temas vuelven a como estaban. Puede importar el archivo de nuevo.
import-undo-import = Deshacer la importación
import-file = Un archivo
import-undo = Deshacer
import-none-yet = Aún no hay ninguna.
import-earlier-imports = Importaciones anteriores
import-to-add-attribute-to = Para añadirle un atributo, vuelva a elegir su archivo arriba y marque la columna como atributo.

import-choose-file = Elegir un archivo
import-csv-tsv-or-excel = CSV, TSV, Excel o LibreOffice, o texto sin formato con una respuesta por línea
import-sheet = Hoja
import-attribute = Atributo
import-read-header-as-responses = Leer { $header } como respuestas
import-that-file-is-over = Ese archivo supera el límite de { $megabytes } MB.
import-tick-column-that-holds = Elija la columna que contiene las respuestas.
import-sheet-is-not-clear = Más de una hoja podría contener las respuestas. Elija una.
import-columns-with-responses = Columnas que pueden contener respuestas
import-read-from = Leído de: { $columns }
import-rows-listed =
    { $count ->
        [one] Fila { $rows }
       *[other] Filas { $rows }
    }
import-more-rows = { $count } más
import-count-rows =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
import-it-is-not-clear = No está claro qué columna contiene las respuestas. Marque una o más.
import-these-responses-were-imported = Estas respuestas ya se importaron. Quedan como están y se les añade: { $attributes }.
import-count-of-them-in =
    { $count ->
        [one] { $count } de ellas se importa oculta, como figura en el archivo.
        [many] { $count } de ellas se importan ocultas, como figuran en el archivo.
       *[other] { $count } de ellas se importan ocultas, como figuran en el archivo.
    }
import-count-row-left-out =
    { $count ->
        [one] { $count } fila omitida
        [many] { $count } de filas omitidas
       *[other] { $count } filas omitidas
    }
import-responses-found =
    { $count ->
        [one] Se encontró { $count } respuesta
        [many] Se encontraron { $count } de respuestas
       *[other] Se encontraron { $count } respuestas
    }, de { $people ->
        [one] { $people } persona
        [many] { $people } de personas
       *[other] { $people } personas
    }.
import-first-responses = Las primeras respuestas
import-header-row = Encabezado
import-header-rows = Filas del encabezado
import-separator = Separador
import-encoding = Codificación
import-automatic = Automático
import-found = Detectado en el archivo
import-set-by-you = Elegir manualmente
import-choose-sheet = Elija una hoja
import-no-header = Sin encabezado
import-row-number = Fila { $row }
import-comma = Coma
import-semicolon = Punto y coma
import-tab = Tabulador
import-bar = Barra vertical
import-no-separator = Ninguno
import-first-rows = Las primeras filas del archivo
import-set-each-role = Indique qué es cada columna. Un atributo, como distrito o grupo de edad, permite desglosar los temas.
import-row = Fila
import-role-of = Función de { $header }
import-role-person = Id. de la persona
import-role-row-id = Id. de la fila
import-role-tag = Etiqueta
import-role-anonymous = Anónimo o no
import-role-moderated = Oculto si es -1
import-role-ignored = No se importa
import-polis-seen-before = Esta exportación ya se importó:
