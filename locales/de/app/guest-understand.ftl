understand-by-name = Nach „{ $name }“
understand-by-question = Nach Frage
understand-live-figures-could-give = Live-Zahlen könnten die Antworten Einzelner verraten. Die Tabellen stehen daher im Bericht.
understand-import-file-and-keep = Importieren Sie eine Datei mit einer Spalte wie Ortsteil oder Altersgruppe, um die Themen danach zu vergleichen.
understand-nothing-to-compare-by = Kein Merkmal zum Vergleichen
understand-break-down-by = Aufschlüsseln nach
understand-themes-compared = Themen im Vergleich
understand-left-out-as-fewer =
    Ausgelassen, da von weniger als 3 Personen angegeben: { $count ->
        [one] { $count } Wert
       *[other] { $count } Werte
    }.
understand-answered-of-total-answered = { $answered } von { $total } beantwortet
understand-keep-my-answer = Antwort beibehalten
understand-change-my-last-answer = Letzte Antwort ändern
understand-one-statement-at-time = Eine Aussage nach der anderen
understand-you-have-answered-count =
    { $count ->
        [one] Sie haben die bisher einzige Aussage beantwortet.
       *[other] Sie haben alle { $count } Aussagen beantwortet.
    } Neue erscheinen hier.
understand-there-is-nothing-to = Noch gibt es nichts zu beantworten. Importierte Antworten erscheinen hier, sobald Sie sie in die Auswahl aufnehmen.
understand-there-is-nothing-to-answer = Noch gibt es nichts zu beantworten.
understand-add-your-own = Eigene hinzufügen
understand-your-feedback = Ihre Bewertung
understand-agree = Zustimmen
understand-pass = Enthalten
understand-disagree = Ablehnen
understand-groups-appear-when-peoples = Gruppen erscheinen, wenn sich in den Antworten Lager abzeichnen.
understand-no-opinion-groups-so = Bisher keine Meinungsgruppen
understand-you-are-here = Sie sind hier
understand-map-of-people =
    Eine Karte mit { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }. Personen mit ähnlichen Antworten liegen nahe beieinander.
understand-your-answers-put-you = Ihren Antworten am nächsten: { $group }. Das sehen nur Sie.
understand-each-dot-is-person = Jeder Punkt ist eine Person. Personen mit ähnlichen Antworten liegen nahe beieinander.
understand-each-dot-is-person-answer = Jeder Punkt ist eine Person. Bewerten Sie sieben Aussagen, um zu sehen, wo Sie stehen.
understand-they-rest-on-answers =
    Sie beruhen auf { $answers ->
        [one] { $answers } Antwort
       *[other] { $answers } Antworten
    } von { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    }.
understand-firm-groups = Gefestigte Gruppen
understand-tentative-groups = Vorläufige Gruppen
understand-automatic-number = Anzahl automatisch
understand-number-of-groups = Anzahl der Gruppen
understand-agrees = Stimmt zu
understand-disagrees = Lehnt ab
understand-weak-sign-nothing-sets = Ein schwacher Hinweis: Noch hebt sich diese Gruppe nicht klar ab.
understand-of-people =
    { $part } von { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
understand-figures-for-so-few = Zahlen für so wenige Personen würden deren Antworten verraten.
understand-statements-that-share-or = Hier erscheinen Aussagen, denen mindestens { $share } und in jeder Gruppe die Mehrheit zustimmen.
understand-no-common-ground-so = Bisher kein Konsens
understand-common-ground-lead =
    { $count ->
        [one] { $count } Aussage findet
       *[other] { $count } Aussagen finden
    } bei mindestens { $share } der Antwortenden Zustimmung.
understand-common-ground-lead-with-groups =
    { $count ->
        [one] { $count } Aussage findet
       *[other] { $count } Aussagen finden
    } bei mindestens { $share } der Antwortenden und bei der Mehrheit jeder Gruppe Zustimmung. Eine Mehrheit kann eine Minderheit hier also nicht überstimmen.
understand-small-sample = Kleine Stichprobe
understand-everyone = Alle
understand-agree-agree-pass-pass = Zustimmung: { $agree }, Enthaltung: { $pass }, Ablehnung: { $disagree }
understand-stance-share =
    { $stance ->
        [disagree] Ablehnung: { $part } von { $total }
       *[agree] Zustimmung: { $part } von { $total }
    }
understand-themes = Themen
understand-part-of-total = { $part } von { $total }
understand-try-other-words-or = Versuchen Sie es mit anderen Wörtern oder weniger Filtern.
understand-subthemes = Unterthemen
understand-rename-this-subtheme = Unterthema umbenennen
understand-merge-into-another-subtheme = Mit anderem Unterthema zusammenführen
understand-rename-this-theme = Thema umbenennen
understand-merge-into-another-theme = Mit anderem Thema zusammenführen
understand-edit-this-theme = Thema bearbeiten
understand-map-of-responses =
    Eine Karte mit { $responses ->
        [one] { $responses } Beitrag
       *[other] { $responses } Beiträgen
    } in { $themes ->
        [one] { $themes } Thema
       *[other] { $themes } Themen
    }. Ähnliche Beiträge liegen nahe beieinander. Die Liste enthält dasselbe.
understand-nothing-to-map-yet = Die Karte ist noch leer
understand-sorted-here =
    { $kind ->
        [proposal] Eingehende Vorschläge werden hier nach Themen geordnet.
       *[response] Eingehende Beiträge werden hier nach Themen geordnet.
    }
understand-write-first =
    { $kind ->
        [proposal] Ersten Vorschlag schreiben
       *[response] Ersten Beitrag schreiben
    }
understand-findings = Erkenntnisse
understand-groups = Gruppen
understand-common-ground = Konsens
understand-compare = Vergleich
understand-zoom-in = Vergrößern
understand-zoom-out = Verkleinern
understand-show-whole-map = Ganze Karte anzeigen
understand-analysis-failed = Die Analyse ist fehlgeschlagen.
understand-looking-for-themes = Themen werden gesucht…
understand-downloading-language-model-which = Das Sprachmodell wird einmalig heruntergeladen…
understand-reading-responses = Beiträge werden gelesen…
understand-looking-for-opinion-groups = Meinungsgruppen werden gesucht…
understand-analysis = Analyse
understand-updating = Wird aktualisiert…
understand-updated-ago = Aktualisiert { $ago }
understand-more-for-this-response = Mehr zu diesem Beitrag
understand-move-to-another-theme = In anderes Thema verschieben
understand-response-picked-on-map = Auf der Karte gewählter Beitrag
understand-all-questions = Alle Fragen
understand-tag = Kategorie
understand-no-comment = Kein Kommentar
understand-unchecked = Ungeprüft
understand-interval = { $share } ({ $low } bis { $high })
understand-counts-are-unchecked = Diese Zahlen stammen von einem Modell und sind ungeprüft. Ein Beitrag zählt bei jedem Thema, das er anspricht.
understand-counts-are-checked = Von Menschen geprüfte Beiträge: { $checked }. Jeder Anteil ist danach korrigiert und hat sein 95-%-Intervall. Die Summe kann über 100 % liegen.
understand-show-smaller-themes = Kleinere Themen zeigen ({ $count })
understand-campaign-of = Eine Kampagne mit { $count } Kopien:
understand-count-without-campaigns = Ohne Kampagnen zählen
understand-for = Dafür
understand-against = Dagegen
understand-sides-need-checks = Wie viele auf jeder Seite stehen, erscheint, sobald eine Stichprobe geprüft ist oder eine geschlossene Frage es angibt.
