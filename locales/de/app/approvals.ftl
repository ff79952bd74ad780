action-label = Aktion
action-started = Gestartet: { $time }
action-exited = Beendet mit { $status }, { $time }
action-edit = Ändern …
action-edit-title = Ändern, was ausgeführt wird
action-as-edited = Was Sie freigeben würden
action-approve-edited = Mit diesen Änderungen freigeben
action-not-json = „{ $name }“ muss gültiges JSON bleiben. Prüfen Sie Anführungszeichen und Kommas.
approval-awaiting = Wartet auf Freigabe
approval-needs-all = Es fehlt die Zustimmung von { $names }.
approval-needs-some = Es fehlt die Zustimmung von { $count } aus: { $names }.
approval-needs-anyone = Fehlende Zustimmungen: { $count }.
approval-confirm-again = Die Regel wurde geändert, und nun stimmen genug zu. Zum Abschluss muss eine freigebende Person erneut antworten.
approval-standby-at = Die Vertretung wird hinzugezogen: { $time }.
approval-not-yours = Sie können nicht freigeben, aber mitdiskutieren.
approval-too-few = Es sind zu wenige freigebende Personen übrig. Ein Admin kann die Regel auf der Seite „Agenten“ ändern.
approval-yes-with-edits = Ja, mit Änderungen
approval-agree-with = { $name } zustimmen
approval-vote-advises = Die Abstimmung der Gruppe ist eine Empfehlung und beantwortet diese Frage nicht.
approval-vote-advised = Die Gruppe hat abgestimmt, als Empfehlung.
approval-passed-over = Der Agent hat um die Freigabe anderer gebeten. Ablehnen können Sie trotzdem.
approval-say-no = Ablehnen
approval-no-with-words = Mit diesem Text ablehnen
approval-answers-differ = Die Antworten weichen voneinander ab. Die Frage bleibt offen, bis alle Antwortenden übereinstimmen oder jemand sie verwirft.
agents-made-by = angelegt von { $name }
policy-heading = Wer freigibt
policy-lead = Legen Sie fest, wer die Fragen einer Rolle beantworten darf und wie viele zustimmen müssen. Ein Nein beendet eine Frage. Eigene Worte statt Ja oder Nein gelten als Nein, und eine abweichende Antwort wird nie überstimmt.
policy-default = Standard für alle Rollen
policy-anyone = Jedes Mitglied kann allein antworten.
policy-follows-default = Folgt dem Standard.
policy-summary = { $count } aus: { $names }.
policy-summary-standby = Nach { $minutes } Min. auch { $names }.
policy-short = Zu wenige freigebende Personen
policy-change = Ändern
policy-change-for = Ändern, wer freigibt: { $role }
policy-title = Wer freigibt: { $role }
policy-approvers = Freigebende Personen
policy-how-many = Wie viele zustimmen müssen
policy-standby = Vertretung, die antworten darf, wenn die Frage offen bleibt (optional)
policy-standby-minutes = Nach wie vielen Minuten hinzuziehen
policy-save = Regel speichern
policy-remove = Regel entfernen
policy-remove-title = Diese Regel entfernen?
policy-remove-consequence = Dann gilt der Standard, auch für offene Fragen. Ohne Standard kann jedes Mitglied allein antworten.
grant-heading = Verbundene Apps
grant-lead = Geben Sie diese Adresse einem MCP-Client. Er schickt dann einen Admin zur Zustimmung hierher.
grant-address = MCP-Adresse
grant-acts-as = Handelt als { $agent }, erlaubt von { $name }.
grant-last-used = Zuletzt erneuert { $ago }.
grant-disconnect = Trennen
grant-disconnect-name = { $name } trennen?
grant-disconnect-consequence = Die App verliert sofort den Zugang. Der Agent und seine Fragen bleiben.
consent-title = { $name } verbinden?
consent-lead = Die App handelt als Agent eines Hives: Sie kann dessen Räume, Gespräche und Protokoll lesen, dort schreiben und Fragen stellen. Freigeben kann sie nichts.
consent-goes-to = Der Zugang geht an { $place }.
consent-goes-local = Der Zugang geht an ein Programm auf diesem Gerät ({ $place }).
consent-name-unchecked = Die App hat ihren Namen selbst gewählt.
consent-published-by = Ihr Name stammt von { $host }.
consent-only-if-you-began = Erlauben Sie es nur, wenn Sie die Verbindung gerade selbst begonnen haben.
consent-needs-admin = Nur ein Admin eines Hives kann eine App verbinden, und Sie sind keiner.
consent-hive = Hive
consent-agent = Sie handelt als
consent-new-agent = Ein neuer Agent
consent-agent-in-role = { $name } (Rolle { $role })
consent-guarded = Eine Regel legt fest, wer die Fragen dieser Rolle freigibt.
consent-unguarded = Diese Rolle hat keine Regel, daher kann jedes Mitglied ihre Fragen allein beantworten.
consent-allow = Erlauben
consent-refuse = Nicht erlauben
push-is-off = Erfahren Sie auf diesem Gerät, wenn ein Agent nicht weiterkommt oder Sie am Zug sind.
push-is-on = Dieses Gerät wird benachrichtigt, wenn ein Agent nicht weiterkommt oder Sie am Zug sind, bis Sie sich abmelden.
push-unavailable = Mitteilungen auf diesem Gerät brauchen HTTPS. Auf iPhone oder iPad fügen Sie Waggle zuerst zum Home-Bildschirm hinzu.
push-switch-on = Dieses Gerät benachrichtigen
push-switch-off = Nicht mehr benachrichtigen
push-not-allowed = Der Browser erlaubt keine Mitteilungen von Waggle. Erlauben Sie sie in seinen Einstellungen für diese Seite.
push-failed = Der Browser hat seinen Push-Dienst nicht erreicht. Versuchen Sie es erneut, nicht in einem privaten Fenster.
audit-heading = Prüfprotokoll
audit-lead = Wer in diesem Hive was getan hat, und wann. Nur Admins sehen es.
audit-person = Person
audit-any = Alle
audit-from = Von
audit-to = Bis
audit-empty = Keine Einträge
audit-empty-hint = Versuchen Sie eine andere Person, einen anderen Agenten oder Zeitraum.
audit-former-member = ein früheres Mitglied
audit-exit-status = Exit-Status { $status }
audit-action =
    { $action ->
        [hive_created] hat den Hive angelegt
        [hive_renamed] hat den Hive umbenannt
        [member_joined] ist beigetreten
        [member_left] ist ausgetreten
        [member_removed] hat ein Mitglied entfernt
        [role_changed] hat die Rolle eines Mitglieds geändert
        [invite_created] hat eine Einladung erstellt
        [invite_revoked] hat eine Einladung widerrufen
        [token_created] hat ein API-Token erstellt
        [token_revoked] hat ein API-Token widerrufen
        [agent_created] hat einen Agenten hinzugefügt
        [agent_token_rotated] hat das Token eines Agenten ersetzt
        [agent_revoked] hat einen Agenten widerrufen
        [grant_created] hat eine App verbunden
        [grant_revoked] hat eine App getrennt
        [webhook_created] hat einen Webhook hinzugefügt
        [webhook_rotated] hat das Geheimnis eines Webhooks ersetzt
        [webhook_deleted] hat einen Webhook gelöscht
        [policy_set] hat festgelegt, wer freigibt
        [policy_deleted] hat eine Freigaberegel entfernt
        [question_asked] hat gefragt
        [question_reassigned] hat eine Frage neu zugewiesen
        [question_escalated] hat eine Frage der Gruppe vorgelegt
        [approval_given] hat als freigebende Person geantwortet
        [approval_voided] hat die Antwort einer nicht mehr freigebenden Person verworfen
        [question_answered] hat eine Frage entschieden
        [question_dismissed] hat eine Frage verworfen
        [question_withdrawn] hat eine Frage zurückgezogen
        [question_expired] hat eine abgelaufene Frage geschlossen
        [action_started] hat eine freigegebene Aktion begonnen
        [action_finished] hat eine freigegebene Aktion beendet
        [question_blanked] hat den Text einer Frage entfernt
        [outcome_superseded] hat ein Ergebnis als überholt oder wieder gültig markiert
        [guest_link_created] hat einen Gastlink erstellt
        [guest_link_revoked] hat einen Gastlink widerrufen
        [ballot_links_created] hat Stimmlinks ausgegeben
        [ballot_link_revoked] hat einen Stimmlink entwertet
        [report_shared] hat einen Bericht geteilt
        [report_link_created] hat einen öffentlichen Link zu einem Bericht erstellt
        [report_link_revoked] hat den Link eines Berichts widerrufen
        [conversation_deleted] hat ein Gespräch gelöscht
        [response_deleted] hat einen Beitrag gelöscht
        [comment_deleted] hat ein Argument gelöscht
        [import_deleted] hat einen Import rückgängig gemacht
        [paper_ballots_deleted] hat einen Stapel Papierstimmzettel zurückgezogen
        [room_deleted] hat einen Raum gelöscht
        [poll_deleted] hat eine Umfrage gelöscht
        [message_deleted] hat eine Nachricht gelöscht
       *[other] { $action }
    }
action-ran = Ausgeführt
