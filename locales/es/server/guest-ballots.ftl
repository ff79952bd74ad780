count-decimal = { $whole },{ $fraction }
count-verdict-on = <b>{ $verdict }</b>: { $name }
outcome-abstain = Abstención
costs-unconfirmed = Se podrá votar cuando un facilitador haya confirmado el coste de cada propuesta.
money-too-much = Ese importe es demasiado alto.
proposal-bad-link = Un enlace empieza por https:// o http:// y no lleva espacios.
proposal-bad-picture = Una imagen es un archivo PNG, JPEG o WebP de hasta { $kilobytes } kB, como dirección data: en base64.
too-many-comments = Una propuesta admite como máximo { $limit } argumentos.
no-comment = Ese argumento no existe.
mail-ballot-subject = Su papeleta: { $title }
mail-ballot-reminder-subject = Recordatorio para votar: { $title }
mail-ballot =
    { $hive } le invita a votar sobre «{ $title }». Este enlace es solo suyo; no lo comparta:

    { $url }

    Su número es el { $number }. Si otra persona lo ha usado, dé ese número al facilitador.
mail-ballot-reminder = Todos reciben este recordatorio, porque nadie sabe quién ha votado. Si ya lo hizo, no tiene que hacer nada más.
