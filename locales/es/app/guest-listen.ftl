listen-your-proposal = Su propuesta
listen-what-should-we-do = ¿Qué deberíamos hacer? Una propuesta a la vez.
listen-propose = Proponer
listen-your-response = Su respuesta
listen-what-do-you-think = ¿Qué opina? Una idea a la vez.
listen-sent-others-see-it = Enviada. Los demás la verán cuando la apruebe un facilitador.
listen-sent-thank-you = Enviada. Gracias.
listen-length-of-limit-characters = { $length } de { $limit } caracteres. Es más fácil estar de acuerdo con una sola idea: considere enviarlo por partes.
listen-tag-optional = Etiqueta (opcional)
listen-liked = Le gusta
listen-like = Me gusta
listen-already-proposed-duplicate-splits = ¿Ya se propuso? Un duplicado divide el voto.
listen-others-said-something-similar = Otras personas dijeron algo parecido

listen-hide-from-everyone = Ocultar para todos
listen-merge-duplicate = Fusionar un duplicado
listen-your-text = Su texto
listen-it-can-be-changed = Se puede cambiar hasta que alguien lo valore o vote.
listen-hidden = Se ocultó.
listen-reason-optional = Motivo (opcional)
listen-moderation-log-keeps-it = Queda en el historial de moderación, con su nombre.
listen-merged = Se fusionó.
listen-keep-this-one = Conservar esta
listen-search-for-proposal-that = Busque la propuesta que debe quedar.
listen-this-proposal-is-hidden = Esta propuesta se oculta y sus «me gusta» pasan a la que conserve.
listen-find-proposal-to-keep = Buscar la propuesta que queda

listen-delete-this =
    { $kind ->
        [proposal] ¿Eliminar esta propuesta?
       *[response] ¿Eliminar esta respuesta?
    }
listen-it-is-gone-for = Se elimina para siempre, con sus «me gusta» y valoraciones. Los créditos gastados en ella vuelven a los votantes.
listen-more-actions = Más acciones
listen-merge-into-another = Fusionar con otra

listen-see-what-was-said = Ver lo que se dijo

listen-this-conversation-is-closed = Esta conversación está cerrada.
listen-proposals-are-in-and = Ya se recibieron las propuestas y la votación está abierta.
listen-responses-are-in = Ya se recibieron las respuestas.
listen-say-which-you-agree = Diga con cuáles está de acuerdo
listen-nothing-to-read-here = Aún no hay nada que leer
listen-none-yet =
    { $kind ->
        [proposal] Aún no hay propuestas
       *[response] Aún no hay respuestas
    }
listen-write-first-one-what = Escriba la primera. Las de los demás aparecen aquí a medida que las envían.
listen-nobody-wrote-one-while = Nadie escribió ninguna mientras la conversación estuvo abierta.
listen-share-link = Compartir un enlace

listen-translations = Traducciones
