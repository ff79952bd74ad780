notice-blocked = Mae { $actor } yn methu parhau, ac yn gofyn
notice-blocked-unnamed = Mae asiant yn methu parhau, ac yn gofyn
notice-replied = Mae { $actor } wedi ateb, a’ch tro chi yw hi
notice-no-winner = Ni setlodd y bleidlais y mater, felly eich tro chi yw hi
notice-mention = Soniodd { $actor } amdanoch
notice-mention-unnamed = Soniodd rhywun amdanoch
notice-vote-closing = Mae pleidlais yn cau’n fuan
notice-votes-refunded = Cafodd cynnig roeddech yn ei gefnogi ei dynnu
notice-votes-restored = Cafodd cynnig roeddech yn ei gefnogi ei adfer, gyda’r pleidleisiau y gallwch dalu amdanynt o hyd
mail-notice-subject = { "[" }{ $hive }] { $title }: { $text }
mail-notice =
    { $title }:

    { $text }

    { $link }

    --{ " " }
    Dewis beth rydych yn ei gael: { $settings }
    Dad-danysgrifio: { $stop }
