vote-next-vote-too-dear = El siguiente voto cuesta { $next } y su saldo es { $left }
vote-next-vote-costs =
    El siguiente voto cuesta { $count ->
        [one] { $count } crédito
        [many] { $count } de créditos
       *[other] { $count } créditos
    }
vote-count-credit-spent =
    { $count ->
        [one] { $count } crédito gastado
        [many] { $count } de créditos gastados
       *[other] { $count } créditos gastados
    }
vote-remove-vote = Quitar un voto
vote-add-vote = Añadir un voto
vote-unit-of-votes =
    { $count ->
        [one] voto
        [many] votos
       *[other] votos
    }

vote-spread-budget-credits-over = Reparta { $budget } créditos entre las propuestas: cada voto adicional a la misma cuesta más.
vote-how-this-vote-works = Cómo funciona esta votación
vote-rules-of-this-vote = Reglas de esta votación
vote-rule-of-winners =
    { $count ->
        [one] Gana la propuesta con más votos. Si hay empate, se declara y no se desempata.
        [many] Ganan las { $count } de propuestas con más votos. Si hay empate en el último puesto, se declara y no se desempata.
       *[other] Ganan las { $count } propuestas con más votos. Si hay empate en el último puesto, se declara y no se desempata.
    }
vote-members-vote-and-guests = Votan los miembros y los invitados cuyo enlace lo permite.
vote-only-holders-of-personal = Solo votan quienes tienen un enlace de voto personal.
vote-nobody-sees-tally-before = Nadie ve el recuento antes del cierre.
vote-tally-is-live-so = El recuento se ve en tiempo real, así que el momento en que cambia puede revelar un voto.
vote-vote-counts-only-with =
    La votación solo es válida con al menos { $count ->
        [one] { $count } votante
        [many] { $count } de votantes
       *[other] { $count } votantes
    }.
vote-voting-opens-once-proposals = La votación se abre una vez recibidas las propuestas.
vote-deadline-is-time = Fecha límite: { $time }.
vote-you-can-change-your = Puede cambiar sus votos hasta el cierre. Después se publican todas las papeletas, sin nombres.

vote-vote-is-closed = La votación está cerrada.
vote-voting-opens-when-facilitator = Se podrá votar cuando el facilitador inicie la votación. Esta página se actualiza sola.
vote-this-vote-is-by = Aquí se vota con un enlace de voto personal. Si recibió uno, ábralo para votar.
vote-you-can-read-and = Aquí puede leer y proponer. Para votar, pida al facilitador un enlace de voto personal.
vote-shuffled = Al azar
vote-my-votes-first = Mis votos primero
vote-order = Orden
vote-nothing-to-vote-on = Aún no hay nada que votar
vote-proposals-appear-here-as = Las propuestas aparecen aquí a medida que se presentan.
vote-make-proposal = Hacer una propuesta

vote-refunded =
    Un facilitador retiró una propuesta a la que usted dio { $votes ->
        [one] { $votes } voto
        [many] { $votes } de votos
       *[other] { $votes } votos
    }. Recuperó { $credits ->
        [one] { $credits } crédito
        [many] { $credits } de créditos
       *[other] { $credits } créditos
    }.
vote-restored-named =
    Un facilitador restauró «{ $text }», con { $votes ->
        [one] { $votes } voto suyo
        [many] { $votes } de votos suyos
       *[other] { $votes } votos suyos
    }.
vote-restored =
    Un facilitador restauró una propuesta, con { $votes ->
        [one] { $votes } voto suyo
        [many] { $votes } de votos suyos
       *[other] { $votes } votos suyos
    }.
vote-restored-named-in-part =
    Un facilitador restauró «{ $text }». Usted le había dado { $votes ->
        [one] { $votes } voto
        [many] { $votes } de votos
       *[other] { $votes } votos
    } y sus créditos alcanzaron para { $back }.
vote-restored-in-part =
    Un facilitador restauró una propuesta. Usted le había dado { $votes ->
        [one] { $votes } voto
        [many] { $votes } de votos
       *[other] { $votes } votos
    } y sus créditos alcanzaron para { $back }.
vote-ballot-that-you-cast = La papeleta que emitió aquí se reemplazó en otro dispositivo. Si no fue usted, avise al facilitador, que puede anular este enlace.
vote-ballot-was-cast-with = Se emitió una papeleta con este enlace en otro dispositivo. Solo ese dispositivo puede leerla.
vote-replace-that-ballot = ¿Reemplazar esa papeleta?
vote-its-votes-are-dropped = Los votos de esa papeleta se descartan y usted empieza de nuevo aquí. Se avisa al otro dispositivo.
vote-replace-it = Reemplazarla
vote-vote-here-instead = Votar desde aquí

vote-your-votes-are-reset = Sus votos volvieron a cero.
vote-saved = Guardado
vote-count-waiting = { $count } en espera
vote-your-wallet = Su monedero
vote-left-of-budget-credits =
    { $left ->
        [one] Queda
        [many] Quedan
       *[other] Quedan
    } { $left } de { $budget } créditos
vote-reset = Reiniciar
