conversation-facilitator-deleted-it-with = Moderator usunął ją wraz ze wszystkimi wypowiedziami i głosami.
conversation-this-conversation-was-deleted = Ta rozmowa została usunięta
conversation-facilitator-did-not-approve =
    { $kind ->
        [proposal] Moderator nie zatwierdził Twojej propozycji.
       *[response] Moderator nie zatwierdził Twojej wypowiedzi.
    }
conversation-filter-by-tag = Filtruj według kategorii
conversation-filter-by-theme = Filtruj według tematu
conversation-try-fewer-words-or = Wpisz mniej słów lub zmień filtr.
conversation-this-conversation-is-archived = Ta rozmowa jest w archiwum. Można ją czytać, ale nie można nic dodać.
conversation-conversation = Rozmowa
conversation-listen = Opinie
conversation-vote = Głosowanie
conversation-result = Wynik
conversation-closes-in-countdown = Koniec za { $countdown }
conversation-show-less = Pokaż mniej
conversation-read-more = Czytaj dalej
conversation-whose-slip-is-this = Czyj to kupon?
conversation-someone-is-already-taking = Ktoś już bierze udział na tym urządzeniu. Każda osoba ma jedną kartę do głosowania.
conversation-mine-i-am-same = Mój: jestem tą samą osobą
conversation-someone-elses = Innej osoby
conversation-you-vote-with-your = Głosujesz tu ze swojego konta, więc ten kupon pozostaje niewykorzystany.
conversation-use-my-account = Użyj mojego konta
conversation-personal-ballot = Osobista karta do głosowania
conversation-guest = Gość
conversation-none-is-archived-conversations = Archiwum jest puste. Rozmowę można zarchiwizować w jej ustawieniach.
conversation-conversations = Rozmowy
conversation-show-archived = W archiwum
conversation-decide = Decyzja
conversation-gather-what-people-think = Zbierz opinie i zobacz, jakie tematy się w nich pojawiają. Potem poddaj propozycje pod głosowanie.
conversation-voting = Trwa głosowanie
conversation-feedback-only = Tylko ocenianie
conversation-taking-proposals = Zbieranie propozycji
conversation-open = Otwarta
conversation-answers-that-came-from = Odpowiedzi z pliku są wliczane, ale goście ich nie widzą.
conversation-tag-name =
    { $tag ->
        [need] Potrzeba
        [data] Dane
        [want] Życzenie
        [problem] Problem
        [risk] Ryzyko
       *[proposal] Propozycja
    }
conversation-you-anonymously = Ty, anonimowo
conversation-waiting-for-approval = Czeka na zatwierdzenie
conversation-edited = edytowano
conversation-linked-report = Powiązany raport
conversation-report-version-version-date = Raport · wersja { $version } · { $date }
conversation-read-report = Przeczytaj raport
conversation-facilitator = Moderator
conversation-share = Udostępnij
conversation-present = Prezentuj
conversation-moderate = Moderuj
conversation-settings = Ustawienia
conversation-only-this-conversations-creator = Strony spoza zakładek tej rozmowy mogą otwierać tylko jej autor i administratorzy społeczności.
conversation-translated-by-facilitator = Tłumaczenie moderatora. Zobacz oryginał
conversation-translated-by-machine-which = Tłumaczenie maszynowe, może zawierać błędy
conversation-translate = Przetłumacz
