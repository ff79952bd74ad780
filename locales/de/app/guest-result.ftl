result-ballot-that-you-cast = Ihr hier abgegebener Stimmzettel wurde auf einem anderen Gerät ersetzt. Dort liegt auch der Belegcode. Falls Sie das nicht waren, informieren Sie die Moderation.
result-your-ballot-was-cast = Ihr Stimmzettel wurde auf einem anderen Gerät abgegeben. Dort liegt auch der Belegcode.
result-check-count = Auszählung prüfen
result-every-ballot-is-public = Jeder Stimmzettel ist ohne Namen unter einem zufälligen Belegcode veröffentlicht. Alle können nachzählen, in einer Tabellenkalkulation oder mit { $command }.
result-see-all-ballots = Alle Stimmzettel ansehen
result-download-ballots-csv = ballots.csv herunterladen
result-all-ballots = Alle Stimmzettel
result-your-ballot-is-in = Ihr Stimmzettel steht genau so in der öffentlichen Liste, wie Sie ihn abgegeben haben.
result-public-list-does-not = Ihr Stimmzettel steht nicht so in der öffentlichen Liste, wie Sie ihn abgegeben haben. Informieren Sie die Moderation.
result-your-receipt = Ihr Belegcode
result-yours = Ihrer
result-no-ballot-was-found = Kein Stimmzettel gefunden. Geben Sie alle 16 Zeichen des Belegcodes ein.
result-find-receipt = Belegcode suchen
result-took-part =
    { $count ->
        [one] { $count } Person hat abgestimmt.
       *[other] { $count } Personen haben abgestimmt.
    }
result-so-far =
    { $count ->
        [one] Bisher hat { $count } Person abgestimmt.
       *[other] Bisher haben { $count } Personen abgestimmt.
    }
result-took-part-quorum-met =
    { $count ->
        [one] { $count } Person hat
       *[other] { $count } Personen haben
    } abgestimmt. Das Quorum von { $quorum } ist erreicht.
result-so-far-quorum-met =
    Bisher { $count ->
        [one] hat { $count } Person
       *[other] haben { $count } Personen
    } abgestimmt. Das Quorum von { $quorum } ist erreicht.
result-took-part-quorum-missed =
    { $count ->
        [one] { $count } Person hat
       *[other] { $count } Personen haben
    } abgestimmt. Das Quorum von { $quorum } wurde verfehlt. Es ist nichts entschieden.
result-so-far-quorum-missed =
    Bisher { $count ->
        [one] hat { $count } Person
       *[other] haben { $count } Personen
    } abgestimmt. Für ein gültiges Ergebnis braucht es { $quorum }.
result-count-is-hidden-until = Der Stand bleibt bis zum Ende der Abstimmung verborgen
result-count-so-far = Zwischenstand
result-quorum-was-not-met = Das Quorum wurde nicht erreicht
result-no-votes-were-cast = Es wurden keine Stimmen abgegeben
result-all-tied =
    { $tied ->
        [one] { $tied } Vorschlag liegt
       *[other] { $tied } Vorschläge liegen
    } gleichauf an erster Stelle
result-winners =
    { $winners ->
        [one] Ein Vorschlag gewinnt
       *[other] { $winners } Vorschläge gewinnen
    }
result-winners-and-tied =
    { $winners ->
        [one] Ein Vorschlag gewinnt
       *[other] { $winners } Vorschläge gewinnen
    }, { $tied } weitere liegen an der Grenze gleichauf
result-it-closes-on-time = Ende der Abstimmung: { $time }.
result-nobody-can-see-it = Niemand sieht ihn vorher, auch nicht die Moderation.
result-go-to-your-ballot = Zu Ihrem Stimmzettel
result-show-all-count-proposal =
    { $count ->
        [one] { $count } Vorschlag anzeigen
       *[other] Alle { $count } Vorschläge anzeigen
    }
result-outcome = Ergebnis
result-votes-decide-ranking-and = Die Stimmen bestimmen den Rang und zeigen, wie stark ein Wunsch ist. Die Zahl der Abstimmenden zeigt, wie viele ihn teilen.
result-rank = Rang
result-wins = Gewinnt
result-tied = Gleichstand
result-of-voters =
    { $part } von { $count ->
        [one] { $count } Person
       *[other] { $count } Abstimmenden
    }
result-facilitator-removed-this-text = Die Moderation hat diesen Text entfernt. Seine Stimmen bleiben gültig.
result-writing-report = Bericht wird erstellt…
result-version-version-could-not = Version { $version } konnte nicht erstellt werden. { $reason }
result-report-puts-ranking-turnout = Ein Bericht hält Rangfolge, Beteiligung und Abstände fest, fertig zum Drucken und Teilen.
result-report-sums-up-themes = Ein Bericht fasst Themen, Konsens und Streitpunkte zusammen. Sie können jederzeit eine neue Version erstellen.
result-when-facilitator-publishes-report = Sobald die Moderation einen Bericht veröffentlicht, erscheint er hier. Sehen Sie bis dahin, was sich abzeichnet.
result-make-report = Bericht erstellen
result-see-themes = Themen ansehen
result-no-report-yet = Noch kein Bericht
result-share-report = Bericht teilen
result-make-new-version = Neue Version erstellen
result-report-version = Berichtsversion
result-ready-to-choose-what = Bereit für eine Entscheidung? Sammeln Sie Vorschläge und lassen Sie darüber abstimmen.
result-start-decide-conversation = Entscheidungsdialog starten
result-draft-and-time = Entwurf { $version } · { $time }
result-report-as-word = Bericht als Word-Datei
result-analysis-as-excel = Analyse als Excel-Datei
result-report-as-html = Bericht als HTML
result-report-as-markdown = Bericht als Markdown
result-export = Exportieren
result-proposals-as-csv = Vorschläge als CSV
result-responses-as-csv = Beiträge als CSV
result-participants-as-csv = Teilnehmende als CSV
