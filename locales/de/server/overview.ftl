lead-report = Bericht zu „{ $title }“
lead-response-in = Beitrag in „{ $title }“
lead-open-poll = Laufende Umfrage
lead-reason-in = Eine Begründung in „{ $question }“
lead-message-in = { $author } in { $room }
lead-message-on = { $author } zu „{ $question }“
lead-open-question = Offene Frage
lead-closed-question = Erledigte Frage
lead-waits-for-vote = { $role } wartet auf die Abstimmung der Gruppe
lead-awaiting = Wartet auf { $role }
lead-replied = { $role } hat geantwortet
lead-asks = { $role } fragt
lead-listening =
    Zuhören · { $count ->
        [one] { $count } Beitrag
       *[other] { $count } Beiträge
    }
lead-gathering = Vorschläge werden gesammelt
lead-conversation = Dialog
lead-vote = Abstimmung
lead-room = Raum
lead-member = Mitglied
lead-poll = Umfrage
lead-quadratic-vote = Quadratische Abstimmung
lead-voted = { $kind } · Sie haben abgestimmt
lead-not-voted = { $kind } · Sie haben nicht abgestimmt
lead-unread =
    { $count ->
        [one] { $count } ungelesene Nachricht
       *[other] { $count } ungelesene Nachrichten
    }
lead-mentions =
    { $count ->
        [one] { $count } Nachricht erwähnt Sie
       *[other] { $count } Nachrichten erwähnen Sie
    }
lead-decided = Entschieden: { $outcome }
lead-superseded = Ersetzt: { $outcome }
