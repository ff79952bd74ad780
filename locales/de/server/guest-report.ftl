report-share = { $part } von { $whole } ({ $percent })
report-tally = Zustimmung: { $agree }, Enthaltung: { $pass }, Ablehnung: { $disagree }
report-split =
    { $agree } Zustimmung, { $disagree } Ablehnung ({ $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    })
report-dateline = Version { $version } · { $date }
report-contents = Inhalt des Berichts
report-citation = Nr. { $number }
report-agree = Zustimmung
report-pass = Enthaltung
report-disagree = Ablehnung
report-too-few-votes = zu wenige Stimmen
report-small-sample = kleine Stichprobe
report-too-few-to-judge =
    { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    }, zu wenig für eine Einschätzung
report-everyone = Alle
report-note = Hinweis:
report-more-responses =
    { $count ->
        [one] { $count } weiterer Beitrag
       *[other] { $count } weitere Beiträge
    }
report-map = Eine Karte der Abstimmenden, nach Gruppen eingefärbt
report-text-removed = Dieser Text wurde nach Erstellung des Berichts entfernt oder geändert.
report-quote-removed = [entfernt]
report-name-removed = [Name entfernt]
report-table-removed = Hier stand eine Tabelle. Sie wurde entfernt, als ihr Import rückgängig gemacht wurde.
report-by-model = Von einem Sprachmodell verfasst. Zahlen und Belege wurden geprüft.
report-theme = „{ $name }“
report-theme-sized = „{ $name }“ ({ $size })
report-figure-people =
    { $count ->
        [one] Person
       *[other] Personen
    }
report-figure-responses =
    { $count ->
        [one] Beitrag
       *[other] Beiträge
    }
report-figure-votes =
    { $count ->
        [one] Stimme
       *[other] Stimmen
    }
report-figure-themes =
    { $count ->
        [one] Thema
       *[other] Themen
    }
report-figure-voters =
    { $count ->
        [one] abstimmende Person
       *[other] Abstimmende
    }
report-figure-proposals =
    { $count ->
        [one] Vorschlag
       *[other] Vorschläge
    }
report-consultation = Beteiligungsbericht
report-findings = Die wichtigsten Ergebnisse
report-who = Wer teilgenommen hat
report-themes = Was angesprochen wurde
report-compared = Wer was angesprochen hat
report-common = Konsens
report-divides = Was umstritten ist
report-groups = Meinungsgruppen
report-next = Was als Nächstes zu entscheiden ist
report-method = Wie dieser Bericht entstanden ist
report-evidence = Die Beiträge
report-column-question = Frage
report-column-kind = Art des Beitrags
report-column-responses = Beiträge
report-column-people = Personen
report-column-theme = Thema
report-column-theme-by = Thema, nach „{ $attribute }“
report-other = Sonstiges
report-all-responses = Alle Beiträge
report-all-others = Alle übrigen
report-no-value = Keine Angabe
report-tagged =
    Als { $tag ->
        [need] Bedarf
        [data] Fakten
        [want] Wunsch
        [problem] Problem
        [risk] Risiko
        [proposal] Vorschlag
       *[other] { $tag }
    } gekennzeichnet
report-few-people =
    Die Stichprobe ist klein. Sie zeigt, was { $people ->
        [one] { $people } Person gesagt hat
       *[other] { $people } Personen gesagt haben
    }. Schon eine weitere Meinung könnte jeden Anteil verändern.
report-nobody = Bisher liegen keine Beiträge vor.
report-turnout =
    { $people ->
        [one] { $people } Person hat
       *[other] { $people } Personen haben
    } <a>{ $responses ->
        [one] { $responses } Beitrag
       *[other] { $responses } Beiträge
    }</a> eingebracht.
report-turnout-with-votes =
    { $people ->
        [one] { $people } Person hat
       *[other] { $people } Personen haben
    } teilgenommen, mit <a>{ $responses ->
        [one] { $responses } Beitrag
       *[other] { $responses } Beiträgen
    }</a> und { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    }.
report-no-votes = Über die Beiträge hat niemand abgestimmt. Dieser Bericht zeigt daher, was angesprochen wurde, nicht aber, wie verbreitet die einzelnen Ansichten sind.
report-none-judged = Kein Beitrag hat genug Stimmen für eine Einschätzung. Dieser Bericht zeigt daher, was angesprochen wurde, nicht aber, wie verbreitet die einzelnen Ansichten sind.
report-no-common-ground = Noch besteht zu keiner Aussage <a>Konsens</a>.
report-common-ground =
    { $count ->
        [one] Zu { $count } Aussage besteht <a>Konsens</a>. Ihr stimmen { $share } zu: { $quote }
       *[other] Zu { $count } Aussagen besteht <a>Konsens</a>. Beim deutlichsten Konsens stimmen { $share } zu: { $quote }
    }
report-no-division = Keine Aussage mit genügend Stimmen ist umstritten.
report-division =
    { $count ->
        [one] { $count } Aussage ist <a>umstritten</a>. Hier stehen die Stimmen { $agree } (dafür) zu { $disagree } (dagegen): { $quote }
       *[other] { $count } Aussagen sind <a>umstritten</a>. Bei der umstrittensten stehen die Stimmen { $agree } (dafür) zu { $disagree } (dagegen): { $quote }
    }
report-group-sizes =
    Nach ihrem Stimmverhalten bilden die Teilnehmenden <a>{ $count ->
        [one] { $count } Meinungsgruppe
       *[other] { $count } Meinungsgruppen
    }</a> mit { $sizes } Personen.
report-sides = Der zuletzt genannten Aussage stimmen { $sides } zu.
report-side = { $share } in { $group }
report-writers =
    { $writers ->
        [one] { $writers } Person hat
       *[other] { $writers } Personen haben
    } { $responses ->
        [one] den einzigen Beitrag
       *[other] die { $responses } Beiträge
    } in diesem Bericht verfasst.
report-writers-and-voters =
    { $writers ->
        [one] { $writers } Person hat
       *[other] { $writers } Personen haben
    } { $responses ->
        [one] den einzigen Beitrag
       *[other] die { $responses } Beiträge
    } in diesem Bericht verfasst. { $voters ->
        [one] { $voters } Person hat
       *[other] { $voters } Personen haben
    } { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    } abgegeben (Zustimmung, Ablehnung oder Enthaltung).
report-all-imported = Die Beiträge wurden aus einer Datei importiert.
report-some-imported =
    Von den Beiträgen { $count ->
        [one] stammt { $count }
       *[other] stammen { $count }
    } aus einer Datei.
report-left-out = In keiner Zahl enthalten: { $items }.
report-left-out-hidden =
    { $count ->
        [one] { $count } von der Moderation ausgeblendeter Beitrag
       *[other] { $count } von der Moderation ausgeblendete Beiträge
    }
report-left-out-pending =
    { $count ->
        [one] { $count } noch nicht freigegebener Beitrag
       *[other] { $count } noch nicht freigegebene Beiträge
    }
report-left-out-blank =
    { $count ->
        [one] { $count } leere Antwort in einer Datei
       *[other] { $count } leere Antworten in Dateien
    }
report-left-out-unreadable =
    { $count ->
        [one] { $count } zu lange oder unlesbare importierte Antwort
       *[other] { $count } zu lange oder unlesbare importierte Antworten
    }
report-self-selected = Die Ergebnisse beschreiben die Teilnehmenden. Diese können sich von jenen unterscheiden, die nicht teilgenommen haben.
report-figures-kept = Die Zahlen nach „{ $attribute }“ stammen aus Version { $version }. Seither haben sich zu wenige Beiträge geändert, als dass neue Zahlen die Anonymität wahren würden.
report-themes-lead =
    Die Beiträge gliedern sich in { $count ->
        [one] { $count } Thema
       *[other] { $count } Themen
    }. Die Größe eines Themas zeigt, wie oft es angesprochen wurde, nicht, wie viele zustimmen.
report-no-themes = Die Beiträge bilden noch keine Themen. Daher werden die ersten in der Reihenfolge ihres Eingangs zitiert.
report-theme-common =
    Davon { $common ->
        [one] ist { $common }
       *[other] sind { $common }
    } Konsens.
report-theme-dividing =
    Davon { $dividing ->
        [one] ist { $dividing }
       *[other] sind { $dividing }
    } umstritten.
report-theme-both =
    Davon { $common ->
        [one] ist { $common }
       *[other] sind { $common }
    } Konsens, { $dividing ->
        [one] { $dividing } ist
       *[other] { $dividing } sind
    } umstritten.
report-between-topics = ;{ " " }
report-clearest = Es folgen die deutlichsten, höchstens zwei je Aspekt.
report-none-agreed =
    Von { $judged ->
        [one] { $judged } Aussage
       *[other] { $judged } Aussagen
    } mit genügend Stimmen erreicht keine mindestens { $percent } Zustimmung.
report-agreed =
    Von { $judged ->
        [one] { $judged } Aussage
       *[other] { $judged } Aussagen
    } mit genügend Stimmen { $agreed ->
        [one] erreicht { $agreed }
       *[other] erreichen { $agreed }
    } mindestens { $percent } Zustimmung.
report-none-in-every-group = Konsens erfordert außerdem eine Mehrheit in jeder Meinungsgruppe. Das trifft auf keine der Aussagen zu.
report-in-every-group = Konsens erfordert außerdem eine Mehrheit in jeder Meinungsgruppe. Das trifft auf { $count } der Aussagen zu.
report-rejected =
    Einigkeit gibt es auch in der Ablehnung: { $count ->
        [one] { $count } Aussage wird
       *[other] { $count } Aussagen werden
    } von mindestens { $percent } abgelehnt.
report-opposed =
    Bei { $count ->
        [one] { $count } Aussage
       *[other] { $count } Aussagen
    } vertreten die Meinungsgruppen gegensätzliche Standpunkte.
report-even =
    Bei { $count ->
        [one] { $count } Aussage
       *[other] { $count } Aussagen
    } halten sich Zustimmung und Ablehnung etwa die Waage.
report-more-even = Bei { $count } weiteren halten sich Zustimmung und Ablehnung etwa die Waage.
report-groups-lead =
    Wer ähnlich abgestimmt hat, wird allein anhand der Stimmen einer Gruppe zugeordnet. Von { $voters ->
        [one] { $voters } abstimmenden Person
       *[other] { $voters } Abstimmenden
    } { $placed ->
        [one] hat { $placed }
       *[other] haben { $placed }
    } dafür genug Stimmen abgegeben.
report-group-size =
    { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    }, { $percent } der Zugeordneten.
report-group-too-small = Die Gruppe ist zu klein, um ihre Stimmen auszuweisen.
report-group-weak = Keine Aussage hebt sie klar ab. Die folgende kommt dem am nächsten, ist aber nur ein schwacher Hinweis.
report-group-apart = Diese Stimmen heben sie am stärksten ab.
report-group-agrees = Zustimmung in dieser Gruppe: { $share }
report-group-disagrees = Ablehnung in dieser Gruppe: { $share }
report-group-agrees-against = Zustimmung in dieser Gruppe: { $share }, bei den übrigen: { $others }
report-group-disagrees-against = Ablehnung in dieser Gruppe: { $share }, bei den übrigen: { $others }
report-map-caption = Jeder Punkt ist eine Person. Je näher zwei Punkte liegen, desto ähnlicher wurde abgestimmt.
report-map-sample = Eingezeichnet ist eine von je { $step } Personen.
report-next-act = <b>Ob und wie umgesetzt wird</b>, was breite Zustimmung findet:
report-next-hear = <b>Wie beide Seiten gehört werden</b>, bevor Umstrittenes entschieden wird:
report-method-counted = Alle Zahlen wurden von Software ermittelt, und jedes Zitat gibt die eigenen Worte einer Person wieder.
report-method-statements = Ein Beitrag, über den abgestimmt wird, heißt Aussage. Für eine Einschätzung braucht sie { $needed } Stimmen; bei weniger als { $small } wird sie als kleine Stichprobe gekennzeichnet. Anteile beziehen sich auf alle Stimmen zur Aussage, einschließlich Enthaltungen.
report-method-thresholds = Eine Aussage gilt ab { $percent } Zustimmung als befürwortet. Sie ist umstritten, wenn 40 % bis 60 % zustimmen und mindestens 35 % ablehnen, oder wenn eine Gruppe dafür und eine andere dagegen ist und ihre Zustimmung { $points } Prozentpunkte auseinanderliegt.
report-method-groups = Die Meinungsgruppen werden nach der veröffentlichten Methode von Polis gebildet. Für weniger als 3 Personen einer Gruppe werden keine Stimmen ausgewiesen.
report-evidence-lead = Die im Bericht zitierten Beiträge, nach Nummer geordnet.
report-evidence-unlisted =
    Der Export des Dialogs enthält { $count ->
        [one] { $count } weiteren
       *[other] { $count } weitere
    }.
report-decision = Ergebnisprotokoll
report-interim = Zwischenbericht zur Abstimmung
report-outcome = Ergebnis
report-proposals = Die Vorschläge
report-ranking = Die Rangfolge
report-background = Die Ausgangslage
report-vote-method = Wie abgestimmt wurde
report-column-proposal = Vorschlag
report-column-votes = Stimmen
report-column-voters = Abstimmende
report-open-hidden = Die Abstimmung läuft noch. Die Ergebnisse bleiben bis zu ihrem Ende verborgen.
report-open = Die Abstimmung läuft noch. Die Zahlen können sich ändern, und noch ist nichts entschieden.
report-no-quorum = Es wurde nichts ausgewählt, weil zu wenige Personen abgestimmt haben.
report-nothing-backed = Es wurde nichts ausgewählt, weil kein Vorschlag eine Stimme erhalten hat.
report-chosen =
    <b>Ausgewählt</b>, mit { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    } von { $voters ->
        [one] { $voters } Person
       *[other] { $voters } Personen
    }: { $quote }
report-tie =
    <b>Gleichstand</b> um { $places ->
        [one] { $places } Gewinnplatz
       *[other] { $places } Gewinnplätze
    }, mit je { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    }. Die Auszählung löst ihn nicht auf: { $quotes }
report-vote-turnout = Beteiligung: { $share } der Stimmberechtigten.
report-vote-turnout-so-far = Bisherige Beteiligung: { $share } der Stimmberechtigten.
report-voted =
    { $count ->
        [one] { $count } Person hat
       *[other] { $count } Personen haben
    } abgestimmt.
report-quorum-met = Das Quorum von { $quorum } wurde erreicht.
report-quorum-missed = Das Quorum von { $quorum } wurde nicht erreicht.
report-quorum-not-yet = Das Quorum von { $quorum } ist noch nicht erreicht.
report-margin =
    Der ausgewählte Vorschlag liegt { $margin ->
        [one] { $margin } Stimme
       *[other] { $margin } Stimmen
    } vor dem nächsten, der auf { $votes } kommt: { $quote }
report-last-margin =
    Der letzte ausgewählte Vorschlag liegt { $margin ->
        [one] { $margin } Stimme
       *[other] { $margin } Stimmen
    } vor dem nächsten, der auf { $votes } kommt: { $quote }
report-broadest =
    Die breiteste Unterstützung, von { $voters ->
        [one] { $voters } Person
       *[other] { $voters } Personen
    } gegenüber { $first } beim erstplatzierten Vorschlag, erhielt { $quote }
report-rank-chosen = { $rank } Ausgewählt
report-rank-tied = { $rank } Gleichstand
report-votes-and-credits =
    { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    } ({ $credits ->
        [one] { $credits } Punkt
       *[other] { $credits } Punkte
    })
report-ranking-lead = Die Stimmen zeigen, wie stark ein Vorschlag gewünscht wurde, und bestimmen seinen Rang. Die Zahl der Abstimmenden zeigt, wie viele ihm mindestens eine Stimme gegeben haben.
report-follows = Diese Abstimmung folgt auf den Bericht { $title } (Version { $version }, { $date }) mit diesen Ergebnissen:
report-members-voted = Stimmberechtigt waren Mitglieder sowie Gäste, deren Link es erlaubte.
report-ballot-holders-voted = Stimmberechtigt war nur, wer einen persönlichen Stimmlink hatte.
report-credits = Jede Person hatte { $budget } Punkte. Eine Stimme für einen Vorschlag kostete 1 Punkt, zwei Stimmen kosteten 4 und drei 9. Ein starkes Anliegen zählt also mehr, zu steigendem Preis.
report-places =
    Die Regeln sahen { $places ->
        [one] { $places } Gewinnplatz
       *[other] { $places } Gewinnplätze
    } vor, vergeben nach Stimmenzahl. Vorschläge mit gleich vielen Stimmen teilen sich einen Rang.
report-closed-on = Die Abstimmung endete am { $date } (UTC). Die Stimmabgabe ist geheim. Alle Stimmberechtigten können sämtliche Stimmzettel herunterladen, den eigenen am Belegcode erkennen und nachzählen.
report-check-numbers = zwei/zweier drei/dreier vier fünf sechs sieben acht neun zehn elf zwölf
report-check-quantities = dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig hundert hunderte hunderten einhundert zweihundert dreihundert vierhundert fünfhundert tausend tausende tausenden eintausend million millionen milliarde milliarden dutzend dutzende dutzenden hälfte halb halbe halben drittel zweidrittelmehrheit viertel dreiviertel fünftel zehntel zweite dritte vierte fünfte zehnte zweimal dreimal doppelt doppelte dreifach dreifache
report-check-percent = prozent/vom hundert
