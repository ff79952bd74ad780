count-decimal = { $whole }.{ $fraction }
count-verdict-on = <b>{ $verdict }</b>: { $name }
outcome-abstain = Ymatal
costs-unconfirmed = Bydd y pleidleisio’n agor pan fydd hwylusydd wedi cadarnhau cost pob cynnig.
money-too-much = Mae’r swm hwnnw’n rhy fawr.
proposal-bad-link = Mae dolen yn dechrau â https:// neu http://, heb fylchau.
proposal-bad-picture = Ffeil PNG, JPEG neu WebP hyd at { $kilobytes } kB yw llun, fel cyfeiriad data: mewn base64.
too-many-comments = Gall cynnig gael hyd at { $limit } dadl.
no-comment = Nid oes dadl o’r fath.
mail-ballot-subject = Eich papur pleidleisio: { $title }
mail-ballot-reminder-subject = Nodyn atgoffa i bleidleisio: { $title }
mail-ballot =
    Mae { $hive } yn eich gwahodd i bleidleisio ar “{ $title }”. Chi’n unig biau’r ddolen hon, felly peidiwch â’i rhannu:

    { $url }

    Ei rhif yw { $number }. Os defnyddiodd rhywun arall hi, rhowch y rhif i’r hwylusydd.
mail-ballot-reminder = Mae pawb yn cael y nodyn hwn, gan na ŵyr neb pwy sydd wedi pleidleisio. Os gwnaethoch, nid oes dim mwy i’w wneud.
