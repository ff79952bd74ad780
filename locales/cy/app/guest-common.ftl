common-your-account = Eich cyfrif
common-name = Enw
common-password = Cyfrinair
common-new-password = Cyfrinair newydd
common-email = E-bost
common-agents = Asiantau
common-all-tags = Pob tag
common-other = Arall
common-all-themes = Pob thema
common-search-proposals = Chwilio’r cynigion
common-search-responses = Chwilio’r ymatebion
common-nothing-matches = Dim byd yn cyfateb
common-clear-filters = Clirio’r hidlyddion
common-understand = Deall
count-responses = { $count } ymateb
common-responses = Ymatebion
common-new-conversation = Sgwrs newydd
common-ask-your-first-question = Gofynnwch eich cwestiwn cyntaf
common-start-conversation = Dechrau sgwrs
common-invite-people = Gwahodd pobl
common-send = Anfon
common-anonymous = Dienw
common-edit = Golygu
common-save = Cadw
common-hide = Cuddio
common-delete = Dileu
common-proposals = Cynigion
common-see-result = Gweld y canlyniad
common-go-to-vote = Mynd i’r bleidlais
common-closed = Wedi cau
count-proposals =
    { $count ->
        [zero] { $count } cynnig
        [one] { $count } cynnig
        [two] { $count } gynnig
        [few] { $count } chynnig
        [many] { $count } chynnig
       *[other] { $count } cynnig
    }
count-participants =
    { $count ->
        [zero] { $count } cyfranogwr
        [one] { $count } cyfranogwr
        [two] { $count } gyfranogwr
        [few] { $count } chyfranogwr
        [many] { $count } chyfranogwr
       *[other] { $count } cyfranogwr
    }
count-voters =
    { $count ->
        [zero] { $count } pleidleisiwr
        [one] { $count } pleidleisiwr
        [two] { $count } bleidleisiwr
        [few] { $count } phleidleisiwr
        [many] { $count } phleidleisiwr
       *[other] { $count } pleidleisiwr
    }
common-you = Chi
count-votes =
    { $count ->
        [zero] { $count } pleidlais
        [one] { $count } bleidlais
        [two] { $count } bleidlais
        [few] { $count } pleidlais
        [many] { $count } phleidlais
       *[other] { $count } pleidlais
    }
count-credits =
    { $count ->
        [zero] { $count } credyd
        [one] { $count } credyd
        [two] { $count } gredyd
        [few] { $count } chredyd
        [many] { $count } chredyd
       *[other] { $count } credyd
    }
common-report = Adroddiad
common-version-and-time = Fersiwn { $version } · { $time }
common-print = Argraffu
common-members = Aelodau
common-this-is-for-facilitators = Mae hwn ar gyfer hwyluswyr
common-theme = Thema
count-groups = { $count } grŵp
common-try-again = Rhoi cynnig arall
count-likes = { $count } yn hoffi
common-close = Cau
common-question = Cwestiwn
common-saving = Wrthi’n cadw…
common-your-hives = Eich cychod gwenyn
common-rooms = Ystafelloedd
common-inbox = Mewnflwch
common-log = Cofnod
common-notices = Hysbysiadau
common-webhooks = Bachau gwe
common-cancel = Canslo
count-results =
    { $count ->
        [zero] { $count } canlyniad
        [one] { $count } canlyniad
        [two] { $count } ganlyniad
        [few] { $count } chanlyniad
        [many] { $count } chanlyniad
       *[other] { $count } canlyniad
    }
common-count-new = { $count } newydd
