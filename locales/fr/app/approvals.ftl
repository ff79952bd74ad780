action-label = Action
action-started = Lancée le { $time }
action-exited = Terminée avec { $status }, le { $time }
action-edit = Modifier…
action-edit-title = Modifier ce qui sera exécuté
action-as-edited = Ce que vous approuveriez
action-approve-edited = Approuver avec ces modifications
action-not-json = « { $name } » doit rester du JSON valide. Vérifiez les guillemets et les virgules.
approval-awaiting = En attente d’approbation
approval-needs-all = En attente de { $names }.
approval-needs-some = En attente de { $count } parmi { $names }.
approval-needs-anyone = Accords manquants : { $count }.
approval-confirm-again = La règle a changé, et les accords suffisent désormais. Un approbateur doit répondre à nouveau pour conclure.
approval-standby-at = Les suppléants seront appelés : { $time }.
approval-not-yours = Vous n’êtes pas approbateur, mais vous pouvez en discuter.
approval-too-few = Il reste trop peu d’approbateurs. Un admin peut modifier la règle sur la page Agents.
approval-yes-with-edits = Oui, avec des modifications
approval-agree-with = Approuver comme { $name }
approval-vote-advises = Le vote du groupe est consultatif et ne répond pas à cette question.
approval-vote-advised = Le groupe a voté, à titre consultatif.
approval-passed-over = L’agent a sollicité d’autres approbateurs. Vous pouvez tout de même refuser.
approval-say-no = Refuser
approval-no-with-words = Refuser avec ce texte
approval-answers-differ = Les réponses diffèrent. La question reste ouverte jusqu’à ce que tous ceux qui ont répondu s’accordent, ou que l’un d’eux l’écarte.
agents-made-by = créé par { $name }
policy-heading = Qui approuve
policy-lead = Désignez qui peut répondre aux questions d’un rôle, et combien doivent être d’accord. Un seul Non clôt la question. Un texte à la place de Oui ou Non vaut Non, et la majorité ne l’emporte jamais sur une réponse différente.
policy-default = Par défaut pour tous les rôles
policy-anyone = N’importe quel membre peut répondre seul.
policy-follows-default = Suit la règle par défaut.
policy-summary = { $count } parmi { $names }.
policy-summary-standby = Après { $minutes } min, également { $names }.
policy-short = Trop peu d’approbateurs
policy-change = Modifier
policy-change-for = Modifier qui approuve : { $role }
policy-title = Qui approuve : { $role }
policy-approvers = Approbateurs
policy-how-many = Combien doivent être d’accord
policy-standby = Suppléants, qui peuvent répondre si la question reste ouverte (facultatif)
policy-standby-minutes = Les appeler après combien de minutes
policy-save = Enregistrer la règle
policy-remove = Retirer la règle
policy-remove-title = Retirer cette règle ?
policy-remove-consequence = La règle par défaut s’appliquera, même aux questions ouvertes. Sans elle, n’importe quel membre peut répondre seul.
grant-heading = Applications connectées
grant-lead = Donnez cette adresse à un client MCP. Il enverra un admin ici pour l’autoriser.
grant-address = Adresse MCP
grant-acts-as = Agit en tant que { $agent }, autorisée par { $name }.
grant-last-used = Dernier renouvellement { $ago }.
grant-disconnect = Déconnecter
grant-disconnect-name = Déconnecter { $name } ?
grant-disconnect-consequence = Elle perd aussitôt son accès. L’agent et ses questions restent.
consent-title = Connecter { $name } ?
consent-lead = Elle agira comme agent d’une ruche : elle pourra en lire les salons, les conversations et le journal, y écrire et poser des questions. Elle ne peut rien approuver.
consent-goes-to = L’accès est donné à { $place }.
consent-goes-local = L’accès est donné à un programme de cet appareil ({ $place }).
consent-name-unchecked = L’application a choisi son nom elle-même.
consent-published-by = Son nom provient de { $host }.
consent-only-if-you-began = Ne l’autorisez que si vous venez de lancer la connexion vous-même.
consent-needs-admin = Seul un admin d’une ruche peut connecter une application, et vous ne l’êtes pas.
consent-hive = Ruche
consent-agent = Elle agit en tant que
consent-new-agent = Un nouvel agent
consent-agent-in-role = { $name } (rôle { $role })
consent-guarded = Une règle désigne qui approuve les questions de ce rôle.
consent-unguarded = Ce rôle n’a pas de règle : n’importe quel membre peut répondre seul à ses questions.
consent-allow = Autoriser
consent-refuse = Refuser
push-is-off = Soyez averti sur cet appareil quand un agent est bloqué ou que c’est à vous.
push-is-on = Cet appareil est averti quand un agent est bloqué ou que c’est à vous, jusqu’à votre déconnexion.
push-unavailable = Les notifications sur cet appareil exigent HTTPS. Sur iPhone ou iPad, ajoutez d’abord Waggle à l’écran d’accueil.
push-switch-on = Avertir cet appareil
push-switch-off = Ne plus l’avertir
push-not-allowed = Le navigateur refuse les notifications de Waggle. Autorisez-les dans ses réglages pour ce site.
push-failed = Le navigateur n’a pas pu joindre son service de notification. Réessayez, hors navigation privée.
audit-heading = Audit
audit-lead = Qui a fait quoi dans cette ruche, et quand. Seuls les admins le voient.
audit-person = Personne
audit-any = Tous
audit-from = Du
audit-to = Au
audit-empty = Aucune entrée
audit-empty-hint = Essayez une autre personne, un autre agent ou une autre période.
audit-former-member = un ancien membre
audit-exit-status = Code de sortie { $status }
audit-action =
    { $action ->
        [hive_created] a créé la ruche
        [hive_renamed] a renommé la ruche
        [member_joined] a rejoint la ruche
        [member_left] a quitté la ruche
        [member_removed] a retiré un membre
        [role_changed] a changé le rôle d’un membre
        [invite_created] a créé une invitation
        [invite_revoked] a révoqué une invitation
        [token_created] a créé un jeton d’API
        [token_revoked] a révoqué un jeton d’API
        [agent_created] a ajouté un agent
        [agent_token_rotated] a remplacé le jeton d’un agent
        [agent_revoked] a révoqué un agent
        [grant_created] a connecté une application
        [grant_revoked] a déconnecté une application
        [webhook_created] a ajouté un webhook
        [webhook_rotated] a remplacé le secret d’un webhook
        [webhook_deleted] a supprimé un webhook
        [policy_set] a défini qui approuve
        [policy_deleted] a retiré une règle d’approbation
        [question_asked] a posé une question
        [question_reassigned] a réattribué une question
        [question_escalated] a soumis une question au groupe
        [approval_given] a répondu en tant qu’approbateur
        [approval_voided] a annulé la réponse d’un ancien approbateur
        [question_answered] a tranché une question
        [question_dismissed] a écarté une question
        [question_withdrawn] a retiré une question
        [question_expired] a clos une question expirée
        [action_started] a lancé une action approuvée
        [action_finished] a terminé une action approuvée
        [question_blanked] a retiré le texte d’une question
        [outcome_superseded] a marqué un résultat comme remplacé, ou de nouveau valable
        [guest_link_created] a créé un lien d’invité
        [guest_link_revoked] a révoqué un lien d’invité
        [ballot_links_created] a émis des liens de vote
        [ballot_link_revoked] a annulé un lien de vote
        [report_shared] a partagé un rapport
        [report_link_created] a créé un lien public vers un rapport
        [report_link_revoked] a révoqué le lien d’un rapport
        [conversation_deleted] a supprimé une conversation
        [response_deleted] a supprimé une réponse
        [comment_deleted] a supprimé un argument
        [import_deleted] a annulé un import
        [paper_ballots_deleted] a retiré un lot de bulletins papier
        [room_deleted] a supprimé un salon
        [poll_deleted] a supprimé un sondage
        [message_deleted] a supprimé un message
       *[other] { $action }
    }
action-ran = Exécuté
