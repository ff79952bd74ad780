count-decimal = { $whole },{ $fraction }
count-verdict-on = <b>{ $verdict }</b>: { $name }
outcome-abstain = Wstrzymuję się
costs-unconfirmed = Głosowanie ruszy, gdy moderator potwierdzi koszt każdej propozycji.
money-too-much = Ta kwota jest za duża.
proposal-bad-link = Link zaczyna się od https:// lub http:// i nie zawiera spacji.
proposal-bad-picture = Obraz to plik PNG, JPEG lub WebP do { $kilobytes } kB, jako adres data: w base64.
too-many-comments = Największa liczba argumentów przy propozycji: { $limit }.
no-comment = Nie ma takiego argumentu.
mail-ballot-subject = Twoja karta do głosowania: { $title }
mail-ballot-reminder-subject = Przypomnienie o głosowaniu: { $title }
mail-ballot =
    { $hive } zaprasza do głosowania „{ $title }”. Ten link jest tylko Twój, nie przekazuj go dalej:

    { $url }

    Jego numer to { $number }. Jeśli użył go ktoś inny, podaj ten numer moderatorowi.
mail-ballot-reminder = To przypomnienie dostają wszyscy, bo nikt nie wie, kto zagłosował. Jeśli masz to za sobą, nie musisz nic robić.
