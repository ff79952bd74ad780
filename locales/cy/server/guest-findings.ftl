report-draft = { $kind } (drafft)
report-foreword = Rhagair
report-answer = Ein hateb
report-masked =
    { $kind ->
        [name] { "[" }enw]
        [email] { "[" }e-bost]
        [phone] { "[" }rhif ffôn]
        [postcode] { "[" }cod post]
        [address] { "[" }cyfeiriad]
        [id] { "[" }rhif adnabod]
       *[other] { "[" }wedi’i guddio]
    }
report-closed-questions = Cwestiynau caeedig
report-question = Cwestiwn { $number }
report-question-titled = Cwestiwn { $number }: { $question }
report-no-question = Ymatebion eraill
report-about-question = { $title }, “{ $question }”:
report-about = { $title }:
report-asked = <b>Gofynnwyd:</b> { $question }
report-share-unchecked = { $percent } ({ $count }, heb ei wirio)
report-share-exact = { $percent } ({ $count })
report-share-estimated = { $percent } ({ $low } i { $high })
report-theme-at = ‘{ $name }’ ar { $figure }
report-largest = Yr hyn a godwyd amlaf yn yr ymatebion ({ $total } i gyd): { $themes }.
report-raised = Ymatebion sy’n codi hyn: { $count } o { $total } ({ $percent }).
report-raised-about = Ymatebion sy’n codi hyn: tua { $count } o { $total } ({ $percent }).
report-raised-rarely = Ychydig o’r ymatebion ({ $total }), os o gwbl, sy’n codi hyn.
report-interval = Y cyfwng 95% yw { $low } i { $high }.
report-unchecked = Nid yw’r cyfrif hwn wedi’i wirio.
report-all-checked = Gwiriodd pobl bob ymateb.
report-unchecked-caution = Cyfrifon y feddalwedd yn unig yw’r rhai sydd heb eu gwirio. Nid yw pobl wedi gwirio hapsampl digon mawr, felly ni wyddys pa mor bell ydynt o’r gwir.
report-ranges = Cyfwng 95% yw amrediad mewn cromfachau. Mae’n dangos pa mor bell o’r gwir y gall cyfran o’r ymatebion hyn fod, ac nid yw’n dweud dim am y boblogaeth ehangach.
report-base = Mae pob cyfran o’r holl ymatebion ({ $total }).
report-base-of-question = Mae pob cyfran o’r holl ymatebion i’r cwestiwn hwn ({ $total }).
report-over-all = Mae ymateb yn cyfrif unwaith o dan bob thema y mae’n ei chodi, felly gall y cyfrannau ddod i fwy na 100%.
report-had-no-comment = Doedd gan { $share } ddim sylw, dim ond “na”, “dim byd” neu debyg.
report-no-comment = Dim sylw
report-no-theme = Dim thema, neu ddim sylw
report-column-share = Cyfran o { $total }
report-column-share-estimated = Cyfran o { $total }, gyda’i chyfwng 95%
report-topics = <b>O’i mewn (heb eu gwirio): </b>{ $topics }.
report-topics-and-more = <b>O’i mewn (heb eu gwirio): </b>{ $topics }; a { $more } arall.
report-for-and-against = O blaid ac yn erbyn
report-statement = Y datganiad oedd “{ $statement }”.
report-positions = O’r { $total } ymateb, mae { $favour } o blaid a { $against } yn erbyn.
report-positions-stated = Yn ôl yr atebion i “{ $question }”, mae { $favour } o’r { $total } ymateb o blaid a { $against } yn erbyn.
report-positions-unchecked = Ni wiriwyd faint sydd o blaid ac yn erbyn, felly ni roddir cyfansymiau.
report-reasons-counted = Mae nifer yr ymatebion a’i rhoddodd wrth bob rheswm. Nid yw’r niferoedd hynny wedi’u gwirio.
report-reasons-ordered = Ar bob ochr, y rheswm a welwyd amlaf sy’n dod gyntaf. Nid yw hyd rhestr yn dweud dim am faint yr ochr honno.
report-reasons-for = Rhesymau o blaid
report-reasons-against = Rhesymau yn erbyn
report-no-reasons = Ni chododd yr un rheswm ar yr ochr hon yn ddigon aml i’w restru.
report-campaigns = Ymgyrchoedd
report-copies = Daeth { $share } o ymgyrch, fel copïau neu gopïau agos o’r un testun.
report-copies-counted = Mae’r cyfrifon yn yr adroddiad hwn yn eu cynnwys. Mae’r hyn a ychwanegodd rhywun yn ei eiriau ei hun yn cyfrif y naill ffordd neu’r llall.
report-campaign-size = nifer y copïau: { $count }
report-column-with-copies = Gyda’r copïau (o { $total })
report-column-without-copies = Hebddynt (o { $total })
report-without-campaigns = Heb gopïau ymgyrch, y cyfrif yw { $count }.
report-copies-estimated = Rhoddir cyfwng pob cyfrif o dan ei thema.
report-counts-unchecked = Nid yw’r cyfrifon hyn wedi’u gwirio.
report-and-others = { $value }, ac ychydig o rai eraill
report-compared-base = Mae pob cyfran o’r ymatebion yn ei cholofn, ac mae eu nifer yn y pennawd.
report-compared-dash = Mae llinell doriad yn golygu llai na { $fewest } o bobl, neu ffigur y gellid cyfrifo eu ffigur nhw ohono. Mae tabl hir yn hepgor themâu sydd â llinellau toriad yn unig.
report-compared-unchecked = Dyma’r ymatebion fel y cawsant eu codio, heb eu gwirio na’u cywiro. Gallant fod yn wahanol i’r cyfrannau a gywirwyd uchod, a gall gwahaniaeth bach rhwng colofnau ddeillio o’r feddalwedd.
report-next-backed = <b>Pa gynigion i’w rhoi i bleidlais.</b> Cynigion sydd â mwy o blaid nag yn erbyn: { $count }. Ar y blaen: { $quote }
report-method-masks = Pan gaiff yr adroddiad hwn ei rannu neu ei gadw, mae gair mewn cromfachau sgwâr yn lle manylyn personol.
report-method-found = Rhannodd meddalwedd bob ymateb yn bwyntiau, eu grwpio’n themâu a’u henwi. Efallai fod hwylusydd wedi cywiro’r themâu.
report-method-codebook = Llyfr codau a bennwyd gan hwylusydd yw’r themâu. Defnyddiodd meddalwedd ef ar bob ymateb na wiriodd neb, gan ddysgu o’r rhai a wiriwyd.
report-method-none-checked = Ni wiriwyd yr un ymateb gan berson.
report-method-checked = Gwiriodd pobl { $checked } o’r { $total } ymateb, { $sampled } ohonynt wedi’u dewis ar hap.
report-method-matched = Ar y rhai a ddewiswyd ar hap, cyn gweld eu gwiriadau, roedd y feddalwedd yn cyfateb i bobl â sgôr o { $score } allan o 100 (micro-F1).
report-method-agreement = Gwiriodd ail berson { $count } heb weld codau’r cyntaf. Y tu hwnt i siawns, roedd y ddau’n cytuno â sgôr o { $score } allan o 100 (kappa Cohen).
report-method-intervals = Cyfrif y feddalwedd yw cyfrif pob thema, wedi’i gywiro yn ôl ei gwallau ar yr hapsampl (prediction-powered inference).
report-method-stance = Daw safbwynt ymateb o wiriad person, neu fel arall o gwestiwn caeedig, neu fel arall o feddalwedd. Ni roddir cyfansymiau’r feddalwedd ei hun byth.
report-method-quotes-chosen = Dewisodd hwylusydd rai o’r dyfyniadau.
report-method-left-out = Gadawodd hwylusydd y rhain allan o’r fersiwn hon: { $sections }.
