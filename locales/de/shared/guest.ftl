text-empty =
    { $field ->
        [title] Der Titel
        [description] Die Beschreibung
        [text] Der Text
        [response] Der Beitrag
        [proposal] Der Vorschlag
        [message] Die Nachricht
        [name] Der Name
        [email] Die E-Mail-Adresse
        [question] Die Frage
        [option] Die Option
        [reason] Die Begründung
        [search] Die Suchanfrage
       *[other] `{ $field }`
    } ist leer.
text-too-long =
    { $field ->
        [title] Der Titel
        [description] Die Beschreibung
        [text] Der Text
        [response] Der Beitrag
        [proposal] Der Vorschlag
        [message] Die Nachricht
        [name] Der Name
        [email] Die E-Mail-Adresse
        [question] Die Frage
        [option] Die Option
        [reason] Die Begründung
        [search] Die Suchanfrage
       *[other] `{ $field }`
    } hat { $length } Zeichen, erlaubt sind höchstens { $limit }.
text-has-nul =
    { $field ->
        [title] Der Titel
        [description] Die Beschreibung
        [text] Der Text
        [response] Der Beitrag
        [proposal] Der Vorschlag
        [message] Die Nachricht
        [name] Der Name
        [email] Die E-Mail-Adresse
        [question] Die Frage
        [option] Die Option
        [reason] Die Begründung
        [search] Die Suchanfrage
       *[other] `{ $field }`
    } enthält ein NUL-Zeichen, das nicht gespeichert werden kann.
vote-negative = Ein Vorschlag kann nicht weniger als null Stimmen haben.
votes-too-dear = Diese Stimmen kosten { $spent } Punkte, Sie haben { $budget }.
vote-too-dear =
    Diese Stimme kostet { $price ->
        [one] { $price } Punkt
       *[other] { $price } Punkte
    }, Sie haben noch { $remaining }.
