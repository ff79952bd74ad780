language-name = Deutsch
language-direction = ltr
start-opening = Waggle wird geöffnet…
start-failed = Waggle konnte nicht starten. Prüfen Sie Ihre Verbindung und laden Sie die Seite neu, oder verwenden Sie einen neueren Browser.
