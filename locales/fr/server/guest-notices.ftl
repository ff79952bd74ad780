notice-blocked = { $actor } ne peut pas avancer et demande
notice-blocked-unnamed = Un agent ne peut pas avancer et demande
notice-replied = { $actor } a répondu, c’est à vous
notice-no-winner = Le vote n’a rien tranché, c’est donc à vous
notice-mention = { $actor } vous mentionne
notice-mention-unnamed = Quelqu’un vous mentionne
notice-vote-closing = Un vote se termine bientôt
notice-votes-refunded = Une proposition que vous souteniez a été retirée
notice-votes-restored = Une proposition que vous souteniez a été rétablie, avec les voix que vos crédits permettent encore
mail-notice-subject = { "[" }{ $hive }] { $title } : { $text }
mail-notice =
    { $title } :

    { $text }

    { $link }

    --{ " " }
    Choisir vos notifications : { $settings }
    Se désabonner : { $stop }
