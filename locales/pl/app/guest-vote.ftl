vote-next-vote-too-dear = Kolejny głos kosztuje { $next } pkt, a masz { $left } pkt
vote-next-vote-costs =
    Kolejny głos kosztuje { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktów
    }
vote-count-credit-spent =
    Wydano { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktów
    }
vote-remove-vote = Odejmij głos
vote-add-vote = Dodaj głos
vote-unit-of-votes =
    { $count ->
        [one] głos
        [few] głosy
        [many] głosów
       *[other] głosów
    }
vote-spread-budget-credits-over = Rozdziel { $budget } punktów między propozycje: każdy kolejny głos na tę samą kosztuje więcej.
vote-how-this-vote-works = Jak działa to głosowanie
vote-rules-of-this-vote = Zasady głosowania
vote-rule-of-winners =
    { $count ->
        [one] Wygrywa propozycja z największą liczbą głosów. Remis jest ogłaszany, a nie rozstrzygany.
        [few] Wygrywają { $count } propozycje z największą liczbą głosów. Remis na ostatnim z tych miejsc jest ogłaszany, a nie rozstrzygany.
        [many] Wygrywa { $count } propozycji z największą liczbą głosów. Remis na ostatnim z tych miejsc jest ogłaszany, a nie rozstrzygany.
       *[other] Wygrywa { $count } propozycji z największą liczbą głosów. Remis na ostatnim z tych miejsc jest ogłaszany, a nie rozstrzygany.
    }
vote-members-vote-and-guests = Głosują członkowie oraz goście, których link na to pozwala.
vote-only-holders-of-personal = Głosują tylko osoby z osobistym linkiem do głosowania.
vote-nobody-sees-tally-before = Nikt nie widzi wyników przed zakończeniem.
vote-tally-is-live-so = Wyniki są widoczne na żywo, więc chwila ich zmiany może zdradzić czyjś głos.
vote-vote-counts-only-with =
    Głosowanie jest ważne tylko przy udziale co najmniej { $count ->
        [one] { $count } osoby
        [few] { $count } osób
        [many] { $count } osób
       *[other] { $count } osób
    }.
vote-voting-opens-once-proposals = Głosowanie rozpocznie się po zebraniu propozycji.
vote-deadline-is-time = Termin: { $time }.
vote-you-can-change-your = Możesz zmieniać swoje głosy do końca głosowania. Potem wszystkie karty zostaną opublikowane bez nazwisk.
vote-vote-is-closed = Głosowanie jest zakończone.
vote-voting-opens-when-facilitator = Głosowanie rozpocznie moderator. Ta strona odświeży się sama.
vote-this-vote-is-by = Do głosowania potrzebny jest osobisty link. Jeśli go masz, otwórz go, aby zagłosować.
vote-you-can-read-and = Możesz tu czytać i zgłaszać propozycje. Aby głosować, poproś moderatora o osobisty link do głosowania.
vote-shuffled = Losowo
vote-my-votes-first = Najpierw moje głosy
vote-order = Kolejność
vote-nothing-to-vote-on = Nie ma jeszcze na co głosować
vote-proposals-appear-here-as = Propozycje będą się tu pojawiać na bieżąco.
vote-make-proposal = Zgłoś propozycję
vote-refunded =
    Moderator wycofał propozycję, która miała od Ciebie { $votes ->
        [one] { $votes } głos
        [few] { $votes } głosy
        [many] { $votes } głosów
       *[other] { $votes } głosów
    }. Zwrócono Ci { $credits ->
        [one] { $credits } punkt
        [few] { $credits } punkty
        [many] { $credits } punktów
       *[other] { $credits } punktów
    }.
vote-restored-named =
    Moderator przywrócił propozycję „{ $text }” wraz z { $votes ->
        [one] { $votes } Twoim głosem
        [few] { $votes } Twoimi głosami
        [many] { $votes } Twoimi głosami
       *[other] { $votes } Twoimi głosami
    }.
vote-restored =
    Moderator przywrócił propozycję wraz z { $votes ->
        [one] { $votes } Twoim głosem
        [few] { $votes } Twoimi głosami
        [many] { $votes } Twoimi głosami
       *[other] { $votes } Twoimi głosami
    }.
vote-restored-named-in-part =
    Moderator przywrócił propozycję „{ $text }”. Punktów wystarczyło na { $back } z { $votes ->
        [one] { $votes } Twojego głosu
        [few] { $votes } Twoich głosów
        [many] { $votes } Twoich głosów
       *[other] { $votes } Twoich głosów
    }.
vote-restored-in-part =
    Moderator przywrócił propozycję. Punktów wystarczyło na { $back } z { $votes ->
        [one] { $votes } Twojego głosu
        [few] { $votes } Twoich głosów
        [many] { $votes } Twoich głosów
       *[other] { $votes } Twoich głosów
    }.
vote-ballot-that-you-cast = Oddaną tu kartę zastąpiono na innym urządzeniu. Jeśli to nie Ty, powiadom moderatora, który może unieważnić ten link.
vote-ballot-was-cast-with = Z tego linku oddano kartę na innym urządzeniu. Tylko tam można ją odczytać.
vote-replace-that-ballot = Zastąpić tamtą kartę?
vote-its-votes-are-dropped = Jej głosy przepadną i zaczniesz tu od nowa. Na tamtym urządzeniu pojawi się powiadomienie.
vote-replace-it = Zastąp
vote-vote-here-instead = Głosuj na tym urządzeniu
vote-your-votes-are-reset = Twoje głosy zostały wyzerowane.
vote-saved = Zapisano
vote-count-waiting = Oczekujące: { $count }
vote-your-wallet = Twoje punkty
vote-left-of-budget-credits = Zostało: { $left } z { $budget } punktów
vote-reset = Wyzeruj
