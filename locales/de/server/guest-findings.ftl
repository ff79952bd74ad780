report-draft = { $kind } (Entwurf)
report-foreword = Vorwort
report-answer = Unsere Antwort
report-masked =
    { $kind ->
        [name] { "[" }Name]
        [email] { "[" }E-Mail]
        [phone] { "[" }Telefonnummer]
        [postcode] { "[" }Postleitzahl]
        [address] { "[" }Adresse]
        [id] { "[" }Kennung]
       *[other] { "[" }geschwärzt]
    }
report-closed-questions = Geschlossene Fragen
report-question = Frage { $number }
report-question-titled = Frage { $number }: { $question }
report-no-question = Weitere Beiträge
report-about-question = { $title }, „{ $question }“:
report-about = { $title }:
report-asked = <b>Gefragt wurde:</b> { $question }
report-share-unchecked = { $percent } ({ $count }, ungeprüft)
report-share-exact = { $percent } ({ $count })
report-share-estimated = { $percent } ({ $low } bis { $high })
report-theme-at = „{ $name }“ mit { $figure }
report-largest =
    { $count ->
        [one] Das größte Thema
       *[other] Die größten Themen
    } in { $total ->
        [one] { $total } Beitrag
       *[other] { $total } Beiträgen
    }: { $themes }.
report-raised =
    Angesprochen in { $count } von { $total ->
        [one] { $total } Beitrag
       *[other] { $total } Beiträgen
    } ({ $percent }).
report-raised-about =
    Angesprochen in etwa { $count } von { $total ->
        [one] { $total } Beitrag
       *[other] { $total } Beiträgen
    } ({ $percent }).
report-raised-rarely = In wenigen der Beiträge ({ $total }) angesprochen, wenn überhaupt.
report-interval = Das 95-%-Intervall reicht von { $low } bis { $high }.
report-unchecked = Diese Zahl ist ungeprüft.
report-all-checked = Alle Beiträge wurden von Menschen geprüft.
report-unchecked-caution = Als ungeprüft gekennzeichnete Zahlen stammen allein von der Software. Es wurde keine ausreichend große Zufallsstichprobe von Menschen geprüft; wie weit sie abweichen, ist daher unbekannt.
report-ranges = Eine Spanne in Klammern ist ein 95-%-Intervall. Sie zeigt, wie weit ein Anteil an diesen Beiträgen abweichen kann, und sagt nichts über die Bevölkerung aus.
report-base = Jeder Anteil bezieht sich auf alle Beiträge ({ $total }).
report-base-of-question = Jeder Anteil bezieht sich auf alle Beiträge zu dieser Frage ({ $total }).
report-over-all = Ein Beitrag zählt einmal bei jedem Thema, das er anspricht; die Anteile können daher zusammen mehr als 100 % ergeben.
report-had-no-comment = Ohne Anmerkung, also nur mit „nein“, „nichts“ oder Ähnlichem: { $share }.
report-no-comment = Keine Anmerkung
report-no-theme = Kein Thema oder keine Anmerkung
report-column-share = Anteil an { $total }
report-column-share-estimated = Anteil an { $total }, mit 95-%-Intervall
report-topics = <b>Darin (ungeprüft): </b>{ $topics }.
report-topics-and-more = <b>Darin (ungeprüft): </b>{ $topics }; und { $more } weitere.
report-for-and-against = Dafür und dagegen
report-statement = Die Aussage lautete „{ $statement }“.
report-positions = Von den { $total } Beiträgen sind { $favour } dafür und { $against } dagegen.
report-positions-stated = Nach den Antworten auf „{ $question }“ sind von den { $total } Beiträgen { $favour } dafür und { $against } dagegen.
report-positions-unchecked = Wie viele dafür und dagegen sind, wurde nicht geprüft; Summen werden daher nicht genannt.
report-reasons-counted = Bei jedem Grund steht, wie viele Beiträge ihn nennen. Diese Zahlen sind ungeprüft.
report-reasons-ordered = Auf jeder Seite steht der am häufigsten gefundene Grund zuerst. Die Länge einer Liste sagt nichts über die Größe der Seite.
report-reasons-for = Gründe dafür
report-reasons-against = Gründe dagegen
report-no-reasons = Auf dieser Seite kam kein Grund oft genug vor, um aufgeführt zu werden.
report-campaigns = Kampagnen
report-copies = Aus einer Kampagne, als Kopie oder Beinahe-Kopie eines gemeinsamen Texts: { $share }.
report-copies-counted = Die Zahlen in diesem Bericht schließen sie ein. Was jemand in eigenen Worten ergänzt hat, zählt in beiden Fällen.
report-campaign-size = { $count }-mal eingesandt
report-column-with-copies = Mit Kopien (von { $total })
report-column-without-copies = Ohne Kopien (von { $total })
report-without-campaigns = Ohne die Kopien aus Kampagnen beträgt die Zahl { $count }.
report-copies-estimated = Das Intervall jeder Zahl steht bei ihrem Thema.
report-counts-unchecked = Diese Zahlen sind ungeprüft.
report-and-others = { $value } und wenige andere
report-compared-base = Jeder Anteil bezieht sich auf die Beiträge seiner Spalte, deren Zahl in der Überschrift steht.
report-compared-dash = Ein Strich steht für weniger als { $fewest } Personen oder für eine Zahl, aus der sich deren Anzahl errechnen ließe. In einer langen Tabelle fehlen Themen, die nur Striche hätten.
report-compared-unchecked = Gezählt sind die Beiträge, wie sie zugeordnet wurden, ungeprüft und unkorrigiert. Sie können von den korrigierten Anteilen oben abweichen, und ein kleiner Unterschied zwischen Spalten kann an der Software liegen.
report-next-backed = <b>Welche Vorschläge zur Abstimmung kommen.</b> Vorschläge mit mehr Zustimmung als Ablehnung: { $count }. An der Spitze: { $quote }
report-method-masks = Wo dieser Bericht geteilt oder gespeichert wird, steht ein Wort in eckigen Klammern anstelle einer persönlichen Angabe.
report-method-found = Software hat jeden Beitrag in seine einzelnen Punkte zerlegt, diese zu Themen gruppiert und die Themen benannt. Die Moderation kann sie korrigiert haben.
report-method-codebook = Die Themen sind ein von der Moderation festgelegtes Codebuch. Software hat es auf alle nicht von Menschen geprüften Beiträge angewandt und aus den geprüften gelernt.
report-method-none-checked = Kein Beitrag wurde von einem Menschen geprüft.
report-method-checked = Menschen haben { $checked } der { $total } Beiträge geprüft, davon { $sampled } zufällig gezogen.
report-method-matched = Bei den zufällig gezogenen stimmte die Software, ohne deren Prüfung zu kennen, zu { $score } von 100 mit den Menschen überein (Mikro-F1).
report-method-agreement = Eine zweite Person prüfte { $count }, ohne die erste Zuordnung zu sehen. Über den Zufall hinaus stimmten beide zu { $score } von 100 überein (Cohens Kappa).
report-method-intervals = Die Zahl zu jedem Thema ist die der Software, korrigiert um deren Fehler in der Zufallsstichprobe (Prediction-Powered Inference).
report-method-stance = Ob ein Beitrag dafür oder dagegen ist, stammt aus der Prüfung durch einen Menschen, sonst aus einer geschlossenen Frage, sonst von der Software. Deren eigene Summen werden nie genannt.
report-method-quotes-chosen = Einige Zitate hat die Moderation ausgewählt.
report-method-left-out = Die Moderation hat in dieser Version weggelassen: { $sections }.
