moderation-vote-is-closed-so = Die Abstimmung ist beendet, daher wird nur der Text entfernt. Die Stimmen bleiben gültig.
moderation-its-voters-get-their = Wer dafür gestimmt hat, erhält die Punkte zurück und wird benachrichtigt. Bei einer Wiederherstellung kehren die Stimmen zurück, für die die Punkte noch reichen.
moderation-moderation = Moderation
moderation-waiting = Ausstehend
moderation-visible = Sichtbar
moderation-hidden = Ausgeblendet
moderation-history = Verlauf
moderation-name-approved-this = { $name } hat dies freigegeben
moderation-name-hid-this = { $name } hat dies ausgeblendet
moderation-name-restored-this = { $name } hat dies wiederhergestellt
moderation-name-requeued-this = { $name } hat dies erneut zur Prüfung gestellt
moderation-name-merged-this = { $name } hat dies zusammengeführt
moderation-name-deleted-this = { $name } hat dies gelöscht
moderation-deleted-account = Ein gelöschtes Konto
moderation-text-is-gone = Der Text ist nicht mehr vorhanden.
moderation-reason-reason = Begründung: { $reason }
moderation-nothing-on-record = Keine Einträge
moderation-who-approved-hid-or = Hier steht, wer was warum freigegeben, ausgeblendet oder wiederhergestellt hat.
moderation-text-that-you-had = Ein von Ihnen ausgewählter Text wurde bearbeitet. Er ist nun abgewählt, damit Sie ihn erneut lesen.
moderation-hide-proposals =
    { $count ->
        [one] { $count } Vorschlag
       *[other] { $count } Vorschläge
    } ausblenden?
moderation-hid =
    { $kind ->
        [proposal] { $count ->
                [one] { $count } Vorschlag ausgeblendet.
               *[other] { $count } Vorschläge ausgeblendet.
            }
       *[response] { $count ->
                [one] { $count } Beitrag ausgeblendet.
               *[other] { $count } Beiträge ausgeblendet.
            }
    }
moderation-approved =
    { $kind ->
        [proposal] { $count ->
                [one] { $count } Vorschlag freigegeben.
               *[other] { $count } Vorschläge freigegeben.
            }
       *[response] { $count ->
                [one] { $count } Beitrag freigegeben.
               *[other] { $count } Beiträge freigegeben.
            }
    }
moderation-restored =
    { $kind ->
        [proposal] { $count ->
                [one] { $count } Vorschlag wiederhergestellt.
               *[other] { $count } Vorschläge wiederhergestellt.
            }
       *[response] { $count ->
                [one] { $count } Beitrag wiederhergestellt.
               *[other] { $count } Beiträge wiederhergestellt.
            }
    }
moderation-moderation-queue = Warteschlange der Moderation
moderation-key-restore = wiederherstellen
moderation-key-approve = freigeben
moderation-search-this-list = Liste durchsuchen
moderation-key-next = weiter
moderation-key-previous = zurück
moderation-key-select = auswählen
moderation-shift-x = Umschalt X
moderation-key-select-all = alle auswählen
moderation-key-hide = ausblenden
moderation-restore = Wiederherstellen
moderation-restore-selected = Auswahl wiederherstellen
moderation-approve = Freigeben
moderation-approve-selected = Auswahl freigeben
moderation-hide-selected = Auswahl ausblenden
moderation-select-all = Alle auswählen
moderation-count-selected = { $count } ausgewählt
moderation-reason-for-hiding = Grund für das Ausblenden
moderation-try-fewer-words = Versuchen Sie es mit weniger Wörtern.
moderation-nothing-is-waiting = Nichts wartet auf Freigabe
moderation-what-people-write-appears = Neue Texte erscheinen laufend hier.
moderation-what-people-write-shows = Neue Texte sind sofort sichtbar. In den Einstellungen können Sie eine Freigabe vorschreiben.
moderation-nothing-is-visible = Nichts ist sichtbar
moderation-what-everyone-can-see = Hier steht, was alle sehen können.
moderation-nothing-is-hidden = Nichts ist ausgeblendet
moderation-what-you-hide-is = Was Sie ausblenden, bleibt hier und lässt sich wiederherstellen.
