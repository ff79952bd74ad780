wizard-gather-what-people-think = Meinungen sammeln, Themen erkennen und sehen, wo Einigkeit besteht.
wizard-decide = Entscheiden
wizard-gather-proposals-and-choose = Vorschläge sammeln und darüber abstimmen.
wizard-step-1-of-2 = Schritt 1 von 2: Worum geht es?
wizard-type = Art
wizard-question-works-best-what = Am besten eignet sich eine Frage: „Was soll sich in der Hauptstraße ändern?“
wizard-continue = Weiter
wizard-import-from-polis = Aus Polis importieren
wizard-start-from-file = Mit einer Datei beginnen?
wizard-step-2-of-2 = Schritt 2 von 2: Übernehmen Sie vorhandene Beiträge aus einer Befragung oder einem Beteiligungsverfahren.
wizard-create-and-import = Erstellen und importieren
wizard-continue-without-file = Weiter ohne Datei
wizard-build-on-report = Auf einem Bericht aufbauen?
wizard-step-2-of-2-people = Schritt 2 von 2: Der Bericht erscheint neben dem Eingabefeld für Vorschläge.
wizard-rules-and-deadline = Regeln und Frist
wizard-create-with-this-report = Mit diesem Bericht erstellen
wizard-continue-without-report = Weiter ohne Bericht
wizard-polis-imported =
    { $statements ->
        [one] { $statements } Aussage
       *[other] { $statements } Aussagen
    } und { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    } von { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    } importiert.
wizard-polis-left-out =
    Ausgelassen: { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    }. Zeile { $row }: { $reason }
wizard-importing = Wird importiert…
wizard-import = Importieren
wizard-statements-and-votes-of = Aus den Aussagen und Stimmen eines Polis-Exports wird ein Meinungsdialog („Verstehen“).
wizard-title-optional = Titel (optional)
wizard-statements = Aussagen
wizard-votes = Stimmen
wizard-votes-csv-or-participants = votes.csv oder participants-votes.csv
wizard-start-with-common-ground = Konsensaussagen als erste Vorschläge übernehmen
wizard-part-of-total-agreed = Zustimmung: { $part } von { $total }
wizard-this-hive-has-no = Dieser Hive hat noch keine Berichte. In einem Meinungsdialog („Verstehen“) erstellen Sie einen unter „Ergebnis“.
wizard-version = Version
