
## Refusals that the web app makes too, before it asks the server.

# $field names what was typed. Select on it for a whole sentence each: title, description, text, response, proposal,
# message, name, email, question, option, reason, search. For any other, show it as a name in backticks: `{ $field }`.
text-empty = The { $field } is empty.
text-too-long = The { $field } has { $length } characters, and the limit is { $limit }.
text-has-nul = The { $field } holds a NUL character, which cannot be stored.
vote-negative = A proposal cannot have fewer than zero votes.
votes-too-dear = Those votes cost { $spent } credits, and you have { $budget }.
vote-too-dear =
    That vote costs { $price ->
        [one] { $price } credit
       *[other] { $price } credits
    }, and you have { $remaining } left.
