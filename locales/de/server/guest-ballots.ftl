count-decimal = { $whole },{ $fraction }
count-verdict-on = <b>{ $verdict }</b>: { $name }
outcome-abstain = Enthaltung
costs-unconfirmed = Die Abstimmung beginnt, sobald die Moderation die Kosten aller Vorschläge bestätigt hat.
money-too-much = Dieser Betrag ist zu hoch.
proposal-bad-link = Ein Link beginnt mit https:// oder http:// und enthält keine Leerzeichen.
proposal-bad-picture = Ein Bild ist eine PNG-, JPEG- oder WebP-Datei bis { $kilobytes } kB, als data:-Adresse in Base64.
too-many-comments = Zu einem Vorschlag sind höchstens { $limit } Argumente möglich.
no-comment = Dieses Argument gibt es nicht.
mail-ballot-subject = Ihr Stimmzettel: { $title }
mail-ballot-reminder-subject = Erinnerung an die Abstimmung: { $title }
mail-ballot =
    { $hive } lädt Sie zur Abstimmung über „{ $title }“ ein. Dieser Link gehört nur Ihnen, geben Sie ihn nicht weiter:

    { $url }

    Seine Nummer ist { $number }. Hat ihn jemand anderes benutzt, nennen Sie der Moderation diese Nummer.
mail-ballot-reminder = Diese Erinnerung geht an alle, denn niemand erfährt, wer abgestimmt hat. Wenn Sie es getan haben, ist nichts weiter zu tun.
