report-share = { $part } de { $whole } ({ $percent })
report-tally = De acuerdo: { $agree }, paso: { $pass }, en desacuerdo: { $disagree }
report-split =
    { $agree } de acuerdo, { $disagree } en desacuerdo ({ $votes ->
        [one] { $votes } voto
        [many] { $votes } de votos
       *[other] { $votes } votos
    })
report-dateline = Versión { $version } · { $date }
report-contents = Índice del informe
report-citation = N.º { $number }
report-agree = De acuerdo
report-pass = Paso
report-disagree = En desacuerdo
report-too-few-votes = votos insuficientes
report-small-sample = muestra pequeña
report-too-few-to-judge =
    { $votes ->
        [one] { $votes } voto, insuficiente para evaluarla
        [many] { $votes } de votos, insuficientes para evaluarla
       *[other] { $votes } votos, insuficientes para evaluarla
    }
report-everyone = Todos
report-note = Nota:
report-more-responses =
    { $count ->
        [one] { $count } respuesta
        [many] { $count } de respuestas
       *[other] { $count } respuestas
    } más
report-map = Un mapa de las personas que votaron, con un color por grupo
report-text-removed = Este texto se eliminó o se modificó después de redactarse el informe.
report-quote-removed = { "[" }eliminado]
report-name-removed = { "[" }nombre eliminado]
report-table-removed = Aquí había una tabla, que se quitó al deshacerse su importación.
report-by-model = Redactado por un modelo de lenguaje. Se comprobaron sus cifras y citas.
report-theme = «{ $name }»
report-theme-sized = «{ $name }» ({ $size })

report-figure-people =
    { $count ->
        [one] persona
        [many] personas
       *[other] personas
    }
report-figure-responses =
    { $count ->
        [one] respuesta
        [many] respuestas
       *[other] respuestas
    }
report-figure-votes =
    { $count ->
        [one] voto
        [many] votos
       *[other] votos
    }
report-figure-themes =
    { $count ->
        [one] tema
        [many] temas
       *[other] temas
    }
report-figure-voters =
    { $count ->
        [one] votante
        [many] votantes
       *[other] votantes
    }
report-figure-proposals =
    { $count ->
        [one] propuesta
        [many] propuestas
       *[other] propuestas
    }

report-consultation = Informe de la consulta
report-findings = Principales hallazgos
report-who = Quiénes participaron
report-themes = Qué se planteó
report-compared = Quién planteó qué
report-common = Puntos de acuerdo
report-divides = Qué divide las opiniones
report-groups = Grupos de opinión
report-next = Qué decidir ahora
report-method = Cómo se elaboró este informe
report-evidence = Las respuestas
report-column-question = Pregunta
report-column-kind = Tipo de respuesta
report-column-responses = Respuestas
report-column-people = Personas
report-column-theme = Tema
report-column-theme-by = Tema, por { $attribute }
report-other = Otros
report-all-responses = Todas las respuestas
report-all-others = Todos los demás
report-no-value = Sin valor
report-tagged =
    { $tag ->
        [need] Marcadas como necesidad
        [data] Marcadas como dato
        [want] Marcadas como deseo
        [problem] Marcadas como problema
        [risk] Marcadas como riesgo
        [proposal] Marcadas como propuesta
       *[other] Marcadas como { $tag }
    }

report-few-people =
    La muestra es pequeña. Refleja lo que { $people ->
        [one] dijo { $people } persona
        [many] dijeron { $people } de personas
       *[other] dijeron { $people } personas
    }, y una sola voz más podría cambiar cualquier porcentaje.
report-nobody = Aún no ha respondido nadie.
report-turnout =
    { $people ->
        [one] { $people } persona dio
        [many] { $people } de personas dieron
       *[other] { $people } personas dieron
    } <a>{ $responses ->
        [one] { $responses } respuesta
        [many] { $responses } de respuestas
       *[other] { $responses } respuestas
    }</a>.
report-turnout-with-votes =
    { $people ->
        [one] Participó { $people } persona
        [many] Participaron { $people } de personas
       *[other] Participaron { $people } personas
    }, con <a>{ $responses ->
        [one] { $responses } respuesta
        [many] { $responses } de respuestas
       *[other] { $responses } respuestas
    }</a> y { $votes ->
        [one] { $votes } voto
        [many] { $votes } de votos
       *[other] { $votes } votos
    }.
report-no-votes = Nadie ha votado las respuestas, por lo que este informe muestra qué se planteó, y no cuánto se comparte cada opinión.
report-none-judged = Ninguna respuesta tiene votos suficientes para evaluarla, por lo que este informe muestra qué se planteó, y no cuánto se comparte cada opinión.
report-no-common-ground = Ninguna afirmación es todavía un <a>punto de acuerdo</a>.
report-common-ground =
    { $count ->
        [one] { $count } afirmación es un <a>punto de acuerdo</a>. De quienes la votaron, { $share } están de acuerdo: { $quote }
        [many] { $count } de afirmaciones son <a>puntos de acuerdo</a>. De quienes votaron la más respaldada, { $share } están de acuerdo: { $quote }
       *[other] { $count } afirmaciones son <a>puntos de acuerdo</a>. De quienes votaron la más respaldada, { $share } están de acuerdo: { $quote }
    }
report-no-division = Ninguna afirmación con votos suficientes divide las opiniones.
report-division =
    { $count ->
        [one] { $count } afirmación <a>divide las opiniones</a>. Tiene un { $agree } de acuerdo y un { $disagree } de desacuerdo: { $quote }
        [many] { $count } de afirmaciones <a>dividen las opiniones</a>. La que más divide tiene un { $agree } de acuerdo y un { $disagree } de desacuerdo: { $quote }
       *[other] { $count } afirmaciones <a>dividen las opiniones</a>. La que más divide tiene un { $agree } de acuerdo y un { $disagree } de desacuerdo: { $quote }
    }
report-group-sizes =
    Según sus votos, los participantes forman <a>{ $count ->
        [one] { $count } grupo
        [many] { $count } de grupos
       *[other] { $count } grupos
    } de opinión</a>, de { $sizes } personas.
report-sides = Con esa afirmación están de acuerdo { $sides }.
report-side = { $share } en el { $group }

report-writers =
    { $writers ->
        [one] { $writers } persona escribió
        [many] { $writers } de personas escribieron
       *[other] { $writers } personas escribieron
    } { $responses ->
        [one] la única respuesta
        [many] { $responses } de respuestas
       *[other] las { $responses } respuestas
    } de este informe.
report-writers-and-voters =
    { $writers ->
        [one] { $writers } persona escribió
        [many] { $writers } de personas escribieron
       *[other] { $writers } personas escribieron
    } { $responses ->
        [one] la única respuesta
        [many] { $responses } de respuestas
       *[other] las { $responses } respuestas
    } de este informe, y { $voters ->
        [one] { $voters } persona emitió
        [many] { $voters } de personas emitieron
       *[other] { $voters } personas emitieron
    } { $votes ->
        [one] { $votes } voto
        [many] { $votes } de votos
       *[other] { $votes } votos
    } para expresar acuerdo o desacuerdo, o pasar.
report-all-imported = Las respuestas se importaron de un archivo.
report-some-imported =
    De las respuestas, { $count ->
        [one] { $count } procede
        [many] { $count } proceden
       *[other] { $count } proceden
    } de un archivo.
report-left-out = Queda fuera de todas las cifras lo siguiente: { $items }.
report-left-out-hidden =
    { $count ->
        [one] { $count } respuesta ocultada
        [many] { $count } de respuestas ocultadas
       *[other] { $count } respuestas ocultadas
    } en la moderación
report-left-out-pending =
    { $count ->
        [one] { $count } respuesta pendiente
        [many] { $count } de respuestas pendientes
       *[other] { $count } respuestas pendientes
    } de aprobación
report-left-out-blank =
    { $count ->
        [one] { $count } respuesta en blanco de un archivo
        [many] { $count } de respuestas en blanco de archivos
       *[other] { $count } respuestas en blanco de archivos
    }
report-left-out-unreadable =
    { $count ->
        [one] { $count } respuesta importada demasiado larga o ilegible
        [many] { $count } de respuestas importadas demasiado largas o ilegibles
       *[other] { $count } respuestas importadas demasiado largas o ilegibles
    }
report-self-selected = Los hallazgos describen a quienes participaron, que pueden diferir de quienes no lo hicieron.
report-figures-kept = Las cifras por { $attribute } son las de la versión { $version }. Desde entonces han cambiado tan pocas respuestas que unas cifras nuevas podrían identificar a sus autores.

report-themes-lead =
    Las respuestas se agrupan en { $count ->
        [one] { $count } tema
        [many] { $count } de temas
       *[other] { $count } temas
    }. El tamaño de un tema indica cuántas veces se planteó, no cuántas personas están de acuerdo.
report-no-themes = Las respuestas aún no forman temas, así que se citan las primeras por orden de llegada.
report-theme-common =
    De ellas, { $common ->
        [one] { $common } es un punto de acuerdo
        [many] { $common } son puntos de acuerdo
       *[other] { $common } son puntos de acuerdo
    }.
report-theme-dividing =
    De ellas, { $dividing ->
        [one] { $dividing } divide
        [many] { $dividing } dividen
       *[other] { $dividing } dividen
    } las opiniones.
report-theme-both =
    De ellas, { $common ->
        [one] { $common } es un punto de acuerdo
        [many] { $common } son puntos de acuerdo
       *[other] { $common } son puntos de acuerdo
    } y { $dividing ->
        [one] { $dividing } divide
        [many] { $dividing } dividen
       *[other] { $dividing } dividen
    } las opiniones.
report-between-topics = ;{ " " }

report-clearest = Estas son las más claras, con un máximo de dos por asunto.
report-none-agreed =
    Hay { $judged ->
        [one] { $judged } afirmación con votos suficientes, y no
        [many] { $judged } de afirmaciones con votos suficientes, y ninguna
       *[other] { $judged } afirmaciones con votos suficientes, y ninguna
    } alcanza un acuerdo del { $percent } o más.
report-agreed =
    De { $judged ->
        [one] { $judged } afirmación
        [many] { $judged } de afirmaciones
       *[other] { $judged } afirmaciones
    } con votos suficientes, { $agreed ->
        [one] { $agreed } alcanza
        [many] { $agreed } alcanzan
       *[other] { $agreed } alcanzan
    } un acuerdo del { $percent } o más.
report-none-in-every-group = Un punto de acuerdo exige además mayoría en cada grupo de opinión, lo que no se cumple en ningún caso.
report-in-every-group =
    Un punto de acuerdo exige además mayoría en cada grupo de opinión, lo que se cumple en { $count ->
        [one] { $count } caso
        [many] { $count } de casos
       *[other] { $count } casos
    }.
report-rejected =
    También puede haber unidad en contra de algo: { $count ->
        [one] { $count } afirmación tiene
        [many] { $count } de afirmaciones tienen
       *[other] { $count } afirmaciones tienen
    } un rechazo del { $percent } o más.
report-opposed =
    En { $count ->
        [one] { $count } afirmación
        [many] { $count } de afirmaciones
       *[other] { $count } afirmaciones
    }, los grupos de opinión adoptan posturas opuestas.
report-even =
    En { $count ->
        [one] { $count } afirmación
        [many] { $count } de afirmaciones
       *[other] { $count } afirmaciones
    }, las opiniones se dividen casi por igual.
report-more-even = En { $count } más, las opiniones se dividen casi por igual.
report-groups-lead =
    Se agrupa a quienes votaron de forma parecida, solo según sus votos. De { $voters ->
        [one] { $voters } persona que votó
        [many] { $voters } de personas que votaron
       *[other] { $voters } personas que votaron
    }, { $placed ->
        [one] { $placed } emitió
        [many] { $placed } emitieron
       *[other] { $placed } emitieron
    } votos suficientes para asignar un grupo.
report-group-size =
    { $people ->
        [one] { $people } persona
        [many] { $people } de personas
       *[other] { $people } personas
    }, { $percent } de las asignadas a un grupo.
report-group-too-small = El grupo es demasiado pequeño para mostrar sus votos.
report-group-weak = Ninguna afirmación lo distingue con claridad. Esta es la que más se acerca, y es un indicio débil.
report-group-apart = Estos votos son los que más lo distinguen.
report-group-agrees = De acuerdo en este grupo: { $share }
report-group-disagrees = En desacuerdo en este grupo: { $share }
report-group-agrees-against = De acuerdo en este grupo: { $share }, frente a { $others } en el resto
report-group-disagrees-against = En desacuerdo en este grupo: { $share }, frente a { $others } en el resto
report-map-caption = Cada punto es una persona. Cuanto más cerca están dos puntos, más se parecen sus votos.
report-map-sample = Se representa a una de cada { $step } personas.

report-next-act = <b>Si conviene actuar, y cómo,</b> sobre lo que la mayoría respalda:
report-next-hear = <b>Cómo escuchar a ambas partes</b> antes de resolver lo que divide las opiniones:

report-method-counted = Todas las cifras las calculó un programa, y todas las citas son palabras textuales de una persona.
report-method-statements = Se llama afirmación a una respuesta que se vota. Necesita { $needed } votos para evaluarse, y con menos de { $small } se marca como muestra pequeña. Los porcentajes se calculan sobre todos sus votos, incluidos los de quienes pasaron.
report-method-thresholds = Una afirmación se considera aceptada con un { $percent } o más. Divide las opiniones cuando entre el 40 % y el 60 % está de acuerdo y al menos el 35 % en desacuerdo, o cuando un grupo está a favor, otro en contra y su acuerdo difiere en { $points } puntos.
report-method-groups = Los grupos de opinión siguen el método publicado de Polis. No se muestran los votos de menos de 3 personas de un grupo.
report-evidence-lead = Las respuestas que cita el informe, por número.
report-evidence-unlisted = La exportación de la conversación contiene { $count } más.

report-decision = Acta de la decisión
report-interim = Informe provisional de la votación
report-outcome = Resultado
report-proposals = Las propuestas
report-ranking = La clasificación
report-background = El problema de fondo
report-vote-method = Cómo se votó
report-column-proposal = Propuesta
report-column-votes = Votos
report-column-voters = Votantes
report-open-hidden = La votación sigue abierta y sus resultados están ocultos hasta el cierre.
report-open = La votación sigue abierta. Estas cifras pueden cambiar y aún no ha ganado ninguna propuesta.
report-no-quorum = No se eligió nada, porque votaron muy pocas personas.
report-nothing-backed = No se eligió nada, porque ninguna propuesta recibió votos.
report-chosen =
    <b>Elegida</b>, con { $votes ->
        [one] { $votes } voto
        [many] { $votes } de votos
       *[other] { $votes } votos
    } de { $voters ->
        [one] { $voters } votante
        [many] { $voters } de votantes
       *[other] { $voters } votantes
    }: { $quote }
report-tie =
    <b>Empate</b> por { $places ->
        [one] { $places } puesto ganador
        [many] { $places } de puestos ganadores
       *[other] { $places } puestos ganadores
    }, con { $votes ->
        [one] { $votes } voto
        [many] { $votes } de votos
       *[other] { $votes } votos
    } cada una. El recuento no lo resuelve: { $quotes }
report-vote-turnout = Participación: { $share } de quienes podían votar.
report-vote-turnout-so-far = Participación hasta ahora: { $share } de quienes pueden votar.
report-voted =
    { $count ->
        [one] Votó { $count } persona.
        [many] Votaron { $count } de personas.
       *[other] Votaron { $count } personas.
    }
report-quorum-met = Se alcanzó el quórum de { $quorum }.
report-quorum-missed = No se alcanzó el quórum de { $quorum }.
report-quorum-not-yet = Aún no se alcanza el quórum de { $quorum }.
report-margin =
    La ganadora supera por { $margin ->
        [one] { $margin } voto
        [many] { $margin } de votos
       *[other] { $margin } votos
    } a la siguiente propuesta, que tiene { $votes }: { $quote }
report-last-margin =
    La última ganadora supera por { $margin ->
        [one] { $margin } voto
        [many] { $margin } de votos
       *[other] { $margin } votos
    } a la siguiente propuesta, que tiene { $votes }: { $quote }
report-broadest =
    El apoyo más amplio, de { $voters ->
        [one] { $voters } votante
        [many] { $voters } de votantes
       *[other] { $voters } votantes
    } frente a { $first } de la primera clasificada, fue para { $quote }
report-rank-chosen = { $rank } Elegida
report-rank-tied = { $rank } Empate
report-votes-and-credits =
    { $votes ->
        [one] { $votes } voto
        [many] { $votes } de votos
       *[other] { $votes } votos
    } ({ $credits ->
        [one] { $credits } crédito
        [many] { $credits } de créditos
       *[other] { $credits } créditos
    })
report-ranking-lead = Los votos indican con qué intensidad se quería una propuesta y deciden su puesto. Los votantes indican cuántas personas le dieron algún voto.
report-follows = Esta votación parte del informe { $title } (versión { $version }, { $date }), que concluyó:
report-members-voted = Podían votar los miembros y los invitados cuyo enlace lo permitía.
report-ballot-holders-voted = Solo podían votar quienes tenían un enlace de voto personal.
report-credits = Cada votante tenía { $budget } créditos. Un voto a una propuesta costaba 1 crédito; dos votos, 4; y tres, 9. Así, la intensidad de una preferencia cuenta, a un precio creciente.
report-places =
    Las reglas fijaban { $places ->
        [one] { $places } puesto ganador
        [many] { $places } de puestos ganadores
       *[other] { $places } puestos ganadores
    }, por número de votos. Las propuestas con los mismos votos comparten puesto.
report-closed-on = La votación se cerró el { $date } (UTC). El voto es secreto. Quienes podían votar pueden descargar todas las papeletas, encontrar la suya por su comprobante y repetir el recuento.

report-check-numbers = dos tres cuatro cinco seis siete ocho nueve diez once doce
report-check-quantities = trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintiuna veintiún veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve treinta cuarenta cincuenta sesenta setenta ochenta noventa cien ciento doscientos doscientas trescientos trescientas cuatrocientos cuatrocientas quinientos quinientas seiscientos seiscientas setecientos setecientas ochocientos ochocientas novecientos novecientas mil miles millar millares millón millones billón billones decena docena veintena centenar centenares mitad tercio tercera cuarto cuarta quinto quinta décimo décima doble triple
report-check-percent = por ciento/por cien/porciento
