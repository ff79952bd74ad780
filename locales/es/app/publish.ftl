publish-this-is-a-draft = Esto es un borrador. Solo lo ven los facilitadores hasta que lo compartas.
publish-edit-draft = Editar el borrador
publish-back-to-report = Volver al informe
publish-foreword = Prólogo
publish-foreword-hint = Abre el informe con tus palabras y no se oculta nada en él. Las versiones nuevas lo conservan.
publish-save = Guardar
publish-saved = Guardado en el borrador
publish-sections = Secciones, contestaciones y citas
publish-sections-hint = Abre un tema para contestarlo o cambiar sus citas. Desmarca una sección para dejarla fuera; el informe lo indicará. Las cifras no se pueden cambiar.
publish-answer = Nuestra contestación
publish-answer-hint = Qué has hecho o harás al respecto, o por qué no.
publish-answered = Contestado
publish-stray-answer = Esta versión ya no tiene el tema de esta contestación, así que no aparece. Cópiala bajo otro.
publish-discard-answer = Descartar esta contestación
publish-swap = Cambiar
publish-drop-quote = Quitar
publish-add-quote = Añadir una cita
publish-choose-quote = Elegir una cita
publish-use-quote = Citar esto
publish-sharing-ends-draft = Revisa lo que va a salir. Cuando compartas la versión { $version }, en la conversación o con un enlace público, solo podrás cambiar sus máscaras.
publish-personal-details = Datos personales
publish-share-inside = Compartir en la conversación
publish-shared = Miembros e invitados ya pueden leer el informe
publish-word-file = Archivo de Word
publish-html-file = Archivo HTML
publish-looking = Buscando datos personales. La primera vez se descarga un modelo de 260 MB.
publish-without-model = El modelo que encuentra nombres no está disponible. Se ocultan más palabras de las necesarias y puede escaparse algún nombre, así que lee cada texto.
publish-tap-a-word = Las palabras resaltadas no salen. Para ocultar o mostrar una, elige Cambiar y luego la palabra.
publish-texts-to-show = Textos que se muestran
publish-all-texts = Todos los textos ({ $count })
publish-masked-texts = Con máscaras ({ $count })
publish-texts-that-go-out = Textos que salen
publish-show-more = Mostrar más
publish-response-number = N.º { $number }
publish-name-or-label = Un título o una etiqueta
publish-change-masks = Cambiar
publish-done = Listo
publish-reset-masks = Volver a lo encontrado
publish-kind =
    { $kind ->
        [name] nombre
        [email] correo
        [phone] teléfono
        [postcode] código postal
        [address] dirección
        [id] identificador
       *[other] oculto
    }
