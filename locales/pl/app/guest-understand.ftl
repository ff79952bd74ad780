understand-by-name = Według: { $name }
understand-by-question = Według pytania
understand-live-figures-could-give = Dane na żywo mogłyby ujawnić odpowiedzi konkretnej osoby, dlatego tabele są w raporcie.
understand-import-file-and-keep = Zaimportuj plik z kolumną taką jak dzielnica lub grupa wiekowa, aby porównać według niej tematy.
understand-nothing-to-compare-by = Brak cech do porównania
understand-break-down-by = Podziel według
understand-themes-compared = Porównanie tematów
understand-left-out-as-fewer =
    Pominięto { $count ->
        [one] { $count } wartość podaną
        [few] { $count } wartości podane
        [many] { $count } wartości podanych
       *[other] { $count } wartości podanych
    } przez mniej niż 3 osoby.
understand-answered-of-total-answered = Oceniono { $answered } z { $total }
understand-keep-my-answer = Zachowaj moją odpowiedź
understand-change-my-last-answer = Zmień ostatnią odpowiedź
understand-one-statement-at-time = Stwierdzenia po kolei
understand-you-have-answered-count =
    Masz za sobą { $count ->
        [one] { $count } stwierdzenie
        [few] { $count } stwierdzenia
        [many] { $count } stwierdzeń
       *[other] { $count } stwierdzeń
    } i to na razie wszystko. Nowe pojawią się tutaj.
understand-there-is-nothing-to = Nie ma jeszcze nic do oceny. Zaimportowane odpowiedzi pojawią się tu, gdy dodasz je do listy wybranych.
understand-there-is-nothing-to-answer = Nie ma jeszcze nic do oceny.
understand-add-your-own = Dodaj własne
understand-your-feedback = Twoja ocena
understand-agree = Za
understand-pass = Pomiń
understand-disagree = Przeciw
understand-groups-appear-when-peoples = Grupy pojawią się, gdy w odpowiedziach zarysują się różne stanowiska.
understand-no-opinion-groups-so = Na razie brak grup opinii
understand-you-are-here = Tu jesteś
understand-map-of-people =
    Mapa { $count ->
        [one] { $count } osoby
        [few] { $count } osób
        [many] { $count } osób
       *[other] { $count } osób
    }. Osoby odpowiadające podobnie są blisko siebie.
understand-your-answers-put-you = Najbliżej Twoich odpowiedzi jest { $group }. Widzisz to tylko Ty.
understand-each-dot-is-person = Każda kropka to osoba. Osoby odpowiadające podobnie są blisko siebie.
understand-each-dot-is-person-answer = Każda kropka to osoba. Oceń siedem stwierdzeń, aby zobaczyć swoje miejsce.
understand-they-rest-on-answers =
    Opierają się na { $answers ->
        [one] { $answers } odpowiedzi
        [few] { $answers } odpowiedziach
        [many] { $answers } odpowiedziach
       *[other] { $answers } odpowiedziach
    } od { $people ->
        [one] { $people } osoby
        [few] { $people } osób
        [many] { $people } osób
       *[other] { $people } osób
    }.
understand-firm-groups = Wyraźne grupy
understand-tentative-groups = Wstępne grupy
understand-automatic-number = Liczba automatyczna
understand-number-of-groups = Liczba grup
understand-agrees = Jest za
understand-disagrees = Jest przeciw
understand-weak-sign-nothing-sets = Słaba przesłanka: na razie nic wyraźnie nie wyróżnia tej grupy.
understand-of-people =
    { $part } z { $count ->
        [one] { $count } osoby
        [few] { $count } osób
        [many] { $count } osób
       *[other] { $count } osób
    }
understand-figures-for-so-few = Dane dla tak niewielu osób ujawniłyby ich odpowiedzi.
understand-statements-that-share-or = Tu pojawią się stwierdzenia, które popiera co najmniej { $share } osób i większość w każdej grupie.
understand-no-common-ground-so = Na razie brak wspólnego stanowiska
understand-common-ground-lead =
    { $count ->
        [one] { $count } stwierdzenie ma
        [few] { $count } stwierdzenia mają
        [many] { $count } stwierdzeń ma
       *[other] { $count } stwierdzeń ma
    } poparcie co najmniej { $share } odpowiadających.
understand-common-ground-lead-with-groups =
    { $count ->
        [one] { $count } stwierdzenie ma
        [few] { $count } stwierdzenia mają
        [many] { $count } stwierdzeń ma
       *[other] { $count } stwierdzeń ma
    } poparcie co najmniej { $share } odpowiadających oraz większości w każdej grupie, więc większość nie może tu przegłosować mniejszości.
understand-small-sample = Mała próba
understand-everyone = Wszyscy
understand-agree-agree-pass-pass = Za: { $agree }, pominięcia: { $pass }, przeciw: { $disagree }
understand-stance-share =
    { $stance ->
        [disagree] Przeciw: { $part } z { $total }
       *[agree] Za: { $part } z { $total }
    }
understand-themes = Tematy
understand-part-of-total = { $part } z { $total }
understand-try-other-words-or = Wpisz inne słowa lub użyj mniej filtrów.
understand-subthemes = Podtematy
understand-rename-this-subtheme = Zmień nazwę podtematu
understand-merge-into-another-subtheme = Scal z innym podtematem
understand-rename-this-theme = Zmień nazwę tematu
understand-merge-into-another-theme = Scal z innym tematem
understand-edit-this-theme = Edytuj temat
understand-map-of-responses =
    Mapa { $responses ->
        [one] { $responses } wypowiedzi
        [few] { $responses } wypowiedzi
        [many] { $responses } wypowiedzi
       *[other] { $responses } wypowiedzi
    } w { $themes ->
        [one] { $themes } temacie
        [few] { $themes } tematach
        [many] { $themes } tematach
       *[other] { $themes } tematach
    }. Podobne wypowiedzi są blisko siebie. Lista zawiera to samo.
understand-nothing-to-map-yet = Mapa jest jeszcze pusta
understand-sorted-here =
    { $kind ->
        [proposal] Napływające propozycje będą tu dzielone na tematy.
       *[response] Napływające wypowiedzi będą tu dzielone na tematy.
    }
understand-write-first =
    { $kind ->
        [proposal] Napisz pierwszą propozycję
       *[response] Napisz pierwszą wypowiedź
    }
understand-findings = Wnioski
understand-groups = Grupy
understand-common-ground = Co łączy
understand-compare = Porównanie
understand-zoom-in = Powiększ
understand-zoom-out = Pomniejsz
understand-show-whole-map = Pokaż całą mapę
understand-analysis-failed = Analiza nie powiodła się.
understand-looking-for-themes = Szukanie tematów…
understand-downloading-language-model-which = Jednorazowe pobieranie modelu językowego…
understand-reading-responses = Czytanie wypowiedzi…
understand-looking-for-opinion-groups = Szukanie grup opinii…
understand-analysis = Analiza
understand-updating = Aktualizowanie…
understand-updated-ago = Zaktualizowano { $ago }
understand-more-for-this-response = Więcej opcji tej wypowiedzi
understand-move-to-another-theme = Przenieś do innego tematu
understand-response-picked-on-map = Wypowiedź wybrana na mapie
understand-all-questions = Wszystkie pytania
understand-tag = Kategoria
understand-no-comment = Bez uwag
understand-unchecked = Niesprawdzone
understand-interval = { $share } (od { $low } do { $high })
understand-counts-are-unchecked = Te liczby pochodzą od modelu i nie zostały sprawdzone. Wypowiedź liczy się w każdym temacie, który porusza.
understand-counts-are-checked = Wypowiedzi sprawdzone przez ludzi: { $checked }. Każdy udział jest na tej podstawie poprawiony i ma przedział 95%. Suma może przekraczać 100%.
understand-show-smaller-themes = Pokaż mniejsze tematy ({ $count })
understand-campaign-of = Kampania, liczba kopii { $count }:
understand-count-without-campaigns = Licz bez kampanii
understand-for = Za
understand-against = Przeciw
understand-sides-need-checks = Liczby po obu stronach pojawią się po sprawdzeniu próby albo gdy poda je pytanie zamknięte.
