outcome-no-votes = Nadie votó
outcome-no-quorum = Votaron muy pocos para que fuera válida
outcome-tie = Empate entre { $options }

log-kind-decision = Pregunta de un agente
log-kind-poll = Sondeo
log-kind-thread = Decidido en una sala
log-kind-vote = Votación
trail-kind-asked = Pregunta
trail-kind-heard = Escucha
trail-kind-researched = Investigación
trail-kind-discussed = Debate
trail-kind-counted = Recuento
trail-kind-decided = Decisión
trail-kind-removed = Eliminación

outcome-blanked = (retirado por un facilitador)

outcome-removed = Eliminado por { $name }
removed = (eliminado)
outcome-settled = Resuelto
outcome-winners = { $winners }
outcome-winners-and-tie = { $winners }, y empate entre { $tied }
moderation-merged = Fusionada con la número { $number }

trail-removed = { $name } lo eliminó
trail-asked = { $name } preguntó
trail-message-removed = eliminado por { $name }
trail-vote-removed = { $name } eliminó una votación sobre ello
trail-undecided = Esta votación no resolvió la pregunta.
trail-answered = { $name } respondió
trail-winner = La opción ganadora fue la respuesta
trail-for = a favor de «{ $option }»
trail-against = en contra de «{ $option }»
trail-stood-on = La votación se basó en la versión { $version } de su informe.
trail-in-room = En { $room }
trail-confirmed = { $name } lo confirmó
trail-heard =
    { $responses ->
        [one] { $responses } respuesta
        [many] { $responses } de respuestas
       *[other] { $responses } respuestas
    } a «{ $title }»
trail-messages =
    { $count ->
        [one] { $count } mensaje
        [many] { $count } de mensajes
       *[other] { $count } mensajes
    }
trail-poll =
    Un sondeo con { $voters ->
        [one] { $voters } votante
        [many] { $voters } de votantes
       *[other] { $voters } votantes
    }
trail-vote =
    Una votación cuadrática con { $voters ->
        [one] { $voters } votante
        [many] { $voters } de votantes
       *[other] { $voters } votantes
    }
trail-poll-open = Un sondeo que sigue abierto
trail-vote-open = Una votación cuadrática que sigue abierta

record-status = Estado: { $status }
record-date = Fecha: { $date }
record-kind = Tipo: { $kind }
record-address = Registro: <{ $url }>
record-supersedes = Sustituye a: { $entry }
record-superseded = sustituida por { $entry }
record-removed = eliminada
record-undecided = sin decidir
record-accepted = aceptada
record-rejected = rechazada
record-decided = decidida
record-outcome = Resultado
record-trail = Historial
record-option = Opción
record-votes = Votos
record-anonymous = Anónimo
