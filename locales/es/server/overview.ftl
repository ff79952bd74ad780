lead-report = Informe sobre «{ $title }»
lead-response-in = Respuesta en { $title }
lead-open-poll = Sondeo abierto
lead-reason-in = Un motivo en «{ $question }»
lead-message-in = { $author } en { $room }
lead-message-on = { $author } sobre «{ $question }»
lead-open-question = Pregunta abierta
lead-closed-question = Pregunta cerrada
lead-waits-for-vote = { $role } espera la votación del grupo
lead-awaiting = A la espera de { $role }
lead-replied = { $role } respondió
lead-asks = { $role } pregunta
lead-listening =
    En escucha · { $count ->
        [one] { $count } respuesta
        [many] { $count } de respuestas
       *[other] { $count } respuestas
    }
lead-gathering = Reuniendo propuestas
lead-conversation = Conversación
lead-vote = Votación
lead-room = Sala
lead-member = Miembro
lead-poll = Sondeo
lead-quadratic-vote = Votación cuadrática
lead-voted = { $kind } · ya votó
lead-not-voted = { $kind } · aún no ha votado
lead-unread =
    { $count ->
        [one] { $count } mensaje
        [many] { $count } de mensajes
       *[other] { $count } mensajes
    } sin leer
lead-mentions =
    { $count ->
        [one] { $count } mensaje
        [many] { $count } de mensajes
       *[other] { $count } mensajes
    } con una mención a usted
lead-decided = Decidido: { $outcome }
lead-superseded = Sustituido: { $outcome }
