text-empty =
    { $field ->
        [title] Le titre est vide.
        [description] La description est vide.
        [text] Le texte est vide.
        [response] La contribution est vide.
        [proposal] La proposition est vide.
        [message] Le message est vide.
        [name] Le nom est vide.
        [email] L’adresse e-mail est vide.
        [question] La question est vide.
        [option] L’option est vide.
        [reason] Le motif est vide.
        [search] La recherche est vide.
       *[other] `{ $field }` est vide.
    }
text-too-long =
    { $field ->
        [title] Le titre
        [description] La description
        [text] Le texte
        [response] La contribution
        [proposal] La proposition
        [message] Le message
        [name] Le nom
        [email] L’adresse e-mail
        [question] La question
        [option] L’option
        [reason] Le motif
        [search] La recherche
       *[other] `{ $field }`
    } compte { $length } caractères, et la limite est de { $limit }.
text-has-nul =
    { $field ->
        [title] Le titre
        [description] La description
        [text] Le texte
        [response] La contribution
        [proposal] La proposition
        [message] Le message
        [name] Le nom
        [email] L’adresse e-mail
        [question] La question
        [option] L’option
        [reason] Le motif
        [search] La recherche
       *[other] `{ $field }`
    } contient un caractère NUL, qui ne peut pas être enregistré.
vote-negative = Une proposition ne peut pas avoir moins de zéro voix.
votes-too-dear = Ces voix coûtent { $spent } crédits, et vous en avez { $budget }.
vote-too-dear =
    Cette voix coûte { $price ->
        [one] { $price } crédit
       *[other] { $price } crédits
    }, et il vous en reste { $remaining }.
