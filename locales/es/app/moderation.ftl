moderation-vote-is-closed-so = La votación está cerrada, así que esto solo retira el texto. Sus votos se mantienen.
moderation-its-voters-get-their = Quienes la votaron recuperan sus créditos y reciben un aviso. Si la restaura, vuelve cada voto que su votante aún pueda pagar.
moderation-moderation = Moderación
moderation-waiting = Pendientes
moderation-visible = Visibles
moderation-hidden = Ocultas
moderation-history = Historial
moderation-name-approved-this = { $name } aprobó esto
moderation-name-hid-this = { $name } ocultó esto
moderation-name-restored-this = { $name } restauró esto
moderation-name-requeued-this = { $name } devolvió esto a la cola
moderation-name-merged-this = { $name } fusionó esto
moderation-name-deleted-this = { $name } eliminó esto
moderation-deleted-account = Una cuenta eliminada
moderation-text-is-gone = El texto ya no existe.
moderation-reason-reason = Motivo: { $reason }
moderation-nothing-on-record = No consta nada
moderation-who-approved-hid-or = Aquí consta quién aprobó, ocultó o restauró cada texto, y por qué.

moderation-text-that-you-had = Se editó un texto que usted había marcado. Se desmarcó para que vuelva a leerlo.
moderation-hide-proposals =
    ¿Ocultar { $count ->
        [one] { $count } propuesta
        [many] { $count } de propuestas
       *[other] { $count } propuestas
    }?
moderation-hid =
    { $kind ->
        [proposal] { $count ->
            [one] Se ocultó { $count } propuesta.
            [many] Se ocultaron { $count } de propuestas.
           *[other] Se ocultaron { $count } propuestas.
        }
       *[response] { $count ->
            [one] Se ocultó { $count } respuesta.
            [many] Se ocultaron { $count } de respuestas.
           *[other] Se ocultaron { $count } respuestas.
        }
    }
moderation-approved =
    { $kind ->
        [proposal] { $count ->
            [one] Se aprobó { $count } propuesta.
            [many] Se aprobaron { $count } de propuestas.
           *[other] Se aprobaron { $count } propuestas.
        }
       *[response] { $count ->
            [one] Se aprobó { $count } respuesta.
            [many] Se aprobaron { $count } de respuestas.
           *[other] Se aprobaron { $count } respuestas.
        }
    }
moderation-restored =
    { $kind ->
        [proposal] { $count ->
            [one] Se restauró { $count } propuesta.
            [many] Se restauraron { $count } de propuestas.
           *[other] Se restauraron { $count } propuestas.
        }
       *[response] { $count ->
            [one] Se restauró { $count } respuesta.
            [many] Se restauraron { $count } de respuestas.
           *[other] Se restauraron { $count } respuestas.
        }
    }

moderation-moderation-queue = Cola de moderación
moderation-key-restore = restaurar
moderation-key-approve = aprobar
moderation-search-this-list = Buscar en esta lista
moderation-key-next = siguiente
moderation-key-previous = anterior
moderation-key-select = seleccionar
moderation-shift-x = Mayús X
moderation-key-select-all = seleccionar todo
moderation-key-hide = ocultar
moderation-restore = Restaurar
moderation-restore-selected = Restaurar selección
moderation-approve = Aprobar
moderation-approve-selected = Aprobar selección
moderation-hide-selected = Ocultar selección
moderation-select-all = Seleccionar todo
moderation-count-selected =
    { $count ->
        [one] { $count } seleccionada
        [many] { $count } de seleccionadas
       *[other] { $count } seleccionadas
    }
moderation-reason-for-hiding = Motivo para ocultar
moderation-try-fewer-words = Pruebe con menos palabras.
moderation-nothing-is-waiting = No hay nada pendiente
moderation-what-people-write-appears = Lo que se escribe aparece aquí a medida que se envía.
moderation-what-people-write-shows = Lo que se escribe se muestra de inmediato. En Ajustes puede exigir aprobación previa.
moderation-nothing-is-visible = No hay nada visible
moderation-what-everyone-can-see = Aquí figura lo que todos pueden ver.
moderation-nothing-is-hidden = No hay nada oculto
moderation-what-you-hide-is = Lo que oculte se guarda aquí y se puede restaurar.
