text-empty =
    { $field ->
        [title] Mae’r teitl
        [description] Mae’r disgrifiad
        [text] Mae’r testun
        [response] Mae’r ymateb
        [proposal] Mae’r cynnig
        [message] Mae’r neges
        [name] Mae’r enw
        [email] Mae’r e-bost
        [question] Mae’r cwestiwn
        [option] Mae’r opsiwn
        [reason] Mae’r rheswm
        [search] Mae’r chwiliad
       *[other] Mae `{ $field }`
    } yn wag.
text-too-long =
    Mae { $length } nod yn { $field ->
        [title] y teitl
        [description] y disgrifiad
        [text] y testun
        [response] yr ymateb
        [proposal] y cynnig
        [message] y neges
        [name] yr enw
        [email] yr e-bost
        [question] y cwestiwn
        [option] yr opsiwn
        [reason] y rheswm
        [search] y chwiliad
       *[other] `{ $field }`
    }, a’r terfyn yw { $limit }.
text-has-nul =
    Mae nod NUL yn { $field ->
        [title] y teitl
        [description] y disgrifiad
        [text] y testun
        [response] yr ymateb
        [proposal] y cynnig
        [message] y neges
        [name] yr enw
        [email] yr e-bost
        [question] y cwestiwn
        [option] yr opsiwn
        [reason] y rheswm
        [search] y chwiliad
       *[other] `{ $field }`
    }, a does dim modd ei storio.
vote-negative = Ni all cynnig gael llai na sero o bleidleisiau.
votes-too-dear = Mae’r pleidleisiau hynny’n costio { $spent } credyd, ac mae gennych { $budget }.
vote-too-dear =
    Mae’r bleidlais honno’n costio { $price ->
        [zero] { $price } credyd
        [one] { $price } credyd
        [two] { $price } gredyd
        [few] { $price } chredyd
        [many] { $price } chredyd
       *[other] { $price } credyd
    }, ac mae gennych { $remaining } ar ôl.
