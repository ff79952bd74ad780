notice-blocked = { $actor } nie może kontynuować i pyta
notice-blocked-unnamed = Agent nie może kontynuować i pyta
notice-replied = { $actor } odpowiada, teraz Twoja kolej
notice-no-winner = Głosowanie nie rozstrzygnęło sprawy, teraz Twoja kolej
notice-mention = { $actor } wspomina o Tobie
notice-mention-unnamed = Ktoś o Tobie wspomniał
notice-vote-closing = Głosowanie wkrótce się kończy
notice-votes-refunded = Wycofano popieraną przez Ciebie propozycję
notice-votes-restored = Przywrócono popieraną przez Ciebie propozycję wraz z głosami, na które wystarcza Ci punktów
mail-notice-subject = { "[" }{ $hive }] { $title }: { $text }
mail-notice =
    { $title }:

    { $text }

    { $link }

    --{ " " }
    Wybierz powiadomienia: { $settings }
    Zrezygnuj: { $stop }
