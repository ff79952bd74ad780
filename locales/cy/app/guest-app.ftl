app-this-field = Y maes hwn
app-your-link-or-slip = Mae eich dolen neu’ch slip wedi’i ddirymu. Gofynnwch i’r hwylusydd am un newydd.
app-waggle-cannot-be-reached = Does dim modd cyrraedd Waggle. Gwiriwch eich cysylltiad a rhowch gynnig arall arni.
app-it-could-not-be = Methwyd â’i anfon am ddiwrnod cyfan.
app-servers-answer-could-not = Doedd dim modd darllen ateb y gweinydd. Gallai ail-lwytho’r dudalen helpu.
app-server-answered-with-error = Atebodd y gweinydd gyda gwall { $status }. Rhowch gynnig arall arni cyn hir.
app-not-saved =
    { $what ->
        [answer] Ni chafodd eich ateb ei gadw. { $reason }
        [message] Ni chafodd eich neges ei chadw. { $reason }
        [proposal] Ni chafodd eich cynnig ei gadw. { $reason }
        [vote] Ni chafodd eich pleidlais ei chadw. { $reason }
       *[response] Ni chafodd eich ymateb ei gadw. { $reason }
    }
app-not-sent-yet-waggle = Heb ei anfon eto. Mae Waggle yn dal i geisio.
app-sending = Wrthi’n anfon…
app-just-now = eiliad yn ôl
app-hours-left = { $hours } awr { $minutes } mun
app-language = Iaith
app-connection-lost-reconnecting = Wedi colli cysylltiad. Wrthi’n ailgysylltu…
app-connection-lost-count-change = Wedi colli cysylltiad. { $count } newid yn aros.
app-count-change-waiting-to =
    { $count } newid yn aros { $count ->
        [1] i’w anfon
       *[other] i’w hanfon
    }.
app-copied = Wedi copïo
app-copy = Copïo
app-not-saved-yet = Heb ei gadw eto
app-discard-changes = Hepgor y newidiadau
app-choose-another-file = Dewis ffeil arall
app-not-found = Heb ei ganfod
app-there-is-nothing-here = Does dim byd yma
app-address-may-be-mistyped = Efallai fod y cyfeiriad wedi’i gamdeipio, neu’n hen.
app-go-to-start = Mynd i’r dechrau
app-qr-code-of-link = Cod QR y ddolen
app-loading = Wrthi’n llwytho
app-this-is-not-open = Dydy hwn ddim ar agor i chi
app-that-did-not-load = Methwyd â llwytho
app-show-more = Dangos rhagor
app-undo = Dadwneud
app-dismiss = Cau
app-between-facts = { " · " }
