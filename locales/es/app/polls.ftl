polls-nobody-can-vote-after = Ya nadie podrá votar y no se podrá reabrir.
polls-close-this-poll = ¿Cerrar este sondeo?
polls-close-poll = Cerrar el sondeo
polls-poll-question = Sondeo: { $question }
polls-open = Abierto
polls-countdown-left = Cierra en { $countdown }
polls-close-poll-label = Cerrar sondeo
polls-nobody-voted = Nadie votó
polls-won =
    Ganó { $option }, con { $votes } de { $count ->
        [one] { $count } votante
        [many] { $count } de votantes
       *[other] { $count } votantes
    }
polls-tied =
    Empate entre { $options }, con { $votes ->
        [one] { $votes } voto
        [many] { $votes } de votos
       *[other] { $votes } votos
    } por opción
polls-several-choices = Varias opciones
polls-one-choice = Una opción
polls-results-hidden-until-it = Resultados ocultos hasta el cierre
polls-agents-may-vote = Los agentes pueden votar
polls-tie = Empate
polls-winner = Ganadora
polls-your-vote = Su voto
polls-add-reason-shown-unsigned = Añada un motivo; se verá sin firma al cierre
polls-add-reason = Añadir un motivo
polls-your-reason = Su motivo
polls-save-reason = Guardar motivo
polls-retract-vote = Retirar voto

polls-count-of-total-voted =
    { $count ->
        [one] Votó
        [many] Votaron
       *[other] Votaron
    } { $count } de { $total } · Estadísticas
polls-participation = Participación
polls-consensus = Consenso
polls-time-to-close = Tiempo hasta el cierre
polls-consensus-is-share-of = El consenso es la proporción de votantes que eligió la opción más votada.
polls-option = Opción
polls-people = Personas
polls-polls = Sondeos
polls-made-by-agents = Creados por agentes
polls-share-and-count = { $share } ({ $part } de { $total })
polls-no-polls-yet = Aún no hay sondeos
polls-type-poll-in-room = Escriba /poll en una sala y sus cifras aparecerán aquí.
polls-room = Sala
polls-participation-is-mean-over = La participación es el promedio de todos los sondeos; el tiempo hasta el cierre, el de los cerrados.

polls-no-deadline = Sin fecha límite
polls-closes-in-5-minutes = Cierra en 5 minutos
polls-closes-in-1-hour = Cierra en 1 hora
polls-closes-in-1-day = Cierra en 1 día
polls-closes-in-1-week = Cierra en 1 semana
polls-closes-at-set-time = Cierra a una hora fija
polls-yes-no-abstain = Sí / No / Abstención
polls-abstain = Abstención
polls-consent = Consentimiento
polls-agree = De acuerdo
polls-agree-with-concerns = De acuerdo, con reservas
polls-stand-aside = Me mantengo al margen
polls-block = Veto
polls-agreement-scale = Escala de acuerdo
polls-strongly-agree = Muy de acuerdo
polls-neutral = Neutral
polls-disagree = En desacuerdo
polls-strongly-disagree = Muy en desacuerdo
polls-priority = Prioridad
polls-high = Alta
polls-medium = Media
polls-low = Baja
polls-weekday = Día de la semana
polls-monday = Lunes
polls-tuesday = Martes
polls-wednesday = Miércoles
polls-thursday = Jueves
polls-friday = Viernes
polls-closing-time = Hora de cierre
polls-limit-options-is-most = Un sondeo admite { $limit } opciones como máximo. Quedan fuera: { $options }.
polls-nobody-sees-who-voted = Nadie ve quién votó
polls-hide-results = Ocultar resultados
polls-until-poll-closes = Hasta que cierre el sondeo
polls-deadline = Fecha límite
polls-start-poll = Iniciar el sondeo
polls-option-number = Opción { $number }
polls-description-of-option-number = Descripción de la opción { $number }
polls-details = Detalles
polls-options = Opciones
polls-templates = Plantillas

polls-question-from-name = Una pregunta de { $name }
polls-winner-becomes-answer = La opción ganadora será la respuesta.
polls-winner-became-answer = La opción ganadora fue la respuesta.
polls-it-was-answered-first = Se respondió antes, así que este sondeo no decide nada.
polls-it-was-withdrawn-so = Se retiró, así que este sondeo no decide nada.
polls-it-was-dismissed-so = Se descartó, así que este sondeo no decide nada.
polls-there-was-no-winner = No ganó ninguna opción, así que volvió a la bandeja.

polls-for-option = A favor de «{ $option }»
polls-creator = Lo creó
polls-all-reasons = Todos los motivos
polls-all-votes = Todos los votos
