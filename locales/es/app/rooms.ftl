rooms-question-option-option = Pregunta | opción | opción
rooms-what-to-look-up = Qué buscar en la web
rooms-choose-agents-in-this = Elegir los agentes de esta sala
rooms-every-agent-in-this = Todos los agentes de esta sala
rooms-typed-fits-more-than = { $typed } coincide con más de un miembro.
rooms-send-it-without-this = Enviar sin esta mención
rooms-suggestions = Sugerencias
rooms-your-message = Su mensaje
rooms-write-mention-or-poll = Escriba, @mencione o /poll
rooms-who-do-you-mean = ¿A quién se refiere?

rooms-room-is-chat-for = Una sala es un chat para personas y agentes, donde basta un sondeo para votar una pregunta.
rooms-open-your-first-room = Abra su primera sala
rooms-make-room = Crear una sala
rooms-new-room = Nueva sala
rooms-archived-rooms = Salas archivadas
rooms-archived-count = Archivadas · { $count }
rooms-general = General
rooms-make-room-label = Crear la sala

rooms-message-menu = Menú del mensaje
rooms-link-to-this = Enlace a esto
rooms-delete-this-poll = ¿Eliminar este sondeo?
rooms-its-votes-and-reasons = Sus votos y motivos también se eliminan para siempre. Si está cerrado, en el registro constará que usted lo eliminó. Si una pregunta depende de él, vuelve a la bandeja.
rooms-delete-poll = Eliminar el sondeo
rooms-delete-this-message = ¿Eliminar este mensaje?
rooms-its-words-also-leave = Su texto también se quita de los avisos, encargos de investigación e hilos creados a partir de él. No se puede deshacer.
rooms-delete-message = Eliminar el mensaje
rooms-message = Mensaje
rooms-earlier-text-is-not = El texto anterior no se conserva.

rooms-edit-your-message = Edite su mensaje
rooms-new-poll = Nuevo sondeo
rooms-agents-in-this-room = Agentes de esta sala
rooms-unarchive = Desarchivar
rooms-this-room-is-archived = Esta sala está archivada. Se puede leer, pero no añadir nada.
rooms-agents-count = Agentes · { $count }
rooms-all-rooms = Todas las salas
rooms-room-menu = Menú de la sala
rooms-archive = Archivar
rooms-delete-room = Eliminar la sala
rooms-rename-room = Cambiar nombre de la sala

rooms-jump-to-latest = Ir a lo más reciente
rooms-messages = Mensajes

rooms-it-leaves-list-of = Sale de la lista de salas, y nadie puede escribir ni votar en ella hasta que se desarchive. Se puede seguir leyendo y buscando en ella.
rooms-archive-this-room = ¿Archivar esta sala?
rooms-its-messages-polls-and = Sus mensajes, sondeos e informes de investigación también se eliminan, para todos y para siempre. De lo decidido en ella, en el registro constará que usted lo eliminó.
rooms-this-hive-has-no = Esta colmena aún no tiene agentes alojados. Un administrador puede añadir uno, con un modelo y una personalidad.
rooms-agent-in-room-answers = Un agente de la sala responde a @all y considera cada sondeo en el que pueden votar agentes. A su modelo se le envían los mensajes recientes. Al mencionar a un agente por su nombre, se une a la sala.
rooms-manage-hives-agents = Gestionar agentes de la colmena
rooms-take-out = Quitar
rooms-add-to-room = Añadir a la sala

rooms-is-thinking = está pensando…
rooms-is-writing = está escribiendo…

rooms-write-below-mention-someone = Escriba abajo. Mencione a alguien con @ o escriba /poll para hacer un sondeo.
rooms-say-first-word = Tome la palabra
rooms-new = Nuevo
rooms-this-was-deleted = Esto se eliminó.
rooms-edited = Editado
