app-this-field = Este campo
app-your-link-or-slip = Su enlace o tarjeta se anuló. Pida otro al facilitador.
app-waggle-cannot-be-reached = No se puede conectar con Waggle. Revise su conexión e inténtelo de nuevo.
app-it-could-not-be = No se pudo enviar en todo un día.
app-servers-answer-could-not = No se pudo leer la respuesta del servidor. Pruebe a recargar la página.
app-server-answered-with-error = El servidor respondió con el error { $status }. Inténtelo de nuevo en un momento.

app-not-saved =
    { $what ->
        [answer] Su respuesta no se guardó. { $reason }
        [message] Su mensaje no se guardó. { $reason }
        [proposal] Su propuesta no se guardó. { $reason }
        [vote] Su voto no se guardó. { $reason }
       *[response] Su respuesta no se guardó. { $reason }
    }
app-not-sent-yet-waggle = Aún sin enviar. Waggle sigue intentándolo.
app-sending = Enviando…

app-just-now = ahora mismo
app-hours-left = { $hours } h { $minutes } min

app-language = Idioma

app-connection-lost-reconnecting = Sin conexión. Reconectando…
app-connection-lost-count-change =
    { $count ->
        [one] Sin conexión. { $count } cambio pendiente.
        [many] Sin conexión. { $count } de cambios pendientes.
       *[other] Sin conexión. { $count } cambios pendientes.
    }
app-count-change-waiting-to =
    { $count ->
        [one] { $count } cambio pendiente de envío.
        [many] { $count } de cambios pendientes de envío.
       *[other] { $count } cambios pendientes de envío.
    }

app-copied = Copiado
app-copy = Copiar

app-not-saved-yet = Aún sin guardar
app-discard-changes = Descartar cambios

app-choose-another-file = Elegir otro archivo

app-not-found = No encontrado
app-there-is-nothing-here = Aquí no hay nada
app-address-may-be-mistyped = Puede que la dirección esté mal escrita o ya no exista.
app-go-to-start = Ir al inicio

app-qr-code-of-link = Código QR del enlace

app-loading = Cargando
app-this-is-not-open = No tiene acceso a esto
app-that-did-not-load = No se pudo cargar
app-show-more = Mostrar más

app-undo = Deshacer
app-dismiss = Cerrar
app-between-facts = { " · " }
