understand-by-name = Por { $name }
understand-by-question = Por pregunta
understand-live-figures-could-give = Las cifras en tiempo real podrían revelar las respuestas de una persona, así que las tablas están en el informe.
understand-import-file-and-keep = Importe un archivo y conserve una columna, como distrito o grupo de edad, para ver cómo varían los temas.
understand-nothing-to-compare-by = No hay con qué comparar
understand-break-down-by = Desglosar por
understand-themes-compared = Comparación de temas
understand-left-out-as-fewer =
    { $count ->
        [one] Se omite { $count } valor, porque lo indicaron menos de 3 personas.
        [many] Se omiten { $count } de valores, porque los indicaron menos de 3 personas.
       *[other] Se omiten { $count } valores, porque los indicaron menos de 3 personas.
    }

understand-answered-of-total-answered = Respondidas: { $answered } de { $total }
understand-keep-my-answer = Mantener mi respuesta
understand-change-my-last-answer = Cambiar mi última respuesta
understand-one-statement-at-time = Una afirmación a la vez
understand-you-have-answered-count =
    Ha respondido a { $count ->
        [one] { $count } afirmación
        [many] { $count } de afirmaciones
       *[other] { $count } afirmaciones
    } y no queda ninguna. Las nuevas aparecerán aquí.
understand-there-is-nothing-to = Aún no hay nada que responder. Las respuestas importadas aparecen aquí cuando las preselecciona.
understand-there-is-nothing-to-answer = Aún no hay nada que responder.
understand-add-your-own = Añadir la suya

understand-your-feedback = Su valoración
understand-agree = De acuerdo
understand-pass = Paso
understand-disagree = En desacuerdo

understand-groups-appear-when-peoples = Los grupos aparecen cuando las respuestas reflejan posturas distintas.
understand-no-opinion-groups-so = Aún no hay grupos de opinión
understand-you-are-here = Usted está aquí
understand-map-of-people =
    Un mapa de { $count ->
        [one] { $count } persona
        [many] { $count } de personas
       *[other] { $count } personas
    }. Quienes responden de forma parecida están cerca.
understand-your-answers-put-you = El grupo más cercano a sus respuestas es: { $group }. Solo usted ve esto.
understand-each-dot-is-person = Cada punto es una persona. Quienes responden de forma parecida están cerca.
understand-each-dot-is-person-answer = Cada punto es una persona. Responda a siete afirmaciones para ver dónde se sitúa.
understand-they-rest-on-answers =
    Se basan en { $answers ->
        [one] { $answers } respuesta
        [many] { $answers } de respuestas
       *[other] { $answers } respuestas
    } de { $people ->
        [one] { $people } persona
        [many] { $people } de personas
       *[other] { $people } personas
    }.
understand-firm-groups = Grupos firmes
understand-tentative-groups = Grupos provisionales
understand-automatic-number = Número automático
understand-number-of-groups = Número de grupos
understand-agrees = De acuerdo
understand-disagrees = En desacuerdo
understand-weak-sign-nothing-sets = Indicio débil: aún nada distingue con claridad a este grupo.
understand-of-people =
    { $part } de { $count ->
        [one] { $count } persona
        [many] { $count } de personas
       *[other] { $count } personas
    }
understand-figures-for-so-few = Las cifras de tan pocas personas revelarían sus respuestas.
understand-statements-that-share-or = Aquí aparecerán las afirmaciones con un acuerdo del { $share } o más y mayoría en cada grupo.
understand-no-common-ground-so = Aún no hay puntos de acuerdo
understand-common-ground-lead =
    { $count ->
        [one] { $count } afirmación cuenta
        [many] { $count } de afirmaciones cuentan
       *[other] { $count } afirmaciones cuentan
    } con el acuerdo del { $share } o más de quienes respondieron.
understand-common-ground-lead-with-groups =
    { $count ->
        [one] { $count } afirmación cuenta
        [many] { $count } de afirmaciones cuentan
       *[other] { $count } afirmaciones cuentan
    } con el acuerdo del { $share } o más de quienes respondieron y de la mayor parte de cada grupo, así que aquí una mayoría no puede imponerse a una minoría.
understand-small-sample = Muestra pequeña
understand-everyone = Todos
understand-agree-agree-pass-pass = De acuerdo: { $agree }, paso: { $pass }, en desacuerdo: { $disagree }
understand-stance-share =
    { $stance ->
        [disagree] { $part } de { $total } en desacuerdo
       *[agree] { $part } de { $total } de acuerdo
    }

understand-themes = Temas
understand-part-of-total = { $part } de { $total }
understand-try-other-words-or = Pruebe con otras palabras o menos filtros.
understand-subthemes = Subtemas
understand-rename-this-subtheme = Cambiar nombre del subtema
understand-merge-into-another-subtheme = Fusionar con otro subtema
understand-rename-this-theme = Cambiar nombre del tema
understand-merge-into-another-theme = Fusionar con otro tema
understand-edit-this-theme = Editar este tema

understand-map-of-responses =
    Un mapa de { $responses ->
        [one] { $responses } respuesta
        [many] { $responses } de respuestas
       *[other] { $responses } respuestas
    } en { $themes ->
        [one] { $themes } tema
        [many] { $themes } de temas
       *[other] { $themes } temas
    }. Las respuestas parecidas están cerca. La lista contiene lo mismo.

understand-nothing-to-map-yet = Aún no hay nada en el mapa
understand-sorted-here =
    { $kind ->
        [proposal] A medida que llegan, las propuestas se ordenan aquí por temas.
       *[response] A medida que llegan, las respuestas se ordenan aquí por temas.
    }
understand-write-first =
    { $kind ->
        [proposal] Escribir la primera propuesta
       *[response] Escribir la primera respuesta
    }
understand-findings = Hallazgos
understand-groups = Grupos
understand-common-ground = Acuerdos
understand-compare = Comparar

understand-zoom-in = Acercar
understand-zoom-out = Alejar
understand-show-whole-map = Mostrar todo el mapa

understand-analysis-failed = El análisis falló.
understand-looking-for-themes = Buscando temas…
understand-downloading-language-model-which = Descargando el modelo de lenguaje (solo esta vez)…
understand-reading-responses = Leyendo las respuestas…
understand-looking-for-opinion-groups = Buscando grupos de opinión…
understand-analysis = Análisis
understand-updating = Actualizando…
understand-updated-ago = Actualizado { $ago }

understand-more-for-this-response = Más opciones de esta respuesta
understand-move-to-another-theme = Mover a otro tema
understand-response-picked-on-map = La respuesta elegida en el mapa
understand-all-questions = Todas las preguntas
understand-tag = Etiqueta
understand-no-comment = Sin comentarios
understand-unchecked = Sin comprobar
understand-interval = { $share } (de { $low } a { $high })
understand-counts-are-unchecked = Estos recuentos son de un modelo y están sin comprobar. Una respuesta cuenta en cada tema que plantea.
understand-counts-are-checked = Respuestas comprobadas por personas: { $checked }. Cada proporción se corrige con ellas y lleva su intervalo del 95 %. La suma puede superar el 100 %.
understand-show-smaller-themes = Mostrar los temas menores ({ $count })
understand-campaign-of = Una campaña, con { $count } copias:
understand-count-without-campaigns = Contar sin las campañas
understand-for = A favor
understand-against = En contra
understand-sides-need-checks = Cuántos hay en cada lado se indica cuando se ha comprobado una muestra o lo dice una pregunta cerrada.
