report-draft = { $kind } (borrador)
report-foreword = Prólogo
report-answer = Nuestra contestación
report-masked =
    { $kind ->
        [name] { "[" }nombre]
        [email] { "[" }correo]
        [phone] { "[" }teléfono]
        [postcode] { "[" }código postal]
        [address] { "[" }dirección]
        [id] { "[" }identificador]
       *[other] { "[" }oculto]
    }
report-closed-questions = Preguntas cerradas
report-question = Pregunta { $number }
report-question-titled = Pregunta { $number }: { $question }
report-no-question = Otras respuestas
report-about-question = { $title }, «{ $question }»:
report-about = { $title }:
report-asked = <b>Se preguntó:</b> { $question }
report-share-unchecked = { $percent } ({ $count }, sin comprobar)
report-share-exact = { $percent } ({ $count })
report-share-estimated = { $percent } (de { $low } a { $high })
report-theme-at = «{ $name }» con un { $figure }
report-largest = Lo más mencionado en las respuestas ({ $total } en total): { $themes }.
report-raised = Respuestas que lo plantean: { $count } de { $total } ({ $percent }).
report-raised-about = Respuestas que lo plantean: unas { $count } de { $total } ({ $percent }).
report-raised-rarely = Lo plantean pocas de las respuestas ({ $total }), o ninguna.
report-interval = El intervalo del 95 % va de { $low } a { $high }.
report-unchecked = Esta cifra está sin comprobar.
report-all-checked = Todas las respuestas las comprobó una persona.
report-unchecked-caution = Las cifras marcadas como sin comprobar son solo del programa. Ninguna persona ha comprobado una muestra aleatoria suficiente, así que se desconoce cuánto se desvían.
report-ranges = Un rango entre paréntesis es un intervalo del 95 %. Indica cuánto puede desviarse un porcentaje de estas respuestas, y no dice nada de la población en general.
report-base = Cada porcentaje se calcula sobre todas las respuestas ({ $total }).
report-base-of-question = Cada porcentaje se calcula sobre todas las respuestas a esta pregunta ({ $total }).
report-over-all = Una respuesta cuenta una vez en cada tema que plantea, así que los porcentajes pueden sumar más del 100 %.
report-had-no-comment = Sin comentario, con solo «no», «nada» o algo parecido: { $share }.
report-no-comment = Sin comentario
report-no-theme = Sin tema o sin comentario
report-column-share = Porcentaje de { $total }
report-column-share-estimated = Porcentaje de { $total }, con su intervalo del 95 %
report-topics = <b>Incluye (sin comprobar): </b>{ $topics }.
report-topics-and-more = <b>Incluye (sin comprobar): </b>{ $topics }; y { $more } más.
report-for-and-against = A favor y en contra
report-statement = La afirmación era «{ $statement }».
report-positions = De las { $total } respuestas, un { $favour } está a favor y un { $against } en contra.
report-positions-stated = Según lo contestado a «{ $question }», de las { $total } respuestas un { $favour } está a favor y un { $against } en contra.
report-positions-unchecked = No se ha comprobado cuántas están a favor y en contra, así que no se dan totales.
report-reasons-counted = Cada razón lleva el número de respuestas que la dan. Esas cifras están sin comprobar.
report-reasons-ordered = En cada lado va primero la razón más hallada. La longitud de una lista no dice nada del tamaño de ese lado.
report-reasons-for = Razones a favor
report-reasons-against = Razones en contra
report-no-reasons = Ninguna razón de este lado se repite lo bastante para figurar.
report-campaigns = Campañas
report-copies = Proceden de una campaña, como copias o casi copias de un mismo texto: { $share }.
report-copies-counted = Las cifras de este informe las incluyen. Lo que alguien añadió con sus palabras cuenta en ambos casos.
report-campaign-size = envíos: { $count }
report-column-with-copies = Con las copias (de { $total })
report-column-without-copies = Sin ellas (de { $total })
report-without-campaigns = Sin las copias de campaña, la cifra es { $count }.
report-copies-estimated = El intervalo de cada cifra figura bajo su tema.
report-counts-unchecked = Estas cifras están sin comprobar.
report-and-others = { $value } y unos pocos más
report-compared-base = Cada porcentaje se calcula sobre las respuestas de su columna, cuyo número figura en el encabezado.
report-compared-dash = Un guion indica menos de { $fewest } personas, o una cifra de la que podría deducirse la suya. Una tabla larga omite los temas que solo tendrían guiones.
report-compared-unchecked = Son las respuestas tal como se codificaron, sin comprobar ni corregir. Pueden diferir de los porcentajes corregidos de arriba, y una diferencia pequeña entre columnas puede deberse al programa.
report-next-backed = <b>Qué propuestas someter a votación.</b> Propuestas con más apoyos que rechazos: { $count }. La primera: { $quote }
report-method-masks = Cuando este informe se comparte o se guarda, una palabra entre corchetes sustituye a cada dato personal.
report-method-found = Un programa dividió cada respuesta en sus ideas, las agrupó en temas y les puso nombre. Un facilitador pudo corregirlos.
report-method-codebook = Los temas son un libro de códigos fijado por un facilitador. Un programa lo aplicó a las respuestas que nadie comprobó, y aprendió de las comprobadas.
report-method-none-checked = Ninguna respuesta fue comprobada por una persona.
report-method-checked = Respuestas comprobadas por personas: { $checked } de { $total }, { $sampled } de ellas al azar.
report-method-matched = En las elegidas al azar, sin haber visto su comprobación, el programa coincidió con las personas en { $score } sobre 100 (micro-F1).
report-method-agreement = Una segunda persona comprobó { $count } a ciegas. Más allá del azar, su acuerdo fue de { $score } sobre 100 (kappa de Cohen).
report-method-intervals = La cifra de cada tema es la del programa, corregida con sus errores en la muestra aleatoria (prediction-powered inference).
report-method-stance = La postura de una respuesta procede de una comprobación humana; si no, de una pregunta cerrada; si no, del programa. Los totales del programa nunca se dan.
report-method-quotes-chosen = Un facilitador eligió algunas de las citas.
report-method-left-out = Un facilitador dejó fuera de esta versión: { $sections }.
