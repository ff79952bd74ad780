facilitate-added =
    { $kind ->
        [proposal] { $count ->
            [one] Se añadió { $count } propuesta.
            [many] Se añadieron { $count } de propuestas.
           *[other] Se añadieron { $count } propuestas.
        }
       *[response] { $count ->
            [one] Se añadió { $count } respuesta.
            [many] Se añadieron { $count } de respuestas.
           *[other] Se añadieron { $count } respuestas.
        }
    }
facilitate-paste-list = Pegar una lista
facilitate-one-on-each-line = Una por línea
facilitate-bullets-and-numbers-at = Se quitan las viñetas y los números al inicio de cada línea.
facilitate-add-all = Añadir todas

facilitate-take-proposals-again = Volver a admitir propuestas
facilitate-take-responses-again = Volver a admitir respuestas
facilitate-end-proposals = Cerrar las propuestas
facilitate-start-vote = Iniciar la votación
facilitate-take-only-feedback = Admitir solo valoraciones
facilitate-close-vote = Cerrar la votación
facilitate-close-conversation = Cerrar la conversación
facilitate-close-vote-question = ¿Cerrar la votación?
facilitate-nobody-can-vote-after = Ya nadie podrá votar y todos verán el resultado. Una votación cerrada no se puede reabrir.
facilitate-close-and-count = Cerrar y contar
facilitate-close-with-waiting =
    { $count ->
        [one] { $count } propuesta sigue pendiente
        [many] { $count } de propuestas siguen pendientes
       *[other] { $count } propuestas siguen pendientes
    } de aprobación. ¿Cerrar la votación?
facilitate-what-waits-will-never = Lo pendiente no llegará a votarse, porque una votación cerrada no se puede reabrir. Está en Moderar.
facilitate-go-on-with-waiting =
    { $count ->
        [one] { $count } propuesta sigue pendiente
        [many] { $count } de propuestas siguen pendientes
       *[other] { $count } propuestas siguen pendientes
    } de aprobación. ¿Continuar?
facilitate-what-waits-is-not = Lo pendiente no figura en la papeleta hasta que lo apruebe en Moderar.
facilitate-go-on-without = Continuar así

facilitate-nothing-here-yet = Aún no hay nada
facilitate-what-you-write-appears = Lo que escriba aparece aquí, agrupado por temas.
facilitate-closes-in = Cierra en
facilitate-full-screen = Pantalla completa
facilitate-leave = Salir
facilitate-taking-part = Participantes
facilitate-voters = Votantes
facilitate-latest-texts = Últimos textos
facilitate-you-can-vote-there = Allí también puede votar.
facilitate-to-vote-scan-your = Para votar, escanee su propia tarjeta.
facilitate-members-vote-with-their = Los miembros votan con su cuenta.
facilitate-voting-takes-personal-slip = Para votar hace falta una tarjeta personal, que aún no se ha repartido.
facilitate-scan-to-take-part = Escanee para participar.
facilitate-how-will-people-vote = ¿Cómo se votará?
facilitate-guest-link-lets-people = Un enlace de invitado permite leer y proponer. Para que cada persona vote una vez, reparta también { $slips }.
facilitate-personal-ballot-slips = tarjetas de voto personales

facilitate-archive-or-delete = Archivar o eliminar
facilitate-archived-conversation-leaves-list = Una conversación archivada sale de la lista, no admite nada nuevo y se puede recuperar.
facilitate-bring-back = Recuperar
facilitate-archive = Archivar
facilitate-its-proposals-ballots-reports = Sus propuestas, papeletas, informes y enlaces se eliminan para siempre. En el registro constará que usted la eliminó.
facilitate-all-that-was-written = Todo lo escrito y votado en ella se elimina para siempre, con sus informes y enlaces.
facilitate-delete-title = ¿Eliminar «{ $title }»?
facilitate-delete-conversation = Eliminar conversación
facilitate-conversation-is-deleted = Se eliminó la conversación.

facilitate-at-once = De inmediato
facilitate-people-vote-while-proposals = Se vota mientras siguen llegando propuestas.
facilitate-when-you-start-vote = Cuando usted la inicie
facilitate-everyone-votes-on-same = Todos votan sobre la misma lista definitiva.
facilitate-and-guests-whose-link = Y los invitados cuyo enlace permite votar.
facilitate-ballot-links-only = Solo enlaces de voto
facilitate-one-wallet-for-each = Un monedero por cada enlace personal que reparta.
facilitate-after-close = Tras el cierre
facilitate-until-then-nobody-sees = Hasta entonces nadie ve el recuento, ni siquiera usted.
facilitate-live = En tiempo real
facilitate-counts-that-move-can = El momento en que cambia el recuento puede revelar un voto.
facilitate-number-of-winners-must = El número de ganadoras debe ser un número entero.
facilitate-quorum-must-be-whole = El quórum debe ser un número entero.
facilitate-voting-opens = La votación se abre
facilitate-who-votes = Quién vota
facilitate-results-show = Los resultados se ven
facilitate-winners = Ganadoras
facilitate-how-many-proposals-win = Cuántas propuestas ganan.
facilitate-quorum-optional = Quórum (opcional)
facilitate-how-many-voters-it = Cuántos votantes hacen falta.
facilitate-deadline-optional = Fecha límite (opcional)
facilitate-it-closes-by-itself = En ese momento se cierra sola. La hora es la de su zona horaria.

facilitate-imports = Importaciones
facilitate-add-responses-from-file = Añada respuestas desde un archivo o deshaga una importación anterior.
facilitate-manage-imports = Gestionar importaciones
facilitate-phase = Fase
facilitate-details = Detalles
facilitate-exports = Exportaciones
facilitate-hidden-responses-are-in = Ninguna incluye las respuestas ocultas. El informe está en la pestaña Resultado.
facilitate-people-can-make-proposals = Se pueden hacer propuestas, y votar si las reglas permiten hacerlo de inmediato.
facilitate-people-can-respond-and = Se puede responder y expresar acuerdo o desacuerdo con los demás.
facilitate-people-can-vote-no = Se puede votar. No se admiten propuestas.
facilitate-people-can-agree-or = Se puede expresar acuerdo o desacuerdo. No se admiten respuestas.
facilitate-vote-is-closed-it = La votación está cerrada. Queda como constancia y ya no cambia.
facilitate-conversation-is-closed-it = La conversación está cerrada. Se puede reabrir.
facilitate-saved = Guardado.
facilitate-approve-before-showing = Aprobar antes de mostrar
facilitate-what-people-write-waits = Lo que se escribe espera en la cola de moderación hasta que un facilitador lo apruebe.
facilitate-save-details = Guardar detalles
facilitate-rules-of-vote = Reglas de la votación
facilitate-voters-see-them-they = Los votantes las ven. No se pueden cambiar una vez que alguien vota.
facilitate-someone-has-voted-so = Alguien ya votó, así que las reglas no se pueden cambiar.
facilitate-save-rules = Guardar reglas
facilitate-every-response-with-its = Cada respuesta, con su etiqueta, tema y valoraciones.
facilitate-each-participants-opinion-group = El grupo de opinión y la posición en el mapa de cada participante, con seudónimo.
facilitate-every-ballot-by-its = Cada papeleta con su comprobante, para repetir el recuento.

facilitate-language-translated = { $name } (traducido)
facilitate-translate-into = Traducir al
facilitate-languages = Idiomas
facilitate-each-reader-sees-title = Cada persona ve el título y la descripción en su idioma, si usted los facilita.
facilitate-that-of-its-responses = El de sus respuestas
facilitate-language-found = El de sus respuestas: { $name }
facilitate-conversations-language = Idioma de la conversación
facilitate-translated-title = Título traducido
facilitate-translated-description = Descripción traducida
facilitate-empty-both-to-remove = Vacíe ambos campos para quitar la traducción.
facilitate-save-translation = Guardar traducción
facilitate-translation = Traducción
facilitate-readers-of-that-language = Quienes leen en ese idioma la ven en lugar del original. Vacíe el campo para quitarla.
facilitate-in-conversations-language-name = En el idioma de la conversación: { $name }
facilitate-language-of-next-report = Idioma del próximo informe
