language-name = Polski
language-direction = ltr
start-opening = Otwieranie Waggle…
start-failed = Nie udało się uruchomić Waggle. Sprawdź połączenie i odśwież stronę albo użyj nowszej przeglądarki.
