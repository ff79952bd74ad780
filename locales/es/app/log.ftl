log-use-as-context = Usar como contexto
log-add-this-report-to = Añadir este informe a…
log-open-question = Pregunta abierta
log-conversation = Conversación
log-no-question-is-open = No hay preguntas abiertas ni conversaciones que usted facilite.
log-its-title-summary-and = Se añaden su título, resumen y enlace, visibles para quien pueda leer el destino.

log-which-later-decision-supersedes = ¿Qué decisión posterior la sustituye?
log-this-is-superseded-by = Sustituida por { $later }
log-it-supersedes-earlier = Sustituye a { $earlier }
log-outcome = Resultado
log-how-it-came-about = Cómo se llegó a él
log-export-markdown = Exportar Markdown
log-put-back-in-force = Volver a poner en vigor
log-mark-as-superseded = Marcar como sustituida
log-no-later-decision-was = No se encontró ninguna decisión posterior.
log-search-log = Buscar en el registro

log-nothing-like-that-was = No se decidió nada parecido
log-try-other-words-or = Pruebe con otras palabras, o con menos.
log-nothing-is-decided-yet = Aún no se ha decidido nada
log-close-vote-or-poll = Cierre una votación o un sondeo, o responda a un agente, y aquí quedará el resultado y cómo se llegó a él.
log-every-outcome-and-how = Cada resultado y cómo se llegó a él.
log-search-in-your-own = Busque con sus palabras
log-superseded = Sustituida
log-agents-question = Pregunta de un agente
log-poll = Sondeo
log-decided-in-room = Decidido en una sala
log-superseded-label = (sustituida)
log-decided-before = Decidido antes

log-asked = Pregunta
log-heard = Escucha
log-researched = Investigación
log-discussed = Debate
log-counted = Recuento
log-decided = Decisión
log-removed = Eliminación
