format-language-in-english = German
verbatim = { $text }
format-number = { $number }
format-thousands-mark = .
format-grouped-from-digits = 4
format-percent = { $number } %
format-percent-under = <{ $number } %
format-percent-over = >{ $number } %
format-date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
format-before-item = ,{ " " }
format-before-last-item = { " " }und{ " " }
format-between-sentences = { " " }
quoted = „{ $text }“
