facilitate-added =
    { $kind ->
        [proposal] { $count ->
                [one] { $count } Vorschlag hinzugefügt.
               *[other] { $count } Vorschläge hinzugefügt.
            }
       *[response] { $count ->
                [one] { $count } Beitrag hinzugefügt.
               *[other] { $count } Beiträge hinzugefügt.
            }
    }
facilitate-paste-list = Liste einfügen
facilitate-one-on-each-line = Ein Eintrag pro Zeile
facilitate-bullets-and-numbers-at = Aufzählungszeichen und Nummern am Zeilenanfang werden entfernt.
facilitate-add-all = Alle hinzufügen
facilitate-take-proposals-again = Vorschläge wieder zulassen
facilitate-take-responses-again = Beiträge wieder zulassen
facilitate-end-proposals = Vorschlagsphase beenden
facilitate-start-vote = Abstimmung starten
facilitate-take-only-feedback = Nur Bewertungen zulassen
facilitate-close-vote = Abstimmung beenden
facilitate-close-conversation = Dialog beenden
facilitate-close-vote-question = Abstimmung beenden?
facilitate-nobody-can-vote-after = Danach kann niemand mehr abstimmen, und alle sehen das Ergebnis. Eine beendete Abstimmung lässt sich nicht wieder öffnen.
facilitate-close-and-count = Beenden und auszählen
facilitate-close-with-waiting =
    { $count ->
        [one] { $count } Vorschlag wartet
       *[other] { $count } Vorschläge warten
    } noch auf Freigabe. Abstimmung beenden?
facilitate-what-waits-will-never = Was noch wartet, kommt nie zur Abstimmung, denn sie lässt sich nicht wieder öffnen. Sie finden es unter „Moderieren“.
facilitate-go-on-with-waiting =
    { $count ->
        [one] { $count } Vorschlag wartet
       *[other] { $count } Vorschläge warten
    } noch auf Freigabe. Fortfahren?
facilitate-what-waits-is-not = Was noch wartet, steht erst auf dem Stimmzettel, wenn Sie es unter „Moderieren“ freigeben.
facilitate-go-on-without = Trotzdem fortfahren
facilitate-nothing-here-yet = Noch keine Einträge
facilitate-what-you-write-appears = Was Sie schreiben, erscheint hier, nach Themen geordnet.
facilitate-closes-in = Endet in
facilitate-full-screen = Vollbild
facilitate-leave = Verlassen
facilitate-taking-part = Teilnehmende
facilitate-voters = Abstimmende
facilitate-latest-texts = Die neuesten Texte
facilitate-you-can-vote-there = Dort können Sie auch abstimmen.
facilitate-to-vote-scan-your = Scannen Sie zum Abstimmen Ihre eigene Stimmkarte.
facilitate-members-vote-with-their = Mitglieder stimmen mit ihrem Konto ab.
facilitate-voting-takes-personal-slip = Zum Abstimmen braucht es eine persönliche Stimmkarte, die noch verteilt wird.
facilitate-scan-to-take-part = Scannen und mitmachen.
facilitate-how-will-people-vote = Wie soll abgestimmt werden?
facilitate-guest-link-lets-people = Mit einem Gastlink kann man lesen und Vorschläge machen. Damit jede Person nur einmal abstimmt, verteilen Sie zusätzlich { $slips }.
facilitate-personal-ballot-slips = persönliche Stimmkarten
facilitate-archive-or-delete = Archivieren oder löschen
facilitate-archived-conversation-leaves-list = Ein archivierter Dialog verschwindet aus der Liste, nimmt nichts Neues an und lässt sich zurückholen.
facilitate-bring-back = Zurückholen
facilitate-archive = Archivieren
facilitate-its-proposals-ballots-reports = Seine Vorschläge, Stimmzettel, Berichte und Links werden endgültig gelöscht. Das Protokoll vermerkt, dass Sie ihn entfernt haben.
facilitate-all-that-was-written = Alle Beiträge und Stimmen darin werden samt Berichten und Links endgültig gelöscht.
facilitate-delete-title = „{ $title }“ löschen?
facilitate-delete-conversation = Dialog löschen
facilitate-conversation-is-deleted = Der Dialog wurde gelöscht.
facilitate-at-once = Sofort
facilitate-people-vote-while-proposals = Es wird abgestimmt, während noch Vorschläge eingehen.
facilitate-when-you-start-vote = Wenn Sie sie starten
facilitate-everyone-votes-on-same = Alle stimmen über dieselbe, endgültige Liste ab.
facilitate-and-guests-whose-link = Und Gäste, deren Link das Abstimmen erlaubt.
facilitate-ballot-links-only = Nur mit Stimmlink
facilitate-one-wallet-for-each = Ein Guthaben für jeden persönlichen Link, den Sie ausgeben.
facilitate-after-close = Nach dem Ende
facilitate-until-then-nobody-sees = Bis dahin sieht niemand einen Zwischenstand, auch Sie nicht.
facilitate-live = Live
facilitate-counts-that-move-can = Der Zeitpunkt, zu dem sich der Stand ändert, kann eine Stimme verraten.
facilitate-number-of-winners-must = Die Zahl der Gewinnplätze muss eine ganze Zahl sein.
facilitate-quorum-must-be-whole = Das Quorum muss eine ganze Zahl sein.
facilitate-voting-opens = Beginn der Abstimmung
facilitate-who-votes = Wer abstimmt
facilitate-results-show = Ergebnisse sichtbar
facilitate-winners = Gewinnplätze
facilitate-how-many-proposals-win = Wie viele Vorschläge gewinnen.
facilitate-quorum-optional = Quorum (optional)
facilitate-how-many-voters-it = Wie viele Personen abstimmen müssen.
facilitate-deadline-optional = Frist (optional)
facilitate-it-closes-by-itself = Dann endet sie automatisch. Es gilt Ihre Zeitzone.
facilitate-imports = Importe
facilitate-add-responses-from-file = Fügen Sie Beiträge aus einer Datei hinzu oder machen Sie einen Import rückgängig.
facilitate-manage-imports = Importe verwalten
facilitate-phase = Phase
facilitate-details = Details
facilitate-exports = Exporte
facilitate-hidden-responses-are-in = Ausgeblendete Beiträge sind in keinem enthalten. Den Bericht finden Sie unter „Ergebnis“.
facilitate-people-can-make-proposals = Vorschläge sind möglich. Wenn die Regeln es erlauben, kann auch schon abgestimmt werden.
facilitate-people-can-respond-and = Teilnehmende können Beiträge schreiben und die der anderen bewerten.
facilitate-people-can-vote-no = Es kann abgestimmt werden. Vorschläge werden nicht angenommen.
facilitate-people-can-agree-or = Beiträge können bewertet werden. Neue werden nicht angenommen.
facilitate-vote-is-closed-it = Die Abstimmung ist beendet. Sie ist nun dokumentiert und bleibt unverändert.
facilitate-conversation-is-closed-it = Der Dialog ist beendet. Er lässt sich wieder öffnen.
facilitate-saved = Gespeichert.
facilitate-approve-before-showing = Erst nach Freigabe anzeigen
facilitate-what-people-write-waits = Neue Texte bleiben in der Warteschlange, bis die Moderation sie freigibt.
facilitate-save-details = Details speichern
facilitate-rules-of-vote = Regeln der Abstimmung
facilitate-voters-see-them-they = Die Abstimmenden sehen sie. Ab der ersten Stimme stehen sie fest.
facilitate-someone-has-voted-so = Es wurde bereits abgestimmt, daher stehen die Regeln fest.
facilitate-save-rules = Regeln speichern
facilitate-every-response-with-its = Alle Beiträge mit Kategorie, Thema und Bewertungen.
facilitate-each-participants-opinion-group = Meinungsgruppe und Kartenposition aller Teilnehmenden, unter Pseudonym.
facilitate-every-ballot-by-its = Alle Stimmzettel mit Belegcode, zum Nachzählen.
facilitate-language-translated = { $name } (übersetzt)
facilitate-translate-into = Zielsprache
facilitate-languages = Sprachen
facilitate-each-reader-sees-title = Alle sehen Titel und Beschreibung in ihrer eigenen Sprache, wenn Sie eine Übersetzung hinterlegen.
facilitate-that-of-its-responses = Wie die Beiträge
facilitate-language-found = Wie die Beiträge: { $name }
facilitate-conversations-language = Sprache des Dialogs
facilitate-translated-title = Übersetzter Titel
facilitate-translated-description = Übersetzte Beschreibung
facilitate-empty-both-to-remove = Leeren Sie beide Felder, um die Übersetzung zu entfernen.
facilitate-save-translation = Übersetzung speichern
facilitate-translation = Übersetzung
facilitate-readers-of-that-language = Wer diese Sprache nutzt, sieht sie statt des Originals. Leeren Sie das Feld, um sie zu entfernen.
facilitate-in-conversations-language-name = In der Sprache des Dialogs: { $name }
facilitate-language-of-next-report = Sprache des nächsten Berichts
