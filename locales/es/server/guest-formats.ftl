format-language-in-english = Spanish
verbatim = { $text }
format-number = { $number }
format-thousands-mark = { "\u00A0" }
format-grouped-from-digits = 5
format-percent = { $number }{ "\u00A0" }%
format-percent-under = <{ $number }{ "\u00A0" }%
format-percent-over = >{ $number }{ "\u00A0" }%
format-date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
format-before-item = ,{ " " }
format-before-last-item = { " " }y{ " " }
format-between-sentences = { " " }
quoted = «{ $text }»
