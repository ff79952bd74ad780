app-this-field = To pole
app-your-link-or-slip = Twój link lub kupon został unieważniony. Poproś moderatora o nowy.
app-waggle-cannot-be-reached = Brak połączenia z Waggle. Sprawdź internet i spróbuj ponownie.
app-it-could-not-be = Wysyłanie nie udawało się przez całą dobę.
app-servers-answer-could-not = Nie udało się odczytać odpowiedzi serwera. Spróbuj odświeżyć stronę.
app-server-answered-with-error = Serwer zgłosił błąd { $status }. Spróbuj ponownie za chwilę.
app-not-saved =
    { $what ->
        [answer] Nie zapisano Twojej odpowiedzi. { $reason }
        [message] Nie zapisano Twojej wiadomości. { $reason }
        [proposal] Nie zapisano Twojej propozycji. { $reason }
        [vote] Nie zapisano Twojego głosu. { $reason }
       *[response] Nie zapisano Twojej wypowiedzi. { $reason }
    }
app-not-sent-yet-waggle = Jeszcze nie wysłano. Waggle próbuje dalej.
app-sending = Wysyłanie…
app-just-now = przed chwilą
app-hours-left = { $hours } godz. { $minutes } min
app-language = Język
app-connection-lost-reconnecting = Utracono połączenie. Ponowne łączenie…
app-connection-lost-count-change =
    Utracono połączenie. { $count ->
        [one] { $count } zmiana czeka
        [few] { $count } zmiany czekają
        [many] { $count } zmian czeka
       *[other] { $count } zmian czeka
    }.
app-count-change-waiting-to =
    { $count ->
        [one] { $count } zmiana czeka
        [few] { $count } zmiany czekają
        [many] { $count } zmian czeka
       *[other] { $count } zmian czeka
    } na wysłanie.
app-copied = Skopiowano
app-copy = Kopiuj
app-not-saved-yet = Jeszcze nie zapisano
app-discard-changes = Odrzuć zmiany
app-choose-another-file = Wybierz inny plik
app-not-found = Nie znaleziono
app-there-is-nothing-here = Nic tu nie ma
app-address-may-be-mistyped = Adres może być błędny lub nieaktualny.
app-go-to-start = Przejdź na stronę główną
app-qr-code-of-link = Kod QR linku
app-loading = Wczytywanie
app-this-is-not-open = Nie masz tu dostępu
app-that-did-not-load = Nie udało się wczytać
app-show-more = Pokaż więcej
app-undo = Cofnij
app-dismiss = Zamknij
app-between-facts = { " · " }
