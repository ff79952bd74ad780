listen-your-proposal = Eich cynnig
listen-what-should-we-do = Beth ddylen ni ei wneud? Un cynnig ar y tro.
listen-propose = Cynnig
listen-your-response = Eich ymateb
listen-what-do-you-think = Beth yw eich barn? Un syniad ar y tro.
listen-sent-others-see-it = Wedi’i anfon. Bydd eraill yn ei weld ar ôl i hwylusydd ei gymeradwyo.
listen-sent-thank-you = Wedi’i anfon. Diolch.
listen-length-of-limit-characters = { $length } o { $limit } nod. Mae’n haws cytuno ag un syniad ar y tro, felly ystyriwch anfon hwn fesul rhan.
listen-tag-optional = Tag (dewisol)
listen-liked = Wedi hoffi
listen-like = Hoffi
listen-already-proposed-duplicate-splits = Wedi’i gynnig yn barod? Mae dyblygu’n hollti’r bleidlais.
listen-others-said-something-similar = Dywedodd eraill rywbeth tebyg
listen-hide-from-everyone = Cuddio rhag pawb
listen-merge-duplicate = Uno cynnig dyblyg
listen-your-text = Eich testun
listen-it-can-be-changed = Gallwch ei newid nes bydd rhywun wedi rhoi adborth neu bleidleisio.
listen-hidden = Wedi’i guddio.
listen-reason-optional = Rheswm (dewisol)
listen-moderation-log-keeps-it = Caiff ei gadw yn y cofnod cymedroli, gyda’ch enw.
listen-merged = Wedi’u huno.
listen-keep-this-one = Cadw hwn
listen-search-for-proposal-that = Chwiliwch am y cynnig a ddylai aros.
listen-this-proposal-is-hidden = Caiff y cynnig hwn ei guddio, a bydd ei hoffiadau’n mynd i’r un rydych yn ei gadw.
listen-find-proposal-to-keep = Canfod y cynnig i’w gadw
listen-delete-this =
    { $kind ->
        [proposal] Dileu’r cynnig hwn?
       *[response] Dileu’r ymateb hwn?
    }
listen-it-is-gone-for = Bydd yn diflannu am byth, gyda’i hoffiadau a’i adborth. Bydd y credydau a wariwyd arno’n mynd yn ôl i’r pleidleiswyr.
listen-more-actions = Rhagor o ddewisiadau
listen-merge-into-another = Uno ag un arall
listen-see-what-was-said = Gweld beth a ddywedwyd
listen-this-conversation-is-closed = Mae’r sgwrs hon wedi cau.
listen-proposals-are-in-and = Mae’r cynigion i law, ac mae’r bleidlais ar agor.
listen-responses-are-in = Mae’r ymatebion i law.
listen-say-which-you-agree = Dywedwch pa rai rydych yn cytuno â nhw
listen-nothing-to-read-here = Dim byd i’w ddarllen yma eto
listen-none-yet =
    { $kind ->
        [proposal] Dim cynigion eto
       *[response] Dim ymatebion eto
    }
listen-write-first-one-what = Ysgrifennwch yr un cyntaf. Bydd rhai pobl eraill yn ymddangos yma wrth iddynt eu hanfon.
listen-nobody-wrote-one-while = Ni ysgrifennodd neb un tra oedd y sgwrs ar agor.
listen-share-link = Rhannu dolen
listen-translations = Cyfieithiadau
