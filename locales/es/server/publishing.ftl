report-is-shared = Esta versión ya se compartió y no cambia. Crea una versión nueva para editar.
report-no-such-theme = Esta versión del informe no tiene ese tema.
report-no-such-section = Esta versión del informe no tiene esa sección, o no se puede dejar fuera.
report-no-such-quote = No está entre las citas disponibles de este tema. Quizá alguien acaba de cambiarlas.
report-too-many-quotes = Un tema puede tener como máximo { $limit } citas.
report-too-many-edits = Como máximo { $limit } temas pueden tener contestación o citas elegidas.
report-no-such-text = Esta versión del informe no muestra ese texto.
report-mask-outside = Una máscara debe acabar después de empezar, y dentro de los { $length } caracteres del texto.
workbook-responses = Respuestas
workbook-codebook = Libro de códigos
workbook-breakdowns = Desgloses
workbook-number = N.º
workbook-text = Respuesta
workbook-text-continued = Respuesta, continuación
workbook-codes = Códigos
workbook-subthemes = Subtemas
workbook-coded-by = Codificada por
workbook-person = persona
workbook-model = modelo
workbook-stance = Postura
workbook-side =
    { $stance ->
        [for] a favor
        [against] en contra
        [mixed] mixta
       *[unclear] dudosa
    }
workbook-campaign = Campaña: copia del n.º
workbook-id = Identificador
workbook-code = Código
workbook-subtheme = Subtema
workbook-coded = Respuestas codificadas
workbook-base = De
workbook-share = Porcentaje codificado
workbook-estimate = Porcentaje tras comprobar
workbook-low = Intervalo del 95 %: desde
workbook-high = Intervalo del 95 %: hasta
workbook-unchecked = sin comprobar
workbook-without-campaigns = Codificadas, sin campañas
workbook-description = Descripción
workbook-attribute = Atributo
workbook-value = Valor
