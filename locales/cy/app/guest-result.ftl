result-ballot-that-you-cast = Cafodd eich papur pleidleisio yma ei ddisodli ar ddyfais arall, ac yno mae’r dderbynneb. Os nad chi wnaeth hynny, dywedwch wrth yr hwylusydd.
result-your-ballot-was-cast = Cafodd eich papur pleidleisio ei gyflwyno ar ddyfais arall, ac yno mae’r dderbynneb.
result-check-count = Gwirio’r cyfrif
result-every-ballot-is-public = Mae pob papur pleidleisio’n gyhoeddus o dan god derbynneb ar hap, heb enw. Gall unrhyw un eu hailgyfrif, mewn taenlen neu gyda { $command }.
result-see-all-ballots = Gweld pob papur pleidleisio
result-download-ballots-csv = Lawrlwytho ballots.csv
result-all-ballots = Pob papur pleidleisio
result-your-ballot-is-in = Mae eich papur pleidleisio ar y rhestr gyhoeddus, yn union fel y gwnaethoch ei gyflwyno.
result-public-list-does-not = Nid yw eich papur pleidleisio ar y rhestr gyhoeddus fel y gwnaethoch ei gyflwyno. Dywedwch wrth yr hwylusydd.
result-your-receipt = Eich derbynneb
result-yours = Eich un chi
result-no-ballot-was-found = Ni chanfuwyd papur pleidleisio. Teipiwch bob un o 16 nod y dderbynneb.
result-find-receipt = Canfod derbynneb
result-took-part =
    Cymerodd { $count ->
        [zero] { $count } pleidleisiwr
        [one] { $count } pleidleisiwr
        [two] { $count } bleidleisiwr
        [few] { $count } phleidleisiwr
        [many] { $count } phleidleisiwr
       *[other] { $count } pleidleisiwr
    } ran.
result-so-far =
    { $count ->
        [zero] { $count } pleidleisiwr
        [one] { $count } pleidleisiwr
        [two] { $count } bleidleisiwr
        [few] { $count } phleidleisiwr
        [many] { $count } phleidleisiwr
       *[other] { $count } pleidleisiwr
    } hyd yma.
result-took-part-quorum-met =
    Cymerodd { $count ->
        [zero] { $count } pleidleisiwr
        [one] { $count } pleidleisiwr
        [two] { $count } bleidleisiwr
        [few] { $count } phleidleisiwr
        [many] { $count } phleidleisiwr
       *[other] { $count } pleidleisiwr
    } ran, sy’n bodloni’r cworwm o { $quorum }.
result-so-far-quorum-met =
    { $count ->
        [zero] { $count } pleidleisiwr
        [one] { $count } pleidleisiwr
        [two] { $count } bleidleisiwr
        [few] { $count } phleidleisiwr
        [many] { $count } phleidleisiwr
       *[other] { $count } pleidleisiwr
    } hyd yma, sy’n bodloni’r cworwm o { $quorum }.
result-took-part-quorum-missed =
    Cymerodd { $count ->
        [zero] { $count } pleidleisiwr
        [one] { $count } pleidleisiwr
        [two] { $count } bleidleisiwr
        [few] { $count } phleidleisiwr
        [many] { $count } phleidleisiwr
       *[other] { $count } pleidleisiwr
    } ran, sy’n brin o’r cworwm o { $quorum }. Does dim wedi’i benderfynu.
result-so-far-quorum-missed =
    { $count ->
        [zero] { $count } pleidleisiwr
        [one] { $count } pleidleisiwr
        [two] { $count } bleidleisiwr
        [few] { $count } phleidleisiwr
        [many] { $count } phleidleisiwr
       *[other] { $count } pleidleisiwr
    } hyd yma. Mae angen { $quorum } er mwyn i’r bleidlais gyfrif.
result-count-is-hidden-until = Mae’r cyfrif yn gudd nes i’r bleidlais gau
result-count-so-far = Y cyfrif hyd yma
result-quorum-was-not-met = Ni chafwyd cworwm
result-no-votes-were-cast = Ni fwriwyd unrhyw bleidleisiau
result-all-tied =
    Mae { $tied ->
        [zero] { $tied } cynnig
        [one] { $tied } cynnig
        [two] { $tied } gynnig
        [few] { $tied } chynnig
        [many] { $tied } chynnig
       *[other] { $tied } cynnig
    } yn gydradd gyntaf
result-winners =
    Mae { $winners ->
        [zero] { $winners } cynnig
        [one] { $winners } cynnig
        [two] { $winners } gynnig
        [few] { $winners } chynnig
        [many] { $winners } chynnig
       *[other] { $winners } cynnig
    } yn ennill
result-winners-and-tied =
    Mae { $winners ->
        [zero] { $winners } cynnig
        [one] { $winners } cynnig
        [two] { $winners } gynnig
        [few] { $winners } chynnig
        [many] { $winners } chynnig
       *[other] { $winners } cynnig
    } yn ennill, ac mae { $tied } yn gyfartal ar y trothwy
result-it-closes-on-time = Mae’n cau ar { $time }.
result-nobody-can-see-it = Ni all neb ei weld yn gynnar, dim hyd yn oed hwylusydd.
result-go-to-your-ballot = Mynd i’ch papur pleidleisio
result-show-all-count-proposal =
    Dangos y cyfan ({ $count ->
        [zero] { $count } cynnig
        [one] { $count } cynnig
        [two] { $count } gynnig
        [few] { $count } chynnig
        [many] { $count } chynnig
       *[other] { $count } cynnig
    })
result-outcome = Canlyniad
result-votes-decide-ranking-and = Y pleidleisiau sy’n pennu’r drefn, ac yn dangos pa mor gryf yw teimladau pobl. Mae nifer y pleidleiswyr yn dangos pa mor eang yw’r gefnogaeth.
result-rank = Safle
result-wins = Yn ennill
result-tied = Cyfartal
result-of-voters =
    { $part } o { $count ->
        [zero] { $count } pleidleisiwr
        [one] { $count } pleidleisiwr
        [two] { $count } bleidleisiwr
        [few] { $count } phleidleisiwr
        [many] { $count } phleidleisiwr
       *[other] { $count } pleidleisiwr
    }
result-facilitator-removed-this-text = Cafodd y testun hwn ei dynnu gan hwylusydd. Mae ei bleidleisiau’n sefyll.
result-writing-report = Wrthi’n ysgrifennu’r adroddiad…
result-version-version-could-not = Doedd dim modd ysgrifennu fersiwn { $version }. { $reason }
result-report-puts-ranking-turnout = Mae adroddiad yn cofnodi’r drefn, y nifer a bleidleisiodd a’r mwyafrifoedd, yn barod i’w argraffu a’i rannu.
result-report-sums-up-themes = Mae adroddiad yn crynhoi’r themâu, y tir cyffredin a’r hyn sy’n rhannu pobl. Gallwch greu fersiwn newydd unrhyw bryd.
result-when-facilitator-publishes-report = Pan fydd hwylusydd yn cyhoeddi adroddiad, bydd yn ymddangos yma. Tan hynny, edrychwch ar yr hyn sy’n dod i’r amlwg.
result-make-report = Creu adroddiad
result-see-themes = Gweld y themâu
result-no-report-yet = Dim adroddiad eto
result-share-report = Rhannu’r adroddiad
result-make-new-version = Creu fersiwn newydd
result-report-version = Fersiwn yr adroddiad
result-ready-to-choose-what = Yn barod i ddewis beth i’w wneud? Casglwch gynigion, a’u rhoi i bleidlais.
result-start-decide-conversation = Dechrau sgwrs benderfynu
result-draft-and-time = Drafft { $version } · { $time }
result-report-as-word = Adroddiad fel ffeil Word
result-analysis-as-excel = Dadansoddiad fel ffeil Excel
result-report-as-html = Adroddiad fel HTML
result-report-as-markdown = Adroddiad fel Markdown
result-export = Allforio
result-proposals-as-csv = Cynigion fel CSV
result-responses-as-csv = Ymatebion fel CSV
result-participants-as-csv = Cyfranogwyr fel CSV
