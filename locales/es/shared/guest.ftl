text-empty =
    { $field ->
        [title] El título está vacío.
        [description] La descripción está vacía.
        [text] El texto está vacío.
        [response] La respuesta está vacía.
        [proposal] La propuesta está vacía.
        [message] El mensaje está vacío.
        [name] El nombre está vacío.
        [email] El correo electrónico está vacío.
        [question] La pregunta está vacía.
        [option] La opción está vacía.
        [reason] El motivo está vacío.
        [search] La búsqueda está vacía.
       *[other] `{ $field }` está vacío.
    }
text-too-long =
    { $field ->
        [title] El título tiene { $length } caracteres, y el límite es { $limit }.
        [description] La descripción tiene { $length } caracteres, y el límite es { $limit }.
        [text] El texto tiene { $length } caracteres, y el límite es { $limit }.
        [response] La respuesta tiene { $length } caracteres, y el límite es { $limit }.
        [proposal] La propuesta tiene { $length } caracteres, y el límite es { $limit }.
        [message] El mensaje tiene { $length } caracteres, y el límite es { $limit }.
        [name] El nombre tiene { $length } caracteres, y el límite es { $limit }.
        [email] El correo electrónico tiene { $length } caracteres, y el límite es { $limit }.
        [question] La pregunta tiene { $length } caracteres, y el límite es { $limit }.
        [option] La opción tiene { $length } caracteres, y el límite es { $limit }.
        [reason] El motivo tiene { $length } caracteres, y el límite es { $limit }.
        [search] La búsqueda tiene { $length } caracteres, y el límite es { $limit }.
       *[other] `{ $field }` tiene { $length } caracteres, y el límite es { $limit }.
    }
text-has-nul =
    { $field ->
        [title] El título contiene un carácter NUL, que no se puede guardar.
        [description] La descripción contiene un carácter NUL, que no se puede guardar.
        [text] El texto contiene un carácter NUL, que no se puede guardar.
        [response] La respuesta contiene un carácter NUL, que no se puede guardar.
        [proposal] La propuesta contiene un carácter NUL, que no se puede guardar.
        [message] El mensaje contiene un carácter NUL, que no se puede guardar.
        [name] El nombre contiene un carácter NUL, que no se puede guardar.
        [email] El correo electrónico contiene un carácter NUL, que no se puede guardar.
        [question] La pregunta contiene un carácter NUL, que no se puede guardar.
        [option] La opción contiene un carácter NUL, que no se puede guardar.
        [reason] El motivo contiene un carácter NUL, que no se puede guardar.
        [search] La búsqueda contiene un carácter NUL, que no se puede guardar.
       *[other] `{ $field }` contiene un carácter NUL, que no se puede guardar.
    }
vote-negative = Una propuesta no puede tener menos de cero votos.
votes-too-dear = Esos votos cuestan { $spent } créditos, y usted tiene { $budget }.
vote-too-dear =
    Ese voto cuesta { $price ->
        [one] { $price } crédito
        [many] { $price } de créditos
       *[other] { $price } créditos
    }, y le { $remaining ->
        [one] queda { $remaining }
        [many] quedan { $remaining }
       *[other] quedan { $remaining }
    }.
