curate-rename-name = Cambiar el nombre de «{ $name }»
curate-merge-name-into = Fusionar «{ $name }» con…
curate-move-this-response-to = Mover esta respuesta a…
curate-choose-theme = Elija un tema
curate-merge = Fusionar
curate-move = Mover
curate-your-change-stays-when = Su cambio se mantiene cuando se recalculan los temas.

curate-shortlist = Preselección
curate-asks-about-shortlist =
    La ficha pregunta ahora por { $count ->
        [one] { $count } afirmación
        [many] { $count } de afirmaciones
       *[other] { $count } afirmaciones
    }.
curate-asks-about-all = La ficha pregunta ahora por todas las respuestas, salvo las importadas.
curate-few-hundred-people-cannot = Unos cientos de personas no pueden valorar miles de respuestas. Limite la ficha a una preselección para que cada afirmación reciba suficientes valoraciones. Se sugieren las más típicas de cada subtema. Los invitados pueden leer las respuestas importadas que incluya.
curate-find-other-responses = Buscar otras respuestas
curate-use-this-shortlist = Usar esta preselección
curate-count-chosen =
    { $count ->
        [one] { $count } elegida
        [many] { $count } de elegidas
       *[other] { $count } elegidas
    }
curate-lift-limit = Quitar el límite
