wizard-gather-what-people-think = Reúna lo que piensa la gente, descubra los temas y vea dónde hay acuerdo.
wizard-decide = Decidir
wizard-gather-proposals-and-choose = Reúna propuestas y elija entre ellas en una votación.
wizard-step-1-of-2 = Paso 1 de 2: ¿de qué se trata?
wizard-type = Tipo
wizard-question-works-best-what = Lo mejor es una pregunta: «¿Qué debería cambiar en la calle principal?»
wizard-continue = Continuar
wizard-import-from-polis = Importar de Polis
wizard-start-from-file = ¿Partir de un archivo?
wizard-step-2-of-2 = Paso 2 de 2: incorpore las respuestas que ya tenga de una encuesta o consulta.
wizard-create-and-import = Crear e importar
wizard-continue-without-file = Continuar sin archivo
wizard-build-on-report = ¿Partir de un informe?
wizard-step-2-of-2-people = Paso 2 de 2: el informe se verá junto al cuadro donde se escriben las propuestas.
wizard-rules-and-deadline = Reglas y fecha límite
wizard-create-with-this-report = Crear con este informe
wizard-continue-without-report = Continuar sin informe

wizard-polis-imported =
    { $statements ->
        [one] Se importó { $statements } afirmación
        [many] Se importaron { $statements } de afirmaciones
       *[other] Se importaron { $statements } afirmaciones
    }, con { $votes ->
        [one] { $votes } voto
        [many] { $votes } de votos
       *[other] { $votes } votos
    } de { $people ->
        [one] { $people } participante
        [many] { $people } de participantes
       *[other] { $people } participantes
    }.
wizard-polis-left-out =
    { $count ->
        [one] Se omitió { $count } fila
        [many] Se omitieron { $count } de filas
       *[other] Se omitieron { $count } filas
    }. Fila { $row }: { $reason }
wizard-importing = Importando…
wizard-import = Importar
wizard-statements-and-votes-of = Las afirmaciones y los votos de una exportación de Polis se convierten en una conversación para comprender.
wizard-title-optional = Título (opcional)
wizard-statements = Afirmaciones
wizard-votes = Votos
wizard-votes-csv-or-participants = votes.csv o participants-votes.csv

wizard-start-with-common-ground = Empezar con los puntos de acuerdo como propuestas
wizard-part-of-total-agreed = { $part } de { $total } de acuerdo

wizard-this-hive-has-no = Esta colmena aún no tiene informes. Se crean en la pestaña Resultado de una conversación para comprender.
wizard-version = Versión
