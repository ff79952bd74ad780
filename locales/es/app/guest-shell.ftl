shell-home = Inicio
shell-conversations = Conversaciones
shell-admin = Administrador
shell-member = Miembro
shell-you-are-not-in = No pertenece a esta colmena
shell-ask-one-of-its = Pida un enlace de invitación a uno de sus administradores o revise la dirección.

shell-skip-to-content = Saltar al contenido
shell-navigation = Navegación
shell-something-waits-for-you = Tiene algo pendiente
shell-sections = Secciones
shell-new-hive = Nueva colmena
shell-sign-out = Cerrar sesión

shell-search = Buscar
shell-ctrl-k = Ctrl K
shell-search-everything = Buscar en todo
shell-decisions-conversations-messages-people = Decisiones, conversaciones, mensajes, personas
shell-matches = Coincidencias
shell-past-decisions-are-found = Las decisiones anteriores también se buscan por significado: pregunte con sus palabras.
shell-searching = Buscando…
shell-nothing-was-found-try = No se encontró nada. Pruebe con menos palabras.
