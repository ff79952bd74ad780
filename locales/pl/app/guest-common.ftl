common-your-account = Twoje konto
common-name = Nazwa
common-password = Hasło
common-new-password = Nowe hasło
common-email = E-mail
common-agents = Agenci
common-all-tags = Wszystkie kategorie
common-other = Inne
common-all-themes = Wszystkie tematy
common-search-proposals = Szukaj propozycji
common-search-responses = Szukaj wypowiedzi
common-nothing-matches = Brak wyników
common-clear-filters = Wyczyść filtry
common-understand = Analiza
count-responses =
    { $count ->
        [one] { $count } wypowiedź
        [few] { $count } wypowiedzi
        [many] { $count } wypowiedzi
       *[other] { $count } wypowiedzi
    }
common-responses = Wypowiedzi
common-new-conversation = Nowa rozmowa
common-ask-your-first-question = Zadaj pierwsze pytanie
common-start-conversation = Rozpocznij rozmowę
common-invite-people = Zaproś osoby
common-send = Wyślij
common-anonymous = Anonimowo
common-edit = Edytuj
common-save = Zapisz
common-hide = Ukryj
common-delete = Usuń
common-proposals = Propozycje
common-see-result = Zobacz wynik
common-go-to-vote = Przejdź do głosowania
common-closed = Zakończono
count-proposals =
    { $count ->
        [one] { $count } propozycja
        [few] { $count } propozycje
        [many] { $count } propozycji
       *[other] { $count } propozycji
    }
count-participants =
    { $count ->
        [one] { $count } uczestnik
        [few] { $count } uczestników
        [many] { $count } uczestników
       *[other] { $count } uczestników
    }
count-voters =
    { $count ->
        [one] { $count } głosujący
        [few] { $count } głosujących
        [many] { $count } głosujących
       *[other] { $count } głosujących
    }
common-you = Ty
count-votes =
    { $count ->
        [one] { $count } głos
        [few] { $count } głosy
        [many] { $count } głosów
       *[other] { $count } głosów
    }
count-credits =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktów
    }
common-report = Raport
common-version-and-time = Wersja { $version } · { $time }
common-print = Drukuj
common-members = Członkowie
common-this-is-for-facilitators = Tylko dla moderatorów
common-theme = Temat
count-groups =
    { $count ->
        [one] { $count } grupa
        [few] { $count } grupy
        [many] { $count } grup
       *[other] { $count } grup
    }
common-try-again = Spróbuj ponownie
count-likes =
    { $count ->
        [one] { $count } polubienie
        [few] { $count } polubienia
        [many] { $count } polubień
       *[other] { $count } polubień
    }
common-close = Zamknij
common-question = Pytanie
common-saving = Zapisywanie…
common-your-hives = Twoje społeczności
common-rooms = Pokoje
common-inbox = Skrzynka
common-log = Rejestr
common-notices = Powiadomienia
common-webhooks = Webhooki
common-cancel = Anuluj
count-results =
    { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
        [many] { $count } wyników
       *[other] { $count } wyników
    }
common-count-new = Nowe: { $count }
