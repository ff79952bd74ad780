listen-your-proposal = Twoja propozycja
listen-what-should-we-do = Co powinniśmy zrobić? Każdą propozycję wyślij osobno.
listen-propose = Zaproponuj
listen-your-response = Twoja wypowiedź
listen-what-do-you-think = Co o tym sądzisz? Każdą myśl wyślij osobno.
listen-sent-others-see-it = Wysłano. Inni zobaczą wpis po zatwierdzeniu przez moderatora.
listen-sent-thank-you = Wysłano. Dziękujemy.
listen-length-of-limit-characters = Znaki: { $length } z { $limit }. Łatwiej zgodzić się z jedną myślą, więc warto wysłać ten tekst w częściach.
listen-tag-optional = Kategoria (opcjonalnie)
listen-liked = Polubiono
listen-like = Lubię to
listen-already-proposed-duplicate-splits = Czy to już zgłoszono? Duplikat rozprasza głosy.
listen-others-said-something-similar = Inni napisali coś podobnego
listen-hide-from-everyone = Ukryj przed wszystkimi
listen-merge-duplicate = Scal duplikat
listen-your-text = Twój tekst
listen-it-can-be-changed = Można go zmienić, dopóki nikt go nie oceni ani nie zagłosuje.
listen-hidden = Ukryto.
listen-reason-optional = Powód (opcjonalnie)
listen-moderation-log-keeps-it = Zostanie zapisany w historii moderacji wraz z Twoją nazwą.
listen-merged = Scalono.
listen-keep-this-one = Zachowaj tę
listen-search-for-proposal-that = Wyszukaj propozycję, która ma pozostać.
listen-this-proposal-is-hidden = Ta propozycja zostanie ukryta, a jej polubienia przejdą na tę, którą zachowasz.
listen-find-proposal-to-keep = Znajdź propozycję do zachowania
listen-delete-this =
    { $kind ->
        [proposal] Usunąć tę propozycję?
       *[response] Usunąć tę wypowiedź?
    }
listen-it-is-gone-for = Zniknie na stałe wraz z polubieniami i ocenami. Wydane na nią punkty wrócą do głosujących.
listen-more-actions = Więcej działań
listen-merge-into-another = Scal z inną
listen-see-what-was-said = Zobacz wypowiedzi
listen-this-conversation-is-closed = Ta rozmowa jest zakończona.
listen-proposals-are-in-and = Propozycje są zebrane, trwa głosowanie.
listen-responses-are-in = Wypowiedzi są zebrane.
listen-say-which-you-agree = Wskaż, z którymi się zgadzasz
listen-nothing-to-read-here = Na razie nic tu nie ma
listen-none-yet =
    { $kind ->
        [proposal] Nie ma jeszcze propozycji
       *[response] Nie ma jeszcze wypowiedzi
    }
listen-write-first-one-what = Napisz pierwszą. Wpisy innych osób pojawią się tu na bieżąco.
listen-nobody-wrote-one-while = Nikt nic nie napisał, gdy rozmowa była otwarta.
listen-share-link = Udostępnij link
listen-translations = Tłumaczenia
