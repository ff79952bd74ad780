research-score-too-low = { $check } obtuvo { $score }, y el mínimo es { $bound }.
research-score-too-high = { $check } obtuvo { $score }, y el máximo es { $bound }.

analysis-not-failed = Ese análisis no falló.
brief-taken-over = Otras personas asumieron este encargo, así que la redacción es de ellas.
brief-edit-malformed = Eso no es un cambio de este encargo.
brief-edit-too-early = Ese cambio se basa en otros que el servidor no ha recibido.
brief-edit-too-large = Una actualización puede ocupar como máximo 64 KiB.
brief-too-large = Un encargo con su historial puede ocupar como máximo 256 KiB.
brief-sealed = La investigación ya empezó, así que su encargo está cerrado.
brief-changed = El encargo cambió desde que usted lo leyó.
offer-dismissed = Esta oferta se descartó.
research-nested = El chat de un informe no puede iniciar una investigación. Pídala en la sala de la que procede el informe.
research-lease-ended = La reserva hecha con esta clave terminó. Reserve con una clave nueva.
research-taken = Esa investigación terminó o la está haciendo alguien más.
research-finding-needs-source = Cada hallazgo necesita la dirección http o https de su fuente.
research-lease-lost = Su reserva de esa investigación venció. Vuelva a reservarla.
research-not-started = Esta investigación no se ha iniciado.

research-no-subject = Ningún fragmento nombra el asunto, así que la oferta queda oculta hasta que se redacte un encargo.
research-classifier-failed = El clasificador integrado falló con este mensaje.
research-analysis-failed = No se pudo completar el análisis.
brief-no-model = No hay ningún modelo de lenguaje configurado para redactar el encargo.
brief-uncited = El encargo del modelo de lenguaje no citó los mensajes que recibió.
brief-failed = No se pudo redactar el encargo.
research-by-agent = un agente está investigando
research-report-deleted = Se eliminó su informe.
research-taken-back = Se retiraron las palabras que la pedían.
research-queued = a la espera de empezar
research-searching = a la espera de la búsqueda web
research-writing = redactando el informe
research-planning = planificando la búsqueda
research-failed = No se pudo completar la investigación.
research-found-nothing = La búsqueda no encontró nada para este encargo, así que no hay informe.
research-no-search = Este servidor no tiene búsqueda web. Su operador puede fijar WAGGLE_SEARCH en searxng, brave o wikipedia, o un agente con acceso a la web puede tomar la solicitud por MCP con claim_research.
research-waits-for-agent = a la espera de un agente. { $advice }

research-no-model = No hay ningún modelo de lenguaje configurado.
research-uncited = El modelo de lenguaje no citó nada de lo que devolvió la búsqueda.
research-digest =
    Los pasajes más relevantes de la búsqueda, citados de { $count ->
        [one] { $count } fuente
        [many] { $count } de fuentes
       *[other] { $count } fuentes
    }.
research-digest-caveat = { $why } Por eso, esto es una recopilación: las fuentes no se han contrastado entre sí.
research-findings-dropped = Se omitieron los hallazgos que citaban una página que la búsqueda no devolvió.
research-snippets = Se basa en los pasajes que devolvió la búsqueda, no en las páginas completas.
research-report = Informe de investigación
research-summary = Resumen
research-findings = Hallazgos
research-caveats = Salvedades
research-sources = Fuentes
research-claimed = { $source } (según el propio agente)
research-link-removed = { "[" }enlace eliminado]
research-cited = Investigación: { $title }
