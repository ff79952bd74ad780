listen-your-proposal = Ihr Vorschlag
listen-what-should-we-do = Was sollen wir tun? Bitte jeden Vorschlag einzeln.
listen-propose = Vorschlagen
listen-your-response = Ihr Beitrag
listen-what-do-you-think = Was meinen Sie? Bitte jeden Gedanken einzeln.
listen-sent-others-see-it = Gesendet. Für andere sichtbar nach Freigabe durch die Moderation.
listen-sent-thank-you = Gesendet. Vielen Dank.
listen-length-of-limit-characters = { $length } von { $limit } Zeichen. Einem einzelnen Gedanken lässt sich leichter zustimmen. Senden Sie den Text daher am besten in Teilen.
listen-tag-optional = Kategorie (optional)
listen-liked = Gefällt Ihnen
listen-like = Gefällt mir
listen-already-proposed-duplicate-splits = Schon vorgeschlagen? Doppelte Vorschläge teilen die Stimmen auf.
listen-others-said-something-similar = Andere haben Ähnliches geschrieben
listen-hide-from-everyone = Für alle ausblenden
listen-merge-duplicate = Duplikat zusammenführen
listen-your-text = Ihr Text
listen-it-can-be-changed = Er lässt sich ändern, bis jemand eine Bewertung oder Stimme abgegeben hat.
listen-hidden = Ausgeblendet.
listen-reason-optional = Begründung (optional)
listen-moderation-log-keeps-it = Sie wird mit Ihrem Namen im Moderationsverlauf festgehalten.
listen-merged = Zusammengeführt.
listen-keep-this-one = Diesen behalten
listen-search-for-proposal-that = Suchen Sie den Vorschlag, der bleiben soll.
listen-this-proposal-is-hidden = Dieser Vorschlag wird ausgeblendet. Seine „Gefällt mir“-Angaben gehen an den, den Sie behalten.
listen-find-proposal-to-keep = Vorschlag suchen, der bleibt
listen-delete-this =
    { $kind ->
        [proposal] Diesen Vorschlag löschen?
       *[response] Diesen Beitrag löschen?
    }
listen-it-is-gone-for = Er wird samt „Gefällt mir“-Angaben und Bewertungen endgültig gelöscht. Eingesetzte Punkte gehen an die Abstimmenden zurück.
listen-more-actions = Weitere Aktionen
listen-merge-into-another = Mit anderem zusammenführen
listen-see-what-was-said = Beiträge ansehen
listen-this-conversation-is-closed = Dieser Dialog ist beendet.
listen-proposals-are-in-and = Die Vorschläge liegen vor, die Abstimmung läuft.
listen-responses-are-in = Die Beiträge liegen vor.
listen-say-which-you-agree = Sagen Sie, welchen Sie zustimmen
listen-nothing-to-read-here = Hier gibt es noch nichts zu lesen
listen-none-yet =
    { $kind ->
        [proposal] Noch keine Vorschläge
       *[response] Noch keine Beiträge
    }
listen-write-first-one-what = Machen Sie den Anfang. Was andere senden, erscheint laufend hier.
listen-nobody-wrote-one-while = Solange der Dialog offen war, hat niemand etwas geschrieben.
listen-share-link = Link teilen
listen-translations = Übersetzungen
