curate-rename-name = „{ $name }“ umbenennen
curate-merge-name-into = „{ $name }“ zusammenführen mit…
curate-move-this-response-to = Beitrag verschieben nach…
curate-choose-theme = Thema wählen
curate-merge = Zusammenführen
curate-move = Verschieben
curate-your-change-stays-when = Ihre Änderung bleibt erhalten, wenn die Themen neu berechnet werden.
curate-shortlist = Auswahl
curate-asks-about-shortlist =
    Zur Bewertung { $count ->
        [one] steht jetzt { $count } Aussage
       *[other] stehen jetzt { $count } Aussagen
    }.
curate-asks-about-all = Zur Bewertung steht jetzt alles außer importierten Antworten.
curate-few-hundred-people-cannot = Ein paar hundert Personen können nicht Tausende Beiträge bewerten. Beschränken Sie die Bewertung auf eine Auswahl, damit jede Aussage genug Antworten erhält. Empfohlen werden die typischsten jedes Unterthemas. Importierte Antworten in der Auswahl sind für Gäste lesbar.
curate-find-other-responses = Weitere Beiträge suchen
curate-use-this-shortlist = Auswahl verwenden
curate-count-chosen = { $count } ausgewählt
curate-lift-limit = Beschränkung aufheben
