common-your-account = Su cuenta
common-name = Nombre
common-password = Contraseña
common-new-password = Nueva contraseña
common-email = Correo electrónico
common-agents = Agentes
common-all-tags = Todas las etiquetas
common-other = Otros
common-all-themes = Todos los temas
common-search-proposals = Buscar propuestas
common-search-responses = Buscar respuestas
common-nothing-matches = Sin coincidencias
common-clear-filters = Quitar los filtros
common-understand = Comprender
count-responses =
    { $count ->
        [one] { $count } respuesta
        [many] { $count } de respuestas
       *[other] { $count } respuestas
    }
common-responses = Respuestas
common-new-conversation = Nueva conversación
common-ask-your-first-question = Haga su primera pregunta
common-start-conversation = Iniciar una conversación
common-invite-people = Invitar a personas
common-send = Enviar
common-anonymous = Anónimo
common-edit = Editar
common-save = Guardar
common-hide = Ocultar
common-delete = Eliminar
common-proposals = Propuestas
common-see-result = Ver el resultado
common-go-to-vote = Ir a la votación
common-closed = Finalizó
count-proposals =
    { $count ->
        [one] { $count } propuesta
        [many] { $count } de propuestas
       *[other] { $count } propuestas
    }
count-participants =
    { $count ->
        [one] { $count } participante
        [many] { $count } de participantes
       *[other] { $count } participantes
    }
count-voters =
    { $count ->
        [one] { $count } votante
        [many] { $count } de votantes
       *[other] { $count } votantes
    }
common-you = Usted
count-votes =
    { $count ->
        [one] { $count } voto
        [many] { $count } de votos
       *[other] { $count } votos
    }
count-credits =
    { $count ->
        [one] { $count } crédito
        [many] { $count } de créditos
       *[other] { $count } créditos
    }
common-report = Informe
common-version-and-time = Versión { $version } · { $time }
common-print = Imprimir
common-members = Miembros
common-this-is-for-facilitators = Esto es para facilitadores
common-theme = Tema
count-groups =
    { $count ->
        [one] { $count } grupo
        [many] { $count } de grupos
       *[other] { $count } grupos
    }
common-try-again = Reintentar
count-likes =
    { $count ->
        [one] { $count } me gusta
        [many] { $count } de me gusta
       *[other] { $count } me gusta
    }
common-close = Cerrar
common-question = Pregunta
common-saving = Guardando…
common-your-hives = Sus colmenas
common-rooms = Salas
common-inbox = Bandeja
common-log = Registro
common-notices = Avisos
common-webhooks = Webhooks
common-cancel = Cancelar
count-results =
    { $count ->
        [one] { $count } resultado
        [many] { $count } de resultados
       *[other] { $count } resultados
    }
common-count-new =
    { $count ->
        [one] { $count } novedad
        [many] { $count } de novedades
       *[other] { $count } novedades
    }
