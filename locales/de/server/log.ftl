outcome-no-votes = Niemand hat abgestimmt
outcome-no-quorum = Zu wenige Abstimmende für ein gültiges Ergebnis
outcome-tie = Gleichstand zwischen { $options }
log-kind-decision = Frage eines Agenten
log-kind-poll = Umfrage
log-kind-thread = Im Raum entschieden
log-kind-vote = Abstimmung
trail-kind-asked = Gefragt
trail-kind-heard = Angehört
trail-kind-researched = Recherchiert
trail-kind-discussed = Besprochen
trail-kind-counted = Ausgezählt
trail-kind-decided = Entschieden
trail-kind-removed = Entfernt
outcome-blanked = (von der Moderation entfernt)
outcome-removed = Entfernt von { $name }
removed = (entfernt)
outcome-settled = Geklärt
outcome-winners = { $winners }
outcome-winners-and-tie = { $winners } sowie Gleichstand zwischen { $tied }
moderation-merged = Mit Nummer { $number } zusammengeführt
trail-removed = { $name } hat dies entfernt
trail-asked = { $name } hat gefragt
trail-message-removed = entfernt von { $name }
trail-vote-removed = { $name } hat eine Abstimmung dazu entfernt
trail-undecided = Diese Abstimmung hat die Frage nicht entschieden.
trail-answered = { $name } hat geantwortet
trail-winner = Das Ergebnis wurde zur Antwort
trail-for = für „{ $option }“
trail-against = gegen „{ $option }“
trail-stood-on = Die Abstimmung beruhte auf Version { $version } des zugehörigen Berichts.
trail-in-room = Im Raum { $room }
trail-confirmed = { $name } hat dies bestätigt
trail-heard =
    { $responses ->
        [one] { $responses } Beitrag
       *[other] { $responses } Beiträge
    } zu „{ $title }“
trail-messages =
    { $count ->
        [one] { $count } Nachricht
       *[other] { $count } Nachrichten
    }
trail-poll =
    Eine Umfrage mit { $voters ->
        [one] { $voters } abstimmenden Person
       *[other] { $voters } Abstimmenden
    }
trail-vote =
    Eine quadratische Abstimmung mit { $voters ->
        [one] { $voters } abstimmenden Person
       *[other] { $voters } Abstimmenden
    }
trail-poll-open = Eine noch laufende Umfrage
trail-vote-open = Eine noch laufende quadratische Abstimmung
record-status = Status: { $status }
record-date = Datum: { $date }
record-kind = Art: { $kind }
record-address = Eintrag: <{ $url }>
record-supersedes = Ersetzt: { $entry }
record-superseded = ersetzt durch { $entry }
record-removed = entfernt
record-undecided = nicht entschieden
record-accepted = angenommen
record-rejected = abgelehnt
record-decided = entschieden
record-outcome = Ergebnis
record-trail = Verlauf
record-option = Option
record-votes = Stimmen
record-anonymous = Anonym
