understand-by-name = Yn ôl { $name }
understand-by-question = Yn ôl cwestiwn
understand-live-figures-could-give = Gallai ffigurau byw ddatgelu atebion unigolyn, felly mae’r tablau yn yr adroddiad.
understand-import-file-and-keep = Mewnforiwch ffeil a chadw colofn fel ward neu grŵp oedran, i weld sut mae’r themâu’n amrywio.
understand-nothing-to-compare-by = Dim sail i gymharu
understand-break-down-by = Dadansoddi yn ôl
understand-themes-compared = Cymharu themâu
understand-left-out-as-fewer =
    Hepgorwyd { $count ->
        [zero] { $count } gwerth
        [one] { $count } gwerth
        [two] { $count } werth
        [few] { $count } gwerth
        [many] { $count } gwerth
       *[other] { $count } gwerth
    } a roddwyd gan lai na 3 o bobl.
understand-answered-of-total-answered = Wedi ateb { $answered } o { $total }
understand-keep-my-answer = Cadw fy ateb
understand-change-my-last-answer = Newid fy ateb diwethaf
understand-one-statement-at-time = Un datganiad ar y tro
understand-you-have-answered-count =
    Rydych wedi ateb { $count ->
        [zero] { $count } datganiad
        [one] { $count } datganiad
        [two] { $count } ddatganiad
        [few] { $count } datganiad
        [many] { $count } datganiad
       *[other] { $count } datganiad
    }, sef y cyfan. Bydd rhai newydd yn ymddangos yma.
understand-there-is-nothing-to = Does dim i’w ateb eto. Daw atebion a fewnforiwyd yma ar ôl i chi eu rhoi ar y rhestr fer.
understand-there-is-nothing-to-answer = Does dim i’w ateb eto.
understand-add-your-own = Ychwanegu eich un chi
understand-your-feedback = Eich adborth
understand-agree = Cytuno
understand-pass = Pasio
understand-disagree = Anghytuno
understand-groups-appear-when-peoples = Bydd grwpiau’n ymddangos pan fydd atebion pobl yn ffurfio carfanau.
understand-no-opinion-groups-so = Dim grwpiau barn hyd yma
understand-you-are-here = Rydych chi yma
understand-map-of-people =
    Map o { $count ->
        [zero] { $count } person
        [one] { $count } person
        [two] { $count } berson
        [few] { $count } pherson
        [many] { $count } pherson
       *[other] { $count } o bobl
    }. Mae’r rhai sy’n ateb yn debyg yn agos at ei gilydd.
understand-your-answers-put-you = Yn ôl eich atebion, y grŵp agosaf atoch yw { $group }. Dim ond chi sy’n gweld hyn.
understand-each-dot-is-person = Person yw pob dot. Mae’r rhai sy’n ateb yn debyg yn agos at ei gilydd.
understand-each-dot-is-person-answer = Person yw pob dot. Atebwch saith datganiad i weld ble rydych chi’n sefyll.
understand-they-rest-on-answers =
    Maent yn seiliedig ar { $answers } ateb gan { $people ->
        [zero] { $people } person
        [one] { $people } person
        [two] { $people } berson
        [few] { $people } pherson
        [many] { $people } pherson
       *[other] { $people } o bobl
    }.
understand-firm-groups = Grwpiau pendant
understand-tentative-groups = Grwpiau dros dro
understand-automatic-number = Nifer awtomatig
understand-number-of-groups = Nifer y grwpiau
understand-agrees = Yn cytuno
understand-disagrees = Yn anghytuno
understand-weak-sign-nothing-sets = Arwydd gwan: does dim yn gwneud y grŵp hwn yn amlwg wahanol eto.
understand-of-people =
    { $part } o { $count ->
        [zero] { $count } person
        [one] { $count } person
        [two] { $count } berson
        [few] { $count } pherson
        [many] { $count } pherson
       *[other] { $count } o bobl
    }
understand-figures-for-so-few = Byddai ffigurau ar gyfer cyn lleied o bobl yn datgelu eu hatebion.
understand-statements-that-share-or = Bydd datganiadau y mae { $share } neu fwy, a mwyafrif pob grŵp, yn cytuno â nhw yn ymddangos yma.
understand-no-common-ground-so = Dim tir cyffredin hyd yma
understand-common-ground-lead =
    Mae { $share } neu fwy o’r rhai a atebodd yn cytuno ar { $count ->
        [zero] { $count } datganiad
        [one] { $count } datganiad
        [two] { $count } ddatganiad
        [few] { $count } datganiad
        [many] { $count } datganiad
       *[other] { $count } datganiad
    }.
understand-common-ground-lead-with-groups =
    Mae { $share } neu fwy o’r rhai a atebodd, a mwyafrif pob grŵp, yn cytuno ar { $count ->
        [zero] { $count } datganiad
        [one] { $count } datganiad
        [two] { $count } ddatganiad
        [few] { $count } datganiad
        [many] { $count } datganiad
       *[other] { $count } datganiad
    }, felly ni all mwyafrif drechu lleiafrif yma.
understand-small-sample = Sampl fach
understand-everyone = Pawb
understand-agree-agree-pass-pass = { $agree } yn cytuno, { $pass } yn pasio, { $disagree } yn anghytuno
understand-stance-share =
    { $stance ->
        [disagree] { $part } o { $total } yn anghytuno
       *[agree] { $part } o { $total } yn cytuno
    }
understand-themes = Themâu
understand-part-of-total = { $part } o { $total }
understand-try-other-words-or = Rhowch gynnig ar eiriau eraill, neu lai o hidlyddion.
understand-subthemes = Is-themâu
understand-rename-this-subtheme = Ailenwi’r is-thema hon
understand-merge-into-another-subtheme = Uno ag is-thema arall
understand-rename-this-theme = Ailenwi’r thema hon
understand-merge-into-another-theme = Uno â thema arall
understand-edit-this-theme = Golygu’r thema hon
understand-map-of-responses = Map o { $responses } ymateb mewn { $themes } thema. Mae ymatebion tebyg yn agos at ei gilydd. Mae’r un cynnwys yn y rhestr.
understand-nothing-to-map-yet = Dim byd i’w fapio eto
understand-sorted-here =
    { $kind ->
        [proposal] Wrth i gynigion gyrraedd, cânt eu trefnu’n themâu yma.
       *[response] Wrth i ymatebion gyrraedd, cânt eu trefnu’n themâu yma.
    }
understand-write-first =
    { $kind ->
        [proposal] Ysgrifennu’r cynnig cyntaf
       *[response] Ysgrifennu’r ymateb cyntaf
    }
understand-findings = Canfyddiadau
understand-groups = Grwpiau
understand-common-ground = Tir cyffredin
understand-compare = Cymharu
understand-zoom-in = Chwyddo
understand-zoom-out = Lleihau
understand-show-whole-map = Dangos y map cyfan
understand-analysis-failed = Methodd y dadansoddiad.
understand-looking-for-themes = Wrthi’n chwilio am themâu…
understand-downloading-language-model-which = Wrthi’n lawrlwytho’r model iaith, sy’n digwydd unwaith yn unig…
understand-reading-responses = Wrthi’n darllen yr ymatebion…
understand-looking-for-opinion-groups = Wrthi’n chwilio am grwpiau barn…
understand-analysis = Dadansoddiad
understand-updating = Wrthi’n diweddaru…
understand-updated-ago = Diweddarwyd { $ago }
understand-more-for-this-response = Rhagor ar gyfer yr ymateb hwn
understand-move-to-another-theme = Symud i thema arall
understand-response-picked-on-map = Yr ymateb a ddewiswyd ar y map
understand-all-questions = Pob cwestiwn
understand-tag = Tag
understand-no-comment = Dim sylw
understand-unchecked = Heb ei wirio
understand-interval = { $share } ({ $low } i { $high })
understand-counts-are-unchecked = Cyfrifon model yw’r rhain, heb eu gwirio. Mae ymateb yn cyfrif o dan bob thema y mae’n ei chodi.
understand-counts-are-checked = Ymatebion a wiriwyd gan bobl: { $checked }. Mae pob cyfran wedi’i chywiro yn ôl y gwiriadau, gyda’i chyfwng 95%. Gall y cyfanswm fod dros 100%.
understand-show-smaller-themes = Dangos y themâu llai ({ $count })
understand-campaign-of = Ymgyrch, gyda { $count } o gopïau:
understand-count-without-campaigns = Cyfrif heb ymgyrchoedd
understand-for = O blaid
understand-against = Yn erbyn
understand-sides-need-checks = Dangosir faint sydd ar bob ochr ar ôl gwirio sampl, neu pan fo cwestiwn caeedig yn dweud.
