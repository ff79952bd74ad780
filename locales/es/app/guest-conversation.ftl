conversation-facilitator-deleted-it-with = Un facilitador la eliminó, con todo lo escrito y votado en ella.
conversation-this-conversation-was-deleted = Esta conversación se eliminó

conversation-facilitator-did-not-approve =
    { $kind ->
        [proposal] Un facilitador no aprobó su propuesta.
       *[response] Un facilitador no aprobó su respuesta.
    }
conversation-filter-by-tag = Filtrar por etiqueta
conversation-filter-by-theme = Filtrar por tema
conversation-try-fewer-words-or = Pruebe con menos palabras u otro filtro.

conversation-this-conversation-is-archived = Esta conversación está archivada. Se puede leer, pero no admite nada nuevo.
conversation-conversation = Conversación
conversation-listen = Escuchar
conversation-vote = Votar
conversation-result = Resultado
conversation-closes-in-countdown = Cierra en { $countdown }
conversation-show-less = Mostrar menos
conversation-read-more = Leer más

conversation-whose-slip-is-this = ¿De quién es esta tarjeta?
conversation-someone-is-already-taking = Ya hay alguien participando en este dispositivo. Cada persona tiene una sola papeleta.
conversation-mine-i-am-same = Mía: soy la misma persona
conversation-someone-elses = De otra persona
conversation-you-vote-with-your = Aquí vota con su cuenta, así que esta tarjeta queda sin usar.
conversation-use-my-account = Usar mi cuenta
conversation-personal-ballot = Papeleta personal
conversation-guest = Invitado

conversation-none-is-archived-conversations = No hay ninguna archivada. Una conversación se archiva desde sus ajustes.
conversation-conversations = Conversaciones
conversation-show-archived = Archivadas
conversation-decide = Decidir
conversation-gather-what-people-think = Reúna lo que piensa la gente y vea qué temas surgen. Después, someta propuestas a votación.

conversation-voting = En votación
conversation-feedback-only = Solo valoraciones
conversation-taking-proposals = Admite propuestas
conversation-open = Abierta
conversation-answers-that-came-from = Las respuestas procedentes de un archivo se cuentan, pero no se muestran a los invitados.
conversation-tag-name =
    { $tag ->
        [need] Necesidad
        [data] Dato
        [want] Deseo
        [problem] Problema
        [risk] Riesgo
       *[proposal] Propuesta
    }
conversation-you-anonymously = Usted, de forma anónima
conversation-waiting-for-approval = Pendiente de aprobación
conversation-edited = editada

conversation-linked-report = Informe vinculado
conversation-report-version-version-date = Informe · versión { $version } · { $date }
conversation-read-report = Leer el informe

conversation-facilitator = Facilitador
conversation-share = Compartir
conversation-present = Presentar
conversation-moderate = Moderar
conversation-settings = Ajustes
conversation-only-this-conversations-creator = Solo quien creó esta conversación y los administradores de la colmena pueden abrir otras páginas aparte de sus pestañas.

conversation-translated-by-facilitator = Traducido por un facilitador. Ver el original
conversation-translated-by-machine-which = Traducción automática; puede contener errores
conversation-translate = Traducir
