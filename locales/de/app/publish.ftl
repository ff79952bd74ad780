publish-this-is-a-draft = Dies ist ein Entwurf. Bis Sie ihn teilen, sieht ihn nur die Moderation.
publish-edit-draft = Entwurf bearbeiten
publish-back-to-report = Zurück zum Bericht
publish-foreword = Vorwort
publish-foreword-hint = Es eröffnet den Bericht in Ihren Worten und wird nicht geschwärzt. Neue Versionen behalten es.
publish-save = Speichern
publish-saved = Im Entwurf gespeichert
publish-sections = Abschnitte, Antworten und Zitate
publish-sections-hint = Öffnen Sie ein Thema, um darauf zu antworten oder Zitate zu ändern. Ohne Haken entfällt ein Abschnitt; der Bericht weist darauf hin. Zahlen lassen sich nicht ändern.
publish-answer = Unsere Antwort
publish-answer-hint = Was Sie dazu getan haben oder tun werden, oder warum nicht.
publish-answered = Beantwortet
publish-stray-answer = Das Thema dieser Antwort gibt es in dieser Version nicht mehr, daher erscheint sie nicht. Kopieren Sie sie zu einem anderen.
publish-discard-answer = Diese Antwort verwerfen
publish-swap = Tauschen
publish-drop-quote = Entfernen
publish-add-quote = Zitat hinzufügen
publish-choose-quote = Zitat wählen
publish-use-quote = Dies zitieren
publish-sharing-ends-draft = Sehen Sie durch, was hinausgeht. Sobald Sie Version { $version } im Dialog oder per öffentlichem Link teilen, lassen sich nur noch die Schwärzungen ändern.
publish-personal-details = Persönliche Angaben
publish-share-inside = Im Dialog teilen
publish-shared = Mitglieder und Gäste können den Bericht jetzt lesen
publish-word-file = Word-Datei
publish-html-file = HTML-Datei
publish-looking = Persönliche Angaben werden gesucht. Beim ersten Mal wird ein Modell von 260 MB geladen.
publish-without-model = Das Modell, das Namen findet, ist nicht verfügbar. Es wird mehr geschwärzt als nötig, und Namen können übersehen werden. Lesen Sie daher jeden Text.
publish-tap-a-word = Hervorgehobene Wörter gehen nicht hinaus. Zum Schwärzen oder Freigeben wählen Sie „Ändern“ und dann das Wort.
publish-texts-to-show = Angezeigte Texte
publish-all-texts = Alle Texte ({ $count })
publish-masked-texts = Mit Schwärzungen ({ $count })
publish-texts-that-go-out = Texte, die hinausgehen
publish-show-more = Mehr anzeigen
publish-response-number = Nr. { $number }
publish-name-or-label = Überschrift oder Beschriftung
publish-change-masks = Ändern
publish-done = Fertig
publish-reset-masks = Zurück zum Gefundenen
publish-kind =
    { $kind ->
        [name] Name
        [email] E-Mail
        [phone] Telefon
        [postcode] Postleitzahl
        [address] Adresse
        [id] Kennung
       *[other] geschwärzt
    }
