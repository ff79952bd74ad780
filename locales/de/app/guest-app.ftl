app-this-field = Dieses Feld
app-your-link-or-slip = Ihr Link oder Ihre Stimmkarte wurde gesperrt. Bitten Sie die Moderation um Ersatz.
app-waggle-cannot-be-reached = Waggle ist nicht erreichbar. Prüfen Sie Ihre Verbindung und versuchen Sie es erneut.
app-it-could-not-be = Das Senden war einen ganzen Tag lang nicht möglich.
app-servers-answer-could-not = Die Antwort des Servers war nicht lesbar. Laden Sie die Seite neu.
app-server-answered-with-error = Der Server meldet Fehler { $status }. Versuchen Sie es gleich noch einmal.
app-not-saved =
    { $what ->
        [answer] Ihre Antwort wurde nicht gespeichert. { $reason }
        [message] Ihre Nachricht wurde nicht gespeichert. { $reason }
        [proposal] Ihr Vorschlag wurde nicht gespeichert. { $reason }
        [vote] Ihre Stimme wurde nicht gespeichert. { $reason }
       *[response] Ihr Beitrag wurde nicht gespeichert. { $reason }
    }
app-not-sent-yet-waggle = Noch nicht gesendet. Waggle versucht es weiter.
app-sending = Wird gesendet…
app-just-now = gerade eben
app-hours-left = { $hours } Std. { $minutes } Min.
app-language = Sprache
app-connection-lost-reconnecting = Verbindung unterbrochen. Neuer Versuch…
app-connection-lost-count-change =
    Verbindung unterbrochen. { $count ->
        [one] { $count } Änderung wartet
       *[other] { $count } Änderungen warten
    }.
app-count-change-waiting-to =
    { $count ->
        [one] { $count } Änderung ist noch nicht gesendet.
       *[other] { $count } Änderungen sind noch nicht gesendet.
    }
app-copied = Kopiert
app-copy = Kopieren
app-not-saved-yet = Noch nicht gespeichert
app-discard-changes = Änderungen verwerfen
app-choose-another-file = Andere Datei wählen
app-not-found = Nicht gefunden
app-there-is-nothing-here = Diese Seite gibt es nicht
app-address-may-be-mistyped = Die Adresse ist vielleicht falsch geschrieben oder veraltet.
app-go-to-start = Zur Startseite
app-qr-code-of-link = QR-Code des Links
app-loading = Wird geladen
app-this-is-not-open = Darauf haben Sie keinen Zugriff
app-that-did-not-load = Laden fehlgeschlagen
app-show-more = Mehr anzeigen
app-undo = Rückgängig
app-dismiss = Schließen
app-between-facts = { " · " }
