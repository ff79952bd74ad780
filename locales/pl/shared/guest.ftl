text-empty =
    { $field ->
        [title] Tytuł jest pusty.
        [description] Opis jest pusty.
        [text] Tekst jest pusty.
        [response] Wypowiedź jest pusta.
        [proposal] Propozycja jest pusta.
        [message] Wiadomość jest pusta.
        [name] Nazwa jest pusta.
        [email] Adres e-mail jest pusty.
        [question] Pytanie jest puste.
        [option] Opcja jest pusta.
        [reason] Uzasadnienie jest puste.
        [search] Pole wyszukiwania jest puste.
       *[other] `{ $field }` jest puste.
    }
text-too-long =
    { $field ->
        [title] Tytuł
        [description] Opis
        [text] Tekst
        [response] Wypowiedź
        [proposal] Propozycja
        [message] Wiadomość
        [name] Nazwa
        [email] Adres e-mail
        [question] Pytanie
        [option] Opcja
        [reason] Uzasadnienie
        [search] Zapytanie
       *[other] `{ $field }`
    } ma { $length ->
        [one] { $length } znak
        [few] { $length } znaki
        [many] { $length } znaków
       *[other] { $length } znaków
    }, a limit wynosi { $limit }.
text-has-nul =
    { $field ->
        [title] Tytuł
        [description] Opis
        [text] Tekst
        [response] Wypowiedź
        [proposal] Propozycja
        [message] Wiadomość
        [name] Nazwa
        [email] Adres e-mail
        [question] Pytanie
        [option] Opcja
        [reason] Uzasadnienie
        [search] Zapytanie
       *[other] `{ $field }`
    } zawiera znak NUL, którego nie można zapisać.
vote-negative = Propozycja nie może mieć mniej niż zero głosów.
votes-too-dear =
    Te głosy kosztują { $spent ->
        [one] { $spent } punkt
        [few] { $spent } punkty
        [many] { $spent } punktów
       *[other] { $spent } punktów
    }, a masz { $budget }.
vote-too-dear =
    Ten głos kosztuje { $price ->
        [one] { $price } punkt
        [few] { $price } punkty
        [many] { $price } punktów
       *[other] { $price } punktów
    }, a masz jeszcze { $remaining }.
