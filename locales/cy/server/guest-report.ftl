report-share = { $part } o { $whole } ({ $percent })
report-tally = { $agree } yn cytuno, { $pass } yn pasio, { $disagree } yn anghytuno
report-split =
    { $agree } yn cytuno, { $disagree } yn anghytuno ({ $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    })
report-dateline = Fersiwn { $version } · { $date }
report-contents = Cynnwys yr adroddiad
report-citation = Rhif { $number }
report-agree = Cytuno
report-pass = Pasio
report-disagree = Anghytuno
report-too-few-votes = dim digon o bleidleisiau
report-small-sample = sampl fach
report-too-few-to-judge =
    { $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    }, dim digon i farnu
report-everyone = Pawb
report-note = Nodyn:
report-more-responses = { $count } ymateb arall
report-map = Map o’r bobl a bleidleisiodd, wedi’i liwio yn ôl grŵp
report-text-removed = Cafodd y testun hwn ei dynnu neu ei newid ar ôl ysgrifennu’r adroddiad.
report-quote-removed = [wedi’i dynnu]
report-name-removed = [enw wedi’i dynnu]
report-table-removed = Roedd tabl yma, a chafodd ei dynnu pan gafodd y mewnforio ei ddadwneud.
report-by-model = Ysgrifennwyd gan fodel iaith. Gwiriwyd ei rifau a’i gyfeiriadau.
report-theme = ‘{ $name }’
report-theme-sized = ‘{ $name }’ ({ $size })
report-figure-people =
    { $count ->
        [zero] o bobl
        [one] person
        [two] berson
        [few] pherson
        [many] pherson
       *[other] o bobl
    }
report-figure-responses =
    { $count ->
       *[other] ymateb
    }
report-figure-votes =
    { $count ->
        [zero] pleidlais
        [one] bleidlais
        [two] bleidlais
        [few] pleidlais
        [many] phleidlais
       *[other] pleidlais
    }
report-figure-themes =
    { $count ->
       *[other] thema
    }
report-figure-voters =
    { $count ->
        [zero] pleidleisiwr
        [one] pleidleisiwr
        [two] bleidleisiwr
        [few] phleidleisiwr
        [many] phleidleisiwr
       *[other] pleidleisiwr
    }
report-figure-proposals =
    { $count ->
        [zero] cynnig
        [one] cynnig
        [two] gynnig
        [few] chynnig
        [many] chynnig
       *[other] cynnig
    }
report-consultation = Adroddiad ymgynghori
report-findings = Prif ganfyddiadau
report-who = Pwy gymerodd ran
report-themes = Yr hyn a gododd pobl
report-compared = Pwy gododd beth
report-common = Tir cyffredin
report-divides = Yr hyn sy’n rhannu pobl
report-groups = Grwpiau barn
report-next = Beth i’w benderfynu nesaf
report-method = Sut y lluniwyd yr adroddiad hwn
report-evidence = Yr ymatebion
report-column-question = Cwestiwn
report-column-kind = Math o ymateb
report-column-responses = Ymatebion
report-column-people = Pobl
report-column-theme = Thema
report-column-theme-by = Thema, yn ôl { $attribute }
report-other = Arall
report-all-responses = Pob ymateb
report-all-others = Pob un arall
report-no-value = Dim gwerth
report-tagged =
    { $tag ->
        [need] Nodwyd fel angen
        [data] Nodwyd fel data
        [want] Nodwyd fel dymuniad
        [problem] Nodwyd fel problem
        [risk] Nodwyd fel risg
        [proposal] Nodwyd fel cynnig
       *[other] Nodwyd fel { $tag }
    }
report-few-people =
    Sampl fach yw hon. Mae’n dangos yr hyn a ddywedodd { $people ->
        [zero] { $people } person
        [one] { $people } person
        [two] { $people } berson
        [few] { $people } pherson
        [many] { $people } pherson
       *[other] { $people } o bobl
    }, a gallai un llais arall newid unrhyw gyfran ynddi.
report-nobody = Does neb wedi ymateb eto.
report-turnout =
    Cafwyd <a>{ $responses } ymateb</a> gan { $people ->
        [zero] { $people } person
        [one] { $people } person
        [two] { $people } berson
        [few] { $people } pherson
        [many] { $people } pherson
       *[other] { $people } o bobl
    }.
report-turnout-with-votes =
    Cymerodd { $people ->
        [zero] { $people } person
        [one] { $people } person
        [two] { $people } berson
        [few] { $people } pherson
        [many] { $people } pherson
       *[other] { $people } o bobl
    } ran, gan roi <a>{ $responses } ymateb</a> a { $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    }.
report-no-votes = Does neb wedi pleidleisio ar yr ymatebion, felly mae’r adroddiad hwn yn dangos beth a godwyd, ac nid pa mor gyffredin yw pob barn.
report-none-judged = Does gan yr un ymateb ddigon o bleidleisiau i’w farnu, felly mae’r adroddiad hwn yn dangos beth a godwyd, ac nid pa mor gyffredin yw pob barn.
report-no-common-ground = Does dim un datganiad yn <a>dir cyffredin</a> eto.
report-common-ground =
    Mae { $count ->
        [zero] { $count } datganiad
        [one] { $count } datganiad
        [two] { $count } ddatganiad
        [few] { $count } datganiad
        [many] { $count } datganiad
       *[other] { $count } datganiad
    } yn <a>dir cyffredin</a>. O’r rhai a bleidleisiodd { $count ->
        [1] arno
       *[other] ar y cryfaf
    }, mae { $share } yn cytuno: { $quote }
report-no-division = Does dim un datganiad sydd â digon o bleidleisiau yn rhannu pobl.
report-division =
    Mae { $count ->
        [zero] { $count } datganiad
        [one] { $count } datganiad
        [two] { $count } ddatganiad
        [few] { $count } datganiad
        [many] { $count } datganiad
       *[other] { $count } datganiad
    } yn <a>rhannu pobl</a>. { $count ->
        [1] Ar hwnnw
       *[other] Lle mae’r rhaniad amlycaf
    }, mae { $agree } yn cytuno a { $disagree } yn anghytuno: { $quote }
report-group-sizes = Yn ôl eu pleidleisiau, mae pobl yn ffurfio <a>{ $count } grŵp barn</a>, sy’n cynnwys { $sizes } o bobl.
report-sides = Ar y datganiad hwnnw, mae { $sides } yn cytuno.
report-side = { $share } o blith { $group }
report-writers =
    Ysgrifennwyd { $responses } ymateb yr adroddiad hwn gan { $writers ->
        [zero] { $writers } person
        [one] { $writers } person
        [two] { $writers } berson
        [few] { $writers } pherson
        [many] { $writers } pherson
       *[other] { $writers } o bobl
    }.
report-writers-and-voters =
    Ysgrifennwyd { $responses } ymateb yr adroddiad hwn gan { $writers ->
        [zero] { $writers } person
        [one] { $writers } person
        [two] { $writers } berson
        [few] { $writers } pherson
        [many] { $writers } pherson
       *[other] { $writers } o bobl
    }, a bwriwyd { $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    } gan { $voters ->
        [zero] { $voters } person
        [one] { $voters } person
        [two] { $voters } berson
        [few] { $voters } pherson
        [many] { $voters } pherson
       *[other] { $voters } o bobl
    } i gytuno, anghytuno neu basio.
report-all-imported = Cafodd yr ymatebion eu mewnforio o ffeil.
report-some-imported = O’r ymatebion, daeth { $count } o ffeil.
report-left-out = Wedi’u hepgor o bob ffigur: { $items }.
report-left-out-hidden = { $count } ymateb a guddiwyd wrth gymedroli
report-left-out-pending = { $count } ymateb sy’n aros am gymeradwyaeth
report-left-out-blank =
    { $count } ateb gwag mewn { $count ->
        [1] ffeil
       *[other] ffeiliau
    }
report-left-out-unreadable = { $count } ateb a fewnforiwyd a oedd yn rhy hir neu’n annarllenadwy
report-self-selected = Mae’r canfyddiadau’n disgrifio’r rhai a gymerodd ran, a all fod yn wahanol i’r rhai na wnaeth.
report-figures-kept = Ffigurau fersiwn { $version } yw’r rhai yn ôl { $attribute }. Does dim digon o ymatebion wedi newid ers hynny i ffigurau newydd gadw eu hawduron yn ddienw.
report-themes-lead = Mae’r ymatebion yn ffurfio { $count } thema. Mae maint thema’n dangos pa mor aml y cafodd ei chodi, nid faint o bobl sy’n cytuno.
report-no-themes = Nid yw’r ymatebion yn ffurfio themâu eto, felly dyfynnir y rhai cyntaf yn y drefn y daethant.
report-theme-common = O’r rhain, mae { $common } yn dir cyffredin.
report-theme-dividing = O’r rhain, mae { $dividing } yn rhannu pobl.
report-theme-both = O’r rhain, mae { $common } yn dir cyffredin ac mae { $dividing } yn rhannu pobl.
report-between-topics = ;{ " " }
report-clearest = Dyma’r rhai cliriaf, heb fwy na dau ar unrhyw un pwnc.
report-none-agreed =
    O blith { $judged ->
        [zero] { $judged } datganiad
        [one] { $judged } datganiad
        [two] { $judged } ddatganiad
        [few] { $judged } datganiad
        [many] { $judged } datganiad
       *[other] { $judged } datganiad
    } sydd â digon o bleidleisiau, does dim un â chytundeb o { $percent } neu fwy.
report-agreed =
    O blith { $judged ->
        [zero] { $judged } datganiad
        [one] { $judged } datganiad
        [two] { $judged } ddatganiad
        [few] { $judged } datganiad
        [many] { $judged } datganiad
       *[other] { $judged } datganiad
    } sydd â digon o bleidleisiau, mae gan { $agreed } gytundeb o { $percent } neu fwy.
report-none-in-every-group = I fod yn dir cyffredin, mae angen mwyafrif ym mhob grŵp barn hefyd, ac nid yw hynny’n wir am yr un ohonynt.
report-in-every-group = I fod yn dir cyffredin, mae angen mwyafrif ym mhob grŵp barn hefyd, ac mae hynny’n wir am { $count }.
report-rejected =
    Gall pobl fod yn unedig yn erbyn rhywbeth hefyd: mae { $percent } neu fwy yn gwrthod { $count ->
        [zero] { $count } datganiad
        [one] { $count } datganiad
        [two] { $count } ddatganiad
        [few] { $count } datganiad
        [many] { $count } datganiad
       *[other] { $count } datganiad
    }.
report-opposed =
    Ar { $count ->
        [zero] { $count } datganiad
        [one] { $count } datganiad
        [two] { $count } ddatganiad
        [few] { $count } datganiad
        [many] { $count } datganiad
       *[other] { $count } datganiad
    }, mae’r grwpiau barn yn groes i’w gilydd.
report-even =
    Ar { $count ->
        [zero] { $count } datganiad
        [one] { $count } datganiad
        [two] { $count } ddatganiad
        [few] { $count } datganiad
        [many] { $count } datganiad
       *[other] { $count } datganiad
    }, mae pobl wedi’u rhannu bron yn gyfartal.
report-more-even = Ar { $count } arall, mae pobl wedi’u rhannu bron yn gyfartal.
report-groups-lead =
    Caiff pobl a bleidleisiodd yn debyg eu grwpio gyda’i gilydd, ar sail eu pleidleisiau’n unig. O blith { $voters ->
        [zero] { $voters } person
        [one] { $voters } person
        [two] { $voters } berson
        [few] { $voters } pherson
        [many] { $voters } pherson
       *[other] { $voters } o bobl
    } a bleidleisiodd, bwriodd { $placed } ddigon o bleidleisiau i gael eu gosod mewn grŵp.
report-group-size =
    { $people ->
        [zero] { $people } person
        [one] { $people } person
        [two] { $people } berson
        [few] { $people } pherson
        [many] { $people } pherson
       *[other] { $people } o bobl
    }, { $percent } o’r rhai a osodwyd.
report-group-too-small = Mae’r grŵp yn rhy fach i ddangos ei bleidleisiau.
report-group-weak = Does dim un datganiad yn ei wneud yn amlwg wahanol. Hwn sy’n dod agosaf, a thystiolaeth wan ydyw.
report-group-apart = Y pleidleisiau hyn sy’n ei wahaniaethu fwyaf.
report-group-agrees = Mae { $share } yn y grŵp hwn yn cytuno
report-group-disagrees = Mae { $share } yn y grŵp hwn yn anghytuno
report-group-agrees-against = Mae { $share } yn y grŵp hwn yn cytuno, o gymharu â { $others } o’r lleill
report-group-disagrees-against = Mae { $share } yn y grŵp hwn yn anghytuno, o gymharu â { $others } o’r lleill
report-map-caption = Person yw pob dot. Po agosaf yw dau ddot, y tebycaf yw eu pleidleisiau.
report-map-sample = Dangosir un person o bob { $step }.
report-next-act = <b>A ddylid gweithredu, a sut,</b> ar yr hyn y mae’r rhan fwyaf yn cytuno ag ef:
report-next-hear = <b>Sut i glywed y ddwy ochr</b> cyn setlo’r hyn sy’n rhannu pobl:
report-method-counted = Cafodd pob rhif ei gyfrif gan feddalwedd, a geiriau’r person ei hun yw pob dyfyniad.
report-method-statements = Gelwir ymateb y mae pobl yn pleidleisio arno yn ddatganiad. Mae angen { $needed } o bleidleisiau i’w farnu, ac os oes llai na { $small } caiff ei nodi’n sampl fach. Mae’r cyfrannau’n seiliedig ar bob pleidlais arno, gan gynnwys pasio.
report-method-thresholds = Mae cytundeb ar ddatganiad pan fydd { $percent } neu fwy yn cytuno. Mae’n rhannu pobl pan fydd 40% i 60% yn cytuno ac o leiaf 35% yn anghytuno, neu pan fydd un grŵp o’i blaid, un arall yn ei erbyn, a bwlch o { $points } pwynt canran rhyngddynt o ran cytundeb.
report-method-groups = Mae’r grwpiau barn yn dilyn dull cyhoeddedig Polis. Ni ddangosir pleidleisiau ar gyfer llai na 3 o bobl mewn grŵp.
report-evidence-lead = Yr ymatebion y mae’r adroddiad yn eu dyfynnu, yn ôl rhif.
report-evidence-unlisted = Mae { $count } arall yn ffeil allforio’r sgwrs.
report-decision = Cofnod o benderfyniad
report-interim = Adroddiad interim ar bleidlais
report-outcome = Canlyniad
report-proposals = Y cynigion
report-ranking = Y drefn
report-background = Y broblem dan sylw
report-vote-method = Sut y cynhaliwyd y bleidlais
report-column-proposal = Cynnig
report-column-votes = Pleidleisiau
report-column-voters = Pleidleiswyr
report-open-hidden = Mae’r bleidlais ar agor o hyd, a bydd y canlyniadau’n gudd nes iddi gau.
report-open = Mae’r bleidlais ar agor o hyd. Gall y ffigurau hyn newid, a does dim wedi ennill eto.
report-no-quorum = Ni ddewiswyd dim, am na phleidleisiodd digon o bobl.
report-nothing-backed = Ni ddewiswyd dim, am na chafodd yr un cynnig bleidlais.
report-chosen =
    <b>Dewiswyd</b>, gyda { $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    } gan { $voters ->
        [zero] { $voters } pleidleisiwr
        [one] { $voters } pleidleisiwr
        [two] { $voters } bleidleisiwr
        [few] { $voters } phleidleisiwr
        [many] { $voters } phleidleisiwr
       *[other] { $voters } pleidleisiwr
    }: { $quote }
report-tie =
    <b>Canlyniad cyfartal</b> am { $places } safle buddugol, gyda { $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    } yr un. Nid yw’r cyfrif yn eu gwahanu: { $quotes }
report-vote-turnout = Y nifer a bleidleisiodd: { $share } o’r rhai a oedd yn gymwys.
report-vote-turnout-so-far = Y nifer a bleidleisiodd hyd yma: { $share } o’r rhai sy’n gymwys.
report-voted =
    Pleidleisiodd { $count ->
        [zero] { $count } person
        [one] { $count } person
        [two] { $count } berson
        [few] { $count } pherson
        [many] { $count } pherson
       *[other] { $count } o bobl
    }.
report-quorum-met = Cyrhaeddwyd y cworwm o { $quorum }.
report-quorum-missed = Ni chyrhaeddwyd y cworwm o { $quorum }.
report-quorum-not-yet = Nid yw’r cworwm o { $quorum } wedi’i gyrraedd eto.
report-margin =
    Mae gan yr enillydd fwyafrif o { $margin ->
        [zero] { $margin } pleidlais
        [one] { $margin } bleidlais
        [two] { $margin } bleidlais
        [few] { $margin } pleidlais
        [many] { $margin } phleidlais
       *[other] { $margin } pleidlais
    } dros y cynnig nesaf, a gafodd { $votes }: { $quote }
report-last-margin =
    Mae gan yr enillydd olaf fwyafrif o { $margin ->
        [zero] { $margin } pleidlais
        [one] { $margin } bleidlais
        [two] { $margin } bleidlais
        [few] { $margin } pleidlais
        [many] { $margin } phleidlais
       *[other] { $margin } pleidlais
    } dros y cynnig nesaf, a gafodd { $votes }: { $quote }
report-broadest =
    Aeth y gefnogaeth ehangaf, gan { $voters ->
        [zero] { $voters } pleidleisiwr
        [one] { $voters } pleidleisiwr
        [two] { $voters } bleidleisiwr
        [few] { $voters } phleidleisiwr
        [many] { $voters } phleidleisiwr
       *[other] { $voters } pleidleisiwr
    } o gymharu â { $first } i’r cynnig a ddaeth yn gyntaf, i’r cynnig hwn: { $quote }
report-rank-chosen = { $rank } Dewiswyd
report-rank-tied = { $rank } Cyfartal
report-votes-and-credits =
    { $votes ->
        [zero] { $votes } pleidlais
        [one] { $votes } bleidlais
        [two] { $votes } bleidlais
        [few] { $votes } pleidlais
        [many] { $votes } phleidlais
       *[other] { $votes } pleidlais
    } ({ $credits ->
        [zero] { $credits } credyd
        [one] { $credits } credyd
        [two] { $credits } gredyd
        [few] { $credits } chredyd
        [many] { $credits } chredyd
       *[other] { $credits } credyd
    })
report-ranking-lead = Mae’r pleidleisiau’n dangos pa mor gryf oedd yr awydd am gynnig, ac yn pennu ei safle. Mae nifer y pleidleiswyr yn dangos faint o bobl a roddodd unrhyw bleidlais iddo.
report-follows = Mae’r bleidlais hon yn dilyn yr adroddiad { $title } (fersiwn { $version }, { $date }), a ganfu:
report-members-voted = Câi aelodau bleidleisio, a gwesteion yr oedd eu dolen yn caniatáu hynny.
report-ballot-holders-voted = Dim ond y rhai â dolen bleidleisio bersonol a gâi bleidleisio.
report-credits = Roedd gan bob pleidleisiwr { $budget } credyd. Roedd un bleidlais i gynnig yn costio 1 credyd, dwy yn costio 4 a thair yn costio 9, felly mae teimlad cryf yn cyfrif, ond am bris cynyddol.
report-places = Roedd y rheolau’n rhoi { $places } safle buddugol, yn ôl nifer y pleidleisiau. Mae cynigion â’r un nifer o bleidleisiau yn rhannu safle.
report-closed-on = Caeodd y bleidlais ar { $date } (UTC). Mae’r papurau pleidleisio’n gyfrinachol. Gall pawb a oedd yn gymwys i bleidleisio eu lawrlwytho i gyd, canfod eu papur eu hunain drwy ei dderbynneb, a’u hailgyfrif.
report-check-numbers = dau/dwy/ddau/ddwy tri/tair/dri/dair/thri/thair pedwar/pedair/bedwar/bedair/phedwar/phedair pump/pum/bump/bum/phump/phum chwech/chwe saith wyth naw deg/deng/ddeg/ddeng unarddeg deuddeg/deuddeng/ddeuddeg/ddeuddeng
report-check-quantities = pymtheg bymtheg phymtheg pymtheng deunaw ddeunaw ugain hugain deugain ddeugain trigain drigain thrigain cant gant chant cannoedd gannoedd mil fil miloedd filoedd miliwn filiwn biliwn dwsin ddwsin dwsinau hanner traean draean thraean chwarter pumed bumed degfed ddegfed dwywaith ddwywaith teirgwaith deirgwaith dwbl ddwbl triphlyg
report-check-percent = y cant
