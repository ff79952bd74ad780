agent-failed = No pudo responder. { $why }
agent-waits = { $why } Se le vuelve a preguntar en { $seconds } s.
agent-hop-limit = Se detuvo en el límite de { $most } turnos entre agentes. Continuarán cuando una persona mencione a uno de ellos.
agent-budget-spent =
    El límite diario de esta colmena, de { $calls ->
        [one] { $calls } llamada
        [many] { $calls } de llamadas
       *[other] { $calls } llamadas
    } al modelo, está agotado hasta la medianoche UTC.
agent-rounds-spent = Agotó sus { $rounds } rondas de herramientas.
agent-answer-empty = La respuesta del modelo de lenguaje estaba vacía.
agent-no-model = No hay ningún modelo de chat activado. El operador del servidor lo configura con WAGGLE_LLM_URL.
