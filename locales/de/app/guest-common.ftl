common-your-account = Ihr Konto
common-name = Name
common-password = Passwort
common-new-password = Neues Passwort
common-email = E-Mail
common-agents = Agenten
common-all-tags = Alle Kategorien
common-other = Sonstiges
common-all-themes = Alle Themen
common-search-proposals = Vorschläge durchsuchen
common-search-responses = Beiträge durchsuchen
common-nothing-matches = Keine Treffer
common-clear-filters = Filter zurücksetzen
common-understand = Verstehen
count-responses =
    { $count ->
        [one] { $count } Beitrag
       *[other] { $count } Beiträge
    }
common-responses = Beiträge
common-new-conversation = Neuer Dialog
common-ask-your-first-question = Stellen Sie Ihre erste Frage
common-start-conversation = Dialog starten
common-invite-people = Personen einladen
common-send = Senden
common-anonymous = Anonym
common-edit = Bearbeiten
common-save = Speichern
common-hide = Ausblenden
common-delete = Löschen
common-proposals = Vorschläge
common-see-result = Zum Ergebnis
common-go-to-vote = Zur Abstimmung
common-closed = Beendet
count-proposals =
    { $count ->
        [one] { $count } Vorschlag
       *[other] { $count } Vorschläge
    }
count-participants =
    { $count ->
        [one] { $count } teilnehmende Person
       *[other] { $count } Teilnehmende
    }
count-voters =
    { $count ->
        [one] { $count } abstimmende Person
       *[other] { $count } Abstimmende
    }
common-you = Sie
count-votes =
    { $count ->
        [one] { $count } Stimme
       *[other] { $count } Stimmen
    }
count-credits =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
common-report = Bericht
common-version-and-time = Version { $version } · { $time }
common-print = Drucken
common-members = Mitglieder
common-this-is-for-facilitators = Nur für die Moderation
common-theme = Thema
count-groups =
    { $count ->
        [one] { $count } Gruppe
       *[other] { $count } Gruppen
    }
common-try-again = Erneut versuchen
count-likes = { $count }-mal „Gefällt mir“
common-close = Schließen
common-question = Frage
common-saving = Wird gespeichert…
common-your-hives = Ihre Hives
common-rooms = Räume
common-inbox = Posteingang
common-log = Protokoll
common-notices = Mitteilungen
common-webhooks = Webhooks
common-cancel = Abbrechen
count-results =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
common-count-new = { $count } neu
