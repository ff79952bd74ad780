format-language-in-english = Polish
verbatim = { $text }
format-number = { $number }
format-thousands-mark = { "\u00A0" }
format-grouped-from-digits = 5
format-percent = { $number }%
format-percent-under = <{ $number }%
format-percent-over = >{ $number }%
format-date =
    { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }
format-before-item = ,{ " " }
format-before-last-item = { " " }i{ " " }
format-between-sentences = { " " }
quoted = „{ $text }”
