notice-blocked = { $actor } kommt nicht weiter und fragt
notice-blocked-unnamed = Ein Agent kommt nicht weiter und fragt
notice-replied = { $actor } hat geantwortet, Sie sind am Zug
notice-no-winner = Die Abstimmung blieb ohne Entscheidung, Sie sind am Zug
notice-mention = { $actor } hat Sie erwähnt
notice-mention-unnamed = Jemand hat Sie erwähnt
notice-vote-closing = Eine Abstimmung endet bald
notice-votes-refunded = Ein von Ihnen unterstützter Vorschlag wurde entfernt
notice-votes-restored = Ein von Ihnen unterstützter Vorschlag wurde wiederhergestellt, mit den Stimmen, für die Ihre Punkte noch reichen
mail-notice-subject = { "[" }{ $hive }] { $title }: { $text }
mail-notice =
    { $title }:

    { $text }

    { $link }

    --{ " " }
    Mitteilungen auswählen: { $settings }
    Abbestellen: { $stop }
