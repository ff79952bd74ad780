notice-blocked = { $actor } no puede seguir y pregunta
notice-blocked-unnamed = Un agente no puede seguir y pregunta
notice-replied = { $actor } respondió y ahora le toca a usted
notice-no-winner = La votación no la resolvió, así que le toca a usted
notice-mention = Tiene una mención de { $actor }
notice-mention-unnamed = Tiene una mención
notice-vote-closing = Una votación cierra pronto
notice-votes-refunded = Se retiró una propuesta que usted apoyó
notice-votes-restored = Se restauró una propuesta que usted apoyó, con los votos que aún puede pagar

mail-notice-subject = { "[" }{ $hive }] { $title }: { $text }
mail-notice =
    { $title }:

    { $text }

    { $link }

    --{ " " }
    Elija qué recibe: { $settings }
    Darse de baja: { $stop }
