result-ballot-that-you-cast = Oddaną tu kartę zastąpiono na innym urządzeniu i tam jest kod potwierdzenia. Jeśli to nie Ty, powiadom moderatora.
result-your-ballot-was-cast = Twoją kartę oddano na innym urządzeniu i tam jest jej kod potwierdzenia.
result-check-count = Sprawdź wynik
result-every-ballot-is-public = Każda karta jest publiczna pod losowym kodem potwierdzenia, bez nazwiska. Każdy może ponownie przeliczyć głosy w arkuszu kalkulacyjnym lub poleceniem { $command }.
result-see-all-ballots = Zobacz wszystkie karty
result-download-ballots-csv = Pobierz ballots.csv
result-all-ballots = Wszystkie karty
result-your-ballot-is-in = Twoja karta jest na publicznej liście dokładnie w takiej postaci, w jakiej została oddana.
result-public-list-does-not = Na publicznej liście nie ma Twojej karty w takiej postaci, w jakiej została oddana. Powiadom moderatora.
result-your-receipt = Twój kod potwierdzenia
result-yours = Twoja
result-no-ballot-was-found = Nie znaleziono karty. Wpisz wszystkie 16 znaków kodu.
result-find-receipt = Znajdź kod potwierdzenia
result-took-part =
    { $count ->
        [one] Zagłosowała { $count } osoba.
        [few] Zagłosowały { $count } osoby.
        [many] Zagłosowało { $count } osób.
       *[other] Zagłosowało { $count } osób.
    }
result-so-far =
    Dotąd { $count ->
        [one] zagłosowała { $count } osoba
        [few] zagłosowały { $count } osoby
        [many] zagłosowało { $count } osób
       *[other] zagłosowało { $count } osób
    }.
result-took-part-quorum-met =
    { $count ->
        [one] Zagłosowała { $count } osoba
        [few] Zagłosowały { $count } osoby
        [many] Zagłosowało { $count } osób
       *[other] Zagłosowało { $count } osób
    }. Osiągnięto kworum wynoszące { $quorum }.
result-so-far-quorum-met =
    Dotąd { $count ->
        [one] zagłosowała { $count } osoba
        [few] zagłosowały { $count } osoby
        [many] zagłosowało { $count } osób
       *[other] zagłosowało { $count } osób
    }. Osiągnięto kworum wynoszące { $quorum }.
result-took-part-quorum-missed =
    { $count ->
        [one] Zagłosowała { $count } osoba
        [few] Zagłosowały { $count } osoby
        [many] Zagłosowało { $count } osób
       *[other] Zagłosowało { $count } osób
    }. Nie osiągnięto kworum wynoszącego { $quorum }. Niczego nie rozstrzygnięto.
result-so-far-quorum-missed =
    Dotąd { $count ->
        [one] zagłosowała { $count } osoba
        [few] zagłosowały { $count } osoby
        [many] zagłosowało { $count } osób
       *[other] zagłosowało { $count } osób
    }. Głosowanie będzie ważne, gdy ta liczba osiągnie { $quorum }.
result-count-is-hidden-until = Wynik jest ukryty do końca głosowania
result-count-so-far = Dotychczasowy wynik
result-quorum-was-not-met = Nie osiągnięto kworum
result-no-votes-were-cast = Nie oddano żadnych głosów
result-all-tied =
    { $tied ->
        [one] { $tied } propozycja zajmuje
        [few] { $tied } propozycje zajmują
        [many] { $tied } propozycji zajmuje
       *[other] { $tied } propozycji zajmuje
    } ex aequo pierwsze miejsce
result-winners =
    { $winners ->
        [one] Wygrywa jedna propozycja
        [few] Wygrywają { $winners } propozycje
        [many] Wygrywa { $winners } propozycji
       *[other] Wygrywa { $winners } propozycji
    }
result-winners-and-tied =
    { $winners ->
        [one] Wygrywa jedna propozycja
        [few] Wygrywają { $winners } propozycje
        [many] Wygrywa { $winners } propozycji
       *[other] Wygrywa { $winners } propozycji
    }, a { $tied ->
        [one] { $tied } remisuje
        [few] { $tied } remisują
        [many] { $tied } remisuje
       *[other] { $tied } remisuje
    } na granicy wygranej
result-it-closes-on-time = Koniec głosowania: { $time }.
result-nobody-can-see-it = Nikt nie zobaczy go wcześniej, nawet moderator.
result-go-to-your-ballot = Przejdź do swojej karty
result-show-all-count-proposal =
    { $count ->
        [one] Pokaż { $count } propozycję
        [few] Pokaż wszystkie { $count } propozycje
        [many] Pokaż wszystkie propozycje ({ $count })
       *[other] Pokaż wszystkie propozycje ({ $count })
    }
result-outcome = Wynik
result-votes-decide-ranking-and = Głosy decydują o kolejności i pokazują siłę poparcia. Liczba głosujących pokazuje, jak jest ono szerokie.
result-rank = Miejsce
result-wins = Wygrywa
result-tied = Remis
result-of-voters =
    { $part } z { $count ->
        [one] { $count } głosującego
        [few] { $count } głosujących
        [many] { $count } głosujących
       *[other] { $count } głosujących
    }
result-facilitator-removed-this-text = Moderator usunął ten tekst. Oddane głosy pozostają ważne.
result-writing-report = Tworzenie raportu…
result-version-version-could-not = Nie udało się utworzyć wersji { $version }. { $reason }
result-report-puts-ranking-turnout = Raport dokumentuje ranking, frekwencję i różnice głosów. Można go wydrukować i udostępnić.
result-report-sums-up-themes = Raport podsumowuje tematy, wspólne stanowisko i kwestie sporne. W każdej chwili możesz utworzyć nową wersję.
result-when-facilitator-publishes-report = Raport pojawi się tutaj, gdy moderator go opublikuje. Na razie zobacz, co wyłania się z rozmowy.
result-make-report = Utwórz raport
result-see-themes = Zobacz tematy
result-no-report-yet = Nie ma jeszcze raportu
result-share-report = Udostępnij raport
result-make-new-version = Utwórz nową wersję
result-report-version = Wersja raportu
result-ready-to-choose-what = Czas na decyzję? Zbierz propozycje i poddaj je pod głosowanie.
result-start-decide-conversation = Rozpocznij rozmowę decyzyjną
result-draft-and-time = Wersja robocza { $version } · { $time }
result-report-as-word = Raport jako plik Word
result-analysis-as-excel = Analiza jako plik Excel
result-report-as-html = Raport jako HTML
result-report-as-markdown = Raport jako Markdown
result-export = Eksportuj
result-proposals-as-csv = Propozycje jako CSV
result-responses-as-csv = Wypowiedzi jako CSV
result-participants-as-csv = Uczestnicy jako CSV
