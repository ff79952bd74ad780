## Notices. Each is a heading, and its subject follows below it.

notice-blocked = { $actor } is blocked, and asks
notice-blocked-unnamed = An agent is blocked, and asks
notice-replied = { $actor } replied, and it is your turn
notice-no-winner = The vote did not settle it, so it is your turn
notice-mention = { $actor } mentioned you
notice-mention-unnamed = Someone mentioned you
notice-vote-closing = A vote closes soon
notice-votes-refunded = A proposal that you backed was taken out
notice-votes-restored = A proposal that you backed was restored, with the votes that you can still pay for


## Email. Keep each address on a line of its own, or at the end of one.

mail-notice-subject = { "[" }{ $hive }] { $title }: { $text }
mail-notice =
    { $title }:

    { $text }

    { $link }

    --{ " " }
    Choose what you get: { $settings }
    Unsubscribe: { $stop }
