inbox-write = Schreiben
inbox-send-answer = Antwort senden
inbox-your-answer = Ihre Antwort
inbox-your-own-words = Ihre eigenen Worte
inbox-pick-answer-above-and = Wenn Sie oben eine Antwort wählen, geht dieser Text als Anmerkung mit. Oder Sie senden ihn als Antwort.
inbox-answer-with-these-words = Mit diesem Text antworten
inbox-recommended = Empfohlen
inbox-not-sent = Nicht gesendet:
inbox-discuss = Besprechen
inbox-details = Details
inbox-discuss-count = Besprechen · { $count }
inbox-discussion-count = Diskussion · { $count }
inbox-answer = Antwort
inbox-follow-ups = Folgefragen
inbox-secret-people-spend-credits = Geheim. Es werden Punkte eingesetzt, daher zählt, wie wichtig etwas ist.
inbox-poll-in-room = Umfrage in einem Raum
inbox-quick-one-click-each = Schnell. Ein Klick pro Person, im Chat.
inbox-put-to-group = Gruppe fragen
inbox-put-it-to-group = Der Gruppe vorlegen
inbox-poll-needs-room-make = Eine Umfrage braucht einen Raum. Erstellen Sie zuerst einen unter „Räume“.
inbox-room = Raum
inbox-secret = Geheim
inbox-anonymous-with-results-hidden = Anonym, die Ergebnisse bleiben bis zum Ende verborgen.
inbox-people-propose-answers-and = Die Teilnehmenden schlagen Antworten vor und wählen in einer quadratischen Abstimmung.
inbox-how = Verfahren
inbox-winner-becomes-answer-and = Was gewinnt, wird zur Antwort, und der Agent wird geweckt. Bei Gleichstand oder ohne Stimmen geht die Frage an Sie zurück.
inbox-start-vote = Abstimmung starten
inbox-group-is-voting-answer = Die Gruppe stimmt ab. Eine hier gegebene Antwort hat Vorrang.
inbox-vote-was-tie-so = Die Abstimmung ergab Gleichstand. Die Frage liegt wieder bei Ihnen.
inbox-see-count = Zur Auszählung
inbox-nobody-voted-so-this = Niemand hat abgestimmt. Die Frage liegt wieder bei Ihnen.
inbox-see-vote = Zur Abstimmung
inbox-too-few-voted-so = Zu wenige haben abgestimmt. Die Frage liegt wieder bei Ihnen.
inbox-vote-was-deleted-so = Die Abstimmung wurde gelöscht. Die Frage liegt wieder bei Ihnen.
inbox-no-questions-yet = Noch keine Fragen
inbox-what-your-agents-ask = Was Ihre Agenten fragen, bleibt samt Antwort hier gespeichert.
inbox-questions = Fragen
inbox-key-move = wechseln
inbox-key-answer = antworten
inbox-key-discuss = besprechen
inbox-nothing-waits-for-you = Nichts wartet auf Sie
inbox-when-agent-needs-decision = Wenn ein Agent eine Entscheidung braucht, erscheint seine Frage sofort hier.
inbox-connect-agent = Agenten verbinden
inbox-dismiss-this-question = Diese Frage verwerfen?
inbox-agent-is-told-that = Der Agent erfährt, dass keine Antwort kommt. Damit wird nichts genehmigt.
inbox-dismiss = Verwerfen
inbox-remove-this-questions-text = Text dieser Frage entfernen?
inbox-its-question-context-options = Frage, Kontext, Optionen und schriftliche Antwort werden samt zugehöriger Abstimmung endgültig gelöscht. Eine offene Frage wird verworfen. Bei einer beantworteten vermerkt das Protokoll, dass Sie sie entfernt haben.
inbox-remove-text = Text entfernen
inbox-more = Mehr
inbox-open-as-page = Als Seite öffnen
inbox-reassign = Neu zuweisen
inbox-remove-its-text = Fragetext entfernen
inbox-reassign-this-question = Frage neu zuweisen
inbox-agent-in-role-that = Der Agent in der gewählten Rolle erhält die bisherige Diskussion und die Antwort.
inbox-role = Rolle
inbox-your-agents-ask-here = Hier fragen Ihre Agenten, wenn sie nicht allein entscheiden sollen.
inbox-waiting = Ausstehend
inbox-all = Alle
inbox-awaiting-role = Wartet auf { $role }
inbox-with-group = Bei der Gruppe
inbox-your-turn = Sie sind am Zug
inbox-ended =
    { $how ->
        [dismissed] Verworfen
        [withdrawn] Zurückgezogen
        [expired] Abgelaufen
       *[answered] Beantwortet
    }
inbox-one-of-set = Teil einer Fragenreihe
inbox-one-of-set-that = Teil einer Fragenreihe, die alle Antworten braucht
inbox-expires-time = Ablauf: { $time }
inbox-asker =
    { $kind ->
        [person] { $name } (Person)
       *[agent] { $name } (Agent)
    }
inbox-follows-earlier-question = folgt auf eine frühere Frage
inbox-away-since = { $role } ist abwesend (letzte Meldung: { $time }). Die Frage wartet auf den nächsten Agenten in dieser Rolle.
inbox-away-always = { $role } ist abwesend und hat sich noch nie gemeldet. Die Frage wartet auf den nächsten Agenten in dieser Rolle.
inbox-ended-by =
    { $how ->
        [dismissed] Verworfen von { $name }, { $time }.
        [withdrawn] Zurückgezogen von { $name }, { $time }.
        [expired] Abgelaufen ({ $name }), { $time }.
       *[answered] Beantwortet von { $name }, { $time }.
    }
inbox-answered-by-group-time = Von der Gruppe beantwortet, { $time }.
inbox-ended-at =
    { $how ->
        [dismissed] Verworfen, { $time }.
        [withdrawn] Zurückgezogen, { $time }.
        [expired] Abgelaufen, { $time }.
       *[answered] Beantwortet, { $time }.
    }
inbox-agent-has-it = Der Agent hat die Antwort erhalten.
inbox-agent-gets-it-when = Der Agent erhält die Antwort, sobald die übrige Fragenreihe geklärt ist.
inbox-agent-has-yet-to = Der Agent hat den Erhalt noch nicht bestätigt.
inbox-name-removed-its-text = { $name } hat den Text entfernt.
inbox-no-answer = Keine Antwort
inbox-this-has-gone-many = Das geht schon viele Runden. Entscheiden Sie am besten jetzt oder { $moving }.
inbox-moving-to-room = wechseln Sie in einen Raum
inbox-discussion = Diskussion
inbox-its-place-stays-and = An ihrer Stelle steht dann, dass Sie sie entfernt haben. Das lässt sich nicht rückgängig machen.
inbox-remove-this-message = Diese Nachricht entfernen?
inbox-remove-message = Nachricht entfernen
inbox-remove-this-message-label = Diese Nachricht entfernen
inbox-removed-by-name = Entfernt von { $name }
inbox-message-to-agent = Nachricht an den Agenten
inbox-ask-what-it-means = Fragen Sie nach oder sagen Sie, was fehlt.
inbox-message-does-not-answer = Eine Nachricht beantwortet die Frage nicht.
