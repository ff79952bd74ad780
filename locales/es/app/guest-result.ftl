result-ballot-that-you-cast = La papeleta que emitió aquí se reemplazó en otro dispositivo, que tiene el comprobante. Si no fue usted, avise al facilitador.
result-your-ballot-was-cast = Su papeleta se emitió en otro dispositivo, y allí está el comprobante.
result-check-count = Verificar el recuento
result-every-ballot-is-public = Todas las papeletas son públicas, con un comprobante aleatorio y sin nombre. Cualquiera puede volver a sumarlas, en una hoja de cálculo o con { $command }.
result-see-all-ballots = Ver todas las papeletas
result-download-ballots-csv = Descargar ballots.csv
result-all-ballots = Todas las papeletas
result-your-ballot-is-in = Su papeleta figura en la lista pública tal como la emitió.
result-public-list-does-not = Su papeleta no figura en la lista pública tal como la emitió. Avise al facilitador.
result-your-receipt = Su comprobante
result-yours = La suya
result-no-ballot-was-found = No se encontró ninguna papeleta. Escriba los 16 caracteres del comprobante.
result-find-receipt = Buscar un comprobante

result-took-part =
    { $count ->
        [one] Participó { $count } votante.
        [many] Participaron { $count } de votantes.
       *[other] Participaron { $count } votantes.
    }
result-so-far =
    { $count ->
        [one] { $count } votante hasta ahora.
        [many] { $count } de votantes hasta ahora.
       *[other] { $count } votantes hasta ahora.
    }
result-took-part-quorum-met =
    { $count ->
        [one] Participó { $count } votante
        [many] Participaron { $count } de votantes
       *[other] Participaron { $count } votantes
    }: se alcanzó el quórum de { $quorum }.
result-so-far-quorum-met =
    { $count ->
        [one] { $count } votante
        [many] { $count } de votantes
       *[other] { $count } votantes
    } hasta ahora: se alcanza el quórum de { $quorum }.
result-took-part-quorum-missed =
    { $count ->
        [one] Participó { $count } votante
        [many] Participaron { $count } de votantes
       *[other] Participaron { $count } votantes
    }, por debajo del quórum de { $quorum }. No se decide nada.
result-so-far-quorum-missed =
    { $count ->
        [one] { $count } votante
        [many] { $count } de votantes
       *[other] { $count } votantes
    } hasta ahora. La votación es válida a partir de { $quorum }.
result-count-is-hidden-until = El recuento está oculto hasta el cierre de la votación
result-count-so-far = Recuento provisional
result-quorum-was-not-met = No se alcanzó el quórum
result-no-votes-were-cast = No se emitió ningún voto
result-all-tied =
    { $tied ->
        [one] { $tied } propuesta empata en el primer puesto
        [many] { $tied } de propuestas empatan en el primer puesto
       *[other] { $tied } propuestas empatan en el primer puesto
    }
result-winners =
    { $winners ->
        [one] Gana una propuesta
        [many] Ganan { $winners } de propuestas
       *[other] Ganan { $winners } propuestas
    }
result-winners-and-tied =
    { $winners ->
        [one] Gana una propuesta
        [many] Ganan { $winners } de propuestas
       *[other] Ganan { $winners } propuestas
    } y { $tied } empatan en el último puesto ganador
result-it-closes-on-time = Cierre: { $time }.
result-nobody-can-see-it = Nadie puede verlo antes, ni siquiera un facilitador.
result-go-to-your-ballot = Ir a su papeleta
result-show-all-count-proposal =
    { $count ->
        [one] Mostrar { $count } propuesta
        [many] Mostrar { $count } de propuestas
       *[other] Mostrar las { $count } propuestas
    }
result-outcome = Resultado
result-votes-decide-ranking-and = Los votos deciden la clasificación e indican la intensidad del apoyo. Los votantes indican su amplitud.
result-rank = Puesto
result-wins = Gana
result-tied = Empate
result-of-voters =
    { $part } de { $count ->
        [one] { $count } votante
        [many] { $count } de votantes
       *[other] { $count } votantes
    }
result-facilitator-removed-this-text = Un facilitador retiró este texto. Sus votos se mantienen.

result-writing-report = Redactando el informe…
result-version-version-could-not = No se pudo redactar la versión { $version }. { $reason }
result-report-puts-ranking-turnout = Un informe deja constancia de la clasificación, la participación y los márgenes, y se puede imprimir y compartir.
result-report-sums-up-themes = Un informe resume los temas, los puntos de acuerdo y lo que divide. Puede crear una nueva versión en cualquier momento.
result-when-facilitator-publishes-report = Cuando un facilitador publique un informe, aparecerá aquí. Mientras tanto, vea lo que va tomando forma.
result-make-report = Crear un informe
result-see-themes = Ver los temas
result-no-report-yet = Aún no hay informe
result-share-report = Compartir el informe
result-make-new-version = Crear nueva versión
result-report-version = Versión del informe
result-ready-to-choose-what = ¿Es hora de elegir qué hacer? Reúna propuestas y sométalas a votación.
result-start-decide-conversation = Iniciar conversación para decidir
result-draft-and-time = Borrador { $version } · { $time }
result-report-as-word = Informe en Word
result-analysis-as-excel = Análisis en Excel
result-report-as-html = Informe en HTML
result-report-as-markdown = Informe en Markdown
result-export = Exportar
result-proposals-as-csv = Propuestas en CSV
result-responses-as-csv = Respuestas en CSV
result-participants-as-csv = Participantes en CSV
