common-revoke = Revocar
common-done = Listo
common-add = Añadir
common-import-file = Importar un archivo
common-waiting = en espera
common-create-guest-link = Crear enlace de invitado
common-revoke-this-link = ¿Revocar este enlace?
common-revoke-link = Revocar enlace
common-title = Título
common-description-optional = Descripción (opcional)
count-guests =
    { $count ->
        [one] { $count } invitado
        [many] { $count } de invitados
       *[other] { $count } invitados
    }
common-back = Volver
common-rename = Cambiar nombre
common-agent = Agente
common-delete-name = ¿Eliminar «{ $name }»?
common-quoted = «{ $text }»
common-delete-webhook = Eliminar webhook
common-yes = Sí
common-no = No
common-quadratic-vote = Votación cuadrática
common-blocking = Bloqueante
common-unread = sin leer
common-retry = Reintentar
common-poll-statistics = Estadísticas de sondeos
count-messages =
    { $count ->
        [one] { $count } mensaje
        [many] { $count } de mensajes
       *[other] { $count } mensajes
    }
count-attempts =
    { $count ->
        [one] { $count } intento
        [many] { $count } de intentos
       *[other] { $count } intentos
    }
