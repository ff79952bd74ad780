vote-next-vote-too-dear = Mae’r bleidlais nesaf yn costio { $next }, ac mae gennych { $left } ar ôl
vote-next-vote-costs =
    Mae’r bleidlais nesaf yn costio { $count ->
        [zero] { $count } credyd
        [one] { $count } credyd
        [two] { $count } gredyd
        [few] { $count } chredyd
        [many] { $count } chredyd
       *[other] { $count } credyd
    }
vote-count-credit-spent =
    Wedi gwario { $count ->
        [zero] { $count } credyd
        [one] { $count } credyd
        [two] { $count } gredyd
        [few] { $count } chredyd
        [many] { $count } chredyd
       *[other] { $count } credyd
    }
vote-remove-vote = Tynnu pleidlais
vote-add-vote = Ychwanegu pleidlais
vote-unit-of-votes =
    { $count ->
        [zero] pleidlais
        [one] bleidlais
        [two] bleidlais
        [few] pleidlais
        [many] phleidlais
       *[other] pleidlais
    }
vote-spread-budget-credits-over = Rhannwch { $budget } credyd rhwng y cynigion: mae pob pleidlais ychwanegol i’r un cynnig yn costio mwy.
vote-how-this-vote-works = Sut mae’r bleidlais hon yn gweithio
vote-rules-of-this-vote = Rheolau’r bleidlais hon
vote-rule-of-winners =
    { $count ->
        [1] Y cynnig â’r nifer fwyaf o bleidleisiau sy’n ennill. Caiff canlyniad cyfartal ei ddatgan, nid ei dorri.
       *[other] Y { $count } uchaf o ran pleidleisiau sy’n ennill. Caiff canlyniad cyfartal am y lle olaf ei ddatgan, nid ei dorri.
    }
vote-members-vote-and-guests = Caiff aelodau bleidleisio, a gwesteion y mae eu dolen yn caniatáu hynny.
vote-only-holders-of-personal = Dim ond y rhai sydd â dolen bleidleisio bersonol gaiff bleidleisio.
vote-nobody-sees-tally-before = Ni fydd neb yn gweld y cyfrif cyn i’r bleidlais gau.
vote-tally-is-live-so = Mae’r cyfrif yn fyw, felly gall yr eiliad y mae’n newid ddatgelu pleidlais.
vote-vote-counts-only-with =
    Mae angen o leiaf { $count ->
        [zero] { $count } pleidleisiwr
        [one] { $count } pleidleisiwr
        [two] { $count } bleidleisiwr
        [few] { $count } phleidleisiwr
        [many] { $count } phleidleisiwr
       *[other] { $count } pleidleisiwr
    } er mwyn i’r bleidlais gyfrif.
vote-voting-opens-once-proposals = Bydd y pleidleisio’n agor pan fydd y cynigion i law.
vote-deadline-is-time = Y dyddiad cau yw { $time }.
vote-you-can-change-your = Gallwch newid eich pleidleisiau tan yr amser cau. Yna caiff pob papur pleidleisio ei gyhoeddi, heb enwau.
vote-vote-is-closed = Mae’r bleidlais wedi cau.
vote-voting-opens-when-facilitator = Bydd y pleidleisio’n agor pan fydd yr hwylusydd yn dechrau’r bleidlais. Bydd y dudalen hon yn newid ohoni’i hun.
vote-this-vote-is-by = Mae angen dolen bleidleisio bersonol ar gyfer y bleidlais hon. Os cawsoch un, agorwch hi i bleidleisio.
vote-you-can-read-and = Gallwch ddarllen a chynnig yma. I bleidleisio, gofynnwch i’r hwylusydd am ddolen bleidleisio bersonol.
vote-shuffled = Ar hap
vote-my-votes-first = Fy newisiadau’n gyntaf
vote-order = Trefn
vote-nothing-to-vote-on = Dim byd i bleidleisio arno eto
vote-proposals-appear-here-as = Bydd cynigion yn ymddangos yma wrth iddynt gael eu gwneud.
vote-make-proposal = Gwneud cynnig
vote-refunded =
    Cafodd cynnig ac arno { $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    } gennych chi ei dynnu gan hwylusydd. Cawsoch { $credits ->
        [zero] { $credits } credyd
        [one] { $credits } credyd
        [two] { $credits } gredyd
        [few] { $credits } chredyd
        [many] { $credits } chredyd
       *[other] { $credits } credyd
    } yn ôl.
vote-restored-named =
    Cafodd “{ $text }” ei adfer gan hwylusydd, gyda { $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    } gennych chi.
vote-restored =
    Cafodd cynnig ei adfer gan hwylusydd, gyda { $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    } gennych chi.
vote-restored-named-in-part =
    Cafodd “{ $text }” ei adfer gan hwylusydd. Roedd eich credydau’n ddigon i dalu am { $back } o’ch { $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    }.
vote-restored-in-part =
    Cafodd cynnig ei adfer gan hwylusydd. Roedd eich credydau’n ddigon i dalu am { $back } o’ch { $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    }.
vote-ballot-that-you-cast = Cafodd eich papur pleidleisio yma ei ddisodli ar ddyfais arall. Os nad chi wnaeth hynny, dywedwch wrth yr hwylusydd, a all ddirymu’r ddolen hon.
vote-ballot-was-cast-with = Cafodd papur pleidleisio ei gyflwyno gyda’r ddolen hon ar ddyfais arall. Dim ond y ddyfais honno all ei ddarllen.
vote-replace-that-ballot = Disodli’r papur pleidleisio hwnnw?
vote-its-votes-are-dropped = Caiff ei bleidleisiau eu dileu, a byddwch yn dechrau eto yma. Caiff y ddyfais arall wybod.
vote-replace-it = Ei ddisodli
vote-vote-here-instead = Pleidleisio yma yn lle hynny
vote-your-votes-are-reset = Mae eich pleidleisiau wedi’u hailosod.
vote-saved = Wedi cadw
vote-count-waiting = { $count } yn aros
vote-your-wallet = Eich waled
vote-left-of-budget-credits = { $left } o { $budget } credyd ar ôl
vote-reset = Ailosod
