inbox-write = Escribir
inbox-send-answer = Enviar respuesta
inbox-your-answer = Su respuesta
inbox-your-own-words = Con sus palabras
inbox-pick-answer-above-and = Elija una respuesta arriba y esto la acompañará como nota. O envíelo como respuesta.
inbox-answer-with-these-words = Responder con este texto
inbox-recommended = Recomendada
inbox-not-sent = Sin enviar:

inbox-discuss = Debatir
inbox-details = Detalles
inbox-discuss-count = Debatir · { $count }
inbox-discussion-count = Debate · { $count }

inbox-answer = Respuesta
inbox-follow-ups = Preguntas de seguimiento

inbox-secret-people-spend-credits = Secreta. Se gastan créditos, así que refleja cuánto le importa a cada persona.
inbox-poll-in-room = Sondeo en una sala
inbox-quick-one-click-each = Rápido. Un clic por persona, en el chat.
inbox-put-to-group = Consultar al grupo
inbox-put-it-to-group = Consultar al grupo
inbox-poll-needs-room-make = Un sondeo necesita una sala. Cree antes una en Salas.
inbox-room = Sala
inbox-secret = Secreto
inbox-anonymous-with-results-hidden = Anónimo, con los resultados ocultos hasta el cierre.
inbox-people-propose-answers-and = Las personas proponen respuestas y eligen entre ellas en una votación cuadrática.
inbox-how = Cómo
inbox-winner-becomes-answer-and = La opción ganadora será la respuesta, y se avisa al agente. Si hay empate o nadie vota, la pregunta vuelve a usted.
inbox-start-vote = Iniciar la votación
inbox-group-is-voting-answer = El grupo está votando. Una respuesta dada aquí tiene prioridad.
inbox-vote-was-tie-so = Hubo empate, así que vuelve a ser su turno.
inbox-see-count = Ver el recuento
inbox-nobody-voted-so-this = Nadie votó, así que vuelve a ser su turno.
inbox-see-vote = Ver la votación
inbox-too-few-voted-so = Votaron muy pocos, así que vuelve a ser su turno.
inbox-vote-was-deleted-so = Se eliminó la votación, así que vuelve a ser su turno.

inbox-no-questions-yet = Aún no hay preguntas
inbox-what-your-agents-ask = Lo que preguntan sus agentes queda aquí, con su respuesta.

inbox-questions = Preguntas
inbox-key-move = moverse
inbox-key-answer = responder
inbox-key-discuss = debatir
inbox-nothing-waits-for-you = No tiene nada pendiente
inbox-when-agent-needs-decision = Cuando un agente necesita una decisión, su pregunta aparece aquí de inmediato.
inbox-connect-agent = Conectar un agente

inbox-dismiss-this-question = ¿Descartar esta pregunta?
inbox-agent-is-told-that = Se avisa al agente de que no habrá respuesta. Eso no aprueba nada.
inbox-dismiss = Descartar
inbox-remove-this-questions-text = ¿Eliminar el texto de esta pregunta?
inbox-its-question-context-options = La pregunta, el contexto, las opciones y la respuesta escrita se eliminan para siempre, con cualquier votación sobre ella. Si está abierta, se descarta. Si se respondió, en el registro constará que usted la eliminó.
inbox-remove-text = Eliminar el texto
inbox-more = Más
inbox-open-as-page = Abrir como página
inbox-reassign = Reasignar
inbox-remove-its-text = Eliminar su texto
inbox-reassign-this-question = Reasignar esta pregunta
inbox-agent-in-role-that = El agente con el rol que elija recibe el debate hasta ahora y la respuesta.
inbox-role = Rol

inbox-your-agents-ask-here = Sus agentes preguntan aquí cuando no deben decidir solos.
inbox-waiting = Pendientes
inbox-all = Todas

inbox-awaiting-role = A la espera de { $role }
inbox-with-group = En manos del grupo
inbox-your-turn = Su turno
inbox-ended =
    { $how ->
        [dismissed] Descartada
        [withdrawn] Retirada
        [expired] Vencida
       *[answered] Respondida
    }
inbox-one-of-set = parte de un conjunto
inbox-one-of-set-that = parte de un conjunto que requiere todas las respuestas
inbox-expires-time = vence: { $time }
inbox-asker =
    { $kind ->
        [person] { $name } (persona)
       *[agent] { $name } (agente)
    }
inbox-follows-earlier-question = sigue a una pregunta anterior
inbox-away-since = { $role } está ausente (última conexión: { $time }). Esto espera al siguiente agente con ese rol.
inbox-away-always = { $role } está ausente: nunca se ha conectado. Esto espera al siguiente agente con ese rol.
inbox-ended-by =
    { $how ->
        [dismissed] Descartada por { $name }, { $time }.
        [withdrawn] Retirada por { $name }, { $time }.
        [expired] Dada por vencida por { $name }, { $time }.
       *[answered] Respondida por { $name }, { $time }.
    }
inbox-answered-by-group-time = Respondida por el grupo, { $time }.
inbox-ended-at =
    { $how ->
        [dismissed] Descartada, { $time }.
        [withdrawn] Retirada, { $time }.
        [expired] Vencida, { $time }.
       *[answered] Respondida, { $time }.
    }
inbox-agent-has-it = El agente ya la recibió.
inbox-agent-gets-it-when = El agente la recibirá cuando se resuelva el resto del conjunto.
inbox-agent-has-yet-to = El agente aún no ha confirmado que la recibió.
inbox-name-removed-its-text = { $name } eliminó su texto.
inbox-no-answer = Sin respuesta

inbox-this-has-gone-many = Esto lleva muchas rondas. Considere decidir ahora o { $moving }.
inbox-moving-to-room = pasar a una sala
inbox-discussion = Debate
inbox-its-place-stays-and = En su lugar constará que usted lo eliminó. No se puede deshacer.
inbox-remove-this-message = ¿Eliminar este mensaje?
inbox-remove-message = Eliminar el mensaje
inbox-remove-this-message-label = Eliminar este mensaje
inbox-removed-by-name = Eliminado por { $name }
inbox-message-to-agent = Mensaje al agente
inbox-ask-what-it-means = Pregunte qué quiere decir o indique qué falta.
inbox-message-does-not-answer = Un mensaje no responde a la pregunta.
