common-revoke = Widerrufen
common-done = Fertig
common-add = Hinzufügen
common-import-file = Datei importieren
common-waiting = ausstehend
common-create-guest-link = Gastlink erstellen
common-revoke-this-link = Diesen Link widerrufen?
common-revoke-link = Link widerrufen
common-title = Titel
common-description-optional = Beschreibung (optional)
count-guests =
    { $count ->
        [one] { $count } Gast
       *[other] { $count } Gäste
    }
common-back = Zurück
common-rename = Umbenennen
common-agent = Agent
common-delete-name = „{ $name }“ löschen?
common-quoted = „{ $text }“
common-delete-webhook = Webhook löschen
common-yes = Ja
common-no = Nein
common-quadratic-vote = Quadratische Abstimmung
common-blocking = Blockierend
common-unread = ungelesen
common-retry = Wiederholen
common-poll-statistics = Umfragestatistik
count-messages =
    { $count ->
        [one] { $count } Nachricht
       *[other] { $count } Nachrichten
    }
count-attempts =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
