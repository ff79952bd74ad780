conversation-facilitator-deleted-it-with = Cafodd ei dileu gan hwylusydd, ynghyd â’r holl destun a phleidleisiau ynddi.
conversation-this-conversation-was-deleted = Cafodd y sgwrs hon ei dileu
conversation-facilitator-did-not-approve =
    { $kind ->
        [proposal] Ni chafodd eich cynnig ei gymeradwyo gan hwylusydd.
       *[response] Ni chafodd eich ymateb ei gymeradwyo gan hwylusydd.
    }
conversation-filter-by-tag = Hidlo yn ôl tag
conversation-filter-by-theme = Hidlo yn ôl thema
conversation-try-fewer-words-or = Rhowch gynnig ar lai o eiriau, neu hidlydd arall.
conversation-this-conversation-is-archived = Mae’r sgwrs hon wedi’i harchifo. Gallwch ei darllen, ond nid ychwanegu ati.
conversation-conversation = Sgwrs
conversation-listen = Gwrando
conversation-vote = Pleidleisio
conversation-result = Canlyniad
conversation-closes-in-countdown = Yn cau ymhen { $countdown }
conversation-show-less = Dangos llai
conversation-read-more = Darllen rhagor
conversation-whose-slip-is-this = Slip pwy yw hwn?
conversation-someone-is-already-taking = Mae rhywun eisoes yn cymryd rhan ar y ddyfais hon. Un papur pleidleisio sydd gan bawb.
conversation-mine-i-am-same = Fy un i: yr un person ydw i
conversation-someone-elses = Un rhywun arall
conversation-you-vote-with-your = Rydych yn pleidleisio gyda’ch cyfrif yma, felly ni chaiff y slip hwn ei ddefnyddio.
conversation-use-my-account = Defnyddio fy nghyfrif
conversation-personal-ballot = Papur pleidleisio personol
conversation-guest = Gwestai
conversation-none-is-archived-conversations = Does dim un wedi’i harchifo. Gallwch archifo sgwrs yn ei gosodiadau.
conversation-conversations = Sgyrsiau
conversation-show-archived = Wedi’u harchifo
conversation-decide = Penderfynu
conversation-gather-what-people-think = Casglwch farn pobl a gweld y themâu ynddi. Yna rhowch gynigion i bleidlais.
conversation-voting = Pleidleisio
conversation-feedback-only = Adborth yn unig
conversation-taking-proposals = Yn derbyn cynigion
conversation-open = Ar agor
conversation-answers-that-came-from = Mae atebion a ddaeth o ffeil yn cael eu cyfrif, ond nid yw gwesteion yn eu gweld.
conversation-tag-name =
    { $tag ->
        [need] Angen
        [data] Data
        [want] Dymuniad
        [problem] Problem
        [risk] Risg
       *[proposal] Cynnig
    }
conversation-you-anonymously = Chi, yn ddienw
conversation-waiting-for-approval = Yn aros am gymeradwyaeth
conversation-edited = golygwyd
conversation-linked-report = Adroddiad cysylltiedig
conversation-report-version-version-date = Adroddiad · fersiwn { $version } · { $date }
conversation-read-report = Darllen yr adroddiad
conversation-facilitator = Hwylusydd
conversation-share = Rhannu
conversation-present = Cyflwyno
conversation-moderate = Cymedroli
conversation-settings = Gosodiadau
conversation-only-this-conversations-creator = Dim ond y sawl a greodd y sgwrs hon a gweinyddwyr y cwch gwenyn all agor tudalennau heblaw ei thabiau.
conversation-translated-by-facilitator = Cyfieithiad gan hwylusydd. Gweld y gwreiddiol
conversation-translated-by-machine-which = Cyfieithiad peirianyddol, a all fod yn anghywir
conversation-translate = Cyfieithu
