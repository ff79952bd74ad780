vote-next-vote-too-dear = Nächste Stimme kostet { $next }, Sie haben noch { $left }
vote-next-vote-costs =
    Nächste Stimme kostet { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
vote-count-credit-spent =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    } eingesetzt
vote-remove-vote = Eine Stimme abziehen
vote-add-vote = Eine Stimme hinzufügen
vote-unit-of-votes =
    { $count ->
        [one] Stimme
       *[other] Stimmen
    }
vote-spread-budget-credits-over = Verteilen Sie { $budget } Punkte auf die Vorschläge: Jede weitere Stimme für denselben Vorschlag kostet mehr.
vote-how-this-vote-works = So funktioniert die Abstimmung
vote-rules-of-this-vote = Regeln dieser Abstimmung
vote-rule-of-winners =
    { $count ->
        [one] Der Vorschlag mit den meisten Stimmen gewinnt. Ein Gleichstand wird ausgewiesen, nicht aufgelöst.
       *[other] Die { $count } Vorschläge mit den meisten Stimmen gewinnen. Ein Gleichstand um den letzten dieser Plätze wird ausgewiesen, nicht aufgelöst.
    }
vote-members-vote-and-guests = Abstimmen können Mitglieder sowie Gäste, deren Link es erlaubt.
vote-only-holders-of-personal = Abstimmen kann nur, wer einen persönlichen Stimmlink hat.
vote-nobody-sees-tally-before = Vor dem Ende sieht niemand einen Zwischenstand.
vote-tally-is-live-so = Der Zwischenstand ist live sichtbar. Der Zeitpunkt einer Änderung kann daher eine Stimme verraten.
vote-vote-counts-only-with =
    Die Abstimmung gilt nur, wenn mindestens { $count ->
        [one] { $count } Person abstimmt
       *[other] { $count } Personen abstimmen
    }.
vote-voting-opens-once-proposals = Die Abstimmung beginnt, sobald die Vorschläge vorliegen.
vote-deadline-is-time = Fristende: { $time }.
vote-you-can-change-your = Sie können Ihre Stimmen bis zum Ende ändern. Danach werden alle Stimmzettel ohne Namen veröffentlicht.
vote-vote-is-closed = Die Abstimmung ist beendet.
vote-voting-opens-when-facilitator = Die Abstimmung beginnt, sobald die Moderation sie startet. Diese Seite aktualisiert sich von selbst.
vote-this-vote-is-by = Abgestimmt wird mit persönlichem Stimmlink. Wenn Sie einen erhalten haben, öffnen Sie ihn.
vote-you-can-read-and = Sie können hier lesen und Vorschläge machen. Zum Abstimmen bitten Sie die Moderation um einen persönlichen Stimmlink.
vote-shuffled = Zufällig
vote-my-votes-first = Meine Stimmen zuerst
vote-order = Reihenfolge
vote-nothing-to-vote-on = Noch steht nichts zur Abstimmung
vote-proposals-appear-here-as = Neue Vorschläge erscheinen laufend hier.
vote-make-proposal = Vorschlag machen
vote-refunded =
    Die Moderation hat einen Vorschlag entfernt, dem Sie { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    } gegeben hatten. Sie haben { $credits ->
        [one] { $credits } Punkt
       *[other] { $credits } Punkte
    } zurückerhalten.
vote-restored-named =
    Die Moderation hat „{ $text }“ wiederhergestellt, mit { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    } von Ihnen.
vote-restored =
    Die Moderation hat einen Vorschlag wiederhergestellt, mit { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    } von Ihnen.
vote-restored-named-in-part =
    Die Moderation hat „{ $text }“ wiederhergestellt. Ihre Punkte haben für { $back } von { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    } gereicht.
vote-restored-in-part =
    Die Moderation hat einen Vorschlag wiederhergestellt. Ihre Punkte haben für { $back } von { $votes ->
        [one] { $votes } Stimme
       *[other] { $votes } Stimmen
    } gereicht.
vote-ballot-that-you-cast = Ihr hier abgegebener Stimmzettel wurde auf einem anderen Gerät ersetzt. Falls Sie das nicht waren, informieren Sie die Moderation. Sie kann diesen Link sperren.
vote-ballot-was-cast-with = Mit diesem Link wurde auf einem anderen Gerät ein Stimmzettel abgegeben. Er ist nur dort lesbar.
vote-replace-that-ballot = Diesen Stimmzettel ersetzen?
vote-its-votes-are-dropped = Seine Stimmen verfallen, und Sie beginnen hier neu. Das andere Gerät wird benachrichtigt.
vote-replace-it = Ersetzen
vote-vote-here-instead = Stattdessen hier abstimmen
vote-your-votes-are-reset = Ihre Stimmen wurden zurückgesetzt.
vote-saved = Gespeichert
vote-count-waiting = { $count } ausstehend
vote-your-wallet = Ihr Guthaben
vote-left-of-budget-credits = Noch { $left } von { $budget } Punkten
vote-reset = Zurücksetzen
