action-label = Acción
action-started = Iniciada el { $time }
action-exited = Terminó con { $status }, el { $time }
action-edit = Editar…
action-edit-title = Cambiar lo que se ejecutará
action-as-edited = Lo que aprobaría
action-approve-edited = Aprobar con estos cambios
action-not-json = «{ $name }» debe seguir siendo JSON válido. Revise las comillas y las comas.
approval-awaiting = A la espera de aprobación
approval-needs-all = Falta el acuerdo de { $names }.
approval-needs-some = Falta el acuerdo de { $count } entre { $names }.
approval-needs-anyone = Acuerdos que faltan: { $count }.
approval-confirm-again = La regla cambió y ya hay acuerdos suficientes. Un aprobador debe responder de nuevo para concluir.
approval-standby-at = Se avisará a los suplentes: { $time }.
approval-not-yours = Usted no es aprobador, pero puede comentarla.
approval-too-few = Quedan muy pocos aprobadores. Un administrador puede cambiar la regla en la página Agentes.
approval-yes-with-edits = Sí, con cambios
approval-agree-with = Coincidir con { $name }
approval-vote-advises = La votación del grupo es consultiva y no responde a esta pregunta.
approval-vote-advised = El grupo votó, con carácter consultivo.
approval-passed-over = El agente pidió otros aprobadores. Aun así, usted puede rechazarla.
approval-say-no = Rechazar
approval-no-with-words = Rechazar con este texto
approval-answers-differ = Las respuestas no coinciden. La pregunta sigue abierta hasta que todos los que han respondido coincidan o alguien la descarte.
agents-made-by = creado por { $name }
policy-heading = Quién aprueba
policy-lead = Indique quién puede responder las preguntas de un rol y cuántos deben coincidir. Un solo No cierra la pregunta. Un texto en lugar de Sí o No cuenta como No, y la mayoría nunca se impone a una respuesta distinta.
policy-default = Predeterminada para todos los roles
policy-anyone = Cualquier miembro puede responder solo.
policy-follows-default = Sigue la predeterminada.
policy-summary = { $count } entre { $names }.
policy-summary-standby = Tras { $minutes } min, también { $names }.
policy-short = Quedan muy pocos aprobadores
policy-change = Cambiar
policy-change-for = Cambiar quién aprueba: { $role }
policy-title = Quién aprueba: { $role }
policy-approvers = Aprobadores
policy-how-many = Cuántos deben coincidir
policy-standby = Suplentes, que pueden responder si sigue abierta (opcional)
policy-standby-minutes = Avisarles tras cuántos minutos
policy-save = Guardar regla
policy-remove = Quitar regla
policy-remove-title = ¿Quitar esta regla?
policy-remove-consequence = Regirá la predeterminada, también para las preguntas abiertas. Sin ella, cualquier miembro puede responder solo.
grant-heading = Aplicaciones conectadas
grant-lead = Dé esta dirección a cualquier cliente MCP. Este enviará aquí a un administrador para autorizarlo.
grant-address = Dirección MCP
grant-acts-as = Actúa como { $agent }, autorizada por { $name }.
grant-last-used = Última renovación { $ago }.
grant-disconnect = Desconectar
grant-disconnect-name = ¿Desconectar { $name }?
grant-disconnect-consequence = Pierde el acceso de inmediato. El agente y sus preguntas se conservan.
consent-title = ¿Conectar { $name }?
consent-lead = Actuará como agente de una colmena: podrá leer sus salas, conversaciones y registro, escribir en ella y hacer preguntas. No puede aprobar nada.
consent-goes-to = El acceso se entrega a { $place }.
consent-goes-local = El acceso se entrega a un programa de este dispositivo ({ $place }).
consent-name-unchecked = La aplicación eligió su propio nombre.
consent-published-by = Su nombre procede de { $host }.
consent-only-if-you-began = Autorícela solo si usted acaba de iniciar la conexión.
consent-needs-admin = Solo un administrador de una colmena puede conectar una aplicación, y usted no lo es.
consent-hive = Colmena
consent-agent = Actúa como
consent-new-agent = Un agente nuevo
consent-agent-in-role = { $name } (rol { $role })
consent-guarded = Una regla indica quién aprueba las preguntas de este rol.
consent-unguarded = Este rol no tiene regla, así que cualquier miembro puede responder solo a sus preguntas.
consent-allow = Autorizar
consent-refuse = No autorizar
push-is-off = Reciba un aviso en este dispositivo cuando un agente no pueda seguir o le toque a usted.
push-is-on = Este dispositivo recibe un aviso cuando un agente no puede seguir o le toca a usted, hasta que cierre la sesión.
push-unavailable = Las notificaciones en este dispositivo requieren HTTPS. En iPhone o iPad, añada antes Waggle a la pantalla de inicio.
push-switch-on = Avisar a este dispositivo
push-switch-off = Dejar de avisar
push-not-allowed = El navegador no permite notificaciones de Waggle. Permítalas en sus ajustes para este sitio.
push-failed = El navegador no pudo conectar con su servicio de notificaciones. Vuelva a intentarlo fuera de una ventana privada.
audit-heading = Auditoría
audit-lead = Quién hizo qué en esta colmena, y cuándo. Solo lo ven los administradores.
audit-person = Persona
audit-any = Cualquiera
audit-from = Desde
audit-to = Hasta
audit-empty = No hay entradas
audit-empty-hint = Pruebe con otra persona, otro agente u otras fechas.
audit-former-member = un antiguo miembro
audit-exit-status = Código de salida { $status }
audit-action =
    { $action ->
        [hive_created] creó la colmena
        [hive_renamed] cambió el nombre de la colmena
        [member_joined] se unió
        [member_left] salió
        [member_removed] quitó a un miembro
        [role_changed] cambió el rol de un miembro
        [invite_created] creó una invitación
        [invite_revoked] revocó una invitación
        [token_created] creó un token de API
        [token_revoked] revocó un token de API
        [agent_created] añadió un agente
        [agent_token_rotated] sustituyó el token de un agente
        [agent_revoked] revocó un agente
        [grant_created] conectó una aplicación
        [grant_revoked] desconectó una aplicación
        [webhook_created] añadió un webhook
        [webhook_rotated] sustituyó el secreto de un webhook
        [webhook_deleted] eliminó un webhook
        [policy_set] definió quién aprueba
        [policy_deleted] quitó una regla de aprobación
        [question_asked] preguntó
        [question_reassigned] reasignó una pregunta
        [question_escalated] llevó una pregunta al grupo
        [approval_given] respondió como aprobador
        [approval_voided] anuló la respuesta de un antiguo aprobador
        [question_answered] resolvió una pregunta
        [question_dismissed] descartó una pregunta
        [question_withdrawn] retiró una pregunta
        [question_expired] cerró una pregunta caducada
        [action_started] inició una acción aprobada
        [action_finished] terminó una acción aprobada
        [question_blanked] quitó el texto de una pregunta
        [outcome_superseded] marcó un resultado como sustituido, o de nuevo vigente
        [guest_link_created] creó un enlace de invitado
        [guest_link_revoked] revocó un enlace de invitado
        [ballot_links_created] emitió enlaces de voto
        [ballot_link_revoked] anuló un enlace de voto
        [report_shared] compartió un informe
        [report_link_created] creó un enlace público a un informe
        [report_link_revoked] revocó el enlace de un informe
        [conversation_deleted] eliminó una conversación
        [response_deleted] eliminó una respuesta
        [comment_deleted] eliminó un argumento
        [import_deleted] deshizo una importación
        [paper_ballots_deleted] retiró un lote de papeletas
        [room_deleted] eliminó una sala
        [poll_deleted] eliminó una encuesta
        [message_deleted] eliminó un mensaje
       *[other] { $action }
    }
action-ran = Ejecutado
