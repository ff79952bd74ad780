research-research-offer-dismissed = Oferta de investigación descartada
research-research-is-ready = La investigación está lista
research-research-did-not-finish = La investigación no terminó
research-researching = Investigando
research-look-into-this-too = ¿Investigar esto también?
research-look-into-this = ¿Investigar esto?
research-started-by-name = Iniciada por { $name }
research-wording-brief = Redactando el encargo…
research-edited = Editado
research-bring-it-back = Recuperarla
research-chats-own-words-stand = En su lugar se usan las palabras del chat.
research-retry-brief = Reintentar el encargo
research-edit-brief = Editar encargo
research-no-web-search-is = No hay búsqueda web configurada (WAGGLE_SEARCH), así que tendría que ocuparse un agente.
research-nothing-goes-to-web = No se envía nada a la web hasta que alguien la inicie.
research-start-research = Iniciar investigación
research-dismiss = Descartar
research-said-since = Dicho desde entonces:
research-add-to-brief = Añadir al encargo
research-leave-out = Omitir
research-open-report = Abrir informe
research-retry-research = Reintentar investigación
research-research-offer = Oferta de investigación

research-show-analysis = Mostrar análisis
research-research = Investigación
research-decision = Decisión
research-not-analysed = Sin analizar.
research-waiting-to-be-analysed = Pendiente de análisis.
research-this-analysis-failed = El análisis falló.
research-no-offer = Sin oferta:
research-it-made-offer = Generó una oferta.
research-it-made-follow-up = Generó una oferta de seguimiento.
research-it-changed-brief-of = Cambió el encargo de una oferta.
research-it-suggested-addition-to = Sugirió una adición a una oferta.
research-it-adds-nothing-to = No añade nada a una oferta anterior.
research-it-changed-no-thread = No cambió ningún hilo.
research-it-changed-thread = Cambió un hilo.
research-met = Se cumple
research-not-met = No se cumple
research-check-name =
    { $check ->
        [external] externo
        [owned] propio
        [subject_clarity] claridad del asunto
        [source_evidence] respaldo en fuentes
        [already_answered] ya respondido
       *[research_warranted] investigación justificada
    }
research-at-least-bound = al menos { $bound }
research-at-most-bound = como máximo { $bound }
research-check = Criterio
research-score = Puntuación
research-bound = Umbral
research-result = Resultado
research-uncalibrated-scores = puntuaciones sin calibrar
research-milliseconds = { $ms } ms

research-back-to-room = Volver a la sala
research-published-ago-from-this = Publicado { $ago }, a partir de este encargo: { $brief }
research-its-chat-goes-too = También se elimina su chat, para todos y para siempre. Se quita de los contextos a los que se añadió.
research-delete-this-report = ¿Eliminar este informe?
research-delete-report = Eliminar el informe
research-discuss-this-report = Debatir este informe
research-delete-this-report-label = Eliminar este informe

research-editor-could-not-be = No se pudo cargar el editor. Revise su conexión e inténtelo de nuevo.
research-research-brief = Encargo de investigación
research-no-connection-your-edits = Sin conexión. Sus cambios se conservan y se enviarán.
research-opening-editor = Abriendo el editor…
research-saved-others-see-your = Guardado. Los demás ven sus cambios mientras escribe.
research-shorten-it-by-count =
    Quite { $count ->
        [one] { $count } carácter
        [many] { $count } de caracteres
       *[other] { $count } caracteres
    } para empezar.
research-brief-was-closed-before = El encargo se cerró antes de que llegaran sus últimos cambios. Esta es su versión.

research-turn-research-offers-off = Desactivar ofertas de investigación
research-turn-research-offers-on = Activar ofertas de investigación
research-how-this-message-was = Cómo se interpretó este mensaje
research-what-should-be-looked = ¿Qué hay que buscar?
research-only-this-text-goes = Solo este texto se envía a la búsqueda web.
research-waggle-can-offer-to = Waggle puede ofrecerse a buscar información mientras conversa. Para activarlo, inicie el servidor con { $setting }.
research-hide-this-hint = Ocultar este consejo

research-deciding-count = Por decidir: { $count }
research-deciding = Por decidir
research-what-we-are-deciding = Qué estamos decidiendo
research-close-panel = Cerrar el panel
research-read-from-chat-so = Se deduce del chat y puede contener errores. Nada queda decidido hasta que alguien lo indique aquí.
research-correct-thread = Corregir el hilo
research-decided-by-name = Decidido por { $name }
research-leaning = Con tendencia
research-sounds-settled = Parece resuelto
research-discarded = Descartado
research-open = Abierto
research-decide = Decidir
research-chosen = Elegida
research-for = A favor
research-against = En contra
research-mark-as-decided = Marcar como decidido
research-discard = Descartar
research-reopen = Reabrir
research-declared = Declarado
research-correct = Corregir
research-put-to-poll = Someter a sondeo
research-option = Opción
research-another-option = Otra opción
research-empty-option-to-remove = Vacíe una opción para quitarla.
