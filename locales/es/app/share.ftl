share-add-responses-that-it = Añadir las respuestas que no cita
share-up-to-about-1 = Hasta unas 1500. Se despliegan al final de la vista previa para que pueda leerlas antes.
share-what-stranger-will-see = Lo que verá el público
share-anyone-with-link-can = Cualquiera con un enlace puede leer la versión { $version } tal como aparece abajo, sin cuenta. No verá nada más de la colmena.
share-make-public-link = Crear enlace público
share-version-version-with-unquoted = Versión { $version } con respuestas no citadas, compartida { $ago }
share-version-version-with-quoted = Versión { $version } solo con respuestas citadas, compartida { $ago }
share-it-stops-working-at = Deja de funcionar de inmediato para todos los que lo tengan.
share-public-link = Enlace público

share-made-links =
    { $count ->
        [one] Se creó { $count } enlace de voto.
        [many] Se crearon { $count } de enlaces de voto.
       *[other] Se crearon { $count } enlaces de voto.
    }
share-number-of-links-must = El número de enlaces debe ser un número entero.
share-ballot-links = Enlaces de voto
share-one-for-each-voter = Uno por votante, que se entrega en la entrada. Cada uno contiene una papeleta, que solo puede leer el dispositivo que la emitió.
share-how-many-links = Cuántos enlaces
share-make-ballot-links = Crear enlaces de voto
share-issued = Emitidos
share-used = Usados
share-void = Anulados
share-print-slips = Imprimir tarjetas
share-download-as-csv = Descargar en CSV
share-both-hold-unused-links = Ambas opciones incluyen solo los enlaces sin usar.
share-no-slip-has-that = Ninguna tarjeta tiene ese número.
share-void-ballot-link-number = ¿Anular el enlace de voto { $number }?
share-it-stops-working-and = Deja de funcionar, y una papeleta emitida con él no contará. La participación no reflejará el cambio antes del cierre.
share-it-stops-working-ballot = Deja de funcionar. Una papeleta emitida con él se mantiene y cuenta, porque el recuento en tiempo real revelaría su contenido.
share-void-link = Anular enlace
share-link-number-is-void = El enlace { $number } está anulado.
share-link-number-has-been = El enlace { $number } ya se abrió.
share-link-number-is-unused = El enlace { $number } está sin usar.
share-ballot-link = Enlace de voto
share-void-this-link = Anular este enlace
share-copy-or-void-one = Copiar o anular un enlace
share-number-on-slip = Número de la tarjeta

share-guest-link = Enlace de invitado
share-one-link-for-whole = Un enlace para todos los presentes. Los invitados no necesitan cuenta y solo acceden a esta conversación.
share-phones-cannot-open-this = Los teléfonos no pueden abrir este enlace.
share-it-points-at-localhost = Apunta a localhost, que es solo este equipo. Inicie Waggle con { $command } para dar servicio a la red local.
share-another-link = Otro enlace
share-let-guests-vote-through = Permitir que los invitados voten con este enlace
share-anyone-can-then-get = Cualquiera podrá obtener otro monedero abriéndolo en otro navegador. Para una votación con garantías, use enlaces de voto.
share-let-guests-read-imported = Permitir que los invitados lean las respuestas importadas
share-anyone-with-link-can-then = Cualquiera con el enlace podrá leer todas las respuestas de sus archivos. Si no, solo verá las que usted preseleccione.
share-it-stops-working-also = Deja de funcionar, también para los invitados que entraron con él. Lo que escribieron se conserva.
share-can-vote = permite votar
share-can-read-imported-answers = permite leer respuestas importadas
share-show-on-big-screen = Mostrar en pantalla grande

share-no-slips-to-print = No hay tarjetas que imprimir
share-every-ballot-link-is = Todos los enlaces de voto están usados o anulados.
share-slips-first-to-last = Tarjetas { $first } a { $last }
share-batch = Lote
share-ballot-number-scan-to = Papeleta { $number }. Escanee para votar y no la comparta.
