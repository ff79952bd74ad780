conversation-facilitator-deleted-it-with = Die Moderation hat ihn samt allen Beiträgen und Stimmen gelöscht.
conversation-this-conversation-was-deleted = Dieser Dialog wurde gelöscht
conversation-facilitator-did-not-approve =
    { $kind ->
        [proposal] Die Moderation hat Ihren Vorschlag nicht freigegeben.
       *[response] Die Moderation hat Ihren Beitrag nicht freigegeben.
    }
conversation-filter-by-tag = Nach Kategorie filtern
conversation-filter-by-theme = Nach Thema filtern
conversation-try-fewer-words-or = Versuchen Sie es mit weniger Wörtern oder einem anderen Filter.
conversation-this-conversation-is-archived = Dieser Dialog ist archiviert. Sie können ihn lesen, aber nichts hinzufügen.
conversation-conversation = Dialog
conversation-listen = Zuhören
conversation-vote = Abstimmen
conversation-result = Ergebnis
conversation-closes-in-countdown = Endet in { $countdown }
conversation-show-less = Weniger anzeigen
conversation-read-more = Weiterlesen
conversation-whose-slip-is-this = Wem gehört diese Stimmkarte?
conversation-someone-is-already-taking = Auf diesem Gerät nimmt bereits jemand teil. Jede Person hat einen Stimmzettel.
conversation-mine-i-am-same = Mir: Ich bin dieselbe Person
conversation-someone-elses = Einer anderen Person
conversation-you-vote-with-your = Sie stimmen hier mit Ihrem Konto ab. Diese Stimmkarte bleibt daher unbenutzt.
conversation-use-my-account = Mein Konto verwenden
conversation-personal-ballot = Persönlicher Stimmzettel
conversation-guest = Gast
conversation-none-is-archived-conversations = Nichts ist archiviert. Einen Dialog archivieren Sie in seinen Einstellungen.
conversation-conversations = Dialoge
conversation-show-archived = Archiviert
conversation-decide = Entscheiden
conversation-gather-what-people-think = Sammeln Sie Meinungen und erkennen Sie die Themen darin. Lassen Sie dann über Vorschläge abstimmen.
conversation-voting = Abstimmung läuft
conversation-feedback-only = Nur Bewertungen
conversation-taking-proposals = Offen für Vorschläge
conversation-open = Offen
conversation-answers-that-came-from = Antworten aus einer Datei werden mitgezählt, Gästen aber nicht angezeigt.
conversation-tag-name =
    { $tag ->
        [need] Bedarf
        [data] Fakten
        [want] Wunsch
        [problem] Problem
        [risk] Risiko
       *[proposal] Vorschlag
    }
conversation-you-anonymously = Sie, anonym
conversation-waiting-for-approval = Wartet auf Freigabe
conversation-edited = bearbeitet
conversation-linked-report = Verknüpfter Bericht
conversation-report-version-version-date = Bericht · Version { $version } · { $date }
conversation-read-report = Bericht lesen
conversation-facilitator = Moderation
conversation-share = Teilen
conversation-present = Präsentieren
conversation-moderate = Moderieren
conversation-settings = Einstellungen
conversation-only-this-conversations-creator = Weitere Seiten dieses Dialogs können nur die Person, die ihn angelegt hat, und die Admins des Hives öffnen.
conversation-translated-by-facilitator = Von der Moderation übersetzt. Original ansehen
conversation-translated-by-machine-which = Maschinell übersetzt, Fehler sind möglich
conversation-translate = Übersetzen
