question-unknown = Ninguna respuesta corresponde a esta pregunta.
stance-from-unknown = Indique una de las preguntas cerradas, y solo respuestas que tenga.
code-unknown = El libro de códigos no tiene el código { $code }.
code-of-another-question = El código { $code } es de otra pregunta que esta respuesta.
code-too-deep = Un código que está bajo otro no puede tener subcódigos.
code-offer-gone = Esta sugerencia ya no existe: sus puntos se han codificado o reagrupado.
code-split-subthemes = Elija al menos uno de los subtemas encontrados bajo este código.
codes-need-a-codebook = Aún no hay libro de códigos. Adopte antes los temas o añada un código.
codes-nothing-to-adopt = No hay temas encontrados que adoptar: aún no los hay, o un libro de códigos los ha sustituido.
codes-none-new = No contiene ningún código que no esté ya en el libro.
codes-too-many = Un libro de códigos tiene como máximo { $most } códigos.
codes-file-too-large = Un archivo de códigos puede tener como máximo 1 MB.
codes-row-unreadable = La fila { $row } no se puede leer: { $reason }
file-kind-codebook = una lista de códigos
edit-unknown = Ese cambio no existe o ya se ha deshecho.
edit-not-last = Hay un cambio posterior. Deshágalo primero.
edit-earlier = Temas corregidos antes de que se registraran los cambios
edit-adopt =
    { $count ->
        [one] { $count } tema adoptado
       *[other] { $count } temas adoptados
    }
edit-add = «{ $name }» añadido
edit-add-many =
    { $count ->
        [one] { $count } código añadido
       *[other] { $count } códigos añadidos
    }
edit-change = «{ $name }» reformulado
edit-merge = «{ $other }» fusionado con «{ $name }»
edit-split = «{ $name }» separado de «{ $other }»
edit-delete = «{ $name }» eliminado
edit-move =
    { $count ->
        [one] { $count } respuesta movida a «{ $name }»
       *[other] { $count } respuestas movidas a «{ $name }»
    }
edit-move-out =
    { $count ->
        [one] { $count } respuesta sacada de sus temas
       *[other] { $count } respuestas sacadas de sus temas
    }
